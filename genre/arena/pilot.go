package arena

import (
	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
)

// The pilot looks ahead along a course in strides, flying for the first few and then waiting.
const (
	strideTicks  = 3
	strides      = 10
	flownStrides = 5
	lookAhead    = strides * strideTicks
)

const (
	bulletBerth = 7 * fix.One // the gap below which a threat starts to count
	enemyBerth  = 20 * fix.One
	beamBerth   = 12 * fix.One
	standOff    = 72 * fix.One // how far it likes to be from what it shoots at
	crashCost   = 4000
	blindCost   = 60 // of a wall between it and its prey
	swerveCost  = 10
	slowCost    = 8
)

// pilot judges courses as a person would, by where things seem to be going. It knows no enemy by name.
type pilot struct {
	rules   *rules
	threats []threat
	prey    *sim.Actor
}

// threat is a box that moves in a straight line, and that is dangerous for some of the ticks ahead.
type threat struct {
	centre, half, vel fix.Vec
	berth             fix.Num
	from, until       int
}

func newPilot(r *rules) pilot {
	return pilot{rules: r, threats: make([]threat, 0, 2*r.stage.Capacity())}
}

// look finds the threats near the ship, and chooses what to shoot at.
func (p *pilot) look(w *sim.World) {
	ship := ShipOf(w)
	p.threats, p.prey = p.threats[:0], nil
	best := fix.Max
	for a := range w.Actors() {
		berth := bulletBerth
		if _, ok := targetOf(w, a); ok && !lasts(w, a) {
			berth = enemyBerth
			distance := a.Centre().Sub(ship.Centre()).Len()
			if !inSight(w, ship.Centre(), a.Centre()) {
				distance += 2 * standOff
			}
			if distance < best {
				best, p.prey = distance, a
			}
		}
		if a.Harmful {
			p.add(ship, a.Box(), threat{vel: a.Vel, berth: berth, until: lookAhead})
		}
		if beam, ok := behaviour.BeamOf(w, a); ok && beam.Ends > 0 {
			p.add(ship, beam.Box, threat{berth: beamBerth, from: beam.Starts - lookAhead/2, until: beam.Ends})
		} else if hitboxes := w.Hitboxes(a); len(hitboxes) > 0 && w.Harmful(a) {
			p.add(ship, w.Place(a, hitboxes[0]), threat{vel: a.Vel, berth: berth, until: lookAhead})
		}
	}
	for _, e := range p.rules.coming(w) {
		p.add(ship, e.box, threat{berth: enemyBerth, from: e.at - w.Tick() - lookAhead, until: lookAhead})
	}
}

func (p *pilot) add(ship *Ship, box fix.Box, t threat) {
	swept := box.Union(box.Add(t.vel.Mul(fix.Int(lookAhead))))
	if len(p.threats) < cap(p.threats) && swept.Grow(t.berth+shipSpeed*flownStrides*strideTicks).Overlaps(ship.Box()) {
		t.centre, t.half = box.Centre(), box.Size().Add(ship.Size).Half()
		p.threats = append(p.threats, t)
	}
}

// inSight reports whether shots from one place would get to another, if need be by breaking bricks.
func inSight(w *sim.World, from, to fix.Vec) bool {
	gap := to.Sub(from)
	steps := max(gap.X.Abs(), gap.Y.Abs())/shotSpeed + 1
	step := fix.Vec{X: gap.X / steps, Y: gap.Y / steps}
	for range steps {
		from = from.Add(step)
		cell := w.Grid.At(content.CellOf(from.X), content.CellOf(from.Y))
		if w.Grid.Without(cell, parts.Brick)&content.CellFull != 0 {
			return false
		}
	}
	return true
}

// inputFor adds to a course the fire button and the stick, aimed ahead of the prey.
func (p *pilot) inputFor(w *sim.World, course sim.Buttons) sim.Input {
	if p.prey == nil {
		return sim.Input{Buttons: course}
	}
	const midMove = 4 * fix.One // ticks
	gap := p.prey.Centre().Sub(w.Player().Centre().Add(velocity(course).Mul(midMove)))
	angle := gap.Add(p.prey.Vel.Mul(gap.Len().Div(shotSpeed) + midMove)).Angle()
	return sim.Input{Buttons: course | sim.Fire, Aiming: true, Stick: fix.Angle(fix.Int(fix.Num(angle).Round())).Wrap()}
}

// cost says how poor a course is: for the danger along it, and then for where it ends.
func (p *pilot) cost(w *sim.World, course sim.Buttons) (cost int) {
	ghost, stride := *w.Player(), velocity(course).Mul(fix.Int(strideTicks))
	for i := 1; i <= strides; i++ {
		if i <= flownStrides && course != 0 {
			flyInField(w, &ghost, stride)
		}
		cost += p.danger(w, ghost.Centre(), i*strideTicks) * (strides + 2 - i) / strides
	}
	if course != w.Input().Buttons&^sim.Fire {
		cost += swerveCost
	}
	if course&Slow != 0 {
		cost += slowCost
	}
	at := ghost.Centre()
	cost += at.Sub(w.View().Centre()).Len().Floor() / 2
	if p.prey != nil {
		cost += (at.Sub(p.prey.Centre()).Len() - standOff).Abs().Floor()
		if !inSight(w, at, p.prey.Centre()) {
			cost += blindCost
		}
	}
	return cost
}

func (p *pilot) danger(w *sim.World, at fix.Vec, ticks int) (danger int) {
	if stack := w.Grid.Stack(w.Grid.At(content.CellOf(at.X), content.CellOf(at.Y))); stack.Has(parts.Spike) || stack.Has(parts.Lava) {
		danger = crashCost
	}
	for i := range p.threats {
		t := &p.threats[i]
		if ticks < t.from || ticks > t.until+strideTicks {
			continue
		}
		gap := max(
			(t.centre.X+t.vel.X*fix.Num(ticks)-at.X).Abs()-t.half.X,
			(t.centre.Y+t.vel.Y*fix.Num(ticks)-at.Y).Abs()-t.half.Y,
		)
		if gap < fix.One {
			danger += crashCost
		} else if gap < t.berth {
			danger += int(fix.Num(crashCost/40).Scale(t.berth-gap, t.berth))
		}
	}
	return danger
}
