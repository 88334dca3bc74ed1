package gfx

import (
	"cmp"
	"image"
	"image/color"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Painter is a Pen that measures in units and knows the game's sprites, so that what it draws suits any scale.
// Actors and rules are given one to draw with. It is a small value, and its methods do not allocate.
type Painter struct {
	World *sim.World // to read, never to change
	Pen   Pen        // for drawing in pixels; see Point and Rect

	renderer *Renderer
	camera   image.Point // the world's pixel at the top left of the canvas
	origin   image.Point // the camera, or zero on the screen
	fade     uint8       // of a ghost
}

// InUnits returns a painter with no World and no named sprites, for marking up a level that no Renderer is drawing.
// A tile is tilePixels wide, and unit (0, 0) falls on origin.
func (p Pen) InUnits(origin image.Point, tilePixels int) Painter {
	r := &Renderer{tilePixels: max(tilePixels, 1), resampled: map[*content.Picture]*content.Picture{}}
	return Painter{Pen: p, renderer: r, camera: origin.Mul(-1), origin: origin.Mul(-1)}
}

func (p Painter) at(order int, z uint8) Painter {
	p.Pen.order, p.Pen.z = int32(order), z
	return p
}

// OnScreen returns a painter that measures from the top left of the screen.
func (p Painter) OnScreen() Painter {
	p.origin = image.Point{}
	return p
}

// InWorld returns a painter that measures in the world.
func (p Painter) InWorld() Painter {
	p.origin = p.camera
	return p
}

// Depth returns a painter among the actors at depth z: in front of those that are farther, and behind the rest.
func (p Painter) Depth(z uint8) Painter { return p.at(-ordersPerDepth*int(z), z) }

// Shifted returns a painter that the eyes see at depth z, but that covers and is covered as before.
func (p Painter) Shifted(z uint8) Painter { return p.at(int(p.Pen.order), z) }

// Above returns a painter that is steps orders higher, or lower if steps is negative. One step parts an actor from
// others of its phase.
func (p Painter) Above(steps int) Painter { return p.at(int(p.Pen.order)+steps, p.Pen.z) }

// Clip returns a painter that draws only inside box.
func (p Painter) Clip(box fix.Box) Painter {
	p.Pen = p.Pen.Clip(p.Rect(box))
	return p
}

// ReducedFlashing reports whether the player has asked for no flashing or flickering.
func (p Painter) ReducedFlashing() bool { return p.renderer.ReducedFlashing }

// Scale returns the whole number of pixels in a unit, and at least 1. Text and lines are enlarged by it.
func (p Painter) Scale() int { return max(p.renderer.tilePixels/content.TileUnits, 1) }

// Point returns the pixel of the canvas at a place.
func (p Painter) Point(at fix.Vec) image.Point { return p.renderer.pixels(at).Sub(p.origin) }

// Rect returns the pixels of the canvas that a box covers.
func (p Painter) Rect(box fix.Box) image.Rectangle {
	return image.Rectangle{Min: p.Point(box.Min), Max: p.Point(box.Max)}
}

// Seen returns the part of the world, or of the screen, that either eye can see.
func (p Painter) Seen() fix.Box {
	reach := p.Pen.canvas.Reach().Add(p.origin)
	return fix.Box{Min: fix.Vec{X: p.units(reach.Min.X), Y: p.units(reach.Min.Y)}, Max: fix.Vec{X: p.units(reach.Max.X), Y: p.units(reach.Max.Y)}}
}

func (p Painter) units(pixels int) fix.Num {
	n := int64(pixels) * int64(content.TileSide) / int64(p.renderer.tilePixels)
	return fix.Num(min(max(n, -int64(fix.Max)), int64(fix.Max)))
}

// Find returns the game's sprite of a name in content.Normal form, or nil.
func (p Painter) Find(sprite string) *content.Sprite { return p.renderer.sprites[sprite] }

// Sprite draws an animation of a sprite as it is after some ticks, with its origin at a place. Both names are in
// content.Normal form. An unknown animation is the sprite's default, and an unknown sprite draws nothing.
func (p Painter) Sprite(sprite, animation string, ticks int, at fix.Vec, style Style) {
	if found := p.Find(sprite); found != nil {
		p.Step(found.Animation(content.KeyOf(animation)).At(max(ticks, 0)), at, style)
	}
}

// Step draws one step of an animation with its origin at a place, about which it is mirrored and enlarged.
func (p Painter) Step(step *content.Step, at fix.Vec, style Style) {
	picture := p.renderer.fitted(step.Picture)
	if picture == nil {
		return
	}
	origin := p.renderer.pixels(fix.V(step.Origin.X, step.Origin.Y))
	if style.Mirror {
		origin.X = picture.Size().X - origin.X
	}
	style.Fade = max(style.Fade, p.fade)
	p.Pen.Picture(picture, p.Point(at).Sub(origin.Mul(max(style.Scale, 1))), style)
}

// Actor draws an actor's sprite as it would be drawn if the actor did not draw itself, but in a style.
func (p Painter) Actor(a *sim.Actor, style Style) {
	if animation := p.World.Animation(a); animation != nil {
		style.Mirror = style.Mirror != a.FacingLeft
		p.Step(animation.At(a.AnimationTicks()), p.World.Anchor(a), style)
	}
}

func (p Painter) drawActor(a *sim.Actor, rank int) {
	if a.Hidden {
		return
	}
	p = p.at(rank-ordersPerDepth*int(a.Z), a.Z)
	kind := p.World.Kind(a)
	if drawer, ok := sim.Is[Drawer](p.World, a); ok {
		drawer.Draw(p)
	} else if p.World.Sprite(a) != nil {
		p.Actor(a, Style{})
	} else if kind.Sprite != sim.NoSprite {
		// An actor whose art is yet to be made can still be seen and played with.
		p.Fill(a.Box(), RGBA(0xff40c080))
		p.Outline(a.Box(), RGB(0xff40c0))
	}
}

// Fill draws a filled box.
func (p Painter) Fill(box fix.Box, colour color.NRGBA) { p.Pen.Fill(p.Rect(box), colour) }

// Outline draws the edge of a box, inside it.
func (p Painter) Outline(box fix.Box, colour color.NRGBA) {
	for i := range p.Scale() {
		p.Pen.Outline(p.Rect(box).Inset(i), colour)
	}
}

// Line draws a line about a unit wide.
func (p Painter) Line(from, to fix.Vec, colour color.NRGBA) {
	a, b, beside := p.Point(from), p.Point(to), image.Pt(0, 1)
	if abs(b.Y-a.Y) > abs(b.X-a.X) {
		beside = image.Pt(1, 0)
	}
	for i := range p.Scale() {
		p.Pen.Line(a.Add(beside.Mul(i)), b.Add(beside.Mul(i)), colour)
	}
}

// Circle draws a ring about a unit wide.
func (p Painter) Circle(centre fix.Vec, radius fix.Num, colour color.NRGBA) {
	for i := range p.Scale() {
		p.Pen.Circle(p.Point(centre), int(p.renderer.pixelsOf(int64(radius)))-i, colour)
	}
}

// Disc draws a filled Circle.
func (p Painter) Disc(centre fix.Vec, radius fix.Num, colour color.NRGBA) {
	p.Pen.Disc(p.Point(centre), int(p.renderer.pixelsOf(int64(radius))), colour)
}

// Text is Pen.Text in units.
func (p Painter) Text(text string, at fix.Vec, style TextStyle) fix.Num {
	style.Scale, style.Font = max(style.Scale, 1)*p.Scale(), cmp.Or(style.Font, p.renderer.Language.Font)
	return p.units(p.Pen.Text(text, p.Point(at), style) + p.origin.X)
}

// Number is Pen.Number in units.
func (p Painter) Number(n, digits int, at fix.Vec, style TextStyle) fix.Num {
	style.Scale, style.Font = max(style.Scale, 1)*p.Scale(), cmp.Or(style.Font, p.renderer.Language.Font)
	return p.units(p.Pen.Number(n, digits, p.Point(at), style) + p.origin.X)
}
