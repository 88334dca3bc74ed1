package sound

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
)

// pieceKind is a kind of piece, and how it is read.
type pieceKind struct {
	content.AssetKind
	read func(*content.File) (*piece, content.Problems)
}

var (
	effectKind = &pieceKind{content.Sounds, loadEffect}
	tuneKind   = &pieceKind{content.Tunes, loadTune}
)

// Effects lists the sounds that a game can play, with its genre's and the kit's.
func Effects(game *content.Game) []string { return game.Names(content.Sounds) }

// Tunes lists the music that a game can play, with its genre's.
func Tunes(game *content.Game) []string { return game.Names(content.Tunes) }

// Check loads every sound and tune of a game and lists all that is wrong with them.
func Check(game *content.Game) content.Problems {
	l := newLibrary(game)
	for _, kind := range []*pieceKind{effectKind, tuneKind} {
		for _, name := range game.Names(kind.AssetKind) {
			l.load(kind, name, true)
		}
		files := ownFiles(game, kind)
		for _, name := range slices.Sorted(maps.Keys(files)) {
			l.reportUnused(kind, files[name])
		}
	}
	return l.problems
}

// A library loads each of a game's pieces once, when it is first wanted.
type library struct {
	game     *content.Game
	pieces   map[pieceKey]*piece // nil for what is missing or faulty
	problems content.Problems
}

type pieceKey struct {
	kind *pieceKind
	name string
}

func newLibrary(game *content.Game) *library {
	return &library{game: game, pieces: map[pieceKey]*piece{}}
}

func (l *library) get(kind *pieceKind, name string) *piece {
	p, known := l.pieces[pieceKey{kind, name}]
	if !known {
		l.reportUnused(kind, ownFiles(l.game, kind)[content.Normal(name)])
		p = l.load(kind, name, false)
		l.pieces[pieceKey{kind, name}] = p
	}
	return p
}

func (l *library) load(kind *pieceKind, name string, thorough bool) *piece {
	file, err := l.game.Find(kind.AssetKind, name)
	if err != nil {
		l.problems.Add(err)
		return nil
	}
	if file == nil {
		l.problems.Add(content.Problem{
			File:    path.Join(l.game.Folder.Label, kind.Folder),
			Message: fmt.Sprintf("there is no %s %q; %s", kind.Noun, name, content.Suggest(name, l.game.Names(kind.AssetKind))),
		})
		return nil
	}
	p, problems := kind.load(file, thorough)
	l.problems.Add(problems)
	return p
}

// ownFiles lists the game's files of a kind, or in a format that cannot be played, by the names that they would have.
// The one that is used comes first.
func ownFiles(game *content.Game, kind *pieceKind) map[string][]string {
	if game.Bare {
		return nil
	}
	entries, _ := fs.ReadDir(game.Folder.FS, path.Join(game.Folder.Dir, kind.Folder)) // a folder that is not there holds nothing
	byName := map[string][]string{}
	collect := func(cut func(file string) (stem string, ok bool)) {
		for _, entry := range entries {
			if stem, ok := cut(entry.Name()); ok && entry.Name()[0] != '.' && !entry.IsDir() {
				byName[content.Normal(stem)] = append(byName[content.Normal(stem)], entry.Name())
			}
		}
	}
	for _, ending := range kind.Endings {
		collect(content.AssetKind{Endings: []string{ending}}.Cut)
	}
	collect(func(file string) (string, bool) {
		return strings.TrimSuffix(file, path.Ext(file)), Unplayable(file) != nil
	})
	return byName
}

// reportUnused says why files of one name are not heard. One that cannot be played may lie beside what was made from it.
func (l *library) reportUnused(kind *pieceKind, files []string) {
	for i, file := range files {
		problem := content.Problem{File: path.Join(l.game.Folder.Label, kind.Folder, file)}
		switch err := Unplayable(file); {
		case i == 0 && err != nil:
			problem.Message = err.Error()
		case i > 0 && err == nil && !isTOML(files[0]): // a table may name its namesake
			problem.Warning, problem.Message = true, files[0]+" has the same name, and is used in its place; remove or rename one"
		default:
			continue
		}
		l.problems.Add(problem)
	}
}

// CheckFile lists all that is wrong with one sound or tune. A recording is taken for music unless it lies among sounds.
func CheckFile(file *content.File) content.Problems {
	_, problems := kindOf(file).load(file, true)
	return problems
}

func kindOf(file *content.File) *pieceKind {
	if isTOML(file.Path) && content.Tunes.Matches(file.Path) || !isTOML(file.Path) && path.Base(path.Dir(file.Path)) != content.Sounds.Folder {
		return tuneKind
	}
	return effectKind
}

// load reads a file. To be thorough, it also tests a checksum that playing ignores.
func (k *pieceKind) load(file *content.File, thorough bool) (*piece, content.Problems) {
	p, problems := k.read(file)
	if !thorough || p == nil || isTOML(file.Path) {
		return p, problems
	}
	if r, err := openRecording(file.Data, maxMusicSeconds); err == nil && r.intact != nil && !r.intact() {
		changed := file.Problem(0, "its checksum is wrong, so it is damaged or was edited after encoding; if it sounds wrong, %s", copyAgain)
		changed.Warning = true
		problems.Add(changed)
	}
	return p, problems
}
