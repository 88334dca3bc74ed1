//go:build !export

package typeface

import (
	"image"
	"image/draw"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v3"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// The baseline of the built-in font, whose capitals start at 0, and the distance between its lines.
const baseline, leastLineHeight = 7, 11

// Pixel returns the pixel font, with the forms of Chinese characters that a language prefers. Its code is in lower case.
func Pixel(language string) Face {
	const fullWidth, lineHeight = 12, 13
	face, parts := bitmapfont.Face, strings.Split(language, "-")
	if parts[0] == "zh" {
		face = bitmapfont.FaceSC
		if slices.ContainsFunc(parts, func(part string) bool { return slices.Contains([]string{"hant", "tw", "hk", "mo"}, part) }) {
			face = bitmapfont.FaceTC
		}
	}
	return func(r rune) (Glyph, bool) {
		// Scripts that run from right to left would come out backwards, which is worse than boxes that check reports.
		if !unicode.IsGraphic(r) || unicode.In(r, unicode.Mn, unicode.Arabic, unicode.Hebrew) {
			return Glyph{}, false
		}
		g, ok := glyphOf(face, r)
		if !ok || inked(g.Ink).Empty() && !unicode.IsSpace(r) {
			return Glyph{}, false
		}
		g.Ink.Rect.Min.Y, g.Ink.Rect.Max.Y, g.LineHeight = g.Ink.Rect.Min.Y+baseline, g.Ink.Rect.Max.Y+baseline, lineHeight
		if g.Advance == fullWidth { // these have no baseline, and look right centred on the capitals
			g.Ink.Rect = g.Ink.Rect.Add(image.Pt(0, 1))
		}
		return g, true
	}
}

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
