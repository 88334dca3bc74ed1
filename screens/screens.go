// Package screens lets a game in Go add screens of its own, and items to the menus. List them in tickcade.Game.
//
// A screen is outside the simulation: the world stands still while it shows, and replays know nothing of it. So it may
// look at the world, but must not change it. What is part of play, such as a shop, is a sim.Holder instead.
package screens

import (
	"image"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// Entry is a screen and the ways into it.
type Entry struct {
	// Label is its heading, and its item in menus.
	Label string
	// Texts lists what else it says, to be offered for translation.
	Texts []string
	// InTitle and InPause put that item in the title's menu and in the pause menu.
	InTitle, InPause bool
	// When, if set, is asked after each tick of play. The screen opens whenever the answer turns from false to true.
	When func(w *sim.World) bool
	// Open makes the screen, given the world in play, or nil at the title. It returns nil if the item only does something.
	Open func(w *sim.World) Screen
}

// Screen is shown on a panel over the game, until it is done or the player goes back.
type Screen interface {
	// Update is called 60 times a second.
	Update(in Input) (done bool)
	// Draw may be called any number of times between updates.
	Draw(page Page)
}

// Input is what the player asks of a screen on one tick, by keys, pad, mouse or finger.
type Input struct {
	Across, Down int // -1, 0 or 1; they repeat while held
	Confirm      bool
	Clicked      bool        // or tapped
	Pointer      image.Point // in the Page's pixels
}

// Page is what a screen draws on.
type Page struct {
	Pen gfx.Pen
	// Area is the inside of the panel. It follows the window on a touch screen, and nothing is drawn outside it.
	Area image.Rectangle
	// Style is the menus' font, colour and scale.
	Style    gfx.TextStyle
	Language gfx.Language
}

// Text draws a text in the player's language, wrapped to the Area and in the middle of it.
func (p Page) Text(text string) {
	scale := max(p.Style.Scale, 1)
	lines := p.Style.Font.Wrap(nil, p.Language.Phrase(text), p.Area.Dx()/scale)
	step := p.Style.Font.LineHeight(lines...) * scale
	at := p.Area.Min.Add(image.Pt(p.Area.Dx(), p.Area.Dy()-len(lines)*step).Div(2))
	p.Style.Align = gfx.Centre
	for i, line := range lines {
		p.Pen.Text(line, at.Add(image.Pt(0, i*step)), p.Style)
	}
}
