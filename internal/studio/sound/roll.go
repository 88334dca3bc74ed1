package sound

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/tomledit"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sound"
)

const (
	keyHeight, drumHeight = 7, 22
	narrowestStep         = 6
	rulerHeight           = 12
)

var (
	drumNames = map[string]string{"k": "kick", "s": "snare", "h": "hat", "o": "open", "t": "tom", "c": "crash"}
	whiteRow  = gfx.RGB(0x1d1e30)
	stepLine  = gfx.RGBA(0xffffff0a)
	beatLine  = gfx.RGBA(0xffffff1c)

	errFollowsChords = errors.New(`this part follows the chords, so it is only shown; to draw your own, clear it from "Voices"`)
)

// noteDrag is a note that is being drawn, moved or stretched. The file changes when it ends.
type noteDrag struct {
	was     sound.RollNote
	now     sound.RollNote
	added   bool
	moving  bool
	grabbed int // the place at which it began
}

// grid is where the notes of the pattern are on the screen.
type grid struct {
	image.Rectangle
	from, length int // the places in view
	step         int
	top, height  int // the key of the first row, and the height of each
	low, high    int // the keys that there are
}

func (g grid) x(place int) int {
	return g.Min.X + int(int64(place-g.from)*int64(g.Dx())/int64(g.length))
}

func (g grid) y(key int) int { return g.Min.Y + (g.top-key)*g.height }

func (g grid) box(note sound.RollNote) image.Rectangle {
	return image.Rect(g.x(note.From)+1, g.y(note.Key), max(g.x(note.Until), g.x(note.From)+2), g.y(note.Key)+g.height-1)
}

// at returns the step and the key under a point, or the nearest in view.
func (g grid) at(p image.Point) sound.RollNote {
	x, y := min(max(p.X-g.Min.X, 0), g.Dx()-1), min(max(p.Y-g.Min.Y, 0), g.Dy()-1)
	from := (g.from + int(int64(x)*int64(g.length)/int64(g.Dx()))) / g.step * g.step
	return sound.RollNote{From: from, Until: from + g.step, Key: min(max(g.top-y/g.height, g.low), g.high)}
}

// layOut scrolls the roll, and works out its grid in r.
func (e *Editor) layOut(r image.Rectangle) grid {
	u, v, bars := e.workspace.UI, &e.tune, e.pattern().Bars
	rows, shown := r.Dy()/keyHeight, min(max(r.Dx()/(e.roll.Beats*v.grid*narrowestStep), 1), bars)
	if !v.placed {
		low, high := 60, 84
		if notes := e.part().Notes; len(notes) > 0 {
			byKey := func(a, b sound.RollNote) int { return a.Key - b.Key }
			low, high = slices.MinFunc(notes, byKey).Key, slices.MaxFunc(notes, byKey).Key
		} else if e.waveOf(e.voicePath()) == "triangle" {
			low, high = 36, 60
		}
		v.top, v.placed = (low+high+rows)/2, true
	}
	if mouse := &u.In.Mouse; u.Over(r) && u.In.Shift() {
		v.first -= int(mouse.WheelX + mouse.WheelY)
	} else if u.Over(r) {
		v.first, v.top = v.first-int(mouse.WheelX), v.top+int(3*mouse.WheelY)
	}
	v.first, v.top = min(max(v.first, 0), bars-shown), min(max(v.top, lowestKey+rows-1), highestKey)
	bar := e.roll.Beats * sound.Beat
	g := grid{r, v.first * bar, shown * bar, sound.Beat / v.grid, v.top, keyHeight, lowestKey, highestKey}
	if e.isDrums(v.voice) {
		g.low, g.high, g.height = 0, len(drumNames)-1, drumHeight
		g.top, g.Max.Y = g.high, g.Min.Y+len(drumNames)*drumHeight
	}
	return g
}

func (e *Editor) runRoll(r image.Rectangle) {
	const keysWidth = 32
	u := e.workspace.UI
	keys := ui.Left(&r, keysWidth)
	ruler, scroller := ui.Top(&r, rulerHeight), ui.Bottom(&r, 8)
	g := e.layOut(r)
	if e.useMouse(g); e.roll == nil {
		return
	}
	u.Clipped(image.Rect(keys.Min.X, g.Min.Y, g.Max.X, g.Max.Y), func() { e.drawRows(g, keys) })
	u.Clipped(g.Rectangle, func() { e.drawNotes(g) })
	e.runRuler(g, ruler)
	bar := e.roll.Beats * sound.Beat
	if spare := e.pattern().Bars - g.length/bar; spare > 0 {
		e.tune.first, _ = u.Slider(scroller, ui.Slider{Name: "First bar", Hint: "Drag to see the other bars; so does the wheel with Shift", Value: e.tune.first, High: spare})
	}
}

func (e *Editor) drawRows(g grid, keys image.Rectangle) {
	u, drums := e.workspace.UI, e.isDrums(e.tune.voice)
	for key := g.top; key >= g.low && g.y(key) < g.Max.Y; key-- {
		row := image.Rect(g.Min.X, g.y(key), g.Max.X, g.y(key)+g.height-1)
		label, black := image.Rect(keys.Min.X, row.Min.Y, keys.Max.X-1, row.Max.Y), slices.Contains([]int{1, 3, 6, 8, 10}, key%12)
		if drums || !black {
			u.Pen.Fill(row, whiteRow)
		}
		switch {
		case drums:
			u.Label(label, drumNames[sound.DrumLetters()[key]], ui.Dim, gfx.Right)
		case black:
			u.Pen.Fill(ui.Right(&label, 5), ui.Dim)
		default:
			u.Pen.Fill(ui.Right(&label, 14), ui.Dim)
		}
		if !drums && key%12 == 0 {
			u.Label(label.Sub(image.Pt(2, 1)), keyName(key), ui.Ink, gfx.Right)
			u.Pen.Fill(image.Rect(row.Min.X, row.Max.Y, row.Max.X, row.Max.Y+1), ui.Raised)
		}
	}
	for place := g.from; place < g.from+g.length; place += g.step {
		colour := stepLine
		if place%(e.roll.Beats*sound.Beat) == 0 {
			colour = ui.Faint
		} else if place%sound.Beat == 0 {
			colour = beatLine
		}
		u.Pen.Fill(image.Rect(g.x(place), g.Min.Y, g.x(place)+1, g.Max.Y), colour)
	}
}

// drawNotes draws the other voices faintly, and the chosen one over them: hollow if it cannot be edited, and dimmer where it repeats.
func (e *Editor) drawNotes(g grid) {
	u, v, part := e.workspace.UI, &e.tune, e.part()
	for voice, other := range e.pattern().Parts {
		colour := voiceColours[voice]
		if colour.A = 44; voice == v.voice || e.isDrums(voice) != e.isDrums(v.voice) {
			continue
		}
		for _, note := range other.Notes {
			u.Pen.Fill(g.box(note), colour)
		}
	}
	for _, note := range part.Notes {
		colour := voiceColours[v.voice]
		if note.From >= part.Bars*e.roll.Beats*sound.Beat {
			colour.A = 150
		}
		if !part.Plain || v.drag != nil && !v.drag.added && v.drag.was == note {
			u.Pen.Outline(g.box(note), colour)
		} else {
			u.Pen.Fill(g.box(note), colour)
		}
	}
	if v.drag != nil {
		u.Pen.Fill(g.box(v.drag.now), ui.Ink)
	} else if u.Over(g.Rectangle) && part.Plain {
		u.Pen.Outline(g.box(g.at(u.In.Mouse.At)), ui.Dim)
	}
}

func (e *Editor) runRuler(g grid, r image.Rectangle) {
	u, bar := e.workspace.UI, e.roll.Beats*sound.Beat
	if u.Spot("Ruler", r, "Click to loop the pattern from here") {
		e.play(stretch{pattern: true, from: g.at(u.In.Mouse.At).From}, 0)
	}
	for place := g.from; place < g.from+g.length; place += bar {
		u.Label(image.Rect(g.x(place)+2, r.Min.Y, g.x(place+bar), r.Max.Y), fmt.Sprint(place/bar+1), ui.Dim, gfx.Left)
	}
	if e.playback != nil && e.playing.pattern {
		at, _ := e.playback.At()
		if x := g.x(int(int64(at) * int64(bar) / int64(e.roll.SampleAt(bar)))); x >= g.Min.X {
			u.Pen.Fill(image.Rect(x, r.Min.Y, x+1, g.Max.Y), ui.Ink)
		}
	}
}

// Dragging implements tab.Tab.
func (e *Editor) Dragging() bool { return e.tune.drag != nil }

// CancelDrag implements tab.Tab.
func (e *Editor) CancelDrag() { e.tune.drag = nil }

func (e *Editor) useMouse(g grid) {
	const handle = 3
	u, v, notes, mouse := e.workspace.UI, &e.tune, e.part().Notes, &e.workspace.UI.In.Mouse
	at, drums := g.at(mouse.At), e.isDrums(v.voice)
	over := slices.IndexFunc(notes, func(note sound.RollNote) bool {
		if box := g.box(note); !drums || note.From == at.From || at.From < note.From {
			return mouse.At.In(image.Rectangle{Min: box.Min.Sub(image.Pt(1, 0)), Max: box.Max.Add(image.Pt(0, 1))})
		}
		return false
	})
	hint := keyName(at.Key) + ": drag to draw a note. Drag one to move it, or its end to stretch it. A click erases it"
	if !e.part().Plain {
		hint = `This part follows the chords, so it is only shown. To draw your own, clear it from "Voices"`
	} else if drums {
		hint = "Click to add or erase a hit. Dim ones are repeats of the first bars"
	}
	switch clicked, erasing := u.Spot("Roll", g.Rectangle, hint), u.Over(g.Rectangle) && mouse.Buttons[device.MouseRight].Held(); {
	case (clicked || erasing) && !e.part().Plain:
		u.Report(errFollowsChords)
	case erasing && over >= 0:
		e.editPart(notes[over], notes[over], func(p *part) { p.erase(notes[over]) })
	case clicked && over >= 0:
		note := notes[over]
		v.drag = &noteDrag{was: note, now: note, grabbed: at.From, moving: drums || mouse.At.X < g.x(note.Until)-min(handle, g.box(note).Dx()/3)}
	case clicked:
		v.drag = &noteDrag{was: at, now: at, added: true, grabbed: at.From, moving: drums}
	}
	if d := v.drag; d != nil {
		d.follow(at, e.pattern().Bars*e.roll.Beats*sound.Beat)
		if !mouse.Buttons[device.MouseLeft].Held() {
			v.drag = nil
			e.endDrag(d, drums || u.In.Shift())
		}
	}
}

// follow takes the note to the step that the mouse is over, in a pattern of some length.
func (d *noteDrag) follow(at sound.RollNote, end int) {
	switch d.now = d.was; {
	case d.moving:
		from := min(max(d.was.From+at.From-d.grabbed, 0), end-1)
		d.now = sound.RollNote{From: from, Until: min(from+d.was.Until-d.was.From, end), Key: at.Key}
	case d.added:
		d.now = sound.RollNote{From: min(at.From, d.was.From), Until: max(at.Until, d.was.Until), Key: at.Key}
	case at.From != d.grabbed:
		d.now.Until = max(at.Until, (d.was.From/(at.Until-at.From)+1)*(at.Until-at.From))
	}
}

func (e *Editor) endDrag(d *noteDrag, joins bool) {
	e.editPart(d.was, d.now, func(p *part) {
		switch {
		case d.added:
			p.add(d.now, joins)
		case d.now == d.was:
			p.erase(d.was)
		default:
			p.move(d.was, d.now, joins)
		}
	})
}

// editPart changes a note of the chosen part, and plays the place. A part that repeats is written out if the change reaches a repeat.
func (e *Editor) editPart(was, now sound.RollNote, change func(*part)) {
	written := e.part()
	if max(was.Until, now.Until) > written.Bars*e.roll.Beats*sound.Beat {
		written.Text = wholeText(written, e.pattern().Bars)
	}
	p := readPart(written.Text, e.roll.Beats, e.isDrums(e.tune.voice))
	change(p)
	e.hear = &stretch{pattern: true, from: now.From, until: min(now.Until, now.From+2*sound.Beat)}
	e.workspace.UI.Report(e.edit(func(f *tomledit.File) error {
		text, err := p.write()
		put(f, tomledit.String(text), e.partPath()...)
		return err
	}))
	e.hear = nil
}
