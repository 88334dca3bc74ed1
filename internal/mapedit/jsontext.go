package mapedit

import (
	"encoding/json"
	"slices"
	"strings"
)

// jsonValue is a piece of valid JSON that remembers its layout. An object or an array is split only when it is asked
// for its entries, so cells and whatever is unknown stay as they were written.
type jsonValue struct {
	text   string // all of it, until it is split; then its brackets
	split  bool
	parts  []*jsonEntry
	tail   string // the white space before the closing bracket
	margin string // the line end and indentation of the line that it starts on; "" in a file with no line ends
}

// jsonEntry is a member of an object or an item of an array.
type jsonEntry struct {
	lead  string // white space
	key   string
	label string // the key as written, up to the value
	value *jsonValue
}

const jsonSpace = " \t\r\n"

func (v *jsonValue) entries() []*jsonEntry {
	if v.split || v.text[0] != '{' && v.text[0] != '[' {
		return v.parts
	}
	// The map has loaded from this text, so the decoder finds no fault in it.
	decoder := json.NewDecoder(strings.NewReader(v.text))
	_, _ = decoder.Token()
	end, margin := 1, v.margin
	for decoder.More() {
		entry := &jsonEntry{}
		if v.text[0] == '{' {
			key, _ := decoder.Token()
			entry.key, _ = key.(string)
		}
		var raw json.RawMessage
		if decoder.Decode(&raw) != nil {
			break
		}
		start := int(decoder.InputOffset()) - len(raw)
		gap := v.text[end:start]
		if len(v.parts) > 0 {
			_, gap, _ = strings.Cut(gap, ",")
		}
		entry.label = strings.TrimLeft(gap, jsonSpace)
		entry.lead = gap[:len(gap)-len(entry.label)]
		margin = marginAfter(entry.lead, margin)
		end = start + len(raw)
		entry.value = &jsonValue{text: v.text[start:end], margin: margin}
		v.parts = append(v.parts, entry)
	}
	last := len(v.text) - 1
	v.split, v.tail, v.text = true, v.text[end:last], v.text[:1]+v.text[last:]
	return v.parts
}

// marginAfter returns the margin of the line on which some white space ends.
func marginAfter(space, before string) string {
	at := strings.LastIndexByte(space, '\n')
	if at < 0 {
		return before
	}
	if at > 0 && space[at-1] == '\r' {
		at--
	}
	return space[at:]
}

func (v *jsonValue) write(out *strings.Builder) {
	if !v.split {
		out.WriteString(v.text)
		return
	}
	out.WriteByte(v.text[0])
	for i, entry := range v.parts {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString(entry.lead + entry.label)
		entry.value.write(out)
	}
	out.WriteString(v.tail + v.text[1:])
}

func (v *jsonValue) String() string {
	var out strings.Builder
	v.write(&out)
	return out.String()
}

func (v *jsonValue) index(key string) int {
	return slices.IndexFunc(v.entries(), func(e *jsonEntry) bool { return e.key == key })
}

// member returns the value of a key, or nil.
func (v *jsonValue) member(key string) *jsonValue {
	if at := v.index(key); at >= 0 {
		return v.parts[at].value
	}
	return nil
}

// put sets a member to some JSON text. A new one takes its place in the alphabet, as in Tiled.
func (v *jsonValue) put(key, text string) *jsonValue {
	if value := v.member(key); value != nil {
		*value = jsonValue{text: text, margin: value.margin}
		return value
	}
	entry, at := &jsonEntry{key: key, label: quote(key) + ":", value: &jsonValue{text: text}}, len(v.parts)
	for i, other := range slices.Backward(v.parts) {
		entry.label = quote(key) + other.label[strings.LastIndexByte(other.label, '"')+1:]
		if other.key > key {
			at = i
		}
	}
	v.insertAt(at, entry)
	return entry.value
}

// insertAt lays out a new entry like its neighbours.
func (v *jsonValue) insertAt(at int, entry *jsonEntry) {
	switch parts := v.entries(); {
	case len(parts) == 0 && v.margin != "":
		entry.lead, v.tail = v.margin+" ", v.margin
	case len(parts) > 0:
		if entry.lead = parts[len(parts)-1].lead; at == 0 {
			entry.lead, parts[0].lead = parts[0].lead, entry.lead
		}
	}
	entry.value.margin = marginAfter(entry.lead, v.margin)
	v.parts = slices.Insert(v.parts, at, entry)
}

func (v *jsonValue) deleteAt(at int) {
	if len(v.parts) == 1 {
		v.tail = ""
	} else if at == 0 {
		v.parts[1].lead = v.parts[0].lead
	}
	v.parts = slices.Delete(v.parts, at, at+1)
}

func quote(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // any string can be encoded
	return strings.TrimSuffix(out.String(), "\n")
}
