package platformer

import (
	"slices"
	"sync"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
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
	bouncing      bool   // some stop cannot be reached by running, jumping and climbing alone
	needsHelp     func() // sets bouncing, and charts where the enemies can get to
	stops         []stop
	between       [][]int32 // the time from each stop to each other; nil if there are too many
	cached        int       // how many entries the stops' fields hold
	charted       []int     // the stops that have one, oldest first
	lastBricked   int       // the last stop before the goal that is, or -1

	// What was last worked out, since it changes only when something is taken.
	known      taken
	nextStop   int
	afterwards int
}

type taken struct {
	lasting      uint64
	diamond, big bool
	valid        bool
}

// stop is something to visit.
type stop struct {
	parts.Treasure
	boxes   []fix.Box // any one of them will do
	field   *route.Field
	index   int // in between
	rest    int // the time from it through all the later ones
	bricked bool
}

const (
	// stopTime is what each stop counts for besides the way to it, so that taking it is always progress.
	stopTime = 30
	// tooSmallTime is the penalty for being small with bricks still to break.
	tooSmallTime = 600
	// mostCached keeps the fields to 24 MiB.
	mostCached = 12 << 20
	// planningHorizon is how many ticks apart two gems may be for the way between them to be worked out.
	planningHorizon = 200
	// mostOrdered is how many stops are put in a good order. More are taken by their distance from the goal.
	mostOrdered = 600
)

func (g *guide) plan() *itinerary {
	it := &itinerary{chart: g.chart(), from: g.from, breaking: g.big}
	it.needsHelp = sync.OnceFunc(func() {
		it.bouncing = true
		for _, haunt := range g.haunts() {
			it.chart.AddEnemy(haunt)
		}
	})
	last := stop{boxes: boxesOf(g.goals)}
	switch {
	case g.Target != nil:
		last.boxes = []fix.Box{g.Target.Box}
	case g.Goal == theDiamond:
		it.stops = append(it.stops, stop{Treasure: parts.Treasure{Name: "diamond"}, boxes: boxesOf(g.diamonds)})
	case g.Goal == allGems:
		for _, gem := range g.treasure.gems {
			it.stops = append(it.stops, stop{Treasure: gem, boxes: []fix.Box{gem.Box}})
		}
	}
	it.stops = append(it.stops, last)
	if mushrooms := boxesOf(g.mushrooms); !it.breaking && len(mushrooms) > 0 && g.room.Grid.Has(parts.Brick) && it.markBricked() {
		it.breaking, it.wantsMushroom = true, true
		it.stops = slices.Insert(it.stops, 0, stop{Treasure: parts.Treasure{Name: "mushroom"}, boxes: mushrooms})
	}
	it.order()
	it.lastBricked = -1
	for i := len(it.stops) - 2; i >= 0; i-- {
		s, next := &it.stops[i], &it.stops[i+1]
		if s.rest = stopTime + it.leg(s, next) + next.rest; s.bricked {
			it.lastBricked = max(it.lastBricked, i)
		}
	}
	return it
}

type lastChart struct {
	room  *sim.Room
	has   ability
	chart *route.Map
}

// chart tells the route map of the platforms, and of whatever might throw the hero higher than a jump.
func (g *guide) chart() *route.Map {
	// The guides of one search share a world, and with it the chart of the room that they are in.
	last := sim.Scratch[lastChart](g.Request.Start)
	if last.room == g.room && last.has == g.has {
		return last.chart
	}
	chart := route.NewMap(g.room.Room, g.abilities(g.has, 0, g.room))
	*last = lastChart{g.room, g.has, chart}
	if g.Goal == prove.NoDamage {
		chart.SpikeCost = 500
	}
	for _, placed := range g.room.Placed() {
		eachFoothold(g.room, placed, func(tops fix.Box, _ fix.Num) { chart.AddPlatform(tops) })
		box := placed.Actor.Base().Box()
		if _, stompable := placed.Actor.(Stompable); stompable || g.has&sword != 0 && parts.MayBeStruck(placed.Kind, placed.Actor) {
			chart.AddEnemy(haunt(placed.Actor))
		} else if !modelled(placed.Actor) && placed.Kind.Powers.May(sim.MovesPlayer|sim.Supports) {
			chart.AddAid(fix.Box{Min: box.Min.Sub(fix.V(0, 512)), Max: box.Max})
		}
	}
	if g.has&sword != 0 {
		for cell := range g.room.Grid.Homes(parts.Breakable) {
			chart.AddAid(content.CellBox(cell.X, cell.Y-1))
		}
	}
	return chart
}

// haunt returns where a flight is likely to meet an enemy's top, near where it starts.
func haunt(enemy sim.Behaviour) fix.Box {
	box, roam := enemy.Base().Box(), 6*content.TileSide
	if plane, ok := enemy.(*Plane); ok {
		roam = min(roam, plane.Speed*sim.TicksPerSecond)
	} else if walker, ok := enemy.(*Walker); ok && walker.Speed == 0 {
		roam = 0
	}
	return fix.Box{Min: box.Min.Sub(fix.Vec{X: roam}), Max: fix.Vec{X: box.Max.X + roam, Y: box.Min.Y}}
}

// cutOff reports whether a field shows that there is no way from the start.
func (it *itinerary) cutOff(f *route.Field) bool {
	return f.Horizon == 0 && f.From(it.from) >= route.Far
}

// markBricked marks the stops that can be reached only through bricks, and reports whether there are any.
func (it *itinerary) markBricked() (some bool) {
	for i := max(len(it.stops)-mostOrdered, 0); i < len(it.stops); i++ {
		s := &it.stops[i]
		small := it.chart.Field(s.boxes, route.Means{}, planningHorizon*oneIf(s.Name == "gem"))
		s.bricked = it.cutOff(small) && !it.cutOff(it.chart.Field(s.boxes, route.Means{Breaking: true}, 0))
		some = some || s.bricked
	}
	return some
}

// fieldTo makes the field that leads to a stop. It counts on miracles only if there is no other way.
func (it *itinerary) fieldTo(s *stop, horizon int) *route.Field {
	means := route.Means{Breaking: it.breaking && s.Name != "mushroom"}
	field := it.chart.Field(s.boxes, means, horizon)
	if it.cutOff(field) {
		means.Miracles = true
		it.needsHelp()
		field = it.chart.Field(s.boxes, means, 0)
	}
	return field
}

// fieldOf is fieldTo, remembered. The way to a gem is worked out only from the stop before it, and then as far as the
// search has strayed.
func (it *itinerary) fieldOf(at int, pose *route.Pose) *route.Field {
	s, horizon := &it.stops[at], 0
	switch {
	case s.field == nil:
		if it.charted = append(it.charted, at); s.Name == "gem" {
			horizon = planningHorizon + it.legTo(at)
		}
	case s.field.Horizon == 0 || !pose.CanJump || s.field.From(pose.Feet) < route.Far:
		return s.field
	default:
		it.cached, horizon = it.cached-s.field.Size, 3*s.field.Horizon
	}
	s.field = it.fieldTo(s, horizon)
	// The oldest are the least likely to be wanted again.
	for it.cached += s.field.Size; it.cached > mostCached && it.charted[0] != at; it.charted = it.charted[1:] {
		oldest := &it.stops[it.charted[0]]
		it.cached, oldest.field = it.cached-oldest.field.Size, nil
	}
	return it.fieldOf(at, pose)
}

// legTo returns the time to a stop from the one before it, or from the start.
func (it *itinerary) legTo(at int) int {
	switch {
	case at > 0:
		return it.leg(&it.stops[at-1], &it.stops[at])
	case it.between != nil:
		return int(it.between[len(it.stops)][it.stops[0].index])
	}
	return 0
}

func (s *stop) taken(w *sim.World, hero *Hero) bool {
	switch s.Name {
	case "diamond":
		return hero.Diamond
	case "mushroom":
		return hero.Big || hero.broken > 0 || hero.sprouted > 1
	}
	return s.Gone(w)
}

func (s *stop) feet() fix.Vec { return s.boxes[0].Feet() }

// next returns the first stop that has not been made.
func (it *itinerary) next(w *sim.World, hero *Hero) int {
	if len(it.stops) == 1 {
		return 0
	}
	now := taken{w.LastingHash(), hero.Diamond, hero.Big, true}
	if now == it.known {
		return it.nextStop
	}
	// The gems are mostly taken in order, so of many only those need a look that are about as far on as their count.
	it.known = now
	count, last := int(hero.Gems)+oneIf(it.wantsMushroom), len(it.stops)-1
	for around := 32; ; around *= 4 {
		from, to := min(max(count-around, 0), last), min(count+around, last)
		if it.wantsMushroom || it.between != nil {
			from, to = 0, last
		}
		if made := it.sumUp(w, hero, from, to); from+made == count && (from == 0 || it.nextStop > from) || from == 0 && to == last {
			return it.nextStop
		}
	}
}

// sumUp finds the next stop and the time after it, if all before from have been made and none from to on.
// It returns how many of those between have been.
func (it *itinerary) sumUp(w *sim.World, hero *Hero, from, to int) (made int) {
	it.nextStop, it.afterwards = to, it.stops[to].rest
	bricked := it.stops[len(it.stops)-1].bricked && hero.broken == 0 || it.lastBricked >= to
	for i := to - 1; i >= from; i-- {
		s := &it.stops[i]
		if s.taken(w, hero) {
			made++
			continue
		}
		bricked = bricked || s.bricked
		it.afterwards += stopTime + it.leg(s, &it.stops[it.nextStop])
		it.nextStop = i
	}
	if bricked && !hero.Big {
		it.afterwards += tooSmallTime
	}
	return made
}

func (it *itinerary) leg(from, to *stop) int {
	if it.between == nil {
		return int(from.feet().Sub(to.feet()).Len() / content.TileSide * 8)
	}
	return int(it.between[from.index][to.index])
}

// ticks estimates the time to make every stop that is left.
func (it *itinerary) ticks(w *sim.World, hero *Hero, pose *route.Pose) int {
	at := it.next(w, hero)
	ticks := it.fieldOf(at, pose).Ticks(pose)
	if it.stops[at].Name != "mushroom" {
		return ticks + it.afterwards
	}
	// A mushroom that is out on the ground is nearer than any that is still in its block.
	ticks += 4 * stopTime
	for a := range w.InPhase(sim.PhaseCast) {
		if sim.As[Mushroom](w, a) != nil && a.Box().Overlaps(w.View()) {
			ticks = min(ticks, a.Centre().Sub(hero.Centre()).Len().Floor()/2)
		}
	}
	return ticks + it.afterwards
}
