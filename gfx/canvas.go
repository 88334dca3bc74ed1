// Package gfx draws a world into pixels, for one eye or two. It uses integers alone, so a frame is the same on every
// machine, and it allocates nothing once a Canvas has drawn its busiest frame.
//
// A [Canvas] is a list of things to draw, and a [Pen] adds to it. A [Renderer] fills a canvas from a world.
package gfx

import (
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
)

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.NRGBA { return RGBA(hex<<8 | 0xff) }

// RGBA returns the colour 0xRRGGBBAA, where AA is 0 for clear and ff for opaque.
func RGBA(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

// Canvas is a list of things to draw. Clear it, add to it through pens, then ask for its Frame.
type Canvas struct {
	size       image.Point
	background pixel
	items      []item
	sorted     []uint64 // order above, index in items below: sorting these is stable

	// spill, if set, takes the list whenever it fills, so that a whole map needs no more of one than a frame does.
	spill *image.RGBA

	eyes      [2]*image.RGBA
	pair      *image.RGBA
	rightTurn bool // which eye Alternate shows next
}

type itemKind uint8

const (
	pictureItem itemKind = iota
	fillItem
	lineItem
	circleItem
	discItem
	greyItem
)

type item struct {
	picture      *content.Picture
	shape, clip  box // a line runs from the shape's first corner to its second
	colour       color.NRGBA
	kind         itemKind
	z, fade      uint8
	mirror, flip bool
}

// box is half the size of an image.Rectangle, which keeps the list small.
type box struct{ x0, y0, x1, y1 int32 }

func boxOf(r image.Rectangle) box {
	return box{int32(r.Min.X), int32(r.Min.Y), int32(r.Max.X), int32(r.Max.Y)}
}

func (b box) shifted(dx int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(int(b.x0)+dx, int(b.y0)), Max: image.Pt(int(b.x1)+dx, int(b.y1))}
}

// NewCanvas returns an empty, transparent canvas of the given size in pixels.
func NewCanvas(size image.Point) *Canvas {
	const room = 8192 // three screens of tiles and some thousands of bullets; the list grows if it must
	return &Canvas{size: size, items: make([]item, 0, room), sorted: make([]uint64, 0, room)}
}

// Size returns the canvas's size in pixels.
func (c *Canvas) Size() image.Point { return c.size }

// Bounds returns the rectangle from (0, 0) to Size.
func (c *Canvas) Bounds() image.Rectangle { return image.Rectangle{Max: c.size} }

// Reach returns all that either eye can see: Bounds, widened by the largest stereo shift. Scenery must cover it.
func (c *Canvas) Reach() image.Rectangle {
	margin := c.disparity(Horizon, MaxDepth) / 2
	return image.Rectangle{Min: image.Pt(-margin, 0), Max: image.Pt(c.size.X+margin, c.size.Y)}
}

// Clear empties the list and sets the colour behind everything.
func (c *Canvas) Clear(background color.NRGBA) {
	c.background = premultiply(background)
	c.items, c.sorted = c.items[:0], c.sorted[:0]
}

// Pen returns a pen that draws at an order and a depth. Higher orders cover lower ones, and within an order later
// covers earlier. Depth z, from 0 at the screen to Horizon, only sets the shift between the eyes.
func (c *Canvas) Pen(order int, z uint8) Pen {
	return Pen{canvas: c, order: int32(order), z: z, clip: boxOf(c.Reach())}
}

// rasterise draws the list into dst for an eye: -1 is the left, 1 the right.
func (c *Canvas) rasterise(dst surface, eye, depth int) {
	dst.set(c.Bounds(), c.background)
	c.drawItems(dst, eye, depth)
}

// empty moves the list into spill.
func (c *Canvas) empty() {
	c.drawItems(surfaceOf(c.spill), 0, 0)
	c.Clear(color.NRGBA{})
}

func (c *Canvas) drawItems(dst surface, eye, depth int) {
	slices.Sort(c.sorted)
	bounds := c.Bounds()
	var z uint8
	shift := 0
	for _, key := range c.sorted {
		it := &c.items[uint32(key)]
		if it.z != z {
			// The right eye takes the odd pixel, which doubles the number of depths that can be told apart.
			z = it.z
			shift = eye * ((c.disparity(z, depth) + max(eye, 0)) / 2)
		}
		shape, clip := it.shape.shifted(shift), c.shiftArea(it.clip, shift).Intersect(bounds)
		switch it.kind {
		case pictureItem:
			dst.picture(it, shape, clip)
		case fillItem:
			dst.fill(c.shiftArea(it.shape, shift).Intersect(clip), premultiply(it.colour))
		case lineItem:
			dst.line(shape.Min, shape.Max, clip, premultiply(it.colour))
		case circleItem, discItem:
			dst.circle(shape, it.kind == discItem, clip, premultiply(it.colour))
		case greyItem:
			dst.grey(clip)
		}
	}
}

// shiftArea leaves alone an area that spans the canvas, such as the sky, so that no gap opens at the edge.
func (c *Canvas) shiftArea(b box, shift int) image.Rectangle {
	if b.x0 <= 0 && int(b.x1) >= c.size.X {
		shift = 0
	}
	return b.shifted(shift)
}
