package sim

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/tickcade/tickcade/content"
)

// Game is a game's content joined to its genre's rules. Goroutines may share it.
type Game struct {
	*content.Game
	Book     Rulebook
	Actions  []Action
	Goals    []Goal
	Warnings content.Problems

	kinds     []*Kind
	kindNamed map[string]*Kind
	slotWords int
	symbols   symbols // the defaults of the kinds' properties
	tunes     []string
	touches   []roleTouch
	wraps     []func(*Stage, Rules) Rules
	levels    func() []string
}

// Open opens the game in a folder. Its genre must be one of those given; the first is the default.
// If its faults leave something to examine further, Open returns the game along with the error.
func Open(folder content.Folder, flags content.MapFlags, genres ...Genre) (*Game, error) {
	defaults := make([]content.Defaults, len(genres))
	for i, genre := range genres {
		defaults[i] = genre.Defaults
	}
	data, err := content.Open(folder, flags, defaults...)
	if err != nil {
		return nil, err
	}
	return join(data, genres[slices.IndexFunc(genres, func(g Genre) bool { return g.Genre == data.Genre })])
}

// OpenMap opens one map in a folder as a game of the given genre.
func OpenMap(folder content.Folder, name string, flags content.MapFlags, genre Genre) (*Game, error) {
	data, err := content.OpenMap(folder, name, flags, genre.Defaults)
	if err != nil {
		return nil, err
	}
	return join(data, genre)
}

func join(data *content.Game, genre Genre) (*Game, error) {
	if err := genre.check(); err != nil {
		return nil, err
	}
	var problems content.Problems
	book, err := genre.Open(data, genre.Cast)
	problems.Add(data.Settings.Done())
	if problems.Add(err); book.Rules == nil {
		if problems.Err() == nil {
			problems.Add(fmt.Errorf("genre %q: its Open gave a Rulebook with no Rules; set that field", genre.Genre))
		}
		return nil, problems
	}
	if book.Style.Record.Of == nil {
		book.Style.Record = BestScore()
	}
	g := &Game{Game: data, Book: book, Actions: genre.Actions, Goals: genre.Goals, kindNamed: map[string]*Kind{}, symbols: symbols{{}}, touches: genre.touches}
	g.levels, g.wraps = sync.OnceValue(g.findLevels), genre.allWraps()
	g.tunes = data.Names(content.Tunes)
	for _, kind := range slices.Concat(genre.Cast, book.Cast) {
		problems.Add(g.addKind(*kind))
	}
	data.DeclareClass(content.MapClass, defaultsOf(book.MapProperties))
	for _, kind := range g.kinds {
		data.DeclareClass(kind.Name, defaultsOf(kind.Properties()))
	}
	for _, name := range [...]string{book.Player, book.Goal} {
		if name != "" && g.kindNamed[name] == nil {
			problems.Add(fmt.Errorf("genre %q: its Rulebook names the kind %q, which is not in its Cast; add it", genre.Genre, name))
		}
	}
	if book.Level == nil && len(data.Maps()) == 0 || book.Level != nil && len(book.Levels) == 0 {
		problems.Add(content.Problem{File: data.Folder.Name(data.Folder.Dir + "/game.toml"), Message: "the game has no levels; save a Tiled map or an LDtk project in its folder \"levels\""})
	}
	if err := problems.Err(); err != nil {
		return g, err
	}
	g.Warnings = problems
	return g, nil
}

// check finds the slips that a Go program can make in declaring a genre.
func (g Genre) check() error {
	var problems content.Problems
	if g.Open == nil {
		problems.Add(fmt.Errorf("genre %q has no Open; give it a function that returns its Rulebook", g.Genre))
	}
	for _, kind := range g.Cast {
		if kind == nil {
			return errors.New("a kind in the genre's Cast is nil; make each with sim.Define")
		}
		problems.Add(kind.err)
	}
	for _, goal := range g.Goals {
		if goal.Met == nil {
			problems.Add(fmt.Errorf("goal %q has no Met; give it a function that says whether a win meets it", goal.Name))
		}
	}
	problems.Add(checkActions(g.Actions))
	return problems.Err()
}

func (g *Game) addKind(kind Kind) error {
	if kind.err != nil {
		return kind.err
	}
	if earlier := g.kindNamed[kind.Name]; earlier != nil {
		kind.index = earlier.index
	} else {
		kind.index = uint16(len(g.kinds))
		g.kinds = append(g.kinds, nil)
	}
	g.kinds[kind.index], g.kindNamed[kind.Name] = &kind, &kind
	g.slotWords = max(g.slotWords, len(kind.start))
	return g.prepareKind(&kind, &g.symbols)
}

// prepareKind completes the game's own copy of a kind.
func (g *Game) prepareKind(kind *Kind, table *symbols) (err error) {
	if err := kind.compileDefaults(table); err != nil || kind.Sprite == NoSprite {
		return err
	}
	if kind.sprite, err = g.Sprite(kind.Sprite); kind.sprite != nil {
		if kind.sprite.Warnings != nil {
			err = kind.sprite.Warnings
		}
		for _, animation := range kind.sprite.Animations {
			kind.hasHitboxes = kind.hasHitboxes || slices.ContainsFunc(animation.Steps, func(s content.Step) bool { return len(s.Hitboxes) > 0 })
		}
	}
	kind.strikes = kind.hasHitboxes && !kind.SafeHitboxes
	return err
}

// Kinds returns the game's whole cast. The caller must not change it.
func (g *Game) Kinds() []*Kind { return g.kinds }

// Classes returns the kinds that a designer is offered to place in a map.
func (g *Game) Classes() []*Kind {
	return slices.DeleteFunc(slices.Clone(g.kinds), func(k *Kind) bool { return k.Unlisted || k.SpawnOnly })
}

// Kind returns the kind with a name, in any form that content.Normal makes the same, or nil. It allocates nothing.
func (g *Game) Kind(name string) *Kind {
	if kind := g.kindNamed[name]; kind != nil {
		return kind
	}
	for _, kind := range g.kinds {
		if content.SameName(kind.Name, name) {
			return kind
		}
	}
	return nil
}

// withSpawned returns some kinds with all that they can spawn, and all that those can, each once.
func (g *Game) withSpawned(kinds ...*Kind) (all []*Kind) {
	listed := map[*Kind]bool{nil: true}
	for ; len(kinds) > 0; kinds = kinds[1:] {
		if kind := kinds[0]; !listed[kind] {
			all, listed[kind] = append(all, kind), true
			for _, name := range kind.Spawns {
				kinds = append(kinds, g.Kind(name))
			}
		}
	}
	return all
}
