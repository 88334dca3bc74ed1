package window

import (
	"testing"

	"github.com/tickcade/tickcade/internal/device"
)

func TestWhichKeysAreTheBrowsers(t *testing.T) {
	for _, c := range []struct {
		press keyPress
		bound device.Key
		want  bool
	}{
		{keyPress{code: "KeyR"}, device.KeyR, false},
		{keyPress{code: "KeyR", control: true}, device.KeyR, true},
		{keyPress{code: "KeyR", meta: true}, device.KeyR, true},
		{keyPress{code: "Equal", control: true}, 0, true},
		{keyPress{code: "ArrowLeft", alt: true}, device.KeyLeft, true},
		{keyPress{code: "F5"}, 0, true},
		{keyPress{code: "F12"}, 0, true},
		{keyPress{code: "Tab"}, 0, true},
		{keyPress{code: "BrowserBack"}, 0, true},
		{keyPress{code: "Space"}, 0, false},
		{keyPress{code: "F11"}, 0, false},
		{keyPress{code: "Enter", alt: true}, 0, false},
		{keyPress{code: "ControlLeft", control: true}, 0, false},
		{keyPress{code: "KeyD", control: true}, device.KeyControl, false},
		{keyPress{code: "ArrowLeft", alt: true}, device.KeyAlt, false},
		{keyPress{code: "Tab"}, device.KeyTab, false},
	} {
		var bound [device.KeyCount]bool
		if bound[c.bound] = true; c.press.isBrowsers(&bound, true) != c.want {
			t.Errorf("%+v with %q bound: want %v", c.press, c.bound, c.want)
		}
	}
	if !(keyPress{code: "F11"}).isBrowsers(new([device.KeyCount]bool), false) {
		t.Error("F11 is swallowed where the game has no use for it")
	}
}
