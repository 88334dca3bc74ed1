package shell

import (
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
