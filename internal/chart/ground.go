package chart

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

const (
	carries  = content.CellFull | content.CellShaped | content.CellLedge
	halfTile = content.TileUnits / 2
)

// surface returns the ends of what can be stood on in the left (0) or right (1) half of a cell.
func surface(room *content.Room, col, row, half int) (from, to fix.Vec, ok bool) {
	if room.Grid.At(col, row)&carries == 0 {
		return from, to, false
	}
	corner := content.CellBox(col, row).Min
	for x := half * halfTile; x < (half+1)*halfTile; x++ {
		if top, stands := topAt(room, col, row, x); stands {
			if to = corner.Add(fix.Vec{X: fix.Int(x + 1), Y: top}); !ok {
				from, ok = corner.Add(fix.Vec{X: fix.Int(x), Y: top}), true
			}
		}
	}
	return from, to, ok
}

// topAt returns how far down a cell its surface lies in one of its columns, unless that is buried or deadly.
func topAt(room *content.Room, col, row, x int) (top fix.Num, ok bool) {
	grid := &room.Grid
	stack, above := grid.Stack(grid.At(col, row)), grid.Stack(grid.At(col, row-1))
	top = content.TileSide
	for _, shape := range [...]*content.Shape{&stack.Solid, &stack.Ledge} {
		if shape.Top[x] < shape.Bottom[x] {
			top, ok = min(top, shape.Top[x]), true
		}
	}
	buried := top < fix.One && above.Solid.Bottom[x] > content.TileSide-fix.One
	deadly := slices.ContainsFunc(room.Roles, func(role content.Role) bool {
		return role.Harmful && (stack.Has(role.Name) || above.Has(role.Name))
	})
	return top, ok && !buried && !deadly
}

// feetIndex holds places where the player stood, by cell.
type feetIndex map[image.Point][]fix.Vec

func cellAt(at fix.Vec) image.Point { return image.Pt(content.CellOf(at.X), content.CellOf(at.Y)) }

func indexFeet(ground []prove.Spot, room *sim.Room) feetIndex {
	index := feetIndex{}
	for _, feet := range ground {
		if feet.Room == room {
			index[cellAt(feet.At)] = append(index[cellAt(feet.At)], feet.At)
		}
	}
	return index
}

// near reports whether the player stood at a place. A survey keeps a place for each half tile, and a body that stands
// on a slope is held up by its corner, so there is slack both ways.
func (index feetIndex) near(at fix.Vec) bool {
	const across, down = 13 * fix.One, 11 * fix.One
	for i := range 9 {
		for _, feet := range index[cellAt(at).Add(image.Pt(i%3-1, i/3-1))] {
			if (feet.X-at.X).Abs() <= across && (feet.Y-at.Y).Abs() <= down {
				return true
			}
		}
	}
	return false
}
