//go:build !headless

package ebitenview

import (
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/internal/shell"
	"github.com/tickcade/tickcade/internal/window"
	"github.com/tickcade/tickcade/sim"
)

// Options says how a View plays.
type Options struct {
	// NoSpeaker leaves the sound device alone, for a program that opens it itself or has several views. See View.Audio.
	NoSpeaker bool
}

// View plays a world. Its bindings are those of the genre's actions, or whatever the player has made of them in the
// game's Options, as are its volume and its language. It saves nothing.
type View struct {
	shown *shell.WorldView
	panel *window.Panel
}

// New returns a view of a world. It keeps the sound device for as long as the program runs, so make just one, and Show
// each later world in it.
func New(w *sim.World, options Options) (*View, error) {
	shown, err := shell.NewWorldView(w, shell.Config{Saves: saves.Open})
	if err != nil {
		return nil, err
	}
	var audio io.Reader
	if !options.NoSpeaker {
		audio = shown.Audio()
	}
	return &View{shown, window.NewPanel(shown, audio)}, nil
}

// Show changes to another world of the same game, such as a new try or the next level.
func (v *View) Show(w *sim.World) error { return v.shown.Show(w) }

// Update steps the world by one tick, with the player's input. Call it from your own Update, at Ebitengine's usual 60
// ticks a second; the world stands still while you do not. Its error is the world's Fault.
func (v *View) Update() error { return v.panel.Update() }

// Draw fits the picture to an image: the screen, or a SubImage of it. Pointers are measured by the latest call.
func (v *View) Draw(screen *ebiten.Image) { v.panel.Draw(screen) }

// WantsPause reports whether the player asked to pause in the latest Update, by a key, a pad or the touch screen.
func (v *View) WantsPause() bool { return v.shown.WantsPause }

// Audio returns the endless sound of a view with NoSpeaker: 16-bit stereo at sound.Rate, as Ebitengine's audio plays.
func (v *View) Audio() io.Reader { return v.shown.Audio() }
