package tickcade_test

import (
	"os"

	"github.com/tickcade/tickcade"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
)

// This is the whole main function of a game in the folder "game". To ship it as one file, give an embed.FS; to add
// actors, pass their kinds to the genre's With.
func ExampleMain() {
	tickcade.Main(tickcade.Game{Files: os.DirFS("."), Dir: "game", Genres: []sim.Genre{platformer.Genre()}})
}
