package sound

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/content"
)

// A pattern is a few bars for all the voices. Shorter parts repeat to fill it.
type pattern struct {
	name   string
	bars   int
	chords part[chord]
	parts  []part[stroke] // one for each voice
}

func (s *score) readPattern(table *content.Value) pattern {
	p := s.startPattern(table.Get("like"))
	p.name = content.Normal(table.Key)
	if chords := table.Get("chords"); chords.Present() {
		var last chord
		p.chords = readPart(chords, s.beats, func(word string) (_ chord, err error) {
			if word != hold || last == (chord{}) {
				last, err = parseChord(word)
			}
			return last, err
		})
	}
	p.bars = p.chords.bars
	for i := range s.voices {
		if text := table.Get(s.voices[i].name); text.Present() && text != p.chords.value {
			p.parts[i] = s.readStrokes(text, &s.voices[i])
		}
		p.bars = max(p.bars, p.parts[i].bars)
	}
	p.chords.checkFit(&p)
	for i, line := range p.parts {
		line.checkFit(&p)
		if p.chords.value == nil && slices.ContainsFunc(line.steps, func(s step[stroke]) bool { return s.sound.needsChord() }) {
			table.Errorf(`voice %q plays numbers or "*", but pattern %q has no chords; add some, as in chords = "C | Am"`, s.voices[i].name, p.name)
		}
	}
	if p.chords.value == nil && !slices.ContainsFunc(p.parts, func(line part[stroke]) bool { return line.value.Present() }) {
		table.Errorf(`pattern %q has no bars; give a voice some, as in lead = "C4 E4 G4 -"`, p.name)
	}
	return p
}

// startPattern returns a copy of the earlier pattern that like names, or else each voice's usual part.
func (s *score) startPattern(like *content.Value) pattern {
	if like.Present() {
		if earlier := s.find(like, like.Text(""), " above this one"); earlier != nil {
			return pattern{chords: earlier.chords, parts: slices.Clone(earlier.parts)}
		}
	}
	var p pattern
	for _, v := range s.voices {
		p.parts = append(p.parts, v.usual)
	}
	return p
}

// checkFit reports a part that would be cut off when it repeats, which is nearly always a miscount.
func (line part[T]) checkFit(p *pattern) {
	if line.bars > 0 && p.bars%line.bars != 0 {
		line.value.Errorf("%q has %d bars, which do not repeat evenly in the %d of pattern %q; add or remove bars", line.value.Key, line.bars, p.bars, p.name)
	}
}

// chordAt returns the chord at a place in the pattern.
func (p *pattern) chordAt(at int) chord {
	steps := p.chords.steps
	if len(steps) == 0 {
		return chord{}
	}
	i, _ := slices.BinarySearchFunc(steps, at%steps[len(steps)-1].until, func(s step[chord], at int) int { return cmp.Compare(s.until, at+1) })
	return steps[i].sound
}
