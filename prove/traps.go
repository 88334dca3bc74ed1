package prove

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// leadingTo returns the situations from which one of some others can be reached, by all links or by those allowed.
func (x *explorer) leadingTo(wanted func(at int32) bool, allowed func(from int32, l link) bool) []bool {
	starts := make([]int32, len(x.situations)+2)
	for i := range x.situations {
		for _, l := range x.situations[i].links {
			starts[l.to+2]++
		}
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	sources, leads := make([]int32, starts[len(starts)-1]), make([]bool, len(x.situations))
	var waiting []int32
	for at := range int32(len(x.situations)) {
		for _, l := range x.situations[at].links {
			if sources[starts[l.to+1]] = at; allowed != nil && !allowed(at, l) {
				sources[starts[l.to+1]] = l.to // which leads nowhere new
			}
			starts[l.to+1]++
		}
		if leads[at] = wanted(at); leads[at] {
			waiting = append(waiting, at)
		}
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		for _, from := range sources[starts[waiting[0]]:starts[waiting[0]+1]] {
			if !leads[from] {
				leads[from], waiting = true, append(waiting, from)
			}
		}
	}
	return leads
}

// hopes is what is known of each situation's chances.
type hopes struct {
	// wins is set if there is a way to win from it, or to somewhere that has not been explored.
	wins []bool
	// stuck is set if there is not, and it leads to somewhere that the player could stay, or to a checkpoint.
	stuck []bool
}

func (x *explorer) weigh(escaped map[int32]bool) (h hopes) {
	h.wins = x.leadingTo(func(at int32) bool {
		s := &x.situations[at]
		return at == winning || escaped[at] || s.open > 0 || s.story != nil && (s.story.pending > 0 || s.area.graph.cut)
	}, nil)
	h.stuck = x.leadingTo(func(at int32) bool {
		a := x.situations[at].area
		return !h.wins[at] && a != nil && (a.safe || x.checkpointIn(a) != nil)
	}, nil)
	for at, wins := range h.wins {
		h.stuck[at] = h.stuck[at] && !wins
	}
	return h
}

func (x *explorer) checkpointIn(a *area) *find {
	for _, f := range a.finds {
		if x.roomOf(a).things[f.thing].declares(sim.Saves) && f.area != nil {
			return f
		}
	}
	return nil
}

// stuckGraphs returns those in which the player seems to be stuck.
func (x *explorer) stuckGraphs(h hopes) []*graph {
	stuck := map[*graph]bool{}
	for at, is := range h.stuck {
		if a := x.situations[at].area; is && a != nil {
			stuck[a.graph] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(x.used), func(g *graph) bool { return !stuck[g] })
}

// misstep is a link from where a win is possible to where it is not.
type misstep struct {
	from int32
	link
}

// missteps lists them all. A run that can no longer be stopped short of a door is not one; the door is.
func (x *explorer) missteps(h hopes) (all []misstep) {
	passed := map[int32]bool{}
	var add func(from int32)
	add = func(from int32) {
		for _, l := range x.situations[from].links {
			switch to := &x.situations[l.to]; {
			case !h.stuck[l.to]:
			case l.way != nil || to.area.safe || x.checkpointIn(to.area) != nil || !x.endsInGates(l.to):
				all = append(all, misstep{from, l})
			case !passed[l.to]:
				passed[l.to] = true
				add(l.to)
			}
		}
	}
	for from := int32(beginning + 1); int(from) < len(x.situations); from++ {
		if h.wins[from] {
			add(from)
		}
	}
	return all
}

// endsInGates reports whether a situation leads to nowhere in its own graph that the player could stay.
func (x *explorer) endsInGates(at int32) bool {
	return !slices.ContainsFunc(x.situations[at].links, func(l link) bool {
		return l.way == nil && (x.situations[l.to].area.safe || !x.endsInGates(l.to))
	})
}

// causes groups the missteps that share a mark, the earliest first.
func (x *explorer) causes(h hopes, p paths) (causes [][]misstep) {
	type step struct {
		from, to *area
		by       ban
	}
	var groups []int // each is joined to an earlier one, or to itself
	root := func(at int) int {
		for groups[at] != at {
			at = groups[at]
		}
		return at
	}
	all, byStep, byMark := x.missteps(h), map[step]int{}, map[uint64]int{}
	slices.SortStableFunc(all, func(a, b misstep) int { return cmp.Compare(p.cost[a.from], p.cost[b.from]) })
	for i, m := range all {
		from := x.situations[m.from].area
		s := step{from, x.situations[m.to].area, banOf(from, m.way)}
		if same, known := byStep[s]; known {
			groups = append(groups, root(same))
			continue
		}
		byStep[s], groups = i, append(groups, i)
		for _, mark := range x.marksOf(m) {
			if other, known := byMark[mark]; known {
				groups[max(root(other), root(i))] = min(root(other), root(i))
			}
			byMark[mark] = i
		}
	}
	causes = make([][]misstep, len(all))
	for i, m := range all {
		causes[root(i)] = append(causes[root(i)], m)
	}
	return slices.DeleteFunc(causes, func(c []misstep) bool { return c == nil })
}

// marksOf tells causes apart: by the object that was used, or else by the ground that the player is left on. So the two
// sides of a pit, and a ledge halfway down it, are one cause.
func (x *explorer) marksOf(m misstep) (marks []uint64) {
	if t := x.blame(m); t != nil {
		return []uint64{Mix(0, t.ref.ID())}
	}
	to := x.situations[m.to].area
	if m.way != nil && m.way.gate != nil && m.way.gate.passage == noPassage {
		return []uint64{mixText(1, to.graph.name)}
	}
	return x.groundMarks(to)
}

// groundMarks tells apart the cells of an area, and of those that it drops into.
func (x *explorer) groundMarks(to *area) (marks []uint64) {
	for areas := []*area{to}; len(areas) > 0 && len(marks) < 1<<12; areas = areas[1:] {
		for _, at := range areas[0].places {
			if p := &to.graph.places[at]; p.resting || areas[0] == to {
				cell := feetCell(p.feet)
				marks = append(marks, Mix(Mix(mixText(2, to.graph.name), cell.X), cell.Y))
			}
		}
		if !areas[0].safe || len(areas[0].places) < 64 {
			areas = append(areas, areas[0].drops...)
		}
	}
	return marks
}

// brink returns the shortest hop by which a misstep can be made, as the places that it joins.
func (x *explorer) brink(m misstep) (from, to *place) {
	a, end := x.situations[m.from].area, x.situations[m.to].area
	places, least := a.graph.places, int32(math.MaxInt32)
	from, to = &places[a.places[0]], &places[a.places[0]]
	for _, at := range a.places {
		for _, h := range places[at].hops {
			p := &places[h.to]
			if o := p.outlet; h.ticks < least && (m.way == nil && p.area == end || m.way != nil && m.way.gate != nil && o != nil && o.key == m.way.gate.key) {
				from, to, least = &places[at], p, h.ticks
			}
		}
	}
	return from, to
}

// blame returns the object that a misstep uses, or nil.
func (x *explorer) blame(m misstep) *thing {
	r := x.roomOf(x.situations[m.from].area)
	from, to := x.brink(m)
	var suspect func(t *thing) bool
	near := to.feet
	switch by := m.way; {
	case by != nil && by.take != nil:
		return by.take[0]
	case by != nil && by.talk != nil:
		return r.things[by.find.thing]
	case by == nil || by.gate == nil:
		suspect = func(t *thing) bool { return from.layer != to.layer && slices.Contains(r.layered, t) }
	case by.gate.passage != noPassage && by.gate.altered != nil && by.gate.altered[0].room != r.Name:
		r, near = x.study.named[by.gate.to], to.outlet.feet // the door that the player arrives in
		suspect = func(t *thing) bool { return t.tracked && t.Kind.Phase == sim.PhasePlatform }
	case x.breaks(m) != nil:
		return nil
	case by.gate.passage == byExit:
		suspect = func(t *thing) bool { return t.declares(sim.Travels) }
	case by.gate.passage == byEdge || len(by.gate.timers) < len(x.situations[m.from].story.timers):
		return nil
	default:
		changed := func(use sim.Use) bool {
			return use.Sets && slices.ContainsFunc(by.gate.changes, func(c change) bool { return c.variable == use.Variable })
		}
		suspect = func(t *thing) bool {
			return t.tracked && (by.gate.changes == nil || slices.ContainsFunc(t.uses, changed))
		}
	}
	var nearest *thing
	distance := func(t *thing) fix.Num {
		return fix.Vec{X: near.X.Clamp(t.box.Min.X, t.box.Max.X), Y: near.Y.Clamp(t.box.Min.Y, t.box.Max.Y)}.Sub(near).Len()
	}
	for _, t := range r.things {
		if suspect(t) && (nearest == nil || distance(t) < distance(nearest)) {
			nearest = t
		}
	}
	return nearest
}

// breaks returns the last of the footholds that are broken after a misstep, if it breaks one.
func (x *explorer) breaks(m misstep) *sim.TileChange {
	r := x.roomOf(x.situations[m.from].area)
	before, after := x.situations[m.from].story.rooms[r.Index], x.situations[m.to].story.rooms[r.Index]
	if after == nil || after.broken == 0 || before != nil && before.broken == after.broken {
		return nil
	}
	return &after.Tiles[len(after.Tiles)-1]
}

// describe names a misstep on a route after which the player's feet came to rest at a place.
func (x *explorer) describe(m misstep, rest Spot, route []Spot) (text string, at Spot) {
	r := x.roomOf(x.situations[m.from].area)
	from, to := x.brink(m)
	where := func(cell image.Point) string {
		if len(x.stage.Rooms) > 1 {
			return fmt.Sprintf("%d,%d of %s", cell.X, cell.Y, r.Name)
		}
		return fmt.Sprintf("%d,%d", cell.X, cell.Y)
	}
	var e *effect
	if m.way != nil {
		if e = m.way.talk; m.way.gate != nil {
			e = m.way.gate.effect
		}
	}
	if t := x.blame(m); t != nil {
		r = t.room
		name := fmt.Sprintf("the %s at %s", t.Kind.Name, where(feetCell(t.box.Feet())))
		return name + x.whatItDoes(t, e), Spot{r.Room, t.box.Centre()}
	}
	if tile := x.breaks(m); tile != nil {
		text = fmt.Sprintf("the %s tile at %s is needed to stand on, and is broken", tile.Role, where(image.Pt(tile.Col, tile.Row)))
		return text, Spot{r.Room, content.CellBox(tile.Col, tile.Row).Centre()}
	}
	at = Spot{r.Room, to.feet}
	depth := content.CellOf(rest.At.Y - from.feet.Y + content.TileSide/2)
	switch {
	case e != nil && e.passage == byEdge:
		return fmt.Sprintf("the way into %s at %s leads one way", e.to, where(feetCell(to.feet))), at
	case e != nil && len(x.situations[m.from].story.timers) > 0:
		return fmt.Sprintf("the time of %q runs out", x.situations[m.from].story.timers[0]), at
	case e == nil && x.study.falls && depth > 0 && rest.Room == r.Room:
		at.At.Y = from.feet.Y
		for i := 1; i < len(route); i++ {
			if route[i].Room == r.Room && route[i-1].At.Y <= at.At.Y && at.At.Y < route[i].At.Y {
				at.At.X = route[i].At.X
			}
		}
		return fmt.Sprintf("the drop at %s is %d %s deep", where(cellAt(at.At)), depth, [...]string{"tiles", "tile"}[oneIf(depth == 1)]), at
	}
	return fmt.Sprintf("the step from %s cannot be undone", where(feetCell(from.feet))), Spot{r.Room, from.feet}
}

func (x *explorer) whatItDoes(t *thing, e *effect) string {
	switch {
	case e == nil && slices.Contains(t.room.layered, t) && !t.Kind.Mortal:
		return " is moved to where it cannot be brought back"
	case e == nil:
		return " is used up"
	case !t.declares(sim.Travels):
	case e.passage != noPassage && e.to != t.room.Name:
		return " leads to " + e.to + ", with no way back"
	case e.passage != noPassage:
		return " leads one way"
	}
	for _, c := range e.changes {
		if spends := slices.ContainsFunc(t.uses, func(use sim.Use) bool { return use.Variable == c.variable && use.Amount < 0 }); c.amount < 0 && spends {
			return fmt.Sprintf(" takes %d from %q, which is needed elsewhere", -c.amount, c.variable)
		}
	}
	if e.changes != nil {
		return fmt.Sprintf(" changes %q, which cannot be undone", e.changes[0].variable)
	}
	return " changes the room for good"
}

// mostLookedAt is how many situations after a misstep are looked through for its end, and for the picture.
const mostLookedAt = 4096

// aftermath returns the situations that follow a misstep, nearest first, and makes the paths to them go through it.
func (x *explorer) aftermath(m misstep, p *paths) []int32 {
	*p = paths{p.cost, slices.Clone(p.from), slices.Clone(p.by)}
	p.from[m.to], p.by[m.to] = m.from, m.way
	after, seen := []int32{m.to}, map[int32]bool{m.to: true}
	for i := 0; i < len(after) && len(after) < mostLookedAt; i++ {
		for _, l := range x.situations[after[i]].links {
			if !seen[l.to] {
				seen[l.to], p.from[l.to], p.by[l.to], after = true, after[i], l.way, append(after, l.to)
			}
		}
	}
	return after
}

// outcome is what came of trying a misstep.
type outcome uint8

const (
	unplayed outcome = iota // it could be neither confirmed nor dismissed
	harmless
	confirmed
)

// try plays into the trap that a misstep seems to lead to, and searches for a win from there.
func (x *explorer) try(m misstep, p paths, escaped map[int32]bool) (trap Trap, result outcome) {
	after := x.aftermath(m, &p)
	end := slices.IndexFunc(after, func(at int32) bool { return x.checkpointIn(x.situations[at].area) != nil })
	if trap.Checkpoint = end >= 0; end < 0 {
		if end = slices.IndexFunc(after, func(at int32) bool { return x.situations[at].area.safe }); end < 0 {
			return trap, harmless
		}
	}
	legs, _ := x.legsTo(p, after[end])
	a := x.situations[after[end]].area
	if legs = append(legs, leg{from: a, to: a}); trap.Checkpoint {
		f := x.checkpointIn(a)
		legs[len(legs)-1].to, legs[len(legs)-1].thing = f.area, x.roomOf(a).things[f.thing]
	}
	route := x.play(legs, sparingly)
	if route.failed != nil {
		return trap, unplayed
	}
	w := x.world
	if w.Restore(route.end); !x.comeToStay(&route) && !trap.Checkpoint {
		return trap, harmless
	}
	own := x.searchOut(route.end)
	if own.wins > 0 { // that need not have been played, since any doubt is enough not to accuse a level
		escaped[after[end]] = true
		return trap, harmless
	}
	if x.stopped != "" || slices.ContainsFunc(own.used, func(g *graph) bool { return g.unsettled }) {
		return trap, unplayed
	}
	w.Restore(route.end)
	trap.Spot, trap.Variables = Spot{w.Room, w.Player().Centre()}, maps.Collect(w.Variables())
	rest := Spot{w.Room, w.Player().Feet()}
	if refuter, ok := x.stage.Rules.(Refuter); ok {
		trap.Certain = refuter.Refute(Request{Goal: Finish, Start: w}).Reason != ""
	}
	hash := w.Hash()
	if trap.Replay, x.err = x.record(route.script, x.from, func(w *sim.World) bool { return w.Hash() == hash }); x.err != nil {
		return trap, unplayed
	}
	trap.Route = x.trace(route.script)
	trap.Cause, trap.CausedAt = x.describe(m, rest, trap.Route)
	trap.From = leadInTo(trap.Route, trap.CausedAt)
	var areas []*area
	for _, at := range after {
		if a := x.situations[at].area; !slices.Contains(areas, a) && x.situations[at].story == x.situations[after[end]].story {
			areas = append(areas, a)
		}
	}
	trap.Ground = x.groundOf(areas)
	return trap, confirmed
}

// leadInTo returns the tick of a route that is a second before it is last nearest to a spot.
func leadInTo(route []Spot, to Spot) int {
	best, least := 0, fix.Num(math.MaxInt32)
	for tick, spot := range route {
		if distance := max(spot.At.Sub(to.At).Len(), 2*content.TileSide); spot.Room == to.Room && distance <= least {
			best, least = tick, distance
		}
	}
	return max(best-sim.TicksPerSecond, 0)
}

// lingerTicks is how long the player must be able to stand unhurt, to count as alive for ever.
const lingerTicks = 20 * sim.TicksPerSecond

// comeToStay takes a route on to where the player stands still and safe, if it can.
func (x *explorer) comeToStay(route *played) (stays bool) {
	const mostTried = 300
	w := x.world
	k := newWalker(x.search, x.study, 0)
	if k.moves, x.err = x.newMoves(); x.err != nil {
		return false
	}
	stops := []stop{{state: route.end}}
	for i := 0; i < min(len(stops), mostTried) && !k.over(); i++ {
		if w.Restore(stops[i].state); x.idles(lingerTicks) {
			w.Restore(stops[i].state)
			ticks := 0
			for ; ticks < sim.TicksPerSecond/4 || ticks < 2*sim.TicksPerSecond && w.Player().Vel != (fix.Vec{}); ticks++ {
				w.Step(sim.Input{})
			}
			route.script, route.end = joined(route.script, stops[i].script).Append(sim.Input{}, ticks), w.Save(nil)
			return true
		}
		k.arrive = func(t *trip, e *effect) bool {
			if e == nil && t.hurts == 0 && len(stops) < mostTried {
				stops = append(stops, stop{script: joined(joined(replay.Script{}, stops[i].script), t.script), state: w.Save(nil)})
			}
			return false
		}
		w.Restore(stops[i].state)
		k.spread(none)
	}
	return false
}

// searchOut looks for a win from the very state of a trap, with the most effort in its room.
func (x *explorer) searchOut(state sim.Snapshot) *explorer {
	for {
		x.world.Restore(state)
		own := x.newExplorer(x.world, x.from, true)
		own.explore(func() bool { return own.wins > 0 })
		if own.wins > 0 || x.stopped != "" || x.err != nil || !x.tryHarder(own.used, thorough) {
			return own
		}
	}
}

func (x *explorer) groundOf(areas []*area) (ground []Spot) {
	var seen keyTable
	seen.reset()
	for _, a := range areas {
		r := x.roomOf(a)
		for _, at := range a.places {
			const halfTile = fix.Shift + 3
			p := &a.graph.places[at]
			if _, known := seen.find(Mix(Mix(Mix(uint64(r.Index), p.feet.X>>halfTile), p.feet.Y>>halfTile), oneIf(p.resting))); !known && p.resting {
				ground = append(ground, Spot{r.Room, p.feet.Sub(fix.Vec{Y: x.study.height / 2 * fix.Num(oneIf(!x.study.falls))})})
			}
		}
	}
	return ground
}

// addPit notes the ground that a cause leaves the player on, if no object is to blame for it.
func (x *explorer) addPit(pits map[uint64]bool, cause []misstep) {
	for _, m := range cause {
		if m.way == nil && x.blame(m) == nil {
			for _, mark := range x.groundMarks(x.situations[m.to].area) {
				pits[Mix(mark, m.from)] = true
			}
		}
	}
}

// isOnTheWayInto reports whether a misstep is only the fall into a known pit, with something touched on the way down.
func (x *explorer) isOnTheWayInto(pits map[uint64]bool, m misstep) bool {
	return len(pits) > 0 && slices.ContainsFunc(x.groundMarks(x.situations[m.to].area), func(mark uint64) bool { return pits[Mix(mark, m.from)] })
}

// mostTries is how many of a cause's missteps are tried.
const mostTries = 3

// findTraps returns one for each cause, and the causes that could be neither confirmed nor dismissed.
func (x *explorer) findTraps() (traps []Trap, doubts []string) {
	escaped, pits := map[int32]bool{}, map[uint64]bool{}
	h, p := x.weigh(escaped), x.findPaths(nil)
	for _, c := range x.causes(h, p) {
		result, tries := harmless, 0
		for _, m := range c {
			if !h.stuck[m.to] || x.isOnTheWayInto(pits, m) || result == confirmed || tries == mostTries || x.stopped != "" {
				continue
			}
			var trap Trap
			known := len(escaped)
			if trap, result = x.try(m, p, escaped); result == confirmed {
				traps = append(traps, trap)
				x.addPit(pits, c)
			}
			if tries++; len(escaped) > known {
				h = x.weigh(escaped)
			}
		}
		if result == unplayed || result != confirmed && x.stopped != "" {
			text, _ := x.describe(c[0], Spot{}, nil)
			doubts = append(doubts, text)
		}
	}
	return traps, doubts
}
