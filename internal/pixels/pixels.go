// Package pixels holds the arithmetic on images that sprites and scenery share.
package pixels

import (
	"image"
	"math"
)

// Round rounds half up, as Tiled places things. Wild numbers are held within what 32 bits can add up.
func Round(f float64) int {
	const far = 1 << 27
	if math.IsNaN(f) {
		return 0
	}
	whole := math.Floor(min(max(f, -far), far))
	if min(f, far) >= whole+0.5 { // adding the half to f instead could be fused with a caller's multiplication
		whole++
	}
	return int(whole)
}

// Flip returns a flipped copy. As in Tiled, the diagonal flip comes first.
func Flip(src *image.RGBA, across, down, diagonal bool) *image.RGBA {
	size := src.Rect.Size()
	if diagonal {
		size.X, size.Y = size.Y, size.X
	}
	dst := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			u, v := x, y
			if across {
				u = size.X - 1 - x
			}
			if down {
				v = size.Y - 1 - y
			}
			if diagonal {
				u, v = v, u
			}
			copy(dst.Pix[y*dst.Stride+4*x:][:4], src.Pix[v*src.Stride+4*u:])
		}
	}
	return dst
}

// Resample returns a copy at another size: along each axis, the nearest pixel when enlarging, and when shrinking the
// average of the area covered unless nearest is set.
func Resample(src *image.RGBA, size image.Point, nearest bool) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, max(size.X, 0), max(size.Y, 0)))
	if src.Rect.Empty() {
		return dst
	}
	columns, rows := sampleWeights(src.Rect.Dx(), size.X, nearest), sampleWeights(src.Rect.Dy(), size.Y, nearest)
	for y, row := range rows {
		for x, column := range columns {
			var sum [4]int64
			var total int64
			for _, v := range row {
				for _, u := range column {
					weight := u.weight * v.weight
					total += weight
					for i, c := range src.Pix[v.index*src.Stride+4*u.index:][:4] {
						sum[i] += weight * int64(c)
					}
				}
			}
			for i := range sum {
				dst.Pix[y*dst.Stride+4*x+i] = byte((sum[i] + total/2) / total)
			}
		}
	}
	return dst
}

type sampleWeight struct {
	index  int
	weight int64
}

// sampleWeights lists, for each of to pixels, which of from pixels make it up and in what proportion.
func sampleWeights(from, to int, nearest bool) [][]sampleWeight {
	weights := make([][]sampleWeight, max(to, 0))
	f, t := int64(from), int64(to)
	for i := range t {
		if t >= f || nearest {
			weights[i] = []sampleWeight{{int((2*i + 1) * f / (2 * t)), 1}}
			continue
		}
		for j := i * f / t; j*t < (i+1)*f; j++ {
			weights[i] = append(weights[i], sampleWeight{int(j), min((j+1)*t, (i+1)*f) - max(j*t, i*f)})
		}
	}
	return weights
}
