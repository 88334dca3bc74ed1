package level

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// room is the map that is being edited, and what its game makes of it.
type room struct {
	game    *sim.Game
	faults  content.Problems // of the game, as against the level
	name    string
	doc     *mapedit.Document
	classes *content.Classes
}

// kindOf is kindIn where the layer is not at hand, and so cannot give the object its class.
func (rm *room) kindOf(object *tiled.Object) *sim.Kind {
	return rm.kindIn(object, tiled.Leaf{Layer: &tiled.Layer{}})
}

func (rm *room) kindIn(object *tiled.Object, leaf tiled.Leaf) *sim.Kind {
	return rm.game.Kind(content.Normal(rm.game.ClassOf(object, leaf)))
}

// player returns the object where the level starts, or nil.
func (rm *room) player() *tiled.Object {
	for object, leaf := range rm.doc.Objects() {
		if content.Normal(rm.game.ClassOf(object, leaf)) == rm.game.Book.Player {
			return object
		}
	}
	return nil
}

// leafOf returns a layer as its groups make it appear, and whether it is in the map.
func (rm *room) leafOf(layer *tiled.Layer) (tiled.Leaf, bool) {
	for _, leaf := range rm.doc.Map.Leaves() {
		if leaf.Layer == layer {
			return leaf, true
		}
	}
	return tiled.Leaf{}, false
}

// propertiesOf lists what an object's kind reads, then whatever else the object has.
func (rm *room) propertiesOf(object *tiled.Object) []sim.Property {
	var known []sim.Property
	if kind := rm.kindOf(object); kind != nil {
		known = kind.Properties()
	} else {
		known = sim.RoleProperties(rm.game.Role(object.Class))
	}
	for other, leaf := range rm.doc.Objects() {
		if other == object {
			known = withDefaults(known, rm.classes.OfObject(object.Class, leaf))
		}
	}
	return withOthers(known, object.Properties)
}

// withDefaults gives properties the defaults that the map takes from its project and its layers.
func withDefaults(known []sim.Property, defaults content.Properties) []sim.Property {
	for i, p := range known {
		known[i].Default = defaults.Text(content.Normal(p.Name), p.Default)
	}
	return known
}

func withOthers(known []sim.Property, present tiled.Properties) []sim.Property {
	for _, p := range present {
		if !slices.ContainsFunc(known, func(k sim.Property) bool { return content.Normal(k.Name) == content.Normal(p.Name) }) {
			known = append(known, sim.Property{Name: p.Name, Type: p.Type})
		}
	}
	return known
}

func (rm *room) nameOfLink(id string) string {
	for object := range rm.doc.Objects() {
		if object.ID != 0 && strconv.Itoa(object.ID) == id {
			return describe(object)
		}
	}
	return "none"
}

func describe(object *tiled.Object) string {
	return fmt.Sprintf("%s %d", cmp.Or(object.Name, object.Class, string(object.Shape)), object.ID)
}

// mapProperties lists what the screens and the genre read from a map, then whatever else it has.
func (rm *room) mapProperties() []sim.Property {
	known := rm.game.MapProperties()
	// A room that names no tune has that of its level's first room, which may be any.
	known[slices.IndexFunc(known, func(p sim.Property) bool { return p.Name == "music" })].Default = ""
	return withOthers(withDefaults(known, rm.classes.OfMap(rm.doc.Map)), rm.doc.Map.Properties)
}

func (rm *room) addMapProperty(name string) error {
	if _, exists := content.Properties(rm.doc.Map.Properties).Get(content.Normal(name)); exists {
		return errors.New("the map has that property already; choose another name")
	}
	return rm.doc.SetProperty(nil, tiled.Property{Name: name, Type: tiled.TypeString})
}

// namesIn lists the names of the objects in a map, as an exit would write its name. "" is this one.
func (rm *room) namesIn(written string) (names []string) {
	m := rm.doc.Map
	if name, known := rm.game.MapNamed(written); written != "" && name != rm.name {
		if !known {
			return nil
		}
		other, _ := rm.game.Room(name) // the prover's report has the problems
		if other == nil {
			return nil
		}
		m = other.Map
	}
	for _, leaf := range m.Leaves() {
		for _, object := range leaf.Objects {
			if strings.TrimSpace(object.Name) != "" {
				names = append(names, object.Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// wordProblem leaves out the file's name if it is the one being edited.
func (rm *room) wordProblem(p content.Problem) string {
	switch p.Warning = false; {
	case p.File != rm.game.Folder.Name(rm.doc.Map.Files[0]):
		return p.Error()
	case p.Place != "":
		return p.Place + ": " + p.Message
	}
	return p.Message
}
