package ui

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
)

// offers is the names that could finish the word at a field's caret.
type offers struct {
	names  []string
	from   int // where the word starts
	chosen int // -1 for none
	place  image.Rectangle
}

const mostOffers = 8

// findOffers lists the names that start with the word, and then those that hold it.
func (f *field) findOffers() {
	from := f.caret
	for from > 0 && (unicode.In(f.text[from-1], unicode.L, unicode.M, unicode.N) || f.text[from-1] == '-' || f.text[from-1] == '_') {
		from--
	}
	word := strings.ToLower(string(f.text[from:f.caret]))
	if f.selected {
		from, word = 0, ""
	}
	var starting, holding []string
	for _, name := range f.Names {
		if strings.HasPrefix(name, word) {
			starting = append(starting, name)
		} else if len(word) > 2 && strings.Contains(name, word) {
			holding = append(holding, name)
		}
	}
	names := slices.Concat(starting, holding)
	if slices.Contains(names, word) {
		names = nil
	}
	if names = names[:min(len(names), mostOffers)]; from != f.offers.from || !slices.Equal(names, f.offers.names) || word == "" && f.offers.place.Empty() {
		f.offers = offers{names: names, from: from, chosen: min(len(starting), len(word), 1) - 1}
	}
}

// complete acts on the keys and the click that take an offer, and reports whether one was taken.
func (u *UI) complete() bool {
	f, in := u.field, u.In
	if f.findOffers(); f.offers.names == nil {
		return false
	}
	o := &f.offers
	switch {
	case in.Repeated(device.KeyDown):
		o.chosen = (o.chosen + 1) % len(o.names)
		return false
	case in.Repeated(device.KeyUp):
		o.chosen = (max(o.chosen, 0) + len(o.names) - 1) % len(o.names)
		return false
	case u.clicked && in.Mouse.At.In(o.place):
		o.chosen, u.clicked = (in.Mouse.At.Y-o.place.Min.Y)/Row, false
	case o.chosen < 0 || !in.Pressed(device.KeyTab):
		return false
	}
	f.erase(o.from, f.caret)
	for _, letter := range o.names[o.chosen] {
		f.insert(letter)
	}
	f.offers = offers{}
	return true
}

// drawOffers lists them under the field, or over it at the foot of the window.
func (u *UI) drawOffers(f *field) {
	o, screen := &f.offers, u.Canvas.Bounds()
	if o.names == nil {
		return
	}
	r := image.Rect(f.place.Min.X, f.place.Max.Y+1, f.place.Max.X, f.place.Max.Y+1+len(o.names)*Row)
	if r.Max.Y > screen.Max.Y-StatusHeight {
		r = r.Sub(image.Pt(0, r.Dy()+f.place.Dy()+2))
	}
	pen := u.Canvas.Pen(1, 0)
	pen.Fill(r.Inset(-1), Faint)
	o.place, u.Hint = r, "Tab takes the marked name, and the arrows choose another. A new name makes a new variable."
	for i, name := range o.names {
		row, colour := Top(&r, Row), Panel
		if i == o.chosen || u.In.Mouse.At.In(row) {
			colour = Chosen
		}
		u.places["offer "+name] = row
		pen.Fill(row, colour)
		pen.Text(Shorten(name, row.Dx()-Padding), row.Min.Add(image.Pt(3, (Row-gfx.CapHeight)/2)), gfx.TextStyle{Colour: Ink})
	}
}
