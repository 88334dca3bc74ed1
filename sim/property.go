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

// Property describes a custom property that a kind's objects may have, for editors.
type Property struct {
	Name    string
	Type    tiled.PropertyType
	Default string
	Choices []string // for a string that must be one of a few
}

// field is a struct field that a property sets.
type field struct {
	Property
	index     []int
	low, high float64
}

func fieldsOf(actorType reflect.Type) (fields []field, err error) {
	for _, member := range reflect.VisibleFields(actorType) {
		tag, tagged := member.Tag.Lookup("tiled")
		if !tagged {
			continue
		}
		name, limits, limited := strings.Cut(tag, ",")
		f := field{Property: Property{Name: content.Normal(name)}, index: member.Index}
		if !member.IsExported() || !f.setType(member.Type) {
			return nil, fmt.Errorf("field %s has a tiled tag, so it must be exported, and a bool, a number, a Ref, a Text or a Choice", member.Name)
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
	switch {
	case t == reflect.TypeFor[Ref]():
		f.Type = tiled.TypeObject
	case t == reflect.TypeFor[Text]():
		f.Type = tiled.TypeString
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

// Properties lists the custom properties that the kind's objects may have.
func (k *Kind) Properties() []Property {
	initial := reflect.ValueOf(k.Initial()).Elem()
	var properties []Property
	for _, f := range k.fields {
		property, value := f.Property, initial.FieldByIndex(f.index)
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
		properties = append(properties, property)
	}
	if k.Sleeps {
		properties = append(properties, Property{Name: awakeProperty, Type: tiled.TypeBool, Default: "false"})
	}
	return properties
}

func defaultsOf(properties []Property) (defaults content.Properties) {
	for _, p := range properties {
		defaults = append(defaults, tiled.Property{Name: p.Name, Type: p.Type, Value: p.Default})
	}
	return defaults
}

const awakeProperty = "awake"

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

// set gives a field the value of a property, or says what the value should be.
func (s *Stage) set(target reflect.Value, f field, property tiled.Property) (cure string) {
	switch {
	case f.Choices != nil:
		at := slices.Index(f.Choices, content.Normal(property.Value))
		if at < 0 {
			return content.Suggest(property.Value, f.Choices)
		}
		setInteger(target, int64(at))
	case f.Type == tiled.TypeString:
		s.texts = append(s.texts, strings.ReplaceAll(property.Value, "\r\n", "\n"))
		target.SetUint(uint64(len(s.texts) - 1))
	case f.Type == tiled.TypeBool:
		value, ok := property.Bool()
		if !ok {
			return "it must be true or false"
		}
		target.SetBool(value)
	case f.Type == tiled.TypeObject:
		id, ok := property.Int()
		slot, placed := s.slotOf[id]
		if !ok || id != 0 && !placed {
			return "it must refer to an object in this map that has a known class"
		}
		if id != 0 {
			target.Set(reflect.ValueOf(placedRef(slot)))
			s.placed[slot].awake = true
		}
	default:
		return setNumber(target, f, property)
	}
	return ""
}

func setNumber(target reflect.Value, f field, property tiled.Property) (cure string) {
	n, ok := property.Float()
	ok = ok && n >= f.low && n <= f.high
	switch {
	case f.Type == tiled.TypeFloat && ok:
		fixed, _ := fix.FromFloat(n)
		target.SetInt(int64(fixed))
	case f.Type == tiled.TypeFloat:
		return fmt.Sprintf("it must be a number from %g to %g", f.low, f.high)
	case ok && n == math.Trunc(n):
		setInteger(target, int64(n))
	default:
		return fmt.Sprintf("it must be a whole number from %.0f to %.0f", f.low, f.high)
	}
	return ""
}
