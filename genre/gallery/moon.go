package gallery

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// moon is the clock: it rises at one side, and the night is won when it has set at the other.
type moon struct{ sim.Actor }

var moonKind = sim.Define("moon", moon{}, sim.Traits{Size: fix.V(moonSide, moonSide), Phase: sim.PhaseView})

const (
	moonSide       = 28
	moonrise       = 100 * fix.One // from the panel up to its centre
	moonNoon       = 24 * fix.One  // from the top of the view down to it
	mostNightTicks = 24 * 60 * 60 * sim.TicksPerSecond
)

// crossingTicks returns how long the moon takes at a speed in units a second, when the night is stretched by length.
func crossingTicks(field fix.Box, speed, length fix.Num) int {
	return int(min(int64(field.Max.X.Floor())*sim.TicksPerSecond*int64(length)/int64(speed), mostNightTicks))
}

func (m *moon) Start(w *sim.World) {
	m.Z = gfx.Horizon
	m.SetCentre(m.place(w))
}

func (m *moon) Update(w *sim.World) {
	if w.Outcome() != sim.Playing {
		m.Vel = fix.Vec{}
		return
	}
	m.Vel = m.place(w).Sub(m.Centre())
	m.Pos = m.Pos.Add(m.Vel)
	if int(m.Age) >= rulesOf(w).night.ticks {
		w.End(sim.Won)
		w.Sound("dawn")
	}
}

func (m *moon) place(w *sim.World) fix.Vec {
	r := rulesOf(w)
	part, whole := fix.Num(m.Age), fix.Num(r.night.ticks)
	if r.night.heading < 0 {
		part = whole - part
	}
	arc := fix.Angle((180 * fix.One).Scale(part, whole)).Sin()
	low := r.field.Max.Y - moonrise
	return fix.Vec{X: r.field.Max.X.Scale(part, whole), Y: low - (low - moonNoon).Mul(arc)}
}
