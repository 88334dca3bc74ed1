package project_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/internal/undo"
)

// lines is a document that depends on the file "a".
type lines struct {
	history *undo.History
	text    string
}

func (l *lines) Bytes() ([]byte, error) { return []byte(l.text), nil }

func parseLines(p *project.Project, name string, history *undo.History) (*lines, error) {
	_, _ = p.Read("a")
	text, err := p.ReadText(name)
	return &lines{history, string(text)}, err
}

func contents(fsys fs.FS) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(fsys, "game", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, _ := fs.ReadFile(fsys, name)
			files[name[len("game/"):]] = string(data)
		}
		return nil
	})
	return files
}

// The model is the list of the states that the files have been in.
func TestAWorkingCopyFollowsItsHistory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		store, states, now := &project.Memory{}, []map[string]string{{"a": "1", "in/b": "2"}}, 0
		for name, text := range states[0] {
			_ = store.WriteFile(path.Join("game", name), []byte(text))
		}
		w, saved := project.New(store, "game", "game").Edit(), states[0]
		names := rapid.SampledFrom([]string{"a", "in/b", "in/c", "new/deep/d"})
		step := func(change func(next map[string]string)) {
			next := maps.Clone(states[now])
			if change(next); !maps.Equal(next, states[now]) {
				states, now = append(states[:now+1], next), now+1
			}
			w.History.Commit()
		}
		t.Repeat(map[string]func(*rapid.T){
			"write": func(t *rapid.T) {
				name := names.Draw(t, "name")
				step(func(next map[string]string) { next[name] += "w"; _ = w.Write(name, []byte(next[name])) })
			},
			"edit": func(t *rapid.T) {
				name := names.Draw(t, "name")
				if l, err := project.Open(w, name, parseLines); err == nil {
					step(func(next map[string]string) { next[name] += "e"; undo.Assign(l.history, &l.text, l.text+"e") })
				}
			},
			"rename": func(t *rapid.T) {
				if from, to := names.Draw(t, "from"), names.Draw(t, "to"); w.Rename(from, to) == nil {
					step(func(next map[string]string) { next[to] = next[from]; delete(next, from) })
				}
			},
			"fail": func(t *rapid.T) {
				_ = w.History.Try(func() error { return errors.Join(w.Remove(names.Draw(t, "name")), errors.New("no")) })
			},
			"undo": func(*rapid.T) { w.History.Undo(); now = max(now-1, 0) },
			"redo": func(*rapid.T) { w.History.Redo(); now = min(now+1, len(states)-1) },
			"save": func(t *rapid.T) {
				if saved = states[now]; w.Save() != nil || w.Unsaved() != nil {
					t.Fatal("it was not saved")
				}
			},
			"watch": func(t *rapid.T) {
				if taken, conflicts, gone := w.Watch(); slices.Concat(taken, conflicts, gone, w.Conflicts()) != nil {
					t.Fatal("its own save counts as another program's")
				}
			},
			"look": func(t *rapid.T) {
				if got := contents(w.Snapshot().FS); !maps.Equal(got, states[now]) || !maps.Equal(contents(store), saved) {
					t.Fatalf("the files are %v, not %v, or the store is %v, not %v", got, states[now], contents(store), saved)
				}
			},
		})
	})
}

// caseBlind is a store like the disks of Windows and macOS.
type caseBlind struct{ project.Memory }

func (s *caseBlind) Open(name string) (fs.File, error) { return s.Memory.Open(strings.ToLower(name)) }
func (s *caseBlind) Remove(name string) error          { return s.Memory.Remove(strings.ToLower(name)) }
func (s *caseBlind) WriteFile(name string, data []byte) error {
	return s.Memory.WriteFile(strings.ToLower(name), data)
}

func TestAFileIsNotDeletedWithTheOneThatItReplacesUnderOtherCapitals(t *testing.T) {
	store := &caseBlind{}
	p := project.New(store, "game", "game")
	w := p.Edit()
	must(t, errors.Join(p.Write("Hero.png", []byte("old")), w.Remove("Hero.png"), w.Write("hero.png", []byte("new")), w.Save()))
	if got := contents(store); got["hero.png"] != "new" || w.Unsaved() != nil {
		t.Errorf("the store holds %q, and %q is unsaved", got, w.Unsaved())
	}
}

func TestALinkedFolderIsListed(t *testing.T) {
	t.Chdir(t.TempDir())
	sketch.Files{"game/game.toml": "", "common/a.world": ""}.Write(t, ".")
	if err := errors.Join(os.Symlink("../common", "game/levels"), os.Symlink("../game", "common/back"), os.Symlink("gone", "game/broken")); err != nil {
		t.Skip(err)
	}
	p, err := project.OnDisk("game")
	must(t, err)
	if got := p.Edit().List(); !slices.Equal(got, []string{"game.toml", "levels/a.world"}) {
		t.Errorf("it lists %q", got)
	}
}
