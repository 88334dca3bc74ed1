package tiled

import (
	"bytes"
	"encoding/json"
	"iter"
	"strings"
)

// jsonCursor walks text that json.Valid has accepted. Unlike json.Unmarshal it
// knows its line, keeps members in order and leaves layer data where it is.
type jsonCursor struct {
	source
	*loader
}

// peek moves to the next token and returns its first byte.
func (c *jsonCursor) peek() byte {
	for b := c.data[c.pos]; b <= ' ' || b == ',' || b == ':'; b = c.data[c.pos] {
		c.pos++
	}
	return c.data[c.pos]
}

// raw passes over a value and returns its text.
func (c *jsonCursor) raw() []byte {
	c.peek()
	start := c.pos
	for depth := 0; ; {
		switch c.data[c.pos] {
		case '"':
			for c.pos++; c.data[c.pos] != '"'; c.pos++ {
				if c.data[c.pos] == '\\' {
					c.pos++
				}
			}
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		default:
			if depth == 0 {
				c.pos += bytes.IndexAny(c.data[c.pos:], ",]} \t\r\n") - 1
			}
		}
		if c.pos++; depth == 0 {
			return c.data[start:c.pos:c.pos]
		}
	}
}

// scalar returns a string without its quotes, null as nothing and any other value as it is written.
func (c *jsonCursor) scalar() []byte {
	raw := c.raw()
	switch {
	case raw[0] == 'n':
		return nil
	case raw[0] != '"':
		return raw
	case bytes.IndexByte(raw, '\\') < 0:
		return raw[1 : len(raw)-1]
	}
	var text string
	_ = json.Unmarshal(raw, &text) // it is known to be valid
	return []byte(text)
}

// entries stops at each value of an object, giving its key, or of an array.
// A value that the loop does not read is passed over.
func (c *jsonCursor) entries() iter.Seq[string] {
	return func(yield func(string) bool) {
		opener := c.peek()
		if opener != '{' && opener != '[' {
			c.raw()
			return
		}
		for c.pos++; c.err == nil; {
			if b := c.peek(); b == '}' || b == ']' {
				c.pos++
				return
			}
			key := ""
			if opener == '{' {
				key = string(c.scalar())
				c.peek()
			}
			start := c.pos
			if !yield(key) {
				return
			}
			if c.pos == start {
				c.raw()
			}
		}
	}
}

// valueType guesses the type of the next value, for the members of a class,
// whose types are kept in the Tiled project and not in the map.
func (c *jsonCursor) valueType() PropertyType {
	switch c.peek() {
	case '{':
		return TypeClass
	case '[':
		return TypeList
	case '"', 'n':
		return TypeString
	case 't', 'f':
		return TypeBool
	}
	start := c.pos
	number := string(c.raw())
	c.pos = start
	if strings.ContainsAny(number, ".eE") {
		return TypeFloat
	}
	return TypeInt
}
