// This is a game made with Tickcade. Run it with --help to see its commands.
package main

import (
	"io/fs"
	"os"

	"github.com/tickcade/tickcade"
	"github.com/tickcade/tickcade/genre/gallery"
	"github.com/tickcade/tickcade/sim"
)

// files holds the folder "game". See embed.go.
var files fs.FS = os.DirFS(".")

// genre is the rules and the built-in cast, with this game's own actors.
func genre() sim.Genre {
	return gallery.Genre().With(
		diverKind(),
	)
}

func main() {
	tickcade.Main(tickcade.Game{Files: files, Dir: "game", Genres: []sim.Genre{genre()}})
}
