package content

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// As in shape.go, products are converted before they are added.

// maxOutline bounds the corners of a map's drawn shapes, and the units that their edges run across, together.
const maxOutline = 1 << 22

// drawnShape is an object that has a role.
type drawnShape struct {
	source   *tiled.Object
	leaf     tiled.Leaf
	role     *Role
	outlines []outline
}

// outline is a polygon or a line, in the room's units. Its corners lie on whole units across.
type outline struct {
	corners []tiled.Point
	closed  bool
}

// column is a stretch of one unit's width that a shape fills.
type column struct {
	x           int
	top, bottom float64
}

// hasShape reports whether an object covers anything, as a point or a text does not.
func hasShape(o *tiled.Object) bool {
	switch o.Shape {
	case tiled.ShapePoint, tiled.ShapeText:
		return false
	case tiled.ShapePolygon, tiled.ShapePolyline:
		return len(o.Points) > 1
	}
	return o.Width != 0 || o.Height != 0
}

func outlineOfObject(o *tiled.Object) outline {
	if corners := outlineOf(o); corners != nil || !hasShape(o) {
		return outline{corners, o.Shape != tiled.ShapePolyline}
	}
	return outline{corners: []tiled.Point{turned(o, tiled.Point{}), turned(o, tiled.Point{X: o.Width, Y: o.Height})}}
}

// traceShapes finds the objects that have roles. An infinite map grows to hold them.
func (r *Room) traceShapes() (shapes []drawnShape, err error) {
	t, bounds := tracer{m: r.Map, pictures: map[*tiled.Tile][]outline{}}, r.Map.Bounds
	for _, leaf := range r.Map.Leaves() {
		layerRole := r.LayerRole(leaf)
		for _, o := range leaf.Objects {
			role, own := r.shapeRole(o, r.ClassOf(o, leaf), layerRole)
			if _, comesAndGoes := r.conditionOf(o, role); role == nil || comesAndGoes {
				continue
			}
			shape := drawnShape{o, leaf, role, t.trace(o, leaf.Offset, own)}
			if t.work > maxOutline {
				return nil, r.Problem(LayerPlace(leaf.Layer), "the outlines of objects with roles pass the limit of %d units across; draw fewer, or use tiles", maxOutline)
			}
			shapes, bounds = append(shapes, shape), bounds.Union(shape.cells())
		}
	}
	if r.Map.Infinite && bounds != r.Map.Bounds {
		const low = 15 // Tiled measures such a map in blocks of 16 cells
		grown := *r.Map
		grown.Bounds = image.Rect(bounds.Min.X&^low, bounds.Min.Y&^low, (bounds.Max.X+low)&^low, (bounds.Max.Y+low)&^low)
		if size := grown.Bounds.Size(); max(size.X, size.Y) > maxMapSide || size.X*size.Y > maxMapCells {
			return nil, r.Problem("", "its objects with roles span %d by %d tiles, past the limit of %d a side or %d in all; move them together", size.X, size.Y, maxMapSide, maxMapCells)
		}
		r.Map = &grown
	}
	return shapes, nil
}

// tracer turns objects into outlines.
type tracer struct {
	m        *tiled.Map
	pictures map[*tiled.Tile][]outline
	work     int // towards maxOutline
}

// trace returns an object's outlines. A tile object has the shape that its tile would have in a layer.
func (t *tracer) trace(o *tiled.Object, offset tiled.Point, ownRole bool) []outline {
	outlines := []outline{outlineOfObject(o)}
	if o.Tile != nil && !o.Tile.Rect.Empty() {
		outlines = placeOutlines(o, t.tileOutlines(o.Tile, ownRole))
	}
	for i := range outlines {
		line, flat := &outlines[i], true
		for j, p := range line.corners {
			const far = maxCell * TileUnits
			x := min(max((p.X+offset.X)*TileUnits/float64(t.m.TileWidth), -far), far)
			y := min(max((p.Y+offset.Y)*TileUnits/float64(t.m.TileHeight), -far), far)
			if math.Abs(y-math.Round(y)) <= hair {
				y = math.Round(y)
			}
			line.corners[j] = tiled.Point{X: math.Floor(x + 0.5), Y: y}
			across := int(math.Abs(line.corners[j].X - line.corners[max(j-1, 0)].X))
			t.work, flat = min(t.work+1+across, maxOutline+1), flat && across == 0
		}
		line.closed = line.closed && !flat // a wall that is thinner than a unit is still a wall
	}
	return outlines
}

// tileOutlines returns a tile's shape, in its own pixels.
func (t *tracer) tileOutlines(tile *tiled.Tile, ownRole bool) (outlines []outline) {
	for _, shape := range tile.Shapes {
		if hasShape(shape) {
			outlines = append(outlines, outlineOfObject(shape))
		}
	}
	switch w, h := float64(tile.Rect.Dx()), float64(tile.Rect.Dy()); {
	case outlines != nil:
		return outlines
	case ownRole || tile.Image == nil:
		return []outline{{[]tiled.Point{{}, {X: w}, {X: w, Y: h}, {Y: h}}, true}}
	}
	if _, known := t.pictures[tile]; !known {
		t.pictures[tile] = tracePicture(tile)
	}
	return t.pictures[tile]
}

// tracePicture outlines each run of a picture's columns, from the first to the last pixel that is at least half opaque.
func tracePicture(tile *tiled.Tile) (outlines []outline) {
	var tops, bottoms []tiled.Point
	for x := range tile.Rect.Dx() + 1 {
		top, bottom := math.Inf(1), 0.0
		for y := 0; x < tile.Rect.Dx() && y < tile.Rect.Dy(); y++ {
			if tile.Image.Pixels.NRGBAAt(tile.Rect.Min.X+x, tile.Rect.Min.Y+y).A >= 128 {
				top, bottom = min(top, float64(y)), float64(y+1)
			}
		}
		if left := float64(x); top < bottom {
			tops = append(tops, tiled.Point{X: left, Y: top}, tiled.Point{X: left + 1, Y: top})
			bottoms = append(bottoms, tiled.Point{X: left, Y: bottom}, tiled.Point{X: left + 1, Y: bottom})
		} else if tops != nil {
			slices.Reverse(bottoms)
			outlines, tops, bottoms = append(outlines, outline{append(tops, bottoms...), true}), nil, nil
		}
	}
	return outlines
}

// placeOutlines returns copies of a tile's outlines, flipped, stretched and turned as an object shows the tile.
func placeOutlines(o *tiled.Object, outlines []outline) (placed []outline) {
	box, set := o.Rect(), o.Tile.Tileset
	place := placement{size: tiled.Point{X: float64(o.Tile.Rect.Dx()), Y: float64(o.Tile.Rect.Dy())}, flips: o.GID.Flips()}
	place.scale = tiled.Point{X: box.Width / place.size.X, Y: box.Height / place.size.Y}
	if least := min(place.scale.X, place.scale.Y); set.PreserveAspect {
		place.scale = tiled.Point{X: least, Y: least}
	}
	place.corner = tiled.Point{
		X: box.X - o.X + float64((box.Width-float64(place.size.X*place.scale.X))/2) + float64(float64(set.TileOffset.X)*place.scale.X),
		Y: box.Y - o.Y + float64((box.Height-float64(place.size.Y*place.scale.Y))/2) + float64(float64(set.TileOffset.Y)*place.scale.Y),
	}
	for _, line := range outlines {
		line.corners = slices.Clone(line.corners)
		for i, p := range line.corners {
			line.corners[i] = turned(o, place.units(p))
		}
		placed = append(placed, line)
	}
	return placed
}

// cells returns those that the shape's box covers.
func (s *drawnShape) cells() (cells image.Rectangle) {
	for _, line := range s.outlines {
		low, high := line.corners[0], line.corners[0]
		for _, p := range line.corners {
			low, high = tiled.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, tiled.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
		if !line.closed {
			high = tiled.Point{X: high.X + 1, Y: high.Y + 1}
		}
		cells = cells.Union(image.Rect(int(math.Floor(low.X/TileUnits)), int(math.Floor(low.Y/TileUnits)),
			int(math.Ceil(high.X/TileUnits)), int(math.Ceil(high.Y/TileUnits))))
	}
	return cells
}

// columns returns what the outline fills, with each column from the highest to the lowest point that it has there.
// A line is one unit thick, below or to the right of where it is drawn.
func (o outline) columns() (filled []column) {
	for i, a := range o.corners {
		if i == len(o.corners)-1 && !o.closed {
			break
		}
		b := o.corners[(i+1)%len(o.corners)]
		if a.X > b.X {
			a, b = b, a
		}
		if a.X == b.X && a.Y != b.Y && !o.closed {
			filled = append(filled, column{int(a.X), min(a.Y, b.Y), max(a.Y, b.Y)})
		}
		for x := a.X; x < b.X; x++ {
			left, right := a.Y+(b.Y-a.Y)*(x-a.X)/(b.X-a.X), a.Y+(b.Y-a.Y)*(x+1-a.X)/(b.X-a.X)
			edge := column{int(x), min(left, right), max(left, right)}
			if !o.closed {
				edge.bottom++
			}
			filled = append(filled, edge)
		}
	}
	if !o.closed {
		return filled
	}
	// An even number of edges cross each column, and the inside lies between each pair.
	slices.SortStableFunc(filled, func(a, b column) int { return cmp.Or(a.x-b.x, cmp.Compare(a.top+a.bottom, b.top+b.bottom)) })
	for i := range len(filled) / 2 {
		upper, lower := filled[2*i], filled[2*i+1]
		top := min(upper.top, lower.top)
		if filled[i] = (column{upper.x, top, max(upper.bottom, lower.bottom)}); filled[i].bottom == top {
			filled[i].bottom++
		}
	}
	return filled[:len(filled)/2]
}

// addShape lays an object into the grid.
func (b *gridBuilder) addShape(s *drawnShape) {
	properties := append(b.room.Classes.around(s.leaf, b.room.Classes.of(s.source.Class, "object").Properties, s.role), s.source.Properties...)
	tile := s.role.read(properties, func(_, fault string) {
		object := b.room.objectOf(s.source, s.role.Name)
		b.problems.Add(b.room.Problem(object.Place(), "%s", fault))
	})
	var whole *largeTile
	b.cutColumns(s, func(cell image.Point, shape *Shape) {
		index := b.grid.Index(cell.X, cell.Y)
		if whole != nil {
			whole.others = append(whole.others, piece{cell.Sub(whole.home), *shape})
			return
		}
		tile.Shape = *shape
		part := b.shared(tile)
		b.grid.Cells[index] = b.pileOn(b.grid.Cells[index], part)
		if s.role.Top != "" {
			top := b.drawnTops[cellRole{index, s.role.Name}]
			top.add(shape)
			b.drawnTops[cellRole{index, s.role.Name}] = top
		}
		if s.role.Whole || s.role.Removable {
			whole = &largeTile{cell, &tilePieces{home: part}}
			b.room.homes[s.source] = cellRole{index, s.role.Name}
		}
	})
	if whole != nil && whole.others != nil {
		b.large = append(b.large, *whole)
	}
}

// cutColumns gives the part of a shape that lies in each cell of the grid.
func (b *gridBuilder) cutColumns(s *drawnShape, use func(cell image.Point, shape *Shape)) {
	var columns []column
	for _, line := range s.outlines {
		columns = append(columns, line.columns()...)
	}
	slices.SortStableFunc(columns, func(a, b column) int { return a.x - b.x })
	g, cost := b.grid, 1
	if s.role.Whole || s.role.Removable {
		cost = 32 // their pieces are kept
	}
	var rows []int // of b.strip that hold something
	for i, c := range columns {
		col := c.x >> 4
		top, _ := fix.FromFloat(c.top)
		bottom, _ := fix.FromFloat(c.bottom)
		first, last := max(CellOf(top), g.Row), min(CellOf(bottom-1), g.Row+g.Rows-1)
		if s.role.Collision == BlocksAbove { // only its top is stood on
			last = min(last, CellOf(top))
		}
		if col < g.Col || col >= g.Col+g.Cols || top >= bottom || first > last {
			last = first - 1
		}
		if b.filled += cost * (last - first + 1); b.filled > maxSpread*TileUnits {
			return
		}
		for row := first; row <= last; row++ {
			shape, corner := &b.strip[row-g.Row], fix.Int(row*TileUnits)
			if shape.Bottom == ([TileUnits]fix.Num{}) {
				rows = append(rows, row)
			}
			shape.fill(c.x&(TileUnits-1), top-corner, bottom-corner)
		}
		if i+1 < len(columns) && columns[i+1].x>>4 == col {
			continue
		}
		for _, row := range rows {
			use(image.Pt(col, row), &b.strip[row-g.Row])
			b.strip[row-g.Row] = Shape{}
		}
		rows = rows[:0]
	}
}
