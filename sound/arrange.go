package sound

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/fix"
)

const (
	maxTuneNotes  = 100_000
	echoPercent   = 30
	accentPercent = 140
)

// sampleAt returns the time of a place in the tune, counted in beatUnits.
func (s *score) sampleAt(place int) int32 {
	const half = beatUnits / 2
	within, late := place%beatUnits, beatUnits*s.swing/100
	swung := within * late / half
	if within > half {
		swung = late + (within-half)*(beatUnits-late)/half
	}
	return int32(s.samplesIn(int64(place - within + swung)))
}

func (s *score) samplesIn(units int64) int64 {
	return units * 60 * Rate * int64(fix.One) / (int64(s.tempo) * beatUnits)
}

// lengthOf returns the length of sections in beatUnits, or something too long for any tune.
func (s *score) lengthOf(sections []section) int {
	const tooLong = 1 << 28
	units := 0
	for _, played := range sections {
		units = min(units+played.bars*s.beats*beatUnits, tooLong)
	}
	return units
}

// arrange writes out every note of the tune.
func (s *score) arrange(intro, body []section) (*piece, error) {
	loopFrom := s.lengthOf(intro)
	end := loopFrom + s.lengthOf(body)
	if s.samplesIn(int64(end)) > maxTuneLength {
		return nil, fmt.Errorf("the tune lasts over %d minutes, which is the limit; shorten its order", maxTuneLength/Rate/60)
	}
	p := &piece{length: s.sampleAt(end), loopFrom: s.sampleAt(loopFrom)}
	notes := 0
	for i := range s.voices {
		a := arranger{score: s, voice: &s.voices[i]}
		for _, sections := range [][]section{intro, body} {
			for _, played := range sections {
				a.play(played, played.parts[i])
				if notes+a.count > maxTuneNotes {
					return nil, fmt.Errorf("the tune has over %d notes, which is the limit; shorten its order", maxTuneNotes)
				}
			}
			a.stop()
		}
		notes += a.count
		p.tracks = append(p.tracks, a.tracks()...)
	}
	if len(p.tracks) > maxTracks {
		return nil, fmt.Errorf("the voices can sound %d notes at once, and the limit is %d; remove an echo or thin a chord", len(p.tracks), maxTracks)
	}
	return p, nil
}

// An arranger writes out one voice, with a line for each note that it sounds at once.
type arranger struct {
	score *score
	voice *voice
	lines [][]note
	place int // where the next section starts, in beatUnits
	held  int // how many of the lines are sounding
	count int
}

func (a *arranger) play(played section, line part[stroke]) {
	bar := a.score.beats * beatUnits
	if line.bars == 0 {
		a.held = 0
	}
	for first := 0; line.bars > 0 && first+line.bars <= played.bars; first += line.bars {
		for _, s := range line.steps {
			at := first*bar + s.from
			start, end := a.score.sampleAt(a.place+at), a.score.sampleAt(a.place+first*bar+s.until)
			gain := a.voice.gain
			if s.sound.accented {
				gain = gain * accentPercent / 100
			}
			switch {
			case a.voice.drums:
				a.strike(s.sound.drums, start, gain)
			case s.sound.held:
				for _, notes := range a.lines[:a.held] {
					notes[len(notes)-1].length += end - start
				}
			default:
				n := note{timbre: a.voice.timbre, start: start, length: end - start, gain: gain, endGain: gain}
				a.sound(n, s.sound.pitches(played.chordAt(at), a.voice.lowest, played.shift), s.sound.glides)
			}
		}
	}
	a.place += played.bars * bar
}

func (a *arranger) sound(n note, pitches []pitch, glides bool) {
	for line, p := range pitches {
		n.from, n.to = p, p
		if glides && line < len(a.lines) {
			n.from, n.slide = a.lines[line][len(a.lines[line])-1].to, min(a.voice.glide, n.length)
		}
		a.add(line, n)
	}
	a.held = len(pitches)
}

// strike gives each drum two lines of its own, so that one rings on under another.
func (a *arranger) strike(drums []int, start, gain int32) {
	for _, which := range drums {
		for layer, n := range drumKit[which].notes {
			n.start, n.gain = start, n.gain*gain/voiceGain
			n.endGain = n.gain
			a.add(2*which+layer, n)
		}
	}
}

func (a *arranger) add(line int, n note) {
	for len(a.lines) <= line {
		a.lines = append(a.lines, nil)
	}
	cut(a.lines[line], n.start)
	a.lines[line] = append(a.lines[line], n)
	a.count++
}

// stop ends every note by the present place. No note crosses either end of the loop, so the join is silent.
func (a *arranger) stop() {
	for _, notes := range a.lines {
		cut(notes, a.score.sampleAt(a.place))
	}
	a.held = 0
}

// cut makes the last of notes end by the given time.
func cut(notes []note, by int32) {
	if len(notes) > 0 {
		last := &notes[len(notes)-1]
		last.length = min(last.length, by-last.start)
	}
}

// tracks returns the lines, and for an echo a late, quiet copy of each on the other side.
func (a *arranger) tracks() []track {
	var tracks []track
	for _, notes := range a.lines {
		if len(notes) == 0 {
			continue
		}
		tracks = append(tracks, track{notes: notes, pan: a.voice.pan})
		if a.voice.echo > 0 {
			quiet := slices.Clone(notes)
			for i := range quiet {
				quiet[i].gain = quiet[i].gain * echoPercent / 100
				quiet[i].endGain = quiet[i].gain
			}
			pan := int32(full / 2)
			if a.voice.pan > 0 {
				pan = -pan
			}
			tracks = append(tracks, track{notes: quiet, pan: pan, delay: a.score.sampleAt(a.voice.echo)})
		}
	}
	return tracks
}
