package project

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/tickcade/tickcade/content"
)

// Tracker is a project's file system that remembers how everything asked of it stood, found or not, and can be asked
// what has changed since. It works in any store. Goroutines may share it.
type Tracker struct {
	project *Project

	mutex sync.Mutex
	seen  map[string]stamp
}

// stamp tells cheaply that a file, or the list of a folder's files, has changed. It is zero for what is missing.
type stamp struct {
	size, modified int64
	entries        string
}

// Track returns a tracker that has seen nothing yet.
func (p *Project) Track() *Tracker { return &Tracker{project: p, seen: map[string]stamp{}} }

// Folder returns the project's folder, to be read through the tracker.
func (t *Tracker) Folder() content.Folder {
	folder := t.project.Folder
	folder.FS = t
	return folder
}

// Open implements fs.FS.
func (t *Tracker) Open(name string) (fs.File, error) {
	t.Add(name)
	return t.project.FS.Open(name)
}

// Stat implements fs.StatFS.
func (t *Tracker) Stat(name string) (fs.FileInfo, error) {
	t.Add(name)
	return fs.Stat(t.project.FS, name)
}

// ReadDir implements fs.ReadDirFS.
func (t *Tracker) ReadDir(name string) ([]fs.DirEntry, error) {
	t.Add(name)
	return fs.ReadDir(t.project.FS, name)
}

// Add tracks paths in the store as if they had been read now.
func (t *Tracker) Add(names ...string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for _, name := range names {
		if _, known := t.seen[name]; !known {
			t.seen[name] = t.stampOf(name)
		}
	}
}

// Changed returns, sorted and once for each change, the paths in the store that have been written, made or removed.
func (t *Tracker) Changed() (names []string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for name, was := range t.seen {
		if now := t.stampOf(name); now != was {
			t.seen[name], names = now, append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (t *Tracker) stampOf(name string) stamp {
	info, err := fs.Stat(t.project.FS, name)
	if err != nil {
		return stamp{}
	}
	if !info.IsDir() {
		return stamp{size: info.Size(), modified: info.ModTime().UnixNano()}
	}
	// A folder's own time also changes with every save and every editor's backup.
	var names []string
	entries, _ := fs.ReadDir(t.project.FS, name) // one that cannot be listed holds nothing
	for _, entry := range entries {
		if isFoundByName(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return stamp{entries: strings.Join(names, "/")}
}
