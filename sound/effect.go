package sound

import (
	"path"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

const (
	// toneGain is the gain of a tone at volume 100. It leaves room for a whole tune.
	toneGain = full * 3 / 8

	defaultVolume   = 60
	defaultPriority = 50
	maxTextSize     = 256 << 10
	maxEffectLength = maxEffectTicks * tickSamples
)

// loadEffect reads a recording or a NAME.sound.toml.
func loadEffect(file *content.File) (*piece, content.Problems) {
	if !isTOML(file.Path) {
		p, err := recordedEffect(file.Data, full*defaultVolume/100)
		if err != nil {
			return nil, content.Problems{file.Problem(0, "%v", err)}
		}
		return p, nil
	}
	return loadTOML(file, func(top *content.Value) *piece {
		var p *piece
		if wav := top.Get("wav"); wav.Present() {
			p = readRecording(file, wav, readPercent(top.Get("volume"), full*defaultVolume/100, full))
			if tones := top.Get("tones"); tones.Present() {
				tones.Errorf(`a sound has "wav" or "tones", not both; remove one`)
				tones.Skip()
			}
		} else {
			p = readSynthesised(top)
		}
		p.priority = top.Get("priority").Int(defaultPriority, 0, 100)
		return p
	})
}

func isTOML(name string) bool { return strings.EqualFold(path.Ext(name), ".toml") }

// loadTOML gives a file's top table to read. The piece is nil if anything was wrong.
func loadTOML(file *content.File, read func(top *content.Value) *piece) (*piece, content.Problems) {
	if len(file.Data) > maxTextSize {
		return nil, content.Problems{file.Problem(0, "the file is over the limit of %d KiB; shorten it", maxTextSize>>10)}
	}
	var problems content.Problems
	top, err := file.TOML(fileFormat)
	if err != nil {
		problems.Add(err)
		return nil, problems
	}
	p := read(top)
	if problems = top.Done(); problems.Err() != nil {
		return nil, problems
	}
	return p, problems
}

func readRecording(file *content.File, wav *content.Value, gain int32) *piece {
	name := wav.Text("")
	if !wav.IsText() {
		return &piece{}
	}
	recorded, err := file.Beside(name)
	if err != nil {
		wav.Errorf("%v", err)
		return &piece{}
	}
	p, err := recordedEffect(recorded.Data, gain)
	if err != nil {
		wav.Errorf("%s: %v", recorded.Name, err)
	}
	return p
}

func readSynthesised(top *content.Value) *piece {
	usual := readTone(top, note{timbre: plainTimbre, length: 6 * tickSamples, gain: toneGain * defaultVolume / 100})
	repeat := top.Get("repeat").Int(1, 1, 100)
	p := &piece{}
	tones := top.Get("tones")
	if len(tones.Items()) == 0 {
		tones.Errorf(`the sound has no tones; add some, as in tones = [{ pitch = "C5", ticks = 6 }], or name a "wav"`)
	}
	for _, list := range []*content.Value{tones, top.Get("under")} {
		var line toneLine
		for _, tone := range list.Items() {
			line.add(tone, usual)
		}
		if int64(line.end)*int64(repeat) > maxEffectLength {
			list.Errorf("%q lasts over %d ticks, which is the limit; shorten it, or make it a tune", list.Key, maxEffectTicks)
			continue
		}
		p.tracks = append(p.tracks, track{notes: line.notes})
		p.length = max(p.length, line.end)
	}
	p.repeat(repeat)
	return p
}

// repeat makes the piece play this many times in all.
func (p *piece) repeat(times int) {
	for i := range p.tracks {
		t := &p.tracks[i]
		for at := range len(t.notes) * (times - 1) {
			again := t.notes[at]
			again.start += p.length
			t.notes = append(t.notes, again)
		}
	}
	p.length *= int32(times)
}

// readTone reads the keys that the top of a file sets for all its tones, and each tone for itself.
func readTone(table *content.Value, usual note) note {
	usual.timbre = readTimbre(table, usual.timbre)
	usual.length = readTicks(table.Get("ticks"), usual.length, fix.One/2)
	usual.gain = readPercent(table.Get("volume"), usual.gain, toneGain)
	return usual
}

// A toneLine is tones laid end to end.
type toneLine struct {
	notes []note
	end   int32
}

// add reads one tone, which may be a run of notes, and appends it.
func (l *toneLine) add(tone *content.Value, usual note) {
	if !tone.IsTable() {
		tone.Errorf(`each of %q must be a table, as in { pitch = "C5", ticks = 6 }`, tone.Key)
		tone.Skip()
		return
	}
	n := readTone(tone, usual)
	fade := readPercent(tone.Get("fade"), n.gain, toneGain)
	slide := readPitch(tone.Get("slide"), -1)
	first, start := len(l.notes), l.end
	l.addRun(tone.Get("pitch").Required(), n)
	for i := range l.notes[first:] {
		added := &l.notes[first+i]
		added.gain = between(n.gain, fade, added.start-start, l.end-start)
		added.endGain = between(n.gain, fade, added.end()-start, l.end-start)
		added.to = added.from
		if slide >= 0 {
			added.to, added.slide = slide, added.length
		}
	}
}

// addRun appends a note like n for each pitch, and stops once past the limit.
func (l *toneLine) addRun(pitches *content.Value, n note) {
	if !pitches.IsText() {
		if n.start, n.from = l.end, readPitch(pitches, 0); l.end <= maxEffectLength {
			l.notes, l.end = append(l.notes, n), n.end()
		}
		return
	}
	if strings.TrimSpace(pitches.Text("")) == "" {
		pitches.Errorf(`"pitch" is empty; write a note such as "C5", or "." for a rest`)
	}
	sounding := false
	for word := range strings.FieldsSeq(pitches.Text("")) {
		if l.end > maxEffectLength {
			return
		}
		switch word {
		case rest:
			sounding = false
		case hold:
			if sounding {
				l.notes[len(l.notes)-1].length += n.length
			}
		default:
			var err error
			if n.from, err = parseNote(word); err != nil {
				pitches.Errorf(`"pitch": %v`, err)
				return
			}
			n.start, sounding = l.end, true
			l.notes = append(l.notes, n)
		}
		l.end += n.length
	}
}
