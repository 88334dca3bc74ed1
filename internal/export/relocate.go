package export

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/usage"
)

// relocate moves a game's files from their folder to one with nothing above it, and rewrites the paths in them. The
// names of the author's other folders are private, so each of those gets a number.
func relocate(contents Tree, from, to string) Tree {
	placeOf, outside := map[string]string{}, []string{}
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		if inside, ok := strings.CutPrefix(name, from+"/"); ok || from == "." {
			placeOf[name] = path.Join(to, inside)
			continue
		}
		if !slices.Contains(outside, path.Dir(name)) {
			outside = append(outside, path.Dir(name))
		}
		placeOf[name] = fmt.Sprintf("%s-outside/%d/%s", to, slices.Index(outside, path.Dir(name))+1, path.Base(name))
	}
	moved := Tree{}
	for name, data := range contents {
		moved[placeOf[name]] = rewritePaths(name, data, placeOf)
	}
	return moved
}

// pathKeys are those whose values are paths, in the files of Tiled, Aseprite and LDtk, even where no game follows them.
var pathKeys = []string{
	"fileName", "image", "source", "target", "template",
	"relPath", "bgRelPath", "externalRelPath", "backupRelPath", "__tilesetRelPath",
}

// rewritePaths makes each path to a packed file the shortest way there. Of any other path it leaves the last part.
func rewritePaths(name string, text []byte, placeOf map[string]string) []byte {
	var rewritten []byte
	syntax, copied, propertyType := usage.SyntaxOf(name, text), 0, ""
	top, _, _ := strings.Cut(name, "/")
	for literal := range syntax.Literals(text) {
		ref := strings.ReplaceAll(literal.Value, `\`, "/")
		isPath := slices.Contains(pathKeys, literal.Key) || literal.Key == "value" && propertyType == "file" ||
			(literal.Key == "__value" || literal.Key == "params") && strings.Contains(propertyType, "FilePath") // LDtk saves a field twice
		// JSON gives no type to the members of a class, so there a path is known only by where it leads.
		isPath = isPath || path.Ext(ref) != "" && (strings.HasPrefix(ref, "../") && syntax != usage.TOML || strings.HasPrefix(ref, "/"+top+"/"))
		switch literal.Key {
		case "type", "__type":
			propertyType = literal.Value
		case "value", "__identifier":
			propertyType = ""
		}
		if !literal.Quoted || !strings.Contains(ref, "/") {
			continue // a neighbour stays a neighbour
		}
		target, isPacked := placeOf[files.Resolve(name, ref)]
		switch {
		case isPacked:
			relative, _ := filepath.Rel(path.Dir(placeOf[name]), target) // both are relative, and neither climbs
			ref = filepath.ToSlash(relative)
		case isPath && (!strings.Contains(ref, "://") || strings.HasPrefix(ref, "file:")):
			ref = path.Base(ref)
		default:
			continue
		}
		if ref != literal.Value {
			rewritten = append(append(rewritten, text[copied:literal.Start]...), syntax.Quote(ref)...)
			copied = literal.End
		}
	}
	if rewritten == nil {
		return text
	}
	return append(rewritten, text[copied:]...)
}
