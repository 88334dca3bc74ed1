package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/genre/platformer/internal/route"
)

// unknownWayBack is the penalty for a long leg away from the goal, which may turn out to be impossible.
const unknownWayBack = 600

// order sorts the stops between the fixed first and last into a short tour that never needs a way that is not there.
func (it *itinerary) order() {
	last := len(it.stops) - 1
	if last == 0 {
		return
	}
	toGoal := it.fieldOf(last, &route.Pose{})
	slices.SortStableFunc(it.stops[oneIf(it.wantsMushroom):last], func(a, b stop) int { return toGoal.Passing(b.feet()) - toGoal.Passing(a.feet()) })
	if len(it.stops) > mostOrdered {
		return
	}
	// The start is one more row of the table.
	it.between = make([][]int32, len(it.stops)+1)
	for i := range it.between {
		it.between[i] = make([]int32, len(it.stops))
	}
	for to := range it.stops {
		s, field := &it.stops[to], toGoal
		if s.index = to; to < last {
			field = it.fieldTo(s, planningHorizon*oneIf(s.Name == "gem"))
		}
		for from := range it.between {
			feet := it.from
			if from <= last {
				feet = it.stops[from].feet()
			}
			ticks := field.Passing(feet)
			if ticks >= route.Far && field.Horizon > 0 {
				nearer := toGoal.Passing(feet) - toGoal.Passing(s.feet())
				ticks = max(field.Horizon+ticks-route.Far, nearer, oneIf(nearer < 0)*unknownWayBack-nearer)
			}
			it.between[from][to] = int32(ticks)
		}
	}
	for range 50 {
		if !it.shorten() {
			return
		}
	}
}

// shorten moves runs of stops to wherever they make the tour shorter, and reports whether any moved.
func (it *itinerary) shorten() (moved bool) {
	const longestRun = 12
	first, last := oneIf(it.wantsMushroom), len(it.stops)-1
	leg := func(from, to int) int32 {
		if from < 0 {
			return it.between[last+1][it.stops[to].index]
		}
		return it.between[it.stops[from].index][it.stops[to].index]
	}
	for start := first; start < last; start++ {
		turned := int32(0) // what the run costs extra if it is taken backwards
		for end := start; end < min(start+longestRun, last); end++ {
			if end > start {
				turned += leg(end, end-1) - leg(end-1, end)
			}
			saved := leg(start-1, start) + leg(end, end+1) - leg(start-1, end+1)
			best, where, reversed := saved, -1, false
			if inPlace := leg(start-1, end) + turned + leg(start, end+1) - leg(start-1, end+1); inPlace < best {
				best, where, reversed = inPlace, start, true
			}
			for before := first; before <= last; before++ {
				if before >= start && before <= end+1 {
					continue
				}
				if added := leg(before-1, start) + leg(end, before) - leg(before-1, before); added < best {
					best, where, reversed = added, before, false
				}
				if added := leg(before-1, end) + turned + leg(start, before) - leg(before-1, before); added < best {
					best, where, reversed = added, before, true
				}
			}
			if where >= 0 {
				it.moveRun(start, end+1, where, reversed)
				moved = true
				break
			}
		}
	}
	return moved
}

func (it *itinerary) moveRun(start, end, before int, reversed bool) {
	run := slices.Clone(it.stops[start:end])
	if reversed {
		slices.Reverse(run)
	}
	if before > start {
		before -= len(run)
	}
	it.stops = slices.Insert(slices.Delete(it.stops, start, end), before, run...)
}
