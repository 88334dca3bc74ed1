package clip_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/internal/clip"
)

func painted(width, height int, colour func(x, y int) color.RGBA) *image.RGBA {
	frame := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			c := colour(x, y)
			c.A = 255
			frame.SetRGBA(x, y, c)
		}
	}
	return frame
}

func plain(grey uint8) *image.RGBA {
	return painted(8, 8, func(int, int) color.RGBA { return color.RGBA{R: grey, G: grey, B: grey} })
}

// watch encodes frames and returns what a viewer shows, with the delays.
func watch(t *testing.T, frames ...*image.RGBA) (shown []*image.RGBA, delays []int) {
	t.Helper()
	var file bytes.Buffer
	g := clip.NewGIF(&file)
	for _, frame := range frames {
		if err := g.Add(frame, clip.TicksPerFrame); err != nil {
			t.Fatal(err)
		}
	}
	if err := g.Close(); err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(frames[0].Rect)
	for _, frame := range decoded.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		shown = append(shown, &image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
	}
	return shown, decoded.Delay
}

func TestFramesOfFewColoursAreExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	frames := []*image.RGBA{painted(40, 30, func(int, int) color.RGBA { return color.RGBA{} })}
	for i, colours := range []int{1, 2, 3, 4, 16, 17, 128, 255} {
		before, corner := frames[i], image.Pt(random.IntN(10), random.IntN(10))
		frames = append(frames, painted(40, 30, func(x, y int) color.RGBA {
			if x < corner.X || y < corner.Y || random.IntN(9) == 0 {
				return before.RGBAAt(x, y)
			}
			return color.RGBA{R: uint8(random.IntN(colours)), G: uint8(i + 1)}
		}))
	}
	shown, _ := watch(t, frames...)
	for i := range frames {
		if !bytes.Equal(shown[i].Pix, frames[i].Pix) {
			t.Errorf("frame %d differs", i)
		}
	}
}

func TestManyColoursStayClose(t *testing.T) {
	frame := painted(128, 128, func(x, y int) color.RGBA { return color.RGBA{R: uint8(2 * x), G: uint8(2 * y), B: 90} })
	shown, _ := watch(t, frame)
	for i, want := range frame.Pix {
		if off := int(shown[0].Pix[i]) - int(want); max(off, -off) > 16 {
			t.Fatalf("byte %d is off by %d", i, off)
		}
	}
}

func TestTiming(t *testing.T) {
	if _, delays := watch(t, plain(1), plain(2), plain(3), plain(3), plain(3), plain(4)); !slices.Equal(delays, []int{3, 4, 10, 3}) {
		t.Errorf("delays %v", delays)
	}
	// A still picture outlasts the longest delay that the format has.
	_, delays := watch(t, slices.Repeat([]*image.RGBA{plain(9)}, 30_000)...)
	if len(delays) != 2 || delays[0]+delays[1] != 100_000 {
		t.Errorf("delays %v, want 1,000 seconds in two", delays)
	}
}

func TestAFrameOfAnotherSizeIsScaled(t *testing.T) {
	shown, _ := watch(t, plain(1), painted(16, 16, func(x, _ int) color.RGBA { return color.RGBA{R: uint8(x / 8 * 200)} }))
	if left, right := shown[1].RGBAAt(3, 7).R, shown[1].RGBAAt(4, 7).R; left != 0 || right != 200 {
		t.Errorf("the halves are %d and %d", left, right)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, os.ErrClosed }

func TestAFailedWriteIsReported(t *testing.T) {
	g := clip.NewGIF(fullDisk{})
	if err := errors.Join(g.Add(plain(1), 2), g.Close()); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
}
