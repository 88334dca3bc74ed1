package prove

import (
	"math"
	"slices"

	"github.com/tickcade/tickcade/fix"
)

// leg is a part of a route, in one room and one story.
type leg struct {
	from, to *area // to is nil for a win
	way      *way  // of the link that it comes from
	effect   *effect
	gate     *gate  // nil unless the effect is by one
	thing    *thing // to take, touch or speak to
	lateness int32  // of the story that it begins in
	// pinned keeps a walk that comes back to where it began from being left out.
	pinned bool
	// good is the areas of one graph from which the rest of the route can be made.
	good   map[*area]bool
	goodOf *graph
	// timely, if it is set, is the entries from which the next leg has been made before its timer ran out.
	timely []uint64
	next   *leg // that is played, or nil
	// What a route for an audit has made of it.
	slack int
}

// findGoodEnds works backwards through some legs. Many areas are only a stumble or a flight, so a leg that had to end
// in the very one that was planned would be needlessly hard.
func findGoodEnds(legs []*leg) {
	var starts map[*area]bool // of the leg after
	for i, l := range slices.Backward(legs) {
		if i < len(legs)-1 {
			l.next = legs[i+1]
		}
		end := l.to
		if l.effect == nil && end.graph != l.from.graph {
			end = l.way.find.area // what it takes changes the room
		} else if l.gate == nil && l.effect != nil {
			end = l.from
		}
		if end != nil {
			if l.good, l.goodOf = starts, end.graph; i == len(legs)-1 || legs[i+1].from.graph != end.graph {
				l.good = end.graph.leadingTo(func(a *area) bool { return a == end }, i < len(legs)-1)
			}
		}
		if l.timely = nil; l.gate != nil && l.gate.timers != nil && i < len(legs)-1 && legs[i+1].gate != nil && legs[i+1].from.graph == l.goodOf {
			for _, p := range l.goodOf.places {
				if p.outlet != nil && legs[i+1].endsBy(p.outlet) && legs[i+1].isTimely(p.outlet.entry) {
					l.timely = append(l.timely, p.origin)
				}
			}
			if !slices.ContainsFunc(l.gate.outlets, func(o *outlet) bool { return l.isTimely(o.entry) }) {
				l.timely = nil
			}
		}
		starts = l.from.graph.leadingTo(l.canBeMadeFrom, true)
	}
}

// leadingTo returns the areas that are wanted, and perhaps those that drop into them.
func (g *graph) leadingTo(wanted func(*area) bool, dropping bool) map[*area]bool {
	areas := map[*area]bool{}
	for _, a := range g.areas { // each comes after those that it leads to
		if wanted(a) || dropping && slices.ContainsFunc(a.drops, func(to *area) bool { return areas[to] }) {
			areas[a] = true
		}
	}
	return areas
}

func (l *leg) canBeMadeFrom(a *area) bool {
	switch {
	case a == l.from:
		return true
	case l.thing != nil:
		return slices.ContainsFunc(a.finds, func(f *find) bool { return f.thing == l.thing.index && l.gate == nil && l.good[f.area] })
	case l.gate != nil:
		return slices.ContainsFunc(a.gates, func(g *gate) bool { return slices.ContainsFunc(g.outlets, l.endsBy) })
	}
	return l.good[a]
}

func (l *leg) endsBy(o *outlet) bool {
	return o.key == l.gate.key && (l.to == nil || l.good[l.goodOf.areaAt(o.entry)])
}

func (l *leg) crosses() bool {
	return l != nil && l.gate != nil && l.gate.passage == byEdge && l.to != nil
}

func (l *leg) wins() bool { return l.effect != nil && l.effect.won }

func (l *leg) isTimely(entry uint64) bool { return l.timely == nil || slices.Contains(l.timely, entry) }

// areaAt returns that of an entry or a place, or nil.
func (g *graph) areaAt(key uint64) *area {
	if e := g.entries[key]; e != nil {
		return e.area
	}
	if at, known := g.index[key]; known {
		return g.places[at].area
	}
	return nil
}

// areaNearest returns that of the place of rest that is nearest to some feet, or nil.
func (g *graph) areaNearest(feet fix.Vec) (nearest *area) {
	least := fix.Max
	for _, p := range g.places {
		if distance := p.feet.Sub(feet).Len(); p.resting && distance < least {
			nearest, least = p.area, distance
		}
	}
	return nearest
}

// ban is a way out of an area that has not worked, or has proved hard.
type ban struct {
	from     *area
	by       uint64
	lateness int32
}

// at returns the same ban for a story that is so late.
func (b ban) at(lateness int32) ban {
	b.lateness = lateness
	return b
}

func banOf(from *area, by *way) ban {
	switch {
	case by == nil:
		return ban{}
	case by.gate != nil:
		return ban{from: from, by: by.gate.key}
	case by.talk != nil:
		return ban{from: from, by: by.talk.key}
	case by.find != nil:
		return ban{from: from, by: uint64(by.find.thing)}
	}
	return ban{from: from, by: Mix(uint64(by.take[0].number), len(by.take))}
}

// paths is the cheapest way from the beginning to each situation.
type paths struct {
	cost []int32
	from []int32
	by   []*way
}

func (x *explorer) findPaths(banned map[ban]bool) paths {
	count := len(x.situations)
	p := paths{slices.Repeat([]int32{math.MaxInt32}, count), make([]int32, count), make([]*way, count)}
	var waiting queue[int32]
	waiting.push(0, beginning)
	for p.cost[beginning] = 0; !waiting.empty(); {
		cost, at := waiting.pop()
		if int32(cost) > p.cost[at] {
			continue
		}
		for _, l := range x.situations[at].links {
			next := int32(cost) + l.way.cost()
			if l.way != nil {
				next += latenessCost * x.lateness(l.to)
			}
			if next < p.cost[l.to] && (len(banned) == 0 || !banned[banOf(x.situations[at].area, l.way).at(x.lateness(at))]) {
				p.cost[l.to], p.from[l.to], p.by[l.to] = next, at, l.way
				waiting.push(int64(next), l.to)
			}
		}
	}
	return p
}

// latenessCost makes it worth letting a timer run out and starting it again, rather than count on it for long.
const latenessCost = 4

func (x *explorer) lateness(at int32) int32 {
	if st := x.situations[at].story; st != nil {
		return st.lateness
	}
	return 0
}

func (by *way) cost() int32 {
	if by == nil {
		return 1
	}
	cost := int32(2)
	for _, t := range by.take {
		cost += 4 + 20*int32(oneIf(t.returns))
	}
	return cost
}

// legsTo returns those of the path to a situation, and false if there is none.
func (x *explorer) legsTo(p paths, end int32) (legs []leg, ok bool) {
	if p.cost[end] == math.MaxInt32 {
		return nil, false
	}
	var path []int32
	for at := end; p.from[at] != beginning; at = p.from[at] {
		path = append(path, at)
	}
	for _, to := range slices.Backward(path) {
		if from, by := p.from[to], p.by[to]; by != nil && by.take != nil {
			legs = x.tour(legs, from, by)
		} else {
			legs = x.addLeg(legs, from, link{to, by})
		}
	}
	return legs, true
}

// addLeg leaves out a walk that only comes back to where it began.
func (x *explorer) addLeg(legs []leg, from int32, l link) []leg {
	next := leg{from: x.situations[from].area, to: x.situations[l.to].area, way: l.way, lateness: x.lateness(from)}
	if by := l.way; by != nil {
		if next.gate, next.effect = by.gate, by.talk; by.gate != nil {
			next.effect = by.gate.effect
		}
		if by.find != nil {
			next.thing = x.roomOf(next.from).things[by.find.thing]
		}
	}
	legs = append(legs, next)
	for i := len(legs) - 1; i >= 0 && legs[i].onlyMoves(); i-- {
		if legs[i].from == next.to {
			return legs[:i]
		}
	}
	return legs
}

func (l *leg) onlyMoves() bool {
	return !l.pinned && l.thing == nil && (l.effect == nil || !l.effect.won && l.effect.altered == nil && l.effect.changes == nil && l.effect.timers == nil)
}

// tour adds the legs that take some things in a zone, nearest first, and come back.
func (x *explorer) tour(legs []leg, home int32, by *way) []leg {
	at, left := home, slices.Clone(by.take)
	var last fix.Vec
	for len(left) > 0 {
		var best *find
		var taken *thing
		distance := func(t *thing) fix.Num { return t.box.Centre().Sub(last).Len() }
		path := x.pathInZone(at, func(s int32) bool {
			a := x.situations[s].area
			for _, f := range a.finds {
				t := x.roomOf(a).things[f.thing]
				if slices.Contains(left, t) && !isSpent(legs, t) && x.endOf(s, f) != none && (best == nil || distance(t) < distance(taken)) {
					best, taken = f, t
				}
			}
			return best != nil
		})
		if here := x.roomOf(x.situations[at].area); best == nil {
			if path = x.pathInZone(at, func(s int32) bool { return x.roomOf(x.situations[s].area) != here }); path == nil || !slices.ContainsFunc(left, func(t *thing) bool { return isSpent(legs, t) }) {
				break
			}
		}
		for _, l := range path {
			legs, at = x.addLeg(legs, at, l), l.to
		}
		if best == nil {
			legs = append(legs, leg{from: x.situations[at].area, to: x.situations[at].area, pinned: true})
			continue
		}
		if isSpent(legs, taken) { // the walk out and in again has just been left out
			continue
		}
		end := x.endOf(at, best)
		legs = x.addLeg(legs, at, link{end, &way{gate: best.gate, find: best}})
		legs[len(legs)-1].way = by
		i := slices.Index(left, taken)
		at, left, last = end, slices.Delete(left, i, i+1), taken.box.Centre()
	}
	for _, l := range x.pathInZone(at, func(s int32) bool { return s == home }) {
		legs, at = x.addLeg(legs, at, l), l.to
	}
	return legs
}

// isSpent reports whether some legs have taken a thing since they last entered its room.
func isSpent(legs []leg, t *thing) bool {
	for _, l := range slices.Backward(legs) {
		if l.to == nil || l.to.graph.name != t.room.Name {
			break
		}
		if l.thing == t {
			return true
		}
	}
	return false
}

// pathInZone returns the links to the nearest situation of the same zone that is wanted.
func (x *explorer) pathInZone(from int32, wanted func(at int32) bool) (path []link) {
	type step struct {
		link
		parent int
	}
	start := &x.situations[from]
	steps, seen := []step{{link: link{to: from}}}, map[int32]bool{from: true}
	for i := 0; i < len(steps); i++ {
		if wanted(steps[i].to) {
			for ; i > 0; i = steps[i].parent {
				path = append(path, steps[i].link)
			}
			slices.Reverse(path)
			return path
		}
		for _, l := range x.situations[steps[i].to].links {
			if to := &x.situations[l.to]; !seen[l.to] && to.story == start.story && to.zone == start.zone {
				seen[l.to], steps = true, append(steps, step{l, i})
			}
		}
	}
	return nil
}
