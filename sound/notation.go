package sound

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
)

// The signs of a score.
const (
	rest       = "."
	hold       = "-"
	wholeChord = "*"
	glideSign  = "~"
	accentSign = "!"
)

const (
	maxBars         = 256 // in a pattern
	maxStepsPerBeat = 8
	maxSplit        = 4 // of one step, by commas
	maxTogether     = 4 // notes of one voice

	// beatUnits is the length of a beat. Any step, split any way, divides it.
	beatUnits = 10080
)

// A step is what one word of a score says, and its place in beatUnits from the start of its part.
type step[T any] struct {
	from, until int
	sound       T
}

// A part is a line of bars.
type part[T any] struct {
	steps []step[T]
	bars  int
	value *content.Value
}

// readPart divides text into bars, and each bar evenly among its words. A
// faulty part is reported and has no bars.
func readPart[T any](v *content.Value, beats int, parse func(word string) (T, error)) part[T] {
	p := part[T]{value: v}
	for bar := range strings.FieldsFuncSeq(v.Text(""), func(r rune) bool { return r == '|' || r == '\n' }) {
		if err := p.addBar(strings.Fields(bar), beats, parse); err != nil {
			v.Errorf("%q, bar %d: %v", v.Key, p.bars+1, err)
			return part[T]{value: v}
		}
	}
	if v.IsText() && p.bars == 0 {
		v.Errorf(`%q is empty; write some bars, or remove it (a bar of silence is ".")`, v.Key)
	}
	return p
}

func (p *part[T]) addBar(words []string, beats int, parse func(string) (T, error)) error {
	count := len(words)
	switch {
	case count == 0:
		return nil
	case p.bars == maxBars:
		return fmt.Errorf("a pattern has at most %d bars; split it in two", maxBars)
	case count > beats*maxStepsPerBeat:
		return fmt.Errorf(`%d steps are over the limit of %d to a beat; look for a missing "|"`, count, maxStepsPerBeat)
	case count%beats != 0 && beats%count != 0:
		below := count / beats * beats
		return fmt.Errorf(`%d steps do not divide evenly among %d beats; make it %d or %d, with "." for a rest and "-" to hold`,
			count, beats, max(below, 1), below+beats)
	}
	at := p.bars * beats * beatUnits
	for _, word := range words {
		pieces := strings.SplitN(word, ",", maxSplit+1)
		if len(pieces) > maxSplit {
			return fmt.Errorf("commas split a step into at most %d; give the bar more steps", maxSplit)
		}
		length := beats * beatUnits / count / len(pieces)
		for _, text := range pieces {
			sound, err := parse(text)
			if err != nil {
				return err
			}
			p.steps = append(p.steps, step[T]{at, at + length, sound})
			at += length
		}
	}
	p.bars++
	return nil
}

// A stroke is what a voice does at one step. The zero stroke is a rest.
type stroke struct {
	held, glides, accented bool
	notes                  []pitch
	degrees                []int // notes of the chord, by number
	chord                  bool
	drums                  []int // places in drumKit
}

func (s stroke) needsChord() bool { return s.chord || len(s.degrees) > 0 }

// parseStroke reads the signs around a word, and gives each name inside it to add.
func parseStroke(word string, add func(s *stroke, name string) error) (stroke, error) {
	s := stroke{held: word == hold}
	if word == rest || word == hold {
		return s, nil
	}
	word, s.glides = strings.CutPrefix(word, glideSign)
	word, s.accented = strings.CutSuffix(word, accentSign)
	names := strings.SplitN(word, "+", maxTogether+1)
	if len(names) > maxTogether {
		return s, fmt.Errorf("a voice plays at most %d notes together; give the rest to another", maxTogether)
	}
	for _, name := range names {
		if err := add(&s, name); err != nil {
			return s, err
		}
	}
	return s, nil
}

func (s *stroke) addNote(name string) error {
	if name == wholeChord {
		s.chord = true
		return nil
	}
	if number, err := strconv.Atoi(name); err == nil {
		if number < 1 || number > 15 || (number-1)%7%2 != 0 {
			return fmt.Errorf("a chord has no note %d; use 1, 3, 5 or 7, or 8, 10, 12, 14 or 15 above them", number)
		}
		s.degrees = append(s.degrees, number)
		return nil
	}
	p, err := parseNote(name)
	s.notes = append(s.notes, p)
	return err
}

func (s *stroke) addDrum(name string) error {
	at := slices.IndexFunc(drumKit, func(d drum) bool { return d.letter == name })
	if at < 0 {
		return fmt.Errorf("%.20q is not a drum; use k (kick), s (snare), h (hat), o (open hat), t (tom) or c (crash)", name)
	}
	if !slices.Contains(s.drums, at) {
		s.drums = append(s.drums, at)
	}
	return nil
}

// pitches returns the notes of the stroke over a chord, moved by shift.
func (s stroke) pitches(c chord, floor, shift pitch) []pitch {
	var all []pitch
	for _, p := range s.notes {
		all = append(all, p+shift)
	}
	c.root += shift
	for _, number := range s.degrees {
		all = append(all, c.degree(number, floor))
	}
	if s.chord {
		all = append(all, c.voicing(floor)...)
	}
	return all
}
