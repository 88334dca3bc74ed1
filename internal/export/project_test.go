package export

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/sim"
)

const walkerProject = `{"folders": ["levels"], "commands": [{"command": "/home/user/secret/run"}], "propertyTypes": [
	{"type": "class", "name": "walker", "members": [{"name": "direction", "type": "int", "propertyType": "way", "value": 1}]},
	{"type": "enum", "name": "way", "storageType": "int", "values": ["left", "right"]},
	{"type": "class", "name": "secret-boss", "members": []}]}`

func directionIn(t *testing.T, b *bundle.Bundle) string {
	t.Helper()
	game, err := b.Open(games.Genres())
	if err != nil {
		t.Fatal(err)
	}
	level, err := game.Room("a")
	if err != nil {
		t.Fatal(err)
	}
	return level.Objects[1].Properties.Text("direction", "unset")
}

func TestAnExportKeepsOnlyTheClassesThatPlay(t *testing.T) {
	b, packed := pack(t, content.Folder{Dir: ".", FS: sketch.Game(sketch.Files{
		"levels/a.tmx": sketch.Map("P.w.G #####"), "g.tiled-project": walkerProject, "enemies/secret-boss.toml": "[state.idle]\n",
	}).FS()})
	text, err := fs.ReadFile(b.Folder.FS, b.Folder.Dir+"/g.tiled-project")
	if got := directionIn(t, b); got != "right" || err != nil || strings.Contains(string(text)+strings.Join(packed, " "), "secret") {
		t.Errorf("the walker goes %s, with %v and the project %s (%v)", got, packed, text, err)
	}
}

func TestALoneMapTakesTheProjectAboveItAlong(t *testing.T) {
	for folder, want := range map[string]string{"levels": "right", "elsewhere": "unset"} {
		disk := sketch.Game(sketch.Files{folder + "/a.tmx": sketch.Map("P.w.G #####"), "g.tiled-project": walkerProject})
		genres := games.Genres()
		genre := genres[slices.IndexFunc(genres, func(g sim.Genre) bool { return g.Genre == "platformer" })]
		game, problems, err := Source{Folder: content.Folder{FS: disk.FS(), Dir: folder}, BareMap: "a.tmx", Genres: genres, Open: func(f content.Folder) (*sim.Game, error) {
			return sim.OpenMap(f, "a.tmx", content.MapFlags{}, genre)
		}}.Collect()
		if game == nil {
			t.Fatal(problems, err)
		}
		b, err := bundle.Read(bytes.NewReader(game.Bundle), int64(len(game.Bundle)))
		if err != nil {
			t.Fatal(err)
		}
		if got := directionIn(t, b); got != want {
			t.Errorf("from %s the walker's direction is %s, want %s", folder, got, want)
		}
	}
}
