package route

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
)

// place is what a Map knows of a cell, as somewhere for the middle of the hero's feet to be.
type place uint16

const (
	open     place = 1 << iota
	floored        // cannot be left downward
	roofed         // cannot be left upward
	ground         // can be stood in
	platform       // can be stood in when a platform is there
	ladder
	spiky
	brick // open once a big hero has broken it
	enemy // can be bounced in when an enemy is there
	aid   // near an actor that may throw the hero upward
	water
	breakable // open, at the cost of a blow
	crumbly   // open from above
	walled    // beside a wall that can be kicked off
	shaft     // and across from another
)

// mostStates bounds the time and memory of one Field. On a larger map, fields know only straight-line distance.
const mostStates = 24 << 20

// Map is a level at the scale of tiles, with the hero's jump as a series of phases.
// It is a little hopeful: it grants a full run-up everywhere, and a platform wherever one ever passes.
type Map struct {
	hero   Abilities
	grid   *content.Grid
	cols   int // with a closed border all round
	places []place
	flight

	// SpikeCost is how many ticks it is worth going round a spike for.
	SpikeCost int

	hasPlatforms bool
	hasEnemies   bool
	working      [2][]uint16
	touched      [2][]bool
	blankBook    *book
	blank        []uint16
	queue        bucketQueue
}

// NewMap surveys a level.
func NewMap(level *content.Room, hero Abilities) *Map {
	grid := &level.Grid
	m := &Map{hero: hero, grid: grid, cols: grid.Cols + 2, flight: newFlight(&hero), SpikeCost: 60}
	if m.cols*(grid.Rows+2) > mostStates/len(m.phases) {
		return m
	}
	m.places = make([]place, m.cols*(grid.Rows+2))
	placer := physics.NewPlacer(level)
	for row := grid.Row; row < grid.Row+grid.Rows; row++ {
		for col := grid.Col; col < grid.Col+grid.Cols; col++ {
			m.places[m.index(col, row)] = m.classify(&placer, col, row)
		}
	}
	m.markWalls()
	return m
}

func (m *Map) markWalls() {
	widest := m.hero.shaft()
	for at := 1; at < len(m.places) && m.hero.Kick.Speed > 0; at++ {
		first := at
		for m.places[at]&open != 0 {
			at++
		}
		if at == first {
			continue
		}
		with := walled
		if at-first <= widest {
			with |= shaft
		}
		m.places[first] |= with
		m.places[at-1] |= with
	}
}

// index returns the place of a cell, or of the nearest one in the grid.
func (m *Map) index(col, row int) int {
	col, row = min(max(col-m.grid.Col, 0), m.grid.Cols-1), min(max(row-m.grid.Row, 0), m.grid.Rows-1)
	return (row+1)*m.cols + col + 1
}

func (m *Map) indexOf(feet fix.Vec) int {
	return m.index(content.CellOf(feet.X), content.CellOf(feet.Y-1))
}

func (m *Map) classify(placer *physics.Placer, col, row int) place {
	cell, below := m.grid.At(col, row), m.grid.At(col, row+1)
	stack, p := m.grid.Stack(cell), open
	onlyBlock := func(role string) bool {
		return stack.Has(role) && m.grid.Without(cell, role)&(content.CellFull|content.CellShaped) == 0
	}
	switch {
	case onlyBlock(parts.Brick):
		p = brick
	case m.hero.Smashes && onlyBlock(parts.Breakable):
		p |= breakable
	case onlyBlock(Crumble):
		p |= crumbly
	case cell&content.CellFull != 0 || stack.Has(parts.Lava):
		return 0
	case cell&content.CellShaped != 0:
		p = m.classifyShape(placer, &stack.Solid, content.CellBox(col, row))
	}
	if p == 0 {
		return 0
	}
	if cell&content.CellRough != 0 && hasInnerSurface(stack) || hasTopSurface(m.grid, below) {
		p |= ground
	}
	if stack.Has(parts.Ladder) {
		p |= ladder
	}
	if stack.Has(parts.Spike) {
		p |= spiky
	}
	if stack.Has(parts.Water) {
		p |= water
	}
	return p
}

// shallow is how far down a cell its surface may be and still count as the floor of the cell above.
const shallow = 4 * fix.One

func hasInnerSurface(stack *content.Stack) bool {
	for x := range content.TileUnits {
		if stack.Solid.Top[x] > 0 || stack.Ledge.Top[x] > 0 {
			return true
		}
	}
	return false
}

func hasTopSurface(grid *content.Grid, cell content.Cell) bool {
	if cell&content.CellRough == 0 {
		return cell&(content.CellFull|content.CellLedge) != 0
	}
	stack := grid.Stack(cell)
	for x := range content.TileUnits {
		for _, shape := range [2]*content.Shape{&stack.Solid, &stack.Ledge} {
			if shape.Top[x] < min(shape.Bottom[x], shallow) {
				return true
			}
		}
	}
	return false
}

func (m *Map) classifyShape(placer *physics.Placer, shape *content.Shape, cell fix.Box) (p place) {
	for x := 1; x < content.TileUnits && p == 0; x += 7 {
		for y := shallow; y <= content.TileSide && p == 0; y += shallow {
			corner := cell.Min.Add(fix.Vec{X: fix.Int(x) + fix.Half - m.hero.Size.X/2, Y: y - m.hero.Size.Y})
			if placer.Clear(fix.BoxAt(corner, m.hero.Size)) {
				p = open
			}
		}
	}
	filled, above, below := 0, fix.Num(0), fix.Num(0)
	for x := range content.TileUnits {
		if shape.Top[x] < shape.Bottom[x] {
			filled, above, below = filled+1, above+shape.Top[x], below+content.TileSide-shape.Bottom[x]
		}
	}
	switch {
	case p == 0 || filled < content.TileUnits*3/4:
		return p
	case above >= below:
		return p | floored
	}
	return p | roofed
}

func (m *Map) mark(box fix.Box, with place) {
	if m.places == nil {
		return
	}
	first, last := m.indexOf(box.Min), m.indexOf(fix.Vec{X: box.Max.X - 1, Y: box.Max.Y})
	for row := first / m.cols; row <= last/m.cols; row++ {
		for col := first % m.cols; col <= last%m.cols; col++ {
			m.places[row*m.cols+col] |= with
		}
	}
}

// AddPlatform lets the hero stand wherever the top of a platform can be within a box.
func (m *Map) AddPlatform(tops fix.Box) {
	m.hasPlatforms = true
	m.mark(tops, platform)
}

// AddEnemy notes a box in which the top of an enemy to bounce on can be.
func (m *Map) AddEnemy(tops fix.Box) {
	m.hasEnemies = true
	m.mark(tops, enemy)
}

// AddAid notes a box in which an actor may throw the hero upward.
func (m *Map) AddAid(box fix.Box) { m.mark(box, aid) }

// Means is what a Field may use besides running, jumping and climbing.
type Means struct {
	// Breaking lets the hero through bricks from below.
	Breaking bool
	// Miracles lets the hero jump again in the air, at a great cost: less near an aid or an enemy. It stands for
	// whatever the Map does not know of, such as a spring or a bounce.
	Miracles bool
}
