package gallery

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// guide plays like a marksman who never misses. Time passes whatever is pressed, so most nights need no search: at
// first it offers only its best move, and offers more as the search grows finer.
type guide struct {
	*rules
	human bool
}

const (
	mostChoices = 4 // of target, from one state
	partsATick  = 8 // how much lost life is as bad as one more tick to go
)

// Guide makes the rules a prove.Guided.
func (r *rules) Guide(request prove.Request) (prove.Guide, error) {
	return &guide{r, request.Human}, nil
}

func (g *guide) Moves(w *sim.World, fineness int, moves []prove.Move) []prove.Move {
	ticks, choices := prove.HumanTicks, min(1+fineness, mostChoices)
	if !g.human && fineness > 0 {
		ticks, choices = 1, min(fineness, mostChoices)
	}
	h := hunterOf(w)
	held, gun := h.ammo[h.gun], &g.guns[h.gun]
	// The first try puts firepower first, as a crowded night needs. That costs shots and time, so finer ones do not.
	arming := fineness == 0
	targets := g.targets(w, arming)
	rest := prove.Move{Input: sim.Input{Pointer: w.Input().Pointer, Pointing: w.Input().Pointing}, Ticks: ticks}
	reload := rest
	reload.Input.Buttons = Reload

	// A trigger must be let go between shots, and that is the time to reload.
	resting := targets[0] == nil || w.Held(sim.Fire) && (gun.repeat == 0 || ticks < int(gun.repeat))
	topUp := resting && held.loaded < gun.clip && held.reserve > 0
	outgunned := arming && g.hasBetterGun(h, ticks)
	switch {
	case (held.loaded == 0 || topUp || outgunned) && !w.Held(Reload):
		return append(moves, reload)
	case held.loaded == 0 || resting || outgunned:
		return append(moves, rest)
	}
	for _, target := range targets[:choices] {
		if target != nil {
			at := fix.V(target.Centre().X.Floor(), target.Centre().Y.Floor())
			moves = append(moves, prove.Move{Input: sim.Input{Pointer: at, Pointing: true, Buttons: sim.Fire}, Ticks: ticks})
		}
	}
	if choices > 1 && !w.Held(Reload) {
		moves = append(moves, reload) // with a full clip, this changes guns
	}
	return moves
}

// hasBetterGun reports whether a gun that has rounds takes life at least twice as fast as the one in hand, when a press
// and a release each last so many ticks.
func (g *guide) hasBetterGun(h *hunter, ticks int) bool {
	interval := func(of *gun) int {
		if of.repeat > 0 {
			return min(int(of.repeat), 2*ticks)
		}
		return 2 * ticks
	}
	inHand := &g.guns[h.gun]
	for i := range g.guns {
		if other := &g.guns[i]; h.ammo[i].any() && int(other.power)*interval(inHand) >= 2*int(inHand.power)*interval(other) {
			return true
		}
	}
	return false
}

// targets returns the creatures that are most worth a shot, best first.
func (g *guide) targets(w *sim.World, arming bool) (best [mostChoices]*Creature) {
	for a := range w.InPhase(sim.PhaseCast) {
		c := creatureOf(w, a)
		for i := 0; c != nil && i < len(best); i++ {
			if best[i] == nil || g.patience(w, c, arming) < g.patience(w, best[i], arming) {
				best[i], c = c, best[i]
			}
		}
	}
	return best
}

// patience is lower for a creature that should be shot sooner: one that is near, and quick to kill.
func (g *guide) patience(w *sim.World, c *Creature, arming bool) int {
	const perShot, harmless = 8, 40
	if arming && sim.As[pickup](w, &c.Actor) != nil {
		return -1 // the sooner it is taken, the sooner the next one comes
	}
	if c.table(w).bite == 0 {
		return harmless
	}
	return int(c.Z) + perShot*int((c.Life-1)/g.guns[hunterOf(w).gun].power)
}

func (g *guide) Estimate(w *sim.World) int {
	return max(g.night.ticks-w.Tick(), 0) + int(fullLife-hunterOf(w).Lives)/partsATick
}

func (g *guide) Key(w *sim.World, fineness int) uint64 {
	h := hunterOf(w)
	key := prove.Mix(prove.Mix(prove.Mix(0, w.Tick()), h.Lives), int(h.gun))
	key = prove.Mix(prove.Mix(key, int(h.ammo[h.gun].loaded)), int(w.Input().Buttons))
	for a := range w.InPhase(sim.PhaseCast) {
		if c := creatureOf(w, a); c != nil {
			key = prove.Mix(prove.Mix(key, c.Life), int(c.Z)>>max(5-fineness, 0))
		}
	}
	return key
}

func (g *guide) Region(w *sim.World) uint64 { return prove.Mix(0, w.Tick()/sim.TicksPerSecond) }
