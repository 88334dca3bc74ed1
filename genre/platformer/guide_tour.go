package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer/internal/route"
)

// unknownWayBack is the penalty for a long leg away from the goal, which may turn out to be impossible.
const unknownWayBack = 600

// fewestNear is how many other stops the way to each is worked out from.
const fewestNear = 8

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
	it.measure(toGoal)
	byGoal := slices.Clone(it.stops)
	it.improve()
	first, length := it.stops, it.length()
	it.stops = byGoal
	it.takeNearestFirst()
	if it.improve(); it.length() >= length {
		it.stops = first
	}
}

// measure fills in between, in which the start is one more row. It works out the ways between stops that are near each
// other, and takes the others to lead through those.
func (it *itinerary) measure(toGoal *route.Field) {
	last := len(it.stops) - 1
	feet := make([]fix.Vec, 0, last+2)
	for i := range it.stops {
		feet, it.stops[i].index = append(feet, it.stops[i].feet()), i
	}
	feet = append(feet, it.from)
	it.between = make([][]int32, len(feet))
	for i := range it.between {
		it.between[i] = make([]int32, len(it.stops))
	}
	horizons := make([]int, len(it.stops))
	for to := range it.stops {
		field := toGoal
		for horizon, near := planningHorizon*oneIf(it.stops[to].Name == "gem"), 0; near <= fewestNear; horizon *= 2 {
			if near = 0; to < last {
				field = it.fieldTo(&it.stops[to], horizon)
			}
			for from := range feet {
				it.between[from][to] = int32(field.Passing(feet[from]))
				near += oneIf(it.between[from][to] < route.Far)
			}
			if field.Horizon == 0 {
				break
			}
		}
		horizons[to] = field.Horizon
	}
	for via, onward := range it.between[:last] {
		for _, row := range it.between {
			if first := row[via]; first < route.Far {
				for to, second := range onward {
					if first+second < min(row[to], route.Far) && row[to] >= int32(horizons[to]) && horizons[to] > 0 {
						row[to] = max(first+second, int32(horizons[to]))
					}
				}
			}
		}
	}
	for from, row := range it.between {
		for to, ticks := range row {
			if ticks >= route.Far && horizons[to] > 0 {
				nearer := toGoal.Passing(feet[from]) - toGoal.Passing(feet[to])
				row[to] = int32(max(horizons[to]+int(ticks)-route.Far, nearer, oneIf(nearer < 0)*unknownWayBack-nearer))
			}
		}
	}
}

func (it *itinerary) improve() {
	for range 50 {
		if !it.shorten() {
			return
		}
	}
}

func (it *itinerary) length() (ticks int) {
	for at := range it.stops {
		ticks += it.legTo(at)
	}
	return ticks
}

// takeNearestFirst is a better order to improve on in a maze, where stops as far from the goal may be far apart.
func (it *itinerary) takeNearestFirst() {
	for at, last := oneIf(it.wantsMushroom), len(it.stops)-1; at < last; at++ {
		row, nearest := it.between[last+1], at
		if at > 0 {
			row = it.between[it.stops[at-1].index]
		}
		for i := at; i < last; i++ {
			if row[it.stops[i].index] < row[it.stops[nearest].index] {
				nearest = i
			}
		}
		it.stops[at], it.stops[nearest] = it.stops[nearest], it.stops[at]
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
