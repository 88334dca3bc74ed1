package parts

import (
	"iter"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Strikable is an actor that the player's sword and shots can hit. One that runs a table needs no such method.
type Strikable interface {
	// Strike is called once for each blow that reaches its body. If it returns false, the blow passes through.
	Strike(w *sim.World, damage int) bool
}

// MayBeStruck reports whether a blow could ever land on an actor of a kind.
func MayBeStruck(kind *sim.Kind, actor sim.Behaviour) bool {
	_, strikable := actor.(Strikable)
	return strikable || behaviour.TakesHits(kind)
}

// Strike deals one of the player's blows to an actor, and reports whether it landed.
func Strike(w *sim.World, a *sim.Actor, damage int) (landed bool) {
	if target, ok := sim.Is[Strikable](w, a); ok {
		landed = target.Strike(w, damage)
	} else if enemy := sim.As[behaviour.Enemy](w, a); enemy != nil && enemy.Strikable(w) {
		if points, _ := enemy.Hurt(w, damage); points > 0 {
			w.Award(points, a.Centre())
		}
		landed = true
	}
	if landed {
		w.Sound("strike")
		w.Effect("impact", a.Centre())
	}
	return landed
}

// Break breaks the breakable tiles that a box overlaps, for good, and reports whether there were any.
func Break(w *sim.World, box fix.Box) (broke bool) {
	for tile := range Tiles(w, box, Breakable) {
		if w.RemoveTile(tile.Col, tile.Row, Breakable) {
			broke = true
			w.Sound("smash")
			w.Effect(tile.Choice, tile.Box().Centre())
			w.Shake(4)
		}
	}
	return broke
}

// Tiles returns the tiles of a role whose shapes a box overlaps, in the room or just over its edge in a neighbour.
func Tiles(w *sim.World, box fix.Box, role string) iter.Seq[sim.Contact] {
	return func(yield func(sim.Contact) bool) {
		for tile := range w.TilesTouching(box, content.CellAny) {
			if tile.Role == role && !yield(tile) {
				return
			}
		}
	}
}

// AnyTile reports whether there are any Tiles.
func AnyTile(w *sim.World, box fix.Box, role string) bool {
	for range Tiles(w, box, role) {
		return true
	}
	return false
}
