// Package content turns a game folder into immutable, validated data: its settings, levels and sprites.
// Floats from files are rounded here, once, and every fault is a [Problem] that names its file, place and cure.
package content

import (
	"embed"
	"image"
	"io/fs"
	"path"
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
	// SharedAssets is likewise, for the parts that it shares with other genres. Assets comes first.
	SharedAssets fs.FS
	Roles        Roles // of tiles
	// AssetKinds is the kinds of file that it reads, besides the common ones.
	AssetKinds []AssetKind
	// Stock is set by a program that has no game of its own, and so lacks any Go code that a game may have.
	Stock bool
}

// Game is a game folder, or one map played on its own. Maps and sprites load when they are first asked for.
// Goroutines may share it.
type Game struct {
	Folder Folder
	Name   string // identifies the game in saves and replays
	Title  string
	Genre  string
	View   image.Point // in units
	Flags  MapFlags
	Roles  Roles
	Naming
	// Listed is the maps that game.toml lists as levels, or nil if it has no such list.
	Listed []string
	// Variables is those that game.toml gives a value to start with.
	Variables []StartValue
	// Settings is the top table of game.toml, from which the genre reads its own keys while the game opens.
	// It is empty for a bare map.
	Settings *Value
	// Screens is the look and the words of the screens around the game.
	Screens Screens
	// EffectChannels is how many sound effects can play at once.
	EffectChannels int
	// WrittenIn is the code of the language of the game's own texts.
	WrittenIn string
	// Bare is whether the game is one map with no game.toml.
	Bare bool

	stock         bool
	scale         int
	pixelForPixel bool
	ldtkLevels    map[string]ldtkLevel // by the map's name
	maps          []entry
	placements    map[string]worldPlace // by the map's name
	search        []Folder              // where named files are looked for, in order
	declared      map[string]Properties
	setIn         map[[2]string]string // the file that sets a property of a class

	ownKinds []AssetKind
	sprites  spriteLibrary
	font     FontSetting
	shown    shownTexts
}

// StartValue is an entry of the table [variables].
type StartValue struct {
	Name  string
	Value int
	Where Problem // its file and line
}

// Open reads a folder's game.toml. The game's genre must be one of those given; the first is the default.
// Faults in single keys are left for Settings.Done to report, along with the genre's.
func Open(folder Folder, flags MapFlags, genres ...Defaults) (*Game, error) {
	file, err := folder.Read("game.toml")
	if err != nil {
		return nil, err
	}
	g, err := openSettings(file, flags, genres)
	if g != nil {
		g.readLevels(g.Settings.Get("levels"))
		g.Settings.document.problems.Add(g.readWorlds())
	}
	return g, err
}

// OpenMap makes a game of one Tiled map or LDtk project in a folder, in the given genre.
func OpenMap(folder Folder, name string, flags MapFlags, genre Defaults) (*Game, error) {
	g, err := openSettings(&File{Name: folder.Name(path.Join(folder.Dir, name)), Folder: folder}, flags, []Defaults{genre})
	if err != nil {
		return nil, err
	}
	level := norm.NFC.String(strings.TrimSuffix(name, path.Ext(name)))
	g.Bare, g.Name, g.Title, g.maps = true, level, level, []entry{{level, name}}
	g.search = g.search[1:] // whatever lies beside another engine's map is not ours
	if LDtkProjects.Matches(name) {
		g.maps = nil
		problems := g.addLDtk(entry{level, name})
		if problems.Err() != nil {
			return nil, problems
		}
		g.Settings.document.problems.Add(problems)
	}
	return g, nil
}

// Role returns the genre's role with a name, or nil.
func (g *Game) Role(name string) *Role { return g.Roles.Named(name) }
