// Command actor is a platformer with an actor of its own, which throws the hero up a cliff.
package main

import (
	"embed"

	"github.com/tickcade/tickcade"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

//go:embed game
var files embed.FS

// Geyser throws the hero into the air.
type Geyser struct {
	physics.Body
	Power fix.Num `tiled:"power,1,16"`
}

// Update is called on every tick.
func (g *Geyser) Update(w *sim.World) { g.Fall(w) }

// Touch is called while the hero overlaps the geyser.
func (g *Geyser) Touch(_ *sim.World, hero *platformer.Hero) { hero.Launch(g.Power) }

func genre() sim.Genre {
	return platformer.Genre().With(sim.Define("geyser", Geyser{Power: 10 * fix.One}, sim.Traits{Size: fix.V(12, 8), Sprite: "spring"}))
}

func main() {
	tickcade.Main(tickcade.Game{Files: files, Dir: "game", Genres: []sim.Genre{genre()}})
}
