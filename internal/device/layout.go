package device

import (
	"slices"
	"unicode"
)

// Shortcut returns the state of a key as a shortcut names it. A letter, from KeyA to KeyZ, is the key that types it,
// wherever the layout has that. Any other key goes by its place, as do the letters of a layout that is not Latin.
func (s *State) Shortcut(named Key) Button {
	if named < KeyA || named > KeyZ {
		return s.Keys[named]
	}
	for key, button := range &s.Keys {
		if button != 0 && unicode.ToLower(s.Layout[key]) == 'a'+rune(named-KeyA) {
			return button
		}
	}
	if s.Layout[named] == 0 || pastLatin(s.Layout[named]) {
		return s.Keys[named]
	}
	return 0
}

// Typed reports whether a character was typed on this tick. Give a letter as a capital, which matches either case. In
// a layout that is not Latin, the key in the letter's place counts.
func (s *State) Typed(character rune) bool {
	if character >= 'A' && character <= 'Z' {
		if place := KeyA + Key(character-'A'); s.Pressed(place) && pastLatin(s.Layout[place]) {
			return true
		}
	}
	return slices.ContainsFunc(s.Text, func(r rune) bool { return unicode.ToUpper(r) == character })
}

// pastLatin reports whether a character belongs to another script.
func pastLatin(r rune) bool { return !unicode.In(r, unicode.Latin, unicode.Common, unicode.Inherited) }
