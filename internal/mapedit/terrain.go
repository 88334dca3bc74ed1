package mapedit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/tiled"
)

// The methods here know a terrain set by its place among the tileset's, and a terrain by its number in tiled.Marks.

// AddTerrainSet adds a set with no terrains after the others.
func (t *Tileset) AddTerrainSet(name string, kind tiled.TerrainKind) {
	if t.root.list(oldTerrains) != nil {
		t.err = errOldTileset
		return
	}
	set := add(t.root, wangSets, lastOf(t.root.list(wangSets)))
	set.set("name", word(name))
	set.set("type", word(string(kind)))
	set.set("tile", number(-1))
}

func (t *Tileset) editSet(at int, edit func(set node)) {
	// A set from before Tiled 1.5 has no type, and other words for all the rest.
	if sets := t.root.list(wangSets); at < len(sets) && has(sets[at], "type") {
		edit(sets[at])
	} else {
		t.err = errOldTileset
	}
}

// AddTerrain adds a terrain to a set.
func (t *Tileset) AddTerrain(set int, terrain tiled.Terrain) {
	const most = 254
	t.editSet(set, func(set node) {
		if len(set.list(wangColours)) >= most {
			t.err = fmt.Errorf("a set can have at most %d terrains; start another set", most)
			return
		}
		n, c := add(set, wangColours, lastOf(set.list(wangColours))), terrain.Colour
		n.set("name", word(terrain.Name))
		n.set("color", word(fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)))
		n.set("tile", number(-1))
		n.set("probability", number(1))
	})
}

// RenameTerrain sets a terrain's name.
func (t *Tileset) RenameTerrain(set int, terrain uint8, name string) {
	t.editSet(set, func(set node) { set.list(wangColours)[terrain-1].set("name", word(name)) })
}

// RemoveTerrain takes a terrain and its marks from a set, and removes the set with its last.
func (t *Tileset) RemoveTerrain(set int, terrain uint8, marks map[int]tiled.Marks) {
	t.editSet(set, func(set node) {
		colours := set.list(wangColours)
		if len(colours) == 1 {
			t.root.remove(wangSets, set)
			return
		}
		set.remove(wangColours, colours[terrain-1])
		for id, was := range marks {
			now := was
			for side, mark := range was {
				if mark == terrain {
					now[side] = 0
				} else if mark > terrain {
					now[side]--
				}
			}
			if now != was {
				setMarks(set, id, now)
			}
		}
	})
}

// Mark sets the terrains at a tile's sides. If it has none, lone is the terrain whose lone block it is, or 0.
func (t *Tileset) Mark(set, id int, marks tiled.Marks, lone uint8) {
	t.editSet(set, func(set node) {
		setMarks(set, id, marks)
		if marks != (tiled.Marks{}) {
			return
		}
		// Any picture without marks would be taken for a lone block.
		for i, n := range slices.Concat([]node{set}, set.list(wangColours)) {
			if i > 0 && i == int(lone) {
				n.set("tile", number(id))
			} else if textOf(n, "tile") == strconv.Itoa(id) {
				n.set("tile", number(-1))
			}
		}
	})
}

func setMarks(set node, id int, marks tiled.Marks) {
	n := numbered(set, wangTiles, "tileid", id)
	if marks == (tiled.Marks{}) {
		set.remove(wangTiles, n)
		return
	}
	list := strings.ReplaceAll(fmt.Sprint(marks), " ", ",")
	n.set("wangid", attribute{xml: strings.Trim(list, "[]"), json: list})
}
