package sim

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// Choice is an integer type whose values have names in a map: value i is called Choices()[i].
type Choice interface {
	Choices() []string
}

// Property describes a custom property of a map or of a kind's objects, for editors.
type Property struct {
	Name    string
	Type    tiled.PropertyType
	Default string
	Choices []string // for a string that must be one of a few
	Meaning Meaning
	// Path is "x" or "y" for how many tiles the actor travels along that axis, which an editor then draws.
	Path string
}

// Meaning says what a property stands for, where its type does not.
type Meaning uint8

// The meanings.
const (
	Plain         Meaning = iota
	IsCondition           // of type Condition
	IsChanges             // of type Changes
	NamesRoom             // of type RoomName
	NamesObject           // of type ObjectName
	ParTime               // of a map: the seconds to beat, which the prover can suggest
	ParScore              // of a map: the points to beat, which mean nothing in another map
	NamesVariable         // of a table: it is part of a condition or a change
)

var meaningOfType = map[reflect.Type]Meaning{
	reflect.TypeFor[Text]():       Plain,
	reflect.TypeFor[Condition]():  IsCondition,
	reflect.TypeFor[Changes]():    IsChanges,
	reflect.TypeFor[RoomName]():   NamesRoom,
	reflect.TypeFor[ObjectName](): NamesObject,
}

// field is a struct field that a property sets. Its Default is that of its tag, if it has one.
type field struct {
	Property
	index     []int
	low, high float64
}

func (f *field) in(holder reflect.Value) reflect.Value { return holder.FieldByIndex(f.index) }

func fieldNamed(fields []field, name string) *field {
	if at := slices.IndexFunc(fields, func(f field) bool { return f.Name == name }); at >= 0 {
		return &fields[at]
	}
	return nil
}

func fieldsOf(actorType reflect.Type) (fields []field, err error) {
	for _, member := range reflect.VisibleFields(actorType) {
		tag, tagged := member.Tag.Lookup("tiled")
		if !tagged {
			continue
		}
		name, limits, limited := strings.Cut(tag, ",")
		f := field{Property: Property{Name: content.Normal(name), Default: member.Tag.Get("default"), Path: member.Tag.Get("path")}, index: member.Index}
		if !member.IsExported() || !f.setType(member.Type) {
			return nil, fmt.Errorf("field %s has a tiled tag, so it must be exported, and of a type that sim.Define lists", member.Name)
		}
		if limited {
			var low, high float64
			if _, err := fmt.Sscanf(limits, "%g,%g", &low, &high); err != nil {
				return nil, fmt.Errorf("field %s has the tiled tag %q; write \"name\" or \"name,low,high\"", member.Name, tag)
			}
			f.low, f.high = max(f.low, low), min(f.high, high)
		}
		fields = append(fields, f)
	}
	return fields, nil
}

func (f *field) setType(t reflect.Type) bool {
	zero := reflect.New(t).Elem()
	whole := zero.CanInt() || zero.CanUint()
	choice, isChoice := reflect.TypeAssert[Choice](zero)
	meaning, isText := meaningOfType[t]
	switch {
	case t == reflect.TypeFor[Ref]():
		f.Type = tiled.TypeObject
	case isText:
		f.Type, f.Meaning = tiled.TypeString, meaning
	case isChoice && whole:
		f.Type, f.Choices = tiled.TypeString, choice.Choices()
	case t == reflect.TypeFor[fix.Num]() || t == reflect.TypeFor[fix.Angle]():
		f.Type, f.low, f.high = tiled.TypeFloat, -32000, 32000
	case t.Kind() == reflect.Bool:
		f.Type = tiled.TypeBool
	case zero.CanInt():
		f.Type, f.low, f.high = tiled.TypeInt, -math.Ldexp(1, t.Bits()-1), math.Ldexp(1, t.Bits()-1)-1
	case zero.CanUint():
		f.Type, f.high = tiled.TypeInt, math.Ldexp(1, t.Bits())-1
	}
	return f.Type != ""
}

// describe returns the field's property, with the default that it has in a starting state.
func (f *field) describe(initial reflect.Value) Property {
	property, value := f.Property, f.in(initial)
	switch {
	case f.Choices != nil:
		property.Default = f.Choices[min(max(integerOf(value), 0), int64(len(f.Choices)-1))]
	case f.Type == tiled.TypeFloat:
		property.Default = fix.Num(value.Int()).String()
	case f.Type == tiled.TypeInt:
		property.Default = fmt.Sprint(integerOf(value))
	case f.Type == tiled.TypeBool:
		property.Default = fmt.Sprint(value.Bool())
	case f.Type == tiled.TypeObject:
		property.Default = "0"
	}
	return property
}

// Properties lists the custom properties that the kind's objects are offered.
func (k *Kind) Properties() (properties []Property) {
	initial := reflect.ValueOf(k.Initial()).Elem()
	properties = slices.Clone(k.Parameters)
	offer := func(p Property) {
		if !slices.Contains(k.Unoffered, p.Name) && !slices.ContainsFunc(properties, func(q Property) bool { return q.Name == p.Name }) {
			properties = append(properties, p)
		}
	}
	for i := range k.fields {
		offer(k.fields[i].describe(initial))
	}
	offered := map[string]bool{"awake": k.Sleeps, "if": k.Phase != PhasePlayer, "sets": k.Mortal, spriteProperty: k.Dressable}
	for i := range commonFields {
		if f := &commonFields[i]; offered[f.Name] {
			offer(f.describe(reflect.ValueOf(common{})))
		}
	}
	return properties
}

// RoleProperties lists the custom properties that a role's tiles and shapes are offered. It takes nil for scenery.
func RoleProperties(role *content.Role) (properties []Property) {
	if role == nil {
		return nil
	}
	for _, p := range role.Properties() {
		property := Property{Name: p.Name, Type: p.Type, Default: p.Value}
		if p.Name == role.Choice.Name {
			property.Choices = role.Choice.Choices
		}
		properties = append(properties, property)
	}
	return properties
}

// MapProperties lists those that are read from the game's maps: first those of every genre, then the Rulebook's.
func (g *Game) MapProperties() (all []Property) {
	for _, p := range content.MapProperties() {
		property := Property{Name: p.Name, Type: p.Type, Default: p.Value}
		if p.Name == "music" {
			property.Choices = g.tunes
		}
		if !slices.ContainsFunc(g.Book.MapProperties, func(own Property) bool { return own.Name == p.Name }) {
			all = append(all, property)
		}
	}
	return append(all, g.Book.MapProperties...)
}

func defaultsOf(properties []Property) (defaults content.Properties) {
	for _, p := range properties {
		defaults = append(defaults, tiled.Property{Name: p.Name, Type: p.Type, Value: p.Default})
	}
	return defaults
}

func integerOf(value reflect.Value) int64 {
	if value.CanInt() {
		return value.Int()
	}
	return int64(value.Uint())
}

func setInteger(value reflect.Value, n int64) {
	if value.CanInt() {
		value.SetInt(n)
	} else {
		value.SetUint(uint64(n))
	}
}
