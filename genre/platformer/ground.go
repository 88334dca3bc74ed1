package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer/internal/route"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// The roles that only a platformer has.
const (
	Conveyor = "conveyor"
	Crumble  = route.Crumble
)

const fastestConveyor = 8 * fix.One

func roles() content.Roles {
	speed := content.TileNumber{Name: "speed", Default: int(fix.One), Low: -int(fastestConveyor), High: int(fastestConveyor), Fraction: true, Sideways: true}
	return slices.Concat(parts.Roles(), parts.TerrainRoles(content.BlocksAll), content.Roles{
		{Name: Conveyor, Help: "Carries what stands on it sideways", Collision: content.BlocksAll, Number: speed},
		{Name: Crumble, Help: "Gives way when it is stood on, and comes back", Collision: content.BlocksAll, Removable: true, Returns: true},
	})
}

func anyRoomHas(stage *sim.Stage, roles ...string) bool {
	return slices.ContainsFunc(stage.Rooms, func(room *sim.Room) bool { return slices.ContainsFunc(roles, room.Grid.Has) })
}

// hasTerrain reports whether a tick need look for water, ice, conveyors and crumbling tiles.
func (r *rules) hasTerrain(w *sim.World) bool { return r.terrain || w.AnyTileSet() }

// sole returns the sliver of ground that a body stands on.
func sole(a *sim.Actor) fix.Box {
	return fix.BoxAt(fix.Vec{X: a.Pos.X, Y: a.Pos.Y + a.Size.Y}, fix.Vec{X: a.Size.X, Y: 1})
}

func (h *Hero) onIce(w *sim.World, r *rules) bool {
	return h.Grounded && r.hasTerrain(w) && parts.AnyTile(w, sole(&h.Actor), parts.Ice)
}

// conveyBlocks moves them along with the other platforms, so that they carry and push as those do.
func conveyBlocks(w *sim.World) { runConveyors(w, true) }

// runConveyors carries the blocks, or else the other bodies, that stand on one. Two that run against each other cancel out.
func runConveyors(w *sim.World, blocks bool) {
	if !rulesOf(w).conveyed[w.Room.Index] && !w.AnyTileSet() {
		return
	}
	for a := range w.Actors() {
		body := sim.As[physics.Body](w, a)
		if body == nil || !body.Grounded || body.Ghost || body.Vel.Y < 0 || blocks != (w.Kind(a).Phase == sim.PhasePlatform) {
			continue
		}
		var leftward, rightward fix.Num
		for tile := range parts.Tiles(w, sole(a), Conveyor) {
			leftward, rightward = min(leftward, fix.Num(tile.Number)), max(rightward, fix.Num(tile.Number))
		}
		if own := body.Vel; leftward+rightward != 0 {
			body.Vel = fix.Vec{X: leftward + rightward}
			body.Move(w)
			body.Vel = own
		}
	}
}
