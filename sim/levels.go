package sim

import (
	"slices"

	"github.com/tickcade/tickcade/content"
)

// mostRooms is how many rooms a level may have.
const mostRooms = 4096

// Levels lists the game's levels in playing order. A level has the name of its first room.
func (g *Game) Levels() []string { return g.levels() }

// findLevels takes those that game.toml lists, or else every map that has a start and that no level before it leads to.
func (g *Game) findLevels() (levels []string) {
	switch maps := g.Maps(); {
	case g.Book.Level != nil:
		return g.Book.Levels
	case g.Listed != nil:
		return g.Listed
	case g.Bare && g.Flags.Start != nil: // the cell is meant for one level of an LDtk project
		return maps[:1]
	case len(maps) < 2 || g.Book.Player == "":
		return maps
	}
	ledTo, read := map[string]bool{}, g.RoomLoader()
	for _, name := range g.Maps() {
		if ledTo[name] {
			continue
		}
		// A map that does not load may well be a level, and as one it gets its faults reported.
		first, _ := read(name)
		if first != nil && !g.HasStart(first) {
			continue
		}
		levels = append(levels, name)
		if first != nil {
			rooms, _ := g.joinedRooms(read, name, first)
			for _, room := range rooms {
				ledTo[room.Name] = true
			}
		}
	}
	if levels == nil {
		return g.Maps() // each will say that it lacks a start
	}
	return levels
}

// HasStart reports whether a level could begin in a room.
func (g *Game) HasStart(room *content.Room) bool {
	return g.Flags.Start != nil || slices.ContainsFunc(room.Objects, func(o content.Object) bool {
		kind := g.kindNamed[content.Normal(o.Class)]
		return kind != nil && kind.Phase == PhasePlayer
	})
}

// Stage loads a level and makes it ready to play. The name "" is the first level, and any map with a start can be
// named. The rooms that are given stand in for the maps of their names, as for an editor's unsaved work.
func (g *Game) Stage(name string, edited ...*content.Room) (*Stage, error) {
	rooms, err := g.Rooms(name, edited...)
	if rooms == nil {
		return nil, err
	}
	stage, stageErr := g.StageOf(rooms)
	var problems content.Problems
	problems.Add(err)
	problems.Add(stageErr)
	if stage != nil && err != nil {
		problems.Add(stage.Warnings)
	}
	if problems != nil {
		return nil, problems
	}
	return stage, nil
}

// Rooms loads the maps of a level, as Stage does: its first room, and then all that exits and edges lead to.
// If their faults leave something to examine further, it returns the rooms along with the error.
func (g *Game) Rooms(name string, edited ...*content.Room) ([]*content.Room, error) {
	if name == "" && len(g.Levels()) > 0 {
		name = g.Levels()[0]
	}
	if g.Book.Level != nil && edited == nil {
		room, err := g.Book.Level(name)
		if room == nil {
			return nil, err
		}
		return []*content.Room{room}, err
	}
	return g.joinedRooms(g.RoomLoader(), name, edited...)
}

func (g *Game) joinedRooms(read func(string) (*content.Room, error), name string, edited ...*content.Room) ([]*content.Room, error) {
	f := roomFinder{game: g, read: read, loaded: map[string]*content.Room{}, faults: map[string]error{}, joined: map[string]bool{}}
	for _, room := range edited {
		f.loaded[room.Name] = room
	}
	f.join(name)
	for i := 0; i < len(f.rooms) && len(f.rooms) <= mostRooms; i++ {
		f.followExits(f.rooms[i])
		f.followEdges(f.rooms[i])
	}
	if len(f.rooms) > mostRooms {
		return nil, f.rooms[0].Problem("", "the level is past the limit of %d rooms; split it in two", mostRooms)
	}
	return f.rooms, f.problems.Err()
}

// roomFinder gathers the rooms of one level.
type roomFinder struct {
	game     *Game
	read     func(name string) (*content.Room, error)
	rooms    []*content.Room
	loaded   map[string]*content.Room // nil for a map that makes no room
	faults   map[string]error
	joined   map[string]bool
	problems content.Problems
}

func (f *roomFinder) load(name string) *content.Room {
	if _, known := f.loaded[name]; !known {
		f.loaded[name], f.faults[name] = f.read(name)
	}
	return f.loaded[name]
}

func (f *roomFinder) join(name string) {
	room := f.load(name)
	if f.problems.Add(f.faults[name]); room != nil && !f.joined[room.Name] {
		f.rooms, f.joined[room.Name] = append(f.rooms, room), true
	}
}

func (f *roomFinder) followExits(room *content.Room) {
	for i := range room.Objects {
		for _, destination := range f.game.DestinationsOf(room, &room.Objects[i]) {
			if name, ok := f.game.MapNamed(destination.Room); ok {
				f.join(name)
			}
		}
	}
}

func (f *roomFinder) followEdges(room *content.Room) {
	for _, name := range f.game.MapsOfWorld(room.World) {
		// A world may only be a way to see several levels at once.
		if f.joined[name] || slices.Contains(f.game.Listed, name) && slices.Contains(f.game.Listed, f.rooms[0].Name) {
			continue
		}
		// Whether a map that does not load would touch cannot be told, so its fault is this level's too.
		if other := f.load(name); other == nil || room.SharesEdge(other) {
			f.join(name)
		}
	}
}

// LevelOf returns the first level that has a map among its rooms, or "" if none has.
func (g *Game) LevelOf(room string, edited ...*content.Room) string {
	if slices.Contains(g.Levels(), room) {
		return room
	}
	for _, level := range g.Levels() {
		rooms, _ := g.Rooms(level, edited...)
		if slices.ContainsFunc(rooms, func(r *content.Room) bool { return r.Name == room }) {
			return level
		}
	}
	return ""
}
