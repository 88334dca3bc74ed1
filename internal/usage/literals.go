// Package usage finds out which files a game uses: by watching it load, and from the names and paths that its texts
// hold. An export ships those files, and no command's output may replace one.
package usage

import (
	"bytes"
	"encoding/json"
	"html"
	"iter"
	"path"
	"strconv"
	"strings"
)

// Syntax is how a text file is written.
type Syntax uint8

// The syntaxes.
const (
	Binary Syntax = iota
	TOML
	XML
	JSON
)

// SyntaxOf tells how a file in UTF-8 is written.
func SyntaxOf(name string, data []byte) Syntax {
	switch start := bytes.TrimLeft(data, " \t\r\n"); {
	case strings.EqualFold(path.Ext(name), ".toml"):
		return TOML
	case bytes.HasPrefix(start, []byte("<")):
		return XML
	case bytes.HasPrefix(start, []byte("{")):
		return JSON
	}
	return Binary
}

// Quote returns a string as it is written.
func (s Syntax) Quote(value string) string {
	if s == XML {
		return `"` + html.EscapeString(value) + `"`
	}
	quoted, _ := json.Marshal(value) // a string always can be, and TOML has the same escapes
	return string(quoted)
}

// Literal is a string in a text: a value, a key of TOML, or the text of an element of XML.
type Literal struct {
	Value string
	// Key is the attribute or the key that it is the value of, in XML or JSON.
	Key string
	// Quoted is whether it lies in quotes, which are at Start and End-1.
	Quoted     bool
	Start, End int
}

// Literals lists the strings outside a text's comments. It does not parse the text, so that it can read one that has
// faults, and can say where each string lies.
func (s Syntax) Literals(text []byte) iter.Seq[Literal] {
	return func(yield func(Literal) bool) {
		scan := scanner{text: text}
		next := map[Syntax]func() (Literal, bool){TOML: scan.toml, XML: scan.xml, JSON: scan.json}[s]
		for next != nil && scan.at < len(text) {
			if literal, found := next(); found && !yield(literal) {
				return
			}
		}
	}
}

// scanner has a method for each syntax, which moves on and may find a literal.
type scanner struct {
	text  []byte
	at    int
	key   string
	inTag bool
}

func (s *scanner) sees(prefix string) bool { return bytes.HasPrefix(s.text[s.at:], []byte(prefix)) }

// until moves up to an ending, or to the end of the text, and returns what it has passed.
func (s *scanner) until(ending string) []byte {
	passed, _, _ := bytes.Cut(s.text[s.at:], []byte(ending))
	s.at += len(passed)
	return passed
}

func (s *scanner) word() Literal {
	start := s.at
	for s.at < len(s.text) && isWordByte(s.text[s.at]) {
		s.at++
	}
	return Literal{Value: string(s.text[start:s.at]), Start: start, End: s.at}
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '-' || c == '_'
}

// quoted reads the string that begins here.
func (s *scanner) quoted(quote string, hasEscapes bool) Literal {
	start := s.at
	for s.at += len(quote); s.at < len(s.text) && !s.sees(quote); s.at++ {
		if hasEscapes && s.text[s.at] == '\\' && s.at+1 < len(s.text) {
			s.at++
		}
	}
	value := string(s.text[start+len(quote) : s.at])
	s.at = min(s.at+len(quote), len(s.text))
	if hasEscapes && strings.Contains(value, `\`) {
		if written := `"` + value + `"`; json.Unmarshal([]byte(written), &value) != nil {
			if plain, err := strconv.Unquote(written); err == nil {
				value = plain // TOML has \U as well
			}
		}
	}
	return Literal{Value: value, Key: s.key, Quoted: true, Start: start, End: s.at}
}

func (s *scanner) toml() (Literal, bool) {
	switch c := s.text[s.at]; {
	case c == '#':
		s.until("\n")
	case c == '"' || c == '\'':
		quote := string(c)
		if long := strings.Repeat(quote, 3); s.sees(long) {
			quote = long
		}
		literal := s.quoted(quote, c == '"')
		for len(quote) > 1 && s.sees(quote[:1]) { // a long string may end in quotes of its own
			s.at++
		}
		return literal, true
	case isWordByte(c):
		return s.word(), true
	default:
		s.at++
	}
	return Literal{}, false
}

func (s *scanner) json() (Literal, bool) {
	if s.until(`"`); s.at == len(s.text) {
		return Literal{}, false
	}
	literal := s.quoted(`"`, true)
	if bytes.HasPrefix(bytes.TrimLeft(s.text[s.at:], " \t\r\n"), []byte(":")) {
		s.key = literal.Value
		return Literal{}, false
	}
	return literal, true
}

func (s *scanner) xml() (Literal, bool) {
	switch c := s.text[s.at]; {
	case s.sees("<!--"):
		s.until("-->")
		s.until(">")
	case c == '<' || c == '>':
		s.inTag = c == '<'
		s.at++
	case !s.inTag:
		start := s.at
		if text := bytes.TrimSpace(s.until("<")); len(text) > 0 && len(text) <= longestText {
			return Literal{Value: html.UnescapeString(string(text)), Start: start, End: s.at}, true
		}
	case c == '"' || c == '\'':
		literal := s.quoted(string(c), false)
		literal.Value = html.UnescapeString(literal.Value)
		return literal, true
	case isWordByte(c):
		s.key = s.word().Value
	default:
		s.at++
	}
	return Literal{}, false
}

// longestText keeps the cells of a large layer from being taken for words.
const longestText = 1 << 16
