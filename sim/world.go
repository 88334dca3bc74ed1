// Package sim steps, saves, restores and hashes a world.
//
// A [World] is a pure function of its [Stage], a seed and the inputs. All of its state is flat memory, so a snapshot
// is a copy, and a tick allocates nothing. Code that runs in a tick must keep to the same terms: no floats, clocks,
// map iteration or mutable package state.
package sim

import (
	"cmp"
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
	clock   int32 // ticks of play, earlier tries included
	random  [2]uint32
	nextID  uint32
	score   int32
	player  Ref
	view    fix.Box
	asleep  int32 // how many placed actors have yet to wake
	top     int32 // how many words of the set of live slots are in use
	inPhase [phaseCount]int32
	harm    uint8 // how often the player has been hurt, from 255 round to 1
	outcome Outcome
	before  Buttons
	input   Input
	occasional
}

// occasional is the part of the header that a snapshot leaves out while it is all zero.
type occasional struct {
	lasting    int32     // how many words that is
	lastingSum [2]uint32 // and their hash
	timerDue   int32     // the clock at which the next timer runs out, or 0
	hold       hold
	going      int32 // one more than the number of the Arrival that the player is bound for
	checkpoint Ref
	saved      int32       // the tick on which it last kept anything
	savedSum   [2]uint32   // and lastingSum then
	tune       content.Key // that PlayMusic has chosen in this room
	savedRoom  uint16
	room       uint16
}

// World is one try at a level. It belongs to one goroutine at a time.
type World struct {
	Stage *Stage
	// Room is the one in play, and Grid is its tiles as they stand now. Change them only through the world.
	Room *Room
	Grid content.Grid

	head     header
	slots    []uint32
	live     bitset
	sleeping bitset
	withheld bitset // placed actors that wait for their "if"; empty in a room that has none
	lasting  lasting

	// The rest is not state.
	grids            []content.Grid // of every room, kept in step with lasting
	kinds            []*Kind
	stride           int
	arriver          Arriver
	edgeRules        EdgeRules
	from             *Progress
	firstNewID       uint32 // actors from this one on were spawned during this tick
	variablesChanged bool
	vacated          bitset // slots emptied during this tick, which stay as they are until it ends
	anyVacated       bool
	traced           traceBase
	events           []Event
	fault            error
	spareLasting     lasting
	uncrossed        Snapshot // see cross and TryRoom
	tried            header   // as a TryRoom began
	hashed           []uint32
	scratch          []any
}

// NewWorld starts a try at the level. from is nil at the start of a game, and must not change afterwards.
func (s *Stage) NewWorld(seed uint64, from *Progress) *World {
	w := s.emptyWorld()
	w.head.random = [2]uint32{uint32(seed), uint32(seed >> 32)}
	w.head.nextID = uint32(s.placed) + 1
	if w.from = from; from == nil {
		from = &Progress{}
	}
	w.AddScore(from.Carry["score"])
	checkpoint := cmp.Or(w.resume(from), s.start)
	if w.useRoom(s.Rooms[0]); w.Room.player() != nil {
		w.activate(w.resetSlot(0))
		if checkpoint != nil {
			w.useRoom(checkpoint.Room)
			w.Player().SetFeet(checkpoint.Feet)
		}
	}
	w.head.view = fix.BoxAt(w.Room.Bounds.Min, fix.V(s.Game.View.X, s.Game.View.Y))
	if from.Tune != nil && w.head.checkpoint != (Ref{}) {
		w.PlayMusic(*from.Tune)
	}
	w.populate()
	s.Rules.Start(w, from.Carry)
	w.startPlaced(0)
	w.followConditions()
	w.greet()
	w.lookOverEdges()
	w.events = w.events[:0] // a try opens with no show
	w.variablesChanged = false
	return w
}

func (s *Stage) emptyWorld() *World {
	w := &World{
		Stage: s, kinds: s.numbered, stride: s.Game.slotWords, slots: make([]uint32, s.capacity*s.Game.slotWords),
		live: newBitset(s.capacity), vacated: newBitset(s.capacity), sleeping: newBitset(s.capacity), withheld: newBitset(s.capacity),
		lasting: s.keys.newLasting(), spareLasting: s.keys.newLasting(), events: make([]Event, 0, maxEvents),
	}
	w.arriver, _ = RulesAs[Arriver](s)
	w.edgeRules, _ = RulesAs[EdgeRules](s)
	if len(s.Rooms) > 1 {
		w.uncrossed = make(Snapshot, 0, headerWords+3*len(w.live)+cap(w.lasting)+len(w.slots))
	}
	for _, room := range s.Rooms {
		grid := room.Grid
		grid.Cells = slices.Clone(grid.Cells)
		w.grids = append(w.grids, grid)
	}
	return w
}

// Step runs one tick. Any change of room happens inside it, at its end.
func (w *World) Step(input Input) {
	w.head.tick++
	holder := w.Holding()
	if w.head.outcome == Playing && holder == nil {
		if w.head.clock++; w.head.clock == w.head.timerDue {
			w.runTimers()
		}
	}
	input.Buttons &= w.Stage.buttons
	w.head.before, w.head.input = w.head.input.Buttons, input
	w.events, w.firstNewID = w.events[:0], w.head.nextID
	if w.anyVacated {
		clear(w.vacated)
		w.anyVacated = false
	}
	if holder != nil {
		w.stepHeld(holder)
	} else if w.Stage.Rules.Step(w); w.head.hold.by != (Ref{}) {
		w.head.hold.view = w.View().Min
	}
	if w.head.going != 0 || w.variablesChanged || len(w.Room.Neighbours) > 0 || len(w.Stage.Game.touches) > 0 {
		w.finishTick(holder != nil)
	}
}

func (w *World) finishTick(wasHeld bool) {
	room := w.Room
	if player := w.Player(); player != nil && w.head.outcome == Playing {
		if len(w.Stage.Game.touches) > 0 && !wasHeld {
			w.touchRoles(player)
		}
		if w.head.outcome == Playing && w.Holding() == nil {
			w.travel()
		}
	}
	changed := w.variablesChanged || w.Room != room
	// An actor that this brings in may set variables as it starts. The bound keeps two such from doing so for ever.
	for range 8 {
		if w.variablesChanged {
			w.variablesChanged = false
			w.followConditions()
		}
	}
	if w.variablesChanged = false; changed {
		w.lookOverEdges()
	}
}

// Fault returns the first slip that Go code has made in a tick of this world, if any.
func (w *World) Fault() error { return w.fault }

func (w *World) fail(err error) {
	if w.fault == nil {
		w.fault = err
	}
}

// Clock returns the ticks of play so far, with those of earlier tries that reached a checkpoint. It stops at the end,
// and while the world is held still.
func (w *World) Clock() int { return int(w.head.clock) }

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
func (w *World) NoteHarm() { w.head.harm = w.head.harm%255 + 1 }

// Hurts returns a count that changes whenever the player is hurt.
func (w *World) Hurts() int { return int(w.head.harm) }

// Harmed reports whether the player has been hurt in this run.
func (w *World) Harmed() bool { return w.head.harm > 0 }

// View returns the part of the room that is on screen.
func (w *World) View() fix.Box { return w.head.view }

// MoveView puts the top left corner of the view at a place.
func (w *World) MoveView(corner fix.Vec) { w.head.view = fix.BoxAt(corner, w.head.view.Size()) }

// MoveViewWithin is MoveView, but keeps the view inside some bounds, or centres it on bounds that are smaller.
func (w *World) MoveViewWithin(corner fix.Vec, bounds fix.Box) {
	spare := bounds.Size().Sub(w.head.view.Size())
	within := func(at, start, spare fix.Num) fix.Num {
		if spare < 0 {
			return start + spare/2
		}
		return at.Clamp(start, start+spare)
	}
	w.MoveView(fix.Vec{X: within(corner.X, bounds.Min.X, spare.X), Y: within(corner.Y, bounds.Min.Y, spare.Y)})
}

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
