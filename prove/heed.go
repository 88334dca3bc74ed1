package prove

import (
	"slices"

	"github.com/tickcade/tickcade/sim"
)

// Telling states apart by every enemy and every brick would never end. So exploring first takes no note of them, and then
// looks in its graphs for the few that some way depends on. The level is studied again with those heeded, as it is with
// a talker who can be come near but not stood beside.

// heeded is what a study takes more note of than it would by itself.
type heeded struct {
	talkers   map[sim.Ref]bool
	footholds map[*sim.Room][]foothold
}

// heed makes a room's study take note of what is heeded there.
func (r *roomStudy) heed(h heeded) {
	for _, f := range h.footholds[r.Room] {
		if f.isTile {
			r.footTiles, r.hash = append(r.footTiles, f.cell), Mix(Mix(r.hash, f.cell.X), f.cell.Y)
		}
	}
	for _, t := range r.things {
		if t.heeded = h.has(t); t.heeded {
			t.part, r.hash = inPlay, Mix(r.hash, t.Object.ID)
		}
	}
}

func (h heeded) has(t *thing) bool {
	return h.talkers[t.ref] || slices.Contains(h.footholds[t.room.Room], foothold{enemy: t.ref})
}

// heedTalkers has the level studied again if any should be left to the game's rules, and reports whether it did.
func (x *explorer) heedTalkers() (some bool) {
	for _, g := range x.used {
		for _, t := range x.study.named[g.name].things {
			if t.part == talker && !x.heeded.has(t) && g.touched[t.index] && !slices.ContainsFunc(g.finds, func(f find) bool { return f.thing == t.index }) {
				x.heeded.talkers[t.ref], some = true, true
			}
		}
	}
	if some {
		x.studyAgain(x.study.lean)
	}
	return some
}
