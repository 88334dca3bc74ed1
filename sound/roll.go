package sound

import "github.com/tickcade/tickcade/content"

// Beat is the length of a beat in a Roll. Any step of a part is a whole number of these units.
const Beat = beatUnits

// Roll is a tune's patterns with every note written out, as a piano roll shows them.
type Roll struct {
	Beats    int           // in a bar
	Patterns []RollPattern // in the file's order
	score    *score
}

// RollPattern is one pattern of a Roll.
type RollPattern struct {
	Bars  int
	Parts []RollPart // one for each voice, in the file's order
}

// RollPart is what a voice plays in a pattern.
type RollPart struct {
	Text  string // as it is written, here or wherever the pattern has it from
	Bars  int    // after which it repeats
	Plain bool   // it takes no notes from the chords
	Notes []RollNote
}

// RollNote is a note, with its place in the pattern.
type RollNote struct {
	From, Until int
	Key         int // as MIDI numbers them; for drums, an index of DrumLetters
}

// DrumLetters returns the letter of each drum.
func DrumLetters() (letters []string) {
	for _, d := range drumKit {
		letters = append(letters, d.letter)
	}
	return letters
}

// KeyOf returns the number that MIDI gives a note such as "F#4".
func KeyOf(note string) (key int, ok bool) {
	p, err := parseNote(note)
	return int(p / semitone), err == nil
}

// LoadRoll reads a NAME.music.toml.
func LoadRoll(file *content.File) (*Roll, error) {
	s := &score{}
	if p, problems := loadTOML(file, s.read); p == nil {
		return nil, problems.Err()
	}
	roll := &Roll{Beats: s.beats, score: s}
	for i := range s.patterns {
		written := RollPattern{Bars: s.patterns[i].bars}
		for voice := range s.voices {
			written.Parts = append(written.Parts, s.writeOut(&s.patterns[i], voice))
		}
		roll.Patterns = append(roll.Patterns, written)
	}
	return roll, nil
}

func (s *score) writeOut(p *pattern, voice int) RollPart {
	line, bar, held := p.parts[voice], s.beats*beatUnits, 0
	written := RollPart{Text: line.value.Text(""), Bars: line.bars, Plain: true}
	for first := 0; line.bars > 0 && first < p.bars; first += line.bars {
		for _, step := range line.steps {
			from, until, count := first*bar+step.from, first*bar+step.until, len(written.Notes)
			if step.sound.held {
				for i := count - held; i < count; i++ {
					written.Notes[i].Until = until
				}
				continue
			}
			for _, key := range step.sound.pitches(p.chordAt(from), s.voices[voice].lowest, 0) {
				written.Notes = append(written.Notes, RollNote{from, until, int(key / semitone)})
			}
			held, written.Plain = len(written.Notes)-count, written.Plain && !step.sound.needsChord()
			for _, drum := range step.sound.drums {
				written.Notes = append(written.Notes, RollNote{from, until, drum})
			}
		}
	}
	return written
}

// Loop returns one pattern as a tune of its own.
func (r *Roll) Loop(pattern int) (*Clip, error) {
	p, err := r.score.arrange(nil, []section{{pattern: &r.score.patterns[pattern]}})
	if err != nil {
		return nil, err
	}
	p.loops = true
	return &Clip{p}, nil
}

// SampleAt returns the time of a place in a pattern.
func (r *Roll) SampleAt(place int) int { return int(r.score.sampleAt(place)) }
