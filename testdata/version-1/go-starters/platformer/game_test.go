package main

import (
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func TestEveryLevelCanBeBeaten(t *testing.T) {
	game, err := sim.Open(content.Folder{FS: files, Dir: "game", Label: "game"}, content.MapFlags{}, genre())
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range game.Levels() {
		t.Run(level, func(t *testing.T) {
			stage, err := game.Stage(level)
			if err != nil {
				t.Fatal(err)
			}
			// A budget of nodes, unlike one of time, gives the same answer on every machine.
			result, err := prove.Level(t.Context(), stage, prove.Options{Seed: 1, Nodes: 500_000})
			if err != nil || result.Replay == nil {
				t.Fatalf("no win was found: %v %s %v", result.Verdict, result.Reason, err)
			}
			// This fails if an actor keeps anything outside its own struct.
			simtest.Deterministic(t, stage, 1, result.Replay.Script.String())
		})
	}
}
