package prove

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// brink returns the shortest hop by which a misstep can be made, as the places that it joins.
func (x *explorer) brink(m misstep) (from, to *place) {
	a, end := x.situations[m.from].area, x.situations[m.to].area
	places, least := a.graph.places, int32(math.MaxInt32)
	from, to = &places[a.places[0]], &places[a.places[0]]
	isIt := func(p *place) bool {
		if m.way == nil || m.way.gate == nil || p.outlet == nil || p.outlet.key != m.way.gate.key {
			return m.way == nil && p.area == end
		}
		// All the ways into a room are one gate, though some may be harmless.
		entered := end.graph.areaAt(p.outlet.entry)
		return p.outlet.passage != byEdge || entered != nil && slices.Contains(entered.appendLandings(nil, a), end)
	}
	for _, at := range a.places {
		for _, h := range places[at].hops {
			if p := &places[h.to]; h.ticks < least && isIt(p) {
				from, to, least = &places[at], p, h.ticks
			}
		}
	}
	return from, to
}

// blame returns the object that a misstep uses, or nil.
func (x *explorer) blame(m misstep) *thing {
	r := x.roomOf(x.situations[m.from].area)
	from, to := x.brink(m)
	var suspect func(t *thing) bool
	near := to.feet
	switch by := m.way; {
	case by != nil && by.take != nil:
		return by.take[0]
	case by != nil && by.talk != nil:
		return r.things[by.find.thing]
	case by == nil || by.gate == nil:
		suspect = func(t *thing) bool { return from.layer != to.layer && slices.Contains(r.layered, t) }
	case by.gate.passage != noPassage && by.gate.altered != nil && by.gate.altered[0].room != r.Name:
		r, near = x.study.named[by.gate.to], to.outlet.feet // the door that the player arrives in
		suspect = func(t *thing) bool { return t.tracked && t.Kind.Phase == sim.PhasePlatform }
	case x.breaks(m) != nil:
		return nil
	case by.gate.passage == byExit:
		suspect = func(t *thing) bool { return t.declares(sim.Travels) }
	case by.gate.passage == byEdge || len(by.gate.timers) < len(x.situations[m.from].story.timers):
		return nil
	default:
		changed := func(use sim.Use) bool {
			return use.Sets && slices.ContainsFunc(by.gate.changes, func(c change) bool { return c.variable == use.Variable })
		}
		suspect = func(t *thing) bool {
			return t.tracked && (by.gate.changes == nil || slices.ContainsFunc(t.uses, changed))
		}
	}
	var nearest *thing
	distance := func(t *thing) fix.Num {
		return fix.Vec{X: near.X.Clamp(t.box.Min.X, t.box.Max.X), Y: near.Y.Clamp(t.box.Min.Y, t.box.Max.Y)}.Sub(near).Len()
	}
	for _, t := range r.things {
		if suspect(t) && (nearest == nil || distance(t) < distance(nearest)) {
			nearest = t
		}
	}
	return nearest
}

// breaks returns the last of the footholds that are broken after a misstep, if it breaks one.
func (x *explorer) breaks(m misstep) *sim.TileChange {
	r := x.roomOf(x.situations[m.from].area)
	before, after := x.situations[m.from].story.rooms[r.Index], x.situations[m.to].story.rooms[r.Index]
	if after == nil || after.broken == 0 || before != nil && before.broken == after.broken {
		return nil
	}
	return &after.Tiles[len(after.Tiles)-1]
}

// timerOf returns the timer that a misstep leaves too little of, or "". That is any step while one runs, but for a fall.
func (x *explorer) timerOf(m misstep) string {
	timers := x.situations[m.from].story.timers
	runsOut := len(x.situations[m.to].story.timers) < len(timers)
	if from, to := x.brink(m); timers == nil || !runsOut && x.study.falls && to.feet.Y-from.feet.Y >= content.TileSide {
		return ""
	}
	return timers[0]
}

func (x *explorer) placeName(r *roomStudy, cell image.Point) string {
	if len(x.stage.Rooms) > 1 {
		return fmt.Sprintf("%d,%d of %s", cell.X, cell.Y, r.Name)
	}
	return fmt.Sprintf("%d,%d", cell.X, cell.Y)
}

// describe names a misstep on a route, if there is one, that ends where the player is stuck.
func (x *explorer) describe(m misstep, route []Spot) (text string, at Spot) {
	r := x.roomOf(x.situations[m.from].area)
	from, to := x.brink(m)
	where := func(cell image.Point) string { return x.placeName(r, cell) }
	var e *effect
	if m.way != nil {
		if e = m.way.talk; m.way.gate != nil {
			e = m.way.gate.effect
		}
	}
	if t := x.blame(m); t != nil {
		r = t.room
		name := fmt.Sprintf("the %s at %s", t.Kind.Name, where(feetCell(t.box.Feet())))
		return name + x.whatItDoes(t, e), Spot{r.Room, t.box.Centre()}
	}
	if tile := x.breaks(m); tile != nil {
		text = fmt.Sprintf("the %s tile at %s is needed to stand on, and is broken", tile.Role, where(image.Pt(tile.Col, tile.Row)))
		return text, Spot{r.Room, content.CellBox(tile.Col, tile.Row).Centre()}
	}
	at = Spot{r.Room, to.feet}
	if timer := x.timerOf(m); timer != "" {
		return fmt.Sprintf("the time of %q runs out", timer), at
	}
	if x.study.falls && x.roams(m.from, m.link) {
		if top, depth := dropOn(route, Spot{r.Room, from.feet}, to.feet.X, x.study.height); depth > 0 {
			name := x.placeName(x.study.rooms[top.Room.Index], cellAt(top.At))
			return fmt.Sprintf("the drop at %s is %d %s deep", name, depth, [...]string{"tiles", "tile"}[oneIf(depth == 1)]), top
		}
	}
	if e != nil && e.passage == byEdge {
		return fmt.Sprintf("the way into %s at %s leads one way", e.to, where(feetCell(to.feet))), at
	}
	if from.shutsAbove && !to.shutsAbove {
		return fmt.Sprintf("the floor comes back above the player at %s", where(feetCell(from.feet))), Spot{r.Room, from.feet}
	}
	if from.layer == to.layer && from.mode != to.mode && from.resting && to.resting { // so something has changed the player
		return fmt.Sprintf("what happens to the player at %s cannot be undone", where(feetCell(to.feet))), at
	}
	if name, box := r.passedOn(from.feet, to.feet); name != "" {
		return fmt.Sprintf("the %s at %s leads one way", name, where(feetCell(box.Feet()))), Spot{r.Room, box.Centre()}
	}
	return fmt.Sprintf("the step from %s cannot be undone", where(feetCell(from.feet))), Spot{r.Room, from.feet}
}

// passedOn names what may have carried the player from one place to another: an object, or a tile that is no wall.
func (r *roomStudy) passedOn(from, to fix.Vec) (name string, box fix.Box) {
	way := fix.BoxAt(from, fix.Vec{}).Union(fix.BoxAt(to, fix.Vec{})).Grow(content.TileSide / 4)
	for _, placed := range r.Placed() {
		if t := r.newThing(placed); placed.Kind.Phase != sim.PhasePlayer && t.declares(sim.MovesPlayer) && t.box.Overlaps(way) {
			return t.Kind.Name, t.box
		}
	}
	cells := content.CellsOf(way)
	for i := range cells.Dx() * cells.Dy() {
		col, row := cells.Min.X+i%cells.Dx(), cells.Min.Y+i/cells.Dx()
		if tiles := r.Grid.Stack(r.Grid.At(col, row)).Tiles; len(tiles) > 0 && r.Roles.Named(tiles[0].Role).Collision == content.Passable {
			return tiles[0].Role + " tile", content.CellBox(col, row)
		}
	}
	return "", box
}

// dropOn returns where the end of a route goes down past a brink, and how many tiles lower the player's feet get. The
// fall may go on through other rooms.
func dropOn(route []Spot, brink Spot, across, height fix.Num) (top Spot, depth int) {
	// shifts has where each of the route's last rooms lies in the very last.
	shifts := map[*sim.Room]fix.Vec{}
	first := len(route) - 1
	for ; first >= 0; first-- {
		room := route[first].Room
		if _, known := shifts[room]; known {
			continue
		}
		next := route[min(first+1, len(route)-1)].Room
		shift, touches := shiftOf(next, room)
		if !touches && next != room {
			break
		}
		shifts[room] = shifts[next].Add(shift)
	}
	shift, joined := shifts[brink.Room]
	if !joined {
		return top, 0
	}
	level := brink.At.Y + shift.Y
	below := func(s Spot) fix.Num { return s.At.Y + shifts[s.Room].Y - level }
	top, lowest := Spot{brink.Room, fix.Vec{X: across, Y: brink.At.Y}}, fix.Num(0)
	for i := first + 2; i < len(route); i++ {
		s := route[i]
		if below(route[i-1]) <= 0 && below(s) > 0 {
			top, lowest = Spot{s.Room, fix.Vec{X: s.At.X, Y: level - shifts[s.Room].Y}}, 0
		}
		lowest = max(lowest, below(s))
	}
	end := below(route[len(route)-1])
	if end > 0 && lowest-end > 2*content.TileSide { // more than a dip in water: they have been thrown up again
		end = lowest
	}
	return top, content.CellOf(end + height/2 + content.TileSide/2)
}

func (x *explorer) whatItDoes(t *thing, e *effect) string {
	switch {
	case e == nil && t.gains != nil && t.part == pickup:
		return fmt.Sprintf(" changes %q, which cannot be undone", t.gains[0].variable)
	case e == nil && slices.Contains(t.room.layered, t) && !t.Kind.Mortal && !t.staged:
		return " is moved to where it cannot be brought back"
	case e == nil:
		return " is used up"
	case !t.declares(sim.Travels):
	case e.passage != noPassage && e.to != t.room.Name:
		return " leads to " + e.to + ", with no way back"
	case e.passage != noPassage:
		return " leads one way"
	}
	for _, c := range e.changes {
		if spends := slices.ContainsFunc(t.uses, func(use sim.Use) bool { return use.Variable == c.variable && use.Amount < 0 }); c.amount < 0 && spends {
			if !x.isReadByAnother(t, c.variable) {
				return " is needed as it was, and cannot be put back"
			}
			return fmt.Sprintf(" takes %d from %q, which is needed elsewhere", -c.amount, c.variable)
		}
	}
	if e.changes != nil {
		return fmt.Sprintf(" changes %q, which cannot be undone", e.changes[0].variable)
	}
	return " changes the room for good"
}

func (x *explorer) isReadByAnother(t *thing, variable string) bool {
	reads := func(use sim.Use) bool { return !use.Sets && use.Variable == variable }
	return slices.ContainsFunc(x.study.rooms, func(r *roomStudy) bool {
		return slices.ContainsFunc(r.things, func(other *thing) bool {
			return (other != t || t.part == talker) && slices.ContainsFunc(other.uses, reads)
		})
	})
}
