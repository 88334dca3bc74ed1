package prove

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Gates shut, and tiles that have crumbled come back. Who comes too late must not be taken for who came in time, so a
// place also says whether such a way is still open.

// openGatesBeside sums up those that the player is in, or could step into before they shut.
func (r *roomStudy) openGatesBeside(w *sim.World) (sum uint64) {
	for _, t := range r.gates {
		if t.box.Overlaps(w.Player().Box().Grow(content.TileSide / 2)) {
			if a := w.Get(t.ref); a == nil || physics.SurfaceOf(w, a) != content.BlocksAll {
				sum += Mix(1, t.index)
			}
		}
	}
	return sum
}

// shutsAbove reports whether a lid above the player's feet has yet to come back. Only an audit needs to know.
func (s *study) shutsAbove(w *sim.World) bool {
	return s.blunders && slices.ContainsFunc(s.rooms[w.Room.Index].lids, func(cell image.Point) bool {
		return cell.Y < content.CellOf(w.Player().Feet().Y) && w.Grid.At(cell.X, cell.Y)&blocking == 0
	})
}

func (r *roomStudy) findLids() {
	cells := content.CellsOf(r.Bounds)
	blocks := func(col, row int) bool { // if only by a corner
		return r.Grid.Index(col, row) < 0 || (r.Grid.At(col, row-1)|r.Grid.At(col, row)|r.Grid.At(col, row+1))&blocking != 0
	}
	for _, role := range r.Roles {
		for row := cells.Min.Y; role.Returns && row < cells.Max.Y; row++ {
			for col := cells.Min.X; col < cells.Max.X; col++ {
				var run []image.Point
				for ; col < cells.Max.X && r.Grid.At(col, row) != 0 && r.Grid.Stack(r.Grid.At(col, row)).Has(role.Name); col++ {
					run = append(run, image.Pt(col, row))
				}
				if run != nil && blocks(run[0].X-1, row) && blocks(col, row) {
					r.lids = append(r.lids, run...)
				}
			}
		}
	}
}
