package tiled

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
)

// PropertyType is the type of a custom property.
type PropertyType string

// The property types. An enum is saved as a string or an int.
const (
	TypeString PropertyType = "string"
	TypeInt    PropertyType = "int"
	TypeFloat  PropertyType = "float"
	TypeBool   PropertyType = "bool"
	TypeColour PropertyType = "color"
	TypeFile   PropertyType = "file"
	TypeObject PropertyType = "object"
	TypeClass  PropertyType = "class"
	TypeList   PropertyType = "list"
)

// Property is a custom property, a member of a class or an item of a list.
type Property struct {
	Name       string // empty for an item of a list
	Type       PropertyType
	CustomType string // the name of its class or enum, if it has one
	// Value is the value as text, the same from XML as from JSON: "12", "0.5",
	// "true", "#ff102030". For an object it is the ID, and for a file the fs
	// path, resolved against the file that holds the property.
	Value   string
	Members Properties // of a class or a list
}

// Properties is a list of properties in the file's order, inherited ones first.
type Properties []Property

// Get returns the property with exactly this name.
func (ps Properties) Get(name string) (Property, bool) {
	for _, p := range slices.Backward(ps) { // of two with one name, Tiled keeps the last
		if p.Name == name {
			return p, true
		}
	}
	return Property{}, false
}

// Float returns the value as a finite number, and whether it is one, whatever its Type.
func (p Property) Float() (float64, bool) { return parseFinite(p.Value) }

// Int returns the value as a whole number of 32 bits, and whether it is one, whatever its Type.
func (p Property) Int() (int, bool) { return parseWhole(p.Value) }

// Bool returns the value as true or false, and whether it is either, whatever its Type.
func (p Property) Bool() (value, ok bool) {
	value, err := strconv.ParseBool(strings.TrimSpace(p.Value))
	return value, err == nil
}

// Colour returns the value as a colour, and whether it is one, whatever its Type.
func (p Property) Colour() (color.NRGBA, bool) { return parseColour(p.Value) }
