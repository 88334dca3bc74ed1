package sound

import (
	"fmt"
	"sort"
	"strings"
)

// A pitch counts 256ths of a semitone up from C-1, as MIDI numbers its notes.
// Slides and vibrato move in these units, so they sound even at any height.
type pitch int32

const (
	semitone     pitch = 256
	octave             = 12 * semitone
	highestPitch       = 11*octave - semitone // B9, 15.8 kHz

	lowestHertz  = 17
	highestHertz = 15800
)

// topOctave holds the frequencies of C9 to C10 in thousandths of a hertz.
var topOctave = [13]int64{
	8372018, 8869844, 9397273, 9956063, 10548082, 11175303, 11839822,
	12543854, 13289750, 14080000, 14917240, 15804266, 16744036,
}

// step is how far a wave of this pitch turns in one sample; a whole turn is 2³².
func (p pitch) step() uint32 {
	p = min(max(p, 0), highestPitch)
	key, part := p%octave/semitone, int64(p%semitone)
	millihertz := topOctave[key] + (topOctave[key+1]-topOctave[key])*part/int64(semitone)
	return uint32(millihertz << 32 / (Rate * 1000) >> (10 - p/octave))
}

// pitchOf returns the pitch of a frequency in thousandths of a hertz.
func pitchOf(millihertz int64) pitch {
	step := uint32(millihertz << 32 / (Rate * 1000))
	return pitch(sort.Search(int(highestPitch), func(p int) bool { return pitch(p).step() >= step }))
}

// cutKey reads a letter and its sharp or flat from the front of text.
func cutKey(text string) (key pitch, rest string, ok bool) {
	const keys = "C.D.EF.G.A.B"
	if text == "" || text[0] < 'A' || text[0] > 'G' {
		return 0, text, false
	}
	key, rest = pitch(strings.IndexByte(keys, text[0]))*semitone, text[1:]
	if rest, ok := strings.CutPrefix(rest, "#"); ok {
		return key + semitone, rest, true
	}
	if rest, ok := strings.CutPrefix(rest, "b"); ok {
		return key - semitone, rest, true
	}
	return key, rest, true
}

// parseNote reads a name such as C4, F#5 or Bb2.
func parseNote(text string) (pitch, error) {
	key, rest, ok := cutKey(text)
	if !ok || len(rest) != 1 || rest[0] < '0' || rest[0] > '9' {
		return 0, fmt.Errorf("%.20q is not a note; write a capital from A to G, then # or b if needed, then an octave from 0 to 9, as in C4 or F#5", text)
	}
	return key + pitch(rest[0]-'0'+1)*octave, nil
}

// from returns the first pitch at or above floor that has the same name as p.
func (p pitch) from(floor pitch) pitch {
	return floor + ((p-floor)%octave+octave)%octave
}
