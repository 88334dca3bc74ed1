package physics

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Placer answers questions about a room's tiles as they start, without a world.
type Placer struct{ terrain terrain }

// NewPlacer returns a Placer of a room.
func NewPlacer(room *content.Room) Placer { return Placer{tilesOf(&room.Grid, room)} }

// Clear is like the function Clear.
func (p *Placer) Clear(box fix.Box) bool { return !p.terrain.solids(box).found }

// Settle moves an actor that a map places a little way into the ground or a wall to the nearest clear place, and
// grounds it if there is ground under its feet. It reports false, and does nothing, if the actor is too far in.
func (p *Placer) Settle(a *sim.Actor) bool {
	// A point on a slope buries the uphill half of a body, and the bottom of a slope's cell may bury it all.
	reach := content.TileSide / 2
	if p.terrain.flags(a.Box())&content.CellFull == 0 {
		reach = content.TileSide
	}
	box := a.Box()
	if stuck := p.terrain.solids(box); stuck.found {
		shift, ok := p.wayOut(box, stuck.Box, reach)
		if !ok {
			return false
		}
		a.Pos = a.Pos.Add(shift)
	}
	box = a.Box()
	_, a.Grounded = p.terrain.floor(box.Min.X, box.Max.X, box.Max.Y, box.Max.Y)
	return true
}

func (p *Placer) wayOut(box, stuck fix.Box, reach fix.Num) (shift fix.Vec, ok bool) {
	for lifted := box; box.Max.Y-lifted.Max.Y <= reach; {
		solids := p.terrain.solids(lifted)
		if !solids.found {
			return lifted.Min.Sub(box.Min), true
		}
		lifted = lifted.Add(fix.Vec{Y: solids.Min.Y - lifted.Max.Y})
	}
	for _, shift := range [3]fix.Vec{{X: stuck.Min.X - box.Max.X}, {X: stuck.Max.X - box.Min.X}, {Y: stuck.Max.Y - box.Min.Y}} {
		if shift.Len() <= box.Size().X/2 && p.Clear(box.Add(shift)) {
			return shift, true
		}
	}
	return shift, false
}
