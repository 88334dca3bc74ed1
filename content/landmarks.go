package content

import (
	"fmt"
	"strings"

	"github.com/tickcade/tickcade/tiled"
)

// ObjectNameIn returns the name of the object that a property names or, as Tiled's own type of property does, refers to.
func ObjectNameIn(property tiled.Property) string {
	switch {
	case property.Type != tiled.TypeObject:
		return property.Value
	case property.Value == "0":
		return ""
	}
	return "#" + property.Value
}

// ObjectNamed returns the one object with a name, with or without a class; or else the cause and the cure.
func (r *Room) ObjectNamed(name string) (object *Object, fault string) {
	for _, objects := range [...][]Object{r.Objects, r.landmarks} {
		for i := range objects {
			switch o := &objects[i]; {
			case Normal(name) == "", !SameName(o.Name, name) && (name[0] != '#' || name != fmt.Sprint("#", o.ID)):
			case object != nil:
				return nil, fmt.Sprintf("%s has both %s and %s as %q; rename one", r.File, object.Place(), o.Place(), name)
			default:
				object = o
			}
		}
	}
	if object == nil {
		fault = fmt.Sprintf("%s has no object named %q; %s", r.File, name, r.SuggestObject(name))
	}
	return object, fault
}

// SuggestObject is Suggest for the names of the room's objects.
func (r *Room) SuggestObject(name string) string {
	var names []string
	for _, objects := range [...][]Object{r.Objects, r.landmarks} {
		for _, o := range objects {
			if strings.TrimSpace(o.Name) != "" {
				names = append(names, o.Name)
			}
		}
	}
	if names == nil {
		return "give the object a name in Tiled"
	}
	return Suggest(name, names)
}
