package level

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// toolbox is what the user has chosen to work with, and on.
type toolbox struct {
	ui   *ui.UI
	room *room
	pane *pane

	tool        tool
	tab         sideTab
	tileLayer   *tiled.Layer // nil if the map has none
	objectLayer *tiled.Layer // likewise
	selection   []*tiled.Object
	linking     string          // the property of the selection that the next click on an object sets
	area        image.Rectangle // the cells that are marked, to be copied
	points      []tiled.Point   // of the shape that is being drawn
	byHand      bool            // autotiling is off
}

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
	polygonTool
	pathTool
	areaTool
	pasteTool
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
	polygonTool:   "Click the corners of some ground; Enter or the first one ends it. Right-click takes one back.",
	pathTool:      "Click along a path; Enter ends it, or the first point makes a loop. Right-click takes one back.",
	areaTool:      "Drag over an area, then copy (Ctrl+C), cut or delete all that can be seen in it.",
	pasteTool:     "Click to put it down. Esc cancels.",
}

// choose takes up a tool, and shows the tab that goes with it.
func (tb *toolbox) choose(t tool) {
	tb.tool, tb.linking, tb.area, tb.points = t, "", image.Rectangle{}, nil
	switch {
	case t.forTiles():
		tb.tab, tb.selection = tilesTab, nil
	case t >= areaTool:
		tb.selection = nil
	default:
		tb.tab = objectsTab
	}
}

// currentLayer returns the layer that the tool works on, or nil.
func (tb *toolbox) currentLayer() *tiled.Layer {
	if tb.tool.forTiles() {
		return tb.tileLayer
	}
	return tb.objectLayer
}

var layerNames = map[tiled.LayerKind]string{tiled.TileLayer: "tiles", tiled.ObjectLayer: "objects"}

func (tb *toolbox) useLayer(layer *tiled.Layer) {
	shown, forTiles := tb.tab, layer.Kind == tiled.TileLayer
	if forTiles {
		tb.tileLayer = layer
	} else {
		tb.objectLayer = layer
	}
	if forTiles && !tb.tool.forTiles() {
		tb.choose(brushTool)
	} else if !forTiles && tb.tool.forTiles() {
		tb.choose(selectTool)
	}
	if shown == mapTab { // which shows the layer's settings
		tb.tab = shown
	}
}

func (tb *toolbox) addLayer(kind tiled.LayerKind) {
	name := tab.FreeName(layerNames[kind], func(name string) bool {
		return slices.ContainsFunc(tb.room.doc.Map.Leaves(), func(l tiled.Leaf) bool { return content.SameName(l.Name, name) })
	})
	if layer, err := tb.room.doc.AddLayer(kind, name, tb.currentLayer()); !tb.ui.Report(err) {
		tb.useLayer(layer)
	}
}

// workOn makes sure that there is a layer of a kind to work on, and that it can be seen.
func (tb *toolbox) workOn(current **tiled.Layer, kind tiled.LayerKind) bool {
	if *current == nil {
		tb.addLayer(kind)
	}
	leaf, ok := tb.room.leafOf(*current)
	if ok && !tb.pane.shows(leaf) {
		tb.pane.hidden[leaf.Layer] = false
	}
	return ok
}

// forgetWhatIsGone lets go of what an undo or a deletion has taken from the map.
func (tb *toolbox) forgetWhatIsGone() {
	if _, ok := tb.room.leafOf(tb.tileLayer); !ok {
		tb.tileLayer, _, _ = rooms.Ground(tb.room.game, tb.room.doc.Map)
	}
	if _, ok := tb.room.leafOf(tb.objectLayer); !ok {
		tb.objectLayer = rooms.CastLayer(tb.room.game, tb.room.doc.Map).Layer
	}
	if selected := tb.selected(); len(selected) > 0 {
		tb.selection = nil
		for object := range tb.room.doc.Objects() {
			if selected[object] {
				tb.selection = append(tb.selection, object)
			}
		}
	}
}

func (tb *toolbox) selected() map[*tiled.Object]bool {
	set := make(map[*tiled.Object]bool, len(tb.selection))
	for _, object := range tb.selection {
		set[object] = true
	}
	return set
}

func (tb *toolbox) goTo(id int) {
	for _, f := range tb.pane.figuresOf(func(o *tiled.Object) bool { return o.ID == id }) {
		tb.choose(selectTool)
		tb.selection = []*tiled.Object{f.Object}
		tb.pane.camera.Centre(f.body)
	}
}

// moveStep is the pane's gridStep, except that from above actors go by whole cells. The game puts some, such as a
// block, in a cell wherever they are left.
func (tb *toolbox) moveStep(in *device.State) tiled.Point {
	isPoint := func(o *tiled.Object) bool { return o.Shape == tiled.ShapePoint }
	if tb.room.game.Book.FromAbove && !in.Alt() && slices.ContainsFunc(tb.selection, isPoint) {
		return tb.pane.camera.Tile
	}
	return tb.pane.gridStep(in)
}

func (tb *toolbox) moveSelection(by tiled.Point) {
	for _, object := range tb.selection {
		tb.room.doc.Move(object, tiled.Point{X: object.X + by.X, Y: object.Y + by.Y})
	}
}

func (tb *toolbox) duplicate() {
	copies, err := tb.room.doc.Duplicate(tb.selection...)
	tb.ui.Report(err)
	tb.selection = copies
	tb.moveSelection(tiled.Point{X: tb.pane.camera.Tile.X})
}

func (tb *toolbox) deleteSelection() { tb.room.doc.Delete(tb.selection...) }
