package aseprite

import (
	"fmt"
	"image"

	"github.com/tickcade/tickcade/internal/files"
)

const (
	maxSide       = files.MaxImageSide
	maxFrames     = 65535
	maxLayers     = 256
	maxDepth      = 32
	maxSlices     = 65536
	maxCoordinate = 1 << 24
	maxDecoded    = files.MaxDecoded
	// maxBlended bounds the time spent drawing: linked cels cost a few bytes
	// each, so the size of a file does not.
	maxBlended = 1 << 30
	// recordSize is charged for each cel, tag and key, however small.
	recordSize = 128
)

// budget adds up what a file promises, so that it can be refused before any of
// that is allocated.
type budget struct{ decoded, blended int64 }

func (b *budget) decode(bytes int64) error {
	if b.decoded += bytes; b.decoded > maxDecoded {
		return fmt.Errorf("decodes to more than the limit of %d MiB; use a smaller canvas or fewer frames", maxDecoded>>20)
	}
	return nil
}

func (b *budget) blend(pixels int64) error {
	if b.blended += pixels; b.blended > maxBlended {
		return fmt.Errorf("has more than the limit of %d pixels to blend; merge layers or use fewer frames", maxBlended)
	}
	return nil
}

func area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }

func checkSize(what string, size image.Point) error {
	switch {
	case size.X < 1 || size.Y < 1:
		return damaged("%s is %d × %d pixels", what, size.X, size.Y)
	case size.X > maxSide || size.Y > maxSide:
		return fmt.Errorf("%s is %d × %d pixels, past the limit of %d a side; make it smaller", what, size.X, size.Y, maxSide)
	}
	return nil
}

// damaged describes something that Aseprite would never have written.
func damaged(format string, args ...any) error {
	return fmt.Errorf("%s; the file is damaged, so save it again from Aseprite", fmt.Sprintf(format, args...))
}

// unknown describes a number to which the format gives no meaning yet.
func unknown(what string, value int) error {
	return fmt.Errorf("unknown %s %d; if a newer Aseprite wrote the file, export a sheet from it instead", what, value)
}
