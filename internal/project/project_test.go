package project_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/project"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTextIsDecodedAndNothingIsCreatedOverAFile(t *testing.T) {
	p, err := project.OnDisk(t.TempDir())
	must(t, err)
	must(t, p.Create("a.toml", []byte("\xff\xfeh\x00\xe9\x00")))
	if err := p.Create("a.toml", nil); err == nil || !strings.Contains(err.Error(), "a.toml: the file exists already") {
		t.Errorf("making it again gives %v", err)
	}
	if text, err := p.ReadText("a.toml"); err != nil || string(text) != "hé" {
		t.Errorf("it reads as %q, %v", text, err)
	}
	if must(t, p.Remove("a.toml")); p.Exists("a.toml") {
		t.Error("it was not removed")
	}
}

func TestATrackerTellsOnceOfWhatWasAskedFor(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "levels"), 0o777))
	p, err := project.OnDisk(dir)
	must(t, err)
	must(t, p.Write("read.png", nil))
	tracker := p.Track()
	_, _ = tracker.Folder().Read("read.png")
	_, _ = tracker.Folder().Read("missing.png")
	_, _ = fs.ReadDir(tracker, p.Path("levels"))
	for _, c := range []struct{ written, changed string }{
		{"read.png", "read.png"}, {"missing.png", "missing.png"}, {"levels/new.tmx", "levels"}, {"other.png", ""}, {"levels/new.tmx~", ""},
	} {
		must(t, p.Write(c.written, []byte("new")))
		var want []string
		if c.changed != "" {
			want = []string{p.Path(c.changed)}
		}
		if got := tracker.Changed(); !slices.Equal(got, want) {
			t.Errorf("writing %s changed %q", c.written, got)
		}
	}
	if must(t, p.Remove("read.png")); len(tracker.Changed()) != 1 {
		t.Error("a missing file went unnoticed")
	}
}
