package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/tickcade/tickcade/internal/files"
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
		w, err := New(os.DirFS(root), root)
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
