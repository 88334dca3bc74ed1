package behaviour

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// table is one enemies/NAME.toml or things/NAME.toml, checked and ready to run.
type table struct {
	setting *Setting
	states  []state
	start   []transition // the last always holds
	death   []verb
	// dying is the state in which the death verbs run, if one of them has to wait or holds the world still; or else 0.
	dying             uint16
	score             int
	life              int32
	gravity           fix.Num
	burst, burstSound string
	overlay, badge    *content.Animation

	thing, mortal, boss bool
	walled              bool // walls stop it
	keeps               bool // its state, between visits
	fillsCell           bool
	barred              func(*sim.World, fix.Box) bool // where it cannot go, besides walls
	// What its words imply.
	feelsHits, feelsEntry, feelsWeight, pushable, moves bool
	// ownWords is set if it uses a Go program's own words, and driven if its actor is that program's.
	ownWords, driven bool
	conditions       []Effect // those of its own words
}

type state struct {
	name, animation string
	verbs           []verb
	exits           []transition
	surface         content.Collision
	adds            string // the variable that is 1 more while this lasts
	// settled is the ticks after which every verb that acts only so many times has done so.
	settled                      int
	prompts                      []logic.Condition // under which it can be used
	touch, stomp, shielded, gone bool
	moves, random                bool
	// arrived, if it is set, tells whether its verb "move" has got to the end, and parks whether it then stays there.
	arrived Test
	parks   bool
	loop    uint16 // the same for states that lead to each other
}

type verb struct {
	act Action
	rhythm
	only logic.Condition
	// hold is set for a verb that holds the world still, and waits for one that may have to be tried again.
	hold  holding
	waits bool
	does  *declared
	needs Cause  // of a condition
	route *route // of a "move" that comes to an end
}

// rhythm says on which ticks of a state a verb acts.
type rhythm struct {
	after, every, times int
	read                bool // the verb has asked for "every" itself
}

func (r rhythm) due(ticks int) bool {
	ticks -= r.after
	if ticks <= 0 || r.every == Once {
		return ticks == 0
	}
	return ticks%r.every == 0 && (r.times == 0 || ticks/r.every < r.times)
}

// end returns the first tick after the last action, or 0 if there is no last.
func (r rhythm) end() int {
	if r.every != Once && r.times == 0 {
		return 0
	}
	return r.after + r.every*max(r.times-1, 0) + 1
}

type transition struct {
	only      logic.Condition
	test      Test // nil if the condition is the whole test
	unless    bool
	needs     Cause
	onLeaving bool // it holds once the player is no longer touching it, or standing on it
	targets   []uint16
}

// firstThatHolds returns the state that some transitions lead to now.
func firstThatHolds(transitions []transition, w *sim.World, e *Enemy) (state uint16, found bool) {
	for i := range transitions {
		x := &transitions[i]
		switch {
		case !x.only.Holds(w) || x.test != nil && x.test(w, e) == x.unless:
		case len(x.targets) == 1:
			return x.targets[0], true
		default:
			return x.targets[w.Random(len(x.targets))], true
		}
	}
	return 0, false
}

func (t *table) reach(transitions []transition, reached []bool) {
	for _, x := range transitions {
		for _, target := range x.targets {
			if !reached[target] {
				reached[target] = true
				t.reach(t.states[target].exits, reached)
			}
		}
	}
}
