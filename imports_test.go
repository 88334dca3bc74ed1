package tickcade_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/tickcade/tickcade"

// rows is the order of the packages: each may import only from the rows above its own.
var rows = [][]string{
	{"internal/pace"},
	{"fix", "internal/files", "internal/pixels", "internal/sketch", "internal/clip", "internal/kit", "internal/undo"},
	{"aseprite", "internal/vorbis"},
	{"internal/picture", "internal/typeface"},
	{"tiled", "ldtk"},
	{"logic", "internal/autotile"},
	{"content"},
	{"sim", "internal/tomledit", "internal/project"},
	{"physics"},
	{"gfx"},
	{"sound", "screens"},
	{"replay"},
	{"behaviour"},
	{"prove"},
	{"genre/parts"},
	{"refute"},
	{"genre/platformer", "genre/gallery", "genre/arena", "genre/adventure"},
	{"simtest", "internal/texts", "internal/atlas"},
	{"internal/bundle", "internal/course", "internal/check", "internal/chart", "internal/device", "internal/mapedit"},
	{"internal/usage"},
	{"internal/export", "internal/scaffold", "internal/saves"},
	{"internal/play"},
	{"internal/shell", "internal/ui"},
	{"internal/studio"},
	{"internal/window"},
	{"internal/browser", "internal/cli", "internal/webstudio", "ebitenview"},
	{"."},
	{"games"},
	{"cmd/tickcade", "examples"},
}

// rowOf returns a package's row and its name there. A package inside the folder of another counts as part of it.
func rowOf(dir string) (row int, name string) {
	for name = dir; ; name = path.Dir(name) {
		row = slices.IndexFunc(rows, func(row []string) bool { return slices.Contains(row, name) })
		if row >= 0 || path.Dir(name) == "." {
			return row, name
		}
	}
}

// eachImport visits the imports of every source file, whatever its build tags.
func eachImport(t *testing.T, visit func(file, imported string)) {
	err := fs.WalkDir(os.DirFS("."), ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case path.Ext(file) != ".go":
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			visit(file, imported)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestPackagesImportOnlyFromAbove(t *testing.T) {
	eachImport(t, func(file, imported string) {
		inside, ours := strings.CutPrefix(imported, module)
		if !ours || strings.HasSuffix(file, "_test.go") {
			return
		}
		// A package in no row may import any, and none may import it.
		from, fromName := rowOf(path.Dir(file))
		to, toName := rowOf(path.Join(".", inside))
		if to < 0 {
			t.Errorf("%s imports %s, which has no row; give it one in this test", file, imported)
		} else if from >= 0 && to >= from && toName != fromName {
			t.Errorf("%s imports %s, which is not above it", file, imported)
		}
	})
}

func TestOnlyTheWindowAndTheViewImportEbitengine(t *testing.T) {
	eachImport(t, func(file, imported string) {
		platform := strings.HasPrefix(imported, "github.com/hajimehoshi/ebiten") || strings.HasPrefix(imported, "github.com/ebitengine/")
		if platform && !slices.Contains([]string{"internal/window", "ebitenview", "examples/embedding"}, path.Dir(file)) {
			t.Errorf("%s imports %s", file, imported)
		}
	})
}

// Users copy the examples into modules of their own, which can import nothing internal.
func TestExamplesUseOnlyPublicPackages(t *testing.T) {
	eachImport(t, func(file, imported string) {
		if strings.HasPrefix(file, "examples/") && strings.Contains(imported, "/internal/") {
			t.Errorf("%s imports %s", file, imported)
		}
	})
}
