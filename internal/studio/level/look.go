package level

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/tiled"
)

// look keeps the map's pictures at one zoom. Each is prepared when it first comes into view, by the game's own rules,
// so that neither an edit nor a zoom costs more on a large map.
type look struct {
	zoom    int
	layers  map[*tiled.Layer]*gfx.SceneLayer
	props   map[propKey]*gfx.Art
	resized map[resizeKey]*content.Picture
	steps   map[*content.Sprite]*content.Step
	tiles   map[*tiled.Tile]*content.Picture // at their own size
}

type propKey struct {
	tile                             *tiled.Tile
	flips                            tiled.GID
	width, height, rotation, opacity float64
	layer                            *tiled.Layer
}

type resizeKey struct {
	picture *content.Picture
	size    image.Point
}

func (l *look) setZoom(zoom int) {
	const mostProps = 4096 // resizing a prop leaves one for each size on the way
	if zoom != l.zoom || len(l.props) > mostProps {
		*l = look{
			zoom: zoom, layers: map[*tiled.Layer]*gfx.SceneLayer{}, props: map[propKey]*gfx.Art{},
			resized: map[resizeKey]*content.Picture{}, tiles: map[*tiled.Tile]*content.Picture{},
			steps: map[*content.Sprite]*content.Step{},
		}
	}
}

// prepare makes the scene of a map that has only some part of a layer. It is empty if that part is too large to draw.
func (l *look) prepare(m *tiled.Map, leaf tiled.Leaf, part tiled.Layer, sets ...*tiled.Tileset) *gfx.SceneLayer {
	part.Kind, part.Appearance = leaf.Kind, leaf.Appearance
	part.Visible, part.Offset = true, tiled.Point{}
	small := &tiled.Map{TileWidth: m.TileWidth, TileHeight: m.TileHeight, Tilesets: sets, Layers: []*tiled.Layer{&part}}
	scene, err := gfx.NewScene(small, gfx.SceneOptions{TileSize: image.Pt(l.zoom, l.zoom)})
	if err != nil {
		return &gfx.SceneLayer{}
	}
	return scene.Layers[0]
}

// layer returns a layer with its image, and such of its tiles as have been asked for.
func (l *look) layer(m *tiled.Map, leaf tiled.Leaf) *gfx.SceneLayer {
	if l.layers[leaf.Layer] == nil {
		made := l.prepare(m, leaf, tiled.Layer{Image: leaf.Image, RepeatX: leaf.RepeatX, RepeatY: leaf.RepeatY})
		made.Source, made.Tiles = leaf.Layer, map[tiled.GID]*gfx.Art{}
		l.layers[leaf.Layer] = made
	}
	return l.layers[leaf.Layer]
}

// tile returns a tile as a layer shows it, or nil.
func (l *look) tile(m *tiled.Map, leaf tiled.Leaf, gid tiled.GID) *gfx.Art {
	layer := l.layer(m, leaf)
	art, known := layer.Tiles[gid]
	if tile := m.Tile(gid); !known && tile != nil {
		plain := *tile
		plain.Properties = nil // a fault in those must not hide the tile
		made := l.prepare(m, leaf, tiled.Layer{Cells: []tiled.GID{gid}}, &tiled.Tileset{FirstGID: tile.Tileset.FirstGID, Tiles: []*tiled.Tile{&plain}})
		art = made.Tiles[gid]
		layer.Tiles[gid], layer.Reach = art, layer.Reach.Union(made.Reach)
	}
	return art
}

// ready is layer, with every tile in some cells prepared.
func (l *look) ready(m *tiled.Map, leaf tiled.Leaf, cells image.Rectangle) *gfx.SceneLayer {
	cells = cells.Intersect(leaf.Bounds)
	var last tiled.GID
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if gid := leaf.At(x, y); gid != 0 && gid != last {
				l.tile(m, leaf, gid)
				last = gid
			}
		}
	}
	return l.layer(m, leaf)
}

// prop returns a tile object's picture, placed from its X and Y, or nil.
func (l *look) prop(m *tiled.Map, leaf tiled.Leaf, object *tiled.Object) *gfx.Art {
	key := propKey{object.Tile, object.GID.Flips(), object.Width, object.Height, object.Rotation, object.Opacity, leaf.Layer}
	art, known := l.props[key]
	if !known {
		plain := *object
		plain.X, plain.Y, plain.Class, plain.Visible = 0, 0, "", true
		for _, prop := range l.prepare(m, leaf, tiled.Layer{Objects: []*tiled.Object{&plain}}).Props {
			art = prop.Art
		}
		l.props[key] = art
	}
	return art
}

func (l *look) sized(picture *content.Picture, size image.Point) *content.Picture {
	key := resizeKey{picture, image.Pt(max(size.X, 1), max(size.Y, 1))}
	if l.resized[key] == nil {
		l.resized[key] = picture.Resampled(key.size)
	}
	return l.resized[key]
}

// within returns a picture at the largest size that fits a square.
func (l *look) within(picture *content.Picture, side int) *content.Picture {
	size := picture.Size()
	return l.sized(picture, size.Mul(side).Div(max(size.X, size.Y, 1)))
}

// swatch returns a tile's picture within a square, or nil if it has none.
func (l *look) swatch(tile *tiled.Tile, side int) *content.Picture {
	if tile.Image == nil || tile.Rect.Empty() {
		return nil
	}
	if l.tiles[tile] == nil {
		l.tiles[tile] = content.NewPicture(tile.Image.Pixels.SubImage(tile.Rect))
	}
	return l.within(l.tiles[tile], side)
}

// portrait returns the step that stands for a sprite: the middle of a platform that is in pieces, or else the first
// that is not much fainter than most, since many sprites begin by fading in.
func (l *look) portrait(sprite *content.Sprite) *content.Step {
	if piece := sprite.Find(content.KeyOf("middle")); piece != nil {
		return piece.At(0)
	}
	if l.steps[sprite] == nil {
		var steps []*content.Step
		var weights []int
		for _, animation := range sprite.Animations {
			for i, step := range animation.Steps {
				steps, weights = append(steps, &animation.Steps[i]), append(weights, weigh(step.Picture))
			}
		}
		median := slices.Sorted(slices.Values(weights))[len(weights)/2]
		l.steps[sprite] = steps[slices.IndexFunc(weights, func(weight int) bool { return weight >= median-median/5 })]
	}
	return l.steps[sprite]
}

// emblem is portrait for a list, where a sprite that is mostly unseen must show too.
func (l *look) emblem(sprite *content.Sprite) *content.Picture {
	picture := l.portrait(sprite).Picture
	for _, animation := range sprite.Animations {
		if weigh(picture) == 0 {
			picture = animation.Steps[0].Picture
		}
	}
	return picture
}

// weigh counts a picture's opaque pixels.
func weigh(picture *content.Picture) (pixels int) {
	for y := range picture.Size().Y {
		for _, run := range picture.Runs(y) {
			if run.Opaque {
				pixels += int(run.End - run.Start)
			}
		}
	}
	return pixels
}
