package aseprite_test

import (
	"image/color"
	"testing"

	"github.com/tickcade/tickcade/aseprite"
)

func blended(t *testing.T, mode aseprite.Blend, backdrop, source color.NRGBA, extra ...[]byte) color.NRGBA {
	t.Helper()
	pixel := func(layer int, c color.NRGBA) []byte { return cel{layer: layer}.pixels(1, 1, c.R, c.G, c.B, c.A) }
	chunks := append([][]byte{plain, layer{blend: mode}.chunk(), pixel(0, backdrop), pixel(1, source)}, extra...)
	return load(t, dot.file(frame(0, chunks...))).Image(0).NRGBAAt(0, 0)
}

// The results are worked from the formulas of the W3C's compositing standard.
func TestBlendModes(t *testing.T) {
	backdrop, source := color.NRGBA{204, 102, 51, 255}, color.NRGBA{51, 153, 204, 255}
	for mode, want := range map[aseprite.Blend][3]uint8{
		aseprite.Normal:      {51, 153, 204},
		aseprite.Multiply:    {41, 61, 41},
		aseprite.Screen:      {214, 194, 214},
		aseprite.Overlay:     {173, 122, 82},
		aseprite.Darken:      {51, 102, 51},
		aseprite.Lighten:     {204, 153, 204},
		aseprite.ColourDodge: {255, 255, 255},
		aseprite.ColourBurn:  {0, 0, 0},
		aseprite.HardLight:   {82, 133, 173},
		aseprite.SoftLight:   {180, 114, 89},
		aseprite.Difference:  {153, 51, 153},
		aseprite.Exclusion:   {173, 133, 173},
		aseprite.Hue:         {49, 151, 202},
		aseprite.Saturation:  {204, 102, 51},
		aseprite.Colour:      {49, 151, 202},
		aseprite.Luminosity:  {205, 103, 52},
		aseprite.Addition:    {255, 255, 255},
		aseprite.Subtract:    {153, 0, 0},
		aseprite.Divide:      {255, 170, 64},
	} {
		if got := blended(t, mode, backdrop, source); got != (color.NRGBA{want[0], want[1], want[2], 255}) {
			t.Errorf("mode %d gives %v, want %v", mode, got, want)
		}
		if got := blended(t, mode, color.NRGBA{}, source); got != source {
			t.Errorf("mode %d over nothing gives %v, want the source", mode, got)
		}
	}
}

func TestTranslucentPixels(t *testing.T) {
	same(t, "half red on half blue", blended(t, aseprite.Normal, color.NRGBA{0, 0, 255, 128}, color.NRGBA{255, 0, 0, 128}), color.NRGBA{170, 0, 85, 192})
	same(t, "a mode fades with its backdrop", blended(t, aseprite.Multiply, color.NRGBA{0, 0, 0, 51}, inks['w']), color.NRGBA{163, 163, 163, 255})
}

func TestSaturationFollowsTheVersionThatSavedTheFile(t *testing.T) {
	backdrop, grey := color.NRGBA{100, 100, 200, 255}, color.NRGBA{9, 9, 9, 255}
	same(t, "now", blended(t, aseprite.Saturation, backdrop, grey), color.NRGBA{111, 111, 111, 255})
	same(t, "before 1.3.5", blended(t, aseprite.Saturation, backdrop, grey, palette(0, "k"), block(4, words(0))), color.NRGBA{181, 81, 81, 255})
}
