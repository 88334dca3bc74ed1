package typeface

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
)

// SubsetDir is the folder, in an exported game's, that has a subset under the code of each language that needs one.
const SubsetDir = ".glyphs"

// A subset is this line, then for each glyph a subsetHeader and the rows of its ink.
const subsetStart = "Tickcade glyphs 1\n"

type subsetHeader struct {
	Rune                               int32
	X, Y                               int8
	Width, Height, Advance, LineHeight uint8
}

// Subset returns a file with the glyphs that a face has for some characters.
func Subset(face Face, characters []rune) []byte {
	data := []byte(subsetStart)
	for _, r := range characters {
		g, ok := face(r)
		if !ok {
			continue
		}
		box := inked(g.Ink)
		header := subsetHeader{r, int8(box.Min.X), int8(box.Min.Y), uint8(box.Dx()), uint8(box.Dy()), uint8(g.Advance), uint8(g.LineHeight)}
		data, _ = binary.Append(data, binary.LittleEndian, header) // its size is fixed
		for y := box.Min.Y; y < box.Max.Y; y++ {
			data = append(data, g.Ink.Pix[g.Ink.PixOffset(box.Min.X, y):][:box.Dx()]...)
		}
	}
	return data
}

// HasGlyphs reports whether a subset is not empty.
func HasGlyphs(subset []byte) bool { return len(subset) > len(subsetStart) }

// ReadSubset reads what Subset wrote.
func ReadSubset(data []byte) (Face, error) {
	damaged := errors.New("the glyphs are damaged, or from another version of Tickcade; export the game again")
	data, ok := bytes.CutPrefix(data, []byte(subsetStart))
	if !ok {
		return nil, damaged
	}
	glyphs := map[rune]Glyph{}
	for len(data) > 0 {
		var h subsetHeader
		size, err := binary.Decode(data, binary.LittleEndian, &h)
		box := image.Rect(0, 0, int(h.Width), int(h.Height)).Add(image.Pt(int(h.X), int(h.Y)))
		end := size + box.Dx()*box.Dy()
		if err != nil || end > len(data) || !box.In(glyphRoom) {
			return nil, damaged
		}
		glyphs[h.Rune] = Glyph{&image.Alpha{Pix: data[size:end], Stride: box.Dx(), Rect: box}, int(h.Advance), int(h.LineHeight)}
		data = data[end:]
	}
	return func(r rune) (Glyph, bool) { g, ok := glyphs[r]; return g, ok }, nil
}
