package files

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var declaredEncoding = regexp.MustCompile(`^\s*<\?xml\s[^>]*encoding\s*=\s*["']([^"'>]+)`)

// DeclaresEncoding reports whether a file starts with an XML declaration that names an encoding.
func DeclaresEncoding(data []byte) bool { return declaredEncoding.Match(Text(data)) }

// XMLText is Text for a file that may be XML. It also converts from the encoding that the file declares, and makes the
// declaration say UTF-8.
func XMLText(data []byte) ([]byte, error) {
	text := Text(data)
	at := declaredEncoding.FindSubmatchIndex(text)
	if at == nil {
		return text, nil
	}
	before, label, rest := text[:at[2]], string(text[at[2]:at[3]]), text[at[3]:]
	if strings.EqualFold(label, "utf-8") {
		return text, nil
	}
	// A byte-order mark overrides the declaration, and one that is legible without a mark is not in UTF-16.
	if hadMark := len(text) != len(data); !hadMark && !strings.HasPrefix(strings.ToLower(label), "utf-16") {
		var err error
		if rest, err = toUTF8(label, rest); err != nil {
			return nil, fmt.Errorf("cannot read the encoding %.40q; save the file as UTF-8", label)
		}
	}
	return slices.Concat(before, []byte("UTF-8"), rest), nil
}
