package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/export"
)

// adoptExport makes the program that of the game that "export desktop" has joined to it, if there is one.
func (p *Program) adoptExport(self string) (done func(), err error) {
	game, done, err := export.Attached(self)
	switch {
	case errors.Is(err, bundle.ErrNone):
		return func() {}, nil
	case err != nil:
		return nil, fmt.Errorf("%s: %w", self, err)
	}
	*p = Program{Name: filepath.Base(self), Genres: p.Genres, Screens: p.Screens, Own: &game.Folder, exported: game}
	return done, nil
}

// lacks reports whether a command makes no sense in this program.
func (p Program) lacks(command string) bool {
	return command == "new" && p.Own != nil || (command == "export" || command == "edit" || command == "copy") && p.exported != nil
}

// asExported returns the source with the map and the flags that the game was exported with.
func (s source) asExported(game *bundle.Bundle) source {
	if game != nil {
		s.bareMap, s.genre, s.flags = game.Map, game.Genre, game.Flags
	}
	return s
}
