package studio

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/ui"
)

// commands returns the commands that every tab has, in groups.
func (s *Studio) commands() [][]ui.Command {
	help := func() {
		about, inputs := s.tab().Help()
		s.ui.ShowHelp(slices.Concat(s.commands(), s.tab().Commands()), slices.Concat(inputs, [][2]string{{"Ctrl+1 to 6", "Go to a tab"}}), about)
	}
	h := s.workspace.Files.History
	undo, redo := func() { s.travel(h.Undo) }, func() { s.travel(h.Redo) }
	return [][]ui.Command{{
		{Name: "Save", Icon: "save", Key: ui.Control(device.KeyS), Run: func() { s.save(func() {}) }},
		{Name: "Undo", Icon: "undo", Key: ui.Control(device.KeyZ), Run: undo, Idle: !h.CanUndo()},
		{Name: "Redo", Icon: "redo", Key: ui.Control(device.KeyY), Run: redo, Idle: !h.CanRedo()},
		{Name: "Redo", Key: ui.Shortcut{Key: device.KeyZ, Control: true, Shift: true}, Run: redo},
	}, {
		{Name: "Check the whole game", Icon: "tick", Label: "Check", Key: ui.Key(device.KeyF7), Run: s.check},
		{Name: "Export for the web", Icon: "export", Label: "Export", Key: ui.Control(device.KeyE), Run: s.export, Idle: s.options.Export == nil},
		{Name: "Play from the start", Icon: "play", Label: "Play", Key: ui.Key(device.KeyF5), Run: s.play},
		{Name: "Help", Icon: "help", Key: ui.Key(device.KeyF1), Run: help},
	}}
}

// tabCommands returns a command for each tab.
func (s *Studio) tabCommands() (commands []ui.Command) {
	for i, e := range s.tabs {
		commands = append(commands, ui.Command{Name: e.name, Key: ui.Control(device.Key1 + device.Key(i)), Run: func() { s.switchTo(e) }})
	}
	return commands
}

func (s *Studio) tabBar(r image.Rectangle) {
	u := &s.ui
	u.Pen.Fill(r, ui.Well)
	r = image.Rect(r.Min.X+3, r.Min.Y+2, r.Max.X-3, r.Max.Y)
	buttons := image.Rect(r.Min.X, r.Min.Y-1, r.Max.X, r.Max.Y-1)
	u.Toolbar(&buttons, s.commands())
	s.gameMenu(ui.Left(&buttons, 44))
	ui.Left(&r, 48)
	for i, c := range s.tabCommands() {
		e, place := s.tabs[i], ui.Left(&r, ui.Width(c.Name)+4*ui.Padding)
		clicked, ink := u.Spot("tab "+c.Name, place, e.hint+" ("+c.Key.String()+")"), ui.Dim
		if e == s.shown {
			u.Plate(image.Rectangle{Min: place.Min, Max: place.Max.Add(image.Pt(0, 1))}, ui.Panel)
			u.Pen.Fill(image.Rect(place.Min.X+1, place.Min.Y, place.Max.X-1, place.Min.Y+1), ui.Accent)
		}
		if e == s.shown || u.Over(place) {
			ink = ui.Ink
		}
		if u.Label(place, c.Name, ink, gfx.Centre); clicked {
			c.Run()
		}
	}
}

func (s *Studio) gameMenu(r image.Rectangle) {
	u, host := &s.ui, &s.options.Host
	if !u.Button(r, ui.Button{Label: "Game", Menu: true, Flat: true, Hint: "Add files, keep a copy of this game, or open another"}) {
		return
	}
	choices := []ui.Choice{{Label: "Add files…", Run: host.Choose}}
	if host.Choose == nil {
		choices[0].Run = func() { u.Say("Drop pictures, sounds, maps or any other files on this window.") }
	}
	if host.Deliver != nil {
		choices = append(choices, ui.Choice{Label: "Save as a zip", Run: s.saveZip})
	}
	if host.Library != nil {
		choices = append(choices, ui.Choice{Label: "Other games…", Run: func() { s.leave(s.goHome) }})
	}
	u.Menu(r, "", choices)
}

func (s *Studio) toolbar(r image.Rectangle) {
	s.ui.Pen.Fill(r, ui.Panel)
	r = r.Inset(2)
	s.ui.Toolbar(&r, s.tab().Commands())
	s.tab().Bar(r)
}

func (s *Studio) statusLine(r image.Rectangle) {
	s.ui.Pen.Fill(r, ui.Panel)
	r.Min.X, r.Max.X = r.Min.X+ui.Padding, r.Max.X-ui.Padding
	s.tab().Readout(&r)
	s.ui.Status(r, "This line explains whatever the mouse is over. F1 lists the keys.")
}
