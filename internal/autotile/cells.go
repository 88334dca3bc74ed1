package autotile

import "image"

// fitCells gives each painted cell, and each beside one, the tile of its terrain that suits its neighbours.
func (p *patch) fitCells(area image.Rectangle, present func(image.Point) *piece) {
	for cell := range cellsOf(area) {
		at := p.index(cell)
		own := p.pieces[at]
		if own == nil || own.set == nil || !own.set.byCell {
			continue
		}
		w, disturbed := wish{terrain: own.terrain}, p.painted[at]
		for side, way := range Sides {
			other := p.index(p.within(cell.Add(way)))
			w.marks[side], disturbed = own.sees(p.pieces[other], side), disturbed || p.painted[other]
			// Beside a tile of no terrain, what the designer chose by hand is likelier to be right.
			if next := p.pieces[other]; next != nil && next.set == nil && !p.painted[at] && !p.painted[other] && own.marks[side] == own.terrain {
				w.marks[side] = own.terrain
			}
		}
		for corner := 1; corner < 8; corner += 2 {
			for _, edge := range [2]int{corner - 1, (corner + 1) % 8} {
				if w.marks[edge] != own.terrain {
					w.marks[corner] = w.marks[edge]
				}
			}
		}
		if w.marks = own.set.masked(w.marks); disturbed {
			p.pieces[at] = own.set.choose(w, cell, present(cell))
		}
	}
}

// within returns the map's nearest cell to one.
func (p *patch) within(cell image.Point) image.Point {
	if p.limits.Empty() {
		return cell
	}
	return image.Pt(min(max(cell.X, p.limits.Min.X), p.limits.Max.X-1), min(max(cell.Y, p.limits.Min.Y), p.limits.Max.Y-1))
}

// sees returns the terrain that a tile should show on the side where another lies.
func (p *piece) sees(other *piece, side int) uint8 {
	s := p.set
	switch {
	case other == nil:
	case other.set == nil:
		if other.marks[(side+4)%8] != 0 && other.tile.Class == p.tile.Class { // a slope that leans on it
			return p.terrain
		}
	case other.set != s:
	case s.meets[[2]uint8{p.terrain, other.terrain}]:
		return other.terrain
	case other.terrain == p.terrain, s.meets[[2]uint8{other.terrain, p.terrain}]: // the other tile draws the border
		return p.terrain
	}
	if outside, ends := s.outside[p.terrain]; ends {
		return outside
	}
	return p.terrain
}
