package export

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/sim"
)

const corridor = ".P..G. ######"

func open(folder content.Folder) (*sim.Game, error) {
	return sim.Open(folder, content.MapFlags{}, games.Genres()...)
}

// pack collects a game, and returns it as a player sees it.
func pack(t *testing.T, folder content.Folder) (b *bundle.Bundle, files []string) {
	t.Helper()
	game, problems, err := Source{Folder: folder, Open: open, Genres: games.Genres()}.Collect()
	if game == nil {
		t.Fatal(problems, err)
	}
	if b, err = bundle.Read(bytes.NewReader(game.Bundle), int64(len(game.Bundle))); err != nil {
		t.Fatal(err)
	}
	err = fs.WalkDir(b.Folder.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return b, files
}

// atHome puts a game in a user's folder, with its tiles at another place there.
func atHome(game sketch.Files, tiles string) content.Folder {
	disk := sketch.Files{}
	for name, text := range sketch.Game(game) {
		if inside, ok := strings.CutPrefix(name, "tiles/"); ok {
			disk["home/user/"+tiles+"/"+inside] = text
		} else {
			disk[path.Join("home/user/work/game", name)] = text
		}
	}
	return content.Folder{FS: disk.FS(), Dir: "home/user/work/game", Label: "game"}
}

func TestOnlyWhatTheGameReadsIsPacked(t *testing.T) {
	const private = "private"
	_, files := pack(t, atHome(sketch.Files{
		"game.toml": "levels = [\"one\"]\nscreens.speech = \"beep\"", "levels/one.tmx": sketch.Map(corridor), "levels/private.tmx": sketch.Map(corridor),
		"sounds/beep.sound.toml": `tones = [{ pitch = "C4", ticks = 4 }]`,
		"private.txt":            private, ".git/private": private, "sprites/private.psd": private, "tiles/private.png": private,
		"sprites/.private.sprite.toml": private, "replays/private.txt": private, "replays/private.replay": private, "../private.toml": private,
	}, "work/game/tiles"))
	for _, name := range files {
		if strings.Contains(name, private) || !strings.HasPrefix(name, "game/") {
			t.Errorf("the bundle holds %s", name)
		}
	}
	if !slices.Contains(files, "game/sounds/beep.sound.toml") {
		t.Errorf("the bundle lacks the sound: %q", files)
	}
}

// holdsNone requires that no name and no text in a bundle has any of the words.
func holdsNone(t *testing.T, b *bundle.Bundle, files []string, words ...string) {
	t.Helper()
	for _, name := range files {
		data, _ := fs.ReadFile(b.Folder.FS, name)
		for _, word := range words {
			if strings.Contains(name+string(data), word) {
				t.Errorf("%s gives away %q", name, word)
			}
		}
	}
}

func TestFilesOutsideTheFolderArePackedWithoutTheirFoldersNames(t *testing.T) {
	for _, c := range []struct{ name, tiles, ref string }{
		{"beside the game", "work/client", "../../client/"},
		{"with backslashes", "work/client", `..\..\client\`},
		{"further up", "client", "../../../client/"},
		{"by a path that climbs out and back", "work/game/tiles", "../../../work/game/tiles/"},
		{"by an absolute path", "client r&d", "/home/user/client r&amp;d/"},
		{"by an absolute path into the game", "work/game/tiles", "/home/user/work/game/tiles/"},
	} {
		t.Run(c.name, func(t *testing.T) {
			folder := atHome(sketch.Files{"levels/one.tmx": strings.Replace(sketch.Map(corridor), "../tiles/", c.ref, 1)}, c.tiles)
			b, files := pack(t, folder)
			if holdsNone(t, b, files, "home", "user", "work", "client"); !slices.Equal(hashes(t, b.Folder), hashes(t, folder)) {
				t.Error("the level has changed")
			}
		})
	}
}

func TestNoKindOfPathGivesAFolderAway(t *testing.T) {
	var picture strings.Builder
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	const sign = `<property name="title" value="C:/GAMES/RUN.EXE"/>`
	b, files := pack(t, atHome(sketch.Files{
		"game.toml": "# it's the logo\n[screens]\nlogo = '/home/user/client/a.png'", "../../client/a.png": picture.String(),
		"sprites/hero.sprite.toml": `image = "\\home\\user\\client\\a.png"`,
		"sprites/gem.json":         `{"frames":[{"frame":{"x":0,"y":0,"w":1,"h":1}}],"meta":{"image":"C:\\Users\\client\\gem.png"}}`, "sprites/gem.png": picture.String(),
		"tiles/more.tsj": `{"tilewidth":2,"tileheight":2,"properties":[{"name":"art","type":"class","value":{"brief":"..\/..\/..\/client\/brief.pdf"}}]}`,
		"levels/one.tmx": sketch.Map(corridor, `<tileset firstgid="900" source="../tiles/more.tsj"/><editorsettings><export target="../../../client/out.json"/></editorsettings>`,
			`<properties><property name="notes" type="file" value="/home/user/client/notes.txt"/>`+sign+
				`<property value="/home/user/client/more.txt" type="file" name="more"/></properties>`,
			`<imagelayer id="9" name="far"><image source='/home/user/client/a.png'/></imagelayer>`),
	}, "work/game/tiles"))
	holdsNone(t, b, files, "home", "ser", "client")
	if level, _ := b.Folder.Read("levels/one.tmx"); !bytes.Contains(level.Data, []byte(sign)) {
		t.Error("a text that only looks like a path has changed")
	}
}

func TestAnLDtkProjectGivesNoFolderAway(t *testing.T) {
	game := sketch.Files{
		"game.toml":                 "layers.rock = 'solid'\nclasses = { Player = 'hero', Finish = 'goal', Platform = 'scenery' }",
		"../../client/tiles.png":    textOf(t, "../../ldtk/testdata/tiles.png"),
		"levels/caves/Cellar.ldtkl": textOf(t, "../../ldtk/testdata/caves/Cellar.ldtkl"),
	}
	project := strings.NewReplacer(`"tiles.png"`, `"../../../client/tiles.png"`, `"gone.png"`, `"../../../client/gone.png"`,
		`"fieldInstances":[{`, `"fieldInstances":[{"__identifier":"notes","__type":"FilePath","__value":"../../../client/notes.txt",
			"realEditorValues":[{"params":["../../../client/notes.txt"]}]},{"__identifier":"title","__value":"Up/Down","__type":"String"},{`,
	).Replace(textOf(t, "../../ldtk/testdata/caves.ldtk"))
	for name, mark := range map[string]string{"plain": "", "marked": "\ufeff"} {
		t.Run(name, func(t *testing.T) {
			game["levels/caves.ldtk"] = mark + project
			b, files := pack(t, atHome(game, "work/game/tiles"))
			holdsNone(t, b, files, "client")
			if packed, _ := b.Folder.Read("levels/caves.ldtk"); !bytes.Contains(packed.Data, []byte("Up/Down")) {
				t.Error("a text that only looks like a path has changed")
			}
		})
	}
}

func TestAGameOfDataShipsWhatItCanUseAndNoMore(t *testing.T) {
	const sprite, tone = "[palette]\nk = \"#000000\"\n[frames]\npose = \"k\"", `tones = [{ pitch = "C4", ticks = 4 }]`
	skyline := games.Folders()[0]
	song, err := skyline.Read("music/title.music.toml")
	if err != nil {
		t.Fatal(err)
	}
	table := func(do string) string { return "[state.sit]\ndo = [" + do + "]" }
	used := sketch.Files{
		"game.toml":         "levels = [\"one\"]\n# \"boss-draft\" is not ready\nscreens.tagline = \"Beware the spare\"",
		"levels/one.tmx":    sketch.Map(corridor, sketch.Properties("music=Deep_Cave"), sketch.Object(9, "Nest", 3, 0)),
		"enemies/nest.toml": table(`{ verb = "spawn", kind = "chick" }`), "sprites/nest.sprite.toml": sprite,
		"enemies/chick.toml": "sprite = \"fluff.v2\"\n" + table(`{ verb = "sound", name = "cheep" }`), "sprites/fluff.v2.sprite.toml": sprite,
		"sounds/cheep.sound.toml": tone, "sounds/menu-move.sound.toml": tone, "sprites/hero-big.sprite.toml": sprite,
		"music/deep-cave.music.toml": string(song.Data), "music/ending.music.toml": string(song.Data), "music/game-over.music.toml": string(song.Data),
	}
	unused := sketch.Files{
		"enemies/boss-DRAFT.toml": table(`{ verb = "sound", name = "roar" }`), "sprites/boss-DRAFT.sprite.toml": `image = "../art/boss.png"`,
		"art/boss.png": sketch.Game(nil)["tiles/tiles.png"], "sounds/roar.sound.toml": tone, "music/spare.music.toml": string(song.Data),
		"sprites/pose.sprite.toml": sprite, "enemies/secret.toml": "sprite = \"nest\"\n" + table(""),
		"levels/draft.tmx": sketch.Map(corridor, sketch.Object(9, "secret", 3, 0)),
	}
	all := maps.Clone(used)
	maps.Copy(all, unused)
	folder := atHome(all, "work/game/tiles")
	_, files := pack(t, folder)
	for name := range all {
		if _, want := used[name]; slices.Contains(files, "game/"+name) != want {
			t.Errorf("whether %s is packed should be %v", name, want)
		}
	}
	game, _, err := Source{Folder: folder, Open: open, Genres: games.Genres(), HasCode: true}.Collect()
	if err != nil || game.Unused != nil {
		t.Errorf("code may name anything, yet %q are left out, or %v", game.Unused, err)
	}
}

func TestTheBuiltInGamesUseAllTheirFiles(t *testing.T) {
	for _, folder := range games.Folders() {
		if game, _, err := (Source{Folder: folder, Open: open, Genres: games.Genres()}).Collect(); err != nil || game.Unused != nil {
			t.Errorf("%s: %q are left out, or %v", folder.Label, game.Unused, err)
		}
	}
}

func hashes(t *testing.T, folder content.Folder) (all []uint64) {
	t.Helper()
	game, err := open(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range game.Levels()[:min(len(game.Levels()), 8)] {
		stage, err := game.Stage(level)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, stage.ContentHash())
	}
	return all
}

func TestTextBecomesUTF8AndMeansTheSame(t *testing.T) {
	wide := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text) // any UTF-8 can be
		return encoded
	}
	level := func(encoding, title string) string {
		_, text, _ := strings.Cut(sketch.Map(corridor, sketch.Properties("title=@")), "<map")
		return `<?xml version="1.0" encoding="` + encoding + `"?><map` + strings.Replace(text, "@", title, 1)
	}
	folder := atHome(sketch.Files{
		"game.toml": wide(`title = "Café"`), "levels/é.tmx": level("windows-1252", "Caf\xe9"),
		"levels/b.tmx": wide(level("UTF-16", "Café")), "levels/c.tmx": "\ufeff" + level("ISO-8859-1", "Café"),
	}, "work/game/tiles")
	b, _ := pack(t, folder)
	for _, name := range []string{"game.toml", "levels/é.tmx", "levels/b.tmx", "levels/c.tmx"} {
		file, err := b.Folder.Read(name)
		if err != nil || !utf8.Valid(file.Data) || !bytes.Contains(file.Data, []byte("Café")) {
			t.Fatalf("%s is not UTF-8: %v", name, err)
		}
		if name != "game.toml" && !bytes.HasPrefix(file.Data, []byte(`<?xml version="1.0" encoding="UTF-8"?>`)) {
			t.Errorf("%s begins %.50q", name, file.Data)
		}
	}
	if !slices.Equal(hashes(t, b.Folder), hashes(t, folder)) {
		t.Error("the levels have changed")
	}
}

func TestABuiltInGameIsTheSameOncePacked(t *testing.T) {
	folder := games.Folders()[0]
	b, files := pack(t, folder)
	if !slices.Equal(hashes(t, b.Folder), hashes(t, folder)) {
		t.Error("the levels have changed")
	}
	for _, name := range []string{"skyline/replays/rooftops.replay", "skyline/backdrops/title.png", "skyline/music/ending.music.toml"} {
		if !slices.Contains(files, name) {
			t.Errorf("the bundle lacks %s", name)
		}
	}
}
