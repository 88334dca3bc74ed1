package autotile

import (
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/tiled"
)

// wish is the tile that a cell should have.
type wish struct {
	terrain uint8 // 0 for any
	marks   tiled.Marks
	firm    uint8 // a bit for each side that a neighbour has settled
}

// cost says how badly a tile's marks suit a wish.
func (s *set) cost(marks tiled.Marks, w wish) (cost int) {
	for side, mark := range marks {
		wanted := w.marks[side]
		switch {
		case mark == wanted:
		case w.firm&(1<<side) != 0:
			cost += 1000
		case !s.byCell && s.meets[[2]uint8{mark, wanted}]: // the next cell can make up the difference
			cost += 10
		case !s.byCell:
			cost += 30
		case side%2 == 1:
			cost++
		case side == 0: // the top edge is what a player stands on
			cost += 13
		default:
			cost += 10
		}
	}
	return cost
}

// choices returns the tiles that suit a wish best. A set that lacks the right tile thus gives the nearest.
func (s *set) choices(w wish) []*piece {
	best, known := s.nearest[w]
	if known {
		return best
	}
	least := math.MaxInt
	for _, p := range s.pieces {
		if w.terrain != 0 && p.terrain != w.terrain {
			continue
		}
		if cost := s.cost(p.marks, w); cost < least {
			least, best = cost, []*piece{p}
		} else if cost == least {
			best = append(best, p)
		}
	}
	if slices.ContainsFunc(best, func(p *piece) bool { return p.gid.Flips() == 0 }) {
		best = slices.DeleteFunc(best, func(p *piece) bool { return p.gid.Flips() != 0 })
	}
	s.nearest[w] = best
	return best
}

// choose keeps a cell's tile if none is better. Otherwise it draws lots by the cell's place, so that a preview shows
// what a click will give, and painting a cell again changes nothing.
func (s *set) choose(w wish, cell image.Point, present *piece) *piece {
	best := s.choices(w)
	if best == nil || present != nil && present.set == s && (w.terrain == 0 || present.terrain == w.terrain) && s.cost(present.marks, w) <= s.cost(best[0].marks, w) {
		return present
	}
	// Tiles that are wrong in different ways are no variants of each other.
	total := 0.0
	for _, p := range best {
		if p.marks == best[0].marks {
			total += p.weight
		}
	}
	lot := total * chance(cell)
	for _, p := range best {
		if p.marks != best[0].marks {
			continue
		}
		if lot -= p.weight; lot < 0 {
			return p
		}
	}
	return best[0]
}

// chance returns a number from 0 up to 1 that looks random.
func chance(cell image.Point) float64 {
	n := uint64(uint32(cell.X))<<32 | uint64(uint32(cell.Y))
	for range 3 {
		n = (n ^ n>>31 + 1) * 0x9e3779b97f4a7c15
	}
	return float64(n>>11) / (1 << 53)
}
