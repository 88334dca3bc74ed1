package refute

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// Thing is an actor that a map places, one that is in the world now, or all those of a kind that another might spawn.
type Thing struct {
	Kind *sim.Kind
	Room sim.Neighbour // among those of its Area
	// Actors is how it may begin: as the map has it, as it is now, or both. If it has a Parent, it is its kind's Initial.
	Actors []sim.Behaviour
	Parent *Thing
	// Several is set if it may come from other things than its Parent too.
	Several bool
	// Outline is nil unless it runs a table.
	Outline *behaviour.Outline
	// Box holds all of it that can be touched, among its area's cells, unless it Roams.
	Box   fix.Box
	Roams bool

	number      int
	placed      *sim.Placed
	now         sim.Behaviour
	condition   logic.Condition
	nodes       []behaviour.Node // of its Outline, or that stand for what it declares
	start, end  int              // among those
	firstNode   int              // among the level's
	touch, blow int              // among its area's spots, or -1
	spawned     map[string]*Thing
	area        *area
	// wall is set if it is one until it opens, and doubt says why one that looks it is not counted on.
	wall  bool
	doubt string
}

// String names the thing and its place, as in "the door at 9,4".
func (t *Thing) String() string {
	if t.Parent != nil {
		return fmt.Sprintf("the %s from %v", t.Kind.Name, t.Parent)
	}
	feet := t.Actors[0].Base().Feet()
	return fmt.Sprintf("the %s at %s", t.Kind.Name, nameCell(t.Room.Room, fix.Vec{X: feet.X - 1, Y: feet.Y - 1}))
}

func (t *Thing) takesToll() bool {
	return t.Parent == nil && slices.ContainsFunc(t.nodes, func(n behaviour.Node) bool { return n.Toll.Amount > 0 })
}

// strayLimit is how far outside its room a thing is sure not to be cleared away.
const strayLimit = 128 * fix.One

// locate works out where the thing can be touched.
func (l *level) locate(t *Thing) {
	t.Box, t.Roams = t.Actors[0].Base().Box(), true
	if o := t.Outline; o != nil {
		for i, actor := range t.Actors {
			if sweep := o.Motion.Sweep(behaviour.EnemyIn(actor)); i == 0 {
				t.Box = sweep
			} else {
				t.Box = t.Box.Union(sweep)
			}
		}
		limit := t.Room.Bounds.Grow(strayLimit)
		t.Roams = o.Motion.Gait > behaviour.Follows || limit.Union(t.Box) != limit || l.KnocksBack && o.Mortal && o.Motion.Gait != behaviour.Still
	} else {
		switch actor := t.Actors[0]; actor.(type) {
		case *parts.Goal, *parts.Checkpoint:
			t.Roams = false
		default:
			t.Roams = !parts.IsExit(actor)
		}
	}
	t.Box, t.Roams = t.Box.Add(t.Room.Shift()), t.Roams || t.Parent != nil
}

// describe gives a thing its nodes. Those of one in Go do, at a touch, all that its kind declares.
func (l *level) describe(t *Thing) {
	if o := t.Outline; o != nil && !o.Driven {
		t.nodes, t.start, t.end = o.Nodes, o.Start, o.Death
		return
	}
	effects := []behaviour.Effect{{Powers: t.Kind.Powers.Declared()}}
	t.nodes = []behaviour.Node{{Links: []behaviour.Link{{Needs: behaviour.Contact, To: 1}}}, {Effects: effects}, {Ends: true}}
	t.start, t.end = 0, 2
}

// matters reports whether anything follows from touching the thing.
func (t *Thing) matters() bool {
	return t.placed != nil && t.placed.Sets != 0 || t.wall || t.Kind.Variables != nil || !t.Kind.Powers.Within(sim.Supports)
}

// findWall works out whether a thing can be counted on to stop the player. One that they are put inside cannot.
func (l *level) findWall(t *Thing) {
	o := t.Outline
	if o == nil || !o.Solid || o.Motion.Gait != behaviour.Still || t.Roams || t.Kind.Sleeps || t.placed == nil {
		return
	}
	if t.Room.Room == l.World.Room && (t.now == nil || !isSolid(l.World, t.now.Base())) {
		return
	}
	// A middle that has just crossed into the room has half a body beyond it, and a tick's stride.
	crossing := t.Box.Grow(max(l.Largest.X, l.Largest.Y)/2 + fastestStride)
	for _, n := range t.Room.Neighbours {
		if n.Bounds.Add(n.Shift()).Add(t.Room.Shift()).Overlaps(crossing) && l.hasWayIn(t, n, crossing) {
			t.doubt = t.String() + " is at the edge of its room, where it is not counted on to stop the player"
			return
		}
	}
	for _, feet := range l.arrivals[t.Room.Index] {
		body := sim.Actor{Size: l.Largest}
		if body.SetFeet(feet.Add(t.Room.Shift())); body.Box().Overlaps(t.Box) {
			t.doubt = "the player can arrive inside " + t.String() + ", so it is not counted on to stop them"
			return
		}
	}
	t.wall = true
}
