package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer/internal/route"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// itinerary is the order in which a search means to visit what it needs, ending at the goal.
type itinerary struct {
	chart         *route.Map
	from          fix.Vec
	breaking      bool
	wantsMushroom bool
	stops         []stop
	between       [][]int32 // the time from each stop to each other; nil if there are too many
	cached        int       // how many states the stops' fields hold

	// What was last worked out, since it changes only when something is taken.
	known      taken
	nextStop   int
	afterwards int
}

type taken struct {
	tiles        uint64
	gems         int32
	diamond, big bool
	valid        bool
}

// stop is something to visit.
type stop struct {
	collectable
	boxes []fix.Box // any one of them will do
	field *route.Field
	index int // in between
}

const (
	// stopTime is what each stop counts for besides the way to it, so that taking it is always progress.
	stopTime = 30
	// mostCached keeps the fields to 24 MiB, and mostPlanned their making to a second or two.
	mostCached  = 12 << 20
	mostPlanned = 60 << 20
)

func (g *guide) plan(start *sim.World) *itinerary {
	it := &itinerary{chart: g.chart(), from: g.from, breaking: HeroOf(start).Big}
	last := stop{boxes: g.goals()}
	switch {
	case g.Target != nil:
		last.boxes = []fix.Box{g.Target.Box}
	case g.Goal == prove.Diamond:
		diamonds := stop{collectable: collectable{name: "diamond"}}
		for _, diamond := range g.diamonds() {
			diamonds.boxes = append(diamonds.boxes, diamond.box)
		}
		it.stops = append(it.stops, diamonds)
	case g.Goal == prove.Gems:
		for _, gem := range g.allGems() {
			it.stops = append(it.stops, stop{collectable: gem, boxes: []fix.Box{gem.box}})
		}
	}
	it.stops = append(it.stops, last)
	if mushrooms := g.mushrooms(); !it.breaking && len(mushrooms) > 0 && it.needsBreaking() {
		it.breaking, it.wantsMushroom = true, true
		it.stops = slices.Insert(it.stops, 0, stop{collectable: collectable{name: "mushroom"}, boxes: mushrooms})
	}
	it.order()
	return it
}

// chart tells the route map of the platforms, and of whatever might throw the hero higher than a jump.
func (g *guide) chart() *route.Map {
	chart := route.NewMap(g.stage.Level, g.abilities())
	if g.Goal == prove.NoDamage {
		chart.SpikeCost = 500
	}
	for _, placed := range g.stage.Placed() {
		g.eachFoothold(placed, func(tops fix.Box, _ fix.Num) { chart.AddPlatform(tops) })
		box := placed.Actor.Base().Box()
		if _, stompable := placed.Actor.(Stompable); stompable {
			chart.AddAid(fix.Box{Min: box.Min.Sub(fix.V(96, 16)), Max: box.Max.Add(fix.V(96, 0))})
		} else if !builtIn(placed.Actor) {
			chart.AddAid(fix.Box{Min: box.Min.Sub(fix.V(0, 512)), Max: box.Max})
		}
	}
	return chart
}

// needsBreaking reports whether some stop can be reached only through bricks.
func (it *itinerary) needsBreaking() bool {
	if it.chart.States()*len(it.stops) > mostPlanned {
		return false
	}
	return slices.ContainsFunc(it.stops, func(s stop) bool {
		small := it.chart.Field(s.boxes, route.Means{})
		return small.From(it.from) >= route.Far && it.chart.Field(s.boxes, route.Means{Breaking: true}).From(it.from) < route.Far
	})
}

// fieldOf returns the field that leads to a stop. It counts on miracles only if there is no other way.
func (it *itinerary) fieldOf(s *stop) *route.Field {
	if s.field != nil {
		return s.field
	}
	if it.cached += it.chart.States(); it.cached > mostCached {
		for i := range it.stops {
			it.stops[i].field = nil
		}
		it.cached = it.chart.States()
	}
	means := route.Means{Breaking: it.breaking && s.name != "mushroom"}
	if s.field = it.chart.Field(s.boxes, means); s.field.From(it.from) >= route.Far {
		means.Miracles = true
		s.field = it.chart.Field(s.boxes, means)
	}
	return s.field
}

func (s *stop) feet() fix.Vec { return s.boxes[0].Feet() }

// order sorts the stops between the fixed first and last into a short tour that never needs a way back that is not there.
func (it *itinerary) order() {
	last := len(it.stops) - 1
	free := it.stops[oneIf(it.wantsMushroom):last]
	toGoal := it.fieldOf(&it.stops[last])
	slices.SortStableFunc(free, func(a, b stop) int { return toGoal.Passing(b.feet()) - toGoal.Passing(a.feet()) })
	if it.chart.States()*len(it.stops) > mostPlanned || len(it.stops) > 1000 {
		return
	}
	// The start is one more row of the table.
	it.between = make([][]int32, len(it.stops)+1)
	for i := range it.between {
		it.between[i] = make([]int32, len(it.stops))
	}
	for to := range slices.Backward(it.stops) {
		it.stops[to].index = to
		field := it.fieldOf(&it.stops[to])
		for from := range it.stops {
			it.between[from][to] = int32(field.Passing(it.stops[from].feet()))
		}
		it.between[last+1][to] = int32(field.From(it.from))
	}
	for pass := 0; pass < 50 && it.shorten(); pass++ { //nolint:revive // the work is in the condition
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

// next returns the first stop that has not been made.
func (it *itinerary) next(w *sim.World, hero *Hero) int {
	if len(it.stops) == 1 {
		return 0
	}
	now := taken{w.TileHash(), hero.Gems, hero.Diamond, hero.Big, true}
	for i := range it.stops {
		if ref := it.stops[i].actor; ref != (sim.Ref{}) && it.stops[i].taken(w, hero) {
			now.tiles += prove.Mix(1, ref.ID())
		}
	}
	if now == it.known {
		return it.nextStop
	}
	it.known, it.nextStop, it.afterwards = now, len(it.stops)-1, 0
	for i := len(it.stops) - 2; i >= 0; i-- {
		if s := &it.stops[i]; !s.taken(w, hero) {
			it.afterwards += stopTime + it.leg(s, &it.stops[it.nextStop])
			it.nextStop = i
		}
	}
	return it.nextStop
}

func (it *itinerary) leg(from, to *stop) int {
	if it.between == nil {
		return int(from.feet().Sub(to.feet()).Len() / content.TileSide * 8)
	}
	return int(it.between[from.index][to.index])
}

// ticks estimates the time to make every stop that is left.
func (it *itinerary) ticks(w *sim.World, hero *Hero, pose *route.Pose) int {
	s := &it.stops[it.next(w, hero)]
	if s.name != "mushroom" {
		return it.fieldOf(s).Ticks(pose) + it.afterwards
	}
	// A mushroom that is out on the ground is nearer than any that is still in its block.
	ticks := it.fieldOf(s).Ticks(pose) + 4*stopTime
	for a := range w.InPhase(sim.PhaseCast) {
		if sim.As[Mushroom](w, a) != nil && a.Box().Overlaps(w.View()) {
			ticks = min(ticks, a.Centre().Sub(hero.Centre()).Len().Floor()/2)
		}
	}
	return ticks + it.afterwards
}
