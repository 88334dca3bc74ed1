// Package tiles is the tileset editor. It makes a tileset of a picture, and gives tiles roles, shapes, terrains and animations.
package tiles

import (
	"errors"
	"image"
	"path"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/roles"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// Editor shows a tileset's sheet beside one of several pages, which says what a click on the sheet does.
type Editor struct {
	tab.Defaults
	tileset   tileset
	sheet     sheet
	pages     []page
	page      page
	terrains  *terrainPage
	paintWith func(tileset string, tile int)
	others    int // the revision of all other files when the game was read, plus 1
}

// page is one side of a tileset.
type page interface {
	button() ui.Button
	// draw works the side panel.
	draw(r image.Rectangle)
	// mark draws over a tile what the page has to say of it.
	mark(tile *tiled.Tile, r image.Rectangle)
	// use is called while the mouse is over a tile.
	use(at pointer)
}

// tileset is the file that is being edited.
type tileset struct {
	*tab.Workspace
	*tiled.Tileset // nil if the game has none
	file           string
	game           *sim.Game
	mapTile        image.Point // the size of the cells of the game's maps
	selected       int         // the ID of the tile that was last clicked
	pictures       map[pictureKey]*content.Picture
}

type pictureKey struct{ id, side int }

// edit changes the file. What is shown follows on the next tick.
func (t *tileset) edit(change func(*mapedit.Tileset)) error {
	return mapedit.EditTileset(t.Files.Project, t.file, change)
}

// change is edit for a click.
func (t *tileset) change(change func(*mapedit.Tileset)) { t.UI.Report(t.edit(change)) }

// drawTile draws a tile's picture as large as fits a square.
func (t *tileset) drawTile(tile *tiled.Tile, r image.Rectangle) {
	if tile == nil || tile.Image == nil || tile.Rect.Empty() {
		return
	}
	key := pictureKey{tile.ID, r.Dx()}
	if t.pictures[key] == nil {
		size := tile.Rect.Size().Mul(r.Dx()).Div(max(tile.Rect.Dx(), tile.Rect.Dy()))
		t.pictures[key] = content.NewPicture(tile.Image.Pixels.SubImage(tile.Rect)).Resampled(image.Pt(max(size.X, 1), max(size.Y, 1)))
	}
	t.UI.Pen.Picture(t.pictures[key], ui.Centred(r, t.pictures[key].Size()).Min, gfx.Style{})
}

// New returns an editor that will show the first tileset. paintWith takes a tile to the level editor.
func New(w *tab.Workspace, paintWith func(tileset string, tile int)) *Editor {
	e := &Editor{tileset: tileset{Workspace: w}, paintWith: paintWith}
	t := &e.tileset
	e.sheet = sheet{tileset: t, camera: viewport.Viewport{Zooms: []int{4, 8, 12, 16, 24, 32, 48, 64, 96}, Zoom: 16}}
	e.terrains = &terrainPage{tileset: t, sheet: &e.sheet}
	e.pages = []page{&gridPage{tileset: t}, e.terrains, &rolePage{tileset: t}, &shapePage{tileset: t, sheet: &e.sheet}, &animationPage{tileset: t}}
	e.page = e.pages[2]
	return e
}

func (e *Editor) files() []string {
	return slices.DeleteFunc(e.tileset.Files.List(), func(file string) bool { return !content.Tilesets.Matches(file) })
}

// Refresh implements tab.Tab.
func (e *Editor) Refresh() error {
	t := &e.tileset
	if t.file == "" || !t.Files.Exists(t.file) {
		e.open(append(e.files(), "")[0])
	}
	if others := t.Files.Revision(t.file) + 1; others != e.others {
		t.game, _ = t.Game()
		t.mapTile, e.others = mapTileOf(t.game), others
	}
	if t.game.Book.Level != nil {
		return errors.New("the levels of the " + t.game.Genre + " genre are not maps, so it has no tiles")
	}
	if t.Tileset, t.pictures = nil, map[pictureKey]*content.Picture{}; t.file != "" {
		// The fault is shown in the sheet's place, so that another tileset can still be chosen.
		t.Tileset, e.sheet.fault = tiled.LoadTileset(t.Files.FS, t.Files.Path(t.file))
	}
	return nil
}

func mapTileOf(game *sim.Game) image.Point {
	for _, name := range game.Levels() {
		if room, _ := game.Room(name); room != nil { // the level editor tells its faults
			return image.Pt(room.Map.TileWidth, room.Map.TileHeight)
		}
	}
	return image.Pt(content.TileUnits, content.TileUnits)
}

func (e *Editor) open(file string) {
	if file != e.tileset.file {
		e.tileset.file, e.tileset.selected, e.sheet.fitted, e.sheet.fault, e.others = file, 0, image.Rectangle{}, nil, 0
		*e.terrains = terrainPage{tileset: &e.tileset, sheet: &e.sheet}
	}
}

// File implements tab.Tab.
func (e *Editor) File() string { return e.tileset.file }

// Show implements tab.Tab.
func (e *Editor) Show(file string) bool {
	if content.Tilesets.Matches(file) {
		e.open(file)
	}
	return content.Tilesets.Matches(file)
}

// Dragging implements tab.Tab.
func (e *Editor) Dragging() bool { return e.sheet.drag != nil }

// CancelDrag implements tab.Tab.
func (e *Editor) CancelDrag() {
	e.tileset.Files.History.Revert()
	e.sheet.drag = nil
}

// HandleKeys implements tab.Tab.
func (e *Editor) HandleKeys() {
	in := e.tileset.UI.In
	if in.Pressed(device.KeyEscape) {
		e.terrains.layout = nil
	}
	e.sheet.camera.Origin = e.sheet.camera.Origin.Sub(viewport.Arrows(in.Held).Mul(8))
}

// Help implements tab.Tab.
func (*Editor) Help() (string, [][2]string) {
	return "Drop a PNG on the window to make a tileset of it. Choose a page on the right, and then click or drag over the tiles.", [][2]string{
		{"Right button", "Take away what the left gives"}, {"Middle button", "Pan; so does Space with a drag"}, {"Wheel", "Scroll; with Ctrl, zoom"},
	}
}

// Commands implements tab.Tab.
func (e *Editor) Commands() [][]ui.Command {
	var pages []ui.Command
	for _, p := range e.pages {
		label := p.button().Label
		pages = append(pages, ui.Command{Name: label, Key: ui.Letter(rune(label[0])), Run: func() { e.page = p }})
	}
	return [][]ui.Command{pages, e.sheet.camera.Commands(func() { e.sheet.fitted = image.Rectangle{} }), {
		{Name: "Paint a level with these tiles", Icon: "brush", Label: "Paint with it", Key: ui.Letter('B'), Idle: e.tileset.Tileset == nil, Run: e.paint},
	}}
}

// paint first asks about a tileset that could only be scenery.
func (e *Editor) paint() {
	t := &e.tileset
	leave := func() { e.paintWith(t.file, e.terrains.brush()) }
	wall := roles.Wall(t.game.Roles)
	if wall == nil || slices.ContainsFunc(t.Tiles, func(tile *tiled.Tile) bool { return tile.Class != "" || t.game.TileRole(tile, nil) != nil }) {
		leave()
		return
	}
	t.UI.Ask(ui.Dialog{
		Title: "No tile has a role yet", Text: "A tile without a role is scenery, which the player passes through. Roles can be changed at any time, on the Roles page.",
		Choices: []ui.Choice{{Label: "Make all " + wall.Name, Run: func() {
			t.change(func(file *mapedit.Tileset) {
				for _, tile := range slices.Backward(t.Tiles) {
					if !isBlank(tile) {
						file.SetClass(tile.ID, wall.Name)
					}
				}
			})
			leave()
		}}, {Label: "Keep as scenery", Run: leave}},
	})
}

// Bar implements tab.Tab. It offers the game's tilesets, and the pictures of which one could be made.
func (e *Editor) Bar(r image.Rectangle) {
	t, label := &e.tileset, "New tileset"
	if t.file != "" {
		label = path.Base(t.file)
	}
	if t.file != "" && t.Files.Modified(t.file) {
		label += " *"
	}
	r.Max.X = min(r.Max.X, r.Min.X+180)
	if !t.UI.Button(r, ui.Button{Name: "Tileset", Label: label, Menu: true, Hint: "Edit another tileset, or make one of a picture. You can also drop a PNG on the window."}) {
		return
	}
	var choices []ui.Choice
	for _, file := range e.files() {
		choices = append(choices, ui.Choice{Label: file, Run: func() { t.Show(file) }})
	}
	for _, file := range e.unusedPictures() {
		choices = append(choices, ui.Choice{Label: "New from " + file, Run: func() { e.create(file, nil) }})
	}
	if choices == nil {
		t.UI.Say("The game has no pictures yet. Drop a PNG on the window.")
		return
	}
	t.UI.Menu(r, t.file, choices)
}

// Run implements tab.Tab.
func (e *Editor) Run() {
	const sideWidth = 212
	t, view := &e.tileset, e.tileset.Page
	u := t.UI
	if t.Tileset == nil {
		r := ui.Centred(view, image.Pt(360, 60))
		if e.sheet.drag = nil; e.sheet.fault != nil {
			u.Paragraph(&r, ui.Brief(e.sheet.fault), ui.Caution)
		} else {
			u.Paragraph(&r, "The game has no tileset with a file of its own. Drop a PNG on this window, or choose one of the game's pictures from the list at the top left.", ui.Ink)
		}
		return
	}
	if terrains := e.terrains; terrains.recognised != nil {
		terrains.layout, terrains.recognised = terrains.recognised, nil
		terrains.lay(image.Point{})
		u.Say("This is a terrain in one of the usual layouts, and has been marked. Press \"Paint with it\".")
	}
	side := ui.Right(&view, sideWidth)
	u.Clipped(view, func() { e.sheet.run(view, e.page) })
	u.Pen.Fill(side, ui.Panel)
	side.Min.X, side.Max.X = side.Min.X+ui.Padding, side.Max.X-ui.Padding
	strip, spare := ui.Top(&side, ui.Row+2), side.Dx()
	u.Plate(strip, ui.Well)
	for _, p := range e.pages {
		spare -= ui.Width(p.button().Label)
	}
	for _, p := range e.pages {
		button := p.button()
		button.Name, button.On, button.Flat, button.Hint = "page "+button.Label, p == e.page, true, button.Hint+" ("+button.Label[:1]+")"
		if u.Button(ui.Left(&strip, ui.Width(button.Label)+spare/len(e.pages)), button) {
			e.page = p
		}
	}
	ui.Top(&side, ui.Padding)
	u.Clipped(side, func() { e.page.draw(side) })
}
