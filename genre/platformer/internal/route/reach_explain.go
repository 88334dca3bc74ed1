package route

import (
	"fmt"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// leap is a flight that the hero cannot make.
type leap struct {
	from, to fix.Box
	short    fix.Num // by how much
	upward   bool    // it is too high, and not too far
	first    *leap   // that led here from where the hero can really get to
}

// mostLeaps is how many the explanation grants before it gives up.
const mostLeaps = 64

// Explain says what keeps the hero from a spot that the tour did not touch. It grants the leap that falls least short,
// again and again until the spot is touched, and names the first of those that led there.
func (t *Tour) Explain(spot int) string {
	feet := t.spots[spot].Box
	wet := make([]bool, len(t.flooded))
	for cell, flood := range t.flooded {
		wet[cell] = flood > t.firstFlood
	}
	isWall := func(cell int) bool { return t.flags[cell]&t.stops != 0 }
	if wall := t.Thinnest(wet, content.CellsOf(t.spots[spot].Box).Intersect(t.Cells), isWall); wall != "" || t.Flies {
		return wall
	}
	open := t.openTo(wet)
	best, measured, latest := map[int]*leap{}, 0, (*leap)(nil) // by perch, and -1 for the spot
	for range mostLeaps {
		for _, from := range t.takeOffs[measured:] {
			offer := func(i int, to fix.Box) {
				if l := t.leap(from, to, latest); best[i] == nil || l.short < best[i].short {
					best[i] = new(l)
				}
			}
			for i, p := range t.perches {
				if t.work++; !p.taken && open[p.cell] && (p.kind == perchGround || p.kind == perchLadder) {
					offer(i, p.feet)
				}
			}
			if offer(-1, feet); t.work > mostReachWork {
				return ""
			}
		}
		least := -1
		for i := range t.perches {
			if best[i] != nil && !t.perches[i].taken && (best[least] == nil || best[i].short < best[least].short || least < 0 && best[i].short == best[least].short) {
				least = i
			}
		}
		if best[least] == nil {
			break
		}
		if measured, latest = len(t.takeOffs), best[least]; latest.first != nil {
			latest = latest.first
		}
		if least >= 0 {
			t.take(int32(least))
			t.carryOn()
		}
		if least < 0 || t.touched[spot] != 0 {
			return t.describe(latest)
		}
	}
	return ""
}

// openTo returns the cells that no wall cuts off from some.
func (t *Tour) openTo(wet []bool) []bool {
	var waiting []int32
	open := make([]bool, len(wet))
	for cell := range wet {
		if wet[cell] {
			open[cell], waiting = true, append(waiting, int32(cell))
		}
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		col, row := t.colRow(waiting[0])
		for _, step := range steps {
			if next := t.index(col+step[0], row+step[1]); next >= 0 && !open[next] && t.flags[next]&t.stops == 0 {
				open[next], waiting = true, append(waiting, next)
			}
		}
	}
	return open
}

// leap measures a jump as if nothing but a wall were in its way.
func (t *Tour) leap(from, to fix.Box, first *leap) leap {
	l, e := leap{from: from, to: to, first: first}, t.jump
	aside, up := max(to.Min.X-from.Max.X, from.Min.X-to.Max.X, 0)-t.hero.Largest.X, from.Min.Y-to.Max.Y
	ticks := 0
	for ticks < len(e.heights) && e.heights[ticks] >= min(up, e.heights[0]) {
		ticks++
	}
	wide, high := aside-e.slack-fix.Num(ticks)*e.speed, up-e.heights[0]
	if l.short, l.upward = max(wide, 0)+max(high, 0), high >= wide; l.short < 8*content.TileSide {
		// The top of a wall in between is then the better thing to name.
		if over := from.Min.Y - t.wallTop(from.Centre(), to.Centre()) - e.heights[0]; over > 0 {
			l.short, l.upward = max(l.short, over+1), true
		}
	}
	return l
}

// wallTop returns the y of the highest wall that stands between two places, at the level of the higher.
func (t *Tour) wallTop(a, b fix.Vec) fix.Num {
	level := content.CellOf(min(a.Y, b.Y) - 1)
	top := level + 1
	for col := content.CellOf(min(a.X, b.X)); col <= content.CellOf(max(a.X, b.X)); col++ {
		row := level
		for t.index(col, row) >= 0 && t.flags[t.index(col, row)]&t.stops != 0 {
			row--
		}
		if t.index(col, row) >= 0 { // or else it has no top
			top = min(top, row+1)
		}
	}
	return content.CellBox(0, top).Min.Y
}

func (t *Tour) describe(l *leap) string {
	if l.short == 0 {
		return "there is no room for a jump to " + t.Where(l.to.Centre())
	}
	tiles := "1 tile"
	if count := (l.short.Ceil() + content.TileUnits - 1) / content.TileUnits; count > 1 {
		tiles = fmt.Sprint(count, " tiles")
	}
	if l.upward {
		top := fix.Vec{X: l.from.Centre().X.Clamp(l.to.Min.X, l.to.Max.X-1), Y: l.to.Max.Y}
		if l.to.Min.Y < l.to.Max.Y {
			top = l.to.Centre()
		}
		return fmt.Sprintf("the way up to %s is about %s too high", t.Where(top), tiles)
	}
	brink := fix.Vec{X: l.from.Max.X, Y: l.from.Max.Y}
	if l.to.Min.X < l.from.Min.X {
		brink.X = l.from.Min.X - 1
	}
	return fmt.Sprintf("the gap at %s is about %s too wide", t.Where(brink), tiles)
}
