package route

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/pace"
)

const (
	unreachable = 1<<16 - 1

	jumpCost     = 2
	cutCost      = 8
	platformCost = 40
	brickCost    = 200
	blowCost     = 24
	crumbleCost  = 60
	kickCost     = 24
	aidCost      = 200
	miracleCost  = 1200
)

// Field is the time to some targets from every cell and every phase of a jump.
type Field struct {
	m       *Map
	targets []fix.Box
	costs   table
	// dry is the same for a flight that may not end on a platform or an enemy. It is nil if none can.
	dry table
	// Horizon is the time beyond which the field was not worked out, or 0 if it is whole.
	Horizon int
	// Size is how many entries it holds.
	Size int
}

// table holds a cost for each state, in pages of a few cells. Pages from which there is no way are all the same one.
// So are such books of pages, which keeps a short field in a long map small.
type table []*book

type book [1 << bookShift][]uint16

const pageShift, bookShift = 3, 6

// of returns the costs of a cell's phases.
func (t table) of(at, phases int) []uint16 {
	return t[at>>(pageShift+bookShift)][at>>pageShift&(1<<bookShift-1)][at&(1<<pageShift-1)*phases:][:phases]
}

// Field works out the time to the nearest of some targets, backwards from them, as far as a horizon in ticks.
// A horizon of 0 is none.
func (m *Map) Field(targets []fix.Box, means Means, horizon int) *Field {
	f := &Field{m: m, targets: targets}
	if m.places == nil {
		return f
	}
	limit := cost(unreachable)
	if horizon > 0 {
		limit = min(cost(horizon)*halves, limit)
	}
	s := m.newSpread(0, means)
	for _, target := range targets {
		// Feet in one of the target's cells will do. Failing that, so will any place from which the body touches it.
		if !s.seed(target) {
			s.seed(fix.Box{Min: target.Min.Sub(fix.Vec{X: m.hero.Size.X / 2}), Max: target.Max.Add(fix.Vec{X: m.hero.Size.X / 2, Y: m.hero.Size.Y})})
		}
	}
	if s.drain(limit); m.queue.waiting > 0 {
		f.Horizon = horizon
	}
	if m.hasPlatforms || m.hasEnemies && means.Miracles {
		dry := m.newSpread(1, means)
		dry.spreadFlights(&s, limit)
		f.dry = dry.pack(&f.Size)
	}
	f.costs = s.pack(&f.Size)
	return f
}

// spread is a table being worked out.
type spread struct {
	Means
	m         *Map
	costs     []uint16
	touched   []bool // for each page
	pages     []int  // those that are
	enterable place
	dry       bool
}

// newSpread borrows one of the map's two working tables, which pack gives back blank.
func (m *Map) newSpread(which int, means Means) spread {
	pages := len(m.places)>>pageShift + 1
	if m.working[which] == nil {
		m.blank = slices.Repeat([]uint16{unreachable}, len(m.phases)<<pageShift)
		m.working[which] = slices.Repeat(m.blank, pages)
		m.touched[which], m.blankBook = make([]bool, pages), (*book)(slices.Repeat([][]uint16{m.blank}, len(book{})))
	}
	s := spread{Means: means, m: m, costs: m.working[which], touched: m.touched[which], enterable: open, dry: which == 1}
	if means.Breaking {
		s.enterable |= brick
	}
	m.queue.reset()
	return s
}

func (s *spread) page(page int) []uint16 { return s.costs[page*len(s.m.blank):][:len(s.m.blank)] }

func (s *spread) pack(size *int) table {
	m := s.m
	t := slices.Repeat(table{m.blankBook}, len(s.touched)>>bookShift+1)
	entries := make([]uint16, 0, len(s.pages)*len(m.blank))
	for _, page := range s.pages {
		if t[page>>bookShift] == m.blankBook {
			t[page>>bookShift] = new(*m.blankBook)
			*size += 12 * len(book{})
		}
		entries = append(entries, s.page(page)...)
		t[page>>bookShift][page&(1<<bookShift-1)], s.touched[page] = entries[len(entries)-len(m.blank):], false
		copy(s.page(page), m.blank)
	}
	*size += len(entries) + 4*len(t)
	return t
}

func (s *spread) touch(page int) {
	if !s.touched[page] {
		s.touched[page], s.pages = true, append(s.pages, page)
	}
}

func (s *spread) drain(limit cost) {
	phases := uint32(len(s.m.phases))
	for state, so, ok := s.m.queue.popBefore(limit); ok; state, so, ok = s.m.queue.popBefore(limit) {
		if state%509 == 0 { // now and then
			pace.Yield()
		}
		if cost(s.costs[state]) == so {
			s.relaxInto(int(uint32(state)/phases), int(uint32(state)%phases), so)
		}
	}
}

// spreadFlights spreads the times from standing, which are known, back through flights that end on no platform.
func (s *spread) spreadFlights(known *spread, limit cost) {
	phases := len(s.m.phases)
	var seeds []int32
	slices.Sort(known.pages)
	for _, page := range known.pages {
		for i := range s.m.blank {
			state := page*len(s.m.blank) + i
			if total := known.costs[state]; total == 0 || total != unreachable && i%phases == 0 {
				s.costs[state], seeds = total, append(seeds, int32(state))
				s.touch(page)
			}
		}
	}
	// The queue holds only a narrow band of costs at once, so the seeds join it as it comes to them.
	slices.SortFunc(seeds, func(a, b int32) int { return int(known.costs[a]) - int(known.costs[b]) })
	for _, state := range seeds {
		if total := cost(known.costs[state]); total < limit {
			s.drain(total)
			s.m.queue.now = total
			s.m.queue.push(state, total)
		}
	}
	s.drain(limit)
}

func (s *spread) seed(box fix.Box) (seeded bool) {
	m := s.m
	first, last := m.indexOf(box.Min.Add(fix.Vec{Y: 1})), m.indexOf(box.Max.Sub(fix.Vec{X: 1}))
	for row := first / m.cols; row <= last/m.cols; row++ {
		for at := row*m.cols + first%m.cols; at <= row*m.cols+last%m.cols; at++ {
			for p := range m.phases {
				s.offer(at, p, 0)
			}
			seeded = seeded || m.places[at]&s.enterable != 0
		}
	}
	return seeded
}

func (s *spread) offer(at, phase int, total cost) {
	state := at*len(s.m.phases) + phase
	if total = min(total, unreachable-1); total < cost(s.costs[state]) && s.m.places[at]&s.enterable != 0 {
		s.costs[state] = uint16(total)
		s.touch(at >> pageShift)
		s.m.queue.push(int32(state), total)
	}
}

// relaxInto offers a cost to every state that leads to the given one.
func (s *spread) relaxInto(at, now int, so cost) {
	m := s.m
	here, entering := m.places[at], so
	if here&spiky != 0 {
		entering += halves * cost(m.SpikeCost)
	}
	if here&breakable != 0 {
		entering += blowCost
	}
	if here&crumbly != 0 {
		entering += crumbleCost
	}
	for _, p := range m.into[now] {
		switch step := entering + m.phases[p].extra; m.phases[p].action {
		case up:
			if here&brick != 0 {
				step += brickCost
			}
			if here&(floored|crumbly|water) == 0 && m.places[at+m.cols]&roofed == 0 {
				s.offer(at+m.cols, p, step)
			}
		case down:
			if here&(roofed|brick) == 0 && m.places[at-m.cols]&(floored|water) == 0 {
				s.offer(at-m.cols, p, step)
			}
		default:
			s.offer(at, p, step+m.tile)
			s.offerSides(at, p, step+m.tile+m.wading(here))
		}
	}
	if now == m.kicking && here&walled != 0 && (here&shaft != 0 || s.Miracles) {
		for p := 1; p < len(m.phases); p++ {
			s.offer(at, p, so+kickCost+aidCost*oneIf(here&shaft == 0))
		}
	}
	if now == m.dashing && now < m.falling {
		for p := 1; p < now; p++ {
			s.offer(at, p, so+cutCost)
		}
	}
	switch now {
	case 0:
		s.relaxIntoStanding(at, so, entering)
	case 1:
		s.offer(at, 0, so+jumpCost)
	}
	switch now {
	case m.falling:
		s.offerSides(at, 0, entering+m.tile)
		for p := 1; p < m.falling; p++ {
			s.offer(at, p, so+cutCost*oneIf(m.phases[p].rising))
		}
	case m.dropping:
		s.offer(at, 0, so+cutCost)
		s.offer(at, m.falling, so+cutCost/2)
	}
}

func oneIf(truth bool) cost {
	if truth {
		return 1
	}
	return 0
}

func (s *spread) offerSides(at, phase int, total cost) {
	if s.m.places[at]&(brick|crumbly) == 0 {
		s.offer(at-1, phase, total)
		s.offer(at+1, phase, total)
	}
}

func (s *spread) relaxIntoStanding(at int, so, entering cost) {
	m := s.m
	here := m.places[at]
	switch {
	case here&water != 0:
		s.offerSides(at, 0, entering+m.tile+m.wading(here))
	case here&(ground|ladder) != 0:
		s.offerSides(at, 0, entering+m.tile)
	case here&platform != 0 && !s.dry:
		s.offerSides(at, 0, entering+m.tile+platformCost/8)
		so += platformCost
	case !s.Miracles:
		return
	case here&aid != 0, here&enemy != 0 && !s.dry:
		so += aidCost
	default:
		so += miracleCost
	}
	for p := 1; p < len(m.phases); p++ {
		if here&(ladder|water) != 0 || !m.phases[p].rising {
			s.offer(at, p, so)
		}
	}
	if stroke := entering + m.tile + m.wading(water); here&water != 0 {
		if m.places[at+m.cols]&water != 0 {
			s.offer(at+m.cols, 0, stroke)
		}
		if m.hero.Dives && m.places[at-m.cols]&water != 0 {
			s.offer(at-m.cols, 0, stroke)
		}
	}
	climbing := entering + cost((halves * content.TileSide).Div(m.hero.Climb).Round())
	if m.places[at+m.cols]&ladder != 0 {
		s.offer(at+m.cols, 0, climbing)
	}
	if here&ladder != 0 {
		s.offer(at-m.cols, 0, climbing)
	}
}

// wading returns how much longer it takes to cross a place than to run across a tile.
func (m *Map) wading(here place) cost {
	if here&water == 0 {
		return 0
	}
	// The queue holds only a narrow band of costs.
	return min(max(cost((halves*content.TileSide).Div(m.hero.Swim).Round())-m.tile, 0), brickCost)
}
