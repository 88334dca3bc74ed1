package tiles

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/roles"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// shapePage paints collision shapes on tiles.
type shapePage struct {
	*tileset
	sheet *sheet
	shape int // on the brush, among the shapes
}

// shapes is in sixteenths of a tile, as x and y by turns. The first two have no points of their own.
var shapes = []struct {
	name   string
	points []float64
}{
	{"Only select a tile", nil}, {"The outline of its picture", nil},
	{"The top half", []float64{0, 0, 16, 0, 16, 8, 0, 8}}, {"The bottom half", []float64{0, 8, 16, 8, 16, 16, 0, 16}},
	{"The left half", []float64{0, 0, 8, 0, 8, 16, 0, 16}}, {"The right half", []float64{8, 0, 16, 0, 16, 16, 8, 16}},
	{"Spikes, which spare a near miss", []float64{2, 9, 14, 9, 14, 16, 2, 16}}, {"A small thing", []float64{3, 3, 13, 3, 13, 13, 3, 13}},
	{"A slope up", []float64{0, 16, 16, 0, 16, 16}}, {"A slope down", []float64{0, 0, 16, 16, 0, 16}},
	{"The foot of a gentle slope up", []float64{0, 16, 16, 8, 16, 16}}, {"The top of a gentle slope up", []float64{0, 8, 16, 0, 16, 16, 0, 16}},
	{"The top of a gentle slope down", []float64{0, 0, 16, 8, 16, 16, 0, 16}}, {"The foot of a gentle slope down", []float64{0, 8, 16, 16, 0, 16}},
	{"A ceiling that slopes up", []float64{0, 0, 16, 0, 0, 16}}, {"A ceiling that slopes down", []float64{0, 0, 16, 0, 16, 16}},
}

var shapeColour = gfx.RGB(0xffe040)

func scaled(sixteenths []float64, size image.Point) (points []tiled.Point) {
	for pair := range slices.Chunk(sixteenths, 2) {
		points = append(points, tiled.Point{X: pair[0] * float64(size.X) / content.TileUnits, Y: pair[1] * float64(size.Y) / content.TileUnits})
	}
	return points
}

// outline returns a polygon around the filled places of a grid, as the game keeps one: a top and a bottom for each column.
func outline(grid, size image.Point, filled func(x, y int) bool) []tiled.Point {
	var tops, bottoms []tiled.Point
	extend := func(line []tiled.Point, x, y int) []tiled.Point {
		at := func(x int) tiled.Point {
			return tiled.Point{X: float64(x*size.X) / float64(grid.X), Y: float64(y*size.Y) / float64(grid.Y)}
		}
		if last := len(line) - 1; last >= 0 && line[last] == at(x) {
			return append(line[:last], at(x+1))
		}
		return append(line, at(x), at(x+1))
	}
	for x := range grid.X {
		top, bottom := grid.Y, 0
		for y := range grid.Y {
			if filled(x, y) {
				top, bottom = min(top, y), y+1
			}
		}
		if bottom > 0 {
			tops, bottoms = extend(tops, x, top), extend(bottoms, x, bottom)
		}
	}
	slices.Reverse(bottoms)
	return append(tops, bottoms...)
}

func (*shapePage) button() ui.Button {
	return ui.Button{Label: "Shapes", Hint: "Which part of each tile collides, as for slopes"}
}

// drawShape draws a polygon whose points lie in a picture of some size, as that is fitted to a square.
func drawShape(pen gfx.Pen, points []tiled.Point, size image.Point, r image.Rectangle) {
	r = fitted(size, r)
	at := func(p tiled.Point) image.Point {
		part := func(n float64, of, pixels int) int {
			return int(math.Round(min(max(n/float64(max(of, 1)), -1), 2) * float64(pixels-1)))
		}
		return r.Min.Add(image.Pt(part(p.X, size.X, r.Dx()), part(p.Y, size.Y, r.Dy())))
	}
	for i, p := range points {
		pen.Line(at(p), at(points[(i+1)%len(points)]), shapeColour)
	}
}

func fitted(size image.Point, square image.Rectangle) image.Rectangle {
	return ui.Centred(square, size.Mul(square.Dx()).Div(max(size.X, size.Y, 1)))
}

func box(r tiled.Rect) []tiled.Point {
	return []tiled.Point{{X: r.X, Y: r.Y}, {X: r.X + r.Width, Y: r.Y}, {X: r.X + r.Width, Y: r.Y + r.Height}, {X: r.X, Y: r.Y + r.Height}}
}

func (p *shapePage) drawShapes(tile *tiled.Tile, r image.Rectangle) {
	for _, shape := range tile.Shapes {
		points := box(shape.Rect())
		if shape.Points != nil {
			points = nil
			for _, point := range shape.Points {
				points = append(points, tiled.Point{X: shape.X + point.X, Y: shape.Y + point.Y})
			}
		}
		drawShape(p.UI.Pen, points, tile.Rect.Size(), r)
	}
}

func (p *shapePage) mark(tile *tiled.Tile, r image.Rectangle) {
	roles.Mark(p.UI, r, p.game.TileRole(tile, nil))
	p.markSelected(tile, r)
	p.drawShapes(tile, r)
}

func (p *shapePage) use(at pointer) {
	tile, size := at.tile, at.tile.Rect.Size()
	p.UI.Hint = "Choose a shape, then click or drag to give it. The right button takes a shape away."
	points := scaled(shapes[p.shape].points, size)
	if p.shape == 1 {
		points = outline(size, size, func(x, y int) bool { return tile.Image.Pixels.NRGBAAt(tile.Rect.Min.X+x, tile.Rect.Min.Y+y).A >= 128 })
	}
	if drawShape(p.UI.Pen, points, size, at.place); at.give {
		p.selected = tile.ID
	}
	switch {
	case at.give && points != nil:
		p.give(tile, points)
	case at.take && tile.Shapes != nil:
		p.change(func(f *mapedit.Tileset) { f.SetShape(tile.ID, nil) })
	}
}

// give also makes scenery solid, since its shape would do nothing.
func (p *shapePage) give(tile *tiled.Tile, points []tiled.Point) {
	if len(tile.Shapes) == 1 && slices.Equal(tile.Shapes[0].Points, points) {
		return
	}
	p.change(func(f *mapedit.Tileset) {
		f.SetShape(tile.ID, points)
		p.makeSolid(f, tile)
	})
}

// makeSolid makes a wall of a tile that has no role.
func (t *tileset) makeSolid(f *mapedit.Tileset, tile *tiled.Tile) {
	if wall := roles.Wall(t.game.Roles); wall != nil && tile.Class == "" && t.game.TileRole(tile, nil) == nil {
		f.SetClass(tile.ID, wall.Name)
	}
}

func (p *shapePage) draw(r image.Rectangle) {
	const columns, side, large = 8, 25, 128
	u, grid := p.UI, ui.Top(&r, (len(shapes)+columns-1)/columns*side)
	for i, shape := range shapes {
		place := image.Rect(0, 0, side-1, side-1).Add(grid.Min).Add(image.Pt(i%columns, i/columns).Mul(side))
		if u.Button(place, ui.Button{Name: "shape " + shape.name, Icon: [3]string{"select", "polygon"}[min(i, 2)], On: i == p.shape, Hint: shape.name}) {
			p.shape = i
		}
		if shape.points != nil {
			u.Pen.Fill(place.Inset(4), ui.Well)
			drawShape(u.Pen, scaled(shape.points, image.Pt(1, 1)), image.Pt(1, 1), place.Inset(4))
		}
	}
	u.Paragraph(&r, "A tile with a role and no shape fills its cell.", ui.Dim)
	tile := p.Tile(p.selected)
	if tile == nil || tile.Rect.Empty() {
		return
	}
	u.Heading(&r, fmt.Sprint("Tile ", tile.ID))
	square, size := ui.Centred(ui.Top(&r, large), image.Pt(large, large)), tile.Rect.Size()
	u.Pen.Fill(square, backdrop)
	p.drawTile(tile, square)
	p.drawShapes(tile, square)
	picture := fitted(size, square)
	pixel := func() image.Point {
		at := u.In.Mouse.At.Sub(picture.Min)
		return image.Pt(min(max(at.X*size.X/max(picture.Dx(), 1), 0), size.X-1), min(max(at.Y*size.Y/max(picture.Dy(), 1), 0), size.Y-1))
	}
	if start := pixel(); u.Spot("large tile", square, "Drag a box to make it this tile's shape") {
		p.sheet.hold(device.MouseLeft, func(bool) {
			if a := image.Rect(start.X, start.Y, pixel().X, pixel().Y); a.Size() != (image.Point{}) {
				p.give(p.Tile(tile.ID), box(tiled.Rect{X: float64(a.Min.X), Y: float64(a.Min.Y), Width: float64(a.Dx() + 1), Height: float64(a.Dy() + 1)}))
			}
		})
	}
}
