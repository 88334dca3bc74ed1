package main

import (
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func level(t *testing.T, genre sim.Genre) *sim.Stage {
	t.Helper()
	game, err := sim.Open(content.Folder{FS: files, Dir: "game"}, content.MapFlags{}, genre)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage("")
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

func TestTheGeyserIsTheWayUp(t *testing.T) {
	stage := level(t, genre())
	result, err := prove.Level(t.Context(), stage, prove.Options{Nodes: 200_000})
	if err != nil || result.Verdict != prove.Beatable {
		t.Fatalf("%v: %s %v", result.Verdict, result.Reason, err)
	}
	simtest.Deterministic(t, stage, 0, result.Replay.Script.String())
	if result, err = prove.Level(t.Context(), level(t, platformer.Genre()), prove.Options{Nodes: 5_000}); result.Verdict == prove.Beatable {
		t.Errorf("without it the level is %v, %v", result.Verdict, err)
	}
}
