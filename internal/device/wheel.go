package device

import "math"

// wheelRest is the least number of ticks between two steps. It is the pace at which a held key goes through a menu.
const wheelRest = 8

// WheelSteps turns a wheel into steps through a list, no faster than the eye can follow, however hard a trackpad is flung.
type WheelSteps struct {
	turned float64
	rest   int
}

// Step takes one tick's notches, and returns -1, 0 or 1.
func (w *WheelSteps) Step(notches float64) int {
	if notches*w.turned < 0 {
		w.turned = 0
	}
	w.turned, w.rest = w.turned+notches, max(w.rest-1, 0)
	if w.rest > 0 || math.Abs(w.turned) < 1 {
		return 0
	}
	step := int(math.Copysign(1, w.turned))
	w.turned, w.rest = 0, wheelRest
	return step
}
