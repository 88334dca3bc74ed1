package content_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/sketch"
)

// withMaps adds maps of 4 × 2 cells.
func withMaps(files sketch.Files, names ...string) sketch.Files {
	for _, name := range names {
		files["levels/"+name] = sketch.Map(".... ####")
	}
	return files
}

// worldOf returns a world file. Each map is "FILE X Y", in pixels.
func worldOf(maps ...string) string {
	for i, m := range maps {
		fields := strings.Fields(m)
		maps[i] = fmt.Sprintf(`{"fileName": %q, "x": %s, "y": %s}`, fields[0], fields[1], fields[2])
	}
	return `{"type": "world", "maps": [` + strings.Join(maps, ",") + `]}`
}

func roomOf(t *testing.T, game *content.Game, name string) *content.Room {
	t.Helper()
	room, err := game.Room(name)
	if err != nil {
		t.Fatal(err)
	}
	return room
}

func TestMapsAreFoundByName(t *testing.T) {
	files := withMaps(sketch.Files{}, "Deep Cave.tmx", "deep-cave.tmx", "cafe\u0301.TMX", "hall.json", "hall.tmx", "v1.2.tmj", ".hidden.tmx", "notes.txt", "old/x.tmx")
	game, _ := openSketch(files, content.MapFlags{})
	if want := []string{"Deep Cave", "café", "deep-cave", "hall", "v1.2"}; !slices.Equal(game.Maps(), want) {
		t.Errorf("got %q, want %q", game.Maps(), want)
	}
	for written, want := range map[string]string{
		"hall": "hall", " Hall ": "hall", "hall.TMX": "hall", `..\levels\hall.tmx`: "hall", "levels/hall.tmj": "hall", "cafe\u0301": "café",
		"deep-cave": "deep-cave", "Deep Cave.tmx": "Deep Cave", "v1.2": "v1.2", "v1": "", "hal": "", "": "", "x": "",
	} {
		if got, ok := game.MapNamed(written); got != want || ok != (want != "") {
			t.Errorf("%q means %q, %t; want %q", written, got, ok, want)
		}
	}
	if got, err := game.MapPath("hall"); got != "levels/hall.tmx" || err != nil {
		t.Errorf("of two maps with one name it takes %q, %v", got, err)
	}
	if _, err := game.MapPath("hal"); !strings.Contains(fmt.Sprint(err), `did you mean "hall"?`) {
		t.Errorf("got %v", err)
	}
}

func TestFaultsInTheListOfLevels(t *testing.T) {
	for list, want := range map[string]string{`["hal"]`: `did you mean "hall"?`, `["hall", "hall"]`: "listed twice", "[]": "is empty"} {
		_, problems := openSketch(withMaps(sketch.Files{"game.toml": "levels = " + list}, "hall.tmx"), content.MapFlags{})
		if got := fmt.Sprint(problems.Err()); !strings.Contains(got, "game.toml:1: ") || !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", list, got, want)
		}
	}
}

func TestRoomsMeetWhereTheirWorldPutsThem(t *testing.T) {
	game, problems := openSketch(withMaps(sketch.Files{
		"levels/one.world": worldOf("a.tmx 0 0", "right.tmx 64 16", "above.tmx -48 -32", "corner.tmx 64 32", "apart.tmx 80 0"),
		"two.world":        worldOf("levels/other.tmx 64 0"),
	}, "a.tmx", "right.tmx", "above.tmx", "corner.tmx", "apart.tmx", "other.tmx", "loose.tmx"), content.MapFlags{})
	if problems != nil {
		t.Fatal(problems)
	}
	a := roomOf(t, game, "a")
	for name, want := range map[string][2]bool{
		"right": {true, true}, "above": {true, true}, "corner": {true, false}, "apart": {}, "other": {}, "loose": {},
	} {
		b := roomOf(t, game, name)
		if got := [2]bool{a.Touches(b), a.SharesEdge(b)}; got != want || got != [2]bool{b.Touches(a), b.SharesEdge(a)} {
			t.Errorf("%s: touching and sharing an edge are %v, want %v both ways", name, got, want)
		}
	}
	if got := roomOf(t, game, "above").CellsInWorld(); got != image.Rect(-3, -2, 1, 0) {
		t.Errorf("it covers %v", got)
	}
	got := fmt.Sprint(game.MapsOfWorld(a.World), game.MapsOfWorld(roomOf(t, game, "other").World), game.MapsOfWorld(roomOf(t, game, "loose").World))
	if got != "[a above apart corner right] [other] []" {
		t.Errorf("the worlds hold %s", got)
	}
}

func TestARoomIsTheSameHoweverItsAccentsAreTyped(t *testing.T) {
	game, _ := openSketch(withMaps(sketch.Files{"levels/one.world": worldOf("café.tmx 64 0")}, "café.tmx"), content.MapFlags{})
	if room := roomOf(t, game, "cafe\u0301"); room.Name != "café" || room.Origin != image.Pt(4, 0) {
		t.Errorf("%+q lies at %v", room.Name, room.Origin)
	}
}

func TestFaultsInWorlds(t *testing.T) {
	for name, c := range map[string]struct {
		second, want string
		stops        bool
	}{
		"the same place again": {worldOf("a.tmx 16 0"), "", false},
		"another place":        {worldOf("a.tmx 64 0"), "levels/a.tmx: the map has a place in", false},
		"no such map":          {worldOf("gone.tmx 0 0"), "levels/gone.tmx: this is no map", false},
		"damaged":              {"{\n\"maps\": [", "levels/two.world:2: the world is damaged", true},
	} {
		game, problems := openSketch(withMaps(sketch.Files{"levels/one.world": worldOf("a.tmx 16 0"), "levels/two.world": c.second}, "a.tmx"), content.MapFlags{})
		if (problems == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(problems), c.want) || (problems.Err() != nil) != c.stops {
			t.Errorf("%s: got %v, want %q", name, problems, c.want)
		}
		if room := roomOf(t, game, "a"); room.Origin != image.Pt(1, 0) || !strings.HasSuffix(room.World, "one.world") {
			t.Errorf("%s: the room is at %v in %s", name, room.Origin, room.World)
		}
	}
}

func TestAMapBetweenTilesGoesToTheNearest(t *testing.T) {
	game, _ := openSketch(withMaps(sketch.Files{"levels/one.world": worldOf("a.tmx 25 -7")}, "a.tmx"), content.MapFlags{})
	if room := roomOf(t, game, "a"); room.Origin != image.Pt(2, 0) || !strings.Contains(fmt.Sprint(room.Warnings), "between tiles") {
		t.Errorf("it is at %v, with the warnings %v", room.Origin, room.Warnings)
	}
}
