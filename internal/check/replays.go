package check

import (
	"errors"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// keptReplay is a replay in a game's folder "replays". The game plays without it, so its faults are warnings.
type keptReplay struct {
	*replay.Replay
	file *content.File
}

// readReplays returns the game's replays by level.
func (c *checker) readReplays() map[string][]keptReplay {
	byLevel := map[string][]keptReplay{}
	for file := range c.readAll("replays") {
		if KindOf(file) != Replay {
			continue
		}
		r, err := replay.Parse(file.Name, file.Data)
		if problem, ok := errors.AsType[content.Problem](err); ok {
			c.add(warning(problem))
			continue
		}
		byLevel[r.Level] = append(byLevel[r.Level], keptReplay{r, file})
	}
	return byLevel
}

func (c *checker) replaysOf(stage *sim.Stage, replays []keptReplay) {
	for _, r := range replays {
		for _, dead := range r.Script.DeadButtons(stage, r.Campaign) {
			c.add(warning(r.file.Problem(0, "%v", &dead)))
		}
		_, err := r.Verify(stage)
		if _, stale := errors.AsType[*replay.OutOfStep](err); stale {
			c.add(warning(r.file.Problem(0, "%v", err)))
		}
	}
}

// strayReplays takes the replays of levels that are not in the game's list.
func (c *checker) strayReplays(byLevel map[string][]keptReplay) {
	for level, replays := range byLevel {
		for _, r := range replays {
			c.add(warning(r.file.Problem(0, "it is a replay of %q, which is not one of the game's levels; delete it, or record it again", level)))
		}
	}
}
