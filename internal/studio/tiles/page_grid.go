package tiles

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// gridPage says how the picture is cut into tiles, and how large those are drawn.
type gridPage struct{ *tileset }

func (*gridPage) button() ui.Button {
	return ui.Button{Label: "Grid", Hint: "How the picture is cut into tiles"}
}

func (p *gridPage) mark(_ *tiled.Tile, r image.Rectangle) { p.UI.Pen.Outline(r, ui.Well) }

func (p *gridPage) use(at pointer) { p.UI.Hint = fmt.Sprint("Tile ", at.tile.ID) }

func (p *gridPage) draw(r image.Rectangle) {
	u := p.UI
	if p.Image == nil {
		u.Paragraph(&r, "Each tile of this set has a picture of its own. Add and remove them in Tiled.", ui.Dim)
		return
	}
	size := p.Image.Pixels.Rect.Size()
	u.Paragraph(&r, fmt.Sprintf("The picture is %d × %d. Each square on the left should hold one whole tile; if not, change these.", size.X, size.Y), ui.Dim)
	ui.Top(&r, ui.Padding)
	g := mapedit.Grid{Tile: image.Pt(p.TileWidth, p.TileHeight), Margin: p.Margin, Spacing: p.Spacing}
	number := func(name, hint string, value int, set func(n int)) {
		u.Field(u.FormRow(&r, name), ui.Field{Name: name, Value: strconv.Itoa(value), Hint: hint + ", in pixels", Set: func(text string) error {
			n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 14)
			if err != nil {
				return fmt.Errorf("%.40q is not a %s; give a whole number of pixels", text, name)
			}
			set(int(n))
			return p.cut(g, size)
		}})
	}
	number("width", "The width of a tile, and the height of a square one", g.Tile.X, func(n int) {
		if g.Tile.X == g.Tile.Y && n <= size.Y {
			g.Tile.Y = n
		}
		g.Tile.X = n
	})
	number("height", "The height of a tile", g.Tile.Y, func(n int) { g.Tile.Y = n })
	number("margin", "The border around all the tiles", g.Margin, func(n int) { g.Margin = n })
	number("spacing", "The gap between one tile and the next", g.Spacing, func(n int) { g.Spacing = n })
	if g.Tile != p.mapTile || p.RenderAtGridSize {
		ui.Top(&r, ui.Padding)
		u.Paragraph(&r, fmt.Sprintf("The game's maps have cells of %d × %d.", p.mapTile.X, p.mapTile.Y), ui.Caution)
		if u.CheckBox(u.FormRow(&r, "fit a cell"), "fit", p.RenderAtGridSize, "Draw each tile at the size of a cell, and not at its own") {
			p.change(func(f *mapedit.Tileset) { f.SetFit(!p.RenderAtGridSize) })
		}
		if p.RenderAtGridSize && g.Tile.X > p.mapTile.X {
			u.Paragraph(&r, fmt.Sprintf("To keep all their detail, put scale = %d in game.toml.", min((g.Tile.X+15)/16, 8)), ui.Dim)
		}
	}
	ui.Top(&r, ui.Row)
	if p.TerrainSets != nil {
		u.Paragraph(&r, "It has a terrain, so its ground autotiles. Press \"Paint with it\".", ui.Ink)
		return
	}
	u.Paragraph(&r, "Next, mark a Terrain so that ground autotiles, or give tiles their Roles. Then press \"Paint with it\".", ui.Ink)
}

// cut gives the tiles other numbers, so it is refused once a map has been painted with them.
func (p *gridPage) cut(g mapedit.Grid, size image.Point) error {
	if err := checkGrid(g, size); err != nil {
		return err
	}
	all, _ := rooms.All(p.game)
	for _, room := range all {
		m := room.Map
		ours := func(gid tiled.GID) bool { return gid != 0 && m.Tile(gid).Tileset.File == p.File }
		if slices.ContainsFunc(m.Leaves(), func(leaf tiled.Leaf) bool {
			return slices.ContainsFunc(leaf.Cells, ours) || slices.ContainsFunc(leaf.Objects, func(o *tiled.Object) bool { return ours(o.GID) })
		}) {
			return fmt.Errorf("%s is painted with these tiles, and would be jumbled; drop the picture again to cut a copy", room.Name)
		}
	}
	if p.TerrainSets != nil || slices.ContainsFunc(p.Tiles, func(t *tiled.Tile) bool { return t.Class != "" }) {
		p.UI.Say("These are other tiles, so the roles and terrains have gone. Ctrl+Z brings them back.")
	}
	return p.edit(func(f *mapedit.Tileset) {
		f.SetGrid(g, size)
		f.SetFit(g.Tile != p.mapTile)
	})
}
