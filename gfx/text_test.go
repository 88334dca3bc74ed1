package gfx_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/gfx"
)

var standard *gfx.Font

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
	if missing := standard.Missing(string(letters) + norm.NFD.String(string(letters))); missing != nil {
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
	if got := string(standard.Missing("a 日本 😀ب\n😀 é")); got != "😀ب" {
		t.Errorf("got %q", got)
	}
	if inked(written("😀", gfx.TextStyle{})).Empty() {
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

func TestOtherScriptsDrawAndComposeAsLatinDoes(t *testing.T) {
	box := written("😀", gfx.TextStyle{}).Pix
	for _, alphabet := range []string{
		"абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐ",
		"ăâđêôơưàảãáạằẳẵắặầẩẫấậèẻẽéẹềểễếệìỉĩíịòỏõóọồổỗốộờởỡớợùủũúụừửữứựỳỷỹýỵ", "がぱヴ漢字。", "简体們", "한국어값",
	} {
		for _, letters := range []string{alphabet, strings.ToUpper(alphabet)} {
			seen := map[string]rune{string(box): '😀'}
			for _, r := range letters {
				pixels := written(string(r), gfx.TextStyle{}).Pix
				if twin, ok := seen[string(pixels)]; ok && twin != r {
					t.Errorf("%q looks like %q", r, twin)
				}
				seen[string(pixels)] = r
				if !slices.Equal(pixels, written(norm.NFD.String(string(r)), gfx.TextStyle{}).Pix) {
					t.Errorf("%q looks different when decomposed", r)
				}
			}
		}
	}
}

func TestLinesOfTallLettersDoNotTouch(t *testing.T) {
	for _, text := range []string{"漢字", "简体", "한국값", "Жду"} {
		one, two := inked(written(text, gfx.TextStyle{})), inked(written(text+"\n"+text, gfx.TextStyle{}))
		if two.Dy() <= 2*one.Dy() || one.Min.Y < 8-3 || one.Max.Y > 8+gfx.CapHeight+3 {
			t.Errorf("one line of %q covers %v, and two %v", text, one, two)
		}
	}
}

func TestEachScriptWrapsByItsOwnRules(t *testing.T) {
	width := gfx.Measure("ああああ").X
	for text, want := range map[string]string{
		"あいうえおかきくけ": "あいうえ|おかきく|け",
		"あいうえ。おか":   "あいう|え。おか",
		"あいう「えお」":   "あいう|「えお」",
		"あいうちょっと":   "あいう|ちょっと",
		"あいうTiledで": "あいう|Tiledで",
		"你好世界，再见":   "你好世|界，再见",
		"안녕 하세요":    "안녕|하세요",
	} {
		for _, form := range []norm.Form{norm.NFC, norm.NFD} {
			if got := strings.Join(gfx.Wrap(nil, form.String(text), width), "|"); got != form.String(want) {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestFixedWrappingTakesOtherLettersForBoxes(t *testing.T) {
	width := gfx.Measure("\ufffd\ufffd\ufffd").X
	if got := strings.Join(gfx.WrapFixed(nil, "жжжж あい。う e\u0301ệ", width), "|"); got != "жжж|ж|あい。|う|e\u0301ệ" {
		t.Errorf("got %q", got)
	}
}

func TestOtherScriptsDoNotAllocate(t *testing.T) {
	c, text, lines := gfx.NewCanvas(image.Pt(160, 50)), norm.NFD.String("Привет Việt が漢字\n한국 😀"), make([]string, 0, 20)
	if n := testing.AllocsPerRun(5, func() {
		c.Clear(red)
		c.Pen(0, 0).Text(text, image.Pt(0, 8), gfx.TextStyle{Outline: red})
		c.Pen(0, 0).Number(12, 4, image.Pt(0, 8), gfx.TextStyle{})
		gfx.Wrap(lines, text, 40)
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
