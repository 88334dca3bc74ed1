package sim

import (
	"fmt"
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// Destination is where an exit leads, as a map or a table writes it.
type Destination struct {
	Room   string // "" for the room that the exit is in
	Object string // "" for that room's start
}

// Arrival is a place where the player can be put: the far end of an exit, or a checkpoint.
type Arrival struct {
	Room   *Room
	Object *content.Object
	// Feet starts as the object's. While it makes the stage's Rules, a genre may move it clear of the ground, or set
	// Blocked if the player does not fit there.
	Feet    fix.Vec
	Blocked bool
	// From is the rooms whose exits lead here.
	From []*Room

	number int32 // among the stage's
}

// Neighbour is a room that touches another in a world.
type Neighbour struct {
	*Room
	// Offset is where its cell (0, 0) is among the other's cells.
	Offset image.Point
}

// Shift returns the Offset in units.
func (n Neighbour) Shift() fix.Vec { return content.CellBox(n.Offset.X, n.Offset.Y).Min }

// Arrivals returns every place in the level where the player can be put.
func (s *Stage) Arrivals() []*Arrival { return s.arrivals }

// ExitsOf returns where one of the room's actors can lead.
func (r *Room) ExitsOf(placed Placed) (arrivals []*Arrival) {
	for _, destination := range r.Stage.Game.destinationsOf(placed.Kind, placed.Object) {
		if arrival := r.exits[destination]; arrival != nil {
			arrivals = append(arrivals, arrival)
		}
	}
	return arrivals
}

// DestinationsOf returns where an object of a map can lead, whether or not there is such a place.
func (g *Game) DestinationsOf(room *content.Room, object *content.Object) []Destination {
	kind := g.kindNamed[content.Normal(object.Class)]
	if kind == nil {
		return nil
	}
	if kind.Vary != nil && kind.Powers.May(Travels) {
		kind, _ = kind.Vary(room, object) // its faults are told when the level is made
	}
	return g.destinationsOf(kind, object)
}

// destinationsOf returns where an object can lead: by its own properties, and by what its kind or their spawn declare.
func (g *Game) destinationsOf(kind *Kind, object *content.Object) (all []Destination) {
	var own Destination
	for _, f := range kind.fields {
		if f.Meaning != NamesRoom && f.Meaning != NamesObject {
			continue
		}
		property, given := object.Properties.Get(f.Name)
		if !given {
			property.Value = f.Default
		}
		if all = []Destination{{}}; f.Meaning == NamesRoom {
			own.Room = property.Value
		} else {
			own.Object = content.ObjectNameIn(property)
		}
		all[0] = own
	}
	if len(kind.Spawns) == 0 {
		return append(all, kind.Destinations...)
	}
	for _, kind := range g.withSpawned(kind) {
		all = append(all, kind.Destinations...)
	}
	return all
}

func (s *Stage) connectRooms(problems *content.Problems) {
	for _, room := range s.Rooms {
		room.exits, room.arrivals = map[Destination]*Arrival{}, map[int]*Arrival{}
	}
	for _, room := range s.Rooms {
		for _, placed := range room.Placed() {
			if placed.Kind.Powers&Saves != 0 {
				room.arrivalAt(placed.Object)
			}
			for _, destination := range s.Game.destinationsOf(placed.Kind, placed.Object) {
				problems.Add(room.connect(placed.Object, destination))
			}
		}
		for _, other := range s.Rooms {
			if other == room || !room.Touches(other.Room) {
				continue
			}
			if m, o := room.Map, other.Map; m.TileWidth != o.TileWidth || m.TileHeight != o.TileHeight {
				problems.Add(room.Problem("", "it touches %s in %s, whose tiles are another size; give them one size, or join them by an exit", other.File, room.World))
			}
			room.Neighbours = append(room.Neighbours, Neighbour{other, other.Origin.Sub(room.Origin)})
		}
	}
}

func (r *Room) arrivalAt(object *content.Object) *Arrival {
	if r.arrivals[object.ID] == nil {
		r.arrivals[object.ID] = &Arrival{Room: r, Object: object, Feet: object.Box.Feet(), number: int32(len(r.Stage.arrivals))}
		r.Stage.arrivals = append(r.Stage.arrivals, r.arrivals[object.ID])
	}
	return r.arrivals[object.ID]
}

// connect finds the far end of an exit.
func (r *Room) connect(exit *content.Object, destination Destination) error {
	if destination == (Destination{}) {
		return r.Warning(exit.Place(), "it leads nowhere; set \"to\" to a map, or \"at\" to the name of an object in this one")
	}
	room, fault := r.roomOf(destination)
	var object *content.Object
	if room != nil {
		object, fault = room.objectNamed(destination.Object)
	}
	switch {
	case object == nil:
		problem := r.Problem(exit.Place(), "%s", fault)
		problem.Warning = r.Stage.Game.Bare // the exit may be another engine's
		return problem
	case room == r && object.ID == exit.ID:
		return r.Warning(exit.Place(), "it leads to itself, a loop that goes nowhere; set \"to\" to another map, or \"at\" to another object")
	}
	arrival := room.arrivalAt(object)
	if r.exits[destination] = arrival; !slices.Contains(arrival.From, r) {
		arrival.From = append(arrival.From, r)
	}
	return nil
}

func (r *Room) roomOf(destination Destination) (room *Room, fault string) {
	g := r.Stage.Game
	name, known := g.MapNamed(destination.Room)
	switch {
	case destination.Room == "":
		return r, ""
	case !known && g.Bare:
		return nil, fmt.Sprintf("\"to\" is %q, but a map on its own has no other rooms; put the maps in a game's folder \"levels\"", destination.Room)
	case !known:
		return nil, fmt.Sprintf("\"to\": there is no map %q in the folder \"levels\"; %s", destination.Room, content.Suggest(destination.Room, g.Maps()))
	}
	return r.Stage.Room(name), fmt.Sprintf("it leads to %q, which does not load; mend that map", name)
}

// objectNamed returns the one object with a name, or the room's start if the name is "".
func (r *Room) objectNamed(name string) (object *content.Object, fault string) {
	if name != "" {
		if object, fault = r.ObjectNamed(name); object == nil {
			fault = `"at": ` + fault
		}
		return object, fault
	}
	for i := range r.Objects {
		switch o, kind := &r.Objects[i], r.Stage.Game.kindNamed[content.Normal(r.Objects[i].Class)]; {
		case kind == nil || kind.Phase != PhasePlayer:
		case object != nil:
			return nil, fmt.Sprintf("\"at\": %s has both %s and %s as its start; delete one", r.File, object.Place(), o.Place())
		default:
			object = o
		}
	}
	return object, fmt.Sprintf("it has no \"at\", and %s has no start to arrive at instead; set \"at\": %s", r.File, r.SuggestObject(""))
}
