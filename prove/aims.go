package prove

import (
	"image"
	"iter"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// aim is something in a room that is worth a leg of a journey.
type aim struct {
	Target
	purpose purpose
	sets    []string // the variables that its actor can set
	id      int
	seen    bool // by a survey
}

type purpose uint8

const (
	toFinish  purpose = iota // the genre's own way to win
	toPass                   // an exit, or an opening in the room's edge
	toUse                    // an actor that changes something for good
	toCollect                // what the goal wants
	toPrepare                // a Planner's errand
	toSee                    // a target of a survey
)

// roomAims is what a journey knows of a room before it has been there.
type roomAims struct {
	aims  []*aim
	reads []string // the variables that can change how it plays
}

func (j *journey) studyRoom(room *sim.Room) (r roomAims) {
	book := &j.stage.Game.Book
	uses, finishes := slices.Clone(book.Variables), book.Goal == ""
	for _, placed := range room.Placed() {
		own := slices.Concat(room.UsesOf(placed), placed.Kind.Variables)
		uses, finishes = append(uses, own...), finishes || placed.Kind.Name == book.Goal
		a := aim{Target: Target{Name: placed.Kind.Name, Room: room, Box: placed.Actor.Base().Box(), Actor: placed.Actor.Base().Ref()}, sets: setBy(own)}
		if room.ExitsOf(placed) != nil {
			r.aims = append(r.aims, j.newAim(a, toPass))
		}
		if a.sets != nil || placed.Kind.Name != book.Goal && j.matters(placed.Kind, 0) {
			r.aims = append(r.aims, j.newAim(a, toUse))
		}
	}
	for _, opening := range openings(room) {
		r.aims = append(r.aims, j.newAim(aim{Target: Target{Name: "edge", Room: room, Box: opening}}, toPass))
	}
	if planner, ok := j.stage.Rules.(Planner); ok {
		for _, errand := range planner.Errands(room) {
			r.aims = append(r.aims, j.newAim(aim{Target: Target{Room: room, Box: errand}}, toPrepare))
		}
	}
	if finishes {
		r.aims = append(r.aims, j.newAim(aim{Target: Target{Room: room}}, toFinish))
	}
	for _, use := range uses {
		if !use.Sets && !slices.Contains(r.reads, use.Variable) {
			r.reads = append(r.reads, use.Variable)
		}
	}
	return r
}

func (j *journey) newAim(a aim, p purpose) *aim {
	j.aimCount++
	a.purpose, a.id = p, j.aimCount
	return &a
}

// passingAim returns the aim at a place that no map tells of, which is the same aim each time.
func (j *journey) passingAim(a aim, p purpose) *aim {
	key := passingKey{a.Target, p}
	if j.passing[key] == nil {
		j.passing[key] = j.newAim(a, p)
	}
	return j.passing[key]
}

type passingKey struct {
	Target
	purpose purpose
}

func setBy(uses []sim.Use) (names []string) {
	for _, use := range uses {
		if use.Sets {
			names = append(names, use.Variable)
		}
	}
	return names
}

// matters reports whether a kind declares that it, or what it spawns, can win or change something for good.
func (j *journey) matters(kind *sim.Kind, depth int) bool {
	const deepest = 3
	if kind == nil || depth > deepest {
		return false
	}
	declared := kind.Powers.Declared() != sim.Anything
	return setBy(kind.Variables) != nil || declared && kind.Powers&(sim.Wins|sim.ChangesTiles|sim.SetsVariables) != 0 ||
		slices.ContainsFunc(kind.Spawns, func(name string) bool { return j.matters(j.stage.Game.Kind(name), depth+1) })
}

// openings returns the stretches just outside a room through which a body could pass into a neighbour.
func openings(room *sim.Room) (boxes []fix.Box) {
	grid := &room.Grid
	cells := image.Rect(0, 0, grid.Cols, grid.Rows).Add(image.Pt(grid.Col, grid.Row))
	open := func(g *content.Grid, at image.Point) bool {
		index := g.Index(at.X, at.Y)
		return index >= 0 && !solidForGood(g, g.Cells[index])
	}
	for _, n := range room.Neighbours {
		for _, side := range [...]struct{ start, along, out image.Point }{
			{cells.Min, image.Pt(0, 1), image.Pt(-1, 0)}, {image.Pt(cells.Max.X-1, cells.Min.Y), image.Pt(0, 1), image.Pt(1, 0)},
			{cells.Min, image.Pt(1, 0), image.Pt(0, -1)}, {image.Pt(cells.Min.X, cells.Max.Y-1), image.Pt(1, 0), image.Pt(0, 1)},
		} {
			joined := false
			for at := side.start; at.In(cells); at = at.Add(side.along) {
				beyond := at.Add(side.out)
				passable := open(grid, at) && open(&n.Grid, beyond.Sub(n.Offset))
				if box := content.CellBox(beyond.X, beyond.Y); passable && joined {
					boxes[len(boxes)-1] = boxes[len(boxes)-1].Union(box)
				} else if passable {
					boxes = append(boxes, box)
				}
				joined = passable
			}
		}
	}
	return boxes
}

// aimsNow returns those that are worth trying from where a world stands.
func (j *journey) aimsNow(w *sim.World, wanted int) (aims []*aim) {
	for _, a := range j.rooms[w.Room.Index].aims {
		absent := a.Actor != (sim.Ref{}) && w.Get(a.Actor) == nil && !w.Asleep(a.Actor)
		if !absent && !a.seen && (a.purpose != toFinish || wanted == 0) {
			aims = append(aims, a)
		}
	}
	for a := range j.spawnedThatMatter(w) {
		target := Target{Name: w.Kind(a).Name, Room: w.Room, Box: a.Box(), Actor: a.Ref()}
		aims = append(aims, j.passingAim(aim{Target: target, sets: setBy(w.Kind(a).Variables)}, toUse))
	}
	if j.goal.Wanted != nil {
		for _, box := range j.goal.Wanted(w, w.Room) {
			aims = append(aims, j.passingAim(aim{Target: Target{Name: j.goal.Name, Room: w.Room, Box: box}}, toCollect))
		}
	}
	return aims
}

func (j *journey) spawnedThatMatter(w *sim.World) iter.Seq[*sim.Actor] {
	return func(yield func(*sim.Actor) bool) {
		for a := range w.Actors() {
			if w.Room.Find(a.Ref()) == nil && a != w.Player() && j.matters(w.Kind(a), 0) && !yield(a) {
				return
			}
		}
	}
}
