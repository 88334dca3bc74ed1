// Package assettest tries edits on every sprite, sound or tune that comes with the kit.
package assettest

import (
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
)

var commentLine = regexp.MustCompile(`(?m)^# .*`)

// Must ends a test that has met an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// EditAll opens each of the kit's text files of a kind in a tab, and lets edit change it. It requires that the file's
// comments last, and that undoing the edits saves every file byte for byte. Every other one is saved as Notepad once did.
// The test must run in the folder of a tab's package.
func EditAll[T tab.Tab](t *testing.T, kind content.AssetKind, newTab func(*tab.Workspace) T, edit func(*testing.T, T, *rand.Rand)) {
	seed := uint64(0)
	for _, pattern := range []string{"content/assets", "genre/*/assets", "games/*"} {
		folders, err := filepath.Glob(filepath.Join("../../..", pattern, kind.Folder))
		Must(t, err)
		for _, folder := range folders {
			saved := copyOf(t, folder)
			w := &tab.Workspace{Files: saved.Edit(), UI: &ui.UI{}, Listen: func(io.Reader) {}, Open: func(f content.Folder) (*sim.Game, error) {
				return sim.Open(f, content.MapFlags{}, platformer.Genre())
			}}
			editor := newTab(w)
			for _, file := range saved.List() {
				if seed++; strings.HasSuffix(file, kind.Endings[0]) {
					t.Run(path.Join(filepath.ToSlash(folder)[9:], path.Base(file)), func(t *testing.T) {
						editor.Show(file)
						Must(t, editor.Refresh())
						wantUndoable(t, w, saved, file, func() { edit(t, editor, rand.New(rand.NewPCG(seed, 0))) })
					})
				}
			}
		}
	}
	if seed == 0 {
		t.Fatal("there are no files")
	}
}

func copyOf(t *testing.T, folder string) *project.Project {
	p := project.New(&project.Memory{}, "game", "game")
	Must(t, p.Write("game.toml", nil))
	source, err := project.OnDisk(folder)
	Must(t, err)
	for i, name := range source.List() {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if Must(t, err); i%2 == 1 && content.Tables.Matches(name) {
			data = []byte("\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n"))
		}
		Must(t, p.Write(path.Join(filepath.Base(folder), name), data))
	}
	return p
}

func contents(t *testing.T, p *project.Project) map[string]string {
	all := map[string]string{}
	for _, name := range p.List() {
		data, err := fs.ReadFile(p.FS, p.Path(name))
		Must(t, err)
		all[name] = string(data)
	}
	return all
}

func wantUndoable(t *testing.T, w *tab.Workspace, saved *project.Project, file string, edit func()) {
	before := contents(t, saved)
	edit()
	if len(w.Files.Unsaved()) == 0 {
		t.Error("nothing was edited")
	}
	Must(t, w.Files.Save())
	was, now := before[file], contents(t, saved)[file]
	for _, comment := range commentLine.FindAllString(string(files.Text([]byte(was))), -1) {
		if !strings.Contains(now, comment) {
			t.Errorf("the comment %q is lost", comment)
		}
	}
	if strings.HasPrefix(was, "\ufeff") && (!strings.HasPrefix(now, "\ufeff") || strings.Count(now, "\n") != strings.Count(now, "\r\n")) {
		t.Error("the byte-order mark or the line ends are lost")
	}
	for w.Files.History.CanUndo() {
		w.Files.History.Undo()
	}
	Must(t, w.Files.Save())
	after := contents(t, saved)
	for name, data := range before {
		if after[name] != data || len(after) != len(before) {
			t.Fatalf("%s is not as it was, or there are other files", name)
		}
	}
}
