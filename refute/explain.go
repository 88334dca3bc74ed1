package refute

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// What is here only puts a failure into words. It tries what would have helped, and cannot change the verdict.

// wish is something that a state has failed to do.
type wish struct {
	granted func(s *state) bool
	spots   []spotIn // where the player would have to get to
}

const (
	// mostTried is how many locks are tried one by one, and deepest how many causes of causes are told.
	mostTried = 16
	deepest   = 2
)

func joined(what, why string) string {
	if why == "" {
		return what
	}
	return what + ": " + why
}

func (s *state) wins() wish {
	w := wish{granted: func(s *state) bool { return s.won }}
	for _, t := range s.things {
		if t.Kind.Powers.May(sim.Wins) {
			w.spots = append(w.spots, spotIn{t.area, t.touch})
		}
	}
	return w
}

func (s *state) explain() string {
	if need := s.unmetNeed(); s.won && need < 0 {
		var ranges []string
		for _, name := range s.Demand.Reads() {
			if values := s.rangeOf(name); values.High < endless {
				ranges = append(ranges, fmt.Sprintf("%s is at most %d", name, values.High))
			}
		}
		return joined("the goal's condition can never hold", strings.Join(ranges, ", and "))
	} else if s.won {
		return joined(s.Needs[need].Name+" is out of reach", s.inTheWay(wish{func(s *state) bool { return s.has(need) }, s.needs[need]}))
	}
	if wins := s.wins(); wins.spots != nil {
		return joined("the goal is out of reach", s.inTheWay(wins))
	}
	return "nothing in the level wins it"
}

func (s *state) inTheWay(w wish) string { return s.whyNot(w, 0) }

func (s *state) whyNot(w wish, depth int) string {
	unlocked, locks := s.unlocked()
	if !w.granted(unlocked) {
		return unlocked.terrain(w) + unlocked.lacking(w)
	}
	if len(locks) == 0 {
		return ""
	}
	// Of the locks that the player gets to, blame one that nothing else will do in place of.
	lock := locks[0]
	for _, other := range locks[:min(len(locks), mostTried)] {
		if despite, _ := s.unlocked(other); !w.granted(despite) {
			lock = other
			break
		}
	}
	return s.whyLocked(lock, depth)
}

// locks returns the things that the player has got to, and that are shut or are not there.
func (s *state) locks() (locks []*Thing) {
	for _, t := range s.things {
		marks := s.marks[t.number]
		shut := t.wall && marks&(present|opened) == present
		if absent := marks&present == 0 && t.Parent == nil && !t.wall; (shut || absent) && marks&forced == 0 && s.contact(t) != Untouched {
			locks = append(locks, t)
		}
	}
	return locks
}

func (s *state) forcing(locks ...*Thing) *state {
	next := s.clone()
	for _, lock := range locks {
		next.mark(lock, forced)
	}
	next.settle()
	return next
}

// unlocked returns the state with every lock forced but for some, and the locks in the order that they were met.
func (s *state) unlocked(but ...*Thing) (last *state, all []*Thing) {
	for last = s; last.obstacle == ""; {
		locks := slices.DeleteFunc(last.locks(), func(t *Thing) bool { return slices.Contains(but, t) })
		if len(locks) == 0 {
			break
		}
		last, all = last.forcing(locks...), append(all, locks...)
	}
	return last, all
}

// wants returns a condition that keeps a lock as it is.
func (s *state) wants(lock *Thing) (logic.Condition, bool) {
	if !lock.condition.Always() {
		return lock.condition, true
	}
	for i, node := range lock.nodes {
		for _, link := range node.Links {
			if s.visited[lock.firstNode+i] && lock.nodes[link.To].Opens && link.If.Reads() != nil {
				return link.If, true
			}
		}
	}
	return logic.Condition{}, false
}

func (s *state) whyLocked(lock *Thing, depth int) string {
	condition, found := s.wants(lock)
	names := condition.Reads()
	if !found || names == nil {
		return fmt.Sprintf("%v is in the way, and nothing opens it", lock)
	}
	name := names[max(slices.IndexFunc(names, func(name string) bool { return s.rangeOf(name) == logic.Range{} }), 0)]
	if values := s.rangeOf(name); values.Low == 0 && values.High > 0 && values.High < endless {
		return fmt.Sprintf("%v needs more %s than the %d that can be had", lock, name, values.High)
	}
	return fmt.Sprintf("%v needs %s, %s", lock, name, s.whyUnset(name, lock, depth))
}

// setters returns the things that might raise a variable.
func (l *level) setters(name string) (things []*Thing) {
	raises := func(use sim.Use) bool { return use.Sets && !use.Incidental && use.Variable == name }
	for _, t := range l.things {
		if slices.ContainsFunc(t.Kind.Variables, raises) || t.placed != nil && slices.ContainsFunc(t.Room.UsesOf(*t.placed), raises) {
			things = append(things, t)
		}
	}
	return things
}

func (s *state) whyUnset(name string, lock *Thing, depth int) string {
	setters, before := s.setters(name), s.rangeOf(name)
	changed := wish{granted: func(s *state) bool { return s.rangeOf(name) != before }}
	for _, t := range setters {
		changed.spots = append(changed.spots, spotIn{t.area, t.touch})
	}
	switch {
	case s.World.Lacks(name):
		return "which is kept at 0"
	case setters == nil:
		return "which nothing gives"
	}
	// Whatever lies beyond the lock is behind it, though other locks may be there too.
	thorough := *s.level
	thorough.thorough = true
	from := s.clone()
	if from.level = &thorough; lock != nil {
		if despite, _ := from.unlocked(lock); !changed.granted(despite) {
			beyond, _ := from.forcing(lock).unlocked()
			if slices.ContainsFunc(setters, func(t *Thing) bool { return beyond.contact(t) != Untouched && despite.contact(t) == Untouched }) {
				return "which is behind it"
			}
		}
	}
	if slices.ContainsFunc(setters, func(t *Thing) bool { return s.contact(t) != Untouched }) {
		return fmt.Sprintf("which %v never gives", setters[0])
	}
	what := fmt.Sprintf("and %v is out of reach", setters[0])
	if depth >= deepest || lock == nil {
		return what
	}
	return joined(what, from.whyNot(changed, depth+1))
}

// terrain says what keeps the player from a wish, or from the exit that leads towards it.
func (s *state) terrain(w wish) string {
	waiting, seen := slices.Clone(w.spots), map[*area]bool{}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		at := waiting[0]
		if s.reached[at.area.number] != nil && at.spot >= 0 && s.touched(at.area, at.spot) == Untouched && s.Explain != nil {
			scene, _ := s.sceneOf(at.area, s.abilities())
			return s.Explain(scene, at.spot)
		}
		if seen[at.area] {
			continue
		}
		seen[at.area] = true
		for _, t := range s.things {
			if t.Kind.Powers.May(sim.Travels) && slices.ContainsFunc(t.exits(), func(to *sim.Arrival) bool { return s.rooms[to.Room.Index].area == at.area }) {
				waiting = append(waiting, spotIn{t.area, t.touch})
			}
		}
	}
	if len(w.spots) > 0 && s.reached[w.spots[0].area.number] == nil {
		return "no exit that can be reached leads to " + w.spots[0].area.Rooms[0].Name
	}
	return ""
}

// lacking names an ability that the level has somewhere, and that might have been enough.
func (s *state) lacking(w wish) string {
	for _, ability := range s.Abilities {
		if s.mayHave(ability) || ability.Gain == "" && s.setters(ability.Name) == nil && !s.World.Lacks(ability.Name) {
			continue
		}
		with := s.clone()
		with.gained = append(with.gained, ability.Name)
		with.settle()
		switch with, _ = with.unlocked(); {
		case !w.granted(with):
		case ability.Gain != "":
			return fmt.Sprintf("; it takes %s, and none can be reached", ability.Gain)
		default:
			return fmt.Sprintf("; it takes %s, %s", ability.Name, s.whyUnset(ability.Name, nil, deepest))
		}
	}
	return ""
}

// explainTolls is for a state in which as many have been paid as can be.
func (s *state) explainTolls() string {
	var unpaid []string
	name := ""
	for _, lock := range s.locks() {
		if at := slices.IndexFunc(lock.nodes, func(n behaviour.Node) bool { return n.Toll.Amount > 0 }); at >= 0 {
			unpaid, name = append(unpaid, lock.String()), lock.nodes[at].Toll.Variable
		}
	}
	if unpaid == nil {
		return "there are too few keys, in whatever order they are spent"
	}
	return fmt.Sprintf("there are too few of %q, in whatever order they are spent: after %d, none is left for %s",
		name, len(s.paid), strings.Join(unpaid[:min(len(unpaid), 3)], " or "))
}
