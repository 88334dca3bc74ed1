package prove

import (
	"github.com/tickcade/tickcade/content"
)

// routes is what following has learnt of a graph.
type routes struct {
	// floors has, for each place, the first of those that it is joined to by walking.
	floors []int32
	into   [][]arrow
	slack  map[uint64]int
	made   map[uint64]*stretch
}

type arrow struct{ from, hop int32 }

// update brings what is known of a graph's shape up to date.
func (r *routes) update(g *graph) {
	if len(r.floors) == len(g.places) {
		return
	}
	if r.slack == nil {
		r.slack, r.made = map[uint64]int{}, map[uint64]*stretch{}
	}
	r.floors, r.into = make([]int32, len(g.places)), make([][]arrow, len(g.places))
	root := func(at int32) int32 {
		for ; r.floors[at] != at; at = r.floors[at] {
			r.floors[at] = r.floors[r.floors[at]]
		}
		return at
	}
	for at := range r.floors {
		r.floors[at] = int32(at)
	}
	join := func(a, b int32) { r.floors[max(root(a), root(b))] = min(root(a), root(b)) }
	inCell := map[[3]uint64]int32{}
	for at := range int32(len(g.places)) {
		p := &g.places[at]
		for i, h := range p.hops {
			if r.into[h.to] = append(r.into[h.to], arrow{at, int32(i)}); !h.flew && h.hurts == 0 && g.places[h.to].outlet == nil {
				join(at, h.to)
			}
		}
		if cell := [3]uint64{uint64(content.CellOf(p.feet.X)), uint64(p.feet.Y), p.layer}; p.resting {
			if other, known := inCell[cell]; known {
				join(at, other)
			}
			inCell[cell] = at
		}
	}
	for at := range int32(len(r.floors)) {
		r.floors[at] = root(at)
	}
}

// jumpKey is the same for the jumps from one floor to another, or to one effect, that go the same way.
func (g *graph) jumpKey(from, to int32) uint64 {
	end := uint64(g.routes.floors[to])
	if o := g.places[to].outlet; o != nil {
		end = o.key
	}
	return Mix(Mix(uint64(g.routes.floors[from]), end), oneIf(g.places[to].feet.X < g.places[from].feet.X))
}

// hardship is what a jump with some slack costs. It grows so fast that the cheapest route is the easiest.
func hardship(slack int) int64 {
	cost := int64(100)
	for range MostSlack - slack {
		cost += cost / 2
	}
	return cost - 100
}
