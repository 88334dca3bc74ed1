package mapedit

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/tiled"
)

// Tiler returns what knows the terrains of the map's tilesets. While ByHand is set, it knows none.
func (d *Document) Tiler() *autotile.Tiler {
	sets := d.Map.Tilesets
	if d.ByHand {
		sets = nil
	}
	if d.tiler == nil || !slices.Equal(d.tiler.Tilesets(), sets) {
		d.tiler = autotile.New(sets)
	}
	return d.tiler
}

// Preview returns the cells that Draw might change, and the tiles that they would have.
func (d *Document) Preview(layer *tiled.Layer, stroke autotile.Stroke) (image.Rectangle, func(cell image.Point) tiled.GID) {
	if d.Map.Infinite {
		return d.Tiler().Apply(layer, image.Rectangle{}, stroke)
	}
	return d.Tiler().Apply(layer, d.Map.Bounds, stroke)
}

// Draw is Paint with autotiling: the tiles of terrains, in the stroke and around it, are chosen to fit together.
func (d *Document) Draw(layer *tiled.Layer, stroke autotile.Stroke) error {
	if err := d.checkGrowth(stroke.Area); err != nil {
		return err
	}
	area, tileAt := d.Preview(layer, stroke)
	return d.Paint(layer, area, tileAt)
}

// Fill draws a stroke on the cells that are joined to start, side by side, by tiles like its own or of its terrain.
// It stays within the map's bounds, and ignores the stroke's Area.
func (d *Document) Fill(layer *tiled.Layer, start image.Point, stroke autotile.Stroke) error {
	all, tiler := grid{bounds: d.Map.Bounds}, d.Tiler()
	if !start.In(all.bounds) {
		return nil
	}
	like, reached, tile := layer.At(start.X, start.Y), make([]bool, all.bounds.Dx()*all.bounds.Dy()), stroke.Tile
	reached[all.index(start)], stroke.Area = true, image.Rectangle{}
	for edge := []image.Point{start}; len(edge) > 0; edge = edge[1:] {
		stroke.Area = stroke.Area.Union(image.Rectangle{Min: edge[0], Max: edge[0].Add(image.Pt(1, 1))})
		for _, side := range [4]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			if next := edge[0].Add(side); next.In(all.bounds) && !reached[all.index(next)] && tiler.Alike(layer.At(next.X, next.Y), like) {
				reached[all.index(next)] = true
				edge = append(edge, next)
			}
		}
	}
	stroke.Tile = func(cell image.Point) (tiled.GID, bool) {
		gid, painted := tile(cell)
		return gid, painted && reached[all.index(cell)]
	}
	return d.Draw(layer, stroke)
}

// refitEdges fits the tiles along the sides of a resized map that have moved. was is where its cells lie now.
func (d *Document) refitEdges(layer *tiled.Layer, was image.Rectangle) error {
	now := d.Map.Bounds
	kept := was.Intersect(now)
	for side, moved := range [4]bool{was.Min.X != now.Min.X, was.Max.X != now.Max.X, was.Min.Y != now.Min.Y, was.Max.Y != now.Max.Y} {
		if !moved || kept.Empty() {
			continue
		}
		strip := [4]image.Rectangle{
			image.Rect(kept.Min.X, kept.Min.Y, kept.Min.X+1, kept.Max.Y), image.Rect(kept.Max.X-1, kept.Min.Y, kept.Max.X, kept.Max.Y),
			image.Rect(kept.Min.X, kept.Min.Y, kept.Max.X, kept.Min.Y+1), image.Rect(kept.Min.X, kept.Max.Y-1, kept.Max.X, kept.Max.Y),
		}[side]
		itself := func(cell image.Point) (tiled.GID, bool) {
			gid := layer.At(cell.X, cell.Y)
			return gid, gid != 0
		}
		if err := d.Draw(layer, autotile.Stroke{Area: strip, Tile: itself, Exact: true}); err != nil {
			return err
		}
	}
	return nil
}
