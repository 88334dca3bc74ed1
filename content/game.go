// Package content turns a game folder into immutable, validated data: its settings, levels and sprites.
// Floats from files are rounded here, once, and every fault is a [Problem] that names its file, place and cure.
package content

import (
	"embed"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

//go:embed assets
var kitAssets embed.FS

// TileUnits is the width and height of a tile in units, whatever its size in pixels.
const TileUnits = 16

// Defaults is what a genre gives to a game that does not say otherwise.
type Defaults struct {
	Genre  string      // its name in game.toml
	View   image.Point // in units
	Assets fs.FS       // holds a folder "assets", laid out like a game's; may be nil
}

// Game is a game folder, or one map played on its own. Levels and sprites load when they are first asked for.
// Goroutines may share it.
type Game struct {
	Folder Folder
	Name   string // identifies the game in saves and replays
	Title  string
	Genre  string
	View   image.Point // in units
	Flags  MapFlags
	// Settings is the top table of game.toml, from which the genre reads its own keys while the game opens.
	// It is empty for a bare map.
	Settings *Value
	// Screens is the look and the words of the screens around the game.
	Screens Screens
	// Bare is whether the game is one map with no game.toml.
	Bare bool

	scale         int
	pixelForPixel bool
	layerRoles    []LayerRole
	levels        []entry
	drafts        []entry  // maps that are not among the levels
	search        []Folder // where named files are looked for, in order
	declared      map[string]Properties
	setIn         map[[2]string]string // the file that sets a property of a class

	sprites  spriteLibrary
	searched searchLog
}

// Open reads a folder's game.toml. The game's genre must be one of those given; the first is the default.
// Faults in single keys are left for Settings.Done to report, along with the genre's.
func Open(folder Folder, flags MapFlags, genres ...Defaults) (*Game, error) {
	file, err := folder.Read("game.toml")
	if err != nil {
		return nil, err
	}
	return openSettings(file, flags, genres)
}

// OpenMap makes a game of one map in a folder, in the given genre.
func OpenMap(folder Folder, name string, flags MapFlags, genre Defaults) (*Game, error) {
	g, err := openSettings(&File{Name: folder.Name(path.Join(folder.Dir, name)), Folder: folder}, flags, []Defaults{genre})
	if err != nil {
		return nil, err
	}
	level := norm.NFC.String(strings.TrimSuffix(name, path.Ext(name)))
	g.Bare, g.Name, g.Title, g.levels = true, level, level, []entry{{level, name}}
	g.search = g.search[1:] // whatever lies beside another engine's map is not ours
	return g, nil
}

// LevelNames lists the game's maps in playing order.
func (g *Game) LevelNames() []string {
	names := make([]string, len(g.levels))
	for i, level := range g.levels {
		names[i] = level.name
	}
	return names
}

// LevelPath returns the path of a level's map, relative to the game's folder. A map that game.toml leaves out of its
// levels can still be named, so that a draft can be tried.
func (g *Game) LevelPath(name string) (string, error) {
	for _, level := range slices.Concat(g.levels, g.drafts) {
		if level.name == norm.NFC.String(name) {
			return level.relative, nil
		}
	}
	return "", Problem{File: g.Folder.Label, Message: "there is no level \"" + name + "\"; " + Suggest(name, g.LevelNames())}
}
