package content

import "slices"

// Declaration describes a key of a TOML table, for forms, completion and the manual.
type Declaration struct {
	Key      string
	Type     KeyType
	Required bool
	Default  string // as text, without quotes
	// Low and High bound a number, and Count is how many there are if it is a list.
	Low, High float64
	Count     int
	// Choices is the words that a text may be, and Names says what they are the names of, if anything.
	Choices []string
	Names   string
}

// KeyType is what a key holds.
type KeyType uint8

// The types of key.
const (
	TextKey KeyType = iota
	BoolKey
	IntKey
	NumKey
	// TableKey is a table, a list, or whatever else has not been read as one of the above. Only a Glossary has these.
	TableKey
)

// Describe lists the keys that a function reads from a table, in order. Reading a key is all that declares it, so the
// reader, the checker and a form cannot disagree.
func Describe(read func(table *Value)) (keys []Declaration) {
	read(&Value{kind: tableValue, document: &document{file: &File{}, keys: &keys}})
	return keys
}

func (v *Value) declare(d Declaration) {
	v.term.declare(d)
	keys := v.document.keys
	if keys == nil {
		return
	}
	at := slices.IndexFunc(*keys, func(earlier Declaration) bool { return earlier.Key == v.Key })
	switch d.Key = v.Key; {
	case at < 0:
		*keys = append(*keys, d)
	case d.Required:
		(*keys)[at].Required = true
	default:
		d.Required = (*keys)[at].Required
		(*keys)[at] = d
	}
}
