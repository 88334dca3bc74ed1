package project_test

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tickcade/tickcade/internal/project"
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
				if taken, conflicts := w.Watch(); slices.Concat(taken, conflicts, w.Conflicts()) != nil {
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
