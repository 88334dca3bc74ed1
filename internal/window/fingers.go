package window

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/internal/device"
)

// contact is a finger as a browser reports it. Its id may be given again as soon as it has lifted.
type contact struct {
	id   int
	x, y float64
}

// fingers follows touches between ticks. Ebitengine looks only once a frame, and never hears of a cancelled one.
type fingers struct {
	all       []finger
	count     int  // of all that there have been
	cancelled bool // since the last tick
}

type finger struct {
	contact
	serial       int
	first        contact
	seen, lifted bool
}

// update takes every finger that is now on the screen. If the others were cancelled, they make no tap.
func (f *fingers) update(down []contact, cancelled bool) {
	f.cancelled = f.cancelled || cancelled
	for i := range f.all {
		f.all[i].lifted = f.all[i].lifted || !slices.ContainsFunc(down, func(c contact) bool { return c.id == f.all[i].id })
	}
	f.all = slices.DeleteFunc(f.all, func(one finger) bool { return one.lifted && (one.seen || cancelled) })
	for _, c := range down {
		if i := slices.IndexFunc(f.all, func(one finger) bool { return one.id == c.id && !one.lifted }); i >= 0 {
			f.all[i].contact = c
		} else {
			f.count++
			f.all = append(f.all, finger{contact: c, first: c, serial: f.count})
		}
	}
}

// appendTick appends one tick's touches. However short a touch was, it is there for one tick, where it began.
func (f *fingers) appendTick(touches []device.Touch, pixel func(x, y float64) image.Point) []device.Touch {
	for i, one := range f.all {
		at := one.contact
		if !one.seen {
			at, f.all[i].seen = one.first, true
		}
		touches = append(touches, device.Touch{ID: one.serial, At: pixel(at.x, at.y), Began: !one.seen})
	}
	f.all = slices.DeleteFunc(f.all, func(one finger) bool { return one.lifted })
	return touches
}
