package route

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/refute"
)

// AddPlatform lets feet be anywhere in a box, as on a platform that moves at up to the given speed.
func (r *Reach) AddPlatform(feet fix.Box, speed fix.Num) {
	r.platforms, r.fastest = true, max(r.fastest, speed)
	if r.addArea(feet, perchGround); speed > 0 || feet.Min.Y%content.TileSide != 0 {
		r.raises(feet)
	}
}

// AddWall lets a hero who can kick off walls do so anywhere beside a box.
func (r *Reach) AddWall(box fix.Box) {
	if r.hero.Kick.Speed > 0 {
		r.addArea(r.level(box).Grow(r.hero.Kick.Reach), perchLadder)
	}
}

// AddStompable lets the hero bounce off a body that is anywhere in a box.
func (r *Reach) AddStompable(box fix.Box) {
	box.Max.Y += r.hero.MaxFall
	r.bounces = true
	r.addArea(box, perchEnemy)
}

// AddStrikable lets a hero who has a blade bounce it off anything in a box.
func (r *Reach) AddStrikable(box fix.Box) {
	if blade := r.hero.Blade; blade != (fix.Box{}) {
		aside := max(blade.Max.X, -blade.Min.X)
		r.bounces = true
		r.addArea(fix.Box{Min: box.Min.Sub(fix.Vec{X: aside, Y: blade.Max.Y}), Max: box.Max.Add(fix.Vec{X: aside, Y: -blade.Min.Y})}, perchEnemy)
	}
}

// momentumOfThrow returns the momentum of a hero who is thrown to a height. It is rounded up to half a tile.
func momentumOfThrow(height fix.Num) refute.Momentum {
	return refute.Moving + refute.Momentum((height+throwStep-1)/throwStep)
}

const throwStep = content.TileSide / 2

// AddThrow lets a hero who touches a box be thrown to a height.
func (r *Reach) AddThrow(box fix.Box, height fix.Num) {
	r.highestThrow = max(r.highestThrow, momentumOfThrow(height))
	r.addThrows(r.level(box), perchThrow, momentumOfThrow(height))
}

// AddGrab lets a hero who touches a box be dragged through everything towards some places, and let go on the way.
func (r *Reach) AddGrab(box fix.Box, towards []fix.Vec) {
	r.dragsTo = towards
	r.addArea(r.feetTouching(box), perchGrab)
}

// feetTouching returns where the feet can be when the hero overlaps a box.
func (r *Reach) feetTouching(box fix.Box) fix.Box {
	size := r.hero.Largest
	return fix.Box{Min: box.Min.Sub(fix.Vec{X: size.X / 2}), Max: box.Max.Add(fix.Vec{X: size.X / 2, Y: size.Y})}
}

// Walker is a kind of body that walks, hops and falls, and keeps to its room.
type Walker struct {
	Room                image.Rectangle
	Size                fix.Vec
	Speed, Hop, Gravity fix.Num
}

// Haunts returns boxes that together hold everywhere that such bodies can get to, from where their feet are. Each is
// for one cell, whose bottom it shares. Add the platforms first.
func (r *Reach) Haunts(walker Walker, starts []fix.Vec) (boxes []fix.Box) {
	body := &Abilities{Size: walker.Size, Largest: walker.Size, Speed: walker.Speed, MaxFall: physics.MaxFall, Carried: r.hero.Carried}
	t := newTour(r, body)
	t.room, t.highest = walker.Room, slices.Repeat([]fix.Num{fix.Max}, len(r.flags))
	flight := newEnvelope(body, []Arc{{Speed: walker.Hop, HeldGravity: walker.Gravity, Gravity: walker.Gravity}}, r.depth(), false)
	for _, feet := range starts {
		t.flood(r.perchAt(feet), flight)
	}
	for p, ok := t.next(); ok; p, ok = t.next() {
		t.flood(p, flight)
	}
	r.forgetTours()
	for _, cell := range t.haunted {
		box := content.CellBox(r.colRow(cell))
		box.Min = fix.Vec{X: box.Min.X - walker.Size.X/2, Y: t.highest[cell] - walker.Size.Y}
		box.Max.X += walker.Size.X / 2
		boxes = append(boxes, box)
	}
	return boxes
}

func (r *Reach) forgetTours() {
	for i := range r.perches {
		r.perches[i].taken, r.perches[i].flown = false, false
	}
}

func (r *Reach) depth() fix.Num { return fix.Int(r.rows * content.TileUnits) }

func (r *Reach) perchAt(feet fix.Vec) perch {
	col := min(max(content.CellOf(feet.X), r.col), r.col+r.cols-1)
	row := min(max(content.CellOf(feet.Y-1), r.row), r.row+r.rows-1)
	return perch{feet: fix.Box{Min: feet, Max: feet}, cell: r.index(col, row), kind: perchStart}
}
