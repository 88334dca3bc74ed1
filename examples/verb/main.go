// Command verb is an arena whose tables have a verb of its own; see game/enemies/ghost.toml.
package main

import (
	"embed"

	"github.com/tickcade/tickcade"
	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/sim"
)

//go:embed game
var files embed.FS

// blink jumps part of the way to the player: { verb = "blink", part = 0.25 }.
var blink = behaviour.Verb("blink", func(args behaviour.Args) behaviour.Action {
	args.Every(60)
	part := args.Get("part").Num(fix.Half, 0, fix.One)
	return func(w *sim.World, e *behaviour.Enemy) {
		e.Pos = e.Pos.Add(e.ToPlayer(w).Mul(part))
	}
})

func genre() sim.Genre { return arena.Genre(blink) }

func main() {
	tickcade.Main(tickcade.Game{Files: files, Dir: "game", Genres: []sim.Genre{genre()}})
}
