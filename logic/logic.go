// Package logic reads and works out the two small languages of variables: conditions, such as
// "keys >= 2 and (red or blue)", and changes, such as "coins -= 10, hat".
//
// A variable is a whole number with a name. False is 0, and true is 1 or any other number. Working out a [Condition]
// or a [Change] allocates nothing.
package logic

import (
	"math"
	"slices"
)

// Values gives the value of each variable, by its name in the form that [Name] returns.
type Values interface {
	Variable(name string) int
}

// Condition is a test of variables. The zero Condition always holds.
type Condition struct{ root *term }

// Holds reports whether the condition is true of some values.
func (c Condition) Holds(values Values) bool { return c.root == nil || c.root.value(values) != 0 }

// Always reports whether c is the zero Condition.
func (c Condition) Always() bool { return c.root == nil }

// Reads lists the variables that the condition names.
func (c Condition) Reads() []string { return c.root.appendNames(nil) }

// Limits lists the values at which a variable that is counted up can change whether the condition holds. It reports
// false if that may be at any value, because the variable is compared with another.
func (c Condition) Limits(name string) (limits []int, known bool) {
	known = true
	var visit func(t *term)
	visit = func(t *term) {
		switch {
		case t == nil:
		case t.operator == variable && t.name == name:
			limits = append(limits, 0, 1)
		case t.operator < equal:
			visit(t.left)
			visit(t.right)
		case !slices.Contains(t.appendNames(nil), name):
		case t.left.operator != variable || t.right.operator != number:
			known = false
		case t.operator == less || t.operator == atLeast:
			limits = append(limits, t.right.number)
		case t.operator == atMost || t.operator == greater:
			limits = append(limits, t.right.number+1)
		default:
			limits = append(limits, t.right.number, t.right.number+1)
		}
	}
	visit(c.root)
	return limits, known
}

// Change gives one variable a new value.
type Change struct {
	Variable string

	adds  int64 // -1 or 1 to count on from the old value, and 0 to replace it
	value *term
}

// Result returns the variable's new value, which stops at the limits of 32 bits.
func (c Change) Result(values Values) int {
	result := int64(c.value.value(values))
	if c.adds != 0 {
		result = int64(values.Variable(c.Variable)) + c.adds*result
	}
	return int(min(max(result, math.MinInt32), math.MaxInt32))
}

// Spends reports whether the change is written with "-=".
func (c Change) Spends() bool { return c.adds < 0 }

// Amount returns the fixed number that the change adds, or 0 if it is of another sort.
func (c Change) Amount() int {
	if c.value.operator != number {
		return 0
	}
	return int(c.adds) * c.value.number
}

// Changes are made in order, so each sees the results of those before it.
type Changes []Change

// Sets lists the variables that are changed.
func (cs Changes) Sets() (names []string) {
	for _, change := range cs {
		names = appendOnce(names, change.Variable)
	}
	return names
}

// Reads lists the variables that the new values are worked out from, but for each one's own old value.
func (cs Changes) Reads() (names []string) {
	for _, change := range cs {
		for _, name := range change.value.appendNames(nil) {
			if name != change.Variable {
				names = appendOnce(names, name)
			}
		}
	}
	return names
}

type operator uint8

const (
	number operator = iota
	variable
	not
	and
	or
	equal
	unequal
	less
	atMost
	greater
	atLeast
)

// term is a number, a variable, or an operator with its operands.
type term struct {
	operator    operator
	number      int
	name        string
	left, right *term
}

func (t *term) value(values Values) int {
	switch t.operator {
	case number:
		return t.number
	case variable:
		return values.Variable(t.name)
	}
	if t.holds(values) {
		return 1
	}
	return 0
}

func (t *term) holds(values Values) bool {
	left := t.left.value(values)
	switch t.operator {
	case not:
		return left == 0
	case and:
		return left != 0 && t.right.value(values) != 0
	case or:
		return left != 0 || t.right.value(values) != 0
	case equal:
		return left == t.right.value(values)
	case unequal:
		return left != t.right.value(values)
	case less:
		return left < t.right.value(values)
	case atMost:
		return left <= t.right.value(values)
	case greater:
		return left > t.right.value(values)
	}
	return left >= t.right.value(values)
}

func (t *term) appendNames(names []string) []string {
	switch {
	case t == nil:
		return names
	case t.operator == variable:
		return appendOnce(names, t.name)
	}
	return t.right.appendNames(t.left.appendNames(names))
}

func appendOnce(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}
