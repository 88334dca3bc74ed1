package window

import (
	"image"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
)

func TestPointerFindsItsPixel(t *testing.T) {
	frame := image.Pt(320, 192)
	for _, c := range []struct {
		name    string
		screen  image.Point
		density float64
		want    device.Window
		x, y    float64
		pixel   image.Point
	}{
		{"a whole scale", image.Pt(960, 576), 1, device.Window{}, 959, 3, image.Pt(319, 1)},
		{"bars at the sides", image.Pt(1000, 384), 1, device.Window{}, 180, 383, image.Pt(0, 191)},
		{"just off the frame", image.Pt(1000, 384), 1, device.Window{}, 179, 0, image.Pt(-1, 0)},
		{"bars above and below", image.Pt(480, 488), 1, device.Window{}, 240, 244, image.Pt(160, 96)},
		{"stretched", image.Pt(640, 960), 1, device.Window{Stretch: true}, 320, 480, image.Pt(160, 96)},
		{"filling a dense display", image.Pt(1280, 768), 2, device.Window{Fill: 2}, 41, 80, image.Pt(10, 20)},
		{"a window of no size", image.Point{}, 1, device.Window{}, 5, 5, image.Point{}},
	} {
		if got := place(frame, c.screen, c.density, c.want).pixel(c.x, c.y); got != c.pixel {
			t.Errorf("%s: got %v, want %v", c.name, got, c.pixel)
		}
	}
}

func TestWindowOpensAtAWholeScale(t *testing.T) {
	for display, want := range map[image.Point]image.Point{{1920, 1080}: {1536, 864}, {1280, 720}: {1152, 648}, {320, 200}: {384, 216}} {
		if got := openingSize(image.Pt(384, 216), display); got != want {
			t.Errorf("on %v: got %v, want %v", display, got, want)
		}
	}
}

func TestAPictureBeneathFillsItsBox(t *testing.T) {
	frame := place(image.Pt(200, 100), image.Pt(600, 400), 1, device.Window{})
	want := placement{left: 60, top: 80, scaleX: 1.5, scaleY: 1.5}
	if got := frame.within(image.Rect(20, 10, 180, 90), image.Pt(320, 160)); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
