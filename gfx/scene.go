package gfx

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/pixels"
	"github.com/tickcade/tickcade/sim"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// Scene is the look of a map, ready to draw. Its measures are in pixels of the frame, from the map's (0, 0).
type Scene struct {
	TileSize    image.Point     // of one cell
	Bounds      image.Rectangle // of the map's cells
	Grey        bool            // the map's "greyscale" property
	RenderOrder tiled.RenderOrder
	Layers      []*SceneLayer // one for each of the map's Leaves; a hidden one is empty

	background     color.NRGBA // transparent if the map has none
	parallaxOrigin image.Point
}

// SceneLayer is one layer of a Scene, with its tint and opacity already in its pictures.
type SceneLayer struct {
	Source *tiled.Layer
	Drift  fix.Vec // units a tick, from the properties "drift-x" and "drift-y"

	Tiles map[tiled.GID]*Art // for each GID in Source's cells, placed from the top left of a cell
	Reach image.Rectangle    // holds the Bounds of all Tiles

	Image *content.Picture // of an image layer; it repeats as Source says
	Props []Prop           // of an object layer, back to front

	offset   image.Point
	parallax fix.Vec
}

// Prop is a tile object that is scenery.
type Prop struct {
	Art *Art

	// A prop whose role can be removed goes when the cell home loses that.
	role *content.Role
	home image.Point

	source *tiled.Object
	only   sim.Condition // under which it shows
	at     image.Point   // what the Art's Bounds are measured from
}

// Art is a tile as it is drawn: flipped, sized, tinted and perhaps animated.
type Art struct {
	Bounds image.Rectangle
	Spent  *Art // the tile that its "spent" property names, if any
	frames []artFrame
	period int64 // milliseconds; 0 if it does not loop
}

type artFrame struct {
	picture *content.Picture
	end     int64 // milliseconds
}

// At returns the picture that shows on a tick.
func (a *Art) At(tick int) *content.Picture {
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
	Room *content.Room
	// Reserved is how many bytes the caller needs out of the limit of 512 MiB.
	Reserved int64

	painted map[artRecipe]*content.Picture // by the scenes of other rooms; may be nil
}

// NewScene prepares the tiles that a map uses. Its error is a Problem that names no file.
func NewScene(m *tiled.Map, options SceneOptions) (*Scene, error) {
	b := newSceneBuilder(m, options)
	s := &Scene{
		TileSize:       b.cell,
		background:     m.Background,
		parallaxOrigin: b.point(m.ParallaxOrigin.X, m.ParallaxOrigin.Y),
		RenderOrder:    m.RenderOrder,
		Bounds: image.Rect(m.Bounds.Min.X*b.cell.X, m.Bounds.Min.Y*b.cell.Y,
			m.Bounds.Max.X*b.cell.X, m.Bounds.Max.Y*b.cell.Y),
	}
	if p, ok := b.room.Properties.Get("greyscale"); ok {
		if s.Grey, ok = p.Bool(); !ok {
			return nil, badProperty("map", p, "true or false")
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

func (b *sceneBuilder) layer(leaf tiled.Leaf) (layer *SceneLayer, err error) {
	look := leaf.Appearance
	layer = &SceneLayer{
		Source:   leaf.Layer,
		offset:   b.point(look.Offset.X, look.Offset.Y),
		parallax: fix.Vec{X: fix.Num(pixels.Round(look.Parallax.X * float64(fix.One))), Y: fix.Num(pixels.Round(look.Parallax.Y * float64(fix.One)))},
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
func (b *sceneBuilder) driftOf(leaf tiled.Leaf, name string) (drift fix.Num, err error) {
	for _, layer := range append(slices.Clone(leaf.Groups), leaf.Layer) {
		if p, ok := slices.Concat(b.room.Classes.OfLayer(layer), content.Properties(layer.Properties)).Get(name); ok {
			speed, ok := p.Float()
			if !ok || math.Abs(speed) > 1000 {
				return 0, badProperty(content.LayerPlace(layer), p, "a number of units a tick, from -1000 to 1000")
			}
			drift += fix.Num(pixels.Round(speed * float64(fix.One)))
		}
	}
	return drift, nil
}

func (b *sceneBuilder) tiles(layer *SceneLayer, leaf tiled.Leaf) error {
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
		spent, err := b.room.SpentTile(tile, leaf, layerRole)
		if err != nil {
			return err
		}
		if art.Spent = b.cellArt(spent, gid.Flips(), look); art.Spent != nil {
			layer.Reach = layer.Reach.Union(art.Spent.Bounds)
		}
		layer.Tiles[gid], layer.Reach = art, layer.Reach.Union(art.Bounds)
	}
	return nil
}

func (b *sceneBuilder) props(layer *SceneLayer, look tiled.Appearance) {
	objects := slices.Clone(layer.Source.Objects)
	if layer.Source.TopDown {
		slices.SortStableFunc(objects, func(a, b *tiled.Object) int { return cmp.Compare(a.Y, b.Y) })
	}
	for _, object := range objects {
		if object.Visible && object.Tile != nil && b.keep(object) && !b.overLimit() {
			if prop := b.prop(object, look); prop.Art != nil {
				prop.role, prop.home = b.room.HomeOf(object)
				prop.source = object
				layer.Props = append(layer.Props, prop)
			}
		}
	}
}
