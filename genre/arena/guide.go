package arena

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// lifePenalty is how many ticks the search will go back to save a life before it settles for losing it.
const lifePenalty = 45

var courses = [...]sim.Buttons{
	0, sim.Left, sim.Right, sim.Up, sim.Down,
	sim.Left | sim.Up, sim.Right | sim.Up, sim.Left | sim.Down, sim.Right | sim.Down,
}

// guide steers the search. Time passes whatever the ship does, so the skill is all in the order of the moves.
type guide struct {
	*rules
	human  bool
	pilot  pilot
	ranked []rankedMove
}

type rankedMove struct {
	input sim.Input
	cost  int
}

// Guide implements prove.Guided.
func (r *rules) Guide(request prove.Request) (prove.Guide, error) {
	return &guide{rules: r, human: request.Human, pilot: newPilot(r), ranked: make([]rankedMove, 0, 2*len(courses))}, nil
}

// Moves tries the few best courses at first, and at each finer round more of them, for shorter times.
func (g *guide) Moves(w *sim.World, fineness int, moves []prove.Move) []prove.Move {
	g.pilot.look(w)
	g.ranked = g.ranked[:0]
	for _, course := range courses {
		g.rank(w, course)
		if course != 0 {
			g.rank(w, course|Slow)
		}
	}
	slices.SortStableFunc(g.ranked, func(a, b rankedMove) int { return cmp.Compare(a.cost, b.cost) })
	ticks := max(8-2*fineness, 2)
	if g.human {
		ticks = max(ticks, prove.HumanTicks)
	}
	for _, move := range g.ranked[:min(3<<min(fineness, 3), len(g.ranked))] {
		moves = append(moves, prove.Move{Input: move.input, Ticks: ticks})
	}
	return moves
}

func (g *guide) rank(w *sim.World, course sim.Buttons) {
	g.ranked = append(g.ranked, rankedMove{g.pilot.inputFor(w, course), g.pilot.cost(w, course)})
}

func (g *guide) Estimate(w *sim.World) int {
	return g.ticksLeft(w) + lifePenalty*int(g.lives-shipOrWreck(w).Lives)
}

func (g *guide) Key(w *sim.World, fineness int) uint64 {
	ship, shift := shipOrWreck(w), fix.Shift+max(2-fineness, 0)
	key := prove.Mix(prove.Mix(0, w.Tick()), ship.Lives)
	key = prove.Mix(prove.Mix(key, int32(ship.Pos.X>>shift)), int32(ship.Pos.Y>>shift))
	if fineness > 0 {
		key = prove.Mix(prove.Mix(key, w.Score()), w.Count(sim.PhaseCast))
	}
	return key
}

func (g *guide) Region(w *sim.World) uint64 {
	const shift = fix.Shift + 5
	ship := shipOrWreck(w)
	return prove.Mix(prove.Mix(prove.Mix(0, w.Tick()/8), int32(ship.Pos.X>>shift)), int32(ship.Pos.Y>>shift))
}
