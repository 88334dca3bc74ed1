package usage

import (
	"slices"
	"testing"
)

var samples = []struct {
	name, text string
	want       []string
}{
	{"a.toml", "# \"no\"\n[bat]\nsay = \"\"\"it's \"so\"\"\"\"\nat = 'C:\\a' # it's\nb = \"\\u00e9\\\"#\"", []string{"bat", "say", `it's "so`, "at", `C:\a`, "b", `é"#`}},
	{"a.tmx", `<a b="r&amp;d>" c='"'><!-- <d e="no"/> -->it's</a>`, []string{"r&d>", `"`, "it's"}},
	{"a.json", `{"key" : ["a\/b", 1], "cut": "of`, []string{"a/b", "of"}},
	{"a.png", "\x89PNG\"no\"", nil},
}

func TestLiterals(t *testing.T) {
	for _, c := range samples {
		var got []string
		for literal := range SyntaxOf(c.name, []byte(c.text)).Literals([]byte(c.text)) {
			got = append(got, literal.Value)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func FuzzLiterals(f *testing.F) {
	for _, c := range samples {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, syntax := range []Syntax{TOML, XML, JSON} {
			end := 0
			for literal := range syntax.Literals(text) {
				if literal.Start < end || literal.End <= literal.Start || literal.End > len(text) {
					t.Fatalf("%+v follows byte %d of %d", literal, end, len(text))
				}
				end = literal.End
			}
		}
	})
}
