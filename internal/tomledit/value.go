package tomledit

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Value is a value as TOML writes it, such as `"text"` or `[1, 2]`.
type Value string

// String returns text in quotes, on several lines if it has several.
func String(text string) Value {
	if strings.Contains(text, "\n") {
		return Value(`"""` + "\n" + escape(text, true) + `"""`)
	}
	return Value(`"` + escape(text, false) + `"`)
}

func escape(text string, keepLines bool) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r < ' ' && r != '\t' && (r != '\n' || !keepLines) || r == 0x7f:
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Int returns a whole number.
func Int(n int) Value { return Value(strconv.Itoa(n)) }

// Number returns a number, with no point if it is whole.
func Number(n float64) Value { return Value(strconv.FormatFloat(n, 'f', -1, 64)) }

// Bool returns true or false.
func Bool(b bool) Value { return Value(strconv.FormatBool(b)) }

// List returns a list on one line.
func List(items ...Value) Value { return "[" + join(items, ", ") + "]" }

// Ints returns a list of whole numbers.
func Ints(numbers ...int) Value {
	items := make([]Value, len(numbers))
	for i, n := range numbers {
		items[i] = Int(n)
	}
	return List(items...)
}

// Lines returns a list with a line for each item. It needs at least one.
func Lines(items ...Value) Value { return "[\n  " + join(items, ",\n  ") + ",\n]" }

// Field is a key of a table, with its value.
type Field struct {
	Key   string
	Value Value
}

// Table returns a table on one line.
func Table(fields ...Field) Value {
	if len(fields) == 0 {
		return "{}"
	}
	entries := make([]Value, len(fields))
	for i, field := range fields {
		entries[i] = Value(dottedKey(field.Key)) + " = " + field.Value
	}
	return "{ " + join(entries, ", ") + " }"
}

func join(items []Value, between string) Value {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = string(item)
	}
	return Value(strings.Join(texts, between))
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func dottedKey(keys ...string) string {
	written := make([]string, len(keys))
	for i, key := range keys {
		if written[i] = key; !bareKey.MatchString(key) {
			written[i] = `"` + escape(key, false) + `"`
		}
	}
	return strings.Join(written, ".")
}
