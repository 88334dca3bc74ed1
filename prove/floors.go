package prove

import (
	"github.com/tickcade/tickcade/content"
)

// routes is what following has learnt of a graph.
type routes struct {
	// floors has, for each place, the first of those that it is joined to by walking. ledges is the same, but joins the
	// places that differ only in where the room's blocks are.
	floors, ledges []int32
	into           [][]arrow
	// slack is by the key of a jump between floors, and likely is the most that one between their ledges has had.
	slack, likely map[uint64]int
	made          map[uint64]*stretch
}

type arrow struct{ from, hop int32 }

// update brings what is known of a graph's shape up to date.
func (r *routes) update(g *graph) {
	if len(r.floors) == len(g.places) {
		return
	}
	if r.slack == nil {
		r.slack, r.likely, r.made = map[uint64]int{}, map[uint64]int{}, map[uint64]*stretch{}
	}
	r.floors, r.ledges, r.into = g.joinByWalking(true), g.joinByWalking(false), make([][]arrow, len(g.places))
	for at, p := range g.places {
		for i, h := range p.hops {
			r.into[h.to] = append(r.into[h.to], arrow{int32(at), int32(i)})
		}
	}
}

// joinByWalking returns, for each place, the first of those that it is joined to.
func (g *graph) joinByWalking(byLayer bool) []int32 {
	first := make([]int32, len(g.places))
	root := func(at int32) int32 {
		for ; first[at] != at; at = first[at] {
			first[at] = first[first[at]]
		}
		return at
	}
	for at := range first {
		first[at] = int32(at)
	}
	join := func(a, b int32) { first[max(root(a), root(b))] = min(root(a), root(b)) }
	inCell := map[[3]uint64]int32{}
	for at := range int32(len(g.places)) {
		p := &g.places[at]
		for _, h := range p.hops {
			if !h.flew && h.hurts == 0 && g.places[h.to].outlet == nil {
				join(at, h.to)
			}
		}
		if cell := [3]uint64{uint64(content.CellOf(p.feet.X)), uint64(p.feet.Y), p.layer * uint64(oneIf(byLayer))}; p.resting {
			if other, known := inCell[cell]; known {
				join(at, other)
			}
			inCell[cell] = at
		}
	}
	for at := range int32(len(first)) {
		first[at] = root(at)
	}
	return first
}

// jumpKey is the same for the jumps from one floor or ledge to another, or to one effect, that go the same way.
func (g *graph) jumpKey(floors []int32, from, to int32) uint64 {
	end := uint64(floors[to])
	if o := g.places[to].outlet; o != nil {
		end = o.key
	}
	return Mix(Mix(uint64(floors[from]), end), oneIf(g.places[to].feet.X < g.places[from].feet.X))
}

// hardshipOf returns what a jump is known to cost. One that is like a hard jump, but for where a block is, is tried only
// after the other ways: there are too many such to time them all.
func (g *graph) hardshipOf(from, to int32) int64 {
	if slack, known := g.routes.slack[g.jumpKey(g.routes.floors, from, to)]; known {
		return hardship(slack)
	}
	if slack, known := g.routes.likely[g.jumpKey(g.routes.ledges, from, to)]; known {
		return hardship(slack) * 3 / 4
	}
	return 0
}

// hardship is what a jump with some slack costs. It grows so fast that the cheapest route is the easiest.
func hardship(slack int) int64 {
	cost := int64(100)
	for range MostSlack - slack {
		cost += cost / 2
	}
	return cost - 100
}
