package export

import (
	"archive/zip"
	"bytes"
	"debug/pe"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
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

var linux = System{"linux", "amd64"}

func writeSite(t *testing.T, title, out string, extras ...Tree) error {
	t.Helper()
	game := packed(t, title)
	if extras != nil {
		game.Extras = extras[0]
	}
	site, err := NewSite(game, WebPlayer{Wasm: []byte("wasm"), Script: []byte("script")})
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
		if writeSite(t, "one", out) == nil || NewDesktop(linux, out).Write(packed(t, "one"), nil) == nil {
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
		err := errors.Join(writeSite(t, title, "web"), writeSite(t, title, "new/folder/GAME.ZIP"), NewDesktop(linux, "bin/game").Write(packed(t, title), []byte("player")))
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

func unzip(t *testing.T, path string) Tree {
	t.Helper()
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	tree := Tree{}
	for _, file := range archive.File {
		tree[file.Name], _ = fs.ReadFile(archive, file.Name)
	}
	return tree
}

func TestExportingAgainLosesNothingOfTheAuthors(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"index.html": "my page", "legal/LICENCE": "my licence"} {
		out := filepath.Base(name)
		if err := errors.Join(writeSite(t, "one", out), writeSite(t, "one", out+".zip")); err != nil {
			t.Fatal(err)
		}
		changed := unzip(t, out+".zip")
		changed[name] = []byte(text)
		archive, _ := bundle.Zip(changed, "")
		sketch.Files{out + "/" + name: text, out + ".zip": string(archive)}.Write(t, ".")
		for _, out := range []string{out, out + ".zip"} {
			if err := writeSite(t, "two", out, Tree{name: []byte("other")}); err == nil || !strings.Contains(err.Error(), name+" has been changed") {
				t.Errorf("%s: got %v", out, err)
			}
		}
		if writeSite(t, "two", out+".zip") == nil || textOf(t, out+".zip") != string(archive) || textOf(t, out+"/"+name) != text {
			t.Errorf("%s was lost", name)
		}
		// Once it is among the extras, it can change there.
		for _, text := range []string{text, "newer"} {
			extras := Tree{name: []byte(text)}
			if err := errors.Join(writeSite(t, "two", out, extras), writeSite(t, "two", out+".zip", extras)); err != nil {
				t.Fatal(err)
			}
			if textOf(t, out+"/"+name) != text || string(unzip(t, out+".zip")[name]) != text {
				t.Errorf("%s is not the author's", name)
			}
		}
	}
	if err := writeSite(t, "three", "LICENCE"); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat("LICENCE/legal/LICENCE"); err == nil {
		t.Error("an extra that was withdrawn is still on the site")
	}
	if _, err := NewSite(&Game{Extras: Tree{"Game.zip": nil}}, WebPlayer{}); err == nil {
		t.Error("an extra took the game's place")
	}
}

func TestASiteOfTheFirstReleaseIsReplacedUnlessItWasEdited(t *testing.T) {
	page, loader := textOf(t, "testdata/first-release/index.html"), textOf(t, "testdata/first-release/loader.js")
	t.Chdir(t.TempDir())
	sketch.Files{"same/index.html": page, "same/loader.js": loader, "same/game.zip": "old", "edited/index.html": page + "<p>Mine</p>"}.Write(t, ".")
	if same, edited := writeSite(t, "new", "same"), writeSite(t, "new", "edited"); same != nil || edited == nil {
		t.Errorf("got %v and %v", same, edited)
	}
}

func TestAnAppHasItsPlayerAsItWasSigned(t *testing.T) {
	t.Chdir(t.TempDir())
	game, mac := packed(t, "R&D <2>"), System{"darwin", "arm64"}
	game.Name, game.Extras = "r&d", Tree{"LICENCE": []byte("mine"), "index.html": nil}
	for _, out := range []string{"Moon", "Moon.app", "Moon.zip", "Moon.zip"} {
		if err := NewDesktop(mac, out).Write(game, []byte("signed")); err != nil {
			t.Fatal(err)
		}
	}
	found, done, err := Attached("Moon.app/Contents/MacOS/player")
	if err != nil {
		t.Fatal(err)
	}
	defer done()
	if found.Dir != game.Title || textOf(t, "Moon.app/Contents/MacOS/player") != "signed" || textOf(t, "Moon.app/Contents/Resources/LICENCE") != "mine" {
		t.Error("the app lacks its game, its player or its licence")
	}
	var info struct {
		Strings []string `xml:"dict>string"`
	}
	if err := xml.Unmarshal([]byte(textOf(t, "Moon.app/Contents/Info.plist")), &info); err != nil || !slices.Equal(info.Strings[1:4], []string{game.Title, "tickcade.game.r26d", "player"}) {
		t.Errorf("Info.plist has %q, or %v", info.Strings, err)
	}
	archive, err := zip.OpenReader("Moon.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	if program, err := fs.Stat(archive, "Moon.app/Contents/MacOS/player"); err != nil || program.Mode()&0o111 == 0 || len(archive.File) != 5 {
		t.Errorf("the zip's player cannot be run (%v), or it has %d files", err, len(archive.File))
	}
}

func TestAWindowsExportOpensNoConsole(t *testing.T) {
	t.Chdir(t.TempDir())
	player := append([]byte("MZ"), make([]byte, 0x3a)...)
	player = append(player, "\x40\x00\x00\x00PE\x00\x00"...)
	header := pe.OptionalHeader64{Magic: 0x20b, Subsystem: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI, NumberOfRvaAndSizes: 16}
	player, _ = binary.Append(player, binary.LittleEndian, pe.FileHeader{Machine: pe.IMAGE_FILE_MACHINE_AMD64, SizeOfOptionalHeader: uint16(binary.Size(header))})
	player, _ = binary.Append(player, binary.LittleEndian, header)
	target := NewDesktop(System{"windows", "amd64"}, "game")
	if target.Write(packed(t, "one"), player[:99]) == nil {
		t.Error("half a player was exported")
	}
	if err := target.Write(packed(t, "one"), player); err != nil {
		t.Fatal(err)
	}
	file, err := pe.NewFile(strings.NewReader(textOf(t, "game.exe")))
	if err != nil || file.OptionalHeader.(*pe.OptionalHeader64).Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Errorf("it is a console program, or %v", err)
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

func TestEachBuildSaysWhatItIs(t *testing.T) {
	var said strings.Builder
	broken := Players{Self: filepath.Join(t.TempDir(), "tickcade"), Source: fstest.MapFS{}, Progress: &said}
	_, webErr := broken.Web(t.Context())
	_, studioErr := broken.Studio(t.Context())
	if webErr == nil || studioErr == nil || strings.Count(said.String(), "building the player") != 1 || strings.Count(said.String(), "building the studio") != 1 {
		t.Errorf("got %v and %v, after %q", webErr, studioErr, &said)
	}
}
