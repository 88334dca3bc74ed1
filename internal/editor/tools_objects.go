package editor

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

func (e *Editor) selected() map[*tiled.Object]bool {
	set := make(map[*tiled.Object]bool, len(e.selection))
	for _, object := range e.selection {
		set[object] = true
	}
	return set
}

// under returns the smallest object at the cursor, so that a zone does not hide what is in it. Its Object may be nil.
func (e *Editor) under() (found figure) {
	area := func(f figure) float64 { return float64(f.body.Dx()) * float64(f.body.Dy()) }
	for _, f := range e.figures() {
		if e.cursor.In(f.body.Union(f.box).Inset(-2)) && (found.Object == nil || area(f) <= area(found)) {
			found = f
		}
	}
	return found
}

func describe(object *tiled.Object) string {
	return fmt.Sprintf("%s %d", cmp.Or(object.Name, object.Class, string(object.Shape)), object.ID)
}

func (e *Editor) useObjectTool(in *device.State, left, right bool) {
	under := e.under()
	if under.Object != nil && e.tool != placeTool {
		caption(e.pen(orderTools), describe(under.Object), image.Pt(middle(under.body).X, under.body.Min.Y-2))
	}
	switch {
	case right:
		if e.choose(selectTool); under.Object != nil {
			e.selection = []*tiled.Object{under.Object}
		}
	case e.linking != "" && len(e.selection) > 0:
		e.aimLink(e.selection[0], e.linking, left)
	case e.tool == placeTool:
		e.place(in, left)
	case e.tool == linkTool && left && under.Object != nil:
		e.dragLink(under.Object)
	case e.tool == linkTool, e.useHandle(left):
	case under.Object == nil && left:
		e.dragMarquee(in.Shift())
	case under.Object != nil:
		if e.ui.Cursor = device.CursorMove; left {
			e.grab(under, in.Shift())
		}
	}
}

func (e *Editor) grab(f figure, adding bool) {
	e.tab, e.objectLayer = objectsTab, f.leaf.Layer
	switch at := slices.Index(e.selection, f.Object); {
	case adding && at >= 0:
		e.selection = slices.Delete(e.selection, at, at+1)
		return
	case adding:
		e.selection = append(e.selection, f.Object)
	case at < 0:
		e.selection = []*tiled.Object{f.Object}
	}
	e.dragBy(e.moveSelection)
}

// dragBy calls edit with how far the mouse has gone, in half tiles unless Alt is down. Each call starts from the map
// as it was when the drag began.
func (e *Editor) dragBy(edit func(by tiled.Point)) {
	start, was, cursor := e.camera.inMap(e.cursor), tiled.Point{}, e.ui.Cursor
	e.holdInLevel(device.MouseLeft, func(in *device.State, _ bool) {
		now, step := e.camera.inMap(e.cursor), e.gridStep(in)
		by := tiled.Point{X: math.Round((now.X-start.X)/step.X) * step.X, Y: math.Round((now.Y-start.Y)/step.Y) * step.Y}
		if e.ui.Cursor = cursor; by != was {
			e.doc.Revert()
			edit(by)
			was = by
		}
	})
}

func (e *Editor) gridStep(in *device.State) tiled.Point {
	if in.Alt() {
		return tiled.Point{X: 1, Y: 1}
	}
	return tiled.Point{X: e.camera.tile.X / 2, Y: e.camera.tile.Y / 2}
}

func (e *Editor) moveSelection(by tiled.Point) {
	for _, object := range e.selection {
		e.doc.Move(object, tiled.Point{X: object.X + by.X, Y: object.Y + by.Y})
	}
}

func (e *Editor) dragMarquee(adding bool) {
	if !adding {
		e.selection = nil
	}
	start := e.camera.inMap(e.cursor)
	e.holdInLevel(device.MouseLeft, func(_ *device.State, last bool) {
		area, selected := image.Rectangle{Min: e.camera.point(start), Max: e.cursor}.Canon(), e.selected()
		if frameAround(e.pen(orderTools), area); !last {
			return
		}
		for _, f := range e.figuresOf(func(o *tiled.Object) bool { return !selected[o] }) {
			if f.body.Overlaps(area) && e.shows(f.leaf) {
				e.selection, e.tab = append(e.selection, f.Object), objectsTab
			}
		}
	})
}

// handle is a grip on an edge or a corner of the selected object.
type handle struct {
	place image.Rectangle
	side  image.Point // -1, 0 or 1 on each axis
}

// handles is empty for a point, a turned object, and an actor whose size is its own.
func (e *Editor) handles() (handles []handle) {
	if len(e.selection) != 1 || e.tool != selectTool {
		return nil
	}
	for _, f := range e.figuresOf(func(o *tiled.Object) bool { return o == e.selection[0] }) {
		if f.Shape == tiled.ShapePoint || f.Rotation != 0 || f.kind != nil && !f.kind.Zone {
			break
		}
		box := f.box.Inset(-3)
		for i := range 9 {
			if side := image.Pt(i%3-1, i/3-1); i != 4 {
				at := box.Min.Add(image.Pt((box.Dx()-1)*(i%3)/2, (box.Dy()-1)*(i/3)/2))
				handles = append(handles, handle{image.Rect(-2, -2, 3, 3).Add(at), side})
			}
		}
	}
	return handles
}

// useHandle reports whether the cursor is on a handle.
func (e *Editor) useHandle(pressed bool) bool {
	handles := e.handles()
	at := slices.IndexFunc(handles, func(h handle) bool { return e.cursor.In(h.place) })
	if at < 0 {
		return false
	}
	side, object := handles[at].side, e.selection[0]
	switch {
	case side.Y == 0:
		e.ui.Cursor = device.CursorResizeEW
	case side.X == 0:
		e.ui.Cursor = device.CursorResizeNS
	case side.X == side.Y:
		e.ui.Cursor = device.CursorResizeNWSE
	default:
		e.ui.Cursor = device.CursorResizeNESW
	}
	if pressed {
		e.dragBy(func(by tiled.Point) {
			r := object.Rect()
			r.X, r.Width = stretch(r.X, r.Width, side.X, by.X, e.camera.tile.X/2)
			r.Y, r.Height = stretch(r.Y, r.Height, side.Y, by.Y, e.camera.tile.Y/2)
			e.doc.Reshape(object, r)
		})
	}
	return true
}

// stretch moves one end of a stretch, but does not make it shorter than least.
func stretch(start, length float64, side int, by, least float64) (newStart, newLength float64) {
	newLength = max(length+float64(side)*by, min(least, length))
	if side < 0 {
		start -= newLength - length
	}
	return start, newLength
}

// placement returns where an object of the chosen class would go: a point on the floor of the cell at the cursor, or
// for a zone a rectangle that starts in that cell.
func (e *Editor) placement(in *device.State, c *camera) tiled.Rect {
	cell, free := c.cell(e.cursor), c.inMap(e.cursor)
	r := tiled.Rect{X: float64(cell.X) * c.tile.X, Y: float64(cell.Y) * c.tile.Y}
	if e.class.Zone {
		r.Width = float64(max(e.class.Size.X.Floor(), 1)) * c.tile.X / content.TileUnits
		r.Height = float64(max(e.class.Size.Y.Floor(), 1)) * c.tile.Y / content.TileUnits
	} else {
		r.X, r.Y = r.X+c.tile.X/2, r.Y+c.tile.Y
	}
	if in.Alt() {
		r.X, r.Y = math.Round(free.X), math.Round(free.Y)
	}
	return r
}

func (e *Editor) place(in *device.State, pressed bool) {
	leaf, _ := e.leafOf(e.objectLayer)
	first := e.placement(in, e.camera.shifted(leaf.Offset))
	show := func(r tiled.Rect) {
		ghost := &tiled.Object{Class: e.class.Name, X: r.X, Y: r.Y, Width: r.Width, Height: r.Height}
		e.drawActor(e.pen(orderTools), e.figureOf(ghost, leaf), gfx.Style{Fade: 90})
	}
	if !pressed {
		show(first)
		return
	}
	start := e.camera.shifted(leaf.Offset).cell(e.cursor)
	e.holdInLevel(device.MouseLeft, func(in *device.State, last bool) {
		c := e.camera.shifted(leaf.Offset)
		r := e.placement(in, c)
		if area := span(start, c.cell(e.cursor)); e.class.Zone && area.Size() != image.Pt(1, 1) {
			r = tiled.Rect{X: float64(area.Min.X) * c.tile.X, Y: float64(area.Min.Y) * c.tile.Y, Width: float64(area.Dx()) * c.tile.X, Height: first.Height}
			if area.Dy() > 1 {
				r.Height = float64(area.Dy()) * c.tile.Y
			}
		}
		if show(r); last && e.workOn(&e.objectLayer, tiled.ObjectLayer) {
			e.addObject(r)
		}
	})
}

// addObject adds an object of the chosen class. A level has one player, so that is moved if it is there already.
func (e *Editor) addObject(r tiled.Rect) {
	if player := e.player(); player != nil && e.class.Name == e.game.Book.Player {
		was := player.Rect()
		e.doc.Move(player, tiled.Point{X: player.X + r.X - was.X - was.Width/2, Y: player.Y + r.Y - was.Y - was.Height})
		e.selection = []*tiled.Object{player}
	} else if object, err := e.doc.AddObject(e.objectLayer, e.class.Name, r); !e.report(err) {
		e.selection = []*tiled.Object{object}
	}
}

// player returns the object where the level starts, or nil.
func (e *Editor) player() *tiled.Object {
	for object := range e.doc.Objects() {
		if content.Normal(object.Class) == e.game.Book.Player {
			return object
		}
	}
	return nil
}

func (e *Editor) dragLink(from *tiled.Object) {
	e.selection = []*tiled.Object{from}
	properties := e.propertiesOf(from)
	at := slices.IndexFunc(properties, func(p sim.Property) bool { return p.Type == tiled.TypeObject })
	if at < 0 {
		e.report(fmt.Errorf("%s has no property that refers to another object", describe(from)))
		return
	}
	e.holdInLevel(device.MouseLeft, func(_ *device.State, last bool) { e.aimLink(from, properties[at].Name, last) })
}

// aimLink draws a link from an object to the cursor, and if done makes it to the object there.
func (e *Editor) aimLink(from *tiled.Object, property string, done bool) {
	e.ui.Hint, e.ui.Cursor = fmt.Sprintf("Choose the object for %q. Esc cancels.", property), device.CursorCrosshair
	for _, f := range e.figuresOf(func(o *tiled.Object) bool { return o == from }) {
		arrow(e.pen(orderTools), middle(f.body), e.cursor, linkColour)
	}
	if to := e.under().Object; done && to != nil && to != from {
		e.doc.Link(from, property, to)
		e.linking = ""
	}
}

func (e *Editor) duplicate() {
	copies, err := e.doc.Duplicate(e.selection...)
	e.report(err)
	e.selection = copies
	e.moveSelection(tiled.Point{X: e.camera.tile.X})
}
