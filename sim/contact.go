package sim

import (
	"iter"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// Contact is a tile that something touches.
type Contact struct {
	*content.RoleTile
	Col, Row int
}

// Box returns the tile's cell.
func (c Contact) Box() fix.Box { return content.CellBox(c.Col, c.Row) }

// TilesTouching returns the tiles whose shapes a box overlaps, in the room or over its edge, a row at a time. It looks
// only in the cells that have one of some flags, such as content.CellPassable. The loop's body may change the tiles.
func (w *World) TilesTouching(box fix.Box, flags content.Cell) iter.Seq[Contact] {
	return func(yield func(Contact) bool) {
		for row := content.CellOf(box.Min.Y); row <= content.CellOf(box.Max.Y-1); row++ {
			for col := content.CellOf(box.Min.X); col <= content.CellOf(box.Max.X-1); col++ {
				cell, grid := w.Grid.At(col, row), &w.Grid
				if w.Grid.Index(col, row) < 0 {
					cell, grid = w.Beyond(col, row)
				}
				if cell&flags == 0 {
					continue
				}
				tiles, inCell := grid.Stack(cell).Tiles, box.Add(fix.Vec{}.Sub(content.CellBox(col, row).Min))
				for i := range tiles {
					if tiles[i].Shape.Overlaps(inCell) && !yield(Contact{&tiles[i], col, row}) {
						return
					}
				}
			}
		}
	}
}

// roleTouch is what a role that a game has added does to the player; see Genre.WithRole.
type roleTouch struct {
	role  string
	touch func(w *World, tile Contact)
}

// Touches reports whether the game has given a role something to do when the player touches it.
func (g *Game) Touches(role string) bool {
	return slices.ContainsFunc(g.touches, func(t roleTouch) bool { return t.role == role })
}

func (w *World) touchRoles(player *Actor) {
	for contact := range w.TilesTouching(player.Box().Grow(1), content.CellAny) {
		for _, t := range w.Stage.Game.touches {
			if t.role == contact.Role {
				t.touch(w, contact)
			}
		}
	}
}
