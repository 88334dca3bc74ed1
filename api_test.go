package tickcade_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// apiFile lists what has been promised, one name to a line. Lines are only ever added.
const apiFile = "api/names.txt"

func TestExportedNamesAreKept(t *testing.T) {
	text, err := os.ReadFile(apiFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	exported := exportedNames(t)
	for _, line := range promised {
		if !slices.Contains(exported, line) {
			t.Errorf("removed or changed, which breaks programs: %s", line)
		}
	}
	added := slices.DeleteFunc(exported, func(line string) bool { return slices.Contains(promised, line) })
	if len(added) == 0 {
		return
	}
	if os.Getenv("TICKCADE_UPDATE") == "" {
		t.Fatalf("these are new; to promise them for good, run with TICKCADE_UPDATE=1:\n%s", strings.Join(added, "\n"))
	}
	all := slices.Sorted(slices.Values(append(promised, added...)))
	if err := os.WriteFile(apiFile, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
		t.Fatal(err)
	}
}

// exportedNames describes the public packages, as the compiler sees them.
func exportedNames(t *testing.T) (lines []string) {
	listing, err := exec.Command("go", "list", "-export", "-f", "{{.Name}}\t{{.ImportPath}}\t{{.Export}}", "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		name, path, compiled := fields[0], fields[1], fields[2]
		if name == "main" || compiled == "" || strings.Contains(path, "/internal/") {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(compiled) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, declared := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(declared); object.Exported() {
				lines = append(lines, describe(name+"."+declared, object)...)
			}
		}
	}
	return lines
}

func describe(name string, object types.Object) (lines []string) {
	named, isNamed := object.Type().(*types.Named)
	if constant, ok := object.(*types.Const); ok {
		return []string{fmt.Sprintf("%s const %s = %s", name, typeText(object.Type()), constant.Val().ExactString())}
	}
	if _, isType := object.(*types.TypeName); !isType || !isNamed {
		return []string{name + " " + typeText(object.Type())}
	}
	if fields, ok := named.Underlying().(*types.Struct); ok {
		lines = append(lines, name+" type struct")
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("%s.%s %s", name, field.Name(), typeText(field.Type())))
			}
		}
	} else {
		// An interface is one line, since a method added to it breaks whatever implements it.
		lines = append(lines, name+" type "+typeText(named.Underlying()))
	}
	for method := range named.Methods() {
		if method.Exported() {
			lines = append(lines, fmt.Sprintf("%s.%s %s", name, method.Name(), typeText(method.Type())))
		}
	}
	return lines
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
