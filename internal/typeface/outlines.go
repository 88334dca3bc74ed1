//go:build !export

package typeface

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// readOutlines reads a TrueType or OpenType font, or the first of a collection.
func readOutlines(data []byte, size int) (face Face, err error) {
	damaged := func(cause string) error {
		return fmt.Errorf("the font is damaged, or of a kind that cannot be read (%s); get it again, as a plain .ttf or .otf", strings.TrimPrefix(cause, "sfnt: "))
	}
	defer func() { // sfnt trusts some of a file's offsets
		if recover() != nil {
			face, err = nil, damaged("its tables disagree")
		}
	}()
	if isCutOff(data) {
		return nil, errors.New("the font is cut off; copy or download it again")
	}
	collection, err := opentype.ParseCollection(data)
	if err != nil {
		return nil, damaged(err.Error())
	}
	outlines, err := collection.Font(0)
	if err != nil {
		return nil, damaged(err.Error())
	}
	var scratch sfnt.Buffer
	for r := ' '; r <= '~'; r++ {
		index, err := outlines.GlyphIndex(&scratch, r)
		if err == nil && index != 0 {
			_, err = outlines.LoadGlyph(&scratch, index, 64*mostSize, nil)
		}
		if err != nil {
			return nil, damaged(fmt.Sprintf("%q: %v", r, err))
		}
	}
	if size == 0 {
		size = bestSize(outlines)
	}
	return atSize(outlines, size), nil
}

// isCutOff reports whether a table lies past the end of the file, which sfnt finds only when it needs that part.
func isCutOff(data []byte) bool {
	const header, entry = 12, 16
	number := func(at int) int64 { return int64(binary.BigEndian.Uint32(data[at:])) }
	if len(data) < header+entry {
		return true
	}
	start := int64(0)
	if string(data[:4]) == "ttcf" {
		start = number(header)
	}
	if start+header > int64(len(data)) {
		return true
	}
	for i := range int(binary.BigEndian.Uint16(data[start+4:])) {
		if at := int(start) + header + i*entry; at+entry > len(data) || number(at+8)+number(at+12) > int64(len(data)) {
			return true
		}
	}
	return false
}

// bestSize returns the least size at which a pixel font is sharp, or else that at which capitals are 8 pixels high.
func bestSize(outlines *sfnt.Font) int {
	const capitals, usual = 8, 11
	best := 0
	for size := leastSize; size <= mostSize; size++ {
		face, sharp, seen := atSize(outlines, size), true, false
		for _, r := range "HSaeg2国" {
			if g, ok := face(r); ok {
				seen, sharp = true, sharp && !slices.ContainsFunc(g.Ink.Pix, func(a uint8) bool { return a > 48 && a < 208 })
			}
		}
		height := extent(face, "H").Dy()
		if seen && sharp && height <= capitals*3/2 {
			return size
		}
		if height > 0 && height <= capitals {
			best = size
		}
	}
	if best == 0 {
		return usual
	}
	return best
}

func atSize(outlines *sfnt.Font, size int) Face {
	face, _ := opentype.NewFace(outlines, &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull}) // it has no errors
	return func(r rune) (g Glyph, ok bool) {
		defer func() { ok = recover() == nil && ok }() // a damaged glyph is a missing one
		bounds, _, ok := face.GlyphBounds(r)
		if !ok || !image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil()).In(glyphRoom) {
			return Glyph{}, false
		}
		return glyphOf(face, r)
	}
}

// The baseline of the built-in font, whose capitals start at 0, and the distance between its lines.
const baseline, leastLineHeight = 7, 11

// glyphOf copies a glyph, with (0, 0) on its baseline.
func glyphOf(face font.Face, r rune) (Glyph, bool) {
	box, mask, corner, advance, ok := face.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return Glyph{}, false
	}
	ink := image.NewAlpha(box)
	draw.Draw(ink, box, mask, corner, draw.Src)
	return Glyph{Ink: ink, Advance: advance.Round()}, true
}
