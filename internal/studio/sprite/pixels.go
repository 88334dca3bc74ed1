package sprite

import (
	"image"
	"image/color"
	"iter"
	"slices"

	"github.com/tickcade/tickcade/internal/studio/viewport"
)

func blank(size image.Point) *image.NRGBA { return image.NewNRGBA(image.Rectangle{Max: size}) }

func isBlank(pixels *image.NRGBA) bool {
	for at := range points(pixels.Rect) {
		if pixels.NRGBAAt(at.X, at.Y).A != 0 {
			return false
		}
	}
	return true
}

// crop returns a copy of a part of a picture, with its top left at (0, 0). What lies outside the picture is clear.
func crop(pixels *image.NRGBA, r image.Rectangle) *image.NRGBA {
	part := blank(r.Size())
	paste(part, pixels, r.Min.Mul(-1))
	return part
}

// paste copies bytes, since image/draw would round the colours that are partly clear.
func paste(onto, pixels *image.NRGBA, at image.Point) {
	r := pixels.Rect.Add(at).Intersect(onto.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(onto.Pix[onto.PixOffset(r.Min.X, y):][:4*r.Dx()], pixels.Pix[pixels.PixOffset(r.Min.X-at.X, y-at.Y):])
	}
}

// stamp is paste for the pixels that are not clear.
func stamp(onto, pixels *image.NRGBA, at image.Point) {
	for p := range points(pixels.Rect) {
		if c := pixels.NRGBAAt(p.X, p.Y); c.A != 0 {
			onto.SetNRGBA(at.X+p.X, at.Y+p.Y, c)
		}
	}
}

// flipped exchanges left and right, or else top and bottom.
func flipped(pixels *image.NRGBA, sideways bool) *image.NRGBA {
	size := pixels.Rect.Size()
	turned := blank(size)
	for p := range points(pixels.Rect) {
		if c := pixels.NRGBAAt(p.X, p.Y); sideways {
			turned.SetNRGBA(size.X-1-p.X, p.Y, c)
		} else {
			turned.SetNRGBA(p.X, size.Y-1-p.Y, c)
		}
	}
	return turned
}

func points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func line(from, to image.Point) (all []image.Point) {
	size := viewport.Span(from, to).Size()
	steps := max(size.X, size.Y) - 1
	along := func(length, step int) int {
		if length < 0 {
			return -((-2*length*step + steps) / max(2*steps, 1))
		}
		return (2*length*step + steps) / max(2*steps, 1)
	}
	for step := range steps + 1 {
		all = append(all, from.Add(image.Pt(along(to.X-from.X, step), along(to.Y-from.Y, step))))
	}
	return all
}

// inEllipse reports whether a pixel is in the ellipse that fills a rectangle.
func inEllipse(p image.Point, r image.Rectangle) bool {
	// A little less than the whole, so that small ones lose their corners.
	x := float64(2*p.X+1-r.Min.X-r.Max.X) / (float64(r.Dx()) - 0.2)
	y := float64(2*p.Y+1-r.Min.Y-r.Max.Y) / (float64(r.Dy()) - 0.2)
	spine := max(2*p.X+1-r.Min.X-r.Max.X, r.Min.X+r.Max.X-2*p.X-1) <= 1 || max(2*p.Y+1-r.Min.Y-r.Max.Y, r.Min.Y+r.Max.Y-2*p.Y-1) <= 1
	return p.In(r) && (spine || x*x+y*y <= 1)
}

func neighbours(p image.Point) []image.Point {
	return []image.Point{{p.X - 1, p.Y}, {p.X + 1, p.Y}, {p.X, p.Y - 1}, {p.X, p.Y + 1}}
}

// shape returns the pixels of a figure that lie within bounds: all of them, or else its edge.
func shape(bounds image.Rectangle, filled bool, inside func(image.Point) bool) (all []image.Point) {
	for p := range points(bounds) {
		if inside(p) && (filled || slices.ContainsFunc(neighbours(p), func(n image.Point) bool { return !inside(n) })) {
			all = append(all, p)
		}
	}
	return all
}

// area returns the pixels within bounds that are joined to one by their colour.
func area(pixels *image.NRGBA, bounds image.Rectangle, from image.Point) (all []image.Point) {
	seen := func(p image.Point) color.NRGBA {
		if c := pixels.NRGBAAt(p.X, p.Y); c.A != 0 {
			return c
		}
		return color.NRGBA{}
	}
	colour, reached := seen(from), make([]bool, len(pixels.Pix)/4)
	reach := func(p image.Point) {
		if i := pixels.PixOffset(p.X, p.Y) / 4; p.In(bounds) && !reached[i] && seen(p) == colour {
			all, reached[i] = append(all, p), true
		}
	}
	done := 0
	for reach(from); done < len(all); done++ {
		for _, p := range neighbours(all[done]) {
			reach(p)
		}
	}
	return all
}
