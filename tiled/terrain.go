package tiled

import (
	"cmp"
	"image/color"
	"strings"
)

// TerrainSet says which terrains lie along the sides of some of a tileset's tiles, so that an editor can choose tiles
// that fit together. Files call it a Wang set.
type TerrainSet struct {
	Name     string
	Kind     TerrainKind
	Picture  *Tile // what stands for it in lists, or nil
	Terrains []Terrain
	Marks    map[int]Marks // by tile ID
}

// TerrainKind says which parts of its tiles a set marks.
type TerrainKind string

// The kinds of terrain set.
const (
	CornerTerrain TerrainKind = "corner"
	EdgeTerrain   TerrainKind = "edge"
	MixedTerrain  TerrainKind = "mixed"
)

// Terrain is one of a set's terrains, such as grass.
type Terrain struct {
	Name        string
	Colour      color.NRGBA
	Picture     *Tile // what stands for it in lists, or nil
	Probability float64
}

// Marks is the terrains at a tile's edges and corners, clockwise from the top edge, so that corners have odd places.
// The first of a set's Terrains is 1, and 0 is none.
type Marks [8]uint8

// Transformations is the ways in which a tileset's tiles may be changed to fill gaps in its terrain sets.
type Transformations struct{ FlipHorizontally, FlipVertically, Rotate bool }

const maxTerrains = 254

// readTerrains leaves out whatever it cannot understand, since terrains do not change how a map looks or plays.
func readTerrains(parent *element, set *Tileset) {
	if e := parent.child("transformations"); e != nil {
		allows := func(name string) bool { return e.get(name) == "1" || e.get(name) == "true" }
		set.Transformations = Transformations{allows("hflip"), allows("vflip"), allows("rotate")}
	}
	for e := range parent.each("wangset") {
		terrains := newTerrainSet(e, "wangcolor", set)
		for marked := range e.each("wangtile") {
			terrains.mark(tileNamed(marked, "tileid", set), marked.get("wangid"), 0, 0, 1, 2, 3, 4, 5, 6, 7)
		}
		set.TerrainSets = append(set.TerrainSets, terrains)
	}
	if parent.child("terrain") == nil {
		return
	}
	// Before Tiled 1.5, a tileset had one list of terrains, which count from 0, and each tile named those of its corners.
	terrains := newTerrainSet(parent, "terrain", set)
	terrains.Kind = CornerTerrain
	for e := range parent.each("tile") {
		terrains.mark(tileNamed(e, "id", set), e.get("terrain"), 1, 7, 1, 5, 3)
	}
	set.TerrainSets = append(set.TerrainSets, terrains)
}

func newTerrainSet(e *element, child string, set *Tileset) *TerrainSet {
	terrains := &TerrainSet{Name: e.get("name"), Kind: MixedTerrain, Picture: tileNamed(e, "tile", set), Marks: map[int]Marks{}}
	if kind := TerrainKind(e.get("type")); kind == CornerTerrain || kind == EdgeTerrain {
		terrains.Kind = kind
	}
	for e := range e.each(child) {
		if len(terrains.Terrains) < maxTerrains {
			colour, _ := parseColour(e.get("color"))
			terrains.Terrains = append(terrains.Terrains, Terrain{e.get("name"), colour, tileNamed(e, "tile", set), probability(e)})
		}
	}
	return terrains
}

// mark reads a list of terrains, one for each of some places in a tile's Marks.
func (s *TerrainSet) mark(tile *Tile, list string, add int, places ...int) {
	items := strings.SplitN(list, ",", len(places)+1)
	if tile == nil || len(items) != len(places) {
		return
	}
	var marks Marks
	for i, item := range items {
		if n, ok := parseWhole(item); ok && n >= 0 && n <= len(s.Terrains)-add {
			marks[places[i]] = uint8(n + add)
		}
	}
	s.Marks[tile.ID] = marks
}

func tileNamed(e *element, attribute string, set *Tileset) *Tile {
	if id, ok := parseWhole(e.get(attribute)); ok {
		return set.Tile(id)
	}
	return nil
}

func probability(e *element) float64 {
	p, _ := parseFinite(cmp.Or(e.get("probability"), "1"))
	return min(max(p, 0), maxNumber)
}
