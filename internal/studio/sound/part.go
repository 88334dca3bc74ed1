package sound

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/sound"
)

const (
	rest = "."
	hold = "-"

	maxStepsPerBeat = 8
	maxSplit        = 4 // of one step, by commas
)

var (
	barText  = regexp.MustCompile(`[^|\n]*[^|\s][^|\n]*`)
	wordText = regexp.MustCompile(`\S+`)
)

// part is a voice's line of notes, in a form that can be changed. Its text must be one that loads.
type part struct {
	text  string
	beats int
	drums bool
	steps []step // in order, and without gaps
}

// step is a word of a part, or one of the pieces that commas split it into. It lasts until the next.
type step struct {
	from int
	word string
}

func readPart(text string, beats int, drums bool) *part {
	p := &part{text: text, beats: beats, drums: drums}
	for n, bar := range barText.FindAllString(text, -1) {
		p.steps = append(p.steps, p.readBar(bar, n)...)
	}
	return p
}

func (p *part) barLength() int { return p.beats * sound.Beat }

func (p *part) length() int { return (p.steps[len(p.steps)-1].from/p.barLength() + 1) * p.barLength() }

func (p *part) readBar(text string, n int) (steps []step) {
	words := strings.Fields(text)
	length := p.barLength() / len(words)
	for i, word := range words {
		pieces := strings.Split(word, ",")
		for j, piece := range pieces {
			steps = append(steps, step{n*p.barLength() + i*length + j*length/len(pieces), piece})
		}
	}
	return steps
}

// index returns the step in which a place lies.
func (p *part) index(at int) int {
	i, _ := slices.BinarySearchFunc(p.steps, at+1, func(s step, at int) int { return s.from - at })
	return i - 1
}

// goesOn returns the word that continues another.
func (p *part) goesOn(word string) string {
	if word == rest || p.drums {
		return rest
	}
	return hold
}

// split makes a step start at a place, and returns its index.
func (p *part) split(at int) int {
	if at >= p.length() {
		return len(p.steps)
	}
	i := p.index(at)
	if p.steps[i].from == at {
		return i
	}
	p.steps = slices.Insert(p.steps, i+1, step{at, p.goesOn(p.steps[i].word)})
	return i + 1
}

// silence turns the holds from a step on into rests.
func (p *part) silence(from int) {
	for i := from; i < len(p.steps) && p.steps[i].word == hold; i++ {
		p.steps[i].word = rest
	}
}

// cutSigns returns the names in a word, and the signs before and after them.
func cutSigns(word string) (glide string, names []string, accent string) {
	if word == rest || word == hold {
		return "", nil, ""
	}
	bare := strings.TrimPrefix(word, "~")
	core := strings.TrimSuffix(bare, "!")
	return word[:len(word)-len(bare)], strings.Split(core, "+"), bare[len(core):]
}

func (p *part) keyOf(name string) int {
	if p.drums {
		return slices.Index(sound.DrumLetters(), name)
	}
	key, _ := sound.KeyOf(name)
	return key
}

func (p *part) nameOf(key int) string {
	if p.drums {
		return sound.DrumLetters()[key]
	}
	return keyName(key)
}

// draw writes a word from one place to another, over what was there.
func (p *part) draw(word string, from, until int) {
	first := p.split(from)
	if p.drums {
		p.steps[first].word = word
		return
	}
	end := p.split(until)
	for i := first; i < end; i++ {
		p.steps[i].word = hold
	}
	p.steps[first].word = word
	p.silence(end)
}

// add writes a note. If it joins, it goes into any chord that starts where it does, and is as long as that.
func (p *part) add(note sound.RollNote, joins bool) {
	at := &p.steps[p.index(note.From)]
	glide, names, accent := cutSigns(at.word)
	switch {
	case !joins || at.from != note.From || names == nil:
		p.draw(p.nameOf(note.Key), note.From, note.Until)
	case !slices.ContainsFunc(names, func(name string) bool { return p.keyOf(name) == note.Key }):
		at.word = glide + strings.Join(append(names, p.nameOf(note.Key)), "+") + accent
	}
}

// erase takes a note out, and leaves the rest of its chord.
func (p *part) erase(note sound.RollNote) {
	i := p.index(note.From)
	glide, names, accent := cutSigns(p.steps[i].word)
	names = slices.DeleteFunc(names, func(name string) bool { return p.keyOf(name) == note.Key })
	if p.steps[i].word = glide + strings.Join(names, "+") + accent; len(names) == 0 {
		p.steps[i].word = rest
		p.silence(i + 1)
	}
}

// move gives a note another place, length or key. A chord is stretched as a whole.
func (p *part) move(from, to sound.RollNote, joins bool) {
	word := p.steps[p.index(from.From)].word
	glide, names, accent := cutSigns(word)
	if from.From == to.From && from.Key == to.Key {
		p.draw(word, to.From, to.Until)
		return
	}
	p.erase(from)
	if p.add(to, joins || from.From == to.From); len(names) == 1 {
		if at := &p.steps[p.index(to.From)]; at.word == p.nameOf(to.Key) {
			at.word = glide + at.word + accent
		}
	}
}

var errTooFine = errors.New("that does not fit the steps that this bar has already; choose another grid")

// write returns the part's text. The bars that have not changed stay as they were written.
func (p *part) write() (text string, err error) {
	n := -1
	text = barText.ReplaceAllStringFunc(p.text, func(bar string) string {
		n++
		steps := p.steps[p.index(n*p.barLength()) : p.index((n+1)*p.barLength()-1)+1]
		if slices.Equal(steps, p.readBar(bar, n)) {
			return bar
		}
		words := p.wordsFor(steps, len(strings.Fields(bar)), strings.Contains(bar, ","))
		switch len(words) {
		case 0:
			err = errTooFine
			return bar
		case len(strings.Fields(bar)):
			return wordText.ReplaceAllStringFunc(bar, func(string) (word string) { word, words = words[0], words[1:]; return word })
		}
		return strings.Replace(bar, strings.TrimSpace(bar), strings.Join(words, " "), 1)
	})
	return text, err
}

// wordsFor writes the steps of a bar in as many words as it had if it can, and otherwise in as few as will do.
func (p *part) wordsFor(steps []step, had int, hadCommas bool) []string {
	// A step that only goes on with the one before needs no word of its own.
	steps = slices.Clone(steps)
	for i := len(steps) - 1; i > 0; i-- {
		if steps[i].word == p.goesOn(steps[i-1].word) {
			steps = slices.Delete(steps, i, i+1)
		}
	}
	if words := p.divide(steps, had, maxSplit); words != nil && hadCommas {
		return words
	}
	for _, splits := range []int{1, maxSplit} {
		for count := range p.beats * maxStepsPerBeat {
			count = (had-1+count)%(p.beats*maxStepsPerBeat) + 1
			if words := p.divide(steps, count, splits); words != nil && (count%p.beats == 0 || p.beats%count == 0) {
				return words
			}
		}
	}
	return nil
}

// divide writes a bar in so many words, each of at most so many pieces, or returns nil if a step would be out of place.
func (p *part) divide(steps []step, count, splits int) (words []string) {
	length, start, last := p.barLength()/count, steps[0].from, rest
	for from := start; from < start+count*length; from += length {
		fits := func(pieces int) bool {
			return !slices.ContainsFunc(steps, func(s step) bool { return s.from >= from && s.from < from+length && (s.from-from)*pieces%length != 0 })
		}
		pieces := 1
		for ; !fits(pieces); pieces++ {
			if pieces == splits {
				return nil
			}
		}
		word := make([]string, pieces)
		for i := range word {
			if last = p.goesOn(last); len(steps) > 0 && steps[0].from == from+i*length/pieces {
				last, steps = steps[0].word, steps[1:]
			}
			word[i] = last
		}
		words = append(words, strings.Join(word, ","))
	}
	return words
}

// resized returns the text of a part or of chords with another number of bars. Those that are added repeat its own, or
// else are the filler.
func resized(text string, bars int, filler string) string {
	old := barText.FindAllStringIndex(text, -1)
	if len(old) == 0 {
		return strings.Join(slices.Repeat([]string{filler}, bars), " | ")
	}
	end := func(bar []int) int { return len(strings.TrimRight(text[:bar[1]], " \t")) }
	var out strings.Builder
	out.WriteString(text[:end(old[min(bars, len(old))-1])])
	for n := len(old); n < bars; n++ {
		bar := filler
		if bar == "" {
			bar = strings.TrimSpace(text[old[n%len(old)][0]:old[n%len(old)][1]])
		}
		if n%4 == 0 && strings.Contains(text, "\n") {
			out.WriteString("\n" + bar)
		} else {
			out.WriteString(" | " + bar)
		}
	}
	return out.String() + text[end(old[len(old)-1]):]
}
