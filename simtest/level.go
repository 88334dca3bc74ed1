// Package simtest helps to test games and actors without a window: levels drawn as text, scripted play, a check for
// determinism, and golden frames.
package simtest

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// Level is a level drawn as text, one character to a cell.
//
//	.  nothing        #  solid      -  one-way    H  ladder      ^  spike    ~  lava
//	*  gem            B  brick      ?  gem prize  M  mushroom prize          +  heart block
//	/  slope up       \  slope down                1 2  halves of a 1:2 slope up, and 3 4 of one down
//	P  the player     G  the goal   x  nothing, but where [Play.EndsOnMark] expects the player
type Level struct {
	// Text is the rows. Blank lines, and the white space around each row, are ignored.
	Text string
	// Objects gives other characters, or these, the object that stands on the bottom of their cell.
	Objects map[rune]Object
	// Shapes gives other characters a tile: its role, then the corners of its shape, as in "solid 0,16 16,12 16,16".
	Shapes map[rune]string
	// Properties is those of the map.
	Properties map[string]string
	// Files is the rest of the game's folder by path, such as "game.toml" or "enemies/crab.toml".
	Files map[string]string
	// Mirrored exchanges left and right: in the tiles, in the places of objects and their properties "direction" and
	// "dx", and in the scripts that are played on it.
	Mirrored bool
	// Seed is that of the world.
	Seed uint64
}

// Object is an object in a Level.
type Object struct {
	Class string
	// Properties are given as text. The value "@c" refers to the object whose character is c.
	Properties map[string]string
	// Width and Height, in units, make it a rectangle that starts at the top left of its cell.
	Width, Height int
}

var standardTiles = map[rune]string{
	'#': "solid", '-': "one-way", 'H': "ladder", '^': "spike", '~': "lava", '*': "gem",
	'B': "brick", '?': "prize", 'M': "prize", '+': "heart-block",
	'/': "solid 0,16 16,0 16,16", '\\': "solid 0,0 16,16 0,16",
	'1': "solid 0,16 16,8 16,16", '2': "solid 0,16 0,8 16,0 16,16",
	'3': "solid 0,0 16,8 16,16 0,16", '4': "solid 0,8 16,16 0,16",
}

// rows returns the level's characters as they are played, mirrored if it is.
func (l Level) rows() (rows [][]rune) {
	width := 0
	for line := range strings.FieldsSeq(l.Text) {
		rows = append(rows, []rune(line))
		width = max(width, len(rows[len(rows)-1]))
	}
	for i := range rows {
		rows[i] = append(rows[i], slices.Repeat([]rune{'.'}, width-len(rows[i]))...)
		if l.Mirrored {
			slices.Reverse(rows[i])
		}
	}
	return rows
}

// FS returns the level as a game folder for a genre, whose one map is "levels/level.tmx".
func (l Level) FS(genre sim.Genre) (fs.FS, error) {
	folder := fstest.MapFS{"game.toml": {}, "levels/tiles.png": {Data: tilePicture()}}
	for name, text := range l.Files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	// Which kinds P and G stand for is known only once the genre has read the game.
	folder["levels/level.tmx"] = &fstest.MapFile{}
	game, err := sim.Open(content.Folder{FS: folder, Dir: "."}, content.MapFlags{}, genre)
	if err != nil {
		return nil, err
	}
	folder["levels/level.tmx"].Data, err = l.tmx(game.Book)
	return folder, err
}

// Load loads the level.
func (l Level) Load(genre sim.Genre) (*sim.Stage, error) {
	folder, err := l.FS(genre)
	if err != nil {
		return nil, err
	}
	game, err := sim.Open(content.Folder{FS: folder, Dir: "."}, content.MapFlags{}, genre)
	if err != nil {
		return nil, err
	}
	return game.Stage("level")
}

// LoadIn loads the level with the cast, settings and sprites of a game that is open already. Its Files are ignored.
func (l Level) LoadIn(game *sim.Game) (*sim.Stage, error) {
	text, err := l.tmx(game.Book)
	if err != nil {
		return nil, err
	}
	folder := content.Folder{FS: fstest.MapFS{"level.tmx": {Data: text}, "tiles.png": {Data: tilePicture()}}, Dir: "."}
	m, err := folder.LoadMap("level.tmx")
	if err != nil {
		return nil, err
	}
	level, err := game.LevelOf("level", m)
	if err != nil {
		return nil, err
	}
	return game.StageOf(level)
}

// Stage is Load for a test, which fails if the level does not load.
func (l Level) Stage(t testing.TB, genre sim.Genre) *sim.Stage {
	t.Helper()
	stage, err := l.Load(genre)
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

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
	fmt.Fprintf(text, `<tile id="%d" type="%s"><image source="tiles.png"/>`, id, html.EscapeString(role))
	if letter == 'M' {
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
		fmt.Fprintf(text, `<object id="%d" type="%s" x="%d" y="%d" width="%d" height="%d">%s%s</object>`,
			i+1, html.EscapeString(object.Class), x, y, object.Width, object.Height, propertiesXML(l.resolve(object.Properties, spots)), shape)
	}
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
