package level

import (
	"fmt"
	"image"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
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
func (tt *tileTools) tileCamera() *camera {
	leaf, _ := tt.room.leafOf(tt.toolbox.tileLayer)
	return tt.pane.camera.shifted(leaf.Offset)
}

func (tt *tileTools) cursorCell() image.Point { return tt.tileCamera().cell(tt.pane.cursor) }

func (tt *tileTools) use(in *device.State, pressed bool) {
	cell, ink := tt.cursorCell(), tt.palette.stamp
	if tt.toolbox.tool == eraserTool || tt.toolbox.tool == pickTool {
		ink = stampOf(0)
	}
	switch {
	case !pressed && tt.toolbox.tool == brushTool:
		tt.preview(ink.around(cell), ink)
	case !pressed:
		tt.preview(span(cell, cell), ink)
	case tt.toolbox.tool == pickTool:
		tt.pick(device.MouseLeft)
	case !tt.toolbox.workOn(&tt.toolbox.tileLayer, tiled.TileLayer):
	case tt.toolbox.tool == fillTool:
		tt.ui.Report(tt.room.doc.Fill(tt.toolbox.tileLayer, cell, func(p image.Point) tiled.GID { return ink.at(p.Sub(cell)) }))
	case tt.toolbox.tool == rectangleTool, tt.toolbox.tool == eraserTool && in.Shift():
		tt.dragRectangle(cell, ink)
	default:
		tt.dragBrush(cell, ink)
	}
}

// preview shows some cells as they would be if they were painted.
func (tt *tileTools) preview(area image.Rectangle, ink stamp) {
	pen, c := tt.pane.pen(orderTools), tt.tileCamera()
	if leaf, ok := tt.room.leafOf(tt.toolbox.tileLayer); ok {
		seen := area.Intersect(c.seen())
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			for x := seen.Min.X; x < seen.Max.X; x++ {
				if art := tt.pane.look.tile(tt.room.doc.Map, leaf, ink.at(image.Pt(x, y).Sub(area.Min))); art != nil {
					pen.Picture(art.At(0), c.origin.Add(image.Pt(x, y).Mul(c.zoom)).Add(art.Bounds.Min), gfx.Style{Fade: 70})
				}
			}
		}
	}
	frameAround(pen, c.cells(area))
}

// paint repeats a stamp over an area. The gaps in a block leave what is under them.
func (tt *tileTools) paint(area image.Rectangle, ink stamp) {
	tt.ui.Report(tt.room.doc.Paint(tt.toolbox.tileLayer, area, func(cell image.Point) tiled.GID {
		if gid := ink.at(cell.Sub(area.Min)); gid != 0 || len(ink.tiles) == 1 {
			return gid
		}
		return tt.toolbox.tileLayer.At(cell.X, cell.Y)
	}))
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
		area := span(start, tt.cursorCell())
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
		area := span(start, tt.cursorCell())
		frameAround(tt.pane.pen(orderTools), tt.tileCamera().cells(area))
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
		cell := tt.pane.camera.shifted(leaf.Offset).cell(tt.pane.cursor)
		if gid := leaf.At(cell.X, cell.Y); gid != 0 && tt.pane.shows(leaf) {
			tt.palette.stamp, tt.toolbox.tileLayer = stampOf(gid), leaf.Layer
			tt.ui.Say("Now painting on the layer %q, where that tile is.", leaf.Name)
		}
	}
}
