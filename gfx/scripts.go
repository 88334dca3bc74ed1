package gfx

import (
	_ "embed"
	"image"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// scriptsSheet is Cyrillic and Greek, laid out like fontSheet.
//
//go:embed scripts.txt
var scriptsSheet string

// Each letter of lookalikes is drawn as the one at the same place in originals.
const (
	lookalikes = "АВЕКМНОРСТХІЈЅаеорсухіјѕкћΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμνο\u037e\u0387"
	originals  = "ABEKMHOPCTXIJSaeopcyxijsĸħABГEZHIKMNOПPTYФXĸµvo;·"
)

const (
	acute, tilde, circumflex  = '\u0301', '\u0303', '\u0302'
	hookAbove, horn, dotBelow = '\u0309', '\u031b', '\u0323'
	stackedLineHeight         = 13
)

// builtIn is the Latin glyphs, and those of Cyrillic, Greek and Vietnamese.
var builtIn = sync.OnceValue(func() map[rune]glyph {
	glyphs, shapes := maps.Clone(latin().glyphs), shapesOf(fontSheet+"\n"+scriptsSheet)
	for i, r := range []rune(lookalikes) {
		shapes[r] = shapes[[]rune(originals)[i]]
	}
	for r, dots := range shapes {
		if _, has := glyphs[r]; !has {
			glyphs[r] = dotted(dots)
		}
	}
	for _, span := range [...][2]rune{{'Ơ', 'ǜ'}, {'Ά', 'ώ'}, {'Ѐ', 'ў'}, {'Ạ', 'ỹ'}} {
		for r := span[0]; r <= span[1]; r++ {
			if _, has := glyphs[r]; has {
				continue
			}
			if dots := accented(shapes, r); dots != nil {
				g := dotted(dots)
				if box := boundsOf(dots); box.Min.Y < -ascent || r >= 'Ạ' { // marks below meet those above
					g.lineHeight = stackedLineHeight
				}
				glyphs[r] = g
			}
		}
	}
	return glyphs
})

// accented builds a letter from its base and its marks, or returns nil if one of them is unknown.
func accented(shapes map[rune][]image.Point, letter rune) []image.Point {
	parts := []rune(norm.NFD.String(string(letter)))
	dots, marks := slices.Clone(shapes[parts[0]]), parts[1:]
	if len(dots) == 0 || len(marks) == 0 {
		return nil
	}
	if strings.ContainsRune("iі", parts[0]) && marks[0] != dotBelow {
		dots = slices.Clone(shapes['ı'])
	}
	body, above := boundsOf(dots), rune(0)
	stamp := func(rows string, x, y int) {
		for _, dot := range dotsOf(strings.Fields(rows)) {
			dots = append(dots, dot.Add(image.Pt(x, y)))
		}
	}
	hasHorn := marks[0] == horn
	for _, mark := range marks {
		known := slices.IndexFunc(accents[:], func(a accent) bool { return a.mark == mark })
		a, top := accent{mark: mark, rows: "## .# #."}, boundsOf(dots).Min.Y
		if known >= 0 {
			a = accents[known]
		}
		height := len(strings.Fields(a.rows))
		switch {
		case mark == horn:
		case mark == dotBelow && body.Max.Y > CapHeight:
			stamp("#", body.Max.X+1, CapHeight+1)
		case mark == dotBelow:
			stamp("#", body.Dx()/2, CapHeight+1)
		case known < 0 && mark != hookAbove:
			return nil
		case mark == acute && unicode.IsUpper(letter) && unicode.Is(unicode.Greek, letter):
			stamp("# #", -2, 0)
		case above == circumflex && mark != tilde: // Vietnamese sets the tone beside a circumflex
			stamp(a.rows, body.Max.X-1, top-height)
		case above != 0 && mark == tilde:
			stamp(a.rows, (body.Dx()-3)/2, top-1-height)
		case above != 0:
			stamp(a.rows, (body.Dx()-1)/2, top-height)
		case mark == hookAbove:
			stamp(a.rows, (body.Dx()-1)/2, top-1-height)
		default:
			dots, above = a.on(dots), mark
		}
	}
	if hasHorn {
		stamp(".# #.", body.Max.X, body.Min.Y-1)
	}
	indent := image.Pt(max(-boundsOf(dots).Min.X, 0), 0)
	for i := range dots {
		dots[i] = dots[i].Add(indent)
	}
	return dots
}
