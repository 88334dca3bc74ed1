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

func (s *state) rangeOf(name string) logic.Range {
	number, known := s.variables[name]
	if !known {
		return logic.Any() // it belongs to a kind that Go code has spawned without declaring it
	}
	b := &s.values[number]
	if b.lacking {
		return logic.Range{}
	}
	return logic.Range{Low: b.given.Low + b.added.Low, High: b.given.High + b.added.High}
}

// change widens a variable's bounds.
func (s *state) change(name string, widen func(b *bounds)) {
	if number, known := s.variables[name]; known {
		before := s.values[number]
		widen(&s.values[number])
		s.grew = s.grew || s.values[number] != before
	}
}

func (s *state) give(name string, values logic.Range) {
	s.change(name, func(b *bounds) { b.given, b.replaced = b.given.Union(values), true })
}

func (s *state) giveAnything(uses []sim.Use) {
	for _, use := range uses {
		if use.Sets {
			s.give(use.Variable, logic.Any())
		}
	}
}

func (s *state) addTo(name string, amount logic.Range, once bool) {
	if !once {
		amount = logic.Range{Low: max(amount.Low, -1) * endless, High: min(amount.High, 1) * endless}
	}
	s.change(name, func(b *bounds) {
		b.added = logic.Range{Low: max(b.added.Low+min(amount.Low, 0), -endless), High: min(b.added.High+max(amount.High, 0), endless)}
	})
}

func (s *state) apply(changes logic.Changes, once bool) {
	for _, change := range changes {
		if values, adds := change.Bounds(); adds {
			s.addTo(change.Variable, logic.Range{Low: min(values.Low, 0), High: max(values.High, 0)}, once)
		} else {
			s.give(change.Variable, values)
		}
	}
}

func (s *state) mayHold(c logic.Condition) bool {
	hold, _ := c.May(s.rangeOf)
	return hold
}

func (s *state) mayHave(ability Ability) bool {
	return ability.Held || slices.Contains(s.gained, ability.Name) || ability.Gain == "" && s.rangeOf(ability.Name) != logic.Range{}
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
