package ui

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
)

// Command is something that the user can ask for. One table of them makes the toolbar, the keys and the help.
type Command struct {
	Name  string
	Icon  string // "" leaves it out of the toolbar
	Label string // for beside the icon, if it needs one
	Key   Shortcut
	Run   func()
	On    bool // it is in force
	Idle  bool // it has nothing to do
}

// Shortcut is a key, or else a character. A letter or a character is found wherever the keyboard's layout has it.
type Shortcut struct {
	Letter         rune
	Key            device.Key
	Control, Shift bool
}

// Letter returns the shortcut of a character.
func Letter(r rune) Shortcut { return Shortcut{Letter: r} }

// Key returns the shortcut of a key by itself.
func Key(key device.Key) Shortcut { return Shortcut{Key: key} }

// Control returns the shortcut of a key with Ctrl.
func Control(key device.Key) Shortcut { return Shortcut{Key: key, Control: true} }

func (s Shortcut) pressed(in *device.State) bool {
	if s.Letter != 0 {
		return !in.Control() && in.Typed(s.Letter)
	}
	key, repeats := in.Shortcut(s.Key), s.Key == device.KeyZ || s.Key == device.KeyY
	return (key.Pressed() || repeats && key.Repeated()) && in.Control() == s.Control && in.Shift() == s.Shift
}

// String implements fmt.Stringer.
func (s Shortcut) String() string {
	switch {
	case s.Letter != 0:
		return string(s.Letter)
	case s.Control && s.Shift:
		return "Ctrl+Shift+" + s.Key.String()
	case s.Shift:
		return "Shift+" + s.Key.String()
	case s.Control:
		return "Ctrl+" + s.Key.String()
	}
	return s.Key.String()
}

// RunShortcuts runs the commands whose keys have been pressed.
func (u *UI) RunShortcuts(groups [][]Command) {
	for _, c := range slices.Concat(groups...) {
		if c.Key.pressed(u.In) && !c.Idle && !u.HasPopup() {
			c.Run()
		}
	}
}

// Toolbar cuts buttons for groups of commands from the right of r.
func (u *UI) Toolbar(r *image.Rectangle, groups [][]Command) {
	const button, gap = 19, 9
	for _, group := range slices.Backward(groups) {
		for _, c := range slices.Backward(group) {
			b := Button{Name: c.Name, Icon: c.Icon, Label: c.Label, Hint: c.Name + " (" + c.Key.String() + ")", On: c.On, Disabled: c.Idle, Flat: c.Label == ""}
			width := button
			if c.Label != "" {
				width += Width(c.Label) + Padding
			}
			if c.Icon != "" && c.Label != "" {
				Right(r, 2)
			}
			if c.Icon != "" && u.Button(Right(r, width), b) {
				c.Run()
			}
		}
		if slices.ContainsFunc(group, func(c Command) bool { return c.Icon != "" }) {
			u.Pen.Fill(Centred(Right(r, gap), image.Pt(1, 14)), Raised)
		}
	}
}

// ShowHelp opens a list of the commands' keys, then of other inputs and what they do, over two lines of text.
func (u *UI) ShowHelp(groups [][]Command, others [][2]string, text string) {
	const line = 14
	commands := slices.CompactFunc(slices.Concat(groups...), func(a, b Command) bool { return a.Name == b.Name })
	columns, column := 2, 240
	if len(commands)+len(others) > 36 {
		columns, column = 3, 192
	}
	rows := (len(commands) + len(others) + columns - 1) / columns
	u.popup = func() {
		r := u.Sheet(image.Pt(columns*column, rows*line+2*gfx.LineHeight+Padding), "Keys")
		foot, count := Bottom(&r, 2*gfx.LineHeight), 0
		entry := func(icon, key, text string) {
			row := image.Rect(0, 0, column, line).Add(r.Min).Add(image.Pt(count/rows*column, count%rows*line))
			u.Icon(Left(&row, 14), icon, Ink)
			u.Label(Left(&row, 66), key, Accent, gfx.Centre)
			u.Label(row, text, Ink, gfx.Left)
			count++
		}
		for _, c := range commands {
			entry(c.Icon, c.Key.String(), c.Name)
		}
		for _, pair := range others {
			entry("", pair[0], pair[1])
		}
		u.Paragraph(&foot, text, Dim)
		if u.Spot("Close", u.Canvas.Bounds(), "Click, or press Esc, to close") || u.In.Pressed(device.KeyEscape) || u.In.Pressed(device.KeyF1) {
			u.popup = nil
		}
	}
}
