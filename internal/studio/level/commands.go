package level

import (
	"fmt"
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// Help implements tab.Tab.
func (*Editor) Help() (string, [][2]string) { return about, otherInputs }

const about = "After each edit the prover plays the level by the game's own rules. The line is its route. If it finds no win, " +
	"ground that it reached is green. If it does, the audit looks for softlocks, which are red, and for hard jumps."

var otherInputs = [][2]string{
	{"Right button", "Pick, or select"},
	{"Middle button", "Pan; so does Space"},
	{"Wheel", "Scroll; with Ctrl, zoom"},
	{"Arrows", "Nudge, or scroll"},
	{"Alt", "Ignore the grid"},
	{"Esc", "Cancel; stop playing"},
}

// Commands returns the editor's own commands, in groups.
func (e *Editor) Commands() [][]ui.Command {
	tb, cb, camera, shown := &e.toolbox, &e.clipboard, &e.pane.camera, &e.view.shown
	use := func(t tool, name, icon string, key rune) ui.Command {
		return ui.Command{Name: name, Icon: icon, Key: ui.Letter(key), On: tb.tool == t, Run: func() { tb.choose(t) }}
	}
	turn := func(name, icon string, key rune, turned func(stamp) stamp) ui.Command {
		run := func() { e.palette.stamp = turned(e.palette.stamp) }
		return ui.Command{Name: name, Icon: icon, Key: ui.Letter(key), Idle: !tb.tool.forTiles(), Run: run}
	}
	show := func(name, icon string, key rune, shown *bool) ui.Command {
		return ui.Command{Name: name, Icon: icon, Key: ui.Letter(key), On: *shown, Run: func() { *shown = !*shown }}
	}
	seeAll := func() { camera.Fit(e.room.doc.Map.Bounds, zooms[0], slices.Max(zooms), e.tileTools.cursorCell()) }
	return [][]ui.Command{{
		use(brushTool, "Paint", "brush", 'B'), use(eraserTool, "Erase", "eraser", 'E'), use(fillTool, "Fill", "fill", 'F'),
		use(rectangleTool, "Rectangle", "rectangle", 'R'), use(pickTool, "Pick tiles", "pick", 'I'),
		{Name: "Autotiling", Icon: "autotile", Key: ui.Letter('A'), On: !tb.byHand, Run: func() { tb.byHand = !tb.byHand }},
	}, {
		turn("Mirror the brush", "mirror", 'X', stamp.mirrored), turn("Flip the brush", "flip", 'Y', stamp.flipped),
		turn("Turn the brush", "turn", 'Z', stamp.turned),
	}, {
		use(areaTool, "Mark an area to copy", "area", 'M'),
		{Name: "Mark the whole room", Key: ui.Control(device.KeyA), Run: cb.markAll},
		{Name: "Copy", Key: ui.Control(device.KeyC), Run: func() { cb.copy() }}, {Name: "Cut", Key: ui.Control(device.KeyX), Run: cb.cut},
		{Name: "Paste", Key: ui.Control(device.KeyV), Idle: cb.clip == nil, Run: func() { tb.choose(pasteTool) }},
		use(selectTool, "Select objects", "select", 'V'), use(placeTool, "Place objects", "place", 'O'), use(linkTool, "Link objects", "link", 'L'),
		use(polygonTool, "Draw a polygon", "polygon", 'N'), use(pathTool, "Draw a path", "path", 'H'),
		{Name: "Duplicate objects", Key: ui.Control(device.KeyD), Run: tb.duplicate},
		{Name: "Delete", Key: ui.Key(device.KeyDelete), Run: cb.erase},
		{Name: "Delete", Key: ui.Key(device.KeyBackspace), Run: cb.erase},
	}, {
		show("Show the grid", "grid", 'G', &shown.grid), show("Show collision shapes", "shapes", 'C', &shown.shapes),
		show("Show route and audit", "route", 'T', &shown.route),
		show("Show what sets variables", "wires", 'W', &shown.wires),
	}, camera.Commands(seeAll), {
		{Name: "Play from the cursor", Key: ui.Letter('P'), Run: e.playFromCursor},
	}}
}

// HandleKeys acts on Esc and the arrows.
func (e *Editor) HandleKeys() {
	in, tb, camera := e.workspace.UI.In, &e.toolbox, &e.pane.camera
	switch {
	case in.Pressed(device.KeyEscape) && tb.linking != "":
		tb.linking = ""
	case in.Pressed(device.KeyEnter) && len(tb.points) > 0:
		e.shapeTools.finish(false)
	case in.Pressed(device.KeyEscape) && (len(tb.points) > 0 || tb.tool == areaTool):
		tb.choose(tb.tool)
	case in.Pressed(device.KeyEscape) && !tb.tool.forTiles():
		tb.tool, tb.selection = selectTool, nil
	case len(tb.selection) > 0:
		way, step := viewport.Arrows(in.Repeated), tb.moveStep(in)
		tb.moveSelection(tiled.Point{X: float64(way.X) * step.X, Y: float64(way.Y) * step.Y})
	case in.Shift():
		camera.Origin = camera.Origin.Sub(viewport.Arrows(in.Held).Mul(24))
	default:
		camera.Origin = camera.Origin.Sub(viewport.Arrows(in.Held).Mul(8))
	}
}

// Bar implements tab.Tab. It shows the map's name in r, and offers the game's other maps.
func (e *Editor) Bar(r image.Rectangle) {
	u, label := e.workspace.UI, e.room.name
	if e.workspace.Files.Modified(e.File()) {
		label += " *"
	}
	if e.room.game.Bare && !e.room.doc.ViewOnly {
		u.Label(r.Inset(2), label, ui.Ink, gfx.Left)
		return
	}
	r.Max.X = min(r.Max.X, r.Min.X+180)
	if !u.Button(r, ui.Button{Name: "Level", Label: label, Menu: true, Hint: "Edit another level or room, or add one"}) {
		return
	}
	var choices []ui.Choice
	for _, name := range e.room.game.Maps() {
		choices = append(choices, ui.Choice{Label: name, Run: func() { e.visit(name, func() {}) }})
	}
	if e.room.doc.ViewOnly { // a new level would be a copy of this one's file
		u.Menu(r, e.room.name, choices)
		return
	}
	u.Menu(r, e.room.name, append(choices, ui.Choice{Label: "New level…", Run: func() {
		u.AskName("New level", "What is it called? It starts with the tilesets, layers and backdrops of this one.", "", e.storage.addLevel)
	}}, ui.Choice{Label: "New room…", Run: func() {
		u.AskName("New room", "What is it called? It is no level of its own. Join it to another with an exit, or in the World tab.", "", e.storage.addRoom)
	}}))
}

// Readout cuts the cursor's cell and the zoom from the right of the status line.
func (e *Editor) Readout(r *image.Rectangle) {
	u, cell := e.workspace.UI, e.pane.camera.Cell(e.pane.cursor)
	u.Label(ui.Right(r, 34), fmt.Sprintf("%d%%", 100*e.pane.camera.Zoom/content.TileUnits), ui.Dim, gfx.Right)
	u.Label(ui.Right(r, 60), content.ColRow{Col: cell.X, Row: cell.Y}.String(), ui.Ink, gfx.Right)
}
