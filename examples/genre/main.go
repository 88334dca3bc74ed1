// Command genre is a game of a genre that is not the kit's own; see the package mine. In this folder, try
// "go run .", "go run . edit", "go run . prove --goal cleared" and "go run . audit".
package main

import (
	"embed"

	"github.com/tickcade/tickcade"
	"github.com/tickcade/tickcade/examples/genre/mine"
	"github.com/tickcade/tickcade/sim"
)

//go:embed game
var files embed.FS

func main() {
	tickcade.Main(tickcade.Game{Files: files, Dir: "game", Genres: []sim.Genre{mine.Genre()}})
}
