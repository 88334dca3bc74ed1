package bench

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/gfx"
)

// BenchmarkSideBySide's target: both eyes cost at most 2.5 times mono.
func BenchmarkSideBySide(b *testing.B) {
	s := newFrameScene(b)
	for i, name := range []string{"mono", "both"} {
		stereo := gfx.Stereo{Mode: []gfx.Mode{gfx.Off, gfx.SideBySide}[i], Depth: gfx.DefaultDepth}
		b.Run(name, func(b *testing.B) {
			for tick := 0; b.Loop(); tick++ {
				s.kit(tick, stereo)
			}
		})
	}
}

// floatDubois mixes red-cyan in floating point. It has tables for the sRGB curve, to spare it math.Pow.
type floatDubois struct {
	decode [256]float64
	encode [8192]uint8
}

func newFloatDubois() *floatDubois {
	d := new(floatDubois)
	for i := range d.decode {
		c := float64(i) / 255
		if d.decode[i] = c / 12.92; c > 0.04045 {
			d.decode[i] = math.Pow((c+0.055)/1.055, 2.4)
		}
	}
	for i := range d.encode {
		light := float64(i) / float64(len(d.encode)-1)
		c := 12.92 * light
		if light > 0.0031308 {
			c = 1.055*math.Pow(light, 1/2.4) - 0.055
		}
		d.encode[i] = uint8(math.Round(255 * c))
	}
	return d
}

func (d *floatDubois) mix(dst, left, right []byte) {
	level := func(light float64) uint8 { return d.encode[int(min(max(light, 0), 1)*float64(len(d.encode)-1)+0.5)] }
	for i := 0; i < len(dst); i += 4 {
		lr, lg, lb := d.decode[left[i]], d.decode[left[i+1]], d.decode[left[i+2]]
		rr, rg, rb := d.decode[right[i]], d.decode[right[i+1]], d.decode[right[i+2]]
		dst[i] = level(0.437*lr + 0.449*lg + 0.164*lb - 0.011*rr - 0.032*rg - 0.007*rb)
		dst[i+1] = level(-0.062*lr - 0.062*lg - 0.024*lb + 0.377*rr + 0.761*rg + 0.009*rb)
		dst[i+2] = level(-0.048*lr - 0.050*lg - 0.017*lb - 0.026*rr - 0.093*rg + 1.234*rb)
		dst[i+3] = 255
	}
}

func anaglyphEyes(tb testing.TB) (dst, left, right *image.RGBA) {
	s := newFrameScene(tb)
	eye := func() *image.RGBA {
		frame := *s.kit(0, gfx.Stereo{Mode: gfx.Alternate, Depth: gfx.DefaultDepth})
		frame.Pix = slices.Clone(frame.Pix)
		return &frame
	}
	return s.screen, eye(), eye()
}

func TestAnaglyphSidesAgree(t *testing.T) {
	got, left, right := anaglyphEyes(t)
	want := make([]byte, len(got.Pix))
	gfx.RedCyan.Mix(got, left, right)
	newFloatDubois().mix(want, left.Pix, right.Pix)
	for i, c := range got.Pix {
		if gap := int(c) - int(want[i]); gap < -1 || gap > 1 {
			t.Fatalf("byte %d is %d, want %d", i, c, want[i])
		}
	}
}

// BenchmarkAnaglyph's target: kit costs at most half of plain.
func BenchmarkAnaglyph(b *testing.B) {
	dst, left, right := anaglyphEyes(b)
	b.Run("kit", func(b *testing.B) {
		for b.Loop() {
			gfx.RedCyan.Mix(dst, left, right)
		}
	})
	b.Run("plain", func(b *testing.B) {
		d := newFloatDubois()
		for b.Loop() {
			d.mix(dst.Pix, left.Pix, right.Pix)
		}
	})
}
