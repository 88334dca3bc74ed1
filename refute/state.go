package refute

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// state is all that might have happened so far. It only ever grows.
type state struct {
	*level
	values       []bounds // by variable
	visited      []bool   // the nodes of all things
	fired        []uint64 // for each of those, the effects that have acted
	marks        []mark   // by thing
	gained       []string
	abilityCount int        // when the areas were last explored
	entries      [][]Entry  // by area; each list is replaced, and never changed
	reached      []*Reached // by area; nil until it is entered
	stale        []bool     // by area: its scene may have changed
	// counting keeps the nodes that take a toll out of reach, but for those that have been paid.
	counting bool
	paid     []visit

	won, grew       bool
	obstacle, doubt string
}

type mark uint8

const (
	present mark = 1 << iota
	spawned
	opened // it may be no wall
	ended
	forced // to explain a failure, it is taken to be open and present
)

// bounds is the values that a variable might have been given, and all that might have been added to them.
type bounds struct {
	given, added logic.Range
	replaced     bool // so that tolls say nothing of its value
	lacking      bool
}

// endless is more than any sum of changes that are made once.
const endless = 1 << 50

// visit is a thing's coming to one of its nodes.
type visit struct {
	thing *Thing
	node  int
}

func (v visit) number() int { return v.thing.firstNode + v.node }

func keyOf(visits []visit) string {
	var key []byte
	for _, v := range visits {
		key = binary.AppendUvarint(key, uint64(v.number()))
	}
	return string(key)
}

func (l *level) begin() *state {
	w := l.World
	s := &state{
		level: l, values: make([]bounds, len(l.variables)), visited: make([]bool, l.nodes), fired: make([]uint64, l.nodes), marks: make([]mark, len(l.things)),
		entries: make([][]Entry, len(l.areas)), reached: make([]*Reached, len(l.areas)), stale: make([]bool, len(l.areas)),
	}
	for name, number := range l.variables {
		if s.values[number] = (bounds{given: logic.Only(w.Variable(name)), lacking: w.Lacks(name)}); w.TicksUntilReset(name) > 0 {
			s.give(name, logic.Only(0))
		}
	}
	s.giveAnything(w.Stage.Game.Book.Variables)
	if s.obstacle = uncovered(w); s.obstacle == "" {
		s.arrive(w.Room, Entry{Now, pointAt(w.Player().Feet()), Moving})
		for _, feet := range l.Returns {
			s.arrive(w.Room, Entry{Arriving, pointAt(feet), Resting})
		}
	}
	s.won = w.Outcome() == sim.Won
	return s
}

func uncovered(w *sim.World) (obstacle string) {
	switch stage := w.Stage; {
	case w.Player() == nil:
		return "there is no player"
	case stage.Unknown() != "":
		return stage.Unknown() + " means nothing to this program, but may to the game's own"
	case w.Leaving():
		return "the player is on their way to another place"
	}
	for _, role := range w.Room.Roles {
		if w.Stage.Game.Touches(role.Name) {
			return fmt.Sprintf("nothing bounds what the role %q can do for the player", role.Name)
		}
	}
	return ""
}

func pointAt(at fix.Vec) fix.Box { return fix.Box{Min: at, Max: at} }

func (s *state) clone() *state {
	c := *s
	c.values, c.visited, c.fired, c.marks = slices.Clone(s.values), slices.Clone(s.visited), slices.Clone(s.fired), slices.Clone(s.marks)
	c.entries, c.reached, c.stale, c.gained = slices.Clone(s.entries), slices.Clone(s.reached), slices.Clone(s.stale), slices.Clip(s.gained)
	return &c
}

// restartedAt returns the state with all its variables and things, but with the player just at a need, or trying again.
func (s *state) restartedAt(need int) *state {
	after := s.clone()
	clear(after.entries)
	clear(after.reached)
	after.won = false
	for _, at := range s.needs[need] {
		if momentum := s.touched(at.area, at.spot); momentum != Untouched {
			after.addEntry(at.area, Entry{Touching, at.area.spots[at.spot].Box, momentum})
		}
	}
	for _, t := range s.things {
		if t.Kind.Powers.May(sim.Saves) && s.marks[t.number]&present != 0 && s.contact(t) != Untouched {
			after.save(t)
		}
	}
	return after
}

// met reports whether the goal might be.
func (s *state) met() bool { return s.won && s.unmetNeed() < 0 && s.mayHold(s.Demand) }

func (s *state) unmetNeed() int {
	for i := range s.needs {
		if !s.afterwards && !s.has(i) {
			return i
		}
	}
	return -1
}

func (s *state) has(need int) bool {
	return slices.ContainsFunc(s.needs[need], func(at spotIn) bool { return s.touched(at.area, at.spot) != Untouched })
}

func (s *state) touched(a *area, spot int) Momentum {
	if s.reached[a.number] == nil {
		return Untouched
	}
	return s.reached[a.number].Touched[spot]
}

// presence returns the most momentum that the player can have in a thing's room.
func (s *state) presence(t *Thing) Momentum {
	if spot := s.rooms[t.Room.Index].spot; spot >= 0 {
		return s.touched(t.area, spot)
	} else if reached := s.reached[t.area.number]; reached != nil {
		return reached.Most
	}
	return Untouched
}

func (s *state) contact(t *Thing) Momentum {
	if t.touch < 0 {
		return s.presence(t)
	}
	return s.touched(t.area, t.touch)
}

// settle grows the state until it wins or can grow no more.
func (s *state) settle() {
	for s.grew = true; s.grew && s.obstacle == "" && (s.thorough || !s.met()); {
		s.grew = false
		has := s.abilities()
		for i := range s.stale {
			s.stale[i] = s.stale[i] || len(has) != s.abilityCount
		}
		s.abilityCount = len(has)
		for _, a := range s.areas {
			if s.entries[a.number] == nil {
				continue
			}
			if s.reached[a.number] == nil {
				s.foresee(a)
			}
			if s.stale[a.number] {
				s.explore(a, has)
			}
			for _, t := range a.things {
				if s.obstacle == "" && s.presence(t) != Untouched {
					s.advance(t)
				}
			}
		}
	}
}

func (s *state) abilities() (has []string) {
	for _, ability := range s.Abilities {
		if s.mayHave(ability) {
			has = append(has, ability.Name)
		}
	}
	return has
}

// foresee brings in an area's things before it is first explored, which saves exploring it without them.
func (s *state) foresee(a *area) {
	for _, t := range a.things {
		s.bringIn(t)
	}
}

func (s *state) mark(t *Thing, m mark) {
	if s.marks[t.number]&m != m {
		s.marks[t.number], s.grew, s.stale[t.area.number] = s.marks[t.number]|m, true, true
	}
}

func (s *state) arrive(in *sim.Room, entry Entry) {
	entry.Box = entry.Box.Add(s.rooms[in.Index].Shift())
	s.addEntry(s.rooms[in.Index].area, entry)
}

// addEntry keeps an area's entries in order, so that the same ones make the same scene.
func (s *state) addEntry(a *area, entry Entry) {
	entries := s.entries[a.number]
	at, found := slices.BinarySearchFunc(entries, entry, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Way, b.Way), cmp.Compare(a.Box.Min.X, b.Box.Min.X), cmp.Compare(a.Box.Min.Y, b.Box.Min.Y),
			cmp.Compare(a.Box.Max.X, b.Box.Max.X), cmp.Compare(a.Box.Max.Y, b.Box.Max.Y))
	})
	if found && entries[at].Momentum >= entry.Momentum {
		return
	}
	if entries = slices.Clone(entries); found {
		entries[at] = entry
	} else {
		entries = slices.Insert(entries, at, entry)
	}
	s.entries[a.number], s.stale[a.number], s.grew = entries, true, true
}

// sceneOf returns an area as it might be, and a key that is the same for the same scene.
func (s *state) sceneOf(a *area, has []string) (scene *Scene, key string) {
	scene = &Scene{Area: &a.Area, Shove: s.shove, Entries: s.entries[a.number], Spots: a.spots, has: has}
	stops := !s.thorough && (s.afterwards || len(s.needs) == 0) && s.Demand.Always()
	if !stops {
		scene.Spots = slices.Clone(a.spots)
		for i := range scene.Spots {
			scene.Spots[i].Ends = false
		}
	}
	text := fmt.Append(nil, stops, has, scene.Entries)
	for _, t := range a.things {
		marks := s.marks[t.number]
		if text = append(text, byte(marks&(present|opened|forced))); marks&present == 0 {
			continue
		}
		if scene.Things = append(scene.Things, t); t.wall && marks&(opened|forced) == 0 {
			scene.Shut = append(scene.Shut, t)
		}
		for i, node := range t.nodes {
			for n := range node.Effects {
				if e := &node.Effects[n]; (e.Throws || e.Tiles) && s.fired[t.firstNode+i]>>min(n, 63)&1 != 0 {
					text = fmt.Append(text, " ", i, n, ";")
					scene.add(t, e)
				}
			}
		}
	}
	return scene, string(text)
}

func (s *Scene) add(t *Thing, e *behaviour.Effect) {
	switch {
	case e.Throws:
		s.Throws = append(s.Throws, Throw{By: t, Height: e.Throw.Y, From: t.Box.Grow(t.Outline.Reach), Anywhere: t.Roams || !e.AtContact})
	case e.Fixed:
		s.Changed = append(s.Changed, e.Box.Add(t.Room.Shift()))
	default:
		s.Changed = append(s.Changed, fix.Box{Min: t.Box.Min.Add(e.Box.Min), Max: t.Box.Max.Add(e.Box.Max)})
	}
}

// explore asks the genre what might be touched in an area, unless it has said so already.
func (s *state) explore(a *area, has []string) {
	if s.stale[a.number] = false; !a.laidOut {
		a.laidOut = true
		a.layOut(s.World)
	}
	if s.obstacle = cmp.Or(s.obstacle, a.obstacle); s.obstacle != "" {
		return
	}
	scene, key := s.sceneOf(a, has)
	reached := a.reached[key]
	if reached == nil {
		if s.work > mostWork {
			s.gaveUp = "the level is too large to be ruled out"
			s.obstacle = s.gaveUp
			return
		}
		reached = new(s.Reach(scene))
		a.reached[key], s.work = reached, s.work+reached.Work
	}
	if s.obstacle = reached.Obstacle; s.obstacle != "" {
		return
	}
	s.reached[a.number], s.grew, s.doubt = reached, true, cmp.Or(s.doubt, reached.Doubt)
	for _, gain := range reached.Gains {
		if !slices.Contains(s.gained, gain) {
			s.gained = append(s.gained, gain)
		}
	}
}
