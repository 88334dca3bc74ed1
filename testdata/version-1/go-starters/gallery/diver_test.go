package main

import (
	"fmt"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func TestDiverComesToTheScreenAndCanBeShot(t *testing.T) {
	game, err := sim.Open(content.Folder{FS: files, Dir: "game", Label: "game"}, content.MapFlags{}, genre())
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage("1")
	if err != nil {
		t.Fatal(err)
	}
	p := simtest.Start(t, stage, 1)
	p.Until("wait", func() bool { return len(simtest.All[Diver](p)) > 0 })
	diver := simtest.First[Diver](p)
	p.Until("wait", func() bool { return diver.Depth() == 0 })

	p.Run(fmt.Sprintf("aim:%v,%v+fire", diver.Centre().X, diver.Centre().Y))
	if got := p.World.Score(); got < 200 {
		t.Errorf("the score is %d, want the diver's 200", got)
	}
}
