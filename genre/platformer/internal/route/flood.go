package route

import (
	"container/heap"
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/pace"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/refute"
)

// tour is one body's way from perch to perch. As a heap, it holds the perches that have been reached and not yet
// flown from, nearest the goal first, so that a level that can be won is soon seen to be.
type tour struct {
	*Reach
	body       *Abilities
	stops      cellFlags
	goal       *fix.Vec
	waiting    []int32
	cleared    []bool // cells with no perch near them that is yet to be taken
	borrowed   map[[2]int32]bool
	firstFlood int32 // those after it are this tour's
	flights    []flightFrom
	best       map[*envelope][]int32 // for each cell, one more than the index of the flight that passes highest over it

	spots     []refute.Spot
	near      []nearSpot // those that the hero could touch with their feet in a cell
	firstNear []int32    // for each cell, one more than the index of its first
	touched   []refute.Momentum
	done      int // spots that no flight can add anything to
	ended     bool

	// For any body but the hero's: the cells that it keeps to, those that it reaches, and the least y of its feet in each.
	room    image.Rectangle
	haunted []int32
	highest []fix.Num
}

type nearSpot struct{ spot, next int32 }

var steps = [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func newTour(r *Reach, body *Abilities) *tour {
	r.work += len(r.flags) / 16
	return &tour{Reach: r, body: body, stops: solidCell, cleared: make([]bool, len(r.flags)), borrowed: map[[2]int32]bool{}, firstFlood: r.floods, best: map[*envelope][]int32{}}
}

func (t *tour) aimAt(spots []refute.Spot) {
	t.spots, t.touched, t.firstNear = spots, make([]refute.Momentum, len(spots)), make([]int32, len(t.flags))
	for i, spot := range spots {
		if spot.Ends {
			t.goal = new(spot.Box.Min)
		}
		// Feet below the rows belong to a hero who has lost, and the sides and top are walls.
		t.eachCell(cellsOfFeet(t.feetTouching(spot.Box)), func(cell int32) {
			t.near = append(t.near, nearSpot{int32(i), t.firstNear[cell]})
			t.firstNear[cell] = int32(len(t.near))
		})
	}
}

func (t *tour) distance(perch int32) fix.Num {
	if t.goal == nil { // then the highest goes first, whose flood may spare those under it
		return t.perches[perch].feet.Min.Y
	}
	way := t.perches[perch].feet.Min.Sub(*t.goal)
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
	seed     int32   // the cell that it spreads from
	envelope *envelope
	nudged   bool
	flies    bool
}

// highestBetween returns the least y that the feet can have anywhere from x = left to x = right.
func (f *flightFrom) highestBetween(left, right fix.Num) (y fix.Num, ok bool) {
	if f.flies {
		return -fix.Max, true
	}
	height, ok := f.envelope.height(max(left-f.from.Max.X, f.from.Min.X-right, 0), f.nudged)
	return f.from.Min.Y - height, ok
}

// lead is less for a flight that is likelier to hold those from a column.
func (f *flightFrom) lead(col int) fix.Num {
	x := fix.Num(col)*content.TileSide + content.TileSide/2
	return f.from.Min.Y/2 + max(f.from.Min.X-x, x-f.from.Max.X, -content.TileSide)
}

// holds reports whether a flight is everywhere as high as another of the same envelope, however that is nudged.
func (f *flightFrom) holds(other *flightFrom, maxFall fix.Num) bool {
	e := f.envelope
	aside := max(f.from.Min.X-other.from.Min.X, other.from.Max.X-f.from.Max.X, 0)
	if !f.nudged {
		aside += e.nudgedSlack - e.slack
	}
	return int64(other.from.Min.Y-f.from.Min.Y) >= int64((aside+e.speed-1)/e.speed)*int64(maxFall)
}

// flood visits every cell that a flight from a perch can reach. A nudge needs a corner overhead, so the wider
// envelope is used only if the narrower flood passes under one, or can rise again from anywhere.
func (t *tour) flood(p perch, e *envelope) {
	pace.Yield()
	flies := t.Flies && t.isHero()
	if flies && t.flooded[p.cell] > t.firstFlood {
		return
	}
	if p.kind == perchGround || p.kind == perchDeadly {
		t.takeRun(&p, -1)
		t.takeRun(&p, 1)
	}
	overhang := fix.Vec{X: t.body.Largest.X / 2}
	f := flightFrom{from: fix.Box{Min: p.feet.Min.Sub(overhang), Max: p.feet.Max.Add(overhang)}, seed: p.cell, envelope: e, flies: flies}
	if t.best[e] == nil {
		t.best[e] = make([]int32, len(t.flags))
	}
	if best := t.best[e][p.cell]; best > 0 && t.flights[best-1].holds(&f, t.body.MaxFall) {
		return
	}
	f.nudged = t.platforms || t.body.AirJump.Speed > 0 || e.nudgedSlack == e.slack
	underCorner, met := t.fill(&f)
	if underCorner && !f.nudged && !flies {
		f.nudged = true
		_, met = t.fill(&f)
	}
	if met&raisesCell != 0 && e.raised != nil && !flies {
		f.envelope, f.nudged = e.raised, true
		t.fill(&f)
	}
}

// takeRun widens a perch over those beside it at the same height, so that one flood serves a whole floor.
func (t *tour) takeRun(p *perch, step int) {
	col, row := t.colRow(p.cell)
	for joined := t.passable(col, row); joined; {
		if joined, col = false, col+step; !t.passable(col, row) {
			return
		}
		for i := t.firstPerch[t.index(col, row)] - 1; i >= 0; i = t.perches[i].next - 1 {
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

// fill returns whether a head may have been nudged, and the flags of all the cells that it visited.
func (t *tour) fill(f *flightFrom) (underCorner bool, met cellFlags) {
	underCorner, t.flights = f.nudged, append(t.flights, *f)
	best := t.best[f.envelope]
	t.spread(f, func(cell int32, col, row int) {
		if t.visit(cell, col, row, f); best != nil && (best[cell] == 0 || f.lead(col) <= t.flights[best[cell]-1].lead(col)) {
			best[cell] = int32(len(t.flights))
		}
		underCorner, met = underCorner || t.cornerAbove(col, row, f.from.Max.Y-t.body.Size.Y), met|t.flags[cell]
	})
	return underCorner, met
}

// spread calls visit for each cell that a flight can pass through.
func (t *tour) spread(f *flightFrom, visit func(cell int32, col, row int)) {
	t.floods++
	t.flooded[f.seed], t.stack = t.floods, append(t.stack[:0], f.seed)
	for len(t.stack) > 0 {
		cell := t.stack[len(t.stack)-1]
		t.stack = t.stack[:len(t.stack)-1]
		col, row := t.colRow(cell)
		visit(cell, col, row)
		for _, step := range steps {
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
}

func (t *tour) passable(col, row int) bool {
	cell := t.index(col, row)
	if cell < 0 || t.isHero() {
		return cell >= 0 && t.flags[cell]&t.stops == 0
	}
	// It is stopped by its own room alone, and is cleared away once it has fallen out of that.
	if col < t.room.Min.X || col >= t.room.Max.X || row < t.room.Min.Y {
		return false
	}
	if row >= t.room.Max.Y {
		return row <= t.room.Max.Y+content.CellOf(t.body.Size.Y+physics.MaxFall)
	}
	return t.flags[cell]&solidCell == 0
}

// cornerAbove reports whether a head could meet the underside of something solid with its feet in a cell.
// Only a rising head is nudged, so what lies below the y that it starts at does not count.
func (t *tour) cornerAbove(col, row int, head fix.Num) bool {
	side, up := t.body.Largest.X.Ceil()/(2*content.TileUnits)+1, t.body.Largest.Y.Ceil()/content.TileUnits+2
	for r := row - up; r <= min(row, content.CellOf(head)); r++ {
		for c := col - side; c <= col+side; c++ {
			if t.has(c, r, cornerCell) {
				return true
			}
		}
	}
	return false
}

// meets reports whether feet in a cell can be in a box, or a step above it.
func meets(cell, feet fix.Box) bool {
	return feet.Min.X <= cell.Max.X && cell.Min.X <= feet.Max.X && feet.Min.Y <= cell.Max.Y+physics.StepHeight && feet.Max.Y > cell.Min.Y
}

// reaches reports whether a flight that passes through a cell can have its feet in a box there.
func (f *flightFrom) reaches(cell, feet fix.Box) bool {
	if !meets(cell, feet) {
		return false
	}
	highest, ok := f.highestBetween(max(feet.Min.X, cell.Min.X), min(feet.Max.X, cell.Max.X))
	return ok && highest <= feet.Max.Y
}

// touches reports whether a hero whose flight passes through a cell can touch a box from there.
func (t *tour) touches(f *flightFrom, col, row int, target fix.Box) bool {
	cell := content.CellBox(col, row)
	roofed := target.Max.Y <= cell.Min.Y-content.TileSide && t.solid(col, row-1)
	return !roofed && f.reaches(cell, t.feetTouching(target))
}

// visit notes the perches and spots that the feet can get to within one cell.
func (t *tour) visit(cell int32, col, row int, f *flightFrom) {
	box := content.CellBox(col, row)
	if t.work++; !t.cleared[cell] {
		t.cleared[cell] = t.takePerches(cell, f)
	}
	if !t.isHero() {
		highest, _ := f.highestBetween(box.Min.X, box.Max.X)
		if t.highest[cell] == fix.Max {
			t.haunted = append(t.haunted, cell)
		}
		t.highest[cell] = min(t.highest[cell], max(highest, box.Min.Y))
		return
	}
	momentum := f.envelope.momentum
	if f.flies {
		momentum = max(momentum, t.highestThrow)
	}
	for i := t.firstNear[cell] - 1; i >= 0; i = t.near[i].next - 1 {
		if spot := int(t.near[i].spot); t.touched[spot] < momentum && t.touches(f, col, row, t.spots[spot].Box) {
			t.touch(spot, momentum)
		}
	}
}

func (t *tour) touch(spot int, momentum refute.Momentum) {
	if most := max(t.highestThrow, refute.Moving); t.touched[spot] < most && momentum >= most {
		t.done++
	}
	t.touched[spot], t.ended = max(t.touched[spot], momentum), t.ended || t.spots[spot].Ends || t.done == len(t.spots)
}

func (t *tour) take(perch int32) {
	t.perches[perch].taken = true
	heap.Push(t, perch)
}

// takePerches takes the perches around a cell that the feet can get to, and reports whether none is left for later.
func (t *tour) takePerches(cell int32, f *flightFrom) (all bool) {
	col, row := t.colRow(cell)
	box, overhang := content.CellBox(col, row), fix.Vec{X: t.body.Largest.X / 2}
	side, above := overhang.X.Ceil()/content.TileUnits+1, t.hero.Largest.Y.Ceil()/content.TileUnits+2
	all = true
	for r := row - above; r <= row+2; r++ {
		for c := col - side; c <= col+side; c++ {
			at := t.index(c, r)
			if t.work++; at < 0 {
				continue
			}
			for i := t.firstPerch[at] - 1; i >= 0; i = t.perches[i].next - 1 {
				p := &t.perches[i]
				switch feet := (fix.Box{Min: p.feet.Min.Sub(overhang), Max: p.feet.Max.Add(overhang)}); {
				case p.taken || !meets(box, feet) || !t.uses(p, c, r):
				case !f.reaches(box, feet):
					all = false
				case t.flags[at]&t.stops&barredCell == 0:
					t.take(i)
				case !t.borrowed[[2]int32{i, cell}]:
					// It may bear a body that is beside the door, but the flight must not start within that.
					t.borrowed[[2]int32{i, cell}] = true
					t.perches = append(t.perches, perch{feet: p.feet, cell: cell, kind: p.kind, throw: p.throw})
					t.take(int32(len(t.perches) - 1))
				}
			}
		}
	}
	return all
}

// uses reports whether the tour's body can fly from a perch, which is at the given cell.
func (t *tour) uses(p *perch, col, row int) bool {
	if t.isHero() {
		return p.kind != perchDeadly || t.platforms && t.passable(col, row)
	}
	return (p.kind == perchGround || p.kind == perchDeadly) && t.passable(col, row)
}
