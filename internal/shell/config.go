package shell

import (
	"io"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/screens"
	"github.com/tickcade/tickcade/sim"
)

// Config says how a game is to be played. The zero Config starts at the title and keeps nothing.
type Config struct {
	// Saves opens a game's save, as saves.Open does.
	Saves func(game string) (*saves.Store, error)
	// Stage goes straight into one of the game's levels.
	Stage *sim.Stage
	// Replay is shown in Stage, after which the shell quits.
	Replay *replay.Replay
	// Record is given each try at Stage that is worth keeping, when it ends or is left.
	Record func(*replay.Replay) error
	// Seed is that of every run. If it is nil, each has a random one.
	Seed *uint64
	// Stereo and Depth stand in for the player's options, and are not saved.
	Stereo *gfx.Mode
	Depth  *int
	// Language is the code of a language that stands in for the player's choice. SystemLanguages are those to start in
	// if there is neither, the favourite first.
	Language        string
	SystemLanguages []string
	// Screens is the game's own.
	Screens []screens.Entry
	// Watch turns on live reloading and the designer's keys. Records are not kept.
	Watch *Watch
	// Stop makes the shell quit when it is closed.
	Stop <-chan struct{}
	// Log is given the messages that the player is shown.
	Log io.Writer
	// Embedded is for a page of a browser: there is no Quit, and it never starts in full screen.
	Embedded bool
	// Touch starts with the layout for fingers, which otherwise waits for the first touch.
	Touch bool
}

// Watch joins a shell to files that are being edited.
type Watch struct {
	// Changed receives when a file has been saved.
	Changed <-chan struct{}
	// Open reads the game afresh.
	Open func() (*sim.Game, error)
}
