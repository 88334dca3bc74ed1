package physics

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// leadingStrip returns what the side of a box sweeps over when it moves by dx.
func leadingStrip(box fix.Box, dx fix.Num) fix.Box {
	if dx > 0 {
		box.Min.X, box.Max.X = box.Max.X, box.Max.X+dx
	} else {
		box.Min.X, box.Max.X = box.Min.X+dx, box.Min.X
	}
	return box
}

// moveX moves an actor sideways, following the ground, and reports whether it went all the way.
func (t *terrain) moveX(a *sim.Actor, dx fix.Num) bool {
	swept := a.Box()
	swept.Min.X, swept.Max.X = swept.Min.X+min(dx, 0), swept.Max.X+max(dx, 0)
	swept.Min.Y, swept.Max.Y = swept.Min.Y-StepHeight, swept.Max.Y+StepHeight+1
	if len(t.decks) == 0 && t.flags(swept)&content.CellRough == 0 && (t.joined == nil || swept.Union(*t.bounds) == *t.bounds) {
		return t.slide(a, dx)
	}
	for dx != 0 {
		// A stride of at most one unit meets at most one new column.
		stride := dx.Clamp(-fix.One, fix.One)
		if !t.stride(a, stride) {
			return false
		}
		dx -= stride
	}
	return true
}

// slide moves an actor straight sideways until something solid stops it, and reports whether it went all the way.
func (t *terrain) slide(a *sim.Actor, dx fix.Num) bool {
	strip := leadingStrip(a.Box(), dx)
	wall := t.solids(strip)
	switch {
	case !wall.found:
		a.Pos.X += dx
	case dx > 0:
		a.Pos.X += max(wall.Min.X-strip.Min.X, 0)
	default:
		a.Pos.X += min(wall.Max.X-strip.Max.X, 0)
	}
	return !wall.found
}

func (t *terrain) stride(a *sim.Actor, dx fix.Num) bool {
	before := a.Box()
	after, arrived := before.Add(fix.Vec{X: dx}), true
	if obstacle := t.solids(leadingStrip(before, dx)); !obstacle.found {
		a.Pos.X += dx
		t.mountLedge(a, before, dx)
	} else if dy, ok := t.wayPast(a, after, obstacle.Box, dx); ok {
		a.Pos = after.Min.Add(fix.Vec{Y: dy})
	} else {
		arrived = t.slide(a, dx)
	}
	if a.Grounded {
		box := a.Box()
		var ground fix.Num
		if ground, a.Grounded = t.floor(box.Min.X, box.Max.X, box.Max.Y, box.Max.Y+StepHeight); a.Grounded {
			a.Pos.Y = ground - a.Size.Y
		}
	}
	return arrived
}

// hasFooting reports whether a box is on the ground or skimming it. Only then does it step up, so a jump that meets a
// slope keeps its speed, and one that falls short of a ledge is not hauled onto it.
func (t *terrain) hasFooting(a *sim.Actor, box fix.Box) bool {
	if a.Grounded {
		return true
	}
	_, near := t.floor(box.Min.X, box.Max.X, box.Max.Y, box.Max.Y+StepHeight)
	return near
}

// wayPast returns how far up or down an actor must go to get past a low step or a sloping ceiling.
func (t *terrain) wayPast(a *sim.Actor, after, obstacle fix.Box, dx fix.Num) (dy fix.Num, ok bool) {
	before := a.Box()
	if rise := after.Max.Y - obstacle.Min.Y; rise <= StepHeight {
		ok = t.hasFooting(a, before) && !t.tooSteep(after, rise, dx) && !t.solids(after.Add(fix.Vec{Y: -rise})).found
		return -rise, ok
	}
	dip := obstacle.Max.Y - after.Min.Y
	if dip > StepHeight || a.Grounded {
		return 0, false
	}
	overhead := fix.Box{Min: before.Min.Sub(fix.Vec{Y: StepHeight}), Max: fix.Vec{X: before.Max.X, Y: before.Min.Y}}
	_, floorInTheWay := t.floor(after.Min.X, after.Max.X, after.Max.Y, after.Max.Y+dip-1)
	return dip, t.solids(overhead).found && !floorInTheWay && !t.solids(after.Add(fix.Vec{Y: dip})).found
}

// tooSteep reports whether a step is the start of a face that is steeper than 45° and taller than a step.
func (t *terrain) tooSteep(box fix.Box, rise, dx fix.Num) bool {
	const (
		rounding  = fix.One / 16
		lookAhead = 16 // columns
	)
	if rise <= fix.One+rounding {
		return false
	}
	column := fix.Box{Min: fix.Vec{X: fix.Int(box.Min.X.Floor())}}
	if dx > 0 {
		column.Min.X = fix.Int((box.Max.X - 1).Floor())
	}
	for ahead := 1; ahead <= lookAhead; ahead++ {
		column.Min = fix.Vec{X: column.Min.X + dx.Sign().Times(fix.One), Y: box.Max.Y - rise - StepHeight}
		column.Max = fix.Vec{X: column.Min.X + fix.One, Y: box.Max.Y - rise}
		next := t.solids(column)
		if !next.found || next.Min.Y < column.Min.Y {
			return false // the face levels off, or meets a wall that will speak for itself
		}
		if rise = box.Max.Y - next.Min.Y; rise > StepHeight+fix.Int(ahead)+rounding {
			return true
		}
	}
	return false
}

// mountLedge lifts an actor onto a one-way slope or plank that rises a little above its feet.
func (t *terrain) mountLedge(a *sim.Actor, before fix.Box, dx fix.Num) {
	box := a.Box()
	top, found := t.floor(box.Min.X, box.Max.X, box.Max.Y-StepHeight, box.Max.Y-1)
	if !found || !t.hasFooting(a, before) {
		return
	}
	heel := leadingStrip(box, -dx.Sign().Times(1)).Add(fix.Vec{X: dx.Sign().Times(1)})
	if _, underneath := t.floor(heel.Min.X, heel.Max.X, box.Max.Y-min(a.Size.X+StepHeight, a.Size.Y), box.Max.Y-1); underneath {
		return // it is walking out from under the ledge, not up it
	}
	if lifted := box.Add(fix.Vec{Y: top - box.Max.Y}); !t.solids(lifted).found {
		a.Pos = lifted.Min
	}
}

// rise moves an actor up, around a corner that its head clips by no more than nudge, and reports whether it went all
// the way.
func (t *terrain) rise(a *sim.Actor, distance, nudge fix.Num) bool {
	box := a.Box()
	above := fix.Box{Min: fix.Vec{X: box.Min.X, Y: box.Min.Y - distance}, Max: fix.Vec{X: box.Max.X, Y: box.Min.Y}}
	ceiling := t.solids(above)
	if !ceiling.found {
		a.Pos.Y -= distance
		return true
	}
	for _, aside := range [2]fix.Num{ceiling.Min.X - box.Max.X, ceiling.Max.X - box.Min.X} {
		if aside.Abs() <= min(nudge, a.Size.X/2-1) && !t.solids(box.Union(above).Add(fix.Vec{X: aside})).found {
			a.Pos = a.Pos.Add(fix.Vec{X: aside, Y: -distance})
			return true
		}
	}
	a.Pos.Y = min(a.Pos.Y, ceiling.Max.Y)
	return false
}

// sink moves an actor down, and reports whether it is still clear of the ground.
func (t *terrain) sink(a *sim.Actor, distance fix.Num) bool {
	feet := a.Pos.Y + a.Size.Y
	ground, found := t.floor(a.Pos.X, a.Pos.X+a.Size.X, feet, feet+distance)
	if found {
		distance = ground - feet
	}
	a.Pos.Y += distance
	return !found
}
