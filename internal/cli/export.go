package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/export"
	"github.com/tickcade/tickcade/internal/files"
)

type exportCommand struct {
	Web     exportWebCommand     `cmd:"" help:"Write a folder or .zip that any static host can serve."`
	Desktop exportDesktopCommand `cmd:"" help:"Write one executable, or an app for macOS, with the game inside."`
	Text    exportTextCommand    `cmd:"" help:"Write or update the file in which the game is translated into a language."`
	Studio  exportStudioCommand  `cmd:"" help:"Write the studio as a site, in which games are made with nothing installed."`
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

// exportFlags are those of every export of a game. A command embeds it.
type exportFlags struct {
	gameFlags
	List bool `help:"List the files that go in, and those that nothing uses. With this, -o may be left out."`
}

// collect checks a game and packs it, to be written at out. Errors in it are the answer no.
func (in *invocation) collect(f exportFlags, out string) (*export.Game, error) {
	s, err := in.locateSources(f.gameFlags)
	if err != nil {
		return nil, err
	}
	if out != "" {
		if err := in.checkExportPlace(s, out); err != nil {
			return nil, err
		}
	}
	game, problems, err := export.Source{Folder: s.folder, BareMap: s.bareMap, Open: s.openAt, Genres: in.Genres, HasCode: in.Own != nil}.Collect()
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
	if err == nil && f.List {
		in.list(game)
	}
	return game, err
}

// checkExportPlace refuses a place from which the export would find its way into the next.
func (in *invocation) checkExportPlace(s source, out string) error {
	for dir := files.RealPath(out); s.dir != "" && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if files.Same(dir, filepath.Join(s.dir, export.ExtrasDir)) {
			return fmt.Errorf("%s: all that is in %s goes into each export, so none may go there; choose another place", out, export.ExtrasDir)
		}
	}
	return in.checkNotContent(s, out)
}

func (in *invocation) list(game *export.Game) {
	for _, name := range game.Files {
		fmt.Fprintln(in.stdout, "packed", name)
	}
	for _, name := range slices.Sorted(maps.Keys(game.Extras)) {
		fmt.Fprintln(in.stdout, "extra ", name)
	}
	for _, name := range game.Unused {
		fmt.Fprintln(in.stdout, "unused", name)
	}
}

// contentsOf sums up what an export holds.
func contentsOf(game *export.Game) string {
	return count(len(game.Files), "file") + " of the game" + when(game.Unused != nil, fmt.Sprintf(" (%d unused left out; see --list)", len(game.Unused)))
}

func (in *invocation) players() export.Players {
	// The players are beside the program, not beside a link to it.
	players := export.Players{Self: files.RealPath(in.self), Source: in.Source, Progress: in.stderr}
	if info, ok := debug.ReadBuildInfo(); ok {
		players.Main = info.Path
	}
	return players
}

// stopped replaces the error of a build that Ctrl-C has ended.
func stopped(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return answerNo{errors.New("interrupted, so nothing was exported")}
	}
	return err
}

func megabytes(size int) string { return fmt.Sprintf("%.1f MB", float64(size)/1e6) }
