package export

import (
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
)

var textEndings = []string{".toml", ".tmx", ".tsx", ".tx", ".xml", ".json", ".tmj", ".tsj", ".tj", ".world", ".ldtk", ".ldtkl", ".replay"}

func isText(name string) bool { return slices.Contains(textEndings, strings.ToLower(path.Ext(name))) }

// asUTF8 converts a text file, and returns any other as it is. The web player has no tables of encodings.
func asUTF8(name string, data []byte) ([]byte, error) {
	if isText(name) || files.DeclaresEncoding(data) {
		return files.XMLText(data)
	}
	return data, nil
}
