package main

import (
	"testing"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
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

func TestAGhostBlinksAQuarterOfTheWay(t *testing.T) {
	p := simtest.Start(t, level(t, genre()), 1)
	ghost := simtest.First[behaviour.Enemy](p.Run("wait*30"))
	before := ghost.ToPlayer(p.World).X
	p.Run("wait*60")
	if after := ghost.ToPlayer(p.World).X; before == 0 || (after-before*3/4).Abs() > fix.One {
		t.Errorf("it was %v away, and is %v", before, after)
	}
}
