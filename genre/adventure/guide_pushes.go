package adventure

import (
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/prove/sokoban"
	"github.com/tickcade/tickcade/sim"
)

// waypoint is one arrangement of the blocks on the way through a plan.
type waypoint struct {
	field field // to where the hero stands for the next push, or in the end to the target
	after int   // ticks from there on
}

const (
	// pushTicks is how long one push of the ready-made block takes. A longer move could begin a second.
	pushTicks = 24
	// mostWork is what one plan may take: about a second, and 100 MiB.
	mostWork = 40 << 20
	// workPerNode is what each node of the search earns for plans from places that it has strayed to.
	workPerNode = 500
)

func isBlock(kind *sim.Kind) bool { return behaviour.Pushable(kind) }

// blockCell returns the cell that a block is in, or is sliding into.
func (c *chart) blockCell(a *sim.Actor) int {
	const almostHalf = content.TileSide/2 - 1
	return c.cellAt(a.Centre().Add(fix.Vec{X: a.Vel.X.Sign().Times(almostHalf), Y: a.Vel.Y.Sign().Times(almostHalf)}))
}

// arrangement hashes where the blocks are, whichever is which. It is 0 if there are none.
func (c *chart) arrangement(w *sim.World) (hash uint64) {
	for a := range w.InPhase(sim.PhasePlatform) {
		if isBlock(w.Kind(a)) {
			hash += cellHash(c.blockCell(a))
		}
	}
	return hash
}

func cellHash(cell int) uint64 { return prove.Mix(prove.Mix(1, cell), cell) }

// puzzle returns the room as it stands, and the cells of the solid things that plates do not open.
func (g *guide) puzzle(w *sim.World) (p sokoban.Puzzle, shut []int) {
	p = sokoban.Puzzle{Width: g.Width, Cells: slices.Clone(g.Cells), Player: g.cellAt(w.Player().Centre())}
	for a := range w.InPhase(sim.PhasePlatform) {
		switch {
		case isBlock(w.Kind(a)):
			p.Blocks = append(p.Blocks, g.blockCell(a))
		case physics.SurfaceOf(w, a) == content.BlocksAll && !slices.ContainsFunc(g.locks, func(l lock) bool { return l.actor == a.Ref() }):
			shut = append(shut, g.cellsOf(a.Box())...)
		}
	}
	for _, l := range g.locks {
		if l.solid && !w.Gone(l.actor) && (l.presence || !staysOpen(w, l)) {
			p.Gates = append(p.Gates, sokoban.Gate{Cells: g.cellsOf(l.box), Open: g.covers(w, len(p.Blocks), l)})
		}
	}
	return p, shut
}

// staysOpen reports whether a gate is open with no need of its plates, as one that has latched is.
func staysOpen(w *sim.World, l lock) bool {
	a := w.Get(l.actor)
	return a == nil || !l.opens(w) && physics.SurfaceOf(w, a) != content.BlocksAll && !a.Box().Grow(content.TileSide).Overlaps(w.Player().Box())
}

// needs returns the locks that the target itself waits on. A plate is wanted for the sake of them all.
func (g *guide) needs() (locks []lock) {
	for _, l := range g.locks {
		itself := !l.solid && slices.ContainsFunc(g.boxes, func(box fix.Box) bool { return box == l.box })
		if itself || slices.ContainsFunc(g.plates, func(p plate) bool { return p.actor == g.actor }) {
			locks = append(locks, l)
		}
	}
	return locks
}

// plan looks for pushes that lead to the target, and keeps each stage of them. It asks as little as it can at first.
func (g *guide) plan(w *sim.World, aim uint64) {
	p, shut := g.puzzle(w)
	needs := g.needs()
	var wishes []sokoban.Covers
	if needs == nil {
		wishes = append(wishes, nil)
	}
	for _, locks := range g.lockSets(needs) {
		if covers := g.covers(w, len(p.Blocks), locks...); covers != nil {
			wishes = append(wishes, covers)
		}
	}
	if !slices.ContainsFunc(g.plates, func(p plate) bool { return p.actor == g.actor }) {
		p.Reach = g.targets(w)
	}
	for _, doors := range [...]sokoban.Cell{sokoban.Wall, sokoban.NoBlocks} {
		for _, cell := range shut {
			if g.Cells[cell] == sokoban.Floor {
				p.Cells[cell] = doors
			}
		}
		for _, p.Cover = range wishes {
			if g.mayReach(p) && g.follow(&p, aim) {
				return
			}
		}
		if shut == nil {
			return
		}
	}
}

// lockSets returns the sets of locks that are worth opening together.
func (g *guide) lockSets(needs []lock) (sets [][]lock) {
	if len(g.locks) > 1 && needs != nil {
		sets = append(sets, needs)
	}
	for _, l := range g.locks {
		sets = append(sets, append(slices.Clip(needs), l))
	}
	if len(g.locks) > 1 {
		sets = append(sets, g.locks)
	}
	return sets
}

// mayReach reports whether the target could be reached if no block were in the way. With nothing to cover, that is
// through the gates that are open now.
func (g *guide) mayReach(p sokoban.Puzzle) bool {
	if p.Reach == nil {
		return true
	}
	covered := p.Blocks
	if p.Cover != nil {
		covered = slices.Concat(append(slices.Clip(p.Cover), p.Blocks)...)
	}
	return g.fieldTo(p.Reach, g.walkable(&p, covered))[p.Player] < noWay
}

// walkable returns the costs of a puzzle's cells with some of them covered, leaving out what is in the way.
func (g *guide) walkable(p *sokoban.Puzzle, covered []int) []uint8 {
	costs := slices.Clone(g.costs)
	for i, cell := range p.Cells {
		if cell != sokoban.Floor && cell != sokoban.NoBlocks && i != p.Player {
			costs[i] = 0
		}
	}
	for _, gate := range p.Gates {
		open := slices.ContainsFunc(gate.Open, func(cells []int) bool {
			return !slices.ContainsFunc(cells, func(cell int) bool { return !slices.Contains(covered, cell) })
		})
		for _, cell := range gate.Cells {
			if !open && cell != p.Player {
				costs[cell] = 0
			}
		}
	}
	return costs
}

// follow solves a puzzle and keeps the waypoints of its plan, and reports whether there is one.
func (g *guide) follow(p *sokoban.Puzzle, aim uint64) bool {
	pushes, work, solved := p.Solve(mostWork)
	if g.credit -= work; !solved {
		return false
	}
	blocks := slices.Clone(p.Blocks)
	for _, push := range pushes {
		blocks[slices.Index(blocks, push.From)] = push.To
	}
	targets, after := p.Reach, 0
	if targets == nil {
		targets = []int{p.Player}
		if len(pushes) > 0 {
			targets[0] = pushes[len(pushes)-1].From
		}
	}
	for i := len(pushes) - 1; ; i-- {
		costs, key := g.walkable(p, blocks), aim
		for _, block := range blocks {
			costs[block], key = 0, key+cellHash(block)
		}
		now := waypoint{g.fieldTo(targets, costs), after}
		if g.waypoints[key] = append(g.waypoints[key], now); i < 0 {
			return true
		}
		g.charted += len(costs)
		push := pushes[i]
		blocks[slices.Index(blocks, push.To)] = push.From
		targets = []int{2*push.From - push.To}
		after += pushTicks + g.ticksFrom(now.field, g.centreOf(push.From), g.walkSpeed)
	}
}

// alongPlan returns the ticks that are left by the best plan that passes through a state, or noWay.
func (g *guide) alongPlan(w *sim.World, key uint64) int {
	least := noWay
	for _, s := range g.waypoints[key] {
		least = min(least, s.after+g.ticksFrom(s.field, w.Player().Centre(), g.walkSpeed))
	}
	return least
}

// planIfNeeded plans from a state that no plan passes through. The search strays to many, so those must be earned.
func (g *guide) planIfNeeded(w *sim.World) {
	g.credit += workPerNode
	blocks := g.arrangement(w)
	if blocks == 0 {
		return
	}
	aim := g.aim(w)
	if g.alongPlan(w, aim+blocks) < noWay || g.credit < 0 && blocks != g.firstBlocks {
		return
	}
	for _, f := range g.failed[aim+blocks] {
		if f[g.cellAt(w.Player().Centre())] < noWay {
			return
		}
	}
	if g.plan(w, aim); g.alongPlan(w, aim+blocks) == noWay {
		// It would fail from anywhere that the hero could have walked here from.
		p, _ := g.puzzle(w)
		costs := g.walkable(&p, p.Blocks)
		for _, block := range p.Blocks {
			costs[block] = 0
		}
		g.failed[aim+blocks], g.charted = append(g.failed[aim+blocks], g.fieldTo([]int{p.Player}, costs)), g.charted+len(costs)
	}
	g.credit -= 8 * len(g.costs)
}
