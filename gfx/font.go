package gfx

import (
	"image"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/internal/typeface"
)

// Font draws each character from the first that has it: a game's own font, the built-in letters, and a pixel font
// with Chinese, Japanese and Korean. A nil Font is the standard one, which is the last two. Goroutines may share a Font.
// It allocates only when it first meets a character.
type Font struct {
	own, pixel typeface.Face // own may be nil

	mutex    sync.Mutex
	found    map[rune]foundGlyph
	composed map[[2]rune]rune // 0 for a pair that stays apart
}

type foundGlyph struct {
	glyph
	ok bool
}

var standard = sync.OnceValue(func() *Font { return newFont(nil, "") })

func newFont(own typeface.Face, language string) *Font {
	return &Font{own: own, pixel: typeface.Pixel(language), found: map[rune]foundGlyph{}, composed: map[[2]rune]rune{}}
}

func (f *Font) orStandard() *Font {
	if f == nil {
		return standard()
	}
	return f
}

// glyph stands a box in for a letter that no font has, and drops an accent that it cannot place.
func (f *Font) glyph(r rune) (g glyph, ok bool) {
	if g, ok = builtIn()[r]; ok && (f.own == nil || g.advance == 0) {
		return g, true
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	found, seen := f.found[r]
	if !seen {
		switch other, has := f.beyondBuiltIn(r); {
		case has:
			found = foundGlyph{newGlyph(other), true}
		case ok || unicode.Is(unicode.Variation_Selector, r) || r == '\u200d' || r == '\u2060':
			found = foundGlyph{g, true}
		case !unicode.Is(unicode.Mn, r):
			found.glyph = builtIn()[utf8.RuneError]
		}
		f.found[r] = found
	}
	return found.glyph, found.ok
}

// beyondBuiltIn returns a character's glyph, unless that is the built-in one or there is none.
func (f *Font) beyondBuiltIn(r rune) (typeface.Glyph, bool) {
	if f.own != nil {
		if g, ok := f.own(r); ok {
			return g, true
		}
	}
	if _, ok := builtIn()[r]; ok {
		return typeface.Glyph{}, false
	}
	return f.pixel(r)
}

// next returns the first letter of text, joined with what is written apart from it, and its length in bytes.
func (f *Font) next(text string) (rune, int) {
	r, size := utf8.DecodeRuneInString(text)
	for {
		mark, more := utf8.DecodeRuneInString(text[size:])
		endsSyllable := mark >= '\u1160' && mark <= '\u11ff' // of Korean
		if mark < '\u0300' || !endsSyllable && !unicode.Is(unicode.Mn, mark) {
			return r, size
		}
		letter := f.compose(r, mark)
		if letter == 0 {
			return r, size
		}
		r, size = letter, size+more
	}
}

func (f *Font) compose(r, mark rune) rune {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	letter, seen := f.composed[[2]rune{r, mark}]
	if !seen {
		if joined := []rune(norm.NFC.String(string(r) + string(mark))); len(joined) == 1 {
			letter = joined[0]
		}
		f.composed[[2]rune{r, mark}] = letter
	}
	return letter
}

// LineHeight returns the distance from one line to the next that suits all of some texts: the constant LineHeight,
// or more for taller letters.
func (f *Font) LineHeight(texts ...string) int {
	f = f.orStandard()
	height := LineHeight
	for _, text := range texts {
		for text != "" {
			r, size := f.next(text)
			g, _ := f.glyph(r)
			text, height = text[size:], max(height, g.lineHeight)
		}
	}
	return height
}

// Measure returns the size of text before enlargement, from the top of its first capitals to its last baseline.
func (f *Font) Measure(text string) image.Point {
	size := image.Pt(0, CapHeight)
	if breaks := strings.Count(text, "\n"); breaks > 0 {
		size.Y += breaks * f.LineHeight(text)
	}
	for line := range strings.SplitSeq(text, "\n") {
		size.X = max(size.X, f.orStandard().width(line))
	}
	return size
}

func (f *Font) width(line string) int {
	width := 0
	for line != "" {
		r, size := f.next(line)
		g, _ := f.glyph(r)
		line, width = line[size:], width+g.advance
	}
	return max(width-1, 0)
}

// Missing lists, once each, the characters of text that the font lacks. Each would be drawn as an empty box.
func (f *Font) Missing(text string) (missing []rune) {
	for f = f.orStandard(); text != ""; {
		r, size := f.next(text)
		if _, ok := f.glyph(r); !ok && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
		text = text[size:]
	}
	return missing
}
