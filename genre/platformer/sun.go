package platformer

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Sun hangs in the sky until its patience runs out, then circles and swoops across the screen by turns.
// It lives in the view, so scrolling never changes its path on the screen.
type Sun struct {
	sim.Actor
	Patience int32 `tiled:"patience,1,1000000"` // ticks

	offset  fix.Vec                 // from its home
	heading struct{ X, Y fix.Sign } // in which each axis gains speed while it circles
	timer   int32
	mood    sunMood
	onRight bool
}

type sunMood uint8

const (
	sunCalm sunMood = iota
	sunCircle
	sunPause
	sunSwoop
)

const (
	sunHomeX, sunHomeY = 110 * fix.One, 33 * fix.One

	sunCircleGain  = fix.Half
	sunCircleSpeed = 4 * fix.One
	sunLapTicks    = 32
	sunPauseTicks  = 16
	sunSwoopAcross = fix.One * 5 / 4
	sunSwoopDown   = 4 * fix.One
	sunSwoopLift   = fix.One / 16
)

func sunKind() *sim.Kind {
	return sim.Define("sun", Sun{Patience: 767}, sim.Traits{
		Help: "Follows the view, and swoops when its patience ends",
		Size: fix.V(24, 24), Phase: sim.PhaseView, Sleeps: true, Powers: sim.Passive,
		Animations: []string{"calm", "angry"}, Sounds: []string{"sun-angry", "swoop"},
	})
}

// Update implements sim.Behaviour.
func (s *Sun) Update(w *sim.World) {
	if s.Harmful && s.Age%16 >= 4 {
		s.Play("angry")
	} else {
		s.Play("calm")
	}
	s.timer = max(s.timer-1, 0)
	switch s.mood {
	case sunCalm:
		if s.Age >= s.Patience {
			w.Sound("sun-angry")
			s.startCircle(w)
		}
	case sunCircle:
		if s.timer == 0 {
			s.mood, s.timer, s.Vel = sunPause, sunPauseTicks, fix.Vec{}
		} else {
			s.Vel = fix.Vec{X: swing(s.Vel.X, &s.heading.X), Y: swing(s.Vel.Y, &s.heading.Y)}
		}
	case sunPause:
		if s.timer == 0 {
			w.Sound("swoop")
			s.mood, s.Vel = sunSwoop, fix.Vec{X: s.across().Times(sunSwoopAcross), Y: sunSwoopDown}
		}
	case sunSwoop:
		if s.Vel.Y -= sunSwoopLift; s.offset.Y < 0 {
			s.offset.Y, s.onRight = 0, !s.onRight
			s.startCircle(w)
		}
	}
	s.offset = s.offset.Add(s.Vel)
	s.Pos = w.View().Min.Add(fix.Vec{X: sunHomeX, Y: sunHomeY}).Add(s.offset)
	s.Harmful = s.mood != sunCalm
}

func (s *Sun) startCircle(w *sim.World) {
	s.mood, s.timer = sunCircle, int32(2+w.Random(4))*sunLapTicks
	s.Vel, s.heading.X, s.heading.Y = fix.Vec{Y: -sunCircleSpeed}, s.across(), -1
}

// across returns the direction of the other side of the screen.
func (s *Sun) across() fix.Sign {
	if s.onRight {
		return -1
	}
	return 1
}

// swing speeds an axis up in its heading, which reverses once the axis is at full speed.
func swing(speed fix.Num, heading *fix.Sign) fix.Num {
	if speed == heading.Times(sunCircleSpeed) {
		*heading = -*heading
	}
	return speed + heading.Times(sunCircleGain)
}

// Strike implements Strikable. It is out of harm's way for as long as it is calm.
func (s *Sun) Strike(w *sim.World, _ int) bool {
	if s.Harmful {
		Defeat(w, &s.Actor, stompPoints)
	}
	return s.Harmful
}

// State implements sim.Stater.
func (s *Sun) State(*sim.World) string {
	return [...]string{"calm", "circle", "pause", "swoop"}[s.mood]
}

// Report implements sim.Reporter.
func (s *Sun) Report(*sim.World) []sim.Figure {
	return []sim.Figure{sim.BoolFigure("calm-face", !s.Playing("angry"))}
}
