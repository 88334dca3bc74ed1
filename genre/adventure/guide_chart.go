package adventure

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/prove/sokoban"
	"github.com/tickcade/tickcade/sim"
)

// What it costs to enter a cell, in steps.
const (
	roughCost  = 3  // a slope, or what can be broken or leapt
	hazardCost = 8  // spikes, a block, or an exit that is not wanted
	solidCost  = 24 // a door, a gate or a person
	wallCost   = 63
)

// chart is a room as the guide sees it. It has a ring of cells for the openings in the room's edge, and walls round that.
type chart struct {
	sokoban.Puzzle
	*roomFacts
	area  image.Rectangle
	costs []uint8
}

const chartMargin = 2

func newChart(w *sim.World, facts *roomFacts) *chart {
	room := content.CellsOf(w.Room.Bounds)
	c := &chart{roomFacts: facts, area: room.Inset(-chartMargin)}
	size := c.area.Dx() * c.area.Dy()
	c.Width, c.Cells, c.costs = c.area.Dx(), make([]sokoban.Cell, size), slices.Repeat([]uint8{wallCost}, size)
	leaps := w.Variable(dashVariable) != 0 || slices.ContainsFunc(w.Room.Placed(), func(p sim.Placed) bool {
		return p.Kind.Powers.May(sim.MovesPlayer) && !behaviour.Pushable(p.Kind)
	})
	for row := room.Min.Y; row < room.Max.Y; row++ {
		for col := room.Min.X; col < room.Max.X; col++ {
			i := c.index(image.Pt(col, row))
			c.Cells[i], c.costs[i] = chartCell(w, w.Grid.At(col, row), leaps)
		}
	}
	return c
}

func chartCell(w *sim.World, cell content.Cell, leaps bool) (sokoban.Cell, uint8) {
	if cell == 0 {
		return sokoban.Floor, 1
	}
	switch stack := w.Grid.Stack(cell); {
	case stack.Has(parts.Breakable) && isArmed(w) && w.Grid.Without(cell, parts.Breakable)&content.CellFull == 0:
		return sokoban.NoBlocks, roughCost
	case cell&content.CellFull != 0, stack.Has(parts.Lava):
		return sokoban.Wall, wallCost
	case stack.Has(ledgeRole):
		return sokoban.LedgeLeft + sokoban.Cell(slices.Index([]string{"left", "right", "up", "down"}, stack.Tile(ledgeRole).Choice)), wallCost
	case cell&content.CellShaped != 0:
		return sokoban.Wall, roughCost
	case stack.Has(parts.Water) && w.Variable(swimVariable) != 0:
		return sokoban.NoBlocks, 2
	case (stack.Has(pitRole) || stack.Has(parts.Water)) && leaps:
		return sokoban.Wall, roughCost
	case stack.Has(pitRole), stack.Has(parts.Water):
		return sokoban.Wall, wallCost
	case stack.Has(parts.Spike):
		return sokoban.Floor, hazardCost
	}
	return sokoban.Floor, 1
}

func isArmed(w *sim.World) bool {
	return w.Variable(swordVariable) != 0 || w.Variable(shootVariable) != 0
}

// index returns the place of a cell, or of the nearest one that is within the outer walls.
func (c *chart) index(cell image.Point) int {
	cell = cell.Sub(c.area.Min)
	return min(max(cell.Y, 1), c.area.Dy()-2)*c.Width + min(max(cell.X, 1), c.Width-2)
}

func (c *chart) cellAt(at fix.Vec) int {
	return c.index(image.Pt(content.CellOf(at.X), content.CellOf(at.Y)))
}

func (c *chart) centreOf(cell int) fix.Vec {
	return content.CellBox(c.area.Min.X+cell%c.Width, c.area.Min.Y+cell/c.Width).Centre()
}

func (c *chart) cellsOf(box fix.Box) (cells []int) {
	in := content.CellsOf(box).Intersect(c.area.Inset(1))
	for i := range in.Dx() * in.Dy() {
		cells = append(cells, c.index(in.Min.Add(image.Pt(i%in.Dx(), i/in.Dx()))))
	}
	return cells
}

// field is the cost of getting from each cell to the nearest of some.
type field []int32

const noWay = 1 << 24

// fieldTo works out a field. A cell that costs 0 cannot be entered.
func (c *chart) fieldTo(targets []int, costs []uint8) field {
	f := slices.Repeat(field{noWay}, len(costs))
	var buckets [wallCost + 1][]int // by cost, round and round
	for _, cell := range targets {
		f[cell], buckets[0] = 0, append(buckets[0], cell)
	}
	inner := c.area.Inset(1).Sub(c.area.Min)
	for cost, left := int32(0), len(targets); left > 0; cost++ {
		bucket := &buckets[int(cost)%len(buckets)]
		for _, cell := range *bucket {
			if left--; f[cell] != cost {
				continue
			}
			for direction, step := range c.Steps() {
				from, more := cell-step, cost+int32(costs[cell])
				if cost == 0 {
					more = 1 // a target may be solid
				}
				for c.Cells[from] == sokoban.LedgeLeft+sokoban.Cell(direction) {
					f[from], from = min(f[from], more), from-step
				}
				if costs[from] != 0 && more < f[from] && image.Pt(from%c.Width, from/c.Width).In(inner) {
					later := &buckets[int(more)%len(buckets)]
					f[from], *later, left = more, append(*later, from), left+1
				}
			}
		}
		*bucket = (*bucket)[:0]
	}
	return f
}

// ticksFrom guesses how long it takes to follow a field from a place, at a speed.
func (c *chart) ticksFrom(f field, at fix.Vec, speed fix.Num) int {
	own := c.cellAt(at)
	if f[own] == noWay {
		return noWay
	}
	via := func(cell int) int {
		way := c.centreOf(cell).Sub(at)
		return (int(f[cell])*int(content.TileSide) + int(way.X.Abs()+way.Y.Abs())) / int(speed)
	}
	least := via(own)
	for _, step := range c.Steps() {
		if f[own+step] == f[own]-1 {
			least = min(least, via(own+step))
		}
	}
	return least
}
