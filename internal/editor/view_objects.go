package editor

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/editor/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

var linkColour = gfx.RGB(0xff9cf0)

// figure is an object as it lies in the frame.
type figure struct {
	*tiled.Object
	leaf   tiled.Leaf
	kind   *sim.Kind       // nil if its class is not an actor's
	camera *camera         // of its layer
	box    image.Rectangle // its own rectangle, or the one around it if it is turned
	body   image.Rectangle // what its actor takes up, or else box; never empty
}

func (e *Editor) kindOf(object *tiled.Object) *sim.Kind {
	return e.game.Kind(content.Normal(object.Class))
}

func (e *Editor) figureOf(object *tiled.Object, leaf tiled.Leaf) figure {
	f := figure{Object: object, leaf: leaf, kind: e.kindOf(object), camera: e.camera.shifted(leaf.Offset)}
	corners := f.corners()
	f.box = image.Rectangle{Min: corners[0], Max: corners[0]}
	for _, p := range corners {
		f.box = image.Rect(min(f.box.Min.X, p.X), min(f.box.Min.Y, p.Y), max(f.box.Max.X, p.X), max(f.box.Max.Y, p.Y))
	}
	if f.body = f.box; f.kind != nil && (!f.kind.Zone || f.box.Empty()) {
		size := e.camera.units(image.Pt(f.kind.Size.X.Floor(), f.kind.Size.Y.Floor()))
		f.body = image.Rect(-size.X/2, -size.Y, size.X-size.X/2, 0).Add(feetOf(f.box))
	}
	if f.body.Dx() < 4 || f.body.Dy() < 4 {
		f.body = f.body.Inset(-2)
	}
	return f
}

func feetOf(r image.Rectangle) image.Point { return image.Pt(middle(r).X, r.Max.Y) }

// corners returns the object's outline: its points, or the corners of its rectangle.
func (f figure) corners() (corners []image.Point) {
	points := f.Points
	if r := f.Rect(); points == nil {
		x, y := r.X-f.X, r.Y-f.Y
		points = []tiled.Point{{X: x, Y: y}, {X: x + r.Width, Y: y}, {X: x + r.Width, Y: y + r.Height}, {X: x, Y: y + r.Height}}
	}
	sin, cos := math.Sincos(f.Rotation * math.Pi / 180)
	for _, p := range points {
		corners = append(corners, f.camera.point(tiled.Point{X: f.X + p.X*cos - p.Y*sin, Y: f.Y + p.X*sin + p.Y*cos}))
	}
	return corners
}

// near reports cheaply whether an object may be in view.
func (c *camera) near(object *tiled.Object) bool {
	reach := math.Abs(object.Width) + math.Abs(object.Height) + 8*max(c.tile.X, c.tile.Y)
	return object.Points != nil || c.rect(tiled.Rect{X: object.X - reach, Y: object.Y - reach, Width: 2 * reach, Height: 2 * reach}).Overlaps(c.view)
}

// figuresIn returns the objects of a layer that may be in view, back to front.
func (e *Editor) figuresIn(leaf tiled.Leaf) (figures []figure) {
	c := e.camera.shifted(leaf.Offset)
	for _, object := range leaf.Objects {
		if c.near(object) {
			figures = append(figures, e.figureOf(object, leaf))
		}
	}
	if leaf.TopDown {
		slices.SortStableFunc(figures, func(a, b figure) int { return cmp.Compare(a.Y, b.Y) })
	}
	return figures
}

// figures is figuresIn for all the layers that are shown.
func (e *Editor) figures() (figures []figure) {
	for _, leaf := range e.doc.Map.Leaves() {
		if e.shows(leaf) {
			figures = append(figures, e.figuresIn(leaf)...)
		}
	}
	return figures
}

// figuresOf returns the figures of some objects, in view or not.
func (e *Editor) figuresOf(wanted func(*tiled.Object) bool) (figures []figure) {
	for object, leaf := range e.doc.Objects() {
		if wanted(object) {
			figures = append(figures, e.figureOf(object, leaf))
		}
	}
	return figures
}

func (e *Editor) drawObjects(pen gfx.Pen, leaf tiled.Leaf) {
	for _, f := range e.figuresIn(leaf) {
		switch {
		case f.kind != nil:
			e.drawActor(pen, f, gfx.Style{})
		case f.Tile != nil:
			e.drawProp(pen, f)
		case f.Shape == tiled.ShapePoint:
			pen.Disc(f.box.Min, 3, ui.Well)
			pen.Disc(f.box.Min, 2, ui.Dim)
		default:
			corners := f.corners()
			if f.Shape != tiled.ShapePolyline {
				corners = append(corners, corners[0])
			}
			for i, to := range corners[1:] {
				pen.Line(corners[i], to, ui.Dim)
			}
		}
	}
}

// drawProp draws a tile object that is scenery. One that is stretched over many screens is prepared smaller and
// enlarged, or each step of the zoom would take seconds.
func (e *Editor) drawProp(pen gfx.Pen, f figure) {
	const mostPixels = 1 << 20
	if !f.box.Inset(-4 * e.camera.zoom).Overlaps(e.camera.view) {
		return
	}
	small, scale := *f.Object, 1+int(math.Sqrt(float64(f.box.Dx())*float64(f.box.Dy())/mostPixels))
	small.Width, small.Height = f.Width/float64(scale), f.Height/float64(scale)
	if art := e.look.prop(e.doc.Map, f.leaf, &small); art != nil {
		pen.Picture(art.At(0), f.camera.point(tiled.Point{X: f.X, Y: f.Y}).Add(art.Bounds.Min.Mul(scale)), gfx.Style{Scale: scale})
	}
}

// drawActor draws a kind's sprite where its actor will start. A zone also shows its extent.
func (e *Editor) drawActor(pen gfx.Pen, f figure, style gfx.Style) {
	sprite := f.kind.Art()
	if f.kind.Zone || sprite == nil {
		pen.Fill(f.body, color.NRGBA{ui.Accent.R, ui.Accent.G, ui.Accent.B, 40})
		pen.Outline(f.body, ui.Accent)
	}
	if sprite == nil {
		caption(pen, f.kind.Name, middle(f.body).Add(image.Pt(0, gfx.CapHeight)))
		return
	}
	step, anchor := e.look.portrait(sprite), feetOf(f.body)
	picture := e.look.sized(step.Picture, e.camera.units(step.Picture.Size()))
	if f.kind.Zone && f.kind.Phase == sim.PhasePlatform {
		width := picture.Size().X
		for x := f.body.Min.X + max(e.camera.view.Min.X-f.body.Min.X, 0)/width*width; x < min(f.body.Max.X, e.camera.view.Max.X); x += width {
			pen.Clip(f.body).Picture(picture, image.Pt(x, f.body.Min.Y), style)
		}
		return
	}
	if sprite.Centred {
		anchor = middle(f.body)
	}
	origin := e.camera.units(step.Origin)
	if style.Mirror = valueOf(f.Object, f.kind, "direction") == "left"; style.Mirror {
		origin.X = picture.Size().X - origin.X
	}
	pen.Picture(picture, anchor.Sub(origin), style)
}

// valueOf returns a property of an object in Normal form, or its kind's default.
func valueOf(object *tiled.Object, kind *sim.Kind, name string) string {
	if p, ok := content.Properties(object.Properties).Get(name); ok {
		return content.Normal(p.Value)
	}
	for _, p := range kind.Properties() {
		if p.Name == name {
			return p.Default
		}
	}
	return ""
}

// drawObjectMarks draws links, the paths of platforms, the selection, and what the map flags place.
func (e *Editor) drawObjectMarks(pen gfx.Pen) {
	selected, linksTo := e.selected(), map[string][]image.Point{}
	for _, f := range e.figures() {
		for _, p := range f.Properties {
			if p.Type == tiled.TypeObject && p.Value != "0" {
				linksTo[p.Value] = append(linksTo[p.Value], middle(f.body))
			}
		}
		if f.kind != nil && f.kind.Phase == sim.PhasePlatform {
			e.drawPath(pen, f)
		}
		if selected[f.Object] {
			frameAround(pen, f.body.Union(f.box).Inset(-1))
		}
	}
	for _, f := range e.figuresOf(func(o *tiled.Object) bool { return len(linksTo) > 0 && linksTo[strconv.Itoa(o.ID)] != nil }) {
		for _, from := range linksTo[strconv.Itoa(f.ID)] {
			arrow(pen, from, middle(f.body), linkColour)
		}
	}
	for _, h := range e.handles() {
		pen.Fill(h.place, ui.Ink)
		pen.Outline(h.place, ui.Well)
	}
	for i, cell := range [2]*content.ColRow{e.game.Flags.Start, e.game.Flags.Finish} {
		if cell != nil {
			place := e.FindCell(cell.Col, cell.Row)
			pen.Outline(place, ui.Caution)
			caption(pen, [2]string{"--start", "--finish"}[i], image.Pt(middle(place).X, place.Min.Y))
		}
	}
}

// drawPath shows where a platform that has "dx" and "dy", in tiles, turns back.
func (e *Editor) drawPath(pen gfx.Pen, f figure) {
	pixels := func(name string) int {
		tiles, _ := tiled.Property{Value: valueOf(f.Object, f.kind, name)}.Float()
		return int(min(max(tiles, -1e4), 1e4) * float64(e.camera.zoom))
	}
	if path := image.Pt(pixels("dx"), pixels("dy")); path != (image.Point{}) {
		pen.Outline(f.body.Add(path), ui.Accent)
		arrow(pen, middle(f.body), middle(f.body).Add(path), ui.Accent)
	}
}

func arrow(pen gfx.Pen, from, to image.Point, colour color.NRGBA) {
	pen.Line(from, to, colour)
	pen.Disc(from, 1, colour)
	back := math.Atan2(float64(from.Y-to.Y), float64(from.X-to.X))
	for _, spread := range [2]float64{-0.5, 0.5} {
		sin, cos := math.Sincos(back + spread)
		pen.Line(to, to.Add(image.Pt(int(math.Round(6*cos)), int(math.Round(6*sin)))), colour)
	}
}
