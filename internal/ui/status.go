package ui

import (
	"fmt"
	"image"
	"image/color"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// StatusHeight is the height of the status line.
const StatusHeight = 15

// notice takes the place of the hint in the status line for a while.
type notice struct {
	text   string
	colour color.NRGBA
	until  int // tick
}

// Say shows news in the status line.
func (u *UI) Say(format string, args ...any) {
	u.notice = notice{fmt.Sprintf(format, args...), Accent, u.Ticks + 3*sim.TicksPerSecond}
}

// Report shows an error, and reports whether there was one.
func (u *UI) Report(err error) bool {
	if err != nil {
		u.notice = notice{err.Error(), Danger, u.Ticks + 6*sim.TicksPerSecond}
	}
	return err != nil
}

// Complain shows an error that must not be missed, and reports whether there was one.
func (u *UI) Complain(title string, err error) bool {
	if err != nil {
		u.Ask(Dialog{Title: title, Text: Brief(err), Choices: []Choice{{Label: "OK"}}})
	}
	return err != nil
}

// Brief returns as much of an error as fits a dialog.
func Brief(err error) string {
	const most = 600
	text := []rune(err.Error())
	return string(text[:min(len(text), most)])
}

// Status writes in r the latest notice, or else the hint of what the mouse is over, or else idle.
func (u *UI) Status(r image.Rectangle, idle string) {
	switch {
	case u.Ticks < u.notice.until:
		u.Label(r, u.notice.text, u.notice.colour, gfx.Left)
	case u.Hint != "":
		u.Label(r, u.Hint, Ink, gfx.Left)
	default:
		u.Label(r, idle, Dim, gfx.Left)
	}
}
