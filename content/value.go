package content

import (
	"encoding/hex"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/fix"
)

// Value is a value in a TOML file, or the absence of one. Its readers never fail: they note a problem against its
// line and return their default, so a loader reads straight through and Done reports everything at once.
type Value struct {
	Key  string // as written; an item of a list has the list's key
	Line int    // of a missing value, the line of its table

	kind     valueKind
	text     string
	children []*Value
	byKey    map[string]*Value
	asked    []string // keys that the loader knows, to suggest for those that it does not
	read     bool
	from     *filling
	document *document
	term     *term // nil unless a glossary is being gathered
}

type valueKind string

const (
	missingValue valueKind = ""
	textValue    valueKind = "text in quotes"
	numberValue  valueKind = "a number"
	boolValue    valueKind = "true or false"
	dateValue    valueKind = "a date"
	listValue    valueKind = "a list in [brackets]"
	tableValue   valueKind = "a table"
)

type document struct {
	file     *File
	problems Problems
	keys     *[]Declaration // set while a reader is being described
}

func (v *Value) add(key string, line int) *Value {
	child := &Value{Key: key, Line: line, kind: tableValue, document: v.document}
	v.children = append(v.children, child)
	return child
}

// Errorf notes a problem at the value's line. Say the cause and the cure.
func (v *Value) Errorf(format string, args ...any) {
	v.document.problems.Add(v.problem(format, args...))
}

// Warnf is Errorf for a problem that does not stop the game.
func (v *Value) Warnf(format string, args ...any) {
	problem := v.problem(format, args...)
	problem.Warning = true
	v.document.problems.Add(problem)
}

// Where returns a problem with the value's file and line, and no message.
func (v *Value) Where() Problem { return v.problem("") }

// Present reports whether the file has this value.
func (v *Value) Present() bool { return v.kind != missingValue }

// IsText reports whether the value is a string.
func (v *Value) IsText() bool { return v.kind == textValue }

// IsBool reports whether the value is true or false.
func (v *Value) IsBool() bool { return v.kind == boolValue }

// IsList reports whether the value is a list.
func (v *Value) IsList() bool { return v.kind == listValue }

// IsTable reports whether the value is a table.
func (v *Value) IsTable() bool { return v.kind == tableValue }

// is reports whether the value is of the wanted kind, and notes a problem if it is of another.
func (v *Value) is(wanted valueKind) bool {
	if v.Present() && v.kind != wanted {
		v.Errorf("%q is %s; it must be %s", v.Key, v.kind, wanted)
		v.Skip()
	}
	return v.kind == wanted
}

// Get returns the value of a key in a table, compared in Normal form. It is never nil; see Present.
func (v *Value) Get(key string) *Value {
	if v.is(tableValue) {
		if !slices.Contains(v.asked, key) {
			v.asked = append(v.asked, key)
		}
		for _, child := range v.children {
			if Normal(child.Key) == key {
				child.read, child.term = true, v.term.ask(key)
				return child
			}
		}
	}
	return &Value{Key: key, Line: v.Line, document: v.document, term: v.term.ask(key)}
}

// Required notes a problem if the value is missing, and returns it.
func (v *Value) Required() *Value {
	v.declare(Declaration{Required: true})
	if !v.Present() {
		v.Errorf("%q is missing; add it", v.Key)
	}
	return v
}

// Fields returns every value of a table whose keys are the user's own names, in the file's order.
func (v *Value) Fields() []*Value {
	if !v.is(tableValue) {
		return nil
	}
	for _, child := range v.children {
		child.term = v.term.ask(anyKey)
	}
	return v.readChildren()
}

// Items returns the values of a list. Any other value counts as a list of one, and a missing one as none.
func (v *Value) Items() []*Value {
	switch v.kind {
	case missingValue:
		return nil
	case listValue:
		for _, item := range v.children {
			item.term = v.term
		}
		return v.readChildren()
	}
	return []*Value{v}
}

func (v *Value) readChildren() []*Value {
	for _, child := range v.children {
		child.read = true
	}
	return v.children
}

// Skip stops Done from reporting the keys inside v, as after an error that makes them meaningless.
func (v *Value) Skip() {
	for _, child := range v.readChildren() {
		child.Skip()
	}
}

// Text returns a string, or otherwise.
func (v *Value) Text(otherwise string) string {
	v.declare(Declaration{Type: TextKey, Default: otherwise})
	if !v.is(textValue) {
		return otherwise
	}
	return v.text
}

// Choice returns which of the choices a string is, compared in Normal form, or otherwise.
func (v *Value) Choice(otherwise string, choices ...string) string {
	v.declare(Declaration{Type: TextKey, Default: otherwise, Choices: choices})
	if !v.is(textValue) {
		return otherwise
	}
	if choice := Normal(v.text); slices.Contains(choices, choice) {
		return choice
	}
	v.Errorf("%q cannot be %q; %s", v.Key, v.text, Suggest(v.text, choices))
	return otherwise
}

// Name returns the name, in Normal form, of one of the known things that a noun stands for; or "" if the value is
// that; or otherwise.
func (v *Value) Name(otherwise, noun string, known []string) string {
	v.declare(Declaration{Type: TextKey, Default: otherwise, Choices: known, Names: noun})
	if !v.is(textValue) {
		return otherwise
	}
	if name := Normal(v.text); name == "" || slices.Contains(known, name) {
		return name
	}
	v.Errorf("there is no %s %q; %s", noun, v.text, Suggest(v.text, known))
	return otherwise
}

// Bool returns true or false, or otherwise.
func (v *Value) Bool(otherwise bool) bool {
	v.declare(Declaration{Type: BoolKey, Default: strconv.FormatBool(otherwise)})
	if !v.is(boolValue) {
		return otherwise
	}
	return v.text == "true"
}

// Colour returns a colour that is written as "#rrggbb" or "#rrggbbaa", or otherwise.
func (v *Value) Colour(otherwise color.NRGBA) color.NRGBA {
	v.declare(Declaration{Type: TextKey})
	if !v.is(textValue) {
		return otherwise
	}
	channels, err := hex.DecodeString(strings.TrimPrefix(v.text, "#"))
	if err != nil || len(channels) != 3 && len(channels) != 4 {
		v.Errorf(`%q is not a colour; write "#rrggbb" or "#rrggbbaa"`, v.text)
		return otherwise
	}
	channels = append(channels, 255)
	return color.NRGBA{R: channels[0], G: channels[1], B: channels[2], A: channels[3]}
}

// Int returns a whole number from low to high, or otherwise.
func (v *Value) Int(otherwise, low, high int) int {
	v.declare(Declaration{Type: IntKey, Default: strconv.Itoa(otherwise), Low: float64(low), High: float64(high)})
	if !v.is(numberValue) {
		return otherwise
	}
	if n := v.float(); n == math.Trunc(n) && n >= float64(low) && n <= float64(high) {
		return int(n)
	}
	v.Errorf("%q is %s; it must be a whole number from %d to %d", v.Key, v.text, low, high)
	return otherwise
}

// Num returns a number from low to high, rounded to fixed point, or otherwise.
func (v *Value) Num(otherwise, low, high fix.Num) fix.Num {
	if v.document.keys != nil || v.term != nil {
		v.declare(Declaration{Type: NumKey, Default: asTyped(otherwise), Low: low.Float(), High: high.Float()})
	}
	if !v.is(numberValue) {
		return otherwise
	}
	if n, ok := fix.FromFloat(v.float()); ok && n >= low && n <= high {
		return n
	}
	v.Errorf("%q is %s; it must be from %s to %s", v.Key, v.text, asTyped(low), asTyped(high))
	return otherwise
}

// asTyped returns the shortest decimal that reads as n: 0.1, where n itself is 0.10009765625.
func asTyped(n fix.Num) string {
	for places := range 5 { // a step of fixed point is over 0.0001
		text := strconv.FormatFloat(n.Float(), 'f', places, 64)
		if again, err := fix.Parse(text); err == nil && again == n {
			return text
		}
	}
	return n.String()
}

// Ints returns a list of exactly count whole numbers from low to high, or nil.
func (v *Value) Ints(count, low, high int) []int {
	v.declare(Declaration{Type: IntKey, Count: count, Low: float64(low), High: float64(high)})
	if !v.is(listValue) {
		return nil
	}
	if len(v.children) != count {
		v.Errorf("%q has %d numbers; it needs %d", v.Key, len(v.children), count)
		v.Skip()
		return nil
	}
	numbers := make([]int, count)
	for i, item := range v.Items() {
		numbers[i] = item.Int(max(low, min(high, 1)), low, high)
	}
	return numbers
}

func (v *Value) float() float64 {
	if n, err := strconv.ParseInt(v.text, 0, 64); err == nil {
		return float64(n)
	}
	n, err := strconv.ParseFloat(v.text, 64)
	if err != nil {
		return math.NaN()
	}
	return n
}

// Done notes every key inside v that nobody read, and returns all the file's problems in order of line.
func (v *Value) Done() Problems {
	v.reportUnread()
	slices.SortStableFunc(v.document.problems, func(a, b Problem) int { return a.Line - b.Line })
	return v.document.problems
}

func (v *Value) reportUnread() {
	for _, child := range v.children {
		switch {
		case child.read:
			child.reportUnread()
		case v.kind == listValue:
		case slices.Contains(v.asked, Normal(child.Key)):
			child.Errorf("%q is set twice; remove one", child.Key)
		case len(v.asked) == 0:
			child.Errorf("unknown key %q; remove it", child.Key)
		default:
			child.Errorf("unknown key %q; %s", child.Key, Suggest(child.Key, v.asked))
		}
	}
}
