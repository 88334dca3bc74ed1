package level

import (
	"fmt"
	"image"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// tileTools paint, erase, fill and pick.
type tileTools struct {
	ui      *ui.UI
	room    *room
	pane    *pane
	toolbox *toolbox
	palette *palette
}

// tileCamera returns the camera as the layer that is being painted sees it.
func (tt *tileTools) tileCamera() *viewport.Viewport {
	leaf, _ := tt.room.leafOf(tt.toolbox.tileLayer)
	return tt.pane.camera.Shifted(leaf.Offset)
}

func (tt *tileTools) cursorCell() image.Point { return tt.tileCamera().Cell(tt.pane.cursor) }

func (tt *tileTools) use(in *device.State, pressed bool) {
	cell, ink := tt.cursorCell(), tt.palette.stamp
	if tt.toolbox.tool == eraserTool || tt.toolbox.tool == pickTool {
		ink = stampOf(0)
	}
	switch {
	case !pressed && tt.toolbox.tool == brushTool:
		tt.preview(ink.around(cell), ink)
	case !pressed:
		tt.preview(viewport.Span(cell, cell), ink)
	case tt.toolbox.tool == pickTool:
		tt.pick(device.MouseLeft)
	case !tt.toolbox.workOn(&tt.toolbox.tileLayer, tiled.TileLayer):
	case tt.toolbox.tool == fillTool:
		tt.ui.Report(tt.room.doc.Fill(tt.toolbox.tileLayer, cell, ink.stroke(image.Rectangle{}, cell)))
	case tt.toolbox.tool == rectangleTool, tt.toolbox.tool == eraserTool && in.Shift():
		tt.dragRectangle(cell, ink)
	default:
		tt.dragBrush(cell, ink)
	}
}

// stroke repeats a stamp over an area, from a corner. The gaps in a block leave what is under them.
func (s stamp) stroke(area image.Rectangle, corner image.Point) autotile.Stroke {
	block := len(s.tiles) > 1
	return autotile.Stroke{Area: area, Exact: block, Tile: func(cell image.Point) (tiled.GID, bool) {
		gid := s.at(cell.Sub(corner))
		return gid, gid != 0 || !block
	}}
}

// preview shows some cells, and those around them, as they would be if they were painted.
func (tt *tileTools) preview(area image.Rectangle, ink stamp) {
	pen, c := tt.pane.pen(orderTools), tt.tileCamera()
	if leaf, ok := tt.room.leafOf(tt.toolbox.tileLayer); ok && tt.toolbox.tool != pickTool {
		changed, tileAt := tt.room.doc.Preview(leaf.Layer, ink.stroke(area.Intersect(c.Seen().Inset(-1)), area.Min))
		for y := changed.Min.Y; y < changed.Max.Y; y++ {
			for x := changed.Min.X; x < changed.Max.X; x++ {
				gid := tileAt(image.Pt(x, y))
				if gid == leaf.At(x, y) {
					continue
				}
				if art := tt.pane.look.tile(tt.room.doc.Map, leaf, gid); art != nil {
					pen.Picture(art.At(0), c.Origin.Add(image.Pt(x, y).Mul(c.Zoom)).Add(art.Bounds.Min), gfx.Style{Fade: 40})
				} else {
					pen.Fill(c.CellAt(x, y), gfx.RGBA(0x14141f90))
				}
			}
		}
	}
	frameAround(pen, c.Cells(area))
}

func (tt *tileTools) paint(area image.Rectangle, ink stamp) {
	tt.ui.Report(tt.room.doc.Draw(tt.toolbox.tileLayer, ink.stroke(area, area.Min)))
}

// dragBrush paints every cell on the mouse's way, however fast it goes. A block is laid edge to edge.
func (tt *tileTools) dragBrush(start image.Point, ink stamp) {
	from, lattice := start, image.Rectangle{Max: ink.size}
	tt.pane.holdInLevel(device.MouseLeft, func(*device.State, bool) {
		to := tt.cursorCell()
		way := to.Sub(from)
		steps := max(way.X, -way.X, way.Y, -way.Y, 1)
		for i := range steps {
			cell := from.Add(way.Mul(i + 1).Div(steps))
			corner := cell.Sub(cell.Sub(ink.around(start).Min).Mod(lattice))
			tt.paint(lattice.Add(corner), ink)
		}
		from = to
	})
}

func (tt *tileTools) dragRectangle(start image.Point, ink stamp) {
	tt.pane.holdInLevel(device.MouseLeft, func(_ *device.State, last bool) {
		area := viewport.Span(start, tt.cursorCell())
		tt.ui.Hint = fmt.Sprintf("%d × %d tiles. Esc cancels.", area.Dx(), area.Dy())
		if tt.preview(area, ink); last {
			tt.paint(area, ink)
		}
	})
}

// pick makes a stamp of the cells that the mouse is dragged over. A click where the layer is empty looks through it.
func (tt *tileTools) pick(button device.MouseButton) {
	start := tt.cursorCell()
	tt.pane.holdInLevel(button, func(_ *device.State, last bool) {
		area := viewport.Span(start, tt.cursorCell())
		frameAround(tt.pane.pen(orderTools), tt.tileCamera().Cells(area))
		if !last || tt.toolbox.tileLayer == nil {
			return
		}
		tt.palette.stamp = newStamp(area, func(cell image.Point) tiled.GID { return tt.toolbox.tileLayer.At(cell.X, cell.Y) })
		if len(tt.palette.stamp.tiles) == 1 && tt.palette.stamp.tiles[0] == 0 {
			tt.pickFromAnyLayer()
		}
		tt.palette.reveal(tt.palette.stamp.tiles[0])
		if tt.toolbox.tool == pickTool || tt.toolbox.tool == eraserTool {
			tt.toolbox.choose(brushTool)
		}
	})
}

func (tt *tileTools) pickFromAnyLayer() {
	for _, leaf := range tt.room.doc.Map.Leaves() {
		cell := tt.pane.camera.Shifted(leaf.Offset).Cell(tt.pane.cursor)
		if gid := leaf.At(cell.X, cell.Y); gid != 0 && tt.pane.shows(leaf) {
			tt.palette.stamp, tt.toolbox.tileLayer = stampOf(gid), leaf.Layer
			tt.ui.Say("Now painting on the layer %q, where that tile is.", leaf.Name)
		}
	}
}
