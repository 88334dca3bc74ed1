package level

import (
	"fmt"
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// Help implements tab.Tab.
func (*Editor) Help() (string, [][2]string) { return about, otherInputs }

const about = "After each edit the prover plays the level by the game's own rules. The white line is its route. If it finds no win, " +
	"ground that it reached is green. The line at the bottom explains whatever the mouse is over."

var otherInputs = [][2]string{
	{"Right button", "Pick tiles; select an object"},
	{"Middle button", "Pan; so does Space with a drag"},
	{"Wheel", "Scroll; with Ctrl, zoom"},
	{"Arrows", "Nudge the selection, or scroll"},
	{"Alt", "Ignore the grid"},
	{"Esc", "Cancel a drag; stop playing"},
}

// Commands returns the editor's own commands, in groups.
func (e *Editor) Commands() [][]ui.Command {
	tb, camera, shown := &e.toolbox, &e.pane.camera, &e.view.shown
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
	zoom := func(steps int) func() { return func() { camera.zoomBy(steps, middle(camera.view)) } }
	seeAll := func() { camera.fit(e.room.doc.Map.Bounds, zooms[0], slices.Max(zooms), e.tileTools.cursorCell()) }
	return [][]ui.Command{{
		use(brushTool, "Paint", "brush", 'B'), use(eraserTool, "Erase", "eraser", 'E'), use(fillTool, "Fill", "fill", 'F'),
		use(rectangleTool, "Rectangle", "rectangle", 'R'), use(pickTool, "Pick tiles", "pick", 'I'),
	}, {
		turn("Mirror the brush", "mirror", 'X', stamp.mirrored), turn("Flip the brush", "flip", 'Y', stamp.flipped),
		turn("Turn the brush", "turn", 'Z', stamp.turned),
	}, {
		use(selectTool, "Select objects", "select", 'V'), use(placeTool, "Place objects", "place", 'O'), use(linkTool, "Link objects", "link", 'L'),
		{Name: "Duplicate objects", Key: ui.Control(device.KeyD), Run: tb.duplicate},
		{Name: "Delete objects", Key: ui.Key(device.KeyDelete), Run: tb.deleteSelection},
		{Name: "Delete objects", Key: ui.Key(device.KeyBackspace), Run: tb.deleteSelection},
	}, {
		show("Show the grid", "grid", 'G', &shown.grid), show("Show collision shapes", "shapes", 'C', &shown.shapes),
		show("Show the prover's route", "route", 'T', &shown.route),
		{Name: "Zoom out", Icon: "zoom-out", Key: ui.Letter('-'), Run: zoom(-1)},
		{Name: "Zoom in", Icon: "zoom-in", Key: ui.Letter('+'), Run: zoom(1)},
		{Name: "Zoom in", Key: ui.Letter('='), Run: zoom(1)},
		{Name: "See the whole map", Key: ui.Letter('0'), Run: seeAll},
		{Name: "Play from the cursor", Key: ui.Letter('P'), Run: e.playFromCursor},
	}}
}

// HandleKeys acts on Esc and the arrows.
func (e *Editor) HandleKeys() {
	in, tb, camera := e.workspace.UI.In, &e.toolbox, &e.pane.camera
	switch {
	case in.Pressed(device.KeyEscape) && tb.linking != "":
		tb.linking = ""
	case in.Pressed(device.KeyEscape) && !tb.tool.forTiles():
		tb.tool, tb.selection = selectTool, nil
	case len(tb.selection) > 0:
		way, step := arrows(in.Repeated), e.pane.gridStep(in)
		tb.moveSelection(tiled.Point{X: float64(way.X) * step.X, Y: float64(way.Y) * step.Y})
	case in.Shift():
		camera.origin = camera.origin.Sub(arrows(in.Held).Mul(24))
	default:
		camera.origin = camera.origin.Sub(arrows(in.Held).Mul(8))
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
	if !u.Button(r, ui.Button{Name: "Level", Label: label, Menu: true, Hint: "Edit another level or room, or add a level"}) {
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
		u.AskName("New level", "It starts with the tilesets, layers and backdrops of this one.", "", e.storage.addLevel)
	}}))
}

// Readout cuts the cursor's cell and the zoom from the right of the status line.
func (e *Editor) Readout(r *image.Rectangle) {
	u, cell := e.workspace.UI, e.pane.camera.cell(e.pane.cursor)
	u.Label(ui.Right(r, 34), fmt.Sprintf("%d%%", 100*e.pane.camera.zoom/content.TileUnits), ui.Dim, gfx.Right)
	u.Label(ui.Right(r, 60), content.ColRow{Col: cell.X, Row: cell.Y}.String(), ui.Ink, gfx.Right)
}
