package tiles

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// terrainPage marks which sides of which tiles belong to a terrain.
type terrainPage struct {
	*tileset
	sheet *sheet

	set        int              // the place of the chosen terrain's set
	terrain    uint8            // its number there
	layout     *autotile.Layout // that the next click lays on the sheet, or nil
	recognised *autotile.Layout // in a new picture, and still to be marked
	marking    bool             // the drag is one that marks by hand
}

func (*terrainPage) button() ui.Button {
	return ui.Button{Label: "Terrain", Hint: "Mark tiles that fit together, for autotiling"}
}

// chosen returns the set of the chosen terrain, or nil if the tileset has no terrain.
func (p *terrainPage) chosen() *tiled.TerrainSet {
	if p.set < len(p.TerrainSets) && p.terrain > 0 && int(p.terrain) <= len(p.TerrainSets[p.set].Terrains) {
		return p.TerrainSets[p.set]
	}
	for i, set := range p.TerrainSets {
		if set.Terrains != nil {
			p.set, p.terrain = i, 1
			return set
		}
	}
	return nil
}

// tiler knows only the chosen set. A tile's GID is 1 more than its ID.
func (p *terrainPage) tiler() *autotile.Tiler {
	alone := *p.Tileset
	alone.FirstGID, alone.TerrainSets = 1, p.TerrainSets[p.set:p.set+1]
	return autotile.New([]*tiled.Tileset{&alone})
}

// brush returns the ID of the tile to start painting with.
func (p *terrainPage) brush() int {
	if set := p.chosen(); set != nil {
		for _, brush := range p.tiler().Brushes() {
			if brush.Terrain == set.Terrains[p.terrain-1] {
				return int(brush.GID) - 1
			}
		}
	}
	return p.selected
}

// part returns the part of a tile's square that stands for one side, or with no way for its middle.
func part(r image.Rectangle, way image.Point, kind tiled.TerrainKind) image.Rectangle {
	edge := max(r.Dx()*3/10, 1)
	if kind == tiled.CornerTerrain {
		edge = r.Dx() / 2
	}
	xs, ys := [4]int{r.Min.X, r.Min.X + edge, r.Max.X - edge, r.Max.X}, [4]int{r.Min.Y, r.Min.Y + edge, r.Max.Y - edge, r.Max.Y}
	return image.Rect(xs[way.X+1], ys[way.Y+1], xs[way.X+2], ys[way.Y+2])
}

// drawMarks fills the marked sides of a tile, and its middle if that has a terrain.
func drawMarks(pen gfx.Pen, r image.Rectangle, kind tiled.TerrainKind, marks tiled.Marks, middle uint8, colour func(terrain uint8) color.NRGBA) {
	for side, mark := range marks {
		if mark != 0 && autotile.Has(kind, side) {
			pen.Fill(part(r, autotile.Sides[side], kind), colour(mark))
			middle = max(middle, mark)
		}
	}
	if middle != 0 && kind != tiled.CornerTerrain {
		pen.Fill(part(r, image.Point{}, kind), colour(middle))
	}
}

func (p *terrainPage) mark(tile *tiled.Tile, r image.Rectangle) {
	if set := p.chosen(); set != nil && p.layout == nil {
		lone := autotile.Lone(set, tile)
		if lone != 0 || set.Marks[tile.ID] != (tiled.Marks{}) { // a terrain's colour is often that of its art
			p.UI.Pen.Fill(r, gfx.RGBA(0x14141f70))
		}
		drawMarks(p.UI.Pen, r, set.Kind, set.Marks[tile.ID], lone, func(terrain uint8) color.NRGBA {
			c := set.Terrains[terrain-1].Colour
			return color.NRGBA{c.R, c.G, c.B, 170}
		})
		p.markSelected(tile, r)
	}
}

func (p *terrainPage) use(at pointer) {
	if at.began {
		p.marking = p.layout == nil
	}
	set := p.chosen()
	switch {
	case p.layout != nil:
		p.aimLayout(at)
	case set == nil:
		p.UI.Hint = "First choose the layout that these tiles are drawn in, on the right."
	default:
		p.UI.Hint = "Click or drag over the sides where the terrain goes on; the middle, for a lone block. Right-click clears."
		p.markByHand(set, at)
	}
}

func (p *terrainPage) markByHand(set *tiled.TerrainSet, at pointer) {
	if !p.marking || !at.give && !at.take {
		return
	}
	id, mark := at.tile.ID, p.terrain
	if p.selected = id; at.take {
		mark = 0
	}
	// The sheet is a tick behind the file, so a quick drag must not lose what it has just marked.
	was := set.Marks[id]
	marks, lone := was, autotile.Lone(set, at.tile)
	for side, way := range autotile.Sides {
		if autotile.Has(set.Kind, side) && at.at.In(part(at.place, way, set.Kind)) {
			marks[side], lone = mark, 0
		}
	}
	if at.began && at.at.In(part(at.place, image.Point{}, set.Kind)) && (at.take || marks == tiled.Marks{}) {
		marks, lone = tiled.Marks{}, mark
	}
	if marks != was || lone != autotile.Lone(set, at.tile) && (at.give || at.began) {
		set.Marks[id] = marks
		p.change(func(f *mapedit.Tileset) {
			if f.Mark(p.set, id, marks, lone); at.give && was == (tiled.Marks{}) {
				p.makeSolid(f, at.tile)
			}
		})
	}
}

func (p *terrainPage) draw(r image.Rectangle) {
	const layouts = 185 // with their headings
	height, set := layouts, p.chosen()
	for _, s := range p.TerrainSets {
		height += len(s.Terrains) * ui.Row
	}
	if set != nil {
		height += 3*ui.FormRowHeight + len(sample)*sampleSide
	}
	p.UI.Scroll("terrain", r, height, func(r image.Rectangle) {
		if set != nil {
			p.drawList(&r)
			p.drawChosen(&r, p.chosen())
		}
		p.drawLayouts(&r)
	})
}

func (p *terrainPage) drawList(r *image.Rectangle) {
	u := p.UI
	for i, set := range p.TerrainSets {
		for j, terrain := range set.Terrains {
			row, number := ui.Top(r, ui.Row), uint8(j+1)
			remove := u.Button(ui.Right(&row, ui.Row), ui.Button{Name: "remove " + terrain.Name, Icon: "minus", Flat: true, Hint: "Remove this terrain; its tiles stay"})
			if u.Button(row, ui.Button{Name: "terrain " + terrain.Name, On: i == p.set && number == p.terrain, Flat: true, Hint: "See this terrain, and mark it by hand"}) {
				p.set, p.terrain, p.layout = i, number, nil
			}
			u.Pen.Fill(ui.Left(&row, ui.Row).Inset(3), terrain.Colour)
			u.Label(ui.Right(&row, 40), string(set.Kind)+" ", ui.Dim, gfx.Right)
			if u.Label(row, terrain.Name, ui.Ink, gfx.Left); remove {
				p.change(func(f *mapedit.Tileset) { f.RemoveTerrain(i, number, set.Marks) })
			}
		}
	}
	ui.Top(r, 2)
}

func (p *terrainPage) drawChosen(r *image.Rectangle, set *tiled.TerrainSet) {
	u, at, terrain := p.UI, p.set, p.terrain
	p.drawSample(ui.Top(r, len(sample)*sampleSide))
	ui.Top(r, 2)
	u.Field(u.FormRow(r, "name"), ui.Field{Name: "Terrain name", Value: set.Terrains[terrain-1].Name, Hint: "What the Level tab calls it", Set: func(name string) error {
		return p.edit(func(f *mapedit.Tileset) { f.RenameTerrain(at, terrain, name) })
	}})
	tile := p.Tile(p.selected)
	if tile == nil {
		return
	}
	u.Field(u.FormRow(r, fmt.Sprint("odds of ", tile.ID)), ui.Field{
		Name: "Probability", Value: strconv.FormatFloat(tile.Probability, 'f', -1, 64), Default: tile.Probability == 1,
		Hint: "How often the tile last clicked is chosen, against others with the same marks: 0.1 is rarely",
		Set: func(text string) error {
			odds, ok := tiled.Property{Value: text}.Float()
			if !ok || odds < 0 || odds > 1e6 {
				return fmt.Errorf("%.40q is not a probability; give a number from 0, such as 0.25", text)
			}
			return p.edit(func(f *mapedit.Tileset) { f.SetProbability(tile.ID, odds) })
		},
	})
}

// sample has most of what a terrain must be able to do.
var sample = strings.Fields(`
	................
	.####..#...###..
	.#####.#.#.#.##.
	.#####.###.####.
	................`)

const sampleSide = 12

// drawSample paints with the chosen terrain, so that a wrong mark shows at once.
func (p *terrainPage) drawSample(r image.Rectangle) {
	area, gid := image.Rect(0, 0, len(sample[0]), len(sample)), tiled.GID(p.brush()+1)
	_, tileAt := p.tiler().Apply(&tiled.Layer{}, area, autotile.Stroke{Area: area, Tile: func(cell image.Point) (tiled.GID, bool) {
		return gid, sample[cell.Y][cell.X] == '#'
	}})
	r = ui.Centred(r, area.Size().Mul(sampleSide))
	p.UI.Pen.Fill(r, backdrop)
	p.UI.Spot("sample", r, "How it paints. If that looks wrong, remove it and try another layout, or mend the marks by hand.")
	for y := range area.Dy() {
		for x := range area.Dx() {
			p.drawTile(p.Tile(int(tileAt(image.Pt(x, y)).Unflipped())-1), image.Rect(0, 0, sampleSide, sampleSide).Add(r.Min).Add(image.Pt(x, y).Mul(sampleSide)))
		}
	}
}
