package shell

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/saves"
)

func TestHintsFollowTheDeviceAndTheBindings(t *testing.T) {
	for game, want := range map[string][3]string{
		"skyline": {
			"Arrows or WASD: move • Space: jump • Shift: run • R: restart • P: pause",
			"Left stick or cross: move • A: jump • X: run • Back: restart • Start: pause",
			"Left stick: move • Run: tap on, tap off",
		},
		"vesper": {
			"Mouse or Arrows: aim • Click or Space: fire • Right click or X: reload • R: restart • P: pause",
			"Stick or cross: aim • A: fire • B: reload • Back: restart • Start: pause",
			"Tap the picture: aim and fire",
		},
		"gridlock": {
			"Arrows or WASD: move • Mouse: aim • Click or Space: fire • Shift: slow • R: restart • P: pause",
			"Left stick or cross: move • Right stick: aim and fire • A: fire • X: slow • Back: restart • Start: pause",
			"Left stick: move • Right stick: aim and fire • Slow: tap on, tap off",
		},
	} {
		p := newPlayer(t)
		s := p.startAt(builtIn(game), "", Config{})
		p.press(device.KeyP)
		for i, use := range []func(){func() {}, func() { p.in.Pad.Right.X = 1; p.wait(1) }, func() { p.tap(image.Pt(200, 0)) }} {
			use()
			if got := strings.Join(s.screen.(*pauseScreen).help, " • "); got != want[i] {
				t.Errorf("%s: got %q, want %q", game, got, want[i])
			}
			p.look(fmt.Sprint("hints-", game, i))
		}
		for _, word := range []string{"mouse", "click", "stick", "key"} {
			if strings.Contains(s.game.Screens.Help, word) {
				t.Errorf("the help of %s names a device: %q", game, word)
			}
		}
	}
	keys := bindings[device.Key]{actionUp: {device.KeyI}, actionLeft: {device.KeyJ}, actionDown: {device.KeyK}, actionRight: {device.KeyEnter}, actionRestart: {device.KeyT}}
	if got, want := (scheme{moves: true}).keyHints(&keys), []string{"I/J/K/Enter: move", "T: restart"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Whichever action has whichever key or button of the menus, they go on doing in a menu what they always do.
func TestNoBindingBreaksTheMenus(t *testing.T) {
	game := must(openFiles(smallFiles()))
	keys := []device.Key{device.KeyUp, device.KeyDown, device.KeyLeft, device.KeyRight, device.KeyEnter, device.KeyEscape}
	pad := []device.PadButton{device.PadUp, device.PadDown, device.PadLeft, device.PadRight, device.PadA, device.PadB}
	const up, down, left, right, confirm, back = 0, 1, 2, 3, 4, 5
	for a := range actionCount {
		for bound := range 2 * len(keys) {
			if !slices.ContainsFunc(must(bindablesOf(game)), func(b bindable) bool { return b.action == a }) || bound == back {
				continue
			}
			p := newPlayer(t)
			s := must(New(game, Config{Stage: must(game.Stage("a"))}))
			p.app = s
			p.act("right+run*300")
			p.reach("Level clear!")
			p.wait(mashTicks)
			press := func(n int) { p.press(keys[n]) }
			if bound < len(keys) {
				s.controls.keys.rebind(&s.store.Options.Keys, s.controls.bindables, a, keys[bound])
			} else {
				s.controls.pad.rebind(&s.store.Options.Pad, s.controls.bindables, a, pad[bound-len(keys)])
				press = func(n int) { p.push(pad[n]) }
			}
			s.applyOptions()
			expect := func(screen string, presses ...int) {
				for _, n := range presses {
					press(n)
				}
				if p.wait(2 * fadeTicks); p.screen() != screen {
					t.Fatalf("with %v and %v: on %q, not %q", s.store.Options.Keys, s.store.Options.Pad, p.screen(), screen)
				}
			}
			expect("Get ready", left, right, back, down, down, up, confirm)
			p.reach("B")
			p.press(device.KeyEscape)
			expect("Options", left, right, down, down, down, up, confirm)
			expect("Paused", back)
			expect("Choose a level", down, confirm)
		}
	}
}

func TestAMenuTooLongForTheScreenScrolls(t *testing.T) {
	for _, touch := range []bool{false, true} {
		p, chosen := newPlayer(t), ""
		s := p.start(must(openFiles(smallFiles())), Config{Touch: touch})
		p.wait(1)
		var items []item
		for i := range 40 {
			items = append(items, item{label: fmt.Sprint(i), choose: func() { chosen = fmt.Sprint(i) }})
		}
		s.newDialogue("Long", "", s.drawBackdrop, nil, items...).open()
		if touch {
			p.tapItem("38")
		} else {
			p.choose("38")
		}
		p.look(fmt.Sprint("long-", touch))
		if m := menuOf(s); chosen != "38" || m.scroll == 0 || !m.line(38).In(m.inside()) || !m.box.In(image.Rectangle{Max: s.ui.size}) {
			t.Errorf("chose %q at %v in %v", chosen, m.line(38), m.box)
		}
	}
}

func TestTheFlickerWarningIsFlatFromAnyMode(t *testing.T) {
	p := newPlayer(t)
	var flat []byte
	for _, from := range []struct {
		mode gfx.Mode
		key  device.Key
	}{{gfx.Off, device.KeyLeft}, {gfx.Interlaced, device.KeyRight}} {
		s := p.start(builtIn("vesper"), Config{Stereo: &from.mode})
		p.choose("Options")
		p.choose("3D glasses…")
		p.press(from.key)
		if flat == nil {
			flat = slices.Clone(s.Frame(0).Pix)
		}
		if p.screen() != "Flicker warning" || s.Window().Interlace || !bytes.Equal(s.Frame(0).Pix, flat) {
			t.Errorf("from %v, %q is drawn in stereo", from.mode, p.screen())
		}
		if p.saved("vesper").Options.Stereo != saves.Memory().Options.Stereo {
			t.Error("a mode was saved before the player chose")
		}
	}
}
