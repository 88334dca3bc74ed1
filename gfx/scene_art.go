package gfx

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/pixels"
	"github.com/tickcade/tickcade/tiled"
)

// sceneBuilder plans every picture before it paints any, so that a map past the limit is refused at once.
type sceneBuilder struct {
	m          *tiled.Map
	room       *content.Room
	cell       image.Point
	rasteriser bool // copy tmxrasterizer, where a game would do better
	keep       func(*tiled.Object) bool
	pictures   map[artRecipe]*content.Picture
	painted    map[artRecipe]*content.Picture
	opaque     map[*tiled.Image]bool
	bytes      int64
}

func newSceneBuilder(m *tiled.Map, options SceneOptions) *sceneBuilder {
	b := &sceneBuilder{
		m: m, room: cmp.Or(options.Room, &content.Room{Properties: content.Properties(m.Properties)}), cell: options.TileSize, keep: options.Keep, bytes: options.Reserved,
		pictures: map[artRecipe]*content.Picture{}, painted: options.painted, opaque: map[*tiled.Image]bool{},
	}
	if b.cell == (image.Point{}) {
		b.cell, b.rasteriser = image.Pt(m.TileWidth, m.TileHeight), true
	}
	if b.keep == nil {
		b.keep = func(object *tiled.Object) bool { return strings.TrimSpace(object.Class) == "" }
	}
	counted := map[*tiled.Image]bool{nil: true}
	count := func(img *tiled.Image) {
		if !counted[img] {
			counted[img] = true
			b.bytes += int64(len(img.Pixels.Pix))
		}
	}
	for _, tileset := range m.Tilesets {
		for _, tile := range tileset.Tiles {
			count(tile.Image)
		}
	}
	for _, leaf := range m.Leaves() {
		count(leaf.Image)
		b.bytes += 4 * int64(len(leaf.Cells))
	}
	return b
}

func (b *sceneBuilder) overLimit() bool { return b.bytes > files.MaxDecoded }

func (b *sceneBuilder) checkLimit(layer *tiled.Layer) error {
	if !b.overLimit() {
		return nil
	}
	return content.Problem{Line: layer.Line, Place: content.LayerPlace(layer), Message: fmt.Sprintf(
		"drawing the map would pass the limit of %d MiB; use a smaller map, or fewer or smaller pictures", files.MaxDecoded>>20)}
}

func badProperty(place string, p tiled.Property, want string) error {
	return content.Problem{Place: place, Message: fmt.Sprintf("property %q is %q; make it %s", p.Name, p.Value, want)}
}

// point converts from the map's pixels to the frame's.
func (b *sceneBuilder) point(x, y float64) image.Point {
	return image.Pt(
		pixels.Round(x*float64(b.cell.X)/float64(b.m.TileWidth)),
		pixels.Round(y*float64(b.cell.Y)/float64(b.m.TileHeight)))
}

// rect rounds each edge, never the size, so that pictures that meet in the map meet in the frame.
func (b *sceneBuilder) rect(r tiled.Rect) image.Rectangle {
	corner, end := b.point(r.X, r.Y), b.point(r.X+r.Width, r.Y+r.Height)
	return image.Rectangle{Min: corner, Max: image.Pt(max(end.X, corner.X+1), max(end.Y, corner.Y+1))}
}

// placed returns where a tile's picture goes when Tiled draws it in box, which is turned for a diagonal flip.
func placed(tile *tiled.Tile, box tiled.Rect, flips tiled.GID) tiled.Rect {
	// Every product here is divided or converted before it is added, so no machine can fuse the two.
	own := tiled.Point{X: float64(tile.Rect.Dx()), Y: float64(tile.Rect.Dy())}
	size := tiled.Point{X: box.Width, Y: box.Height}
	if tile.Tileset.PreserveAspect {
		size = tiled.Point{X: min(size.X, own.X*size.Y/own.Y), Y: min(size.Y, own.Y*size.X/own.X)}
	}
	box.X += float64(tile.Tileset.TileOffset.X) * size.X / own.X
	box.Y += float64(tile.Tileset.TileOffset.Y) * size.Y / own.Y
	if flips&tiled.FlipDiagonal != 0 { // the bottom left corner stays where it is
		box.Y += box.Height - box.Width
		box.Width, box.Height, size.X, size.Y = box.Height, box.Width, size.Y, size.X
	}
	return tiled.Rect{
		X: box.X + float64((box.Width-size.X)/2), Y: box.Y + float64((box.Height-size.Y)/2), Width: size.X, Height: size.Y,
	}
}

func hasPicture(tile *tiled.Tile) bool { return tile != nil && tile.Image != nil && !tile.Rect.Empty() }

// pictured returns the tile whose size is drawn: itself, or its first frame if it has no picture of its own.
func pictured(tile *tiled.Tile) *tiled.Tile {
	if tile != nil && !hasPicture(tile) && len(tile.Animation) > 0 {
		tile = tile.Animation[0].Tile
	}
	if !hasPicture(tile) {
		return nil
	}
	return tile
}

// cellArt returns a tile as a layer shows it, or nil if it has no picture.
func (b *sceneBuilder) cellArt(tile *tiled.Tile, flips tiled.GID, look tiled.Appearance) *Art {
	sized := pictured(tile)
	if sized == nil {
		return nil
	}
	size := sized.Rect.Size()
	if tile.Tileset.RenderAtGridSize {
		size = image.Pt(b.m.TileWidth, b.m.TileHeight)
	}
	box := tiled.Rect{Y: float64(b.m.TileHeight - size.Y), Width: float64(size.X), Height: float64(size.Y)}
	return b.art(tile, artRecipe{flips: flips, bounds: b.rect(placed(sized, box, flips))}, look)
}

func (b *sceneBuilder) prop(object *tiled.Object, look tiled.Appearance) Prop {
	sized := pictured(object.Tile)
	if sized == nil || object.Width <= 0 || object.Height <= 0 {
		return Prop{}
	}
	look.Opacity *= object.Opacity
	pivot, flips := b.point(object.X, object.Y), object.GID.Flips()
	return Prop{at: pivot, Art: b.art(object.Tile, artRecipe{
		flips:  flips,
		bounds: b.rect(placed(sized, object.Rect(), flips)).Sub(pivot),
		turn:   fix.Angle(pixels.Round(math.Mod(object.Rotation, 360) * float64(fix.Degree))),
	}, look)}
}

func (b *sceneBuilder) art(tile *tiled.Tile, recipe artRecipe, look tiled.Appearance) *Art {
	art := &Art{Bounds: recipe.turnedBounds()}
	if recipe.turn == 0 {
		recipe.bounds = recipe.bounds.Sub(recipe.bounds.Min) // so that more pictures are shared
	}
	frames := tile.Animation
	if len(frames) == 0 {
		frames = []tiled.Frame{{Tile: tile}}
	}
	b.bytes += 128 + 16*int64(len(frames))
	for _, frame := range frames {
		var picture *content.Picture
		if hasPicture(frame.Tile) {
			recipe.source, recipe.part = frame.Tile.Image, frame.Tile.Rect
			picture = b.plan(recipe, look, false)
		}
		art.period += frame.Duration.Milliseconds()
		art.frames = append(art.frames, artFrame{picture, art.period})
		if frame.Duration <= 0 { // Tiled stops on such a frame
			art.period = 0
			break
		}
	}
	return art
}

func (b *sceneBuilder) backdrop(layer *tiled.Layer, look tiled.Appearance) *content.Picture {
	part := layer.Image.Pixels.Rect
	recipe := artRecipe{source: layer.Image, part: part, bounds: b.rect(tiled.Rect{Width: float64(part.Dx()), Height: float64(part.Dy())})}
	// A small pattern is repeated now, so that a frame needs few copies of it.
	const leastSide = 64
	if layer.RepeatX {
		recipe.repeats.X = leastSide / recipe.bounds.Dx()
	}
	if layer.RepeatY {
		recipe.repeats.Y = leastSide / recipe.bounds.Dy()
	}
	return b.plan(recipe, look, true)
}

// plan returns a picture that paint will fill in.
func (b *sceneBuilder) plan(recipe artRecipe, look tiled.Appearance, imageLayer bool) *content.Picture {
	recipe.tint, recipe.nearest = look.Tint, b.rasteriser
	recipe.opacity = uint8(int(look.Opacity*256) * 255 >> 8) // as Tiled rounds it
	if b.rasteriser && look.Tint.A < 255 && b.isOpaque(recipe.source) {
		// tmxrasterizer gives such an image no alpha channel to fade, so the tint's alpha darkens it.
		recipe.tint = darkened(look.Tint)
		if imageLayer {
			recipe.tint.A = 255
		}
	}
	if b.pictures[recipe] == nil {
		b.pictures[recipe] = cmp.Or(b.painted[recipe], new(content.Picture))
		if !b.overLimit() {
			b.bytes += recipe.bytes()
		}
	}
	return b.pictures[recipe]
}

func (b *sceneBuilder) isOpaque(img *tiled.Image) bool {
	if _, known := b.opaque[img]; !known {
		b.opaque[img] = img.Pixels.Opaque()
	}
	return b.opaque[img]
}

func (b *sceneBuilder) paint() {
	for recipe, picture := range b.pictures {
		if b.painted[recipe] != nil {
			continue
		}
		if *picture = *content.AdoptPicture(recipe.paint()); b.painted != nil {
			b.painted[recipe] = picture
		}
	}
}
