package prove

import (
	"cmp"
	"slices"
)

// Thirty coins can be taken in a billion ways. But among places that the player can go between freely, one coin is as
// good as another, so they are taken in one order only; and a count matters only where something reads it differently,
// so they are taken as many at a time as that needs. Not taking them is explored as well, since that is what traps.

// gather puts a story's new situations in zones, and links each zone to the stories in which more has been taken.
func (x *explorer) gather(st *story) {
	fresh := st.fresh
	if st.fresh = nil; x.study.counted == 0 {
		return
	}
	zones := components(len(fresh), func(i, n int32) (int32, bool) {
		links := x.situations[fresh[i]].links
		if int(n) >= len(links) {
			return none, false
		}
		if at, found := slices.BinarySearch(fresh, links[n].to); found {
			return int32(at), true
		}
		return none, true
	})
	for _, zone := range zones {
		for i := range zone {
			zone[i] = fresh[zone[i]]
		}
		slices.Sort(zone)
		for _, at := range zone {
			x.situations[at].zone = zone[0]
		}
		x.gatherIn(st, zone)
	}
}

func (x *explorer) gatherIn(st *story, zone []int32) {
	var free []*thing
	var isFree []bool
	for _, staying := range [2]bool{true, false} {
		for _, at := range zone {
			a := x.situations[at].area
			for _, f := range a.finds {
				t := x.roomOf(a).things[f.thing]
				if !t.isCounted() || st.taken[t.number] || isFree != nil && isFree[t.number] || x.isIdle(t) {
					continue
				}
				if !staying {
					x.takeAndLeave(at, t, f)
				} else if x.endOf(at, f) != none {
					if isFree == nil {
						isFree = make([]bool, x.study.counted)
					}
					free, isFree[t.number] = append(free, t), true
				}
			}
		}
	}
	// What comes back is the last resort, since it takes a walk out of the room and in again.
	slices.SortFunc(free, func(a, b *thing) int {
		return cmp.Or(oneIf(a.returns)-oneIf(b.returns), x.order[a.number]-x.order[b.number])
	})
	anchor := zone[max(slices.IndexFunc(zone, func(at int32) bool { return x.situations[at].area.safe }), 0)]
	home := x.situations[anchor].area
	for len(free) > 0 {
		first := free[0]
		alike := func(t *thing) bool {
			return t.gains == nil && first.gains == nil || first.gains != nil && t.gives(first.gains[0].variable) && x.lots[t.ref] == x.lots[first.ref]
		}
		if next, take := x.takeUntilItTells(st, slices.DeleteFunc(slices.Clone(free), func(t *thing) bool { return !alike(t) })); next != st {
			x.stay(anchor, &way{take: take}, next, home, home.home)
		}
		free = slices.DeleteFunc(free, alike)
	}
}

// isIdle reports whether all that a thing gives is kept at 0.
func (x *explorer) isIdle(t *thing) bool {
	return t.gains != nil && !slices.ContainsFunc(t.gains, func(c change) bool { return !slices.Contains(x.without(), c.variable) })
}

// endOf returns the situation in which a find ends, or none if that is outside the zone that it begins in.
func (x *explorer) endOf(from int32, f *find) int32 {
	s := &x.situations[from]
	if f.area == s.area {
		return from
	}
	for _, l := range s.links {
		to := &x.situations[l.to]
		if to.story == s.story && to.zone == s.zone && (f.gate == nil && to.area == f.area || f.gate != nil && l.way == &f.gate.way) {
			return l.to
		}
	}
	return none
}

func (x *explorer) takeAndLeave(from int32, t *thing, f *find) {
	next := x.situations[from].story.next()
	next.taken = slices.Clone(next.taken)
	next.taken[t.number] = !t.returns
	next.add(t.gains, x.without())
	if by := (&way{gate: f.gate, find: f}); f.gate != nil {
		x.pass(from, by, x.intern(next), f.gate)
	} else {
		x.stay(from, by, x.intern(next), f.area, f.area.home)
	}
}

// takeUntilItTells takes things in order, until something would read a variable differently.
func (x *explorer) takeUntilItTells(st *story, things []*thing) (next *story, take []*thing) {
	next = st.next()
	next.taken = slices.Clone(next.taken)
	for len(things) > 0 {
		t, before := things[0], slices.Clone(next.values)
		next.add(t.gains, x.without())
		if t.returns && (len(x.study.rooms) == 1 || slices.Equal(before, next.values)) || !t.returns {
			next.taken[t.number], things = !t.returns || len(x.study.rooms) == 1, things[1:]
		} else {
			things = append(things[1:], t)
		}
		take = append(take, t)
		if slices.ContainsFunc(t.gains, func(c change) bool {
			v := x.study.variables[x.study.numbers[c.variable]]
			return v.isKey() || v.class(next.Variable(v.name)) != v.class(st.Variable(v.name))
		}) {
			break
		}
	}
	if next.lateness != st.lateness && slices.Equal(next.values, st.values) && slices.Equal(next.taken, st.taken) {
		return st, nil
	}
	return x.intern(next), take
}
