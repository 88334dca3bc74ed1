package content

import (
	"image"
	"iter"

	"github.com/tickcade/tickcade/fix"
)

// TileSide is the width and height of a tile.
const TileSide = TileUnits * fix.One

// Shape is the part of a cell that a tile fills: for each of the cell's 16 columns, a span measured down from the
// cell's top. A column is empty where its Top is not above its Bottom.
type Shape struct {
	Top, Bottom [TileUnits]fix.Num
}

// Overlaps reports whether the shape shares any area with a box that is measured from the cell's top left corner.
func (s *Shape) Overlaps(box fix.Box) bool {
	for x := max(box.Min.X.Floor(), 0); x < min(box.Max.X.Ceil(), TileUnits); x++ {
		if s.Top[x] < s.Bottom[x] && s.Top[x] < box.Max.Y && box.Min.Y < s.Bottom[x] {
			return true
		}
	}
	return false
}

// Cell is what is in one place of the grid. Its flags answer the common questions without a look at its Stack.
type Cell uint32

// The flags of a Cell.
const (
	CellFull     Cell = 1 << iota // blocked all over
	CellShaped                    // blocked in part: see Stack.Solid
	CellLedge                     // carries from above: see Stack.Ledge
	CellRough                     // has a surface that is not one of the cell's edges
	CellPassable                  // holds a tile whose role stops nothing

	// CellAny is set for every cell that holds a tile with a role.
	CellAny = ^Cell(0)

	cellFlagBits = 8
)

// Stack describes all the tiles with a role that lie in one cell, on whatever layers.
type Stack struct {
	Solid Shape // the outline of all the tiles that block from every side
	Ledge Shape // and of those that block from above
	Tiles []RoleTile

	without []remainder // for each Removable role among them
}

type remainder struct {
	role string
	left Cell
}

// RoleTile is one tile that has a role, or as much of a large one as lies in one cell.
// All its fields but a Cosmetic choice are part of a level's content hash.
type RoleTile struct {
	Role   string
	Shape  Shape
	Number int    // as its role's Number says
	Choice string // as its role's Choice says
}

// Tile returns the first of the stack's tiles that has a role, or nil.
func (s *Stack) Tile(role string) *RoleTile {
	for i := range s.Tiles {
		if s.Tiles[i].Role == role {
			return &s.Tiles[i]
		}
	}
	return nil
}

// Has reports whether any of the stack's tiles has a role.
func (s *Stack) Has(role string) bool { return s.Tile(role) != nil }

// Sum adds up the Number of the tiles that have a role.
func (s *Stack) Sum(role string) (sum int) {
	for i := range s.Tiles {
		if s.Tiles[i].Role == role {
			sum += s.Tiles[i].Number
		}
	}
	return sum
}

// Removable returns the roles that can be taken from the stack.
func (s *Stack) Removable() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, r := range s.without {
			if !yield(r.role) {
				return
			}
		}
	}
}

// Grid is a room's tiles as the simulation sees them: dense, and with scenery left out.
type Grid struct {
	Col, Row   int // of the top left cell
	Cols, Rows int
	Cells      []Cell // a row at a time
	Stacks     []Stack

	spans   map[cellRole][]int
	squares map[string]Cell
}

// Index returns the place of a cell in Cells, or -1 outside the grid.
func (g *Grid) Index(col, row int) int {
	col, row = col-g.Col, row-g.Row
	if uint(col) >= uint(g.Cols) || uint(row) >= uint(g.Rows) {
		return -1
	}
	return row*g.Cols + col
}

// At returns a cell. Outside the grid it is empty.
func (g *Grid) At(col, row int) Cell {
	if i := g.Index(col, row); i >= 0 {
		return g.Cells[i]
	}
	return 0
}

// Stack returns the tiles in a cell.
func (g *Grid) Stack(cell Cell) *Stack { return &g.Stacks[cell>>cellFlagBits] }

// CellAt returns the column and row of a place in Cells.
func (g *Grid) CellAt(index int) image.Point { return image.Pt(g.Col+index%g.Cols, g.Row+index/g.Cols) }

// Without returns what is left of a cell when a Removable role is taken from it. For any other role it returns the cell.
func (g *Grid) Without(cell Cell, role string) Cell {
	for _, r := range g.Stack(cell).without {
		if r.role == role {
			return r.left
		}
	}
	return cell
}

// Square returns the cell that is filled by one tile of a role, or the empty cell for "". It reports whether there is
// such a role.
func (g *Grid) Square(role string) (Cell, bool) {
	cell, known := g.squares[role]
	return cell, known || role == ""
}

// Homes returns the cell in which each tile of a role is painted, a row at a time. Tiles in one cell count as one.
func (g *Grid) Homes(role string) iter.Seq2[image.Point, *Stack] {
	return func(yield func(image.Point, *Stack) bool) {
		has := make([]bool, len(g.Stacks))
		for i := range g.Stacks {
			has[i] = g.Stacks[i].Has(role)
		}
		for i := nextWith(g.Cells, has, 0); i < len(g.Cells); i = nextWith(g.Cells, has, i+1) {
			if g.isHome(i, role) && !yield(g.CellAt(i), g.Stack(g.Cells[i])) {
				return
			}
		}
	}
}

// nextWith returns the first place, from one on, whose stack is among those marked; or else the end.
//
//go:noinline
func nextWith(cells []Cell, marked []bool, from int) int {
	for i, cell := range cells[from:] { // within Homes, this loop would keep its variables in memory
		if cell != 0 && marked[cell>>cellFlagBits] {
			return from + i
		}
	}
	return len(cells)
}

// Has reports whether any cell has a role.
func (g *Grid) Has(role string) bool {
	for range g.Homes(role) {
		return true
	}
	return false
}

// CellBox returns the box of a cell, in units.
func CellBox(col, row int) fix.Box {
	return fix.BoxAt(fix.V(col*TileUnits, row*TileUnits), fix.V(TileUnits, TileUnits))
}

// CellOf returns the column or row that holds a coordinate.
func CellOf(n fix.Num) int { return int(n >> (fix.Shift + 4)) }

// CellsOf returns the cells that a box overlaps, or the one that holds it if it is a point.
func CellsOf(box fix.Box) image.Rectangle {
	return image.Rect(CellOf(box.Min.X), CellOf(box.Min.Y), CellOf(max(box.Max.X-1, box.Min.X))+1, CellOf(max(box.Max.Y-1, box.Min.Y))+1)
}
