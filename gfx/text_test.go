package gfx_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/gfx"
)

func written(text string, style gfx.TextStyle) *image.RGBA {
	c := gfx.NewCanvas(image.Pt(160, 50))
	c.Pen(0, 0).Text(text, image.Pt(80, 8), style)
	return c.Frame(gfx.Stereo{})
}

// inked returns the bounds of the pixels that are not clear.
func inked(img *image.RGBA) (bounds image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(img.Rect.Min.X+x, img.Rect.Min.Y+y).A != 0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestEveryLetterHasAGlyphOfItsOwn(t *testing.T) {
	letters := []rune("‘’“”–—…€♥★←→↑↓✓")
	for r := '!'; r < 0x180; r++ {
		if (r <= '~' || r >= '¡') && r != '\u00ad' && r != 'Đ' { // Đ and Ð look alike in any font
			letters = append(letters, r)
		}
	}
	if missing := gfx.Missing(string(letters) + norm.NFD.String(string(letters))); missing != nil {
		t.Errorf("missing %q", missing)
	}
	seen := map[string]rune{}
	for _, r := range letters {
		pixels := written(string(r), gfx.TextStyle{}).Pix
		if twin, ok := seen[string(pixels)]; ok {
			t.Errorf("%q looks like %q", r, twin)
		}
		seen[string(pixels)] = r
		if !slices.Equal(pixels, written(norm.NFD.String(string(r)), gfx.TextStyle{}).Pix) {
			t.Errorf("%q looks different when decomposed", r)
		}
	}
}

func TestMissing(t *testing.T) {
	if got := string(gfx.Missing("a 日本\n日 é")); got != "日本" {
		t.Errorf("got %q", got)
	}
	if inked(written("日", gfx.TextStyle{})).Empty() {
		t.Error("a missing letter leaves no mark")
	}
}

func TestTextCoversWhatItMeasures(t *testing.T) {
	const text = "HELLO\nALL"
	size := gfx.Measure(text)
	box := image.Rectangle{Max: size}.Add(image.Pt(80, 8))
	for style, want := range map[gfx.TextStyle]image.Rectangle{
		{}:                  box,
		{Align: gfx.Right}:  box.Sub(image.Pt(size.X, 0)),
		{Align: gfx.Centre}: box.Sub(image.Pt(size.X/2, 0)),
		{Outline: red}:      box.Inset(-1),
		{Shadow: red}:       box.Union(box.Add(image.Pt(1, 1))),
		{Scale: 2}:          {box.Min, box.Max.Add(size)},
	} {
		if got := inked(written(text, style)); got != want {
			t.Errorf("%+v covers %v, want %v", style, got, want)
		}
	}
	if got := gfx.Measure("0123456789").X; got != 10*gfx.DigitWidth-1 {
		t.Errorf("ten digits are %d wide", got)
	}
}

func TestNumber(t *testing.T) {
	for want, n := range map[string]int{"0000": 0, "0042": 42, "-0007": -7, "123456": 123456, "-2147483648": math.MinInt32} {
		c := gfx.NewCanvas(image.Pt(160, 50))
		c.Pen(0, 0).Number(n, 4, image.Pt(80, 8), gfx.TextStyle{})
		if !slices.Equal(c.Frame(gfx.Stereo{}).Pix, written(want, gfx.TextStyle{}).Pix) {
			t.Errorf("%d is not drawn as %s", n, want)
		}
	}
}

func TestWrap(t *testing.T) {
	width := gfx.Measure("aaa aa").X
	for text, want := range map[string][]string{
		"":                   {""},
		"aaa aa":             {"aaa aa"},
		"aaa aa   aaa aaa":   {"aaa aa", "aaa", "aaa"},
		"a\r\n\r\n  a":       {"a", "", "  a"},
		"a aaaaaaaaaaaa":     {"a", "aaaaa", "aaaaa", "aa"},
		"aaaaa\u0301a\u0301": {"aaaaa\u0301", "a\u0301"},
	} {
		if got := gfx.Wrap(nil, text, width); !slices.Equal(got, want) {
			t.Errorf("%q wraps to %q, want %q", text, got, want)
		}
	}
	if got := gfx.Wrap(nil, "ab", 0); !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("with no room, got %q", got)
	}
}
