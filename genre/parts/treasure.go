package parts

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Purse counts the gems that a player has taken. Embed it in the player's actor.
type Purse struct{ Gems int32 }

// TakeGem counts a gem, and scores its value.
func (p *Purse) TakeGem(w *sim.World, value int, at fix.Vec) {
	const modestValue = 100 // a number over every common gem would be clutter
	p.Gems++
	if value > modestValue {
		w.Award(value, at)
	} else {
		w.AddScore(value)
	}
	w.Sound("gem")
	w.Effect("sparkle", at)
}

// TakeTile takes the gems of a cell.
func (p *Purse) TakeTile(w *sim.World, tile sim.Contact) {
	if value := w.StackAt(tile.Col, tile.Row).Sum(Gem); w.RemoveTile(tile.Col, tile.Row, Gem) {
		p.TakeGem(w, value, tile.Box().Centre())
	}
}

// GemPickup is a gem that is placed as an object, off the grid.
type GemPickup struct {
	still
	Value int32 `tiled:"value,0,1000000"`
}

// GemKind returns the kind "gem", for a genre whose player has a Purse.
func GemKind() *sim.Kind {
	return sim.Define("gem", GemPickup{Value: 100}, sim.Traits{
		Help: "Points, taken on touch",
		Size: fix.V(10, 12), Sleeps: true, Powers: sim.Passive,
	})
}

type gemTaker interface {
	TakeGem(w *sim.World, value int, at fix.Vec)
}

// Touched implements Toucher.
func (g *GemPickup) Touched(w *sim.World, player *sim.Actor) {
	if taker, ok := sim.Is[gemTaker](w, player); ok {
		taker.TakeGem(w, int(g.Value), g.Centre())
		w.RemoveForGood(&g.Actor)
	}
}

// HeartPickup gives back a heart.
type HeartPickup struct{ still }

// HeartKind returns the kind "heart", for a genre whose player is a behaviour.Player.
func HeartKind() *sim.Kind {
	return sim.Define("heart", HeartPickup{}, sim.Traits{
		Help: "Restores a heart",
		Size: fix.V(12, 12), Sleeps: true, Powers: sim.Passive,
	})
}

// Touched implements Toucher.
func (h *HeartPickup) Touched(w *sim.World, player *sim.Actor) {
	if patient, ok := sim.Is[behaviour.Player](w, player); ok {
		patient.Heal(w)
		w.RemoveForGood(&h.Actor)
	}
}

// Treasure is something that a map has to be touched or taken.
type Treasure struct {
	Name   string
	Room   *sim.Room
	Box    fix.Box // what the player must touch
	Points int
	Cell   image.Point // with Role, if it is in a tile
	Role   string
	Actor  sim.Ref // if it is an object
}

// Gone reports whether this very thing has been taken. One like it that an enemy drops does not count.
func (t *Treasure) Gone(w *sim.World) bool {
	if t.Role == "" {
		return w.Gone(t.Actor)
	}
	grid := w.GridOf(t.Room)
	return !grid.Stack(grid.At(t.Cell.X, t.Cell.Y)).Has(t.Role) && !w.TileWasSet(t.Room, t.Cell.X, t.Cell.Y)
}

// takenFrom returns the room that the player is in when they take it. A prize block may be bumped from the one below.
func (t *Treasure) takenFrom() *sim.Room {
	for _, n := range t.Room.Neighbours {
		if t.Role == Prize && n.Bounds.Add(n.Shift()).Contains(t.Box.Feet()) {
			return n.Room
		}
	}
	return t.Room
}

// GemsIn returns a room's gems: its tiles, and then its objects.
func GemsIn(room *sim.Room) (gems []Treasure) {
	for cell, stack := range room.Grid.Homes(Gem) {
		box := room.Grid.TileBox(cell.X, cell.Y, Gem)
		gems = append(gems, Treasure{Name: "gem", Room: room, Box: box, Points: stack.Sum(Gem), Cell: cell, Role: Gem})
	}
	for gem := range sim.PlacedAs[GemPickup](room) {
		gems = append(gems, Treasure{Name: "gem", Room: room, Box: gem.Box(), Points: int(gem.Value), Actor: gem.Ref()})
	}
	return gems
}

// GemsGoal returns the prover's goal "gems", for a genre that can list each room's.
func GemsGoal(gemsIn func(room *sim.Room) []Treasure) sim.Goal {
	left := func(w *sim.World, room *sim.Room) (boxes []fix.Box) {
		for _, n := range append([]sim.Neighbour{{Room: room}}, room.Neighbours...) {
			for _, gem := range gemsIn(n.Room) {
				if gem.takenFrom() == room && !gem.Gone(w) {
					boxes = append(boxes, gem.Box.Add(n.Shift()))
				}
			}
		}
		return boxes
	}
	return sim.Goal{
		Name: "gems", Help: "with every gem", Wanted: left,
		Lacks: func(stage *sim.Stage) string {
			if !slices.ContainsFunc(stage.Rooms, func(room *sim.Room) bool { return len(gemsIn(room)) > 0 }) {
				return "the level has no gems; add some"
			}
			return ""
		},
		Met: func(w *sim.World) bool {
			return !slices.ContainsFunc(w.Stage.Rooms, func(room *sim.Room) bool { return left(w, room) != nil })
		},
	}
}
