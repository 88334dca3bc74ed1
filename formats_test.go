package tickcade_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// The folders under testdata hold a game of each genre, with its replay, as each version of the formats had it.
// They stand for what users have stored, so they are never edited and never recorded again.
// The saves of each version are in internal/saves/testdata.
func TestStoredGamesAndReplaysStillWork(t *testing.T) {
	replays, _ := filepath.Glob("testdata/version-*/*/replays/*.replay")
	if len(replays) < len(games.Genres()) {
		t.Fatalf("found only %v", replays)
	}
	for _, name := range replays {
		t.Run(name, func(t *testing.T) {
			folder, err := content.DiskFolder(filepath.Dir(filepath.Dir(name)))
			if err != nil {
				t.Fatal(err)
			}
			game, err := sim.Open(folder, content.MapFlags{}, games.Genres()...)
			if problems := check.Game(folder, game, err); len(problems) > 0 {
				t.Fatal(problems)
			}
			if outcome := playStored(t, game, name); outcome != sim.Won {
				t.Errorf("the replay ends %v", outcome)
			}
		})
	}
}

func playStored(t *testing.T, game *sim.Game, name string) sim.Outcome {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	stored, err := replay.Parse(name, text)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage(stored.Level)
	if err != nil {
		t.Fatal(err)
	}
	w, err := stored.Verify(stage)
	if err != nil {
		t.Fatal(err)
	}
	return w.Outcome()
}
