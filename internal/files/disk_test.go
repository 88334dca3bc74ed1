package files_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tickcade/tickcade/internal/files"
)

func TestAPathKeepsItsDrive(t *testing.T) {
	for ref, want := range map[string]string{
		"a.png": "C:/maps/a.png", "../../../a.png": "C:/a.png", "/art/a.png": "C:/art/a.png", "c:/art/a.png": "C:/art/a.png",
		`d:\art\a.png`: "D:/art/a.png", "D:/../a.png": "D:/a.png", "//nas/art/sky/a.png": `\\nas\art/sky/a.png`,
	} {
		if got := files.Resolve("C:/maps/one.tmx", ref); got != want {
			t.Errorf("%s gave %s, want %s", ref, got, want)
		}
	}
	if got := files.Resolve(`\\nas\art/maps/one.tmx`, "../../a.png"); got != `\\nas\art/a.png` {
		t.Errorf("on a share, got %s", got)
	}
}

func TestDiskHoldsEveryFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	name, err := files.OnDisk(path)
	if err := errors.Join(err, files.WriteAtomic(path, []byte("text"))); err != nil {
		t.Fatal(err)
	}
	if data, err := files.Read(files.Disk(), name); string(data) != "text" || files.OSPath(name) != path {
		t.Errorf("%s gave %q, %v, and is at %s", name, data, err, files.OSPath(name))
	}
}

func TestAFileInTheCloudIsAFile(t *testing.T) {
	fsys := fstest.MapFS{"cloud": {Data: []byte("text"), Mode: fs.ModeIrregular}, "pipe": {Mode: fs.ModeNamedPipe}}
	if data, err := files.Read(fsys, "cloud"); string(data) != "text" {
		t.Errorf("got %q, %v", data, err)
	}
	if _, err := files.Read(fsys, "pipe"); err == nil {
		t.Error("a pipe was read")
	}
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	if err := os.WriteFile(path, []byte("old"), 0o444); err != nil {
		t.Fatal(err)
	}
	err := files.WriteAtomic(path, []byte("new"))
	if data, _ := os.ReadFile(path); string(data) != "old" || err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("the file holds %q, and the error is %v", data, err)
	}
}

// Only Windows refuses to rename over an open file.
func TestAWriteWaitsForAFileThatIsHeld(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	held, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(200*time.Millisecond, func() { held.Close() })
	err = files.WriteAtomic(path, []byte("new"))
	if data, _ := os.ReadFile(path); string(data) != "new" {
		t.Errorf("the file holds %q, and the error is %v", data, err)
	}
}

func TestEverySpellingOfAPathIsOnePlace(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.MkdirAll("a/b", 0o777), os.WriteFile("a/old", nil, 0o666), os.Link("a/old", "hard")); err != nil {
		t.Fatal(err)
	}
	_ = errors.Join(os.Symlink("a/b", "deep"), os.Symlink("a/new", "dangling"), os.Symlink("loop", "loop"), os.Symlink("knot/x", "knot"))
	if _, err := os.Readlink("deep"); err != nil || files.DiskRoot == "" {
		t.Skip("links are different here")
	}
	absolute, _ := filepath.Abs("a/new")
	for _, pair := range [][2]string{{"a/old", "hard"}, {"a/new", "./a//new"}, {"a/new", absolute}, {"a/new", "dangling"}, {"a/new", "deep/../new"}, {"a/b/c/d", "deep/c/d/"}} {
		if !files.Same(pair[0], pair[1]) || files.Same("new", pair[1]) {
			t.Errorf("%s is taken to be at %s", pair[1], files.RealPath(pair[1]))
		}
	}
	if files.Same("loop", "knot") {
		t.Error("two links that lead nowhere are one place")
	}
	if err := files.WriteAtomic("dangling", []byte("new")); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile("a/new"); string(data) != "new" {
		t.Error("a link to a new file was not written through")
	}
}
