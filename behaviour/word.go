// Package behaviour runs behaviour tables: enemies written as states, verbs and transitions in enemies/NAME.toml.
//
// A genre calls [Load] to turn a game's tables into kinds of actor. A Go program adds to the language by handing its
// genre a [Verb] or a [Condition]. The format is described in docs/behaviour.md.
package behaviour

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Action is a verb with its arguments filled in. It runs in a tick, so it keeps what changes in the enemy.
type Action func(w *sim.World, e *Enemy)

// Test is a condition with its arguments filled in. Like an Action, it runs in a tick.
type Test func(w *sim.World, e *Enemy) bool

// Word is a verb or a condition that tables can use. It replaces a built-in one of the same name, and must then read
// the arguments that the genre's own tables give to that.
type Word struct {
	name, help string
	powers     sim.Powers
	verb       func(Args) Action
	condition  func(Args) Test
}

// Verb makes a verb. read is called as a table loads, once for each use of the verb.
func Verb(name string, read func(Args) Action) Word {
	return Word{name: content.Normal(name), verb: read}
}

// Condition makes a condition. read is called as a table loads, once for each use of the condition.
func Condition(name string, read func(Args) Test) Word {
	return Word{name: content.Normal(name), condition: read}
}

// Does returns the word with a few words of help, and a bound on what it can do to the player. Without one, the prover
// never calls a level that uses the word unbeatable.
func (w Word) Does(help string, powers sim.Powers) Word {
	w.help, w.powers = help, powers
	return w
}

// Args is one use of a word in a table. Reading an argument with Get is all that declares it: one that is left unread is
// reported as unknown, and the editor's forms and the manual list those that are read.
type Args struct {
	*content.Value
	reader *reader
	state  *state
	rhythm *rhythm
}

// Once is the interval of a verb that acts once in each visit to a state; see Args.Every.
const Once = 0

// Every sets how many ticks pass between a verb's actions, unless the table says otherwise, and returns the interval
// that holds. A verb that does not call it acts on every tick.
func (a Args) Every(ticks int) int {
	a.rhythm.every, a.rhythm.read = a.Get("every").Int(ticks, 1, mostTicks), true
	return a.rhythm.every
}

// Moves says that a verb moves the enemy. One that enters a state with no such verb stops.
func (a Args) Moves() { a.state.moves = true }

// Sound returns an argument that must name one of the game's sounds or be "", or otherwise.
func (a Args) Sound(key, otherwise string) string {
	return a.Get(key).Name(otherwise, "sound", a.reader.sounds)
}

// Sprite is Sound for the game's sprites.
func (a Args) Sprite(key, otherwise string) string {
	return a.Get(key).Name(otherwise, "sprite", a.reader.sprites)
}

// Kind is Sound for the kinds of actor that can be spawned.
func (a Args) Kind(key, otherwise string) string {
	name := a.Get(key).Name(otherwise, "kind of actor", a.reader.kinds)
	a.reader.traits.Spawns = append(a.reader.traits.Spawns, name)
	return name
}

// The ranges of arguments, which keep all that follows from them within a fix.Num.
const (
	mostTicks    = 60 * 60 * sim.TicksPerSecond
	mostSpeed    = 8 * fix.One
	mostDistance = 4096 * fix.One
	mostLife     = 1_000_000
	fullTurn     = 360 * fix.Degree
	halfTurn     = 180 * fix.Degree
)

func (a Args) speed(key string, otherwise fix.Num) fix.Num {
	return a.Get(key).Num(otherwise, 0, mostSpeed)
}

func (a Args) distance(key string, otherwise int) fix.Num {
	return a.Get(key).Num(fix.Int(otherwise), fix.One, mostDistance)
}

func (a Args) angle(key string, otherwise int) fix.Angle {
	return fix.Angle(a.Get(key).Num(fix.Int(otherwise), -fix.Num(fullTurn), fix.Num(fullTurn)))
}

// turn reads a limit on turning, in degrees a tick.
func (a Args) turn(otherwise int) fix.Angle {
	return fix.Angle(a.Get("turn").Num(fix.Int(otherwise), 0, fix.Num(halfTurn)))
}

func (a Args) ease(otherwise int) fix.Num { return fix.Num(a.Get("ease").Int(otherwise, 1, 1024)) }

func builtIn() []Word {
	return slices.Concat(movingVerbs(), shootingVerbs(), otherVerbs(), conditions())
}
