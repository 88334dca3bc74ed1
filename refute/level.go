package refute

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// level is all that the states of one argument share.
type level struct {
	Argument
	areas     []*area
	rooms     []room // by index
	things    []*Thing
	arrivals  [][]fix.Vec // the feet, by room
	variables map[string]int
	outlines  map[*sim.Kind]*behaviour.Outline
	needs     [][]spotIn
	nodes     int
	shove     fix.Num

	// thorough is set if a win is not the end of the argument, and afterwards once the needs are taken as met.
	thorough, afterwards bool
	work                 int
	gaveUp               string
}

type room struct {
	sim.Neighbour
	area *area
	spot int // that is touched from within it, or -1 if it is its area's only room
}

// area is an Area with what is in it.
type area struct {
	Area
	number  int
	things  []*Thing
	spots   []Spot
	laidOut bool
	reached map[string]*Reached // by what a scene is made of
}

type spotIn struct {
	area *area
	spot int
}

func (a *area) addSpot(box fix.Box) int {
	a.spots = append(a.spots, Spot{Box: box})
	return len(a.spots) - 1
}

func newLevel(a Argument) *level {
	stage := a.World.Stage
	l := &level{
		Argument: a, rooms: make([]room, len(stage.Rooms)), arrivals: make([][]fix.Vec, len(stage.Rooms)),
		variables: map[string]int{}, outlines: map[*sim.Kind]*behaviour.Outline{},
	}
	for _, use := range stage.Uses() {
		if _, known := l.variables[use.Variable]; !known {
			l.variables[use.Variable] = len(l.variables)
		}
	}
	for _, arrival := range stage.Arrivals() {
		l.arrivals[arrival.Room.Index] = append(l.arrivals[arrival.Room.Index], arrival.Feet)
	}
	for _, r := range stage.Rooms {
		if l.rooms[r.Index].area == nil {
			l.addArea(r)
		}
	}
	for _, r := range l.rooms {
		l.addThings(r)
	}
	for _, need := range a.Needs {
		var spots []spotIn
		for _, place := range need.Places {
			r := l.rooms[place.Room.Index]
			spots = append(spots, spotIn{r.area, r.area.addSpot(place.Box.Add(r.Shift()))})
		}
		l.needs = append(l.needs, spots)
	}
	return l
}

func (l *level) addArea(first *sim.Room) {
	a := &area{Area: Area{Rooms: []sim.Neighbour{{Room: first}}, pit: l.Pit}, number: len(l.areas), reached: map[string]*Reached{}}
	l.areas, l.rooms[first.Index] = append(l.areas, a), room{a.Rooms[0], a, -1}
	for i := 0; i < len(a.Rooms); i++ { //nolint:intrange // the body adds to them
		for _, n := range a.Rooms[i].Neighbours {
			if n.Offset = n.Offset.Add(a.Rooms[i].Offset); l.rooms[n.Index].area == nil {
				a.Rooms, l.rooms[n.Index] = append(a.Rooms, n), room{n, a, -1}
			}
		}
	}
	for _, r := range a.Rooms[:len(a.Rooms)*min(len(a.Rooms)-1, 1)] {
		l.rooms[r.Index].spot = a.addSpot(r.Bounds.Add(r.Shift()))
	}
}

func (l *level) addThings(r room) {
	w, all := l.World, r.Placed()
	for i := range all {
		placed := &all[i]
		t, ref := &Thing{Kind: placed.Kind, Room: r.Neighbour, placed: placed}, placed.Actor.Base().Ref()
		if !w.Gone(ref) {
			t.Actors, t.condition = []sim.Behaviour{placed.Actor}, w.Stage.Condition(placed.If)
		}
		if a := w.Get(ref); a != nil && r.Room == w.Room {
			t.now = w.Behaviour(a)
			t.Actors = append(t.Actors, t.now)
		}
		if t.Actors != nil && placed.Kind.Phase != sim.PhasePlayer {
			l.add(t)
		}
	}
	for a := range w.Actors() {
		if r.Room == w.Room && a != w.Player() && w.Room.Find(a.Ref()) == nil {
			l.add(&Thing{Kind: w.Kind(a), Room: r.Neighbour, now: w.Behaviour(a), Actors: []sim.Behaviour{w.Behaviour(a)}})
		}
	}
}

func (l *level) add(t *Thing) {
	if _, known := l.outlines[t.Kind]; !known {
		l.outlines[t.Kind] = behaviour.OutlineOf(t.Kind)
	}
	t.Outline, t.area, t.number, t.firstNode, t.touch, t.blow = l.outlines[t.Kind], l.rooms[t.Room.Index].area, len(l.things), l.nodes, -1, -1
	l.locate(t)
	l.describe(t)
	l.findWall(t)
	l.things, t.area.things, l.nodes = append(l.things, t), append(t.area.things, t), l.nodes+len(t.nodes)
	reach := fix.Num(0)
	if t.Outline != nil {
		reach, l.shove = t.Outline.Reach, max(l.shove, t.Outline.Shove)
	}
	if !t.Roams && t.matters() {
		t.touch = t.area.addSpot(t.Box.Grow(reach))
		_, isGoal := t.Actors[0].(*parts.Goal)
		t.area.spots[t.touch].Ends = isGoal && t.condition.Always()
		for _, ability := range l.Abilities {
			if ability.Strikes != Anywhere {
				reach = max(reach, ability.Strikes)
			}
		}
		if t.Outline != nil && t.Outline.Strikable {
			t.blow = t.area.addSpot(t.Box.Grow(reach))
		}
	}
	t.spawned = make(map[string]*Thing, len(t.Kind.Spawns))
	for _, name := range t.Kind.Spawns {
		l.addSpawned(t, name)
	}
}

func (l *level) addSpawned(parent *Thing, name string) {
	kind := l.World.Stage.Game.Kind(name)
	if kind == nil || parent.spawned[name] != nil {
		return
	}
	// One stands for all that descend from the same actor.
	root := parent
	for root.Parent != nil {
		root = root.Parent
	}
	for _, other := range l.things[root.number+1:] {
		if other.Kind == kind {
			parent.spawned[name], other.Several = other, true
			return
		}
	}
	parent.spawned[name] = &Thing{Kind: kind, Room: parent.Room, Actors: []sim.Behaviour{kind.Initial()}, Parent: parent}
	l.add(parent.spawned[name])
}

func isSolid(w *sim.World, a *sim.Actor) bool { return physics.SurfaceOf(w, a) == content.BlocksAll }

// fastestStride is the furthest that a player goes in a tick.
const fastestStride = 2 * content.TileSide

// hasWayIn reports whether any of a neighbour's cells in a box of the thing's area may be open.
func (l *level) hasWayIn(t *Thing, n sim.Neighbour, box fix.Box) (open bool) {
	n.Offset = n.Offset.Add(t.Room.Offset)
	edge := CellsOf(t.Room).Inset(-1)
	eachCell(content.CellsOf(box).Intersect(CellsOf(n)).Intersect(edge), func(at image.Point) {
		cell := n.Grid.At(at.X-n.Offset.X, at.Y-n.Offset.Y)
		open = open || cell&content.CellFull == 0 || slices.Collect(n.Grid.Stack(cell).Removable()) != nil
	})
	return open || l.World.AnyTileSet() || slices.ContainsFunc(l.World.Stage.Kinds(), func(k *sim.Kind) bool { return k.Powers.May(sim.ChangesTiles) })
}
