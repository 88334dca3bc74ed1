//go:build !js

package files

import (
	"bytes"
	"io"

	"golang.org/x/net/html/charset"
)

func toUTF8(label string, text []byte) ([]byte, error) {
	r, err := charset.NewReaderLabel(label, bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
