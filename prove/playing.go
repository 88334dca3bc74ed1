package prove

import (
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// manner is what a route is played for.
type manner uint8

const (
	anyhow    manner = iota
	easily           // with the most slack, which is measured
	sparingly        // taking nothing that it need not
	quickly
)

// played is a route that has been played.
type played struct {
	script replay.Script
	jumps  []jump
	ends   []int // the tick on which each leg ended
	end    sim.Snapshot
	// failed is the leg that could not be played, or nil.
	failed *leg
}

func (p *played) hardest() int {
	least := MostSlack
	for _, j := range p.jumps {
		least = min(least, j.slack)
	}
	return least
}

// How often a route goes back to end a leg in another way; and one that is only tried in case it is better.
const (
	mostSetbacks = 6
	fewSetbacks  = 2
)

// play makes the legs of a route with the game's real rules, from the explorer's origin.
func (x *explorer) play(legs []leg, how manner) (p played) {
	s := searchIn(x.ctx, x.stage.NewWorld(x.Seed, x.from), x.goal, x.Options)
	s.reached, s.deadline, s.stopped = x.reached, x.deadline, x.stopped
	defer func() { x.reached, x.simulated, x.stopped = s.reached, x.simulated+s.simulated, s.stopped }()
	// A drop needs no leg of its own, since a graph knows the way through the whole room.
	var order []*leg
	for i := range legs {
		if l := &legs[i]; l.effect != nil || l.thing != nil || i == len(legs)-1 {
			order = append(order, l)
		} else if last := len(order) - 1; last >= 0 && order[last].to.graph == l.to.graph {
			order[last].to = l.to
		}
	}
	findGoodEnds(order)
	made, states := make([]*stretch, len(order)), make([]sim.Snapshot, len(order)+1)
	avoided := make([][]uint64, len(order))
	states[0] = x.origin
	at, furthest := 0, 0
	for setbacks := 0; at < len(order); {
		s.world.Restore(states[at])
		f := &follower{explorer: x, leg: order[at], how: how, avoided: avoided[at], effort: setbacks / 2}
		if made[at] = f.follow(s); made[at] != nil {
			states[at+1], order[at].slack = s.world.Save(nil), made[at].hardest()
			if at++; at > furthest {
				furthest, setbacks = at, 0
			}
			if s.world.Outcome() != sim.Playing {
				break
			}
			continue
		}
		if setbacks++; setbacks > x.setbacks || s.stopped != "" {
			p.failed = order[furthest]
			break
		}
		if at > 0 && setbacks%3 != 0 {
			for at--; at > 0 && made[at].script.Ticks() == 1; { // it followed by itself, and can end in no other way
				at--
			}
			avoided[at] = append(avoided[at], made[at].ending, made[at].endedAt)
		} else {
			setbacks += setbacks % 2 // since the same effort would fail in the same way
		}
	}
	for _, part := range made[:at] {
		ticks := p.script.Ticks()
		for _, j := range part.jumps {
			p.jumps = append(p.jumps, jump{j.from + ticks, j.to + ticks, j.slack})
		}
		p.script = joined(p.script, part.script)
		p.ends = append(p.ends, p.script.Ticks())
	}
	p.end = states[at]
	return p
}

// mostPlans is how many routes are tried to one end.
const mostPlans = 4

// playTo plays a route to a situation, and another if that fails. It returns no legs if there is none to try.
func (x *explorer) playTo(end int32, how manner, banned map[ban]bool) (p played, legs []leg) {
	for range mostPlans {
		next, ok := x.legsTo(x.findPaths(banned), end)
		if !ok {
			break
		}
		if a := x.situations[end].area; a != nil {
			next = append(next, leg{from: a, to: a})
		}
		legs = next
		if p = x.play(legs, how); p.failed == nil || x.stopped != "" || p.failed.way == nil {
			break
		}
		x.banLeg(banned, p.failed)
	}
	return p, legs
}

func (x *explorer) banLeg(banned map[ban]bool, l *leg) {
	if l.way != nil && l.way.take == nil {
		banned[banOf(l.from, l.way).at(l.lateness)] = true
	}
}

// playWin returns a win, and false if none could be played. The script is then as far as it got.
func (x *explorer) playWin(how manner, banned map[ban]bool) (p played, legs []leg, ok bool) {
	if p, legs = x.playTo(winning, how, banned); legs == nil || p.failed != nil {
		return p, legs, false
	}
	x.world.Restore(p.end)
	return p, legs, x.won(x.world)
}
