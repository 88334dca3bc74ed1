package behaviour

import (
	"image/color"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// BeamHitbox is the name of a hitbox that is drawn as a beam, with a warning before it.
const BeamHitbox = "beam"

const (
	beamAfterglow = 12 // ticks
	beamClosing   = 45 // the ticks over which the warning's rails close in
	beamDash      = 12 * fix.One
)

// Beam is a BeamHitbox of the animation that an actor is playing.
type Beam struct {
	Box fix.Box // in the world
	// Starts and Ends are the ticks until it fires and until it has stopped. They go on below zero.
	Starts, Ends int
}

// BeamOf returns the beam that an actor is firing, or else its next one, or else its last.
func BeamOf(w *sim.World, a *sim.Actor) (beam Beam, found bool) {
	animation := w.Animation(a)
	if animation == nil {
		return beam, false
	}
	now := a.AnimationTicks()
	if animation.Loop {
		now %= animation.Ticks
	}
	starts := -now
	for i := range animation.Steps {
		step := &animation.Steps[i]
		if hitbox, ok := beamIn(step); ok {
			beam, found = Beam{w.Place(a, hitbox), starts, starts + step.Ticks}, true
			if i == len(animation.Steps)-1 && !animation.Loop {
				beam.Ends = max(beam.Ends, 1) // the last step is held
			}
			if beam.Ends > 0 {
				break
			}
		}
		starts += step.Ticks
	}
	return beam, found
}

func beamIn(step *content.Step) (content.Hitbox, bool) {
	for _, hitbox := range step.Hitboxes {
		if hitbox.Name == BeamHitbox {
			return hitbox, true
		}
	}
	return content.Hitbox{}, false
}

// widened returns the beam's box, wider by some units on each of its long sides.
func (b Beam) widened(by fix.Num) fix.Box {
	grow := fix.Vec{Y: by}
	if b.upright() {
		grow = fix.Vec{X: by}
	}
	return fix.Box{Min: b.Box.Min.Sub(grow), Max: b.Box.Max.Add(grow)}
}

func (b Beam) upright() bool { return b.Box.Size().Y > b.Box.Size().X }

// draw works from the hitbox, so that what is shown is exactly what hurts.
func (b Beam) draw(p gfx.Painter) {
	half := min(b.Box.Size().X, b.Box.Size().Y) / 2
	switch {
	case b.Starts > 0:
		b.drawWarning(p.Above(-1))
	case b.Ends > 0:
		var throb fix.Num
		if !p.ReducedFlashing() {
			throb = fix.Int(b.Ends / 2 % 2)
		}
		p = p.Above(-1)
		p.Fill(b.widened(3*fix.One+throb), gfx.RGBA(0xff202048))
		p.Fill(b.Box, gfx.RGB(0xff1430))
		p.Fill(b.widened(-half/2), gfx.RGB(0xff7a6a))
		p.Fill(b.widened(fix.One+throb-half), gfx.RGB(0xffffff))
	case -b.Ends < beamAfterglow:
		spent := -b.Ends + 1
		p.Above(-1).Fill(b.widened(-half.Scale(fix.Num(spent), beamAfterglow+1)), color.NRGBA{R: 150, G: 110, B: 190, A: uint8(130 - 10*spent)})
	}
}

// drawWarning marks the lane in amber, with dashes that run along it and rails that close in as the time runs out.
func (b Beam) drawWarning(p gfx.Painter) {
	left := min(b.Starts, beamClosing)
	p.Fill(b.Box, color.NRGBA{R: 255, G: 170, B: 20, A: uint8(140 - 2*left)})
	p.Outline(b.Box, gfx.RGB(0xffc428))
	p.Outline(b.widened(fix.Int(left)/3), color.NRGBA{R: 255, G: 228, B: 120, A: uint8(230 - 4*left)})
	dash := b.widened(fix.One - min(b.Box.Size().X, b.Box.Size().Y)/2)
	from, to := &dash.Min.X, &dash.Max.X
	if b.upright() {
		from, to = &dash.Min.Y, &dash.Max.Y
	}
	for at, end := *from+fix.Int(b.Starts)%beamDash, *to-beamDash/2; at < end; at += beamDash {
		*from, *to = at, at+beamDash/2
		p.Fill(dash, gfx.RGB(0xffe478))
	}
}
