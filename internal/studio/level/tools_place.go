package level

import (
	"image"
	"math"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// placer is the tool that adds objects.
type placer struct {
	ui        *ui.UI
	room      *room
	pane      *pane
	toolbox   *toolbox
	objectArt *objectArt

	class *sim.Kind // to be placed
}

// placement returns where an object of the chosen class would go: a point on the floor of the cell at the cursor, or
// for a zone a rectangle that starts in that cell.
func (pl *placer) placement(in *device.State, c *viewport.Viewport) tiled.Rect {
	cell, free := c.Cell(pl.pane.cursor), c.InMap(pl.pane.cursor)
	r := tiled.Rect{X: float64(cell.X) * c.Tile.X, Y: float64(cell.Y) * c.Tile.Y}
	if pl.class.Zone {
		r.Width = float64(max(pl.class.Size.X.Floor(), 1)) * c.Tile.X / content.TileUnits
		r.Height = float64(max(pl.class.Size.Y.Floor(), 1)) * c.Tile.Y / content.TileUnits
	} else {
		r.X, r.Y = r.X+c.Tile.X/2, r.Y+c.Tile.Y
	}
	if in.Alt() {
		r.X, r.Y = math.Round(free.X), math.Round(free.Y)
	}
	return r
}

func (pl *placer) use(in *device.State, pressed bool) {
	leaf, _ := pl.room.leafOf(pl.toolbox.objectLayer)
	first := pl.placement(in, pl.pane.camera.Shifted(leaf.Offset))
	show := func(r tiled.Rect) {
		ghost := &tiled.Object{Class: pl.class.Name, X: r.X, Y: r.Y, Width: r.Width, Height: r.Height}
		pl.objectArt.drawActor(pl.pane.pen(orderTools), pl.pane.figureOf(ghost, leaf), gfx.Style{Fade: 90})
	}
	if !pressed {
		show(first)
		return
	}
	start := pl.pane.camera.Shifted(leaf.Offset).Cell(pl.pane.cursor)
	pl.pane.holdInLevel(device.MouseLeft, func(in *device.State, last bool) {
		c := pl.pane.camera.Shifted(leaf.Offset)
		r := pl.placement(in, c)
		if area := viewport.Span(start, c.Cell(pl.pane.cursor)); pl.class.Zone && area.Size() != image.Pt(1, 1) {
			r = tiled.Rect{X: float64(area.Min.X) * c.Tile.X, Y: float64(area.Min.Y) * c.Tile.Y, Width: float64(area.Dx()) * c.Tile.X, Height: first.Height}
			if area.Dy() > 1 || pl.room.game.Book.FromAbove { // from the side, a row is a platform
				r.Height = float64(area.Dy()) * c.Tile.Y
			}
		}
		if show(r); last && pl.toolbox.workOn(&pl.toolbox.objectLayer, tiled.ObjectLayer) {
			pl.addObject(r)
		}
	})
}

// addObject adds an object of the chosen class. A level has one player, so that is moved if it is there already.
func (pl *placer) addObject(r tiled.Rect) {
	if player := pl.room.player(); player != nil && pl.class.Name == pl.room.game.Book.Player {
		was := player.Rect()
		pl.room.doc.Move(player, tiled.Point{X: player.X + r.X - was.X - was.Width/2, Y: player.Y + r.Y - was.Y - was.Height})
		pl.toolbox.selection = []*tiled.Object{player}
	} else if object, err := pl.room.doc.AddObject(pl.toolbox.objectLayer, pl.class.Name, r); !pl.ui.Report(err) {
		pl.toolbox.selection = []*tiled.Object{object}
	}
}
