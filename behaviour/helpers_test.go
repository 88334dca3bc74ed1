package behaviour_test

import (
	"testing"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// In room, the enemy e is 128 units to the right of the ship.
const room = `
	####################
	#..................#
	#..................#
	#..................#
	#..................#
	#.P.......e........#
	#..................#
	#..................#
	#..................#
	####################`

// levelWith returns a level in which e is an enemy with the given table.
func levelWith(text, table string) simtest.Level {
	return simtest.Level{
		Text: text, Objects: map[rune]simtest.Object{'e': {Class: "foe"}},
		Files: map[string]string{"enemies/foe.toml": table},
	}
}

func inArena(t *testing.T, table string, words ...behaviour.Word) (*simtest.Play, *behaviour.Enemy) {
	t.Helper()
	p := levelWith(room, "sprite = ''\nsize = [4, 4]\n"+table).Start(t, arena.Genre(words...))
	return p, foe(p.World)
}

func inPlatformer(t *testing.T, text, table string) (*simtest.Play, *behaviour.Enemy) {
	t.Helper()
	p := levelWith(text, "sprite = 'walker'\n"+table).Start(t, platformer.Genre()).Run("wait")
	return p, foe(p.World)
}

func foe(w *sim.World) *behaviour.Enemy {
	for a := range w.Actors() {
		if e := sim.As[behaviour.Enemy](w, a); e != nil {
			return e
		}
	}
	return nil
}

func count(w *sim.World, kind string) (n int) {
	for a := range w.Actors() {
		if w.Kind(a).Name == kind {
			n++
		}
	}
	return n
}
