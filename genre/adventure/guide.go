package adventure

import (
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// What the estimate adds, in ticks.
const (
	heartPenalty  = 200
	lifePenalty   = 120 // for each that the target has
	shieldPenalty = 100
	swordTicks    = 14 // of walking, from the tip of the sword
	gemPenalty    = 1 << 16
)

// mostCharted is how many cells a guide's fields may have in all, before it forgets them.
const mostCharted = 1 << 22

// guide steers the search through one room, by fields of costs that it works out when it first needs them.
type guide struct {
	*settings
	*chart
	boxes   []fix.Box // to get to
	actor   sim.Ref   // that is there, if any
	allGems bool      // must be taken first

	fields map[uint64]field // by aim
}

// Guide implements prove.Guided.
func (r *rules) Guide(request prove.Request) (prove.Guide, error) {
	w := request.Start
	g := &guide{settings: r.settings, chart: newChart(w, &r.rooms[w.Room.Index]), fields: map[uint64]field{}}
	if target := request.Target; target != nil {
		g.boxes, g.actor = []fix.Box{target.Box}, target.Actor
	} else {
		for goal := range sim.PlacedAs[parts.Goal](w.Room) {
			g.boxes = append(g.boxes, goal.Box())
		}
		g.allGems = request.Goal == "gems"
	}
	if len(w.Stage.Rooms) == 1 && !slices.ContainsFunc(w.Stage.Kinds(), func(k *sim.Kind) bool { return k.Phase != sim.PhasePlayer && k.Powers.May(sim.Wins) }) {
		return nil, w.Room.Problem("", "the level has no goal; add an object of class \"goal\", or give --finish COL,ROW")
	}
	for _, placed := range w.Room.Placed() {
		if a := placed.Actor.Base(); w.Room.ExitsOf(placed) != nil && a.Ref() != g.actor {
			for _, cell := range g.cellsOf(a.Box()) {
				g.costs[cell] = max(g.costs[cell], hazardCost)
			}
		}
	}
	return g, nil
}

// Footing implements prove.Footed.
func (r *rules) Footing(w *sim.World) (resting bool, mode int) {
	hero := HeroOf(w)
	slides := hero.Vel != fix.Vec{} && hasTerrain(w) && floorUnder(w, &hero.Actor)&ice != 0
	return hero.state == walking && !slides, int(hero.state)
}

// gemsLeft counts those that the goal still wants.
func (g *guide) gemsLeft(w *sim.World) (left int) {
	for i := 0; g.allGems && i < len(g.gems); i++ {
		if !g.gems[i].Gone(w) {
			left++
		}
	}
	return left
}

// aim is the same for states that have the same targets.
func (g *guide) aim(w *sim.World) uint64 {
	if g.allGems {
		return prove.Mix(1, w.LastingHash())
	}
	if a := w.Get(g.actor); a != nil {
		return prove.Mix(2, g.cellAt(a.Centre()))
	}
	return 0
}

func (g *guide) targets(w *sim.World) (cells []int) {
	if g.gemsLeft(w) > 0 {
		for _, gem := range g.gems {
			if !gem.Gone(w) {
				cells = append(cells, g.cellAt(gem.Box.Centre()))
			}
		}
		return cells
	}
	if a := w.Get(g.actor); a != nil {
		return g.cellsOf(a.Box())
	}
	for _, box := range g.boxes {
		cells = append(cells, g.cellsOf(box)...)
	}
	return cells
}

// fieldFor returns the field to the targets, through the actors that were solid when it was first wanted. It goes
// through walls too if that is asked for, to lead to the nearest place when there is no way.
func (g *guide) fieldFor(w *sim.World, throughWalls bool) field {
	aim := prove.Mix(g.aim(w), 0)
	if throughWalls {
		aim++
	}
	if f := g.fields[aim]; f != nil {
		return f
	}
	costs := slices.Clone(g.costs)
	for i := range costs {
		if costs[i] == wallCost && !throughWalls {
			costs[i] = 0
		}
	}
	for a := range w.InPhase(sim.PhasePlatform) {
		cost := uint8(solidCost)
		if behaviour.Pushable(w.Kind(a)) {
			cost = hazardCost
		}
		for _, cell := range g.cellsOf(a.Box()) {
			if costs[cell] != 0 && physics.SurfaceOf(w, a) == content.BlocksAll {
				costs[cell] = max(costs[cell], cost)
			}
		}
	}
	for i := 0; g.gemsLeft(w) > 0 && i < len(g.boxes); i++ { // the goal would end the level too soon
		for _, cell := range g.cellsOf(g.boxes[i]) {
			costs[cell] = wallCost
		}
	}
	if len(g.fields)*len(costs) > mostCharted {
		clear(g.fields)
	}
	targets := slices.DeleteFunc(g.targets(w), func(cell int) bool { // an actor can be struck from afar
		return costs[cell] == 0 && g.actor == sim.Ref{} && w.Room.Bounds.Contains(g.centreOf(cell))
	})
	g.fields[aim] = g.fieldTo(targets, costs)
	return g.fields[aim]
}

func (g *guide) Estimate(w *sim.World) int {
	hero := HeroOf(w)
	if hero == nil || hero.state == falling && hero.Lives == 1 {
		return prove.Hopeless
	}
	ticks := g.ticksFrom(g.fieldFor(w, false), hero.Centre(), g.walkSpeed)
	if ticks >= noWay {
		ticks = prove.Far + g.ticksFrom(g.fieldFor(w, true), hero.Centre(), g.walkSpeed)
	}
	ticks = min(ticks, gemPenalty)
	if e := sim.As[behaviour.Enemy](w, w.Get(g.actor)); e != nil && e.Mortal(w) {
		// There is no gain in being closer than the sword needs, and behind a shield only time helps.
		if ticks = max(ticks, swordTicks) + lifePenalty*int(min(e.Life, 1<<16)); e.Shielded(w) {
			ticks += shieldPenalty - min(e.StateTicks()/2, shieldPenalty)
		}
	}
	return min(ticks+hero.penalty()+gemPenalty*min(g.gemsLeft(w), 1<<13), prove.Hopeless-1)
}

func (h *Hero) penalty() int {
	lost := h.most - h.Lives
	if h.state == falling {
		lost += 2
	}
	return heartPenalty * int(lost)
}

var (
	straightWays = [...]sim.Buttons{sim.Left, sim.Right, sim.Up, sim.Down}
	diagonalWays = [...]sim.Buttons{sim.Left | sim.Up, sim.Right | sim.Up, sim.Left | sim.Down, sim.Right | sim.Down}
)

func wayFor(buttons sim.Buttons, length fix.Num) fix.Vec {
	return fix.Vec{X: buttons.Axis(sim.Left, sim.Right).Times(length), Y: buttons.Axis(sim.Up, sim.Down).Times(length)}
}

// Moves goes from the middle of one cell to the next at first, and offers an action only where it could do something.
func (g *guide) Moves(w *sim.World, fineness int, moves []prove.Move) []prove.Move {
	hero := HeroOf(w)
	add := func(buttons sim.Buttons, ticks int) {
		moves = append(moves, prove.Move{Input: sim.Input{Buttons: buttons}, Ticks: ticks})
	}
	if hero.state != walking && hero.ticks < hero.lasts {
		add(0, int(hero.lasts-hero.ticks))
		return moves
	}
	for _, way := range straightWays {
		add(way, g.stride(w, hero, way))
		if fineness > 0 {
			add(way, max(6>>(fineness/3), 1))
		}
		if w.Variable(swordVariable) != 0 && hasPrey(w, hero, way, 2*content.TileSide) {
			add(way|attackButton, 1)
		}
		if w.Variable(shootVariable) != 0 && hasPrey(w, hero, way, w.View().Size().X) {
			add(way|sim.Fire, 1)
		}
		if w.Variable(dashVariable) != 0 && (fineness > 0 || floorIn(w, hero.Box().Add(wayFor(way, content.TileSide)))&(pit|spikes) != 0) {
			add(way|dashButton, 1)
		}
	}
	for i := 0; fineness > 0 && i < len(diagonalWays); i++ {
		add(diagonalWays[i], 9)
	}
	if hasCompany(w, hero) {
		add(useButton, 1)
	}
	for _, action := range w.Stage.Actions { // those that a game has added
		if action.Button&(useButton|attackButton|dashButton|sim.Fire) == 0 {
			add(action.Button, 4)
		}
	}
	if fineness > 0 || g.actor != (sim.Ref{}) || isBusy(w) {
		moves = append(moves, prove.Move{Ticks: 2 * sim.TicksPerSecond, Waits: true})
	}
	return moves
}

// isBusy reports whether a block is sliding, or there is a platform to wait for.
func isBusy(w *sim.World) bool {
	for a := range w.InPhase(sim.PhasePlatform) {
		if w.Kind(a).Powers.May(sim.MovesPlayer) && (a.Vel != fix.Vec{} || !behaviour.Pushable(w.Kind(a))) {
			return true
		}
	}
	return false
}

// stride returns how long it takes to get to the middle of the next cell, or to push the block that is in it.
func (g *guide) stride(w *sim.World, hero *Hero, way sim.Buttons) int {
	next := g.cellAt(hero.Centre().Add(wayFor(way, content.TileSide)))
	for a := range w.InPhase(sim.PhasePlatform) {
		if behaviour.Pushable(w.Kind(a)) && g.blockCell(a) == next {
			return pushTicks
		}
	}
	gap, speed := g.centreOf(next).Sub(hero.Centre()), g.walkSpeed
	if hero.swimming {
		speed = g.swimSpeed
	}
	distance := gap.X.Abs()
	if way&(sim.Up|sim.Down) != 0 {
		distance = gap.Y.Abs()
	}
	return max(int((distance+speed/2)/speed), leanTicks+4)
}

// hasPrey reports whether a blow in a direction might land on anything within a reach.
func hasPrey(w *sim.World, hero *Hero, way sim.Buttons, reach fix.Num) bool {
	lane := hero.Box().Union(hero.Box().Add(wayFor(way, reach)))
	for a := range w.Actors() {
		if a.Box().Overlaps(lane.Grow(content.TileSide/2)) && parts.MayBeStruck(w.Kind(a), w.Behaviour(a)) {
			return true
		}
	}
	return parts.AnyTile(w, lane, parts.Breakable)
}

// hasCompany reports whether anything is near enough to be used.
func hasCompany(w *sim.World, hero *Hero) bool {
	for a := range w.Actors() {
		if a != &hero.Actor && !a.Harmful && !behaviour.Pushable(w.Kind(a)) && a.Box().Overlaps(hero.Box().Grow(content.TileSide/2)) {
			return true
		}
	}
	return false
}

// Key leaves out, at first, every enemy but the target.
func (g *guide) Key(w *sim.World, fineness int) uint64 {
	hero, grain := heroOrNobody(w), fix.Shift+max(3-(fineness+1)/2, 0)
	// The middle of a cell is in the middle of a grain, so that arriving there from any side is the same.
	at := hero.Centre().Add(fix.Vec{X: 1 << (grain - 1), Y: 1 << (grain - 1)})
	key := prove.Mix(prove.Mix(w.LastingHash(), at.X>>grain), at.Y>>grain)
	key = prove.Mix(key, int(hero.Lives)<<16|int(hero.state)<<12|int(w.Input().Buttons&^sim.Directions))
	if hero.state != walking {
		key = prove.Mix(prove.Mix(prove.Mix(key, int(hero.ticks)), hero.Ahead(2).X+hero.Ahead(1).Y), 1)
	} else if hasTerrain(w) && floorUnder(w, &hero.Actor)&ice != 0 {
		key = prove.Mix(prove.Mix(key, hero.Vel.X/fix.Half), hero.Vel.Y/fix.Half)
	}
	for a := range w.Actors() {
		switch kind := w.Kind(a); {
		case a == &hero.Actor, sim.As[behaviour.Bullet](w, a) != nil, sim.As[slash](w, a) != nil:
		case behaviour.Pushable(kind):
			key = prove.Mix(prove.Mix(key, g.blockCell(a)), min(int(a.Vel.Len()), 1))
		case sim.As[parts.Shot](w, a) != nil:
			key = prove.Mix(key, g.cellAt(a.Centre()))
		case a.Ref() == g.actor || fineness > 0 || sim.As[enemy](w, a) == nil:
			key = prove.Mix(prove.Mix(key, w.Fingerprint(a, false)), uint32(a.AnimationKey()))
		default:
			key = prove.Mix(key, w.Fingerprint(a, true))
		}
	}
	if e := sim.As[behaviour.Enemy](w, w.Get(g.actor)); e != nil && e.Mortal(w) && e.Shielded(w) {
		key = prove.Mix(key, min(e.StateTicks(), 2*shieldPenalty)/16)
	}
	if fineness > 2 { // some levels are won by waiting
		key = prove.Mix(key, w.Tick()/(sim.TicksPerSecond/2))
	}
	return key
}

func (g *guide) Region(w *sim.World) uint64 {
	at, key := heroOrNobody(w).Centre(), w.LastingHash()+g.arrangement(w)
	if e := sim.As[behaviour.Enemy](w, w.Get(g.actor)); e != nil {
		key = prove.Mix(key, e.Life)
	}
	return prove.Mix(prove.Mix(key, at.X.Floor()>>5), at.Y.Floor()>>5)
}
