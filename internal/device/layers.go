package device

import "image"

// Layered is an App whose frame may be see-through, and lie over a picture that has a scale of its own. Pointers are
// still measured in the frame's pixels.
type Layered interface {
	// Beneath is called after Frame. It returns the picture, or nil for none, and the part of the frame that it fills.
	// Window.Interlace then speaks of the picture, not of the frame.
	Beneath() (picture *image.RGBA, box image.Rectangle)
}
