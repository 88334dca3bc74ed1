package parts

import "github.com/tickcade/tickcade/sim"

// Health is how many hits a player can take, and the safety that follows one. Embed it in the player's actor.
type Health struct {
	Lives int32
	safe  int16
}

// Recover counts the safety down. Call it on each tick, before anything can hit.
func (h *Health) Recover() { h.safe = max(h.safe-1, 0) }

// SafeTicks returns how much of the safety is left.
func (h *Health) SafeTicks() int { return int(h.safe) }

// EndSafety ends it at once.
func (h *Health) EndSafety() { h.safe = 0 }

// TakeHit reports whether a hit lands, as it does unless the player is safe or the level has ended. The player then
// counts as harmed, and is safe for some more ticks.
func (h *Health) TakeHit(w *sim.World, safeTicks int) bool {
	if h.safe > 0 || w.Outcome() != sim.Playing {
		return false
	}
	w.NoteHarm()
	h.safe = int16(safeTicks + 1) // Recover takes one before the next hit is judged
	return true
}

// LoseLives takes some lives, and reports whether any is left.
func (h *Health) LoseLives(lives int32) (alive bool) {
	h.Lives = max(h.Lives-lives, 0)
	return h.Lives > 0
}

// GainLives gives some lives, up to a limit.
func (h *Health) GainLives(lives, most int32) { h.Lives = min(h.Lives+lives, most) }

// ExtraHearts is the variable that gives a hero more hearts.
const ExtraHearts = "extra-hearts"

// MostHearts returns how many hearts a hero who starts with so many has when unhurt.
func MostHearts(w *sim.World, hearts int32) int32 {
	const mostExtra = 20
	return hearts + int32(min(max(w.Variable(ExtraHearts), 0), mostExtra))
}
