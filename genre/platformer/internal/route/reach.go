package route

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/refute"
)

// Reach finds what a hero could touch if granted more than the rules allow. What it does not touch, no play can.
//
// It follows the middle of the hero's feet. From every perch that the feet can get to, it floods all the cells that
// lie under the envelope of the best jump, as if the hero always had a full run-up, could turn and rise again at will
// within that envelope, and fitted through any gap. Only cells that are wholly solid, wholly lava or wholly behind a
// shut door stop it. Every platform is everywhere on its path at once, and every enemy everywhere that it could walk,
// hop or fall to. Every wall can be kicked off at any height, all water can be swum in, and what crumbles or can be
// broken is both there and not.
type Reach struct {
	*refute.Scene
	hero Abilities
	// Flies lets the hero go anywhere that is open.
	Flies bool

	col, row, cols, rows int
	flags                []cellFlags
	rough, platforms     bool
	fastest              fix.Num // of the platforms
	bounces              bool    // some perch is a perchEnemy
	highestThrow         refute.Momentum
	perches              []perch
	firstPerch           []int32   // for each cell, one more than the index of its first perch
	dragsTo              []fix.Vec // where a plane may take the feet

	flooded []int32 // the number of the last flood to visit each cell
	floods  int32
	stack   []int32
	work    int
}

type cellFlags uint8

const (
	solidCell  cellFlags = 1 << iota // for good
	barredCell                       // by a shut door, for the hero alone
	lavaCell                         // all over
	cornerCell                       // a head may be nudged round it
	raisesCell                       // something in it may lift a hero who is rising already
	changedCell
)

// perch is somewhere that a flight can start.
type perch struct {
	feet  fix.Box // where the feet can be, with its edges included
	cell  int32   // one that the body is in or next to
	next  int32
	throw refute.Momentum // of a perchThrow
	kind  perchKind
	taken bool // it has been reached
	flown bool // and flown from
}

type perchKind uint8

const (
	perchGround perchKind = iota // for the hero and for enemies
	perchDeadly                  // under lava: only for enemies
	perchLadder                  // or water, or a wall
	perchEnemy
	perchThrow
	perchGrab // of a plane
	perchStart
)

// mostReachWork limits the effort. Past it nothing is claimed.
const mostReachWork = 60_000_000

// NewReach surveys a scene's tiles. It returns nil if the hero is too small for the argument.
func NewReach(scene *refute.Scene, hero Abilities) *Reach {
	if min(hero.Size.X, hero.Size.Y) < content.TileSide/2 {
		return nil
	}
	cells := scene.Cells
	r := &Reach{Scene: scene, hero: hero, col: cells.Min.X, row: cells.Min.Y, cols: cells.Dx(), rows: cells.Dy()}
	count := r.cols * r.rows
	r.flags, r.firstPerch, r.flooded, r.work = make([]cellFlags, count), make([]int32, count), make([]int32, count), 2*count
	r.findWalls()
	for cell := range int32(count) {
		col, row := r.colRow(cell)
		tiles, stack := r.At(col, row)
		if tiles != 0 {
			r.addTilePerches(col, row, tiles, stack)
		}
		if tiles != 0 || col == r.col || col == r.col+r.cols-1 {
			r.addAbilityPerches(col, row, tiles, stack)
		}
		if tiles&content.CellShaped != 0 || tiles&content.CellFull != 0 && !r.solid(col, row+1) {
			r.flags[cell] |= cornerCell
		}
		if r.flags[cell]&changedCell != 0 {
			r.addAnyTile(col, row)
		}
	}
	for _, at := range scene.Unsure {
		box := content.CellBox(at.X, at.Y)
		r.flags[r.index(at.X, at.Y)] |= cornerCell
		r.addPerch(at.X, at.Y-1, topOf(box), perchGround)
		r.AddWall(box)
	}
	return r
}

func topOf(box fix.Box) fix.Box {
	return fix.Box{Min: box.Min, Max: fix.Vec{X: box.Max.X, Y: box.Min.Y}}
}

func (r *Reach) findWalls() {
	for cell := range int32(len(r.flags)) {
		switch tiles, stack := r.At(r.colRow(cell)); {
		case tiles&content.CellFull != 0:
			if givesWay := r.hero.Breaks && stack.Has(parts.Brick) || r.hero.Smashes && stack.Has(parts.Breakable) || stack.Has(Crumble); !givesWay {
				r.flags[cell] = solidCell
			}
		case tiles&content.CellPassable != 0 && lavaFrom(stack) == 0:
			r.flags[cell] = lavaCell
		}
	}
	for _, at := range r.Opened {
		r.flags[r.index(at.X, at.Y)] = 0
	}
	for _, at := range r.Set {
		r.flags[r.index(at.X, at.Y)] = changedCell
	}
	for _, box := range r.Changed {
		r.eachCell(content.CellsOf(box), func(cell int32) { r.flags[cell] = changedCell })
	}
	body := fix.BoxAt(fix.Vec{X: -r.hero.Size.X / 2, Y: -r.hero.Size.Y}, r.hero.Size)
	for _, door := range r.Shut {
		r.eachCell(refute.Barred(door.Box, body), func(cell int32) { r.flags[cell] |= barredCell })
	}
}

func (r *Reach) eachCell(cells image.Rectangle, visit func(cell int32)) {
	cells = cells.Intersect(r.Cells)
	r.work += cells.Dx() * cells.Dy()
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for col := cells.Min.X; col < cells.Max.X; col++ {
			visit(r.index(col, row))
		}
	}
}

func (r *Reach) index(col, row int) int32 {
	if col, row = col-r.col, row-r.row; uint(col) < uint(r.cols) && uint(row) < uint(r.rows) {
		return int32(row*r.cols + col)
	}
	return -1
}

func (r *Reach) colRow(cell int32) (col, row int) {
	return r.col + int(uint32(cell)%uint32(r.cols)), r.row + int(uint32(cell)/uint32(r.cols))
}

// has reports whether a cell is in the scene, and has any of some flags.
func (r *Reach) has(col, row int, flags cellFlags) bool {
	cell := r.index(col, row)
	return cell >= 0 && r.flags[cell]&flags != 0
}

func (r *Reach) solid(col, row int) bool { return r.has(col, row, solidCell) }

// addPerch adds a perch at a cell, unless that is solid for good. The feet's box is of the surface; a body may
// overhang it.
func (r *Reach) addPerch(col, row int, feet fix.Box, kind perchKind) {
	r.add(perch{feet: feet, cell: r.index(col, row), kind: kind})
}

func (r *Reach) add(p perch) {
	if p.cell < 0 || r.flags[p.cell]&solidCell != 0 {
		return
	}
	for i := r.firstPerch[p.cell] - 1; i >= 0; i = r.perches[i].next - 1 {
		// Where many enemies roam, one perch in a cell will do for them all.
		if other := &r.perches[i]; other.kind == p.kind && (p.kind == perchEnemy || other.feet == p.feet && other.throw == p.throw) {
			other.feet = other.feet.Union(p.feet)
			return
		}
	}
	p.next = r.firstPerch[p.cell]
	r.perches = append(r.perches, p)
	r.firstPerch[p.cell] = int32(len(r.perches))
}

// cellsOfFeet returns those that feet in a box can be in.
func cellsOfFeet(feet fix.Box) image.Rectangle {
	return image.Rect(content.CellOf(feet.Min.X), content.CellOf(feet.Min.Y-1), content.CellOf(feet.Max.X)+1, content.CellOf(feet.Max.Y-1)+1)
}

// partIn returns the part of a box that is in a cell.
func (r *Reach) partIn(cell int32, feet fix.Box) fix.Box {
	box := content.CellBox(r.colRow(cell))
	return fix.Box{
		Min: fix.Vec{X: max(box.Min.X, feet.Min.X), Y: max(box.Min.Y, feet.Min.Y)},
		Max: fix.Vec{X: min(box.Max.X, feet.Max.X), Y: min(box.Max.Y, feet.Max.Y)},
	}
}

// addArea adds a perch in each cell of a box.
func (r *Reach) addArea(feet fix.Box, kind perchKind) { r.addThrows(feet, kind, 0) }

func (r *Reach) addThrows(feet fix.Box, kind perchKind, throw refute.Momentum) {
	r.eachCell(cellsOfFeet(feet), func(cell int32) {
		if r.work += 8; r.work < mostReachWork {
			r.add(perch{feet: r.partIn(cell, feet), cell: cell, kind: kind, throw: throw})
		}
	})
}

// level returns where the feet of a body that is level with a box can be.
func (r *Reach) level(box fix.Box) fix.Box {
	box.Max.Y += r.hero.Largest.Y
	return box
}

// addAbilityPerches adds those that a cell has for a hero who swims, kicks off walls or bounces on a blade.
func (r *Reach) addAbilityPerches(col, row int, tiles content.Cell, stack *content.Stack) {
	box := content.CellBox(col, row)
	beside := r.level(box)
	if r.hero.Swim > 0 && stack.Has(parts.Water) {
		r.addArea(fix.Box{Min: beside.Min.Sub(fix.Vec{Y: r.hero.Swim}), Max: beside.Max}, perchLadder)
	}
	if r.hero.Blade != (fix.Box{}) && stack.Has(parts.Breakable) {
		r.AddStrikable(box)
	}
	if r.hero.Kick.Speed == 0 {
		return
	}
	wall := func(x fix.Num) {
		reach := r.hero.Kick.Reach
		r.addArea(fix.Box{Min: fix.Vec{X: x - reach, Y: beside.Min.Y}, Max: fix.Vec{X: x + reach, Y: beside.Max.Y}}, perchLadder)
	}
	full := tiles&content.CellFull != 0
	if tiles&content.CellShaped != 0 || len(stack.Tiles) > 1 && full && !r.solid(col, row) {
		r.AddWall(box)
	}
	if full && !r.solid(col-1, row) || col == r.col {
		wall(box.Min.X)
	}
	if full && !r.solid(col+1, row) || col == r.col+r.cols-1 {
		wall(box.Max.X)
	}
}

func (r *Reach) addTilePerches(col, row int, tiles content.Cell, stack *content.Stack) {
	box := content.CellBox(col, row)
	if stack.Has(parts.Ladder) {
		// It can be taken with the head, and climbed to a little above its top.
		r.addPerch(col, row, fix.Box{Min: box.Min.Sub(fix.Vec{Y: r.hero.Climb}), Max: r.level(box).Max}, perchLadder)
	}
	if tiles&content.CellRough != 0 || len(stack.Tiles) > 1 && slices.ContainsFunc([]string{parts.Gem, parts.Brick, parts.Prize, parts.Breakable, Crumble}, stack.Has) {
		// A rough surface, or one that a broken brick may lay bare, is taken to be anywhere in the cell.
		r.rough = true
		r.addPerch(col, row, box, perchGround)
		r.addPerch(col, row-1, box, perchGround)
		r.raises(box)
	} else if tiles&(content.CellFull|content.CellLedge) != 0 && !r.solid(col, row-1) {
		kind := perchGround
		if above, stack := r.At(col, row-1); above&content.CellPassable != 0 && lavaFrom(stack) < content.TileSide && !r.has(col, row-1, changedCell) {
			kind = perchDeadly
		}
		r.addPerch(col, row-1, topOf(box), kind)
	}
}

// addAnyTile allows for a cell being set to a square of any role.
func (r *Reach) addAnyTile(col, row int) {
	box := content.CellBox(col, row)
	r.flags[r.index(col, row)] |= cornerCell
	r.addPerch(col, row-1, topOf(box), perchGround)
	r.addArea(fix.Box{Min: box.Min.Sub(fix.Vec{Y: max(r.hero.Climb, r.hero.Swim)}), Max: r.level(box).Max}, perchLadder)
	r.AddWall(box)
	r.AddStrikable(box)
}

// raises notes that feet which skim a box as they rise may be lifted by it.
func (r *Reach) raises(box fix.Box) {
	r.eachCell(cellsOfFeet(box.Grow(r.hero.Largest.X/2+fix.One)), func(cell int32) { r.flags[cell] |= raisesCell })
}

// lavaFrom returns the y within a cell from which lava fills it to the bottom, all the way across.
func lavaFrom(stack *content.Stack) fix.Num {
	from := content.TileSide
	for i := range stack.Tiles {
		if tile := &stack.Tiles[i]; tile.Role == parts.Lava {
			lowestTop := fix.Num(0)
			for x := range content.TileUnits {
				if lowestTop = max(lowestTop, tile.Shape.Top[x]); tile.Shape.Bottom[x] < content.TileSide {
					lowestTop = content.TileSide
				}
			}
			from = min(from, lowestTop)
		}
	}
	return from
}
