package content_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/internal/sketch"
)

var testGenres = []content.Defaults{
	{Genre: "first", View: image.Pt(384, 216), Roles: parts.Roles(), Assets: sketch.Files{"assets/sounds/big-jump.wav": "genre", "assets/sounds/win.wav": "genre"}.FS()},
	{Genre: "second", View: image.Pt(320, 192), Roles: parts.Roles()},
}

// openSketch returns a game, and all the problems of its settings.
func openSketch(files sketch.Files, flags content.MapFlags) (game *content.Game, problems content.Problems) {
	game, err := content.Open(content.Folder{FS: sketch.Game(files).FS(), Dir: ".", Label: "my"}, flags, testGenres...)
	if problems.Add(err); game != nil {
		problems.Add(game.Settings.Done())
	}
	return game, problems
}

const everySetting = `version = 1
title = "Été Noir"
genre = "Second"
view = [256, 144]
scale = 3
pixel_for_pixel = true
levels = ["b", "é"]
screens.tagline = """
Two
lines"""
[layers]
"Back wall" = "One Way"
`

func TestSettings(t *testing.T) {
	maps := sketch.Files{"levels/b.tmx": "", "levels/e\u0301.TMJ": "", "levels/a.json": "", "levels/.b.tmx": "", "levels/b.txt": "", "game.toml": ""}
	game, problems := openSketch(maps, content.MapFlags{})
	if problems != nil || game.Genre != "first" || game.View != image.Pt(384, 216) || !slices.Equal(game.Maps(), []string{"a", "b", "é"}) {
		t.Errorf("by default: %v, %s, %v, %q", problems, game.Genre, game.View, game.Maps())
	}
	maps["game.toml"] = "\ufeff" + strings.ReplaceAll(everySetting, "\n", "\r\n")
	game, problems = openSketch(maps, content.MapFlags{})
	if game.Name != "été-noir" || game.Genre != "second" || game.View != image.Pt(256, 144) || game.Screens.Tagline != "Two\nlines" || !slices.Equal(game.Listed, []string{"b", "é"}) {
		t.Errorf("got %+v", game)
	}
	if draft, err := game.MapPath("a"); problems != nil || draft != "levels/a.json" {
		t.Errorf("a map that is not listed: %v; %q, %v", problems, draft, err)
	}
}

func TestSettingsProblems(t *testing.T) {
	for text, want := range map[string]string{
		"title = \"A":                   "not valid TOML",
		"title =\u00a0\"A\"":            "no-break space (U+00A0)",
		"title\u00a0= \"A\"":            "no-break space (U+00A0)",
		"\u00a0title = \"A\"":           "no-break space (U+00A0)",
		"scale = 2\u00a0":               "no-break space (U+00A0)",
		"view = [64,\u00a064]":          "no-break space (U+00A0)",
		"\u200btitle = \"A\"":           "invisible character (U+200B)",
		"title = “A”":                   "curly quote",
		"layers.Forêt = \"solid\"":      "ê (U+00EA) can only stand inside quotes",
		"title = \"Caf\xe9\"":           "save it as UTF-8",
		"version = 2":                   "update Tickcade",
		"genre = \"secnod\"":            `did you mean "second"?`,
		"titel = \"A\"":                 `did you mean "title"?`,
		"title = 3":                     "it must be text",
		"scale = 1.5":                   "whole number from 1 to 8",
		"scale = nan":                   "whole number from 1 to 8",
		"view = [64]":                   "it needs 2",
		"view = [64, 5000]":             "from 64 to 1024",
		"levels = [\"attic\"]":          `no map "attic"`,
		"layers = { a = \"soild\" }":    `did you mean "solid"?`,
		"screens = [1]":                 "it must be a table",
		"Name = \"twice\"":              "set twice",
		"screens = { help = 07:00:00 }": "is a date",
	} {
		_, problems := openSketch(sketch.Files{"game.toml": "name = \"a\"\n" + text + "\n"}, content.MapFlags{})
		if len(problems) != 1 || !strings.HasPrefix(problems.Error(), "my/game.toml:2: ") || !strings.Contains(problems.Error(), want) {
			t.Errorf("%q: got %q, want %q at line 2", text, problems.Error(), want)
		}
	}
}

func TestFindLooksInTheGameThenTheGenreThenTheKit(t *testing.T) {
	game, _ := openSketch(sketch.Files{"sounds/Big Jump.WAV": "game"}, content.MapFlags{})
	for name, want := range map[string]string{"big_jump": "my/sounds/Big Jump.WAV", "win": "built-in first/sounds/win.wav", "lose": "built-in/sounds/lose.sound.toml"} {
		if file, err := game.Find(content.Sounds, name); file == nil || file.Name != want {
			t.Errorf("%s: got %+v, %v", name, file, err)
		}
	}
	if file, err := game.Find(content.Sounds, "none"); file != nil || err != nil || !slices.Equal(game.Names(content.AssetKind{Folder: "sounds", Endings: []string{".wav"}}), []string{"big-jump", "win"}) {
		t.Errorf("got %v, %v, and the names %q", file, err, game.Names(content.AssetKind{Folder: "sounds", Endings: []string{".wav"}}))
	}
}

func TestRolesAndMapFlagsAsText(t *testing.T) {
	for _, name := range parts.Roles().Names() {
		var layer content.LayerRole
		typed := "a=b= " + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
		if err := layer.UnmarshalText([]byte(typed)); err != nil || layer.String() != "a=b="+name {
			t.Errorf("%q reads as %v, %v", typed, layer, err)
		}
	}
	var cell content.ColRow
	if err := cell.UnmarshalText([]byte("-5, 3")); err != nil || cell != (content.ColRow{Col: -5, Row: 3}) {
		t.Errorf("got %v, %v", cell, err)
	}
	for _, bad := range []string{"", "3", "1,2,3", "1.5,2", "9999999999,0", "solid"} {
		if cell.UnmarshalText([]byte(bad)) == nil || new(content.LayerRole).UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(everySetting)
	f.Add("[[a]]\nb = [{ c = 1 }, []]\n[a.d]\n[[a]]\n[[screens.help]]\n")
	f.Fuzz(func(t *testing.T, text string) {
		game, problems := openSketch(sketch.Files{"game.toml": text, "levels/b.tmx": ""}, content.MapFlags{})
		if game == nil && problems.Err() == nil || game != nil && min(game.View.X, game.View.Y) < 64 {
			t.Errorf("got %+v with %v", game, problems)
		}
		for _, problem := range problems {
			if problem.File != "my/game.toml" || problem.Line > 1+strings.Count(text, "\n") {
				t.Errorf("a problem is in no place in the file: %v", problem)
			}
		}
	})
}
