// Package level is the level editor. It edits one room at a time, and proves the whole level after each edit.
package level

import (
	"cmp"
	"image"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/tiled"
)

// Editor joins the parts of the level editor. Each part refers only to those above it here.
type Editor struct {
	tab.Defaults
	workspace *tab.Workspace
	side      image.Rectangle // the side panel's place
	next      func()          // what another tab has asked for, once the room is open

	room        room
	storage     storage
	prover      prover
	pane        pane
	toolbox     toolbox
	palette     palette
	tileTools   tileTools
	objectArt   objectArt
	placer      placer
	shapeTools  shapeTools
	objectTools objectTools
	clipboard   clipboard
	view        view
	findings    findings
	sidePanel   sidePanel
}

// New returns an editor that will open the first room of the first level.
func New(w *tab.Workspace) *Editor {
	e := &Editor{workspace: w}
	u, rm, pn, tb := w.UI, &e.room, &e.pane, &e.toolbox
	e.storage = storage{Workspace: w, room: rm, opened: e.opened}
	e.prover = prover{room: rm, seed: w.Seed, memory: new(prove.Memory)}
	e.pane = pane{ui: u, room: rm, camera: viewport.Viewport{Zooms: zooms}}
	e.toolbox = toolbox{ui: u, room: rm, pane: pn}
	e.palette = palette{show: func(file string) { w.Show(w.Files.Relative(file)) }, ui: u, room: rm, pane: pn, toolbox: tb}
	e.tileTools = tileTools{ui: u, room: rm, pane: pn, toolbox: tb, palette: &e.palette}
	e.objectArt = objectArt{room: rm, pane: pn}
	e.placer = placer{ui: u, room: rm, pane: pn, toolbox: tb, objectArt: &e.objectArt}
	e.shapeTools = shapeTools{ui: u, room: rm, pane: pn, toolbox: tb}
	e.objectTools = objectTools{ui: u, room: rm, pane: pn, toolbox: tb, placer: &e.placer, shapeTools: &e.shapeTools}
	e.clipboard = clipboard{ui: u, room: rm, pane: pn, toolbox: tb, objectArt: &e.objectArt}
	e.view = view{room: rm, prover: &e.prover, pane: pn, toolbox: tb, objectArt: &e.objectArt, objectTools: &e.objectTools}
	e.findings = findings{ui: u, room: rm, prover: &e.prover, pane: pn, toolbox: tb, visit: e.visit, watch: w.Watch, shown: &e.view.shown.route}
	form := &propertyForm{ui: u, room: rm, prover: &e.prover, toolbox: tb}
	e.sidePanel = sidePanel{
		ui: u, room: rm, toolbox: tb, palette: &e.palette,
		objectPanel: &objectPanel{workspace: w, ui: u, room: rm, pane: pn, toolbox: tb, placer: &e.placer, propertyForm: form},
		mapPanel:    &mapPanel{ui: u, room: rm, pane: pn, toolbox: tb, propertyForm: form},
		layerList:   &layerList{ui: u, room: rm, pane: pn, toolbox: tb},
	}
	e.view.shown.grid, e.view.shown.route, e.view.shown.wires = true, true, true
	e.pane.camera.View, e.side = divide(w.Page)
	return e
}

// opened brings every part into line with a room that has been read afresh, or whose game has. was is the room before.
func (e *Editor) opened(was room) {
	e.prover.stop()
	e.pane.look = look{}
	if e.placer.class != nil {
		e.placer.class = e.room.game.Kind(e.placer.class.Name)
	}
	if e.placer.class = cmp.Or(e.placer.class, e.room.game.Classes()[0]); was.doc == e.room.doc {
		return
	}
	m, layer := e.room.doc.Map, e.toolbox.tileLayer
	e.pane.hidden, e.toolbox.linking, e.palette.tileset = map[*tiled.Layer]bool{}, "", nil
	e.pane.camera.Tile = tiled.Point{X: float64(m.TileWidth), Y: float64(m.TileHeight)}
	if e.toolbox.area, e.toolbox.points = (image.Rectangle{}), nil; was.doc != nil {
		e.palette.carryStamp(was.doc.Map)
	}
	if was.name != e.room.name {
		e.pane.lookAtStart()
	} else {
		for _, leaf := range m.Leaves() {
			if layer != nil && leaf.Kind == layer.Kind && leaf.ID == layer.ID && leaf.Name == layer.Name {
				e.toolbox.tileLayer = leaf.Layer
			}
		}
	}
	e.forgetWhatIsGone()
}

func (e *Editor) forgetWhatIsGone() {
	e.toolbox.forgetWhatIsGone()
	e.palette.forgetLostTileset()
}

// Refresh implements tab.Tab.
func (e *Editor) Refresh() error {
	err := e.storage.refresh()
	if next := e.next; next != nil {
		if e.next = nil; err == nil {
			next()
		}
	}
	return err
}

// PaintWith brings the editor into view with a tileset's file in its room, and one of its tiles on the brush.
func (e *Editor) PaintWith(tileset string, tile int) {
	e.showThen(e.storage.wanted, func() { e.palette.takeUp(e.workspace.Files.Path(tileset), tile) })
}

// GoTo brings the editor into view with a room, and selects the object that has an ID, if one has.
func (e *Editor) GoTo(room string, object int) {
	e.showThen(room, func() {
		if object != 0 {
			e.toolbox.goTo(object)
		}
	})
}

func (e *Editor) showThen(room string, next func()) {
	game, _ := e.workspace.Game()
	if !slices.Contains(game.Maps(), room) && len(game.Maps()) > 0 {
		room = slices.Concat(game.Levels(), game.Maps())[0]
	}
	if file, err := game.MapPath(room); !e.workspace.UI.Report(err) {
		e.workspace.Show(file)
		e.storage.wanted, e.next = room, next
	}
}

// File implements tab.Tab.
func (e *Editor) File() string {
	if e.room.doc == nil {
		return ""
	}
	return e.room.doc.Path()
}

// Show implements tab.Tab.
func (e *Editor) Show(file string) bool {
	game, _ := e.workspace.Game()
	for _, name := range game.Maps() {
		if its, err := game.MapPath(name); err == nil && its == file {
			e.storage.wanted = name
			return true
		}
	}
	return false
}

// ShowRoom is Show for a map's name.
func (e *Editor) ShowRoom(name string) { e.storage.wanted = norm.NFC.String(name) }

// Hide implements tab.Tab.
func (e *Editor) Hide() { e.prover.pause() }

// Title implements tab.Tab. It is the verdict.
func (e *Editor) Title() string { return e.findings.verdict().word }

// FindCell returns where a cell of the map is in the frame.
func (e *Editor) FindCell(col, row int) image.Rectangle { return e.pane.camera.CellAt(col, row) }

func (e *Editor) visit(name string, next func()) {
	e.pane.drag = nil
	if name == e.room.name || !e.workspace.UI.Complain("The map cannot be opened", e.storage.open(name)) {
		next()
	}
}

// Poll implements tab.Tab. It keeps the prover at work on the level as it stands.
func (e *Editor) Poll() bool {
	e.refuseEdits()
	e.prover.follow(e.Dragging())
	return e.prover.poll()
}

// refuseEdits takes back whatever has been done to a level that can only be viewed.
func (e *Editor) refuseEdits() {
	if doc := e.room.doc; doc.ViewOnly && doc.CanUndo() {
		doc.Revert()
		e.pane.drag = nil
		e.forgetWhatIsGone()
		e.workspace.UI.Report(mapedit.ErrLDtk)
	}
}

// Dragging reports whether a mouse button is in the middle of an edit.
func (e *Editor) Dragging() bool { return e.pane.drag != nil }

// CancelDrag takes that edit back.
func (e *Editor) CancelDrag() {
	e.room.doc.Revert()
	e.pane.drag = nil
}

func divide(page image.Rectangle) (view, side image.Rectangle) {
	tile := 12 // so that a tileset of 16 columns fits the palette
	if page.Dx() >= 800 {
		tile = 16
	}
	side = ui.Right(&page, 16*tile+ui.ScrollBar+2*ui.Padding)
	return page, side
}

// Run works the tools and the panels, and draws them and the room.
func (e *Editor) Run() {
	var view image.Rectangle
	view, e.side = divide(e.workspace.Page)
	e.pane.camera.Resize(view, e.room.doc.Map.Bounds)
	e.room.doc.ByHand = e.toolbox.byHand
	e.forgetWhatIsGone()
	e.workspace.UI.Clipped(e.pane.camera.View, e.runPane)
	e.sidePanel.draw(e.side)
}

func (e *Editor) runPane() {
	u, pn := e.workspace.UI, &e.pane
	pn.look.setZoom(pn.camera.Zoom)
	covered := e.findings.verdictBadge()
	covered = e.findings.problemList() || covered
	if u.Over(pn.camera.View) && !covered {
		pn.camera.TurnWheel(u.In, e.room.doc.Map.Bounds)
		pn.look.setZoom(pn.camera.Zoom)
		pn.cursor = u.In.Mouse.At
		e.useTool(u.In)
	}
	if pn.drag != nil && pn.drag(u.In) {
		pn.drag = nil
	}
	e.refuseEdits()
	pn.camera.KeepNear(e.room.doc.Map.Bounds)
	pn.look.setZoom(pn.camera.Zoom) // a click on a finding may have opened another room
	e.view.draw(pn.pen(orderLevel))
}

// useTool shows what a click would do at the mouse, and starts it if there is one.
func (e *Editor) useTool(in *device.State) {
	buttons := &in.Mouse.Buttons
	left, right := buttons[device.MouseLeft].Pressed(), buttons[device.MouseRight].Pressed()
	e.workspace.UI.Hint = toolHints[e.toolbox.tool]
	switch {
	case buttons[device.MouseMiddle].Pressed():
		e.pane.pan(in, device.MouseMiddle)
	case in.Held(device.KeySpace):
		if e.workspace.UI.Cursor = device.CursorMove; left {
			e.pane.pan(in, device.MouseLeft)
		}
	case e.toolbox.tool.forTiles() && right:
		e.tileTools.pick(device.MouseRight)
	case e.toolbox.tool.forTiles():
		e.tileTools.use(in, left)
	case e.toolbox.tool == areaTool:
		e.clipboard.markArea(left)
	case e.toolbox.tool == pasteTool:
		e.clipboard.paste(left)
	case e.toolbox.tool == polygonTool, e.toolbox.tool == pathTool:
		e.shapeTools.draw(in, left, right)
	default:
		e.objectTools.use(in, left, right)
	}
}
