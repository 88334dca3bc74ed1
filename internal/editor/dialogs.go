package editor

import (
	"image"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/editor/ui"
)

// choice is a button of a dialog or a line of a menu. Its run may be nil.
type choice struct {
	label string
	run   func()
}

func (e *Editor) take(c choice) {
	if e.popup = nil; c.run != nil {
		c.run()
	}
}

// sheet dims the editor, draws a titled box in its middle, and returns the room inside.
func (e *Editor) sheet(inside image.Point, title string) image.Rectangle {
	const margin, heading = 10, 18
	u := &e.ui
	u.Pen.Fill(e.canvas.Bounds(), gfx.RGBA(0x08081090))
	r := ui.Centred(e.canvas.Bounds(), inside.Add(image.Pt(2*margin, 2*margin+heading)))
	u.Plate(r.Inset(-1), ui.Faint)
	u.Plate(r, ui.Panel)
	r = r.Inset(margin)
	u.Pen.Text(ui.Shorten(title, r.Dx()), ui.Top(&r, heading).Min, gfx.TextStyle{Colour: ui.Accent})
	return r
}

// dialog is a question. Enter gives the first choice, and Esc none.
type dialog struct {
	title, text string
	height      int                     // of the body
	body        func(r image.Rectangle) // may be nil
	choices     []choice
}

func (e *Editor) ask(d dialog) {
	const width, buttons = 290, 18
	u := &e.ui
	e.popup = func() {
		r := e.sheet(image.Pt(width, len(gfx.Wrap(nil, d.text, width))*gfx.LineHeight+d.height+buttons+3*padding), d.title)
		u.Paragraph(&r, d.text, ui.Ink)
		row, taken := ui.Bottom(&r, buttons), -1
		if d.body != nil {
			ui.Top(&r, padding)
			d.body(ui.Top(&r, d.height))
		}
		for i := len(d.choices) - 1; i >= 0; i-- {
			if label := d.choices[i].label; u.Button(ui.Right(&row, max(ui.Width(label)+16, 56)), ui.Button{Name: "choice " + label, Label: label, On: i == 0}) {
				taken = i
			}
			ui.Right(&row, padding)
		}
		switch {
		case taken >= 0:
			e.take(d.choices[taken])
		case u.In.Pressed(device.KeyEnter):
			e.take(d.choices[0])
		case u.In.Pressed(device.KeyEscape):
			e.popup = nil
		}
	}
}

// askName asks for a line of text. If use refuses it, it asks again with the reason.
func (e *Editor) askName(title, text, name string, use func(name string) error) {
	field := func() ui.Field {
		return ui.Field{Name: "Name", Value: name, Set: func(typed string) error { name = typed; return nil }}
	}
	e.ui.Focus(field())
	e.ask(dialog{
		title: title, text: text, height: ui.Row + 2,
		body: func(r image.Rectangle) { e.ui.Field(r, field()) },
		choices: []choice{{"Add", func() {
			if err := use(name); err != nil {
				e.askName(title, err.Error(), name, use)
			}
		}}, {"Cancel", nil}},
	})
}

// menu drops a list of choices from a button, and marks the one that is current.
func (e *Editor) menu(from image.Rectangle, current string, choices []choice) {
	u, width := &e.ui, from.Dx()
	for _, c := range choices {
		width = min(max(width, ui.Width(c.label)+20), 300)
	}
	e.popup = func() {
		screen := e.canvas.Bounds().Inset(2)
		r := image.Rect(0, 0, width, min(len(choices)*ui.Row, screen.Dy()/2)+4).Add(image.Pt(from.Min.X, from.Max.Y+1))
		r = r.Add(image.Pt(min(screen.Max.X-r.Max.X, 0), min(screen.Max.Y-statusHeight-r.Max.Y, 0)))
		u.Plate(r.Inset(-1), ui.Faint)
		u.Plate(r, ui.Panel)
		u.Scroll("menu", r.Inset(2), len(choices)*ui.Row, func(list image.Rectangle) {
			for _, c := range choices {
				row := ui.Top(&list, ui.Row)
				clicked := u.Button(row, ui.Button{Name: "choice " + c.label, On: c.label == current, Flat: true})
				if ui.Left(&row, padding); clicked {
					e.take(c)
				}
				u.Label(row, c.label, ui.Ink, gfx.Left)
			}
		})
		if !u.Over(r) && u.Spot("Close", e.canvas.Bounds(), "") || u.In.Pressed(device.KeyEscape) {
			e.popup = nil
		}
	}
}
