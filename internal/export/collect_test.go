package export

import (
	"bytes"
	"io/fs"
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
	game, problems, err := Collect(folder, "", open, games.Genres())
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
			disk["home/user/work/game/"+name] = text
		}
	}
	return content.Folder{FS: disk.FS(), Dir: "home/user/work/game", Label: "game"}
}

func TestOnlyWhatTheGameReadsIsPacked(t *testing.T) {
	const private = "private"
	_, files := pack(t, atHome(sketch.Files{
		"game.toml": `levels = ["one"]`, "levels/one.tmx": sketch.Map(corridor), "levels/private.tmx": sketch.Map(corridor),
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

func TestFilesOutsideTheFolderArePacked(t *testing.T) {
	for _, c := range []struct{ name, tiles, ref, wantDir string }{
		{"beside the game", "work/art", "../../art/", "game"},
		{"with backslashes", "work/art", `..\..\art\`, "game"},
		{"further up", "art", "../../../art/", "work/game"},
		{"by a path that climbs out and back", "work/game/tiles", "../../../work/game/tiles/", "work/game"},
		{"by an absolute path", "art", "/home/user/art/", "home/user/work/game"},
	} {
		t.Run(c.name, func(t *testing.T) {
			level := strings.Replace(sketch.Map(corridor), "../tiles/", c.ref, 1)
			b, _ := pack(t, atHome(sketch.Files{"levels/one.tmx": level}, c.tiles))
			if hashes(t, b.Folder); b.Dir != c.wantDir {
				t.Errorf("the game is at %s, want %s", b.Dir, c.wantDir)
			}
		})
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
