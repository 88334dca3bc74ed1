package platformer

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Goal wins the level when it is touched.
type Goal struct{ still }

func goalKind() *sim.Kind {
	return sim.Define("goal", Goal{}, sim.Traits{Size: fix.V(16, 16), Zone: true, Sounds: []string{"goal"}, Effects: []string{"confetti"}})
}

// Touch implements Toucher.
func (g *Goal) Touch(w *sim.World, hero *Hero) {
	w.End(sim.Won)
	w.Sound("goal")
	w.Effect("confetti", hero.Centre())
}

// Checkpoint is where the hero tries again after a loss, once it has been touched.
type Checkpoint struct{ still }

func checkpointKind() *sim.Kind {
	return sim.Define("checkpoint", Checkpoint{}, sim.Traits{
		Size: fix.V(16, 32), Sleeps: true, Animations: []string{"idle", "reached"}, Sounds: []string{"checkpoint"},
	})
}

// Update implements sim.Behaviour.
func (c *Checkpoint) Update(w *sim.World) {
	if hero := HeroOf(w); hero != nil && hero.checkpoint == c.Ref() {
		c.Play("reached")
	} else {
		c.Play("idle")
	}
}

// Touch implements Toucher.
func (c *Checkpoint) Touch(w *sim.World, hero *Hero) {
	if hero.checkpoint != c.Ref() {
		hero.checkpoint = c.Ref()
		c.Play("reached")
		w.Sound("checkpoint")
		w.Effect("sparkle", c.Centre())
	}
}
