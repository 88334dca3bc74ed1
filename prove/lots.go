package prove

import (
	"slices"

	"github.com/tickcade/tickcade/sim"
)

// mostLots is how many of one variable are told apart, since each multiplies the stories.
const mostLots = 6

// sortIntoLots tells apart the things that are not as good as each other after all, because a way that cannot be retraced
// leaves one behind and not the other. It reports whether there are any, the first time that it is asked.
func (x *explorer) sortIntoLots(h hopes) (some bool) {
	if x.lots != nil {
		return false
	}
	x.lots = map[sim.Ref]int{}
	found := map[*thing][]*area{}
	for _, a := range x.areas() {
		for _, f := range a.finds {
			if t := x.roomOf(a).things[f.thing]; t.gains != nil && !t.returns {
				found[t] = append(found[t], a)
			}
		}
	}
	lots := map[string][][]bool{} // by variable: where each has been left behind
	for _, r := range x.study.rooms {
		var behind []bool
		var last []*area
		for _, t := range r.things {
			if found[t] == nil {
				continue
			}
			if !slices.Equal(found[t], last) {
				last, behind = found[t], x.leftBehind(found[t], h)
			}
			name := t.gains[0].variable
			lot := slices.IndexFunc(lots[name], func(other []bool) bool { return slices.Equal(other, behind) })
			if lot < 0 && len(lots[name]) < mostLots {
				lot, lots[name] = len(lots[name]), append(lots[name], behind)
			}
			x.lots[t.ref], some = max(lot, 0), some || lot > 0
		}
	}
	return some
}

// leftBehind returns the situations with a win in which some areas were within reach, and are so no more.
func (x *explorer) leftBehind(areas []*area, h hopes) []bool {
	near := x.leadingTo(func(at int32) bool { return slices.Contains(areas, x.situations[at].area) },
		func(from int32, l link) bool { return x.situations[from].story == x.situations[l.to].story })
	after := slices.Clone(near)
	var waiting []int32
	for at, is := range near {
		if is {
			waiting = append(waiting, int32(at))
		}
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		for _, l := range x.situations[waiting[0]].links {
			if !after[l.to] {
				after[l.to], waiting = true, append(waiting, l.to)
			}
		}
	}
	for at, s := range x.situations {
		after[at] = after[at] && !near[at] && h.wins[at] && s.area != nil && s.area.safe
	}
	return after
}
