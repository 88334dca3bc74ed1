package gfx

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Cover draws an actor whose body may be any size: in Pieces if its sprite has them, or else by repeating its picture.
// A picture larger than a tile that holds the whole body is drawn just once.
func (p Painter) Cover(a *sim.Actor, style Style) {
	animation := p.World.Animation(a)
	if animation == nil {
		return
	}
	step := animation.At(a.AnimationTicks())
	switch size := sizeOf(step); {
	case p.World.Sprite(a).Find(content.KeyOf("middle")) != nil:
		p.Pieces(a, style)
	case a.Size.X <= size.X && a.Size.Y <= size.Y && max(size.X, size.Y) > content.TileSide:
		p.Actor(a, style)
	default:
		p.rows(a.Box(), step, step, step, style)
	}
}

// Pieces covers an actor's body with the animations "left", "middle" and "right" of its sprite.
func (p Painter) Pieces(a *sim.Actor, style Style) {
	if sprite, box := p.World.Sprite(a), a.Box(); sprite != nil {
		piece := func(name string) *content.Step { return sprite.Animation(content.KeyOf(name)).At(int(a.Age)) }
		box.Max.Y = max(box.Max.Y, box.Min.Y+sizeOf(piece("middle")).Y)
		p.rows(box, piece("left"), piece("middle"), piece("right"), style)
	}
}

func sizeOf(step *content.Step) fix.Vec {
	return fix.V(max(step.Picture.Size().X, 1), max(step.Picture.Size().Y, 1))
}

func (p Painter) rows(box fix.Box, left, middle, right *content.Step, style Style) {
	seen, size := p.Seen(), sizeOf(middle)
	if !box.Overlaps(seen) {
		return
	}
	p = p.Clip(box)
	put := func(step *content.Step, x, y fix.Num) {
		p.Step(step, fix.Vec{X: x, Y: y}.Add(fix.V(step.Origin.X, step.Origin.Y)), style)
	}
	// firstSeen skips the pieces of a long body that lie before the screen.
	firstSeen := func(from, edge, step fix.Num) fix.Num { return from + max(edge-from, 0)/step*step }
	start, end := box.Min.X, box.Max.X
	if left != middle || right != middle {
		start, end = start+sizeOf(left).X, end-sizeOf(right).X
	}
	for y := firstSeen(box.Min.Y, seen.Min.Y, size.Y); y < min(box.Max.Y, seen.Max.Y); y += size.Y {
		for x := firstSeen(start, seen.Min.X, size.X); x < min(end, seen.Max.X); x += size.X {
			put(middle, x, y)
		}
		if start != box.Min.X {
			put(left, box.Min.X, y)
			put(right, end, y)
		}
	}
}
