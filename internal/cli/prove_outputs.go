package cli

import (
	"slices"

	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// prepareOutputs makes the folders of the proofs' files, and makes sure that all can be written with no loss.
func (c *proveCommand) prepareOutputs(in *invocation, s source, proofs []*proof) error {
	outputs := []output{{c.JUnit, junitOutput}}
	for _, p := range proofs {
		outputs = append(outputs, output{p.record, replayOutput}, output{p.picture, pngOutput})
	}
	for i, flag := range []string{c.Record, c.Map} {
		if len(proofs) > 0 {
			if err := makeFolder(flag, outputs[1+i].path); err != nil {
				return err
			}
		}
	}
	return in.checkOutputs(s, outputs...)
}

// saveWin writes the proof's replay, unless its file has a better win that meets the same demands.
func (p *proof) saveWin(win *replay.Replay, game *sim.Game) error {
	kept, err := recording{Replay: win, game: game, serves: p.isMetBy}.save(p.record)
	if err == nil {
		p.line.Replay, p.warnings = p.record, slices.Concat(p.warnings, kept)
	}
	return err
}

func (p *proof) isMetBy(earlier, found attempt) bool {
	tooQuick := func(step replay.Step) bool { return step.Ticks < prove.HumanTicks }
	steps := earlier.Script.Steps
	if !sameSeed(earlier, found) || !slices.Equal(earlier.From.Clone().Without, p.options.From.Clone().Without) || p.options.Human && slices.ContainsFunc(steps[:max(len(steps)-1, 0)], tooQuick) {
		return false
	}
	goal, err := prove.GoalNamed(earlier.world.Stage.Game, p.options.Goal)
	return err == nil && goal.Met(earlier.world)
}
