//go:build export

package typeface

import (
	"errors"
	"image"
	"io/fs"
)

// Pixel has no glyphs in a player.
func Pixel(string) Face {
	return func(rune) (Glyph, bool) { return Glyph{Ink: &image.Alpha{}}, false }
}

// Load reads no font in a player.
func Load(fs.FS, string, int) (Face, error) {
	return nil, errors.New("a player reads only the glyphs that an export gives it; export the game again")
}
