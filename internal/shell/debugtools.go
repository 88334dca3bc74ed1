package shell

import "github.com/tickcade/tickcade/internal/device"

const (
	rewindSpeed = 2
	toolsHelp   = "Backspace: rewind   F1: hitboxes   F2: freeze   F3: step"
)

// debugTools is the state of the designer's tools.
type debugTools struct {
	outlines, frozen, rewinding bool
	fault                       notice // of the files as they are now
}

func (s *Shell) designing() bool { return s.config.Watch != nil || s.trial }

// useTools reports whether the designer's keys have taken this tick.
func (p *playScreen) useTools() bool {
	s := p.shell
	t, in := &s.tools, s.in
	t.outlines = t.outlines != in.Pressed(device.KeyF1)
	step := in.Repeated(device.KeyF3)
	t.frozen = t.frozen != in.Pressed(device.KeyF2) || step
	t.rewinding = in.Held(device.KeyBackspace)
	switch {
	case t.rewinding && !t.frozen:
		p.rewind(rewindSpeed)
	case t.rewinding && in.Repeated(device.KeyBackspace):
		p.rewind(1)
	case step:
		p.step()
	}
	// The world waits while the designer is in another window, but with no menu over it.
	still := t.rewinding || t.frozen || s.lostFocus
	s.mixer.Pause(still || p.try.Result != nil)
	return still && !s.pauseAsked() && !s.controls.asked(actionRestart, in)
}

func (p *playScreen) rewind(ticks int) {
	p.try.Rewind(ticks)
	p.scene.renderer.Reset()
	p.shell.changeTune(p.try.World().Tune())
}

func (t *debugTools) draw(u ui) {
	switch {
	case t.rewinding:
		u.caption("◀◀ Rewinding", u.size.X/2, 24, colourGold)
	case t.frozen:
		u.caption("Frozen (F2: go on, F3: step)", u.size.X/2, 24, colourGold)
	}
}
