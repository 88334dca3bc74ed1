package physics

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// moveAmongSquares is a short cut for the commonest move: one that meets no wall or ceiling, among whole cells alone.
// It gives just what moveAnywhere would. For any other move it changes nothing and reports false.
func (b *Body) moveAmongSquares(w *sim.World, options MoveOptions) (contacts Contacts, moved bool) {
	g := &w.Grid
	x, y := b.Pos.X+b.Vel.X, b.Pos.Y+b.Vel.Y
	// The rows that the body sweeps, and the one that its feet come to, which may be the next.
	left, right := content.CellOf(min(x, b.Pos.X))-g.Col, content.CellOf(max(x, b.Pos.X)+b.Size.X-1)-g.Col
	top, feet := content.CellOf(min(y, b.Pos.Y))-g.Row, b.Pos.Y+b.Size.Y
	bottom, under := content.CellOf(feet-1)-g.Row, content.CellOf(feet+max(b.Vel.Y, StepHeight))-g.Row
	if left < 0 || top < 0 || right >= g.Cols || under >= g.Rows || right-left > 1 || under-bottom > 1 || options.Drop > 0 {
		return contacts, false
	}
	var around content.Cell
	for i := top * g.Cols; i <= bottom*g.Cols; i += g.Cols {
		around |= g.Cells[i+left] | g.Cells[i+right]
	}
	floor := g.Cells[under*g.Cols:]
	if around&(content.CellFull|content.CellRough) != 0 || (floor[left]|floor[right])&content.CellRough != 0 {
		return contacts, false
	}
	if w.Count(sim.PhasePlatform) > 0 && len(sim.Scratch[deckList](w).near(b.reach(options), &b.Actor)) > 0 {
		return contacts, false
	}
	ground := fix.Num(under+g.Row) * content.TileSide
	lands := under > bottom && b.Vel.Y >= 0 && y+b.Size.Y >= ground &&
		(floor[content.CellOf(x)-g.Col]|floor[content.CellOf(x+b.Size.X-1)-g.Col])&(content.CellFull|content.CellLedge) != 0
	if lands {
		y, b.Vel.Y, contacts.Landed = ground-b.Size.Y, 0, !b.Grounded
	}
	b.Pos.X, b.Pos.Y, b.Grounded = x, y, lands
	return contacts, true
}

// reach returns all that a move can touch. Slopes and steps can move a body in y by up to twice what it moves in x.
func (b *Body) reach(options MoveOptions) fix.Box {
	return b.Box().Grow(2*b.Vel.X.Abs() + b.Vel.Y.Abs() + options.Nudge + 2*StepHeight)
}
