package shell

import (
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/sim"
)

const volumeStep = 10

func (s *Shell) applyOptions() {
	o := &s.store.Options
	s.mixer.SetVolume(o.Effects, o.Music)
	s.stereo.Grey, s.stereo.Swap = o.Grey, o.Swap
	s.controls.bind(s.game, o)
	s.applyLanguage()
}

func onOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}

func (s *Shell) switchItem(label, hint string, on *bool) item {
	return item{label: label, hint: hint, value: func() string { return onOff(*on) }, adjust: func(int) { *on = !*on; s.commit() }}
}

func (s *Shell) meterItem(label, hint string, n *int, least, most, each int) item {
	return item{
		label: label, hint: hint, meter: func() (int, int) { return (*n + each - 1) / each, most / each },
		adjust: func(step int) { *n = min(max(*n+step*each, least), most); s.commit() },
	}
}

// showOptions opens the options over what behind draws.
func (s *Shell) showOptions(behind, back func()) {
	o := &s.store.Options
	var d *dialogue
	items := []item{
		s.meterItem("Sound", "", &o.Effects, 0, saves.MaxVolume, volumeStep),
		s.meterItem("Music", "", &o.Music, 0, saves.MaxVolume, volumeStep),
	}
	if s.in == nil || !s.in.NoFullScreen {
		items = append(items, item{
			label: "Full screen", keyHint: "F11 does this at any time",
			value: func() string { return onOff(s.fullScreen) }, adjust: func(int) { s.setFullScreen(!s.fullScreen) },
		})
	}
	items = append(items, s.switchItem("Reduced flashing", "Leaves out flashes and shaking", &o.ReducedFlashing))
	if s.session.Record().Ghost && !s.style.Campaign {
		items = append(items, s.switchItem("Ghost", "Race against your best run", &o.Ghost))
	}
	if s.style.Aim == sim.AimCursor {
		items = append(items, s.meterItem("Cursor speed", "When aiming with keys or a pad", &o.CursorSpeed, 1, saves.CursorSpeeds, 1))
	}
	if len(s.art.languages) > 1 {
		items = append(items, s.languageItem(func() { d.open() }))
	}
	items = append(items,
		item{label: "Keys…", choose: func() {
			showBindings(s, "Keys", &s.controls.keys, &o.Keys, pressedKey, behind, d.open)
		}},
		item{label: "Gamepad…", choose: func() {
			showBindings(s, "Gamepad", &s.controls.pad, &o.Pad, pressedPadButton, behind, d.open)
		}},
		item{label: "3D glasses…", choose: func() { s.showStereo(behind, d.open) }},
		item{label: "Back", choose: back},
	)
	d = s.newDialogue("Options", "", behind, back, items...)
	d.open()
}

func pressedKey(in *device.State) device.Key {
	if key := firstPressed[device.Key](in.Keys[:]); key != device.KeyF11 {
		return key
	}
	return device.KeyNone
}

func pressedPadButton(in *device.State) device.PadButton {
	return firstPressed[device.PadButton](in.Pad.Buttons[:])
}

// rebinder is the list of a device's bindings.
type rebinder[T binding] struct {
	*dialogue
	bound   *bindings[T]
	own     *map[string][]T
	pressed func(*device.State) T
	shown   [actionCount]string
	waiting int // ticks left in which to press something for action
	action  action
}

func showBindings[T binding](s *Shell, name string, bound *bindings[T], own *map[string][]T, pressed func(*device.State) T, behind, back func()) {
	const patience = 5 * sim.TicksPerSecond // a pad has no Escape
	r := &rebinder[T]{bound: bound, own: own, pressed: pressed}
	var items []item
	var offered []bindable
	for _, a := range s.offered() {
		offered = append(offered, bindable{action: actionOf(a), label: labelOf(a)})
	}
	for _, a := range slices.Concat(directionActions, offered, shellActions) {
		items = append(items, item{
			label: a.label, hint: "Choose this, then press what you want",
			value:  func() string { return r.shown[a.action] },
			choose: func() { r.action, r.waiting = a.action, patience; r.describe() },
		})
	}
	items = append(items, item{label: "Restore defaults", choose: func() { *own = nil; s.commit(); r.stopWaiting() }}, item{label: "Back", choose: back})
	r.dialogue = s.newDialogue(name, "", behind, back, items...)
	s.show(r, name)
}

func (r *rebinder[T]) layOut() {
	r.dialogue.layOut()
	r.describe()
}

func (r *rebinder[T]) stopWaiting() {
	r.waiting = 0
	r.describe()
}

func (r *rebinder[T]) describe() {
	for a := range actionCount {
		r.shown[a] = r.shell.ui.shortened(r.bound.describe(a, r.shell.language), 100)
	}
	if r.waiting > 0 {
		r.shown[r.action] = "Press now…"
	}
}

func (r *rebinder[T]) tick() {
	s := r.shell
	switch key := r.pressed(s.in); {
	case r.waiting == 0:
		r.dialogue.tick()
	case r.waiting == 1 || s.in.Pressed(device.KeyEscape) || s.nav.clicked || s.nav.back && key == 0:
		r.stopWaiting()
	case key != 0:
		r.bound.rebind(r.own, s.controls.bindables, r.action, key)
		s.commit()
		r.stopWaiting()
		s.mixer.Play("menu-select")
	default:
		r.waiting--
	}
}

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
