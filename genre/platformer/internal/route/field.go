package route

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

const (
	unreachable = 1<<16 - 1

	jumpCost     = 2
	cutCost      = 8
	platformCost = 40
	brickCost    = 200
	aidCost      = 200
	miracleCost  = 1200
)

// Field is the time to some targets from every cell and every phase of a jump.
type Field struct {
	m       *Map
	targets []fix.Box
	costs   []uint16
}

// Field works out the time to the nearest of some targets, backwards from them.
func (m *Map) Field(targets []fix.Box, means Means) *Field {
	f := &Field{m: m, targets: targets, costs: make([]uint16, m.States())}
	if m.places == nil {
		return f
	}
	for i := range f.costs {
		f.costs[i] = unreachable
	}
	s := spread{Field: f, Means: means, enterable: open}
	if means.Breaking {
		s.enterable |= brick
	}
	m.queue.reset()
	for _, target := range targets {
		// Feet in one of the target's cells will do. Failing that, so will any place from which the body touches it.
		if !s.seed(target) {
			s.seed(fix.Box{Min: target.Min.Sub(fix.Vec{X: m.hero.Size.X / 2}), Max: target.Max.Add(fix.Vec{X: m.hero.Size.X / 2, Y: m.hero.Size.Y})})
		}
	}
	for {
		state, so, ok := m.queue.pop()
		if !ok {
			return f
		}
		if cost(f.costs[state]) == so {
			s.relaxInto(int(state)/len(m.phases), int(state)%len(m.phases), so)
		}
	}
}

// spread is a Field being worked out.
type spread struct {
	*Field
	Means
	enterable place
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
	for _, p := range m.into[now] {
		switch step := entering + m.phases[p].extra; m.phases[p].action {
		case up:
			if here&brick != 0 {
				step += brickCost
			}
			if here&floored == 0 && m.places[at+m.cols]&roofed == 0 {
				s.offer(at+m.cols, p, step)
			}
		case down:
			if here&(roofed|brick) == 0 && m.places[at-m.cols]&floored == 0 {
				s.offer(at-m.cols, p, step)
			}
		default:
			s.offer(at, p, step+m.tile)
			s.offerSides(at, p, step+m.tile)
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
	if s.m.places[at]&brick == 0 {
		s.offer(at-1, phase, total)
		s.offer(at+1, phase, total)
	}
}

func (s *spread) relaxIntoStanding(at int, so, entering cost) {
	m := s.m
	here := m.places[at]
	switch {
	case here&(ground|ladder) != 0:
		s.offerSides(at, 0, entering+m.tile)
	case here&platform != 0:
		s.offerSides(at, 0, entering+m.tile+platformCost/8)
		so += platformCost
	case !s.Miracles:
		return
	case here&aid != 0:
		so += aidCost
	default:
		so += miracleCost
	}
	for p := 1; p < len(m.phases); p++ {
		if here&ladder != 0 || !m.phases[p].rising {
			s.offer(at, p, so)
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

// bucketQueue is a priority queue for costs that only grow, and never by more than its number of buckets at once.
type bucketQueue struct {
	heads   [4096]int32 // for each cost, one more than the index of its last entry
	entries []queueEntry
	now     cost
	waiting int
}

type queueEntry struct{ state, previous int32 }

func (q *bucketQueue) reset() { q.entries, q.now = q.entries[:0], 0 }

func (q *bucketQueue) push(state int32, total cost) {
	head := &q.heads[int(total)%len(q.heads)]
	q.entries = append(q.entries, queueEntry{state, *head})
	*head = int32(len(q.entries))
	q.waiting++
}

func (q *bucketQueue) pop() (state int32, total cost, ok bool) {
	for ; q.waiting > 0; q.now++ {
		if head := &q.heads[int(q.now)%len(q.heads)]; *head != 0 {
			entry := q.entries[*head-1]
			*head = entry.previous
			q.waiting--
			return entry.state, q.now, true
		}
	}
	return 0, 0, false
}
