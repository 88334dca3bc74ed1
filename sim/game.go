package sim

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
)

// Genre is a family of games: its defaults, its cast and its rules.
type Genre struct {
	content.Defaults
	// Cast is the kinds that every game of the genre has. A later kind replaces an earlier one of the same name.
	Cast []*Kind
	// Open reads what a game says about the genre's rules, from game.Settings and from its files. It leaves faults in
	// the settings to game.Settings. It may return a usable Rulebook along with other faults.
	Open func(game *content.Game, cast []*Kind) (Rulebook, error)
}

// With returns the genre with more kinds in its cast.
func (g Genre) With(kinds ...*Kind) Genre {
	g.Cast = slices.Concat(g.Cast, kinds)
	return g
}

// Rulebook is a genre's reading of one game.
type Rulebook struct {
	// Cast is the kinds that the game's own files define. They replace those of the genre that have the same name.
	Cast []*Kind
	// Rules makes the rules of a level. It reports what the level lacks, such as a start.
	Rules func(stage *Stage) (Rules, error)
	// Player and Goal name the kinds that the flags --start and --finish place; "" if a flag does not apply.
	Player, Goal string
	Style        Style
	// Spare is how many actors can be alive at once besides those that the map places.
	Spare int
	// Animations lists, by sprite, the animations that the rules draw. Those of an actor's sprite are in its Traits.
	Animations map[string][]string
	// MapProperties lists the custom properties that the genre reads from a map.
	MapProperties []Property
	// Sounds and Sprites list what the rules use, so that a check can tell what is missing.
	Sounds, Sprites []string
	// Digest is any further data that affects play, in a form that changes only when the data does.
	Digest string

	// Levels and Level are set by a genre whose levels are not maps. Defined is how many of the levels are distinct
	// designs, if not all: those are the ones proved by default.
	Levels  []string
	Level   func(name string) (*content.Level, error)
	Defined int
}

// Rules runs the worlds of one level. It is shared by them all, so it must keep what changes in their actors.
type Rules interface {
	// Start sets up a new world, whose placed actors exist but have not started.
	Start(w *World, carry Carry)
	// Step runs one tick. It goes on being called after the level is won or lost, so that the end can play out.
	Step(w *World)
	// Status returns the genre's own figures, for traces and replays.
	Status(w *World) []Figure
	// Carry returns what the player takes into the next level after a win, or into another try after a loss.
	Carry(w *World) Carry
}

// Carry is what a player brings into a level, by name. It is empty at the start of a game.
// The entry "score" is the world's score to begin with.
type Carry map[string]int

// Figure is a named number, truth or word in a trace.
type Figure struct {
	Name string
	// JSON is the value as JSON text.
	JSON string
}

// IntFigure returns a Figure that is a number.
func IntFigure[N ~int | ~int32 | ~int16 | ~int8 | ~uint16 | ~uint8](name string, n N) Figure {
	return Figure{name, fmt.Sprint(int(n))}
}

// BoolFigure returns a Figure that is true or false.
func BoolFigure(name string, b bool) Figure { return Figure{name, fmt.Sprint(b)} }

// TextFigure returns a Figure that is a word.
func TextFigure(name, text string) Figure { return Figure{name, jsonText(text)} }

// Game is a game's content joined to its genre's rules. Goroutines may share it.
type Game struct {
	*content.Game
	Book     Rulebook
	Warnings content.Problems

	kinds     []*Kind
	kindNamed map[string]*Kind
	slotWords int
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
	var problems content.Problems
	for _, kind := range genre.Cast {
		problems.Add(kind.err)
	}
	if problems != nil {
		return nil, problems
	}
	book, err := genre.Open(data, genre.Cast)
	problems.Add(data.Settings.Done())
	problems.Add(err)
	if book.Rules == nil {
		return nil, problems
	}
	g := &Game{Game: data, Book: book, kindNamed: map[string]*Kind{}}
	for _, kind := range slices.Concat(genre.Cast, book.Cast) {
		problems.Add(g.addKind(*kind))
	}
	data.DeclareClass(content.MapClass, defaultsOf(book.MapProperties))
	for _, kind := range g.kinds {
		data.DeclareClass(kind.Name, defaultsOf(kind.Properties()))
	}
	if len(g.Levels()) == 0 {
		problems.Add(content.Problem{File: data.Folder.Name(data.Folder.Dir + "/game.toml"), Message: "the game has no levels; save a Tiled map in its folder \"levels\""})
	}
	if err := problems.Err(); err != nil {
		return g, err
	}
	g.Warnings = problems
	return g, nil
}

func (g *Game) addKind(kind Kind) (err error) {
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
	if kind.Sprite == NoSprite {
		return nil
	}
	if kind.sprite, err = g.Sprite(kind.Sprite); kind.sprite != nil {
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

// Kind returns the kind with a name in content.Normal form, or nil.
func (g *Game) Kind(name string) *Kind { return g.kindNamed[name] }

// Levels lists the game's levels in playing order.
func (g *Game) Levels() []string {
	if g.Book.Level != nil {
		return g.Book.Levels
	}
	return g.LevelNames()
}

// Stage loads a level and makes it ready to play. The name "" is the first level.
func (g *Game) Stage(name string) (*Stage, error) {
	if name == "" && len(g.Levels()) > 0 {
		name = g.Levels()[0]
	}
	load := g.Level
	if g.Book.Level != nil {
		load = g.Book.Level
	}
	level, err := load(name)
	if level == nil {
		return nil, err
	}
	stage, stageErr := g.StageOf(level)
	var problems content.Problems
	problems.Add(err)
	problems.Add(stageErr)
	if stage != nil && err != nil {
		problems.Add(stage.Warnings)
	}
	if problems != nil {
		return nil, problems
	}
	return stage, nil
}
