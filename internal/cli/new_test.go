package cli

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/simtest"
)

func TestANewGameChecksAndProves(t *testing.T) {
	t.Chdir(t.TempDir())
	for genre, enemy := range map[string]string{"platformer": "frog", "gallery": "uncle", "arena": "wasp", "adventure": "slime"} {
		invoke(t, "new --genre", genre, "games/"+genre).exits(exitDone)
		invoke(t, "check", "games/"+genre).exits(exitDone, "no problems")
		invoke(t, "prove --nodes 200000 --human", "games/"+genre).exits(exitDone)
		level := map[string]string{"platformer": "meadow", "gallery": "3", "arena": "pillars", "adventure": "village"}[genre]
		invoke(t, "run --ticks 240 --json --level", level, "games/"+genre).exits(exitDone, `"kind":"`+enemy+`"`)
	}
	invoke(t, "audit games/adventure --nodes 600000").exits(exitDone, "clear")
	for _, goal := range []string{"gems", "diamond", "no-damage"} {
		invoke(t, "prove games/platformer --nodes 500000 --goal", goal).exits(exitDone)
	}
}

func TestTheWayIntoTheAdventuresHillLightsItsBrazier(t *testing.T) {
	t.Chdir(t.TempDir())
	invoke(t, "new game --genre adventure").exits(exitDone)
	s, _ := source{genres: kitProgram().Genres}.at("game")
	game, err := s.open()
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage("")
	if err != nil {
		t.Fatal(err)
	}
	for x := 326; x <= 330; x++ { // wherever the hero fits the gap in the cliff
		p := simtest.Start(t, stage, 1)
		p.World.SetVariable("sword", 1)
		p.World.Teleport(p.World.Room, fix.V(x, 176))
		p.Run("up*60 attack wait*30").Until("up", func() bool { return p.World.Player().Feet().Y < fix.Int(96) })
		if saved := p.World.Progress(); saved.Room != "village" {
			t.Errorf("going up at x = %d saves %+v", x, saved)
		}
	}
}

func TestANewGameIsNamedAfterItsFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for dir, want := range map[string][2]string{
		"night_shift":   {`title = "Night Shift"`, "night-shift"},
		"Cafe\u0301 DX": {`title = "Café DX"`, "cafe-dx"},
		"it's {{.Go}}":  {`title = "It's {{.Go}}"`, "it-s-go"},
		"con":           {`title = "Con"`, "my-con"},
		"__":            {`title = "Game"`, "my-game"},
	} {
		invoke(t, "new", dir).exits(exitDone)
		invoke(t, "check", dir).exits(exitDone)
		if _, err := os.Stat(dir + "/" + want[1] + ".tiled-project"); err != nil || !strings.Contains(textOf(t, dir+"/game.toml"), want[0]) {
			t.Errorf("%s: want %s, and %v", dir, want[0], err)
		}
	}
}

func TestNewOverwritesNothing(t *testing.T) {
	inSketch(t, nil)
	sketch.Files{"art/tiles/sky.png": "mine", "blocked/tiles": "mine", "notes/todo.txt": "mine", "file": "mine"}.Write(t, ".")
	invoke(t, "new game").refuses("game.toml", "never overwritten")
	invoke(t, "new art").refuses("sky.png", "never overwritten")
	invoke(t, "new blocked").refuses("cannot be made")
	invoke(t, "new file").refuses("file")
	invoke(t, "new other --genre areana").refuses(`did you mean "arena"?`)
	for _, dir := range []string{"art", "blocked"} {
		if entries, _ := os.ReadDir(dir); len(entries) != 1 {
			t.Errorf("%s is left with %v", dir, entries)
		}
	}
	if invoke(t, "new notes").exits(exitDone); textOf(t, "notes/todo.txt") != "mine" {
		t.Error("a file that was in nobody's way has changed")
	}
}

type tiledType struct {
	ID      int
	Name    string
	UseAs   []string
	Values  []string
	Members []struct {
		Name, PropertyType string
		Value              json.RawMessage
	}
}

func tiledTypes(t *testing.T, path string) map[string]tiledType {
	t.Helper()
	var project struct{ PropertyTypes []tiledType }
	if err := json.Unmarshal([]byte(textOf(t, path)), &project); err != nil {
		t.Fatal(err)
	}
	types, ids := map[string]tiledType{}, map[int]bool{0: true}
	for _, each := range project.PropertyTypes {
		if _, twice := types[each.Name]; twice || ids[each.ID] {
			t.Errorf("%q has the name or the ID of another", each.Name)
		}
		types[each.Name], ids[each.ID] = each, true
	}
	return types
}

func TestTheTiledProjectHasTheCastAndTheRoles(t *testing.T) {
	t.Chdir(t.TempDir())
	const project = "hills/hills.tiled-project"
	invoke(t, "new hills").exits(exitDone)
	types := tiledTypes(t, project)
	for _, want := range [][2]string{{"hero", "object"}, {"frog", "object"}, {"gem", "object"}, {"gem", "layer"}, {"one-way", "tile"}, {"solid", "object"}, {"level", "map"}} {
		if !slices.Contains(types[want[0]].UseAs, want[1]) {
			t.Errorf("there is no class %q for a %s", want[0], want[1])
		}
	}
	members := map[string]string{}
	for _, member := range types["walker"].Members {
		members[member.Name] = string(member.Value) + strings.Join(types[member.PropertyType].Values, ",")
	}
	if members["careful"] != "false" || !strings.Contains(members["direction"], "left,right") {
		t.Errorf("a walker has %q", members)
	}

	sketch.Files{
		"hills/enemies/toad.toml": "sprite = \"frog\"\n[state.sit]\n",
		project:                   `{"commands": ["mine"], "propertyTypes": [{"id": 2, "name": "note", "type": "class"}, {"id": 9, "name": "hero"}]}`,
	}.Write(t, ".")
	invoke(t, "export tiled hills").exits(exitDone)
	if types = tiledTypes(t, project); types["toad"].UseAs == nil || types["note"].ID != 2 || !strings.Contains(textOf(t, project), `"mine"`) {
		t.Errorf("the project lacks the new enemy, or what was the user's:\n%s", textOf(t, project))
	}
	sketch.Files{project: "null"}.Write(t, ".")
	invoke(t, "export tiled hills").refuses("not a Tiled project")
}

// That such a module builds and passes its tests is for the end-to-end tests to show.
func TestANewGoGameHasItsActorAndTheKit(t *testing.T) {
	t.Chdir(t.TempDir())
	program := kitProgram()
	program.Source = sketch.Files{"go.mod": "go 1.99\nrequire (\n\texample.com/lib v1.2.3\n)\n", "go.sum": "sums", "sim/a.go": "a", "sim/a_test.go": ""}.FS()
	for genre, actor := range map[string]string{"platformer": "spring", "gallery": "diver", "arena": "star", "adventure": "firefly"} {
		invokeIn(t, program, "new --go --genre", genre, genre).exits(exitDone)
		for name, want := range map[string]string{
			"go.mod": "example.com/lib v1.2.3", "go.sum": "sums", "kit/sim/a.go": "a", "game/game.toml": genre,
			"main.go": actor + "Kind()", actor + "_test.go": "simtest",
		} {
			if !strings.Contains(textOf(t, genre+"/"+name), want) {
				t.Errorf("%s/%s lacks %q", genre, name, want)
			}
		}
	}
}

func TestNoTwoNewGamesShareASave(t *testing.T) {
	t.Chdir(t.TempDir())
	names := map[string]bool{}
	for _, dir := range []string{"a/mygame", "b/mygame"} {
		invoke(t, "new", dir).exits(exitDone)
		s, _ := source{genres: kitProgram().Genres}.at(dir)
		game, err := s.open()
		if err != nil {
			t.Fatal(err)
		}
		names[game.Name] = true
	}
	if len(names) != 2 {
		t.Errorf("both are called %v", names)
	}
}

func TestExportTiledKeepsWhatWasGivenToBuiltInClasses(t *testing.T) {
	const project = "game/mine.tiled-project"
	inSketch(t, sketch.Files{"mine.tiled-project": `{"propertyTypes": [
		{"id": 7, "name": "walker", "type": "class", "color": "#ff123456", "drawFill": false, "useAs": ["layer"], "members": [
			{"name": "careful", "type": "bool", "value": true}, {"name": "note", "type": "string", "value": "mine"}]},
		{"id": 3, "name": "music choice", "type": "enum", "storageType": "string", "values": ["soon"]}]}`})
	invoke(t, "export tiled game").exits(exitDone)
	types, text := tiledTypes(t, project), textOf(t, project)
	members := map[string]string{}
	for _, member := range types["walker"].Members {
		members[member.Name] += string(member.Value)
	}
	if members["careful"] != "true" || members["note"] != `"mine"` || members["direction"] == "" || types["walker"].ID != 7 ||
		!slices.Equal(types["walker"].UseAs, []string{"layer", "object", "tile"}) || !slices.Equal(types["music choice"].Values, []string{"soon", "theme"}) ||
		!strings.Contains(text, "#ff123456") || !strings.Contains(text, "drawFill") {
		t.Errorf("the walker is %+v, and the tunes are %q", types["walker"], types["music choice"].Values)
	}
}
