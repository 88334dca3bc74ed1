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
	"sync"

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

	mutex   sync.Mutex
	sprites map[string]loadedSprite
}

type loadedSprite struct {
	sprite *Sprite
	err    error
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

// Find reads the file in a subfolder that has the given name, in Normal form, and one of the endings. It looks in the
// game's folder, then in the genre's and the kit's. It returns nil if there is no such file.
func (g *Game) Find(subfolder, name string, endings ...string) (*File, error) {
	name = Normal(norm.NFC.String(name))
	for _, folder := range g.search {
		for _, found := range folder.list(subfolder, endings...) {
			if Normal(found.name) == name {
				return folder.Read(found.relative)
			}
		}
	}
	return nil, nil
}

// Names lists, sorted and in Normal form, every name that Find can find.
func (g *Game) Names(subfolder string, endings ...string) []string {
	var names []string
	for _, folder := range g.search {
		for _, found := range folder.list(subfolder, endings...) {
			names = append(names, Normal(found.name))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

var spriteEndings = []string{".sprite.toml", ".aseprite", ".ase", ".json"}

// SpriteNames lists the game's sprites, with the genre's and the kit's.
func (g *Game) SpriteNames() []string { return g.Names("sprites", spriteEndings...) }

// Sprite returns the sprite with the given name, or nil if there is none. Only the first call for a name allocates.
func (g *Game) Sprite(name string) (*Sprite, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	loaded, known := g.sprites[name]
	if !known {
		var file *File
		if file, loaded.err = g.Find("sprites", name, spriteEndings...); file != nil {
			loaded.sprite, loaded.err = LoadSprite(file)
		}
		g.sprites[name] = loaded
	}
	return loaded.sprite, loaded.err
}
