package shell

import (
	"slices"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

// hints says how to play with the device in use, in lines that fit the screen.
func (s *Shell) hints(sc scheme) []string {
	var parts []string
	switch s.nav.using {
	case usingTouch:
		parts = sc.touchHints()
	case usingPad:
		parts = sc.padHints(&s.controls.pad)
	default:
		parts = sc.keyHints(&s.controls.keys)
	}
	const between, mostLines = " • ", 4
	var lines []string
	for _, part := range parts {
		if last := len(lines) - 1; last >= 0 && widthOf(lines[last]+between+part) <= s.ui.size.X-8 {
			lines[last] += between + part
		} else {
			lines = append(lines, shortened(part, s.ui.size.X-8))
		}
	}
	return lines[:min(len(lines), mostLines)]
}

// hint appends "this or that: what", unless there is no way to do it.
func hint(parts []string, what string, ways ...string) []string {
	if ways = slices.DeleteFunc(ways, func(way string) bool { return way == "" }); len(ways) == 0 {
		return parts
	}
	return append(parts, strings.Join(ways, " or ")+": "+strings.ToLower(what))
}

// aiming says what an aiming finger or stick does, such as "aim and fire".
func (sc scheme) aiming() string {
	words := "aim"
	for _, a := range sc.actions {
		if a.withAim {
			words += " and " + strings.ToLower(a.label)
		}
	}
	return words
}

func (sc scheme) touchHints() (parts []string) {
	if sc.moves {
		parts = hint(parts, "move", "Left stick")
	}
	switch sc.aim {
	case sim.AimStick:
		parts = hint(parts, sc.aiming(), "Right stick")
	case sim.AimCursor:
		parts = hint(parts, sc.aiming(), "Tap the picture")
	}
	for _, a := range sc.actions {
		if a.latches {
			parts = hint(parts, "tap on, tap off", a.label)
		}
	}
	return parts
}

func (sc scheme) padHints(pad *bindings[device.PadButton]) (parts []string) {
	if sc.moves {
		parts = hint(parts, "move", "Left stick", directionNames(pad, 0))
	}
	switch sc.aim {
	case sim.AimStick:
		parts = hint(parts, sc.aiming(), "Right stick")
	case sim.AimCursor:
		parts = hint(parts, "aim", "Stick", directionNames(pad, 0))
	}
	for _, a := range sc.actions {
		parts = hint(parts, a.label, pad.name(a.action, 0))
	}
	return hint(hint(parts, "restart", pad.name(actionRestart, 0)), "pause", pad.name(actionPause, 0))
}

func (sc scheme) keyHints(keys *bindings[device.Key]) (parts []string) {
	if sc.moves {
		parts = hint(parts, "move", directionNames(keys, 0), directionNames(keys, 1))
	}
	switch sc.aim {
	case sim.AimStick:
		parts = hint(parts, "aim", "Mouse")
	case sim.AimCursor:
		parts = hint(parts, "aim", "Mouse", directionNames(keys, 0))
	}
	for _, a := range sc.actions {
		parts = hint(parts, a.label, a.mouse, keys.name(a.action, 0))
	}
	return hint(hint(parts, "restart", keys.name(actionRestart, 0)), "pause", keys.name(actionPause, 0))
}

// directionNames names the nth bindings of the four directions, as "WASD" does, or returns "" if one has none.
func directionNames[T binding](b *bindings[T], nth int) string {
	names := []string{b.name(actionUp, nth), b.name(actionLeft, nth), b.name(actionDown, nth), b.name(actionRight, nth)}
	_, pad := any(b).(*bindings[device.PadButton])
	switch letters := strings.Join(names, ""); {
	case slices.Contains(names, ""):
		return ""
	case letters == "UpLeftDownRight" && pad:
		return "cross"
	case letters == "UpLeftDownRight":
		return "Arrows"
	case len(letters) == len(names) && !pad:
		return letters
	}
	return strings.Join(names, "/")
}

func hintsHeight(lines []string) int { return len(lines)*gfx.LineHeight + min(len(lines), 1)*4 }

// drawHints draws lines on a band at the foot of the screen.
func drawHints(u ui, lines []string) {
	if len(lines) == 0 {
		return
	}
	top := u.size.Y - hintsHeight(lines)
	u.at(depthPanel).band(top, u.size.Y-top+1, colourPanel)
	for i, line := range lines {
		u.text(line, u.size.X/2, top+4+i*gfx.LineHeight, colourDim, gfx.Centre)
	}
}
