package course

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/tickcade/tickcade/simtest"
)

// Dungeon is a graph of rooms, keys and doors. The player starts in the first room, and the goal is in the last.
type Dungeon struct {
	Keys  []bool // by room
	Links []Link
}

// Link joins two rooms. One with a Door goes through a hall of its own.
type Link struct {
	From, To     int
	Door, OneWay bool
}

// NewDungeon makes a random tree of rooms with as many doors as keys, and some one-way exits across it. Each key can be
// had before its own door, so it can be won; but a key may be spent on another.
func NewDungeon(seed uint64, rooms, keys, oneWays int) Dungeon {
	random := rand.New(rand.NewPCG(seed, 2))
	d := Dungeon{Keys: make([]bool, rooms)}
	for room := 1; room < rooms; room++ {
		d.Links = append(d.Links, Link{From: max(room-1-random.IntN(3), 0), To: room})
	}
	for i := range keys {
		from, to := i*(rooms-1)/keys, (i+1)*(rooms-1)/keys
		door := from + random.IntN(to-from)
		d.Links[door].Door, d.Keys[from+random.IntN(door-from+1)] = true, true
	}
	for range oneWays {
		from := random.IntN(rooms - 1)
		d.Links = append(d.Links, Link{From: from, To: (from + 1 + random.IntN(rooms-1)) % rooms, OneWay: true})
	}
	return d
}

// RoomName returns the name of one of a dungeon's maps.
func RoomName(room int) string {
	if room == 0 {
		return "level"
	}
	return fmt.Sprint("room-", room)
}

// Level draws the dungeon for a platformer. Each room is some floor with its exits in a row.
func (d Dungeon) Level() simtest.Level {
	floors, objects := make([]string, len(d.Keys)), make([]map[rune]simtest.Object, len(d.Keys))
	for room, hasKey := range d.Keys {
		floors[room], objects[room] = "......", map[rune]simtest.Object{'K': {Class: "key"}}
		if hasKey {
			floors[room] = "..K..."
		}
	}
	floors[0] += "P.."
	exit := func(name, to string) simtest.Object {
		return simtest.Object{Class: "exit", Name: name, Width: 16, Height: 16, Properties: map[string]string{"to": to, "at": name, "press": "true"}}
	}
	add := func(room int, object simtest.Object) {
		letter := 'a' + rune(len(objects[room]))
		floors[room], objects[room][letter] = floors[room]+string(letter)+"..", object
	}
	box := func(floor string, objects map[rune]simtest.Object) simtest.Level {
		wall := strings.Repeat("#", len(floor)+2) + "\n"
		return simtest.Level{Text: wall + strings.Repeat("#"+strings.Repeat(".", len(floor))+"#\n", 6) + "#" + floor + "#\n" + wall, Objects: objects}
	}
	maps := map[string]simtest.Level{}
	for i, link := range d.Links {
		name, from, to := fmt.Sprint("link-", i), RoomName(link.From), RoomName(link.To)
		switch {
		case link.OneWay:
			add(link.From, exit(name, to))
			add(link.To, simtest.Object{Class: "entrance", Name: name})
		case link.Door:
			add(link.From, exit(name+"-in", name))
			add(link.To, exit(name+"-out", name))
			hall := box(".a.......b.", map[rune]simtest.Object{'a': exit(name+"-in", from), 'b': exit(name+"-out", to), 'd': {Class: "door", Width: 16, Height: 112}})
			hall.Text = strings.Replace(hall.Text, "#...........#", "#.....d.....#", 1)
			maps[name] = hall
		default:
			add(link.From, exit(name, to))
			add(link.To, exit(name, from))
		}
	}
	floors[len(floors)-1] += "G"
	for room := 1; room < len(floors); room++ {
		maps[RoomName(room)] = box(floors[room], objects[room])
	}
	level := box(floors[0], objects[0])
	level.Rooms = maps
	return level
}
