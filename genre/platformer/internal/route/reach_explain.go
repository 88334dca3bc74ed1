package route

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"sort"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/refute"
)

// leap is a landing that some flight would make if it went so many tiles further and higher.
type leap struct {
	to    landing
	tiles int
}

// landing is a perch by its index, or theSpot.
type landing int32

const theSpot landing = -1

const (
	mostStretch = 2048 // in tiles
	// detourTiles is how much a leap must save on a later one to be blamed in its place.
	detourTiles = 2
)

// Explain says what keeps the hero from the tour's only spot. It stretches every flight more and more, goes on from
// wherever they then land until the spot is touched, and names the first leap of those that led there.
func (t *Tour) Explain() string {
	wet := make([]bool, len(t.flooded))
	for cell, flood := range t.flooded {
		wet[cell] = flood > t.firstFlood
	}
	isWall := func(cell int) bool { return t.flags[cell]&t.stops != 0 }
	if wall := t.Thinnest(wet, content.CellsOf(t.spots[0].Box).Intersect(t.Cells), isWall); wall != "" || t.Flies || t.flights == nil {
		return wall
	}
	start := t.flights[0].from.Centre()
	t.flights = slices.DeleteFunc(t.flights, t.flatters)
	if clear(t.best); len(t.flights) == 0 {
		return "there is nothing to land on from " + t.Where(start.Sub(fix.Vec{Y: 1}))
	}
	own, beyond := slices.Clone(t.flights), t.stepsFrom(wet)
	if first := t.firstLeap(beyond); first != nil {
		return t.describe(*first, own, wet)
	}
	return ""
}

// flatters reports whether a flight is no measure of the hero: it sets out from where they come in, which may be in the
// air, or is a throw that is taken to be raised on every tick.
func (t *Tour) flatters(f flightFrom) bool {
	e := f.envelope
	return e == t.fall || e == t.arrivals[refute.Moving] || e.momentum > refute.Moving && e.raised == nil
}

// stepsFrom returns, for each cell, one more than how far it is from some others, or 0 if walls cut it off.
func (t *Tour) stepsFrom(some []bool) []int32 {
	var waiting []int32
	counts := make([]int32, len(some))
	for cell := range some {
		if some[cell] {
			counts[cell], waiting = 1, append(waiting, int32(cell))
		}
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		col, row := t.colRow(waiting[0])
		for _, step := range steps {
			if next := t.index(col+step[0], row+step[1]); t.passable(col+step[0], row+step[1]) && counts[next] == 0 {
				counts[next], waiting = counts[waiting[0]]+1, append(waiting, next)
			}
		}
	}
	return counts
}

// firstLeap takes, for each cell, how far it is beyond where the hero can get.
func (t *Tour) firstLeap(beyond []int32) *leap {
	var wanted []landing
	for i, p := range t.perches {
		if col, row := t.colRow(p.cell); !p.taken && beyond[p.cell] > 0 && t.uses(&p, col, row) {
			wanted = append(wanted, landing(i))
		}
	}
	// The best to name is the nearest, and of two that are as near, the one towards the spot.
	slices.SortStableFunc(wanted, func(a, b landing) int {
		toSpot := func(from landing) fix.Num { return (t.feetAt(from).Centre().X - t.spots[0].Box.Centre().X).Abs() }
		return cmp.Or(cmp.Compare(beyond[t.perches[a].cell], beyond[t.perches[b].cell]), cmp.Compare(toSpot(a), toSpot(b)))
	})
	wanted = append(wanted, theSpot)
	taken := func(to landing) bool { return to != theSpot && t.perches[to].taken }
	firsts := make([]*leap, len(t.flights)) // by flight; nil for those that the hero can really make
	for tiles := 1; tiles <= mostStretch; tiles += 1 + tiles/4 {
		for i := 0; i < len(t.flights) && t.work < mostReachWork; i++ {
			by := tiles
			if firsts[i] != nil {
				by -= detourTiles
			}
			if by <= 0 {
				break
			}
			for _, to := range t.landings(t.flights[i], image.Pt(by, by), wanted) {
				first := cmp.Or(firsts[i], &leap{to, tiles})
				if to != theSpot && !taken(to) {
					t.take(int32(to))
					t.carryOn()
					wanted = slices.DeleteFunc(wanted, taken)
				}
				if to == theSpot || t.touched[0] != refute.Untouched {
					return first
				}
				firsts = append(firsts, slices.Repeat([]*leap{first}, len(t.flights)-len(firsts))...)
			}
		}
	}
	return nil
}

func (t *Tour) feetAt(to landing) fix.Box {
	if to == theSpot {
		return t.feetTouching(t.spots[0].Box)
	}
	return t.perches[to].feet
}

// landings returns those of some that a flight makes once it is stretched by so many tiles.
func (t *Tour) landings(f flightFrom, by image.Point, wanted []landing) (made []landing) {
	aside := fix.Num(by.X) * content.TileSide
	f.from.Min, f.from.Max.X = f.from.Min.Sub(fix.Vec{X: aside, Y: fix.Num(by.Y) * content.TileSide}), f.from.Max.X+aside
	f.nudged = false // the argument allows for several tiles of nudges, which no real jump gets
	t.work += len(wanted) / 4
	for _, to := range wanted {
		feet := t.feetAt(to)
		if highest, ok := f.highestBetween(feet.Min.X, feet.Max.X); ok && highest <= feet.Max.Y {
			made = append(made, to)
		}
	}
	if made == nil {
		return nil
	}
	touches := false
	t.spread(&f, func(cell int32, col, row int) {
		t.work++
		touches = touches || t.firstNear[cell] > 0 && t.touches(&f, col, row, t.spots[0].Box)
	})
	return slices.DeleteFunc(made, func(to landing) bool {
		return to == theSpot && !touches || to != theSpot && t.flooded[t.perches[to].cell] != t.floods
	})
}

// measure returns the best of some flights for a leap, and by how many tiles it falls short.
func (t *Tour) measure(l leap, flights []flightFrom) (best flightFrom, short image.Point) {
	lands := func(x, y int) bool {
		at := slices.IndexFunc(flights, func(f flightFrom) bool { return len(t.landings(f, image.Pt(x, y), []landing{l.to})) > 0 })
		if at >= 0 {
			best, short = flights[at], image.Pt(x, y)
		}
		return at >= 0
	}
	// Each search leaves the least stretch that lands. Height is asked for only where going further will not do,
	// or where height alone takes no more.
	lands(2*l.tiles, l.tiles)
	sort.Search(short.Y, func(y int) bool { return lands(short.X, y) })
	sort.Search(short.X, func(x int) bool { return lands(x, short.Y) })
	sort.Search(short.X+short.Y+min(short.Y, 1), func(y int) bool { return lands(0, y) })
	return best, short
}

func (t *Tour) describe(l leap, flights []flightFrom, wet []bool) string {
	f, short := t.measure(l, flights)
	to := t.feetAt(l.to)
	if l.to == theSpot {
		to = t.spots[0].Box
	}
	overhang := fix.Vec{X: t.hero.Largest.X / 2}
	from := fix.Vec{X: to.Centre().X.Clamp(f.from.Min.X+overhang.X, f.from.Max.X-overhang.X-1), Y: f.from.Max.Y - 1}
	high := fmt.Sprintf("the way up to %s is about %s too high", t.Where(to.Centre()), inTiles(short.Y))
	switch brink, found := t.brink(from, to.Centre(), wet); {
	case short.X == 0:
		return high
	case short.Y > 0:
		return fmt.Sprintf("%s, and %s too far from %s", high, inTiles(short.X), t.Where(from))
	case found:
		return fmt.Sprintf("the gap at %s is about %s too wide", t.Where(brink), inTiles(short.X))
	}
	return fmt.Sprintf("the jump from %s to %s is about %s too long", t.Where(from), t.Where(to.Centre()), inTiles(short.X))
}

func inTiles(count int) string {
	if count <= 1 {
		return "1 tile"
	}
	return fmt.Sprint(count, " tiles")
}

// brink follows the ground, among some cells, from one place towards another, and returns where it ends if that is well before.
func (t *Tour) brink(from, to fix.Vec, among []bool) (at fix.Vec, found bool) {
	col, row, last := content.CellOf(from.X), content.CellOf(from.Y), content.CellOf(to.X)
	ground := func(down int) bool {
		cell := t.index(col, row+down)
		if cell < 0 || !among[cell] {
			return false
		}
		for i := t.firstPerch[cell] - 1; i >= 0; i = t.perches[i].next - 1 {
			if p := &t.perches[i]; p.kind == perchGround && p.feet.Min.X < p.feet.Max.X {
				return true
			}
		}
		return false
	}
	for step, downs := cmp.Compare(last, col), []int{0, 1, 2, -1}; (last-col)*step > 1; {
		col += step
		next := slices.IndexFunc(downs, ground)
		if next < 0 {
			return content.CellBox(col, row+1).Min, true
		}
		row += downs[next]
	}
	return fix.Vec{}, false
}
