package tab

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/sim"
)

// Check does what the check command does, to a Files.Snapshot. It is slow, so call it in the background.
// The game is nil if it cannot be read.
func (w *Workspace) Check(folder content.Folder) (game *sim.Game, problems content.Problems) {
	defer func() {
		if fault := recover(); fault != nil { // a game's own Go code must not take unsaved work with it
			problems = content.Problems{{File: folder.Label, Message: fmt.Sprint("the game's code failed: ", fault)}}
		}
	}()
	game, err := w.Open(folder)
	if game != nil && game.Bare {
		return game, check.Level(game, err, "")
	}
	problems = check.Game(folder, game, err)
	return game, slices.Concat(problems.Errors(), slices.DeleteFunc(problems, func(p content.Problem) bool { return !p.Warning }))
}

// FileOf returns the path, in the game's folder, of a problem's file.
func (w *Workspace) FileOf(p content.Problem) string {
	relative, err := filepath.Rel(w.Files.Label, p.File)
	if err != nil {
		return p.File
	}
	return filepath.ToSlash(relative)
}
