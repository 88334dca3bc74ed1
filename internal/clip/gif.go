// Package clip writes frames as an animated GIF. It keeps only the picture that is showing, so a clip of any length
// takes the same memory.
package clip

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"math/bits"
	"slices"

	"golang.org/x/image/draw"
)

// TicksPerFrame gives 30 frames a second. A GIF counts in hundredths of a second and viewers slow down any frame that
// is shorter than two of them, so 60 cannot be had.
const TicksPerFrame = 2

const (
	ticksPerSecond = 60
	shortestDelay  = 2
	longestDelay   = 60_000
)

// GIF is an animation that is being written. Each frame holds only what changed, with a palette of its own, so its
// colours are exact unless more than 255 of them change at once.
type GIF struct {
	out     io.Writer
	err     error       // the first in writing
	shown   *image.RGBA // the last frame, before its colours were reduced
	pending []byte      // that frame, encoded; its delay is known only when the picture next changes
	ticks   int64       // the length so far
	written int64       // the sum of the delays so far
	colours palette
	indices []byte
}

// NewGIF starts an animation that loops for ever.
func NewGIF(out io.Writer) *GIF { return &GIF{out: out} }

// Add shows an opaque frame for some ticks. A frame of another size than the first is scaled to match it.
func (g *GIF) Add(frame *image.RGBA, ticks int) error {
	if g.shown == nil {
		g.start(frame.Rect.Size())
	}
	if frame.Rect != g.shown.Rect {
		scaled := image.NewRGBA(g.shown.Rect)
		draw.NearestNeighbor.Scale(scaled, scaled.Rect, frame, frame.Rect, draw.Src, nil)
		frame = scaled
	}
	if changed := g.changed(frame); !changed.Empty() || g.due() > longestDelay {
		g.flush()
		g.encode(frame, changed.Union(image.Rectangle{Min: changed.Min, Max: changed.Min.Add(image.Pt(1, 1))}))
	}
	g.ticks += int64(ticks)
	return g.err
}

// Close ends the animation, which must have a frame.
func (g *GIF) Close() error {
	g.flush()
	g.write([]byte(";"))
	return g.err
}

func (g *GIF) start(size image.Point) {
	g.shown = image.NewRGBA(image.Rectangle{Max: size}) // clear, so unlike any frame
	g.write(append(appendPoint([]byte("GIF89a"), size), 0x70, 0, 0))
	g.write([]byte("\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"))
}

func (g *GIF) write(data []byte) {
	if g.err == nil {
		_, g.err = g.out.Write(data)
	}
}

// due returns the delay that would bring the animation level with the game's clock, so that rounding never adds up.
func (g *GIF) due() int64 { return (g.ticks*100+ticksPerSecond/2)/ticksPerSecond - g.written }

func (g *GIF) flush() {
	if g.pending == nil {
		return
	}
	const keepBeneath, hasClear = 1 << 2, 1
	delay := max(g.due(), shortestDelay)
	g.written += delay
	g.write([]byte{0x21, 0xf9, 4, keepBeneath | hasClear, byte(delay), byte(delay >> 8), clearIndex, 0})
	g.write(g.pending)
}

// changed returns the rectangle around the pixels that differ from those shown.
func (g *GIF) changed(frame *image.RGBA) (changed image.Rectangle) {
	for y := range frame.Rect.Dy() {
		now, before := row(frame, frame.Rect, y), row(g.shown, frame.Rect, y)
		if bytes.Equal(now, before) {
			continue
		}
		first, last := 0, len(now)-1
		for now[first] == before[first] {
			first++
		}
		for now[last] == before[last] {
			last--
		}
		changed = changed.Union(image.Rect(first/4, y, last/4+1, y+1))
	}
	return changed
}

func (g *GIF) encode(frame *image.RGBA, area image.Rectangle) {
	g.colours.reset()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		now, before := row(frame, area, y), row(g.shown, area, y)
		for x := 0; x < len(now); x += 4 {
			if pixel := pixelAt(now, x); pixel != pixelAt(before, x) {
				g.colours.count(pixel)
			}
		}
	}
	table := g.colours.choose()
	depth := max(bits.Len(uint(len(table)/3-1)), 2)
	encoded := appendPoint(appendPoint(append(g.pending[:0], ','), area.Min), area.Size())
	encoded = append(append(encoded, 0x80|byte(depth-1)), table...)
	encoded = append(append(encoded, make([]byte, 3<<depth-len(table))...), byte(depth))

	// Leaving unchanged pixels clear wins when little moves. When the view scrolls it only breaks up the patterns.
	packed := g.compress(frame, area, depth, false)
	if other := g.compress(frame, area, depth, true); len(other) < len(packed) {
		packed = other
	}
	for block := range slices.Chunk(packed, 255) {
		encoded = append(append(encoded, byte(len(block))), block...)
	}
	encoded = append(encoded, 0)
	g.pending = encoded
	draw.Draw(g.shown, area, frame, area.Min, draw.Src)
}

// compress returns the area's pixels. With repaint, an unchanged one is drawn again if the palette has its colour.
func (g *GIF) compress(frame *image.RGBA, area image.Rectangle, depth int, repaint bool) []byte {
	g.indices = g.indices[:0]
	var last uint32
	var index byte
	var exact bool
	for y := area.Min.Y; y < area.Max.Y; y++ {
		now, before := row(frame, area, y), row(g.shown, area, y)
		for x := 0; x < len(now); x += 4 {
			pixel := pixelAt(now, x)
			if pixel != last {
				last = pixel
				index, exact = g.colours.find(pixel)
			}
			if pixel != pixelAt(before, x) || repaint && exact {
				g.indices = append(g.indices, index)
			} else {
				g.indices = append(g.indices, clearIndex)
			}
		}
	}
	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, depth)
	packer.Write(g.indices) //nolint:errcheck // every index fits the depth, and a buffer takes all
	packer.Close()
	return packed.Bytes()
}

func row(picture *image.RGBA, area image.Rectangle, y int) []byte {
	return picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

func pixelAt(row []byte, offset int) uint32 { return binary.LittleEndian.Uint32(row[offset:]) }

func appendPoint(data []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(data, uint16(p.X)), uint16(p.Y))
}
