package arena_test

import (
	"os"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

const gridlock = "../../games/gridlock"

func eachLevel(t *testing.T, test func(t *testing.T, stage *sim.Stage)) {
	game, err := sim.Open(content.Folder{FS: os.DirFS(gridlock), Dir: "."}, content.MapFlags{}, arena.Genre())
	if err != nil || len(game.Warnings) > 0 || len(game.Levels()) != 8 {
		t.Fatalf("it should open with eight levels and no warnings: %v", err)
	}
	for _, name := range game.Levels() {
		t.Run(name, func(t *testing.T) {
			stage, err := game.Stage(name)
			if err != nil {
				t.Fatal(err)
			}
			if len(stage.Warnings) > 0 {
				t.Error(stage.Warnings)
			}
			test(t, stage)
		})
	}
}

func recorded(t *testing.T, name string) *replay.Replay {
	t.Helper()
	data, err := os.ReadFile(gridlock + "/replays/" + name + replay.Ending)
	if err != nil {
		t.Fatal(err)
	}
	r, err := replay.Parse(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestGridlocksReplaysWin(t *testing.T) {
	eachLevel(t, func(t *testing.T, stage *sim.Stage) {
		for _, goal := range []string{"", ".no-damage"} {
			w, err := recorded(t, stage.Name+goal).Verify(stage)
			if err != nil {
				t.Fatal(err)
			}
			if w.Outcome() != sim.Won || w.Score() == 0 || goal != "" && w.Harmed() {
				t.Errorf("replay %q: %v with %d points and %s lives", goal, w.Outcome(), w.Score(), status(w, "lives"))
			}
		}
	})
}

func TestGridlockIsProvedUnhurtAtAPersonsPace(t *testing.T) {
	eachLevel(t, func(t *testing.T, stage *sim.Stage) {
		result, err := prove.Level(t.Context(), stage, prove.Options{Goal: prove.NoDamage, Human: true, Seed: 5, Nodes: 20000})
		if err != nil || result.Verdict != prove.Beatable {
			t.Errorf("%s: %s %v", result.Verdict, result.Reason, err)
		}
	})
}

func TestAShipThatDoesNothingLosesEveryLevel(t *testing.T) {
	eachLevel(t, func(t *testing.T, stage *sim.Stage) {
		for seed := range uint64(5) {
			if w := simtest.Start(t, stage, seed).Run("wait*9999").World; w.Outcome() != sim.Lost {
				t.Errorf("seed %d: %v", seed, w.Outcome())
			}
		}
	})
}

func TestGridlockIsDeterministicAndAllocatesNothing(t *testing.T) {
	eachLevel(t, func(t *testing.T, stage *sim.Stage) {
		r := recorded(t, stage.Name)
		script, err := r.Script.For(stage.Game.Actions)
		if err != nil {
			t.Fatal(err)
		}
		if err := simtest.Compare(stage, r.Seed, script.Cut(900)); err != nil {
			t.Error(err)
		}
		renderer, err := gfx.NewRenderer(stage)
		if err != nil {
			t.Fatal(err)
		}
		w, cursor := stage.NewWorld(r.Seed, nil), script.Cursor()
		seconds := 1 // to warm up, and then the rest
		if alloctest.Allocates(func() {
			for range seconds {
				for range 60 {
					w.Step(cursor.Next())
					renderer.Observe(w)
				}
				renderer.Draw(w)
				renderer.Canvas.Frame(gfx.Stereo{})
			}
			seconds = r.Script.Ticks() / 60
		}) {
			t.Error("play allocates")
		}
	})
}

func TestAnArenaHasNoDiamond(t *testing.T) {
	stage := screen(cells{{1, 1}: 'P'}).Stage(t, arena.Genre())
	if _, err := prove.Level(t.Context(), stage, prove.Options{Goal: "diamond"}); err == nil {
		t.Error("the goal was accepted")
	}
}
