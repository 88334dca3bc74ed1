package route

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/refute"
)

// Start is how the hero is moving in the world that is argued from.
type Start struct {
	CanJump bool
	// Rise is the rest of a flight that is still going up; its Speed is 0 if there is none.
	Rise Arc
	// Carried is the flights, besides the scene's own, with which the hero may come through an exit.
	Carried []Arc
	// Throw returns the flight of a hero who is thrown to a height.
	Throw func(height fix.Num) Arc
}

// Tour is the hero's way through a scene.
type Tour struct {
	*tour
	start              Start
	jumps              []Arc
	jump, bounce, fall *envelope
	arrivals, throws   map[refute.Momentum]*envelope
	released           []bool // by cell
}

// Tour follows the hero from the scene's entries, until one of some spots that Ends it is touched or nothing more can be.
func (r *Reach) Tour(start Start, spots []refute.Spot) *Tour {
	t := &Tour{tour: newTour(r, &r.hero), start: start, arrivals: map[refute.Momentum]*envelope{}, throws: map[refute.Momentum]*envelope{}}
	t.aimAt(spots)
	for _, entry := range r.Entries {
		r.highestThrow = max(r.highestThrow, entry.Momentum)
	}
	t.findFlights()
	for _, entry := range r.Entries {
		t.enter(entry)
	}
	t.carryOn()
	return t
}

func (t *Tour) findFlights() {
	hero, uneven := &t.hero, t.rough || t.platforms
	t.jumps = slices.Clip(hero.Jumps)
	if arrives := slices.ContainsFunc(t.Entries, func(e refute.Entry) bool { return e.Way != refute.Now && e.Momentum >= refute.Moving }); uneven {
		// A slope or a platform can raise a flight that is under way.
		if t.jumps = append(t.jumps, t.start.Rise); t.bounces {
			t.jumps = append(t.jumps, hero.Bounce)
		}
		if arrives {
			t.jumps = append(t.jumps, t.start.Carried...)
		}
	}
	if hero.Kick.Speed > 0 {
		t.jumps = append(t.jumps, hero.Kick.Arc)
	}
	if out := hero.Bounce; hero.Swim > 0 { // with the speed that is left on leaving the water
		out.Speed = hero.Swim
		t.jumps = append(t.jumps, out)
	}
	t.jump, t.bounce = t.envelopeOf(t.jumps...), t.envelopeOf(hero.Bounce)
	t.fall = newEnvelope(hero, []Arc{{Gravity: t.start.Rise.Gravity}}, t.depth(), false)
	t.fall.momentum = refute.Moving
	// Lava stops the feet only if no tick can carry the whole body past a corner of it.
	stride := fix.Vec{
		X: max(hero.Speed+hero.Nudge, hero.Dash.Speed) + t.fastest + hero.Carried,
		Y: max(hero.MaxFall, hero.Bounce.Speed, hero.Climb, hero.AirJump.Speed, min(hero.Dash.Length, hero.Nudge)),
	}
	for _, arc := range slices.Concat(t.jumps, t.start.Carried, []Arc{t.start.Rise, t.thrown(t.highestThrow)}) {
		stride.Y = max(stride.Y, arc.Speed)
	}
	if t.stops = solidCell | barredCell; stride.X < hero.Size.X && stride.Y+t.fastest < hero.Size.Y {
		t.stops |= lavaCell
	}
}

func (t *Tour) envelopeOf(arcs ...Arc) *envelope {
	e := newEnvelope(&t.hero, slices.DeleteFunc(slices.Clone(arcs), func(a Arc) bool { return a.Gravity == 0 }), t.depth(), t.rough || t.platforms)
	e.momentum = refute.Moving
	return e
}

// thrown returns the arc of a momentum, which is the zero Arc if that is no throw.
func (t *Tour) thrown(momentum refute.Momentum) Arc {
	if momentum <= refute.Moving {
		return Arc{}
	}
	return t.start.Throw(fix.Num(momentum-refute.Moving) * throwStep)
}

// throwOf returns the envelope of a throw, which may be raised on every tick of its rise by a slope or a platform.
func (t *Tour) throwOf(momentum refute.Momentum) *envelope {
	if t.throws[momentum] == nil {
		arc := t.thrown(momentum)
		_, ticks := arc.apex(t.hero.MaxFall)
		e := t.envelopeOf(arc)
		gain := fix.Num(ticks+1) * (fix.Num(t.hero.Speed.Ceil())*physics.StepHeight + t.fastest)
		e.momentum, e.raised = momentum, newEnvelope(&t.hero, []Arc{arc}, t.depth()+gain, true)
		for tick := range e.raised.heights {
			e.raised.heights[tick] += gain
		}
		shoved := fix.Num(ticks+1) * t.fastest
		e.raised.momentum, e.raised.slack, e.raised.nudgedSlack = momentum, e.raised.slack+shoved, e.raised.nudgedSlack+shoved
		t.throws[momentum] = e
	}
	return t.throws[momentum]
}

func (t *Tour) enter(entry refute.Entry) {
	from := []perch{t.perchAt(entry.Box.Min)}
	if feet := t.feetTouching(entry.Box); entry.Way == refute.Touching {
		from = nil
		t.eachCell(cellsOfFeet(feet), func(cell int32) {
			if t.flags[cell]&(solidCell|barredCell) == 0 {
				from = append(from, perch{feet: t.partIn(cell, feet), cell: cell, kind: perchStart})
			}
		})
	}
	var flights []*envelope
	switch {
	case entry.Way == refute.Now && !t.start.CanJump:
		flights = append(flights, t.fall)
	case entry.Way == refute.Now || entry.Momentum == refute.Resting:
		flights = append(flights, t.jump) // even from a floor under lava, which has had no tick in which to burn
	default:
		if t.arrivals[refute.Moving] == nil {
			t.arrivals[refute.Moving] = t.envelopeOf(slices.Concat(t.jumps, t.start.Carried, []Arc{t.start.Rise})...)
		}
		flights = append(flights, t.arrivals[refute.Moving])
	}
	if entry.Way == refute.Now && t.start.Rise.Speed > 0 {
		flights = append(flights, t.envelopeOf(t.start.Rise))
	} else if entry.Momentum > refute.Moving {
		flights = append(flights, t.throwOf(entry.Momentum))
	}
	for _, p := range from {
		for _, e := range flights {
			t.flood(p, e)
		}
	}
}

func (t *Tour) carryOn() {
	for p, ok := t.next(); ok && !t.ended; p, ok = t.next() {
		switch p.kind {
		case perchEnemy:
			t.flood(p, t.bounce)
		case perchThrow:
			t.flood(p, t.throwOf(p.throw))
		case perchGrab:
			for _, to := range t.dragsTo {
				t.drag(p.feet, to)
			}
		default:
			t.flood(p, t.jump)
		}
	}
}

// drag lets the hero go in each cell on the straight way from a box to a place, and touch what is in the walls on it.
func (t *Tour) drag(from fix.Box, to fix.Vec) {
	if t.released == nil {
		t.released = make([]bool, len(t.flags))
	}
	const pace = content.TileSide / 4
	way := to.Sub(from.Centre())
	steps := max(way.X.Abs(), way.Y.Abs())/pace + 1
	towards := func(at fix.Vec, step fix.Num) fix.Vec {
		return at.Add(fix.Vec{X: (to.X - at.X).Scale(step, steps), Y: (to.Y - at.Y).Scale(step, steps)})
	}
	at := func(step fix.Num) fix.Box { return fix.Box{Min: towards(from.Min, step), Max: towards(from.Max, step)} }
	for step := range steps {
		t.eachCell(cellsOfFeet(at(step).Union(at(step+1)).Grow(fix.One)), func(cell int32) {
			if t.released[cell] {
				return
			}
			t.released[cell] = true
			for i := t.firstNear[cell] - 1; i >= 0; i = t.near[i].next - 1 {
				t.touch(int(t.near[i].spot), refute.Moving)
			}
			if t.flags[cell]&(solidCell|barredCell) == 0 {
				t.flood(perch{feet: content.CellBox(t.colRow(cell)), cell: cell, kind: perchStart}, t.fall)
			}
		})
	}
}

// Reached returns what the hero touched. That is everything, if the tour ended early or the work was past its limit.
func (t *Tour) Reached() refute.Reached {
	reached := refute.Reached{Touched: t.touched, Most: max(t.highestThrow, refute.Moving), Work: t.work}
	if t.work >= mostReachWork {
		reached.Doubt = t.Rooms[0].Name + " is too large to be ruled out"
	}
	if t.ended || t.work >= mostReachWork {
		reached.Touched = slices.Repeat([]refute.Momentum{reached.Most}, len(t.touched))
	}
	return reached
}
