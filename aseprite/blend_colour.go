package aseprite

import "image/color"

// fineStep is how finely each of a channel's 255 steps is divided.
const fineStep = 100 << 8

// fineColour is red, green and blue with room for fractions and for overshoot,
// as the modes that work on whole colours need.
type fineColour [3]int64

func fine(c color.NRGBA) fineColour {
	return fineColour{int64(c.R) * fineStep, int64(c.G) * fineStep, int64(c.B) * fineStep}
}

func (c fineColour) lowest() int64     { return min(c[0], c[1], c[2]) }
func (c fineColour) highest() int64    { return max(c[0], c[1], c[2]) }
func (c fineColour) saturation() int64 { return c.highest() - c.lowest() }
func (c fineColour) luminosity() int64 { return (30*c[0] + 59*c[1] + 11*c[2]) / 100 }

// saturate gives the darkest colour of c's hue that has the given saturation.
func (b blender) saturate(c fineColour, saturation int64) (result fineColour) {
	if spread := c.saturation(); spread > 0 {
		for i, v := range c {
			result[i] = (v - c.lowest()) * saturation / spread
		}
	}
	if b.tiesKeepChannel {
		// Of two neighbouring channels that tie for lowest, the first is left alone.
		for i := range 2 {
			if c[i] == c.lowest() && c[i+1] == c[i] {
				result[i] = c[i]
				break
			}
		}
	}
	return result
}

// withLuminosity shifts c to a luminosity, then greys it as far as it must to
// keep every channel in range.
func (c fineColour) withLuminosity(target int64) color.NRGBA {
	const white = 255 * fineStep
	grey := c.luminosity()
	below, above := grey-c.lowest(), c.highest()-grey
	var result [3]uint8
	for i, v := range c {
		offset := v - grey
		if below > target {
			offset = offset * target / below
		}
		if above > white-target {
			offset = offset * (white - target) / above
		}
		result[i] = uint8(min(max(target+offset, 0), white) / fineStep)
	}
	return color.NRGBA{R: result[0], G: result[1], B: result[2], A: 255}
}
