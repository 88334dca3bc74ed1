package editor

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"path"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/editor/ui"
	"github.com/tickcade/tickcade/tiled"
)

func roleColour(role *content.Role) color.NRGBA {
	switch {
	case role == nil:
		return ui.Ink
	case role.Harmful:
		return ui.Danger
	case role.Collision == content.BlocksAll:
		return gfx.RGB(0x40e0ff)
	case role.Removable:
		return gfx.RGB(0x50ff70)
	}
	return gfx.RGB(0xffe040)
}

func roleName(role *content.Role) string {
	if role == nil {
		return content.Scenery
	}
	return role.Name
}

// isPlainWall reports whether a role blocks from every side and does nothing else.
func isPlainWall(role *content.Role) bool {
	return role != nil && role.Collision == content.BlocksAll && !role.Harmful && !role.Removable && !role.Whole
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

func (e *Editor) palette(r image.Rectangle) {
	u, button := &e.ui, ui.Button{Name: "Tileset", Label: "No tileset", Menu: true, Hint: "Choose a tileset, or add one to the map"}
	if e.tileset != nil {
		button.Label = e.tileset.Name
	}
	if row := ui.Top(&r, ui.Row); u.Button(row, button) {
		e.tilesetMenu(row)
	}
	ui.Top(&r, padding)
	if e.tileset == nil {
		u.Paragraph(&r, "The map has no tileset. Add one from the list above, or in Tiled.", ui.Dim)
		return
	}
	note, s := ui.Bottom(&r, 28), layOut(e.tileset, r.Dx()-ui.ScrollBar)
	rows := (len(s.set.Tiles) + s.columns - 1) / s.columns
	if at := slices.Index(s.set.Tiles, e.wanted); at >= 0 {
		u.Reveal("palette", s.cell(at).Y*s.side, (s.cell(at).Y+1)*s.side, r.Dy())
	}
	e.wanted = nil
	u.Plate(r, ui.Well)
	shown := e.doc.Map.Tile(e.stamp.tiles[0])
	u.Scroll("palette", r, rows*s.side, func(whole image.Rectangle) {
		first, chosen := max(r.Min.Y-whole.Min.Y, 0)/s.side*s.columns, image.Rectangle{}
		for i := first; i < min(first+(r.Dy()/s.side+2)*s.columns, len(s.set.Tiles)); i++ {
			tile, gid := s.set.Tiles[i], s.gid(s.cell(i))
			place := image.Rect(0, 0, s.side, s.side).Add(whole.Min).Add(s.cell(i).Mul(s.side))
			e.drawSwatch(place, tile)
			if u.Spot(fmt.Sprint("tile ", tile.ID), place, "Click a tile, or drag over a block. The corner mark is its role.") {
				e.dragInPalette(s, s.cell(i), image.Rect(0, 0, s.columns*s.side, rows*s.side).Add(whole.Min))
			}
			if u.Over(place) {
				shown = tile
				u.Pen.Outline(place, ui.Accent)
			}
			if len(e.stamp.tiles) <= len(s.set.Tiles) && slices.ContainsFunc(e.stamp.tiles, func(g tiled.GID) bool { return g.Unflipped() == gid }) {
				chosen = chosen.Union(place)
			}
		}
		if !chosen.Empty() {
			frameAround(u.Pen, chosen)
		}
	})
	e.describeTile(note, shown)
}

func (e *Editor) drawSwatch(r image.Rectangle, tile *tiled.Tile) {
	u := &e.ui
	if picture := e.look.swatch(tile, r.Dx()); picture != nil {
		u.Pen.Fill(r, ui.Raised)
		u.Pen.Picture(picture, ui.Centred(r, picture.Size()).Min, gfx.Style{})
	}
	if role := e.game.Roles.OfTile(tile, nil); role != nil {
		// Most tiles with a role are plain solid, and a large mark on each would hide them all.
		mark := image.Rectangle{Min: r.Max.Sub(image.Pt(7, 7)), Max: r.Max}
		if isPlainWall(role) {
			mark.Min = r.Max.Sub(image.Pt(4, 4))
		}
		u.Pen.Fill(mark, ui.Well)
		u.Clipped(mark.Inset(1), func() { u.Icon(mark, roleName(role), roleColour(role)) })
	}
}

// describeTile says what a tile would do on the layer that is being painted.
func (e *Editor) describeTile(r image.Rectangle, tile *tiled.Tile) {
	u := &e.ui
	ui.Top(&r, padding)
	box := ui.Left(&r, r.Dy())
	ui.Left(&r, padding+2)
	if u.Plate(box, ui.Raised); tile == nil {
		u.Label(r, "The brush is empty, so it erases", ui.Dim, gfx.Left)
		return
	}
	if picture := e.look.swatch(tile, box.Dx()); picture != nil {
		u.Pen.Picture(picture, ui.Centred(box, picture.Size()).Min, gfx.Style{})
	}
	role := e.game.Roles.OfTile(tile, nil)
	name, colour := roleName(role), roleColour(role)
	if leaf, ok := e.leafOf(e.tileLayer); ok && role == nil {
		if role = e.game.LayerRole(leaf); role != nil {
			name, colour = roleName(role)+" on this layer", roleColour(role)
		}
	}
	top := ui.Top(&r, r.Dy()/2)
	u.Label(top, fmt.Sprint("tile ", tile.ID), ui.Dim, gfx.Right)
	u.Label(top, name, colour, gfx.Left)
	help := "Only for show"
	if role != nil {
		help = role.Help
	}
	u.Label(r, help, ui.Dim, gfx.Left)
}

func (e *Editor) dragInPalette(s swatches, start image.Point, whole image.Rectangle) {
	if e.tool == eraserTool || e.tool == pickTool {
		e.choose(brushTool)
	}
	e.stamp = stampOf(s.gid(start))
	e.hold(device.MouseLeft, func(in *device.State, _ bool) {
		if in.Mouse.At.In(whole) {
			e.stamp = newStamp(span(start, in.Mouse.At.Sub(whole.Min).Div(s.side)), s.gid)
		}
	})
}

func (e *Editor) revealInPalette(gid tiled.GID) {
	if e.wanted = e.doc.Map.Tile(gid); e.wanted != nil {
		e.tileset = e.wanted.Tileset
	}
}

// forgetLostTileset falls back on the map's commonest ground when the palette's tileset or the brush's has gone.
func (e *Editor) forgetLostTileset() {
	m := e.doc.Map
	lost := func(gid tiled.GID) bool { return gid != 0 && m.Tile(gid) == nil }
	if len(e.stamp.tiles) > 0 && (len(m.Tilesets) == 0 && e.tileset == nil || slices.Contains(m.Tilesets, e.tileset)) && !slices.ContainsFunc(e.stamp.tiles, lost) {
		return
	}
	_, gid, _ := e.groundOf(m)
	e.tileset = nil
	if len(m.Tilesets) > 0 {
		if e.tileset = m.Tilesets[0]; gid == 0 {
			gid = swatches{set: e.tileset, columns: 1}.gid(image.Point{})
		}
	}
	e.stamp = stampOf(gid)
	e.revealInPalette(gid)
}

// tilesetMenu lists the map's tilesets, then those that lie beside them or in the game's folder "tiles".
func (e *Editor) tilesetMenu(from image.Rectangle) {
	var choices []choice
	folder, current := e.game.Folder, ""
	dirs, used := []string{path.Join(folder.Dir, "tiles"), path.Dir(e.doc.Map.Files[0])}, map[string]bool{}
	for _, set := range e.doc.Map.Tilesets {
		choices = append(choices, choice{set.Name, func() { e.tileset = set }})
		dirs, used[set.File], current = append(dirs, path.Dir(set.File)), true, e.tileset.Name
	}
	for _, dir := range dirs {
		entries, _ := fs.ReadDir(folder.FS, dir) // a folder that is not there holds none
		for _, entry := range entries {
			name := path.Join(dir, entry.Name())
			if used[name] || !content.Tilesets.Matches(name) {
				continue
			}
			used[name] = true
			choices = append(choices, choice{"Add " + entry.Name(), func() {
				if set, err := e.doc.AddTileset(name); !e.complain("The tileset cannot be added", err) {
					e.tileset = set
				}
			}})
		}
	}
	if choices == nil {
		e.say("There is no tileset beside the map, or in the game's folder \"tiles\". Make one in Tiled.")
		return
	}
	e.menu(from, current, choices)
}
