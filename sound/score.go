package sound

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

const (
	// voiceGain is the gain of a voice at volume 100.
	voiceGain = full / 5

	maxVoices     = 8
	maxPatterns   = 256
	maxTuneLength = 10 * 60 * Rate
	maxShift      = 24 // semitones
)

// A score is a NAME.music.toml as it was written.
type score struct {
	tempo    fix.Num // beats a minute
	beats    int     // in a bar
	swing    int     // the percentage of a beat that its first half takes
	voices   []voice
	patterns []pattern
}

// A voice is an instrument, with what it plays unless a pattern says otherwise.
type voice struct {
	timbre
	name      string
	drums     bool
	gain, pan int32
	glide     int32
	echo      int   // beatUnits
	lowest    pitch // the floor for notes taken from chords
	usual     part[stroke]
}

// A section is one entry of the order.
type section struct {
	*pattern
	shift pitch
}

// loadTune reads a recording or a NAME.music.toml.
func loadTune(file *content.File) (*piece, content.Problems) {
	if !isTOML(file.Path) {
		p, err := recordedTune(file.Data)
		if err != nil {
			return nil, content.Problems{file.Problem(0, "%v", err)}
		}
		return p, nil
	}
	return loadTOML(file, new(score).read)
}

// read fills in the score, and arranges it.
func (s *score) read(top *content.Value) *piece {
	s.tempo = top.Get("tempo").Num(120*fix.One, 20*fix.One, 400*fix.One)
	s.beats = top.Get("beats").Int(4, 1, 16)
	s.swing = top.Get("swing").Int(50, 50, 75)
	for _, table := range readNamed(top.Get("voices"), maxVoices, "[voices.lead]") {
		s.voices = append(s.voices, s.readVoice(table))
	}
	for _, table := range readNamed(top.Get("patterns"), maxPatterns, "[patterns.a]") {
		s.patterns = append(s.patterns, s.readPattern(table))
	}
	order := top.Get("order")
	intro, body := s.readOrder(top.Get("intro")), s.readOrder(order)
	if !order.Present() {
		body = s.allBut(intro)
	}
	if len(body) == 0 && len(s.patterns) > 0 && len(order.Items()) == 0 {
		order.Errorf(`there is nothing to play; list patterns in "order", as in order = [%q]`, s.patterns[0].name)
	}
	loops := top.Get("loop").Bool(true)
	p, err := s.arrange(intro, body)
	if err != nil {
		order.Errorf("%v", err)
		return nil
	}
	p.loops = loops
	return p
}

// readNamed returns from one to most tables with different names.
func readNamed(v *content.Value, most int, example string) []*content.Value {
	tables := v.Fields()
	if len(tables) == 0 {
		v.Errorf("the tune has no %s; add one, as in %s", v.Key, example)
	}
	if len(tables) > most {
		v.Errorf("the tune has %d %s, and the limit is %d; remove some", len(tables), v.Key, most)
		for _, extra := range tables[most:] {
			extra.Skip()
		}
		tables = tables[:most]
	}
	for i, table := range tables {
		if slices.ContainsFunc(tables[:i], func(t *content.Value) bool { return content.Normal(t.Key) == content.Normal(table.Key) }) {
			table.Errorf("two %s are called %q; rename one", v.Key, table.Key)
		}
	}
	return tables
}

func (s *score) readVoice(table *content.Value) voice {
	v := voice{
		name:  content.Normal(table.Key),
		drums: table.Get("wave").Choice("", append(slices.Clip(waveNames), "drums")...) == "drums",
		gain:  readPercent(table.Get("volume"), voiceGain*defaultVolume/100, voiceGain),
		pan:   int32(table.Get("pan").Int(0, -100, 100)) * full / 100,
		echo:  int(int64(table.Get("echo").Num(0, 0, 4*fix.One)) * beatUnits / int64(fix.One)),
	}
	if v.name == "chords" || v.name == "like" {
		table.Errorf("%q means something else in a pattern; give the voice another name", table.Key)
	}
	if !v.drums {
		v.timbre = readTimbre(table, plainTimbre)
		v.glide = readTicks(table.Get("glide"), 4*tickSamples, 0)
		v.lowest = readPitch(table.Get("lowest"), 4*octave)
	}
	v.usual = s.readStrokes(table.Get("notes"), &v)
	return v
}

func (s *score) readStrokes(text *content.Value, v *voice) part[stroke] {
	add := (*stroke).addNote
	if v.drums {
		add = (*stroke).addDrum
	}
	return readPart(text, s.beats, func(word string) (stroke, error) { return parseStroke(word, add) })
}

// find returns the pattern of this name among those read so far, or reports at v that there is none.
func (s *score) find(v *content.Value, name, where string) *pattern {
	var names []string
	for i := range s.patterns {
		if s.patterns[i].name == content.Normal(name) {
			return &s.patterns[i]
		}
		names = append(names, s.patterns[i].name)
	}
	if v.IsText() {
		v.Errorf("there is no pattern %.40q%s; %s", name, where, content.Suggest(name, names))
	}
	return nil
}

// readOrder reads patterns' names, each with an optional shift such as +2 or -5.
func (s *score) readOrder(list *content.Value) []section {
	var sections []section
	for _, item := range list.Items() {
		name, shift := item.Text(""), 0
		whole := slices.ContainsFunc(s.patterns, func(p pattern) bool { return p.name == content.Normal(name) })
		if sign := strings.LastIndexAny(name, "+-"); sign > 0 && !whole {
			if number, err := strconv.Atoi(name[sign:]); err == nil {
				name, shift = name[:sign], number
			}
		}
		if shift < -maxShift || shift > maxShift {
			item.Errorf("%q is shifted by %d semitones; keep within %d either way", name, shift, maxShift)
			return sections
		}
		p := s.find(item, name, "")
		if p == nil {
			return sections
		}
		sections = append(sections, section{p, pitch(shift) * semitone})
	}
	return sections
}

// allBut returns the patterns that are not in the intro, in the file's order.
func (s *score) allBut(intro []section) []section {
	var sections []section
	for i := range s.patterns {
		if !slices.ContainsFunc(intro, func(played section) bool { return played.pattern == &s.patterns[i] }) {
			sections = append(sections, section{pattern: &s.patterns[i]})
		}
	}
	return sections
}
