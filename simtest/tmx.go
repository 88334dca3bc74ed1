package simtest

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

func (l Level) tmx(book sim.Rulebook) ([]byte, error) {
	rows := l.rows()
	if len(rows) == 0 {
		return nil, fmt.Errorf("the level's text is empty")
	}
	shapes, objects := maps.Clone(standardTiles), map[rune]Object{'P': {Class: book.Player}, 'G': {Class: book.Goal}}
	maps.Copy(shapes, l.Shapes)
	maps.Copy(objects, l.Objects)
	letters := slices.Sorted(maps.Keys(shapes))
	var cells []string
	for _, row := range rows {
		for _, letter := range row {
			gid := uint32(slices.Index(letters, letter) + 1)
			if _, isObject := objects[letter]; isObject {
				gid = 0
			} else if gid == 0 && letter != '.' && letter != 'x' {
				return nil, fmt.Errorf("the level's text has %q; add it to Objects or Shapes", letter)
			} else if gid != 0 && l.Mirrored {
				gid |= 1 << 31
			}
			cells = append(cells, fmt.Sprint(gid))
		}
	}
	var text bytes.Buffer
	size := fmt.Sprintf(`width="%d" height="%d"`, len(rows[0]), len(rows))
	fmt.Fprintf(&text, `<map version="1.8" orientation="orthogonal" %s tilewidth="16" tileheight="16">%s`, size, propertiesXML(l.Properties))
	text.WriteString(`<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" columns="0">`)
	for id, letter := range letters {
		writeTile(&text, id, letter, shapes[letter])
	}
	fmt.Fprintf(&text, `</tileset><layer id="1" name="ground" %s><data encoding="csv">%s</data></layer>`, size, strings.Join(cells, ","))
	text.WriteString(`<objectgroup id="2" name="actors">`)
	l.writeObjects(&text, rows, objects)
	text.WriteString("</objectgroup></map>\n")
	return text.Bytes(), nil
}

func writeTile(text *bytes.Buffer, id int, letter rune, shape string) {
	role, corners, shaped := strings.Cut(shape, " ")
	role, property, given := strings.Cut(role, ":")
	fmt.Fprintf(text, `<tile id="%d" type="%s"><image source="tiles.png"/>`, id, html.EscapeString(role))
	if name, value, _ := strings.Cut(property, "="); given {
		text.WriteString(propertiesXML(map[string]string{name: value}))
	} else if letter == 'M' {
		text.WriteString(propertiesXML(map[string]string{"item": "mushroom"}))
	}
	if shaped {
		fmt.Fprintf(text, `<objectgroup><object id="1" x="0" y="0"><polygon points="%s"/></object></objectgroup>`, html.EscapeString(corners))
	}
	text.WriteString("</tile>")
}

type spot struct {
	letter   rune
	col, row int
}

func (l Level) writeObjects(text *bytes.Buffer, rows [][]rune, objects map[rune]Object) {
	// Objects are numbered in the order of the text as written, so that a mirrored level numbers them alike.
	var spots []spot
	for row := range rows {
		for col := range rows[row] {
			if l.Mirrored {
				col = len(rows[row]) - 1 - col
			}
			if _, ok := objects[rows[row][col]]; ok {
				spots = append(spots, spot{rows[row][col], col, row})
			}
		}
	}
	for i, at := range spots {
		object := objects[at.letter]
		x, y, shape := at.col*content.TileUnits+content.TileUnits/2, (at.row+1)*content.TileUnits, "<point/>"
		if object.Width > 0 {
			x, y, shape = at.col*content.TileUnits, at.row*content.TileUnits, ""
			if l.Mirrored {
				x += content.TileUnits - object.Width
			}
		}
		if object.Path != nil {
			y, shape = y-content.TileUnits/2, pathXML(object.Path, l.Mirrored)
		}
		fmt.Fprintf(text, `<object id="%d" name="%s" type="%s" x="%d" y="%d" width="%d" height="%d">%s%s</object>`,
			i+1, html.EscapeString(object.Name), html.EscapeString(object.Class), x, y, object.Width, object.Height, propertiesXML(l.resolve(object.Properties, spots)), shape)
	}
}

func pathXML(path []image.Point, mirrored bool) string {
	points := "0,0"
	for _, point := range path {
		if mirrored {
			point.X = -point.X
		}
		points += fmt.Sprintf(" %d,%d", point.X, point.Y)
	}
	return `<polyline points="` + points + `"/>`
}

func (l Level) resolve(properties map[string]string, spots []spot) map[string]string {
	resolved := maps.Clone(properties)
	for name, value := range properties {
		switch at := slices.IndexFunc(spots, func(s spot) bool { return value == "@"+string(s.letter) }); {
		case at >= 0:
			resolved[name] = fmt.Sprint(at + 1)
		case l.Mirrored && name == "dx":
			resolved[name] = strings.TrimPrefix("-"+value, "--")
		case l.Mirrored && name == "direction":
			resolved[name] = otherSide.Replace(value)
		}
	}
	return resolved
}

var otherSide = strings.NewReplacer("left", "right", "right", "left")

func propertiesXML(properties map[string]string) string {
	text := "<properties>"
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		text += fmt.Sprintf(`<property name="%s">%s</property>`, html.EscapeString(name), html.EscapeString(properties[name]))
	}
	return text + "</properties>"
}

// tilePicture returns the one picture that every tile of a Level shows.
var tilePicture = sync.OnceValue(func() []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, content.TileUnits, content.TileUnits))
	draw.Draw(picture, picture.Rect.Inset(1), image.NewUniform(color.NRGBA{90, 100, 130, 255}), image.Point{}, draw.Src)
	var data bytes.Buffer
	_ = png.Encode(&data, picture) // writing to memory cannot fail
	return data.Bytes()
})
