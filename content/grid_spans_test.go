package content_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/internal/sketch"
)

// fineGrid returns a map with cells of 4 pixels, so that each tile covers 4 × 4 of them.
func fineGrid(rows string) string {
	return strings.Replace(sketch.Map(rows), `tilewidth="16" tileheight="16"`, `tilewidth="4" tileheight="4"`, 1)
}

// drawn shows each cell as full (#), partly solid (+), a ledge (-), a ladder (H), something to touch (*) or empty.
func drawn(grid *content.Grid) string {
	var text []byte
	for i, cell := range grid.Cells {
		if i > 0 && i%grid.Cols == 0 {
			text = append(text, ' ')
		}
		letter := byte('.')
		switch {
		case grid.Stack(cell).Has(parts.Ladder):
			letter = 'H'
		case cell&content.CellPassable != 0:
			letter = '*'
		case cell&content.CellLedge != 0:
			letter = '-'
		case cell&content.CellShaped != 0:
			letter = '+'
		case cell&content.CellFull != 0:
			letter = '#'
		}
		text = append(text, letter)
	}
	return string(text)
}

func TestLargeTilesCollideWhereTheirShapesLie(t *testing.T) {
	shaped := func(object string) string {
		return `<tile id="0" class="solid"><objectgroup>` + object + `</objectgroup></tile>`
	}
	const sky = "..... ..... ..... ..... "
	for name, c := range map[string]struct{ level, tile, want string }{
		"a class":      {fineGrid(sky + "#...."), "", "..... ####. ####. ####. ####."},
		"at the edges": {fineGrid("..... ...#."), "", "...## ...##"},
		"a picture":    {fineGrid(sky + "_...."), "", "..... ..... ..... ####. ####."},
		"one turned":   {strings.Replace(fineGrid(sky+"_...."), ",10,", ",536870922,", 1), "", "..... ..##. ..##. ..##. ..##."},
		"one-way":      {fineGrid(sky + "-...."), "", "..... ----. ..... ..... ....."},
		"a ladder":     {fineGrid(sky + "H...."), "", "..... HHHH. HHHH. HHHH. HHHH."},
		"a slope":      {fineGrid(sky + "#...."), shaped(`<object><polygon points="0,16 16,0 16,16"/></object>`), "..... ...+. ..+#. .+##. +###."},
		"a C":          {fineGrid(sky + "#...."), shaped(`<object><polygon points="0,0 16,0 16,4 4,4 4,14 16,14 16,16 0,16"/></object>`), "..... ####. #.... #.... #+++."},
		"a slip":       {sketch.Map("... .#. ..."), shaped(`<object x="-2" y="-2" width="20" height="20"/>`), "... .#. ..."},
		"a long shape": {sketch.Map("... .#. ..."), shaped(`<object y="-16" width="24" height="32"/>`), ".#+ .#+ ..."},
	} {
		level := levelOf(t, sketch.Files{"levels/a.tmx": c.level, "tiles/tiles.tsx": sketch.Tileset(c.tile)}, content.LayerRole{Layer: "Ground", Role: parts.Solid})
		if got := drawn(&level.Grid); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestOverlappingGemsStayApart(t *testing.T) {
	grid := &levelOf(t, sketch.Files{"levels/a.tmx": fineGrid("...... *.*...")}).Grid
	col, row := grid.Home(5, 0, parts.Gem)
	got := fmt.Sprint(count(grid, parts.Gem), removable(grid), col, row, grid.Span(0, parts.Gem), grid.Stack(grid.At(3, 0)).Tiles[0].Number)
	if got != "2 12 2 1 [6 0 1 2 3 7 9] 100" || grid.TileBox(5, 0, parts.Gem).Max != fix.V(96, 32) {
		t.Errorf("got %s", got)
	}
}

func TestAHugeShapeIsRefused(t *testing.T) {
	huge := sketch.Tileset(`<tile id="0" class="solid"><objectgroup><object x="-1e8" y="-1e8" width="2e8" height="2e8"/></objectgroup></tile>`)
	if _, err := loadSketch(sketch.Files{"levels/a.tmx": sketch.Map("#"), "tiles/tiles.tsx": huge}); err == nil || !strings.Contains(err.Error(), "limit of 4194304 cells") {
		t.Errorf("got %v", err)
	}
}
