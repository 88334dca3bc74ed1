package prove

import (
	"slices"

	"github.com/tickcade/tickcade/sim"
)

func (x *explorer) situationOf(st *story, a *area) int32 {
	at, known := x.index.find(uint64(st.number)<<32 | uint64(a.number))
	if !known {
		*at = int32(len(x.situations))
		x.situations = append(x.situations, situation{story: st, area: a, open: 1})
		st.pending, st.fresh = st.pending+1, append(st.fresh, *at)
		// Where the most has been done, a win is likeliest to be near.
		x.waiting.push(int64(-st.done), *at)
		x.mostDone = max(x.mostDone, st.done)
	}
	return *at
}

func (x *explorer) join(from int32, by *way, st *story, a *area) {
	if to := x.situationOf(st, a); to != from {
		x.situations[from].links = append(x.situations[from].links, link{to, by})
	}
}

func (x *explorer) expand(at int32) {
	st, a := x.situations[at].story, x.situations[at].area
	r := x.roomOf(a)
	x.reached++
	x.situations[at].links = slices.Grow(x.situations[at].links, len(a.drops)+len(a.gates))
	for _, drop := range a.drops {
		x.join(at, nil, st, drop)
	}
	for _, g := range a.gates {
		x.pass(at, &g.way, st, g)
	}
	for _, f := range a.finds {
		if t := r.things[f.thing]; t.part == talker {
			for _, e := range x.talkTo(t, st, f.stand) {
				x.stay(at, &way{talk: e, find: f}, x.after(st, e), a, f.stand)
			}
		} else if t.isCounted() && x.order[t.number] == 0 {
			x.found++
			x.order[t.number] = x.found
		}
	}
	x.settle(at, st)
}

// settle notes that one thing less is open in a situation. It led to a story.
func (x *explorer) settle(at int32, to *story) {
	s := &x.situations[at]
	if s.open--; s.story == to {
		if to.pending--; to.pending == 0 {
			x.gather(to)
		}
	}
}

func (x *explorer) pass(from int32, by *way, st *story, g *gate) {
	st = x.after(st, g.effect)
	if !g.won {
		x.link(pendingLink{from, by, st, x.study.named[g.to], g.outlets})
	} else if x.demand.Holds(st) && x.hasEnough(st) {
		x.situations[from].links = append(x.situations[from].links, link{winning, by})
		x.wins++
	}
}

// hasEnough reports whether a story has taken what the goal wants.
func (x *explorer) hasEnough(st *story) bool {
	if x.study.wanted == 0 {
		return true
	}
	taken := 0
	for _, r := range x.study.rooms {
		for _, t := range r.things {
			taken += oneIf(t.part == wanted && st.taken[t.number])
		}
	}
	return taken >= x.study.wanted
}

// stay links a situation to another story in an area, from one of its states if the room now plays differently.
func (x *explorer) stay(from int32, by *way, st *story, a *area, state *outlet) {
	if r := x.roomOf(a); x.graphOf(st, r) == a.graph {
		x.join(from, by, st, a)
	} else {
		x.link(pendingLink{from, by, st, r, []*outlet{state}})
	}
}

// after returns the story after an effect.
func (x *explorer) after(st *story, e *effect) *story {
	if e.changes == nil && e.altered == nil && e.timers == nil && st.timers == nil {
		return st
	}
	next := st.next()
	if next.add(e.changes, x.without()); e.altered != nil {
		next.rooms = slices.Clone(next.rooms)
	}
	for _, a := range e.altered {
		next.rooms[x.study.named[a.room].Index] = a.state
	}
	if next.timers = e.timers; e.timers == nil {
		next.lateness = 0
	}
	return x.intern(next)
}

// talkTo plays every way of speaking to a talker, once for each set of values of the variables that it uses.
func (x *explorer) talkTo(t *thing, st *story, stand *outlet) []*effect {
	key := Mix(Mix(0, t.ref.ID()), len(st.timers))
	for _, use := range t.uses {
		key = Mix(Mix(key, st.Variable(use.Variable)), oneIf(slices.Contains(x.without(), use.Variable)))
	}
	if effects, known := x.talks[key]; known {
		return effects
	}
	var effects []*effect
	s := newSearch(x.ctx, x.stage, x.goal, Options{Seed: x.Seed, From: x.from})
	enter(s.world, t.room, st, stand, t)
	dismissEnemies(s.world)
	k := &walker{search: s, study: x.study, room: t.room, arrive: func(_ *trip, e *effect) bool {
		if e.passage == noPassage && !e.won && !slices.ContainsFunc(effects, func(o *effect) bool { return o.key == e.key }) {
			effects = append(effects, e)
		}
		return false
	}}
	state := s.world.Save(nil)
	for _, action := range append([]sim.Action{{Button: sim.Up}}, x.stage.Actions...) {
		s.world.Restore(state)
		trip := k.setOut(0)
		for tick := range stuckTicks {
			if !k.step(&trip, sim.Input{Buttons: action.Button * sim.Buttons(oneIf(tick == 1))}, 1) {
				break
			}
		}
		if x.reached++; effects != nil {
			break
		}
	}
	x.talks[key], x.simulated = effects, x.simulated+s.simulated
	return effects
}
