package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"slices"

	"github.com/tickcade/tickcade/internal/files"
)

// ProjectEnding ends the name of a Tiled project.
const ProjectEnding = ".tiled-project"

// maxMembers bounds a class with all that is nested in it, which could otherwise double at every level.
const maxMembers = 1 << 12

// Project is the custom types of a Tiled project. A map holds only the values that differ from these defaults.
type Project struct {
	File    string   // its fs path
	Folders []string // the fs paths of the folders that it shows
	Classes []*Class

	classes map[string]*Class
	enums   map[string][]string // those that are saved as the number of one value
}

// Class is a class of a project.
type Class struct {
	Name string
	// UseAs says what may have the class: "map", "layer", "object", "tile", "tileset", "property" and so on.
	UseAs []string
	// Members is the defaults. One that is itself a class has all of that class's members.
	Members Properties
}

// LoadProject reads the classes and enums of a project. Any error is an [*Error].
// It refuses a class of more than 4,096 members, nested ones included.
func LoadProject(fsys fs.FS, name string) (*Project, error) {
	l, name := newLoader(fsys), path.Clean(name)
	text := files.Text(l.read(nil, name, "project"))
	if l.err != nil {
		return nil, l.err
	}
	var saved struct {
		Folders       []string `json:"folders"`
		PropertyTypes []struct {
			Name          string   `json:"name"`
			Type          string   `json:"type"`
			StorageType   string   `json:"storageType"`
			UseAs         []string `json:"useAs"`
			Values        []string `json:"values"`
			ValuesAsFlags bool     `json:"valuesAsFlags"`
		} `json:"propertyTypes"`
	}
	if err := json.Unmarshal(text, &saved); err != nil {
		return nil, damagedJSON(name, "project", text, err)
	}
	if bytes.TrimSpace(text)[0] != '{' {
		return nil, &Error{File: name, Message: "a project must be a JSON object, in braces; save it again from Tiled"}
	}
	root := l.parseJSON(name, text, "project")
	if l.err != nil {
		return nil, l.err
	}
	p := &Project{File: name, classes: map[string]*Class{}, enums: map[string][]string{}}
	for _, folder := range saved.Folders {
		p.Folders = append(p.Folders, files.Resolve(name, folder))
	}
	members := map[string]Properties{}
	for e := range root.each("propertytype") {
		members[e.get("name")] = l.readProperties(e)
	}
	for _, t := range saved.PropertyTypes {
		switch {
		case t.Type == "class":
			if t.UseAs == nil { // as Tiled 1.8 saved it
				t.UseAs = []string{"property", "map", "layer", "object", "tile", "tileset", "wangcolor", "wangset"}
			}
			p.classes[t.Name] = &Class{Name: t.Name, UseAs: t.UseAs, Members: members[t.Name]}
			p.Classes = append(p.Classes, p.classes[t.Name])
		case t.StorageType == "int" && !t.ValuesAsFlags:
			p.enums[t.Name] = t.Values
		}
	}
	sizes := map[*Class]int{}
	for _, class := range p.Classes {
		p.nest(l, class, sizes, 0)
	}
	if l.err != nil {
		return nil, l.err
	}
	return p, nil
}

func damagedJSON(name, kind string, text []byte, err error) *Error {
	fault := &Error{File: name, Message: "the " + kind + " is damaged (" + err.Error() + "); mend it, or save it again from Tiled"}
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mistyped.Offset
		fault.Message = cmp.Or(mistyped.Field, "a "+kind) + " cannot be a JSON " + mistyped.Value + "; mend it, or save it again from Tiled"
	}
	fault.Line = 1 + bytes.Count(text[:max(offset-1, 0)], []byte("\n"))
	return fault
}

// nest completes a class's members that are classes, innermost first. It returns how many members there are in all.
func (p *Project) nest(l *loader, class *Class, sizes map[*Class]int, depth int) int {
	if size, done := sizes[class]; done || l.err != nil {
		return size
	}
	file, size := &element{file: p.File}, len(class.Members)
	if depth > maxNesting {
		l.fail(file, "class %.80q holds itself, or lies past the limit of %d classes deep; remove the member of that class", class.Name, maxNesting)
	}
	for _, member := range class.Members {
		if inner := p.classes[member.CustomType]; inner != nil {
			size += p.nest(l, inner, sizes, depth+1)
		}
	}
	if size > maxMembers {
		l.fail(file, "class %.80q has more than the limit of %d members, nested ones included; remove some", class.Name, maxMembers)
	}
	if l.spend(file, size, propertyCost) {
		class.Members, sizes[class] = p.Complete(class.Members), size
	}
	return size
}

// Complete returns properties in which each one that is a class has all its members, with defaults for those left out.
func (p *Project) Complete(properties Properties) Properties {
	properties = slices.Clone(properties)
	for i, property := range properties {
		if class := p.classes[property.CustomType]; class != nil && property.Type == TypeClass {
			properties[i].Members = withMembers(class.Members, property.Members)
		} else if property.Type == TypeList {
			properties[i].Members = p.Complete(property.Members)
		}
	}
	return properties
}

// withMembers lays values over a class's members, whose types JSON does not repeat.
func withMembers(members, values Properties) Properties {
	members = slices.Clone(members)
	for i, member := range members {
		switch value, given := values.Get(member.Name); {
		case !given:
		case member.Type == TypeClass:
			members[i].Members = withMembers(member.Members, value.Members)
		default:
			members[i].Value, members[i].Members = value.Value, value.Members
		}
	}
	return members
}

// EnumName returns what Tiled shows for a property whose enum is saved as a number, and whether it is such a one.
func (p *Project) EnumName(property Property) (string, bool) {
	values := p.enums[property.CustomType]
	if n, ok := property.Int(); ok && property.Type == TypeInt && n >= 0 && n < len(values) {
		return values[n], true
	}
	return "", false
}
