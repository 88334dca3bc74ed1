package gfx

import (
	"encoding/binary"
	"image"
	"image/color"
)

// pixel is premultiplied RGBA with red in the lowest byte.
type pixel uint32

func load(b []byte) pixel     { return pixel(binary.LittleEndian.Uint32(b)) }
func store(b []byte, p pixel) { binary.LittleEndian.PutUint32(b, uint32(p)) }

func premultiply(c color.NRGBA) pixel {
	return (pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | 0xff<<24).times(c.A)
}

func (p pixel) alpha() uint8 { return uint8(p >> 24) }

// times multiplies every channel by a/255, rounded to the nearest, two channels at a time.
func (p pixel) times(a uint8) pixel {
	const lanes, half = 0x00ff00ff, 0x00800080
	even, odd := p&lanes*pixel(a)+half, p>>8&lanes*pixel(a)+half
	return (even+even>>8&lanes)>>8&lanes | (odd+odd>>8&lanes)&^lanes
}

func (p pixel) over(behind pixel) pixel { return p + behind.times(255-p.alpha()) }

// surface is the pixels of one eye, from (0, 0).
type surface struct {
	pix    []byte
	stride int
}

func surfaceOf(img *image.RGBA) surface { return surface{img.Pix, img.Stride} }

func (s surface) row(y, x0, x1 int) []byte { return s.pix[y*s.stride+4*x0 : y*s.stride+4*x1] }

func (s surface) set(r image.Rectangle, p pixel) {
	if r.Empty() {
		return
	}
	first := s.row(r.Min.Y, r.Min.X, r.Max.X)
	for i := 0; i < len(first); i += 4 {
		store(first[i:], p)
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(s.row(y, r.Min.X, r.Max.X), first)
	}
}

func (s surface) fill(r image.Rectangle, p pixel) {
	if p.alpha() == 255 {
		s.set(r, p)
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := s.row(y, r.Min.X, r.Max.X); len(row) >= 4; row = row[4:] {
			store(row, p.over(load(row)))
		}
	}
}

func (s surface) grey(r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := s.row(y, r.Min.X, r.Max.X); len(row) >= 4; row = row[4:] {
			luma := uint8((77*int(row[0]) + 150*int(row[1]) + 29*int(row[2]) + 128) >> 8)
			row[0], row[1], row[2] = luma, luma, luma
		}
	}
}

// line visits only the part of its longer axis that is inside clip, so its cost does not depend on its length.
func (s surface) line(from, to image.Point, clip image.Rectangle, p pixel) {
	steep := abs(to.Y-from.Y) > abs(to.X-from.X)
	first, last := clip.Min.X, clip.Max.X-1
	if steep {
		from.X, from.Y, to.X, to.Y = from.Y, from.X, to.Y, to.X
		first, last = clip.Min.Y, clip.Max.Y-1
	}
	if from.X > to.X {
		from, to = to, from
	}
	run, rise := int64(max(to.X-from.X, 1)), int64(to.Y-from.Y)
	for x := max(first, from.X); x <= min(last, to.X); x++ {
		at := image.Pt(x, from.Y+int(floorDiv(2*rise*int64(x-from.X)+run, 2*run)))
		if steep {
			at.X, at.Y = at.Y, at.X
		}
		if at.In(clip) {
			dst := s.row(at.Y, at.X, at.X+1)
			store(dst, p.over(load(dst)))
		}
	}
}

func (s surface) circle(square image.Rectangle, filled bool, clip image.Rectangle, p pixel) {
	radius := square.Dx() / 2
	centre := square.Min.Add(image.Pt(radius, radius))
	for y := max(square.Min.Y, clip.Min.Y); y < min(square.Max.Y, clip.Max.Y); y++ {
		outer := halfChord(radius, abs(y-centre.Y))
		inner := min(halfChord(radius, abs(y-centre.Y)+1)+1, outer)
		if filled || inner == 0 {
			s.fill(image.Rect(centre.X-outer, y, centre.X+outer+1, y+1).Intersect(clip), p)
			continue
		}
		s.fill(image.Rect(centre.X-outer, y, centre.X-inner+1, y+1).Intersect(clip), p)
		s.fill(image.Rect(centre.X+inner, y, centre.X+outer+1, y+1).Intersect(clip), p)
	}
}

// halfChord returns how far a disc reaches to each side, dy rows from its middle, or -1 past its end.
func halfChord(radius, dy int) int {
	room := int64(radius)*int64(radius+1) - int64(dy)*int64(dy)
	if room < 0 {
		return -1
	}
	x := int64(radius)
	for x*x > room {
		x = (x + room/x) / 2
	}
	return int(x)
}

func abs(n int) int { return max(n, -n) }

// floorDiv divides by a positive number, rounding down.
func floorDiv[N int | int64](n, by N) N {
	if n < 0 {
		n -= by - 1
	}
	return n / by
}
