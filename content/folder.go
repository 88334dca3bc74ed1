package content

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/tiled"
)

// Folder is a folder of content. Files in it may refer to others anywhere in FS.
type Folder struct {
	FS    fs.FS
	Dir   string // the folder's path in FS; "." is the top
	Label string // what the user calls the folder, for messages
	// Glossary, if it is set, gathers the keys of the TOML files that are read.
	Glossary *Glossary

	builtIn bool
}

// DiskFolder returns a folder of the operating system.
func DiskFolder(dir string) (Folder, error) {
	inside, err := files.OnDisk(dir)
	if err != nil {
		return Folder{}, err
	}
	// The file system starts at the root because a map's tilesets may be outside its folder.
	return Folder{FS: files.Disk(), Dir: inside, Label: filepath.ToSlash(dir)}, nil
}

// Name returns a path in FS as the user would write it.
func (f Folder) Name(fsPath string) string {
	relative, err := filepath.Rel(f.Dir, fsPath)
	if err != nil {
		return fsPath
	}
	return path.Join(f.Label, filepath.ToSlash(relative))
}

// Read reads the file at a path relative to the folder.
func (f Folder) Read(relative string) (*File, error) { return f.readPath(path.Join(f.Dir, relative)) }

func (f Folder) readPath(fsPath string) (*File, error) {
	file := &File{Name: f.Name(fsPath), Path: fsPath, Folder: f}
	var err error
	if file.Data, err = files.Read(f.FS, fsPath); err != nil {
		return nil, file.Problem(0, "%v", err)
	}
	return file, nil
}

// LoadMap reads the Tiled map at a path relative to the folder.
func (f Folder) LoadMap(relative string) (*tiled.Map, error) {
	return f.loadMap(tiled.NewCache(f.FS), relative)
}

func (f Folder) loadMap(cache *tiled.Cache, relative string) (*tiled.Map, error) {
	m, err := cache.Load(path.Join(f.Dir, relative))
	if fault, ok := errors.AsType[*tiled.Error](err); ok {
		return nil, f.MapProblem(fault)
	}
	return m, err
}

// MapProblem returns a fault in one of the folder's Tiled files, with the file named as the user would write it.
func (f Folder) MapProblem(fault *tiled.Error) Problem {
	return Problem{File: f.Name(fault.File), Line: fault.Line, Place: fault.Place, Message: fault.Message}
}

// entry is a file in a subfolder, known by its name without its ending.
type entry struct{ name, relative string }

// list returns the files in a subfolder that have one of the endings, whatever their letter case.
// Hidden files, which editors and archivers leave behind, do not count.
func (f Folder) list(subfolder string, endings ...string) []entry {
	all, _ := fs.ReadDir(f.FS, path.Join(f.Dir, subfolder)) // a folder that is not there holds nothing
	var found []entry
	for _, ending := range endings {
		for _, file := range all {
			name := file.Name()
			cut := len(name) - len(ending)
			if cut > 0 && name[0] != '.' && !file.IsDir() && strings.EqualFold(name[cut:], ending) {
				found = append(found, entry{norm.NFC.String(name[:cut]), path.Join(subfolder, name)})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	return found
}

// File is a file of content that has been read.
type File struct {
	Name   string // as the user would write it
	Path   string // in Folder.FS
	Data   []byte
	Folder Folder
}

// Problem returns an error at a line of the file; line 0 is the whole file. Say the cause and the cure.
func (f *File) Problem(line int, format string, args ...any) Problem {
	return Problem{File: f.Name, Line: line, Message: fmt.Sprintf(format, args...)}
}

// Beside reads the file that f refers to by ref, a path relative to f.
func (f *File) Beside(ref string) (*File, error) {
	return f.Folder.readPath(files.Resolve(f.Path, ref))
}
