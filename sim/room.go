package sim

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// Room is one map of a Stage, with the actors that it places.
type Room struct {
	*content.Room
	Stage *Stage
	// Index is its place in the stage's Rooms.
	Index int
	// Neighbours is the rooms that touch it in a world.
	Neighbours []Neighbour
	// Tune is the one that its map names, or else that of the first room.
	Tune string

	placed      []Placed    // an actor that the map places has the slot of the same number
	visitors    int         // how many of the first slots are kept for actors from elsewhere: the player's, or none
	firstID     uint32      // of the actor in slot 0
	initial     []uint32    // the slots as they are when the room is entered
	slotOf      map[int]int // by object ID
	conditional []int       // the slots of the actors that have an "if"
	sleepers    sleeperIndex
	inPhase     [phaseCount]bitset // slots that may hold an actor of each phase
	striking    bitset             // and those that may hold one with harmful hitboxes
	capacity    int
	exits       map[Destination]*Arrival
	arrivals    map[int]*Arrival // by object ID
	removable   []removableTile
	firstTile   uint32 // among the stage's lasting keys
	firstCell   uint32
	foreign     map[*tiled.Object]bool
}

// Placed is an actor that a map places, as it is before its room is entered.
type Placed struct {
	// Actor may be changed only while a genre makes the stage's Rules.
	Actor  Behaviour
	Kind   *Kind
	Object *content.Object
	// If is the condition under which it is in the world, and Sets is the changes that are made when it is removed.
	If   Condition
	Sets Changes
	// Sprite is its own, or nil if it has that of its kind.
	Sprite *content.Sprite

	awake bool
}

// MayBeIn reports whether the actor may be in a box as its room is entered. One that keeps its state may be anywhere.
func (p Placed) MayBeIn(box fix.Box) bool {
	return p.Kind.States != nil || p.Actor.Base().Box().Overlaps(box)
}

func (r *Room) ref(slot int) Ref { return Ref{uint32(slot), r.firstID + uint32(slot)} }

// Placed returns the actors that the map places. In a level's first room, the player is the first of them.
func (r *Room) Placed() []Placed { return r.placed[r.visitors:] }

// Find returns the placed actor that a Ref refers to, or nil if it was spawned or is of another room.
func (r *Room) Find(ref Ref) *Placed {
	if slot := int(ref.slot); slot >= r.visitors && slot < len(r.placed) && ref == r.ref(slot) {
		return &r.placed[slot]
	}
	return nil
}

// PlacedAs returns the actors of type T that a map places, each with its object.
func PlacedAs[T any](r *Room) iter.Seq2[*T, *content.Object] {
	return func(yield func(*T, *content.Object) bool) {
		for _, placed := range r.Placed() {
			if actor := PartOf[T](placed); actor != nil && !yield(actor, placed.Object) {
				return
			}
		}
	}
}

// PartOf is As for a placed actor.
func PartOf[T any](placed Placed) *T {
	if !placed.Kind.hasPart((*T)(nil)) {
		return nil
	}
	return beginningAt[T](placed.Actor.Base())
}

const maxCapacity = 1 << 17

// Reserve makes room for more actors, up to a limit. A genre may call it while it makes the stage's Rules.
func (r *Room) Reserve(actors int) {
	r.capacity = max(r.capacity, min(r.capacity+actors, maxCapacity))
}

func (s *Stage) addRoom(m *content.Room, problems *content.Problems) {
	r := &Room{Room: m, Stage: s, Index: len(s.Rooms), firstID: uint32(s.placed) + 1, slotOf: map[int]int{}}
	s.Rooms, s.unknown = append(s.Rooms, r), cmp.Or(s.unknown, m.Unknown)
	r.Tune = content.Normal(m.Properties.Text("music", s.Rooms[0].Properties.Text("music", content.DefaultTune)))
	r.cast(problems)
	r.initial = make([]uint32, len(r.placed)*s.Game.slotWords)
	for slot := r.visitors; slot < len(r.placed); slot++ {
		r.slotOf[r.placed[slot].Object.ID] = slot
	}
	for slot := r.visitors; slot < len(r.placed); slot++ {
		r.place(slot, problems)
	}
	s.placed, r.capacity = s.placed+len(r.placed), len(r.placed)+s.Game.Book.Spare
}

// cast finds the kind of each object, and adds those that the map flags ask for.
func (r *Room) cast(problems *content.Problems) {
	g := r.Stage.Game
	if player := r.Stage.Rooms[0].player(); r.Index > 0 && player != nil {
		r.placed, r.visitors = []Placed{{Kind: player.Kind, awake: true}}, 1
	}
	flagged := map[string]*content.ColRow{g.Book.Player: g.Flags.Start, g.Book.Goal: g.Flags.Finish}
	suggestions := map[string]string{}
	r.foreign = r.findForeign()
	for i := range r.Objects {
		object := &r.Objects[i]
		name := content.Normal(object.Class)
		switch kind := g.kindNamed[name]; {
		case kind == nil:
			if suggestions[name] == "" {
				suggestions[name] = g.suggestClass(name)
			}
			r.noteUnknown("the class %q", object.Class)
			problems.Add(r.Warning(object.Place(), "unknown class %q, so it does nothing; %s", object.Class, suggestions[name]))
		case r.foreign[object.Source]:
			problems.Add(r.Warning(object.Place(), "it seems to be another engine's, so it does nothing; to make it ours, set a property: %s", kind.suggestProperty("")))
		case flagged[name] == nil && (r.Index == 0 || kind.Phase != PhasePlayer): // a later room's start is for trying it alone
			r.placed = append(r.placed, Placed{Kind: r.Stage.kindFor(kind, r.Room, object, problems), Object: object})
		}
	}
	if r.Index > 0 {
		return
	}
	r.castFlag("--start", g.Flags.Start, g.Book.Player, problems)
	r.castFlag("--finish", g.Flags.Finish, g.Book.Goal, problems)
	if at := slices.IndexFunc(r.placed, func(p Placed) bool { return p.Kind.Phase == PhasePlayer }); at > 0 {
		player := r.placed[at]
		r.placed = slices.Insert(slices.Delete(r.placed, at, at+1), 0, player)
	}
}

func (r *Room) castFlag(flag string, cell *content.ColRow, kind string, problems *content.Problems) {
	switch g := r.Stage.Game; {
	case cell == nil:
	case g.kindNamed[kind] == nil:
		problems.Add(r.Problem(flag, "this flag means nothing in the %s genre; leave it out", g.Genre))
	default:
		object := &content.Object{Class: kind, Box: content.CellBox(cell.Col, cell.Row)}
		r.placed = append(r.placed, Placed{Kind: g.kindNamed[kind], Object: object})
	}
}

// player returns the player that the level's first room places, or nil.
func (r *Room) player() *Placed {
	if r.Index > 0 || len(r.placed) == 0 || r.placed[0].Kind.Phase != PhasePlayer {
		return nil
	}
	return &r.placed[0]
}

func (r *Room) noteUnknown(format string, name string) {
	if r.Stage.unknown == "" {
		r.Stage.unknown = fmt.Sprintf(format, name)
	}
}

func (g *Game) suggestClass(name string) string {
	if g.Role(name) != nil {
		return "that is a role, which a point cannot have; draw a rectangle or a polygon, or paint a tile"
	}
	var names []string
	for _, kind := range g.Classes() {
		names = append(names, kind.Name)
	}
	return content.Suggest(name, names)
}

// index works out what a tick looks up, once the genre has had its say on the actors.
func (r *Room) index() {
	r.sleepers = indexSleepers(r)
	for phase := range r.inPhase {
		r.inPhase[phase] = newBitset(r.capacity)
		for slot := range r.capacity {
			if slot >= len(r.placed) || r.placed[slot].Kind.Phase == Phase(phase) {
				r.inPhase[phase].set(slot)
			}
		}
	}
	r.striking = newBitset(r.capacity)
	for slot := range r.capacity {
		if slot >= len(r.placed) || r.placed[slot].Kind.strikes {
			r.striking.set(slot)
		}
	}
	for slot, placed := range r.placed {
		if placed.If != 0 {
			r.conditional = append(r.conditional, slot)
		}
	}
	r.removable = findRemovable(&r.Grid)
}
