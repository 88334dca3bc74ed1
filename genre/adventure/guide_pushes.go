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

const (
	// pushTicks is how long one push of the ready-made block takes. A longer move could begin a second.
	pushTicks = 24
	// mostWork is what the plans from one state may take in all: about a second.
	mostWork = 60 << 20
	// mostPlans is how many are offered from one state.
	mostPlans = 12
)

// Pushable implements prove.Pusher.
func (*rules) Pushable(kind *sim.Kind) bool { return behaviour.Pushable(kind) }

// planner finds what is worth doing with a room's blocks.
type planner struct {
	*chart
	rules  *rules
	world  *sim.World
	puzzle sokoban.Puzzle
	work   int
	plans  []prove.Plan
	wishes []sokoban.Puzzle // that can be met
	// regions has, for the start and for the end of each plan, where the hero can then walk.
	regions []field
}

// Pushes implements prove.Pusher. There is a plan for each lock that is shut, and for each thing that blocks cut off.
func (r *rules) Pushes(w *sim.World, blunders bool) []prove.Plan {
	p := &planner{chart: newChart(w, &r.rooms[w.Room.Index]), rules: r, world: w, work: mostWork}
	p.readPuzzle()
	p.regions = []field{p.region(p.puzzle.Blocks, p.puzzle.Player)}
	var shut []lock
	for _, l := range p.locks {
		if !l.opens(&pressed{w, p.plates, p.platesDown()}) && !w.Gone(l.actor) && !staysOpen(w, l) {
			shut = append(shut, l)
			p.open(l)
		}
	}
	if len(p.locks) > 1 && shut != nil {
		p.open(append(shut[:1:1], p.locks...)...)
	}
	waysOut, others := p.places()
	for _, cells := range slices.Concat(waysOut, others) {
		if !slices.ContainsFunc(p.regions, func(f field) bool { return p.touches(f, cells) }) && p.touches(p.unblocked(), cells) {
			p.solve(nil, cells)
		}
	}
	if blunders {
		p.findBlunders(waysOut, others)
	}
	return p.plans
}

func (p *planner) readPuzzle() {
	w := p.world
	p.puzzle = sokoban.Puzzle{Width: p.Width, Cells: slices.Clone(p.Cells), Player: p.cellAt(w.Player().Centre())}
	for a := range w.InPhase(sim.PhasePlatform) {
		isLock := slices.ContainsFunc(p.locks, func(l lock) bool { return l.actor == a.Ref() })
		if behaviour.Pushable(w.Kind(a)) {
			p.puzzle.Blocks = append(p.puzzle.Blocks, p.blockCell(a))
		} else if physics.SurfaceOf(w, a) == content.BlocksAll && !isLock {
			for _, cell := range p.cellsOf(a.Box()) {
				p.puzzle.Cells[cell] = sokoban.Wall
			}
		}
	}
	for _, l := range p.locks {
		if l.solid && !w.Gone(l.actor) && !staysOpen(w, l) {
			p.puzzle.Gates = append(p.puzzle.Gates, sokoban.Gate{Cells: p.cellsOf(l.box), Open: p.covers(w, len(p.puzzle.Blocks), l)})
		}
	}
}

func (p *planner) platesDown() (down uint) {
	for i, plate := range p.plates {
		if slices.Contains(p.puzzle.Blocks, p.index(plate.cell)) {
			down |= 1 << i
		}
	}
	return down
}

// staysOpen reports whether a gate is open with no need of its plates, as one that has latched is.
func staysOpen(w *sim.World, l lock) bool {
	a := w.Get(l.actor)
	if !l.solid || l.presence || a == nil {
		return l.solid && !l.presence
	}
	return !l.opens(w) && physics.SurfaceOf(w, a) != content.BlocksAll && !a.Box().Grow(content.TileSide).Overlaps(w.Player().Box())
}

// places returns the cells of each way into another room, and of each other thing that may be worth getting to.
func (p *planner) places() (waysOut, others [][]int) {
	w := p.world
	for _, n := range w.Room.Neighbours {
		cells := slices.DeleteFunc(p.cellsOf(n.Bounds.Add(n.Shift())), func(cell int) bool {
			at := p.centreOf(cell)
			return !physics.Clear(w, fix.BoxAt(at, fix.Vec{}).Grow(fix.One))
		})
		waysOut = append(waysOut, cells)
	}
	for _, placed := range w.Room.Placed() {
		a, kind := placed.Actor.Base(), placed.Kind
		switch {
		case slices.ContainsFunc(w.Room.ExitsOf(placed), func(to *sim.Arrival) bool { return to.Room != w.Room }):
			waysOut = append(waysOut, p.cellsOf(a.Box()))
		case kind.Phase == sim.PhasePlayer || w.Gone(a.Ref()) || behaviour.Pushable(kind) || behaviour.Weighs(kind) != "":
		case kind.Powers.May(sim.Wins|sim.Travels|sim.SetsVariables|sim.ChangesTiles) || placed.Sets != 0:
			others = append(others, p.cellsOf(a.Box()))
		}
	}
	for _, gem := range p.gems {
		if !gem.Gone(w) {
			others = append(others, []int{p.cellAt(gem.Box.Centre())})
		}
	}
	return waysOut, others
}

// open plans to open some locks, and if it can to end where the first is in reach.
func (p *planner) open(locks ...lock) {
	if covers := p.covers(p.world, len(p.puzzle.Blocks), locks...); covers != nil {
		if cells := p.cellsOf(locks[0].box); !p.touches(p.unblocked(slices.Concat(covers...)...), cells) || !p.solve(covers, cells) {
			p.solve(covers, nil)
		}
	}
}

func (p *planner) solve(cover sokoban.Covers, reach []int) bool {
	wish := p.puzzle
	wish.Cover, wish.Reach = cover, reach
	pushes, work, solved := wish.Solve(p.work)
	if p.work -= work; solved {
		p.wishes = append(p.wishes, wish)
		p.add(pushes)
	}
	return solved
}

// findBlunders adds a plan that spoils each wish, if it also leaves no way out of the room, which would undo it.
func (p *planner) findBlunders(waysOut, others [][]int) {
	kept := others
	if waysOut != nil {
		kept = [][]int{slices.Concat(waysOut...)}
	}
	for _, cells := range kept[:min(len(kept), mostPlans)] {
		if wish := p.puzzle; p.touches(p.regions[0], cells) {
			wish.Reach = cells
			p.wishes = append(p.wishes, wish)
		}
	}
	for _, wish := range p.wishes {
		if pushes, found := wish.Blunder(slices.Concat(waysOut...), mostWork/4/len(p.wishes)); found {
			p.add(pushes)
		}
	}
}

// walkable returns the costs of the cells for a hero who goes round some blocks, while others hold gates open.
func (p *planner) walkable(blocks, weights []int) []uint8 {
	costs := slices.Clone(p.costs)
	for i, cell := range p.puzzle.Cells {
		if cell != sokoban.Floor && cell != sokoban.NoBlocks && i != p.puzzle.Player {
			costs[i] = 0
		}
	}
	for _, gate := range p.puzzle.Gates {
		open := slices.ContainsFunc(gate.Open, func(cells []int) bool {
			return !slices.ContainsFunc(cells, func(cell int) bool { return !slices.Contains(weights, cell) })
		})
		for _, cell := range gate.Cells {
			if !open && cell != p.puzzle.Player {
				costs[cell] = 0
			}
		}
	}
	for _, block := range blocks {
		costs[block] = 0
	}
	return costs
}

// region returns a field that has a way from each cell that the hero can walk to, among some blocks.
func (p *planner) region(blocks []int, hero int) field {
	return p.flood(hero, p.walkable(blocks, blocks))
}

// unblocked is region as if no block were in the way, with weights on some more cells.
func (p *planner) unblocked(weights ...int) field {
	return p.flood(p.puzzle.Player, p.walkable(nil, slices.Concat(weights, p.puzzle.Blocks)))
}

func (p *planner) flood(from int, costs []uint8) field {
	f := slices.Repeat(field{noWay}, len(costs))
	f[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for direction := range p.Steps() {
			if next := p.Next(queue[0], direction); costs[next] != 0 && f[next] == noWay {
				f[next], queue = 0, append(queue, next)
			}
		}
	}
	return f
}

// touches reports whether a region has one of some cells, or is beside one that is solid.
func (p *planner) touches(region field, cells []int) bool {
	steps := p.Steps()
	return slices.ContainsFunc(cells, func(cell int) bool {
		return region[cell] < noWay ||
			p.puzzle.Cells[cell] == sokoban.Wall && slices.ContainsFunc(steps[:], func(step int) bool { return region[cell+step] < noWay })
	})
}

// add makes a plan of some pushes, unless another ends as they do.
func (p *planner) add(pushes []sokoban.Push) {
	if len(pushes) == 0 || len(p.plans) == mostPlans {
		return
	}
	blocks, hero := slices.Clone(p.puzzle.Blocks), pushes[len(pushes)-1].From
	for _, push := range pushes {
		blocks[slices.Index(blocks, push.From)] = push.To
	}
	end := hashOfCells(blocks)
	key := prove.Mix(end, hero) | 1
	if slices.ContainsFunc(p.plans, func(plan prove.Plan) bool { return plan.Key == key }) {
		return
	}
	p.regions = append(p.regions, p.region(blocks, hero))
	g := &pushGuide{guide: &guide{settings: p.rules.settings, chart: p.chart}, waypoints: map[uint64][]waypoint{}, end: end}
	for target, after, i := hero, 0, len(pushes)-1; ; i-- {
		here := waypoint{p.fieldTo([]int{target}, p.walkable(blocks, blocks)), after}
		if g.waypoints[hashOfCells(blocks)] = append(g.waypoints[hashOfCells(blocks)], here); i < 0 {
			break
		}
		push := pushes[i]
		blocks[slices.Index(blocks, push.To)], target = push.From, 2*push.From-push.To
		after += pushTicks + p.ticksFrom(here.field, p.centreOf(push.From), g.walkSpeed)
	}
	p.plans = append(p.plans, prove.Plan{Guide: g, Key: key, Done: g.done})
}

// pushGuide steers along one plan.
type pushGuide struct {
	*guide
	waypoints map[uint64][]waypoint // by arrangement
	end       uint64
}

// waypoint is one arrangement of the blocks on the way.
type waypoint struct {
	field field // to where the hero stands for the next push
	after int   // ticks from there on
}

func (g *pushGuide) Estimate(w *sim.World) int {
	hero, least := HeroOf(w), noWay
	if hero == nil {
		return prove.Hopeless
	}
	for _, at := range g.waypoints[g.arrangement(w)] {
		least = min(least, at.after+g.ticksFrom(at.field, hero.Centre(), g.walkSpeed))
	}
	if least >= noWay {
		return prove.Hopeless
	}
	return least + hero.penalty()
}

// Moves lets the last block come to rest.
func (g *pushGuide) Moves(w *sim.World, fineness int, moves []prove.Move) []prove.Move {
	if g.arrangement(w) == g.end {
		moves = append(moves, prove.Move{Ticks: pushTicks})
	}
	return g.guide.Moves(w, fineness, moves)
}

func (g *pushGuide) done(w *sim.World) bool {
	for a := range w.InPhase(sim.PhasePlatform) {
		if behaviour.Pushable(w.Kind(a)) && a.Vel != (fix.Vec{}) {
			return false
		}
	}
	return g.arrangement(w) == g.end && g.waypoints[g.end][0].field[g.cellAt(w.Player().Centre())] < noWay
}

// blockCell returns the cell that a block is in, or is sliding into.
func (c *chart) blockCell(a *sim.Actor) int {
	const almostHalf = content.TileSide/2 - 1
	return c.cellAt(a.Centre().Add(fix.Vec{X: a.Vel.X.Sign().Times(almostHalf), Y: a.Vel.Y.Sign().Times(almostHalf)}))
}

// arrangement hashes where the blocks are, whichever is which.
func (c *chart) arrangement(w *sim.World) (hash uint64) {
	for a := range w.InPhase(sim.PhasePlatform) {
		if behaviour.Pushable(w.Kind(a)) {
			hash += cellHash(c.blockCell(a))
		}
	}
	return hash
}

func cellHash(cell int) uint64 { return prove.Mix(prove.Mix(1, cell), cell) }

func hashOfCells(cells []int) (hash uint64) {
	for _, cell := range cells {
		hash += cellHash(cell)
	}
	return hash
}
