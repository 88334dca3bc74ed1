package tickcade_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/tickcade/tickcade"

// rowsOfPackages returns the order of the packages, from the manual: each may import only from the rows above its own.
func rowsOfPackages(t *testing.T) (rows [][]string) {
	manual, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(manual), "| Packages |")
	table, _, _ = strings.Cut(table, "\n#")
	for _, cell := range regexp.MustCompile("(?m)^\\| (`[^|]*) \\|").FindAllStringSubmatch(table, -1) {
		row := strings.Split(strings.NewReplacer("`tickcade`", ".", "`", "").Replace(cell[1]), ", ")
		for _, name := range row {
			if _, err := os.Stat(name); err != nil {
				t.Errorf("the manual lists a package that is gone: %v", err)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// rowOf returns a package's row and its name there. A package inside the folder of another counts as part of it.
func rowOf(rows [][]string, dir string) (row int, name string) {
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
	rows := rowsOfPackages(t)
	eachImport(t, func(file, imported string) {
		inside, ours := strings.CutPrefix(imported, module)
		if !ours || strings.HasSuffix(file, "_test.go") {
			return
		}
		// A package in no row may import any, and none may import it.
		from, fromName := rowOf(rows, path.Dir(file))
		to, toName := rowOf(rows, path.Join(".", inside))
		if to < 0 {
			t.Errorf("%s imports %s, which has no row; give it one in docs/architecture.md", file, imported)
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
