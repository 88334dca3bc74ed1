package content

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// MapClass stands for every map in [Game.DeclareClass].
const MapClass = "<map>"

// maxInherited bounds the properties that a level's objects take from their classes, nested ones included.
const maxInherited = 1 << 20

// DefaultTune is that of a level whose first room names none.
const DefaultTune = "theme"

// MapProperties lists those of maps that are read in every genre, with the values that a new project gives them.
func MapProperties() Properties {
	return Properties{
		{Name: "title", Type: tiled.TypeString}, {Name: "music", Type: tiled.TypeString, Value: DefaultTune},
		{Name: "greyscale", Type: tiled.TypeBool, Value: "false"},
	}
}

// DeclareClass says which properties the objects of a class have, and their values where nothing sets them.
// It may be called only while the game opens.
func (g *Game) DeclareClass(class string, properties Properties) { g.declared[class] = properties }

// DeclareSetBy says that a value, if its file has it, sets properties for a whole class, as in an enemy's table. It then
// wins over the Tiled project, which may hold a copy of an earlier one. It may be called only while the game opens.
func (g *Game) DeclareSetBy(value *Value, class string, properties ...string) {
	for _, property := range properties {
		if value.Present() {
			g.setIn[[2]string{class, property}] = value.document.file.Name
		}
	}
}

// Classes is the defaults that a game's Tiled project gives to the classes in a map. Tiled shows them as if the map held
// them, but does not save them there. It leaves out those that say what would happen anyway, so that a project that
// nobody has changed has no effect. The nil value has none.
type Classes struct {
	// Files is the fs paths of the projects.
	Files []string

	game     *Game
	projects []*tiled.Project
	defaults map[classUse]classDefaults
}

// classUse is a class's name in Normal form, and what has the class: "map", "layer", "object" or "tile".
type classUse struct{ class, use string }

type classDefaults struct {
	Properties
	file string // as the user would write it
}

// ReadClasses reads the Tiled projects that apply to a map. The problems may be only warnings.
func (g *Game) ReadClasses(m *tiled.Map) (*Classes, Problems) {
	c := &Classes{game: g, defaults: map[classUse]classDefaults{}}
	var problems Problems
	if len(m.Files) == 0 {
		return c, nil
	}
	beside, outer := path.Dir(m.Files[0]), g.Folder.Dir
	if g.Bare { // other engines, too, keep their maps in a folder beside the project
		outer = path.Dir(beside)
	}
	for _, dir := range slices.Compact([]string{beside, outer}) {
		for _, found := range (Folder{FS: g.Folder.FS, Dir: dir}).list(".", Projects.Endings...) {
			project, err := tiled.LoadProject(g.Folder.FS, path.Join(dir, found.relative))
			if fault, ok := errors.AsType[*tiled.Error](err); ok {
				problems.Add(g.Folder.MapProblem(fault))
			} else if dir == beside || dir == g.Folder.Dir || slices.Contains(project.Folders, dir) || slices.Contains(project.Folders, beside) {
				c.add(project, &problems)
			}
		}
		if c.projects != nil {
			break
		}
	}
	return c, problems
}

func (c *Classes) add(project *tiled.Project, problems *Problems) {
	c.projects, c.Files = append(c.projects, project), append(c.Files, project.File)
	file := c.game.Folder.Name(project.File)
	for _, class := range project.Classes {
		warn := func(format string, args ...any) {
			problems.Add(Problem{Warning: true, File: file, Place: fmt.Sprintf("class %q", class.Name), Message: fmt.Sprintf(format, args...)})
		}
		for _, use := range class.UseAs {
			if !slices.Contains([]string{"map", "layer", "object", "tile"}, use) {
				continue
			}
			key := classUse{Normal(class.Name), use}
			changed, earlier := c.changedMembers(key, class, warn), c.defaults[key]
			switch {
			case earlier.Properties == nil:
				c.defaults[key] = classDefaults{changed, file}
			case changed != nil && !slices.EqualFunc(changed, earlier.Properties, sameValue):
				warn("%s gives this class other defaults, which are used; keep only one of the two", earlier.file)
			}
		}
	}
}

// changedMembers returns the members of a class that differ from what the game does without them.
func (c *Classes) changedMembers(key classUse, class *tiled.Class, warn func(string, ...any)) (changed Properties) {
	declared := c.declared(key)
	for _, member := range c.worded(declared, Properties(class.Members)) {
		usual, known := declared.Get(Normal(member.Name))
		switch file := c.game.setIn[[2]string{key.class, Normal(member.Name)}]; {
		case known && sameValue(usual, member):
		case file != "":
			warn("%q is %s here, but %s makes it %s, and that is used; make the two agree", member.Name, member.Value, file, usual.Value)
		default:
			changed = append(changed, member)
		}
	}
	return changed
}

func (c *Classes) declared(key classUse) Properties {
	switch key.use {
	case "map":
		return slices.Concat(MapProperties(), c.game.declared[MapClass])
	case "object":
		return c.game.declared[key.class]
	}
	if role := c.game.Role(key.class); role != nil {
		return slices.Concat(c.game.declared[key.class], role.Properties())
	}
	return c.game.declared[key.class]
}

// sameValue compares two properties as the game would read the first.
func sameValue(a, b tiled.Property) bool {
	x, isNumber := a.Float()
	y, alsoNumber := b.Float()
	fixedX, fits := fix.FromFloat(x)
	fixedY, alsoFits := fix.FromFloat(y)
	near := a.Type == tiled.TypeFloat && isNumber && alsoNumber && fits && alsoFits && fixedX == fixedY
	return Normal(a.Name) == Normal(b.Name) && (near || a.Value == b.Value)
}

// worded completes nested classes, and turns an enum that is saved as a number into its word where the game wants one.
func (c *Classes) worded(declared, properties Properties) Properties {
	if c == nil || !slices.ContainsFunc(properties, func(p tiled.Property) bool { return p.CustomType != "" || p.Members != nil }) {
		return properties
	}
	for _, project := range c.projects {
		properties = Properties(project.Complete(tiled.Properties(properties)))
		for i, p := range properties {
			word, isEnum := project.EnumName(p)
			if wanted, _ := declared.Get(Normal(p.Name)); isEnum && wanted.Type == tiled.TypeString {
				properties[i].Type, properties[i].Value = tiled.TypeString, word
			}
		}
	}
	return properties
}

func (c *Classes) of(class, use string) classDefaults {
	if c == nil {
		return classDefaults{}
	}
	return c.defaults[classUse{Normal(class), use}]
}

// OfMap returns the defaults of a map's class.
func (c *Classes) OfMap(m *tiled.Map) Properties { return c.of(m.Class, "map").Properties }

// OfLayer returns the defaults of a layer's class.
func (c *Classes) OfLayer(layer *tiled.Layer) Properties {
	return c.of(layer.Class, "layer").Properties
}

// OfObject returns what an object of a class takes from around it: its class's defaults, and if the class is also a
// role, the number that its layer gives to tiles of that role.
func (c *Classes) OfObject(class string, leaf tiled.Leaf) Properties {
	defaults := c.of(class, "object").Properties
	if c == nil {
		return nil
	}
	if role := c.game.Role(class); role != nil && role.Number.Name != "" {
		if value, ok := c.around(leaf, defaults, role).Get(role.Number.Name); ok {
			return over(defaults, Properties{value})
		}
	}
	return defaults
}

// around returns what a layer and its groups hand down. What is set on one of them wins over the defaults of the class
// of what lies in it, and those over the defaults of the layers' classes; an inner layer wins over an outer.
func (c *Classes) around(leaf tiled.Leaf, inner Properties, role *Role) Properties {
	var defaults, own Properties
	for _, layer := range append(slices.Clip(leaf.Groups), leaf.Layer) {
		defaults, own = append(defaults, c.OfLayer(layer)...), append(own, layer.Properties...)
	}
	return slices.Concat(defaults, inner, c.worded(role.Properties(), own))
}

// tileProperties returns a tile's own properties, over those that it takes from its layer and its class.
func (c *Classes) tileProperties(tile *tiled.Tile, leaf tiled.Leaf, role *Role) Properties {
	return append(c.around(leaf, c.of(tile.Class, "tile").Properties, role), c.worded(role.Properties(), Properties(tile.Properties))...)
}

func (c *Classes) mapProperties(m *tiled.Map) Properties {
	if c == nil {
		return Properties(m.Properties)
	}
	return over(c.OfMap(m), c.worded(c.declared(classUse{use: "map"}), Properties(m.Properties)))
}

func (c *Classes) objectProperties(o *tiled.Object, class string, leaf tiled.Leaf) Properties {
	own := c.worded(c.game.declared[Normal(class)], Properties(o.Properties))
	if class != o.Class { // Tiled shows it with the defaults of the class that is written
		own = over(c.of(o.Class, "object").Properties, own)
	}
	return over(c.OfObject(class, leaf), own)
}

// over lays own over defaults, and changes neither.
func over(defaults, own Properties) Properties {
	if len(defaults) == 0 {
		return own
	}
	set := map[string]bool{}
	for _, p := range own {
		set[Normal(p.Name)] = true
	}
	return append(slices.DeleteFunc(slices.Clone(defaults), func(p tiled.Property) bool { return set[Normal(p.Name)] }), own...)
}

// countMembers counts properties, nested ones included.
func countMembers(properties tiled.Properties) int {
	count := len(properties)
	for _, p := range properties {
		count += countMembers(p.Members)
	}
	return count
}

// PlaceOf is Place for a fault in one of an object's properties, which may have to be cured somewhere else.
func (r *Room) PlaceOf(o *Object, property tiled.Property) string {
	if o.Source == nil {
		return o.Place()
	}
	if _, own := Properties(o.Source.Properties).Get(Normal(property.Name)); own {
		return o.Place()
	}
	defaults := r.Classes.of(o.Class, "object")
	if p, ok := defaults.Get(Normal(property.Name)); !ok || p.Value != property.Value {
		defaults.file = ""
	}
	return o.Place() + ", by a default in " + cmp.Or(defaults.file, "its layer")
}
