package gfx

import (
	_ "embed"
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/tickcade/tickcade/content"
)

// The font's measures in pixels, before enlargement. Every digit is DigitWidth from the next.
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
	ink, halo *content.Picture // both have a border of one pixel, which the halo fills
	advance   int
}

type typeface struct {
	glyphs   map[rune]glyph
	composed map[[2]rune]rune
}

var font = sync.OnceValue(func() *typeface {
	shapes := map[rune][]image.Point{}
	for block := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(fontSheet, "\r", "")), "\n\n") {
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
	f := &typeface{glyphs: map[rune]glyph{}, composed: map[[2]rune]rune{}}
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
		f.glyphs[r] = newGlyph(dots)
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

func newGlyph(dots []image.Point) glyph {
	// A margin on the left is repeated on the right, which keeps the figure 1 as wide as the others.
	bounds := boundsOf(dots)
	width := bounds.Max.X + bounds.Min.X
	cell := image.Rect(0, -ascent, width, CapHeight+descent).Inset(-1)
	ink, halo := image.NewAlpha(cell), image.NewAlpha(cell)
	for _, dot := range dots {
		ink.SetAlpha(dot.X, dot.Y, color.Alpha{A: 255})
		for i := range 9 {
			halo.SetAlpha(dot.X-1+i%3, dot.Y-1+i/3, color.Alpha{A: 255})
		}
	}
	return glyph{content.NewPicture(ink), content.NewPicture(halo), width + 1}
}

// next returns the first letter of text, joined with its accent if that is written apart, and its length in bytes.
func (f *typeface) next(text string) (rune, int) {
	r, size := utf8.DecodeRuneInString(text)
	if mark, more := utf8.DecodeRuneInString(text[size:]); mark >= '\u0300' && more > 0 {
		if letter, ok := f.composed[[2]rune{r, mark}]; ok {
			return letter, size + more
		}
	}
	return r, size
}

// glyph stands a box in for a letter that the font lacks, and drops an accent that it cannot place.
func (f *typeface) glyph(r rune) glyph {
	g, ok := f.glyphs[r]
	if !ok && !unicode.Is(unicode.Mn, r) {
		return f.glyphs[utf8.RuneError]
	}
	return g
}
