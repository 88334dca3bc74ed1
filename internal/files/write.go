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
// Unlike the package's other errors, those of writing name the file.
func WriteAtomic(path string, data []byte) error {
	draft, err := NewDraft(path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if _, err := draft.Write(data); err != nil {
		return err
	}
	return draft.Commit()
}

// CheckWritable returns the error that WriteAtomic would meet in making a file, and changes nothing.
func CheckWritable(path string) error {
	if IsDevice(path) {
		return nil // opening a pipe would wait for its reader, and closing it would end the stream
	}
	draft, err := NewDraft(path)
	if err == nil {
		draft.Discard()
	}
	return err
}

// IsDevice reports whether a path leads to something that is neither a file nor a folder.
func IsDevice(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// Draft is WriteAtomic for what is too long to hold in memory: a file that takes its place only on Commit.
type Draft struct {
	file   *os.File
	name   string // as the user wrote it
	target string // "" if file is the thing itself
}

// NewDraft starts a file.
func NewDraft(path string) (*Draft, error) {
	d := &Draft{name: path}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		d.file, err = os.OpenFile(path, os.O_WRONLY, 0) // a device or a pipe must not be renamed over
		return d, d.explain(err)
	}
	perm := fs.FileMode(0o666)
	if exists {
		perm = old.Mode().Perm()
	}
	d.target = path
	d.file, err = os.OpenFile(filepath.Join(filepath.Dir(path), "."+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err == nil && exists {
		_ = d.file.Chmod(perm) // undoes the umask; some file systems have no permissions
	}
	return d, d.explain(err)
}

// Write adds to the end of the draft.
func (d *Draft) Write(data []byte) (int, error) {
	n, err := d.file.Write(data)
	return n, d.explain(err)
}

// Commit puts the draft in the file's place.
func (d *Draft) Commit() error {
	if d.target == "" {
		return d.explain(d.file.Close())
	}
	if err := d.file.Sync(); err != nil {
		return d.explain(err)
	}
	if err := d.file.Close(); err != nil {
		return d.explain(err)
	}
	return d.explain(os.Rename(d.file.Name(), d.target))
}

// Discard removes the draft. After Commit it does nothing.
func (d *Draft) Discard() {
	d.file.Close()
	if d.target != "" {
		os.Remove(d.file.Name())
	}
}

func (d *Draft) explain(err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // without the name of the temporary file
	}
	return fmt.Errorf("%s: cannot write the file (%w); check that its folder exists and can be written to", d.name, err)
}
