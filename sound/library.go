package sound

import (
	"fmt"
	"path"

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
			l.load(kind, name)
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
		p = l.load(kind, name)
		l.pieces[pieceKey{kind, name}] = p
	}
	return p
}

func (l *library) load(kind *pieceKind, name string) *piece {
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
	p, problems := kind.read(file)
	l.problems.Add(problems)
	return p
}

// CheckFile lists all that is wrong with one sound or tune.
func CheckFile(file *content.File) content.Problems {
	kind := effectKind
	if content.Tunes.Matches(file.Path) {
		kind = tuneKind
	}
	_, problems := kind.read(file)
	return problems
}
