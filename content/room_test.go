package content_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/internal/sketch"
)

func loadSketch(files sketch.Files, layers ...content.LayerRole) (*content.Room, error) {
	game, problems := openSketch(files, content.MapFlags{Layers: layers})
	if problems != nil {
		return nil, problems
	}
	game.DeclareClass("gem", nil) // as a genre does, so that a gem object is no shape
	return game.Room("a")
}

func levelOf(t *testing.T, files sketch.Files, layers ...content.LayerRole) *content.Room {
	t.Helper()
	level, err := loadSketch(files, layers...)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// rolesOf returns the roles in a cell, in the order in which the genre declares them.
func rolesOf(grid *content.Grid, cell content.Cell) string {
	roles := slices.DeleteFunc(parts.Roles().Names(), func(role string) bool { return !grid.Stack(cell).Has(role) })
	return cmp.Or(strings.Join(roles, "+"), content.Scenery)
}

func count(grid *content.Grid, role string) (tiles int) {
	for range grid.Homes(role) {
		tiles++
	}
	return tiles
}

// removable counts the roles that can be taken from each cell.
func removable(grid *content.Grid) (roles int) {
	for _, cell := range grid.Cells {
		roles += len(slices.Collect(grid.Stack(cell).Removable()))
	}
	return roles
}

func rolesInRow(grid *content.Grid, row int) string {
	var roles []string
	for col := range grid.Cols {
		roles = append(roles, rolesOf(grid, grid.At(col, row)))
	}
	return strings.Join(roles, " ")
}

func TestWhereARoleComesFrom(t *testing.T) {
	plain := sketch.Map("#o.")
	classed := strings.Replace(plain, `name="Ground"`, `name="Ground" class="Ladder"`, 1)
	grouped := strings.NewReplacer("<layer ", `<group name="All"><layer `, "</layer>", "</layer></group>").Replace(plain)
	for name, c := range map[string]struct {
		level, settings string
		flags           []content.LayerRole
		want            string
	}{
		"nowhere":             {plain, "", nil, "scenery"},
		"the layer's class":   {classed, "", nil, "ladder"},
		"settings over class": {classed, `layers.ground = "spike"`, nil, "spike"},
		"flag over settings":  {classed, `layers.ground = "spike"`, []content.LayerRole{{Layer: " GROUND", Role: parts.Gem}}, "gem"},
		"turned off":          {classed, `layers.ground = "scenery"`, nil, "scenery"},
		"a group":             {grouped, `layers.all = "lava"`, nil, "lava"},
	} {
		level := levelOf(t, sketch.Files{"levels/a.tmx": c.level, "game.toml": c.settings}, c.flags...)
		if got := rolesInRow(&level.Grid, 0); got != "solid "+c.want+" scenery" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestLayersPileUpAndTilesComeOff(t *testing.T) {
	over := `<layer name="Over" width="4" height="3" offsety="16"><data encoding="csv">0,6,6,0,0,0,0,0,1,1,1,1</data></layer>`
	grid := &levelOf(t, sketch.Files{"levels/a.tmx": sketch.Map(".... ?BH. ..H.", over)}).Grid
	if got := rolesInRow(grid, 1) + " / " + rolesInRow(grid, 2); got != "prize gem+brick one-way+ladder+gem scenery / scenery scenery ladder scenery" || count(grid, parts.Gem) != 2 || count(grid, parts.Prize) != 1 || removable(grid) != 4 {
		t.Errorf("got %s, with %d gems and %d changes", got, count(grid, parts.Gem), removable(grid))
	}
	spent, broken := grid.Without(grid.At(0, 1), parts.Prize), grid.Without(grid.At(1, 1), parts.Brick)
	if rolesOf(grid, spent) != parts.Solid || broken&(content.CellFull|content.CellPassable) != content.CellPassable || grid.Without(broken, parts.Gem) != 0 {
		t.Errorf("a spent prize is %v, and a broken brick leaves %v", rolesOf(grid, spent), rolesOf(grid, broken))
	}
	if grid.At(-1, 1) != 0 || grid.At(4, 0) != 0 {
		t.Error("there are tiles outside the grid")
	}
}

func TestShapes(t *testing.T) {
	const (
		slope                 = `<object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object>`
		flipX, flipY, flipXY  = 0x80000000, 0x40000000, 0x20000000
		solid, plain, halfway = 1, 9, 10
	)
	for name, c := range map[string]struct {
		gid    uint32
		shapes string // of the plain tile
		want   string // the spans of columns 0, 7 and 15
	}{
		"a class fills the cell":  {solid, "", "0-16 0-16 0-16"},
		"the picture's outline":   {halfway, "", "8-16 8-16 8-16"},
		"an outline upside down":  {halfway | flipY, "", "0-8 0-8 0-8"},
		"an outline on its side":  {halfway | flipXY, "", "0-0 0-0 0-16"},
		"a slope":                 {plain, slope, "15-16 8-16 0-16"},
		"a mirrored slope":        {plain | flipX, slope, "0-16 7-16 15-16"},
		"clipped to the cell":     {plain, `<object x="4" y="-9" width="40" height="12.5"/>`, "0-0 0-3.5 0-3.5"},
		"a hair short of an edge": {plain, `<object x="0.2" y="0.2" width="15.6" height="15.7"/>`, "0-16 0-16 0-16"},
		"a turned rectangle":      {plain, `<object x="16" y="2" width="4" height="16" rotation="90"/>`, "2-6 2-6 2-6"},
		"a line is a plank":       {plain, `<object x="0" y="4"><polyline points="0,0 16,0"/></object>`, "4-5 4-5 4-5"},
		"two shapes":              {plain, `<object width="2" height="2"/><object y="12" width="8" height="2"/>`, "0-14 12-14 0-0"},
		"a point is no shape":     {plain, `<object x="3" y="3"><point/></object>`, "0-16 0-16 0-16"},
	} {
		grid := &levelOf(t, sketch.Files{
			"tiles/tiles.tsx": sketch.Tileset(`<tile id="8"><objectgroup>` + c.shapes + `</objectgroup></tile>`),
			"levels/a.tmx":    strings.Replace(sketch.Map("#"), ">1<", fmt.Sprintf(">%d<", c.gid), 1),
		}, content.LayerRole{Layer: "Ground", Role: parts.Solid}).Grid
		s := grid.Stack(grid.At(0, 0)).Solid
		got := fmt.Sprintf("%v-%v %v-%v %v-%v", s.Top[0], s.Bottom[0], s.Top[7], s.Bottom[7], s.Top[15], s.Bottom[15])
		if full := grid.At(0, 0)&content.CellFull != 0; got != c.want || full != (got == "0-16 0-16 0-16") {
			t.Errorf("%s: got %s (full: %v), want %s", name, got, full, c.want)
		}
	}
}

func TestUnitsDoNotDependOnPixels(t *testing.T) {
	for _, c := range []struct {
		side       int
		settings   string
		tilePixels int
	}{{8, "", 16}, {16, "", 16}, {18, "", 32}, {128, "", 32}, {128, "scale = 1", 16}, {18, "pixel-for-pixel = true", 18}, {8, "pixel-for-pixel = true\nscale = 3", 24}} {
		object := fmt.Sprintf(`<object id="1" class="Lift" x="%d" y="0" width="%d" height="%d"/>`, c.side, 2*c.side, c.side/2)
		text := strings.Replace(sketch.Map("... ###", object, `<object id="2" x="1" y="1"/>`), `tilewidth="16" tileheight="16"`, fmt.Sprintf(`tilewidth="%d" tileheight="%[1]d"`, c.side), 1)
		level := levelOf(t, sketch.Files{"levels/a.tmx": text, "game.toml": c.settings})
		if level.TilePixels != c.tilePixels || level.Bounds.Max != fix.V(48, 32) || len(level.Objects) != 1 || level.Objects[0].Box != fix.BoxAt(fix.V(16, 0), fix.V(32, 8)) {
			t.Errorf("%+v: %d pixels a tile, bounds %v, objects %+v", c, level.TilePixels, level.Bounds, level.Objects)
		}
	}
}

func infiniteMap(col int) string {
	return fmt.Sprintf(`<map orientation="orthogonal" infinite="1" width="1" height="1" tilewidth="16" tileheight="16">
		<tileset firstgid="1" source="../tiles/tiles.tsx"/>
		<layer name="Ground"><data encoding="csv"><chunk x="%d" y="-1" width="1" height="1">1</chunk></data></layer></map>`, col)
}

func TestNegativeCells(t *testing.T) {
	level := levelOf(t, sketch.Files{"levels/a.tmx": infiniteMap(-5)})
	if level.Bounds != fix.BoxAt(fix.V(-256, -256), fix.V(256, 256)) || level.Grid.At(-5, -1)&content.CellFull == 0 || content.CellOf(-1) != -1 {
		t.Errorf("bounds %v, cell %b", level.Bounds, level.Grid.At(-5, -1))
	}
}

func TestLevelProblems(t *testing.T) {
	for want, text := range map[string]string{
		"my/levels/a.tmx: tiles lie past the limit":          infiniteMap(20_000),
		"my/levels/a.tmx: the map has no tiles":              strings.Replace(infiniteMap(0), ">1<", ">0<", 1),
		"my/levels/a.tmx: object 4 (hero): it lies past":     sketch.Map("#", sketch.Object(4, "hero", 20_000, 0)),
		`my/levels/a.tmx: layer "Ground": its tiles have ro`: strings.Replace(sketch.Map("#"), `name="Ground"`, `name="Ground" offsetx="3"`, 1),
	} {
		level, err := loadSketch(sketch.Files{"levels/a.tmx": text})
		if err == nil {
			err = level.Warnings
		}
		if !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}

func FuzzLevel(f *testing.F) {
	f.Add(sketch.Map("P*?G Ho_B -^~#"), `<tile id="8"><objectgroup><object x="1" y="2" width="9" height="30" rotation="40"><ellipse/></object></objectgroup></tile>`)
	f.Add(infiniteMap(-5), `<tileoffset x="3" y="-4"/>`)
	f.Fuzz(func(t *testing.T, text, tiles string) {
		level, err := loadSketch(sketch.Files{"levels/a.tmx": text, "tiles/tiles.tsx": sketch.Tileset(tiles), "game.toml": `layers.ground = "solid"`})
		if err != nil {
			return
		}
		for _, stack := range level.Grid.Stacks {
			for x, top := range stack.Solid.Top {
				if bottom := stack.Solid.Bottom[x]; top < 0 || bottom < top || bottom > content.TileSide {
					t.Fatalf("a column spans from %v to %v", top, bottom)
				}
			}
		}
	})
}

func TestNoObjectIsNamedByNothing(t *testing.T) {
	room := content.Room{Objects: []content.Object{{ID: 1, Name: "door"}, {ID: 2}}}
	for name, want := range map[string]*content.Object{"": nil, " ": nil, "Door": &room.Objects[0], "#2": &room.Objects[1]} {
		if got, fault := room.ObjectNamed(name); got != want || (fault == "") != (want != nil) {
			t.Errorf("%q names %v: %s", name, got, fault)
		}
	}
}
