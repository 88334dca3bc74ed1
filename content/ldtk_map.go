package content

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/pixels"
	"github.com/tickcade/tickcade/ldtk"
	"github.com/tickcade/tickcade/tiled"
)

// The limits of a Tiled map, which hold for an LDtk level too.
const (
	maxMapSide  = 4096
	maxMapCells = 1 << 22
)

// ldtkMapper makes a Tiled map of an LDtk level, so that all that follows has one kind of map to know.
//
// LDtk's tiles may be stacked, faded, of any size and between cells. So all that a layer shows in one cell of the map
// becomes one tile, and cells that are alike share it. An IntGrid becomes a group with a layer for each value.
type ldtkMapper struct {
	ldtkLevel
	m       *tiled.Map
	set     *tiled.Tileset
	regions map[ldtk.Region]tiled.GID
	layers  int
	spent   int64
}

// asMap returns the level as a map. Its errors name a file.
func (l ldtkLevel) asMap(file string) (*tiled.Map, error) {
	side := l.project.tileSize
	cols, rows := (l.Size.X+side-1)/side, (l.Size.Y+side-1)/side
	place := fmt.Sprintf("level %q", l.Name)
	if max(cols, rows) > maxMapSide || cols*rows > maxMapCells || side > files.MaxImageSide {
		return nil, Problem{File: file, Place: place, Message: fmt.Sprintf(
			"it spans %d by %d tiles, past the limit of %d a side or %d in all; split it", cols, rows, maxMapSide, maxMapCells)}
	}
	c := &ldtkMapper{ldtkLevel: l, regions: map[ldtk.Region]tiled.GID{}}
	c.set = &tiled.Tileset{Name: l.Name, File: l.project.Files[0], FirstGID: 1, TileWidth: side, TileHeight: side}
	c.m = &tiled.Map{
		Width: cols, Height: rows, Bounds: image.Rect(0, 0, cols, rows), TileWidth: side, TileHeight: side,
		RenderOrder: tiled.RightDown, Background: l.Colour, ParallaxOrigin: tiled.Point{X: float64(l.Size.X / 2), Y: float64(l.Size.Y / 2)},
		Properties: l.properties(l.Fields), Tilesets: []*tiled.Tileset{c.set}, Files: slices.Clip(l.project.Files),
	}
	if l.Background != nil {
		back := c.newLayer(tiled.ImageLayer, "Background image")
		back.Image = c.paint(image.Rectangle{Max: l.Size}, l.DrawBackground)
		c.m.Layers = append(c.m.Layers, back)
	}
	for _, layer := range l.Layers {
		c.m.Layers = append(c.m.Layers, c.layer(layer))
	}
	if !c.spend(0) {
		return nil, Problem{File: file, Place: place, Message: fmt.Sprintf(
			"its layers and pictures pass the limit of %d MiB; make the level smaller", files.MaxDecoded>>20)}
	}
	return c.m, nil
}

// spend takes bytes from the limit before they are allocated, and reports whether there were so many.
func (c *ldtkMapper) spend(bytes int64) bool {
	c.spent += bytes
	return c.spent <= files.MaxDecoded
}

func (c *ldtkMapper) newLayer(kind tiled.LayerKind, name string) *tiled.Layer {
	c.layers++
	return &tiled.Layer{Kind: kind, ID: c.layers, Name: name, Appearance: tiled.Appearance{
		Visible: true, Opacity: 1, Tint: color.NRGBA{255, 255, 255, 255}, Parallax: tiled.Point{X: 1, Y: 1},
	}}
}

// paint returns a picture of a part of the level, or nil past the limit.
func (c *ldtkMapper) paint(part image.Rectangle, painter func(*image.RGBA)) *tiled.Image {
	if !c.spend(4 * int64(part.Dx()) * int64(part.Dy())) {
		return nil
	}
	canvas := image.NewRGBA(part)
	painter(canvas)
	return imageOf(canvas)
}

func imageOf(canvas *image.RGBA) *tiled.Image {
	straight := &image.NRGBA{Pix: canvas.Pix, Stride: canvas.Stride, Rect: image.Rectangle{Max: canvas.Rect.Size()}}
	if !canvas.Opaque() {
		draw.Draw(straight, straight.Rect, canvas, canvas.Rect.Min, draw.Src) // each pixel is read before it is written
	}
	return &tiled.Image{Pixels: straight}
}

func (c *ldtkMapper) addTile(tile tiled.Tile) tiled.GID {
	tile.Tileset, tile.ID = c.set, len(c.set.Tiles)
	c.set.Tiles = append(c.set.Tiles, &tile)
	c.spend(256 * int64(1+len(tile.Shapes)))
	return tiled.GID(len(c.set.Tiles))
}

func (c *ldtkMapper) layer(from *ldtk.Layer) (layer *tiled.Layer) {
	switch {
	case from.Kind == ldtk.Entities:
		layer = c.entities(from)
	case from.Scaled && from.Tiles != nil && from.Kind != ldtk.IntGrid:
		layer = c.scaled(from)
	default:
		layer = c.cells(from)
	}
	layer.Parallax = tiled.Point{X: 1 - from.Parallax.X, Y: 1 - from.Parallax.Y}
	layer.Visible = c.Shows(from) || from.Kind == ldtk.Entities && from.Visible
	return layer
}

// scaled returns one picture of a layer that its parallax shrinks or enlarges.
func (c *ldtkMapper) scaled(from *ldtk.Layer) *tiled.Layer {
	layer, scale := c.newLayer(tiled.ImageLayer, from.Name), max(1-from.Parallax.X, 0.01)
	var part image.Rectangle
	for _, tile := range from.Tiles {
		part = part.Union(from.TileRect(tile))
	}
	size := image.Pt(max(pixels.Round(float64(part.Dx())*scale), 1), max(pixels.Round(float64(part.Dy())*scale), 1))
	if c.spend(4 * (int64(part.Dx())*int64(part.Dy()) + int64(size.X)*int64(size.Y))) {
		canvas := image.NewRGBA(part)
		from.Draw(canvas)
		canvas.Rect = canvas.Rect.Sub(part.Min)
		layer.Image = imageOf(pixels.Resample(canvas, size, true))
	}
	// It is in its own place when the view is on the level's corner, not its middle.
	layer.Offset.X = math.Round(float64(float64(part.Min.X)*scale) + float64(c.m.ParallaxOrigin.X*from.Parallax.X))
	layer.Offset.Y = math.Round(float64(float64(part.Min.Y)*scale) + float64(c.m.ParallaxOrigin.Y*from.Parallax.Y))
	return layer
}

func (c *ldtkMapper) entities(from *ldtk.Layer) *tiled.Layer {
	layer := c.newLayer(tiled.ObjectLayer, from.Name)
	for _, entity := range from.Entities {
		o := boxObject(entity.Rect.Add(from.Offset))
		o.ID, o.Class, o.Properties = c.project.ids[entity], entity.Name, c.properties(entity.Fields)
		o.Name = Properties(o.Properties).Text("name", "")
		o.Properties = slices.DeleteFunc(o.Properties, func(p tiled.Property) bool { return SameName(p.Name, "name") })
		if o.GID = c.regionTile(entity.Tile); o.GID != 0 {
			o.Shape, o.Tile = tiled.ShapeTile, c.m.Tile(o.GID)
		}
		layer.Objects = append(layer.Objects, o)
		for i := range entity.Fields {
			if id := c.project.paths[&entity.Fields[i]]; id != 0 {
				path := pathObject(&entity.Fields[i], o, from)
				path.ID, path.Class = id, Scenery
				layer.Objects = append(layer.Objects, path)
			}
		}
	}
	return layer
}

// pathObject returns the cell that an entity's field points at, or for an array, a line from the entity through its cells.
func pathObject(field *ldtk.Field, entity *tiled.Object, layer *ldtk.Layer) *tiled.Object {
	side := float64(layer.GridSize)
	corner := func(item ldtk.Item) (x, y float64) {
		return float64(float64(item.Cell.X)*side) + float64(layer.Offset.X), float64(float64(item.Cell.Y)*side) + float64(layer.Offset.Y)
	}
	o := boxObject(image.Rect(0, 0, layer.GridSize, layer.GridSize))
	if !field.Array {
		o.X, o.Y = corner(field.Items[0])
		return o
	}
	o.Shape, o.Width, o.Height = tiled.ShapePolyline, 0, 0
	o.Points = []tiled.Point{{X: entity.X + entity.Width/2, Y: entity.Y + entity.Height/2}}
	for _, item := range field.Items {
		x, y := corner(item)
		o.Points = append(o.Points, tiled.Point{X: x + side/2, Y: y + side/2})
	}
	return o
}

func boxObject(r image.Rectangle) *tiled.Object {
	return &tiled.Object{
		Shape: tiled.ShapeRectangle, Visible: true, Opacity: 1,
		X: float64(r.Min.X), Y: float64(r.Min.Y), Width: float64(r.Dx()), Height: float64(r.Dy()),
	}
}

// regionTile returns a tile that shows a region, or 0 if that has no picture.
func (c *ldtkMapper) regionTile(region *ldtk.Region) tiled.GID {
	if region == nil || region.Tileset.Image == nil || !region.Rect.Overlaps(region.Tileset.Image.Rect) {
		return 0
	}
	if c.regions[*region] == 0 {
		source := region.Tileset.Image
		part := region.Rect.Intersect(source.Rect)
		c.regions[*region] = c.addTile(tiled.Tile{
			Image: c.paint(part, func(dst *image.RGBA) { draw.Draw(dst, part, source, part.Min, draw.Src) }),
			Rect:  part.Sub(part.Min), Shapes: []*tiled.Object{boxObject(part.Sub(part.Min))},
		})
	}
	return c.regions[*region]
}

// cellLists holds, for each cell of the map, the indices of the things that reach it.
type cellLists struct {
	first []int32 // places in links, from 1
	links []struct{ index, next int32 }
}

// sortIntoCells lists some rectangles under the cells that they reach. It returns nil past the limit.
func (c *ldtkMapper) sortIntoCells(count int, rectOf func(index int) image.Rectangle) *cellLists {
	side := c.m.TileWidth
	lists := &cellLists{first: make([]int32, c.m.Width*c.m.Height)}
	for index := count - 1; index >= 0; index-- {
		r := rectOf(index).Intersect(image.Rectangle{Max: c.m.Bounds.Max.Mul(side)})
		cells := image.Rectangle{Min: r.Min.Div(side), Max: r.Max.Add(image.Pt(side-1, side-1)).Div(side)}
		if !c.spend(16 * int64(cells.Dx()*cells.Dy())) {
			return nil
		}
		for row := cells.Min.Y; row < cells.Max.Y; row++ {
			for cell := row*c.m.Width + cells.Min.X; cell < row*c.m.Width+cells.Max.X; cell++ {
				lists.links = append(lists.links, struct{ index, next int32 }{int32(index), lists.first[cell]})
				lists.first[cell] = int32(len(lists.links))
			}
		}
	}
	return lists
}

// appendAt adds a cell's indices to a list, in rising order.
func (l *cellLists) appendAt(list []int, cell int) []int {
	for link := l.first[cell]; link != 0; link = l.links[link-1].next {
		list = append(list, int(l.links[link-1].index))
	}
	return list
}

// cellCutter makes the tiles of one layer.
type cellCutter struct {
	*ldtkMapper
	from    *ldtk.Layer
	colours map[int32]color.NRGBA // of its values, if it has no tiles to show
	known   map[string]tiled.GID
	key     []byte
}

func (c *ldtkMapper) cells(from *ldtk.Layer) *tiled.Layer {
	rest := c.newLayer(tiled.TileLayer, from.Name)
	cutter := cellCutter{ldtkMapper: c, from: from, colours: map[int32]color.NRGBA{}, known: map[string]tiled.GID{}}
	whole, layerOf := cutter.valueLayers(rest)
	tiles := c.sortIntoCells(len(from.Tiles), func(i int) image.Rectangle { return from.TileRect(from.Tiles[i]) })
	values := c.sortIntoCells(len(from.Cells), func(i int) (r image.Rectangle) {
		if from.Cells[i] != 0 && layerOf[from.Cells[i]] != nil {
			r = from.CellRect(i)
		}
		return r
	})
	set := func(layer *tiled.Layer, cell int, gid tiled.GID) {
		if layer.Cells == nil && c.spend(4*int64(len(tiles.first))) {
			layer.Bounds, layer.Cells = c.m.Bounds, make([]tiled.GID, len(tiles.first))
		}
		if layer.Cells != nil {
			layer.Cells[cell] = gid
		}
	}
	var art, parts []int
	for cell := 0; cell < c.m.Width*c.m.Height && c.spend(0); cell++ {
		box := image.Rect(0, 0, c.m.TileWidth, c.m.TileWidth).Add(image.Pt(cell%c.m.Width, cell/c.m.Width).Mul(c.m.TileWidth))
		if art, parts = tiles.appendAt(art[:0], cell), values.appendAt(parts[:0], cell); len(parts) == 0 && len(art) > 0 {
			set(rest, cell, cutter.tile(box, art, nil))
		}
		slices.SortStableFunc(parts, func(a, b int) int { return cmp.Compare(from.Cells[a], from.Cells[b]) })
		// A value's tile carries the cell's art, so that a gem's picture goes when the gem is taken.
		for start, end := 0, 1; start < len(parts); end++ {
			if number := from.Cells[parts[start]]; end == len(parts) || from.Cells[parts[end]] != number {
				set(layerOf[number], cell, cutter.tile(box, art, parts[start:end]))
				start, art = end, art[:0]
			}
		}
	}
	return whole
}

// valueLayers returns an IntGrid's group and the layer of each value. Any other layer stays as it is.
func (c *cellCutter) valueLayers(rest *tiled.Layer) (whole *tiled.Layer, layerOf map[int32]*tiled.Layer) {
	if c.from.Kind != ldtk.IntGrid {
		return rest, nil
	}
	whole, layerOf = c.newLayer(tiled.GroupLayer, c.from.Name), map[int32]*tiled.Layer{}
	rest.Name, rest.Class, whole.Layers = "", Scenery, []*tiled.Layer{rest}
	groups := map[string]*tiled.Layer{"": whole}
	for _, value := range c.from.Values {
		if groups[value.Group] == nil {
			groups[value.Group] = c.newLayer(tiled.GroupLayer, value.Group)
			groups[value.Group].Class, whole.Layers = value.Group, append(whole.Layers, groups[value.Group])
		}
		layer := c.newLayer(tiled.TileLayer, cmp.Or(value.Name, fmt.Sprintf("%s.%d", c.from.Name, value.Number)))
		layer.Class, layerOf[value.Number] = value.Name, layer
		groups[value.Group].Layers = append(groups[value.Group].Layers, layer)
		if c.from.Tiles == nil || c.from.Tileset.Image == nil {
			value.Colour.A = uint8(math.Round(255 * c.from.Opacity))
			c.colours[value.Number] = value.Colour
		}
	}
	return whole, layerOf
}

// tile returns the tile for a cell that shows some of the layer's Tiles, and has the shape of some of its Cells.
func (c *cellCutter) tile(box image.Rectangle, art, parts []int) tiled.GID {
	c.key = c.key[:0]
	note := func(numbers ...int) {
		for _, n := range numbers {
			c.key = binary.AppendVarint(c.key, int64(n))
		}
	}
	note(len(art))
	for _, i := range art {
		t := c.from.Tiles[i]
		note(t.ID, t.At.X-box.Min.X, t.At.Y-box.Min.Y, t.From.X, t.From.Y, int(t.Opacity*1e6), bit(t.FlipX), bit(t.FlipY))
	}
	for _, i := range parts {
		at := c.from.CellRect(i).Min.Sub(box.Min)
		note(int(c.from.Cells[i]), at.X, at.Y)
	}
	gid := c.known[string(c.key)]
	if gid == 0 {
		gid = c.addTile(c.newTile(box, art, parts))
		c.known[string(c.key)] = gid
	}
	return gid
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func (c *cellCutter) newTile(box image.Rectangle, art, parts []int) (tile tiled.Tile) {
	addShape := func(r image.Rectangle) { tile.Shapes = append(tile.Shapes, boxObject(r.Intersect(box).Sub(box.Min))) }
	for _, i := range parts {
		addShape(c.from.CellRect(i))
	}
	for _, i := range art {
		t := c.from.Tiles[i]
		if parts == nil && (c.from.Opacity < 1 || c.from.Tileset.Image == nil) { // its picture gives no outline
			addShape(c.from.TileRect(t))
		}
		if box.Min.Add(box.Size().Div(2)).In(c.from.TileRect(t)) {
			for _, tag := range c.from.Tileset.Tags[t.ID] {
				tile.Properties = append(tile.Properties, tiled.Property{Name: tag, Type: tiled.TypeBool, Value: "true"})
			}
			c.spend(96 * int64(len(c.from.Tileset.Tags[t.ID])))
		}
	}
	if len(art) == 0 && len(c.colours) == 0 {
		return tile
	}
	tile.Rect, tile.Image = box.Sub(box.Min), c.paint(box, func(dst *image.RGBA) {
		for _, i := range art {
			c.from.DrawTile(dst, c.from.Tiles[i])
		}
		for _, i := range parts {
			draw.Draw(dst, c.from.CellRect(i), image.NewUniform(c.colours[c.from.Cells[i]]), image.Point{}, draw.Over)
		}
	})
	return tile
}
