package editor

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/editor/ui"
	"github.com/tickcade/tickcade/tiled"
)

// command is something that the user can ask for. One table makes the toolbar, the keys and the help.
type command struct {
	name string
	icon string // "" leaves it out of the toolbar
	key  shortcut
	run  func()
	on   bool // it is in force
	idle bool // it has nothing to do
}

// shortcut is a key, or else a character. A letter or a character is found wherever the keyboard's layout has it.
type shortcut struct {
	letter         rune
	key            device.Key
	control, shift bool
}

func (s shortcut) pressed(in *device.State) bool {
	if s.letter != 0 {
		return !in.Control() && in.Typed(s.letter)
	}
	key, repeats := in.Shortcut(s.key), s.key == device.KeyZ || s.key == device.KeyY
	return (key.Pressed() || repeats && key.Repeated()) && in.Control() == s.control && in.Shift() == s.shift
}

func (s shortcut) String() string {
	switch {
	case s.letter != 0:
		return string(s.letter)
	case s.control && s.shift:
		return "Ctrl+Shift+" + s.key.String()
	case s.control:
		return "Ctrl+" + s.key.String()
	}
	return s.key.String()
}

// commands returns the commands in groups.
func (e *Editor) commands() [][]command {
	letter := func(r rune) shortcut { return shortcut{letter: r} }
	control := func(key device.Key) shortcut { return shortcut{key: key, control: true} }
	use := func(t tool, name, icon string, key rune) command {
		return command{name: name, icon: icon, key: letter(key), on: e.tool == t, run: func() { e.choose(t) }}
	}
	turn := func(name, icon string, key rune, turned func(stamp) stamp) command {
		return command{name: name, icon: icon, key: letter(key), idle: !e.tool.forTiles(), run: func() { e.stamp = turned(e.stamp) }}
	}
	show := func(name, icon string, key rune, shown *bool) command {
		return command{name: name, icon: icon, key: letter(key), on: *shown, run: func() { *shown = !*shown }}
	}
	zoom := func(steps int) func() { return func() { e.camera.zoomBy(steps, middle(e.camera.view)) } }
	return [][]command{{
		{name: "Save", icon: "save", key: control(device.KeyS), run: e.save},
		{name: "Undo", icon: "undo", key: control(device.KeyZ), run: e.doc.Undo, idle: !e.doc.CanUndo()},
		{name: "Redo", icon: "redo", key: control(device.KeyY), run: e.doc.Redo, idle: !e.doc.CanRedo()},
		{name: "Redo", key: shortcut{key: device.KeyZ, control: true, shift: true}, run: e.doc.Redo},
	}, {
		use(brushTool, "Paint", "brush", 'B'), use(eraserTool, "Erase", "eraser", 'E'), use(fillTool, "Fill", "fill", 'F'),
		use(rectangleTool, "Rectangle", "rectangle", 'R'), use(pickTool, "Pick tiles", "pick", 'I'),
	}, {
		turn("Mirror the brush", "mirror", 'X', stamp.mirrored), turn("Flip the brush", "flip", 'Y', stamp.flipped),
		turn("Turn the brush", "turn", 'Z', stamp.turned),
	}, {
		use(selectTool, "Select objects", "select", 'V'), use(placeTool, "Place objects", "place", 'O'), use(linkTool, "Link objects", "link", 'L'),
		{name: "Duplicate objects", key: control(device.KeyD), run: e.duplicate},
		{name: "Delete objects", key: shortcut{key: device.KeyDelete}, run: e.deleteSelection},
		{name: "Delete objects", key: shortcut{key: device.KeyBackspace}, run: e.deleteSelection},
	}, {
		show("Show the grid", "grid", 'G', &e.shown.grid), show("Show collision shapes", "shapes", 'C', &e.shown.shapes),
		show("Show the prover's route", "route", 'T', &e.shown.route),
		{name: "Zoom out", icon: "zoom-out", key: letter('-'), run: zoom(-1)},
		{name: "Zoom in", icon: "zoom-in", key: letter('+'), run: zoom(1)},
		{name: "Zoom in", key: letter('='), run: zoom(1)},
		{name: "See the whole map", key: letter('0'), run: func() { e.camera.fit(e.doc.Map.Bounds, zooms[0], slices.Max(zooms), e.cursorCell()) }},
	}, {
		{name: "Play from the cursor", key: letter('P'), run: func() { e.play(new(e.camera.cell(e.cursor))) }},
		{name: "Play from the start", icon: "play", key: shortcut{key: device.KeyF5}, run: func() { e.play(nil) }},
		{name: "Help", icon: "help", key: shortcut{key: device.KeyF1}, run: func() { e.popup = e.help }},
		{name: "Help", key: letter('?'), run: func() { e.popup = e.help }},
	}}
}

func (e *Editor) deleteSelection() { e.doc.Delete(e.selection...) }

func (e *Editor) shortcuts(in *device.State) {
	for _, c := range slices.Concat(e.commands()...) {
		if c.key.pressed(in) && !c.idle && e.popup == nil {
			c.run()
		}
	}
	switch {
	case in.Pressed(device.KeyEscape) && e.linking != "":
		e.linking = ""
	case in.Pressed(device.KeyEscape) && !e.tool.forTiles():
		e.tool, e.selection = selectTool, nil
	case len(e.selection) > 0:
		way, step := arrows(in.Repeated), e.gridStep(in)
		e.moveSelection(tiled.Point{X: float64(way.X) * step.X, Y: float64(way.Y) * step.Y})
	case in.Shift():
		e.camera.origin = e.camera.origin.Sub(arrows(in.Held).Mul(24))
	default:
		e.camera.origin = e.camera.origin.Sub(arrows(in.Held).Mul(8))
	}
}

func (e *Editor) toolbar(r image.Rectangle) {
	const button, gap = 19, 9
	u := &e.ui
	u.Pen.Fill(r, ui.Panel)
	r = r.Inset(3)
	for _, group := range slices.Backward(e.commands()) {
		for _, c := range slices.Backward(group) {
			b := ui.Button{Name: c.name, Icon: c.icon, Hint: c.name + " (" + c.key.String() + ")", On: c.on, Disabled: c.idle, Flat: true}
			width := button
			if c.icon == "play" {
				b.Label, b.Flat, b.Hint, width = "Play", false, b.Hint+". P plays from the cursor.", 44
			}
			if c.icon != "" && u.Button(ui.Right(&r, width), b) {
				c.run()
			}
		}
		u.Pen.Fill(ui.Centred(ui.Right(&r, gap), image.Pt(1, 14)), ui.Raised)
	}
	name := e.level
	if e.doc.Modified() {
		name += " *"
	}
	if e.game.Bare {
		u.Label(r.Inset(2), name, ui.Ink, gfx.Left)
	} else if r.Max.X = min(r.Max.X, r.Min.X+180); u.Button(r, ui.Button{Name: "Level", Label: name, Menu: true, Hint: "Edit another level, or add one"}) {
		e.levelMenu(r)
	}
}

var mouseHelp = [][2]string{
	{"Right button", "Pick tiles; select an object"},
	{"Middle button", "Pan; so does Space with a drag"},
	{"Wheel", "Scroll; with Ctrl, zoom"},
	{"Arrows", "Nudge the selection, or scroll"},
	{"Alt", "Ignore the grid"},
	{"Esc", "Cancel a drag; stop playing"},
}

func (e *Editor) help() {
	const rows, line, column = 16, 15, 240
	u := &e.ui
	r := e.sheet(image.Pt(2*column, rows*line+2*gfx.LineHeight+padding), "Keys")
	foot, count := ui.Bottom(&r, 2*gfx.LineHeight), 0
	entry := func(icon, key, text string) {
		row := image.Rect(0, 0, column, line).Add(r.Min).Add(image.Pt(count/rows*column, count%rows*line))
		u.Icon(ui.Left(&row, 14), icon, ui.Ink)
		u.Label(ui.Left(&row, 66), key, ui.Accent, gfx.Centre)
		u.Label(row, text, ui.Ink, gfx.Left)
		count++
	}
	for _, c := range slices.CompactFunc(slices.Concat(e.commands()...), func(a, b command) bool { return a.name == b.name }) {
		entry(c.icon, c.key.String(), c.name)
	}
	for _, pair := range mouseHelp {
		entry("", pair[0], pair[1])
	}
	u.Paragraph(&foot, "After each edit the prover plays the level by the game's own rules. The white line is its route. If it finds no win, "+
		"ground that it reached is green. The line at the bottom explains whatever the mouse is over.", ui.Dim)
	if in := u.In; u.Spot("Close", e.canvas.Bounds(), "Click, or press Esc, to close") || in.Pressed(device.KeyEscape) || in.Pressed(device.KeyF1) {
		e.popup = nil
	}
}
