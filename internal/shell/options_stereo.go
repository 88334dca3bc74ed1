package shell

import (
	"slices"

	"github.com/tickcade/tickcade/gfx"
)

var modeLabels = map[gfx.Mode]string{
	gfx.Off: "Off", gfx.RedCyan: "Red-cyan", gfx.GreenMagenta: "Green-magenta", gfx.AmberBlue: "Amber-blue",
	gfx.SideBySide: "Side by side", gfx.Interlaced: "Interlaced", gfx.Alternate: "Alternate",
}

func (s *Shell) showStereo(behind, back func()) {
	o := &s.store.Options
	var d *dialogue
	set := func(mode gfx.Mode) {
		s.stereo.Mode, o.Stereo = mode, mode
		s.commit()
		d.open()
	}
	mode := item{label: "Mode", hint: "The first colour goes over your left eye", value: func() string { return modeLabels[s.stereo.Mode] }}
	mode.adjust = func(step int) {
		modes := gfx.Modes()
		after := func(m gfx.Mode) gfx.Mode { return modes[(slices.Index(modes, m)+step+len(modes))%len(modes)] }
		if next := after(s.stereo.Mode); next == gfx.Alternate {
			s.warnOfFlicker(behind, func() { set(next) }, func() { set(after(next)) })
		} else {
			set(next)
		}
	}
	depth := item{label: "Depth", hint: "Lower it if the distance looks double", meter: func() (int, int) { return s.stereo.Depth, gfx.MaxDepth }}
	depth.adjust = func(step int) {
		o.Depth = min(max(s.stereo.Depth+step, 0), gfx.MaxDepth)
		s.stereo.Depth = o.Depth
		s.commit()
	}
	swap := s.switchItem("Swap eyes", "Use this if the distance seems in front", &o.Swap)
	d = s.newDialogue("3D glasses", "", behind, back, mode, depth,
		s.switchItem("Greyscale", "Stops colours from shimmering in one eye", &o.Grey), swap,
		item{label: "Calibrate…", choose: func() { s.showCalibration(d.open, depth, swap) }}, item{label: "Back", choose: back})
	d.open()
}

// flickerWarning is a dialogue that is never shown in stereo.
type flickerWarning struct{ *dialogue }

func (s *Shell) warnOfFlicker(behind, accept, decline func()) {
	const words = "Alternate mode is for 120 Hz projectors with shutter glasses. On any other screen it flickers strongly, " +
		"which can cause seizures in people with photosensitive epilepsy."
	d := s.newDialogue("Flicker warning", words, behind, decline, item{label: "Do not use it", choose: decline}, item{label: "Use it", choose: accept})
	s.show(flickerWarning{d}, d.name)
}
