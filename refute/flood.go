package refute

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
)

// Flood serves as the Reach and the Explain of a genre whose player gets anywhere but through walls, as from above.
// It follows the middle of the player, who fits through any gap.
type Flood struct {
	// Smallest and Largest are as in the Argument.
	Smallest, Largest fix.Vec
	// Blocks, if set, reports whether a cell stops the player for good. Otherwise one does if it is wholly solid and
	// nothing can be removed from it.
	Blocks func(scene *Scene, cell content.Cell, stack *content.Stack) bool
}

// Barred returns the cells that a shut thing keeps a point of the player out of, given the smallest body around that point.
func Barred(shut, body fix.Box) image.Rectangle {
	const side = content.TileSide
	from, to := shut.Min.Sub(body.Max), shut.Max.Sub(body.Min) // the point is never strictly between these
	first := image.Pt(content.CellOf(from.X+side), content.CellOf(from.Y+side))
	if body.Max.Y == 0 { // feet that are on the line between two cells are in the upper one
		first.Y = content.CellOf(from.Y + side - 1)
	}
	cells := image.Rectangle{Min: first, Max: image.Pt(content.CellOf(to.X-1), content.CellOf(to.Y-1))}
	if cells.Empty() {
		return image.Rectangle{}
	}
	return cells
}

// walls returns whether each of a scene's cells is one.
func (f Flood) walls(s *Scene) []bool {
	walls := make([]bool, s.Cells.Dx()*s.Cells.Dy())
	fill := func(cells image.Rectangle, wall bool) {
		eachCell(cells.Intersect(s.Cells), func(at image.Point) { walls[s.Index(at.X, at.Y)] = wall })
	}
	eachCell(s.Cells, func(at image.Point) {
		cell, stack := s.At(at.X, at.Y)
		if f.Blocks != nil {
			walls[s.Index(at.X, at.Y)] = f.Blocks(s, cell, stack)
		} else {
			walls[s.Index(at.X, at.Y)] = cell&content.CellFull != 0 && slices.Collect(stack.Removable()) == nil
		}
	})
	for _, at := range slices.Concat(s.Opened, s.Set) {
		walls[s.Index(at.X, at.Y)] = false
	}
	for _, box := range s.Changed {
		fill(content.CellsOf(box), false)
	}
	for _, t := range s.Shut {
		fill(Barred(t.Box, fix.BoxAt(fix.Vec{}.Sub(f.Smallest.Half()), f.Smallest)), true)
	}
	return walls
}

// middlesTouching returns the cells that the middle can be in while the body overlaps a box.
func (f Flood) middlesTouching(s *Scene, box fix.Box) image.Rectangle {
	return content.CellsOf(fix.Box{Min: box.Min.Sub(f.Largest.Half()), Max: box.Max.Add(f.Largest.Half())}).Intersect(s.Cells)
}

// spread calls enter for each cell that is next to one for which it has returned true, nearest first.
func spread(s *Scene, from []image.Point, enter func(at, from image.Point) bool) {
	for ; len(from) > 0; from = from[1:] {
		for _, step := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			if next := from[0].Add(step); next.In(s.Cells) && enter(next, from[0]) {
				from = append(from, next)
			}
		}
	}
}

func (f Flood) fill(s *Scene, walls []bool) []bool {
	wet, cells := make([]bool, len(walls)), []image.Point{}
	for _, entry := range s.Entries {
		middles := f.middlesTouching(s, entry.Box)
		if entry.Way != Touching {
			feet := entry.Box.Min
			middles = content.CellsOf(fix.Box{Min: feet.Sub(fix.Vec{Y: f.Largest.Y / 2}), Max: feet.Sub(fix.Vec{X: -1, Y: f.Smallest.Y/2 - 1})})
		}
		eachCell(middles.Intersect(s.Cells), func(at image.Point) {
			if index := s.Index(at.X, at.Y); !walls[index] || entry.Way != Touching {
				wet[index], cells = true, append(cells, at)
			}
		})
	}
	spread(s, cells, func(at, _ image.Point) bool {
		index := s.Index(at.X, at.Y)
		if wet[index] || walls[index] {
			return false
		}
		wet[index] = true
		return true
	})
	return wet
}

// Reach is for the field of that name in an Argument.
func (f Flood) Reach(s *Scene) Reached {
	wet := f.fill(s, f.walls(s))
	reached := Reached{Touched: make([]Momentum, len(s.Spots)), Most: Moving, Work: 2 * len(wet)}
	for i, spot := range s.Spots {
		eachCell(f.middlesTouching(s, spot.Box), func(at image.Point) {
			if wet[s.Index(at.X, at.Y)] {
				reached.Touched[i] = Moving
			}
		})
	}
	return reached
}

// Explain is for the field of that name in an Argument.
func (f Flood) Explain(s *Scene, spot int) string {
	walls := f.walls(s)
	wet := f.fill(s, walls)
	return s.Thinnest(wet, f.middlesTouching(s, s.Spots[spot].Box), func(index int) bool { return walls[index] })
}

// Thinnest names the first wall on the way through the fewest of them, from some cells of the area to a target.
// It keeps to walls that can be broken, if those will do. It returns "" if there is a way through none.
func (s *Scene) Thinnest(from []bool, target image.Rectangle, isWall func(index int) bool) string {
	lasts := func(at image.Point) bool {
		_, stack := s.At(at.X, at.Y)
		return isWall(s.Index(at.X, at.Y)) && !stack.Has(parts.Brick) && !stack.Has(parts.Breakable)
	}
	if wall := s.thinnestAround(lasts, from, target, isWall); wall != "" {
		return wall
	}
	return s.thinnestAround(func(image.Point) bool { return false }, from, target, isWall)
}

func (s *Scene) thinnestAround(avoided func(at image.Point) bool, from []bool, target image.Rectangle, isWall func(index int) bool) string {
	type wall struct {
		at    image.Point
		found bool
	}
	seen, first := slices.Clone(from), make([]wall, len(from))
	var front []image.Point
	eachCell(s.Cells, func(at image.Point) {
		if from[s.Index(at.X, at.Y)] {
			front = append(front, at)
		}
	})
	// A target that is partly open is sought there, and not in the wall beside it.
	sunk := true
	eachCell(target, func(at image.Point) { sunk = sunk && (isWall(s.Index(at.X, at.Y)) || from[s.Index(at.X, at.Y)]) })
	for goal := -1; len(front) > 0; {
		var walls []image.Point
		spread(s, front, func(at, before image.Point) bool {
			index := s.Index(at.X, at.Y)
			if seen[index] || !s.inRoom(at) || avoided(at) {
				return false
			}
			seen[index], first[index] = true, first[s.Index(before.X, before.Y)]
			if isWall(index) {
				if walls = append(walls, at); !first[index].found {
					first[index] = wall{at, true}
				}
			}
			if goal < 0 && at.In(target) && isWall(index) == sunk {
				goal = index
			}
			return !isWall(index)
		})
		if front = walls; goal >= 0 && first[goal].found {
			return s.nameWall(first[goal].at)
		} else if goal >= 0 {
			break
		}
	}
	return ""
}

func (s *Scene) nameWall(at image.Point) string {
	name, box := "wall", content.CellBox(at.X, at.Y)
	if _, stack := s.At(at.X, at.Y); len(stack.Tiles) > 0 && stack.Tiles[0].Role != parts.Solid {
		name = stack.Tiles[0].Role + " tile"
	}
	for _, t := range s.Shut {
		if t.Box.Overlaps(box) {
			return t.String() + " is in the way"
		}
	}
	return "the " + name + " at " + s.Where(box.Min) + " is in the way"
}
