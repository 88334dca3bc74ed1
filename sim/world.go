// Package sim steps, saves, restores and hashes a world.
//
// A [World] is a pure function of its [Stage], a seed and the inputs. All of its state is flat memory, so a snapshot
// is a copy, and a tick allocates nothing. Code that runs in a tick must keep to the same terms: no floats, clocks,
// map iteration or mutable package state.
package sim

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// TicksPerSecond is the rate of the game's clock.
const TicksPerSecond = 60

// MaxScore is where the score stops.
const MaxScore = 99_999_999

// Outcome is how a level stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
)

// String returns "playing", "won" or "lost".
func (o Outcome) String() string { return [...]string{"playing", "won", "lost"}[o] }

// header is the state that belongs to no actor.
type header struct {
	tick    int32
	random  [2]uint32
	nextID  uint32
	score   int32
	player  Ref
	view    fix.Box
	asleep  int32     // how many placed actors have yet to wake
	top     int32     // how many words of the set of live slots are in use
	changes int32     // the length of the log of changed cells
	tileSum [2]uint32 // a hash of that log that does not depend on its order
	inPhase [phaseCount]int32
	harm    uint16 // how many times the player has been hurt
	outcome Outcome
	before  Buttons
	input   Input
}

// World is one run of a level. It belongs to one goroutine at a time.
type World struct {
	Stage *Stage
	// Grid is the level's tiles as they stand now. Change them only with RemoveTile.
	Grid content.Grid

	head     header
	kinds    []*Kind
	slots    []uint32
	stride   int
	live     bitset
	sleeping bitset
	changes  []uint32

	// The rest is not state.
	firstNewID uint32 // actors from this one on were spawned during this tick
	traced     traceBase
	vacated    bitset // slots emptied during this tick, which stay as they are until it ends
	anyVacated bool
	events     []Event
	hashed     []uint32
	scratch    []any
}

// NewWorld starts the level. carry may be nil.
func (s *Stage) NewWorld(seed uint64, carry Carry) *World {
	w := &World{
		Stage: s, Grid: s.Level.Grid, kinds: s.Game.kinds, stride: s.Game.slotWords,
		slots: make([]uint32, s.capacity*s.Game.slotWords),
		live:  newBitset(s.capacity), vacated: newBitset(s.capacity), sleeping: newBitset(len(s.placed)),
		changes: make([]uint32, 0, s.Level.Grid.Changes),
		events:  make([]Event, 0, maxEvents),
	}
	if w.Grid.Changes > 0 {
		w.Grid.Cells = slices.Clone(w.Grid.Cells)
	}
	w.head.random = [2]uint32{uint32(seed), uint32(seed >> 32)}
	w.head.nextID = uint32(len(s.placed)) + 1
	w.head.view = fix.BoxAt(s.Level.Bounds.Min, fix.V(s.Game.View.X, s.Game.View.Y))
	w.AddScore(carry["score"])
	for slot, placed := range s.placed {
		if placed.awake {
			w.enliven(w.restock(slot))
		} else {
			w.sleeping.set(slot)
			w.head.asleep++
		}
	}
	s.Rules.Start(w, carry)
	for slot, placed := range s.placed {
		if placed.awake && w.live.has(slot) {
			w.start(w.actor(slot))
		}
	}
	w.events = w.events[:0]
	return w
}

// Step runs one tick.
func (w *World) Step(input Input) {
	w.head.tick++
	w.head.before, w.head.input = w.head.input.Buttons, input
	w.events, w.firstNewID = w.events[:0], w.head.nextID
	if w.anyVacated {
		clear(w.vacated)
		w.anyVacated = false
	}
	w.Stage.Rules.Step(w)
}

// Tick returns how many ticks have run, the current one included.
func (w *World) Tick() int { return int(w.head.tick) }

// Outcome returns how the level stands.
func (w *World) Outcome() Outcome { return w.head.outcome }

// End wins or loses the level, unless it has ended already.
func (w *World) End(outcome Outcome) {
	if w.head.outcome == Playing {
		w.head.outcome = outcome
	}
}

// Score returns the player's points.
func (w *World) Score() int { return int(w.head.score) }

// AddScore adds points, up to MaxScore, unless the level has ended.
func (w *World) AddScore(points int) {
	if w.head.outcome == Playing {
		w.head.score = int32(min(max(int64(w.head.score)+int64(points), 0), MaxScore))
	}
}

// NoteHarm records that the player has been hurt.
func (w *World) NoteHarm() { w.head.harm = min(w.head.harm, 1<<15) + 1 }

// Harmed reports whether the player has been hurt in this run.
func (w *World) Harmed() bool { return w.head.harm > 0 }

// View returns the part of the level that is on screen.
func (w *World) View() fix.Box { return w.head.view }

// MoveView puts the top left corner of the view at a place.
func (w *World) MoveView(corner fix.Vec) { w.head.view = fix.BoxAt(corner, w.head.view.Size()) }

// Text returns a string that the map gave to an actor.
func (w *World) Text(text Text) string { return w.Stage.Text(text) }

// Random returns the next of the world's seeded random numbers, from 0 to n-1. It is 0 if n is not positive.
func (w *World) Random(n int) int {
	state := (uint64(w.head.random[1])<<32 | uint64(w.head.random[0])) + 0x9e3779b97f4a7c15
	w.head.random = [2]uint32{uint32(state), uint32(state >> 32)}
	return int(scramble(state) >> 32 * uint64(max(n, 0)) >> 32)
}

// Between returns a random Num from low to high, both included.
func (w *World) Between(low, high fix.Num) fix.Num { return low + fix.Num(w.Random(int(high-low)+1)) }

// scramble is the output function of the SplitMix64 generator.
func scramble(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// Scratch returns the world's one working value of type T, which is made on the first call. It is not state: a tick
// must not read what an earlier tick left there. Call it from Rules.Start first, so that no tick allocates.
func Scratch[T any](w *World) *T {
	for _, held := range w.scratch {
		if value, ok := held.(*T); ok {
			return value
		}
	}
	value := new(T)
	w.scratch = append(w.scratch, value)
	return value
}
