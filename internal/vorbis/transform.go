package vorbis

import (
	"math"
	"math/bits"
)

// A phasor is a complex number. Go multiplies its own complex64 in double precision, which is slower.
type phasor struct{ re, im float32 }

func (a phasor) times(b phasor) phasor {
	return phasor{a.re*b.re - a.im*b.im, a.re*b.im + a.im*b.re}
}

// turn returns the phasor that turns clockwise by so many half circles.
func turn(halves float64) phasor {
	sin, cos := math.Sincos(-math.Pi * halves)
	return phasor{float32(cos), float32(sin)}
}

// A transform is the inverse MDCT and the window for blocks of one size.
type transform struct {
	size          int
	slope         []float32 // the rising half of the window
	before, after []phasor  // what turns a Fourier transform of size/4 points into a DCT-IV of size/2
	roots         []phasor  // for the butterflies of span n, at n to 2n
}

func newTransform(size int) *transform {
	t := &transform{size: size, roots: make([]phasor, 1)}
	half := float64(size / 2)
	for i := range size / 2 {
		sin := math.Sin((float64(i) + 0.5) / half * math.Pi / 2)
		t.slope = append(t.slope, float32(math.Sin(math.Pi/2*sin*sin)))
	}
	for i := range size / 4 {
		t.before = append(t.before, turn((float64(i)+0.25)/half))
		t.after = append(t.after, turn(float64(i)/half))
	}
	for span := 1; span < size/4; span *= 2 {
		for i := range span {
			t.roots = append(t.roots, turn(float64(i)/float64(span)))
		}
	}
	return t
}

// inverse turns a spectrum of size/2 lines, which it overwrites, into size samples.
func (t *transform) inverse(samples, spectrum []float32, scratch []phasor) {
	half, quarter := t.size/2, t.size/4
	points := scratch[:quarter]
	shift := 32 - ilog(quarter-1)
	for i, w := range t.before {
		points[bits.Reverse32(uint32(i))>>shift] = phasor{spectrum[2*i], spectrum[half-1-2*i]}.times(w)
	}
	t.fourier(points)
	for i, w := range t.after {
		p := points[i].times(w)
		spectrum[2*i], spectrum[half-1-2*i] = p.re, -p.im
	}
	// The block is the DCT's result unfolded: odd about its first quarter, and even about its third.
	for i := range quarter {
		late, early := spectrum[quarter+i], spectrum[i]
		samples[i], samples[half-1-i] = late, -late
		samples[3*quarter-1-i], samples[3*quarter+i] = -early, -early
	}
}

// fourier transforms points that are in bit-reversed order.
func (t *transform) fourier(points []phasor) {
	for rest := points; len(rest) >= 4; rest = rest[4:] { // the first two rounds need no multiplying
		a, b := phasor{rest[0].re + rest[1].re, rest[0].im + rest[1].im}, phasor{rest[0].re - rest[1].re, rest[0].im - rest[1].im}
		c, d := phasor{rest[2].re + rest[3].re, rest[2].im + rest[3].im}, phasor{rest[2].im - rest[3].im, rest[3].re - rest[2].re}
		rest[0], rest[2] = phasor{a.re + c.re, a.im + c.im}, phasor{a.re - c.re, a.im - c.im}
		rest[1], rest[3] = phasor{b.re + d.re, b.im + d.im}, phasor{b.re - d.re, b.im - d.im}
	}
	for span := 4; span < len(points); span *= 2 {
		roots := t.roots[span:][:span]
		for at := 0; at < len(points); at += 2 * span {
			low, high := points[at:][:span], points[at+span:][:span]
			for i, root := range roots {
				a, b := low[i], high[i].times(root)
				low[i], high[i] = phasor{a.re + b.re, a.im + b.im}, phasor{a.re - b.re, a.im - b.im}
			}
		}
	}
}

// window shapes a block's samples, so that they overlap those of its neighbours.
func (b block) window(samples []float32) {
	start := (b.size - b.left.size) / 4
	clear(samples[:start])
	for i, gain := range b.left.slope {
		samples[start+i] *= gain
	}
	end := b.size - (b.size-b.right.size)/4
	clear(samples[end:])
	for i, gain := range b.right.slope {
		samples[end-1-i] *= gain
	}
}
