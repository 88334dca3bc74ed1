package tiles

import (
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

var terrainColours = []color.NRGBA{gfx.RGB(0xff8000), gfx.RGB(0x30d0ff), gfx.RGB(0xff50c0), gfx.RGB(0x60ff60), gfx.RGB(0xffff40), gfx.RGB(0xa070ff)}

// drawLayout draws a layout with tiles of some size, from a corner.
func drawLayout(pen gfx.Pen, layout *autotile.Layout, corner image.Point, side int, colour color.NRGBA) {
	for cell, marks := range layout.Marks(1) {
		if layout.Kind == tiled.EdgeTerrain { // a block reads better without holes
			for c := 1; c < 8; c += 2 {
				marks[c] = marks[c-1] & marks[(c+1)%8]
			}
		}
		kind := tiled.MixedTerrain
		if layout.Kind == tiled.CornerTerrain {
			kind = layout.Kind
		}
		drawMarks(pen, image.Rect(0, 0, side, side).Add(corner).Add(cell.Mul(side)), kind, marks, 1, func(uint8) color.NRGBA { return colour })
	}
}

// drawLayouts offers the ways to add a terrain.
func (p *terrainPage) drawLayouts(r *image.Rectangle) {
	const columns, height = 3, 40
	u := p.UI
	u.Heading(r, "New terrain: which looks like yours?")
	grid := ui.Top(r, (len(autotile.Layouts)+columns-1)/columns*height)
	for i := range autotile.Layouts {
		layout, width := &autotile.Layouts[i], grid.Dx()/columns
		place, size := image.Rect(0, 0, width-1, height-1).Add(grid.Min).Add(image.Pt(i%columns*width, i/columns*height)), layout.Size()
		button := ui.Button{Name: "layout " + layout.Name, On: p.layout == layout, Hint: layout.Name + ". Click here, then on those tiles."}
		if button.Disabled = size.X > p.sheet.bounds().Dx() || size.Y > p.sheet.bounds().Dy(); button.Disabled {
			button.Hint = layout.Name + ". The sheet is too small for it."
		}
		if u.Button(place, button) {
			if p.layout = layout; size == p.sheet.bounds().Size() {
				p.lay(image.Point{})
			}
		}
		colour, side := ui.Ink, min((width-4)/size.X, (height-4)/size.Y, 8)
		if button.Disabled {
			colour = ui.Faint
		}
		drawLayout(u.Pen, layout, ui.Centred(place, size.Mul(side)).Min, side, colour)
	}
	u.Heading(r, "Or mark one by hand")
	row := ui.Top(r, ui.Row+2)
	for i, way := range []struct {
		kind tiled.TerrainKind
		hint string
	}{
		{tiled.EdgeTerrain, "A terrain of up to 16 tiles, which join at their edges"},
		{tiled.CornerTerrain, "A terrain of up to 16 tiles, whose borders run through their middles"},
		{tiled.MixedTerrain, "A terrain of up to 47 tiles, which also has inner corners"},
	} {
		if u.Button(ui.Left(&row, row.Dx()/(4-i)).Inset(1), ui.Button{Label: string(way.kind), Hint: way.hint}) {
			p.change(func(f *mapedit.Tileset) { p.add(f, len(p.TerrainSets), way.kind) })
		}
	}
	second := ui.Button{Label: "second", Disabled: p.chosen() == nil, Hint: "Another terrain in the chosen one's set, so that tiles can lead from one to the other"}
	if u.Button(row.Inset(1), second) {
		set := p.chosen()
		p.change(func(f *mapedit.Tileset) { f.AddTerrain(p.set, p.newTerrain()) })
		p.terrain, p.layout = uint8(len(set.Terrains)+1), nil
	}
}

func (p *terrainPage) newTerrain() tiled.Terrain {
	var names []string
	for _, set := range p.TerrainSets {
		for _, terrain := range set.Terrains {
			names = append(names, terrain.Name)
		}
	}
	name := tab.FreeName(p.Name, func(name string) bool { return slices.Contains(names, name) })
	return tiled.Terrain{Name: name, Colour: terrainColours[len(names)%len(terrainColours)]}
}

// add adds a set with one terrain after so many others, and chooses that.
func (p *terrainPage) add(f *mapedit.Tileset, others int, kind tiled.TerrainKind) {
	terrain := p.newTerrain()
	f.AddTerrainSet(terrain.Name, kind)
	f.AddTerrain(others, terrain)
	p.set, p.terrain, p.layout = others, 1, nil
}

// aimLayout shows the layout with its top left tile at the pointer, or as near as the sheet allows.
func (p *terrainPage) aimLayout(at pointer) {
	c, size := &p.sheet.camera, p.layout.Size()
	cell, most := c.Cell(at.at), p.sheet.bounds().Size().Sub(size)
	cell = image.Pt(max(min(cell.X, most.X), 0), max(min(cell.Y, most.Y), 0))
	place := c.Cells(image.Rectangle{Max: size}.Add(cell))
	drawLayout(p.UI.Pen, p.layout, place.Min, c.Zoom, gfx.RGBA(0xffffff70))
	p.UI.Pen.Outline(place, ui.Ink)
	if p.UI.Hint = "Click when the layout lies over its tiles. Esc cancels."; at.give && at.began {
		p.lay(cell)
	}
}

// lay makes a terrain of the tiles under the layout. It replaces one that had no others, as when a layout was wrong.
func (p *terrainPage) lay(corner image.Point) {
	layout, under := p.layout, map[int]bool{}
	for i := range layout.Size().X * layout.Size().Y {
		if tile := p.sheet.tileAt(corner.Add(image.Pt(i%layout.Size().X, i/layout.Size().X))); tile != nil {
			under[tile.ID] = true
		}
	}
	p.change(func(f *mapedit.Tileset) {
		p.release(f, under)
		p.add(f, len(p.TerrainSets), layout.Kind)
		for cell, marks := range layout.Marks(1) {
			tile := p.sheet.tileAt(corner.Add(cell))
			if tile == nil || isBlank(tile) {
				continue
			}
			f.Mark(p.set, tile.ID, marks, 1)
			p.makeSolid(f, tile)
			if whole := marks[1]&marks[3]&marks[5]&marks[7] != 0; layout.Kind == tiled.CornerTerrain && tile.Shapes == nil && !whole {
				f.SetShape(tile.ID, outline(image.Pt(2, 2), tile.Rect.Size(), func(x, y int) bool { return marks[[2][2]int{{7, 1}, {5, 3}}[y][x]] != 0 }))
			}
		}
		p.UI.Say("Marked. If the sample on the right looks right, press \"Paint with it\".")
	})
	p.UI.Reveal("terrain", 0, 0, 0)
}

// release takes some tiles out of the sets that have them.
func (p *terrainPage) release(f *mapedit.Tileset, ids map[int]bool) {
	for i, set := range slices.Backward(p.TerrainSets) {
		freed, kept := 0, 0
		for _, tile := range p.Tiles {
			switch {
			case set.Marks[tile.ID] == tiled.Marks{} && autotile.Lone(set, tile) == 0:
			case ids[tile.ID]:
				f.Mark(i, tile.ID, tiled.Marks{}, 0)
				freed++
			default:
				kept++
			}
		}
		if freed > 0 && kept == 0 && len(set.Terrains) == 1 {
			f.RemoveTerrain(i, 1, nil)
			p.TerrainSets = slices.Delete(slices.Clone(p.TerrainSets), i, i+1)
		}
	}
}
