package sound

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/tomledit"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sound"
)

// lanes are the lists of an effect's tones, which play at the same time.
var lanes = []string{"tones", "under"}

// effectView is the tone that the sliders change.
type effectView struct{ lane, tone int }

func (e *Editor) isRecording() bool { return e.text.Get().Find("wav") != nil }

// itemPath returns the path of an item in a list at the top of a file. An only item may be written without the list.
func itemPath(f *tomledit.File, lane string, index int) []string {
	if f.Get().Find(lane).IsList() {
		return []string{lane, strconv.Itoa(index)}
	}
	return []string{lane}
}

// peaks returns the loudest level in each of a few hundred stretches of a clip.
func peaks(clip *sound.Clip) []int {
	const count, sampleBytes = 512, 4
	pcm, _ := io.ReadAll(clip.Play(0, clip.Samples())) // it cannot fail
	levels := make([]int, count)
	for i := range levels {
		from := int(int64(i) * int64(len(pcm)/sampleBytes) / count)
		for at := from * sampleBytes; at < min((from+clip.Samples()/count+1)*sampleBytes, len(pcm)); at += 2 {
			level := int(int16(binary.LittleEndian.Uint16(pcm[at:])))
			levels[i] = max(levels[i], level, -level)
		}
	}
	return levels
}

func (e *Editor) runEffect(page image.Rectangle) {
	const sideWidth, formHeight = 132, 8*ui.FormRowHeight + 2*ui.Padding
	u := e.workspace.UI
	side := ui.Left(&page, sideWidth)
	u.Pen.Fill(side, ui.Panel)
	side = side.Inset(ui.Padding)
	u.Heading(&side, "The whole effect")
	if e.slider(&side, priority); e.isRecording() {
		e.slider(&side, volume)
		ui.Top(&side, ui.Padding)
		u.Paragraph(&side, "This is a recording. At volume 100 it is as loud as it was recorded.", ui.Dim)
		e.drawWave(page.Inset(2 * ui.Padding))
		return
	}
	e.slider(&side, repeat)
	e.runPresets(side)

	form := ui.Bottom(&page, formHeight)
	u.Pen.Fill(form, ui.Panel)
	page = page.Inset(ui.Padding)
	e.runLanes(ui.Bottom(&page, 2*(ui.Row+6)))
	ui.Bottom(&page, ui.Padding)
	page.Min.X, page.Max.X = page.Min.X+laneLabel, page.Max.X-laneButton
	e.drawWave(page)
	e.runTone(form.Inset(ui.Padding))
}

func (e *Editor) drawWave(r image.Rectangle) {
	u, middle, head := e.workspace.UI, (r.Min.Y+r.Max.Y)/2, -1
	if u.Spot("Waveform", r, "How loud the effect is, from its start to its end. Click to listen") {
		e.play(stretch{}, 0)
	}
	if e.playback != nil {
		at, _ := e.playback.At()
		head = int(int64(at) * int64(r.Dx()) / int64(max(e.clip.Samples(), 1)))
	}
	scale := max(slices.Max(e.wave), 10_000)
	for x := range r.Dx() {
		height, colour := e.wave[x*len(e.wave)/r.Dx()]*(r.Dy()/2-1)/scale, ui.Chosen
		if x < head {
			colour = ui.Accent
		}
		u.Pen.Fill(image.Rect(r.Min.X+x, middle-height, r.Min.X+x+1, middle+height+1), colour)
	}
}

const laneLabel, laneButton = 36, ui.Row + 6

// runLanes shows each tone as a block that is as wide as it is long.
func (e *Editor) runLanes(r image.Rectangle) {
	const narrowest = 12
	u, lengths, longest, most := e.workspace.UI, make([][]float64, len(lanes)), 0.0, 0
	for lane, key := range lanes {
		total := 0.0
		for i, tone := range e.text.Get().Find(key).Items() {
			each, _ := e.lookUp(itemPath(e.text, key, i), "ticks")
			length := each.Number(ticks.usual) * float64(len(strings.Fields(tone.Find("pitch").Text())))
			lengths[lane], total = append(lengths[lane], length), total+length
		}
		longest, most = max(longest, total), max(most, len(lengths[lane]))
	}
	for lane, key := range lanes {
		row := ui.Top(&r, ui.Row+6)
		row.Max.Y -= 2
		u.Label(ui.Left(&row, laneLabel), []string{"Tones", "Under"}[lane], ui.Dim, gfx.Left)
		plus, least := ui.Right(&row, laneButton).Inset(1), min(narrowest, row.Dx()/most)
		perTick := float64(row.Dx()-least*most) / longest
		for i, length := range lengths[lane] {
			path, block := itemPath(e.text, key, i), ui.Left(&row, least+int(length*perTick))
			block.Max.X--
			label := e.waveOf(path) + " " + e.text.Get().Find(inside(path, "pitch")...).Text()
			if u.Button(block, ui.Button{Name: fmt.Sprint(key, " ", i), Label: label, On: e.effect == effectView{lane, i}, Hint: label + ". Click to change this tone"}) {
				e.effect = effectView{lane, i}
			}
		}
		hint := []string{"Add a tone at the end, like the one that is chosen", "Add a tone that plays at the same time as those above"}[lane]
		if u.Button(plus, ui.Button{Name: "Add to " + key, Icon: "plus", Hint: hint}) {
			e.addTone(lane)
		}
	}
}

// chosenTone returns the path of the tone that the sliders change.
func (e *Editor) chosenTone() []string {
	count := len(e.text.Get().Find(lanes[e.effect.lane]).Items())
	if e.effect.tone = min(e.effect.tone, count-1); count == 0 {
		e.effect = effectView{}
	}
	return itemPath(e.text, lanes[e.effect.lane], e.effect.tone)
}

func valuesOf(list *tomledit.Node) (values []tomledit.Value) {
	for _, item := range list.Items() {
		values = append(values, item.Value())
	}
	return values
}

func (e *Editor) addTone(lane int) {
	tones := append(valuesOf(e.text.Get().Find(lanes[lane])), e.text.Get().Find(e.chosenTone()...).Value())
	if e.set(tomledit.Lines(tones...), lanes[lane]) {
		e.effect = effectView{lane, len(tones) - 1}
	}
}

func (e *Editor) runTone(r image.Rectangle) {
	u, tone := e.workspace.UI, e.chosenTone()
	left := ui.Left(&r, r.Dx()/2-ui.Padding)
	ui.Left(&r, 2*ui.Padding)
	e.waveList(&left, tone)
	e.pitchSlider(&left, "Pitch", "How high it is. Several notes move together", inside(tone, "pitch"))
	u.Field(u.FormRow(&left, "Notes"), ui.Field{
		Name: "Notes", Value: e.text.Get().Find(inside(tone, "pitch")...).Text(), Hint: `Hertz, or notes such as C5 E5 - . G5, where "-" holds and "." rests`,
		Set: func(typed string) error {
			value := tomledit.String(strings.TrimSpace(typed))
			if hertz, err := strconv.ParseFloat(strings.TrimSpace(typed), 64); err == nil && hertz < math.MaxInt32 {
				value = tomledit.Number(hertz)
			}
			return e.edit(func(f *tomledit.File) error { put(f, value, inside(tone, "pitch")...); return nil })
		},
	})
	e.pitchSlider(&left, "Slide to", "The pitch that each note has reached when it ends", inside(tone, "slide"))
	for _, s := range []setting{ticks, volume, fade} {
		e.slider(&left, s, tone...)
	}
	for _, s := range timbre {
		e.slider(&r, s, tone...)
	}
	lane, row := lanes[e.effect.lane], u.FormRow(&left, "")
	tones := slices.Delete(valuesOf(e.text.Get().Find(lane)), e.effect.tone, e.effect.tone+1)
	if u.Button(row, ui.Button{Label: "Remove this tone", Hint: "An effect needs at least one in its upper row", Disabled: len(tones) == 0 && e.effect.lane == 0}) {
		if len(tones) == 0 {
			e.set("", lane)
		} else {
			e.set(tomledit.List(tones...), lane)
		}
	}
}

// firstKey returns the key of a pitch in hertz, or of the first of some notes.
func firstKey(pitch *tomledit.Node) int {
	for word := range strings.FieldsSeq(pitch.Text()) {
		if key, ok := sound.KeyOf(word); ok {
			return key
		}
	}
	return 69 + int(math.Round(12*math.Log2(pitch.Number(440)/440)))
}

// transposed returns a pitch some semitones higher, in the form that it has.
func transposed(pitch *tomledit.Node, semitones int) tomledit.Value {
	if !pitch.IsText() {
		hertz := 440 * math.Exp2(float64(firstKey(pitch)+semitones-69)/12)
		return tomledit.Number(min(max(math.Round(hertz), 17), 15800))
	}
	words := strings.Fields(pitch.Text())
	for i, word := range words {
		if key, ok := sound.KeyOf(word); ok {
			words[i] = keyName(min(max(key+semitones, lowestKey), highestKey))
		}
	}
	return tomledit.String(strings.Join(words, " "))
}

func (e *Editor) pitchSlider(form *image.Rectangle, label, hint string, path []string) {
	const low = 28 // the lowest key for which whole hertz tell the semitones apart
	row, pitch := e.workspace.UI.FormRow(form, label), e.text.Get().Find(path...)
	slider := ui.Slider{Name: label, Hint: hint, Text: pitch.Text(), Value: firstKey(pitch), Low: low, High: highestKey}
	if pitch == nil {
		slider.Text, slider.Value, slider.Default = "off", low, true
	} else if !pitch.IsText() {
		slider.Text += " Hz"
	}
	switch key, changed := e.workspace.UI.Slider(row, slider); {
	case changed && pitch == nil:
		e.set(tomledit.String(keyName(key)), path...)
	case changed:
		e.set(transposed(pitch, key-slider.Value), path...)
	case pitch != nil && path[len(path)-1] == "slide":
		e.resetButton(row, label, path)
	}
}
