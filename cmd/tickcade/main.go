//go:build !js

// Tickcade plays, proves, checks, edits and exports retro 2D action games.
package main

import (
	"github.com/tickcade/tickcade"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/cli"
)

func main() {
	program := cli.Program{Name: "tickcade", Genres: games.Genres(), BuiltIn: games.Folders(), Source: tickcade.Source()}
	program.Main()
}
