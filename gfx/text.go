package gfx

import (
	"image"
	"image/color"
	"strconv"
	"strings"
)

// Align says which part of each line of text sits at the given point.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// TextStyle says how to draw text. The zero TextStyle is plain, white and aligned left.
type TextStyle struct {
	Colour  color.NRGBA // white if left out
	Shadow  color.NRGBA // below and to the right; none if left out
	Outline color.NRGBA // all round; none if left out
	Align   Align
	Scale   int   // whole-number enlargement; 0 means 1
	Font    *Font // if left out, a Painter's is the game's and a Pen's the standard one
}

// Text draws text, which may have several lines, with the top of its capitals at at.Y. It returns the x at which more
// text would follow the last line.
func (p Pen) Text(text string, at image.Point, style TextStyle) int {
	scale, f := max(style.Scale, 1), style.Font.orStandard()
	lineHeight := 0
	if strings.Contains(text, "\n") {
		lineHeight = f.LineHeight(text)
	}
	if style.Colour == (color.NRGBA{}) {
		style.Colour = RGB(0xffffff)
	}
	for {
		line, rest, more := strings.Cut(text, "\n")
		start := image.Pt(at.X-f.width(line)*int(style.Align)/2*scale, at.Y)
		if style.Shadow.A > 0 {
			p.glyphs(f, line, start.Add(image.Pt(scale, scale)), scale, style.Shadow, style.Outline.A > 0)
		}
		if style.Outline.A > 0 {
			p.glyphs(f, line, start, scale, style.Outline, true)
		}
		end := p.glyphs(f, line, start, scale, style.Colour, false)
		if !more {
			return end
		}
		text, at.Y = rest, at.Y+lineHeight*scale
	}
}

func (p Pen) glyphs(f *Font, line string, at image.Point, scale int, colour color.NRGBA, halo bool) int {
	style := Style{Scale: scale, Fade: 255 - colour.A, Tint: colour}
	style.Tint.A = 255
	for line != "" {
		r, size := f.next(line)
		g, _ := f.glyph(r)
		if halo {
			g.ink = g.halo
		}
		p.Picture(g.ink, at.Add(g.offset.Mul(scale)), style)
		line, at.X = line[size:], at.X+g.advance*scale
	}
	return at.X
}

// Number is Text for a number, padded with zeros to at least digits digits (20 at most). It does not allocate.
func (p Pen) Number(n, digits int, at image.Point, style TextStyle) int {
	var plain, padded [24]byte
	figures, text := strconv.AppendInt(plain[:0], int64(n), 10), padded[:0]
	if n < 0 {
		figures, text = figures[1:], append(text, '-')
	}
	for range min(digits, 20) - len(figures) {
		text = append(text, '0')
	}
	return p.Text(string(append(text, figures...)), at, style)
}

// Measure is Font.Measure in the standard font.
func Measure(text string) image.Point { return standard().Measure(text) }

// Wrap is Font.Wrap in the standard font.
func Wrap(lines []string, text string, width int) []string {
	return standard().Wrap(lines, text, width)
}
