// Command screen is a platformer with screens of its own: credits in its menus, and a hint that stops play.
package main

import (
	"embed"

	"github.com/tickcade/tickcade"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/screens"
	"github.com/tickcade/tickcade/sim"
)

//go:embed game
var files embed.FS

// pages shows some texts, one after another.
type pages struct{ left []string }

func (p *pages) Update(in screens.Input) (done bool) {
	if !in.Confirm && !in.Clicked {
		return false
	}
	p.left = p.left[1:]
	return len(p.left) == 0
}

func (p *pages) Draw(page screens.Page) { page.Text(p.left[0]) }

var (
	credits = []string{"Made with Tickcade", "Thank you for playing"}
	hint    = []string{"The goal is to the right."}

	own = []screens.Entry{
		{
			Label: "Credits", Texts: credits, InTitle: true, InPause: true,
			Open: func(*sim.World) screens.Screen { return &pages{credits} },
		},
		{
			Label: "Hint", Texts: hint,
			When: func(w *sim.World) bool { return w.Clock() > 10*sim.TicksPerSecond },
			Open: func(*sim.World) screens.Screen { return &pages{hint} },
		},
	}
)

func main() {
	tickcade.Main(tickcade.Game{Files: files, Dir: "game", Genres: []sim.Genre{platformer.Genre()}, Screens: own})
}
