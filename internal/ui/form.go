package ui

import (
	"image"

	"github.com/tickcade/tickcade/gfx"
)

// The measures of a form.
const (
	Padding       = 4
	FormRowHeight = Row + 1
	FormMargin    = 12 // to the right of each value, for a small button
)

// Heading cuts a section's title from the top of r, and returns its row for buttons.
func (u *UI) Heading(r *image.Rectangle, title string) image.Rectangle {
	Top(r, 2)
	row := Top(r, Row)
	Top(r, 1)
	u.Label(row, title, Accent, gfx.Left)
	return row
}

// FormRow cuts a labelled row from the top of a form, and returns the room for its value.
func (u *UI) FormRow(form *image.Rectangle, label string) image.Rectangle {
	row := Top(form, FormRowHeight)
	row.Max.Y--
	u.Label(Left(&row, row.Dx()/3), label, Dim, gfx.Left)
	Left(&row, 2)
	Right(&row, FormMargin)
	return row
}

// DropDown is a button that opens a menu.
func (u *UI) DropDown(r image.Rectangle, name, current, hint string, choices []Choice) {
	if u.Button(r, Button{Name: name, Label: current, Menu: true, Hint: hint}) {
		u.Menu(r, current, choices)
	}
}

// CheckBox reports whether it was clicked.
func (u *UI) CheckBox(r image.Rectangle, name string, on bool, hint string) bool {
	box, icon := Left(&r, r.Dy()), ""
	if on {
		icon = "tick"
	}
	return u.Button(box, Button{Name: name, Icon: icon, On: on, Hint: hint})
}

// ResetButton is the cross to the right of a FormRow. It reports whether it was clicked.
func (u *UI) ResetButton(row image.Rectangle, name, hint string) bool {
	return u.Button(image.Rect(row.Max.X+1, row.Min.Y, row.Max.X+FormMargin, row.Max.Y), Button{Name: name, Icon: "cross", Hint: hint, Flat: true})
}
