// Package files finds, reads and writes users' files, within the project's limits.
//
// Its errors give a cause and a cure but leave out the name that was asked for,
// which the caller puts in front along with the place that referred to it.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tickcade/tickcade/internal/pace"
)

// MaxSize is the size in bytes of the largest file that Read accepts.
const MaxSize = 256 << 20

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB; make it smaller", MaxSize>>20)

// Resolve returns the fs path of ref, a path written inside the file from.
// Backslashes count as slashes. An absolute ref starts at the root of the file
// system. Its drive or share counts only if from has one too, as in Disk on Windows.
func Resolve(from, ref string) string {
	ref = strings.ReplaceAll(ref, `\`, "/")
	volume, from := cutVolume(from)
	switch share := strings.SplitN(ref, "/", 5); {
	case len(ref) > 2 && ref[1:3] == ":/":
		if volume != "" && !strings.EqualFold(volume, ref[:2]) {
			volume = strings.ToUpper(ref[:2])
		}
		ref = ref[2:]
	case volume != "" && len(share) == 5 && share[0]+share[1] == "":
		volume, ref = strings.Join(share[:4], `\`), "/"+share[4]
	case !path.IsAbs(ref) && volume == "":
		return path.Join(path.Dir(from), ref)
	case !path.IsAbs(ref):
		ref = path.Join("/", path.Dir(from), ref)
	}
	return path.Join(".", volume, path.Clean(ref))
}

// Read returns the contents of a regular file of up to MaxSize bytes. The error
// for a missing file matches fs.ErrNotExist, and says so if the name is wrong
// only in letter case.
func Read(fsys fs.FS, name string) ([]byte, error) {
	if name == ".." || strings.HasPrefix(name, "../") {
		return nil, missingError("the file is outside the folder that can be read; move it inside and correct the path")
	}
	pace.Yield()
	// Opening a named pipe would wait for ever, so look first.
	info, err := fs.Stat(fsys, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missing(fsys, name)
	case err != nil:
		return nil, unreadable(err)
	case !IsFile(info):
		return nil, errors.New("this is a folder or a device; give the path of a file")
	case info.Size() > MaxSize:
		return nil, errTooLarge
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, unreadable(err)
	}
	defer f.Close()
	buf := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := buf.ReadFrom(io.LimitReader(f, MaxSize+1)); err != nil {
		return nil, unreadable(err)
	}
	if buf.Len() > MaxSize {
		return nil, errTooLarge
	}
	return buf.Bytes(), nil
}

// Text drops a byte-order mark, and turns text marked as UTF-16 into UTF-8.
// Other bytes are unchanged.
func Text(data []byte) []byte {
	// These decoders replace what they cannot read and never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text
}

func unreadable(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot read the file (%w); check its path and permissions", err)
}

type missingError string

func (e missingError) Error() string { return string(e) }
func (missingError) Unwrap() error   { return fs.ErrNotExist }

func missing(fsys fs.FS, name string) error {
	if actual, ok := findIgnoringCase(fsys, name); ok && actual != name {
		// The folders that the two share go without saying.
		for {
			folder, rest, more := strings.Cut(actual, "/")
			if !more || !strings.HasPrefix(name, folder+"/") {
				break
			}
			actual, name = rest, name[len(folder)+1:]
		}
		return missingError(fmt.Sprintf(
			"no such file, but %q differs only in letter case; rename the file or correct the path", actual))
	}
	return missingError("no such file; put it there or correct the path")
}

func findIgnoringCase(fsys fs.FS, name string) (string, bool) {
	found := "."
	for part := range strings.SplitSeq(name, "/") {
		if _, err := fs.Stat(fsys, path.Join(found, part)); err == nil {
			found = path.Join(found, part)
			continue
		}
		entries, _ := fs.ReadDir(fsys, found) // a folder that cannot be listed gives no hint
		match := ""
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), part) {
				match = entry.Name()
			}
		}
		if match == "" {
			return "", false
		}
		found = path.Join(found, match)
	}
	return found, true
}

// IsLitter reports whether a file's name is hidden, or is one that a system or an editor leaves in a folder unasked.
func IsLitter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "icon\r", "__macosx"}, strings.ToLower(name))
}
