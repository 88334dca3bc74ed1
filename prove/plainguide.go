package prove

import (
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Distances is how many steps each cell of a room is from some targets, round what is solid for good.
type Distances struct {
	grid  *content.Grid
	steps []int32 // one more than the distance; 0 where there is no way
}

// NewDistances works out the distances to the nearest of some boxes.
func NewDistances(grid *content.Grid, targets []fix.Box) *Distances {
	d := &Distances{grid, make([]int32, len(grid.Cells))}
	var queue []image.Point
	offer := func(at image.Point, steps int32) {
		if index := grid.Index(at.X, at.Y); index >= 0 && d.steps[index] == 0 {
			d.steps[index], queue = steps, append(queue, at)
		}
	}
	room := image.Rect(0, 0, grid.Cols, grid.Rows).Add(image.Pt(grid.Col, grid.Row))
	for _, target := range targets {
		cells := content.CellsOf(target)
		if !cells.Overlaps(room) { // an opening lies just outside
			cells = cells.Inset(-1)
		}
		for cells = cells.Intersect(room); cells.Min.Y < cells.Max.Y; cells.Min.Y++ {
			for col := cells.Min.X; col < cells.Max.X; col++ {
				offer(image.Pt(col, cells.Min.Y), 1)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, step := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			if next := queue[0].Add(step); !solidForGood(grid, grid.At(next.X, next.Y)) {
				offer(next, d.steps[grid.Index(queue[0].X, queue[0].Y)]+1)
			}
		}
	}
	return d
}

func solidForGood(grid *content.Grid, cell content.Cell) bool {
	return withoutRemovable(grid, cell)&content.CellFull != 0
}

func withoutRemovable(grid *content.Grid, cell content.Cell) content.Cell {
	for role := range grid.Stack(cell).Removable() {
		cell = grid.Without(cell, role)
	}
	return cell
}

// From returns the steps from the cell that holds a place, and reports whether there is a way.
func (d *Distances) From(at fix.Vec) (steps int, ok bool) {
	if index := d.grid.Index(content.CellOf(at.X), content.CellOf(at.Y)); index >= 0 {
		steps = int(d.steps[index])
	}
	return max(steps-1, 0), steps > 0
}

// plainGuide steers through a genre that has no guide of its own, by its actions, its grid and its actors' state.
type plainGuide struct {
	buttons   []sim.Buttons
	targets   []fix.Box
	distances *Distances
}

func newPlainGuide(request Request) Guide {
	w, g := request.Start, &plainGuide{}
	if request.Target != nil {
		g.targets = []fix.Box{request.Target.Box}
	}
	for _, placed := range w.Room.Placed() {
		if request.Target == nil && placed.Kind.Name == w.Stage.Game.Book.Goal {
			g.targets = append(g.targets, placed.Actor.Base().Box())
		}
	}
	g.distances = NewDistances(&w.Grid, g.targets)
	for _, action := range append([]sim.Action{{}}, w.Stage.Actions...) {
		for _, way := range [...]sim.Buttons{sim.Right, sim.Left, sim.Up, sim.Down, 0} {
			g.buttons = append(g.buttons, way|action.Button)
		}
	}
	return g
}

func (g *plainGuide) Moves(_ *sim.World, fineness int, moves []Move) []Move {
	ticks := [...]int{8, 4, 2, 1}[min(fineness/2, 3)]
	for _, buttons := range g.buttons {
		moves = append(moves, Move{Input: sim.Input{Buttons: buttons}, Ticks: ticks})
		if fineness > 0 && buttons&(sim.Left|sim.Right) != 0 {
			moves = append(moves, Move{Input: sim.Input{Buttons: buttons | sim.Up}, Ticks: ticks}, Move{Input: sim.Input{Buttons: buttons | sim.Down}, Ticks: ticks})
		}
	}
	return moves
}

func (g *plainGuide) Estimate(w *sim.World) int {
	const ticksACell, noWay = 12, 1 << 12
	player := w.Player()
	if player == nil || len(g.targets) == 0 {
		return 0
	}
	steps, ok := g.distances.From(player.Centre())
	if !ok {
		steps = noWay
	}
	way := g.targets[0].Centre().Sub(player.Centre())
	return steps*ticksACell + min(way.X.Abs()+way.Y.Abs(), 2*content.TileSide).Floor()/4
}

// Key takes in more of the actors' state at each fineness, until it is all of it.
func (g *plainGuide) Key(w *sim.World, fineness int) uint64 {
	key, grain := Mix(w.LastingHash(), int(w.Input().Buttons&^sim.Directions)), fix.Shift+max(2-fineness/2, 0)
	for a := range w.Actors() {
		if a == w.Player() {
			key = Mix(Mix(Mix(Mix(key, a.Pos.X>>grain), a.Pos.Y>>grain), a.Vel.X.Floor()), a.Vel.Y.Floor())
		} else if !a.Harmful || fineness > 0 {
			key = Mix(Mix(key, content.CellOf(a.Pos.X)), content.CellOf(a.Pos.Y))
		}
		key = Mix(key, w.Fingerprint(a, fineness%2 == 0))
	}
	if fineness > 2 { // some genres are won by waiting
		key = Mix(key, w.Tick()/sim.TicksPerSecond)
	}
	return key
}

func (g *plainGuide) Region(w *sim.World) uint64 {
	key := w.LastingHash()
	if player := w.Player(); player != nil {
		key = Mix(Mix(key, player.Pos.X.Floor()>>5), player.Pos.Y.Floor()>>5)
	}
	return key
}
