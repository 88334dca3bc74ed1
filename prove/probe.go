package prove

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// A flood is too coarse for the hardest jumps. So each ledge, thing and opening that it has come near and not reached
// gets a search of its own, which the guide steers.

const (
	// probeReach is how many cells of open air may lie between a place and what is searched for from it.
	probeReach = 16
	// probePatience is how many nodes a probe may spend without getting nearer. More effort has more.
	probePatience = 1200
	// probeSources is from how many of the nearest places the guide picks the best.
	probeSources = 24
)

func (f *flood) probeAll() {
	g := f.graph
	for more := len(g.places) > f.first; more; {
		more = f.probeFrom(f.ownPlaces(), math.MaxInt)
	}
	if g.doubtful = g.doubtful || len(f.room.layered) > 0; g.effort == quick {
		return
	}
	// What is reached from one part of the room may not have been from another, which would then look like a trap.
	most := [...]int{usual: 2, thorough: 8, utmost: 16}[g.effort]
	for _, part := range f.parts() {
		for f.probeFrom(part, most) {
			f.probeFrom(f.ownPlaces(), math.MaxInt)
		}
	}
}

// probeFrom searches for the nearest few things that have not been reached from some places. It reports whether it got
// to any.
func (f *flood) probeFrom(sources []int32, most int) bool {
	g := f.graph
	targets := f.unreached(sources, g.effort == quick)
	g.doubtful = g.doubtful || len(targets) > most
	reached := g.reachedFrom(sources, nil)
	everywhere := f.cellsOf(slices.Repeat([]bool{true}, len(g.places)))
	for _, target := range targets[:min(len(targets), most)] {
		from := f.nearest(sources, target)
		key, distance := Mix(Mix(0, target.Min.X), target.Min.Y), f.distance(from[0], target)
		if everywhere.has(f.cellWithin(target.Centre())) {
			// It has been reached from elsewhere, so it is worth a search from each part of the room.
			key, distance = Mix(key, g.firstRest(reached)), 0
		}
		// What has not is worth another only from nearer.
		if before, tried := g.probed[key]; tried && distance > before-2*content.TileSide || f.over() {
			continue
		}
		if g.probed[key] = distance; f.probe(from, reached, target) {
			f.spreadAll(300 * oneIf(g.effort > quick))
			f.branches = nil
			return true
		}
		g.doubtful = true
	}
	return false
}

// firstRest returns the first of some places that is no mere stumble.
func (g *graph) firstRest(among []bool) int {
	for at, is := range among {
		if p := &g.places[at]; is && p.resting && (p.area == nil || len(p.area.places) >= fewestPlaces) {
			return at
		}
	}
	return none
}

// hasWayOn reports whether a place leads to another. From one that does not, a search would get nowhere.
func (g *graph) hasWayOn(at int32) bool {
	return slices.ContainsFunc(g.places[at].hops, func(h hop) bool { return g.places[h.to].outlet == nil })
}

func (f *flood) distance(at int32, target fix.Box) fix.Num {
	p := &f.graph.places[at]
	way := p.feet.Sub(target.Feet())
	if !f.graph.hasWayOn(at) {
		way.X = way.X.Abs() + probeReach*content.TileSide
	}
	return way.X.Abs() + way.Y.Abs() + fix.Num(p.hurts+4*oneIf(!p.resting))*content.TileSide
}

func (f *flood) nearest(sources []int32, target fix.Box) []int32 {
	places := f.graph.places
	distance := func(at int32) fix.Num { return f.distance(at, target) }
	sources = slices.DeleteFunc(slices.Clone(sources), func(at int32) bool { return places[at].state == nil })
	slices.SortFunc(sources, func(a, b int32) int { return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(a, b)) })
	// The places of a cell are much alike, and the best way may begin further off.
	sources = slices.CompactFunc(sources, func(a, b int32) bool { return cellAt(places[a].feet) == cellAt(places[b].feet) })
	return sources[:min(len(sources), probeSources)]
}

func (f *flood) probe(sources []int32, reached []bool, target fix.Box) bool {
	g, w := f.graph, f.world
	w.Restore(g.places[sources[0]].state)
	guide, err := f.newGuide(Finish, &Target{Room: f.room.Room, Box: target})
	if err != nil {
		return false
	}
	best, least := sources[0], Hopeless
	for _, at := range sources {
		w.Restore(g.places[at].state)
		if estimate := guide.Estimate(w); estimate < least && (at == sources[0] || g.hasWayOn(at)) {
			best, least = at, estimate
		}
	}
	if least >= Far && g.effort < thorough {
		return false
	}
	w.Restore(g.places[best].state)
	before, cells := f.setOut(best).before, f.cellsOf(reached)
	times := [...]int{quick: 1, usual: 1, thorough: 6, utmost: 24}[g.effort]
	if !f.study.falls { // it is hard jumps that take so long to find
		times = max(times/4, 1)
	}
	patience := probePatience * times >> (2 * oneIf(least >= Far))
	script, found := f.seek(guide, patience, func(passed passage) judgement {
		if passed != noPassage || w.LastingHash() != before.lasting || w.Outcome() == sim.Won {
			if e, _ := f.study.effectOf(w, f.room, before, f.study.factsOf(w, f.room), passed); e != nil {
				same := func(p place) bool { return p.outlet != nil && p.outlet.key == e.key && reached[p.outlet.place] }
				return judgeBy(!slices.ContainsFunc(g.places, same) || passed == byEdge && f.hasCrossedAt(target))
			}
		}
		if resting, _ := f.study.footing(w); w.Player().Box().Overlaps(target) && target.Overlaps(f.room.Bounds) && (resting || target.Size().Y > fix.One) ||
			resting && g.effort > quick && !cells.has(f.study.cellOf(w.Player())) {
			return arrived
		}
		return onTheWay
	})
	// Even a failure may have got to somewhere new.
	count := len(g.places)
	w.Restore(g.places[best].state)
	f.follow(best, script)
	return found || len(g.places) > count+1
}

// hasCrossedAt reports whether a player who has just gone over an edge of the room did so at a target.
func (f *flood) hasCrossedAt(target fix.Box) bool {
	shift, touches := shiftOf(f.room.Room, f.world.Room)
	return touches && f.world.Player().Box().Add(shift).Overlaps(target.Grow(content.TileSide))
}

// cellWithin returns the room's cell that is nearest to a place.
func (f *flood) cellWithin(at fix.Vec) image.Point {
	bounds := f.room.Bounds
	return cellAt(fix.Vec{X: at.X.Clamp(bounds.Min.X, bounds.Max.X-1), Y: at.Y.Clamp(bounds.Min.Y, bounds.Max.Y-1)})
}

// reachedFrom returns the places that some others lead to, by all hops or by those allowed.
func (g *graph) reachedFrom(sources []int32, allowed func(from int32, h *hop) bool) []bool {
	reached, waiting := make([]bool, len(g.places)), slices.Clone(sources)
	for _, at := range sources {
		reached[at] = true
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		hops := g.places[waiting[0]].hops
		for i := range hops {
			if h := &hops[i]; !reached[h.to] && (allowed == nil || allowed(waiting[0], h)) {
				reached[h.to], waiting = true, append(waiting, h.to)
			}
		}
	}
	return reached
}

// cellSet is some cells of a room.
type cellSet struct {
	grid  *content.Grid
	cells []bool
}

func newCellSet(grid *content.Grid) cellSet { return cellSet{grid, make([]bool, len(grid.Cells))} }

func (s cellSet) has(cell image.Point) bool {
	at := s.grid.Index(cell.X, cell.Y)
	return at >= 0 && s.cells[at]
}

func (s cellSet) add(cells image.Rectangle) {
	for i := range cells.Dx() * cells.Dy() {
		if at := s.grid.Index(cells.Min.X+i%cells.Dx(), cells.Min.Y+i/cells.Dx()); at >= 0 {
			s.cells[at] = true
		}
	}
}

var fourWays = [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func cellAt(at fix.Vec) image.Point { return image.Pt(content.CellOf(at.X), content.CellOf(at.Y)) }

func oneCell(cell image.Point) image.Rectangle {
	return image.Rectangle{cell, cell.Add(image.Pt(1, 1))}
}

func feetCell(feet fix.Vec) image.Point { return cellAt(feet.Sub(fix.Vec{Y: 1})) }

func (s *study) cellOf(player *sim.Actor) image.Point { return feetCell(player.Feet()) }

// cellsOf returns the cells of some places, and those beside them.
func (f *flood) cellsOf(reached []bool) cellSet {
	cells := newCellSet(&f.room.Grid)
	for at, is := range reached {
		if p := &f.graph.places[at]; is && (p.resting || p.outlet != nil) {
			around := oneCell(feetCell(p.feet)).Inset(-1)
			if f.study.falls && p.resting {
				around.Min.Y, around.Max.Y = around.Min.Y+1, around.Max.Y-1
			}
			cells.add(around)
		}
	}
	return cells
}

// unreached returns a box on each ledge, thing and opening that is near some places and not reached from them, nearest
// first. What is walled off is left out. With vital, it returns no ledges, but the rest however far off they are.
func (f *flood) unreached(sources []int32, vital bool) (targets []fix.Box) {
	g, w, r := f.graph, f.world, f.room
	reached := g.reachedFrom(sources, nil)
	known, seen := f.cellsOf(reached), newCellSet(&r.Grid)
	var waiting []image.Point
	for _, at := range sources {
		if cell := feetCell(g.places[at].feet); g.places[at].state != nil && !seen.has(cell) {
			if waiting = append(waiting, cell); len(waiting) == 1 {
				w.Restore(g.places[at].state)
			}
			seen.add(oneCell(cell))
		}
	}
	for a := range w.InPhase(sim.PhasePlatform) {
		if waiting != nil && physics.SurfaceOf(w, a) == content.BlocksAll && !w.Kind(a).Powers.May(sim.MovesPlayer) {
			seen.add(content.CellsOf(a.Box()))
		}
	}
	things := slices.DeleteFunc(slices.Clone(r.things), func(t *thing) bool {
		sought := t.item || t.part == pickup || t.part == wanted || t.part == talker || t.part == inPlay && t.tracked && t.Kind.Phase != sim.PhasePlatform
		found := func(found find) bool { return found.thing == t.index && reached[found.from] }
		return !sought || t.part == inPlay && (w.Get(t.ref) == nil || known.has(feetCell(t.box.Feet()))) || slices.ContainsFunc(g.finds, found)
	})
	for steps := 0; (vital || steps < probeReach<<oneIf(g.effort >= thorough)) && len(waiting) > 0; steps++ {
		var next []image.Point
		for _, cell := range waiting {
			things = slices.DeleteFunc(things, func(t *thing) bool {
				here := cell.In(content.CellsOf(t.box))
				if here {
					targets = append(targets, t.box)
				}
				return here
			})
			if box, ok := f.worthReaching(cell); ok && !known.has(cell) && (!vital || !box.Overlaps(r.Bounds)) {
				targets = append(targets, box)
				f.coverStretch(known, cell)
			}
			for _, way := range fourWays {
				if to := cell.Add(way); r.Grid.Index(to.X, to.Y) >= 0 && !seen.has(to) && f.isOpen(to) {
					next = append(next, to)
					seen.add(oneCell(to))
				}
			}
		}
		waiting = next
	}
	return targets
}

func (f *flood) isOpen(at image.Point) bool {
	cell := f.world.Grid.At(at.X, at.Y)
	if f.graph.effort >= thorough {
		cell = withoutRemovable(&f.world.Grid, cell)
	}
	return cell&content.CellFull == 0
}

// worthReaching returns where to make for, if a cell is one to rest in or is at an opening in the room's edge.
func (f *flood) worthReaching(cell image.Point) (fix.Box, bool) {
	w := f.world
	for _, way := range fourWays {
		if out := cell.Add(way); len(f.room.Neighbours) > 0 && w.Grid.Index(out.X, out.Y) < 0 {
			if beyond, grid := w.Beyond(out.X, out.Y); grid != nil && beyond&content.CellFull == 0 {
				return content.CellBox(out.X, out.Y), true
			}
		}
	}
	harmful := func(col, row int) bool {
		return slices.ContainsFunc(w.Grid.Stack(w.Grid.At(col, row)).Tiles, func(t content.RoleTile) bool { return f.room.Roles.Named(t.Role).Harmful })
	}
	box, here := content.CellBox(cell.X, cell.Y), w.Grid.At(cell.X, cell.Y)
	if !f.study.falls {
		return box, here&^content.CellPassable == 0 || here&blocking == 0 && !harmful(cell.X, cell.Y)
	}
	box.Min.Y = box.Max.Y - fix.One
	stands := here&(content.CellFull|content.CellShaped) == 0 && w.Grid.Index(cell.X, cell.Y+1) >= 0 && w.Grid.At(cell.X, cell.Y+1)&(content.CellFull|content.CellLedge) != 0
	return box, stands && !harmful(cell.X, cell.Y) && !harmful(cell.X, cell.Y+1)
}

// coverStretch adds the cells that are worth reaching and are joined to one, since one search will do for them all.
func (f *flood) coverStretch(known cellSet, from image.Point) {
	known.add(oneCell(from))
	for waiting := []image.Point{from}; len(waiting) > 0; waiting = waiting[1:] {
		for _, way := range fourWays {
			if to := waiting[0].Add(way); f.room.Grid.Index(to.X, to.Y) >= 0 && !known.has(to) && f.isOpen(to) {
				if _, ok := f.worthReaching(to); ok {
					known.add(oneCell(to))
					waiting = append(waiting, to)
				}
			}
		}
	}
}
