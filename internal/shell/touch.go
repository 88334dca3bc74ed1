package shell

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

const (
	crossRadius  = 30
	buttonRadius = 18
	thumbMargin  = 8
)

var touchLabels = [actionCount]string{actionJump: "Jump", actionRun: "Run", actionFire: "Fire", actionReload: "Load"}

// touchControls is the controls on the screen, which appear once it has been touched.
type touchControls struct {
	shown    bool
	held     sim.Buttons
	running  bool // Run is a switch, since a thumb cannot hold it and jump as well
	steering int  // the ID of the finger on the cross
	steered  bool
}

type touchInput struct {
	held, pressed sim.Buttons
	aim           image.Point // in the canvas
	aiming        bool
}

func pauseButton(u ui) image.Rectangle { return rect(u.size.X-22, 22, 16, 16) }

func crossCentre(u ui) image.Point {
	return image.Pt(thumbMargin+crossRadius, u.size.Y-thumbMargin-crossRadius)
}

func hasCross(style sim.Style) bool {
	return style.Aim != sim.AimCursor && style.Buttons&directions != 0
}

// touchButtons lists the round buttons from the right. Where a game is aimed, the aiming finger fires.
func touchButtons(style sim.Style) (buttons [4]action, count int) {
	for _, a := range [...]action{actionJump, actionFire, actionRun, actionReload} {
		if a.usedBy(style) && (a != actionFire || style.Aim == sim.NoAim) && (a != actionReload || style.Aim != sim.AimCursor) {
			buttons[count] = a
			count++
		}
	}
	return buttons, count
}

func buttonCentre(u ui, i int) image.Point {
	const pitch = 2*buttonRadius + 6
	return image.Pt(u.size.X-thumbMargin-buttonRadius-i%2*pitch, u.size.Y-thumbMargin-buttonRadius-i/2*pitch-(1-i%2)*10)
}

func (t *touchControls) read(s *Shell) (got touchInput) {
	u, touches := s.ui, s.in.Touches
	t.steered = t.steered && slices.ContainsFunc(touches, func(touch device.Touch) bool { return touch.ID == t.steering && !touch.Began })
	for _, touch := range touches {
		at := s.logical(touch.At)
		if touch.Began && !t.steered && hasCross(s.style) && at.X < u.size.X/3 && (at.Y > u.size.Y/2 || s.style.Aim == sim.NoAim) {
			t.steering, t.steered = touch.ID, true
		}
		var buttons sim.Buttons
		switch a, onButton := buttonAt(u, s.style, at); {
		case t.steered && touch.ID == t.steering:
			lean := at.Sub(crossCentre(u))
			buttons = tilted(device.Stick{X: float64(lean.X) * 2 / crossRadius, Y: float64(lean.Y) * 2 / crossRadius})
		case onButton && a == actionRun:
			t.running = t.running != touch.Began
		case onButton:
			buttons = a.button()
		case s.style.Aim != sim.NoAim && !at.In(pauseButton(u)):
			buttons, got.aim, got.aiming = sim.Fire, s.onCanvas(touch.At), true
		}
		if got.held |= buttons; touch.Began {
			got.pressed |= buttons
		}
	}
	if t.running = t.running && t.shown; t.running {
		got.held |= sim.Run
	}
	t.held = got.held
	return got
}

// notice shows the controls at a touch, and hides them again at a key or a pad.
func (t *touchControls) notice(in *device.State) {
	t.shown = len(in.Touches) > 0 || t.shown && firstPressed[device.Key](in.Keys[:]) == 0 && firstPressed[device.PadButton](in.Pad.Buttons[:]) == 0
}

// buttonAt returns the button nearest to a finger. Where touches do not aim, a wide miss still counts.
func buttonAt(u ui, style sim.Style, at image.Point) (nearest action, ok bool) {
	reach := buttonRadius + 4
	if style.Aim == sim.NoAim {
		reach = u.size.X / 2
	}
	least := int64(reach * reach)
	buttons, count := touchButtons(style)
	for i, a := range buttons[:count] {
		gap := at.Sub(buttonCentre(u, i))
		if distance := int64(gap.X)*int64(gap.X) + int64(gap.Y)*int64(gap.Y); distance < least {
			nearest, least, ok = a, distance, true
		}
	}
	return nearest, ok
}

func (t *touchControls) draw(u ui, style sim.Style) {
	if !t.shown {
		return
	}
	u = u.at(depthChosen)
	pause := pauseButton(u)
	u.rounded(pause, gfx.RGBA(0x140e2680))
	u.border(pause, gfx.RGBA(0xfffaf0a0))
	u.fill(rect(pause.Min.X+5, pause.Min.Y+4, 2, 8), colourText)
	u.fill(rect(pause.Min.X+9, pause.Min.Y+4, 2, 8), colourText)
	if hasCross(style) {
		centre := crossCentre(u)
		drawRound(u, centre, crossRadius, "", false)
		for i, arrow := range [...]string{"◀", "▶", "▲", "▼"} {
			way := [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}[i]
			drawRound(u, centre.Add(way.Mul(18)), 9, arrow, t.held&(sim.Left<<i) != 0)
		}
	}
	buttons, count := touchButtons(style)
	for i, a := range buttons[:count] {
		drawRound(u, buttonCentre(u, i), buttonRadius, touchLabels[a], t.held&a.button() != 0)
	}
}

func drawRound(u ui, centre image.Point, radius int, label string, lit bool) {
	fill := gfx.RGBA(0x140e2660)
	if lit {
		fill = gfx.RGBA(0xffd75ea0)
	}
	u.pen().Disc(centre.Mul(u.scale), radius*u.scale, fill)
	u.pen().Circle(centre.Mul(u.scale), radius*u.scale, gfx.RGBA(0xfffaf0a0))
	u.caption(label, centre.X, centre.Y-3, colourText)
}
