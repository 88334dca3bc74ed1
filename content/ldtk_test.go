package content_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/sketch"
)

// caves is a game of package ldtk's sample, with pairs of old and new text replaced in its main file.
func caves(t testing.TB, pairs ...string) sketch.Files {
	files := sketch.Files{"game.toml": `layers.hard = "solid"`}
	for _, name := range []string{"caves.ldtk", "caves/Cellar.ldtkl", "tiles.png"} {
		data, err := os.ReadFile("../ldtk/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		files["levels/"+name] = string(data)
	}
	files["levels/caves.ldtk"] = strings.NewReplacer(pairs...).Replace(files["levels/caves.ldtk"])
	return files
}

func roomIn(t *testing.T, files sketch.Files, name string) *content.Room {
	t.Helper()
	game, problems := openSketch(files, content.MapFlags{})
	if problems != nil {
		t.Fatal(problems)
	}
	room, err := game.Room(name)
	if err != nil {
		t.Fatal(err)
	}
	return room
}

func TestLDtkLevelsAreRooms(t *testing.T) {
	files := caves(t)
	mouth, hall, cellar := roomIn(t, files, "Mouth"), roomIn(t, files, "Hall"), roomIn(t, files, "Cellar")
	if got := rolesInRow(&mouth.Grid, 2) + " / " + rolesInRow(&mouth.Grid, 3); got != "scenery scenery scenery gem scenery scenery / solid solid solid solid solid solid" {
		t.Errorf("the roles are %s", got)
	}
	if !mouth.SharesEdge(hall) || mouth.Touches(cellar) || hall.Touches(cellar) {
		t.Error("rooms must join where they touch at one depth, and nowhere else")
	}
	exit, player := hall.Objects[0], mouth.Objects[0]
	if exit.Properties.Text("to", "") != "Cellar" || exit.Properties.Text("at", "") != fmt.Sprint(cellar.Objects[0].ID) {
		t.Errorf("the exit has %v", exit.Properties)
	}
	if player.Box != content.CellBox(1, 2) || mouth.Properties.Text("title", "") != "The caves" {
		t.Errorf("the player is at %v in %v", player.Box, mouth.Properties)
	}
	if got := mouth.Problem(player.Place(), "fault").Error(); got != `my/levels/caves.ldtk: level "Mouth", entity Player at 8,16: fault` {
		t.Error(got)
	}
	linear := caves(t, "GridVania", "LinearHorizontal")
	if roomIn(t, linear, "Mouth").Touches(roomIn(t, linear, "Hall")) {
		t.Error("the levels of a linear world join")
	}
}

func TestLDtkNamesThatAreTaken(t *testing.T) {
	files := caves(t)
	files["levels/Hall.tmx"] = sketch.Map("#")
	if game, problems := openSketch(files, content.MapFlags{}); !slices.Equal(game.Maps(), []string{"Hall", "Mouth", "World.Hall", "Cellar"}) {
		t.Errorf("the maps are %q: %v", game.Maps(), problems)
	}
}

func TestEntitiesKeepTheirIDsThroughEdits(t *testing.T) {
	before := roomIn(t, caves(t), "Mouth").Objects
	after := roomIn(t, caves(t, `"entityInstances":[`, `"entityInstances":[{"__identifier":"New","iid":"n"},{"__identifier":"New","iid":"n"},`, "Mouth", "Gate"), "Gate").Objects
	if after[2].ID != before[0].ID || after[0].ID == after[1].ID {
		t.Errorf("the IDs were %v and are %v", before, after)
	}
}

func TestAnIntGridThatIsFinerThanTheTiles(t *testing.T) {
	room := roomIn(t, caves(t, `"IntGrid","__cWid":6,"__cHei":4,"__gridSize":8`, `"IntGrid","__cWid":6,"__cHei":4,"__gridSize":4`), "Mouth")
	if got := extent(&room.Grid, "solid") + ", " + extent(&room.Grid, "gem"); got != "(0,24)-(48,32) 384, (24,16)-(32,24) 64" {
		t.Error(got)
	}
}

func TestTaggedTilesTakeRoles(t *testing.T) {
	files := caves(t, `"__pxTotalOffsetY":-1`, `"__pxTotalOffsetY":-8`)
	files["game.toml"] = `tiles.soft = "spike"`
	if got := rolesInRow(&roomIn(t, files, "Mouth").Grid, 2); got != "spike scenery scenery gem scenery scenery" {
		t.Error(got)
	}
}

// drawsAsLDtk compares the maps that are made of levels with the levels. Layers that are partly clear round twice.
func drawsAsLDtk(t *testing.T, game *content.Game) {
	t.Helper()
	for _, name := range game.Maps() {
		room, err := game.Room(name)
		if err != nil {
			t.Fatal(err)
		}
		got, err := gfx.RenderMap(room.Map, gfx.MapOptions{NoObjects: true})
		if err != nil {
			t.Fatal(err)
		}
		want := image.NewRGBA(image.Rectangle{Max: room.LDtk.Size})
		room.LDtk.Draw(want)
		for i := range want.Rect.Dx() * want.Rect.Dy() {
			x, y := i%want.Rect.Dx(), i/want.Rect.Dx()
			a, b, back := got.RGBAAt(x, y), want.RGBAAt(x, y), room.Map.Background
			for _, c := range [][3]uint8{{a.R, b.R, back.R}, {a.G, b.G, back.G}, {a.B, b.B, back.B}} {
				if off := int(c[0]) + int(c[2])*int(255-a.A)/255 - int(c[1]); off < -2 || off > 2 {
					t.Fatalf("%s: pixel %d,%d is %v over %v, want %v", name, x, y, a, back, b)
				}
			}
		}
	}
}

func TestLDtkLevelsLookTheSameAsMaps(t *testing.T) {
	for _, files := range []sketch.Files{caves(t), caves(t, "autoLayerTiles", "x", "gridTiles", "x")} {
		game, _ := openSketch(files, content.MapFlags{})
		drawsAsLDtk(t, game)
	}
}

func TestCorpusLDtkLevelsLookTheSameAsMaps(t *testing.T) {
	if os.Getenv("TICKCADE_CORPUS") == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	projects, _ := filepath.Glob(filepath.Join(os.Getenv("TICKCADE_CORPUS"), "ldtk/*/*.ldtk"))
	for _, project := range projects {
		game, err := content.OpenMap(content.Folder{FS: os.DirFS(filepath.Dir(project)), Dir: "."}, filepath.Base(project), content.MapFlags{}, testGenres[0])
		if err != nil {
			t.Fatal(err)
		}
		drawsAsLDtk(t, game)
	}
}

func TestALayerThatItsParallaxShrinks(t *testing.T) {
	grass := roomIn(t, caves(t, `{"uid":2}`, `{"uid":2,"parallaxFactorX":0.5,"parallaxScaling":true}`), "Mouth").Map.Layers[1]
	if got := fmt.Sprint(grass.Image.Pixels.Rect.Size(), grass.Parallax, grass.Offset); got != "(6,4) {0.5 1} {12 12}" {
		t.Error(got)
	}
}

func TestAnLDtkLevelPastTheLimit(t *testing.T) {
	game, _ := openSketch(caves(t, `"pxWid":48`, `"pxWid":40000`), content.MapFlags{})
	if _, err := game.Room("Hall"); !strings.Contains(fmt.Sprint(err), `caves.ldtk: level "Hall": it spans 5000 by 4 tiles, past the limit of 4096`) {
		t.Error(err)
	}
}

func FuzzLDtkRooms(f *testing.F) {
	files := caves(f)
	f.Add(files["levels/caves.ldtk"])
	f.Fuzz(func(t *testing.T, text string) {
		files["levels/caves.ldtk"] = text
		game, _ := openSketch(files, content.MapFlags{})
		for _, name := range game.Maps() {
			if room, err := game.Room(name); err != nil && !strings.Contains(err.Error(), "; ") {
				t.Fatalf("%q has no cure", err)
			} else if room != nil {
				_, _ = gfx.NewScene(room.Map, gfx.SceneOptions{Room: room}) // it may pass a limit
			}
		}
	})
}

func TestPointsAreAPath(t *testing.T) {
	cellar := roomIn(t, caves(t), "Cellar")
	path, fault := cellar.ObjectNamed("#" + cellar.Objects[2].Properties.Text("path", ""))
	if path == nil {
		t.Fatal(fault)
	}
	if got := fmt.Sprint(path.Points); got != fmt.Sprint([]fix.Vec{fix.V(40, 8), fix.V(72, 8)}) {
		t.Errorf("the path is %s, and the entity has %v", got, cellar.Objects[2].Properties)
	}
}
