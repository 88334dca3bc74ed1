package scaffold

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// propertyType is a class or an enum, as Tiled 1.9 and later keep them in a project.
type propertyType struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	Type string `json:"type"`

	Colour  string   `json:"color,omitempty"`
	Members []member `json:"members,omitzero"`
	UseAs   []string `json:"useAs,omitempty"`

	StorageType string   `json:"storageType,omitempty"`
	Values      []string `json:"values,omitempty"`
}

type member struct {
	Name         string             `json:"name"`
	Type         tiled.PropertyType `json:"type"`
	PropertyType string             `json:"propertyType,omitempty"`
	Value        json.RawMessage    `json:"value"`
}

const (
	actorColour = "#ffffb930"
	otherColour = "#ff8f9bb8"
)

// classes is the custom types of a project.
type classes struct{ types []*propertyType }

func classesOf(game *sim.Game) *classes {
	c := new(classes)
	for _, kind := range game.Classes() {
		c.addActor(kind.Name, kind.Properties())
	}
	for _, name := range game.Roles.Names() {
		c.addClass(name, otherColour, sim.RoleProperties(game.Role(name)), "tile", "layer", "object")
	}
	c.addClass("drifting", otherColour, []sim.Property{
		{Name: "drift-x", Type: tiled.TypeFloat, Default: "0"}, {Name: "drift-y", Type: tiled.TypeFloat, Default: "0"},
	}, "layer")
	c.addClass("level", otherColour, game.MapProperties(), "map")
	return c
}

// addActor adds a class for objects. A tile may have it too, and hands it on to the objects that are made from it.
func (c *classes) addActor(name string, properties []sim.Property) {
	c.addClass(name, actorColour, properties, "object", "tile")
}

// addClass adds a class, or adds to the one of that name: a name may be both an actor's and a role's.
func (c *classes) addClass(name, colour string, properties []sim.Property, useAs ...string) {
	class := c.named(name)
	if class == nil {
		class = &propertyType{Name: name, Type: "class", Colour: colour, Members: []member{}}
		c.types = append(c.types, class)
	}
	class.UseAs = slices.Compact(slices.Sorted(slices.Values(append(class.UseAs, useAs...))))
	for _, p := range properties {
		if slices.ContainsFunc(class.Members, func(m member) bool { return m.Name == p.Name }) {
			continue
		}
		m := member{Name: p.Name, Type: p.Type, Value: json.RawMessage(p.Default)}
		if p.Type == tiled.TypeString {
			m.Value, _ = json.Marshal(p.Default) // a string always can be
		}
		if p.Choices != nil {
			m.PropertyType = c.enum(name, p)
		}
		class.Members = append(class.Members, m)
	}
}

// enum returns the name of an enum with a property's choices. It has a space, which no class's name has.
func (c *classes) enum(class string, p sim.Property) string {
	name := p.Name + " choice"
	if known := c.named(name); known != nil && !slices.Equal(known.Values, p.Choices) {
		name = class + " " + name
	}
	if c.named(name) == nil {
		c.types = append(c.types, &propertyType{Name: name, Type: "enum", StorageType: "string", Values: p.Choices})
	}
	return name
}

func (c *classes) named(name string) *propertyType {
	if at := slices.IndexFunc(c.types, func(t *propertyType) bool { return t.Name == name }); at >= 0 {
		return c.types[at]
	}
	return nil
}

// Project returns a Tiled project with a game's actors, roles and level properties as its classes.
// Given the text of an earlier project, it keeps that one's settings, and all its types: it only adds what they lack.
func Project(game *sim.Game, earlier []byte) ([]byte, error) { return classesOf(game).project(earlier) }

func (c *classes) project(earlier []byte) ([]byte, error) {
	project := map[string]json.RawMessage{"folders": json.RawMessage(`["."]`), "propertyTypes": json.RawMessage("[]")}
	var theirs, types []json.RawMessage
	if earlier != nil {
		if err := json.Unmarshal(files.Text(earlier), &project); err != nil {
			return nil, err
		}
	}
	if project == nil {
		return nil, errors.New("it holds nothing")
	}
	if err := json.Unmarshal(project["propertyTypes"], &theirs); err != nil {
		return nil, err
	}
	lastID, merged := 0, map[string]bool{}
	for _, text := range theirs {
		var known propertyType
		err := json.Unmarshal(text, &known)
		if ours := c.named(known.Name); err == nil && ours != nil {
			text, err = ours.addTo(text, known)
		}
		if err != nil {
			return nil, err
		}
		types, lastID, merged[known.Name] = append(types, text), max(lastID, known.ID), true
	}
	for _, ours := range c.types {
		if merged[ours.Name] {
			continue
		}
		lastID++
		ours.ID = lastID
		text, err := json.Marshal(ours)
		if err != nil {
			return nil, err
		}
		types = append(types, text)
	}
	project["propertyTypes"], _ = json.Marshal(types) // each has been parsed or made already
	text, err := json.MarshalIndent(project, "", "    ")
	return append(text, '\n'), err
}

// addTo returns the text of the user's type of the same name, with the members, uses and choices that it lacks.
// Whatever the user has set stays, including what is not known here.
func (t *propertyType) addTo(text json.RawMessage, theirs propertyType) (json.RawMessage, error) {
	if theirs.Type != "" && theirs.Type != t.Type {
		return text, nil
	}
	var kept struct{ Members []json.RawMessage }
	var fields map[string]json.RawMessage
	if err := errors.Join(json.Unmarshal(text, &kept), json.Unmarshal(text, &fields)); err != nil {
		return nil, err
	}
	for _, m := range t.Members {
		if !slices.ContainsFunc(theirs.Members, func(other member) bool { return content.Normal(other.Name) == m.Name }) {
			added, err := json.Marshal(m)
			if err != nil {
				return nil, err
			}
			kept.Members = append(kept.Members, added)
		}
	}
	// All these are strings, or have been parsed or made already.
	fields["type"], _ = json.Marshal(t.Type)
	if kept.Members != nil {
		fields["members"], _ = json.Marshal(kept.Members)
	}
	if t.UseAs != nil {
		fields["useAs"], _ = json.Marshal(withAll(theirs.UseAs, t.UseAs))
	}
	if t.Values != nil {
		fields["values"], _ = json.Marshal(withAll(theirs.Values, t.Values))
	}
	return json.Marshal(fields)
}

// withAll adds to the end of a list, since Tiled may know a choice by its place.
func withAll(list, more []string) []string {
	for _, each := range more {
		if !slices.Contains(list, each) {
			list = append(list, each)
		}
	}
	return list
}
