package behaviour

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// cutaway is the verb "look": the view slides to a place, stays while things go on, and slides back.
type cutaway struct {
	at        *fix.Vec // nil for the enemy itself
	ticks     int
	fromAbove bool
}

// The parts of a cutaway.
const (
	lookingAway = iota
	staying
	lookingBack
)

func lookAt(a Args) Action {
	a.Every(Once)
	g := &cutaway{ticks: a.Get("ticks").Int(60, 0, 3600), fromAbove: a.reader.setting.FromAbove}
	if object := a.Object("at"); object != nil {
		g.at = new(object.Box.Centre())
	}
	return a.holds(g, func(*sim.World) (uint16, bool) { return lookingAway, true })
}

func (g *cutaway) step(w *sim.World, e *Enemy) (done bool) {
	switch e.pause.point {
	case lookingAway:
		from, at := w.View(), e.Centre()
		if g.at != nil {
			at = *g.at
		}
		w.MoveViewWithin(at.Sub(from.Size().Half()), w.Room.Bounds)
		if slideView(w, from.Min, w.View().Min) {
			e.reach(staying)
		}
	case staying:
		if e.ticksAtPoint() > g.ticks {
			e.reach(lookingBack)
		}
		g.updateThings(w)
	default:
		return slideView(w, w.View().Min, w.HeldView())
	}
	return false
}

// slideView moves the view a part of the way, and reports whether it has arrived.
func slideView(w *sim.World, from, to fix.Vec) bool {
	const ease, slowest, fastest = 8, fix.One, 24 * fix.One
	toward := func(from, to fix.Num) fix.Num { return from.Toward(to, ((to-from).Abs()/ease).Clamp(slowest, fastest)) }
	w.MoveView(fix.Vec{X: toward(from.X, to.X), Y: toward(from.Y, to.Y)})
	return w.View().Min == to
}

// updateThings lets a gate open, or a lift move, while the player and the enemies stand still.
func (g *cutaway) updateThings(w *sim.World) {
	if g.fromAbove {
		w.Update(sim.PhasePlatform)
		physics.FindPlatforms(w)
	} else {
		physics.StepPlatforms(w)
	}
	for a := range w.InPhase(sim.PhaseCast) {
		if e := sim.As[Enemy](w, a); e != nil && e.table(w).thing && a != w.Holding() {
			w.UpdateOne(a)
		}
	}
}

func (*cutaway) awaits(*sim.World, *Enemy) sim.Buttons { return 0 }

// draw slides in the black bars of a cutscene.
func (*cutaway) draw(p gfx.Painter, e *Enemy) {
	const mostHeight = 18
	size, height := p.World.View().Size(), mostHeight
	switch e.pause.point {
	case lookingAway:
		height = min(2*e.ticksAtPoint(), height)
	case lookingBack:
		height = max(height-e.ticksAtPoint(), 0)
	}
	bar := fix.Box{Max: fix.Vec{X: size.X, Y: fix.Int(height)}}
	p.Fill(bar, gfx.RGB(inkColour))
	p.Fill(bar.Add(fix.Vec{Y: size.Y - bar.Max.Y}), gfx.RGB(inkColour))
}
