package behaviour_test

import (
	"fmt"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// blink jumps part of the way to the player: { verb = "blink", part = 0.25 }.
var blink = behaviour.Verb("blink", func(args behaviour.Args) behaviour.Action {
	args.Every(60)
	part := args.Get("part").Num(fix.Half, 0, fix.One)
	return func(w *sim.World, e *behaviour.Enemy) {
		e.Pos = e.Pos.Add(e.ToPlayer(w).Mul(part))
	}
})

func ExampleVerb() {
	level := simtest.Level{
		Text:    "P.......g",
		Objects: map[rune]simtest.Object{'g': {Class: "ghost"}},
		Files: map[string]string{"enemies/ghost.toml": `
			sprite = "mite"
			state.haunt.do = [{ verb = "blink", part = 0.25 }]`},
	}
	stage, err := level.Load(arena.Genre(blink))
	if err != nil {
		fmt.Println(err)
		return
	}
	w := stage.NewWorld(1, nil)
	for range 3 {
		for a := range w.InPhase(sim.PhaseCast) {
			fmt.Println(a.Centre().X-w.Player().Centre().X, "units away")
		}
		for range 60 {
			w.Step(sim.Input{})
		}
	}
	// Output:
	// 128 units away
	// 96 units away
	// 72 units away
}
