package gfx_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
)

func eyes(c *gfx.Canvas, depth int) (left, right *image.RGBA) {
	both := c.Frame(gfx.Stereo{Mode: gfx.SideBySide, Depth: depth})
	return both.SubImage(c.Bounds()).(*image.RGBA), both.SubImage(c.Bounds().Add(image.Pt(c.Size().X, 0))).(*image.RGBA)
}

func TestShiftFollowsDepthAndIsNeverVertical(t *testing.T) {
	at, sprite := image.Pt(40, 3), content.NewPicture(drawing("rg b."))
	for name, draw := range map[string]func(gfx.Pen){
		"picture": func(p gfx.Pen) { p.Picture(sprite, at, gfx.Style{}) },
		"text":    func(p gfx.Pen) { p.Text("A", at, gfx.TextStyle{}) },
		"line":    func(p gfx.Pen) { p.Line(at, at.Add(image.Pt(3, 5)), red) },
		"circle":  func(p gfx.Pen) { p.Circle(at, 2, red) },
		"clipped": func(p gfx.Pen) { p.Clip(image.Rect(38, 2, 44, 9)).Fill(image.Rect(30, 0, 60, 5), red) },
	} {
		for scale := 1; scale <= 2; scale++ {
			c := gfx.NewCanvas(image.Pt(320*scale, 10))
			for depth := range gfx.MaxDepth + 1 {
				for z := 0; z <= gfx.Horizon; z += 51 {
					c.Clear(color.NRGBA{})
					draw(c.Pen(0, uint8(z)))
					mono := inked(c.Frame(gfx.Stereo{Depth: depth}))
					left, right := eyes(c, depth)
					l, r := inked(left), inked(right)
					apart := int(math.Round(float64(2*scale*depth*z) / 255))
					if l != mono.Sub(image.Pt(apart/2, 0)) || r != l.Add(image.Pt(apart, 0)) {
						t.Fatalf("%s at z %d, depth %d: %v became %v and %v, want %d apart", name, z, depth, mono, l, r, apart)
					}
				}
			}
		}
	}
}

func TestEachEyeIsClippedAtBothEdges(t *testing.T) {
	c, bar := gfx.NewCanvas(image.Pt(8, 5)), content.NewPicture(drawing("rgb"))
	pen := c.Pen(0, gfx.Horizon)
	for y, x := range []int{0, 5, -3, 8} { // the last two are out of sight without stereo
		pen.Picture(bar, image.Pt(x, y), gfx.Style{})
	}
	pen.Fill(image.Rect(0, 4, 8, 5), white)
	wantDrawing(t, c.Frame(gfx.Stereo{Mode: gfx.SideBySide, Depth: 2}), `
		b.........rgb...
		...rgb.........r
		........gb......
		......rg........
		wwwwwwwwwwwwwwww`)
}

func TestModesArrangeTheEyes(t *testing.T) {
	c := gfx.NewCanvas(image.Pt(3, 2))
	c.Pen(0, gfx.Horizon).Fill(image.Rect(1, 0, 2, 2), red)
	for _, test := range []struct {
		mode gfx.Mode
		swap bool
		want string
	}{
		{gfx.Off, true, ".r. .r."},
		{gfx.SideBySide, false, "r....r r....r"},
		{gfx.SideBySide, true, "..rr.. ..rr.."},
		{gfx.Interlaced, false, "r.. ..r"},
		{gfx.Interlaced, true, "..r r.."},
		{gfx.Alternate, false, "r.. r.."},
		{gfx.Alternate, false, "..r ..r"},
		{gfx.Alternate, true, "..r ..r"},
	} {
		t.Run(test.mode.String(), func(t *testing.T) {
			wantDrawing(t, c.Frame(gfx.Stereo{Mode: test.mode, Depth: 1, Swap: test.swap}), test.want)
		})
	}
}

func TestAnaglyphsAreDuboisInLinearLight(t *testing.T) {
	linear := func(level uint8) float64 {
		if level <= 10 {
			return float64(level) / 255 / 12.92
		}
		return math.Pow((float64(level)/255+0.055)/1.055, 2.4)
	}
	encoded := func(light float64) float64 {
		if light <= 0.0031308 {
			return 255 * 12.92 * max(light, 0)
		}
		return 255 * (1.055*math.Pow(min(light, 1), 1/2.4) - 0.055)
	}
	random := rand.New(rand.NewPCG(2, 2))
	level := func() uint8 { return []uint8{0, 255, uint8(random.Uint32()), uint8(random.Uint32())}[random.IntN(4)] }
	for mode, matrix := range map[gfx.Mode][3][6]float64{
		gfx.RedCyan:      {{437, 449, 164, -11, -32, -7}, {-62, -62, -24, 377, 761, 9}, {-48, -50, -17, -26, -93, 1234}},
		gfx.GreenMagenta: {{-62, -158, -39, 529, 705, 24}, {284, 668, 143, -16, -15, -65}, {-15, -27, 21, 9, 75, 937}},
		gfx.AmberBlue:    {{1062, -205, 299, -16, -123, -17}, {-26, 908, 68, 6, 62, -17}, {-38, -173, 22, 94, 185, 911}},
	} {
		c := gfx.NewCanvas(image.Pt(3, 1))
		for range 5000 {
			// The middle pixel shows l to the left eye and r to the right.
			l, r := color.NRGBA{level(), level(), level(), 255}, color.NRGBA{level(), level(), level(), 255}
			c.Clear(black)
			c.Pen(0, gfx.Horizon).Fill(image.Rect(2, 0, 3, 1), l)
			c.Pen(0, gfx.Horizon).Fill(image.Rect(0, 0, 1, 1), r)
			got := c.Frame(gfx.Stereo{Mode: mode, Depth: 1}).Pix[4:8]
			for channel, row := range matrix {
				light := 0.0
				for i, input := range []uint8{l.R, l.G, l.B, r.R, r.G, r.B} {
					light += row[i] / 1000 * linear(input)
				}
				if want := encoded(light); math.Abs(float64(got[channel])-want) > 1 {
					t.Fatalf("%v of %v and %v: channel %d is %d, want %.1f", mode, l, r, channel, got[channel], want)
				}
			}
		}
	}
}

func TestGreyAnaglyphShowsRedToBothEyes(t *testing.T) {
	c := gfx.NewCanvas(image.Pt(1, 1))
	c.Clear(red)
	if got := c.Frame(gfx.Stereo{Mode: gfx.RedCyan, Grey: true}).RGBAAt(0, 0); min(got.R, got.G, got.B) < 74 || max(got.R, got.G, got.B) > 80 {
		t.Errorf("got %v, want about 77 in each channel", got)
	}
}

func TestModeNames(t *testing.T) {
	for i, name := range strings.Fields("off red-cyan green-magenta amber-blue side-by-side interlaced alternate") {
		var mode gfx.Mode
		if err := mode.UnmarshalText([]byte(strings.ToUpper(name))); err != nil || mode != gfx.Modes()[i] || mode.String() != name {
			t.Errorf("%q parsed as %v, %v", name, mode, err)
		}
	}
	if err := new(gfx.Mode).UnmarshalText([]byte("red-blue")); err == nil || !strings.Contains(err.Error(), "red-cyan") {
		t.Errorf("got %v, want an error that lists the modes", err)
	}
}
