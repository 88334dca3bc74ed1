package sim

import (
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// Stage is a level made ready to play: everything about it that never changes. Goroutines may share it.
type Stage struct {
	Game *Game
	Name string
	// Rooms is its maps. Play starts in the first, which also has the level's own properties.
	Rooms []*Room
	// Rules runs the level; ask RulesAs for what else they can do. Base is the genre's own, which Rules may wrap. A genre
	// that sets it as it makes them can find them there, however they have been wrapped.
	Rules, Base Rules
	// Digest is Rulebook.Digest for data that only some levels depend on. A genre sets it as it makes their Rules.
	Digest string
	// Actions is those of the game that this level has.
	Actions  []Action
	Warnings content.Problems

	layers    []Rules // from Base to Rules
	buttons   Buttons
	kinds     []*Kind // that its rooms place, or that those can spawn
	numbered  []*Kind // the game's, and then those that objects have varied
	varied    map[string]*Kind
	symbols   symbols
	variables variableTable
	arrivals  []*Arrival
	keys      lastingKeys
	placed    int // in all its rooms
	capacity  int // of the room that needs the most
	unknown   string
	start     *Arrival // in place of the level's own; see StartingAt
}

// StageOf makes a level of some rooms, such as Rooms returns, ready to play.
func (g *Game) StageOf(maps []*content.Room) (*Stage, error) {
	s := &Stage{Game: g, Name: maps[0].Name, symbols: slices.Clip(g.symbols), numbered: slices.Clip(g.kinds), varied: map[string]*Kind{}}
	var problems content.Problems
	if problems.Add(g.Flags.Check(maps)); problems.Err() != nil {
		return nil, problems // whatever else is wrong may only follow from these
	}
	for _, m := range maps {
		problems.Add(m.Warnings)
		s.addRoom(m.Among(maps), &problems)
	}
	s.findKinds()
	s.findVariables()
	s.chooseActions()
	s.connectRooms(&problems)
	var err error
	s.Rules, err = g.Book.Rules(s)
	if problems.Add(err); s.Rules == nil && problems.Err() == nil {
		problems.Add(maps[0].Problem("", "the %s genre made no Rules for it; return some, or an error, from Rulebook.Rules", g.Genre))
	}
	if err := problems.Err(); err != nil {
		return nil, err
	}
	if err := s.wrapRules(); err != nil {
		return nil, err
	}
	s.Warnings = problems
	for _, room := range s.Rooms {
		room.index()
		s.capacity = max(s.capacity, room.capacity)
	}
	s.keys = layOutKeys(s)
	return s, nil
}

// kindFor returns a kind as an object's properties make it.
func (s *Stage) kindFor(kind *Kind, room *content.Room, object *content.Object, problems *content.Problems) *Kind {
	if kind.Vary == nil {
		return kind
	}
	varied, err := kind.Vary(room, object)
	problems.Add(err)
	switch key := kind.Name + " " + varied.Digest; {
	case varied.Digest == kind.Digest:
	case s.varied[key] != nil:
		return s.varied[key]
	case len(s.numbered) > math.MaxUint16:
		problems.Add(room.Problem("", "the level is past the limit of %d different objects; split it in two", math.MaxUint16))
	default:
		own := *varied
		own.index = uint16(len(s.numbered))
		problems.Add(s.Game.prepareKind(&own, &s.symbols))
		s.numbered, s.varied[key] = append(s.numbered, &own), &own
		return &own
	}
	return kind
}

func (s *Stage) findKinds() {
	var placed []*Kind
	for _, room := range s.Rooms {
		for _, p := range room.placed {
			placed = append(placed, p.Kind)
		}
	}
	s.kinds = s.Game.withSpawned(placed...)
}

// Kinds returns those that the level's maps place, and those that they declare that they can spawn.
func (s *Stage) Kinds() []*Kind { return s.kinds }

// Capacity returns how many actors a world of this stage can hold.
func (s *Stage) Capacity() int { return s.capacity }

// Unknown names something in the level's maps that this program has no meaning for, or is "". Another program, with
// the game's own Go code, may give it one.
func (s *Stage) Unknown() string { return s.unknown }

// StartingAt returns the stage with the player's feet starting at another place, to try or to show one room.
// It has the same ContentHash, so keep no replay or save of it.
func (s *Stage) StartingAt(room *Room, feet fix.Vec) *Stage {
	moved := *s
	moved.start = &Arrival{Room: room, Feet: feet}
	return &moved
}

// Room returns the room with a name, or nil.
func (s *Stage) Room(name string) *Room {
	if at := slices.IndexFunc(s.Rooms, func(r *Room) bool { return r.Name == name }); at >= 0 {
		return s.Rooms[at]
	}
	return nil
}
