package content

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// Scene is the look of a map, ready to draw. Its measures are in pixels of the frame, from the map's (0, 0).
type Scene struct {
	TileSize       image.Point     // of one cell
	Bounds         image.Rectangle // of the map's cells
	Background     color.NRGBA     // transparent if the map has none
	Grey           bool            // the map's "greyscale" property
	ParallaxOrigin image.Point
	RenderOrder    tiled.RenderOrder
	Layers         []*SceneLayer // one for each of the map's Leaves; a hidden one is empty
}

// SceneLayer is one layer of a Scene, with its tint and opacity already in its pictures.
type SceneLayer struct {
	Source   *tiled.Layer
	Offset   image.Point
	Parallax fix.Vec
	Drift    fix.Vec // units a tick, from the properties "drift-x" and "drift-y"

	Tiles map[tiled.GID]*Art // for each GID in Source's cells, placed from the top left of a cell
	Reach image.Rectangle    // holds the Bounds of all Tiles

	Image *Picture // of an image layer; it repeats as Source says
	Props []Prop   // of an object layer, back to front
}

// Prop is a tile object that is scenery.
type Prop struct {
	Art *Art
	At  image.Point // what the Art's Bounds are measured from
}

// Art is a tile as it is drawn: flipped, sized, tinted and perhaps animated.
type Art struct {
	Bounds image.Rectangle
	Spent  *Art // the tile that its "spent" property names, if any
	frames []artFrame
	period int64 // milliseconds; 0 if it does not loop
}

type artFrame struct {
	picture *Picture
	end     int64 // milliseconds
}

// At returns the picture that shows on a tick.
func (a *Art) At(tick int) *Picture {
	if len(a.frames) == 1 {
		return a.frames[0].picture
	}
	now := int64(tick) * 1000 / 60
	if a.period > 0 {
		now %= a.period
	}
	for _, frame := range a.frames {
		if now < frame.end {
			return frame.picture
		}
	}
	return a.frames[len(a.frames)-1].picture
}

// SceneOptions says how to prepare a map's Scene.
type SceneOptions struct {
	// TileSize is the size of a cell in the frame. If it is zero, the map keeps its own size and is prepared as Tiled's
	// tmxrasterizer would draw it.
	TileSize image.Point
	// Keep says which tile objects are scenery. If it is nil, those with no class are.
	Keep func(*tiled.Object) bool
	// Room, if there is one, gives the roles of layers and the defaults of classes.
	Room *Room
	// Reserved is how many bytes the caller needs out of the limit of 512 MiB.
	Reserved int64
}

// NewScene prepares the tiles that a map uses. Its error is a Problem that names no file.
func NewScene(m *tiled.Map, options SceneOptions) (*Scene, error) {
	b := newSceneryBuilder(m, options)
	s := &Scene{
		TileSize:       b.cell,
		Background:     m.Background,
		ParallaxOrigin: b.point(m.ParallaxOrigin.X, m.ParallaxOrigin.Y),
		RenderOrder:    m.RenderOrder,
		Bounds: image.Rect(m.Bounds.Min.X*b.cell.X, m.Bounds.Min.Y*b.cell.Y,
			m.Bounds.Max.X*b.cell.X, m.Bounds.Max.Y*b.cell.Y),
	}
	if p, ok := b.room.Classes.mapProperties(m).Get("greyscale"); ok {
		if s.Grey, ok = p.Bool(); !ok {
			return nil, badSceneryProperty("map", p, "true or false")
		}
	}
	for _, leaf := range m.Leaves() {
		layer, err := b.layer(leaf)
		if err != nil {
			return nil, err
		}
		s.Layers = append(s.Layers, layer)
	}
	b.paint()
	return s, nil
}

func (b *sceneryBuilder) layer(leaf tiled.Leaf) (layer *SceneLayer, err error) {
	look := leaf.Appearance
	layer = &SceneLayer{
		Source:   leaf.Layer,
		Offset:   b.point(look.Offset.X, look.Offset.Y),
		Parallax: fix.Vec{X: fix.Num(nearestInt(look.Parallax.X * float64(fix.One))), Y: fix.Num(nearestInt(look.Parallax.Y * float64(fix.One)))},
	}
	if layer.Drift.X, err = b.driftOf(leaf, "drift-x"); err != nil {
		return nil, err
	}
	if layer.Drift.Y, err = b.driftOf(leaf, "drift-y"); err != nil {
		return nil, err
	}
	switch {
	case !look.Visible:
	case leaf.Kind == tiled.TileLayer:
		err = b.tiles(layer, leaf)
	case leaf.Kind == tiled.ObjectLayer:
		b.props(layer, look)
	case leaf.Image != nil:
		layer.Image = b.backdrop(leaf.Layer, look)
	}
	return layer, cmp.Or(err, b.checkLimit(leaf.Layer))
}

// driftOf adds up a property of a layer and of its groups.
func (b *sceneryBuilder) driftOf(leaf tiled.Leaf, name string) (drift fix.Num, err error) {
	for _, layer := range append(slices.Clone(leaf.Groups), leaf.Layer) {
		if p, ok := over(b.room.Classes.OfLayer(layer), Properties(layer.Properties)).Get(name); ok {
			speed, ok := p.Float()
			if !ok || math.Abs(speed) > 1000 {
				return 0, badSceneryProperty(layerPlace(layer), p, "a number of units a tick, from -1000 to 1000")
			}
			drift += fix.Num(nearestInt(speed * float64(fix.One)))
		}
	}
	return drift, nil
}

func (b *sceneryBuilder) tiles(layer *SceneLayer, leaf tiled.Leaf) error {
	look, layerRole := leaf.Appearance, b.room.LayerRole(leaf)
	layer.Tiles = map[tiled.GID]*Art{}
	var last tiled.GID
	for _, gid := range layer.Source.Cells {
		if gid == last || gid.Unflipped() == 0 || layer.Tiles[gid] != nil || b.overLimit() {
			continue
		}
		last = gid
		tile := b.m.Tile(gid)
		art := b.cellArt(tile, gid.Flips(), look)
		if art == nil {
			continue
		}
		properties, place := Properties(tile.Properties), tilePlace(tile)
		role := b.room.Roles.OfTile(tile, layerRole)
		if _, own := properties.Get(spentProperty); !own && role != nil && role.Leaves != "" {
			properties, place = b.room.Classes.tileProperties(tile, leaf, role), layerPlace(leaf.Layer)+", "+place
		}
		if p, ok := properties.Get(spentProperty); ok {
			id, ok := p.Int()
			if !ok || tile.Tileset.Tile(id) == nil {
				return badSceneryProperty(place, p, "the ID of a tile in the same tileset")
			}
			if art.Spent = b.cellArt(tile.Tileset.Tile(id), gid.Flips(), look); art.Spent != nil {
				layer.Reach = layer.Reach.Union(art.Spent.Bounds)
			}
		}
		layer.Tiles[gid], layer.Reach = art, layer.Reach.Union(art.Bounds)
	}
	return nil
}

func (b *sceneryBuilder) props(layer *SceneLayer, look tiled.Appearance) {
	objects := slices.Clone(layer.Source.Objects)
	if layer.Source.TopDown {
		slices.SortStableFunc(objects, func(a, b *tiled.Object) int { return cmp.Compare(a.Y, b.Y) })
	}
	for _, object := range objects {
		if object.Visible && object.Tile != nil && b.keep(object) && !b.overLimit() {
			if prop := b.prop(object, look); prop.Art != nil {
				layer.Props = append(layer.Props, prop)
			}
		}
	}
}

// nearestInt rounds half up, as Tiled places things. Wild numbers are held within what 32 bits can add up.
func nearestInt(f float64) int {
	const far = 1 << 27
	if math.IsNaN(f) {
		return 0
	}
	whole := math.Floor(min(max(f, -far), far))
	if min(f, far) >= whole+0.5 { // adding the half to f instead could be fused with a caller's multiplication
		whole++
	}
	return int(whole)
}
