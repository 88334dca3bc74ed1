package editor

import (
	"fmt"
	"image"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/tiled"
)

// tileCamera returns the camera as the layer that is being painted sees it.
func (e *Editor) tileCamera() *camera {
	leaf, _ := e.leafOf(e.tileLayer)
	return e.camera.shifted(leaf.Offset)
}

func (e *Editor) cursorCell() image.Point { return e.tileCamera().cell(e.cursor) }

func (e *Editor) useTileTool(in *device.State, pressed bool) {
	cell, ink := e.cursorCell(), e.stamp
	if e.tool == eraserTool || e.tool == pickTool {
		ink = stampOf(0)
	}
	switch {
	case !pressed && e.tool == brushTool:
		e.preview(ink.around(cell), ink)
	case !pressed:
		e.preview(span(cell, cell), ink)
	case e.tool == pickTool:
		e.pick(device.MouseLeft)
	case !e.workOn(&e.tileLayer, tiled.TileLayer):
	case e.tool == fillTool:
		e.report(e.doc.Fill(e.tileLayer, cell, func(p image.Point) tiled.GID { return ink.at(p.Sub(cell)) }))
	case e.tool == rectangleTool, e.tool == eraserTool && in.Shift():
		e.dragRectangle(cell, ink)
	default:
		e.dragBrush(cell, ink)
	}
}

// preview shows some cells as they would be if they were painted.
func (e *Editor) preview(area image.Rectangle, ink stamp) {
	pen, c := e.pen(orderTools), e.tileCamera()
	if leaf, ok := e.leafOf(e.tileLayer); ok {
		seen := area.Intersect(c.seen())
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			for x := seen.Min.X; x < seen.Max.X; x++ {
				if art := e.look.tile(e.doc.Map, leaf, ink.at(image.Pt(x, y).Sub(area.Min))); art != nil {
					pen.Picture(art.At(0), c.origin.Add(image.Pt(x, y).Mul(c.zoom)).Add(art.Bounds.Min), gfx.Style{Fade: 70})
				}
			}
		}
	}
	frameAround(pen, c.cells(area))
}

// paint repeats a stamp over an area. The gaps in a block leave what is under them.
func (e *Editor) paint(area image.Rectangle, ink stamp) {
	e.report(e.doc.Paint(e.tileLayer, area, func(cell image.Point) tiled.GID {
		if gid := ink.at(cell.Sub(area.Min)); gid != 0 || len(ink.tiles) == 1 {
			return gid
		}
		return e.tileLayer.At(cell.X, cell.Y)
	}))
}

// dragBrush paints every cell on the mouse's way, however fast it goes. A block is laid edge to edge.
func (e *Editor) dragBrush(start image.Point, ink stamp) {
	from, lattice := start, image.Rectangle{Max: ink.size}
	e.holdInLevel(device.MouseLeft, func(*device.State, bool) {
		to := e.cursorCell()
		way := to.Sub(from)
		steps := max(way.X, -way.X, way.Y, -way.Y, 1)
		for i := range steps {
			cell := from.Add(way.Mul(i + 1).Div(steps))
			corner := cell.Sub(cell.Sub(ink.around(start).Min).Mod(lattice))
			e.paint(lattice.Add(corner), ink)
		}
		from = to
	})
}

func (e *Editor) dragRectangle(start image.Point, ink stamp) {
	e.holdInLevel(device.MouseLeft, func(_ *device.State, last bool) {
		area := span(start, e.cursorCell())
		e.ui.Hint = fmt.Sprintf("%d × %d tiles. Esc cancels.", area.Dx(), area.Dy())
		if e.preview(area, ink); last {
			e.paint(area, ink)
		}
	})
}

// pick makes a stamp of the cells that the mouse is dragged over. A click where the layer is empty looks through it.
func (e *Editor) pick(button device.MouseButton) {
	start := e.cursorCell()
	e.holdInLevel(button, func(_ *device.State, last bool) {
		area := span(start, e.cursorCell())
		frameAround(e.pen(orderTools), e.tileCamera().cells(area))
		if !last || e.tileLayer == nil {
			return
		}
		e.stamp = newStamp(area, func(cell image.Point) tiled.GID { return e.tileLayer.At(cell.X, cell.Y) })
		if len(e.stamp.tiles) == 1 && e.stamp.tiles[0] == 0 {
			e.pickFromAnyLayer()
		}
		e.revealInPalette(e.stamp.tiles[0])
		if e.tool == pickTool || e.tool == eraserTool {
			e.choose(brushTool)
		}
	})
}

func (e *Editor) pickFromAnyLayer() {
	for _, leaf := range e.doc.Map.Leaves() {
		cell := e.camera.shifted(leaf.Offset).cell(e.cursor)
		if gid := leaf.At(cell.X, cell.Y); gid != 0 && e.shows(leaf) {
			e.stamp, e.tileLayer = stampOf(gid), leaf.Layer
			e.say("Now painting on the layer %q, where that tile is.", leaf.Name)
		}
	}
}
