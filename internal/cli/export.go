package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/export"
	"github.com/tickcade/tickcade/sim"
)

type exportCommand struct {
	Web     exportWebCommand     `cmd:"" help:"Write a folder or .zip that any static host can serve."`
	Desktop exportDesktopCommand `cmd:"" help:"Write one executable with the game inside."`
	Tiled   exportTiledCommand   `cmd:"" help:"Bring the classes in the game's Tiled project up to date."`
}

// locateSources is locate, but for a game written in Go it prefers the files on disk to those that were compiled in.
func (in *invocation) locateSources(f gameFlags) (source, error) {
	s, err := in.locate(f)
	if err == nil && in.OwnDir != "" && isGameDir(in.OwnDir) {
		return in.onDisk(s)
	}
	return s, err
}

// collect checks a game and packs it. Errors in it are the answer no.
func (in *invocation) collect(f gameFlags) (*export.Game, error) {
	s, err := in.locateSources(f)
	if err != nil {
		return nil, err
	}
	open := func(folder content.Folder) (*sim.Game, error) {
		s.folder = folder
		return s.open()
	}
	game, problems, err := export.Collect(s.folder, s.bareMap, open, in.Genres)
	errorCount := 0
	for _, problem := range problems {
		if problem.Warning {
			in.warn(content.Problems{problem})
		} else {
			errorCount++
			fmt.Fprintln(in.stderr, "error:", problem)
		}
	}
	if errorCount > 0 {
		return nil, answerNo{fmt.Errorf("%s, so nothing was exported", count(errorCount, "error"))}
	}
	return game, err
}

func (in *invocation) players() (export.Players, error) {
	players := export.Players{Source: in.Source, Progress: in.stderr}
	if info, ok := debug.ReadBuildInfo(); ok {
		players.Main = info.Path
	}
	self, err := os.Executable()
	if err == nil {
		players.Self, err = filepath.EvalSymlinks(self) // the players are beside the program, not beside a link to it
	}
	return players, err
}

// stopped replaces the error of a build that Ctrl-C has ended.
func stopped(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return answerNo{errors.New("interrupted, so nothing was exported")}
	}
	return err
}

func megabytes(size int) string { return fmt.Sprintf("%.1f MB", float64(size)/1e6) }

// adoptExport makes the program that of the game at the end of its own file, if "export desktop" has put one there.
func (p *Program) adoptExport() (done func(), err error) {
	self, _ := os.Executable() // a program that cannot find itself has no game there
	game, done, err := export.Attached(self)
	switch {
	case errors.Is(err, bundle.ErrNone):
		return func() {}, nil
	case err != nil:
		return nil, fmt.Errorf("%s: %w", self, err)
	}
	*p = Program{Name: filepath.Base(self), Genres: p.Genres, Own: &game.Folder, exported: game}
	return done, nil
}

// lacks reports whether a command makes no sense in this program.
func (p Program) lacks(command string) bool {
	return command == "new" && p.Own != nil || (command == "export" || command == "edit") && p.exported != nil
}

// asExported returns the source with the map and the flags that the game was exported with.
func (s source) asExported(game *bundle.Bundle) source {
	if game != nil {
		s.bareMap, s.genre, s.flags = game.Map, game.Genre, game.Flags
	}
	return s
}
