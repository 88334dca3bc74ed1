package sim_test

import (
	"fmt"
	"log"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/sim"
)

// A world can be saved, stepped and restored, and the same input then gives the same state.
func ExampleWorld_Restore() {
	game, err := sim.Open(games.Folders()[0], content.MapFlags{}, games.Genres()...)
	if err != nil {
		log.Fatal(err)
	}
	stage, err := game.Stage("rooftops")
	if err != nil {
		log.Fatal(err)
	}
	w := stage.NewWorld(1, nil)
	start := w.Save(nil)

	w.Step(sim.Input{Buttons: sim.Jump})
	first := w.Hash()
	w.Restore(start)
	w.Step(sim.Input{Buttons: sim.Jump})
	fmt.Println(w.Hash() == first, w.State(w.Player()))
	// Output: true jump
}
