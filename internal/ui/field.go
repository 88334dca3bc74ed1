package ui

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
)

// Field describes a line of text that can be edited.
type Field struct {
	Name    string
	Value   string
	Default bool // the value is not set, and shows dimly
	Hint    string
	Names   []string // of variables, in lower case, with which to complete the word at the caret
	// Set is called when the typing ends, if the text has changed. Its error is shown in the status line.
	Set func(text string) error
}

// field is the one that is being typed in.
type field struct {
	Field
	place    image.Rectangle
	text     []rune
	caret    int
	selected bool // all of it, so that typing replaces it
	offers   offers
}

// Focus starts typing in a field.
func (u *UI) Focus(f Field) {
	text := []rune(f.Value)
	u.field = &field{Field: f, text: text, caret: len(text), selected: true}
}

// Blur ends any typing, and keeps what was typed.
func (u *UI) Blur() {
	if f := u.field; f != nil {
		if u.field = nil; string(f.text) != f.Value {
			u.Report(f.Set(string(f.text)))
		}
	}
}

// Field draws a field. A click starts typing; Enter or a click elsewhere ends it, Tab goes on to the next field, and
// Esc gives it up.
func (u *UI) Field(r image.Rectangle, f Field) {
	clicked, follows := u.Spot(f.Name, r, f.Hint), u.tabbed && u.left == ""
	if follows {
		u.tabbed = false
	} else if u.left == f.Name {
		u.left = ""
	}
	if u.Over(r) {
		u.Cursor = device.CursorText
	}
	u.Plate(r, Well)
	inner, typed := image.Rect(r.Min.X+3, r.Min.Y, r.Max.X-3, r.Max.Y), u.field
	if typed == nil || typed.Name != f.Name {
		ink := Ink
		if f.Default {
			ink = Dim
		}
		if u.Label(inner, f.Value, ink, gfx.Left); clicked || follows {
			u.Focus(f)
			u.field.place = r
		}
		return
	}
	typed.place = r
	u.Pen.Outline(r, Accent)
	before := func(n int) int { return Width(oneLine(string(typed.text[:n]))) + 1 }
	at := image.Pt(min(inner.Min.X, inner.Max.X-before(typed.caret)), r.Min.Y+(r.Dy()-gfx.CapHeight)/2)
	if clicked {
		for typed.selected, typed.caret = false, 0; typed.caret < len(typed.text) && at.X+before(typed.caret)+2 < u.In.Mouse.At.X; {
			typed.caret++
		}
	}
	pen, caret := u.Pen.Clip(r.Inset(1)), image.Rect(-1, -1, 0, gfx.CapHeight+1).Add(at).Add(image.Pt(before(typed.caret), 0))
	if typed.selected {
		pen.Fill(caret.Union(image.Rect(at.X-1, at.Y, at.X, at.Y+1)), Chosen)
	}
	pen.Text(oneLine(string(typed.text)), at, gfx.TextStyle{Colour: Ink})
	pen.Fill(caret, Accent)
	u.TypeAt(caret)
	u.drawOffers(typed)
}

// TypeAt says where the caret is on this tick, and draws there what an input method is composing.
func (u *UI) TypeAt(caret image.Rectangle) {
	if u.Caret = caret; u.In.Composing != "" {
		pen, r := u.Canvas.Pen(1, 0), image.Rect(caret.Min.X, caret.Min.Y-1, caret.Min.X+Width(u.In.Composing)+3, caret.Max.Y+1)
		pen.Fill(r, Raised)
		pen.Text(u.In.Composing, image.Pt(r.Min.X+1, r.Min.Y+(r.Dy()-gfx.CapHeight)/2), gfx.TextStyle{Colour: Ink})
		pen.Fill(Bottom(&r, 1), Accent)
	}
}

// Typing reports whether a field has the keyboard, or had it at the start of this tick.
func (u *UI) Typing() bool { return u.field != nil || u.typed }

func (u *UI) typeInField() {
	f, in := u.field, u.In
	for _, letter := range in.Text {
		if unicode.IsPrint(letter) {
			f.insert(letter)
		}
	}
	for _, letter := range strings.TrimSpace(strings.ReplaceAll(in.Pasted, "\r", "")) {
		f.insert(letter)
	}
	switch cut := in.Shortcut(device.KeyX).Pressed(); {
	case u.complete():
	case in.Control() && (cut || in.Shortcut(device.KeyC).Pressed()):
		if u.Copy(string(f.text)); cut {
			f.erase(0, len(f.text))
		}
	case in.Pressed(device.KeyEscape):
		u.field = nil
	case in.Pressed(device.KeyEnter) && in.Shift():
		f.insert('\n')
	case in.Pressed(device.KeyTab):
		u.tabbed, u.left = true, f.Name
		u.Blur()
	case in.Pressed(device.KeyEnter), u.clicked && !in.Mouse.At.In(f.place):
		u.Blur()
	case in.Control() && in.Shortcut(device.KeyA).Pressed():
		f.selected, f.caret = true, len(f.text)
	case in.Repeated(device.KeyBackspace):
		f.erase(max(f.caret-1, 0), f.caret)
	case in.Repeated(device.KeyDelete):
		f.erase(f.caret, min(f.caret+1, len(f.text)))
	case in.Repeated(device.KeyLeft):
		f.move(f.caret - 1)
	case in.Repeated(device.KeyRight):
		f.move(f.caret + 1)
	case in.Pressed(device.KeyHome):
		f.move(0)
	case in.Pressed(device.KeyEnd):
		f.move(len(f.text))
	}
}

func (f *field) insert(letter rune) {
	f.erase(f.caret, f.caret)
	f.text = slices.Insert(f.text, f.caret, letter)
	f.caret++
}

// erase deletes the selection, or else a stretch of the text.
func (f *field) erase(from, to int) {
	if f.selected {
		from, to = 0, len(f.text)
	}
	f.text = slices.Delete(f.text, from, to)
	f.move(from)
}

func (f *field) move(caret int) { f.caret, f.selected = min(max(caret, 0), len(f.text)), false }
