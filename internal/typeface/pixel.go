//go:build !export && !js

package typeface

import (
	"image"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v3"
	"golang.org/x/image/font"
)

// Pixel returns the pixel font, with the forms of Chinese characters that a language prefers. Its code is in lower case.
func Pixel(language string) Face {
	const fullWidth, lineHeight = 12, 13
	face := map[string]font.Face{japanese: bitmapfont.Face, simplified: bitmapfont.FaceSC, traditional: bitmapfont.FaceTC}[formsFor(language)]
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
