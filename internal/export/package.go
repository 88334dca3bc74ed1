package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/files"
)

// Tree is files by their paths.
type Tree map[string][]byte

// Size returns the size of all the files together.
func (t Tree) Size() (size int) {
	for _, data := range t {
		size += len(data)
	}
	return size
}

// addExtras puts the author's files in a folder of the tree. They replace nothing but the files that are editable.
func (t Tree) addExtras(extras Tree, dir string, editable ...string) error {
	ours := slices.Sorted(maps.Keys(t))
	for _, name := range slices.Sorted(maps.Keys(extras)) {
		at := path.Join(dir, name)
		clashes := func(own string) bool { return strings.HasPrefix(strings.ToLower(at)+"/", strings.ToLower(own)+"/") }
		if slices.ContainsFunc(ours, clashes) && !slices.Contains(editable, name) {
			return fmt.Errorf("%s/%s: the export has a file of its own by this name; rename yours", ExtrasDir, name)
		}
		t[at] = extras[name]
	}
	return nil
}

// Package is an export of several files, which is written as a folder or a .zip.
type Package struct {
	Files Tree
	// receipt is the path of the file that lists what was written, by which the next export tells what has been changed.
	receipt string
	program string // the path of the file that can be run, or ""
}

func isZip(out string) bool { return strings.EqualFold(filepath.Ext(out), ".zip") }

// Check returns an error unless out is new, empty or an earlier export, in which nothing that would be lost has been
// changed or added. A package with no files yet checks only what it can.
func (p Package) Check(out string) error {
	_, err := p.earlier(out)
	return err
}

// earlier is Check, and returns the receipt of what is at out.
func (p Package) earlier(out string) (receipt, error) {
	info, err := os.Stat(out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, cannotWrite(out, err)
	case isZip(out) && isEmptyFile(info):
		return nil, nil
	case isZip(out) && files.IsFile(info):
		return p.earlierZip(out)
	case isZip(out):
		return nil, notOurs(out)
	case !info.IsDir():
		return nil, fmt.Errorf("%s: this is a file, so it is left alone; name a folder, or a file that ends in .zip", out)
	}
	entries, err := os.ReadDir(out)
	if err != nil {
		return nil, cannotWrite(out, err)
	}
	// A folder with nothing but a .git or the like is as good as empty.
	written := readReceipt(os.DirFS(out), p.receipt)
	if written == nil && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name()[0] != '.' }) {
		return nil, notOurs(out)
	}
	return written, p.checkUnchanged(out, os.DirFS(out), written, slices.Sorted(maps.Keys(p.Files)))
}

func (p Package) earlierZip(out string) (receipt, error) {
	archive, err := zip.OpenReader(out)
	if err != nil {
		return nil, notOurs(out)
	}
	defer archive.Close()
	written := readReceipt(archive, p.receipt)
	if written == nil {
		return nil, notOurs(out)
	}
	var names []string
	for _, file := range archive.File {
		if p.Files != nil && file.Name != p.receipt && !file.FileInfo().IsDir() {
			names = append(names, file.Name)
		}
	}
	return written, p.checkUnchanged(out, archive, written, names)
}

// checkUnchanged requires of each file that is to go that an export wrote it, or that it comes back as it is.
func (p Package) checkUnchanged(out string, export fs.FS, written receipt, going []string) error {
	for _, name := range going {
		data, err := files.Read(export, name)
		coming, comesBack := p.Files[name]
		if errors.Is(err, fs.ErrNotExist) && !isZip(out) || err == nil && (written[receiptLine(name, data)] || comesBack && bytes.Equal(data, coming)) {
			continue
		}
		return fmt.Errorf("%s: %s has been changed or added since the last export, so nothing is replaced; to have it in every export, put it in the game's folder %q, or else delete it",
			out, name, ExtrasDir)
	}
	return nil
}

func (p Package) newReceipt() receipt {
	r := receipt{}
	for name, data := range p.Files {
		r[receiptLine(name, data)] = true
	}
	return r
}

func (p Package) zip() ([]byte, error) {
	all := maps.Clone(p.Files)
	all[p.receipt] = p.newReceipt().bytes()
	return bundle.Zip(all, p.program)
}

// Write writes the package. In a folder it replaces or removes what an export wrote, and leaves all else.
func (p Package) Write(out string) error {
	earlier, err := p.earlier(out)
	if err != nil {
		return err
	}
	if isZip(out) {
		archive, err := p.zip()
		if err != nil {
			return err
		}
		return writeFile(out, archive, false)
	}
	at := func(name string) string { return filepath.Join(out, filepath.FromSlash(name)) }
	now, names := p.newReceipt(), slices.Sorted(maps.Keys(p.Files))
	for _, name := range names {
		if _, err := os.Stat(at(name)); err == nil {
			if err := files.CheckWritable(at(name)); err != nil {
				return err
			}
		}
	}
	// Both exports are in the receipt meanwhile, so that one that is cut short can be done again.
	both := maps.Clone(now)
	maps.Copy(both, earlier)
	if err := writeFile(at(p.receipt), both.bytes(), false); err != nil {
		return err
	}
	for _, name := range earlier.names() {
		if _, stays := p.Files[name]; !stays {
			if data, err := files.Read(os.DirFS(out), name); err == nil && earlier[receiptLine(name, data)] {
				os.Remove(at(name))
			}
		}
	}
	for _, name := range names {
		if err := writeFile(at(name), p.Files[name], name == p.program); err != nil {
			return err
		}
	}
	return writeFile(at(p.receipt), now.bytes(), false)
}

func writeFile(out string, data []byte, isProgram bool) error {
	if err := os.MkdirAll(filepath.Dir(out), 0o777); err != nil {
		return cannotWrite(out, err)
	}
	if err := files.WriteAtomic(out, data); err != nil || !isProgram {
		return err
	}
	info, err := os.Stat(out)
	if err != nil {
		return cannotWrite(out, err)
	}
	// Whoever may read it may run it. Some file systems have no permissions.
	_ = os.Chmod(out, info.Mode()|info.Mode()&0o444>>2)
	return nil
}

func isEmptyFile(info fs.FileInfo) bool { return files.IsFile(info) && info.Size() == 0 }

func notOurs(out string) error {
	return fmt.Errorf("%s: this is here already and is not an earlier export, so it is left alone; choose another name", out)
}

func cannotWrite(out string, err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err
	}
	return fmt.Errorf("%s: cannot write there (%w); choose another place", out, err)
}
