package autotile

import "image"

// joint is an edge or a corner that cells share, in half cells, as one set sees it.
type joint struct {
	set *set
	at  image.Point
}

func (s *set) joint(cell image.Point, side int) joint { return joint{s, cell.Mul(2).Add(Sides[side])} }

// spread carries the marks of a stroke outward. Where a set has no tile between two terrains, it goes through a third.
type spread struct {
	*patch
	settled map[joint]uint8
	queue   []visit
	queued  map[image.Point]bool
}

// visit is a cell to be fitted to a set, so many cells away from the stroke.
type visit struct {
	cell     image.Point
	set      *set
	distance int
}

// fitCorners gives painted cells their tiles, and then fits the cells around them to their corners.
func (p *patch) fitCorners(stroke Stroke, present func(image.Point) *piece) {
	sp := spread{p, map[joint]uint8{}, nil, map[image.Point]bool{}}
	for cell := range cellsOf(stroke.Area) {
		at := p.index(cell)
		own := p.pieces[at]
		switch {
		case !p.painted[at]:
		case own == nil:
			sp.clear(cell)
		case own.set != nil && !own.set.byCell:
			if !stroke.Exact {
				p.pieces[at] = own.set.choose(wish{terrain: own.terrain, marks: own.set.full(own.terrain)}, cell, present(cell))
			}
			sp.settle(visit{cell, own.set, 0}, p.pieces[at])
		}
	}
	for ; len(sp.queue) > 0; sp.queue = sp.queue[1:] {
		sp.fit(sp.queue[0])
	}
}

// open returns the neighbours of a cell that the stroke did not paint.
func (sp *spread) open(cell image.Point) (cells []image.Point) {
	for _, way := range Sides {
		if next := cell.Add(way); next.In(sp.area) && !sp.painted[sp.index(next)] {
			cells = append(cells, next)
		}
	}
	return cells
}

// clear takes the corners of an erased cell from its neighbours, if their set has tiles for where a terrain ends.
func (sp *spread) clear(cell image.Point) {
	for _, next := range sp.open(cell) {
		if other := sp.pieces[sp.index(next)]; other != nil && other.set != nil && !other.set.byCell && other.set.ends(other.terrain) {
			for side := range Sides {
				sp.settled[other.set.joint(cell, side)] = 0
			}
			sp.visit(visit{next, other.set, 1})
		}
	}
}

func (s *set) ends(terrain uint8) bool { return s.meets[[2]uint8{terrain, 0}] }

func (sp *spread) visit(v visit) {
	if !sp.queued[v.cell] && v.distance <= reach {
		sp.queued[v.cell], sp.queue = true, append(sp.queue, v)
	}
}

// settle makes a tile's marks those of its neighbours.
func (sp *spread) settle(v visit, own *piece) {
	open := sp.open(v.cell)
	if open == nil {
		return
	}
	for side, mark := range own.marks {
		if _, known := sp.settled[v.set.joint(v.cell, side)]; !known {
			sp.settled[v.set.joint(v.cell, side)] = mark
		}
	}
	for _, next := range open {
		other := sp.pieces[sp.index(next)]
		if other != nil && other.set == v.set || other == nil && v.distance == 0 && v.set.ends(own.terrain) {
			sp.visit(visit{next, v.set, v.distance + 1})
		}
	}
}

func (sp *spread) fit(v visit) {
	at := sp.index(v.cell)
	var w wish
	if sp.pieces[at] != nil {
		w.marks = sp.pieces[at].marks
	}
	was := w.marks
	for side := range Sides {
		if mark, known := sp.settled[v.set.joint(v.cell, side)]; known && Has(v.set.Kind, side) {
			w.marks[side], w.firm = mark, w.firm|1<<side
		}
	}
	switch w.marks {
	case was:
	case v.set.full(0):
		sp.pieces[at] = nil
	default:
		sp.pieces[at] = v.set.choose(w, v.cell, sp.pieces[at])
		sp.settle(v, sp.pieces[at])
	}
}
