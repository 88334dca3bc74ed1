package project

import (
	"io/fs"

	"github.com/tickcade/tickcade/internal/undo"
)

// Document is a file that is edited in a parsed form, because writing it out at each edit would be slow.
type Document interface {
	// Bytes returns the file as it stands.
	Bytes() ([]byte, error)
}

// document is a Document, and the files that it was made from.
type document struct {
	Document
	sources map[string]int // how often each had changed when it was read
}

// Open returns the one document of a file, which parse makes if need be. The document must read through the project that
// parse is given, and make every edit through the history. Call Open again after any change to the working copy: if the
// file has been written, or another that it read, such as a map's tileset, there is a new document, and the old one must
// be edited no more. Its edits can still be undone.
func Open[D Document](w *WorkingCopy, relative string, parse func(*Project, string, *undo.History) (D, error)) (parsed D, err error) {
	name := w.Path(relative)
	v, err := w.hold(name)
	if err != nil {
		return parsed, err
	}
	if v.parsed != nil && w.isFresh(v.parsed, name) {
		if known, ok := v.parsed.Document.(D); ok {
			return known, nil
		}
	}
	d := &document{sources: map[string]int{}}
	history := w.History.Branch(func(swap func()) func() {
		exchange := w.exchange(name, &version{pending: d, parsed: d})
		return func() {
			swap()
			exchange()
			w.current[name].parsed = d
		}
	})
	if parsed, err = parse(New(recorder{w.store, w, d}, w.Dir, w.Label), relative, history); err == nil {
		d.Document, v.parsed = parsed, d
	}
	return parsed, err
}

func (w *WorkingCopy) isFresh(d *document, own string) bool {
	for name, count := range d.sources {
		if name != own && w.changes[name] != count {
			return false
		}
	}
	return true
}

// recorder notes the sources of a document.
type recorder struct {
	Store
	copy     *WorkingCopy
	document *document
}

// Open implements fs.FS.
func (r recorder) Open(name string) (fs.File, error) {
	if _, known := r.document.sources[name]; !known {
		r.document.sources[name] = r.copy.changes[name]
	}
	return r.Store.Open(name)
}

// Stat implements fs.StatFS.
func (r recorder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.Store, name) }

// ReadDir implements fs.ReadDirFS.
func (r recorder) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(r.Store, name) }
