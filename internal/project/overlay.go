package project

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
)

// overlay is a file system in which some files are replaced, added or missing.
type overlay struct {
	under fs.FS
	over  map[string]*version
}

// contents returns a file system with just a file that is replaced.
func (o overlay) contents(name string) (fs.FS, error) {
	v := o.over[name]
	if v.missing {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	data, err := v.bytes()
	return fstest.MapFS{name: {Data: data, Mode: 0o666}}, err
}

// added returns the files inside a folder that the overlay has, without their contents.
func (o overlay) added(folder string) fstest.MapFS {
	found := fstest.MapFS{}
	for name, v := range o.over {
		if !v.missing && (folder == "." || strings.HasPrefix(name, folder+"/")) {
			found[name] = &fstest.MapFile{Mode: 0o666}
		}
	}
	return found
}

// holder returns the file system that answers for a name.
func (o overlay) holder(name string) (fs.FS, error) {
	if o.over[name] != nil {
		return o.contents(name)
	}
	if added := o.added(name); len(added) > 0 {
		return added, nil
	}
	return o.under, nil
}

// Open implements fs.FS. A folder is listed whole only by ReadDir.
func (o overlay) Open(name string) (fs.File, error) {
	holder, err := o.holder(name)
	if err != nil {
		return nil, err
	}
	return holder.Open(name)
}

// Stat implements fs.StatFS.
func (o overlay) Stat(name string) (fs.FileInfo, error) {
	holder, err := o.holder(name)
	if err != nil {
		return nil, err
	}
	return fs.Stat(holder, name)
}

// ReadDir implements fs.ReadDirFS.
func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	under, err := fs.ReadDir(o.under, name)
	added, _ := o.added(name).ReadDir(name)
	if err != nil && len(added) == 0 {
		return nil, err
	}
	entries := map[string]fs.DirEntry{}
	for _, entry := range slices.Concat(under, added) {
		if v := o.over[path.Join(name, entry.Name())]; v == nil || !v.missing {
			entries[entry.Name()] = entry
		}
	}
	return slices.SortedFunc(maps.Values(entries), func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) }), nil
}
