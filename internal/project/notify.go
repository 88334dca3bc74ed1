package project

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/tickcade/tickcade/content"
)

// settle is how long files must be left alone before a change is reported, since a save may be several writes.
const settle = 100 * time.Millisecond

// recheck is how often folders are looked at to see whether they are still the same ones.
const recheck = 250 * time.Millisecond

// isFoundByName reports whether a game may find a file by listing a folder. A replay changes nothing in play.
func isFoundByName(name string) bool {
	return name[0] != '.' && !content.Replays.Matches(name) && slices.ContainsFunc(content.CommonAssetKinds(), func(kind content.AssetKind) bool {
		return kind.Folder != "" && kind.Matches(name)
	})
}

// Notifier is a Tracker for the disk that need not be asked: the operating system tells it of changes. It learns which
// files matter by seeing them read, so it follows a map to tilesets and images wherever they lie, and ignores whatever
// else is saved beside them.
type Notifier struct {
	inner   fs.FS
	root    string
	watcher *fsnotify.Watcher
	changed chan struct{}

	mutex   sync.Mutex
	wanted  map[string]bool        // by path on disk; true for a folder that was listed
	folders map[string]fs.FileInfo // those that are watched, as they were then
}

// NewNotifier wraps inner, which must be the folder root of the operating system. Call Close when done.
func NewNotifier(inner fs.FS, root string) (*Notifier, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch files (%w); close other programs that watch files", err)
	}
	w := &Notifier{inner: inner, root: root, watcher: watcher, changed: make(chan struct{}, 1), wanted: map[string]bool{}, folders: map[string]fs.FileInfo{}}
	go w.listen()
	return w, nil
}

// Changed receives once for each burst of changes.
func (w *Notifier) Changed() <-chan struct{} { return w.changed }

// Close stops watching.
func (w *Notifier) Close() error { return w.watcher.Close() }

// Open implements fs.FS.
func (w *Notifier) Open(name string) (fs.File, error) {
	w.want(name, false)
	return w.inner.Open(name)
}

// Stat implements fs.StatFS.
func (w *Notifier) Stat(name string) (fs.FileInfo, error) {
	w.want(name, false)
	return fs.Stat(w.inner, name)
}

// ReadDir implements fs.ReadDirFS.
func (w *Notifier) ReadDir(name string) ([]fs.DirEntry, error) {
	w.want(name, true)
	return fs.ReadDir(w.inner, name)
}

// want watches folders, not files, because editors save by putting a new file in the old one's place.
func (w *Notifier) want(name string, listed bool) {
	path := filepath.Join(w.root, filepath.FromSlash(name))
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.note(path, listed)
	if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
		w.note(target, listed)
	}
}

func (w *Notifier) note(path string, listed bool) {
	if w.wanted[path] = w.wanted[path] || listed; listed {
		w.watch(path) // if it is missing, its parent sees it come
	}
	for parent := filepath.Dir(path); parent != path && !w.watch(parent); path, parent = parent, filepath.Dir(parent) {
		w.wanted[parent] = true
	}
}

// watch reports whether there is such a folder to watch.
func (w *Notifier) watch(folder string) bool {
	info, err := os.Stat(folder)
	if err != nil || w.watcher.Add(folder) != nil {
		return false
	}
	if w.folders[folder] == nil && os.SameFile(info, info) { // Windows learns a file's identity only when asked
		w.folders[folder] = info
	}
	return true
}

// swapped reports whether a watched path has come to lead to another folder, or none. A watch stays with the folder, and
// hears nothing when one further up is renamed or a link is changed.
func (w *Notifier) swapped() (found bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for folder, was := range w.folders {
		if now, err := os.Stat(folder); err != nil || !os.SameFile(was, now) {
			_ = w.watcher.Remove(folder) // it may have gone by itself
			delete(w.folders, folder)
			found = true
		}
	}
	return found
}

func (w *Notifier) matters(event fsnotify.Event) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	_, asked := w.wanted[event.Name]
	name := filepath.Base(event.Name)
	added := w.wanted[filepath.Dir(event.Name)] && isFoundByName(name)
	return event.Op != fsnotify.Chmod && (asked || added)
}

func (w *Notifier) listen() {
	var quiet <-chan time.Time
	ticker := time.NewTicker(recheck)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			if w.swapped() {
				quiet = time.After(settle)
			}
		case event, open := <-w.watcher.Events:
			if !open {
				return
			}
			if w.matters(event) {
				quiet = time.After(settle)
			}
		case err := <-w.watcher.Errors:
			if err != nil { // events may have been lost
				quiet = time.After(settle)
			}
		case <-quiet:
			select {
			case w.changed <- struct{}{}:
			default:
			}
		}
	}
}
