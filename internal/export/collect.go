// Package export turns a game into something to hand to players: a web page, or one executable.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// Game is a game that has been checked and packed.
type Game struct {
	Title, Tagline string
	Files          int // how many of its files the bundle holds
	Bundle         []byte
}

// Opener opens the game in a folder, as sim.Open does.
type Opener func(content.Folder) (*sim.Game, error)

// Collect checks a game, and packs the files that it is seen to read. If the problems include an error, there is no
// Game. bareMap is the name of a map that is played on its own, or "".
func Collect(folder content.Folder, bareMap string, open Opener, genres []sim.Genre) (*Game, content.Problems, error) {
	game, read, problems := survey(folder, bareMap, open)
	if problems.Err() != nil {
		return nil, problems, nil
	}
	contents := map[string][]byte{}
	for _, name := range read {
		data, err := files.Read(folder.FS, name)
		if err == nil {
			contents[name], err = asUTF8(name, data)
		}
		if err != nil {
			return nil, problems, fmt.Errorf("%s: %w", folder.Name(name), err)
		}
	}
	manifest := bundle.Manifest{Genre: game.Genre, Map: bareMap}
	manifest.SetFlags(game.Flags)

	// The names of the folders above a game are private, so the bundle starts as low as it can. It has to start higher
	// when a path climbs out and comes back down, or is absolute; only opening it can tell. A game's own folder keeps
	// its name, which is its default title.
	for top := path.Dir(folder.Dir); ; top = path.Dir(top) {
		if slices.ContainsFunc(read, func(name string) bool { return !isUnder(top, name) }) {
			continue
		}
		manifest.Dir = below(top, folder.Dir)
		moved := map[string][]byte{}
		for name, data := range contents {
			moved[below(top, name)] = data
		}
		packed, err := bundle.Pack(manifest, moved)
		if err == nil {
			err = tryOut(packed, len(read), genres)
		}
		if err == nil {
			return &Game{game.Title, game.Screens.Tagline, len(read), packed}, problems, nil
		}
		if top == "." {
			return nil, problems, fmt.Errorf("%s: the game does not load once it is packed: %w", folder.Label, err)
		}
	}
}

func isUnder(dir, name string) bool { return dir == "." || strings.HasPrefix(name, dir+"/") }

func below(dir, name string) string { return strings.TrimPrefix(name, dir+"/") }

// tryOut checks a bundle as a player will see it. All its files must be found.
func tryOut(packed []byte, fileCount int, genres []sim.Genre) error {
	b, err := bundle.Read(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return err
	}
	_, read, problems := survey(b.Folder, b.Map, func(folder content.Folder) (*sim.Game, error) {
		b.Folder = folder
		return b.Open(genres)
	})
	if problems.Err() == nil && len(read) != fileCount {
		return errors.New("it reads other files than before; let nothing change them, and try again")
	}
	return problems.Err()
}

// survey checks a game, which loads all of it, and returns the paths of the files that playing it needs.
func survey(folder content.Folder, bareMap string, open Opener) (game *sim.Game, read []string, problems content.Problems) {
	watched := &recorder{FS: folder.FS, opened: map[string]bool{}}
	folder.FS = watched
	game, err := open(folder)
	if bareMap != "" {
		problems = check.Level(game, err, "")
		return game, slices.Sorted(maps.Keys(watched.opened)), problems
	}
	if problems = check.Game(folder, game, err); game == nil {
		return nil, nil, problems
	}
	// A check reads everything in this folder, but a game shows only the replay that is named after each level.
	replays := path.Join(folder.Dir, "replays")
	read = slices.DeleteFunc(slices.Sorted(maps.Keys(watched.opened)), func(name string) bool {
		level, isReplay := strings.CutSuffix(path.Base(name), replay.Ending)
		return path.Dir(name) == replays && (!isReplay || !slices.Contains(game.Levels(), level))
	})
	return game, read, problems
}

// recorder notes which files are opened. Listing a folder or asking after a file does not count.
type recorder struct {
	fs.FS
	mutex  sync.Mutex
	opened map[string]bool
}

func (r *recorder) Open(name string) (fs.File, error) {
	file, err := r.FS.Open(name)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && !info.IsDir() {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.opened[name] = true
	}
	return file, nil
}

func (r *recorder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.FS, name) }

func (r *recorder) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(r.FS, name) }
