// Package games holds the built-in games. Each is a folder of data, like any user's game.
package games

import (
	"embed"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/genre/gallery"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
)

//go:embed skyline vesper gridlock undertow
var embedded embed.FS

// Folders returns the built-in games in the order of the menu. A folder's Label is its game's name.
func Folders() []content.Folder {
	var folders []content.Folder
	for _, name := range []string{"skyline", "vesper", "gridlock", "undertow"} {
		folders = append(folders, content.Folder{FS: embedded, Dir: name, Label: name})
	}
	return folders
}

// Genres returns the built-in genres, the default first.
func Genres() []sim.Genre {
	return []sim.Genre{platformer.Genre(), gallery.Genre(), arena.Genre(), adventure.Genre()}
}
