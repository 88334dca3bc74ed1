// Package refute argues that a level cannot be won. It knows rooms, exits, variables and tables, and no genre: a genre
// says only what its player might touch in a [Scene], or takes the [Flood] that serves any player who cannot pass walls.
//
// The argument is a fixed point in which nothing is ever lost. A place that might be reached stays so, a variable keeps
// every value that it might have had, and a door that might open stays open. Only tolls, such as the keys that doors
// take, are counted, by trying every order of paying them. So what it does not reach, no play can.
package refute

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// Argument is what a genre tells the argument. It holds for a level that is won only by a parts.Goal, or by an actor that
// declares sim.Wins.
type Argument struct {
	// World is the state to argue from, which is left as it is.
	World *sim.World
	// Smallest and Largest bound the player's body.
	Smallest, Largest fix.Vec
	// Pit is how many rows under a room the player can be in. Otherwise, what is outside all rooms is a wall.
	Pit int
	// Abilities is the variables that Reach asks about, and the Gains that it reports.
	Abilities []Ability
	// KnocksBack is set if a blow can move a table's actor that is not Still.
	KnocksBack bool
	// Returns is other places in the World's room that the rules may yet put the player's feet back in.
	Returns []fix.Vec
	// Knows, if set, reports whether Reach allows for all that an actor written in Go can do to move the player.
	Knows func(thing *Thing) bool
	// Reach reports all that the player might touch. It may say too much, but never too little.
	Reach func(scene *Scene) Reached
	// Explain, if set, says what keeps the player from one of a scene's Spots, or returns "".
	Explain func(scene *Scene, spot int) string
	// Needs is what the goal wants besides a win.
	Needs []Need
	// Demand must hold at the win.
	Demand logic.Condition
}

// Ability is something that changes where the player can get to.
type Ability struct {
	Name string
	// Held grants it from the start, whatever any variable says.
	Held bool
	// Strikes is how far from the player's body it can hit things.
	Strikes fix.Num
	// Gain is for one that is no variable: it is what gives it, as in "a mushroom".
	Gain string
	// Absent is set if the level has no such Gain, so that no reason asks for one. It has no part in the verdict.
	Absent bool
}

// Anywhere is the Strikes of a weapon that reaches the whole room.
const Anywhere = fix.Max

// Need is something that must be touched before the win, in any one of some places.
type Need struct {
	Name   string // as in "the gem at 3,4"
	Places []Place
}

// NeedOf returns the need to touch a treasure.
func NeedOf(t parts.Treasure) Need {
	return Need{Name: "the " + t.Name + " at " + nameCell(t.Room, t.Box.Min), Places: []Place{{t.Room, t.Box}}}
}

// Place is a box in a room.
type Place struct {
	Room *sim.Room
	Box  fix.Box
}

// Limits on the effort. Past them nothing is claimed.
const (
	mostWork   = 60_000_000 // in cells visited
	mostOrders = 20_000     // sets of tolls
	mostReturn = 4          // needs from which a way back is sought
)

// Refute returns why no inputs can win, or else what the level has that the argument cannot allow for.
func (a Argument) Refute() prove.Refutation {
	l := newLevel(a)
	s := l.begin()
	s.settle()
	if s.obstacle != "" {
		return prove.Refutation{Obstacle: s.obstacle}
	}
	var reason string
	if !s.met() {
		reason = s.explain()
	} else if reason = l.countTolls(); reason == "" {
		reason = s.noWayBack()
	}
	if reason != "" {
		return prove.Refutation{Reason: reason}
	}
	return prove.Refutation{Doubt: cmp.Or(l.gaveUp, s.doubt)}
}

// Touchable reports, for each of the Needs, whether the player might ever touch it.
func (a Argument) Touchable() []bool {
	l := newLevel(a)
	l.thorough = true
	s := l.begin()
	s.settle()
	touchable := make([]bool, len(a.Needs))
	for i := range touchable {
		touchable[i] = s.obstacle != "" || s.has(i)
	}
	return touchable
}

// countTolls tries every order of paying, and returns why none wins.
func (l *level) countTolls() (reason string) {
	if !slices.ContainsFunc(l.things, (*Thing).takesToll) {
		return ""
	}
	first := l.begin()
	first.counting = true
	waiting, seen, furthest := []*state{first}, map[string]bool{}, first
	for len(waiting) > 0 {
		s := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if s.settle(); s.obstacle != "" || s.met() {
			return ""
		}
		if len(seen) > mostOrders {
			l.gaveUp = "there are too many orders of spending keys to rule them all out"
			return ""
		}
		if len(s.paid) > len(furthest.paid) {
			furthest = s
		}
		for _, toll := range s.payable() {
			paid := append(slices.Clone(s.paid), toll)
			slices.SortFunc(paid, func(a, b visit) int { return a.number() - b.number() })
			if key := keyOf(paid); !seen[key] {
				next := s.clone()
				next.paid, seen[key] = paid, true
				next.enter(toll.thing, toll.node)
				waiting = append(waiting, next)
			}
		}
	}
	return furthest.explainTolls()
}

// noWayBack returns why the level cannot be won after one of its needs has been met. It tries the lowest few.
func (s *state) noWayBack() (reason string) {
	var order []int
	for i := range s.Needs {
		order = append(order, i)
	}
	depth := func(need int) fix.Num { return s.Needs[need].Places[0].Box.Max.Y }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(depth(b), depth(a)) })
	if s.thorough = true; order != nil {
		s.settle() // since anything may have been done before the need is met
	}
	s.thorough, s.afterwards = false, true
	for _, need := range order[:min(len(order), mostReturn)] {
		after := s.restartedAt(need)
		if after.settle(); after.obstacle == "" && !after.won {
			return joined("there is no way back from "+s.Needs[need].Name, after.inTheWay(after.wins()))
		}
	}
	return ""
}
