package platformer_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// Geyser throws the hero into the air.
type Geyser struct {
	physics.Body
	Power fix.Num `tiled:"power,1,16"`
}

func (g *Geyser) Update(w *sim.World) { g.Fall(w) }

func (g *Geyser) Touch(_ *sim.World, hero *platformer.Hero) { hero.Launch(g.Power) }

// The prover finds its way through an actor that the kit has never heard of.
func Example() {
	genre := platformer.Genre().With(sim.Define("geyser", Geyser{Power: 6 * fix.One}, sim.Traits{Size: fix.V(12, 8)}))
	stage, err := simtest.Level{Objects: map[rune]simtest.Object{'g': {Class: "geyser"}}, Text: `
		......
		.....G
		....##
		....##
		....##
		....##
		....##
		....##
		P.g.##
		######`}.Load(genre)
	if err != nil {
		log.Fatal(err)
	}
	result, err := prove.Level(context.Background(), stage, prove.Options{})
	fmt.Println(result.Verdict, err)
	// Output: beatable <nil>
}
