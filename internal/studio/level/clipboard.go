package level

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// clipboard marks out areas, and copies them or the selected objects from room to room.
type clipboard struct {
	ui        *ui.UI
	room      *room
	pane      *pane
	toolbox   *toolbox
	objectArt *objectArt

	clip *mapedit.Clip // nil until something has been copied
	look look          // of the clip, whose layers are not the room's
}

// markArea works the tool that marks out cells.
func (cb *clipboard) markArea(pressed bool) {
	c := &cb.pane.camera
	start := c.Cell(cb.pane.cursor)
	if !pressed {
		frameAround(cb.pane.pen(orderTools), c.CellAt(start.X, start.Y))
		return
	}
	cb.pane.holdInLevel(device.MouseLeft, func(*device.State, bool) {
		cb.toolbox.area = viewport.Span(start, c.Cell(cb.pane.cursor)).Intersect(cb.room.doc.Map.Bounds)
	})
}

func (cb *clipboard) markAll() {
	cb.toolbox.choose(areaTool)
	cb.toolbox.area = cb.room.doc.Map.Bounds
}

// marked returns the marked area with what can be seen in it, or else the selected objects and the cells around them.
// A level has one player, who is left out of an area.
func (cb *clipboard) marked() (area image.Rectangle, layers []*tiled.Layer, objects []*tiled.Object) {
	c, selected, player := &cb.pane.camera, cb.toolbox.selected(), cb.room.player()
	area = cb.toolbox.area
	marked := c.Cells(area)
	for _, f := range cb.pane.figuresOf(func(o *tiled.Object) bool { return selected[o] || !marked.Empty() && o != player }) {
		if selected[f.Object] {
			objects, area = append(objects, f.Object), area.Union(viewport.Span(c.Cell(f.body.Min), c.Cell(f.body.Max.Sub(image.Pt(1, 1)))))
		} else if viewport.Middle(f.body).In(marked) && cb.pane.shows(f.leaf) {
			objects = append(objects, f.Object)
		}
	}
	for _, leaf := range cb.room.doc.Map.Leaves() {
		if leaf.Kind == tiled.TileLayer && cb.pane.shows(leaf) && !marked.Empty() {
			layers = append(layers, leaf.Layer)
		}
	}
	return area, layers, objects
}

func (cb *clipboard) copy() (whole bool) {
	clip := cb.room.doc.Copy(cb.marked())
	switch {
	case clip.LeftOut > 0:
		cb.ui.Say("%d of the objects were left out: texts, and those with a class or a list for a property, are copied in Tiled.", clip.LeftOut)
	case clip.Map.Layers == nil:
		cb.ui.Say("There is nothing to copy. Mark an area (M), or select objects (V).")
	default:
		cb.ui.Say("Copied. Ctrl+V pastes it, in this room or another.")
	}
	if clip.Map.Layers != nil {
		cb.clip, cb.look = clip, look{}
	}
	return clip.LeftOut == 0
}

func (cb *clipboard) cut() {
	if cb.copy() {
		cb.erase()
	}
}

// erase removes what is marked.
func (cb *clipboard) erase() {
	area, layers, objects := cb.marked()
	cb.room.doc.Delete(objects...)
	for _, layer := range layers {
		cb.ui.Report(cb.room.doc.Draw(layer, autotile.Solid(area, 0)))
	}
}

// paste shows the clip at the cursor, and puts it down on a click.
func (cb *clipboard) paste(pressed bool) {
	c, m, pen := &cb.pane.camera, cb.clip.Map, cb.pane.pen(orderTools)
	area := m.Bounds.Add(c.Cell(cb.pane.cursor).Sub(m.Bounds.Size().Div(2)))
	held := *c
	held.Origin, held.Tile = c.Cells(area).Min, tiled.Point{X: float64(m.TileWidth), Y: float64(m.TileHeight)}
	cb.look.setZoom(c.Zoom)
	for _, leaf := range m.Leaves() {
		if leaf.Kind == tiled.TileLayer {
			pen.Layer(&gfx.Scene{TileSize: image.Pt(c.Zoom, c.Zoom)}, cb.look.ready(m, leaf, held.Seen()), held.Origin, 0)
		}
		for _, object := range leaf.Objects {
			if f := cb.pane.figureFrom(&held, object, leaf); f.kind != nil {
				cb.objectArt.drawActor(pen, f, gfx.Style{})
			} else {
				drawOutline(pen, f, ui.Ink)
			}
		}
	}
	if frameAround(pen, c.Cells(area)); !pressed {
		return
	}
	objects, err := cb.room.doc.Paste(cb.clip, area.Min)
	switch {
	case cb.ui.Complain("It cannot be pasted", err):
	case len(objects) > 0 && !hasTiles(m):
		cb.toolbox.choose(selectTool)
		cb.toolbox.selection = objects
	default:
		cb.toolbox.choose(areaTool)
		cb.toolbox.area = area.Intersect(cb.room.doc.Map.Bounds)
	}
}

func hasTiles(m *tiled.Map) bool {
	return slices.ContainsFunc(m.Layers, func(layer *tiled.Layer) bool { return layer.Kind == tiled.TileLayer })
}
