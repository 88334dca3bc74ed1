package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer/internal/route"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// guide steers a search through a level.
type guide struct {
	*rules
	prove.Brief
	from      fix.Vec // the hero's feet at the start
	mayGrow   bool
	itinerary *itinerary
	near      []route.Platform
	// strangers is the placed actors that the kit did not define and that are no enemies: a key, a door, a switch.
	strangers []sim.Placed
}

// Guide implements prove.Guided.
func (r *rules) Guide(brief prove.Brief) (prove.Guide, error) {
	hero, level := HeroOf(brief.Start), r.stage.Level
	g := &guide{rules: r, Brief: brief, from: hero.Feet(), mayGrow: hero.Big || len(r.mushrooms()) > 0}
	for _, placed := range r.stage.Placed() {
		if _, stompable := placed.Actor.(Stompable); !builtIn(placed.Actor) && !stompable && !placed.Actor.Base().Harmful {
			g.strangers = append(g.strangers, placed)
		}
	}
	switch {
	case len(r.goals()) == 0:
		return nil, level.Problem("", "the level has no goal, so it cannot be won; add an object of class \"goal\", or pass --finish COL,ROW")
	case brief.Goal == prove.Gems && r.gems == 0:
		return nil, level.Problem("", "the level has no gems; add some, or choose another --goal")
	case brief.Goal == prove.Diamond && !r.hasDiamond:
		return nil, level.Problem("", "the level has no diamond; add an object of class \"diamond\", or choose another --goal")
	}
	g.itinerary = g.plan(brief.Start)
	return g, nil
}

// builtIn reports whether an actor is one whose effect on the hero the kit knows.
func builtIn(actor sim.Behaviour) bool {
	switch actor.(type) {
	case *Hero, *Goal, *Checkpoint, *Message, *Gem, *Heart, *Diamond, *Mushroom, *Lift, *Pulley,
		*Walker, *Hydrant, *Barrel, *Gorilla, *Plane, *Planes, *Sun:
		return true
	}
	return false
}

func (s *settings) abilities() route.Abilities {
	arc := func(j jumpArc) route.Arc {
		return route.Arc{Speed: j.speed, HeldGravity: j.heldGravity, Gravity: j.gravity}
	}
	bounce := arc(s.jump)
	bounce.Speed = s.bounce
	a := route.Abilities{
		Size:    fix.Vec{X: min(s.small.X, s.big.X), Y: min(s.small.Y, s.big.Y)},
		Largest: fix.Vec{X: max(s.small.X, s.big.X), Y: max(s.small.Y, s.big.Y)},
		Speed:   max(s.walkSpeed, s.runSpeed, s.climbSpeed), Acceleration: s.runAcceleration, Reversing: s.reversing,
		Jumps: []route.Arc{arc(s.jump)}, Bounce: bounce, MaxFall: s.maxFall, Climb: s.climbSpeed,
		LedgeTicks: int(s.ledgeTicks), Nudge: s.cornerNudge,
	}
	if a.Speed >= s.fastJumpFrom {
		a.Jumps = append(a.Jumps, arc(s.fastJump))
	}
	return a
}

// Met implements prove.Guide.
func (g *guide) Met(w *sim.World) bool {
	hero := heroOrNobody(w)
	return (g.Goal != prove.Gems || int(hero.Gems) >= g.gems) && (g.Goal != prove.Diamond || hero.Diamond)
}

// hurtTime is how many ticks it is worth to keep a heart.
const hurtTime = 90

// Estimate implements prove.Guide.
func (g *guide) Estimate(w *sim.World) int {
	hero := HeroOf(w)
	pose := route.Pose{Feet: hero.Feet(), Vel: hero.Vel, CanJump: hero.Grounded || hero.climbing || hero.ledgeTicks > 1}
	if speed := int64(-hero.Vel.Y); speed > 0 {
		arc := g.jump
		if hero.fast {
			arc = g.fastJump
		}
		gravity := int64(arc.gravity)
		if w.Held(sim.Jump) || w.Tick() == 0 {
			gravity = int64(arc.heldGravity)
		}
		pose.Rise = fix.Num(min(speed*(speed+gravity)/(2*gravity), int64(fix.Int(1024))))
	}
	if !pose.CanJump && w.Count(sim.PhasePlatform) > 0 {
		g.near = g.near[:0]
		around := hero.Box().Grow(2 * platformsMatter)
		for a := range w.InPhase(sim.PhasePlatform) {
			if a.Box().Overlaps(around) {
				g.near = append(g.near, route.Platform{Left: a.Pos.X, Right: a.Box().Max.X, Top: a.Pos.Y, Vel: a.Vel})
			}
		}
		pose.Platforms = g.near
	}
	estimate := g.itinerary.ticks(w, hero, &pose) + int(g.hearts-hero.Hearts)*hurtTime
	if hero.grabbed {
		estimate += 2 * hurtTime
	}
	return estimate
}

// stepTicks returns how long a move is at a fineness.
func (g *guide) stepTicks(fineness int) int {
	if g.Human {
		return prove.HumanTicks
	}
	return [...]int{6, 4, 4, 3, 2, 3, 1, 2}[fineness%8]
}

// How near the hero something must be to tell two states apart.
const (
	platformsMatter = 12 * content.TileSide
	enemiesMatter   = 4 * content.TileSide
	longestWait     = 120 * sim.TicksPerSecond
)

// Key implements prove.Guide. Place and speed are rounded to about what one move changes them by.
func (g *guide) Key(w *sim.World, fineness int) uint64 {
	hero, step := HeroOf(w), fix.Num(g.stepTicks(fineness))
	if g.Human {
		step = fix.Num(max(prove.HumanTicks-2*fineness, 1))
	}
	grain, speedGrain := step*g.runSpeed/2, step*g.runAcceleration*7/8
	heightGrain := grain
	if hero.climbing {
		heightGrain = step * g.climbSpeed
	} else if !hero.Grounded {
		speedGrain *= 2
	}
	feet := hero.Feet().Sub(g.stage.Level.Bounds.Min)
	key := prove.Mix(g.progress(w, hero), feet.X/grain|feet.Y/heightGrain<<16)
	key = prove.Mix(key, (hero.Vel.X+fix.Int(64)+speedGrain/2)/speedGrain|(hero.Vel.Y+fix.Int(64))/(step*g.jump.heldGravity*3/2)<<16)
	flags := [...]bool{
		hero.Grounded, hero.climbing, hero.fast, hero.dropping, hero.ledgeTicks > 1,
		w.Held(sim.Jump) && (hero.Vel.Y < 0 || hero.Grounded), hero.grabbed && w.Held(sim.Jump),
	}
	bits := int(hero.Hearts)<<8 | int(hero.safeTicks+29)/30<<16
	for i, flag := range flags {
		bits |= oneIf(flag) << i
	}
	return g.mixActors(prove.Mix(prove.Mix(key, bits), hero.Gems*int32(oneIf(g.Goal == prove.Gems))), w, hero, fineness)
}

// mixActors folds in what moves near the hero: always what can help, and beyond the first round what can hurt.
func (g *guide) mixActors(key uint64, w *sim.World, hero *Hero, fineness int) uint64 {
	place := func(a *sim.Actor) fix.Num {
		return a.Pos.X>>(fix.Shift+4)&0xfff | a.Pos.Y>>(fix.Shift+4)&0xfff<<12 | (a.Vel.X.Sign()+3*a.Vel.Y.Sign()+4)<<24
	}
	if w.Count(sim.PhasePlatform) > 0 {
		near := hero.Box().Grow(platformsMatter)
		for a := range w.InPhase(sim.PhasePlatform) {
			if a.Box().Overlaps(near) {
				key = prove.Mix(key, place(a))
			}
		}
	}
	if fineness == 0 && (hero.Big || !g.itinerary.wantsMushroom) && !hero.grabbed {
		return key
	}
	near := hero.Box().Grow(enemiesMatter)
	for a := range w.Actors() {
		if a.Vel != (fix.Vec{}) && a != &hero.Actor && (a.Box().Overlaps(near) || w.Kind(a).Phase == sim.PhaseView) {
			key = prove.Mix(key, place(a))
			if plane := sim.As[Plane](w, a); plane != nil {
				key = prove.Mix(key, int(plane.presses))
			}
		}
	}
	if fineness%2 == 1 {
		for _, stranger := range g.strangers {
			if a := w.Get(stranger.Actor.Base().Ref()); a != nil {
				key = prove.Mix(key, w.Fingerprint(a, false))
			}
		}
	}
	return key
}

// progress sums up what has been done that may open new ways.
func (g *guide) progress(w *sim.World, hero *Hero) uint64 {
	key := prove.Mix(0, g.itinerary.next(w, hero)<<18|int(hero.worked)<<1|oneIf(hero.Big))
	for _, stranger := range g.strangers {
		initial := stranger.Actor.Base()
		if a := w.Get(initial.Ref()); a != nil {
			key += (w.Fingerprint(a, true) - w.Fingerprint(initial, true)) * uint64(2*initial.Ref().ID()+1)
		} else if !w.Asleep(initial.Ref()) {
			key += prove.Mix(1, initial.Ref().ID())
		}
	}
	return key
}

// Region implements prove.Guide: a square of two tiles, and for a hero who stands, what they are waiting for.
func (g *guide) Region(w *sim.World) uint64 {
	const shift = fix.Shift + 5
	hero := HeroOf(w)
	feet := hero.Feet()
	key := prove.Mix(g.progress(w, hero), feet.X>>shift&0xffff|(feet.Y-1)>>shift<<16)
	if !hero.Grounded {
		return key
	}
	key = prove.Mix(key, 1+oneIf(hero.Vel.X == 0))
	if a := g.nearestPlatform(w, hero); a != nil {
		key = prove.Mix(key, a.Pos.X>>shift&0xfff|a.Pos.Y>>shift&0xfff<<12|(a.Vel.X+a.Vel.Y).Sign()<<24)
	}
	return key
}

func (g *guide) nearestPlatform(w *sim.World, hero *Hero) (nearest *sim.Actor) {
	least := platformsMatter
	for a := range w.InPhase(sim.PhasePlatform) {
		way := a.Centre().Sub(hero.Feet())
		if distance := max(way.X.Abs()-a.Size.X/2, way.Y.Abs()); distance < least && a.Vel != (fix.Vec{}) {
			nearest, least = a, distance
		}
	}
	return nearest
}

// Moves implements prove.Guide.
func (g *guide) Moves(w *sim.World, fineness int, moves []prove.Move) []prove.Move {
	hero, step := HeroOf(w), g.stepTicks(fineness)
	add := func(buttons sim.Buttons, ticks int) {
		moves = append(moves, prove.Move{Input: sim.Input{Buttons: buttons}, Ticks: ticks, UntilLanding: !hero.Grounded && !hero.climbing})
	}
	if hero.grabbed {
		add(^w.Input().Buttons&(sim.Jump|sim.Run|sim.Left), step)
		return moves
	}
	if g.Human {
		step += fineness % 3 // or every change would fall on one beat
	}
	holding := w.Held(sim.Jump)
	jumps := !holding && (hero.Grounded || hero.climbing || hero.ledgeTicks > 1) ||
		hero.Vel.Y < 0 && (holding || fineness > 1) || !hero.Grounded && g.nearActor(w, hero, false)
	for _, way := range [3]sim.Buttons{sim.Right | sim.Run, sim.Left | sim.Run, 0} {
		if hero.Grounded && holding {
			add(way, 1) // just long enough for the next press to count
		} else {
			add(way, step)
		}
		if jumps {
			add(way|sim.Jump, step)
		}
	}
	if fineness > 1 && hero.Grounded {
		add(sim.Right, step)
		add(sim.Left, step)
	}
	if g.nearLadder(w, hero) {
		add(sim.Up, step)
		add(sim.Down, step)
	}
	if hero.Grounded && !holding && physics.Clear(w, hero.Box().Add(fix.Vec{Y: 1})) {
		add(sim.Down|sim.Jump, step)
	}
	if len(g.strangers) > 0 && g.nearActor(w, hero, true) {
		for _, button := range [...]sim.Buttons{sim.Up, sim.Down, sim.Fire, sim.Reload} {
			add(button, step) // a stranger may answer to any of them
		}
	}
	if (hero.Grounded || hero.climbing) && hero.Vel == (fix.Vec{}) {
		if ticks := g.patience(w, hero, fineness); ticks > 0 {
			moves = append(moves, prove.Move{Ticks: ticks, Waits: true})
		}
	}
	return moves
}

func (g *guide) nearLadder(w *sim.World, hero *Hero) bool {
	_, found := hero.ladderAt(w, hero.Pos.Y+min(hero.Vel.Y, 0)*4, hero.Feet().Y+1+max(hero.Vel.Y, 0)*4)
	return found || hero.climbing
}

// nearActor reports whether the hero is close to a stranger, or else to anything that might throw them upward.
func (g *guide) nearActor(w *sim.World, hero *Hero, onlyStrangers bool) bool {
	near := hero.Box().Grow(2 * content.TileSide)
	for a := range w.Actors() {
		if a.Box().Overlaps(near) {
			behaviour := w.Behaviour(a)
			if _, stompable := behaviour.(Stompable); !builtIn(behaviour) || stompable && !onlyStrangers {
				return true
			}
		}
	}
	return false
}

// patience returns how long it is worth standing still for, in the hope that something comes.
func (g *guide) patience(w *sim.World, hero *Hero, fineness int) (ticks int) {
	if fineness > 0 || g.itinerary.wantsMushroom {
		ticks = 5 * sim.TicksPerSecond
	}
	near := hero.Box().Grow(platformsMatter)
	for a := range w.InPhase(sim.PhasePlatform) {
		switch platform := w.Behaviour(a).(type) {
		case *Lift:
			if platform.Speed > 0 && platform.sweep().Overlaps(near) {
				ticks = max(ticks, int(min(2*int64(platform.length/platform.Speed)+1, 1<<16-1)))
			}
		case *Message:
		case *Pulley:
			ticks = max(ticks, sim.TicksPerSecond*oneIf(platform.Carries(&hero.Actor)))
		default:
			ticks = max(ticks, longestWait/8)
		}
	}
	return ticks
}
