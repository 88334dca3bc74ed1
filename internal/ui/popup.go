package ui

import (
	"image"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
)

// Choice is a button of a dialog or a line of a menu. Its Run may be nil.
type Choice struct {
	Label string
	Run   func()
}

// HasPopup reports whether a dialog or a menu is open.
func (u *UI) HasPopup() bool { return u.popup != nil }

// SetPopup opens something that draws and runs itself over all else, until it calls this with nil.
func (u *UI) SetPopup(run func()) { u.popup = run }

// RunPopup runs the popup, if there is one. Call it after the widgets that it covers.
func (u *UI) RunPopup() {
	if u.popup != nil {
		u.popup()
	}
}

func (u *UI) take(c Choice) {
	if u.popup = nil; c.Run != nil {
		c.Run()
	}
}

// Sheet dims the window, draws a titled box in its middle, and returns the room inside.
func (u *UI) Sheet(inside image.Point, title string) image.Rectangle {
	const margin, heading = 10, 18
	u.Pen.Fill(u.Canvas.Bounds(), gfx.RGBA(0x08081090))
	r := Centred(u.Canvas.Bounds(), inside.Add(image.Pt(2*margin, 2*margin+heading)))
	u.Plate(r.Inset(-1), Faint)
	u.Plate(r, Panel)
	r = r.Inset(margin)
	u.Pen.Text(Shorten(title, r.Dx()), Top(&r, heading).Min, gfx.TextStyle{Colour: Accent})
	return r
}

// Dialog is a question. Enter gives the first choice, and Esc none.
type Dialog struct {
	Title, Text string
	Height      int                     // of the body
	Body        func(r image.Rectangle) // may be nil
	Choices     []Choice
}

// Ask opens a dialog.
func (u *UI) Ask(d Dialog) {
	const width, buttons = 290, 18
	u.popup = func() {
		r := u.Sheet(image.Pt(width, len(gfx.Wrap(nil, d.Text, width))*gfx.LineHeight+d.Height+buttons+3*Padding), d.Title)
		u.Paragraph(&r, d.Text, Ink)
		row, taken := Bottom(&r, buttons), -1
		if d.Body != nil {
			Top(&r, Padding)
			d.Body(Top(&r, d.Height))
		}
		for i := len(d.Choices) - 1; i >= 0; i-- {
			label, hint := d.Choices[i].Label, "Esc closes this and changes nothing"
			if i == 0 {
				hint = "Enter does this"
			}
			if u.Button(Right(&row, max(Width(label)+16, 56)), Button{Name: "choice " + label, Label: label, Hint: hint, On: i == 0}) {
				taken = i
			}
			Right(&row, Padding)
		}
		switch {
		case taken >= 0:
			u.take(d.Choices[taken])
		case u.In.Pressed(device.KeyEnter):
			u.take(d.Choices[0])
		case u.In.Pressed(device.KeyEscape):
			u.popup = nil
		}
	}
}

// AskName asks for a line of text. If use refuses it, it asks again with the reason.
func (u *UI) AskName(title, text, name string, use func(name string) error) {
	u.AskText(title, text, "Add", name, use)
}

// AskText is AskName with another word on its button.
func (u *UI) AskText(title, text, verb, name string, use func(name string) error) {
	field := func() Field {
		return Field{Name: "Name", Value: name, Set: func(typed string) error { name = typed; return nil }}
	}
	u.Focus(field())
	u.Ask(Dialog{
		Title: title, Text: text, Height: Row + 2,
		Body: func(r image.Rectangle) { u.Field(r, field()) },
		Choices: []Choice{{Label: verb, Run: func() {
			if err := use(name); err != nil {
				u.AskText(title, Brief(err), verb, name, use)
			}
		}}, {Label: "Cancel"}},
	})
}

// Menu drops a list of choices from a button, and marks the one that is current.
func (u *UI) Menu(from image.Rectangle, current string, choices []Choice) {
	width := from.Dx()
	for _, c := range choices {
		width = min(max(width, Width(c.Label)+20), 300)
	}
	u.popup = func() {
		screen := u.Canvas.Bounds().Inset(2)
		r := image.Rect(0, 0, width, min(len(choices)*Row, screen.Dy()/2)+4).Add(image.Pt(from.Min.X, from.Max.Y+1))
		r = r.Add(image.Pt(min(screen.Max.X-r.Max.X, 0), min(screen.Max.Y-StatusHeight-r.Max.Y, 0)))
		u.Plate(r.Inset(-1), Faint)
		u.Plate(r, Panel)
		u.Scroll("menu", r.Inset(2), len(choices)*Row, func(list image.Rectangle) {
			for _, c := range choices {
				row := Top(&list, Row)
				clicked := u.Button(row, Button{Name: "choice " + c.Label, On: c.Label == current, Flat: true})
				if Left(&row, Padding); clicked {
					u.take(c)
				}
				u.Label(row, c.Label, Ink, gfx.Left)
			}
		})
		if !u.Over(r) && u.Spot("Close", u.Canvas.Bounds(), "") || u.In.Pressed(device.KeyEscape) {
			u.popup = nil
		}
	}
}
