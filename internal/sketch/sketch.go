// Package sketch writes small game folders for the tests of whatever reads them, with maps drawn as text.
package sketch

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// The letters of a map's tiles, in the order of the tileset. The last two have no class, and the picture of "_" fills
// only the lower half of its cell.
const tileLetters = "#-H^~*B?o_"

var tileClasses = []string{"solid", "one-way", "ladder", "spike", "lava", "gem", "brick", "prize"}

var objectClasses = map[rune]string{'P': "hero", 'G': "goal", 'w': "walker", 'D': "diamond", 'S': "ship"}

// Files is a folder's files by path.
type Files map[string]string

// Game returns a platformer's settings and tileset, with more files added or put in their place.
func Game(more Files) Files {
	all := Files{"game.toml": "title = \"Sketch\"\n", "tiles/tiles.tsx": Tileset(), "tiles/tiles.png": tilePicture()}
	for name, text := range more {
		all[name] = text
	}
	return all
}

// FS returns the files as a file system.
func (f Files) FS() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

// Write puts the files in a folder on disk.
func (f Files) Write(t testing.TB, dir string) {
	t.Helper()
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// Tileset returns the tileset of Game, with more <tile> elements.
func Tileset(more ...string) string {
	text := `<tileset name="tiles" tilewidth="16" tileheight="16">` + "\n" + `<image source="tiles.png"/>` + "\n"
	for id, class := range tileClasses {
		text += fmt.Sprintf("<tile id=\"%d\" class=\"%s\"/>\n", id, class)
	}
	return text + strings.Join(more, "\n") + "</tileset>\n"
}

func tilePicture() string {
	picture := image.NewNRGBA(image.Rect(0, 0, 16*len(tileLetters), 16))
	for x := range picture.Rect.Dx() {
		for y := range 16 {
			if tileLetters[x/16] != '_' || y >= 8 {
				picture.SetNRGBA(x, y, color.NRGBA{R: uint8(120 + 12*(x/16)), G: uint8(80 + y), B: 40, A: 255})
			}
		}
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, picture) // a buffer takes all
	return encoded.String()
}

// Map returns a map for a folder beside "tiles". Its rows are separated by white space, and its one tile layer is
// "Ground". P, G, w, D and S place a hero, a goal, a walker, a diamond and a ship. More is further elements: an
// <object> goes in the object layer, and anything else in the map.
func Map(rows string, more ...string) string {
	lines := strings.Fields(rows)
	var cells, objects, others []string
	for row, line := range lines {
		for col, letter := range line {
			cells = append(cells, fmt.Sprint(1+strings.IndexRune(tileLetters, letter)))
			if class := objectClasses[letter]; class != "" {
				objects = append(objects, Object(len(objects)+1, class, col, row))
			}
		}
	}
	for _, element := range more {
		if strings.HasPrefix(element, "<object ") {
			objects = append(objects, element)
		} else {
			others = append(others, element)
		}
	}
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="../tiles/tiles.tsx"/>
<layer id="1" name="Ground" width="%[1]d" height="%[2]d"><data encoding="csv">%[3]s</data></layer>
<objectgroup id="2" name="Cast">
%[4]s
</objectgroup>
%[5]s
</map>
`, len(lines[0]), len(lines), strings.Join(cells, ","), strings.Join(objects, "\n"), strings.Join(others, "\n"))
}

// Object returns an object that fills a cell. Its properties are NAME=VALUE.
func Object(id int, class string, col, row int, properties ...string) string {
	return fmt.Sprintf(`<object id="%d" class="%s" x="%d" y="%d" width="16" height="16">%s</object>`, id, class, 16*col, 16*row, Properties(properties...))
}

// Properties returns custom properties, from NAME=VALUE.
func Properties(properties ...string) string {
	text := "<properties>"
	for _, property := range properties {
		name, value, _ := strings.Cut(property, "=")
		text += fmt.Sprintf(`<property name="%s" value="%s"/>`, name, value)
	}
	return text + "</properties>"
}
