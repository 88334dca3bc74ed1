package mapedit

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/tiled"
)

// blockSide is the side of the blocks of cells that Tiled keeps infinite maps in.
const blockSide = 16

// grid is a rectangle of cells, a row at a time.
type grid struct {
	bounds image.Rectangle
	cells  []tiled.GID
}

func gridOf(layer *tiled.Layer) grid { return grid{layer.Bounds, layer.Cells} }

func (g grid) index(cell image.Point) int {
	return (cell.Y-g.bounds.Min.Y)*g.bounds.Dx() + cell.X - g.bounds.Min.X
}

func (g grid) row(y, from, to int) []tiled.GID {
	return g.cells[g.index(image.Pt(from, y)):][:to-from]
}

// cut returns a copy of the cells in bounds, which are empty where g has none.
func (g grid) cut(bounds image.Rectangle) grid {
	part := grid{bounds, make([]tiled.GID, bounds.Dx()*bounds.Dy())}
	both := bounds.Intersect(g.bounds)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		copy(part.row(y, both.Min.X, both.Max.X), g.row(y, both.Min.X, both.Max.X))
	}
	return part
}

func (g grid) equal(other grid) bool {
	return g.bounds == other.bounds && slices.Equal(g.cells, other.cells)
}

func (g grid) empty() bool { return !slices.ContainsFunc(g.cells, isTile) }

func isTile(gid tiled.GID) bool { return gid != 0 }

// used returns the least rectangle that holds every tile.
func (g grid) used() (used image.Rectangle) {
	for y := g.bounds.Min.Y; y < g.bounds.Max.Y; y++ {
		row := g.row(y, g.bounds.Min.X, g.bounds.Max.X)
		if first, end := slices.IndexFunc(row, isTile), len(row); first >= 0 {
			for row[end-1] == 0 {
				end--
			}
			used = used.Union(image.Rect(g.bounds.Min.X+first, y, g.bounds.Min.X+end, y+1))
		}
	}
	return used
}

func blocksAround(r image.Rectangle) image.Rectangle {
	const low = blockSide - 1
	return image.Rect(r.Min.X&^low, r.Min.Y&^low, (r.Max.X+low)&^low, (r.Max.Y+low)&^low)
}

// extent returns a map's bounds, which follow from its layers if it is infinite.
func extent(m *tiled.Map) (bounds image.Rectangle) {
	if !m.Infinite {
		return m.Bounds
	}
	for _, leaf := range m.Leaves() {
		bounds = bounds.Union(leaf.Bounds)
	}
	return bounds
}
