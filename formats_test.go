package tickcade_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// The folders under testdata stand for what users have stored with each version of the formats, so they are never
// edited and never recorded again. Each version has a game of each genre and the starters that its "new" made, with
// winning replays, and replays of the built-in games. The end-to-end tests compile its starters in Go.
// The saves of each version are in internal/saves/testdata.

func TestStoredGamesCheckProveAndVerify(t *testing.T) {
	for _, settings := range stored(t, "testdata/version-*/*/game.toml") {
		dir := filepath.Dir(settings)
		t.Run(dir, func(t *testing.T) {
			folder, err := content.DiskFolder(dir)
			if err != nil {
				t.Fatal(err)
			}
			game, err := sim.Open(folder, content.MapFlags{}, games.Genres()...)
			if problems := check.Game(folder, game, err); len(problems) > 0 {
				t.Fatal(problems)
			}
			for _, name := range stored(t, dir+"/replays/*.replay") {
				w := playStored(t, game, name)
				if w.Outcome() != sim.Won {
					t.Errorf("%s ends %v", name, w.Outcome())
				}
				if !strings.Contains(dir, "starter") {
					continue
				}
				_, goal, _ := strings.Cut(strings.TrimSuffix(filepath.Base(name), replay.Ending), ".")
				result, err := prove.Level(t.Context(), w.Stage, prove.Options{Goal: goal, Seed: 1, Nodes: 500_000})
				if err != nil || result.Verdict != prove.Beatable {
					t.Errorf("proving what %s shows: %v %s %v", name, result.Verdict, result.Reason, err)
				}
			}
		})
	}
}

// These have wins, losses and campaigns, by the prover and by random presses.
func TestStoredReplaysOfTheBuiltInGamesVerify(t *testing.T) {
	for _, name := range stored(t, "testdata/version-*/built-in/*/*.replay") {
		t.Run(name, func(t *testing.T) {
			folders := games.Folders()
			at := slices.IndexFunc(folders, func(f content.Folder) bool { return f.Label == filepath.Base(filepath.Dir(name)) })
			game, err := sim.Open(folders[at], content.MapFlags{}, games.Genres()...)
			if err != nil {
				t.Fatal(err)
			}
			playStored(t, game, name)
		})
	}
}

func stored(t *testing.T, pattern string) []string {
	t.Helper()
	names, err := filepath.Glob(pattern)
	if len(names) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return names
}

func playStored(t *testing.T, game *sim.Game, name string) *sim.World {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	saved, err := replay.Parse(name, text)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage(saved.Level)
	if err != nil {
		t.Fatal(err)
	}
	if stage.ContentHash() != saved.Content {
		t.Errorf("%s: the content hash has changed, so players' best runs would count as out of date", name)
	}
	w, err := saved.Verify(stage)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return w
}
