package physics

import "github.com/tickcade/tickcade/sim"

func (b *Body) MoveAmongSquares(w *sim.World, manner Manner) (Contacts, bool) {
	return b.moveAmongSquares(w, manner)
}

func (b *Body) MoveAnywhere(w *sim.World, manner Manner) Contacts { return b.moveAnywhere(w, manner) }
