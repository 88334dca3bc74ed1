// Package ui is the studio's widgets, in immediate mode: each call draws a widget and reports what was done to it.
package ui

import (
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
)

// The colours of the interface.
var (
	Well    = gfx.RGB(0x14141f) // behind the level, lists and fields
	Panel   = gfx.RGB(0x23243a)
	Raised  = gfx.RGB(0x363957)
	Hovered = gfx.RGB(0x4a4e74)
	Chosen  = gfx.RGB(0x3566c9)
	Accent  = gfx.RGB(0x7fd0ff)
	Ink     = gfx.RGB(0xeceef8)
	Dim     = gfx.RGB(0x9a9ebd)
	Faint   = gfx.RGB(0x5a5e80)
	Danger  = gfx.RGB(0xff7080)
	Caution = gfx.RGB(0xffc050)
	Shade   = gfx.RGBA(0x14141fe0) // under text that lies over the level
)

// Row is the height of a line of a list or a form.
const Row = 14

// UI is the state of the widgets that lasts from one tick to the next.
type UI struct {
	Canvas *gfx.Canvas
	Pen    gfx.Pen
	In     *device.State
	// Ticks is the time, which the owner advances.
	Ticks int
	// Blocked makes widgets ignore the mouse, as when a dialog lies over them.
	Blocked bool
	// Hint explains what the mouse is over, and Cursor suits it.
	Hint   string
	Cursor device.Cursor
	// Caret is where text is being typed on this tick, for the input method. See TypeAt.
	Caret image.Rectangle
	// Copied is the last text that was given to Copy, and Copies counts the calls.
	Copied string
	Copies int

	clip     image.Rectangle
	clicked  bool // the left button went down on this tick, and no widget has taken the click
	places   map[string]image.Rectangle
	scrolls  map[string]int
	dragging string // the scroll bar that is held
	field    *field
	typed    bool   // a field had the keyboard at the start of this tick
	tabbed   bool   // Tab was pressed on this tick, and no field has taken the keyboard
	left     string // the field that Tab left, until it has been drawn
	popup    func() // a dialog or a menu
	notice   notice
}

// Begin starts a tick. It reports whether the keyboard belongs to a field.
func (u *UI) Begin(canvas *gfx.Canvas, in *device.State) (typing bool) {
	if u.places == nil {
		u.places, u.scrolls = map[string]image.Rectangle{}, map[string]int{}
	}
	clear(u.places)
	u.Caret = image.Rectangle{}
	canvas.Clear(Well)
	u.Canvas, u.Pen, u.In, u.clip = canvas, canvas.Pen(0, 0), in, canvas.Bounds()
	u.Hint, u.Cursor, u.clicked = "", device.CursorArrow, in.Mouse.Buttons[device.MouseLeft].Pressed()
	if !in.Mouse.Buttons[device.MouseLeft].Held() {
		u.dragging = ""
	}
	typing, u.typed, u.tabbed = u.field != nil, u.field != nil, false
	if typing {
		u.typeInField()
	}
	return typing
}

// Copy puts text on the system's clipboard. What the user pastes comes in In.Pasted.
func (u *UI) Copy(text string) { u.Copied, u.Copies = text, u.Copies+1 }

// Find returns where the widget with a name was on the last tick, or an empty rectangle.
func (u *UI) Find(name string) image.Rectangle { return u.places[name] }

// Names lists the widgets that could be seen on the last tick.
func (u *UI) Names() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(u.places)), func(name string) bool { return u.places[name].Empty() })
}

// Over reports whether the mouse is over r, and free to act on it.
func (u *UI) Over(r image.Rectangle) bool { return !u.Blocked && u.In.Mouse.At.In(r.Intersect(u.clip)) }

// Spot makes r a widget that its caller draws, and reports whether it was clicked.
func (u *UI) Spot(name string, r image.Rectangle, hint string) bool {
	u.places[name] = r.Intersect(u.clip)
	if !u.Over(r) {
		return false
	}
	u.Hint = hint
	clicked := u.clicked
	u.clicked = false
	return clicked
}

// Clipped runs draw with all drawing and pointing kept inside r.
func (u *UI) Clipped(r image.Rectangle, draw func()) {
	pen, clip := u.Pen, u.clip
	u.Pen, u.clip = pen.Clip(r), clip.Intersect(r)
	draw()
	u.Pen, u.clip = pen, clip
}

// Plate fills a rectangle with its corners rounded off.
func (u *UI) Plate(r image.Rectangle, colour color.NRGBA) {
	u.Pen.Fill(image.Rect(r.Min.X+1, r.Min.Y, r.Max.X-1, r.Min.Y+1), colour)
	u.Pen.Fill(image.Rect(r.Min.X, r.Min.Y+1, r.Max.X, r.Max.Y-1), colour)
	u.Pen.Fill(image.Rect(r.Min.X+1, r.Max.Y-1, r.Max.X-1, r.Max.Y), colour)
}

// Label writes one line in r, cut short if it must be.
func (u *UI) Label(r image.Rectangle, text string, colour color.NRGBA, align gfx.Align) {
	if !r.Overlaps(u.clip) {
		return
	}
	at := image.Pt(r.Min.X+r.Dx()*int(align)/2, r.Min.Y+(r.Dy()-gfx.CapHeight)/2)
	u.Pen.Text(Shorten(text, r.Dx()), at, gfx.TextStyle{Colour: colour, Align: align})
}

// Paragraph writes wrapped text, which it cuts from the top of r.
func (u *UI) Paragraph(r *image.Rectangle, text string, colour color.NRGBA) {
	for _, line := range gfx.Wrap(nil, text, r.Dx()) {
		u.Label(Top(r, gfx.LineHeight), line, colour, gfx.Left)
	}
}

// Width returns how wide a line of text is.
func Width(text string) int { return gfx.Measure(text).X }

// Shorten returns text on one line, with its end replaced by an ellipsis if it is too wide.
func Shorten(text string, width int) string {
	text = oneLine(text[:min(len(text), 4*max(width, 0))])
	if Width(text) <= width {
		return text
	}
	letters := []rune(text)
	for len(letters) > 0 && Width(string(letters)+"…") > width {
		letters = letters[:len(letters)-1]
	}
	return string(letters) + "…"
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", "¶") }

// Button describes a button, which has an Icon, a Label or both.
type Button struct {
	Name     string // for Find; the Label if it is empty
	Icon     string
	Label    string
	Hint     string
	On       bool // it is the choice that is in force
	Flat     bool // it has no plate until the mouse is over it
	Disabled bool
	Menu     bool // it opens a list of choices
}

// Button reports whether the button was clicked.
func (u *UI) Button(r image.Rectangle, b Button) bool {
	if b.Name == "" {
		b.Name = b.Label
	}
	clicked, ink := u.Spot(b.Name, r, b.Hint), Ink
	switch {
	case b.Disabled:
		clicked, ink = false, Faint
	case b.On:
		u.Plate(r, Chosen)
	case u.Over(r):
		u.Plate(r, Hovered)
	case !b.Flat:
		u.Plate(r, Raised)
	}
	switch inner := image.Rect(r.Min.X+4, r.Min.Y, r.Max.X-3, r.Max.Y); {
	case b.Menu:
		u.Icon(Right(&inner, 9), "down", Dim)
		u.Label(inner, b.Label, ink, gfx.Left)
	case b.Label == "":
		u.Icon(r, b.Icon, ink)
	case b.Icon != "":
		u.Icon(Left(&inner, 12), b.Icon, ink)
		fallthrough
	default:
		u.Label(inner, b.Label, ink, gfx.Centre)
	}
	return clicked
}

// Scroll shows in r a part of something that is height pixels tall, and gives draw the place of the whole.
func (u *UI) Scroll(name string, r image.Rectangle, height int, draw func(whole image.Rectangle)) {
	offset, spare := u.scrolls[name], max(height-r.Dy(), 0)
	if u.Over(r) {
		offset -= int(u.In.Mouse.WheelY * 2 * Row)
	}
	bar := Right(&r, ScrollBar)
	length := max(bar.Dy()*bar.Dy()/max(height, 1), 10)
	if spare > 0 && u.Spot(name+" bar", bar, "Drag, or turn the wheel, to scroll") {
		u.dragging = name
	}
	if u.dragging == name {
		offset = (u.In.Mouse.At.Y - bar.Min.Y - length/2) * spare / max(bar.Dy()-length, 1)
	}
	offset = min(max(offset, 0), spare)
	u.scrolls[name] = offset
	if spare > 0 {
		top := bar.Min.Y + (bar.Dy()-length)*offset/spare
		u.Plate(image.Rect(bar.Min.X+1, top, bar.Max.X, top+length), Faint)
	}
	u.Clipped(r, func() { draw(image.Rect(r.Min.X, r.Min.Y-offset, r.Max.X, r.Min.Y-offset+height)) })
}

// ScrollBar is how much of its width Scroll keeps for its bar.
const ScrollBar = 4

// Reveal scrolls by the least that brings a stretch of the whole, from top to bottom, into a view of some height.
func (u *UI) Reveal(name string, top, bottom, height int) {
	u.scrolls[name] = min(max(u.scrolls[name], bottom-height), top)
}

// Top cuts a strip off the top of r.
func Top(r *image.Rectangle, n int) image.Rectangle {
	r.Min.Y += n
	return image.Rectangle{Min: image.Pt(r.Min.X, r.Min.Y-n), Max: image.Pt(r.Max.X, r.Min.Y)}
}

// Bottom cuts a strip off the bottom of r.
func Bottom(r *image.Rectangle, n int) image.Rectangle {
	r.Max.Y -= n
	return image.Rectangle{Min: image.Pt(r.Min.X, r.Max.Y), Max: image.Pt(r.Max.X, r.Max.Y+n)}
}

// Left cuts a strip off the left of r.
func Left(r *image.Rectangle, n int) image.Rectangle {
	r.Min.X += n
	return image.Rectangle{Min: image.Pt(r.Min.X-n, r.Min.Y), Max: image.Pt(r.Min.X, r.Max.Y)}
}

// Right cuts a strip off the right of r.
func Right(r *image.Rectangle, n int) image.Rectangle {
	r.Max.X -= n
	return image.Rectangle{Min: image.Pt(r.Max.X, r.Min.Y), Max: image.Pt(r.Max.X+n, r.Max.Y)}
}

// Centred returns a rectangle of some size in the middle of r.
func Centred(r image.Rectangle, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(r.Min.Add(r.Size().Sub(size).Div(2)))
}
