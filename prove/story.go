package prove

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/sim"
)

// story is all that has been done in a level that bears on the way through it. It never changes once it is interned.
type story struct {
	values []int32      // of the study's variables
	rooms  []*roomState // nil for a room that is as its map has it
	taken  []bool       // by a thing's number
	timers []string     // the variables that are about to be reset
	// lateness counts the steps since those began. Graphs do not know how much time is left, so a route is planned to
	// be as early as it can.
	lateness int32
	// holes is, by room, the walls that were broken before the explorer set out.
	holes map[string][]sim.TileChange

	study  *study
	number int32
	done   int // how much that is
	// pending counts its situations and links that are still to be looked at, and fresh lists the situations that
	// have yet to be put in zones.
	pending int
	fresh   []int32
}

// roomState is what has lastingly changed in a room, as far as a story goes.
type roomState struct {
	sim.RoomProgress
	broken int // of its footTiles
	hash   uint64
}

func (r *roomState) key() uint64 {
	if r == nil {
		return 0
	}
	return r.hash
}

// stateIn returns nil if nothing has changed.
func (r *roomStudy) stateIn(w *sim.World) *roomState {
	var s roomState
	for _, t := range r.things {
		if !t.tracked {
			continue
		}
		if id := t.Object.ID; w.Gone(t.ref) {
			s.Gone, s.hash = append(s.Gone, id), Mix(s.hash, id)
		} else if state, ticks := w.Kept(t.ref); state >= 0 {
			if s.States == nil {
				s.States = map[int]sim.KeptState{}
			}
			s.States[id], s.hash = sim.KeptState{Name: t.Kind.States[state], Ticks: ticks}, Mix(Mix(s.hash, id), state)
		}
	}
	for cell, role := range w.SetTiles(r.Room) {
		s.Tiles = append(s.Tiles, sim.TileChange{Col: cell.X, Row: cell.Y, Role: role, Set: true})
		s.hash = mixText(Mix(Mix(s.hash, cell.X), cell.Y), role)
	}
	// It is taken to matter only how many are broken, since the worst is when they all are.
	for _, cell := range r.footTiles {
		if role := r.brokenRole(w, cell); role != "" {
			s.Tiles, s.broken = append(s.Tiles, sim.TileChange{Col: cell.X, Row: cell.Y, Role: role}), s.broken+1
			s.hash = Mix(s.hash, s.broken)
		}
	}
	if s.hash == 0 {
		return nil
	}
	return new(s)
}

func (s *study) timersIn(w *sim.World) (names []string) {
	for _, v := range s.variables {
		if w.NextReset() > 0 && w.TicksUntilReset(v.name) > 0 {
			names = append(names, v.name)
		}
	}
	slices.Sort(names)
	return names
}

// storyOf returns the story so far of a world.
func (s *study) storyOf(w *sim.World, goal sim.Goal) *story {
	st := &story{study: s, taken: make([]bool, s.counted), timers: s.timersIn(w)}
	for _, v := range s.variables {
		st.values = append(st.values, int32(w.Variable(v.name)-s.rooms[w.Room.Index].weighed(w, v.name)))
	}
	st.holes = map[string][]sim.TileChange{}
	done := w.Progress()
	for _, r := range s.rooms {
		st.rooms = append(st.rooms, r.stateIn(w))
		for _, tile := range done.Rooms[r.Name].Tiles {
			if !tile.Set && r.brokenRole(w, image.Pt(tile.Col, tile.Row)) == tile.Role {
				st.holes[r.Name] = append(st.holes[r.Name], tile)
			}
		}
		for _, t := range r.things {
			if t.isCounted() && t.part != wanted {
				st.taken[t.number] = isTaken(w, t, goal)
			}
		}
	}
	return st
}

func isTaken(w *sim.World, t *thing, goal sim.Goal) bool {
	if t.part == wanted {
		return !slices.Contains(goal.Wanted(w, t.room.Room), t.box)
	}
	return w.Gone(t.ref)
}

// Variable implements logic.Values.
func (s *story) Variable(name string) int {
	if number, matters := s.study.numbers[name]; matters {
		return int(s.values[number])
	}
	return 0
}

// mostLateness is where lateness stops.
const mostLateness = 4

// next returns a copy, to be changed into the story one step later.
func (s *story) next() *story {
	return &story{
		study: s.study, values: slices.Clone(s.values), rooms: s.rooms, taken: s.taken, timers: s.timers, holes: s.holes,
		lateness: min(s.lateness+1, mostLateness) * int32(oneIf(s.timers != nil)),
	}
}

// add changes variables, but for those that are kept at 0.
func (s *story) add(changes []change, without []string) {
	for _, c := range changes {
		if number, matters := s.study.numbers[c.variable]; matters && !slices.Contains(without, c.variable) {
			v, value := s.study.variables[number], int(s.values[number])+c.amount
			if c.amount > 0 && !v.exact {
				value = min(value, max(v.most, int(s.values[number])))
			}
			s.values[number] = int32(value)
		}
	}
}

// sum returns a hash of the story, and counts how much has been done.
func (s *story) sum() (hash uint64, done int) {
	for _, value := range s.values {
		hash, done = Mix(hash, value), done+oneIf(value != 0)
	}
	for i, room := range s.rooms {
		if room != nil {
			hash, done = Mix(Mix(hash, i), room.hash), done+2*(len(room.Gone)+oneIf(len(room.Tiles) > room.broken))
		}
	}
	for i, taken := range s.taken {
		if taken {
			hash, done = Mix(hash, ^i), done+2
		}
	}
	for _, name := range s.timers {
		hash = Mix(mixText(hash, name), s.lateness)
	}
	return hash, done
}

// setting is the same for the stories in which a room plays alike.
func (s *story) setting(r *roomStudy) uint64 {
	key := r.hash
	for _, room := range r.scope {
		key = Mix(key, s.rooms[room.Index].key())
	}
	for _, hole := range s.holes[r.Name] {
		key = Mix(Mix(key, hole.Col), hole.Row)
	}
	for i := range r.reads {
		key = Mix(key, r.reads[i].class(int(s.values[r.reads[i].variable])))
	}
	for _, name := range s.timers {
		key = Mix(mixText(key, name), s.Variable(name))
	}
	return key
}

// progress returns as much of the story as one room needs.
func (s *story) progress(r *roomStudy) *sim.Progress {
	p := &sim.Progress{Variables: map[string]int{}, Rooms: map[string]sim.RoomProgress{}}
	for i, v := range s.study.variables {
		p.Variables[v.name] = int(s.values[i])
	}
	for _, room := range r.scope {
		if state := s.rooms[room.Index]; state != nil {
			p.Rooms[room.Name] = state.RoomProgress
		}
	}
	if holes := s.holes[r.Name]; holes != nil {
		room := p.Rooms[r.Name]
		room.Tiles = slices.Concat(holes, room.Tiles)
		p.Rooms[r.Name] = room
	}
	return p
}

// facts is as much of a world as an effect can change.
type facts struct {
	lasting uint64
	values  []int // less what the room's pickups have given
	timers  []string
	rooms   []*roomState // of the room's scope
}

func (s *study) factsOf(w *sim.World, r *roomStudy) *facts {
	f := &facts{lasting: w.LastingHash(), values: make([]int, len(s.variables)), timers: s.timersIn(w)}
	for _, room := range r.scope {
		f.rooms = append(f.rooms, room.stateIn(w))
	}
	for i, v := range s.variables {
		f.values[i] = w.Variable(v.name) - r.weighed(w, v.name)
	}
	for _, t := range r.things {
		if t.part == pickup && w.Gone(t.ref) {
			for _, gain := range t.gains {
				f.values[s.numbers[gain.variable]] -= gain.amount * oneIf(!w.Lacks(gain.variable))
			}
		}
	}
	return f
}

// passage is how the player has been moved, if at all.
type passage uint8

const (
	noPassage passage = iota
	byExit
	byEdge
)

func passageIn(w *sim.World) passage {
	for _, event := range w.Events() {
		switch event.Kind {
		case sim.EventExit:
			return byExit
		case sim.EventEdge:
			return byEdge
		}
	}
	return noPassage
}

// effect is what ends the play of a room in one setting: a win, a passage, or a change to the story. It knows rooms
// and variables by name, so that it outlives edits.
type effect struct {
	key     uint64
	won     bool
	passage passage
	to      string // the room that the player is then in
	changes []change
	timers  []string
	altered []alteration
}

// alteration is the new state of a room.
type alteration struct {
	room  string
	state *roomState
}

// effectOf returns nil if nothing has happened but the paying of bounties, which it lists.
func (s *study) effectOf(w *sim.World, r *roomStudy, before, after *facts, passed passage) (e *effect, paid []change) {
	var changes []change
	key := uint64(0)
	for i, v := range s.variables {
		c := change{v.name, after.values[i] - before.values[i]}
		if c.amount > 0 && slices.ContainsFunc(r.things, func(t *thing) bool { return t.part == bounty && t.gives(v.name) }) {
			paid = append(paid, c)
		} else if c.amount != 0 {
			changes, key = append(changes, c), key+Mix(mixText(0, v.name), c.amount)
		}
	}
	var altered []alteration
	for i, state := range after.rooms {
		if state.key() != before.rooms[i].key() {
			altered, key = append(altered, alteration{r.scope[i].Name, state}), Mix(Mix(key, i), state.key())
		}
	}
	won := w.Outcome() == sim.Won
	if !won && altered == nil && passed == noPassage && changes == nil && slices.Equal(before.timers, after.timers) {
		return nil, paid
	}
	key = mixText(Mix(key, int(passed)<<1|oneIf(won)), w.Room.Name)
	for _, name := range after.timers {
		key = mixText(key, name)
	}
	return &effect{key, won, passed, w.Room.Name, changes, after.timers, altered}, paid
}

func (t *thing) gives(name string) bool {
	return slices.ContainsFunc(t.gains, func(c change) bool { return c.variable == name })
}
