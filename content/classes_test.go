package content_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/sketch"
)

// project returns a Tiled project. Each class is its name, what may have it, and its members as NAME=JSON.
func project(classes ...string) string {
	for i, class := range classes {
		words := strings.Fields(class)
		for j, member := range words[2:] {
			name, value, _ := strings.Cut(member, "=")
			words[2+j] = fmt.Sprintf(`{"name": %q, "value": %s}`, name, value)
		}
		classes[i] = fmt.Sprintf(`{"type": "class", "name": %q, "useAs": [%q], "members": [%s]}`, words[0], words[1], strings.Join(words[2:], ","))
	}
	return `{"propertyTypes": [` + strings.Join(classes, ",") + `]}`
}

// inGroup puts a map's tile layer in a group of class "bonus", and gives the two some properties.
func inGroup(level, group, layer string) string {
	return strings.NewReplacer(
		"<layer ", `<group class="bonus">`+sketch.Properties(strings.Fields(group)...)+"<layer ",
		"</layer>", sketch.Properties(strings.Fields(layer)...)+"</layer></group>").Replace(level)
}

func TestWhereAPrizeGetsItsProperties(t *testing.T) {
	ownTile := sketch.Tileset(`<tile id="7" class="prize">` + sketch.Properties("value=1", "item=gem", "spent=0") + `</tile>`)
	const ofTile, ofGroup = `prize tile value=4 item="heart" spent=4`, `bonus layer value=5 item="mushroom" spent=5`
	for name, c := range map[string]struct{ tileset, group, layer, project, want string }{
		"nowhere":           {sketch.Tileset(), "", "", project(), "100 gem none"},
		"a new project":     {sketch.Tileset(), "", "", project(`prize tile value=100 item="gem" spent=0`), "100 gem none"},
		"another use":       {sketch.Tileset(), "", "", project("prize object value=4"), "100 gem none"},
		"the group's class": {sketch.Tileset(), "", "", project(ofGroup, "prize tile value=100"), "5 mushroom 5"},
		"the tile's class":  {sketch.Tileset(), "", "", project(ofGroup, ofTile), "4 heart 4"},
		"the group":         {sketch.Tileset(), "value=3 item=mushroom spent=3", "", project(ofTile), "3 mushroom 3"},
		"the layer":         {sketch.Tileset(), "value=3 item=mushroom spent=3", "Value=2 spent=2", project(), "2 mushroom 2"},
		"the tile":          {ownTile, "", "value=2 item=heart spent=2", project(ofTile), "1 gem 0"},
	} {
		level := levelOf(t, sketch.Files{"levels/a.tmx": inGroup(sketch.Map("?"), c.group, c.layer), "tiles/tiles.tsx": c.tileset, "g.tiled-project": c.project})
		scene, err := gfx.NewScene(level.Map, gfx.SceneOptions{Room: level})
		if err != nil {
			t.Fatal(err)
		}
		prize, spent := level.Grid.Stack(level.Grid.At(0, 0)).Tiles[0], "none"
		if art := scene.Layers[0].Tiles[8].Spent; art != nil {
			spent = fmt.Sprint((art.At(0).Image().Pix[0] - 120) / 12) // a tile's red tells its id
		}
		if got := fmt.Sprint(prize.Number, " ", prize.Choice, " ", spent); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestClassDefaultsOfMapsLayersAndObjects(t *testing.T) {
	text := inGroup(sketch.Map("#w", sketch.Object(7, "Walker", 0, 0, "Speed=3"), sketch.Object(8, "gem", 0, 0)), "", "drift-x=1")
	text = strings.NewReplacer("<map ", `<map class="level" `, `name="Cast">`, `name="Cast">`+sketch.Properties("value=500", "speed=9")).Replace(text)
	level := levelOf(t, sketch.Files{
		"levels/a.tmx":    text,
		"g.tiled-project": project(`level map title="" music="cave" greyscale=true`, "bonus layer drift-x=2", "walker object speed=2", "gem object value=7"),
	})
	scene, err := gfx.NewScene(level.Map, gfx.SceneOptions{Room: level})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintln(level.Properties.Text("title", "untitled"), level.Properties.Text("music", ""), scene.Grey, scene.Layers[0].Drift.X)
	for _, object := range level.Objects {
		got += fmt.Sprintf("%d:%s ", len(object.Properties), object.Properties[0].Value)
	}
	if got != "untitled cave true 3\n1:2 1:3 1:500 " {
		t.Errorf("got %s", got)
	}
}

func TestFaultsInWhatIsInherited(t *testing.T) {
	plain := sketch.Map("?w")
	for want, files := range map[string]sketch.Files{
		`my/levels/a.tmx: layer "Ground": "item" cannot be "hart"`: {"levels/a.tmx": inGroup(plain, "item=hart", "")},
		`my/g.tiled-project:1: the project is damaged`:             {"levels/a.tmx": plain, "g.tiled-project": "{"},
		`my/h.tiled-project: class "walker": my/g.tiled-project gives this class other defaults`: {
			"levels/a.tmx": plain, "g.tiled-project": project("walker object speed=2"), "h.tiled-project": project("walker object speed=3"),
		},
	} {
		level, err := loadSketch(files)
		if err == nil {
			err = level.Warnings
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
