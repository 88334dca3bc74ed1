// Package kit makes a copy of Tickcade's own source, which the tickcade binary carries, and the go.mod of a new game.
// Players are built from that copy, and so is a Go game when Go could not fetch the kit.
package kit

import (
	"io/fs"
	"strings"
)

// Module is the kit's module path.
const Module = "github.com/tickcade/tickcade"

// Files returns, by path, the files of source that a build needs. Nothing is left of its tests, even in go.mod.
func Files(source fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.Name() == "testdata":
			err = fs.SkipDir
		case !entry.IsDir() && !strings.HasSuffix(name, "_test.go"):
			files[name], err = fs.ReadFile(source, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	mod, sums, err := without(source, forTests)
	if err != nil {
		return nil, err
	}
	files["go.sum"] = []byte(strings.Join(sums, ""))
	files["go.mod"], err = mod.Format()
	return files, err
}
