package route

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// Pose is how the hero stands or flies.
type Pose struct {
	Feet, Vel fix.Vec
	CanJump   bool
	Rise      fix.Num // how much higher the feet can still go, with any jump that is left
	Dash      fix.Num // how much further a dash can still take them
	// Platforms is those near by, with their speeds. It matters only in the air, and to a rider.
	Platforms []Platform
}

// Platform is the top of a platform as it is now.
type Platform struct {
	Left, Right, Top fix.Num
	Vel              fix.Vec
	// Path is the line that it runs to and fro on, if that is known, and Home the way from here to its start.
	Home, Path fix.Vec
}

// Far is the least time from a place that a Field has no way from.
const Far = 1 << 15

// The penalty for reading a field as if the jump were one phase younger than it is. It softens the edge between
// making a jump and missing it, which whole tiles can only guess at.
const (
	youngerAcross = 40
	youngerUp     = 120
)

// Ticks estimates the time from a pose to the field's targets.
func (f *Field) Ticks(pose *Pose) int {
	if f.m.places == nil {
		return f.straight(pose)
	}
	hopeful := f.ticksBy(f.costs, pose)
	if f.dry == nil {
		return hopeful
	}
	if pose.CanJump {
		for i := range pose.Platforms {
			if p := &pose.Platforms[i]; p.Top == pose.Feet.Y && p.Left-f.m.hero.Size.X/2 < pose.Feet.X && pose.Feet.X < p.Right+f.m.hero.Size.X/2 {
				hopeful = min(hopeful, f.ticksRiding(p, pose.Feet.X))
			}
		}
		return hopeful
	}
	// A flight cannot end wherever a platform sometimes is, but only on the ground or where one is about to be.
	best := min(f.ticksBy(f.dry, pose), hopeful+missTicks)
	for i := range pose.Platforms {
		if p := &pose.Platforms[i]; p.Path != (fix.Vec{}) {
			best = min(best, f.ticksOnto(p, pose))
		} else if best > hopeful {
			best = min(best, max(f.ticksOnto(p, pose), hopeful))
		}
	}
	return best
}

// ticksRiding estimates the time from the best place that a platform will take feet that are on it at x. The ride
// counts for nothing, so getting on is progress even while it is going the wrong way.
func (f *Field) ticksRiding(p *Platform, x fix.Num) int {
	const legs = 4
	best, stop := Far, Pose{Feet: fix.Vec{X: x, Y: p.Top}.Add(p.Home), CanJump: true}
	for i := 0; i <= legs && p.Path != (fix.Vec{}); i++ {
		best = min(best, f.ticksBy(f.costs, &stop))
		stop.Feet = stop.Feet.Add(fix.Vec{X: p.Path.X / legs, Y: p.Path.Y / legs})
	}
	return best
}

// missTicks is the penalty for a flight that seems to have nowhere to end.
const missTicks = 400

// ticksOnto estimates the time by way of a platform, or returns Far if the flight cannot meet it.
func (f *Field) ticksOnto(p *Platform, pose *Pose) int {
	hero := &f.m.hero
	drop := p.Top - (pose.Feet.Y - pose.Rise)
	rising := max(-pose.Vel.Y, 0) / hero.Bounce.HeldGravity
	if drop += p.Vel.Y * rising; drop < 0 {
		return Far
	}
	ticks := rising + (drop+(hero.MaxFall-max(pose.Vel.Y, 0))*4)/max(hero.MaxFall-p.Vel.Y, fix.One)
	coast := pose.Feet.X + pose.Vel.X*ticks
	steer := fix.Num(min(int64(hero.Reversing)*int64(ticks)*int64(ticks)/2, int64(fix.Int(4096))))
	left, right := max(coast-steer, pose.Feet.X-hero.Speed*ticks), min(coast+steer, pose.Feet.X+hero.Speed*ticks)
	shift, overhang := p.Vel.X*ticks, hero.Size.X/2
	if right < p.Left+shift-overhang || left > p.Right+shift+overhang {
		return Far
	}
	landing := Pose{Feet: fix.Vec{X: coast.Clamp(p.Left+shift, p.Right+shift), Y: p.Top + p.Vel.Y*ticks}, CanJump: true}
	return int(ticks+(landing.Feet.X-coast).Abs()/hero.Speed) + min(f.ticksBy(f.costs, &landing), f.ticksRiding(p, landing.Feet.X-shift))
}

func (f *Field) ticksBy(costs table, pose *Pose) int {
	m := f.m
	at := m.indexOf(pose.Feet)
	if m.places[at]&(open|brick) == 0 && at >= 2*m.cols {
		at -= m.cols // the feet are in the dip of a cell that is mostly solid
	}
	phase := m.phaseOf(pose)
	here := m.lenient(costs, at, phase)
	switch {
	case here >= unreachable && f.Horizon > 0:
		return f.Horizon + missTicks/4 + f.straight(pose)
	case here >= unreachable:
		return Far + f.straight(pose)
	case here == 0:
		return f.straight(pose)
	}
	// Within the cell, it pays to be nearer the side that leads on, and to be moving that way.
	left, right := cost(costs.of(at-1, len(m.phases))[phase]), cost(costs.of(at+1, len(m.phases))[phase])
	if min(left, right) >= here {
		return int(here/halves) + m.lag(m.hero.Speed/2) + int(m.tile/halves)
	}
	way := fix.Num(1)
	if left < right {
		way = -1
	}
	ahead := way * (pose.Feet.X&(content.TileSide-1) - content.TileSide/2)
	if m.places[at]&water != 0 {
		return int(here-(m.tile+m.wading(water))*cost(ahead>>4)/cost(content.TileSide>>4))/halves + m.lag(m.hero.Speed/2) + int(m.tile/halves)
	}
	return int(here-m.tile*cost(ahead>>4)/cost(content.TileSide>>4))/halves + m.lag(way*pose.Vel.X) + int(m.tile/halves)
}

func (m *Map) phaseOf(pose *Pose) int {
	switch {
	case pose.CanJump:
		return 0
	case pose.Rise > 0:
	case pose.Dash > 0:
		return max(m.falling-content.CellOf(pose.Dash+content.TileSide/2), m.dashing)
	case pose.Vel.Y >= m.hero.MaxFall*3/4:
		return m.plunging
	default:
		return m.falling
	}
	rows := content.CellOf(pose.Feet.Y-1) - content.CellOf(pose.Feet.Y-1-pose.Rise)
	if rows == 0 && pose.Rise < fix.One {
		return m.dashing - (slackSteps - 1)
	}
	return m.withRows[min(rows, len(m.withRows)-1)]
}

func (m *Map) lenient(t table, at, phase int) cost {
	costs := t.of(at, len(m.phases))
	best, penalty := cost(costs[phase]), cost(0)
	for p := phase - 1; p >= 0; p-- {
		if penalty += youngerAcross; m.phases[p].action == up {
			penalty += youngerUp - youngerAcross
		}
		if penalty >= best {
			break
		}
		best = min(best, cost(costs[p])+penalty)
	}
	return best
}

// lag returns the ticks that are lost in getting up to full speed, from a speed that is negative if it is the wrong way.
func (m *Map) lag(speed fix.Num) int {
	top := int64(m.hero.Speed)
	short := top - int64(max(speed, 0))
	lost := short * short / (2 * int64(m.hero.Acceleration) * top)
	if back := int64(-speed); back > 0 {
		lost += back * (2*top + back) / (2 * int64(m.hero.Reversing) * top)
	}
	return int(lost)
}

// straight returns the time to the nearest target at full speed, whatever is in the way.
func (f *Field) straight(pose *Pose) int {
	nearest := fix.Max
	middle := pose.Feet.Sub(fix.Vec{Y: f.m.hero.Size.Y / 2})
	for _, target := range f.targets[:min(len(f.targets), 16)] {
		dx, dy := max(target.Min.X-middle.X, middle.X-target.Max.X, 0), max(target.Min.Y-middle.Y, middle.Y-target.Max.Y, 0)
		nearest = min(nearest, dx/2+dy/2)
	}
	return 2 * int(nearest/f.m.hero.Speed)
}

// From returns the time from a place to the field's targets, for a hero who is standing or beginning to fall there.
// It is at least Far if there is no way.
func (f *Field) From(feet fix.Vec) int {
	m, pose := f.m, Pose{Feet: feet}
	if m.places == nil {
		return f.straight(&pose)
	}
	at := m.indexOf(feet)
	if m.places[at]&(open|brick) == 0 {
		at -= m.cols
	}
	if total := f.costs.of(at, len(m.phases))[m.falling]; total != unreachable {
		return int(total) / halves
	}
	return Far + f.straight(&pose)
}

// Passing is From for a hero who may be anywhere in a jump there, as after taking a gem.
func (f *Field) Passing(feet fix.Vec) int {
	if f.m.places != nil {
		if total := f.m.lenient(f.costs, f.m.indexOf(feet), f.m.falling); total < unreachable {
			return int(total) / halves
		}
	}
	return f.From(feet)
}
