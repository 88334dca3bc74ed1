package level

import (
	"fmt"
	"image"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// objectTools select, move, resize and link.
type objectTools struct {
	ui         *ui.UI
	room       *room
	pane       *pane
	toolbox    *toolbox
	placer     *placer
	shapeTools *shapeTools

	pointedAt figure // until the view has named it
}

// under returns the first of the pile that is selected, or else the first. Its Object is nil if there is none.
func (ot *objectTools) under() figure {
	pile := ot.pane.pile()
	if len(pile) == 0 {
		return figure{}
	}
	return pile[max(slices.IndexFunc(pile, func(f figure) bool { return slices.Contains(ot.toolbox.selection, f.Object) }), 0)]
}

func (ot *objectTools) use(in *device.State, left, right bool) {
	under := ot.under()
	if under.Object != nil && ot.toolbox.tool != placeTool {
		if n := len(ot.pane.pile()); n > 1 && ot.toolbox.tool == selectTool {
			ot.ui.Hint = fmt.Sprintf("%d objects lie here. Click again for the next.", n)
		}
		ot.pointedAt = under
	}
	switch {
	case ot.toolbox.linking == "" && ot.shapeTools.useGrip(left, right):
	case right:
		if ot.toolbox.choose(selectTool); under.Object != nil {
			ot.toolbox.selection = []*tiled.Object{under.Object}
		}
	case ot.toolbox.linking != "" && len(ot.toolbox.selection) > 0:
		ot.aimLink(ot.toolbox.selection[0], ot.toolbox.linking, left)
	case ot.toolbox.tool == placeTool:
		ot.placer.use(in, left)
	case ot.toolbox.tool == linkTool && left && under.Object != nil:
		ot.dragLink(under.Object)
	case ot.toolbox.tool == linkTool, ot.useHandle(left):
	case under.Object == nil && left:
		ot.dragMarquee(in.Shift())
	case under.Object != nil:
		if ot.ui.Cursor = device.CursorMove; left {
			ot.grab(under, in.Shift())
		}
	}
}

func (ot *objectTools) grab(f figure, adding bool) {
	ot.toolbox.tab, ot.toolbox.objectLayer = objectsTab, f.leaf.Layer
	at := slices.Index(ot.toolbox.selection, f.Object)
	switch {
	case adding && at >= 0:
		ot.toolbox.selection = slices.Delete(ot.toolbox.selection, at, at+1)
		return
	case adding:
		ot.toolbox.selection = append(ot.toolbox.selection, f.Object)
	case at < 0:
		ot.toolbox.selection = []*tiled.Object{f.Object}
	}
	ot.pane.dragBy(ot.toolbox.moveStep, ot.toolbox.moveSelection)
	if at < 0 {
		return
	}
	// A second click that moves nothing goes on to the next object in the pile.
	move, pile, revision := ot.pane.drag, ot.pane.pile(), ot.room.doc.Revision()
	ot.pane.drag = func(in *device.State) bool {
		done := move(in)
		if done && ot.room.doc.Revision() == revision {
			next := slices.IndexFunc(pile, func(other figure) bool { return other.Object == f.Object }) + 1
			ot.toolbox.selection = []*tiled.Object{pile[next%len(pile)].Object}
		}
		return done
	}
}

func (ot *objectTools) dragMarquee(adding bool) {
	if !adding {
		ot.toolbox.selection = nil
	}
	start := ot.pane.camera.InMap(ot.pane.cursor)
	ot.pane.holdInLevel(device.MouseLeft, func(_ *device.State, last bool) {
		area, selected := image.Rectangle{Min: ot.pane.camera.Point(start), Max: ot.pane.cursor}.Canon(), ot.toolbox.selected()
		if frameAround(ot.pane.pen(orderTools), area); !last {
			return
		}
		for _, f := range ot.pane.figuresOf(func(o *tiled.Object) bool { return !selected[o] }) {
			if f.body.Overlaps(area) && ot.pane.shows(f.leaf) {
				ot.toolbox.selection, ot.toolbox.tab = append(ot.toolbox.selection, f.Object), objectsTab
			}
		}
	})
}

// handle is a grip on an edge or a corner of the selected object.
type handle struct {
	place image.Rectangle
	side  image.Point // -1, 0 or 1 on each axis
}

// handles is empty for a point, a polygon, a path, a turned object, and an actor whose size is its own.
func (ot *objectTools) handles() (handles []handle) {
	if len(ot.toolbox.selection) != 1 || ot.toolbox.tool != selectTool {
		return nil
	}
	for _, f := range ot.pane.figuresOf(func(o *tiled.Object) bool { return o == ot.toolbox.selection[0] }) {
		if f.Shape == tiled.ShapePoint || f.Points != nil || f.Rotation != 0 || f.kind != nil && !f.kind.Zone {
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
func (ot *objectTools) useHandle(pressed bool) bool {
	handles := ot.handles()
	at := slices.IndexFunc(handles, func(h handle) bool { return ot.pane.cursor.In(h.place) })
	if at < 0 {
		return false
	}
	side, object := handles[at].side, ot.toolbox.selection[0]
	switch {
	case side.Y == 0:
		ot.ui.Cursor = device.CursorResizeEW
	case side.X == 0:
		ot.ui.Cursor = device.CursorResizeNS
	case side.X == side.Y:
		ot.ui.Cursor = device.CursorResizeNWSE
	default:
		ot.ui.Cursor = device.CursorResizeNESW
	}
	if pressed {
		ot.pane.dragBy(ot.pane.gridStep, func(by tiled.Point) {
			r := object.Rect()
			r.X, r.Width = stretch(r.X, r.Width, side.X, by.X, ot.pane.camera.Tile.X/2)
			r.Y, r.Height = stretch(r.Y, r.Height, side.Y, by.Y, ot.pane.camera.Tile.Y/2)
			ot.room.doc.Reshape(object, r)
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

var linkColour = gfx.RGB(0xff9cf0)

func (ot *objectTools) dragLink(from *tiled.Object) {
	ot.toolbox.selection = []*tiled.Object{from}
	properties := ot.room.propertiesOf(from)
	at := slices.IndexFunc(properties, func(p sim.Property) bool { return p.Type == tiled.TypeObject })
	if at < 0 {
		ot.ui.Report(fmt.Errorf("%s has no property that refers to another object", describe(from)))
		return
	}
	ot.pane.holdInLevel(device.MouseLeft, func(_ *device.State, last bool) { ot.aimLink(from, properties[at].Name, last) })
}

// aimLink draws a link from an object to the cursor, and if done makes it to the object there.
func (ot *objectTools) aimLink(from *tiled.Object, property string, done bool) {
	ot.ui.Hint, ot.ui.Cursor = fmt.Sprintf("Choose the object for %q. Esc cancels.", property), device.CursorCrosshair
	for _, f := range ot.pane.figuresOf(func(o *tiled.Object) bool { return o == from }) {
		viewport.Arrow(ot.pane.pen(orderTools), viewport.Middle(f.body), ot.pane.cursor, linkColour)
	}
	if others := slices.DeleteFunc(ot.pane.pile(), func(f figure) bool { return f.Object == from }); done && len(others) > 0 {
		ot.room.doc.Link(from, property, others[0].Object)
		ot.toolbox.linking = ""
	}
}
