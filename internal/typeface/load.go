//go:build !export

package typeface

import (
	"errors"
	"fmt"
	"image"
	"io/fs"

	"github.com/tickcade/tickcade/internal/files"
)

const (
	mostBytes           = 32 << 20
	leastSize, mostSize = 6, 20 // in pixels
)

// Load reads a font, whose kind is told by its contents. The size is in pixels, and 0 chooses one that suits the menus.
func Load(fsys fs.FS, name string, size int) (Face, error) {
	if info, err := fs.Stat(fsys, name); err == nil && info.Size() > mostBytes {
		return nil, fmt.Errorf("it is past the limit of %d MiB for a font; use one with fewer glyphs", mostBytes>>20)
	}
	data, err := files.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	var face Face
	switch start := string(data[:min(len(data), 4)]); start {
	case "\x00\x01\x00\x00", "true", "OTTO", "ttcf":
		face, err = readOutlines(data, size)
	case "wOFF", "wOF2":
		err = errors.New("this is a WOFF font, which is for web pages; use its .ttf or .otf file")
	default:
		face, err = readBMFont(data, size, func(page string) ([]byte, error) { return files.Read(fsys, files.Resolve(name, page)) })
	}
	if err != nil {
		return nil, err
	}
	return placed(face), nil
}

// extent returns the bounds of some characters, all drawn at one place.
func extent(face Face, characters string) (bounds image.Rectangle) {
	for _, r := range characters {
		if g, ok := face(r); ok {
			bounds = bounds.Union(inked(g.Ink))
		}
	}
	return bounds
}

// placed moves a face whose baseline is at 0 so that its capitals have the same middle as the built-in ones.
func placed(face Face) Face {
	down := baseline
	if capital := extent(face, "H"); !capital.Empty() {
		down = (baseline-capital.Dy())/2 - capital.Min.Y
	}
	lineHeight := min(max(extent(face, "HbdgjpyДр国あ한").Dy()+2, leastLineHeight), mostSize+2)
	return func(r rune) (Glyph, bool) {
		g, ok := face(r)
		if !ok {
			return Glyph{}, false
		}
		g.Ink.Rect, g.LineHeight = g.Ink.Rect.Add(image.Pt(0, down)), lineHeight
		return g, g.Ink.Rect.In(glyphRoom) && g.Advance >= 0 && g.Advance <= glyphRoom.Max.X
	}
}
