package content_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/sketch"
)

// withWalls is a map of 6 by 4 empty cells, with an object layer "walls".
func withWalls(objects string) string {
	return sketch.Map("...... ...... ...... ......", `<objectgroup name="walls">`+objects+`</objectgroup>`)
}

func drawnRoom(t *testing.T, role, objects string) *content.Room {
	t.Helper()
	return levelOf(t, sketch.Files{"levels/a.tmx": withWalls(objects)}, content.LayerRole{Layer: "walls", Role: role})
}

// covers reports whether a role fills some of one square unit.
func covers(grid *content.Grid, role string, x, y int) bool {
	unit := fix.BoxAt(fix.V(x&15, y&15), fix.V(1, 1))
	for _, tile := range grid.Stack(grid.At(x>>4, y>>4)).Tiles {
		if tile.Role == role && tile.Shape.Overlaps(unit) {
			return true
		}
	}
	return false
}

// extent returns the box around all that a role fills, and how many square units that is.
func extent(grid *content.Grid, role string) string {
	var box image.Rectangle
	area := 0
	for y := grid.Row * 16; y < (grid.Row+grid.Rows)*16; y++ {
		for x := grid.Col * 16; x < (grid.Col+grid.Cols)*16; x++ {
			if covers(grid, role, x, y) {
				box, area = box.Union(image.Rect(x, y, x+1, y+1)), area+1
			}
		}
	}
	return fmt.Sprint(box, " ", area)
}

func TestShapesAreLaidIntoTheGrid(t *testing.T) {
	for _, c := range [][3]string{
		{"off the grid", `<object x="5" y="7" width="40" height="20"/>`, "(5,7)-(45,27) 800"},
		{"dragged up and to the left", `<object x="45" y="27" width="-40" height="-20"/>`, "(5,7)-(45,27) 800"},
		{"dragged up", `<object x="5" y="27" width="40" height="-20"/>`, "(5,7)-(45,27) 800"},
		{"by an unsteady hand", `<object x="15.8" y="31.9" width="32.4" height="16.2"/>`, "(16,32)-(48,48) 512"},
		{"past the edge", `<object x="-50" y="60" width="500" height="99"/>`, "(0,60)-(96,64) 384"},
		{"turned", `<object x="40" y="8" width="30" height="10" rotation="90"/>`, "(30,8)-(40,38) 300"},
		{"a sliver", `<object x="20" y="0" width="0.2" height="40"/>`, "(20,0)-(21,40) 40"},
		{"with no height", `<object x="20" y="9" width="30"/>`, "(20,9)-(50,10) 30"},
		{"a ramp", `<object x="0" y="64"><polygon points="0,0 32,-32 32,0"/></object>`, "(0,32)-(32,64) 528"},
		{"a C", `<object><polygon points="0,0 40,0 40,8 8,8 8,40 40,40 40,48 0,48"/></object>`, "(0,0)-(40,48) 896"},
		{"an open line", `<object><polyline points="4,4 4,40 60,40"/></object>`, "(4,4)-(60,41) 92"},
		{"a tile, stretched and flipped", `<object gid="1073741825" x="8" y="40" width="32" height="8"/>`, "(8,32)-(40,40) 256"},
		{"of an unknown class", `<object class="wall" width="3" height="3"/>`, "(0,0)-(3,3) 9"},
		{"no shapes", `<object x="9" y="9"><point/></object><object class="scenery" width="9" height="9"/><object class="gem" width="9" height="9"/>`, "(0,0)-(0,0) 0"},
	} {
		if got := extent(&drawnRoom(t, "solid", c[1]).Grid, "solid"); got != c[2] {
			t.Errorf("%s: got %s, want %s", c[0], got, c[2])
		}
	}
}

func TestATileObjectHasTheOutlineOfItsPicture(t *testing.T) {
	half := levelOf(t, sketch.Files{"levels/a.tmx": sketch.Map("_")}).Map.Layers[0].Cells[0]
	for flips, want := range map[uint32]string{0: "(8,24)-(40,40) 512", 1 << 30: "(8,8)-(40,24) 512"} {
		room := drawnRoom(t, "solid", fmt.Sprintf(`<object gid="%d" x="8" y="40" width="32" height="32"/>`, uint32(half)|flips))
		if got := extent(&room.Grid, "solid"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEllipsesAreRightToTheUnit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		left, top, w, h := 30*random.Float64(), 20*random.Float64(), 8+50*random.Float64(), 8+35*random.Float64()
		grid := &drawnRoom(t, "solid", fmt.Sprintf(`<object x="%f" y="%f" width="%f" height="%f"><ellipse/></object>`, left, top, w, h)).Grid
		for i := range 96 * 64 {
			x, y := float64(i%96)+0.5-left-w/2, float64(i/96)+0.5-top-h/2
			inside, outside := math.Hypot(x/(w/2-1), y/(h/2-1)) < 1, math.Hypot(x/(w/2+1.6), y/(h/2+1.6)) > 1
			if got := covers(grid, "solid", i%96, i/96); inside && !got || outside && got {
				t.Fatalf("%.1f by %.1f at %.1f,%.1f: unit %d,%d is wrong", w, h, left, top, i%96, i/96)
			}
		}
	}
}

func TestShapesOfOtherRoles(t *testing.T) {
	const tall = `<object x="8" y="6" width="16" height="50"/>`
	if got := extent(&drawnRoom(t, "one-way", tall).Grid, "one-way"); got != "(8,6)-(24,16) 160" {
		t.Errorf("a one-way shape is %s, want only its top", got)
	}
	if got := extent(&drawnRoom(t, "ladder", `<object x="8" y="22" width="16" height="40"/>`).Grid, "one-way"); got != "(8,22)-(24,32) 160" {
		t.Errorf("the top of a ladder is %s", got)
	}
	if grid := &drawnRoom(t, "brick", tall).Grid; count(grid, "brick") != 1 || len(grid.Span(0, "brick")) != 8 {
		t.Errorf("a brick is %d things over the cells %v", count(grid, "brick"), grid.Span(0, "brick"))
	}
	if room := drawnRoom(t, "gem", tall); count(&room.Grid, "gem") != 0 || len(room.Objects) != 1 || room.Objects[0].Class != "gem" {
		t.Errorf("a gem is not an actor: %v", room.Objects)
	}
}

func TestARoleForTilesLeavesObjectsAlone(t *testing.T) {
	const zone = `<objectgroup name="%s"><object name="zone" width="16" height="16"/></objectgroup>`
	for _, more := range []string{
		fmt.Sprintf(zone, "Ground"),
		`<group class="solid"><layer name="in"><data encoding="csv">0</data></layer>` + fmt.Sprintf(zone, "zones") + `</group>`,
	} {
		room := levelOf(t, sketch.Files{"levels/a.tmx": sketch.Map(".", more)}, content.LayerRole{Layer: "Ground", Role: "solid"})
		if room.Grid.Has("solid") {
			t.Errorf("%s is solid", more)
		}
	}
}

func TestAnInfiniteMapGrowsToItsShapes(t *testing.T) {
	room := levelOf(t, sketch.Files{"levels/a.tmx": `<map orientation="orthogonal" infinite="1" tilewidth="32" tileheight="32">
		<objectgroup class="solid" offsetx="-64"><object y="64" width="128" height="32"/></objectgroup></map>`})
	if got := extent(&room.Grid, "solid"); got != "(-32,32)-(32,48) 1024" {
		t.Errorf("got %s", got)
	}
}

func TestTooManyShapesAreRefused(t *testing.T) {
	const wide = `<map orientation="orthogonal" width="4096" height="64" tilewidth="16" tileheight="16"><objectgroup class="%s">%s</objectgroup></map>`
	for _, c := range [][3]string{
		{"solid", strings.Repeat(`<object width="65536" height="1"/>`, 40), "limit of 4194304 units across"},
		{"brick", `<object width="65536" height="1024"/>`, "limit of 4194304 cells covered"},
	} {
		if _, err := loadSketch(sketch.Files{"levels/a.tmx": fmt.Sprintf(wide, c[0], c[1])}); !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}

func FuzzShapes(f *testing.F) {
	f.Add(`<object x="5" y="7" width="40" height="20" rotation="33"><ellipse/></object><object gid="7" class="brick" y="9" width="70" height="9"/>`)
	f.Add(`<object class="ladder"><polyline points="4,4 4,40 60,-40"/></object><object class="one-way"><polygon points="0,0 90,9 0,9 90,0"/></object>`)
	f.Fuzz(func(t *testing.T, objects string) {
		room, err := loadSketch(sketch.Files{"levels/a.tmx": withWalls(objects)}, content.LayerRole{Layer: "walls", Role: "solid"})
		if err != nil {
			return
		}
		for _, stack := range room.Grid.Stacks {
			for x := range content.TileUnits {
				if stack.Solid.Top[x] < 0 || stack.Solid.Bottom[x] > content.TileSide {
					t.Fatalf("%v leaves its cell", stack.Solid)
				}
			}
		}
	})
}
