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

// mostTalk is how many points of one conversation are tried.
const mostTalk = 2048

// converse tries every way through a hold, and reports those that have an effect. The trip goes on by the first that
// has none, if there is one.
func (k *walker) converse(t *trip, passed passage) bool {
	w := k.world
	points, seen := []branch{{t.fork(), w.Save(nil)}}, map[uint64]bool{}
	var plain *branch
	for i := 0; i < min(len(points), mostTalk) && !k.done; i++ {
		w.Restore(points[i].state)
		for _, move := range movesInHold(w, nil) {
			w.Restore(points[i].state)
			next, holder, moved := points[i].fork(), w.Holding(), passed
			least := max(HumanTicks*oneIf(k.Human), 1)
			for ticks := 0; (ticks < least || ticks < move.Ticks && w.Holding() == holder) && w.Outcome() == sim.Playing; ticks++ {
				w.Step(move.Input)
				k.simulated++
				next.script, moved = next.script.Append(move.Input, 1), max(moved, passageIn(w))
			}
			key := Mix(Mix(storyKey(w, false), w.LastingHash()), int(moved)<<2|int(w.Outcome()))
			switch {
			case seen[key]:
			case w.Holding() != nil:
				points = append(points, branch{next, w.Save(nil)})
			case k.goesOn(&next, moved) && plain == nil:
				plain = &branch{next, w.Save(nil)}
			}
			seen[key] = true
		}
	}
	if plain != nil {
		*t = plain.trip
		w.Restore(plain.state)
	}
	return plain != nil && !k.done
}
