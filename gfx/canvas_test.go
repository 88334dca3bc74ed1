package gfx_test

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
)

var (
	red, green, blue = gfx.RGB(0xff0000), gfx.RGB(0x00ff00), gfx.RGB(0x0000ff)
	white, black     = gfx.RGB(0xffffff), gfx.RGB(0)
	palette          = map[rune]color.NRGBA{'.': {}, 'r': red, 'g': green, 'b': blue, 'w': white, 'k': black}
)

// drawing makes an image of rows of palette letters, separated by spaces.
func drawing(text string) *image.NRGBA {
	rows := strings.Fields(text)
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range row {
			img.SetNRGBA(x, y, palette[letter])
		}
	}
	return img
}

func wantDrawing(t *testing.T, got *image.RGBA, want string) {
	t.Helper()
	var text strings.Builder
	for i := range got.Rect.Dx() * got.Rect.Dy() {
		x, y, found := i%got.Rect.Dx(), i/got.Rect.Dx(), '?'
		for letter, colour := range palette {
			if color.RGBA(colour) == got.RGBAAt(got.Rect.Min.X+x, got.Rect.Min.Y+y) {
				found = letter
			}
		}
		if x == 0 {
			text.WriteByte('\n')
		}
		text.WriteRune(found)
	}
	if want = "\n" + strings.Join(strings.Fields(want), "\n"); text.String() != want {
		t.Errorf("got%s\nwant%s", text.String(), want)
	}
}

func TestPen(t *testing.T) {
	flag := content.NewPicture(drawing("rg b."))
	styled := func(style gfx.Style) func(*gfx.Canvas) {
		return func(c *gfx.Canvas) { c.Pen(0, 0).Picture(flag, image.Point{}, style) }
	}
	for _, test := range []struct {
		name, want string
		draw       func(*gfx.Canvas)
	}{
		{"mirrors", "gr .b", styled(gfx.Style{Mirror: true})},
		{"flips", "b. rg", styled(gfx.Style{Flip: true})},
		{"flashes", "ww w.", styled(gfx.Style{Tint: white})},
		{"enlarges", "ggrr ggrr ..bb", styled(gfx.Style{Scale: 2, Mirror: true})},
		{"sorts by order, then by time", "bgrr", func(c *gfx.Canvas) {
			c.Pen(1, 0).Fill(image.Rect(0, 0, 2, 1), green)
			c.Pen(-1, 0).Fill(c.Bounds(), red)
			c.Pen(1, 0).Fill(image.Rect(0, 0, 1, 1), blue)
		}},
		{"clips twice", ".... .rr. ....", func(c *gfx.Canvas) {
			c.Pen(0, 0).Clip(image.Rect(1, 0, 3, 9)).Clip(image.Rect(0, 1, 9, 2)).Fill(c.Bounds(), red)
		}},
		{"outlines", "rrrr r..r rrrr", func(c *gfx.Canvas) { c.Pen(0, 0).Outline(c.Bounds(), red) }},
		{"draws a line to both ends", "rr.... ..rr.. ....rr", func(c *gfx.Canvas) { c.Pen(0, 0).Line(image.Pt(5, 2), image.Pt(0, 0), red) }},
		{"clips a vast line", "r.. .r. ..r", func(c *gfx.Canvas) { c.Pen(0, 0).Line(image.Pt(-1e9, -1e9), image.Pt(1e9, 1e9), red) }},
		{"draws a ring", ".rrr. r...r r...r r...r .rrr.", func(c *gfx.Canvas) { c.Pen(0, 0).Circle(image.Pt(2, 2), 2, red) }},
		{"clips a disc", "rrr. rrr. rr..", func(c *gfx.Canvas) { c.Pen(0, 0).Disc(image.Pt(0, 0), 2, red) }},
		{"fades only what is beneath", "gk", func(c *gfx.Canvas) {
			c.Pen(2, 0).Fill(image.Rect(0, 0, 1, 1), green)
			c.Pen(1, 0).Ramp(gfx.Ramp{Fade: 255})
			c.Pen(0, 0).Fill(c.Bounds(), red)
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := gfx.NewCanvas(drawing(test.want).Rect.Max)
			test.draw(c)
			wantDrawing(t, c.Frame(gfx.Stereo{}), test.want)
		})
	}
}

func TestRampGreysThenFades(t *testing.T) {
	c := gfx.NewCanvas(image.Pt(1, 1))
	c.Clear(green)
	c.Pen(0, 0).Ramp(gfx.Ramp{Grey: true, Fade: 51, To: red})
	if got, want := c.Frame(gfx.Stereo{}).RGBAAt(0, 0), (color.RGBA{170, 119, 119, 255}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPicturesMatchTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	c := gfx.NewCanvas(image.Pt(40, 12))
	for range 500 {
		src := image.NewNRGBA(image.Rect(0, 0, 1+random.IntN(60), 1+random.IntN(9)))
		for i := range src.Pix {
			if src.Pix[i] = uint8(random.Uint32()); i%4 == 3 {
				src.Pix[i] = []uint8{0, 255, 255, src.Pix[i]}[random.IntN(4)]
			}
		}
		style := gfx.Style{Mirror: random.IntN(2) == 0, Flip: random.IntN(2) == 0, Scale: 1 + random.IntN(4)/3, Fade: uint8(random.IntN(4) / 3 * 99)}
		at := image.Pt(random.IntN(70)-30, random.IntN(20)-8)
		c.Clear(blue)
		c.Pen(0, 0).Picture(content.NewPicture(src), at, style)

		want := image.NewRGBA(c.Bounds())
		draw.Draw(want, want.Rect, image.NewUniform(blue), image.Point{}, draw.Src)
		size := src.Rect.Max
		for i := range size.X * size.Y {
			from := image.Pt(i%size.X, i/size.X)
			to := from
			if style.Mirror {
				to.X = size.X - 1 - to.X
			}
			if style.Flip {
				to.Y = size.Y - 1 - to.Y
			}
			block := image.Rect(0, 0, style.Scale, style.Scale).Add(at.Add(to.Mul(style.Scale)))
			draw.DrawMask(want, block, image.NewUniform(src.At(from.X, from.Y)), from, image.NewUniform(color.Alpha{255 - style.Fade}), from, draw.Over)
		}
		wantNear(t, c.Frame(gfx.Stereo{}), want)
	}
}

func TestCanvasAllocatesNothing(t *testing.T) {
	c, pic, lines := gfx.NewCanvas(image.Pt(96, 64)), content.NewPicture(drawing("rg b.")), make([]string, 0, 16)
	for _, mode := range gfx.Modes() {
		if alloctest.Allocates(func() {
			c.Clear(black)
			for i := range 2000 {
				c.Pen(i%7, uint8(i)).Picture(pic, image.Pt(i%96, i%64), gfx.Style{Mirror: i%2 == 0})
			}
			pen := c.Pen(9, 0)
			for _, line := range gfx.Wrap(lines, "Cre\u0300me brûlée\nfor two", 40) {
				pen.Text(line, gfx.Measure(line), gfx.TextStyle{Outline: black, Shadow: red})
			}
			pen.Number(-123456, 8, image.Pt(90, 9), gfx.TextStyle{Align: gfx.Right})
			pen.Circle(image.Pt(9, 9), 20, red)
			pen.Line(image.Pt(9, 9), image.Pt(50, 60), red)
			pen.Ramp(gfx.Ramp{Grey: true, Fade: 9})
			c.Frame(gfx.Stereo{Mode: mode, Depth: 4, Grey: true})
		}) {
			t.Errorf("%v: a frame allocates", mode)
		}
	}
}
