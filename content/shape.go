package content

import (
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/internal/pixels"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// Products in this file are converted before they are added. That stops a fused multiply-add, which would round
// differently on some machines.

// Shapes are drawn by hand, and a corner that misses the cell's edge by a hair must not open a crack there.
const hair = 0.25

func fullShape() (s Shape) {
	for x := range s.Bottom {
		s.Bottom[x] = TileSide
	}
	return s
}

// fill widens a column's span to hold another, clipped to the cell.
func (s *Shape) fill(x int, top, bottom fix.Num) {
	top, bottom = max(top, 0), min(bottom, TileSide)
	switch {
	case top >= bottom:
	case s.Top[x] >= s.Bottom[x]:
		s.Top[x], s.Bottom[x] = top, bottom
	default:
		s.Top[x], s.Bottom[x] = min(s.Top[x], top), max(s.Bottom[x], bottom)
	}
}

func (s *Shape) add(other *Shape) {
	for x := range TileUnits {
		s.fill(x, other.Top[x], other.Bottom[x])
	}
}

// tileShape is the shape drawn in the collision editor. Without one, a tile with a class of its own fills its cell, or
// its picture's box where that is larger, and any other has the outline of its picture.
type tileShape struct {
	tile     *tiled.Tile
	place    placement
	polygons [][]tiled.Point // in units from the tile's cell
	filled   bool
	cells    image.Rectangle // where it may lie, from the tile's cell, which is among them
}

func newTileShape(m *tiled.Map, gid tiled.GID, ownClass bool) tileShape {
	tile := m.Tile(gid)
	s := tileShape{tile: tile, place: newPlacement(m, tile, gid.Flips()), cells: image.Rect(0, 0, 1, 1)}
	a, b := s.place.units(tiled.Point{}), s.place.units(s.place.size)
	low, high := tiled.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, tiled.Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)}
	for _, object := range tile.Shapes {
		if corners := outlineOf(object); len(corners) > 1 {
			for i := range corners {
				corners[i] = s.place.units(corners[i])
			}
			s.polygons = append(s.polygons, corners)
		}
	}
	if s.polygons == nil && (ownClass || tile.Image == nil) {
		if high.X-low.X <= TileUnits+hair {
			low.X, high.X = 0, TileUnits
		}
		if high.Y-low.Y <= TileUnits+hair {
			low.Y, high.Y = 0, TileUnits
		}
		s.polygons, s.filled = [][]tiled.Point{{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}}}, true
	}
	s.reach(low, hair)
	s.reach(high, hair)
	for _, corner := range slices.Concat(s.polygons...) {
		s.reach(corner, TileUnits/2-hair) // a corner that is less far out than this is a slip of the hand
	}
	return s
}

// reach widens the shape's cells to hold a point, but for some slack.
func (s *tileShape) reach(p tiled.Point, slack float64) {
	const far = 1 << 14
	first := func(n float64) int { return int(max(math.Floor(min(n+slack, 0)/TileUnits), -far)) }
	end := func(n float64) int { return int(min(math.Ceil(max(n-slack, 1)/TileUnits), far)) }
	s.cells = s.cells.Union(image.Rect(first(p.X), first(p.Y), end(p.X), end(p.Y)))
}

// in returns the part of the shape that lies in one of its cells.
func (s *tileShape) in(cell image.Point) (part Shape) {
	corner := tiled.Point{X: float64(cell.X * TileUnits), Y: float64(cell.Y * TileUnits)}
	if s.polygons == nil {
		place := s.place
		place.corner = tiled.Point{X: place.corner.X - corner.X, Y: place.corner.Y - corner.Y}
		return pictureOutline(s.tile, place)
	}
	if s.filled && s.cells.Size() == image.Pt(1, 1) {
		return fullShape()
	}
	for _, polygon := range s.polygons {
		moved := make([]tiled.Point, len(polygon))
		for i, p := range polygon {
			moved[i] = tiled.Point{X: p.X - corner.X, Y: p.Y - corner.Y}
		}
		var one Shape
		if one.addPolygon(moved); s.cells.Dy() > 1 {
			one.openGaps(moved)
		}
		part.add(&one)
	}
	return part
}

// placement maps a tile's pixels to the units of the cell that it is drawn in.
type placement struct {
	size          tiled.Point // of the picture, before flips
	flips         tiled.GID
	scale, corner tiled.Point // units for each pixel, and where the top left corner lands, after flips
}

func newPlacement(m *tiled.Map, tile *tiled.Tile, flips tiled.GID) placement {
	set := tile.Tileset
	p := placement{size: tiled.Point{X: float64(tile.Rect.Dx()), Y: float64(tile.Rect.Dy())}, flips: flips}
	cellW, cellH := float64(m.TileWidth), float64(m.TileHeight)
	if tile.Rect.Empty() {
		p.size = tiled.Point{X: cellW, Y: cellH}
	}
	w, h := p.size.X, p.size.Y
	if flips&tiled.FlipDiagonal != 0 {
		w, h = h, w
	}
	zoomX, zoomY, left, top := 1.0, 1.0, 0.0, cellH-h
	if set.RenderAtGridSize {
		zoomX, zoomY = cellW/w, cellH/h
		if set.PreserveAspect {
			zoomX, zoomY = min(zoomX, zoomY), min(zoomX, zoomY)
		}
		left, top = (cellW-float64(w*zoomX))/2, (cellH-float64(h*zoomY))/2
	}
	left, top = left+float64(float64(set.TileOffset.X)*zoomX), top+float64(float64(set.TileOffset.Y)*zoomY)
	p.scale = tiled.Point{X: zoomX * TileUnits / cellW, Y: zoomY * TileUnits / cellH}
	p.corner = tiled.Point{X: left * TileUnits / cellW, Y: top * TileUnits / cellH}
	return p
}

func (p placement) units(pixel tiled.Point) tiled.Point {
	size := p.size
	if p.flips&tiled.FlipDiagonal != 0 {
		pixel, size = tiled.Point{X: pixel.Y, Y: pixel.X}, tiled.Point{X: size.Y, Y: size.X}
	}
	if p.flips&tiled.FlipHorizontal != 0 {
		pixel.X = size.X - pixel.X
	}
	if p.flips&tiled.FlipVertical != 0 {
		pixel.Y = size.Y - pixel.Y
	}
	return tiled.Point{X: p.corner.X + float64(pixel.X*p.scale.X), Y: p.corner.Y + float64(pixel.Y*p.scale.Y)}
}

// pixelsInCell returns a part of the picture that holds all that falls in the cell.
func (p placement) pixelsInCell() image.Rectangle {
	start, end := p.units(tiled.Point{}), p.units(p.size)
	if p.flips&tiled.FlipDiagonal != 0 {
		start, end = tiled.Point{X: start.Y, Y: start.X}, tiled.Point{X: end.Y, Y: end.X}
	}
	pixel := func(edge float64) image.Point {
		return image.Pt(pixels.Round((edge-start.X)*p.size.X/(end.X-start.X)), pixels.Round((edge-start.Y)*p.size.Y/(end.Y-start.Y)))
	}
	return image.Rectangle{Min: pixel(0), Max: pixel(TileUnits)}.Canon().Inset(-1)
}

// outlineOf returns the corners of a collision shape, in its tile's pixels. A point or a text has none.
func outlineOf(o *tiled.Object) (corners []tiled.Point) {
	switch o.Shape {
	case tiled.ShapePolygon, tiled.ShapePolyline:
		corners = append(corners, o.Points...)
	case tiled.ShapeRectangle:
		if o.Width != 0 && o.Height != 0 {
			corners = []tiled.Point{{}, {X: o.Width}, {X: o.Width, Y: o.Height}, {Y: o.Height}}
		}
	case tiled.ShapeEllipse:
		corners = roundedBox(o.Width, o.Height, o.Width/2, o.Height/2)
	case tiled.ShapeCapsule:
		radius := min(math.Abs(o.Width), math.Abs(o.Height)) / 2
		corners = roundedBox(o.Width, o.Height, math.Copysign(radius, o.Width), math.Copysign(radius, o.Height))
	}
	for i, corner := range corners {
		corners[i] = turned(o, corner)
	}
	return corners
}

// turned returns where a point that is given from an object's origin lies after the object's rotation.
func turned(o *tiled.Object, p tiled.Point) tiled.Point {
	degrees, _ := fix.FromFloat(math.Mod(o.Rotation, 360))
	sin, cos := fix.Angle(degrees).Sin().Float(), fix.Angle(degrees).Cos().Float()
	return tiled.Point{X: o.X + float64(p.X*cos) - float64(p.Y*sin), Y: o.Y + float64(p.X*sin) + float64(p.Y*cos)}
}

func roundedBox(w, h, radiusX, radiusY float64) (corners []tiled.Point) {
	centres := [4]tiled.Point{{X: w - radiusX, Y: h - radiusY}, {X: radiusX, Y: h - radiusY}, {X: radiusX, Y: radiusY}, {X: w - radiusX, Y: radiusY}}
	for quarter, centre := range centres {
		for degrees := 0; degrees <= 90; degrees += 10 {
			angle := fix.Angle(quarter*90+degrees) * fix.Degree
			corners = append(corners, tiled.Point{
				X: centre.X + float64(radiusX*angle.Cos().Float()),
				Y: centre.Y + float64(radiusY*angle.Sin().Float()),
			})
		}
	}
	return corners
}

// addPolygon fills each column from the highest to the lowest point that the polygon reaches in it.
func (s *Shape) addPolygon(corners []tiled.Point) {
	snap := func(n float64) float64 {
		for _, edge := range [2]float64{0, TileUnits} {
			if math.Abs(n-edge) <= hair {
				return edge
			}
		}
		return n
	}
	for x := range TileUnits {
		top, bottom := math.Inf(1), math.Inf(-1)
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			if a.X > b.X {
				a, b = b, a
			}
			a, b = tiled.Point{X: snap(a.X), Y: snap(a.Y)}, tiled.Point{X: snap(b.X), Y: snap(b.Y)}
			from, to := max(a.X, float64(x)), min(b.X, float64(x+1))
			if to-from < 1e-6 {
				continue
			}
			for _, at := range [2]float64{from, to} {
				y := a.Y + (b.Y-a.Y)*(at-a.X)/(b.X-a.X)
				top, bottom = min(top, y), max(bottom, y)
			}
		}
		if top > bottom || top >= TileUnits || bottom < 0 {
			continue
		}
		high, _ := fix.FromFloat(max(top, 0))
		low, _ := fix.FromFloat(min(bottom, TileUnits))
		if len(corners) == 2 || top == bottom {
			low = max(low, high+fix.One) // a line is a plank
		}
		s.fill(x, high, low)
	}
}

// openGaps clears the parts of a cell that lie between two arms of a polygon, such as the inside of a tall C.
func (s *Shape) openGaps(corners []tiled.Point) {
	var crossings []float64
	for x := range TileUnits {
		at := float64(x) + 0.5
		crossings = crossings[:0]
		for i, a := range corners {
			if b := corners[(i+1)%len(corners)]; (a.X < at) != (b.X < at) {
				crossings = append(crossings, a.Y+(b.Y-a.Y)*(at-a.X)/(b.X-a.X))
			}
		}
		slices.Sort(crossings)
		top, bottom := s.Top[x], s.Bottom[x]
		for i := 1; i+1 < len(crossings); i += 2 {
			from, _ := fix.FromFloat(min(max(crossings[i], 0), TileUnits))
			to, _ := fix.FromFloat(min(max(crossings[i+1], 0), TileUnits))
			if from == 0 {
				top = max(top, to)
			}
			if to == TileSide {
				bottom = min(bottom, from)
			}
		}
		s.Top[x], s.Bottom[x] = 0, 0
		s.fill(x, top, bottom)
	}
}

// pictureOutline fills the unit squares whose mean alpha is at least half.
func pictureOutline(tile *tiled.Tile, place placement) (s Shape) {
	var alpha [TileUnits][TileUnits]float64
	part := place.pixelsInCell().Intersect(image.Rectangle{Max: tile.Rect.Size()})
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			pixel := tile.Rect.Min.Add(image.Pt(x, y))
			opacity := float64(tile.Image.Pixels.NRGBAAt(pixel.X, pixel.Y).A)
			if opacity == 0 {
				continue
			}
			a := place.units(tiled.Point{X: float64(x), Y: float64(y)})
			b := place.units(tiled.Point{X: float64(x + 1), Y: float64(y + 1)})
			left, right := max(min(a.X, b.X), 0), min(max(a.X, b.X), TileUnits)
			top, bottom := max(min(a.Y, b.Y), 0), min(max(a.Y, b.Y), TileUnits)
			for col := math.Floor(left); col < right; col++ {
				for row := math.Floor(top); row < bottom; row++ {
					shared := (min(right, col+1) - max(left, col)) * (min(bottom, row+1) - max(top, row))
					alpha[int(col)][int(row)] += float64(opacity * shared)
				}
			}
		}
	}
	for col := range TileUnits {
		for row := range TileUnits {
			if alpha[col][row] >= 255.0/2-1e-6 {
				s.fill(col, fix.Int(row), fix.Int(row+1))
			}
		}
	}
	return s
}
