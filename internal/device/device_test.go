package device

import (
	"slices"
	"testing"
)

func pressing(place Key, types rune) *State {
	var s State
	s.Keys[place].Press()
	s.Layout[place] = types
	return &s
}

func TestAShortcutGoesByItsLetter(t *testing.T) {
	for _, c := range []struct {
		layout string
		place  Key
		types  rune
		want   []Key
	}{
		{"US", KeyZ, 'z', []Key{KeyZ}},
		{"unknown", KeyZ, 0, []Key{KeyZ}},
		{"German", KeyY, 'z', []Key{KeyZ}},
		{"German", KeyZ, 'y', []Key{KeyY}},
		{"French", KeyQ, 'A', []Key{KeyA}},
		{"French", KeyM, ',', nil},
		{"Dvorak", KeySlash, 'z', []Key{KeyZ, KeySlash}},
		{"Dvorak", KeyZ, ';', nil},
		{"BÉPO", KeyZ, 'à', nil},
		{"Russian", KeyZ, 'я', []Key{KeyZ}},
		{"Thai", KeyY, '\u0e31', []Key{KeyY}},
		{"any", KeyDelete, 0, []Key{KeyDelete}},
	} {
		var got []Key
		for named := range KeyCount {
			if pressing(c.place, c.types).Shortcut(named).Pressed() {
				got = append(got, named)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: the key in the place of %v is %v, want %v", c.layout, c.place, got, c.want)
		}
	}
}

func TestATypedLetterGoesByItsPlaceOnlyOutsideLatin(t *testing.T) {
	german, russian := pressing(KeyY, 'z'), pressing(KeyB, 'и')
	german.Text, russian.Text = []rune("z"), []rune("и")
	if got := []bool{german.Typed('Z'), german.Typed('Y'), russian.Typed('B'), russian.Typed('Z')}; !slices.Equal(got, []bool{true, false, true, false}) {
		t.Error(got)
	}
}

func TestAltGrIsNotControl(t *testing.T) {
	s := pressing(KeyControl, 0)
	alone := s.Control()
	if s.Keys[KeyAlt].Press(); !alone || s.Control() {
		t.Errorf("alone: %v; with Alt: %v", alone, s.Control())
	}
}

func TestWheelSteps(t *testing.T) {
	for _, c := range []struct {
		name    string
		notches []float64
		want    int
	}{
		{"one notch", []float64{1}, 1},
		{"two quick notches", []float64{-1, 0, -1}, -2},
		{"a slow stroke", slices.Repeat([]float64{0.04}, 30), 1},
		{"a fling for half a second", slices.Repeat([]float64{5}, 30), 5},
		{"a notch against a part of one", []float64{0.9, -1}, -1},
	} {
		var wheel WheelSteps
		got := 0
		for _, notches := range append(c.notches, make([]float64, 60)...) {
			got += wheel.Step(notches)
		}
		if got != c.want {
			t.Errorf("%s made %d steps, want %d", c.name, got, c.want)
		}
	}
}
