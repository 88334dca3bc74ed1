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
	u := s.ui
	sc.language = s.language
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
		if last := len(lines) - 1; last >= 0 && u.widthOf(lines[last]+between+part) <= u.size.X-8 {
			lines[last] += between + part
		} else {
			lines = append(lines, u.shortened(part, u.size.X-8))
		}
	}
	return lines[:min(len(lines), mostLines)]
}

// hint appends "this or that: what", unless there is no way to do it.
func (sc scheme) hint(parts []string, what string, ways ...string) []string {
	if ways = slices.DeleteFunc(ways, func(way string) bool { return way == "" }); len(ways) == 0 {
		return parts
	}
	how := sc.language.Translate(ways[0])
	for _, way := range ways[1:] {
		how = sc.language.Format("{1} or {2}", how, sc.language.Translate(way))
	}
	return append(parts, how+": "+midSentence(sc.language, what))
}

// aiming says what an aiming finger or stick does, such as "aim and fire".
func (sc scheme) aiming() string {
	words := midSentence(sc.language, "Aim")
	for _, a := range sc.actions {
		if a.withAim {
			words = sc.language.Format("{1} and {2}", words, midSentence(sc.language, a.label))
		}
	}
	return words
}

func (sc scheme) touchHints() (parts []string) {
	if sc.moves {
		parts = sc.hint(parts, "Move", "Left stick")
	}
	switch sc.aim {
	case sim.AimStick:
		parts = sc.hint(parts, sc.aiming(), "Right stick")
	case sim.AimCursor:
		parts = sc.hint(parts, sc.aiming(), "Tap the picture")
	}
	for _, a := range sc.actions {
		if a.latches {
			parts = sc.hint(parts, "Tap on, tap off", a.label)
		}
	}
	return parts
}

func (sc scheme) padHints(pad *bindings[device.PadButton]) (parts []string) {
	if sc.moves {
		parts = sc.hint(parts, "Move", "Left stick", directionNames(pad, 0))
	}
	switch sc.aim {
	case sim.AimStick:
		parts = sc.hint(parts, sc.aiming(), "Right stick")
	case sim.AimCursor:
		parts = sc.hint(parts, "Aim", "Stick", directionNames(pad, 0))
	}
	for _, a := range sc.actions {
		parts = sc.hint(parts, a.label, pad.name(a.action, 0))
	}
	return sc.hint(sc.hint(parts, "Restart", pad.name(actionRestart, 0)), "Pause", pad.name(actionPause, 0))
}

func (sc scheme) keyHints(keys *bindings[device.Key]) (parts []string) {
	if sc.moves {
		parts = sc.hint(parts, "Move", directionNames(keys, 0), directionNames(keys, 1))
	}
	switch sc.aim {
	case sim.AimStick:
		parts = sc.hint(parts, "Aim", "Mouse")
	case sim.AimCursor:
		parts = sc.hint(parts, "Aim", "Mouse", directionNames(keys, 0))
	}
	for _, a := range sc.actions {
		parts = sc.hint(parts, a.label, a.mouse, keys.name(a.action, 0))
	}
	return sc.hint(sc.hint(parts, "Restart", keys.name(actionRestart, 0)), "Pause", keys.name(actionPause, 0))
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

func (u ui) hintsHeight(lines []string) int {
	return len(lines)*u.lineHeight(lines...) + min(len(lines), 1)*4
}

// drawHints draws lines on a band at the foot of the screen.
func drawHints(u ui, lines []string) {
	if len(lines) == 0 {
		return
	}
	top := u.size.Y - u.hintsHeight(lines)
	u.at(depthPanel).band(top, u.size.Y-top+1, colourPanel)
	for i, line := range lines {
		u.text(line, u.size.X/2, top+4+i*u.lineHeight(lines...), colourDim, gfx.Centre)
	}
}
