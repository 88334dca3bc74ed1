package usage

import (
	"io/fs"
	"maps"
	"slices"
	"sync"
)

// Recorder is a file system that notes what is asked of it.
type Recorder struct {
	fs.FS
	// Listing, if it is set, decides what a folder seems to hold. A folder that is not there has no entries.
	Listing func(dir string, entries []fs.DirEntry) []fs.DirEntry

	mutex sync.Mutex
	asked map[string]bool // true for a file that was opened
}

func (r *Recorder) note(name string, opened bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.asked == nil {
		r.asked = map[string]bool{}
	}
	r.asked[name] = r.asked[name] || opened
}

// Asked lists the paths that were opened or asked after, found or not. Listing a folder does not count.
func (r *Recorder) Asked() []string { return slices.Sorted(maps.Keys(r.asked)) }

// Opened lists the files that were opened.
func (r *Recorder) Opened() []string {
	return slices.DeleteFunc(r.Asked(), func(name string) bool { return !r.asked[name] })
}

// Open implements fs.FS.
func (r *Recorder) Open(name string) (fs.File, error) {
	file, err := r.FS.Open(name)
	if err != nil {
		r.note(name, false)
		return nil, err
	}
	info, err := file.Stat()
	r.note(name, err == nil && !info.IsDir())
	return file, nil
}

// Stat implements fs.StatFS.
func (r *Recorder) Stat(name string) (fs.FileInfo, error) {
	r.note(name, false)
	return fs.Stat(r.FS, name)
}

// ReadDir implements fs.ReadDirFS.
func (r *Recorder) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(r.FS, name)
	if r.Listing != nil {
		if entries = r.Listing(name, entries); len(entries) > 0 {
			err = nil
		}
	}
	return entries, err
}
