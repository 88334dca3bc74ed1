package text

import (
	"slices"
	"strings"
)

// token is a piece of TOML. The text need not be valid, since it seldom is while it is being typed.
type token struct {
	kind     tokenKind
	from, to int
}

type tokenKind uint8

const (
	markToken tokenKind = iota // punctuation, or the end of a line
	keyToken
	headerToken // a key in a [header]
	stringToken
	valueToken // a number, true or false
	commentToken
)

// nextToken reads the token that starts at a place. It takes every bare word for a value.
func nextToken(text string, at int) token {
	rest := text[at:]
	line, _, _ := strings.Cut(rest, "\n")
	line = strings.TrimSuffix(line, "\r")
	switch rest[0] {
	case '#':
		return token{commentToken, at, at + len(line)}
	case '"', '\'':
		quote := rest[:1]
		if triple := strings.Repeat(quote, 3); strings.HasPrefix(rest, triple) {
			quote, line = triple, rest
		}
		for i := len(quote); i < len(line); i++ {
			if strings.HasPrefix(line[i:], quote) {
				return token{stringToken, at, at + i + len(quote)}
			}
			if line[i] == '\\' && quote[0] == '"' {
				i++
			}
		}
		return token{stringToken, at, at + len(line)}
	}
	if length := len(rest) - len(strings.TrimLeftFunc(rest, inWord)); length > 0 {
		return token{valueToken, at, at + length}
	}
	return token{markToken, at, at + 1}
}

// place is what a place in a file is for.
type place struct {
	token    token    // that it touches; of markToken if it touches none
	table    []string // the keys that lead to its table
	key      string   // whose value it is in, or ""
	inHeader bool
	beside   map[string]string // the keys that its table has, with their values if those are text
}

// scope is a table or a list that is open.
type scope struct {
	table  []string
	list   bool
	key    []string // the dotted key that is being read, or whose value is
	valued bool     // the key's "=" has been passed
	pairs  map[string]string
}

func (s *scope) place() place {
	p := place{table: slices.Concat(s.table, s.key), beside: s.pairs}
	if last := len(p.table) - 1; s.valued && last >= 0 {
		p.table, p.key = p.table[:last], p.table[last]
	}
	return p
}

// outline is a file's tokens, and what it says about the caret.
type outline struct {
	tokens []token
	caret  place
	// names is the keys inside each table at the top, such as the states of "state", and the values of each key.
	names, values map[string][]string
}

type scanner struct {
	outline
	text     string
	scopes   []*scope
	inHeader bool
}

func scan(text string, caret int) outline {
	s := scanner{text: text, scopes: []*scope{{pairs: map[string]string{}}}}
	s.names, s.values = map[string][]string{}, map[string][]string{}
	found := false
	note := func(t token) {
		s.caret, found = s.scopes[len(s.scopes)-1].place(), true
		s.caret.token, s.caret.inHeader = t, s.inHeader
	}
	for at := 0; at < len(text); at++ {
		if text[at] == ' ' || text[at] == '\t' {
			continue
		}
		t := nextToken(text, at)
		switch {
		case found:
		case t.from >= caret:
			note(token{markToken, caret, caret})
		case t.kind != markToken && t.to >= caret:
			note(t)
		}
		s.take(t)
		at = t.to - 1
	}
	if !found {
		note(token{markToken, caret, caret})
	}
	return s.outline
}

func (s *scanner) take(t token) {
	top, word := s.scopes[len(s.scopes)-1], strings.Trim(s.text[t.from:t.to], `"'`)
	switch {
	case t.kind == commentToken:
	case t.kind == markToken:
		s.punctuate(top, s.text[t.from])
	case !top.valued:
		if top.key, t.kind = append(top.key, word), keyToken; s.inHeader {
			t.kind = headerToken
		}
		if whole := slices.Concat(top.table, top.key); len(whole) == 2 && (s.inHeader || len(s.scopes) == 1) {
			s.names[whole[0]] = append(s.names[whole[0]], word)
		}
	case t.kind == stringToken:
		key := top.place().key
		top.pairs[key], s.values[key] = word, append(s.values[key], word)
	}
	s.tokens = append(s.tokens, t)
}

func (s *scanner) punctuate(top *scope, mark byte) {
	outermost := len(s.scopes) == 1
	switch {
	case mark == '[' && outermost && !top.valued:
		*top, s.inHeader = scope{pairs: map[string]string{}}, true
	case s.inHeader && (mark == ']' || mark == '\n'):
		top.table, top.key, s.inHeader = top.key, nil, false
	case mark == '=' && len(top.key) > 0:
		top.valued, top.pairs[top.key[len(top.key)-1]] = true, ""
	case len(s.scopes) > deepest && (mark == '[' || mark == '{'):
	case mark == '[':
		s.scopes = append(s.scopes, &scope{table: top.table, list: true, key: top.key, valued: true, pairs: top.pairs})
	case mark == '{':
		s.scopes = append(s.scopes, &scope{table: slices.Concat(top.table, top.key), pairs: map[string]string{}})
	case (mark == ']' || mark == '}') && !outermost:
		s.scopes = s.scopes[:len(s.scopes)-1]
	case !top.list && (mark == ',' || mark == '\n'), len(top.key) > deepest:
		top.key, top.valued = nil, false
	}
}

// deepest bounds the work on a file that is not TOML at all.
const deepest = 16
