package kit

import (
	"bytes"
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
	forTests        = append([]string{"pgregory.net/rapid"}, forBrowserTests...)
)

// Download is a version of the kit that Go has fetched, and so can fetch again. The zero Download is none.
type Download struct{ Version, Sum string }

// readGoMod returns the kit's go.mod without what only its tests require.
func readGoMod(source fs.FS) (*modfile.File, error) {
	text, err := fs.ReadFile(source, "go.mod")
	if err != nil {
		return nil, err
	}
	mod, err := modfile.Parse("go.mod", text, nil)
	if err != nil {
		return nil, err
	}
	for _, name := range append([]string{"github.com/google/go-cmp"}, forTests...) {
		err = errors.Join(err, mod.DropRequire(name))
	}
	mod.Cleanup()
	return mod, err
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
	kit, err := readGoMod(source)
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
	sums, err := fs.ReadFile(source, "go.sum")
	if err != nil {
		return nil, err
	}
	goMod, err := dirhash.Hash1([]string{"go.mod"}, func(name string) (io.ReadCloser, error) { return source.Open(name) })
	own := fmt.Sprintf("%s %s %s\n%[1]s %[2]s/go.mod %[4]s\n", Module, d.Version, d.Sum, goMod)
	lines := slices.Collect(strings.Lines(string(sumsWithout(sums, forBrowserTests)) + own))
	slices.SortStableFunc(lines, func(a, b string) int { return strings.Compare(moduleOf(a), moduleOf(b)) })
	return []byte(strings.Join(lines, "")), err
}

func sumsWithout(sums []byte, modules []string) (kept []byte) {
	for line := range bytes.Lines(sums) {
		if !slices.Contains(modules, moduleOf(string(line))) {
			kept = append(kept, line...)
		}
	}
	return kept
}

func moduleOf(sum string) string {
	name, _, _ := strings.Cut(sum, " ")
	return name
}
