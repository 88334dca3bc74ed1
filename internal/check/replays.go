package check

import (
	"context"
	"errors"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/prove"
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
	verdicts := map[uint64]string{} // by seed
	for _, r := range replays {
		for _, dead := range r.Script.DeadButtons(stage, r.Campaign) {
			c.add(warning(r.file.Problem(0, "%v", &dead)))
		}
		_, err := r.Verify(stage)
		if stale, ok := errors.AsType[*replay.OutOfStep](err); ok {
			if verdicts[r.Seed] == "" {
				verdicts[r.Seed] = whetherBroken(stage, r.Seed)
			}
			c.add(warning(r.file.Problem(0, "%s; %s", stale.Describe(), verdicts[r.Seed])))
		}
	}
}

// briefSearch is a budget of nodes that wins most levels, in about a second.
const briefSearch = 200_000

// whetherBroken tells a level that has only changed from one that can no longer be won.
func whetherBroken(stage *sim.Stage, seed uint64) string {
	switch result, err := prove.Level(context.Background(), stage, prove.Options{Seed: seed, Nodes: briefSearch}); {
	case err != nil: // it has no goal
		return "record it again"
	case result.Verdict == prove.Beatable:
		return "the level can still be won, so record it again"
	case result.Verdict == prove.Unbeatable:
		return "the level is broken, so mend it first: " + result.Reason
	}
	return "a brief search found no win, so see whether the level is broken with \"prove\", and then record it again"
}

// strayReplays takes the replays of levels that are not in the game's list.
func (c *checker) strayReplays(byLevel map[string][]keptReplay) {
	for level, replays := range byLevel {
		for _, r := range replays {
			c.add(warning(r.file.Problem(0, "it is a replay of %q, which is not one of the game's levels; delete it, or record it again", level)))
		}
	}
}
