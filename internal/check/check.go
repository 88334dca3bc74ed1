// Package check loads all of a game, or one of its files, and lists every problem.
//
// What stops a game from loading is an error, and so is naming a file that is not there. The rest are warnings.
package check

import (
	"cmp"
	"errors"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/texts"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
	"github.com/tickcade/tickcade/tiled"
)

// Game checks the game in a folder. It takes both results of opening it, so game may be nil.
func Game(folder content.Folder, game *sim.Game, openErr error) content.Problems {
	c := newChecker(game, openErr)
	c.folder = folder
	if game == nil {
		c.looseFiles()
		return c.sorted()
	}
	c.assets()
	c.screens()
	replays := c.readReplays()
	complete := openErr == nil
	for _, name := range game.Levels() {
		// Errors would put a replay out of step, and it is not the replay that needs the cure.
		if stage := c.level(name); stage != nil && openErr == nil {
			c.replaysOf(stage, replays[name])
			texts.Note(stage)
		} else {
			complete = false
		}
		delete(replays, name)
	}
	c.languages(complete)
	c.variables()
	c.unreachedMaps()
	c.strayReplays(replays)
	c.naming()
	c.fileNames()
	return c.sorted()
}

// Level checks one level, and whatever stops its game from opening. The name "" is the first level,
// or all those of an LDtk project that is played on its own.
func Level(game *sim.Game, openErr error, name string) content.Problems {
	c := newChecker(game, openErr)
	if game != nil && len(game.Levels()) > 0 {
		names := []string{cmp.Or(name, game.Levels()[0])}
		if name == "" && game.Bare {
			names = game.Levels()
		}
		c.uses.partial = !slices.Equal(game.Levels(), names)
		for _, name := range names {
			if stage := c.level(name); stage != nil && game.Bare {
				texts.Note(stage)
				c.languages(false)
			}
		}
		c.variables()
	}
	return c.sorted()
}

// File checks what can be told of a file without its game, which is of one of some genres.
func File(file *content.File, genres []sim.Genre) content.Problems {
	c := newChecker(nil, nil)
	for _, genre := range genres {
		c.roles = append(c.roles, genre.Roles...)
	}
	c.file(file)
	return c.sorted()
}

// checker gathers problems, each once.
type checker struct {
	game     *sim.Game
	folder   content.Folder
	roles    content.Roles // for a tileset that is in no game
	problems content.Problems
	listed   map[content.Problem]bool
	// names is those in the maps so far; unread is set if a map did not load.
	names        content.MapNames
	unread       bool
	used         map[string]bool // the sprites, sounds and tunes that the cast, the rules and the maps name
	spritePixels int64
	reached      map[string]bool // the rooms of the levels so far
	joinsMaps    bool            // one of those levels has several
	uses         variableUses
	font         *gfx.Font // the game's own, once it is loaded
}

func newChecker(game *sim.Game, openErr error) *checker {
	c := &checker{game: game, listed: map[content.Problem]bool{}, used: map[string]bool{}, reached: map[string]bool{}, uses: newVariableUses()}
	c.add(openErr)
	if game != nil {
		c.add(game.Warnings)
	}
	return c
}

func (c *checker) add(err error) {
	var problems content.Problems
	problems.Add(err)
	for _, problem := range problems {
		if !c.listed[problem] {
			c.listed[problem] = true
			c.problems = append(c.problems, problem)
		}
	}
}

func (c *checker) sorted() content.Problems {
	slices.SortStableFunc(c.problems, func(a, b content.Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return c.problems
}

func warning(problem content.Problem) content.Problem {
	problem.Warning = true
	return problem
}

// looseFiles is for a game whose settings cannot be read: its other files may have faults too.
func (c *checker) looseFiles() {
	for _, subfolder := range []string{content.Maps.Folder, content.Sprites.Folder, content.Sounds.Folder, content.Tunes.Folder} {
		for file := range c.readAll(subfolder) {
			if kind := KindOf(file); kind != Other && kind != Table {
				c.file(file)
			}
		}
	}
}

// readAll reads the files of a subfolder one at a time, but for hidden ones.
func (c *checker) readAll(subfolder string) iter.Seq[*content.File] {
	return func(yield func(*content.File) bool) {
		for _, entry := range c.entries(subfolder) {
			if entry.IsDir() {
				continue
			}
			file, err := c.folder.Read(path.Join(subfolder, entry.Name()))
			if c.add(err); file != nil && !yield(file) {
				return
			}
		}
	}
}

func (c *checker) file(file *content.File) {
	var err error
	switch kind := KindOf(file); kind {
	case Map:
		if content.LDtkProjects.Matches(file.Path) {
			_, err = content.OpenMap(file.Folder, strings.TrimPrefix(file.Path, file.Folder.Dir+"/"), content.MapFlags{}, content.Defaults{})
		} else {
			_, err = tiled.Load(file.Folder.FS, file.Path)
		}
	case Tileset:
		var set *tiled.Tileset
		if set, err = tiled.LoadTileset(file.Folder.FS, file.Path); set != nil {
			err = file.Folder.CheckTileset(set, c.roles)
		}
	case World:
		var maps []tiled.WorldMap
		maps, err = tiled.LoadWorld(file.Folder.FS, file.Path)
		for _, m := range maps {
			if _, missing := fs.Stat(file.Folder.FS, m.File); missing != nil {
				c.add(content.Problem{Warning: true, File: file.Name, Place: file.Folder.Name(m.File), Message: "there is no such map; correct its name, or remove it from the world"})
			}
		}
	case Sprite:
		var sprite *content.Sprite
		if sprite, err = content.LoadSprite(file); sprite != nil {
			c.add(sprite.Warnings)
		}
	case Sound, Tune:
		err = sound.CheckFile(file)
	case Replay:
		_, err = replay.Parse(file.Name, file.Data)
	default:
		err = file.Problem(0, "this is %s, which cannot be checked on its own; check its game", kind)
	}
	if fault, ok := errors.AsType[*tiled.Error](err); ok {
		err = file.Folder.MapProblem(fault)
	}
	c.add(err)
}
