// Command role is a platformer with a role of its own for tiles: jelly, which bounces the hero up a cliff.
package main

import (
	"embed"

	"github.com/tickcade/tickcade"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
)

//go:embed game
var files embed.FS

var jelly = content.Role{Name: "jelly", Help: "Bounces whoever stands on it", Collision: content.BlocksAll}

func bounce(w *sim.World, tile sim.Contact) {
	if hero := platformer.HeroOf(w); hero.Grounded && hero.Feet().Y <= tile.Box().Min.Y {
		hero.Launch(10 * fix.One)
		w.Sound("spring")
	}
}

func genre() sim.Genre { return platformer.Genre().WithRole(jelly, bounce) }

func main() {
	tickcade.Main(tickcade.Game{Files: files, Dir: "game", Genres: []sim.Genre{genre()}})
}
