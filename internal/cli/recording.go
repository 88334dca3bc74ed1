package cli

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// recording is a replay that is to be saved. It never replaces a better one.
type recording struct {
	*replay.Replay
	game *sim.Game
	// unfinished is set for a run that went out of step or was interrupted.
	unfinished bool
	// serves reports whether an earlier win of the same level is what was asked for, as the new one is. If it is not,
	// their times and scores are not compared.
	serves func(earlier, now attempt) bool
}

// attempt is a replay, with how it ends in the game as it is today.
type attempt struct {
	*replay.Replay
	world *sim.World // nil if the replay is out of step, or is another game's
	wins  int        // of levels
	spent int        // the sum of the genre's record over the levels that it wins
}

func sameSeed(earlier, now attempt) bool { return earlier.Seed == now.Seed }

// save writes the recording, unless the file holds a better one: then it returns a warning.
func (r recording) save(path string) (kept content.Problems, err error) {
	if info, err := os.Stat(path); err == nil && files.IsFile(info) && info.Size() > 0 {
		file, err := readFile(path)
		if err != nil {
			return nil, err
		}
		if reason := r.worseThan(file); reason != "" {
			return content.Problems{{Warning: true, File: file.Name, Message: fmt.Sprintf(
				"this replay is kept, since %s; to replace it all the same, delete it first", reason)}}, nil
		}
	}
	return nil, files.WriteAtomic(path, r.Bytes())
}

// worseThan says why a file's replay is the better, or returns "".
func (r recording) worseThan(file *content.File) string {
	if r.unfinished {
		return "the new run did not get to its end"
	}
	now := playOut(r.game, r.Replay)
	old, err := replay.Parse(file.Name, file.Data)
	if err != nil {
		return when(now.wins == 0, "it may be a win, and the new run is none")
	}
	if script, err := old.Script.For(r.game.Actions); err == nil { // or else it is another game's
		old.Script = script
	}
	earlier, record := playOut(r.game, old), r.game.Book.Style.Record
	switch {
	case now.world == nil:
		return "the new run cannot be played again"
	case earlier.world == nil:
		// How it ended is not known, so only a win, or all the same inputs, are sure to be as good.
		return when(now.wins == 0 && hasPresses(old.Script) && !beginsWith(r.Script, old.Script), "it may have been a win, and the new run is none")
	case earlier.wins != now.wins:
		return when(earlier.wins > now.wins, "it wins "+cmp.Or(when(now.wins > 0, "more levels"), "and the new run does not"))
	case hasPresses(old.Script) && !hasPresses(r.Script) && now.wins == 0:
		return "nothing is pressed in the new run"
	case earlier.Level != now.Level || now.wins > 0 && !r.serves(earlier, now):
		return ""
	case earlier.world.Outcome() == sim.Won && record.Least:
		return when(earlier.spent < now.spent, beats(record, earlier.spent, now.spent))
	case !record.Least && record.Of(earlier.world) != record.Of(now.world):
		return when(record.Of(earlier.world) > record.Of(now.world), beats(record, record.Of(earlier.world), record.Of(now.world)))
	case earlier.world.Score() > now.world.Score():
		return fmt.Sprintf("it scores %d, and the new run %d", earlier.world.Score(), now.world.Score())
	}
	return when(sameSeed(earlier, now) && old.Script.Ticks() > r.Script.Ticks() && beginsWith(old.Script, r.Script), "the new run is only its beginning")
}

func beats(record sim.Record, better, worse int) string {
	return fmt.Sprintf("its %s is %s, and that of the new run %s", strings.ToLower(record.Label), record.Text(better), record.Text(worse))
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func playOut(game *sim.Game, r *replay.Replay) attempt {
	stage, err := game.Stage(r.Level)
	if err != nil {
		return attempt{Replay: r}
	}
	played, playback := attempt{Replay: r}, r.Play(stage)
	for !playback.Done() {
		if playback.Next() != nil {
			return attempt{Replay: r}
		}
		if w := playback.World; w.Outcome() == sim.Won {
			played.wins, played.spent = played.wins+1, played.spent+game.Book.Style.Record.Of(w)
		}
	}
	played.world = playback.World
	return played
}

func hasPresses(script replay.Script) bool {
	return slices.ContainsFunc(script.Steps, func(step replay.Step) bool { return step.Input.Buttons != 0 })
}

func beginsWith(script, start replay.Script) bool {
	next, stop := iter.Pull(script.Inputs())
	defer stop()
	for want := range start.Inputs() {
		if got, ok := next(); !ok || got != want {
			return false
		}
	}
	return true
}
