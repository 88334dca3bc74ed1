package prove

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// leg is one search within a journey.
type leg struct {
	attempt
	j    *journey
	spot uint64 // its aim and its exact start

	// How things stood at its start.
	values   []int
	changes  uint64
	standing int
	// What was last found of whether the goal still wants its aim.
	lasting   uint64
	collected bool

	giveUpAt int           // in the search's nodes
	made     bool          // it has met its aim
	over     bool          // and that led to a new situation, or there is no need that it should
	midAir   replay.Script // the first inputs that met its aim, if the player was not yet at rest
}

// legPatience is how many nodes a leg's first round may spend without getting nearer. Each later one has four times more.
const legPatience = 3000

func (j *journey) newLeg(a attempt) *leg {
	w, player := j.world, j.world.Player()
	l := &leg{attempt: a, j: j, changes: j.changesIn(w, w.Room), standing: j.standing(w), lasting: w.LastingHash()}
	l.spot = Mix(Mix(Mix(Mix(0, a.aim.id), player.Pos.X.Floor()), player.Pos.Y.Floor()), int(w.Input().Buttons))
	for _, name := range a.aim.sets {
		l.values = append(l.values, w.Variable(name))
	}
	j.leg, j.start, j.closest, j.leastEstimate = l, a.from.state, replay.Script{}, Hopeless
	return l
}

func (l *leg) persevere() { l.giveUpAt = l.j.reached + legPatience<<min(2*l.round, 16) }

// repeatKnown tries the inputs that have made this leg before, and reports whether they do again.
func (l *leg) repeatKnown() bool {
	j := l.j
	for _, script := range j.known[l.spot] {
		j.world.Restore(j.start)
		passage := noPassage
		for i := 0; i < len(script.Steps) && passage == noPassage; i++ {
			step := script.Steps[i]
			for ticks := step.Ticks; ticks > 0; {
				length, passed := j.play(&Move{Input: step.Input, Ticks: ticks})
				if ticks, passage = ticks-length, max(passage, passed); length == 0 || passed != noPassage && ticks > 0 {
					ticks, passage = 0, strayed
				}
			}
			if passage != noPassage && i < len(script.Steps)-1 {
				passage = strayed
			}
		}
		j.reached++
		if passage != strayed && j.world.Outcome() == sim.Playing && !j.spoilt(j.world) {
			if l.ends(passage, func() replay.Script { return script }); l.made {
				return true
			}
		}
	}
	return false
}

func (l *leg) search() {
	j := l.j
	j.world.Restore(j.start)
	if j.guide = j.guideTo(l.aim); j.guide == nil {
		return
	}
	l.persevere()
	j.findWin(l.round)
	if j.world.Restore(j.start); !l.made && l.midAir.Steps != nil {
		for input := range l.midAir.Inputs() {
			j.world.Step(input)
		}
		l.made = true
		j.arrive(l.from, l.midAir, l.round)
	}
}

// passage says whether a move took the player through an exit or an edge.
type passage uint8

const (
	noPassage passage = iota
	strayed           // through one that the leg was not making for
	passedAim
)

// passageOf looks at a tick's events, given where the player was before it.
func (l *leg) passageOf(w *sim.World, wasNear bool) passage {
	for _, event := range w.Events() {
		if event.Kind == sim.EventExit || event.Kind == sim.EventEdge {
			if l.aim.purpose == toPass && wasNear {
				return passedAim
			}
			return strayed
		}
	}
	return noPassage
}

// near reports whether the player is at the leg's aim.
func (l *leg) near(w *sim.World) bool {
	player := w.Player()
	box := l.aim.Box
	if a := w.Get(l.aim.Actor); a != nil {
		box = a.Box()
	}
	return player != nil && player.Box().Overlaps(box.Grow(content.TileSide))
}

// ends reports whether the search should go no further from the world, which is then a situation of the journey.
func (l *leg) ends(p passage, script func() replay.Script) bool {
	w := l.j.world
	switch {
	case w.Player() == nil:
	case p == noPassage && w.Holding() != nil:
		return false
	case p == strayed:
		l.j.arrive(l.from, script(), 0)
	case p == noPassage && l.aim.purpose == toSee && w.Player().Box().Overlaps(l.aim.Box):
		l.aim.seen, l.made, l.over = true, true, true
	case p == noPassage && !l.achieved(w):
		return false
	case p == noPassage && l.j.grounded && !w.Player().Grounded:
		// What is taken in a jump may cost a life, so the leg goes on until the player has landed.
		if l.midAir.Steps == nil {
			l.midAir = script()
		}
		return false
	default:
		inputs := script()
		if known := l.j.known[l.spot]; len(known) < 4 && !slices.ContainsFunc(known, func(s replay.Script) bool { return slices.Equal(s.Steps, inputs.Steps) }) {
			l.j.known[l.spot] = append(known, inputs)
		}
		l.made, l.over = true, l.j.arrive(l.from, inputs, l.round) || l.round == 0
	}
	return true
}

// achieved reports whether the leg's aim has been used, taken or got.
func (l *leg) achieved(w *sim.World) bool {
	switch a := l.aim; a.purpose {
	case toUse:
		for i, name := range a.sets {
			if w.Variable(name) != l.values[i] {
				return true
			}
		}
		return w.Get(a.Actor) == nil && !w.Asleep(a.Actor) || w.LastingHash() != l.lasting && l.j.changesIn(w, w.Room) != l.changes
	case toCollect:
		if hash := w.LastingHash(); hash != l.lasting {
			l.lasting, l.collected = hash, !slices.Contains(l.j.goal.Wanted(w, w.Room), a.Box)
		}
		return l.collected
	case toPrepare:
		return l.j.standing(w) > l.standing
	}
	return false
}
