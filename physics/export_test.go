package physics

import "github.com/tickcade/tickcade/sim"

func (b *Body) MoveAmongSquares(w *sim.World, options MoveOptions) (Contacts, bool) {
	return b.moveAmongSquares(w, options)
}

func (b *Body) MoveAnywhere(w *sim.World, options MoveOptions) Contacts {
	return b.moveAnywhere(w, options)
}
