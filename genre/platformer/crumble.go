package platformer

import (
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	crumblingName = "crumbling-tile"
	crumbleTicks  = sim.TicksPerSecond / 2
	returnTicks   = 3 * sim.TicksPerSecond
	// returnWarning is how long before it returns that a tile's outline shows.
	returnWarning = 45
)

// crumbling is the clock of a tile that has been stood on. Its body is the tile, in the room in play.
type crumbling struct {
	sim.Actor
	room     uint16 // that has the tile
	col, row int32  // there
}

func crumblingKind() *sim.Kind {
	return sim.Define(crumblingName, crumbling{}, sim.Traits{
		Size: fix.V(16, 16), Unlisted: true, Sprite: sim.NoSprite, Powers: sim.Passive,
		Sounds: []string{"crack", "crumble"}, Effects: []string{"cracks", "grit", "crumbs", "dust"},
	})
}

// crackGround starts the clock of each crumbling tile that the hero stands on.
func (h *Hero) crackGround(w *sim.World) {
	if !h.Grounded || !h.inPlay(w) {
		return
	}
	// It goes from heel to toe, so that a mirrored level numbers the clocks alike.
	under := sole(&h.Actor)
	left, right := content.CellOf(under.Min.X), content.CellOf(under.Max.X-1)
	for i := range right - left + 1 {
		col := left + i
		if h.FacingLeft {
			col = right - i
		}
		for tile := range parts.Tiles(w, under, Crumble) {
			if room, cell := w.Locate(tile.Col, tile.Row); tile.Col == col && startCrumbling(w, room, cell) != nil {
				w.Sound("crack")
			}
		}
	}
}

// tileBox returns where a crumbling tile is, seen from the room in play, and false if it is in no room that touches that.
func tileBox(w *sim.World, room *sim.Room, cell image.Point) (fix.Box, bool) {
	box := room.Grid.TileBox(cell.X, cell.Y, Crumble)
	for _, n := range w.Room.Neighbours {
		if n.Room == room {
			return box.Add(n.Shift()), true
		}
	}
	return box, room == w.Room
}

// startCrumbling returns a new clock for a tile, or nil if it has one or the world is full.
func startCrumbling(w *sim.World, room *sim.Room, cell image.Point) *crumbling {
	col, row := room.Grid.Home(cell.X, cell.Y, Crumble)
	for a := range w.InPhase(sim.PhaseCast) {
		if c := sim.As[crumbling](w, a); c != nil && int(c.room) == room.Index && int(c.col) == col && int(c.row) == row {
			return nil
		}
	}
	c := sim.As[crumbling](w, w.Spawn(crumblingName, fix.Vec{}))
	if c != nil {
		box, _ := tileBox(w, room, cell)
		c.Pos, c.Size, c.room, c.col, c.row = box.Min, box.Size(), uint16(room.Index), int32(col), int32(row)
	}
	return c
}

// Update implements sim.Behaviour.
func (c *crumbling) Update(w *sim.World) {
	switch room := w.Stage.Rooms[c.room]; {
	case c.Age < crumbleTicks:
		if c.Age%8 == 1 {
			w.Effect("grit", c.Feet())
		}
	case c.Age == crumbleTicks:
		w.RemoveTileIn(room, int(c.col), int(c.row), Crumble)
		w.Sound("crumble")
		w.Effect("crumbs", c.Centre())
	case c.Age >= crumbleTicks+returnTicks && !c.occupied(w):
		w.RestoreTileIn(room, int(c.col), int(c.row), Crumble)
		w.Effect("dust", c.Centre())
		w.Remove(&c.Actor)
	}
}

func (c *crumbling) occupied(w *sim.World) bool {
	for a := range w.Actors() {
		if a.Box().Overlaps(c.Box()) && sim.As[physics.Body](w, a) != nil {
			return true
		}
	}
	return false
}

// mendGround brings back the tiles whose clocks were left behind with a room. One that the hero is in gets a new clock.
func (h *Hero) mendGround(w *sim.World, left *sim.Room) {
	mend := func(room *sim.Room) {
		for cell := range w.TilesAway(room, Crumble) {
			if box, near := tileBox(w, room, cell); !near || !box.Overlaps(h.Box()) {
				w.RestoreTileIn(room, cell.X, cell.Y, Crumble)
			} else if c := startCrumbling(w, room, cell); c != nil {
				c.Age = crumbleTicks
			}
		}
	}
	mend(left)
	for _, n := range left.Neighbours {
		mend(n.Room)
	}
}

// Draw implements gfx.Drawer. The cracks lie over whatever picture the tile has.
func (c *crumbling) Draw(p gfx.Painter) {
	animation, ticks := "crack", int(c.Age)
	if c.Age >= crumbleTicks {
		if animation, ticks = "return", ticks-(crumbleTicks+returnTicks-returnWarning); ticks < 0 {
			return
		}
	}
	for y := c.Pos.Y; y < c.Box().Max.Y; y += content.TileSide {
		for x := c.Pos.X; x < c.Box().Max.X; x += content.TileSide {
			p.Sprite("cracks", animation, ticks, fix.Vec{X: x, Y: y}.Add(fix.V(8, 8)), gfx.Style{})
		}
	}
}
