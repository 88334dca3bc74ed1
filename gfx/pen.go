package gfx

import (
	"image"
	"image/color"

	"github.com/tickcade/tickcade/content"
)

// Pen adds things to a Canvas at one order and depth. It is a small value; all its measures are in pixels.
type Pen struct {
	canvas *Canvas
	clip   box
	order  int32
	z      uint8
}

// Style says how to draw a picture. The zero Style draws it as it is.
type Style struct {
	Mirror bool        // exchange left and right
	Flip   bool        // exchange top and bottom
	Fade   uint8       // from 0, solid, to 255, invisible
	Tint   color.NRGBA // mixed into every pixel as far as its alpha says: opaque white makes a white flash
	Scale  int         // whole-number enlargement; 0 means 1
}

// Ramp recolours what lies beneath it.
type Ramp struct {
	Grey bool        // take the colour out
	Fade uint8       // then move towards To: 0 not at all, 255 all the way
	To   color.NRGBA // black if left out; its alpha is ignored
}

// Clip returns a pen that draws only inside r, as well as inside any earlier clip.
func (p Pen) Clip(r image.Rectangle) Pen {
	if r.Min.X <= 0 && r.Max.X >= p.canvas.size.X {
		r.Min.X, r.Max.X = int(p.clip.x0), int(p.clip.x1) // an eye sees a little past each side
	}
	p.clip = boxOf(r.Intersect(p.clip.shifted(0)))
	return p
}

// add returns a new item of the list to fill in, or nil if nothing within bounds can be seen.
func (p *Pen) add(kind itemKind, bounds image.Rectangle, colour color.NRGBA) *item {
	if !bounds.Overlaps(p.clip.shifted(0)) {
		return nil
	}
	c := p.canvas
	if c.spill != nil && len(c.items) == cap(c.items) {
		c.empty()
	}
	c.sorted = append(c.sorted, uint64(uint32(p.order)^1<<31)<<32|uint64(len(c.items)))
	c.items = append(c.items, item{kind: kind, shape: boxOf(bounds), clip: p.clip, colour: colour, z: p.z})
	return &c.items[len(c.items)-1]
}

// Picture draws pic with its top left at at. A nil picture draws nothing.
func (p Pen) Picture(pic *content.Picture, at image.Point, style Style) {
	if pic == nil || style.Fade == 255 {
		return
	}
	bounds := image.Rectangle{Min: at, Max: at.Add(pic.Size().Mul(max(style.Scale, 1)))}
	if it := p.add(pictureItem, bounds, style.Tint); it != nil {
		it.picture, it.fade, it.mirror, it.flip = pic, style.Fade, style.Mirror, style.Flip
	}
}

// Fill draws a filled rectangle.
func (p Pen) Fill(r image.Rectangle, colour color.NRGBA) { p.add(fillItem, r, colour) }

// Outline draws the outermost pixels of a rectangle.
func (p Pen) Outline(r image.Rectangle, colour color.NRGBA) {
	if r.Dx() <= 2 || r.Dy() <= 2 {
		p.Fill(r, colour)
		return
	}
	in := r.Inset(1)
	p.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), colour)
	p.Fill(image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y), colour)
	p.Fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), colour)
	p.Fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), colour)
}

// Line draws a line one pixel wide that includes both of its ends.
func (p Pen) Line(from, to image.Point, colour color.NRGBA) {
	bounds := image.Rectangle{Min: from, Max: to}.Canon()
	bounds.Max = bounds.Max.Add(image.Pt(1, 1))
	if it := p.add(lineItem, bounds, colour); it != nil {
		it.shape = boxOf(image.Rectangle{Min: from, Max: to})
	}
}

// Circle draws a ring one pixel wide, 2×radius + 1 pixels across.
func (p Pen) Circle(centre image.Point, radius int, colour color.NRGBA) {
	p.add(circleItem, squareAround(centre, radius), colour)
}

// Disc draws a filled Circle.
func (p Pen) Disc(centre image.Point, radius int, colour color.NRGBA) {
	p.add(discItem, squareAround(centre, radius), colour)
}

func squareAround(centre image.Point, radius int) image.Rectangle {
	return image.Rectangle{Min: centre.Sub(image.Pt(radius, radius)), Max: centre.Add(image.Pt(radius+1, radius+1))}
}

// Ramp recolours everything that the pen would cover, and leaves alone what is drawn over it.
func (p Pen) Ramp(ramp Ramp) {
	if ramp.Grey {
		p.add(greyItem, p.canvas.Reach(), color.NRGBA{})
	}
	if ramp.Fade > 0 {
		ramp.To.A = ramp.Fade
		p.Fill(p.canvas.Reach(), ramp.To)
	}
}
