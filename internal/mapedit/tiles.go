package mapedit

import (
	"errors"
	"fmt"
	"image"

	"github.com/tickcade/tickcade/internal/undo"
	"github.com/tickcade/tickcade/tiled"
)

// The limits of tiled.Load, which an edit must not pass.
const (
	maxSide    = 4096
	maxCells   = 4_194_304
	maxLayers  = 256
	maxObjects = 65_536
)

func checkSize(size image.Point) error {
	if size.X < 1 || size.Y < 1 || size.X > maxSide || size.Y > maxSide || size.X*size.Y > maxCells {
		return fmt.Errorf("a map cannot be %d × %d tiles; keep it from 1 to %d a side, and to %d in all", size.X, size.Y, maxSide, maxCells)
	}
	return nil
}

// Paint gives each cell of an area of a tile layer the tile that tileAt returns for it; zero erases.
// What lies outside a finite map is left out. An infinite one grows, and the error says that it cannot.
func (d *Document) Paint(layer *tiled.Layer, area image.Rectangle, tileAt func(cell image.Point) tiled.GID) error {
	if !d.Map.Infinite {
		area = area.Intersect(d.Map.Bounds)
	} else if err := d.checkGrowth(area); err != nil {
		return err
	}
	var changes []cellChange
	var changed image.Rectangle
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if gid := tileAt(image.Pt(x, y)); gid != layer.At(x, y) {
				changes = append(changes, cellChange{int32(x), int32(y), gid})
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if changes == nil {
		return nil
	}
	d.makeRoom(layer, changed)
	d.Change(12*len(changes), func() {
		for i := range changes {
			c := &changes[i]
			cell := &layer.Cells[gridOf(layer).index(image.Pt(int(c.col), int(c.row)))]
			*cell, c.other = c.other, *cell
		}
		delete(d.frozen, layer)
	})
	return nil
}

func (d *Document) checkGrowth(area image.Rectangle) error {
	if !d.Map.Infinite || area.Empty() || area.In(d.Map.Bounds) {
		return nil
	}
	return checkSize(d.Map.Bounds.Union(blocksAround(area)).Size())
}

type cellChange struct {
	col, row int32
	other    tiled.GID
}

// makeRoom widens a layer to hold an area.
func (d *Document) makeRoom(layer *tiled.Layer, area image.Rectangle) {
	switch {
	case area.In(layer.Bounds):
	case d.Map.Infinite:
		// Undo leaves the room, and not a copy of the layer for each block that a stroke crossed.
		wider := gridOf(layer).cut(layer.Bounds.Union(blocksAround(area)))
		layer.Bounds, layer.Cells = wider.bounds, wider.cells
		d.Map.Bounds = d.Map.Bounds.Union(wider.bounds)
	default:
		d.replaceCells(layer, gridOf(layer).cut(layer.Bounds.Union(d.Map.Bounds)))
	}
}

func (d *Document) replaceCells(layer *tiled.Layer, other grid) {
	d.Change(4*len(layer.Cells), func() {
		layer.Bounds, layer.Cells, other = other.bounds, other.cells, gridOf(layer)
		delete(d.frozen, layer)
	})
}

// Resize makes the map cover bounds, given in its present cells, whose top left becomes cell 0,0. Objects and pictures
// keep their places among the tiles. Tiles outside are dropped; objects are not. Terrain is fitted to the new edges.
//
// Layers with parallax are kept in place by their offsets, as versions of Tiled disagree on the sign of the parallax
// origin. That would move what is played on, so it is not done to a layer for which plays, which may be nil, is true.
func (d *Document) Resize(bounds image.Rectangle, plays func(tiled.Leaf) bool) error {
	m := d.Map
	if m.Infinite {
		return errors.New("this map is infinite, so it has no size to set; it grows as you paint")
	}
	if err := checkSize(bounds.Size()); err != nil || bounds == m.Bounds {
		return err
	}
	moved := func(p tiled.Point) tiled.Point {
		return tiled.Point{X: tidy(p.X - float64(bounds.Min.X*m.TileWidth)), Y: tidy(p.Y - float64(bounds.Min.Y*m.TileHeight))}
	}
	was := m.Bounds.Sub(bounds.Min)
	undo.Assign(d.History, &m.Bounds, image.Rectangle{Max: bounds.Size()})
	undo.Assign(d.History, &m.Width, bounds.Dx())
	undo.Assign(d.History, &m.Height, bounds.Dy())
	shift := moved(tiled.Point{})
	for _, leaf := range m.Leaves() {
		offset := leaf.Layer.Offset
		switch leaf.Kind {
		case tiled.TileLayer:
			d.replaceCells(leaf.Layer, grid{m.Bounds, gridOf(leaf.Layer).cut(bounds).cells})
			if err := d.refitEdges(leaf.Layer, was); err != nil {
				return err
			}
		case tiled.ImageLayer:
			offset = moved(offset)
		}
		if leaf.Parallax != (tiled.Point{X: 1, Y: 1}) && (plays == nil || !plays(leaf)) {
			offset = tiled.Point{X: tidy(offset.X - (1-leaf.Parallax.X)*shift.X), Y: tidy(offset.Y - (1-leaf.Parallax.Y)*shift.Y)}
		}
		if offset != leaf.Layer.Offset {
			undo.Assign(d.History, &leaf.Layer.Offset, offset)
		}
		for _, object := range leaf.Objects {
			d.Move(object, moved(tiled.Point{X: object.X, Y: object.Y}))
		}
	}
	return nil
}
