package text

import (
	"image"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/ui"
)

// completer is the list of suggestions under the caret. The zero value is closed.
type completer struct {
	choices []suggestion
	chosen  int
	place   image.Rectangle
}

// stringAtCaret reports whether the caret is in quotes, and whether those are closed.
func (e *Editor) stringAtCaret() (inside, closed bool) {
	t := e.outline.caret.token
	if t.kind != stringToken {
		return false, false
	}
	closed = t.to-t.from > 1 && e.buffer.text[t.to-1] == e.buffer.text[t.from]
	return !closed || e.buffer.caret < t.to, closed
}

func (e *Editor) suggest() {
	b := &e.buffer
	if inside, closed := e.stringAtCaret(); closed && !inside || !e.isTOML() {
		return
	}
	from, _ := b.wordAt(b.caret)
	e.completer = completer{choices: matching(e.vocabulary().suggest(e.outline), b.text[from:b.caret])}
}

func (e *Editor) isTOML() bool { return strings.HasSuffix(strings.ToLower(e.file), ".toml") }

func (e *Editor) complete(s suggestion) {
	b, text := &e.buffer, s.word
	inside, closed := e.stringAtCaret()
	b.anchor, b.caret = b.wordAt(b.caret)
	switch {
	case inside && !closed:
		text += string(b.text[e.outline.caret.token.from])
	case s.quoted && !inside:
		text = `"` + text + `"`
	}
	if !strings.HasPrefix(strings.TrimLeft(b.text[b.caret:], " \t"), "=") {
		text += s.then
	}
	if e.insert(text); s.then != "" && strings.HasSuffix(text, s.then) {
		e.suggest()
	}
}

func (e *Editor) completerKeys(in *device.State) (used bool) {
	c := &e.completer
	switch count := len(c.choices); {
	case count == 0:
		return false
	case in.Pressed(device.KeyEscape):
		*c = completer{}
	case in.Pressed(device.KeyTab), in.Pressed(device.KeyEnter):
		e.complete(c.choices[c.chosen])
	case in.Repeated(device.KeyDown):
		c.chosen = (c.chosen + 1) % count
	case in.Repeated(device.KeyUp):
		c.chosen = (c.chosen + count - 1) % count
	default:
		return false
	}
	return true
}

func (e *Editor) drawCompleter(caret image.Rectangle) {
	const mostRows = 8
	u, c := e.ui, &e.completer
	if len(c.choices) == 0 || !caret.Overlaps(e.view) {
		c.place = image.Rectangle{}
		return
	}
	first := min(max(c.chosen-mostRows/2, 0), max(len(c.choices)-mostRows, 0))
	shown, words, helps := c.choices[first:min(first+mostRows, len(c.choices))], 0, 0
	for _, s := range c.choices {
		words, helps = max(words, ui.Width(s.word)+3*ui.Padding), max(helps, ui.Width(s.help))
	}
	r := image.Rect(0, 0, min(words+helps+2*ui.Padding, 340), len(shown)*ui.Row+2).Add(image.Pt(caret.Min.X, caret.Max.Y+2))
	if r = r.Sub(image.Pt(max(r.Max.X-e.view.Max.X+2, 0), 0)); r.Max.Y > e.view.Max.Y {
		r = r.Sub(image.Pt(0, r.Dy()+caret.Dy()+4))
	}
	c.place = r
	u.Plate(r.Inset(-1), ui.Faint)
	u.Plate(r, ui.Panel)
	r = r.Inset(1)
	for i, s := range shown {
		line := ui.Top(&r, ui.Row)
		if u.Button(line, ui.Button{Name: "suggestion " + s.word, On: first+i == c.chosen, Flat: true, Hint: s.help}) {
			e.complete(s)
			return
		}
		ui.Left(&line, ui.Padding)
		u.Label(ui.Left(&line, words), s.word, ui.Ink, gfx.Left)
		u.Label(line, s.help, ui.Accent, gfx.Left)
	}
}
