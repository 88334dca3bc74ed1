package level

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// figure is an object as it lies in the frame.
type figure struct {
	*tiled.Object
	leaf   tiled.Leaf
	kind   *sim.Kind          // nil if its class is not an actor's
	camera *viewport.Viewport // of its layer
	box    image.Rectangle    // its own rectangle, or the one around it if it is turned
	body   image.Rectangle    // what its actor takes up, or else box; never empty
}

func (pn *pane) figureOf(object *tiled.Object, leaf tiled.Leaf) figure {
	return pn.figureFrom(pn.camera.Shifted(leaf.Offset), object, leaf)
}

func (pn *pane) figureFrom(c *viewport.Viewport, object *tiled.Object, leaf tiled.Leaf) figure {
	f := figure{Object: object, leaf: leaf, kind: pn.room.kindIn(object, leaf), camera: c}
	corners := f.corners()
	f.box = image.Rectangle{Min: corners[0], Max: corners[0]}
	for _, p := range corners {
		f.box = image.Rect(min(f.box.Min.X, p.X), min(f.box.Min.Y, p.Y), max(f.box.Max.X, p.X), max(f.box.Max.Y, p.Y))
	}
	if f.body = f.box; f.kind != nil && (!f.kind.Zone || f.box.Empty()) {
		size := pn.camera.Units(image.Pt(f.kind.Size.X.Floor(), f.kind.Size.Y.Floor()))
		f.body = image.Rect(-size.X/2, -size.Y, size.X-size.X/2, 0).Add(feetOf(f.box))
	}
	if f.kind != nil && behaviour.FillsCell(f.kind) {
		f.body = f.body.Add(pn.camera.CellAt(f.cell()).Min.Sub(f.body.Min))
	}
	if f.body.Dx() < 4 || f.body.Dy() < 4 {
		f.body = f.body.Inset(-2)
	}
	return f
}

func feetOf(r image.Rectangle) image.Point { return image.Pt(viewport.Middle(r).X, r.Max.Y) }

// cell returns the one that the object's feet are in. A pixel of the frame is too coarse to tell.
func (f figure) cell() (col, row int) {
	left, right, bottom := math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, p := range f.outline() {
		left, right, bottom = min(left, p.X), max(right, p.X), max(bottom, p.Y)
	}
	const hair = 1e-4 // since what stands on a line is in the cell above
	offset, tile := f.leaf.Offset, f.camera.Tile
	return int(math.Floor(((left+right)/2 + offset.X + hair) / tile.X)), int(math.Floor((bottom + offset.Y - hair) / tile.Y))
}

// outline returns the object's points, or the corners of its rectangle, in its layer.
func (f figure) outline() (outline []tiled.Point) {
	points := f.Points
	if r := f.Rect(); points == nil {
		x, y := r.X-f.X, r.Y-f.Y
		points = []tiled.Point{{X: x, Y: y}, {X: x + r.Width, Y: y}, {X: x + r.Width, Y: y + r.Height}, {X: x, Y: y + r.Height}}
	}
	sin, cos := math.Sincos(f.Rotation * math.Pi / 180)
	for _, p := range points {
		outline = append(outline, tiled.Point{X: f.X + p.X*cos - p.Y*sin, Y: f.Y + p.X*sin + p.Y*cos})
	}
	return outline
}

// corners is outline in the frame.
func (f figure) corners() (corners []image.Point) {
	for _, p := range f.outline() {
		corners = append(corners, f.camera.Point(p))
	}
	return corners
}

// near reports cheaply whether an object may be in view.
func near(c *viewport.Viewport, object *tiled.Object) bool {
	reach := math.Abs(object.Width) + math.Abs(object.Height) + 8*max(c.Tile.X, c.Tile.Y)
	return object.Points != nil || c.Rect(tiled.Rect{X: object.X - reach, Y: object.Y - reach, Width: 2 * reach, Height: 2 * reach}).Overlaps(c.View)
}

// figuresIn returns the objects of a layer that may be in view, back to front.
func (pn *pane) figuresIn(leaf tiled.Leaf) (figures []figure) {
	c := pn.camera.Shifted(leaf.Offset)
	for _, object := range leaf.Objects {
		if near(c, object) {
			figures = append(figures, pn.figureOf(object, leaf))
		}
	}
	if leaf.TopDown {
		slices.SortStableFunc(figures, func(a, b figure) int { return cmp.Compare(a.Y, b.Y) })
	}
	return figures
}

// figures is figuresIn for all the layers that are shown.
func (pn *pane) figures() (figures []figure) {
	for _, leaf := range pn.room.doc.Map.Leaves() {
		if pn.shows(leaf) {
			figures = append(figures, pn.figuresIn(leaf)...)
		}
	}
	return figures
}

// figuresOf returns the figures of some objects, in view or not.
func (pn *pane) figuresOf(wanted func(*tiled.Object) bool) (figures []figure) {
	for object, leaf := range pn.room.doc.Objects() {
		if wanted(object) {
			figures = append(figures, pn.figureOf(object, leaf))
		}
	}
	return figures
}

// pile returns the objects at the cursor, the smallest first, so that a zone does not hide what is in it.
func (pn *pane) pile() []figure {
	area := func(f figure) float64 { return float64(f.body.Dx()) * float64(f.body.Dy()) }
	pile := slices.DeleteFunc(pn.figures(), func(f figure) bool { return !pn.cursor.In(f.body.Union(f.box).Inset(-2)) })
	slices.Reverse(pile)
	slices.SortStableFunc(pile, func(a, b figure) int { return cmp.Compare(area(a), area(b)) })
	return pile
}
