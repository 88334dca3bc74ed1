package content

import (
	"errors"
	"image"
	"image/draw"

	"github.com/tickcade/tickcade/internal/pixels"
)

var errNoPixels = errors.New("the image has no pixels; save it again")

// Picture is an immutable image in premultiplied RGBA, prepared for drawing: each row is divided at load into runs
// that can be copied and runs that must be blended, and what is clear is left out.
type Picture struct {
	rgba   *image.RGBA
	runs   []Run
	rows   []int32 // row y's runs are runs[rows[y]:rows[y+1]]
	opaque bool
	art    *Picture // what it was scaled from, if anything
}

// Run is a stretch of visible pixels in one row of a Picture, from Start up to but not including End.
type Run struct {
	Start, End int32
	Opaque     bool // every pixel hides what is behind it
}

// NewPicture makes a Picture from a copy of img, with its top left at (0, 0).
func NewPicture(img image.Image) *Picture {
	rgba := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(rgba, rgba.Rect, img, img.Bounds().Min, draw.Src)
	return AdoptPicture(rgba)
}

// takePicture is NewPicture without the copy, for pixels that start at (0, 0) and that nobody else will use.
func takePicture(img *image.NRGBA) *Picture {
	rgba := &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect}
	draw.Draw(rgba, rgba.Rect, img, image.Point{}, draw.Src) // each pixel is read before it is written
	return AdoptPicture(rgba)
}

// AdoptPicture makes a Picture of pixels that start at (0, 0) and that nobody else will change, without a copy.
func AdoptPicture(rgba *image.RGBA) *Picture {
	size := rgba.Rect.Size()
	p := &Picture{rgba: rgba, rows: make([]int32, size.Y+1), opaque: true}
	for y := range size.Y {
		row := rgba.Pix[y*rgba.Stride:][:4*size.X]
		p.runs = appendRuns(p.runs, row)
		p.rows[y+1] = int32(len(p.runs))
		runs := p.Runs(y)
		p.opaque = p.opaque && len(runs) == 1 && runs[0] == Run{0, int32(size.X), true}
	}
	return p
}

func appendRuns(runs []Run, row []byte) []Run {
	// A row of noise would need more memory for its runs than for its pixels, so the rest of it becomes one blended run.
	width := len(row) / 4
	most := len(runs) + 16 + width/16
	for x := 0; x < width; {
		start, alpha := x, row[4*x+3]
		if alpha != 0 && len(runs) == most {
			return append(runs, Run{int32(x), int32(width), false})
		}
		for x++; x < width && (row[4*x+3] == 0) == (alpha == 0) && (row[4*x+3] == 255) == (alpha == 255); {
			x++
		}
		if alpha != 0 {
			runs = append(runs, Run{int32(start), int32(x), alpha == 255})
		}
	}
	return runs
}

// Size returns the width and height in pixels.
func (p *Picture) Size() image.Point { return p.rgba.Rect.Max }

// Image returns the pixels, which the caller must not change. Their bounds start at (0, 0).
func (p *Picture) Image() *image.RGBA { return p.rgba }

// Runs returns the visible stretches of row y, from left to right. The caller must not change them.
func (p *Picture) Runs(y int) []Run { return p.runs[p.rows[y]:p.rows[y+1]] }

// Opaque reports whether the picture hides everything behind it.
func (p *Picture) Opaque() bool { return p.opaque }

// Blank reports whether every pixel is clear.
func (p *Picture) Blank() bool { return len(p.runs) == 0 }

// Resampled returns the picture at another size: along each axis, the nearest pixel when enlarging and the average of
// the area covered when shrinking. At its own size it returns p.
func (p *Picture) Resampled(size image.Point) *Picture {
	if size == p.Size() {
		return p
	}
	if p.art != nil {
		return p.art.Resampled(size)
	}
	return AdoptPicture(pixels.Resample(p.rgba, size, false))
}
