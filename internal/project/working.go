package project

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/undo"
)

// WorkingCopy is a project with its unsaved work. It belongs to one goroutine: give others a Snapshot.
type WorkingCopy struct {
	// Project reads the files as they stand. What is written to it goes into History, and into the store on Save.
	*Project
	History *undo.History

	saved   *Project
	tracker *Tracker            // all that has been read from the store
	current map[string]*version // by path in the store, as are the rest
	stored  map[string]*version // what the store held when it was last read or written
	edited  map[string]bool     // the history has touched it
	changes map[string]int      // how often it has changed, here or in the store
}

// version is what a file holds at one time: bytes, or a document that has yet to be asked for them, or nothing.
type version struct {
	data    []byte
	pending *document
	missing bool
	parsed  *document // what Open last made of it
}

func (v *version) bytes() ([]byte, error) {
	if v.pending != nil {
		data, err := v.pending.Bytes()
		if err != nil {
			return nil, err
		}
		v.data, v.pending = data, nil
	}
	return v.data, nil
}

// same is cheap, and so takes a document's edits to be changes until its bytes are known.
func (v *version) same(other *version) bool {
	return v == other || v.pending == nil && other.pending == nil && v.missing == other.missing && bytes.Equal(v.data, other.data)
}

// Edit returns a working copy that has no edits yet.
func (p *Project) Edit() *WorkingCopy {
	w := &WorkingCopy{
		History: undo.New(), saved: p, tracker: p.Track(),
		current: map[string]*version{}, stored: map[string]*version{}, edited: map[string]bool{}, changes: map[string]int{},
	}
	w.Project = New(workingStore{overlay{w.tracker, w.current}, w}, p.Dir, p.Label)
	return w
}

// workingStore is a working copy as the store of a Project.
type workingStore struct {
	overlay
	copy *WorkingCopy
}

// WriteFile implements Store.
func (s workingStore) WriteFile(name string, data []byte) error {
	return s.copy.replace(name, &version{data: slices.Clone(data)})
}

// Remove implements Store.
func (s workingStore) Remove(name string) error { return s.copy.replace(name, &version{missing: true}) }

func (w *WorkingCopy) readStored(name string) (*version, error) {
	data, err := files.Read(w.tracker, name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, content.Problem{File: w.Name(name), Message: err.Error()}
	}
	return &version{data: data, missing: err != nil}, nil
}

// hold returns a file's current version, which from now on does not come from the store.
func (w *WorkingCopy) hold(name string) (*version, error) {
	if w.current[name] == nil {
		v, err := w.readStored(name)
		if err != nil {
			return nil, err
		}
		w.current[name], w.stored[name] = v, v
	}
	return w.current[name], nil
}

func (w *WorkingCopy) replace(name string, v *version) error {
	was, err := w.hold(name)
	if err == nil && !was.same(v) {
		w.History.Change(len(v.data), w.exchange(name, v))
	}
	return err
}

// exchange returns the swap between a file's current version and another.
func (w *WorkingCopy) exchange(name string, v *version) func() {
	w.edited[name] = true
	return func() {
		w.current[name], v = v, w.current[name]
		w.changes[name]++
	}
}

// Revision returns a number that grows whenever a file changes, here or in the store, unless it is one of those excepted.
func (w *WorkingCopy) Revision(except ...string) (sum int) {
	for _, count := range w.changes {
		sum += count
	}
	for _, relative := range except {
		sum -= w.changes[w.Path(relative)]
	}
	return sum
}

// Snapshot returns the folder with the unsaved work as it stands. Goroutines may share it.
func (w *WorkingCopy) Snapshot() content.Folder {
	frozen := map[string]*version{}
	for name, v := range w.current {
		_, _ = v.bytes() // Save reports a document that cannot be written
		frozen[name] = &version{data: v.data, missing: v.missing}
	}
	return content.Folder{FS: overlay{w.tracker, frozen}, Dir: w.Dir, Label: w.Label}
}

// Modified reports whether a file has changes that are not saved.
func (w *WorkingCopy) Modified(relative string) bool { return w.modified(w.Path(relative)) }

func (w *WorkingCopy) modified(name string) bool {
	return w.current[name] != nil && !w.current[name].same(w.stored[name])
}

// Unsaved lists the files that Save would write or remove, in order.
func (w *WorkingCopy) Unsaved() (relative []string) {
	for _, name := range slices.Sorted(maps.Keys(w.edited)) {
		if w.modified(name) {
			relative = append(relative, w.Relative(name))
		}
	}
	return relative
}

// Conflicts lists the unsaved files whose changes by another program Save would write over.
func (w *WorkingCopy) Conflicts() []string {
	return slices.DeleteFunc(w.Unsaved(), func(relative string) bool {
		now, err := w.readStored(w.Path(relative))
		return err != nil || now.missing || now.same(w.stored[w.Path(relative)])
	})
}

// Save brings the store up to date. What fails stays unsaved. Nothing is removed unless all else has been written, so
// a file that was renamed is always in the store under one name or the other.
func (w *WorkingCopy) Save() (err error) {
	for _, removing := range []bool{false, true} {
		if err != nil {
			break
		}
		for _, relative := range w.Unsaved() {
			if w.current[w.Path(relative)].missing == removing {
				err = errors.Join(err, w.save(relative))
			}
		}
	}
	return err
}

func (w *WorkingCopy) save(relative string) error {
	v := w.current[w.Path(relative)]
	data, err := v.bytes()
	switch {
	case err != nil || !w.Modified(relative):
	case !v.missing:
		err = w.saved.Write(relative, data)
	case w.saved.Exists(relative):
		err = w.remove(relative)
	}
	if err == nil {
		w.stored[w.Path(relative)] = v
	}
	return err
}

// remove deletes a file from the store. Where capitals do not count, that also takes one that has just been written in its
// place, under other capitals, so that one is written again.
func (w *WorkingCopy) remove(relative string) error {
	err := w.saved.Remove(relative)
	for name := range w.edited {
		if other, v := w.Relative(name), w.current[name]; err == nil && !v.missing && strings.EqualFold(other, relative) && !w.saved.Exists(other) {
			w.stored[name] = &version{missing: true}
			err = w.save(other)
		}
	}
	return err
}

// Watch takes in what other programs have changed, and lists it. It leaves alone the files that have unsaved changes
// too, and lists those as conflicts. A file that was edited here and has gone from the store becomes unsaved, and is
// listed as gone.
func (w *WorkingCopy) Watch() (taken, conflicts, gone []string) {
	for _, name := range w.tracker.Changed() {
		if w.current[name] == nil {
			w.changes[name]++
			continue
		}
		switch now, err := w.readStored(name); {
		case err != nil || now.same(w.stored[name]):
		case now.same(w.current[name]):
			w.stored[name] = now
		case now.missing && w.edited[name]:
			w.stored[name], gone = now, append(gone, w.Relative(name))
		case w.modified(name):
			conflicts = append(conflicts, w.Relative(name))
		default:
			w.take(name, now)
			taken = append(taken, w.Relative(name))
		}
	}
	return taken, conflicts, gone
}

// Reload replaces a file with what the store holds. That can be undone.
func (w *WorkingCopy) Reload(relative string) error {
	now, err := w.readStored(w.Path(relative))
	if err == nil {
		w.take(w.Path(relative), now)
	}
	return err
}

// take is a step of the history if earlier steps rest on the version that it replaces.
func (w *WorkingCopy) take(name string, now *version) {
	if w.stored[name] = now; w.edited[name] {
		w.History.Change(len(now.data), w.exchange(name, now))
		return
	}
	w.current[name] = now
	w.changes[name]++
}
