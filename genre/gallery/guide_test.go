package gallery

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

var record = flag.Bool("record", false, "record Vesper's replays again")

func TestTheDefinedNightsCanBeProved(t *testing.T) {
	for night := 1; night <= 16; night++ {
		for _, human := range []bool{false, true} {
			result, err := prove.Level(t.Context(), vesperNight(night), prove.Options{Seed: uint64(night), Human: human, Nodes: 2000})
			if err != nil || result.Verdict != prove.Beatable {
				t.Errorf("night %d, human %t: %s %s, %v", night, human, result.Verdict, result.Reason, err)
			}
		}
	}
}

func TestOtherGoals(t *testing.T) {
	stage := vesperNight(16)
	result := must(prove.Level(t.Context(), stage, prove.Options{Seed: 1, Goal: prove.NoDamage, Nodes: 20000}))
	if result.Verdict != prove.Beatable || must(result.Replay.Verify(stage)).Harmed() {
		t.Errorf("unhurt: %s %s", result.Verdict, result.Reason)
	}
	if _, err := prove.Level(t.Context(), stage, prove.Options{Goal: "gems"}); err == nil || !strings.Contains(err.Error(), `the gallery genre has no goal "gems"`) {
		t.Errorf("gems: %v", err)
	}
}

func TestVespersReplaysWin(t *testing.T) {
	for night := 1; night <= 16; night++ {
		stage, path := vesperNight(night), fmt.Sprintf("%s/replays/%d.replay", vesperDir, night)
		if *record {
			if err := os.WriteFile(path, winOf(t, stage).Bytes(), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		saved := must(replay.Parse(path, must(os.ReadFile(path))))
		if w, err := saved.Verify(stage); err != nil || w.Outcome() != sim.Won || saved.From != nil || saved.Content != stage.ContentHash() {
			t.Errorf("%s is %v (%v) or out of date; run this test with -record", path, w.Outcome(), err)
		}
	}
}

// winOf returns the prover's win, except on the first night: that is the demo, and should look like play.
func winOf(t *testing.T, stage *sim.Stage) *replay.Replay {
	if stage.Name != "1" {
		return must(prove.Level(t.Context(), stage, prove.Options{Seed: 1, Human: true})).Replay
	}
	run, player := replay.NewRun(stage, 1, nil, false), newPerson(1, skill{reaction: 110, click: 18, bit: 9, aimError: 6})
	for !run.Over() {
		_ = run.Step(player.input(run.World))
	}
	return must(run.Replay())
}
