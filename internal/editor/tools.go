package editor

import (
	"image"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/tiled"
)

// tool is what the left mouse button does over the level.
type tool uint8

const (
	brushTool tool = iota
	eraserTool
	fillTool
	rectangleTool
	pickTool
	selectTool
	placeTool
	linkTool
)

func (t tool) forTiles() bool { return t < selectTool }

var toolHints = [...]string{
	brushTool:     "Drag to paint. Right-click or right-drag picks tiles from the level.",
	eraserTool:    "Drag to erase. With Shift, drag out a rectangle.",
	fillTool:      "Click to fill all that is joined and alike. Pick an empty cell first to erase.",
	rectangleTool: "Drag out a rectangle of tiles.",
	pickTool:      "Click a tile, or drag over a block, to paint with it.",
	selectTool:    "Click or drag to select, drag to move. Shift adds; Alt ignores the grid.",
	placeTool:     "Click to place; drag out a platform or a zone. Alt ignores the grid.",
	linkTool:      "Drag from an object to the one that it should refer to.",
}

// choose takes up a tool, and shows the tab that goes with it.
func (e *Editor) choose(t tool) {
	e.tool, e.linking, e.tab = t, "", objectsTab
	if t.forTiles() {
		e.tab, e.selection = tilesTab, nil
	}
}

// useTool shows what a click would do at the mouse, and starts it if there is one.
func (e *Editor) useTool(in *device.State) {
	buttons := &in.Mouse.Buttons
	left, right := buttons[device.MouseLeft].Pressed(), buttons[device.MouseRight].Pressed()
	e.ui.Hint = toolHints[e.tool]
	switch {
	case buttons[device.MouseMiddle].Pressed():
		e.pan(in, device.MouseMiddle)
	case in.Held(device.KeySpace):
		if e.ui.Cursor = device.CursorMove; left {
			e.pan(in, device.MouseLeft)
		}
	case e.tool.forTiles() && right:
		e.pick(device.MouseRight)
	case e.tool.forTiles():
		e.useTileTool(in, left)
	default:
		e.useObjectTool(in, left, right)
	}
}

// hold calls step on each tick until a button is let go, and on that tick too.
func (e *Editor) hold(button device.MouseButton, step func(in *device.State, last bool)) {
	e.drag = func(in *device.State) bool {
		last := !in.Mouse.Buttons[button].Held()
		step(in, last)
		return last
	}
}

// holdInLevel is hold for a tool. The mouse stays within the pane, which scrolls when the mouse is past its edge.
func (e *Editor) holdInLevel(button device.MouseButton, step func(in *device.State, last bool)) {
	e.hold(button, func(in *device.State, last bool) {
		const fastest = 8
		view, at := e.camera.view, in.Mouse.At
		e.cursor = image.Pt(min(max(at.X, view.Min.X), view.Max.X-1), min(max(at.Y, view.Min.Y), view.Max.Y-1))
		back := e.cursor.Sub(at).Div(4)
		e.camera.origin = e.camera.origin.Add(image.Pt(min(max(back.X, -fastest), fastest), min(max(back.Y, -fastest), fastest)))
		step(in, last)
	})
}

func (e *Editor) pan(in *device.State, button device.MouseButton) {
	grip := e.camera.origin.Sub(in.Mouse.At)
	e.hold(button, func(in *device.State, _ bool) {
		e.camera.origin, e.ui.Cursor = in.Mouse.At.Add(grip), device.CursorMove
	})
}

// leafOf returns a layer as its groups make it appear, and whether it is in the map.
func (e *Editor) leafOf(layer *tiled.Layer) (tiled.Leaf, bool) {
	for _, leaf := range e.doc.Map.Leaves() {
		if leaf.Layer == layer {
			return leaf, true
		}
	}
	return tiled.Leaf{}, false
}

// workOn makes sure that there is a layer of a kind to work on, and that it can be seen.
func (e *Editor) workOn(current **tiled.Layer, kind tiled.LayerKind) bool {
	if *current == nil {
		e.addLayer(kind)
	}
	leaf, ok := e.leafOf(*current)
	if ok && !e.shows(leaf) {
		e.hidden[leaf.Layer] = false
	}
	return ok
}

// forgetWhatIsGone lets go of what an undo or a deletion has taken from the map.
func (e *Editor) forgetWhatIsGone() {
	if _, ok := e.leafOf(e.tileLayer); !ok {
		e.tileLayer, _, _ = e.groundOf(e.doc.Map)
	}
	if _, ok := e.leafOf(e.objectLayer); !ok {
		e.objectLayer = e.castLayer()
	}
	if selected := e.selected(); len(selected) > 0 {
		e.selection = nil
		for object := range e.doc.Objects() {
			if selected[object] {
				e.selection = append(e.selection, object)
			}
		}
	}
	e.forgetLostTileset()
}
