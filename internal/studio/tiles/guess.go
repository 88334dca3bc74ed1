package tiles

import (
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/tiled"
)

// usualSides is the sizes that tiles are drawn at, the likeliest first.
var usualSides = []int{16, 32, 8, 24, 64, 48, 12, 18, 20, 10, 128, 70, 21, 40, 96, 256}

// lines describes a picture's columns, or its rows.
type lines struct {
	change []float64 // how much each differs from the one before
	plain  []bool    // it is all one colour
}

func linesOf(count, length int, at func(line, along int) color.NRGBA) lines {
	const mostSamples = 512
	l := lines{make([]float64, count), make([]bool, count)}
	for line := range count {
		l.plain[line] = true
		for along := 0; along < length; along += (length/mostSamples + 1) | 1 {
			here := at(line, along)
			l.plain[line] = l.plain[line] && distance(here, at(line, 0)) == 0
			l.change[line] += distance(here, at(max(line-1, 0), along))
		}
	}
	return l
}

func distance(a, b color.NRGBA) float64 {
	part := func(x, y uint8) int { return max(int(x)*int(a.A)-int(y)*int(b.A), int(y)*int(b.A)-int(x)*int(a.A)) }
	return float64(part(a.R, b.R) + part(a.G, b.G) + part(a.B, b.B) + part(255, 255))
}

// fits reports whether a grid uses up the lines, with nothing drawn in its gaps.
func (l lines) fits(side, margin, spacing int) bool {
	count := (len(l.plain) - margin + spacing) / (side + spacing)
	if rest := len(l.plain) - margin + spacing - count*(side+spacing); count < 1 || rest != 0 && rest != margin && rest != spacing {
		return false
	}
	// Some tools fill the gaps with a copy of each tile's edge.
	extruded := spacing == 2 && margin == 1 && side%16 == 0 && len(l.plain) == count*(side+2)
	for line, plain := range l.plain {
		copied := extruded && (line > 0 && l.change[line] == 0 || line+1 < len(l.change) && l.change[line+1] == 0)
		if inGap := line < margin || (line-margin)%(side+spacing) >= side; inGap && !plain && !copied {
			return false
		}
	}
	return true
}

// seams sums how much the picture changes at every step-th line, and how much it would at as many ordinary lines.
func (l lines) seams(step int) (found, usual float64) {
	total, count := 0.0, 0
	for line, change := range l.change {
		if total += change; line%step == 0 && line > 0 {
			found, count = found+change, count+1
		}
	}
	return found, total * float64(count) / float64(len(l.change))
}

// guess looks for one of the usual layouts, which may be nil, then for gaps between tiles, and then for the seams where
// one tile meets the next.
func guess(pixels *image.NRGBA) (mapedit.Grid, *autotile.Layout) {
	size := pixels.Rect.Size()
	columns := linesOf(size.X, size.Y, pixels.NRGBAAt)
	rows := linesOf(size.Y, size.X, func(y, x int) color.NRGBA { return pixels.NRGBAAt(x, y) })
	var whole, gapped []mapedit.Grid
	for _, side := range usualSides {
		for gaps := range 5 * 3 {
			g := mapedit.Grid{Tile: image.Pt(side, side), Spacing: gaps / 3, Margin: gaps % 3}
			switch count := g.Count(size); {
			case !columns.fits(side, g.Margin, g.Spacing) || !rows.fits(side, g.Margin, g.Spacing):
			case gaps == 0:
				whole = append(whole, g)
			case g.Spacing > 0 && count.X*count.Y >= 4:
				gapped = append(gapped, g)
			}
		}
	}
	for i, layout := range autotile.Layouts {
		for _, g := range slices.Concat(gapped, whole) {
			if g.Count(size) == layout.Size() && isDrawnIn(layout, pixels, g) {
				return g, &autotile.Layouts[i]
			}
		}
	}
	// Tiles of 16 with clear borders also look like smaller ones with gaps.
	if gapped != nil && (whole == nil || gapped[0].Tile.X == 16 || gapped[0].Tile.X == 32 || whole[0].Tile.X != 16) {
		return gapped[0], nil
	}
	// One or two seams may be sharp by chance.
	several := slices.DeleteFunc(slices.Clone(whole), func(g mapedit.Grid) bool { return g.Count(size).X+g.Count(size).Y < 6 })
	if g, ok := bySeams(several, columns, rows); ok {
		return g, nil
	}
	side := min(content.TileUnits, size.X, size.Y)
	return append(whole, mapedit.Grid{Tile: image.Pt(side, side)})[0], nil
}

// isDrawnIn reports whether, on each side, the tiles that a layout marks look alike there and unlike the others.
func isDrawnIn(layout autotile.Layout, pixels *image.NRGBA, g mapedit.Grid) bool {
	right, all := 0, 0
	for side, way := range autotile.Sides {
		if side%2 == 1 != (layout.Kind == tiled.CornerTerrain) {
			continue
		}
		var looks [2][]color.NRGBA // by mark
		for cell, marks := range layout.Marks(1) {
			corner := image.Pt(g.Margin+cell.X*(g.Tile.X+g.Spacing), g.Margin+cell.Y*(g.Tile.Y+g.Spacing))
			rim, rimColours := rimOf(image.Rectangle{Min: corner, Max: corner.Add(g.Tile)}, way), []color.NRGBA(nil)
			for i := range rim.Dx() * rim.Dy() {
				rimColours = append(rimColours, pixels.NRGBAAt(rim.Min.X+i%rim.Dx(), rim.Min.Y+i/rim.Dx()))
			}
			looks[marks[side]] = append(looks[marks[side]], mean(rimColours))
		}
		for mark, colours := range looks {
			for _, c := range colours {
				if all++; 2*distance(c, mean(colours)) < distance(c, mean(looks[1-mark])) {
					right++
				}
			}
		}
	}
	return right*10 >= all*9
}

// rimOf returns the outermost pixels of a tile at a corner, or along the middle of an edge.
func rimOf(tile image.Rectangle, way image.Point) image.Rectangle {
	along := func(from, to, way int) (int, int) {
		return [3]int{from, from + (to-from)/3, to - 1}[way+1], [3]int{from + 1, to - (to-from)/3, to}[way+1]
	}
	x0, x1 := along(tile.Min.X, tile.Max.X, way.X)
	y0, y1 := along(tile.Min.Y, tile.Max.Y, way.Y)
	return image.Rect(x0, y0, x1, y1)
}

func mean(colours []color.NRGBA) color.NRGBA {
	var r, g, b, a int
	for _, c := range colours {
		r, g, b, a = r+int(c.R)*int(c.A), g+int(c.G)*int(c.A), b+int(c.B)*int(c.A), a+int(c.A)
	}
	return color.NRGBA{uint8(r / max(a, 1)), uint8(g / max(a, 1)), uint8(b / max(a, 1)), uint8(a / max(len(colours), 1))}
}

// bySeams takes the finest grid whose seams are sharp, also those that a grid twice as coarse would not have.
func bySeams(grids []mapedit.Grid, columns, rows lines) (best mapedit.Grid, ok bool) {
	sharpness := func(side int) float64 {
		var found, usual float64
		for _, l := range []lines{columns, rows} {
			all, allUsual := l.seams(side)
			coarse, coarseUsual := l.seams(2 * side)
			found, usual = found+all-coarse, usual+allUsual-coarseUsual
		}
		return found / max(usual, 1)
	}
	sharpest := 0.0
	for _, g := range grids {
		sharpest = max(sharpest, sharpness(g.Tile.X))
	}
	for _, g := range grids {
		if s := sharpness(g.Tile.X); s > 1.5 && s-1 > (sharpest-1)*0.4 && (!ok || best.Tile.X%g.Tile.X == 0) {
			best, ok = g, true
		}
	}
	return best, ok
}
