// Package project is a game's folder as the tools that change it see it: one file system that can be read, written and
// watched. It names files by their paths in that file system, never by the operating system's, so any Store can hold it.
package project

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
)

// Store is where a project's files are kept. Goroutines may read it while one writes.
type Store interface {
	fs.FS
	// WriteFile makes or replaces a file in one step, so that a crash leaves the old contents or the new, and makes its folder.
	// Its error names the file, the cause and the cure.
	WriteFile(name string, data []byte) error
	Remove(name string) error
}

// Project is a folder in a Store. Its files may refer to others anywhere in the store.
type Project struct {
	content.Folder
	store Store
}

// New returns the project in a folder of a store. The label is what the user calls that folder.
func New(store Store, dir, label string) *Project {
	return &Project{content.Folder{FS: store, Dir: dir, Label: label}, store}
}

// OnDisk returns the project in a folder of the operating system.
func OnDisk(dir string) (*Project, error) {
	folder, err := content.DiskFolder(dir)
	if err != nil {
		return nil, err
	}
	return New(disk{folder.FS}, folder.Dir, folder.Label), nil
}

// Path returns the path in the store of one that is relative to the project's folder, as those of its other methods are.
func (p *Project) Path(relative string) string { return path.Join(p.Dir, relative) }

// Relative is the opposite of Path.
func (p *Project) Relative(name string) string {
	relative, err := filepath.Rel(p.Dir, name)
	if err != nil {
		return name
	}
	return filepath.ToSlash(relative)
}

// List returns the files in the project's folder and the folders inside it, in order. Hidden ones do not count.
// A link to a folder is followed only from the project's own, as a game does, so none can lead round in a circle.
func (p *Project) List() []string { return p.listIn(".") }

func (p *Project) listIn(folder string) (relative []string) {
	entries, _ := fs.ReadDir(p.store, p.Path(folder)) // a folder that cannot be listed holds nothing
	for _, entry := range entries {
		name, kind := path.Join(folder, entry.Name()), entry.Type()
		if kind&fs.ModeSymlink != 0 {
			info, err := fs.Stat(p.store, p.Path(name))
			if err != nil || info.IsDir() && folder != "." {
				continue
			}
			kind = info.Mode()
		}
		switch {
		case entry.Name()[0] == '.':
		case kind.IsDir():
			relative = append(relative, p.listIn(name)...)
		default:
			relative = append(relative, name)
		}
	}
	return relative
}

// ReadText returns a text file in UTF-8, with no byte-order mark.
func (p *Project) ReadText(relative string) ([]byte, error) {
	file, err := p.Read(relative)
	if err != nil {
		return nil, err
	}
	return files.Text(file.Data), nil
}

// Exists reports whether there is anything at a path, if only a link that leads nowhere.
func (p *Project) Exists(relative string) bool {
	_, err := fs.Lstat(p.store, p.Path(relative))
	return err == nil
}

// Write makes or replaces a file in one step.
func (p *Project) Write(relative string, data []byte) error {
	return p.store.WriteFile(p.Path(relative), data)
}

// Create is Write, but refuses to replace a file.
func (p *Project) Create(relative string, data []byte) error {
	// Windows and macOS do not tell capitals from small letters.
	beside, _ := fs.ReadDir(p.store, path.Dir(p.Path(relative)))
	if p.Exists(relative) || slices.ContainsFunc(beside, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), path.Base(relative)) }) {
		return content.Problem{File: p.Name(p.Path(relative)), Message: "the file exists already; choose another name"}
	}
	return p.Write(relative, data)
}

// Remove removes a file.
func (p *Project) Remove(relative string) error { return p.store.Remove(p.Path(relative)) }

// Rename moves a file, and refuses to replace one.
func (p *Project) Rename(from, to string) error {
	file, err := p.Read(from)
	if err == nil {
		err = p.Create(to, file.Data)
	}
	if err != nil {
		return err
	}
	return p.Remove(from)
}

// disk is the computer's files. It passes Stat on because opening a named pipe to ask would wait for ever.
type disk struct{ fs.FS }

// Stat implements fs.StatFS.
func (d disk) Stat(name string) (fs.FileInfo, error) { return fs.Stat(d.FS, name) }

// ReadDir implements fs.ReadDirFS.
func (d disk) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(d.FS, name) }

// Lstat implements fs.ReadLinkFS.
func (disk) Lstat(name string) (fs.FileInfo, error) { return os.Lstat(files.OSPath(name)) }

// ReadLink implements fs.ReadLinkFS.
func (d disk) ReadLink(name string) (string, error) { return fs.ReadLink(d.FS, name) }

// WriteFile implements Store.
func (disk) WriteFile(name string, data []byte) error {
	_ = os.MkdirAll(files.OSPath(path.Dir(name)), 0o777) // the write says what is wrong
	return files.WriteAtomic(files.OSPath(name), data)
}

// Remove implements Store.
func (disk) Remove(name string) error { return os.Remove(files.OSPath(name)) }
