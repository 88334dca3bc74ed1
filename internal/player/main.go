// Player is the program that an export puts a game of data into, for the web or the desktop. It has the built-in
// genres, and neither the built-in games nor the kit's source.
package main

import (
	"github.com/tickcade/tickcade"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/genre/gallery"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
)

func main() {
	tickcade.Main(tickcade.Game{Genres: []sim.Genre{platformer.Genre(), gallery.Genre(), arena.Genre(), adventure.Genre()}})
}
