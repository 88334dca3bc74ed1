package games_test

import (
	"io/fs"
	"path"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// builtIn is a game under test.
type builtIn struct{ *sim.Game }

func openBuiltIn(t *testing.T, name string) builtIn {
	t.Helper()
	folders := games.Folders()
	at := slices.IndexFunc(folders, func(f content.Folder) bool { return f.Label == name })
	if at < 0 {
		t.Fatalf("%s is not built in", name)
	}
	game, err := sim.Open(folders[at], content.MapFlags{}, games.Genres()...)
	if err != nil {
		t.Fatal(err)
	}
	return builtIn{game}
}

func (s builtIn) stage(t *testing.T, level string) *sim.Stage {
	t.Helper()
	stage, err := s.Stage(level)
	if err != nil {
		t.Fatal(err)
	}
	if len(stage.Warnings) > 0 {
		t.Error(stage.Warnings)
	}
	return stage
}

// replay reads replays/NAME.replay.
func (s builtIn) replay(t *testing.T, name string) *replay.Replay {
	t.Helper()
	file := path.Join(s.Folder.Dir, "replays", name+replay.Ending)
	data, err := fs.ReadFile(s.Folder.FS, file)
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := replay.Parse(file, data)
	if err != nil {
		t.Fatal(err)
	}
	if recorded.Script, err = recorded.Script.For(s.Actions); err != nil {
		t.Fatal(err)
	}
	return recorded
}

// win plays a replay, which must stay in step and win, and returns the world as it ends.
func (s builtIn) win(t *testing.T, stage *sim.Stage, name string) *sim.World {
	t.Helper()
	w, err := s.replay(t, name).Verify(stage)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if w.Outcome() != sim.Won {
		t.Fatalf("%s ends %v, not won", name, w.Outcome())
	}
	return w
}
