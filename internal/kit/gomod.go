package kit

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/sumdb/dirhash"
)

// The modules that only the kit's tests need. An end-to-end test asks "go mod tidy" whether these lists are right.
var (
	forBrowserTests = []string{"github.com/chromedp/cdproto", "github.com/chromedp/chromedp", "github.com/go-json-experiment/json"}
	forTests        = append([]string{"github.com/google/go-cmp", "pgregory.net/rapid"}, forBrowserTests...)
)

// Download is a version of the kit that Go has fetched, and so can fetch again. The zero Download is none.
type Download struct{ Version, Sum string }

func readGoMod(source fs.FS) (*modfile.File, error) {
	text, err := fs.ReadFile(source, "go.mod")
	if err != nil {
		return nil, err
	}
	return modfile.Parse("go.mod", text, nil)
}

// without returns the kit's go.mod, and the lines of its go.sum, less some requirements.
func without(source fs.FS, modules []string) (*modfile.File, []string, error) {
	mod, err := readGoMod(source)
	if err != nil {
		return nil, nil, err
	}
	text, err := fs.ReadFile(source, "go.sum")
	sums := slices.Collect(strings.Lines(string(text)))
	for _, require := range mod.Require {
		if dropped := require.Mod; slices.Contains(modules, dropped.Path) {
			sums = slices.DeleteFunc(sums, func(sum string) bool { return strings.HasPrefix(sum, dropped.Path+" "+dropped.Version) })
			err = errors.Join(err, mod.DropRequire(dropped.Path))
		}
	}
	mod.Cleanup()
	return mod, sums, err
}

// GoVersion returns the oldest Go that builds the kit.
func GoVersion(source fs.FS) (string, error) {
	mod, err := readGoMod(source)
	if err != nil {
		return "", err
	}
	return mod.Go.Version, nil
}

// NewModule returns the go.mod and go.sum of a game, as "go mod tidy" would leave them. The game requires the download,
// or if there is none, a copy of the kit that is returned with them.
func NewModule(name string, source fs.FS, download Download) (map[string][]byte, error) {
	kit, _, err := without(source, forTests)
	if err != nil {
		return nil, err
	}
	game := &modfile.File{}
	requires := []*modfile.Require{{Mod: module.Version{Path: Module, Version: cmp.Or(download.Version, "v0.0.0")}}}
	for _, require := range kit.Require {
		requires = append(requires, &modfile.Require{Mod: require.Mod, Indirect: true})
	}
	if err := errors.Join(game.AddModuleStmt(name), game.AddGoStmt(kit.Go.Version)); err != nil {
		return nil, err
	}
	game.SetRequireSeparateIndirect(requires)
	files := map[string][]byte{}
	if download == (Download{}) {
		err = errors.Join(addCopy(files, source), game.AddReplace(Module, "", "./kit", ""))
	} else {
		files["go.sum"], err = download.sums(source)
	}
	if err != nil {
		return nil, err
	}
	game.Cleanup()
	files["go.mod"], err = game.Format()
	return files, err
}

func addCopy(files map[string][]byte, source fs.FS) error {
	copied, err := Files(source)
	for name, data := range copied {
		files[path.Join("kit", name)] = data
	}
	files["go.sum"] = copied["go.sum"]
	return err
}

// sums returns the go.sum of a module that requires the download. Go keeps sums for the tests of what a module imports.
func (d Download) sums(source fs.FS) ([]byte, error) {
	_, sums, err := without(source, forBrowserTests)
	if err != nil {
		return nil, err
	}
	goMod, err := dirhash.Hash1([]string{"go.mod"}, func(name string) (io.ReadCloser, error) { return source.Open(name) })
	sums = append(sums, fmt.Sprintln(Module, d.Version, d.Sum), fmt.Sprintln(Module, d.Version+"/go.mod", goMod))
	slices.SortStableFunc(sums, func(a, b string) int { return strings.Compare(moduleOf(a), moduleOf(b)) })
	return []byte(strings.Join(sums, "")), err
}

func moduleOf(sum string) string {
	name, _, _ := strings.Cut(sum, " ")
	return name
}
