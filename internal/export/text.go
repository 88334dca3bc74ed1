package export

import (
	"bytes"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/tickcade/tickcade/internal/files"
)

var (
	textEndings      = []string{".toml", ".tmx", ".tsx", ".tx", ".xml", ".json", ".tmj", ".tsj", ".tj", ".replay"}
	declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*encoding=["']([^"'>]+)`)
)

// asUTF8 converts a text file, and returns any other as it is. The web player has no tables of encodings.
func asUTF8(name string, data []byte) ([]byte, error) {
	text := files.Text(data)
	at := declaredEncoding.FindSubmatchIndex(text)
	if at == nil {
		if slices.Contains(textEndings, strings.ToLower(path.Ext(name))) {
			return text, nil
		}
		return data, nil
	}
	before, label, rest := text[:at[2]], strings.ToLower(string(text[at[2]:at[3]])), text[at[3]:]
	// As in the reader, a byte-order mark overrides the declaration, and one that is legible is not in UTF-16.
	if len(text) == len(data) && label != "utf-8" && !strings.HasPrefix(label, "utf-16") {
		decoded, err := charset.NewReaderLabel(label, bytes.NewReader(rest))
		if err == nil {
			rest, err = io.ReadAll(decoded)
		}
		if err != nil {
			return nil, err
		}
	}
	return slices.Concat(before, []byte("UTF-8"), rest), nil
}
