package window

import "github.com/tickcade/tickcade/internal/device"

// keyPress is a key going down in a browser.
type keyPress struct {
	code               string // such as "KeyR", "Tab" or "F5"
	control, alt, meta bool
}

// isBrowsers reports whether the press is meant for the browser, as reloading, zooming and leaving a frame are. What the
// player has bound is the game's.
func (k keyPress) isBrowsers(bound *[device.KeyCount]bool, canFillScreen bool) bool {
	switch k.code {
	case "ControlLeft", "ControlRight", "AltLeft", "AltRight", "MetaLeft", "MetaRight", "ShiftLeft", "ShiftRight":
		return false
	case "BrowserBack", "BrowserForward", "BrowserRefresh":
		return true
	}
	var key device.Key
	_ = key.UnmarshalText([]byte(k.code)) // those that matter here have the same names
	switch {
	case k.control && !bound[device.KeyControl], k.meta && !bound[device.KeyMeta]:
		return true
	case k.alt && !bound[device.KeyAlt]:
		return key != device.KeyEnter
	case key == device.KeyF11:
		return !canFillScreen
	}
	return (key == device.KeyTab || key >= device.KeyF1 && key <= device.KeyF12) && !bound[key]
}
