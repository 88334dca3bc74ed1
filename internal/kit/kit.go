// Package kit makes a copy of Tickcade's own source, which the tickcade binary carries. The module is not published,
// so that is what a new Go game and the players are built from.
package kit

import (
	"io/fs"
	"regexp"
	"strings"
)

// Module is the kit's module path.
const Module = "github.com/tickcade/tickcade"

// Files returns, by path, the files of source that a build needs.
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
	return files, err
}

var (
	goLine      = regexp.MustCompile(`(?m)^go (\S+)`)
	requirement = regexp.MustCompile(`(?m)^(?:\t|require )(\S+ v\S+)`)
)

// Needs returns the version of Go that a go.mod asks for, and its requirements as "path version".
func Needs(goMod []byte) (goVersion string, modules []string) {
	if line := goLine.FindSubmatch(goMod); line != nil {
		goVersion = string(line[1])
	}
	for _, line := range requirement.FindAllSubmatch(goMod, -1) {
		modules = append(modules, string(line[1]))
	}
	return goVersion, modules
}
