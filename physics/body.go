// Package physics moves boxes through the tile grid and on platforms, and finds overlaps.
//
// A body never overlaps solid ground at any speed, rests flush on the highest ground under its foot, and keeps its
// horizontal speed on slopes of up to 45° and over steps of up to [StepHeight]. A mirrored move in a mirrored level
// gives exactly the mirrored result. A move looks only at the cells that it touches.
package physics

import (
	"sort"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// What Fall applies, and the highest rise or drop that a walking body takes in its stride.
const (
	Gravity    = fix.One / 4
	MaxFall    = 4 * fix.One
	StepHeight = 2 * fix.One
)

// Body is an actor that the ground stops and platforms carry.
type Body struct {
	sim.Actor
	// Ride is how far a platform carried the body on this tick.
	Ride fix.Vec
	// Crushed is set when a solid platform squeezes the body against something solid.
	Crushed bool
	// Ghost makes platforms leave the body alone, while it moves by some means other than Move.
	Ghost bool
	// Surface lets other bodies stand on it, if its kind is of sim.PhasePlatform.
	Surface content.Collision
}

// Contacts is what a move ran into. Whether the body ended on the ground is in its Grounded.
type Contacts struct {
	Wall    bool
	Ceiling bool
	Landed  bool // it is grounded and was not before
}

// MoveOptions is the ways in which a player's moves differ from those of other bodies.
type MoveOptions struct {
	// Nudge is how far a head that clips a corner is moved aside to get past it.
	Nudge fix.Num
	// Drop is how far below the feet one-way surfaces are ignored.
	Drop fix.Num
}

// Fall adds Gravity to the body's speed, up to MaxFall, and moves it.
func (b *Body) Fall(w *sim.World) Contacts {
	b.Vel.Y = min(b.Vel.Y+Gravity, MaxFall)
	// The commonest move of all is a stride along a level floor, by a body that is no taller than a cell.
	if feet := b.Pos.Y + b.Size.Y; b.Grounded && feet&(content.TileSide-1) == 0 && b.Size.Y <= content.TileSide && b.Vel.Y >= 0 && w.Count(sim.PhasePlatform) == 0 {
		g, x := &w.Grid, b.Pos.X+b.Vel.X
		left, right, row := content.CellOf(min(x, b.Pos.X))-g.Col, content.CellOf(max(x, b.Pos.X)+b.Size.X-1)-g.Col, content.CellOf(feet)-g.Row
		if left >= 0 && right < g.Cols && right-left <= 1 && row > 0 && row < g.Rows {
			floor, cells := row*g.Cols, g.Cells
			const both = content.CellFull | content.CellRough
			if cells[floor+left]&both == content.CellFull && cells[floor+right]&both == content.CellFull && (cells[floor-g.Cols+left]|cells[floor-g.Cols+right])&both == 0 {
				b.Pos.X, b.Vel.Y = x, 0
				return Contacts{}
			}
		}
	}
	return b.Move(w)
}

// Move moves the body by its Vel, in x and then in y. What stops it leaves it flush, with no speed on that axis.
func (b *Body) Move(w *sim.World) Contacts { return b.MoveWith(w, MoveOptions{}) }

// MoveWith is Move with some options.
func (b *Body) MoveWith(w *sim.World, options MoveOptions) Contacts {
	if contacts, moved := b.moveAmongSquares(w, options); moved {
		return contacts
	}
	return b.moveAnywhere(w, options)
}

func (b *Body) moveAnywhere(w *sim.World, options MoveOptions) (contacts Contacts) {
	wasGrounded := b.Grounded
	b.Grounded = b.Grounded && b.Vel.Y >= 0
	t := terrainFor(w, &b.Actor, b.reach(options))
	if options.Drop > 0 {
		t.ledgesFrom = b.Feet().Y + options.Drop
	}
	if b.Vel.X != 0 && !t.moveX(&b.Actor, b.Vel.X) {
		contacts.Wall, b.Vel.X = true, 0
	}
	if b.Vel.Y < 0 {
		if contacts.Ceiling = !t.rise(&b.Actor, -b.Vel.Y, options.Nudge); contacts.Ceiling {
			b.Vel.Y = 0
		}
	} else if b.Grounded = !t.sink(&b.Actor, b.Vel.Y); b.Grounded {
		contacts.Landed, b.Vel.Y = !wasGrounded, 0
	}
	return contacts
}

// Fly moves a body in a room that is seen from above, where nothing is ground: it slides along whatever is solid.
// It reports which axes were stopped, and leaves Vel as it is.
func Fly(w *sim.World, a *sim.Actor, by fix.Vec) (stoppedX, stoppedY bool) {
	t := terrainFor(w, a, a.Box().Grow(by.X.Abs()+by.Y.Abs()))
	t.ledgesFrom, t.floored = nowhere, true
	stoppedX = by.X != 0 && !t.slide(a, by.X)
	if by.Y <= 0 {
		return stoppedX, by.Y < 0 && !t.rise(a, -by.Y, 0)
	}
	start, distance := a.Pos.Y, by.Y
	if t.joined == nil {
		distance = min(distance, max(t.bounds.Max.Y-a.Box().Max.Y, 0))
	}
	t.sink(a, distance)
	return stoppedX, a.Pos.Y-start < by.Y
}

// Walk is Fly for a body that is also kept out of some places, such as water. One that is in such a place may move freely.
func Walk(w *sim.World, a *sim.Actor, by fix.Vec, barred func(w *sim.World, box fix.Box) bool) (stoppedX, stoppedY bool) {
	if barred == nil || !barred(w, a.Box().Union(a.Box().Add(by))) || barred(w, a.Box()) {
		return Fly(w, a, by)
	}
	along := func(way fix.Vec, distance fix.Num) (stopped bool) {
		reach := func(n fix.Num) fix.Vec { return fix.Vec{X: way.X * n, Y: way.Y * n} }
		allowed := distance
		if box := a.Box(); distance > 0 && barred(w, box.Union(box.Add(reach(distance)))) {
			allowed = fix.Num(sort.Search(int(distance), func(n int) bool { return barred(w, box.Union(box.Add(reach(fix.Num(n+1))))) }))
		}
		x, y := Fly(w, a, reach(allowed))
		return x || y || allowed < distance
	}
	return along(fix.Vec{X: by.X.Sign().Times(1)}, by.X.Abs()), along(fix.Vec{Y: by.Y.Sign().Times(1)}, by.Y.Abs())
}

// Resize changes the body's size, keeping its feet in place, if there is room. It reports whether there was.
func (b *Body) Resize(w *sim.World, size fix.Vec) bool {
	resized := sim.Actor{Size: size}
	resized.SetFeet(b.Feet())
	if (size.X > b.Size.X || size.Y > b.Size.Y) && !Clear(w, resized.Box()) {
		return false
	}
	b.Pos, b.Size = resized.Pos, size
	return true
}

// AtLedge reports whether the body is on the ground with a drop just ahead of it, in the direction that it faces.
func (b *Body) AtLedge(w *sim.World) bool {
	if !b.Grounded {
		return false
	}
	toe := leadingStrip(b.Box(), b.Facing().Times(fix.One))
	if !Clear(w, toe) {
		return false
	}
	// Going down a slope, the toe is as far above the ground as the foot is long.
	toe.Max.Y -= StepHeight
	_, found := GroundBelow(w, toe, min(b.Size.X+2*StepHeight, content.TileSide+StepHeight-1))
	return !found
}

// FellOut reports whether the actor is wholly below the map, and is not the player falling into another room.
func FellOut(w *sim.World, a *sim.Actor) bool {
	if a.Pos.Y < w.Room.Bounds.Max.Y {
		return false
	}
	_, below := w.Beyond(content.CellOf(a.Centre().X), content.CellOf(a.Centre().Y))
	return below == nil || a != w.Player()
}
