package sound

import (
	"fmt"
	"path"
	"strings"

	"github.com/tickcade/tickcade/content"
)

// A shelf is where one kind of piece is kept in a game's folder, and how it is read.
type shelf struct {
	noun, folder string
	endings      []string
	read         func(*content.File) (*piece, content.Problems)
}

var (
	effectShelf = &shelf{"sound", "sounds", []string{".sound.toml", ".wav"}, loadEffect}
	tuneShelf   = &shelf{"tune", "music", []string{".music.toml"}, loadTune}
)

func (s *shelf) names(game *content.Game) []string { return game.Names(s.folder, s.endings...) }

// Effects lists the sounds that a game can play, with its genre's and the kit's.
func Effects(game *content.Game) []string { return effectShelf.names(game) }

// Tunes lists the music that a game can play, with its genre's.
func Tunes(game *content.Game) []string { return tuneShelf.names(game) }

// Check loads every sound and tune of a game and lists all that is wrong with them.
func Check(game *content.Game) content.Problems {
	l := newLibrary(game)
	for _, s := range []*shelf{effectShelf, tuneShelf} {
		for _, name := range s.names(game) {
			l.load(s, name)
		}
	}
	return l.problems
}

// A library loads each of a game's pieces once, when it is first wanted.
type library struct {
	game     *content.Game
	pieces   map[shelfMark]*piece // nil for what is missing or faulty
	problems content.Problems
}

type shelfMark struct {
	shelf *shelf
	name  string
}

func newLibrary(game *content.Game) *library {
	return &library{game: game, pieces: map[shelfMark]*piece{}}
}

func (l *library) get(s *shelf, name string) *piece {
	p, known := l.pieces[shelfMark{s, name}]
	if !known {
		p = l.load(s, name)
		l.pieces[shelfMark{s, name}] = p
	}
	return p
}

func (l *library) load(s *shelf, name string) *piece {
	file, err := l.game.Find(s.folder, name, s.endings...)
	if err != nil {
		l.problems.Add(err)
		return nil
	}
	if file == nil {
		l.problems.Add(content.Problem{
			File:    path.Join(l.game.Folder.Label, s.folder),
			Message: fmt.Sprintf("there is no %s %q; %s", s.noun, name, content.Suggest(name, s.names(l.game))),
		})
		return nil
	}
	p, problems := s.read(file)
	l.problems.Add(problems)
	return p
}

// CheckFile lists all that is wrong with one sound or tune.
func CheckFile(file *content.File) content.Problems {
	s := effectShelf
	if strings.HasSuffix(strings.ToLower(file.Path), tuneShelf.endings[0]) {
		s = tuneShelf
	}
	_, problems := s.read(file)
	return problems
}
