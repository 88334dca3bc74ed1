package gfx

import (
	"image"

	"github.com/tickcade/tickcade/content"
)

// picture draws an item's picture into shape, which is a whole multiple of the picture's size.
func (s surface) picture(it *item, shape, clip image.Rectangle) {
	seen := shape.Intersect(clip)
	switch {
	case seen.Empty():
	case it.fade != 0 || it.colour.A != 0 || shape.Dx() != it.picture.Size().X:
		s.restyled(it, shape, seen)
	case it.picture.Opaque() && !it.mirror && !it.flip:
		src := surfaceOf(it.picture.Image())
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			copy(s.row(y, seen.Min.X, seen.Max.X), src.row(y-shape.Min.Y, seen.Min.X-shape.Min.X, seen.Max.X-shape.Min.X))
		}
	default:
		s.runs(it, shape, seen)
	}
}

// runs draws a picture in its own size and colours. Nearly all of a frame's time is spent here.
func (s surface) runs(it *item, shape, seen image.Rectangle) {
	pic, src := it.picture, surfaceOf(it.picture.Image())
	left, right := seen.Min.X-shape.Min.X, seen.Max.X-shape.Min.X
	if it.mirror {
		left, right = shape.Max.X-seen.Max.X, shape.Max.X-seen.Min.X
	}
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		v := y - shape.Min.Y
		if it.flip {
			v = shape.Max.Y - 1 - y
		}
		for _, run := range pic.Runs(v) {
			start, end := max(int(run.Start), left), min(int(run.End), right)
			switch {
			case start >= end:
			case it.mirror:
				drawBackwards(s.row(y, shape.Max.X-end, shape.Max.X-start), src.row(v, start, end), run)
			case run.Opaque:
				copy(s.pix[y*s.stride+4*(shape.Min.X+start):], src.row(v, start, end))
			default:
				blend(s.row(y, shape.Min.X+start, shape.Min.X+end), src.row(v, start, end))
			}
		}
	}
}

func blend(dst, src []byte) {
	for ; len(src) >= 4 && len(dst) >= 4; dst, src = dst[4:], src[4:] {
		store(dst, load(src).over(load(dst)))
	}
}

func drawBackwards(dst, src []byte, run content.Run) {
	for ; len(src) >= 4 && len(dst) >= 4; dst, src = dst[4:], src[:len(src)-4] {
		p := load(src[len(src)-4:])
		if !run.Opaque {
			p = p.over(load(dst))
		}
		store(dst, p)
	}
}

// restyled draws a picture that is faded, tinted or enlarged.
func (s surface) restyled(it *item, shape, seen image.Rectangle) {
	pic, src := it.picture, surfaceOf(it.picture.Image())
	size := pic.Size()
	scale := shape.Dx() / size.X
	tint := premultiply(it.colour)
	var original, styled pixel // neighbours are usually alike, so the last answer is kept
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		v := (y - shape.Min.Y) / scale
		if it.flip {
			v = size.Y - 1 - v
		}
		from, to := src.row(v, 0, size.X), s.row(y, 0, seen.Max.X)
		for _, run := range pic.Runs(v) {
			for u := int(run.Start); u < int(run.End); u++ {
				left := shape.Min.X + u*scale
				if it.mirror {
					left = shape.Max.X - (u+1)*scale
				}
				if p := load(from[4*u:]); p != original {
					original, styled = p, tinted(p, tint).times(255-it.fade)
				}
				for x := max(left, seen.Min.X); x < min(left+scale, seen.Max.X); x++ {
					store(to[4*x:], styled.over(load(to[4*x:])))
				}
			}
		}
	}
}

// tinted lays tint over the part of p that is there.
func tinted(p, tint pixel) pixel {
	return tint.times(p.alpha()) + p.times(255-tint.alpha())
}
