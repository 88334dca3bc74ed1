package prove

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/pace"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// walker plays from one resting state of a room to the next, by a guide's moves. It never merges states in flight, so
// every trip that it reports can really be made. It keeps to a move until the player lands, and tries the others only
// from points of a flight that are unlike any before.
type walker struct {
	*search
	study *study
	room  *roomStudy
	moves Guide
	// sharpness is from 0 up: how finely the points of a flight are told apart.
	sharpness int
	// brisk gives up a flight that has been steered to where another has been with the same input.
	brisk bool
	// hasty tries no jump or action from a player who is only gathering speed, and never steers in flight.
	hasty bool
	// arrive is told of each rest, with no effect, and of each effect. It reports whether a walk may go on past a rest.
	arrive func(t *trip, e *effect) bool
	// touch, if set, is told of each thing that is touched, even on the way to a loss.
	touch func(t *thing)
	// crossed, if set, is told when the player goes over an edge, which then ends no trip.
	crossed func()
	done    bool // set by arrive, to try no more

	scripted bool // the inputs that are being played see to any conversation
	flown    keyTable
	walked   keyTable
	branches []branch
	known    *facts
	checked  int64
	spare    []Move
}

// trip is the play since a rest.
type trip struct {
	from    int32 // the caller's name for that
	script  replay.Script
	before  *facts
	steered bool    // it has left the move that it set out with
	feet    fix.Vec // before its last tick
	seen    int     // the world's Hurts
	hurts   int
	timers  int    // that were running when it set out
	point   uint64 // of its flight
	flew    bool
	jumped  bool
	crossed bool
	bounced foothold // the last
	touched []*thing
}

func (t *trip) fork() trip {
	other := *t
	other.script.Steps = append(make([]replay.Step, 0, len(t.script.Steps)+2), t.script.Steps...)
	other.touched = slices.Clip(t.touched)
	return other
}

// gained reports whether the last tick took the player the way that was held, however slowly.
func (t *trip) gained(feet fix.Vec, input sim.Input) bool {
	moved := feet.Sub(t.feet)
	return input.Buttons.Axis(sim.Left, sim.Right).Times(moved.X) > 0 || input.Buttons.Axis(sim.Up, sim.Down).Times(moved.Y) > 0
}

// branch is a point of a flight from which the other moves are still to be tried.
type branch struct {
	trip
	state sim.Snapshot
}

const (
	// longestRoll ends a move that never comes to rest, and longestWait one that waits for something.
	longestRoll = 10 * sim.TicksPerSecond
	longestWait = 40 * sim.TicksPerSecond
	// stuckTicks is how long a move on the ground may get nowhere. It is enough to push a block, or for a shot to land.
	stuckTicks = 24
	// speedGrain is the step between speeds that are told apart.
	speedGrain = fix.One * 6 / 5
	// layerReach is how near a block must be for flights to be told apart by it.
	layerReach = 5 * content.TileSide
	blocking   = content.CellFull | content.CellShaped | content.CellLedge
)

// newWalker makes one for the room that the search's world is in. It has no moves yet.
func newWalker(s *search, study *study, sharpness int) *walker {
	k := &walker{search: s, study: study, room: study.rooms[s.world.Room.Index], sharpness: sharpness}
	k.forget()
	return k
}

// newMoves returns a guide that leads nowhere, for its moves and its keys.
func (s *search) newMoves() (Guide, error) {
	return s.newGuide(Finish, &Target{Room: s.world.Room, Box: s.world.Player().Box()})
}

// forget makes every point of a flight a new one again.
func (k *walker) forget() {
	k.flown.reset()
	k.walked.reset()
	k.branches, k.done = nil, false
}

func (k *walker) over() bool {
	if k.simulated-k.checked > 2048 || k.Nodes > 0 && k.reached >= k.Nodes {
		k.checked = k.simulated
		pace.Yield()
		k.checkBudget()
	}
	return k.done || k.stopped != ""
}

// feet returns the player's as the walker's room has them, if they are in that or next to it.
func (k *walker) feet() fix.Vec {
	feet := k.world.Player().Feet()
	if k.world.Room != k.room.Room {
		shift, _ := shiftOf(k.room.Room, k.world.Room)
		feet = feet.Add(shift)
	}
	return feet
}

// shiftOf returns where a room lies in another, and false if they do not touch.
func shiftOf(in, room *sim.Room) (shift fix.Vec, touches bool) {
	for _, n := range in.Neighbours {
		if n.Room == room {
			return n.Shift(), true
		}
	}
	return shift, false
}

// setOut begins a trip from where the world stands.
func (k *walker) setOut(from int32) trip {
	w := k.world
	if k.known == nil || k.known.lasting != w.LastingHash() {
		k.known = k.study.factsOf(w, k.room)
	}
	return trip{from: from, before: k.known, feet: k.feet(), seen: w.Hurts(), timers: len(k.known.timers)}
}

// spread tries every move from where the world stands.
func (k *walker) spread(from int32) {
	w, t := k.world, k.setOut(from)
	resting, _ := k.study.footing(w)
	// A button that is still down from the last move could not be pressed.
	kept := sim.Left | sim.Right | sim.Down | k.study.running
	if held := w.Input().Buttons; resting && held&^kept != 0 && !k.step(&t, sim.Input{Buttons: held & kept}, 1) {
		return
	}
	t.flew = !resting
	state := w.Save(nil)
	moves := k.moves.Moves(w, min(k.sharpness, 2), nil)
	if left := w.NextReset(); left > 0 && resting {
		moves = append(moves, Move{Ticks: left + 1, Waits: true})
	}
	player := w.Player()
	slow := k.hasty && k.study.falls && player.Grounded && player.Vel.X != 0 && player.Vel.X.Abs() < speedGrain
	for _, move := range moves {
		if !k.over() && (!slow || move.Input.Buttons&^(sim.Directions|k.study.running) == 0) {
			w.Restore(state)
			k.roll(new(t.fork()), move)
		}
	}
	if w.Restore(state); resting && (!k.study.falls || w.Player().Vel.X == 0) && k.isBusy() && !k.over() {
		k.rollWhile(&t, Move{Ticks: longestWait, Waits: true}, k.isBusy)
	}
}

// branchOut tries the other moves from the earliest point of a flight that has some left.
func (k *walker) branchOut() {
	w, b := k.world, k.branches[0]
	k.branches[0], k.branches = branch{}, k.branches[1:]
	w.Restore(b.state)
	held := w.Input()
	b.steered = true
	k.spare = k.moves.Moves(w, min(k.sharpness, 1), k.spare[:0])
	for _, move := range k.spare {
		if move.Input != held && !k.over() {
			w.Restore(b.state)
			k.roll(new(b.fork()), move)
		}
	}
}

// roll keeps to a move until the player lands, or has walked on to where another walk has been.
func (k *walker) roll(t *trip, move Move) { k.rollWhile(t, move, nil) }

// rollWhile also ends a wait when there is no more to wait for.
func (k *walker) rollWhile(t *trip, move Move, isBusy func() bool) {
	w, input := k.world, replay.Canonical(move.Input)
	k.reached++
	_, lastMode := k.study.footing(w)
	key, most, stuck := k.placeKey(), longestRoll, 0
	rising, peak := false, uint64(0)
	if move.Waits {
		key, most = key+k.surroundingsKey(), min(move.Ticks, longestWait)
	}
	for ticks := 1; ticks <= most; ticks++ {
		if !k.step(t, input, 1) {
			return
		}
		resting, mode := k.study.footing(w)
		if !resting {
			if t.flew = true; (ticks%4 == 0 || ticks == move.Ticks || mode != lastMode || k.Human) && !k.noteFlight(t, mode) {
				return
			}
			// A flight that peaks twice in one place, as over a spring, will never land.
			up := w.Player().Vel.Y < 0
			if rising && !up {
				if peak == k.placeKey() {
					k.arrive(t, nil)
					return
				}
				peak = k.placeKey()
			}
			lastMode, rising = mode, up
			continue
		}
		if stuck++; t.gained(k.feet(), input) {
			stuck = 0
		}
		if t.flew || stuck > stuckTicks && (!move.Waits || isBusy != nil && !isBusy()) {
			k.arrive(t, nil)
			return
		}
		if move.Waits && ticks%8 != 0 || input.Buttons&sim.Fire != 0 {
			continue
		}
		now := k.placeKey()
		if move.Waits {
			now += k.surroundingsKey()
		}
		if now == key {
			continue
		}
		key, stuck = now, 0
		_, walked := k.walked.find(Mix(Mix(key, int(input.Buttons)<<1|oneIf(move.Waits)), w.Player().Vel.X/(fix.One/4)))
		// A timer runs out wherever the player has waited before.
		if !k.arrive(t, nil) || k.done || walked && (!move.Waits || w.NextReset() == 0) {
			return
		}
	}
}

// noteFlight keeps the point that a flight has come to, if it is unlike any before. It reports whether to fly on.
func (k *walker) noteFlight(t *trip, mode int) bool {
	w := k.world
	player := w.Player()
	feet, speed := k.feet(), int32(player.Vel.X.Sign())
	across, down := fix.Shift+5, fix.Shift+4
	if k.sharpness > 0 {
		across, speed = across-1, int32(player.Vel.X/speedGrain)+speed
	}
	key := Mix(Mix(Mix(Mix(0, feet.X>>across), feet.Y>>down), speed), mode<<2|oneIf(player.Vel.Y < 0)<<1|oneIf(w.Held(sim.Jump)))
	if k.study.pusher == nil && slices.ContainsFunc(k.room.layered, func(other *thing) bool {
		a := w.Get(other.ref)
		return a == nil || a.Box().Overlaps(player.Box().Grow(layerReach))
	}) {
		key += k.room.layer(w, nil)
	}
	if !k.hasty && (t.hurts == 0 || k.sharpness > 0) {
		if _, known := k.flown.find(key + uint64(oneIf(t.hurts > 0))); !known {
			k.branches = append(k.branches, branch{t.fork(), w.Save(nil)})
		}
	}
	if !k.brisk || !t.steered {
		return true
	}
	key = Mix(Mix(key, feet.X>>(fix.Shift+4)), int(w.Input().Buttons)<<8+int(player.Vel.Y/(2*fix.One)))
	if key == t.point {
		return true
	}
	_, known := k.flown.find(key)
	t.point = key
	return !known
}

// repeat plays a script, and then goes on with its last input until the player is at rest. If rest is set, it is called
// at each rest on the way.
func (k *walker) repeat(t *trip, script replay.Script, rest func()) {
	k.reached++
	resting, input := true, sim.Input{}
	for _, step := range script.Steps {
		input = step.Input
		for left := step.Ticks; left > 0; {
			ticks := 1
			if k.Human {
				ticks = HumanTicks + left%HumanTicks*oneIf(left > HumanTicks)
			}
			if left -= ticks; !k.step(t, input, ticks) {
				return
			}
			if resting, _ = k.study.footing(k.world); !resting {
				t.flew = true
			} else if rest != nil && k.world.Holding() == nil {
				rest()
			}
		}
	}
	if k.scripted = false; resting && k.world.Holding() == nil {
		k.arrive(t, nil)
	} else {
		k.roll(t, Move{Input: input})
	}
}

// step plays an input for some ticks, and any conversation that it starts. It reports whether the trip goes on.
func (k *walker) step(t *trip, input sim.Input, ticks int) bool {
	w, passed := k.world, noPassage
	if k.Human {
		ticks = max(ticks, HumanTicks)
	}
	t.feet, t.jumped = k.feet(), t.jumped || input.Buttons&^w.Input().Buttons&sim.Jump != 0 && w.Holding() == nil
	for ; ticks > 0 && w.Outcome() == sim.Playing; ticks-- {
		k.stepWatchingFeet(t, input)
		k.simulated++
		t.script = t.script.Append(input, 1)
		if passed = max(passed, passageIn(w)); passed == noPassage && w.Player() != nil && w.Room == k.room.Room {
			k.noteTouches(t)
		} else if passed == byExit {
			k.noteExit(t)
		}
	}
	if w.Holding() == nil {
		return k.goesOn(t, passed)
	}
	return k.scripted || k.converse(t, passed)
}

// noteExit counts an exit as touched if it took the player on the very tick that they came to it.
func (k *walker) noteExit(t *trip) {
	for _, thing := range k.room.things {
		if k.touch != nil && thing.declares(sim.Travels) && thing.box.Grow(content.TileSide).Contains(t.feet) {
			k.touch(thing)
		}
	}
}

func (k *walker) noteTouches(t *trip) {
	r, player := k.room, k.world.Player()
	if len(r.near) == 1 {
		return
	}
	at := r.Grid.Index(content.CellOf(player.Centre().X), content.CellOf(player.Centre().Y))
	if at < 0 {
		return
	}
	for _, thing := range r.near[r.nearAt[at]] {
		if thing.reach.Overlaps(player.Box()) && !slices.Contains(t.touched, thing) {
			if t.touched = append(t.touched, thing); k.touch != nil {
				k.touch(thing)
			}
		}
	}
}

// goesOn looks at the world after a step, and reports any effect.
func (k *walker) goesOn(t *trip, passed passage) bool {
	w := k.world
	if w.Outcome() == sim.Lost || w.Player() == nil || k.spoilt(w) {
		return false
	}
	if w.Hurts() != t.seen {
		t.seen, t.hurts = w.Hurts(), t.hurts+1
	}
	if k.crossed != nil && passed == byEdge && w.Outcome() == sim.Playing {
		t.crossed = true
		k.crossed()
		return true
	}
	if (w.LastingHash() == t.before.lasting || w.Room != k.room.Room) && passed == noPassage && w.Outcome() == sim.Playing {
		return true
	}
	after := k.study.factsOf(w, k.room)
	e, paid := k.study.effectOf(w, k.room, t.before, after, passed)
	for _, c := range paid {
		for _, thing := range k.room.things {
			if thing.part == bounty && thing.gives(c.variable) && w.Get(thing.ref) == nil && !w.Asleep(thing.ref) {
				t.touched = append(t.touched, thing)
			}
		}
	}
	if t.before = after; e != nil {
		k.arrive(t, e)
	}
	return e == nil
}

// heal gives the player back their health, if the genre has any. Exploring does not tell states apart by it.
func heal(w *sim.World) {
	const mostHearts = 32
	if player, ok := sim.Is[interface{ Heal(w *sim.World) }](w, w.Player()); ok {
		for range mostHearts {
			player.Heal(w)
		}
	}
}

// dismissEnemies takes out of the room those that come and go, and so can be waited for.
func dismissEnemies(w *sim.World) {
	for _, placed := range w.Room.Placed() {
		if placed.Kind.Sleeps && (placed.Kind.Mortal || placed.Kind.Phase == sim.PhaseView || placed.Kind.Spawns != nil) {
			w.Dismiss(placed.Actor.Base().Ref())
		}
	}
	for a := range w.Actors() {
		if w.Room.Find(a.Ref()) == nil && a != w.Player() && w.Harmful(a) {
			w.Remove(a)
		}
	}
}
