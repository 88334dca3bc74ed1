package content

import (
	"bytes"
	"errors"
	"fmt"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/tickcade/tickcade/internal/files"
)

const (
	maxTOMLSize = 4 << 20
	// The parser compares each key with those before it, so their number needs a limit of its own.
	maxTOMLKeys = 20000
)

// TOML parses the file and returns its top table. The file's optional "version" must not be above newest.
// Read what you know from the table, then call its Done.
func (f *File) TOML(newest int) (*Value, error) {
	text := files.Text(f.Data)
	if len(text) > maxTOMLSize || bytes.Count(text, []byte("="))+bytes.Count(text, []byte("\n[")) > maxTOMLKeys {
		return nil, f.Problem(0, "past the limit of 4 MiB and %d keys for a TOML file; split it, or move pictures to a PNG", maxTOMLKeys)
	}
	var wellFormed map[string]any
	if err := toml.Unmarshal(text, &wellFormed); err != nil {
		return nil, f.syntaxProblem(text, err)
	}
	top := newTreeBuilder(f, text).build()
	top.term = f.Folder.Glossary.file(f.Path)
	version := top.Get("version")
	if found := version.Int(1, 1, 1<<30); found > newest {
		return nil, f.Problem(version.Line, "format version %d is newer than this program reads (%d); update Tickcade", found, newest)
	}
	return top, nil
}

func (f *File) syntaxProblem(text []byte, err error) Problem {
	line := 0
	if place, ok := errors.AsType[*toml.DecodeError](err); ok {
		var column int
		line, column = place.Position()
		// The parser names the first byte of a character that is not ASCII as if it were the whole.
		if lines := bytes.Split(text, []byte("\n")); line >= 1 && line <= len(lines) && column >= 1 && column <= len(lines[line-1]) {
			if cause := strayCharacter(lines[line-1][column-1:]); cause != "" {
				return f.Problem(line, "this is not valid TOML: %s", cause)
			}
		}
	}
	return f.Problem(line, "this is not valid TOML (%s); look for a missing quote, bracket or \"=\"", strings.TrimPrefix(err.Error(), "toml: "))
}

// strayCharacter gives the cause and the cure if text starts with something other than ASCII.
func strayCharacter(text []byte) string {
	switch r, size := utf8.DecodeRune(text); {
	case r < utf8.RuneSelf:
		return ""
	case size == 1:
		return "the file is not in UTF-8; save it as UTF-8"
	case r == '\u00a0':
		return "there is a no-break space (U+00A0); type an ordinary space in its place"
	case unicode.IsSpace(r) || !unicode.IsPrint(r):
		return fmt.Sprintf("there is an invisible character (%U); delete it, or type an ordinary space in its place", r)
	case unicode.Is(unicode.Quotation_Mark, r):
		return fmt.Sprintf("%c (%U) is a curly quote; type a straight \" in its place", r, r)
	default:
		return fmt.Sprintf("%c (%U) can only stand inside quotes; put the name or text in \"quotes\", or retype it in ASCII", r, r)
	}
}

// treeBuilder turns valid TOML into Values, which unlike decoded structs keep their order and their lines.
type treeBuilder struct {
	parser   unstable.Parser
	newlines []int
	top      *Value
}

func newTreeBuilder(file *File, text []byte) *treeBuilder {
	b := &treeBuilder{top: &Value{kind: tableValue, document: &document{file: file}}}
	b.parser.Reset(text)
	for offset, c := range text {
		if c == '\n' {
			b.newlines = append(b.newlines, offset)
		}
	}
	return b
}

func (b *treeBuilder) build() *Value {
	current := b.top
	for b.parser.NextExpression() {
		switch node := b.parser.Expression(); node.Kind {
		case unstable.Table:
			current = b.descend(b.top, node)
		case unstable.ArrayTable:
			list := b.descend(b.top, node)
			list.kind = listValue
			key := node.Key()
			key.Next()
			current = list.add(list.Key, b.line(key.Node(), list.Line))
		case unstable.KeyValue:
			b.fill(b.descend(current, node), node.Value())
		}
	}
	return b.top
}

// descend follows a dotted key from table, making what is missing.
func (b *treeBuilder) descend(table *Value, node *unstable.Node) *Value {
	for key := node.Key(); key.Next(); {
		if table.kind == listValue {
			table = table.children[len(table.children)-1]
		}
		name := string(key.Node().Data)
		child := table.byKey[name]
		if child == nil {
			child = table.add(name, b.line(key.Node(), table.Line))
			if table.byKey == nil {
				table.byKey = map[string]*Value{}
			}
			table.byKey[name] = child
		}
		table = child
	}
	return table
}

func (b *treeBuilder) fill(v *Value, node *unstable.Node) {
	switch node.Kind {
	case unstable.Array:
		v.kind = listValue
		for item := node.Children(); item.Next(); {
			b.fill(v.add(v.Key, b.line(item.Node(), v.Line)), item.Node())
		}
	case unstable.InlineTable:
		for pair := node.Children(); pair.Next(); {
			b.fill(b.descend(v, pair.Node()), pair.Node().Value())
		}
	case unstable.String:
		v.kind, v.text = textValue, strings.ReplaceAll(string(node.Data), "\r\n", "\n")
	case unstable.Integer, unstable.Float:
		v.kind, v.text = numberValue, strings.ReplaceAll(string(node.Data), "_", "")
	case unstable.Bool:
		v.kind, v.text = boolValue, string(node.Data)
	default:
		v.kind, v.text = dateValue, string(node.Data)
	}
}

func (b *treeBuilder) line(node *unstable.Node, otherwise int) int {
	if node.Raw.Length == 0 {
		return otherwise
	}
	return 1 + sort.SearchInts(b.newlines, int(node.Raw.Offset))
}

// String returns the value without its layout or comments, so that equal data gives equal text.
func (v *Value) String() string {
	if v.kind != tableValue && v.kind != listValue {
		return v.text
	}
	var text strings.Builder
	for _, child := range v.children {
		fmt.Fprintf(&text, "%q=(%s)", child.Key, child)
	}
	return text.String()
}
