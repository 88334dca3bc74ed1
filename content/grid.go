package content

import "github.com/tickcade/tickcade/fix"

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
	CellFull   Cell = 1 << iota // blocked all over
	CellShaped                  // blocked in part: see Stack.Solid
	CellLedge                   // carries from above: see Stack.Ledge
	CellLadder
	CellTouch // holds a gem or a hazard
	CellRough // has a surface that is not one of the cell's edges

	cellFlagBits = 8
)

// Stack describes all the tiles with a role that lie in one cell, on whatever layers.
type Stack struct {
	Roles Role
	Solid Shape // the outline of all the blocking tiles
	Ledge Shape // the outline of all the one-way tiles, and of a ladder's top
	Tiles []RoleTile

	without [3]Cell // what is left without the gem, the brick and the prize
}

// RoleTile is one tile that has a role, or as much of a large one as lies in one cell.
type RoleTile struct {
	Role  Role
	Shape Shape
	Value int    // the points for a gem
	Item  string // what a prize gives, in Normal form
}

// Grid is a level's tiles as the simulation sees them: dense, and with scenery left out.
type Grid struct {
	Col, Row   int // of the top left cell
	Cols, Rows int
	Cells      []Cell // a row at a time
	Stacks     []Stack
	Gems       int // gem tiles, and prizes that give one; those painted in one cell count once
	Changes    int // how many times a role can be removed from a cell

	spans map[cellRole][]int
}

// Index returns the place of a cell in Cells, or -1 outside the grid.
func (g *Grid) Index(col, row int) int {
	col, row = col-g.Col, row-g.Row
	if uint(col) >= uint(g.Cols) || uint(row) >= uint(g.Rows) {
		return -1
	}
	return row*g.Cols + col
}

// At returns a cell as the level starts. Outside the grid it is empty.
func (g *Grid) At(col, row int) Cell {
	if i := g.Index(col, row); i >= 0 {
		return g.Cells[i]
	}
	return 0
}

// Stack returns the tiles in a cell.
func (g *Grid) Stack(cell Cell) *Stack { return &g.Stacks[cell>>cellFlagBits] }

// Without returns what is left of a cell when one of the Changing roles is removed: a gem or a brick is gone, and a
// prize is plain solid. For any other role it returns the cell.
func (g *Grid) Without(cell Cell, role Role) Cell {
	for i, changing := range changingRoles {
		if role == changing {
			return g.Stack(cell).without[i]
		}
	}
	return cell
}

var changingRoles = [3]Role{Gem, Brick, Prize}

// CellBox returns the box of a cell, in units.
func CellBox(col, row int) fix.Box {
	return fix.BoxAt(fix.V(col*TileUnits, row*TileUnits), fix.V(TileUnits, TileUnits))
}

// CellOf returns the column or row that holds a coordinate.
func CellOf(n fix.Num) int { return int(n >> (fix.Shift + 4)) }
