package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// WriteAtomic replaces the file at an operating-system path, so that a crash
// leaves either the old contents or the new. An existing file keeps its
// permissions, a read-only one is refused, and a symbolic link is written
// through. The folder must exist.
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
	return err == nil && !IsFile(info) && !info.IsDir()
}

// Draft is WriteAtomic for what is too long to hold in memory: a file that takes its place only on Commit.
type Draft struct {
	file   *os.File
	name   string // as the user wrote it
	target string // "" if file is the thing itself
}

// drafts is those that have a temporary file.
var drafts = struct {
	sync.Mutex
	open map[*Draft]bool
}{open: map[*Draft]bool{}}

// NewDraft starts a file.
func NewDraft(path string) (*Draft, error) {
	d := &Draft{name: path}
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !IsFile(old) {
		d.file, err = os.OpenFile(path, os.O_WRONLY, 0) // a device or a pipe must not be renamed over
		return d, d.explain(err)
	}
	perm := fs.FileMode(0o666)
	if exists {
		if perm = old.Mode().Perm(); isReadOnly(path, perm) {
			return d, fmt.Errorf("%s: the file is read-only, so it is left alone; make it writable, or choose another name", path)
		}
	}
	d.target = RealPath(path)
	drafts.Lock()
	defer drafts.Unlock()
	d.file, err = os.OpenFile(filepath.Join(filepath.Dir(d.target), "."+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return d, d.explain(err)
	}
	drafts.open[d] = true
	if exists {
		_ = d.file.Chmod(perm) // undoes the umask; some file systems have no permissions
	}
	return d, nil
}

// isReadOnly has to ask, because a rename heeds only the folder's permissions. The mode binds the superuser too.
func isReadOnly(path string, perm fs.FileMode) bool {
	if perm&0o222 == 0 {
		return true
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return errors.Is(err, fs.ErrPermission)
}

// Write adds to the end of the draft.
func (d *Draft) Write(data []byte) (int, error) {
	n, err := d.file.Write(data)
	return n, d.explain(err)
}

// Amend replaces the first bytes of the draft. What has gone to a device or a pipe stays as it was.
func (d *Draft) Amend(start []byte) error {
	if d.target == "" {
		return nil
	}
	_, err := d.file.WriteAt(start, 0)
	return d.explain(err)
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
	return d.explain(Rename(d.file.Name(), d.target))
}

// Discard removes the draft. After Commit it does nothing.
func (d *Draft) Discard() {
	drafts.Lock()
	defer drafts.Unlock()
	d.discard()
}

func (d *Draft) discard() {
	d.file.Close()
	if drafts.open[d] {
		os.Remove(d.file.Name())
		delete(drafts.open, d)
	}
}

// DiscardAndExit ends the process at once, and leaves no draft behind.
func DiscardAndExit(code int) {
	drafts.Lock()
	for d := range drafts.open {
		d.discard()
	}
	os.Exit(code)
}

// Rename is os.Rename, but waits up to two seconds for a file that is held, as by a virus scanner on Windows.
func Rename(from, to string) error {
	err := os.Rename(from, to)
	for wait := time.Millisecond; isHeld(err) && wait < 2*time.Second; wait *= 2 {
		time.Sleep(wait)
		err = os.Rename(from, to)
	}
	return err
}

func (d *Draft) explain(err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // without the name of the temporary file
	}
	return fmt.Errorf("%s: cannot write the file (%w); check that its folder exists and can be written to, and that no other program holds it", d.name, err)
}
