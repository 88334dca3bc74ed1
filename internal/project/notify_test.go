package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/sketch"
)

func TestWhatWasReadIsWatched(t *testing.T) {
	root := t.TempDir()
	write := func(name string) {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := files.WriteAtomic(path, []byte("new")); err != nil {
			t.Fatal(err)
		}
	}
	write("art/tiles.png")
	write("game/sprites/hero.sprite.toml")
	for name, change := range map[string]string{
		"a file replaced":                "art/tiles.png",
		"a missing file in a new folder": "art/far/away/sky.png",
		"a file new to a listed folder":  "game/sprites/bat.sprite.toml",
		"a listed folder made":           "game/sounds/hop.wav",
	} {
		w, err := NewNotifier(os.DirFS(root), root)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = files.Read(w, "art/tiles.png")
		_, _ = files.Read(w, "art/far/away/sky.png")
		_, _ = fs.ReadDir(w, "game/sprites")
		_, _ = fs.ReadDir(w, "game/sounds")
		for _, other := range []string{"art/notes.txt", "game/run.replay", "game/sprites/.hero.sprite.toml", "game/sprites/hero.sprite.toml~"} {
			if w.matters(fsnotify.Event{Name: filepath.Join(root, other), Op: fsnotify.Write}) {
				t.Errorf("%s should be ignored", other)
			}
		}
		write(change)
		select {
		case <-w.Changed():
		case <-time.After(30 * time.Second):
			t.Errorf("%s: no change was reported", name)
		}
		w.Close()
	}
}

func TestAFolderThatIsSwappedIsStillWatched(t *testing.T) {
	for _, swapped := range []string{"work/game/tiles", "work/game", "work"} {
		root := t.TempDir()
		const name = "work/game/tiles/set.tsx"
		sketch.Files{name: "old", "next/" + name: "new"}.Write(t, root)
		w, err := NewNotifier(os.DirFS(root), root)
		if err != nil {
			t.Fatal(err)
		}
		defer w.Close()
		reloadsAs := func(want string) {
			t.Helper()
			for text := ""; text != want; {
				select {
				case <-w.Changed():
				case <-time.After(30 * time.Second):
					t.Fatalf("swapping %s: %q was not seen", swapped, want)
				}
				data, _ := files.Read(w, name)
				text = string(data)
			}
		}
		_, _ = files.Read(w, name)
		at := filepath.Join(root, swapped)
		if err := errors.Join(os.Rename(at, at+".old"), os.Rename(filepath.Join(root, "next", swapped), at)); err != nil {
			t.Fatal(err)
		}
		reloadsAs("new")
		sketch.Files{name: "newer"}.Write(t, root)
		reloadsAs("newer")
	}
}
