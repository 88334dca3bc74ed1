package sim

import (
	"fmt"
	"iter"
	"reflect"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/tiled"
)

// Use is a place that reads or sets a variable. Naming a variable in one is what makes it.
type Use struct {
	Variable string // in the form that logic.Name returns
	Sets     bool
	// Where has the file, line and place, and Key the property or key. Both are empty for Go code.
	// A Message in it is the cure for when nothing else names the variable.
	Where content.Problem
	Key   string
	// OfObject is set on a kind's use that comes from one of its Parameters, and so belongs to each object.
	OfObject bool
	// Incidental is set if the use does not make the variable worth having: a door only takes from its keys, and a
	// switch reads back what it has set.
	Incidental bool

	// The rest lets the prover treat many values as one. With none of it set, every value is told apart.

	// Test is the condition in which the variable is read.
	Test logic.Condition
	// Shown is set if it is read only to be shown.
	Shown bool
	// Amount is the fixed number that is added to it.
	Amount int
}

// Reads returns the uses of Go code that reads some variables.
func Reads(variables ...string) []Use { return UsesAt(content.Problem{}, "", variables, nil) }

// Sets returns the uses of Go code that sets some variables.
func Sets(variables ...string) []Use { return UsesAt(content.Problem{}, "", nil, variables) }

// UsesAt returns the uses of a key in a file that reads some variables and sets others.
func UsesAt(where content.Problem, key string, reads, sets []string) (uses []Use) {
	for i, name := range slices.Concat(reads, sets) {
		uses = append(uses, Use{Variable: name, Sets: i >= len(reads), Where: where, Key: key})
	}
	return uses
}

// variableTable is the variables of a level. A variable's number is its lasting key.
type variableTable struct {
	names  []string // sorted
	number map[string]uint32
	start  []int32
	uses   []Use
}

func (s *Stage) findVariables() {
	g, t := s.Game, &s.variables
	for _, v := range g.Variables {
		t.uses = append(t.uses, Use{Variable: v.Name, Sets: true, Where: v.Where, Key: "variables"})
	}
	t.uses = append(t.uses, g.Book.Variables...)
	for _, kind := range s.kinds {
		t.uses = append(t.uses, slices.DeleteFunc(slices.Clone(kind.Variables), func(use Use) bool { return use.OfObject })...)
		for _, name := range kind.Spawns {
			if spawned := g.Kind(name); spawned != nil {
				t.uses = append(t.uses, spawned.Variables...)
				t.uses = append(t.uses, s.usesIn(spawned.Initial(), spawned.fields, content.Problem{})...)
			}
		}
	}
	for _, room := range s.Rooms {
		for _, placed := range room.Placed() {
			t.uses = append(t.uses, room.UsesOf(placed)...)
		}
	}
	// Go code may spawn a kind that it has not declared, so the variables of every kind exist.
	all := slices.Clone(t.uses)
	for _, kind := range g.kinds {
		all = append(append(all, kind.Variables...), s.usesIn(kind.Initial(), kind.fields, content.Problem{})...)
	}
	for _, use := range all {
		t.names = append(t.names, use.Variable)
	}
	slices.Sort(t.names)
	t.names = slices.Compact(t.names)
	t.number, t.start = map[string]uint32{}, make([]int32, len(t.names))
	for i, name := range t.names {
		t.number[name] = uint32(i)
	}
	for _, v := range g.Variables {
		t.start[t.number[v.Name]] = int32(v.Value)
	}
}

// UsesOf returns the uses of variables in the properties of one of the room's actors.
func (r *Room) UsesOf(placed Placed) []Use {
	if placed.If == 0 && placed.Sets == 0 && placed.Kind.Parameters == nil && !slices.ContainsFunc(placed.Kind.fields, func(f field) bool { return f.Meaning != Plain }) {
		return nil
	}
	where := r.Problem(placed.Object.Place(), "")
	uses := r.Stage.usesIn(placed.Actor, placed.Kind.fields, where)
	for _, use := range placed.Kind.Variables {
		if use.Where = where; use.OfObject {
			uses = append(uses, use)
		}
	}
	return slices.Concat(uses, r.Stage.symbols[placed.If].uses(where, "if"), r.Stage.symbols[placed.Sets].uses(where, "sets"))
}

func (s *Stage) usesIn(actor Behaviour, fields []field, where content.Problem) (uses []Use) {
	for i := range fields {
		if f := &fields[i]; f.Type == tiled.TypeString && f.Meaning != Plain {
			uses = append(uses, s.symbols[integerOf(f.in(reflect.ValueOf(actor).Elem()))].uses(where, f.Name)...)
		}
	}
	return uses
}

func (s symbol) uses(where content.Problem, key string) []Use {
	return append(UsesInCondition(where, key, s.condition), UsesInChanges(where, key, s.changes)...)
}

// UsesInCondition returns the uses of a key in a file that holds a condition.
func UsesInCondition(where content.Problem, key string, condition logic.Condition) []Use {
	uses := UsesAt(where, key, condition.Reads(), nil)
	for i := range uses {
		uses[i].Test = condition
	}
	return uses
}

// OnlyShown returns some uses, marked as Shown.
func OnlyShown(uses []Use) []Use {
	uses = slices.Clone(uses)
	for i := range uses {
		uses[i].Shown = true
	}
	return uses
}

// UsesInChanges returns the uses of a key in a file that holds some changes.
func UsesInChanges(where content.Problem, key string, changes logic.Changes) []Use {
	uses := UsesAt(where, key, changes.Reads(), changes.Sets())
	for i, use := range uses {
		uses[i].Incidental = use.Sets && !slices.ContainsFunc(changes, func(c logic.Change) bool { return c.Variable == use.Variable && !c.Spends() })
		own := slices.DeleteFunc(slices.Clone(changes), func(c logic.Change) bool { return c.Variable != use.Variable })
		if use.Sets && len(own) == 1 {
			uses[i].Amount = own[0].Amount()
		}
	}
	return uses
}

// Uses lists every place in the level, in its kinds and in the game's settings that reads or sets a variable.
func (s *Stage) Uses() []Use { return s.variables.uses }

// MaySet reports whether a variable starts as other than 0, or anything in the level sets it.
func (s *Stage) MaySet(name string) bool {
	t := &s.variables
	return slices.ContainsFunc(t.uses, func(use Use) bool {
		return use.Sets && use.Variable == name && (use.Key != "variables" || t.start[t.number[name]] != 0)
	})
}

// VariableID is a variable of one Stage. Reading it is quicker than by its name, for rules that do so on every tick.
type VariableID uint32

// VariableID returns that of a variable that the level names, as it does any that it MaySet.
func (s *Stage) VariableID(name string) VariableID { return VariableID(s.variables.number[name]) }

// ValueOf is Variable for an ID.
func (w *World) ValueOf(id VariableID) int { return w.variable(uint32(id)) }

// Variable returns the value of a variable. It is 0 if nothing names that variable.
func (w *World) Variable(name string) int {
	if number, known := w.Stage.variables.number[name]; known {
		return w.variable(number)
	}
	return 0
}

// What lasts is how far a variable is from its start, so one that has not changed takes no room.
func (w *World) variable(number uint32) int {
	return int(w.Stage.variables.start[number] + int32(w.lasting.get(number)))
}

// SetVariable gives a variable a value. Go code must list the variable in its Traits or its Rulebook.
func (w *World) SetVariable(name string, value int) {
	number, known := w.Stage.variables.number[name]
	if !known {
		w.fail(fmt.Errorf("an actor sets the variable %q, which nothing declares; add sim.Sets(%[1]q) to the Variables of its Traits", name))
	} else if value != w.variable(number) && (value == 0 || !w.Lacks(name)) {
		w.setLasting(number, uint32(int32(value)-w.Stage.variables.start[number]))
		if w.variablesChanged = true; value == 0 && w.head.timerDue != 0 {
			w.setLasting(w.Stage.keys.timers+number, 0)
		}
	}
}

// Lacks reports whether a variable is kept at 0 for the whole try; see Progress.Without.
func (w *World) Lacks(name string) bool {
	return w.from != nil && slices.Contains(w.from.Without, name)
}

// Change makes some changes to variables.
func (w *World) Change(changes logic.Changes) {
	for _, change := range changes {
		w.SetVariable(change.Variable, change.Result(w))
	}
}

// Variables returns the variables that are not 0, in order of name.
func (w *World) Variables() iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for number, name := range w.Stage.variables.names {
			if value := w.variable(uint32(number)); value != 0 && !yield(name, value) {
				return
			}
		}
	}
}

// VariableHash returns a hash of the variables. It is 0 while they are as the level starts.
func (w *World) VariableHash() (hash uint64) {
	for entries := w.lasting; len(entries) > 0 && entries[0] < w.Stage.keys.flags; entries = entries[2:] {
		hash += mixEntry(entries[0], entries[1])
	}
	return hash
}
