package arena_test

import (
	"fmt"

	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func Example() {
	level := simtest.Level{
		Text:       "P......t",
		Objects:    map[rune]simtest.Object{'t': {Class: "turret"}},
		Properties: map[string]string{"time-limit": "2"},
	}
	stage, err := level.Load(arena.Genre())
	if err != nil {
		fmt.Println(err)
		return
	}
	w := stage.NewWorld(1, nil)
	for w.Outcome() == sim.Playing {
		w.Step(sim.Input{Buttons: sim.Fire, Aiming: true}) // to the right
	}
	fmt.Println(w.Outcome(), "on tick", w.Tick(), "with", w.Score(), "points and", arena.ShipOf(w).Lives, "lives")
	// Output: won on tick 120 with 200 points and 3 lives
}
