package tiled_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tickcade/tickcade/tiled"
)

// listedWorld has all the keys that Tiled saves.
const listedWorld = `{
    "maps": [
        {"fileName": "hall.tmx", "height": 160, "width": 320, "x": 0, "y": 0},
        {"fileName": "../deep/cavé.tmj", "height": 160, "width": 320, "x": -320, "y": 160},
        {"fileName": "wing\\attic.tmx"}
    ],
    "onlyShowAdjacentMaps": false,
    "properties": [{"name": "x", "type": "string", "value": "y"}],
    "type": "world"
}`

const patternWorld = `{"type": "world", "maps": [{"fileName": "hall.tmx", "x": 7, "y": 8}], "patterns": [
	{"regexp": "r_(-?\\d+)_(-?\\d+)\\.tmx", "multiplierX": 320, "multiplierY": -160, "offsetX": 16, "offsetY": -32, "mapWidth": 300},
	{"regexp": "^px(\\w+)-(\\d+)"}
]}`

func loadWorld(text string) ([]tiled.WorldMap, error) {
	return tiled.LoadWorld(folder(
		"levels/a.world", text, "levels/r_0_0.tmx", "", "levels/old-r_-1_02.tmx", "", "levels/r_x_1.tmx", "",
		"levels/r_5_5.tmx/inner.tmx", "", "r_9_9.tmx", "", "levels/px40-50.tmx", "", "levels/pxten-3.tmx", "",
	), "levels/./a.world")
}

func TestWorldListsMapsHoweverItIsSaved(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(listedWorld)
	for name, text := range map[string]string{
		"plain": listedWorld, "Windows": "\ufeff" + strings.ReplaceAll(listedWorld, "\n", "\r\n"), "UTF-16": wide,
	} {
		got, err := loadWorld(text)
		equal(t, name, err, nil)
		equal(t, name, got, []tiled.WorldMap{{File: "levels/hall.tmx"}, {File: "deep/cavé.tmj", X: -320, Y: 160}, {File: "levels/wing/attic.tmx"}})
	}
	if got, err := loadWorld(`{"onlyShowAdjacentMaps": false, "type": "world"}`); got != nil || err != nil {
		t.Errorf("a new world gives %v, %v", got, err)
	}
}

// As in Tiled, listed maps come first, a pattern matches anywhere in the name of a file beside the world, its multipliers
// are 1 unless given, and a group that is no number is 0.
func TestWorldPatterns(t *testing.T) {
	got, err := loadWorld(patternWorld)
	equal(t, "error", err, nil)
	equal(t, "maps", got, []tiled.WorldMap{
		{File: "levels/hall.tmx", X: 7, Y: 8},
		{File: "levels/old-r_-1_02.tmx", X: -304, Y: -352},
		{File: "levels/r_0_0.tmx", X: 16, Y: -32},
		{File: "levels/px40-50.tmx", X: 40, Y: 50},
		{File: "levels/pxten-3.tmx", Y: 3},
	})
}

func TestFaultyWorlds(t *testing.T) {
	pattern := func(members string) string { return `{"patterns": [{` + members + `}]}` }
	for text, want := range map[string]string{
		"":                             "damaged",
		listedWorld[:60]:               "a.world:3: the world is damaged",
		"<map/>":                       "damaged",
		"[]":                           "a world cannot be a JSON array",
		"{\"maps\":\n[{\"x\":\"1\"}]}": "a.world:2: ",
		`{"maps": [{"x": 1}]}`:         "map 1: it names no file",
		`{"maps": [{"fileName": "far.tmx", "y": -2e9}]}`:            "far.tmx: it lies past the limit",
		`{"maps": [{}` + strings.Repeat(",{}", 1<<14) + `]}`:        "limit of 16384 maps",
		pattern(`"regexp": "r_(\\d+)"`):                             "two groups",
		pattern(`"regexp": "r_(\\d+)_(\\d+"`):                       "two groups",
		pattern(`"regexp": "r_(\\d)_(\\d)", "multiplierY": 0`):      "a multiplier is 0",
		pattern(`"regexp": "px(\\d+)-(\\d)", "multiplierX": 1e308`): "px40-50.tmx: it lies past the limit",
	} {
		_, err := loadWorld(text)
		t.Run(fmt.Sprintf("%.40s", text), func(t *testing.T) { wantError(t, err, "levels/a.world", want) })
	}
	_, err := tiled.LoadWorld(folder(), "none.world")
	wantError(t, err, "none.world", "no such file")
}

func FuzzWorld(f *testing.F) {
	f.Add(listedWorld)
	f.Add(patternWorld)
	fsys := folder("a.world", "", "r_0_0.tmx", "", "r_-1_99999999999999999999.tmx", "", "px4-5.tmx", "")
	f.Fuzz(func(t *testing.T, text string) {
		fsys["a.world"].Data = []byte(text)
		maps, err := tiled.LoadWorld(fsys, "a.world")
		if err != nil {
			wantError(t, err, "a.world")
		}
		for _, m := range maps {
			if m.File == "" || !(math.Abs(m.X) <= 1<<30 && math.Abs(m.Y) <= 1<<30) {
				t.Errorf("got %+v", m)
			}
		}
	})
}
