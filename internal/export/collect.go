// Package export turns a game into something to hand to players: a web page, an executable or an app.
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

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/typeface"
	"github.com/tickcade/tickcade/internal/usage"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// Game is a game that has been checked and packed.
type Game struct {
	Name, Title, Tagline string
	Bundle               []byte
	// Files is what the bundle holds, and Unused what it leaves out because nothing names it, as the user calls them.
	Files, Unused []string
	// Extras is the author's own files, to go beside the game, by their paths in ExtrasDir.
	Extras Tree

	pageWords    pageWords
	fontLicences []byte // nil if the game needs no glyph of the pixel font
}

// Source is a game to collect.
type Source struct {
	Folder  content.Folder
	BareMap string // the name of a map that is played on its own, or ""
	Open    usage.Opener
	Genres  []sim.Genre
	// HasCode is set for a game written in Go, which may name any of its files.
	HasCode bool
}

// Collect checks a game, and packs the files that it can use. If the problems include an error, there is no Game.
func (s Source) Collect() (*Game, content.Problems, error) {
	game, read, problems := s.survey(nil)
	if problems.Err() != nil {
		return nil, problems, nil
	}
	contents := Tree{}
	for _, name := range read {
		data, err := files.Read(s.Folder.FS, name)
		if err == nil {
			contents[name], err = asUTF8(name, data)
		}
		if err != nil {
			return nil, problems, fmt.Errorf("%s: %w", s.Folder.Name(name), err)
		}
	}
	if err := trimProjects(contents); err != nil {
		return nil, problems, fmt.Errorf("%s: its Tiled project is damaged (%w); save it again from Tiled", s.Folder.Label, err)
	}
	used := read
	if s.BareMap == "" {
		// Loading it without them tells which pictures and recordings they alone have brought.
		_, used, _ = s.survey(s.unused(game, contents))
	}
	packed := &Game{Name: game.Name, Title: game.Title, Tagline: game.Screens.Tagline}
	for _, name := range read {
		if _, isUsed := slices.BinarySearch(used, name); isUsed {
			packed.Files = append(packed.Files, s.Folder.Name(name))
		} else {
			packed.Unused = append(packed.Unused, s.Folder.Name(name))
			delete(contents, name)
		}
	}
	var err error
	subsets, borrows := s.subsets(game, contents)
	if borrows {
		subsets[fontLicencesName] = []byte(typeface.Licences)
	}
	packed.pageWords = pageWordsOf(game)
	if packed.Bundle, err = s.pack(game, contents, subsets); err != nil {
		return nil, problems, fmt.Errorf("%s: the game does not load once it is packed: %w", s.Folder.Label, err)
	}
	if s.BareMap == "" {
		packed.Extras, err = readExtras(s.Folder)
	}
	packed.fontLicences = subsets[fontLicencesName]
	return packed, problems, err
}

// unused returns the paths of the maps that no level reaches, and of what nothing else names.
func (s Source) unused(game *sim.Game, contents Tree) map[string]bool {
	unused, kept := usage.Unreached(game), maps.Clone(contents)
	if !s.HasCode {
		maps.DeleteFunc(kept, func(name string, _ []byte) bool { return unused[name] })
		genre := s.Genres[slices.IndexFunc(s.Genres, func(genre sim.Genre) bool { return genre.Genre == game.Genre })]
		maps.Copy(unused, usage.Unnamed(game, genre, kept))
	}
	return unused
}

// pack puts the subsets of glyphs in the game's folder, in place of its fonts.
func (s Source) pack(game *sim.Game, contents, subsets Tree) ([]byte, error) {
	// A game's folder keeps its name, which is its default title.
	manifest := bundle.Manifest{Genre: game.Genre, Map: s.BareMap, Dir: path.Base(s.Folder.Dir)}
	if s.BareMap != "" || manifest.Dir == "." {
		manifest.Dir = "game"
	}
	if s.BareMap != "" && game.Book.Level == nil {
		if err := gatherProjects(contents, game); err != nil {
			return nil, err
		}
	}
	manifest.SetFlags(game.Flags)
	tree := relocate(contents, s.Folder.Dir, manifest.Dir)
	packed, read, err := tryOut(manifest, tree, s.Genres)
	if err == nil && len(read) != len(contents) {
		err = errors.New("it reads other files than before; let nothing change them, and try again")
	}
	if err != nil || len(subsets) == 0 {
		return packed, err
	}
	added := Tree{}
	for name, data := range subsets {
		added[path.Join(manifest.Dir, name)] = data
	}
	maps.Copy(tree, added)
	if _, read, err = tryOut(manifest, tree, s.Genres); err != nil {
		return nil, err
	}
	for _, name := range read {
		added[name] = tree[name]
	}
	return bundle.Pack(manifest, added)
}

// tryOut packs a bundle and checks it as a player will see it. It returns the paths of the files that are needed.
func tryOut(manifest bundle.Manifest, tree Tree, genres []sim.Genre) (packed []byte, read []string, err error) {
	if packed, err = bundle.Pack(manifest, tree); err != nil {
		return nil, nil, err
	}
	b, err := bundle.Read(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, nil, err
	}
	_, read, problems := Source{Folder: b.Folder, BareMap: b.Map, Open: func(folder content.Folder) (*sim.Game, error) {
		b.Folder = folder
		return b.Open(genres)
	}}.survey(nil)
	return packed, read, problems.Err()
}

// survey checks a game, which loads all of it, and returns the sorted paths of the files that playing it needs.
// The files that are unlisted can be reached by their paths, but are not found by name.
func (s Source) survey(unlisted map[string]bool) (game *sim.Game, read []string, problems content.Problems) {
	recorder := &usage.Recorder{FS: s.Folder.FS, Listing: func(dir string, entries []fs.DirEntry) []fs.DirEntry {
		return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return unlisted[path.Join(dir, entry.Name())] })
	}}
	folder := s.Folder
	folder.FS = recorder
	game, err := s.Open(folder)
	if s.BareMap != "" {
		problems = check.Level(game, err, "")
		return game, recorder.Opened(), problems
	}
	if problems = check.Game(folder, game, err); game == nil {
		return nil, nil, problems
	}
	// A check reads everything in this folder, but a game shows only the replay that is named after each level.
	replays := path.Join(folder.Dir, "replays")
	read = slices.DeleteFunc(recorder.Opened(), func(name string) bool {
		level, isReplay := strings.CutSuffix(path.Base(name), replay.Ending)
		return path.Dir(name) == replays && (!isReplay || !slices.Contains(game.Levels(), level))
	})
	return game, read, problems
}

// ExtrasDir is the folder, in a game's, of what goes beside the game in an export: a licence, or a page of its own.
const ExtrasDir = "export-extras"

func readExtras(folder content.Folder) (Tree, error) {
	extras, top := Tree{}, path.Join(folder.Dir, ExtrasDir)
	if _, err := fs.Stat(folder.FS, top); errors.Is(err, fs.ErrNotExist) {
		return extras, nil
	}
	return extras, fs.WalkDir(folder.FS, top, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.Name()[0] == '.' && entry.IsDir():
			return fs.SkipDir
		case name == top && !entry.IsDir():
			err = errors.New("this must be a folder; rename the file")
		case !files.IsLitter(entry.Name()) && !entry.IsDir():
			extras[strings.TrimPrefix(name, top+"/")], err = files.Read(folder.FS, name)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", folder.Name(name), err)
		}
		return nil
	})
}
