// Package simtest helps to test games and actors without a window: levels drawn as text, scripted play, a check for
// determinism, and golden frames.
package simtest

import (
	"fmt"
	"image"
	"io/fs"
	"maps"
	"slices"
	"strings"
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
	// The role may have a property, as in "ledge:direction=left".
	Shapes map[rune]string
	// Properties is those of the map.
	Properties map[string]string
	// Rooms is the level's other maps, by name; the first is called "level". They share its Objects and Shapes.
	Rooms map[string]Level
	// At, if it is set, puts the map in a world with the others that have one: it is the cell of its top left corner.
	At *image.Point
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
	Class, Name string
	// Properties are given as text. The value "@c" refers to the object whose character is c.
	Properties map[string]string
	// Width and Height, in units, make it a rectangle that starts at the top left of its cell.
	Width, Height int
	// Path makes it a polyline from the middle of its cell through these points, which are measured from there.
	Path []image.Point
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

// FS returns the level as a game folder for a genre, whose first map is "levels/level.tmx".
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
	var world []string
	for name, room := range l.allRooms() {
		text, err := room.tmx(game.Book)
		if err != nil {
			return nil, err
		}
		folder["levels/"+name+".tmx"] = &fstest.MapFile{Data: text}
		if room.At != nil {
			at := room.At.Mul(content.TileUnits)
			if l.Mirrored {
				at.X = -at.X - len(room.rows()[0])*content.TileUnits
			}
			world = append(world, fmt.Sprintf(`{"fileName": %q, "x": %d, "y": %d}`, name+".tmx", at.X, at.Y))
		}
	}
	if slices.Sort(world); world != nil {
		folder["levels/level.world"] = &fstest.MapFile{Data: []byte(`{"type": "world", "maps": [` + strings.Join(world, ", ") + "]}\n")}
	}
	return folder, nil
}

func (l Level) allRooms() map[string]Level {
	all := map[string]Level{"level": l}
	for name, room := range l.Rooms {
		objects, shapes := map[rune]Object{}, map[rune]string{}
		for _, source := range [...]Level{l, room} {
			maps.Copy(objects, source.Objects)
			maps.Copy(shapes, source.Shapes)
		}
		room.Objects, room.Shapes, room.Mirrored = objects, shapes, l.Mirrored
		all[name] = room
	}
	return all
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

// LoadIn loads the level with the cast, settings and sprites of a game that is open already. Its Files and Rooms
// are ignored.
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
	room, err := game.RoomOf("level", m)
	if err != nil {
		return nil, err
	}
	return game.StageOf([]*content.Room{room})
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
