package rooms

import (
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// Spot is a cell of a room.
type Spot struct {
	Room *content.Room
	Cell image.Point
}

const blocked = content.CellFull | content.CellShaped

// Clear returns the nearest spot in the room that is in no wall. Where things fall, ground is left by its top.
func (s Spot) Clear(game *sim.Game) Spot {
	grid, bounds := &s.Room.Grid, s.Room.Map.Bounds
	isClear := func(cell image.Point) bool { return cell.In(bounds) && grid.At(cell.X, cell.Y)&blocked == 0 }
	s.Cell = image.Pt(min(max(s.Cell.X, bounds.Min.X), bounds.Max.X-1), min(max(s.Cell.Y, bounds.Min.Y), bounds.Max.Y-1))
	for cell := s.Cell; !game.Book.FromAbove && cell.Y >= bounds.Min.Y; cell.Y-- {
		if isClear(cell) {
			return Spot{s.Room, cell}
		}
	}
	const furthest = 64 // so that a drag over a huge map of rock stays quick
	for steps := range furthest {
		for across := -steps; across <= steps; across++ {
			down := steps - max(across, -across)
			for _, way := range [2]image.Point{{across, down}, {across, -down}} {
				if isClear(s.Cell.Add(way)) {
					return Spot{s.Room, s.Cell.Add(way)}
				}
			}
		}
	}
	return s
}

// Standing is Clear, but where things fall it is on the floor.
func (s Spot) Standing(game *sim.Game) Spot {
	s = s.Clear(game)
	for row := s.Cell.Y + 1; !game.Book.FromAbove && row < s.Room.Map.Bounds.Max.Y; row++ {
		if s.Room.Grid.At(s.Cell.X, row)&(blocked|content.CellLedge) != 0 {
			s.Cell.Y = row - 1
			break
		}
	}
	return s
}
