package prove

import (
	"image"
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

// surveyor notes where the player has stood and what they have touched.
type surveyor struct {
	result *Result
	stood  keyTable
	near   map[image.Point][]int // the targets by the cells that they overlap
	wanted int                   // the target that ends the round, or none
}

// survey fills in a result's Ground and Targets, on a budget of its own.
func (s *search) survey(guided Guided, result *Result) {
	if s.stopped == interrupted || s.world.Player() == nil {
		return
	}
	v := newSurveyor(s.guide, s.stage.Level.Bounds, result)
	route := s.best
	if route == nil {
		route = s.closest
	}
	s.world.Restore(s.start)
	for input := range route.Inputs() {
		s.world.Step(input)
		v.watch(s.world)
	}
	s.best, s.watch, s.reached = nil, v.watch, 0
	s.startClock()
	if route == nil && s.steer(guided, nil) {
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
		if target := &result.Targets[i]; !target.Touched && !target.OutOfReach && s.stopped == "" && s.steer(guided, &target.Target) {
			v.wanted = i
			s.explore(plan{greed: 48, crowding: 96, most: targetStates, along: route})
		}
	}
	if v.wanted = none; s.steer(guided, nil) {
		s.explore(plan{crowding: 1024, most: min(max(wanderStates, statesPerCell*len(s.stage.Level.Grid.Cells)), mostStates), along: route})
	}
	result.SurveyCutShort = s.stopped != ""
}

// trace returns the middle of the player on each tick of a script.
func (s *search) trace(script replay.Script) (route []fix.Vec) {
	s.world.Restore(s.start)
	for input := range script.Inputs() {
		if s.world.Step(input); s.world.Player() != nil {
			route = append(route, s.world.Player().Centre())
		}
	}
	return route
}

// steer takes a guide that leads to a target, or to the goal if that is nil.
func (s *search) steer(guided Guided, target *Target) bool {
	s.world.Restore(s.start)
	guide, err := guided.Guide(Brief{Goal: Finish, Human: s.Human, Start: s.world, Target: target})
	if err == nil {
		s.guide = guide
	}
	return err == nil
}

func newSurveyor(guide Guide, bounds fix.Box, result *Result) *surveyor {
	v := &surveyor{result: result, near: map[image.Point][]int{}, wanted: none}
	v.stood.reset()
	targeter, ok := guide.(Targeter)
	if !ok {
		return v
	}
	limit := cellsOf(bounds.Grow(4 * content.TileSide))
	for i, target := range targeter.Targets() {
		result.Targets = append(result.Targets, Surveyed{Target: target})
		cells := cellsOf(target.Box).Intersect(limit)
		for row := cells.Min.Y; row < cells.Max.Y; row++ {
			for col := cells.Min.X; col < cells.Max.X; col++ {
				v.near[image.Pt(col, row)] = append(v.near[image.Pt(col, row)], i)
			}
		}
	}
	return v
}

func cellsOf(box fix.Box) image.Rectangle {
	return image.Rect(content.CellOf(box.Min.X), content.CellOf(box.Min.Y), content.CellOf(box.Max.X-1)+1, content.CellOf(box.Max.Y-1)+1)
}

func (v *surveyor) watch(w *sim.World) (done bool) {
	player := w.Player()
	if player == nil || w.Outcome() == sim.Lost {
		return false
	}
	if feet := player.Feet(); player.Grounded {
		if _, known := v.stood.find(Mix(Mix(0, feet.X.Floor()>>3), feet.Y.Floor()>>3)); !known {
			v.result.Ground = append(v.result.Ground, feet)
		}
	}
	cells := cellsOf(player.Box())
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for col := cells.Min.X; col < cells.Max.X; col++ {
			for _, i := range v.near[image.Pt(col, row)] {
				target := &v.result.Targets[i]
				target.Touched = target.Touched || target.Box.Overlaps(player.Box())
			}
		}
	}
	return v.wanted != none && v.result.Targets[v.wanted].Touched
}
