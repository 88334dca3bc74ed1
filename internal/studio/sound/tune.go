package sound

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/studio/asset"
	"github.com/tickcade/tickcade/internal/tomledit"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sound"
)

const newTune = `tempo = 120

[voices]
lead = { duty = 25, volume = 70, decay = 20, sustain = 60, release = 3 }
bass = { wave = "triangle", release = 3 }
drums = { wave = "drums", volume = 50 }

[patterns.a]
lead = ". | . | . | ."
drums = "k h s h k h s h"
`

var voiceColours = []color.NRGBA{
	gfx.RGB(0x7fd0ff), gfx.RGB(0xffc050), gfx.RGB(0x8fe07a), gfx.RGB(0xff8fc0), gfx.RGB(0xc0a0ff), gfx.RGB(0x6fe8d0), gfx.RGB(0xff9070), gfx.RGB(0xe8e880),
}

// tuneView is what is shown of a tune.
type tuneView struct {
	pattern, voice int
	grid           int // steps to a beat
	placed         bool
	top            int // the highest key in view, once it is placed
	first          int // the first bar in view
	drag           *noteDrag
}

func (e *Editor) voices() []*tomledit.Node   { return e.text.Get().Find("voices").Fields() }
func (e *Editor) patterns() []*tomledit.Node { return e.text.Get().Find("patterns").Fields() }
func (e *Editor) voicePath() []string        { return []string{"voices", e.voices()[e.tune.voice].Key} }
func (e *Editor) patternPath() []string {
	return []string{"patterns", e.patterns()[e.tune.pattern].Key}
}
func (e *Editor) partPath() []string         { return inside(e.patternPath(), e.voices()[e.tune.voice].Key) }
func (e *Editor) pattern() sound.RollPattern { return e.roll.Patterns[e.tune.pattern] }
func (e *Editor) part() sound.RollPart       { return e.pattern().Parts[e.tune.voice] }

func (e *Editor) isDrums(voice int) bool {
	return e.waveOf([]string{"voices", e.voices()[voice].Key}) == "drums"
}

func (e *Editor) runTune(page image.Rectangle) {
	const sideWidth, barHeight = 150, 2*(ui.Row+3) + 3
	u := e.workspace.UI
	side, bars := ui.Left(&page, sideWidth), ui.Top(&page, barHeight)
	e.runRoll(page)
	u.Pen.Fill(side, ui.Panel)
	u.Pen.Fill(bars, ui.Panel)
	e.runTuneForm(side.Inset(ui.Padding))
	bars = bars.Inset(3)
	e.runPatternBar(ui.Top(&bars, ui.Row))
	e.runVoiceBar(ui.Bottom(&bars, ui.Row))
}

func (e *Editor) runTuneForm(r image.Rectangle) {
	u, voice := e.workspace.UI, e.voicePath()
	e.slider(&r, tempo)
	e.slider(&r, swing)
	for _, list := range [][3]string{
		{"intro", "Intro", "Patterns that are played once, first"},
		{"order", "Order", "The patterns that loop, such as: a b a+2. A number shifts one by semitones. Empty plays them all"},
	} {
		u.Field(u.FormRow(&r, list[1]), ui.Field{Name: list[1], Value: strings.Join(namesIn(e.text.Get().Find(list[0])), " "), Hint: list[2], Set: func(typed string) error {
			return e.edit(func(f *tomledit.File) error { putNames(f, strings.Fields(typed), list[0]); return nil })
		}})
	}
	if loops := e.text.Get().Find("loop").Text() != "false"; u.CheckBox(u.FormRow(&r, "Loop"), "Loop", loops, "Start again at the end. Otherwise the tune plays once") {
		e.set(tomledit.Bool(!loops), "loop")
	}
	u.Heading(&r, "Voice: "+voice[1])
	settings := []setting{volume, pan, echo}
	if !e.isDrums(e.tune.voice) {
		e.waveList(&r, voice)
		settings = append(settings, timbre...)
	}
	for _, s := range settings {
		e.slider(&r, s, voice...)
	}
}

func namesIn(list *tomledit.Node) (names []string) {
	for _, item := range list.Items() {
		names = append(names, content.Normal(item.Text()))
	}
	return names
}

func putNames(f *tomledit.File, names []string, key string) {
	var values []tomledit.Value
	for _, name := range names {
		values = append(values, tomledit.String(name))
	}
	if values == nil {
		put(f, "", key)
	} else {
		put(f, tomledit.List(values...), key)
	}
}

// askName asks for a name that none of some tables has, and makes an edit with it.
func (e *Editor) askName(title, text string, tables []*tomledit.Node, add func(f *tomledit.File, name string), added func()) ui.Choice {
	return ui.Choice{Label: title + "…", Run: func() {
		e.workspace.UI.AskName(title, text, "", func(typed string) error {
			name, err := asset.CheckName(typed)
			if err == nil && slices.ContainsFunc(tables, func(table *tomledit.Node) bool { return content.SameName(table.Key, name) }) {
				err = fmt.Errorf("the tune has one called %q already; type another name", name)
			}
			if err == nil {
				err = e.edit(func(f *tomledit.File) error { add(f, name); return nil })
			}
			if err == nil {
				added()
			}
			return err
		})
	}}
}

func (e *Editor) choosePattern(index int) {
	if e.tune.pattern, e.tune.first, e.tune.placed = index, 0, false; e.isLooping() && e.playing.pattern {
		e.play(e.playing, 0)
	}
}

func (e *Editor) patternMenu() (choices []ui.Choice) {
	patterns := e.patterns()
	for i, pattern := range patterns {
		choices = append(choices, ui.Choice{Label: pattern.Key, Run: func() { e.choosePattern(i) }})
	}
	add := func(title string, table tomledit.Value) ui.Choice {
		return e.askName(title, "It is added to the end of the tune.", patterns, func(f *tomledit.File, name string) {
			if put(f, table, "patterns", name); f.Get().Find("order") != nil {
				put(f, tomledit.List(append(valuesOf(f.Get().Find("order")), tomledit.String(name))...), "order")
			}
		}, func() { e.choosePattern(len(patterns)) })
	}
	var silent []tomledit.Field
	for _, voice := range e.voices() {
		silent = append(silent, tomledit.Field{Key: voice.Key, Value: tomledit.String(resized("", e.pattern().Bars, rest))})
	}
	return append(choices, add("New pattern", tomledit.Table(silent...)), add("Duplicate this pattern", patterns[e.tune.pattern].Value()),
		ui.Choice{Label: "Delete this pattern", Run: func() { e.workspace.UI.Report(e.edit(e.deletePattern)) }})
}

func (e *Editor) deletePattern(f *tomledit.File) error {
	path := e.patternPath()
	for _, other := range e.patterns() {
		if content.SameName(other.Find("like").Text(), path[1]) {
			return fmt.Errorf("the pattern %q is like this one; delete that first", other.Key)
		}
	}
	put(f, "", path...)
	for _, key := range []string{"intro", "order"} {
		names := namesIn(f.Get().Find(key))
		for i, name := range slices.Backward(names) {
			shift, found := strings.CutPrefix(name, content.Normal(path[1]))
			_, err := strconv.Atoi(shift)
			if found && f.Get().Find("patterns", name) == nil && (shift == "" || err == nil && strings.ContainsAny(shift, "+-")) {
				put(f, "", itemPath(f, key, i)...)
			}
		}
		if f.Get().Find(key).Items() == nil {
			put(f, "", key)
		}
	}
	return nil
}

// chords returns the text of the pattern's chords, which it may have from one that it is like.
func (e *Editor) chords() string {
	pattern := e.patterns()[e.tune.pattern]
	for pattern != nil && pattern.Find("chords") == nil && pattern.Find("like") != nil {
		pattern = e.text.Get().Find("patterns", pattern.Find("like").Text())
	}
	return pattern.Find("chords").Text()
}

// setBars changes the pattern's length. A part that repeats in it, and still can, is left alone.
func (e *Editor) setBars(typed string) error {
	bars, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || bars < 1 || bars > 256 {
		return errors.New("a pattern has 1 to 256 bars; type a number")
	}
	return e.edit(func(f *tomledit.File) error {
		fit := func(text, key, filler string) {
			had := len(barText.FindAllString(text, -1))
			if had != e.pattern().Bars {
				filler = ""
			}
			if had > 0 && (had == e.pattern().Bars || bars%had != 0) {
				put(f, tomledit.String(resized(text, bars, filler)), inside(e.patternPath(), key)...)
			}
		}
		fit(e.chords(), "chords", "")
		for i, part := range e.pattern().Parts {
			fit(part.Text, e.voices()[i].Key, rest)
		}
		return nil
	})
}

func (e *Editor) runPatternBar(r image.Rectangle) {
	u, v := e.workspace.UI, &e.tune
	labelled := func(label string, width int) image.Rectangle {
		u.Label(ui.Left(&r, ui.Width(label)+ui.Padding), label, ui.Dim, gfx.Left)
		defer ui.Left(&r, 2*ui.Padding)
		return ui.Left(&r, min(width, r.Dx()))
	}
	name := e.patternPath()[1]
	if place := labelled("Pattern", 76); u.Button(place, ui.Button{Name: "Pattern", Label: name, Menu: true, Hint: "Choose a pattern, or add or delete one"}) {
		u.Menu(place, name, e.patternMenu())
	}
	u.Field(labelled("Bars", 24), ui.Field{Name: "Bars", Value: fmt.Sprint(e.pattern().Bars), Hint: "The length of the pattern", Set: e.setBars})
	var grids []ui.Choice
	gridName := func(steps int) string { return fmt.Sprint("1/", steps) }
	for _, steps := range []int{1, 2, 3, 4, 6, 8} {
		grids = append(grids, ui.Choice{Label: gridName(steps), Run: func() { v.grid = steps }})
	}
	u.DropDown(labelled("Grid", 38), "Grid", gridName(v.grid), "The share of a beat to which notes snap", grids)
	u.Field(labelled("Chords", r.Dx()), ui.Field{
		Name: "Chords", Value: e.chords(), Hint: "Such as: C | Am | F G | C. Parts that are written as numbers follow these",
		Set: func(typed string) error {
			var value tomledit.Value
			if strings.TrimSpace(typed) != "" {
				value = tomledit.String(typed)
			}
			return e.edit(func(f *tomledit.File) error { put(f, value, inside(e.patternPath(), "chords")...); return nil })
		},
	})
}

func (e *Editor) runVoiceBar(r image.Rectangle) {
	u, voices := e.workspace.UI, e.voices()
	menu := ui.Right(&r, 52)
	width := min(r.Dx()/len(voices), 64)
	for i, voice := range voices {
		chip := ui.Left(&r, width)
		if chip.Max.X -= 2; u.Button(chip, ui.Button{Name: "voice " + voice.Key, Label: voice.Key, On: i == e.tune.voice, Hint: "Change this voice and its notes"}) {
			e.tune.voice, e.tune.placed = i, false
		}
		u.Pen.Fill(image.Rect(chip.Min.X+1, chip.Min.Y+1, chip.Min.X+3, chip.Max.Y-1), voiceColours[i])
	}
	if !u.Button(menu, ui.Button{Label: "Voices", Menu: true, Hint: "Add or delete a voice, or clear its notes"}) {
		return
	}
	add := func(title string, table tomledit.Value) ui.Choice {
		return e.askName(title, "It is silent until you draw its notes.", voices, func(f *tomledit.File, name string) { put(f, table, "voices", name) },
			func() { e.tune.voice, e.tune.placed = len(voices), false })
	}
	u.Menu(menu, "", []ui.Choice{
		add("New voice", "{ duty = 25, release = 3 }"), add("New drums", `{ wave = "drums" }`),
		{Label: "Clear its notes in this pattern", Run: func() { e.set(tomledit.String(resized("", e.pattern().Bars, rest)), e.partPath()...) }},
		{Label: "Delete this voice", Run: func() { u.Report(e.edit(e.deleteVoice)) }},
	})
}

// deleteVoice leaves each pattern as long as it was.
func (e *Editor) deleteVoice(f *tomledit.File) error {
	voices, gone := e.voices(), e.tune.voice
	if len(voices) == 1 {
		return errors.New("a tune needs one voice; add another first")
	}
	heir := (gone + 1) % len(voices)
	for i, pattern := range e.patterns() {
		if written := e.roll.Patterns[i]; written.Parts[gone].Bars == written.Bars && written.Parts[heir].Bars < written.Bars && pattern.Find("chords") == nil {
			put(f, tomledit.String(wholeText(written.Parts[heir], written.Bars)), "patterns", pattern.Key, voices[heir].Key)
		}
		put(f, "", "patterns", pattern.Key, voices[gone].Key)
	}
	put(f, "", e.voicePath()...)
	return nil
}

// wholeText returns a part with its repeats written out.
func wholeText(part sound.RollPart, bars int) string {
	if part.Bars == 0 {
		return resized("", bars, rest)
	}
	return resized(part.Text, bars, "")
}
