package sound

import (
	"fmt"
	"slices"
	"strings"
)

// A chord is a root and the semitones from it to its third, fifth and seventh.
// A chord of three notes has the octave in place of a seventh.
type chord struct {
	root                  pitch
	third, fifth, seventh pitch
}

var chordKinds = []struct {
	suffix                string
	third, fifth, seventh pitch
}{
	{"", 4, 7, 12}, {"m", 3, 7, 12}, {"7", 4, 7, 10}, {"m7", 3, 7, 10}, {"maj7", 4, 7, 11},
	{"6", 4, 7, 9}, {"m6", 3, 7, 9}, {"dim", 3, 6, 12}, {"dim7", 3, 6, 9}, {"m7b5", 3, 6, 10},
	{"aug", 4, 8, 12}, {"sus2", 2, 7, 12}, {"sus4", 5, 7, 12}, {"5", 7, 7, 12},
}

func parseChord(text string) (chord, error) {
	root, suffix, ok := cutKey(text)
	var known []string
	for _, kind := range chordKinds {
		if ok && kind.suffix == suffix {
			return chord{root, kind.third, kind.fifth, kind.seventh}, nil
		}
		known = append(known, "C"+kind.suffix)
	}
	return chord{}, fmt.Errorf("%.20q is not a chord; write one like %s", text, strings.Join(known, ", "))
}

// degree returns the chord's note of this number, with the root at or above floor.
func (c chord) degree(number int, floor pitch) pitch {
	above := [...]pitch{0, c.third, c.fifth, c.seventh}[(number-1)%7/2]
	return c.root.from(floor) + above*semitone + pitch((number-1)/7)*octave
}

// voicing folds the whole chord into the octave above floor, so that one
// chord moves to the next by small steps.
func (c chord) voicing(floor pitch) []pitch {
	var notes []pitch
	for _, above := range [...]pitch{0, c.third, c.fifth, c.seventh} {
		notes = append(notes, (c.root + above*semitone).from(floor))
	}
	slices.Sort(notes)
	return slices.Compact(notes)
}
