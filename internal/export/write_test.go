package export

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/sketch"
)

func packed(t *testing.T, title string) *Game {
	t.Helper()
	data, err := bundle.Pack(bundle.Manifest{Dir: title}, map[string][]byte{title + "/game.toml": nil})
	if err != nil {
		t.Fatal(err)
	}
	return &Game{Title: title, Bundle: data}
}

func writeSite(t *testing.T, title, out string) error {
	t.Helper()
	site, err := NewSite(packed(t, title), WebPlayer{Wasm: []byte("wasm"), Script: []byte("script")})
	if err != nil {
		t.Fatal(err)
	}
	return site.Write(out)
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestNothingButAnEarlierExportIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	const mine = "my own"
	theirs := sketch.Files{"site/index.html": mine, "photos/cat.png": mine, "notes": mine, "backup.zip": mine, "folder.zip/a": mine}
	theirs.Write(t, ".")
	for _, out := range []string{"site", "photos", "notes", "notes/below", "backup.zip", "folder.zip", "."} {
		if writeSite(t, "one", out) == nil || WriteDesktop(out, packed(t, "one"), nil) == nil {
			t.Errorf("%s was written", out)
		}
	}
	for name := range theirs {
		if textOf(t, name) != mine {
			t.Errorf("%s has changed", name)
		}
	}
}

func TestAnExportReplacesItsOwnFilesAndLeavesOthers(t *testing.T) {
	t.Chdir(t.TempDir())
	sketch.Files{"web/.git/HEAD": "kept"}.Write(t, ".")
	for _, title := range []string{"one", "two"} {
		err := errors.Join(writeSite(t, title, "web"), writeSite(t, title, "new/folder/GAME.ZIP"), WriteDesktop("bin/game", packed(t, title), []byte("player")))
		if err != nil {
			t.Fatal(err)
		}
		sketch.Files{"web/" + title + ".txt": "kept"}.Write(t, ".")
	}
	if !strings.Contains(textOf(t, "web/index.html"), "<title>two</title>") || textOf(t, "web/one.txt") != "kept" {
		t.Error("the folder is not the second export with the user's file")
	}
	game, done, err := Attached("bin/game")
	if err != nil {
		t.Fatal(err)
	}
	defer done()
	if info, _ := os.Stat("bin/game"); game.Dir != "two" || runtime.GOOS != "windows" && info.Mode()&0o100 == 0 {
		t.Errorf("the executable holds %q, with the mode %v", game.Dir, info.Mode())
	}
}

func TestPlayersWithoutGo(t *testing.T) {
	t.Setenv("PATH", "")
	dir := t.TempDir()
	sketch.Files{"tickcade": "self", "players/plan9-arm": "prebuilt"}.Write(t, dir)
	kit := Players{Self: filepath.Join(dir, "tickcade"), Source: fstest.MapFS{"go.mod": {Data: []byte("go 1.99\n")}}, Progress: io.Discard}
	own := Players{Self: kit.Self, Main: "example.com/game", Progress: io.Discard}
	for _, c := range []struct {
		players Players
		system  System
		want    string
	}{
		{kit, System{"plan9", "arm"}, "prebuilt"},
		{kit, ThisSystem, "self"},
		{kit, System{"aix", "ppc64"}, "install Go 1.99"},
		{own, ThisSystem, "self"},
		{own, System{"plan9", "arm"}, "must be compiled"}, // the prebuilt player lacks its actors
	} {
		player, err := c.players.Desktop(t.Context(), c.system)
		if err != nil {
			player = []byte(err.Error())
		}
		if !bytes.Contains(player, []byte(c.want)) {
			t.Errorf("%v: got %q, want %q", c.system, player, c.want)
		}
	}
	if _, err := kit.Web(t.Context()); err == nil || !strings.Contains(err.Error(), "install Go 1.99") {
		t.Errorf("the web player: %v", err)
	}
}
