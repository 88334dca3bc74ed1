package refute

import (
	"cmp"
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
		return joined("the goal is out of reach", cmp.Or(s.inTheWay(wins), s.withheldWin()))
	}
	return "nothing in the level wins it"
}

// withheldWin is for a table that would win, but for the condition on that verb.
func (s *state) withheldWin() string {
	for _, t := range s.things {
		for i, node := range t.nodes {
			for _, e := range node.Effects {
				if e.Wins && s.visited[t.firstNode+i] && !s.mayHold(e.If) {
					return s.whyLocked(t, e.If, []*Thing{t})
				}
			}
		}
	}
	return ""
}

func (s *state) inTheWay(w wish) string { return s.whyNot(w, nil) }

// whyNot is given the locks that have been blamed so far, each for the one before it.
func (s *state) whyNot(w wish, blamed []*Thing) string {
	if unlocked, _ := s.unlocked(); !w.granted(unlocked) {
		why := unlocked.terrain(w)
		return why + unlocked.otherExit(w, why) + unlocked.lacking(w)
	}
	unlocked, locks := s.unlocked(blamed...)
	if len(locks) == 0 || !w.granted(unlocked) {
		return ""
	}
	// Of the locks that the player gets to, blame one that nothing else will do in place of.
	lock := locks[0]
	for _, other := range locks[:min(len(locks), mostTried)] {
		if despite, _ := s.unlocked(append(slices.Clip(blamed), other)...); !w.granted(despite) {
			lock = other
			break
		}
	}
	return s.whyLocked(lock, s.wants(lock), append(blamed, lock))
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

// wants returns a condition that keeps a lock as it is, or the zero one.
func (s *state) wants(lock *Thing) logic.Condition {
	if !lock.condition.Always() {
		return lock.condition
	}
	for i, node := range lock.nodes {
		for _, link := range node.Links {
			if s.visited[lock.firstNode+i] && lock.nodes[link.To].Opens && link.If.Reads() != nil {
				return link.If
			}
		}
	}
	return logic.Condition{}
}

func (s *state) whyLocked(lock *Thing, condition logic.Condition, blamed []*Thing) string {
	names := condition.Reads()
	if names == nil {
		return fmt.Sprintf("%v is in the way, and nothing opens it", lock)
	}
	holds := func(name string, values logic.Range) bool { // whatever the others are
		hold, _ := condition.May(func(other string) logic.Range {
			if other == name {
				return values
			}
			return logic.Any()
		})
		return hold
	}
	// Blame a variable that no other will do in place of, or else one that the level sets.
	at := slices.IndexFunc(names, func(name string) bool { return !holds(name, s.rangeOf(name)) })
	if at < 0 {
		at = slices.IndexFunc(names, func(name string) bool { return s.setters(name) != nil })
	}
	name := names[max(at, 0)]
	switch values := s.rangeOf(name); {
	case values.Low > 0 && holds(name, logic.Only(0)):
		return fmt.Sprintf(`%v needs "not %s", %s`, lock, name, s.whyUnset(name, blamed))
	case values.High > 0 && values.High < endless:
		return fmt.Sprintf("%v needs more %s than the %d that can be had%s", lock, name, values.High, s.missed(name))
	}
	return fmt.Sprintf("%v needs %s, %s", lock, name, s.whyUnset(name, blamed))
}

// pastWinning returns the state, but such that it goes on growing after a win.
func (s *state) pastWinning() *state {
	thorough, next := *s.level, s.clone()
	thorough.thorough, next.level = true, &thorough
	return next
}

// touching returns the wish to touch a thing, or to strike it if the player may have something to do that with.
func (s *state) touching(t *Thing) wish {
	at := spotIn{t.area, t.touch}
	if t.blow >= 0 && slices.ContainsFunc(s.Abilities, func(a Ability) bool { return a.Strikes > 0 && s.mayHave(a) }) {
		at.spot = t.blow
	}
	return wish{func(s *state) bool { return s.caused(t, behaviour.Blow) }, []spotIn{at}}
}

// missed names something that would add to a variable, and that is out of reach even with every lock forced.
func (s *state) missed(name string) string {
	unlocked, _ := s.pastWinning().unlocked()
	for _, t := range s.setters(name) {
		if w := unlocked.touching(t); unlocked.obstacle == "" && !w.granted(unlocked) {
			return joined(fmt.Sprintf("; %v is out of reach", t), unlocked.terrain(w))
		}
	}
	return ""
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

// whyUnset is for a variable that the last of some locks wants, if there are any.
func (s *state) whyUnset(name string, blamed []*Thing) string {
	setters, before := s.setters(name), s.rangeOf(name)
	switch {
	case s.World.Lacks(name):
		return "which is kept at 0"
	case setters == nil:
		return "which nothing gives"
	}
	changed, from := s.touching(setters[0]), s.pastWinning()
	changed.granted = func(s *state) bool { return s.rangeOf(name) != before }
	// Whatever lies beyond the lock is behind it, though other locks may be there too.
	if blamed != nil {
		lock := blamed[len(blamed)-1]
		if despite, _ := from.unlocked(lock); !changed.granted(despite) {
			beyond, _ := from.forcing(lock).unlocked()
			if slices.ContainsFunc(setters, func(t *Thing) bool { return beyond.contact(t) != Untouched && despite.contact(t) == Untouched }) {
				return "which is behind it"
			}
		}
	}
	if at := slices.IndexFunc(setters, func(t *Thing) bool { return s.contact(t) != Untouched }); at >= 0 {
		return fmt.Sprintf("which %v never gives", setters[at])
	}
	what := fmt.Sprintf("and %v is out of reach", setters[0])
	if len(blamed) > deepest || blamed == nil {
		return what
	}
	return joined(what, from.whyNot(changed, blamed))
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

// otherExit names an exit that might have been enough, unless what keeps the player from it has been told.
func (s *state) otherExit(w wish, told string) string {
	exits := slices.DeleteFunc(slices.Clone(s.things), func(t *Thing) bool {
		return !t.Kind.Powers.May(sim.Travels) || s.reached[t.area.number] == nil || s.contact(t) != Untouched
	})
	for _, t := range exits[:min(len(exits), mostTried)] {
		after := s.clone()
		after.travel(t, Moving)
		after.settle()
		if after, _ = after.unlocked(); w.granted(after) {
			if why := s.terrain(s.touching(t)); why != told {
				return joined(fmt.Sprintf("; %v may lead there, but is out of reach", t), why)
			}
			break
		}
	}
	return ""
}

// lacking names an ability that the level has somewhere, and that might have been enough.
func (s *state) lacking(w wish) string {
	for _, ability := range s.Abilities {
		if s.mayHave(ability) || ability.Absent || ability.Gain == "" && s.setters(ability.Name) == nil && !s.World.Lacks(ability.Name) {
			continue
		}
		with := s.clone()
		with.gained = append(with.gained, ability.Name)
		with.settle()
		switch with, _ = with.unlocked(); {
		case !w.granted(with):
		case ability.Gain != "":
			return fmt.Sprintf("; there may be a way with %s, but none can be reached", ability.Gain)
		default:
			return fmt.Sprintf("; it takes %s, %s", ability.Name, s.whyUnset(ability.Name, nil))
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
	return fmt.Sprintf("there are too few of %q, in whatever order they are spent: after %d, none is left for %s%s",
		name, len(s.paid), strings.Join(unpaid[:min(len(unpaid), 3)], " or "), s.missed(name))
}
