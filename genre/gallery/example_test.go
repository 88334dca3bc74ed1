package gallery_test

import (
	"fmt"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/gallery"
	"github.com/tickcade/tickcade/sim"
)

// Diver comes straight at the screen, sinking as it comes.
type Diver struct{ gallery.Creature }

func (d *Diver) Update(w *sim.World) {
	d.Fly(w, d.Centre().Add(fix.Vec{Y: fix.One / 8}), d.Depth()-d.Speed(w))
}

// A creature written in Go is a behaviour for the game's tables to use.
func Example() {
	folder := fstest.MapFS{
		"game.toml":      {Data: []byte(`genre = "gallery"`)},
		"creatures.toml": {Data: []byte(`diver = { sprite = "bat", sound = "bat", size = [24, 16], speed = 4, bite = 256, score = 50 }`)},
		"nights.toml":    {Data: []byte(`night = [{ creatures = { diver = 1 } }]`)},
	}
	genre := gallery.Genre().With(sim.Define("diver", Diver{}, sim.Traits{}))
	game, err := sim.Open(content.Folder{FS: folder, Dir: "."}, content.MapFlags{}, genre)
	if err != nil {
		panic(err)
	}
	stage, err := game.Stage("1")
	if err != nil {
		panic(err)
	}

	w := stage.NewWorld(1, nil)
	for !w.Harmed() {
		w.Step(sim.Input{})
	}
	for a := range w.InPhase(sim.PhaseCast) {
		w.Step(sim.Input{Pointing: true, Pointer: a.Centre(), Buttons: sim.Fire})
	}
	fmt.Println(w.Score(), stage.Rules.Status(w))
	// Output: 50 [{night 1} {life 31} {parts 7936} {gun "pistol"} {loaded 5} {reserve 60}]
}
