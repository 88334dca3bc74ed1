package studio

import (
	"context"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/sim"
)

// Host is what differs between the studio on a desktop and in a browser. The studio offers only what its host has.
type Host struct {
	// Library is where games are kept, and BuiltIn the games that the starters borrow from.
	Library Library
	Genres  []sim.Genre
	BuiltIn []content.Folder
	// Drafts is where unsaved work is kept against a crash.
	Drafts *project.Project
	// Export checks a game, and returns it for the web as a zip. It runs in the background. Its error is the problems,
	// if the game has errors.
	Export func(ctx context.Context, folder content.Folder) ([]byte, error)
	// Deliver hands the user a file that has been made of a project, and says where it went.
	Deliver func(from *project.Project, name string, data []byte) (news string, err error)
	// Choose has the user pick files, which then arrive as if they had been dropped.
	Choose func()
	// Delete removes a game from the library for good.
	Delete func(name string) error
	// Note says where games are kept, on the first screen. Warning is why they cannot be, if they cannot.
	Note, Warning string
}

// Library is the games that a user has.
type Library interface {
	// Games lists them, the most recent first.
	Games() []string
	Open(name string) (*project.Project, error)
	// New returns a project that has no files yet. Its error says that the name is taken.
	New(name string) (*project.Project, error)
}
