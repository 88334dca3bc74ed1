package level

import (
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/roles"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// shapeTools draw polygons and paths, and move their points.
type shapeTools struct {
	ui      *ui.UI
	room    *room
	pane    *pane
	toolbox *toolbox
}

// draw adds a point for each click. A click on the last point ends the shape, and so does one on the first.
func (st *shapeTools) draw(in *device.State, left, right bool) {
	tb, pen := st.toolbox, st.pane.pen(orderTools)
	leaf, _ := st.room.leafOf(tb.objectLayer)
	c, step := st.pane.camera.Shifted(leaf.Offset), st.pane.gridStep(in)
	next := c.InMap(st.pane.cursor)
	next = tiled.Point{X: math.Round(next.X/step.X) * step.X, Y: math.Round(next.Y/step.Y) * step.Y}
	points := append(slices.Clip(tb.points), next)
	for i, p := range points {
		pen.Line(c.Point(points[max(i-1, 0)]), c.Point(p), ui.Ink)
		drawGrip(pen, c.Point(p))
	}
	switch last := len(tb.points) - 1; {
	case right && last >= 0:
		tb.points = tb.points[:last]
	case !left:
	case last >= 0 && next == tb.points[last]:
		st.finish(false)
	case last >= 2 && next == tb.points[0]:
		st.finish(true)
	default:
		tb.points = points
	}
}

// finish adds the shape, if it has points enough. A polygon is ground, and a path gets a name for things to know it by.
func (st *shapeTools) finish(closed bool) {
	tb, shape, class := st.toolbox, tiled.ShapePolyline, ""
	if closed || tb.tool == polygonTool {
		shape = tiled.ShapePolygon
	}
	if wall := roles.Wall(st.room.game.Roles); tb.tool == polygonTool && wall != nil {
		class = wall.Name
	}
	if len(tb.points) < leastPoints(shape) || !tb.workOn(&tb.objectLayer, tiled.ObjectLayer) {
		return
	}
	object, err := st.room.doc.AddShape(tb.objectLayer, class, shape, tb.points)
	if st.ui.Report(err) {
		return
	}
	if tb.tool == pathTool {
		name := tab.FreeName("path", func(name string) bool {
			return slices.ContainsFunc(st.room.namesIn(""), func(other string) bool { return content.SameName(other, name) })
		})
		st.room.doc.Rename(object, name, "")
		st.ui.Say("A thing follows it if its table has { verb = \"move\", path = %q }.", name)
	}
	tb.choose(selectTool)
	tb.selection = []*tiled.Object{object}
}

func leastPoints(shape tiled.Shape) int {
	if shape == tiled.ShapePolygon {
		return 3
	}
	return 2
}

// grip is a point of the selected shape, or the middle of the side that ends at one.
type grip struct {
	at     image.Point
	index  int
	isSide bool
}

// grips is empty unless one shape is selected, and it is not turned.
func (st *shapeTools) grips() (grips []grip) {
	tb := st.toolbox
	if len(tb.selection) != 1 || tb.tool != selectTool || tb.selection[0].Points == nil || tb.selection[0].Rotation != 0 {
		return nil
	}
	for _, f := range st.pane.figuresOf(func(o *tiled.Object) bool { return o == tb.selection[0] }) {
		corners := f.corners()
		for i, at := range corners {
			grips = append(grips, grip{at, i, false})
		}
		for i, at := range corners {
			if i > 0 || f.Shape == tiled.ShapePolygon {
				grips = append(grips, grip{at.Add(corners[(i+len(corners)-1)%len(corners)]).Div(2), i, true})
			}
		}
	}
	return grips
}

// useGrip reports whether the cursor is on a grip.
func (st *shapeTools) useGrip(left, right bool) bool {
	grips := st.grips()
	at := slices.IndexFunc(grips, func(g grip) bool { return st.pane.cursor.In(image.Rect(-3, -3, 4, 4).Add(g.at)) })
	if at < 0 {
		return false
	}
	g, object := grips[at], st.toolbox.selection[0]
	points := slices.Clone(object.Points)
	st.ui.Cursor, st.ui.Hint = device.CursorCrosshair, "Drag to move this point. The right button removes it."
	if g.isSide {
		a, b := points[g.index], points[(g.index+len(points)-1)%len(points)]
		points, st.ui.Hint = slices.Insert(points, g.index, tiled.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}), "Drag to add a point here."
	}
	switch {
	case right && !g.isSide && len(points) > leastPoints(object.Shape):
		st.room.doc.SetPoints(object, slices.Delete(points, g.index, g.index+1))
	case left:
		st.pane.dragBy(st.pane.gridStep, func(by tiled.Point) {
			moved := slices.Clone(points)
			moved[g.index] = tiled.Point{X: points[g.index].X + by.X, Y: points[g.index].Y + by.Y}
			st.room.doc.SetPoints(object, moved)
		})
	}
	return true
}
