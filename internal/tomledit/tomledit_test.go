package tomledit_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/tickcade/tickcade/internal/tomledit"
)

func edited(t *testing.T, text string, edit func(*tomledit.File)) string {
	t.Helper()
	f, err := tomledit.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	edit(f)
	data, err := f.Bytes()
	if err != nil {
		t.Fatalf("%v, in\n%s", err, text)
	}
	return string(data)
}

func TestAnEditKeepsTheRest(t *testing.T) {
	set := func(path string, value tomledit.Value) func(*tomledit.File) {
		return func(f *tomledit.File) { f.Set(value, strings.Fields(path)...) }
	}
	remove := func(path string) func(*tomledit.File) {
		return func(f *tomledit.File) { f.Delete(strings.Fields(path)...) }
	}
	saved := map[string]func(string) string{
		"plain":   func(s string) string { return s },
		"Windows": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"UTF-16": func(s string) string {
			s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return s
		},
	}
	for _, c := range []struct {
		before string
		edit   func(*tomledit.File)
		after  string
	}{
		{"a  =  1 # é\n", set("a", "2"), "a  =  2 # é\n"},
		{"a = 1_0.0\n", set("a", "10"), "a = 1_0.0\n"},
		{"a = 'x'\n", set("a", `"y"`), "a = 'y'\n"},
		{"a = 'x'\n", set("a", tomledit.String(`it's "y"`)), `a = "it's \"y\""` + "\n"},
		{"a = '''\n x\n y\n'''\n", set("a", tomledit.String(" x\n z\n w\n")), "a = '''\n x\n z\n w\n'''\n"},
		{"# top\n[t]\n", set("a", "1"), "# top\na = 1\n\n[t]\n"},
		{"[t]\n  a = 1 # one\n\n# next\n[u]\n", set("t b", "2"), "[t]\n  a = 1 # one\n  b = 2\n\n# next\n[u]\n"},
		{"[t.a]\nx = 1\n\n[u]\n", set("t b x", "2"), "[t.a]\nx = 1\n\n[t.b]\nx = 2\n\n[u]\n"},
		{"[t]\na = { x = 1 }\n", set("t b x", "2"), "[t]\na = { x = 1 }\nb = { x = 2 }\n"},
		{"\nt.a = 1", set("t b c", "2"), "\nt.a = 1\nt.b = { c = 2 }\n"},
		{"t = { a = 1, b = 2 }\n", set("t", "{ b = 2, 'c d' = 3 }"), "t = { b = 2, \"c d\" = 3 }\n"},
		{"l = [\n  1, # one\n  3 # three\n]\n", set("l", "[1, 2, 3]"), "l = [\n  1, # one\n  2,\n  3 # three\n]\n"},
		{"l = [\n  1, # one\n  3 # three\n]\n", set("l 2", "4"), "l = [\n  1, # one\n  3, # three\n  4\n]\n"},
		{"l = [\n  1, # one\n  3, # three\n]\n", set("l", "[3]"), "l = [\n  3, # three\n]\n"},
		{"[[l]]\na = 1 # one\n", set("l", "[{ a = 1 }, { a = 2 }]"), "[[l]]\na = 1 # one\n\n[[l]]\na = 2\n"},
		{"a = 1\n\n[t]\nb = 2\n\n[u]\n", remove("t"), "a = 1\n\n[u]\n"},
		{"[My_T]\nA = 1\n", func(f *tomledit.File) { f.Set("2", f.Spelled("my-t", "a")...) }, "[My_T]\nA = 2\n"},
		{"l = [1, 2]\n", remove("l 1"), "l = [1]\n"},
		{"[t.a]\n[t.a.b] # c\n", func(f *tomledit.File) { f.Rename("x y", "t", "a") }, "[t.\"x y\"]\n[t.\"x y\".b] # c\n"},
	} {
		for name, as := range saved {
			if got := edited(t, as(c.before), c.edit); got != as(c.after) {
				t.Errorf("%s: %q became %q, not %q", name, c.before, got, c.after)
			}
		}
	}
}

func TestAnEditThatCannotBeMadeIsAnError(t *testing.T) {
	for i, edit := range []func(*tomledit.File){
		func(f *tomledit.File) { f.Set("oops", "a") },
		func(f *tomledit.File) { f.Set("1", "a", "x") },
		func(f *tomledit.File) { f.Set("1", "b", "5") },
		func(f *tomledit.File) { f.Rename("b", "a") },
	} {
		f, _ := tomledit.Parse([]byte("a = 1\nb = []\n"))
		edit(f)
		if data, err := f.Bytes(); err == nil {
			t.Errorf("edit %d gave %q", i, data)
		}
	}
}

const everyForm = `# kept
a = 1
b.c.d = "x" # ]
b.e = [ 1 , [2, 3], { a = 4, b.c = 5, b.d = 6 } ]
c = [ # [
  1
  , 2, 3, # ,
  """
four""",
]

[d.a]
a = {
  b = true, # }
  c = 1979-05-27
}

[[e]]
a = 1
[e.b]
c = 2
[[e]]
[[e.c]]
a = 'x'

[d.b]
`

func decode(t *testing.T, text string) (top map[string]any) {
	top = map[string]any{}
	if err := toml.Unmarshal([]byte(text), &top); err != nil {
		t.Fatal(err)
	}
	return top
}

// leaves lists the single values by their paths.
func leaves(value any, path string, into map[string]string) map[string]string {
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			leaves(field, path+key+"/", into)
		}
	case []any:
		for i, item := range value {
			leaves(item, path+strconv.Itoa(i)+"/", into)
		}
	default:
		into[path] = fmt.Sprint(value)
	}
	return into
}

func TestAnyEditChangesJustItsValue(t *testing.T) {
	values := []tomledit.Value{"7", `"s"`, tomledit.String("a\n\"b\"\n"), "[]", "[1, 2, 3]", "{ a = 1, z = { y = 2 } }", tomledit.Lines("{ a = 2 }", "{ b = 3 }")}
	for seed := range uint64(300) {
		r, text := rand.New(rand.NewPCG(seed, 0)), everyForm
		for turn := range 6 {
			want, before := leaves(decode(t, text), "", map[string]string{}), text
			text = edited(t, text, func(f *tomledit.File) {
				n, path := f.Get(), []string(nil)
				for len(n.Fields()) > 0 && (path == nil || r.IntN(3) > 0) {
					n = n.Fields()[r.IntN(len(n.Fields()))]
					path = append(path, n.Key)
				}
				holder, value := f.Get(path[:max(len(path)-1, 0)]...), values[r.IntN(len(values))]
				switch {
				case path == nil:
					return
				case holder.IsList() && r.IntN(2) == 0: // without an item, or with it twice
					var items []tomledit.Value
					for _, item := range holder.Items() {
						items = append(items, slices.Repeat([]tomledit.Value{item.Value()}, map[bool]int{false: 1, true: 2 * r.IntN(2)}[item == n])...)
					}
					path, value = path[:len(path)-1], tomledit.List(items...)
				case holder.IsList():
					value = values[5]
				case r.IntN(3) == 0:
					path = append(path[:len(path)-1], []string{"n" + strconv.Itoa(turn), "e", "w"}[:1+r.IntN(3)]...)
				case r.IntN(2) == 0:
					value = ""
				}
				prefix := strings.Join(path, "/") + "/"
				if maps.DeleteFunc(want, func(key, _ string) bool { return strings.HasPrefix(key, prefix) }); value == "" {
					f.Delete(path...)
					return
				}
				f.Set(value, path...)
				leaves(decode(t, "v = "+string(value))["v"], prefix, want)
			})
			if diff := cmp.Diff(want, leaves(decode(t, text), "", map[string]string{})); diff != "" || !strings.HasPrefix(text, "# kept\n") {
				t.Fatalf("seed %d:\n%s\nbecame\n%s\n%s", seed, before, text, diff)
			}
		}
	}
}
