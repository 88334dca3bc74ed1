package prove

import "github.com/tickcade/tickcade/sim"

// longestHold is how long the search waits for a cutscene to end, in one move.
const longestHold = 60 * sim.TicksPerSecond

// movesInHold appends the moves to try while an actor holds the world still, as for a conversation.
func movesInHold(w *sim.World, moves []Move) []Move {
	holder, _ := sim.Is[sim.Holder](w, w.Holding())
	buttons, _ := holder.Awaits(w)
	if buttons == 0 {
		return append(moves, Move{Ticks: longestHold})
	}
	if w.Held(buttons) {
		moves = append(moves, Move{Ticks: 1}) // so that the next press counts
	}
	for left := buttons &^ w.Input().Buttons; left != 0; left &= left - 1 {
		moves = append(moves, Move{Input: sim.Input{Buttons: left & -left}, Ticks: 1})
	}
	return moves
}

// storyKey is what the search adds to a guide's keys: the variables and the point of a hold, and in a fine one also the
// time that a timer has left.
func storyKey(w *sim.World, fine bool) uint64 {
	key := w.VariableHash()
	if a := w.Holding(); a != nil {
		holder, _ := sim.Is[sim.Holder](w, a)
		buttons, point := holder.Awaits(w)
		key = Mix(Mix(Mix(key, a.Ref().ID()), point), int(w.Input().Buttons&buttons))
	}
	if left := w.NextReset(); fine && left > 0 {
		key = Mix(key, left/(sim.TicksPerSecond/2))
	}
	return key
}
