package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// outputFor returns path itself, or a file in it if it must be, or plainly is, a folder.
func outputFor(path, name string, several bool) string {
	if path == "" {
		return ""
	}
	if info, err := os.Stat(path); several || err == nil && info.IsDir() || os.IsPathSeparator(path[len(path)-1]) {
		return filepath.Join(path, name)
	}
	return path
}

// pictureFor is outputFor, except that map.png stands for map-NAME.png if there are several.
func pictureFor(path, name string, several bool) string {
	if ending := filepath.Ext(path); several && strings.EqualFold(ending, ".png") {
		return strings.TrimSuffix(path, ending) + "-" + name + ending
	}
	return outputFor(path, name+".png", several)
}

// markFolders takes a new path with no ending for a folder if a whole game is proved, so that it means the same however
// many levels the game has. "replays" always is one.
func markFolders(s source, level string, paths ...*string) {
	wholeGame := !s.isOneMap() && s.levelOr(level) == ""
	for _, path := range paths {
		if _, err := os.Stat(*path); *path != "" && err != nil && filepath.Ext(*path) == "" && (wholeGame || filepath.Base(*path) == "replays") {
			*path += string(filepath.Separator)
		}
	}
}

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

// makeFolder makes the folder that a flag names, if a file is to go in it.
func makeFolder(flag, file string) error {
	if dir := filepath.Dir(file); flag != "" && flag[0] != '-' && dir == filepath.Clean(flag) {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return fmt.Errorf("%s: cannot make a folder here for the results (%w); choose another path", dir, err)
		}
	}
	return nil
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
