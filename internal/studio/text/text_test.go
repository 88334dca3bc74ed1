package text

import (
	"bytes"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
)

func TestThePlaceOfTheCaret(t *testing.T) {
	for text, want := range map[string]string{
		"ti|":                      ":",
		"[a.b]\nc = 1\n|":          "a.b:",
		"[a.b|":                    "a:",
		"[[a]]\r\nb.c = \"x|":      "a.b:c",
		"a = [{ b = 1 }, { c = |":  "a:c",
		"a = [{ b = [1, 2], |}]":   "a:",
		"a = [\n'x', # ]\n|]":      ":a",
		"a = '''\n[b]\n'''\nc = |": ":c",
		`a = "\"{" ` + "\n|":       ":",
	} {
		p := scan(strings.Replace(text, "|", "", 1), strings.Index(text, "|")).caret
		if got := strings.Join(p.table, ".") + ":" + p.key; got != want {
			t.Errorf("in %q it is %s, not %s", text, got, want)
		}
	}
}

// Any file is refused or kept whole, and the caret has a row wherever it can go.
func FuzzAnyFile(f *testing.F) {
	for _, seed := range []string{"", "\ufeff[a]\r\nb = [{ c = 'é' }] # d\r", "\xff\xfea\x00", "\n\u0301\xe9" + strings.Repeat("界 word", 30)} {
		f.Add([]byte(seed), []byte("other"))
	}
	f.Fuzz(func(t *testing.T, data, earlier []byte) {
		b, err := decode(data[:min(len(data), 400)])
		if err != nil {
			return
		}
		if !bytes.HasPrefix(data, b.bytes()) {
			t.Fatalf("it would be saved as %q", b.bytes())
		}
		b.follow(buffer{text: string(earlier)})
		l := layOut(&b, 60, content.Problems{{Message: "of the file"}, {Line: 2, Message: "of a line"}})
		for _, at := range []int{0, b.caret, b.before(b.caret), b.wordAfter(b.caret), b.wordBefore(b.caret), b.startOfLine(3), len(b.text)} {
			scan(b.text, at)
			if r := l.rows[l.rowOf(at)]; r.message != "" || at < r.from || l.step(at, 1, 30) < at || l.step(at, -1, 30) > at {
				t.Fatalf("%d is in the row %+v", at, r)
			}
		}
	})
}

func TestOnlyBoundsThatMeanSomethingAreExplained(t *testing.T) {
	for high, want := range map[float64]string{12: "a whole number from 1 to 12", 1 << 30: "a whole number"} {
		if got := explain(content.Declaration{Type: content.IntKey, Low: 1, High: high}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
