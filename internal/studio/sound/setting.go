package sound

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/tomledit"
	"github.com/tickcade/tickcade/internal/ui"
)

// setting is a number in a file, which a slider changes.
type setting struct {
	key, label string
	notches    []float64 // the values that the slider offers, in order
	usual      float64   // its value when it is left out
	unit, hint string
	off        bool // left out, it does nothing
}

func evenly(low, high, step float64) (notches []float64) {
	for n := low; n <= high; n += step {
		notches = append(notches, n)
	}
	return notches
}

var (
	percent  = evenly(0, 100, 1)
	duration = slices.Concat(evenly(0, 30, 1), evenly(32, 60, 2), evenly(65, 120, 5))

	volume   = setting{key: "volume", label: "Volume", notches: percent, usual: 60, hint: "How loud it is"}
	fade     = setting{key: "fade", label: "Fade to", notches: percent, usual: 60, off: true, hint: "The volume that it has reached at its end"}
	ticks    = setting{key: "ticks", label: "Length", notches: slices.Concat([]float64{0.5, 1, 1.5}, duration[2:]), usual: 6, unit: " ticks", hint: "The length of each note. 60 ticks are a second"}
	priority = setting{key: "priority", label: "Priority", notches: percent, usual: 50, hint: "An effect cannot interrupt one with a higher priority"}
	repeat   = setting{key: "repeat", label: "Repeat", notches: evenly(1, 16, 1), usual: 1, hint: "How many times it all plays"}

	duty   = setting{key: "duty", label: "Duty", notches: evenly(1, 99, 1), usual: 50, unit: "%", hint: "The shape of a pulse wave: 50 is hollow, 25 bright and 12 thin"}
	timbre = []setting{
		duty,
		{key: "attack", label: "Attack", notches: duration, unit: " ticks", hint: "How long a note takes to swell"},
		{key: "decay", label: "Decay", notches: duration, unit: " ticks", hint: "How long it then takes to fall to its sustain. With 0 it stays level"},
		{key: "sustain", label: "Sustain", notches: percent, unit: "%", hint: "The level that the decay falls to"},
		{key: "release", label: "Release", notches: duration, unit: " ticks", hint: "How long a note takes to die at its end"},
		{key: "vibrato", label: "Vibrato", notches: slices.Concat(evenly(0, 100, 5), evenly(150, 1200, 50)), hint: "How far the pitch wavers, in hundredths of a semitone"},
		{
			key: "cutoff", label: "Cutoff", notches: slices.Concat(evenly(100, 2000, 100), evenly(2250, 6000, 250), evenly(7000, 20000, 1000)),
			usual: 20000, unit: " Hz", off: true, hint: "The sound is dulled above this frequency",
		},
	}

	tempo = setting{key: "tempo", label: "Tempo", notches: evenly(40, 280, 1), usual: 120, hint: "Beats a minute"}
	swing = setting{key: "swing", label: "Swing", notches: evenly(50, 75, 1), usual: 50, unit: "%", hint: "The share of a beat that its first half takes"}
	pan   = setting{key: "pan", label: "Pan", notches: evenly(-100, 100, 5), hint: "From the left ear to the right"}
	echo  = setting{key: "echo", label: "Echo", notches: evenly(0, 4, 0.25), unit: " beats", hint: "Each note comes again so much later, quietly"}
)

// nearest returns the notch that is nearest to a value.
func (s setting) nearest(value float64) int {
	return slices.Index(s.notches, slices.MinFunc(s.notches, func(a, b float64) int { return cmp.Compare(math.Abs(a-value), math.Abs(b-value)) }))
}

func inside(table []string, key string) []string { return append(slices.Clip(table), key) }

// lookUp returns a key of a table, or else the effect's own, which is the default for its tones.
func (e *Editor) lookUp(table []string, key string) (value *tomledit.Node, own bool) {
	if value = e.text.Get().Find(inside(table, key)...); value != nil || e.isTune() {
		return value, value != nil
	}
	return e.text.Get().Find(key), false
}

// slider cuts a row for a setting of a table from a form.
func (e *Editor) slider(form *image.Rectangle, s setting, table ...string) {
	row := e.workspace.UI.FormRow(form, s.label)
	written, own := e.lookUp(table, s.key)
	value := written.Number(s.usual)
	text := strconv.FormatFloat(value, 'f', -1, 64) + s.unit
	if written == nil && s.off {
		text = "off"
	}
	slider := ui.Slider{Name: s.label, Hint: s.hint, Text: text, Value: s.nearest(value), High: len(s.notches) - 1, Default: !own}
	if notch, changed := e.workspace.UI.Slider(row, slider); changed {
		e.set(tomledit.Number(s.notches[notch]), inside(table, s.key)...)
	}
	if own {
		e.resetButton(row, s.label, inside(table, s.key))
	}
}

func (e *Editor) resetButton(row image.Rectangle, label string, path []string) {
	if e.workspace.UI.ResetButton(row, "Reset "+label, "Go back to the default") {
		e.set("", path...)
	}
}

func (e *Editor) waveOf(table []string) string {
	wave, _ := e.lookUp(table, "wave")
	return cmp.Or(content.Normal(wave.Text()), "pulse")
}

// waveList cuts a row for the wave of a tone or a voice from a form.
func (e *Editor) waveList(form *image.Rectangle, table []string) {
	var choices []ui.Choice
	for _, wave := range []string{"pulse", "triangle", "noise"} {
		choices = append(choices, ui.Choice{Label: wave, Run: func() { e.set(tomledit.String(wave), inside(table, "wave")...) }})
	}
	e.workspace.UI.DropDown(e.workspace.UI.FormRow(form, "Wave"), "Wave", e.waveOf(table), "A pulse is bright, a triangle is soft, and noise rumbles or hisses", choices)
}

// Keys are numbered as MIDI numbers them.
const (
	lowestKey  = 13 // the first that is over 17 Hz
	highestKey = 130
)

func keyName(key int) string {
	return fmt.Sprint([]string{"C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B"}[(key%12+12)%12], key/12-1)
}
