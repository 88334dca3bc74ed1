package parts

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Goal wins the level when it is touched.
type Goal struct{ still }

// GoalKind returns the kind "goal", for a genre that is won by getting somewhere.
func GoalKind() *sim.Kind {
	return sim.Define("goal", Goal{}, sim.Traits{
		Help: "A rectangle that wins the level on touch",
		Size: fix.V(16, 16), Zone: true, Permanent: true, Powers: sim.Wins, Sounds: []string{"goal"}, Effects: []string{"confetti"},
	})
}

// Touched implements Toucher.
func (g *Goal) Touched(w *sim.World, player *sim.Actor) {
	w.End(sim.Won)
	w.Sound("goal")
	w.Effect("confetti", player.Centre())
}
