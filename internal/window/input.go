//go:build !headless

package window

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/tickcade/tickcade/internal/device"
)

// input turns Ebitengine's devices into a device.State.
type input struct {
	state          device.State
	mouseX, mouseY float64
	mouseKnown     bool
	pads           []ebiten.GamepadID
	unmapped       map[ebiten.GamepadID]*unmappedPad
	host           host // a desktop, or a page of a browser
}

// keySources lists the keys of Ebitengine that count as each of ours. The names differ only by these affixes.
var keySources = func() (sources [device.KeyCount][]ebiten.Key) {
	ours := strings.NewReplacer("Arrow", "", "Digit", "", "NumpadEnter", "Enter",
		"ShiftLeft", "Shift", "ShiftRight", "Shift", "ControlLeft", "Control", "ControlRight", "Control",
		"AltLeft", "Alt", "AltRight", "Alt", "MetaLeft", "Meta", "MetaRight", "Meta")
	for source := range ebiten.KeyMax + 1 {
		var key device.Key
		if key.UnmarshalText([]byte(ours.Replace(source.String()))) == nil && key != device.KeyNone {
			sources[key] = append(sources[key], source)
		}
	}
	return sources
}()

var mouseSources = [device.MouseButtonCount]ebiten.MouseButton{
	device.MouseLeft: ebiten.MouseButtonLeft, device.MouseRight: ebiten.MouseButtonRight, device.MouseMiddle: ebiten.MouseButtonMiddle,
}

var padSources = [device.PadButtonCount]ebiten.StandardGamepadButton{
	device.PadA: ebiten.StandardGamepadButtonRightBottom, device.PadB: ebiten.StandardGamepadButtonRightRight,
	device.PadX: ebiten.StandardGamepadButtonRightLeft, device.PadY: ebiten.StandardGamepadButtonRightTop,
	device.PadLB: ebiten.StandardGamepadButtonFrontTopLeft, device.PadRB: ebiten.StandardGamepadButtonFrontTopRight,
	device.PadLT: ebiten.StandardGamepadButtonFrontBottomLeft, device.PadRT: ebiten.StandardGamepadButtonFrontBottomRight,
	device.PadBack: ebiten.StandardGamepadButtonCenterLeft, device.PadStart: ebiten.StandardGamepadButtonCenterRight,
	device.PadLeft: ebiten.StandardGamepadButtonLeftLeft, device.PadRight: ebiten.StandardGamepadButtonLeftRight,
	device.PadUp: ebiten.StandardGamepadButtonLeftTop, device.PadDown: ebiten.StandardGamepadButtonLeftBottom,
}

func (in *input) read(p placement) *device.State {
	s := &in.state
	for key, sources := range &keySources {
		// Ebitengine stamps each press with a tick, so one that is over before the tick runs is still seen.
		update(&s.Keys[key], slices.ContainsFunc(sources, ebiten.IsKeyPressed), slices.ContainsFunc(sources, inpututil.IsKeyJustPressed))
	}
	s.Text = ebiten.AppendInputChars(s.Text[:0])
	s.CloseRequested, s.Dropped = ebiten.IsWindowBeingClosed(), ebiten.DroppedFiles()
	in.readMouse(p)
	in.readPads()
	in.host.read(s, p)
	return s
}

func update(b *device.Button, down, pressed bool) {
	if b.Set(down); pressed {
		b.Press()
	}
}

func (in *input) readMouse(p placement) {
	m := &in.state.Mouse
	x, y := in.host.mousePlace()
	m.At, m.Moved = p.pixel(x, y), in.mouseKnown && (x != in.mouseX || y != in.mouseY)
	in.mouseX, in.mouseY, in.mouseKnown = x, y, true
	for button, source := range mouseSources {
		update(&m.Buttons[button], in.host.mouseHeld(source), inpututil.IsMouseButtonJustPressed(source))
	}
}

func (in *input) readPads() {
	pad := &in.state.Pad
	in.pads = ebiten.AppendGamepadIDs(in.pads[:0])
	pad.Connected, pad.Left, pad.Right = len(in.pads) > 0, device.Stick{}, device.Stick{}
	maps.DeleteFunc(in.unmapped, func(id ebiten.GamepadID, _ *unmappedPad) bool { return !slices.Contains(in.pads, id) })
	var down [device.PadButtonCount]bool
	for _, id := range in.pads {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			tilt(&pad.Left, ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))
			in.readUnmapped(id).press(&down)
			continue
		}
		tilt(&pad.Left, ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
		tilt(&pad.Right, ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickHorizontal),
			ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickVertical))
		for button := device.PadA; button < device.PadButtonCount; button++ {
			down[button] = down[button] || ebiten.IsStandardGamepadButtonPressed(id, padSources[button])
		}
	}
	for button := range down {
		pad.Buttons[button].Set(down[button])
	}
}

func (in *input) readUnmapped(id ebiten.GamepadID) *unmappedPad {
	if in.unmapped == nil {
		in.unmapped = map[ebiten.GamepadID]*unmappedPad{}
	}
	if in.unmapped[id] == nil {
		in.unmapped[id] = new(unmappedPad)
	}
	pad := in.unmapped[id]
	pad.buttons, pad.axes = pad.buttons[:0], pad.axes[:0]
	for button := range ebiten.GamepadButtonCount(id) {
		pad.buttons = append(pad.buttons, ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button)))
	}
	for axis := range ebiten.GamepadAxisCount(id) {
		pad.axes = append(pad.axes, ebiten.GamepadAxisValue(id, axis))
	}
	return pad
}

// tilt keeps whichever pad's stick is pushed furthest.
func tilt(stick *device.Stick, x, y float64) {
	if math.Hypot(x, y) > math.Hypot(stick.X, stick.Y) {
		*stick = device.Stick{X: x, Y: y}
	}
}
