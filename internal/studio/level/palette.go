package level

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/roles"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// palette is the tab that chooses tiles to paint with.
type palette struct {
	ui      *ui.UI
	room    *room
	pane    *pane
	toolbox *toolbox
	show    func(file string) // by its path in the store

	tileset *tiled.Tileset // nil if the map has none
	stamp   stamp
	wanted  *tiled.Tile // one to scroll to
}

// swatches is how a tileset is laid out in the palette.
type swatches struct {
	set           *tiled.Tileset
	columns, side int
}

// layOut keeps a tileset's own columns if its tiles can still be made out, so that blocks of them stay together.
func layOut(set *tiled.Tileset, width int) swatches {
	const least, usual, most = 10, 24, 32
	if set.Columns > 0 && width/set.Columns >= least {
		side := min(width/set.Columns, most)
		if own := max(set.TileWidth, set.TileHeight, 1); side > own {
			side -= side % own
		}
		return swatches{set, set.Columns, side}
	}
	return swatches{set, width / usual, usual}
}

func (s swatches) cell(index int) image.Point { return image.Pt(index%s.columns, index/s.columns) }

func (s swatches) gid(cell image.Point) tiled.GID {
	if at := cell.Y*s.columns + cell.X; cell.X < s.columns && at < len(s.set.Tiles) {
		return s.set.FirstGID + tiled.GID(s.set.Tiles[at].ID)
	}
	return 0
}

func (pal *palette) draw(r image.Rectangle) {
	u, button := pal.ui, ui.Button{Name: "Tileset", Label: "No tileset", Menu: true, Hint: "Choose a tileset, or add one to the map"}
	if pal.tileset != nil {
		button.Label = pal.tileset.Name
	}
	row := ui.Top(&r, ui.Row)
	edit := ui.Button{Name: "Edit tileset", Label: "Edit", Hint: "Change its roles, shapes and terrains in the Tiles tab"}
	if edit.Disabled = pal.tileset == nil || !content.Tilesets.Matches(pal.tileset.File); edit.Disabled {
		edit.Hint = "Only a tileset that has a file of its own can be changed here; Tiled can export one from a map"
	}
	if u.Button(ui.Right(&row, 30), edit) {
		pal.show(pal.tileset.File)
	}
	if ui.Right(&row, 2); u.Button(row, button) {
		pal.tilesetMenu(row)
	}
	ui.Top(&r, ui.Padding)
	if pal.tileset == nil {
		u.Paragraph(&r, "The map has no tileset. Add one from the list above, or drop a PNG on the window.", ui.Dim)
		return
	}
	pal.drawTerrains(&r)
	note, s := ui.Bottom(&r, 28), layOut(pal.tileset, r.Dx()-ui.ScrollBar)
	rows := (len(s.set.Tiles) + s.columns - 1) / s.columns
	if at := slices.Index(s.set.Tiles, pal.wanted); at >= 0 {
		u.Reveal("palette", s.cell(at).Y*s.side, (s.cell(at).Y+1)*s.side, r.Dy())
	}
	pal.wanted = nil
	u.Plate(r, ui.Well)
	shown := pal.room.doc.Map.Tile(pal.stamp.tiles[0])
	u.Scroll("palette", r, rows*s.side, func(whole image.Rectangle) {
		first, chosen := max(r.Min.Y-whole.Min.Y, 0)/s.side*s.columns, image.Rectangle{}
		for i := first; i < min(first+(r.Dy()/s.side+2)*s.columns, len(s.set.Tiles)); i++ {
			tile, gid := s.set.Tiles[i], s.gid(s.cell(i))
			place := image.Rect(0, 0, s.side, s.side).Add(whole.Min).Add(s.cell(i).Mul(s.side))
			pal.drawSwatch(place, tile)
			if u.Spot(fmt.Sprint("tile ", tile.ID), place, "Click a tile, or drag over a block. The corner mark is its role.") {
				pal.dragOver(s, s.cell(i), image.Rect(0, 0, s.columns*s.side, rows*s.side).Add(whole.Min))
			}
			if u.Over(place) {
				shown = tile
				u.Pen.Outline(place, ui.Accent)
			}
			if len(pal.stamp.tiles) <= len(s.set.Tiles) && slices.ContainsFunc(pal.stamp.tiles, func(g tiled.GID) bool { return g.Unflipped() == gid }) {
				chosen = chosen.Union(place)
			}
		}
		if !chosen.Empty() {
			frameAround(u.Pen, chosen)
		}
	})
	pal.describeTile(note, shown)
}

// drawTerrains cuts a button for each terrain of the map's tilesets from the top of r.
func (pal *palette) drawTerrains(r *image.Rectangle) {
	const height, columns, mostRows = 18, 2, 3
	u, tiler := pal.ui, pal.room.doc.Tiler()
	brushes := tiler.Brushes()
	if len(brushes) == 0 {
		return
	}
	current, _ := tiler.BrushOf(pal.stamp.tiles[0])
	rows := (len(brushes) + columns - 1) / columns
	u.Scroll("terrains", ui.Top(r, min(rows, mostRows)*height), rows*height, func(all image.Rectangle) {
		for i, brush := range brushes {
			width := all.Dx() / columns
			place := image.Rect(0, 0, width-1, height-1).Add(all.Min).Add(image.Pt(i%columns*width, i/columns*height))
			on := len(pal.stamp.tiles) == 1 && brush.GID == current.GID
			if u.Button(place, ui.Button{Name: "terrain " + brush.Name, On: on, Hint: "Paint this terrain: its tiles choose themselves, to fit their neighbours"}) {
				pal.take(brush.GID)
				pal.reveal(brush.GID)
				pal.findLayerOf(brush.GID)
			}
			box := ui.Left(&place, height).Inset(2)
			if picture := pal.pane.look.swatch(pal.room.doc.Map.Tile(brush.Surface), box.Dy()); picture != nil {
				u.Pen.Picture(picture, box.Min, gfx.Style{})
			}
			u.Label(place, brush.Name, ui.Ink, gfx.Left)
		}
	})
	ui.Top(r, 2)
}

// findLayerOf goes to the layer that has a terrain, if the current one has none of it.
func (pal *palette) findLayerOf(gid tiled.GID) {
	tiler := pal.room.doc.Tiler()
	has := func(layer *tiled.Layer) bool {
		return layer != nil && slices.ContainsFunc(layer.Cells, func(other tiled.GID) bool { return tiler.Alike(other, gid) })
	}
	for _, leaf := range pal.room.doc.Map.Leaves() {
		if has(leaf.Layer) && !has(pal.toolbox.tileLayer) {
			pal.toolbox.tileLayer = leaf.Layer
			pal.ui.Say("Now painting on the layer %q, where that terrain is.", leaf.Name)
		}
	}
}

// take puts a tile on the brush, and takes up a tool that paints.
func (pal *palette) take(gid tiled.GID) {
	if tool := pal.toolbox.tool; tool == eraserTool || tool == pickTool || !tool.forTiles() {
		pal.toolbox.choose(brushTool)
	}
	pal.stamp = stampOf(gid)
}

// takeUp is take for a tile of a tileset's file, which it adds to the map if it must.
func (pal *palette) takeUp(file string, id int) {
	set := pal.room.doc.TilesetLike(&tiled.Tileset{File: file})
	if set == nil {
		var err error
		if set, err = pal.room.doc.AddTileset(file); pal.ui.Complain("The tileset cannot be added", err) {
			return
		}
	}
	if pal.tileset, pal.toolbox.byHand = set, false; set.Tile(id) != nil {
		pal.take(set.FirstGID + tiled.GID(id))
		pal.reveal(pal.stamp.tiles[0])
	}
}

// carryStamp keeps the brush's tiles when another map is opened, which may number them otherwise.
func (pal *palette) carryStamp(from *tiled.Map) {
	tiles := slices.Clone(pal.stamp.tiles)
	for i, gid := range tiles {
		if tile := from.Tile(gid); tile != nil {
			set := pal.room.doc.TilesetLike(tile.Tileset)
			if set == nil {
				return
			}
			tiles[i] = set.FirstGID + tiled.GID(tile.ID) | gid.Flips()
		}
	}
	if pal.stamp.tiles = tiles; len(tiles) > 0 {
		pal.reveal(tiles[0])
	}
}

func (pal *palette) drawSwatch(r image.Rectangle, tile *tiled.Tile) {
	u := pal.ui
	if picture := pal.pane.look.swatch(tile, r.Dx()); picture != nil {
		u.Pen.Fill(r, ui.Raised)
		u.Pen.Picture(picture, ui.Centred(r, picture.Size()).Min, gfx.Style{})
	}
	roles.Mark(u, r, pal.room.game.TileRole(tile, nil))
}

// describeTile says what a tile would do on the layer that is being painted.
func (pal *palette) describeTile(r image.Rectangle, tile *tiled.Tile) {
	u := pal.ui
	ui.Top(&r, ui.Padding)
	box := ui.Left(&r, r.Dy())
	ui.Left(&r, ui.Padding+2)
	if u.Plate(box, ui.Raised); tile == nil {
		u.Label(r, "The brush is empty, so it erases", ui.Dim, gfx.Left)
		return
	}
	if picture := pal.pane.look.swatch(tile, box.Dx()); picture != nil {
		u.Pen.Picture(picture, ui.Centred(box, picture.Size()).Min, gfx.Style{})
	}
	role := pal.room.game.TileRole(tile, nil)
	name, colour := roles.Name(role), roles.Colour(role)
	if leaf, ok := pal.room.leafOf(pal.toolbox.tileLayer); ok && role == nil {
		if role = pal.room.game.LayerRole(leaf); role != nil {
			name, colour = roles.Name(role)+" on this layer", roles.Colour(role)
		}
	}
	top := ui.Top(&r, r.Dy()/2)
	u.Label(top, fmt.Sprint("tile ", tile.ID), ui.Dim, gfx.Right)
	u.Label(top, name, colour, gfx.Left)
	help := "Only for show"
	if role != nil {
		help = role.Help
	}
	if brush, ok := pal.room.doc.Tiler().BrushOf(tile.Tileset.FirstGID + tiled.GID(tile.ID)); ok {
		help = "Autotiles " + brush.Name + "; A stops that"
	}
	u.Label(r, help, ui.Dim, gfx.Left)
}

func (pal *palette) dragOver(s swatches, start image.Point, whole image.Rectangle) {
	pal.take(s.gid(start))
	pal.pane.hold(device.MouseLeft, func(in *device.State, _ bool) {
		if in.Mouse.At.In(whole) {
			pal.stamp = newStamp(viewport.Span(start, in.Mouse.At.Sub(whole.Min).Div(s.side)), s.gid)
		}
	})
}

func (pal *palette) reveal(gid tiled.GID) {
	if pal.wanted = pal.room.doc.Map.Tile(gid); pal.wanted != nil {
		pal.tileset = pal.wanted.Tileset
	}
}

// forgetLostTileset falls back on the map's commonest ground when the palette's tileset or the brush's has gone.
func (pal *palette) forgetLostTileset() {
	m := pal.room.doc.Map
	lost := func(gid tiled.GID) bool { return gid != 0 && m.Tile(gid) == nil }
	if len(pal.stamp.tiles) > 0 && (len(m.Tilesets) == 0 && pal.tileset == nil || slices.Contains(m.Tilesets, pal.tileset)) && !slices.ContainsFunc(pal.stamp.tiles, lost) {
		return
	}
	_, gid, _ := rooms.Ground(pal.room.game, m)
	pal.tileset = nil
	if len(m.Tilesets) > 0 {
		if pal.tileset = m.Tilesets[0]; gid == 0 {
			gid = swatches{set: pal.tileset, columns: 1}.gid(image.Point{})
		}
	}
	pal.stamp = stampOf(gid)
	pal.reveal(gid)
}

// tilesetMenu lists the map's tilesets, then those that lie beside them or in the game's folder "tiles".
func (pal *palette) tilesetMenu(from image.Rectangle) {
	var choices []ui.Choice
	folder, current := pal.room.game.Folder, ""
	dirs, used := []string{path.Join(folder.Dir, "tiles"), path.Dir(pal.room.doc.Map.Files[0])}, map[string]bool{}
	for _, set := range pal.room.doc.Map.Tilesets {
		choices = append(choices, ui.Choice{Label: set.Name, Run: func() { pal.tileset = set }})
		dirs, used[set.File], current = append(dirs, path.Dir(set.File)), true, pal.tileset.Name
	}
	for _, dir := range dirs {
		entries, _ := fs.ReadDir(folder.FS, dir) // a folder that is not there holds none
		for _, entry := range entries {
			name := path.Join(dir, entry.Name())
			if used[name] || !content.Tilesets.Matches(name) {
				continue
			}
			used[name] = true
			choices = append(choices, ui.Choice{Label: "Add " + entry.Name(), Run: func() {
				if set, err := pal.room.doc.AddTileset(name); !pal.ui.Complain("The tileset cannot be added", err) {
					pal.tileset = set
				}
			}})
		}
	}
	if choices == nil {
		pal.ui.Say("There is no tileset beside the map, or in the game's folder \"tiles\". Drop a PNG on the window.")
		return
	}
	pal.ui.Menu(from, current, choices)
}
