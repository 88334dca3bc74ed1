package studio

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/level"
	"github.com/tickcade/tickcade/internal/ui"
)

// commands returns the commands in groups.
func (s *Studio) commands() [][]ui.Command {
	help := func() { s.ui.ShowHelp(s.commands(), level.OtherInputs, level.About) }
	h := &s.history
	return slices.Concat([][]ui.Command{{
		{Name: "Save", Icon: "save", Key: ui.Control(device.KeyS), Run: s.level.Save},
		{Name: "Undo", Icon: "undo", Key: ui.Control(device.KeyZ), Run: h.Undo, Idle: !h.CanUndo()},
		{Name: "Redo", Icon: "redo", Key: ui.Control(device.KeyY), Run: h.Redo, Idle: !h.CanRedo()},
		{Name: "Redo", Key: ui.Shortcut{Key: device.KeyZ, Control: true, Shift: true}, Run: h.Redo},
	}}, s.level.Commands(), [][]ui.Command{{
		{Name: "Play from the cursor", Key: ui.Letter('P'), Run: s.level.PlayFromCursor},
		{Name: "Play from the start", Icon: "play", Label: "Play", Key: ui.Key(device.KeyF5), Run: s.level.PlayFromStart},
		{Name: "Help", Icon: "help", Key: ui.Key(device.KeyF1), Run: help},
		{Name: "Help", Key: ui.Letter('?'), Run: help},
	}})
}

func (s *Studio) toolbar(r image.Rectangle) {
	s.ui.Pen.Fill(r, ui.Panel)
	r = r.Inset(3)
	s.ui.Toolbar(&r, s.commands())
	s.level.RoomButton(r)
}

func (s *Studio) statusLine(r image.Rectangle) {
	s.ui.Pen.Fill(r, ui.Panel)
	r.Min.X, r.Max.X = r.Min.X+ui.Padding, r.Max.X-ui.Padding
	s.level.Readout(&r)
	s.ui.Status(r, "F1 lists the keys. P plays from the cursor.")
}
