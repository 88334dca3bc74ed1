package logic

import "math"

// Range is the values from Low to High, both included.
type Range struct{ Low, High int64 }

// Only returns the range of one value.
func Only(value int) Range { return Range{int64(value), int64(value)} }

// Any returns the range of all that a variable can hold.
func Any() Range { return Range{math.MinInt32, math.MaxInt32} }

// Union returns the least range that holds both.
func (r Range) Union(other Range) Range { return Range{min(r.Low, other.Low), max(r.High, other.High)} }

// May reports whether the condition might hold, and whether it might fail, for values within some ranges.
// A "no" is certain, and a "yes" is not.
func (c Condition) May(ranges func(variable string) Range) (hold, fail bool) {
	if c.root == nil {
		return true, false
	}
	return c.root.may(ranges)
}

// Bounds returns what the change may add to its variable, or else what it may put in the place of the old value.
func (c Change) Bounds() (values Range, adds bool) {
	values = c.value.bounds(func(string) Range { return Any() })
	if c.adds < 0 {
		values = Range{-values.High, -values.Low}
	}
	return values, c.adds != 0
}

func (t *term) bounds(ranges func(string) Range) (r Range) {
	switch t.operator {
	case number:
		return Only(t.number)
	case variable:
		return ranges(t.name)
	}
	hold, fail := t.may(ranges)
	if hold {
		r.High = 1
	}
	if !fail {
		r.Low = 1
	}
	return r
}

func (t *term) may(ranges func(string) Range) (hold, fail bool) {
	switch t.operator {
	case number, variable:
		r := t.bounds(ranges)
		return r != Range{}, r.Low <= 0 && r.High >= 0
	case not:
		fail, hold = t.left.may(ranges)
		return hold, fail
	case and, or:
		leftHolds, leftFails := t.left.may(ranges)
		if hold, fail = t.right.may(ranges); t.operator == and {
			return leftHolds && hold, leftFails || fail
		}
		return leftHolds || hold, leftFails && fail
	}
	left, right := t.left.bounds(ranges), t.right.bounds(ranges)
	below, same, above := left.Low < right.High, left.Low <= right.High && right.Low <= left.High, left.High > right.Low
	switch t.operator {
	case equal:
		return same, below || above
	case unequal:
		return below || above, same
	case less:
		return below, same || above
	case atMost:
		return below || same, above
	case greater:
		return above, below || same
	}
	return above || same, below
}
