package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteAtomic replaces the file at an operating-system path, so that a crash
// leaves either the old contents or the new. An existing file keeps its
// permissions and a symbolic link is written through. The folder must exist.
// Unlike the package's other errors, this one names the file.
func WriteAtomic(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		if cause := errors.Unwrap(err); cause != nil {
			err = cause // without the name of the temporary file
		}
		return fmt.Errorf("%s: cannot write the file (%w); check that its folder exists and can be written to", path, err)
	}
	return nil
}

func replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666) // a device or a pipe must not be renamed over
	}
	perm := fs.FileMode(0o666)
	if exists {
		perm = old.Mode().Perm()
	}
	temp := filepath.Join(filepath.Dir(path), "."+rand.Text()+".tmp")
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	defer os.Remove(temp)
	defer f.Close()
	if exists {
		_ = f.Chmod(perm) // undoes the umask; some file systems have no permissions
	}
	if _, err := f.Write(data); err != nil {
		return err
	}
	if err := f.Sync(); err != nil {
		return err
	}
	if err := f.Close(); err != nil {
		return err
	}
	return os.Rename(temp, path)
}
