package aseprite

import (
	"image/color"
	"math"
)

// Blend is how a layer's colours combine with those below it.
type Blend uint8

// The blend modes, as Aseprite numbers them.
const (
	Normal Blend = iota
	Multiply
	Screen
	Overlay
	Darken
	Lighten
	ColourDodge
	ColourBurn
	HardLight
	SoftLight
	Difference
	Exclusion
	Hue
	Saturation
	Colour
	Luminosity
	Addition
	Subtract
	Divide
)

// blender combines pixels. It works in integers, since floating-point results
// vary between processors.
type blender struct {
	// tiesKeepChannel repeats a fault of older versions of Aseprite in the Hue
	// and Saturation modes, so that their files look as their artists saw them.
	tiesKeepChannel bool
}

// blend lays source on backdrop. A mode takes effect only as far as there is a
// backdrop to act on, and fades to Normal where there is not.
func (b blender) blend(mode Blend, backdrop, source color.NRGBA, opacity int) color.NRGBA {
	cover := mul(int(source.A), opacity)
	plain := over(backdrop, source, cover)
	if mode == Normal || backdrop.A == 0 {
		return plain
	}
	full := over(backdrop, b.mix(mode, backdrop, source), cover)
	return towards(towards(plain, full, int(backdrop.A)), full, mul(int(backdrop.A), cover))
}

// over lays source's colour on backdrop, with cover as its alpha.
func over(backdrop, source color.NRGBA, cover int) color.NRGBA {
	if cover == 0 {
		return backdrop
	}
	if cover == 255 || backdrop.A == 0 {
		source.A = uint8(cover)
		return source
	}
	alpha := cover + int(backdrop.A) - mul(cover, int(backdrop.A))
	return perChannel(backdrop, source, alpha, func(b, s int) int { return b + (s-b)*cover/alpha })
}

// towards moves one colour amount/255 of the way to another of the same alpha.
func towards(from, to color.NRGBA, amount int) color.NRGBA {
	return perChannel(from, to, int(from.A), func(a, b int) int { return a + mul(b-a, amount) })
}

func perChannel(a, b color.NRGBA, alpha int, f func(a, b int) int) color.NRGBA {
	return color.NRGBA{
		R: uint8(f(int(a.R), int(b.R))),
		G: uint8(f(int(a.G), int(b.G))),
		B: uint8(f(int(a.B), int(b.B))),
		A: uint8(alpha),
	}
}

// mix is the colour that a mode makes of two opaque ones.
func (b blender) mix(mode Blend, backdrop, source color.NRGBA) color.NRGBA {
	below, above := fine(backdrop), fine(source)
	switch mode {
	case Hue:
		return b.saturate(above, below.saturation()).withLuminosity(below.luminosity())
	case Saturation:
		return b.saturate(below, above.saturation()).withLuminosity(below.luminosity())
	case Colour:
		return above.withLuminosity(below.luminosity())
	case Luminosity:
		return below.withLuminosity(above.luminosity())
	}
	return perChannel(backdrop, source, 255, mode.channel)
}

// channel mixes one channel of a backdrop and a source.
func (mode Blend) channel(b, s int) int {
	switch mode {
	case Multiply:
		return mul(b, s)
	case Screen:
		return b + s - mul(b, s)
	case Overlay:
		return HardLight.channel(s, b)
	case Darken:
		return min(b, s)
	case Lighten:
		return max(b, s)
	case ColourDodge:
		return div(b, 255-s)
	case ColourBurn:
		return 255 - div(255-b, s)
	case HardLight:
		if s < 128 {
			return Multiply.channel(b, 2*s)
		}
		return Screen.channel(b, 2*s-255)
	case SoftLight:
		return softLight(int64(b), int64(s))
	case Difference:
		return max(b, s) - min(b, s)
	case Exclusion:
		return b + s - 2*mul(b, s)
	case Addition:
		return min(b+s, 255)
	case Subtract:
		return max(b-s, 0)
	case Divide:
		return div(b, s)
	}
	return s
}

// mul is a×b/255, rounded.
func mul(a, b int) int {
	product := a*b + 128
	return (product + product>>8) >> 8
}

// div is 255×a/b, rounded, and at most 255.
func div(a, b int) int {
	switch {
	case a == 0:
		return 0
	case a >= b:
		return 255
	}
	return (255*a + b/2) / b
}

// softLight pulls b towards a darker or a lighter curve, as far as s is from
// the middle.
func softLight(b, s int64) int {
	var curve int64 // in fine steps
	switch {
	case s < 128:
		curve = b * b * fineStep / 255
	case b < 64:
		curve = ((16*b-12*255)*b + 4*255*255) * b * fineStep / (255 * 255)
	default:
		// A square root alone is exact on every processor.
		curve = int64(math.Sqrt(float64(255 * b * fineStep * fineStep)))
	}
	pull := max(2*s-255, 255-2*s)
	return int((b*fineStep + (curve-b*fineStep)*pull/255 + fineStep/2) / fineStep)
}
