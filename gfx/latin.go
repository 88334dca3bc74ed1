package gfx

import (
	"cmp"
	_ "embed"
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/typeface"
)

// The built-in font's measures in pixels, before enlargement. Every digit is DigitWidth from the next.
const (
	CapHeight  = 7
	LineHeight = 11
	DigitWidth = 6

	ascent, descent = 3, 2 // rows for accents above capitals, and for tails
	spaceWidth      = 2
)

// fontSheet is blocks of glyphs: a line that names them, then their rows from the top of a capital.
//
//go:embed font.txt
var fontSheet string

type glyph struct {
	ink, halo           *content.Picture // both have a border of one pixel, which the halo fills
	offset              image.Point      // of their corner from the pen
	advance, lineHeight int
}

// latinFont is the letters that WrapFixed measures. Replays depend on their widths, so it can never change.
type latinFont struct {
	glyphs   map[rune]glyph
	composed map[[2]rune]rune
}

func shapesOf(sheet string) map[rune][]image.Point {
	shapes := map[rune][]image.Point{}
	for block := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(sheet, "\r", "")), "\n\n") {
		lines := strings.Split(block, "\n")
		for i, name := range strings.Fields(lines[0]) {
			var rows []string
			for _, line := range lines[1:] {
				rows = append(rows, strings.Fields(line)[i])
			}
			r, _ := utf8.DecodeRuneInString(name)
			shapes[r] = dotsOf(rows)
		}
	}
	return shapes
}

var latin = sync.OnceValue(func() *latinFont {
	shapes := shapesOf(fontSheet)
	f := &latinFont{glyphs: map[rune]glyph{}, composed: map[[2]rune]rune{}}
	dotless := map[rune][]image.Point{'i': shapes['ı'], 'j': shapes['ȷ']}
	for _, a := range accents {
		for i, letter := range []rune(a.letters) {
			base := rune(a.bases[i])
			f.composed[[2]rune{base, a.mark}] = letter
			switch {
			case shapes[letter] != nil:
			case dotless[base] != nil && !a.below:
				shapes[letter] = a.on(dotless[base])
			default:
				shapes[letter] = a.on(shapes[base])
			}
		}
	}
	for r, dots := range shapes {
		f.glyphs[r] = dotted(dots)
	}
	f.glyphs[' '] = glyph{advance: spaceWidth + 1}
	for alias, r := range map[rune]rune{
		'Đ': 'Ð', '−': '–', '‐': '-', '‑': '-', '❤': '♥', '✔': '✓', '►': '▶', '◄': '◀', '‹': '<', '›': '>',
		'\t': ' ', '\u00a0': ' ', '\u202f': ' ',
	} {
		f.glyphs[alias] = f.glyphs[r]
	}
	for _, unseen := range "\r\n\u00ad\u200b\ufe0f\ufeff" {
		f.glyphs[unseen] = glyph{}
	}
	return f
})

func dotsOf(rows []string) (dots []image.Point) {
	for y, row := range rows {
		for x, c := range row {
			if c == '#' {
				dots = append(dots, image.Pt(x, y))
			}
		}
	}
	return dots
}

func boundsOf(dots []image.Point) (bounds image.Rectangle) {
	for _, dot := range dots {
		bounds = bounds.Union(squareAround(dot, 0))
	}
	return bounds
}

func dotted(dots []image.Point) glyph {
	bounds := boundsOf(dots)
	ink := image.NewAlpha(bounds)
	for _, dot := range dots {
		ink.SetAlpha(dot.X, dot.Y, color.Alpha{A: 255})
	}
	// A margin on the left is repeated on the right, which keeps the figure 1 as wide as the others.
	return newGlyph(typeface.Glyph{Ink: ink, Advance: bounds.Max.X + bounds.Min.X + 1})
}

func newGlyph(from typeface.Glyph) glyph {
	g := glyph{advance: from.Advance, lineHeight: from.LineHeight}
	if from.Ink.Rect.Empty() {
		return g
	}
	cell := from.Ink.Rect.Inset(-1)
	ink, halo := image.NewAlpha(cell), image.NewAlpha(cell)
	for y := cell.Min.Y; y < cell.Max.Y; y++ {
		for x := cell.Min.X; x < cell.Max.X; x++ {
			var most uint8
			for i := range 9 {
				most = max(most, from.Ink.AlphaAt(x-1+i%3, y-1+i/3).A)
			}
			ink.SetAlpha(x, y, from.Ink.AlphaAt(x, y))
			halo.SetAlpha(x, y, color.Alpha{A: most})
		}
	}
	g.ink, g.halo, g.offset = content.NewPicture(ink), content.NewPicture(halo), cell.Min
	return g
}

// fit is Font.fit with no rule but to break at spaces, and with any other letter as wide as a box.
func (f *latinFont) fit(paragraph string, width int) int {
	used, wordEnd := 0, 0
	for i := 0; i < len(paragraph); {
		r, size := utf8.DecodeRuneInString(paragraph[i:])
		mark, more := utf8.DecodeRuneInString(paragraph[i+size:])
		if letter, ok := f.composed[[2]rune{r, mark}]; ok {
			r, size = letter, size+more
		}
		if r == ' ' && i > 0 && paragraph[i-1] != ' ' {
			wordEnd = i
		}
		g, ok := f.glyphs[r]
		if !ok && !unicode.Is(unicode.Mn, r) {
			g = f.glyphs[utf8.RuneError]
		}
		if used += g.advance; used-1 > width && i > 0 && g.advance > 0 {
			return cmp.Or(wordEnd, i)
		}
		i += size
	}
	return len(paragraph)
}
