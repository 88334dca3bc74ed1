package main

import (
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/screens"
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

func TestTheCreditsEndAfterTheirLastPage(t *testing.T) {
	screen := own[0].Open(nil)
	if screen.Update(screens.Input{}) || screen.Update(screens.Input{Confirm: true}) || !screen.Update(screens.Input{Clicked: true}) {
		t.Error("two presses should end two pages")
	}
}

func TestTheHintWaitsTenSeconds(t *testing.T) {
	p := simtest.Start(t, level(t, platformer.Genre()), 1)
	if due := own[1].When; due(p.Run("wait*600").World) || !due(p.Run("wait").World) {
		t.Error("it came at another time")
	}
}
