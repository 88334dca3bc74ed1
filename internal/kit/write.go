package kit

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// WriteNew writes files, given by their paths, into a folder that need not exist. It replaces nothing: if one is there
// already, or cannot be written, it leaves the disk as it found it.
func WriteNew(dir string, files map[string][]byte) (err error) {
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s: this is here already, and is never overwritten; choose another folder, or move it away", path)
		}
	}
	var made trail
	for _, name := range names {
		if err := made.file(filepath.Join(dir, filepath.FromSlash(name)), files[name]); err != nil {
			made.undo()
			if fault, ok := errors.AsType[*fs.PathError](err); ok {
				return fmt.Errorf("%s: cannot be made (%w); choose a folder that can be written to", fault.Path, fault.Err)
			}
			return err
		}
	}
	return nil
}

// trail is the folders and files that have been made, in order.
type trail []string

func (t *trail) folder(path string) error {
	if _, err := os.Stat(path); err == nil || filepath.Dir(path) == path {
		return err
	}
	if err := t.folder(filepath.Dir(path)); err != nil {
		return err
	}
	err := os.Mkdir(path, 0o777)
	if err == nil {
		*t = append(*t, path)
	}
	return err
}

func (t *trail) file(path string, data []byte) error {
	if err := t.folder(filepath.Dir(path)); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	*t = append(*t, path)
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func (t trail) undo() {
	for _, path := range slices.Backward(t) {
		os.Remove(path)
	}
}
