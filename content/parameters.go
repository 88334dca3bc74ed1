package content

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/tiled"
)

// parameterName finds "$name" in a text.
var parameterName = regexp.MustCompile(`\$[a-z]([a-z0-9-]*[a-z0-9])?`)

// Parameters reads a table whose keys declare properties, and whose values are their defaults.
func (v *Value) Parameters() (declared Properties) {
	for _, field := range v.Fields() {
		p := tiled.Property{Name: Normal(field.Key), Type: tiled.TypeString, Value: field.text}
		switch field.kind {
		case boolValue:
			p.Type = tiled.TypeBool
		case numberValue:
			if p.Type, p.Value = tiled.TypeInt, strconv.FormatFloat(field.float(), 'f', -1, 64); strings.Contains(field.text, ".") {
				p.Type = tiled.TypeFloat
			}
		case textValue:
		default:
			field.Errorf("the property %q is %s; its default must be a number, true or false, or text", field.Key, field.kind)
			field.Skip()
		}
		if parameterName.FindString("$"+p.Name) != "$"+p.Name {
			field.Errorf("a property cannot be called %q; use letters from a to z, digits and dashes", field.Key)
		}
		declared = append(declared, p)
	}
	return declared
}

// ValuesOf returns some declared properties with the values that an object gives them.
func (r *Room) ValuesOf(declared Properties, o *Object) (values Properties, problems Problems) {
	values = slices.Clone(declared)
	for i := range values {
		given, ok := o.Properties.Get(values[i].Name)
		if !ok {
			continue
		}
		text, wanted := strings.ReplaceAll(ObjectNameIn(given), "\r\n", "\n"), ""
		switch values[i].Type {
		case tiled.TypeBool:
			truth, isBool := given.Bool()
			if text = strconv.FormatBool(truth); !isBool {
				wanted = "true or false"
			}
		case tiled.TypeInt, tiled.TypeFloat:
			n, isNumber := given.Float()
			if text = strconv.FormatFloat(n, 'f', -1, 64); !isNumber {
				wanted = "a number"
			}
		}
		if wanted != "" {
			problems.Add(r.Problem(r.PlaceOf(o, given), "property %q is %.80q; it must be %s", given.Name, given.Value, wanted))
		} else {
			values[i].Value = text
		}
	}
	return values, problems
}

// filling is the property that a value was filled in from.
type filling struct {
	tiled.Property
	object Problem // the place of the object that set it, or nothing for a default
	whole  bool    // the value is nothing else
}

// Filled returns an unread copy of a file's values, in which each "$name" is the value of that property. A text that is
// nothing else takes the property's type. A fault in such a value is told at the object, if one is given.
func (v *Value) Filled(properties Properties, object Problem) *Value {
	return v.filled(&document{file: v.document.file}, properties, object)
}

func (v *Value) filled(d *document, properties Properties, object Problem) *Value {
	filled := &Value{Key: v.Key, Line: v.Line, kind: v.kind, text: v.text, document: d, term: v.term, children: make([]*Value, len(v.children))}
	for i, child := range v.children {
		filled.children[i] = child.filled(d, properties, object)
	}
	if v.kind != textValue || !strings.Contains(v.text, "$") {
		return filled
	}
	filled.text = parameterName.ReplaceAllStringFunc(v.text, func(name string) string {
		p, declared := properties.Get(name[1:])
		if !declared {
			return name
		}
		if filled.from == nil {
			filled.from = &filling{p, object, name == v.text}
		}
		if name == v.text && p.Type == tiled.TypeBool {
			filled.kind = boolValue
		} else if name == v.text && p.Type != tiled.TypeString {
			filled.kind = numberValue
		}
		return p.Value
	})
	return filled
}

// Property returns the name of the property that the value was filled in from, or "".
func (v *Value) Property() string {
	if v.from == nil {
		return ""
	}
	return v.from.Name
}

// IsOnlyProperty reports whether the value was written as just "$name".
func (v *Value) IsOnlyProperty() bool { return v.from != nil && v.from.whole }

// problem returns one at the value's line, or at the object that it came from.
func (v *Value) problem(format string, args ...any) Problem {
	if v.from == nil || v.from.object.File == "" {
		return v.document.file.Problem(v.Line, format, args...)
	}
	problem := v.from.object
	if format != "" {
		problem.Message = fmt.Sprintf("property %q is %.80q; %s", v.from.Name, v.from.Value, fmt.Sprintf(format, args...))
	}
	return problem
}

// Source returns a text as it is, and a number, true or false as it is written.
func (v *Value) Source() string {
	if v.kind == boolValue || v.kind == numberValue {
		return v.text
	}
	return v.Text("")
}
