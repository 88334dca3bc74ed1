package sprite

import (
	"image"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
)

// Help implements tab.Tab.
func (*Editor) Help() (string, [][2]string) {
	return "A sprite is animations, and an animation is steps that each show a frame. Draw facing right. " +
			"The yellow cross is the origin, which sits on the actor. Drop in a PNG to import a sheet.", [][2]string{
			{"Right button", "Pick a colour"},
			{"Arrows", "Nudge; choose a step"},
			{"Shift", "Fill a shape"},
			{"Wheel", "Scroll; with Ctrl, zoom"},
			{"Esc", "Cancel a drag; deselect"},
		}
}

// Commands implements tab.Tab.
func (e *Editor) Commands() [][]ui.Command {
	if e.sprite == nil {
		return nil
	}
	t, v := &e.tools, &e.view
	var tools []ui.Command
	for i, note := range toolNotes {
		tools = append(tools, ui.Command{Name: note.name, Icon: note.icon, Key: ui.Letter(note.key), On: t.tool == tool(i), Run: func() { t.tool = tool(i) }})
	}
	toggle := func(name, icon string, key rune, on *bool) ui.Command {
		return ui.Command{Name: name, Icon: icon, Key: ui.Letter(key), On: *on, Run: func() { *on = !*on }}
	}
	flip := func(sideways bool) func() {
		return func() { e.changeSelection(func(s *selection) { s.pixels = flipped(s.pixels, sideways) }) }
	}
	unselected := t.selection.area.Empty()
	return [][]ui.Command{tools, {
		{Name: "Flip left to right", Icon: "mirror", Key: ui.Letter('X'), Run: flip(true)},
		{Name: "Flip top to bottom", Icon: "flip", Key: ui.Letter('Y'), Run: flip(false)},
		{Name: "Select all", Key: ui.Control(device.KeyA), Run: e.selectAll},
		{Name: "Copy", Key: ui.Control(device.KeyC), Run: e.copySelection},
		{Name: "Cut", Key: ui.Control(device.KeyX), Run: func() { e.copySelection(); e.clearSelection() }},
		{Name: "Paste", Key: ui.Control(device.KeyV), Run: e.pasteSelection, Idle: t.copied.pixels == nil},
		{Name: "Erase the selection", Key: ui.Key(device.KeyDelete), Run: e.clearSelection, Idle: unselected},
		{Name: "Erase the selection", Key: ui.Key(device.KeyBackspace), Run: e.clearSelection, Idle: unselected},
		{Name: "Duplicate the frame", Key: ui.Control(device.KeyD), Run: func() { e.addFrame(true) }},
	}, {
		toggle("Mirror what you draw", "symmetry", 'M', &t.mirror),
		toggle("Onion skin", "onion", 'N', &v.onion),
		toggle("Show the grid", "grid", 'G', &v.grid),
		{Name: "Zoom out", Icon: "zoom-out", Key: ui.Letter('-'), Run: func() { v.zoomBy(-1) }},
		{Name: "Zoom in", Icon: "zoom-in", Key: ui.Letter('+'), Run: func() { v.zoomBy(1) }},
		{Name: "Zoom in", Key: ui.Letter('='), Run: func() { v.zoomBy(1) }},
		{Name: "See the whole frame", Key: ui.Letter('0'), Run: func() { v.zoom = 0 }},
	}}
}

// HandleKeys implements tab.Tab.
func (e *Editor) HandleKeys() {
	in := e.workspace.UI.In
	switch arrow := viewport.Arrows(in.Repeated); {
	case e.sprite == nil:
	case in.Pressed(device.KeyEscape):
		e.tools.selection = selection{}
	case arrow == image.Point{}:
	case !e.tools.selection.area.Empty():
		e.changeSelection(func(s *selection) { s.area = s.area.Add(arrow) })
	case arrow.Y != 0:
		e.choose(min(max(e.animation+arrow.Y, everyFrame), len(e.sprite.animations)-1), 0)
	default:
		e.choose(e.animation, e.step+arrow.X)
	}
}
