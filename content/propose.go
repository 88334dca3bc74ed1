package content

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/tickcade/tickcade/tiled"
)

// groundWords are parts of the names that people give to what is stood on, the surest first.
var groundWords = []string{"colli", "colis", "solid", "obstac", "block", "wall", "ground", "terrain", "platform", "floor"}

// sceneryWords are parts of names that rule that out.
var sceneryWords = []string{"background", "foreground", "bg", "deco", "shadow"}

// MapNames is the names in some maps that flags can refer to. The zero value has none.
type MapNames struct {
	// Each name has the number of tiles or objects that it stands for.
	layers     map[string]int // of tiles and shapes
	properties map[string]int // that are set on them
	classes    map[string]int // of them and their layers
	objects    map[string]int // the classes, names and layers of objects
}

// Add adds the names in some rooms.
func (n *MapNames) Add(rooms ...*Room) {
	if n.layers == nil {
		*n = MapNames{map[string]int{}, map[string]int{}, map[string]int{}, map[string]int{}}
	}
	for _, room := range rooms {
		if room.Map == nil {
			continue
		}
		for _, leaf := range room.Map.Leaves() {
			if leaf.Kind != tiled.ImageLayer {
				n.addLayer(room.Map, leaf)
			}
		}
	}
}

// LacksLayer returns "" if a layer of tiles or objects has a name. Otherwise it says what is missing, and the cure.
func (n *MapNames) LacksLayer(name string) string { return lacks("layer", name, n.layers) }

// LacksProperty is LacksLayer for a property that is set on a tile or a shape.
func (n *MapNames) LacksProperty(name string) string {
	return lacks("tile that sets the property", name, n.properties)
}

// LacksClass is LacksLayer for whatever a ClassAlias can match.
func (n *MapNames) LacksClass(name string) string {
	return lacks("class, object or layer", name, n.objects, n.classes, n.layers)
}

func lacks(noun, name string, among ...map[string]int) string {
	var known []string
	for _, names := range among {
		known = slices.AppendSeq(known, maps.Keys(names))
	}
	if slices.ContainsFunc(known, func(other string) bool { return SameName(other, name) }) {
		return ""
	}
	slices.Sort(known)
	known = slices.DeleteFunc(slices.Compact(known), func(name string) bool { return name == "" })
	return fmt.Sprintf("%s %q; %s", noun, name, Suggest(name, known))
}

func (n *MapNames) addLayer(m *tiled.Map, leaf tiled.Leaf) {
	total, tiles := 0, map[tiled.GID]int{}
	note := func(class string, properties tiled.Properties, count int) {
		total, n.classes[class] = total+count, n.classes[class]+count
		for _, p := range properties {
			if isSet(p) {
				n.properties[p.Name] += count
			}
		}
	}
	for _, gid := range leaf.Cells {
		if gid != 0 {
			tiles[gid]++
		}
	}
	for gid, count := range tiles {
		note(m.Tile(gid).Class, m.Tile(gid).Properties, count)
	}
	for _, o := range leaf.Objects {
		if n.objects[o.Class]++; !SameName(o.Name, o.Class) {
			n.objects[o.Name]++
		}
		if hasShape(o) {
			note(o.Class, o.Properties, 1)
		}
	}
	for _, layer := range append(slices.Clone(leaf.Groups), leaf.Layer) {
		n.layers[layer.Name] += total
		n.classes[layer.Class] += total
	}
	if _, named := n.objects[leaf.Name]; leaf.Objects != nil && !named {
		n.objects[leaf.Name] = len(leaf.Objects)
	}
}

// rankOf returns the place of the first of some words that a name holds, or their number if it holds none.
func rankOf(name string, words []string) int {
	if at := slices.IndexFunc(words, func(word string) bool { return strings.Contains(Normal(name), word) }); at >= 0 {
		return at
	}
	return len(words)
}

// flagText writes a flag as a shell would take it.
func flagText(flag, theirs, ours string) string {
	if strings.ContainsFunc(theirs, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	}) {
		return fmt.Sprintf("%s %q", flag, theirs+"="+ours)
	}
	return flag + " " + theirs + "=" + ours
}

// ProposeGround returns the flags that would most likely give a role to what the map's maker meant as its ground.
func (r *Room) ProposeGround(role string) string {
	type proposal struct {
		text        string
		rank, count int
	}
	var all []proposal
	var names MapNames
	names.Add(r)
	for i, counts := range [...]map[string]int{names.properties, names.layers, names.classes} {
		for _, name := range slices.Sorted(maps.Keys(counts)) {
			rank := rankOf(name, groundWords)
			if rankOf(name, sceneryWords) < len(sceneryWords) {
				rank = len(groundWords) + 1
			}
			// A class says no more than a layer of its name does, and any layer is a better guess than nothing.
			if _, isLayer := names.layers[name]; name != "" && counts[name] > 0 && (i == 1 || rank < len(groundWords) && (i == 0 || !isLayer)) {
				all = append(all, proposal{flagText([...]string{"--tiles", "--layer", "--class"}[i], name, role), rank, counts[name]})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b proposal) int {
		if a.rank != b.rank {
			return a.rank - b.rank
		}
		return b.count - a.count
	})
	var texts []string
	for _, p := range all[:min(len(all), 4)] {
		if p.rank < len(groundWords) || all[0].rank >= len(groundWords) {
			texts = append(texts, p.text)
		}
	}
	if texts == nil {
		return "paint some ground"
	}
	return "try " + strings.Join(texts, ", or ")
}

// ProposeClass returns the start of a cure: the flag that would give a class to the one object whose class, name or
// layer holds one of some words, the surest first. It returns "" if there is no such object.
func ProposeClass(rooms []*Room, class string, words ...string) string {
	var names MapNames
	names.Add(rooms...)
	best := ""
	for _, name := range slices.Sorted(maps.Keys(names.objects)) {
		if names.objects[name] == 1 && (SameName(name, class) || !rooms[0].isKind(name)) && rankOf(name, words) < rankOf(best, words) {
			best = name
		}
	}
	if best == "" {
		return ""
	}
	return "try " + flagText("--class", best, class) + ", or "
}

// NoStart returns the error for a level's first room that places no player, whose class is given.
func (r *Room) NoStart(class string) Problem {
	proposal := ProposeClass([]*Room{r}, class, "player", class, "start", "spawn", "char")
	return r.Problem("", "the level has no start; %sadd a point object of class %q, or pass --start COL,ROW", proposal, class)
}
