package gfx

import (
	"image"
	"image/color"
	"slices"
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
	Scale   int // whole-number enlargement; 0 means 1
}

// Text draws text, which may have several lines, with the top of its capitals at at.Y. It returns the x at which more
// text would follow the last line.
func (p Pen) Text(text string, at image.Point, style TextStyle) int {
	scale := max(style.Scale, 1)
	if style.Colour == (color.NRGBA{}) {
		style.Colour = RGB(0xffffff)
	}
	for {
		line, rest, more := strings.Cut(text, "\n")
		start := image.Pt(at.X-lineWidth(line)*int(style.Align)/2*scale, at.Y)
		if style.Shadow.A > 0 {
			p.glyphs(line, start.Add(image.Pt(scale, scale)), scale, style.Shadow, style.Outline.A > 0)
		}
		if style.Outline.A > 0 {
			p.glyphs(line, start, scale, style.Outline, true)
		}
		end := p.glyphs(line, start, scale, style.Colour, false)
		if !more {
			return end
		}
		text, at.Y = rest, at.Y+LineHeight*scale
	}
}

func (p Pen) glyphs(line string, at image.Point, scale int, colour color.NRGBA, halo bool) int {
	style := Style{Scale: scale, Fade: 255 - colour.A, Tint: colour}
	style.Tint.A = 255
	for f := font(); line != ""; {
		r, size := f.next(line)
		g := f.glyph(r)
		if halo {
			g.ink = g.halo
		}
		p.Picture(g.ink, at.Sub(image.Pt(1, 1+ascent).Mul(scale)), style)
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

// Measure returns the size of text before enlargement, from the top of its first capitals to its last baseline.
func Measure(text string) image.Point {
	size := image.Pt(0, CapHeight-LineHeight)
	for line := range strings.SplitSeq(text, "\n") {
		size = image.Pt(max(size.X, lineWidth(line)), size.Y+LineHeight)
	}
	return size
}

func lineWidth(line string) int {
	width := 0
	for f := font(); line != ""; {
		r, size := f.next(line)
		line, width = line[size:], width+f.glyph(r).advance
	}
	return max(width-1, 0)
}

// Wrap appends to lines the lines of text, none wider than width before enlargement. It breaks at spaces, keeps the
// text's own line breaks, and splits a word that is longer than a line. Given room in lines, it does not allocate.
func Wrap(lines []string, text string, width int) []string {
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			end := fit(paragraph, width)
			lines = append(lines, strings.TrimRight(paragraph[:end], " \r"))
			if paragraph = strings.TrimLeft(paragraph[end:], " \r"); paragraph == "" {
				break
			}
		}
	}
	return lines
}

// fit returns how many bytes of a paragraph go on its first line: always at least one letter.
func fit(paragraph string, width int) int {
	f, used, wordEnd := font(), 0, 0
	for i := 0; i < len(paragraph); {
		r, size := f.next(paragraph[i:])
		if r == ' ' && i > 0 && paragraph[i-1] != ' ' {
			wordEnd = i
		}
		advance := f.glyph(r).advance
		if used += advance; used-1 > width && i > 0 && advance > 0 {
			if wordEnd > 0 {
				return wordEnd
			}
			return i
		}
		i += size
	}
	return len(paragraph)
}

// Missing lists, once each, the characters of text that the font lacks. Each would be drawn as an empty box.
func Missing(text string) (missing []rune) {
	for f := font(); text != ""; {
		r, size := f.next(text)
		if _, ok := f.glyphs[r]; !ok && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
		text = text[size:]
	}
	return missing
}
