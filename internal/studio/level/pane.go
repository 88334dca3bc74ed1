package level

import (
	"image"
	"math"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// zooms is the sizes at which a cell can be drawn.
var zooms = []int{2, 4, 8, 12, 16, 24, 32, 48, 64}

// pane is the part of the window that shows the room, and the mouse in it.
type pane struct {
	ui   *ui.UI
	room *room

	camera viewport.Viewport
	look   look
	labels chart.Labels
	hidden map[*tiled.Layer]bool              // in the editor only
	cursor image.Point                        // where the mouse was last over the level
	drag   func(in *device.State) (done bool) // carries on what a mouse button began
}

// The orders of the level's pane, which lies under the widgets. Tools draw as they run, before the level is drawn.
const (
	orderLevel = -2
	orderTools = -1
)

func (pn *pane) pen(order int) gfx.Pen { return pn.ui.Canvas.Pen(order, 0).Clip(pn.camera.View) }

var captionStyle = gfx.TextStyle{Colour: ui.Ink, Outline: ui.Well, Align: gfx.Centre}

// caption asks for a word over the level, centred above a point.
func (pn *pane) caption(text string, above image.Point) {
	pn.labels.Add(ui.Shorten(text, 160), above.Sub(image.Pt(0, gfx.LineHeight)), captionStyle)
}

// shows reports whether a layer is drawn. The eye in the layer list overrides the file.
func (pn *pane) shows(leaf tiled.Leaf) bool {
	if hidden, chosen := pn.hidden[leaf.Layer]; chosen {
		return !hidden
	}
	return leaf.Visible
}

func (pn *pane) lookAtStart() {
	bounds := pn.room.doc.Map.Bounds
	focus := image.Pt(bounds.Min.X, bounds.Max.Y)
	if start := pn.room.game.Flags.Start; start != nil {
		focus = image.Pt(start.Col, start.Row)
	} else if player := pn.room.player(); player != nil {
		focus = image.Pt(int(player.X/pn.camera.Tile.X), int(player.Y/pn.camera.Tile.Y))
	}
	pn.camera.Fit(bounds, content.TileUnits, 2*content.TileUnits, focus)
	pn.cursor = viewport.Middle(pn.camera.View)
}

// hold calls step on each tick until a button is let go, and on that tick too.
func (pn *pane) hold(button device.MouseButton, step func(in *device.State, last bool)) {
	pn.drag = func(in *device.State) bool {
		last := !in.Mouse.Buttons[button].Held()
		step(in, last)
		return last
	}
}

// holdInLevel is hold for a tool. The mouse stays within the pane, which scrolls when the mouse is past its edge.
func (pn *pane) holdInLevel(button device.MouseButton, step func(in *device.State, last bool)) {
	pn.hold(button, func(in *device.State, last bool) {
		const fastest = 8
		view, at := pn.camera.View, in.Mouse.At
		pn.cursor = image.Pt(min(max(at.X, view.Min.X), view.Max.X-1), min(max(at.Y, view.Min.Y), view.Max.Y-1))
		back := pn.cursor.Sub(at).Div(4)
		pn.camera.Origin = pn.camera.Origin.Add(image.Pt(min(max(back.X, -fastest), fastest), min(max(back.Y, -fastest), fastest)))
		step(in, last)
	})
}

func (pn *pane) pan(in *device.State, button device.MouseButton) {
	grip := pn.camera.Origin.Sub(in.Mouse.At)
	pn.hold(button, func(in *device.State, _ bool) {
		pn.camera.Origin, pn.ui.Cursor = in.Mouse.At.Add(grip), device.CursorMove
	})
}

// dragBy calls edit with how far the mouse has gone, in steps. Each call starts from the map as it was when the drag
// began.
func (pn *pane) dragBy(stepOf func(*device.State) tiled.Point, edit func(by tiled.Point)) {
	start, was, cursor := pn.camera.InMap(pn.cursor), tiled.Point{}, pn.ui.Cursor
	pn.holdInLevel(device.MouseLeft, func(in *device.State, _ bool) {
		now, step := pn.camera.InMap(pn.cursor), stepOf(in)
		by := tiled.Point{X: math.Round((now.X-start.X)/step.X) * step.X, Y: math.Round((now.Y-start.Y)/step.Y) * step.Y}
		if pn.ui.Cursor = cursor; by != was {
			pn.room.doc.Revert()
			edit(by)
			was = by
		}
	})
}

// gridStep is half a tile, unless Alt is down.
func (pn *pane) gridStep(in *device.State) tiled.Point {
	if in.Alt() {
		return tiled.Point{X: 1, Y: 1}
	}
	return tiled.Point{X: pn.camera.Tile.X / 2, Y: pn.camera.Tile.Y / 2}
}
