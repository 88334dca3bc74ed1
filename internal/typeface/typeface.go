// Package typeface reads fonts into glyphs: a game's TrueType, OpenType or BMFont file, the pixel font for the scripts
// that gfx has no letters of its own for, and the subsets of both that an export carries.
//
// A player, which is built with the tag "export", reads only subsets.
package typeface

import (
	_ "embed" // the licences
	"image"
)

// Licences is the credits and the terms of the pixel font, which must go wherever its glyphs do.
//
//go:embed licences.txt
var Licences string

// Glyph is the look of one character.
type Glyph struct {
	// Ink has (0, 0) at the pen, level with the top of the built-in font's capitals. It may be empty.
	Ink     *image.Alpha
	Advance int
	// LineHeight is the least distance between lines that have this glyph.
	LineHeight int
}

// Face returns the glyph of a character, if it has one. It belongs to one goroutine at a time.
type Face func(r rune) (Glyph, bool)

// glyphRoom is all that a glyph may cover.
var glyphRoom = image.Rect(-64, -64, 64, 64)

// inked returns the bounds of the pixels that are not clear.
func inked(ink *image.Alpha) (bounds image.Rectangle) {
	for y := ink.Rect.Min.Y; y < ink.Rect.Max.Y; y++ {
		for x := ink.Rect.Min.X; x < ink.Rect.Max.X; x++ {
			if ink.AlphaAt(x, y).A > 0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}
