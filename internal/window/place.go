package window

import (
	"image"
	"math"

	"github.com/tickcade/tickcade/internal/device"
)

// placement is where a frame lies on the screen, in the display's own pixels.
type placement struct{ left, top, scaleX, scaleY float64 }

// place fits a picture to a screen that has density pixels to each device-independent one.
func place(picture, screen image.Point, density float64, want device.Window) placement {
	across, down := float64(screen.X)/float64(max(picture.X, 1)), float64(screen.Y)/float64(max(picture.Y, 1))
	switch {
	case want.Fill > 0:
		scale := float64(want.Fill) * density
		return placement{scaleX: scale, scaleY: scale}
	case want.Stretch:
		return placement{scaleX: across, scaleY: down}
	}
	scale := min(across, down)
	return placement{
		left: math.Round((float64(screen.X) - scale*float64(picture.X)) / 2), scaleX: scale,
		top: math.Round((float64(screen.Y) - scale*float64(picture.Y)) / 2), scaleY: scale,
	}
}

// from moves a placement on a part of the screen that has a corner there.
func (p placement) from(corner image.Point) placement {
	p.left, p.top = p.left+float64(corner.X), p.top+float64(corner.Y)
	return p
}

// within returns the placement of another picture that is to fill a box of this one.
func (p placement) within(box image.Rectangle, picture image.Point) placement {
	return placement{
		left: p.left + float64(box.Min.X)*p.scaleX, scaleX: p.scaleX * float64(box.Dx()) / float64(max(picture.X, 1)),
		top: p.top + float64(box.Min.Y)*p.scaleY, scaleY: p.scaleY * float64(box.Dy()) / float64(max(picture.Y, 1)),
	}
}

// pixel returns the pixel of the frame that is under a place on the screen.
func (p placement) pixel(x, y float64) image.Point {
	if p.scaleX <= 0 || p.scaleY <= 0 {
		return image.Point{}
	}
	return image.Pt(int(math.Floor((x-p.left)/p.scaleX)), int(math.Floor((y-p.top)/p.scaleY)))
}

// openingSize returns the largest whole multiple of a frame that leaves room around it on a display.
func openingSize(frame, display image.Point) image.Point {
	frame = image.Pt(max(frame.X, 1), max(frame.Y, 1))
	room := display.Mul(9).Div(10)
	return frame.Mul(max(min(room.X/frame.X, room.Y/frame.Y), 1))
}
