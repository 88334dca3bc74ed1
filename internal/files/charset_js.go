package files

import (
	"errors"
	"unicode/utf8"
)

// toUTF8 converts nothing in a browser, where the tables of encodings would be
// a large download. It accepts text that has been converted already.
func toUTF8(_ string, text []byte) ([]byte, error) {
	if !utf8.Valid(text) {
		return nil, errors.ErrUnsupported
	}
	return text, nil
}
