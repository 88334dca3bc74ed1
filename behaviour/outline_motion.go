package behaviour

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/fix"
)

// Motion bounds where a table's actor can get to.
type Motion struct {
	Gait Gait
	// Speed is the most sideways for one that Walks, and in any direction for one that Follows.
	Speed fix.Num
	// Hop is the most upward speed, and Gravity the least, of one that Walks.
	Hop, Gravity fix.Num

	offsets  fix.Box   // of its centre from where it entered
	places   []fix.Vec // in the map
	fillCell bool
}

// Gait is a way of getting about.
type Gait uint8

// The gaits.
const (
	Still   Gait = iota
	Follows      // a path, within its Sweep
	Walks        // or hops or falls, and is stopped by walls
	Roams        // anywhere in its room
)

// Sweep returns the box that holds the body of an actor that is Still or Follows, given it as it is now or as a map has it.
func (m *Motion) Sweep(e *Enemy) fix.Box {
	body := e.Box()
	if m.fillCell {
		body = fix.BoxAt(e.cell(), e.Size)
	}
	if m.Gait == Still {
		return body
	}
	origin := cmp.Or(e.Origin, body.Centre())
	centres := m.offsets.Add(origin)
	for _, place := range m.places {
		centres = centres.Union(fix.Box{Min: place, Max: place})
	}
	// A step towards a place is rounded, and so may stray a little from the straight line.
	return body.Union(fix.Box{Min: centres.Min.Sub(e.Size.Half()), Max: centres.Max.Add(e.Size.Half())}.Grow(fix.One / 4))
}

func (t *table) motion() Motion {
	m := Motion{Gravity: t.gravity, fillCell: t.fillsCell}
	var words []string
	steady := true // in no state does it coast on at the speed that it had
	add := func(verbs []verb, moves bool) {
		driven := false
		for i := range verbs {
			v := &verbs[i]
			own := &v.does.motion
			if steady = steady && (!moves || !v.waits); own.Gait == Still {
				continue
			}
			words, driven = append(words, v.does.word), driven || v.after == 0 && v.every == 1 && v.times == 0 && v.isSure()
			m.Speed, m.Hop, m.offsets, m.places = max(m.Speed, own.Speed), max(m.Hop, own.Hop), m.offsets.Union(own.offsets), append(m.places, own.places...)
			if v.does.word == "fall" {
				m.Gravity = min(m.Gravity, own.Gravity)
			}
		}
		steady = steady && (driven || !moves)
	}
	add(t.death, false)
	for i := range t.states {
		add(t.states[i].verbs, t.states[i].moves)
	}
	only := func(allowed ...string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(allowed, word) })
	}
	switch loose := t.walled || t.gravity > 0; {
	case t.ownWords || t.driven:
		m.Gait = Roams
	case !loose && only("reverse"):
	case !loose && steady && (only("move", "return") || only("orbit", "return")):
		m.Gait = Follows
	case t.walled && m.Gravity > 0 && !t.setting.FromAbove && only("walk", "hop", "fall", "pushed", "brake", "reverse"):
		m.Gait = Walks
	default:
		m.Gait = Roams
	}
	return m
}
