// Package behaviour runs behaviour tables: enemies and things, written as states, verbs and transitions; and the
// conversations that they can hold.
//
// A genre calls [Load] to turn a game's tables into kinds of actor. A Go program adds to the language by handing its
// genre a [Verb] or a [Condition]. The format is described in docs/behaviour.md.
package behaviour

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/logic"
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
	builtIn    bool
	verb       func(Args) Action
	condition  func(Args) Test
}

// Verb makes a verb. read is called as a table loads, once for each use of the verb. It may return nil if the arguments
// leave nothing to do.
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
	verb   *verb
}

// Once is the interval of a verb that acts once in each visit to a state; see Args.Every.
const Once = 0

// Every sets how many ticks pass between a verb's actions, unless the table says otherwise, and returns the interval
// that holds. A verb that does not call it acts on every tick.
func (a Args) Every(ticks int) int {
	a.verb.every, a.verb.read = a.Get("every").Int(ticks, 1, mostTicks), true
	return a.verb.every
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

// Condition returns an argument that is a test of variables. One that is missing always holds.
func (a Args) Condition(key string) logic.Condition {
	condition, uses := readCondition(a.Get(key))
	a.reader.use(a.Get(key), uses)
	a.reader.means(a.Get(key), sim.IsCondition)
	return condition
}

// Changes returns an argument that is changes to variables; see sim.World.Change.
func (a Args) Changes(key string) logic.Changes {
	changes, uses := readChanges(a.Get(key))
	a.reader.use(a.Get(key), uses)
	a.reader.means(a.Get(key), sim.IsChanges)
	return changes
}

func readCondition(v *content.Value) (logic.Condition, []sim.Use) {
	condition, err := logic.ParseCondition(v.Source())
	if err != nil {
		unreadable(v, err)
		return logic.Condition{}, nil
	}
	return condition, sim.UsesInCondition(v.Where(), v.Key, condition)
}

func readChanges(v *content.Value) (logic.Changes, []sim.Use) {
	changes, err := logic.ParseChanges(v.Text(""))
	if err != nil {
		unreadable(v, err)
		return nil, nil
	}
	return changes, sim.UsesInChanges(v.Where(), v.Key, changes)
}

func unreadable(v *content.Value, err error) {
	if v.IsOnlyProperty() && v.Where().Line == 0 { // the message begins with the object's property
		v.Errorf("%v", err)
	} else {
		v.Errorf("%q is %.80q; %v", v.Key, v.Source(), err)
	}
}

// Object returns the object that an argument names, in the room of the table's own object. It is nil if the argument
// names none, and for an actor that no map places.
func (a Args) Object(key string) *content.Object {
	r, name := a.reader, a.Get(key).Text("")
	r.means(a.Get(key), sim.NamesObject)
	if r.readsMap = r.readsMap || name != ""; name == "" || r.room == nil {
		return nil
	}
	object, fault := r.room.ObjectNamed(name)
	if object == nil {
		a.Get(key).Errorf("%s", fault)
		return nil
	}
	fmt.Fprintln(&r.digest, object.Box, object.Points)
	return object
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
	words := slices.Concat(movingVerbs(), shootingVerbs(), otherVerbs(), ruleVerbs(), conditions())
	for i := range words {
		words[i].builtIn = true
	}
	return words
}
