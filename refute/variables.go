package refute

import (
	"slices"

	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

func (s *state) rangeOf(name string) logic.Range {
	number, known := s.variables[name]
	if !known {
		return logic.Any() // it belongs to a kind that Go code has spawned without declaring it
	}
	b := &s.values[number]
	if b.lacking {
		return logic.Range{}
	}
	return logic.Range{Low: b.given.Low + b.added.Low, High: b.given.High + b.added.High}
}

// change widens a variable's bounds.
func (s *state) change(name string, widen func(b *bounds)) {
	if number, known := s.variables[name]; known {
		before := s.values[number]
		widen(&s.values[number])
		s.grew = s.grew || s.values[number] != before
	}
}

func (s *state) give(name string, values logic.Range) {
	s.change(name, func(b *bounds) { b.given, b.replaced = b.given.Union(values), true })
}

func (s *state) giveAnything(uses []sim.Use) {
	for _, use := range uses {
		if use.Sets {
			s.give(use.Variable, logic.Any())
		}
	}
}

func (s *state) addTo(name string, amount logic.Range, once bool) {
	if !once {
		amount = logic.Range{Low: max(amount.Low, -1) * endless, High: min(amount.High, 1) * endless}
	}
	s.change(name, func(b *bounds) {
		b.added = logic.Range{Low: max(b.added.Low+min(amount.Low, 0), -endless), High: min(b.added.High+max(amount.High, 0), endless)}
	})
}

func (s *state) apply(changes logic.Changes, once bool) {
	for _, change := range changes {
		if values, adds := change.Bounds(); adds {
			s.addTo(change.Variable, logic.Range{Low: min(values.Low, 0), High: max(values.High, 0)}, once)
		} else {
			s.give(change.Variable, values)
		}
	}
}

func (s *state) mayHold(c logic.Condition) bool {
	hold, _ := c.May(s.rangeOf)
	return hold
}

func (s *state) mayHave(ability Ability) bool {
	return ability.Held || slices.Contains(s.gained, ability.Name) || ability.Gain == "" && s.rangeOf(ability.Name) != logic.Range{}
}
