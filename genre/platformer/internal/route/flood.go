package route

import (
	"container/heap"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/pace"
	"github.com/tickcade/tickcade/physics"
)

// tour is one body's way from perch to perch. As a heap, it holds the perches that have been reached and not yet
// flown from, nearest the first target first, so that a level that can be won is soon seen to be.
type tour struct {
	*Reach
	body       *Abilities
	avoidsLava bool
	waiting    []int32
	cleared    []bool // cells with no perch near them that is yet to be taken

	targets []fix.Box // those that are wanted, and then the portals
	wanted  int
	opened  []portal        // that have been touched and not yet gone through
	near    map[int32][]int // the targets that a body could touch with its feet in each cell
	touched []bool
	found   int
	highest map[int32]fix.Num // set for enemies: the least y of the feet in each cell that they reach
}

func newTour(r *Reach, body *Abilities, targets []fix.Box) *tour {
	t := &tour{Reach: r, body: body, targets: targets, wanted: len(targets), near: map[int32][]int{}}
	if body == &r.hero {
		for _, portal := range r.portals {
			t.targets = append(slices.Clip(t.targets), portal.box)
		}
	}
	t.touched = make([]bool, len(t.targets))
	t.cleared = make([]bool, len(r.flooded))
	for i := range t.targets {
		feet := t.feetTouching(i)
		// Feet below the rows belong to a hero who has lost, and the sides and top are walls.
		for row := max(content.CellOf(feet.Min.Y), r.row); row <= min(content.CellOf(feet.Max.Y), r.row+r.rows-1); row++ {
			for col := max(content.CellOf(feet.Min.X), r.col); col <= min(content.CellOf(feet.Max.X), r.col+r.cols-1); col++ {
				t.near[r.index(col, row)] = append(t.near[r.index(col, row)], i)
			}
		}
	}
	return t
}

// feetTouching returns where the feet can be when the body overlaps a target.
func (t *tour) feetTouching(target int) fix.Box {
	box, size := t.targets[target], t.body.Largest
	return fix.Box{Min: box.Min.Sub(fix.Vec{X: size.X / 2}), Max: box.Max.Add(fix.Vec{X: size.X / 2, Y: size.Y})}
}

func (t *tour) distance(perch int32) fix.Num {
	if len(t.targets) == 0 {
		return 0
	}
	way := t.perches[perch].feet.Min.Sub(t.targets[0].Min)
	return way.X.Abs()/2 + way.Y.Abs()/2
}

func (t *tour) Len() int           { return len(t.waiting) }
func (t *tour) Less(i, j int) bool { return t.distance(t.waiting[i]) < t.distance(t.waiting[j]) }
func (t *tour) Swap(i, j int)      { t.waiting[i], t.waiting[j] = t.waiting[j], t.waiting[i] }
func (t *tour) Push(perch any)     { t.waiting = append(t.waiting, perch.(int32)) }

func (t *tour) Pop() any {
	last := t.waiting[len(t.waiting)-1]
	t.waiting = t.waiting[:len(t.waiting)-1]
	return last
}

func (t *tour) isHero() bool { return t.highest == nil }

// flightFrom is one flood.
type flightFrom struct {
	from     fix.Box // where the feet start
	envelope *envelope
	nudged   bool
}

// highestBetween returns the least y that the feet can have anywhere from x = left to x = right.
func (f *flightFrom) highestBetween(left, right fix.Num) (y fix.Num, ok bool) {
	height, ok := f.envelope.height(max(left-f.from.Max.X, f.from.Min.X-right, 0), f.nudged)
	return f.from.Min.Y - height, ok
}

// flood visits every cell that a flight from a perch can reach. A nudge needs a corner overhead, so the wider
// envelope is used only if the narrower flood passes under one, or can rise again from anywhere.
func (t *tour) flood(p perch, e *envelope) {
	pace.Yield()
	if p.kind == perchGround || p.kind == perchDeadly {
		t.takeRun(&p, -1)
		t.takeRun(&p, 1)
	}
	overhang := fix.Vec{X: t.body.Largest.X / 2}
	f := flightFrom{from: fix.Box{Min: p.feet.Min.Sub(overhang), Max: p.feet.Max.Add(overhang)}, envelope: e}
	if underCorner := t.fill(p.cell, &f); underCorner && e.nudgedSlack > e.slack {
		f.nudged = true
		t.fill(p.cell, &f)
	}
}

// takeRun widens a perch over those beside it at the same height, so that one flood serves a whole floor.
func (t *tour) takeRun(p *perch, step int) {
	col, row := t.colRow(p.cell)
	for joined := t.passable(col, row); joined; {
		col += step
		at := t.index(col, row)
		if joined = false; at < 0 || !t.passable(col, row) {
			return
		}
		for i := t.firstPerch[at] - 1; i >= 0; i = t.perches[i].next - 1 {
			next := &t.perches[i]
			level := next.feet.Min.Y == p.feet.Min.Y && next.feet.Max.Y == p.feet.Max.Y
			if level && next.kind == p.kind && !next.flown && next.feet.Min.X <= p.feet.Max.X && p.feet.Min.X <= next.feet.Max.X {
				p.feet, next.taken, next.flown, joined = p.feet.Union(next.feet), true, true, true
			}
		}
	}
}

// next returns the next perch to fly from, if any is left.
func (t *tour) next() (perch, bool) {
	for t.Len() > 0 && t.work < mostReachWork {
		if p := &t.perches[heap.Pop(t).(int32)]; !p.flown {
			p.flown = true
			return *p, true
		}
	}
	return perch{}, false
}

func (t *tour) fill(seed int32, f *flightFrom) (underCorner bool) {
	t.floods++
	t.flooded[seed], t.stack = t.floods, append(t.stack[:0], seed)
	for len(t.stack) > 0 {
		cell := t.stack[len(t.stack)-1]
		t.stack = t.stack[:len(t.stack)-1]
		col, row := t.colRow(cell)
		t.visit(cell, col, row, f)
		underCorner = underCorner || t.platforms || t.body.AirJump.Speed > 0 || t.cornerAbove(col, row, f.from.Max.Y-t.body.Size.Y)
		for _, step := range [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			next := t.index(col+step[0], row+step[1])
			if next < 0 || t.flooded[next] == t.floods || !t.passable(col+step[0], row+step[1]) {
				continue
			}
			box := content.CellBox(col+step[0], row+step[1])
			if highest, ok := f.highestBetween(box.Min.X, box.Max.X); ok && highest <= box.Max.Y {
				t.flooded[next], t.stack = t.floods, append(t.stack, next)
			}
		}
	}
	return underCorner
}

func (t *tour) passable(col, row int) bool {
	cell := t.level.Grid.At(col, row)
	return !t.solid(cell, t.Breaking) && (!t.avoidsLava || cell&content.CellPassable == 0 || t.lavaFrom(cell) > 0)
}

// cornerAbove reports whether a head could meet the underside of something solid with its feet in a cell.
// Only a rising head is nudged, so what lies below the y that it starts at does not count.
func (t *tour) cornerAbove(col, row int, head fix.Num) bool {
	grid := &t.level.Grid
	side, up := t.body.Largest.X.Ceil()/(2*content.TileUnits)+1, t.body.Largest.Y.Ceil()/content.TileUnits+2
	for c := col - side; c <= col+side; c++ {
		for r := row - up; r <= min(row, content.CellOf(head)); r++ {
			if cell := grid.At(c, r); cell&content.CellShaped != 0 || cell&content.CellFull != 0 && !t.solid(grid.At(c, r+1), t.Breaking) {
				return true
			}
		}
	}
	return false
}

// visit notes the perches and targets that the feet can get to within one cell.
func (t *tour) visit(cell int32, col, row int, f *flightFrom) {
	box := content.CellBox(col, row)
	within := func(feet fix.Box) bool {
		left, right := max(feet.Min.X, box.Min.X), min(feet.Max.X, box.Max.X)
		if left > right || feet.Min.Y > box.Max.Y+physics.StepHeight || feet.Max.Y <= box.Min.Y {
			return false
		}
		highest, ok := f.highestBetween(left, right)
		return ok && highest <= feet.Max.Y
	}
	if t.work++; !t.cleared[cell] {
		t.cleared[cell] = t.takePerches(col, row, within)
	}
	for _, i := range t.near[cell] {
		roofed := t.targets[i].Max.Y <= box.Min.Y-content.TileSide && t.solid(t.level.Grid.At(col, row-1), t.Breaking)
		if !t.touched[i] && !roofed && within(t.feetTouching(i)) {
			if t.touched[i] = true; i < t.wanted {
				t.found++
			} else {
				t.opened = append(t.opened, t.portals[i-t.wanted])
			}
		}
	}
	if !t.isHero() {
		highest, _ := f.highestBetween(box.Min.X, box.Max.X)
		if before, reached := t.highest[cell]; !reached || max(highest, box.Min.Y) < before {
			t.highest[cell] = max(highest, box.Min.Y)
		}
	}
}

// takePerches takes the perches around a cell that the feet can get to, and reports whether none is left for later.
func (t *tour) takePerches(col, row int, within func(feet fix.Box) bool) (all bool) {
	overhang := fix.Vec{X: t.body.Largest.X / 2}
	side := (overhang.X+t.enemy.Largest.X/2).Ceil()/content.TileUnits + 1
	above, below := t.body.Largest.Y.Ceil()/content.TileUnits+2, t.enemy.Largest.Y.Ceil()/content.TileUnits+2
	all = true
	for r := row - above; r <= row+below; r++ {
		for c := col - side; c <= col+side; c++ {
			at := t.index(c, r)
			if t.work++; at < 0 {
				continue
			}
			for i := t.firstPerch[at] - 1; i >= 0; i = t.perches[i].next - 1 {
				switch p := &t.perches[i]; {
				case p.taken || !t.uses(p, c, r):
				case within(fix.Box{Min: p.feet.Min.Sub(overhang), Max: p.feet.Max.Add(overhang)}):
					p.taken = true
					heap.Push(t, i)
				default:
					all = false
				}
			}
		}
	}
	return all
}

// uses reports whether the tour's body can fly from a perch, which is at the given cell.
func (t *tour) uses(p *perch, col, row int) bool {
	if t.solid(t.level.Grid.At(col, row), t.Breaking) {
		return false
	}
	if t.isHero() {
		return p.kind != perchDeadly || t.platforms && t.passable(col, row)
	}
	return p.kind == perchGround || p.kind == perchDeadly
}
