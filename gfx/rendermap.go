package gfx

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/tiled"
)

// MapOptions says what RenderMap leaves out.
type MapOptions struct {
	NoObjects bool
}

// RenderMap draws a whole map at its own size on a transparent canvas, as Tiled's tmxrasterizer does. Objects that are
// not tiles are sketched, in this package's own lines and font. Its error is a content.Problem that names no file.
func RenderMap(m *tiled.Map, options MapOptions) (*image.RGBA, error) {
	corner, size, err := mapCanvas(m)
	if err != nil {
		return nil, err
	}
	scene, err := NewScene(m, SceneOptions{
		Keep:     func(*tiled.Object) bool { return !options.NoObjects },
		Reserved: 4 * int64(size.X) * int64(size.Y),
	})
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rectangle{Max: size})
	c := NewCanvas(size)
	c.spill = picture
	pen := c.Pen(0, 0)
	for i, leaf := range m.Leaves() {
		layer := scene.Layers[i]
		origin := corner.Sub(scene.Bounds.Min)
		pen.Layer(scene, layer, origin, 0)
		for _, object := range leaf.Objects {
			if !options.NoObjects && leaf.Visible && object.Visible && object.Tile == nil {
				drawObjectShape(pen, object, leaf, origin.Add(layer.offset))
			}
		}
	}
	c.empty()
	return picture, nil
}

// mapCanvas returns the size of a map's picture, grown by its layers' offsets, and where its first cell falls.
func mapCanvas(m *tiled.Map) (corner, size image.Point, err error) {
	var left, top, right, bottom float64
	for _, leaf := range m.Leaves() {
		offset := leaf.Offset
		left, right = max(left, math.Ceil(-offset.X)), max(right, math.Ceil(offset.X))
		top, bottom = max(top, math.Ceil(-offset.Y)), max(bottom, math.Ceil(offset.Y))
	}
	cells := m.Bounds.Size()
	if m.Infinite && m.Bounds.Empty() {
		cells = image.Pt(1, 1)
	}
	width := left + right + float64(int64(cells.X)*int64(m.TileWidth))
	height := top + bottom + float64(int64(cells.Y)*int64(m.TileHeight))
	switch {
	case width < 1 || height < 1:
		err = content.Problem{Message: "the map has no cells; give it a size with Map > Resize Map"}
	case 4*width*height <= files.MaxDecoded:
		return image.Pt(int(left), int(top)), image.Pt(int(width), int(height)), nil
	default:
		err = content.Problem{Message: fmt.Sprintf(
			"a picture of %.0f × %.0f pixels would pass the limit of 512 MiB; use a smaller map or smaller layer offsets", width, height)}
	}
	return corner, size, err
}

// drawObjectShape outlines an object that has no picture.
func drawObjectShape(pen Pen, object *tiled.Object, leaf tiled.Leaf, origin image.Point) {
	whole := func(f float64) int { return int(math.Round(min(max(f, -1<<24), 1<<24))) }
	at, size := origin.Add(image.Pt(whole(object.X), whole(object.Y))), image.Pt(whole(object.Width), whole(object.Height))
	colour := leaf.Colour
	if colour.A == 0 {
		colour = RGB(0xa0a0a4)
	}
	var path []image.Point
	switch {
	case object.Text != nil:
		sketchText(pen, object.Text, image.Rectangle{Min: at, Max: at.Add(size)})
	case len(object.Points) > 0:
		for _, p := range object.Points {
			path = append(path, image.Pt(whole(p.X), whole(p.Y)))
		}
	case size == image.Point{}:
		pen.Disc(at, 4, RGB(0))
		pen.Disc(at, 3, colour)
	case object.Shape == tiled.ShapeEllipse:
		path = roundedBox(size, size.Div(2))
	case object.Shape == tiled.ShapeCapsule:
		path = roundedBox(size, image.Pt(1, 1).Mul(min(size.X, size.Y)/2))
	default:
		path = []image.Point{{}, {size.X, 0}, size, {0, size.Y}}
	}
	if len(path) > 0 && object.Shape != tiled.ShapePolyline {
		path = append(path, path[0])
	}
	turn, _ := fix.FromFloat(math.Mod(object.Rotation, 360))
	sin, cos := fix.Angle(turn).Sin(), fix.Angle(turn).Cos()
	for i, p := range path {
		path[i] = at.Add(image.Pt(portion(p.X, cos)-portion(p.Y, sin), portion(p.X, sin)+portion(p.Y, cos)))
	}
	for i := 1; i < len(path); i++ {
		pen.Line(path[i-1].Add(image.Pt(1, 1)), path[i].Add(image.Pt(1, 1)), RGB(0))
	}
	for i := 1; i < len(path); i++ {
		pen.Line(path[i-1], path[i], colour)
	}
}

func roundedBox(size, radius image.Point) (path []image.Point) {
	far := size.Sub(radius)
	for quarter, centre := range [4]image.Point{far, {radius.X, far.Y}, radius, {far.X, radius.Y}} {
		for degrees := 90 * quarter; degrees <= 90*(quarter+1); degrees += 10 {
			angle := fix.Angle(degrees) * fix.Degree
			path = append(path, centre.Add(image.Pt(portion(radius.X, angle.Cos()), portion(radius.Y, angle.Sin()))))
		}
	}
	return path
}

func sketchText(pen Pen, text *tiled.Text, box image.Rectangle) {
	style := TextStyle{Colour: text.Colour, Scale: min(max(text.PixelSize/LineHeight, 1), 64)}
	style.Align = map[string]Align{"center": Centre, "right": Right}[text.HAlign]
	words := text.Text
	if text.Wrap {
		words = strings.Join(Wrap(nil, words, box.Dx()/style.Scale), "\n")
	}
	spare := box.Dy() - (Measure(words).Y+ascent+descent)*style.Scale
	down := spare*map[string]int{"center": 1, "bottom": 2}[text.VAlign]/2 + ascent*style.Scale
	pen.Text(words, box.Min.Add(image.Pt(box.Dx()*int(style.Align)/2, down)), style)
}

// portion returns n × by, to the nearest whole number.
func portion(n int, by fix.Num) int { return int((int64(n)*int64(by) + int64(fix.Half)) >> fix.Shift) }
