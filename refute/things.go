package refute

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// bringIn reports whether a thing might be there.
func (s *state) bringIn(t *Thing) bool {
	hold, fail := t.condition.May(s.rangeOf)
	if fail && t.wall {
		s.mark(t, opened)
	}
	if marks := s.marks[t.number]; marks&present == 0 && (t.Parent == nil && hold || t.now != nil || marks&(spawned|forced) != 0) {
		s.mark(t, present)
		kept := -1
		if t.placed != nil {
			kept, _ = s.World.Kept(t.placed.Actor.Base().Ref())
		}
		if t.Outline == nil || t.Outline.Driven || kept < 0 && (t.now == nil || len(t.Actors) > 1) {
			s.enter(t, t.start)
		} else if kept >= 0 {
			s.enter(t, kept)
		}
		if t.now != nil && t.Outline != nil && !t.Outline.Driven {
			s.enter(t, behaviour.EnemyIn(t.now).Node())
		}
	}
	return s.marks[t.number]&present != 0
}

func (s *state) enter(t *Thing, node int) {
	if s.visited[t.firstNode+node] {
		return
	}
	if s.visited[t.firstNode+node], s.grew = true, true; t.wall && t.nodes[node].Opens {
		s.mark(t, opened)
	}
	if t.nodes[node].Ends && t.placed != nil && s.marks[t.number]&ended == 0 {
		s.marks[t.number] |= ended
		s.apply(s.World.Stage.Changes(t.placed.Sets), true)
	}
}

// caused reports whether the player might have done what a link needs.
func (s *state) caused(t *Thing, cause behaviour.Cause) bool {
	switch {
	case cause == behaviour.Presence || s.contact(t) != Untouched:
		return true
	case cause == behaviour.Weight:
		return slices.ContainsFunc(t.area.things, func(other *Thing) bool {
			loose := other.Kind.Phase == sim.PhasePlatform && (other.Outline == nil || other.Outline.Solid && other.Roams)
			return loose && other != t && other.Room.Room == t.Room.Room && s.marks[other.number]&present != 0
		})
	case cause == behaviour.Blow && t.blow >= 0:
		return slices.ContainsFunc(s.Abilities, func(a Ability) bool {
			return a.Strikes > 0 && s.mayHave(a) && (a.Strikes == Anywhere || s.touched(t.area, t.blow) != Untouched)
		})
	}
	return false
}

// advance takes a thing, in a room that the player might be in, as far as it might go.
func (s *state) advance(t *Thing) {
	if !s.bringIn(t) {
		return
	}
	if s.doubt = cmp.Or(s.doubt, t.doubt); t.Roams || t.Outline != nil && t.Outline.Mortal && s.caused(t, behaviour.Blow) {
		s.enter(t, t.end)
	}
	for i := range t.nodes {
		if !s.visited[t.firstNode+i] {
			continue
		}
		node := &t.nodes[i]
		for n := range node.Effects {
			if effect := &node.Effects[n]; s.mayHold(effect.If) {
				s.act(visit{t, i}, n, effect)
			}
		}
		for _, link := range node.Links {
			if s.visited[t.firstNode+link.To] || s.counting && t.Parent == nil && t.nodes[link.To].Toll.Amount > 0 {
				continue
			}
			if hold, fail := link.If.May(s.rangeOf); (hold && !link.Unless || fail && link.Unless) && s.caused(t, link.Needs) {
				s.enter(t, link.To)
			}
		}
	}
}

// payable returns the tolls that might be paid next, with what is left after those that have been.
func (s *state) payable() (tolls []visit) {
	left := func(name string) logic.Range {
		values := s.rangeOf(name)
		if number, known := s.variables[name]; known && !s.values[number].replaced && !s.values[number].lacking {
			for _, v := range s.paid {
				if toll := v.thing.nodes[v.node].Toll; toll.Variable == name {
					values.High -= toll.Amount
				}
			}
		}
		return values
	}
	for _, t := range s.things {
		if !t.takesToll() || s.presence(t) == Untouched {
			continue
		}
		for i, node := range t.nodes {
			for _, link := range node.Links {
				to := visit{t, link.To}
				if !s.visited[t.firstNode+i] || s.visited[to.number()] || t.nodes[to.node].Toll.Amount == 0 || slices.Contains(tolls, to) {
					continue
				}
				if hold, _ := link.If.May(left); hold && s.caused(t, link.Needs) {
					tolls = append(tolls, to)
				}
			}
		}
	}
	return tolls
}

// act does what an effect might. What depends on where the player is, it does each time that it is asked.
func (s *state) act(at visit, n int, e *behaviour.Effect) {
	t, momentum := at.thing, s.presence(at.thing)
	if e.AtContact || t.Outline == nil {
		momentum = s.contact(t)
	}
	if momentum == Untouched {
		return
	}
	s.won = s.won || e.Wins || e.Powers&sim.Wins != 0
	if e.Travels || e.Powers&sim.Travels != 0 {
		s.travel(t, momentum)
	}
	if e.Powers&sim.Saves != 0 {
		s.save(t)
	}
	// Past the last bit an effect counts as being made again and again.
	bit, once := uint64(1)<<min(n, 63), n < 63 && t.Parent == nil
	if s.fired[at.number()]&bit != 0 && n < 63 {
		return
	}
	if s.fired[at.number()]&bit == 0 && (e.Throws || e.Tiles) {
		s.grew, s.stale[t.area.number] = true, true
	}
	s.fired[at.number()] |= bit
	s.apply(e.Changes, once && e.Once)
	for _, change := range e.Changes {
		if e.Resets {
			s.give(change.Variable, logic.Only(0))
		}
	}
	if e.Adds != "" {
		s.addTo(e.Adds, logic.Range{Low: -1, High: 1}, once)
	}
	if child := t.spawned[e.Spawns]; child != nil {
		s.mark(child, spawned)
	}
	if e.Tiles && !e.Fixed && t.Roams {
		s.obstacle = fmt.Sprintf("%v may change the tiles wherever it goes", t)
	}
	if e.Powers != 0 {
		s.useGoCode(t, e)
	}
}

// useGoCode allows for an actor or a word of which only its powers are known.
func (s *state) useGoCode(t *Thing, e *behaviour.Effect) {
	if s.giveAnything(t.Kind.Variables); t.placed != nil {
		s.giveAnything(slices.DeleteFunc(t.Room.UsesOf(*t.placed), func(use sim.Use) bool { return use.Key == "sets" && t.placed.Sets != 0 }))
	} else if e.Powers&sim.SetsVariables != 0 {
		s.giveAnything(s.World.Stage.Uses())
	}
	for _, name := range t.Kind.Spawns {
		if child := t.spawned[name]; child != nil {
			s.mark(child, spawned)
		}
	}
	switch {
	case e.Word != "" && e.Powers&(sim.Supports|sim.MovesPlayer|sim.ChangesTiles) != 0:
		s.obstacle = fmt.Sprintf("nothing bounds what the word %q in %v can do for the player", e.Word, t)
	case e.Powers&(sim.Supports|sim.MovesPlayer|sim.ChangesTiles) != 0 && (s.Knows == nil || !s.Knows(t)):
		s.obstacle = fmt.Sprintf("nothing bounds what %v can do for the player", t)
	}
}

func (s *state) travel(t *Thing, momentum Momentum) {
	for _, arrival := range t.exits() {
		s.arrive(arrival.Room, Entry{Arriving, pointAt(arrival.Feet), max(momentum, Moving)})
	}
}

// exits returns where the thing might lead.
func (t *Thing) exits() (arrivals []*sim.Arrival) {
	if t.placed != nil {
		return t.Room.ExitsOf(*t.placed)
	}
	for _, arrival := range t.Room.Stage.Arrivals() {
		if slices.Contains(arrival.From, t.Room.Room) {
			arrivals = append(arrivals, arrival)
		}
	}
	return arrivals
}

func (s *state) save(t *Thing) {
	for _, arrival := range s.World.Stage.Arrivals() {
		if t.placed != nil && arrival.Object == t.placed.Object {
			s.arrive(arrival.Room, Entry{Arriving, pointAt(arrival.Feet), Resting})
		}
	}
}
