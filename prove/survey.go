package prove

import (
	"time"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// States kept by the survey's wandering round, and by its round for each target that is still untouched.
const (
	wanderStates  = 150_000
	statesPerCell = 12
	targetStates  = 25_000
)

type roomCell struct {
	room     *sim.Room
	col, row int
}

// surveyor notes where the player has stood and what they have touched.
type surveyor struct {
	result *Result
	stood  keyTable
	near   map[roomCell][]int // the targets by the cells that they overlap
	wanted int                // the target that ends the round, or none
}

// survey fills in a result's Ground and Targets, on a budget of its own.
func (s *search) survey(j *journey, result *Result) {
	if s.world.Restore(s.origin); s.stopped == interrupted || s.world.Player() == nil {
		return
	}
	v := newSurveyor(s.world, result)
	route := s.best
	if route.Steps == nil {
		route = s.closest
	}
	for input := range route.Inputs() {
		s.world.Step(input)
		v.watch(s.world)
	}
	s.best, s.watch, s.reached = replay.Script{}, v.watch, 0
	if s.startClock(); j != nil {
		j.survey(v, route)
	} else {
		s.wander(v, route)
	}
	result.SurveyCutShort = s.stopped != ""
}

// wander surveys a level of one room.
func (s *search) wander(v *surveyor, route replay.Script) {
	result := v.result
	if route.Steps == nil && s.steer(nil) {
		// Even a level that has been refuted has a closest approach, which shows where it stops the player.
		s.explore(plan{greed: 48, crowding: 96, most: targetStates})
		route = s.closest
		result.Route = s.trace(route)
	}
	// Targets matter most, so they get the first half of the budget.
	for i := range result.Targets {
		if s.Nodes > 0 && s.reached > s.Nodes/2 || s.Timeout > 0 && time.Until(s.deadline) < s.Timeout/2 {
			break
		}
		if target := &result.Targets[i]; !target.Touched && !target.OutOfReach && s.stopped == "" && s.steer(&target.Target) {
			v.wanted = i
			s.explore(plan{greed: 48, crowding: 96, most: targetStates, along: route})
		}
	}
	if v.wanted = none; s.steer(nil) {
		s.explore(plan{crowding: 1024, most: min(max(wanderStates, statesPerCell*len(s.world.Grid.Cells)), mostStates), along: route})
	}
}

// trace returns the middle of the player on each tick of a script.
func (s *search) trace(script replay.Script) (route []Spot) {
	s.world.Restore(s.origin)
	for input := range script.Inputs() {
		if s.world.Step(input); s.world.Player() != nil {
			route = append(route, Spot{s.world.Room, s.world.Player().Centre()})
		}
	}
	return route
}

// steer takes a guide that leads to a target, or to the goal if that is nil.
func (s *search) steer(target *Target) bool {
	s.world.Restore(s.origin)
	guide, err := s.newGuide(Finish, target)
	if err == nil {
		s.guide = guide
	}
	return err == nil
}

func newSurveyor(start *sim.World, result *Result) *surveyor {
	v := &surveyor{result: result, near: map[roomCell][]int{}, wanted: none}
	v.stood.reset()
	targeter, ok := sim.RulesAs[Targeter](start.Stage)
	if !ok {
		return v
	}
	for _, room := range start.Stage.Rooms {
		limit := content.CellsOf(room.Bounds.Grow(4 * content.TileSide))
		for _, target := range targeter.Targets(start, room) {
			target.OutOfReach = target.OutOfReach && !start.Stage.Wrapped()
			cells := content.CellsOf(target.Box).Intersect(limit)
			for row := cells.Min.Y; row < cells.Max.Y; row++ {
				for col := cells.Min.X; col < cells.Max.X; col++ {
					v.near[roomCell{room, col, row}] = append(v.near[roomCell{room, col, row}], len(result.Targets))
				}
			}
			result.Targets = append(result.Targets, Surveyed{Target: target})
		}
	}
	return v
}

func (v *surveyor) boxesIn(_ *sim.World, room *sim.Room) (boxes []fix.Box) {
	for _, target := range v.result.Targets {
		if target.Room == room {
			boxes = append(boxes, target.Box)
		}
	}
	return boxes
}

func (v *surveyor) touch(room *sim.Room, box fix.Box) {
	for _, i := range v.near[roomCell{room, content.CellOf(box.Min.X), content.CellOf(box.Min.Y)}] {
		target := &v.result.Targets[i]
		target.Touched = target.Touched || target.Box == box
	}
}

func (v *surveyor) watch(w *sim.World) (done bool) {
	player := w.Player()
	if player == nil || w.Outcome() == sim.Lost {
		return false
	}
	feet, fromAbove := player.Feet(), w.Stage.Game.Book.FromAbove
	if fromAbove {
		feet = player.Centre() // its lower edge may lie along a wall
	}
	if player.Grounded || fromAbove {
		if _, known := v.stood.find(Mix(Mix(uint64(w.Room.Index)<<32, feet.X.Floor()>>3), feet.Y.Floor()>>3)); !known {
			v.result.Ground = append(v.result.Ground, Spot{w.Room, feet})
		}
	}
	cells := content.CellsOf(player.Box())
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for col := cells.Min.X; col < cells.Max.X; col++ {
			for _, i := range v.near[roomCell{w.Room, col, row}] {
				target := &v.result.Targets[i]
				target.Touched = target.Touched || target.Box.Overlaps(player.Box())
			}
		}
	}
	return v.wanted != none && v.result.Targets[v.wanted].Touched
}
