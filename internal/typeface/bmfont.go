//go:build !export

package typeface

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/tickcade/tickcade/internal/files"
)

const (
	mostPages      = 64
	mostPagePixels = 32 << 20 // of all the pages together
	mostCharacters = 65536
	mostSide       = 512 // of a glyph or a line, before it is made smaller
)

// bmFont is AngelCode's description of glyphs on pages of pictures.
type bmFont struct {
	lineHeight, base int
	pages            map[int]string
	characters       []bmCharacter
}

type bmCharacter struct {
	id                     rune
	box                    image.Rectangle // on its page
	offset                 image.Point     // from the pen, at the top of the line
	advance, page, channel int
}

// readBMFont makes the glyphs smaller by a whole factor if their lines are taller than size.
func readBMFont(data []byte, size int, readPage func(name string) ([]byte, error)) (Face, error) {
	f, err := parseBMFont(data)
	switch {
	case err != nil:
		return nil, err
	case f.lineHeight < 1 || f.lineHeight > mostSide || f.base < -mostSide || f.base > mostSide:
		return nil, fmt.Errorf("its \"lineHeight\" and \"base\" are missing or past the limit of %d; export it again, smaller", mostSide)
	case len(f.characters) == 0:
		return nil, errors.New("the font has no characters, and may be cut off; export it again")
	case len(f.pages) > mostPages:
		return nil, fmt.Errorf("it is past the limit of %d pages; export it with fewer characters", mostPages)
	}
	pages, err := f.readPages(readPage)
	if err != nil {
		return nil, err
	}
	byID := map[rune]bmCharacter{}
	for _, c := range f.characters {
		if page, ok := pages[c.page]; !ok || !c.box.In(page.Rect) || c.box.Dx() > mostSide || c.box.Dy() > mostSide {
			return nil, fmt.Errorf("character %d is not on page %d, or is past the limit of %d pixels; export the font and its pictures again", c.id, c.page, mostSide)
		}
		byID[c.id] = c
	}
	if size == 0 {
		size = mostSize
	}
	factor := (f.lineHeight + size - 1) / size
	return func(r rune) (Glyph, bool) {
		c, ok := byID[r]
		if !ok {
			return Glyph{}, false
		}
		return Glyph{Ink: pages[c.page].ink(c, f.base, factor), Advance: (c.advance + factor/2) / factor}, true
	}, nil
}

func (f *bmFont) readPages(read func(name string) ([]byte, error)) (map[int]bmPage, error) {
	pages, pixels := map[int]bmPage{}, 0
	for id := range mostPages {
		name, ok := f.pages[id]
		if !ok {
			continue
		}
		var size image.Point
		var picture *image.NRGBA
		data, err := read(name)
		if err == nil {
			size, err = files.ImageSize(data)
		}
		if pixels += size.X * size.Y; pixels > mostPagePixels {
			return nil, fmt.Errorf("its pages are past the limit of %d million pixels; export it smaller", mostPagePixels>>20)
		}
		if err == nil {
			picture, err = files.DecodeImage(data)
		}
		if err != nil {
			return nil, fmt.Errorf("its page %q: %w", name, err)
		}
		pages[id] = newPage(picture)
	}
	return pages, nil
}

// bmPage is a picture of glyphs. They are drawn in the text's colour, so only their shapes count.
type bmPage struct {
	*image.NRGBA
	brightest int // of what can be seen
}

func newPage(picture *image.NRGBA) bmPage {
	page := bmPage{NRGBA: picture}
	for p := picture.Pix; len(p) >= 4; p = p[4:] {
		if p[3] >= 128 {
			page.brightest = max(page.brightest, int(max(p[0], p[1], p[2])))
		}
	}
	return page
}

// coverage takes what is light for the letter, and what is dark for its outline or its ground, unless all is dark.
func (p bmPage) coverage(c color.NRGBA, channel int) int {
	switch {
	case channel == 1:
		return int(c.B)
	case channel == 2:
		return int(c.G)
	case channel == 4:
		return int(c.R)
	case channel == 8 || p.brightest < 96:
		return int(c.A)
	}
	return int(c.A) * min(int(max(c.R, c.G, c.B)), p.brightest) / p.brightest
}

// ink returns a character with (0, 0) on its baseline. Each of its pixels is the average of factor × factor.
func (p bmPage) ink(c bmCharacter, base, factor int) *image.Alpha {
	whole := c.box.Sub(c.box.Min).Add(c.offset).Sub(image.Pt(0, base))
	down := func(n int) int { return (n - (n%factor+factor)%factor) / factor }
	ink := image.NewAlpha(image.Rect(down(whole.Min.X), down(whole.Min.Y), down(whole.Max.X+factor-1), down(whole.Max.Y+factor-1)))
	sums := make([]int, len(ink.Pix))
	for y := range whole.Dy() {
		for x := range whole.Dx() {
			sums[ink.PixOffset(down(whole.Min.X+x), down(whole.Min.Y+y))] += p.coverage(p.NRGBAAt(c.box.Min.X+x, c.box.Min.Y+y), c.channel)
		}
	}
	for i, sum := range sums {
		ink.Pix[i] = uint8(sum / (factor * factor))
	}
	return ink
}
