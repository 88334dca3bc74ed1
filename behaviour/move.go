package behaviour

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

func movingVerbs() []Word {
	return []Word{
		mover("home", home).Does("Turns toward the player and flies on", sim.Passive),
		mover("brake", brake).Does("Slows to a halt", sim.Passive),
		mover("drift", drift).Does("Flies along its heading", sim.Passive),
		mover("bounce", bounce).Does("Flies along its heading, and rebounds from walls", sim.Passive),
		mover("orbit", orbit).Does("Circles its start or the player", sim.Passive),
		mover("return", goBack).Does("Flies back to where it entered", sim.Passive),
		mover("walk", walk).Does("Walks, and turns at walls", sim.Passive),
		mover("wander", wander).Does("Walks one of four ways at random, seen from above", sim.Passive),
		mover("hop", hop).Does("Jumps if it is on the ground", sim.Passive),
		mover("fall", fall).Does("Falls", sim.Passive),
		mover("move", move).Does("Moves by an offset from where it entered, or along a path in the map", sim.Passive),
		mover("pushed", pushed).Does("Slides when the player pushes against it", sim.Passive),
		Verb("aim", aim).Does("Turns toward the player", sim.Passive),
		Verb("reverse", reverse).Does("Turns round", sim.Passive),
	}
}

func mover(name string, read func(Args) Action) Word {
	return Verb(name, func(a Args) Action {
		a.Moves()
		a.verb.does.motion.Gait = Roams
		return read(a)
	})
}

// eased closes a part of the gap to a target, and at least enough that it arrives.
func eased(now, target, ease fix.Num) fix.Num {
	return now.Toward(target, max((target-now).Abs()/ease, fix.One/512))
}

func home(a Args) Action {
	turn, ease, reach := a.turn(2), a.ease(16), a.distance("range", 150)
	fastest := a.speed("fastest", fix.One)
	slowest := a.speed("slowest", fastest)
	return func(w *sim.World, e *Enemy) {
		gap, heading := e.ToPlayer(w), e.Heading
		if gap != (fix.Vec{}) {
			heading = heading.Toward(gap.Angle(), turn)
		}
		e.Fly(heading, eased(e.Speed, slowest+(fastest-slowest).Scale(min(gap.Len(), reach), reach), ease))
	}
}

func brake(a Args) Action {
	ease := a.ease(8)
	return func(_ *sim.World, e *Enemy) {
		if e.Speed > 0 {
			e.Fly(e.Heading, eased(e.Speed, 0, ease))
			return
		}
		if e.Vel.X = eased(e.Vel.X, 0, ease); e.pull == 0 {
			e.Vel.Y = eased(e.Vel.Y, 0, ease)
		}
	}
}

func drift(a Args) Action {
	speed, ease, turn := a.speed("speed", fix.Half), a.ease(1), a.angle("turn", 0)
	fixed, angle := a.Get("angle").Present(), a.angle("angle", 0)
	wave, period := a.speed("wave", 0), a.Get("period").Int(120, 2, mostTicks)
	return func(_ *sim.World, e *Enemy) {
		heading := e.Heading + turn
		if fixed && e.StateTicks() == a.verb.after {
			heading = angle
		}
		e.Fly(heading, eased(e.Speed, speed, ease))
		if wave > 0 {
			phase := fix.Angle(int64(fullTurn) * int64(e.StateTicks()%period) / int64(period))
			e.Vel = e.Vel.Add((e.Heading + halfTurn/2).Vec(phase.Cos().Mul(wave)))
		}
	}
}

func bounce(a Args) Action {
	a.reader.meetsWalls = true
	speed := a.speed("speed", fix.One)
	return func(_ *sim.World, e *Enemy) {
		heading := e.Heading
		if e.stoppedX {
			heading = halfTurn - heading
		}
		if e.stoppedY {
			heading = -heading
		}
		e.Fly(heading, speed)
	}
}

func orbit(a Args) Action {
	aroundPlayer := a.Get("around").Choice("start", "start", "player") == "player"
	radius, speed, quarter := a.distance("radius", 32), a.speed("speed", fix.One), halfTurn/2
	if !a.Get("clockwise").Bool(true) {
		quarter = -quarter
	}
	if m := &a.verb.does.motion; aroundPlayer {
		a.verb.does.word = "home"
	} else {
		m.Speed, m.offsets = speed, fix.Box{}.Grow(radius+6*speed)
	}
	return func(w *sim.World, e *Enemy) {
		out := e.Centre().Sub(e.Origin)
		if aroundPlayer {
			out = fix.Vec{}.Sub(e.ToPlayer(w))
		}
		// Off the circle it slants towards it, and at four strides off it goes straight there.
		slant := fix.Num(quarter).Scale((out.Len()-radius).Clamp(-4*speed, 4*speed), 4*speed)
		e.Fly(out.Angle()+quarter+fix.Angle(slant), speed)
	}
}

func goBack(a Args) Action {
	speed := a.speed("speed", fix.One)
	a.verb.does.motion.Speed = speed
	return func(_ *sim.World, e *Enemy) {
		gap := e.Origin.Sub(e.Centre())
		if e.Vel, e.Speed = gap, 0; gap.Len() > speed {
			e.Fly(gap.Angle(), speed)
		}
	}
}

// stride returns the way that a walker or a hopper goes next, and turns it to face that.
func stride(w *sim.World, e *Enemy, chase bool) fix.Sign {
	const deadZone = 4 * fix.One // without it, a chaser beneath the player would shiver
	if gap := e.ToPlayer(w).X; chase && gap.Abs() > deadZone {
		e.Face(gap.Sign())
	} else if e.stoppedX {
		e.FacingLeft = !e.FacingLeft
	}
	e.Heading, e.Speed, e.stoppedX = facingAngle(e), 0, false
	return e.Facing()
}

func facingAngle(e *Enemy) fix.Angle {
	if e.FacingY != 0 {
		return fix.Angle(e.FacingY) * halfTurn / 2
	}
	if e.FacingLeft {
		return halfTurn
	}
	return 0
}

func walk(a Args) Action {
	a.reader.meetsWalls, a.reader.walks = true, true
	speed, chase := a.speed("speed", fix.Half), a.Get("chase").Bool(false)
	careful := a.Get("ledges").Choice("turn", "turn", "fall") == "turn"
	a.verb.does.motion.Speed = speed
	if a.reader.setting.Upright {
		return func(w *sim.World, e *Enemy) { walkUpright(w, e, speed, chase) }
	}
	return func(w *sim.World, e *Enemy) {
		e.Vel.X = stride(w, e, chase).Times(speed)
		if careful && e.AtLedge(w) {
			if e.Vel.X = 0; !chase {
				e.FacingLeft = !e.FacingLeft
			}
		}
	}
}

// walkUpright walks along the nearest of four ways to the heading, and turns back at walls.
func walkUpright(w *sim.World, e *Enemy, speed fix.Num, chase bool) {
	if gap := e.ToPlayer(w); chase && gap != (fix.Vec{}) {
		e.Fly(gap.Angle(), speed)
		return
	}
	if e.Turn(e.Heading.Vec(fix.One)); (e.stoppedX || e.stoppedY) && e.StateTicks() > 0 {
		e.Turn(e.Ahead(-fix.One))
	}
	e.Fly(facingAngle(e), speed)
}

func wander(a Args) Action {
	a.reader.meetsWalls, a.reader.walks = true, true
	if !a.reader.setting.FromAbove {
		a.Warnf("\"wander\" is for a level that is seen from above; use \"walk\"")
	}
	speed, ticks := a.speed("speed", fix.Half), a.Get("ticks").Int(60, 1, mostTicks)
	return func(w *sim.World, e *Enemy) {
		heading := e.Heading
		if e.stoppedX || e.stoppedY || (e.StateTicks()-a.verb.after)%ticks == 0 {
			heading = fix.Angle(w.Random(4)) * halfTurn / 2
		}
		e.Fly(heading, speed)
	}
}

func hop(a Args) Action {
	a.reader.meetsWalls, a.reader.walks = true, true
	if a.reader.setting.FromAbove {
		a.Warnf("\"hop\" does nothing in a level that is seen from above, which has no ground; use \"bounce\" or \"drift\"")
	}
	rise, chase := a.speed("rise", 3*fix.One), a.Get("chase").Bool(false)
	sets, speed := a.Get("speed").Present() || chase, a.speed("speed", fix.One*3/4)
	if a.verb.does.motion.Hop = rise; sets {
		a.verb.does.motion.Speed = speed
	}
	return func(w *sim.World, e *Enemy) {
		if !e.Grounded {
			if sets && e.stoppedX && !chase {
				e.Vel.X = stride(w, e, false).Times(speed)
			}
			return
		}
		if e.Vel.Y, e.Speed = -rise, 0; sets {
			e.Vel.X = stride(w, e, chase).Times(speed)
		}
	}
}

func fall(a Args) Action {
	a.reader.meetsWalls = true
	gravity := a.Get("gravity").Num(physics.Gravity, 0, fix.One)
	a.verb.does.motion.Gravity = gravity
	return func(_ *sim.World, e *Enemy) { e.pull = gravity }
}

func aim(a Args) Action {
	turn, fromAbove := a.turn(180), a.reader.setting.FromAbove
	return func(w *sim.World, e *Enemy) {
		gap := e.ToPlayer(w)
		if e.Heading = e.Heading.Toward(gap.Angle(), turn); !fromAbove {
			e.Face(gap.X.Sign())
		} else if a.reader.setting.Upright {
			e.Turn(e.Heading.Vec(fix.One))
		}
	}
}

func reverse(a Args) Action {
	a.Every(Once)
	fromAbove := a.reader.setting.FromAbove
	a.verb.does.motion.Gait = Roams
	return func(_ *sim.World, e *Enemy) {
		e.Heading, e.Vel.X, e.stoppedX, e.stoppedY = (e.Heading + halfTurn).Wrap(), -e.Vel.X, false, false
		if !fromAbove || a.reader.walks {
			e.FacingLeft = !e.FacingLeft
		}
	}
}
