package sim

import (
	"fmt"
	"iter"
	"reflect"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// Stage is a level made ready to play: everything about it that never changes. Goroutines may share it.
type Stage struct {
	Game     *Game
	Level    *content.Level
	Rules    Rules
	Warnings content.Problems

	placed   []Placed    // an actor that the map places has the slot of the same number
	initial  []uint32    // their slots as the level starts
	slotOf   map[int]int // by object ID
	texts    []string
	sleepers sleeperIndex
	inPhase  [phaseCount]bitset // slots that may hold an actor of each phase
	capacity int
}

// Placed is an actor that a map places, as it is before the level starts.
type Placed struct {
	// Actor may be changed only while a genre makes the stage's Rules.
	Actor  Behaviour
	Kind   *Kind
	Object *content.Object

	awake bool
}

func placedRef(slot int) Ref { return Ref{uint32(slot), uint32(slot) + 1} }

// Placed returns the actors that the map places, the player first.
func (s *Stage) Placed() []Placed { return s.placed }

// Find returns the placed actor that a Ref refers to, or nil if it was spawned.
func (s *Stage) Find(ref Ref) *Placed {
	if ref.id == 0 || int(ref.slot) >= len(s.placed) {
		return nil
	}
	return &s.placed[ref.slot]
}

// PlacedAs returns the actors of type T that the map places, each with its object.
func PlacedAs[T any](s *Stage) iter.Seq2[*T, *content.Object] {
	return func(yield func(*T, *content.Object) bool) {
		for _, placed := range s.placed {
			if actor := PartOf[T](placed); actor != nil && !yield(actor, placed.Object) {
				return
			}
		}
	}
}

// PartOf is As for a placed actor.
func PartOf[T any](placed Placed) *T {
	if !slices.Contains(placed.Kind.parts, reflect.TypeFor[T]()) {
		return nil
	}
	return beginningAt[T](placed.Actor.Base())
}

// Text returns a string that a map gave to an actor.
func (s *Stage) Text(text Text) string { return s.texts[text] }

// Texts returns every string that the map gave to its actors.
func (s *Stage) Texts() []string { return s.texts[1:] }

// Capacity returns how many actors a world of this stage can hold.
func (s *Stage) Capacity() int { return s.capacity }

// Reserve makes room for more actors, up to a limit. A genre may call it while it makes the stage's Rules.
func (s *Stage) Reserve(actors int) {
	s.capacity = max(s.capacity, min(s.capacity+actors, maxCapacity))
}

const maxCapacity = 1 << 17

// StageOf makes a level ready to play.
func (g *Game) StageOf(level *content.Level) (*Stage, error) {
	s := &Stage{Game: g, Level: level, slotOf: map[int]int{}, texts: []string{""}}
	problems := slices.Clone(level.Warnings)
	s.cast(&problems)
	s.initial = make([]uint32, len(s.placed)*g.slotWords)
	for slot := range s.placed {
		s.place(slot, &problems)
	}
	s.capacity = len(s.placed) + g.Book.Spare
	var err error
	s.Rules, err = g.Book.Rules(s)
	problems.Add(err)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	s.Warnings = problems
	s.sleepers = indexSleepers(s)
	for phase := range s.inPhase {
		s.inPhase[phase] = newBitset(s.capacity)
		for slot := range s.capacity {
			if slot >= len(s.placed) || s.placed[slot].Kind.Phase == Phase(phase) {
				s.inPhase[phase].set(slot)
			}
		}
	}
	return s, nil
}

// cast finds the kind of each object, and adds those that the map flags ask for.
func (s *Stage) cast(problems *content.Problems) {
	g := s.Game
	flagged := map[string]*content.ColRow{g.Book.Player: g.Flags.Start, g.Book.Goal: g.Flags.Finish}
	suggestions := map[string]string{}
	for i := range s.Level.Objects {
		object := &s.Level.Objects[i]
		name := content.Normal(object.Class)
		if kind := g.kindNamed[name]; kind == nil {
			if suggestions[name] == "" {
				suggestions[name] = s.suggestClass(name)
			}
			problems.Add(s.Level.Warning(object.Place(), "unknown class %q, so it does nothing; %s", object.Class, suggestions[name]))
		} else if flagged[name] == nil {
			s.placed = append(s.placed, Placed{Kind: kind, Object: object})
		}
	}
	for i, cell := range [2]*content.ColRow{g.Flags.Start, g.Flags.Finish} {
		name := [2]string{g.Book.Player, g.Book.Goal}[i]
		switch {
		case cell == nil:
		case name == "":
			problems.Add(s.Level.Problem([2]string{"--start", "--finish"}[i], "this flag means nothing in the %s genre; leave it out", g.Genre))
		default:
			object := &content.Object{Class: name, Box: content.CellBox(cell.Col, cell.Row)}
			s.placed = append(s.placed, Placed{Kind: g.kindNamed[name], Object: object})
		}
	}
	if at := slices.IndexFunc(s.placed, func(p Placed) bool { return p.Kind.Phase == PhasePlayer }); at > 0 {
		player := s.placed[at]
		s.placed = slices.Insert(slices.Delete(s.placed, at, at+1), 0, player)
	}
	for slot, placed := range s.placed {
		s.slotOf[placed.Object.ID] = slot
	}
}

func (s *Stage) suggestClass(name string) string {
	if _, isRole := content.ParseRole(name); isRole {
		return "that is a tile's role, so paint the tile in a tile layer"
	}
	var names []string
	for _, kind := range s.Game.Classes() {
		names = append(names, kind.Name)
	}
	return content.Suggest(name, names)
}

// place makes the starting state of an actor from its object.
func (s *Stage) place(slot int, problems *content.Problems) {
	placed := &s.placed[slot]
	kind, object := placed.Kind, placed.Object
	actor := kind.create(s.initial[slot*s.Game.slotWords:], placedRef(slot))
	if size := object.Box.Size(); kind.Zone && size.X > 0 && size.Y > 0 {
		actor.Size = size
	}
	actor.SetFeet(object.Box.Feet())
	placed.Actor = kind.access.behaviour(actor)
	placed.awake = placed.awake || !kind.Sleeps

	fields := reflect.ValueOf(placed.Actor).Elem()
	for _, property := range object.Properties {
		name, cure := content.Normal(property.Name), ""
		if at := slices.IndexFunc(kind.fields, func(f field) bool { return f.Name == name }); at >= 0 {
			cure = s.set(fields.FieldByIndex(kind.fields[at].index), kind.fields[at], property)
		} else if name != awakeProperty {
			problems.Add(s.Level.Warning(s.Level.PlaceOf(object, property), "unknown property %q, so it does nothing; %s", property.Name, kind.suggestProperty(name)))
		} else if awake, ok := property.Bool(); ok {
			placed.awake = placed.awake || awake
		} else {
			cure = "it must be true or false"
		}
		if cure != "" {
			problems.Add(s.Level.Problem(s.Level.PlaceOf(object, property), "property %q is %q; %s", property.Name, property.Value, cure))
		}
	}
}

// create writes a new actor of the kind at the start of words.
func (k *Kind) create(words []uint32, ref Ref) *Actor {
	copy(words, k.start)
	actor := overlay[Actor](words)
	actor.ref, actor.kind = ref, k.index
	return actor
}

func (k *Kind) suggestProperty(name string) string {
	var names []string
	for _, property := range k.Properties() {
		names = append(names, property.Name)
	}
	if names == nil {
		return fmt.Sprintf("a %s has no properties", k.Name)
	}
	return content.Suggest(name, names)
}

// sleeperIndex finds the sleeping actors in a region without a look at the rest.
type sleeperIndex struct {
	sorted []sleeper // along the level's longer side
	tall   bool      // that side is y
	reach  fix.Num   // the greatest length of a body along it
}

type sleeper struct {
	box  fix.Box
	slot int32
}

func indexSleepers(s *Stage) sleeperIndex {
	size := s.Level.Bounds.Size()
	index := sleeperIndex{tall: size.Y > size.X}
	for slot, placed := range s.placed {
		if actor := placed.Actor.Base(); !placed.awake {
			index.sorted = append(index.sorted, sleeper{actor.Box(), int32(slot)})
			index.reach = max(index.reach, index.along(actor.Size))
		}
	}
	slices.SortStableFunc(index.sorted, func(a, b sleeper) int { return int(index.along(a.box.Min) - index.along(b.box.Min)) })
	return index
}

func (x *sleeperIndex) along(v fix.Vec) fix.Num {
	if x.tall {
		return v.Y
	}
	return v.X
}

// from returns the sleepers from the first that could overlap a region.
func (x *sleeperIndex) from(region fix.Box) []sleeper {
	start := x.along(region.Min) - x.reach
	low, high := 0, len(x.sorted)
	for low < high {
		if middle := int(uint(low+high) / 2); x.along(x.sorted[middle].box.Min) < start {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return x.sorted[low:]
}
