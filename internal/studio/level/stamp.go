package level

import (
	"image"

	"github.com/tickcade/tickcade/tiled"
)

// stamp is the block of tiles that the tools paint with. It is never smaller than one cell.
type stamp struct {
	size  image.Point
	tiles []tiled.GID
}

func newStamp(area image.Rectangle, tileAt func(cell image.Point) tiled.GID) stamp {
	s := stamp{size: area.Size()}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			s.tiles = append(s.tiles, tileAt(image.Pt(x, y)))
		}
	}
	return s
}

func stampOf(gid tiled.GID) stamp { return stamp{image.Pt(1, 1), []tiled.GID{gid}} }

// at returns a tile of the stamp, which repeats for ever.
func (s stamp) at(cell image.Point) tiled.GID {
	cell = cell.Mod(image.Rectangle{Max: s.size})
	return s.tiles[cell.Y*s.size.X+cell.X]
}

// around returns the cells that the stamp covers when it is held over one.
func (s stamp) around(cell image.Point) image.Rectangle {
	return image.Rectangle{Max: s.size}.Add(cell.Sub(s.size.Div(2)))
}

// mirrored returns the stamp with left and right exchanged.
func (s stamp) mirrored() stamp {
	return newStamp(image.Rectangle{Max: s.size}, func(p image.Point) tiled.GID {
		return withFlips(s.at(image.Pt(-1-p.X, p.Y)), tiled.FlipHorizontal)
	})
}

// flipped returns the stamp upside down.
func (s stamp) flipped() stamp {
	return newStamp(image.Rectangle{Max: s.size}, func(p image.Point) tiled.GID {
		return withFlips(s.at(image.Pt(p.X, -1-p.Y)), tiled.FlipVertical)
	})
}

// turned returns the stamp a quarter turn clockwise: its axes swapped, then mirrored.
func (s stamp) turned() stamp {
	return newStamp(image.Rect(0, 0, s.size.Y, s.size.X), func(p image.Point) tiled.GID {
		gid, flips := s.at(image.Pt(p.Y, p.X)), tiled.FlipDiagonal
		// Tiled swaps axes first, so a later swap also exchanges the two mirrorings.
		if (gid&tiled.FlipHorizontal == 0) != (gid&tiled.FlipVertical == 0) {
			flips |= tiled.FlipHorizontal | tiled.FlipVertical
		}
		return withFlips(gid, flips)
	}).mirrored()
}

func withFlips(gid, flips tiled.GID) tiled.GID {
	if gid == 0 {
		return 0
	}
	return gid ^ flips
}
