package window

import (
	"math"

	"github.com/tickcade/tickcade/internal/device"
)

// unmappedPad is a pad of a model that nothing knows. Its buttons count in order, to be rebound as needed, and its
// cross is looked for in each place where a system puts one.
type unmappedPad struct {
	buttons []bool
	axes    []float64

	hatAxis int // the axis that has been seen beyond its range, which a hat is at rest; 0 if none has
	// What has been seen of the last two axes. A cross rests in the middle, unlike a trigger, and never leans part of
	// the way, unlike a stick.
	centred, analogue bool
}

const (
	orderedButtons = int(device.PadStart-device.PadA) + 1
	axisSlack      = 0.1
)

// clockwise is the order of a hat's directions.
var clockwise = [...]device.PadButton{device.PadUp, device.PadRight, device.PadDown, device.PadLeft}

// press marks the buttons that are down.
func (p *unmappedPad) press(down *[device.PadButtonCount]bool) {
	// On a desktop, a hat is four buttons after the real ones.
	hat := len(p.buttons) - len(clockwise)
	for i, pressed := range p.buttons {
		if pressed && i < orderedButtons {
			down[device.PadA+device.PadButton(i)] = true
		} else if pressed && i >= hat {
			down[clockwise[i-hat]] = true
		}
	}
	// A browser makes it one axis or two.
	for i := 2; i < len(p.axes); i++ {
		if p.axes[i] > 1+axisSlack {
			p.hatAxis = i
		}
	}
	if p.hatAxis > 0 && p.hatAxis < len(p.axes) {
		pressHat(down, p.axes[p.hatAxis])
	} else if n := len(p.axes); n >= 4 {
		p.pressAxes(down, p.axes[n-2], p.axes[n-1])
	}
}

// pressHat reads an axis that goes from -1, which is up, to 1 in eighths of a turn.
func pressHat(down *[device.PadButtonCount]bool, value float64) {
	if eighth := int(math.Round((value + 1) * 7 / 2)); eighth >= 0 && eighth < 8 {
		down[clockwise[eighth/2]], down[clockwise[(eighth+1)/2%4]] = true, true
	}
}

func (p *unmappedPad) pressAxes(down *[device.PadButtonCount]bool, x, y float64) {
	partWay := func(v float64) bool { return math.Abs(v) > axisSlack && math.Abs(v) < 1-axisSlack }
	p.centred, p.analogue = p.centred || math.Hypot(x, y) < axisSlack, p.analogue || partWay(x) || partWay(y)
	for i, along := range [...]float64{-y, x, y, -x} {
		if p.centred && !p.analogue && along > axisSlack {
			down[clockwise[i]] = true
		}
	}
}
