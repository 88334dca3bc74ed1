package platformer

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Diamond is the prize that is hidden in a level.
type Diamond struct{ sim.Actor }

const diamondPoints = 1000

func diamondKind() *sim.Kind {
	return sim.Define("diamond", Diamond{}, sim.Traits{
		Help: "The level's hidden prize",
		Size: fix.V(14, 14), Sleeps: true, Powers: sim.Passive, Sounds: []string{"diamond"},
	})
}

// Update implements sim.Behaviour.
func (*Diamond) Update(*sim.World) {}

// Start implements sim.Starter. After a checkpoint, a diamond that was found stays found.
func (d *Diamond) Start(w *sim.World) {
	if hero := HeroOf(w); hero != nil && hero.Diamond {
		w.AddScore(diamondPoints)
		w.RemoveForGood(&d.Actor)
	}
}

// Touch implements Toucher.
func (d *Diamond) Touch(w *sim.World, hero *Hero) {
	hero.Diamond = true
	w.Award(diamondPoints, d.Centre())
	w.Sound("diamond")
	w.Effect("sparkle", d.Centre())
	w.RemoveForGood(&d.Actor)
}
