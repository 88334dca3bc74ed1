// Package tickcade is a kit for retro 2D action games in which a game is a pure function of its content, a seed and
// the inputs. A game with actors or a genre of its own is a Go program that calls [Main], and gets every command.
package tickcade

import (
	"io/fs"
	"path"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/screens"
	"github.com/tickcade/tickcade/sim"
)

// Game is a game written in Go.
type Game struct {
	// Files holds the game's folder. It is usually an embed.FS, so that the binary needs nothing beside it.
	Files fs.FS
	// Dir is the folder that holds game.toml, such as "game"; the default is ".". It is a path in Files, and also on
	// disk, from the working directory, for the commands that change or follow the sources: edit and play --watch.
	Dir string
	// Genres is those that game.toml may name, each with the game's own actors added. The first is the default.
	Genres []sim.Genre
	// Screens is the game's own screens and menu items.
	Screens []screens.Entry
}

func (g Game) folder() content.Folder {
	dir := path.Clean(g.Dir)
	return content.Folder{FS: g.Files, Dir: dir, Label: dir}
}

// genres returns the game's genres, which also declare the texts of its screens.
func (g Game) genres() []sim.Genre {
	genres := slices.Clone(g.Genres)
	for i, genre := range g.Genres {
		if genre.Open == nil {
			continue // sim.Open says so
		}
		genres[i].Open = func(game *content.Game, cast []*sim.Kind) (sim.Rulebook, error) {
			for _, entry := range g.Screens {
				where := content.Problem{File: game.Folder.Label, Place: "the screen " + entry.Label}
				game.Show(where, append([]string{entry.Label}, entry.Texts...)...)
			}
			return genre.Open(game, cast)
		}
	}
	return genres
}
