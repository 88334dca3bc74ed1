package parts

import (
	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Checkpoint is where the player tries again after a loss, once it has been touched.
type Checkpoint struct {
	still
	Heal int32 `tiled:"heal,0,99"` // hearts, at each touch

	touchedAt int32 // its Age
}

// CheckpointKind returns the kind "checkpoint", for a genre whose Style has Retries.
func CheckpointKind() *sim.Kind {
	return sim.Define("checkpoint", Checkpoint{}, sim.Traits{
		Help: "Where the next try starts",
		Size: fix.V(16, 32), Sleeps: true, Permanent: true, Powers: sim.Saves,
		Animations: []string{"idle", "reached"}, Sounds: []string{"checkpoint"}, Effects: []string{"sparkle"},
	})
}

// Update implements sim.Behaviour.
func (c *Checkpoint) Update(w *sim.World) {
	if w.IsCheckpoint(&c.Actor) {
		c.Play("reached")
	} else {
		c.Play("idle")
	}
}

// Touched implements Toucher.
func (c *Checkpoint) Touched(w *sim.World, player *sim.Actor) {
	if w.Holding() != nil {
		return // a save now would keep half of what a conversation or a cutscene changes
	}
	stillThere := c.touchedAt != 0 && c.touchedAt >= c.Age-1
	if c.touchedAt = c.Age; stillThere && w.IsCheckpoint(&c.Actor) {
		return
	}
	if patient, ok := sim.Is[behaviour.Player](w, player); ok && !stillThere {
		for range c.Heal {
			patient.Heal(w)
		}
	}
	// Only in a level of several rooms is there a save for the player to be told of.
	if again := w.IsCheckpoint(&c.Actor); w.SaveAt(&c.Actor) && (!again || len(w.Stage.Rooms) > 1) {
		c.Play("reached")
		w.Sound("checkpoint")
		w.Effect("sparkle", c.Centre())
	}
}
