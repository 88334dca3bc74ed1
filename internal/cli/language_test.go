package cli

import (
	"bytes"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/export"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/sim"
)

const (
	greeting  = "Hello there, traveller"
	bumpIt    = "wait*5 jump*20 wait*20"
	frenchAt  = "game/languages/fr.toml"
	greetTalk = "[speaker.owl]\nname = \"Owl\"\n[[line]]\ntext = \"You have {coins} \\\"coins\\\".\\nSpend them?\"\nchoices = [{ text = \"Yes\" }, { text = \"No\" }]\n"
)

func messageMap(text string) string {
	return sketch.Map("\n..........\n..........\n..........\n..........\n.P......G.\n##########", sketch.Properties("title=Green Meadow"),
		sketch.Object(12, "message", 1, 1, "text="+text))
}

func TestExportTextKeepsWhatIsTranslated(t *testing.T) {
	inSketch(t, sketch.Files{
		"game.toml":         "title = \"Sketch\"\nlevels = [\"meadow\", \"cellar\"]\n[variables]\ncoins = 3\n[hud.coins]\nlabel = \"Purse\"\n",
		"levels/meadow.tmx": messageMap(greeting), "talk/owl.toml": greetTalk,
	})
	invoke(t, "export text game --language fr").exits(0, "to translate")
	first := textOf(t, frenchAt)
	for _, source := range []string{"Sketch", "Green Meadow", "Cellar", greeting, "Owl", `You have {coins} \"coins\".\nSpend them?`, "Yes", "Purse", "Options", "Jump"} {
		if strings.Count(first, "\n\""+source+"\" = \"\"\n") != 1 {
			t.Errorf("%q is not listed once", source)
		}
	}
	invoke(t, "check game").exits(0, `"Green Meadow" is not translated`)

	edited := strings.ReplaceAll(strings.Replace(first, greeting+`" = ""`, greeting+`" = 'Salut 😀' # informal`, 1), "\n", "\r\n")
	sketch.Files{"languages/fr.toml": "\ufeff" + edited}.Write(t, "game")
	invoke(t, "export text game --language FR").exits(0)
	if textOf(t, frenchAt) != "\ufeff"+edited {
		t.Error("a file that was up to date has changed")
	}
	sketch.Files{"levels/meadow.tmx": messageMap(greeting + "!")}.Write(t, "game")
	invoke(t, "export text game --language fr").exits(0, "1 that the game no longer has")
	if added, kept := strings.CutPrefix(textOf(t, frenchAt), edited); !kept || !strings.HasSuffix(added, "= \"Salut 😀\"\r\n\""+greeting+"!\" = \"\"\r\n") {
		t.Errorf("it has added %q", added)
	}
	invoke(t, "check game").exits(0, "the game no longer has", `cannot draw "😀"`)

	for text, cause := range map[string]string{
		"[text]\n\"{coins} left\" = \"{pièces}\"\n": "{pièces} in braces, and its source {coins}",
		"[text]\nYes = \"Oui":                       "not valid TOML",
		"text = { Yes = \"Oui\" }\n":                "under a heading [text]",
	} {
		sketch.Files{"languages/fr.toml": text}.Write(t, "game")
		if invoke(t, "export text game --language fr").exits(2, "fr.toml", cause); textOf(t, frenchAt) != text {
			t.Errorf("%q has been changed", text)
		}
	}
	invoke(t, "export text game --language ../x").refuses("not the code of a language")
	invoke(t, "run game --ticks 1 --language ko").refuses("de, en, es, fr, ja, ru")
}

func TestALanguageOrAFontChangesOnlyThePicture(t *testing.T) {
	long := strings.Repeat("Привет, путник. ", 14)
	inSketch(t, sketch.Files{"levels/meadow.tmx": messageMap(long)})
	var traces, shots []string
	run := func(more ...string) {
		invoke(t, "run game --trace t.jsonl --record r.replay --inputs", append([]string{bumpIt + " wait*1200"}, more...)...).exits(0)
		invoke(t, "run game --shot s.png --inputs", append([]string{bumpIt}, more...)...).exits(0)
		traces, shots = append(traces, textOf(t, "t.jsonl")+textOf(t, "r.replay")), append(shots, textOf(t, "s.png"))
	}
	run()
	sketch.Files{
		"languages/ja.toml": "[text]\n\"" + long + "\" = \"" + strings.Repeat("こんにちは、旅の人。", 300) + "\"\n",
		"languages/ko.toml": "[text]\n\"" + long + "\" = \"안녕\"\n",
	}.Write(t, "game")
	run("--language=ja")
	run("--language=ko")
	sketch.Files{"game.toml": textOf(t, "game/game.toml") + "font = \"go.ttf\"\nfont-size = 16\nlanguage = \"ru\"\n", "go.ttf": string(goregular.TTF)}.Write(t, "game")
	run()
	if !strings.Contains(traces[0], `"page":2`) || len(slices.Compact(traces)) != 1 {
		t.Error("the runs differ, or never turn a page")
	}
	if len(slices.Compact(slices.Sorted(slices.Values(shots)))) != 4 {
		t.Error("some of the pictures are the same")
	}
	if err := os.WriteFile("game/go.ttf", goregular.TTF[:5000], 0o666); err != nil {
		t.Fatal(err)
	}
	invoke(t, "check game").exits(1, "game.toml:3", "go.ttf", "cut off")
}

func TestAnExportHasGlyphsInPlaceOfFonts(t *testing.T) {
	inSketch(t, sketch.Files{
		"game.toml": "title = \"Sketch\"\nfont = \"go.ttf\"\n", "go.ttf": string(goregular.TTF), "levels/meadow.tmx": messageMap("龍"),
		"languages/ja.toml": "font = \"\"\n[text]\nSketch = \"素描\"\n",
	})
	folder, err := content.DiskFolder("game")
	if err != nil {
		t.Fatal(err)
	}
	open := func(folder content.Folder) (*sim.Game, error) {
		return sim.Open(folder, content.MapFlags{}, games.Genres()...)
	}
	game, problems, err := export.Source{Folder: folder, Open: open, Genres: games.Genres()}.Collect()
	if game == nil || err != nil {
		t.Fatal(problems, err)
	}
	packed, err := bundle.Read(bytes.NewReader(game.Bundle), int64(len(game.Bundle)))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := fs.Stat(packed.Folder.FS, "game/go.ttf"); err == nil || len(game.Bundle) > 30_000 {
		t.Errorf("the bundle has %d bytes, and may have the font", len(game.Bundle))
	}
	for code, text := range map[string]string{"en": "Sketch 123 龍", "ja": "素描 設定 龍 Abc"} {
		var subsets [][]byte
		for _, folder := range []content.Folder{folder, packed.Folder} {
			opened, _ := open(folder)
			language, problems := gfx.LoadLanguage(opened.Game, code)
			subset, borrows := language.Font.Subset([]rune(text))
			if subsets = append(subsets, subset); problems != nil || borrows && folder.FS == packed.Folder.FS {
				t.Errorf("%s: the export needs the whole pixel font, or has %v", code, problems)
			}
		}
		if !bytes.Equal(subsets[0], subsets[1]) {
			t.Errorf("%s looks different once exported", code)
		}
	}
	site, err := export.NewSite(game, export.WebPlayer{})
	if err != nil || !bytes.Contains(site.Files["FONT-LICENSES.txt"], []byte("Baekmuk")) || !bytes.Contains(site.Files["index.html"], []byte("読み込み中")) {
		t.Errorf("the site lacks the licences or its words: %v", err)
	}
}
