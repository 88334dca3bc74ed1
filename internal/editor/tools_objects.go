package editor

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/tiled"
)

func (e *Editor) selected() map[*tiled.Object]bool {
	set := make(map[*tiled.Object]bool, len(e.selection))
	for _, object := range e.selection {
		set[object] = true
	}
	return set
}

// pile returns the objects at the cursor, the smallest first, so that a zone does not hide what is in it.
func (e *Editor) pile() []figure {
	area := func(f figure) float64 { return float64(f.body.Dx()) * float64(f.body.Dy()) }
	pile := slices.DeleteFunc(e.figures(), func(f figure) bool { return !e.cursor.In(f.body.Union(f.box).Inset(-2)) })
	slices.Reverse(pile)
	slices.SortStableFunc(pile, func(a, b figure) int { return cmp.Compare(area(a), area(b)) })
	return pile
}

// under returns the first of the pile that is selected, or else the first. Its Object is nil if there is none.
func (e *Editor) under() figure {
	pile := e.pile()
	if len(pile) == 0 {
		return figure{}
	}
	return pile[max(slices.IndexFunc(pile, func(f figure) bool { return slices.Contains(e.selection, f.Object) }), 0)]
}

func describe(object *tiled.Object) string {
	return fmt.Sprintf("%s %d", cmp.Or(object.Name, object.Class, string(object.Shape)), object.ID)
}

func (e *Editor) useObjectTool(in *device.State, left, right bool) {
	under := e.under()
	if under.Object != nil && e.tool != placeTool {
		if n := len(e.pile()); n > 1 && e.tool == selectTool {
			e.ui.Hint = fmt.Sprintf("%d objects lie here. Click again for the next.", n)
		}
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
	at := slices.Index(e.selection, f.Object)
	switch {
	case adding && at >= 0:
		e.selection = slices.Delete(e.selection, at, at+1)
		return
	case adding:
		e.selection = append(e.selection, f.Object)
	case at < 0:
		e.selection = []*tiled.Object{f.Object}
	}
	e.dragBy(e.moveSelection)
	if at < 0 {
		return
	}
	// A second click that moves nothing goes on to the next object in the pile.
	move, pile, revision := e.drag, e.pile(), e.doc.Revision()
	e.drag = func(in *device.State) bool {
		done := move(in)
		if done && e.doc.Revision() == revision {
			next := slices.IndexFunc(pile, func(other figure) bool { return other.Object == f.Object }) + 1
			e.selection = []*tiled.Object{pile[next%len(pile)].Object}
		}
		return done
	}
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

func (e *Editor) duplicate() {
	copies, err := e.doc.Duplicate(e.selection...)
	e.report(err)
	e.selection = copies
	e.moveSelection(tiled.Point{X: e.camera.tile.X})
}
