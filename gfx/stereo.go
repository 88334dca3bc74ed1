package gfx

import (
	"fmt"
	"image"
	"strings"
)

// Mode is a way of showing two eyes' pictures on one screen. As text it is a name such as "red-cyan".
type Mode uint8

// The stereo modes.
const (
	Off          Mode = iota // one picture
	RedCyan                  // anaglyph, red over the left eye
	GreenMagenta             // anaglyph, green over the left eye
	AmberBlue                // anaglyph, amber over the left eye
	SideBySide               // twice as wide, left eye first
	Interlaced               // the left eye on even rows, counting from 0
	Alternate                // the left eye and the right on alternate frames; it flickers
)

var modeNames = [...]string{"off", "red-cyan", "green-magenta", "amber-blue", "side-by-side", "interlaced", "alternate"}

// Depths, of things and of the whole effect.
const (
	Horizon      = 255 // the z of the farthest things
	DefaultDepth = 4   // a comfortable Stereo.Depth
	MaxDepth     = 8   // the greatest Stereo.Depth
)

// Modes lists every mode, Off first.
func Modes() []Mode {
	return []Mode{Off, RedCyan, GreenMagenta, AmberBlue, SideBySide, Interlaced, Alternate}
}

// String returns the mode's name.
func (m Mode) String() string {
	if int(m) >= len(modeNames) {
		return fmt.Sprintf("Mode(%d)", m)
	}
	return modeNames[m]
}

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText sets the mode from its name, in any letter case.
func (m *Mode) UnmarshalText(name []byte) error {
	for mode, known := range modeNames {
		if strings.EqualFold(strings.TrimSpace(string(name)), known) {
			*m = Mode(mode)
			return nil
		}
	}
	return fmt.Errorf("unknown stereo mode %q; use one of %s", name, strings.Join(modeNames[:], ", "))
}

// isAnaglyph reports whether the mode is for coloured glasses.
func (m Mode) isAnaglyph() bool { return m >= RedCyan && m <= AmberBlue }

// Stereo says how to show a canvas. The zero Stereo is one plain picture.
type Stereo struct {
	Mode  Mode
	Depth int  // from 0, flat, to MaxDepth: how many pixels each eye shifts the horizon, in a frame 320 wide
	Swap  bool // exchange the eyes
	Grey  bool // mix an anaglyph from greys, so that no colour is lost to one eye
}

// disparity returns how far apart the two eyes see something. A frame twice as wide needs twice the pixels.
func (c *Canvas) disparity(z uint8, depth int) int {
	return (2*int(z)*depth*max(c.size.X/320, 1) + Horizon/2) / Horizon
}

// Frame rasterises the canvas. The image belongs to the canvas, and is valid until the next call. In mode Alternate
// each call gives the other eye, so call it once for each frame that is displayed.
func (c *Canvas) Frame(s Stereo) *image.RGBA {
	depth, left := min(max(s.Depth, 0), MaxDepth), -1
	if s.Swap {
		left = 1
	}
	switch {
	case s.Mode == SideBySide:
		if c.pair == nil {
			c.pair = image.NewRGBA(image.Rect(0, 0, 2*c.size.X, c.size.Y))
		}
		c.rasterise(surfaceOf(c.pair), left, depth)
		c.rasterise(surface{c.pair.Pix[4*c.size.X:], c.pair.Stride}, -left, depth)
		return c.pair
	case s.Mode == Alternate:
		if c.rightTurn {
			left = -left
		}
		c.rightTurn = !c.rightTurn
		return c.eye(0, left, depth)
	case s.Mode == Interlaced:
		even, odd := c.eye(0, left, depth), c.eye(1, -left, depth)
		for y := 1; y < c.size.Y; y += 2 {
			copy(surfaceOf(even).row(y, 0, c.size.X), surfaceOf(odd).row(y, 0, c.size.X))
		}
		return even
	case s.Mode.isAnaglyph():
		first, second := c.eye(0, left, depth), c.eye(1, -left, depth)
		if s.Grey {
			surfaceOf(first).grey(first.Rect)
			surfaceOf(second).grey(second.Rect)
		}
		s.Mode.Mix(first, first, second)
		return first
	}
	return c.eye(0, 0, 0)
}

func (c *Canvas) eye(buffer, eye, depth int) *image.RGBA {
	if c.eyes[buffer] == nil {
		c.eyes[buffer] = image.NewRGBA(c.Bounds())
	}
	c.rasterise(surfaceOf(c.eyes[buffer]), eye, depth)
	return c.eyes[buffer]
}
