package tickcade_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// apiFile lists what is promised, one name to a line: all of the packages that stand alone, and whatever else the
// manual, the starters and the examples show. The lines of a release stay, unless the changelog gives an upgrade step.
const apiFile = "api/names.txt"

var standAlone = []string{"fix", "tiled", "aseprite", "ldtk"}

// mostShown keeps the promise small enough to leave room for change.
const mostShown = 450

func TestWhatUsersAreShownIsPromisedAndKept(t *testing.T) {
	text, err := os.ReadFile(apiFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	api := readAPI(t)
	exported := slices.Collect(maps.Values(api.lines))
	for _, line := range promised {
		if !slices.Contains(exported, line) {
			t.Errorf("removed or changed, which breaks programs: %s", line)
		}
	}
	added := slices.DeleteFunc(api.shown(t), func(line string) bool { return slices.Contains(promised, line) })
	all := slices.Sorted(slices.Values(append(promised, added...)))
	if count := len(slices.DeleteFunc(slices.Clone(all), standsAlone)); count > mostShown {
		t.Errorf("%d names are promised besides the packages that stand alone; show users at most %d", count, mostShown)
	}
	if len(added) == 0 {
		return
	}
	if os.Getenv("TICKCADE_UPDATE") == "" {
		t.Fatalf("users are now shown these; to promise them for good, run with TICKCADE_UPDATE=1:\n%s", strings.Join(added, "\n"))
	}
	if err := os.WriteFile(apiFile, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
		t.Fatal(err)
	}
}

func standsAlone(line string) bool {
	pkg, _, _ := strings.Cut(line, ".")
	return slices.Contains(standAlone, pkg)
}

// api is the exported names of the public packages, as the compiler sees them.
type api struct {
	files    *token.FileSet
	importer types.Importer
	lines    map[types.Object]string
}

func readAPI(t *testing.T) api {
	listing, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.Name}}\t{{.ImportPath}}\t{{.Export}}", "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	compiled, a := map[string]string{}, api{files: token.NewFileSet(), lines: map[types.Object]string{}}
	a.importer = importer.ForCompiler(a.files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	for line := range strings.Lines(string(listing)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		name, path := fields[0], fields[1]
		hidden := strings.Contains(path, "/internal/") || strings.Contains(path, "/examples/")
		if compiled[path] = fields[2]; name == "main" || fields[2] == "" || !strings.HasPrefix(path, module) || hidden {
			continue
		}
		pkg, err := a.importer.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, declared := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(declared); object.Exported() {
				a.describe(name+"."+declared, object)
			}
		}
	}
	return a
}

var (
	codeInManual = regexp.MustCompile("(?s)```go\n.*?```|```.*?```|`[^`\n]+`")
	// nameInManual finds "sim.Define", "sim.World.Go", "World.Go" and "w.Go", and a name that is alone in its quotes.
	nameInManual   = regexp.MustCompile("\\b[A-Za-z]+(\\.[A-Z]\\w*)+|`[A-Z]\\w*`")
	templateAction = regexp.MustCompile(`\{\{.*?\}\}`)
)

// shown returns the lines of what users are shown: in the manual, the starters and the examples.
func (a api) shown(t *testing.T) (lines []string) {
	used := types.Info{Uses: map[*ast.Ident]types.Object{}}
	programs, mentioned := map[string][]*ast.File{}, map[string]bool{}
	err := fs.WalkDir(os.DirFS("."), ".", func(file string, _ fs.DirEntry, err error) error {
		isManual := file == "README.md" || path.Dir(file) == "docs" && path.Ext(file) == ".md"
		isExample := strings.HasPrefix(file, "examples/") && path.Ext(file) == ".go" && !strings.HasSuffix(file, "_test.go")
		if err != nil || !isManual && !isExample && path.Base(file) != "example_test.go" && !strings.HasSuffix(file, ".go.tmpl") {
			return err
		}
		text, err := os.ReadFile(file)
		if isManual {
			for _, name := range nameInManual.FindAllString(strings.Join(codeInManual.FindAllString(string(text), -1), "\n"), -1) {
				mentioned[strings.Replace(" "+name, " w.", " World.", 1)[1:]] = true
			}
			return err
		}
		// A starter's blanks leave it a little broken, which hides none of the kit's names.
		parsed, _ := parser.ParseFile(a.files, file, templateAction.ReplaceAll(text, []byte("x")), 0)
		programs[path.Dir(file)] = append(programs[path.Dir(file)], parsed)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for dir, files := range programs {
		_, _ = (&types.Config{Importer: a.importer, Error: func(error) {}}).Check(dir, a.files, files, &used)
	}
	for _, object := range used.Uses {
		if method, ok := object.(*types.Func); ok {
			object = method.Origin()
		}
		name, _, _ := strings.Cut(a.lines[object], " ")
		mentioned[name] = true
	}
	for _, line := range a.lines {
		name, _, _ := strings.Cut(line, " ")
		_, unqualified, _ := strings.Cut(name, ".")
		dot := strings.LastIndex(name, ".")
		alone := mentioned["`"+name[dot+1:]+"`"] && (mentioned[name[:dot]] || name[dot+1:] == unqualified && strings.Contains(line, " type "))
		if mentioned[name] || mentioned[unqualified] || alone || standsAlone(line) {
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	return lines
}

func (a api) describe(name string, object types.Object) {
	named, isNamed := object.Type().(*types.Named)
	if _, isType := object.(*types.TypeName); !isType || !isNamed {
		a.lines[object] = name + " " + typeText(object.Type())
		return
	}
	// An interface is one line, since a method added to it breaks whatever implements it.
	a.lines[object] = name + " type " + typeText(named.Underlying())
	if fields, ok := named.Underlying().(*types.Struct); ok {
		a.lines[object] = name + " type struct"
		for field := range fields.Fields() {
			if field.Exported() {
				a.lines[field] = fmt.Sprintf("%s.%s %s", name, field.Name(), typeText(field.Type()))
			}
		}
	}
	for method := range named.Methods() {
		if method.Exported() {
			a.lines[method] = fmt.Sprintf("%s.%s %s", name, method.Name(), typeText(method.Type()))
		}
	}
}

// typeText writes a type without the names of its parameters, which may change.
func typeText(t types.Type) string {
	switch t := t.(type) {
	case *types.Signature:
		text := "func"
		for parameter := range t.TypeParams().TypeParams() {
			text += "[" + parameter.String() + " " + types.TypeString(parameter.Constraint(), (*types.Package).Name) + "]"
		}
		if text += tupleText(t.Params()); t.Variadic() {
			text += "..."
		}
		return text + tupleText(t.Results())
	case *types.Interface:
		var methods []string
		for method := range t.Methods() {
			methods = append(methods, method.Name()+strings.TrimPrefix(typeText(method.Type()), "func"))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	}
	return types.TypeString(t, (*types.Package).Name)
}

func tupleText(tuple *types.Tuple) string {
	var each []string
	for variable := range tuple.Variables() {
		each = append(each, typeText(variable.Type()))
	}
	return "(" + strings.Join(each, ", ") + ")"
}
