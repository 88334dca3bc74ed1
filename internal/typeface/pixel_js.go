//go:build !export

package typeface

import (
	"bytes"
	"compress/flate"
	"image"
	"io"
	"sync"
)

// Fetch returns one of the PixelFiles that a page has beside it, or nil. A program in a browser sets it as it starts.
var Fetch = func(name string) []byte { return nil }

var fetched sync.Map // faces by file

// Pixel returns the pixel font, with the forms of Chinese characters that a language prefers. Its code is in lower case.
func Pixel(language string) Face {
	name := pixelFile(formsFor(language))
	load := sync.OnceValue(func() Face {
		if face, ok := fetched.Load(name); ok {
			return face.(Face)
		}
		data, _ := io.ReadAll(flate.NewReader(bytes.NewReader(Fetch(name)))) // what is cut short is no subset
		face, err := ReadSubset(data)
		if err != nil {
			return func(rune) (Glyph, bool) { return Glyph{Ink: &image.Alpha{}}, false }
		}
		fetched.Store(name, face)
		return face
	})
	return func(r rune) (Glyph, bool) { return load()(r) }
}
