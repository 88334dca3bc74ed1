package autotile

import (
	"image"
	"iter"

	"github.com/tickcade/tickcade/tiled"
)

// Layout is a usual way for artists to arrange the tiles of one terrain.
type Layout struct {
	Name string
	Kind tiled.TerrainKind
	// rows has a bit for each side that a tile marks, in the order of tiled.Marks. It is -1 where there is no tile.
	rows [][]int
}

// Layouts is the arrangements that tilesets are commonly drawn in.
var Layouts = []Layout{
	{"47 tiles, 12 × 4, as for Godot", tiled.MixedTerrain, [][]int{
		{16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112},
		{17, 21, 85, 81, 29, 127, 253, 113, 31, 119, -1, 245},
		{1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241},
		{0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193},
	}},
	{"47 tiles, 11 × 5, as from Tilesetter", tiled.MixedTerrain, [][]int{
		{28, 124, 112, 16, 20, 116, 92, 80, 84, 221, -1},
		{31, 255, 241, 17, 23, 247, 223, 209, 215, 119, -1},
		{7, 199, 193, 1, 29, 253, 127, 113, 125, 93, 117},
		{4, 68, 64, 0, 5, 197, 71, 65, 69, 87, 213},
		{-1, -1, -1, -1, 21, 245, 95, 81, 85, -1, -1},
	}},
	{"47 tiles, 7 × 7", tiled.MixedTerrain, [][]int{
		{0, 4, 92, 124, 116, 80, -1},
		{16, 20, 87, 223, 241, 21, 64},
		{29, 117, 85, 71, 221, 125, 112},
		{31, 253, 113, 28, 127, 247, 209},
		{23, 199, 213, 95, 255, 245, 81},
		{5, 84, 93, 119, 215, 193, 17},
		{-1, 1, 7, 197, 69, 68, 65},
	}},
	{"47 tiles, 8 × 6", tiled.MixedTerrain, [][]int{
		{20, 68, 92, 112, 28, 124, 116, 80},
		{21, 84, 87, 221, 127, 255, 241, 17},
		{29, 117, 85, 95, 247, 215, 209, 1},
		{23, 213, 81, 31, 253, 125, 113, 16},
		{5, 69, 93, 119, 223, 255, 245, 65},
		{0, 4, 71, 193, 7, 199, 197, 64},
	}},
	{"16 tiles: a block, a column, a row and a lone tile", tiled.EdgeTerrain, [][]int{
		{20, 84, 80, 16}, {21, 85, 81, 17}, {5, 69, 65, 1}, {4, 68, 64, 0},
	}},
	{"16 tiles: a column, a block, a lone tile and a row", tiled.EdgeTerrain, [][]int{
		{16, 20, 84, 80}, {17, 21, 85, 81}, {1, 5, 69, 65}, {0, 4, 68, 64},
	}},
	{"16 tiles that meet at their corners", tiled.CornerTerrain, [][]int{
		{32, 10, 168, 40}, {136, 42, 170, 162}, {2, 130, 138, 160}, {-1, 8, 34, 128},
	}},
	{"13 tiles: a block and its inner corners", tiled.MixedTerrain, [][]int{
		{28, 124, 112, 247, 223}, {31, 255, 241, 253, 127}, {7, 199, 193, -1, -1},
	}},
	{"9 tiles: a block", tiled.EdgeTerrain, [][]int{{20, 84, 80}, {21, 85, 81}, {5, 69, 65}}},
}

// Size returns how many columns and rows of tiles the layout takes.
func (l Layout) Size() image.Point { return image.Pt(len(l.rows[0]), len(l.rows)) }

// Marks returns each tile's place in the layout, and its marks for a terrain. The lone tile has none.
func (l Layout) Marks(terrain uint8) iter.Seq2[image.Point, tiled.Marks] {
	return func(yield func(image.Point, tiled.Marks) bool) {
		for cell := range cellsOf(image.Rectangle{Max: l.Size()}) {
			var marks tiled.Marks
			bits := l.rows[cell.Y][cell.X]
			for side := range marks {
				marks[side] = uint8(bits>>side&1) * terrain
			}
			if bits >= 0 && !yield(cell, marks) {
				return
			}
		}
	}
}
