package platformer

import (
	"github.com/tickcade/tickcade/refute"
	"github.com/tickcade/tickcade/sim"
)

// Touchable reports, for each place, whether the argument allows that the hero might touch it from a world.
func Touchable(w *sim.World, places []refute.Place) []bool {
	needs := make([]refute.Need, len(places))
	for i := range places {
		needs[i].Places = places[i : i+1]
	}
	return rulesOf(w).argument(w, needs, false).Touchable()
}
