package content

import (
	"slices"
	"strings"

	"github.com/tickcade/tickcade/ldtk"
	"github.com/tickcade/tickcade/tiled"
)

// AssetKind is a kind of file in a game's folder. A genre declares its own in [Defaults].
type AssetKind struct {
	Noun string // for messages
	// Folder is where a game finds one by its name: "." for the top, or "" if other files refer to it by its path.
	Folder string
	// Endings is in lower case. Of two files with one name, that with the earlier ending is used.
	Endings []string
}

// The kinds of asset that every game may have.
var (
	Maps         = AssetKind{"map", "levels", []string{".tmx", ".tmj", ".json"}}
	Worlds       = AssetKind{"world", "levels", []string{tiled.WorldEnding}}
	LDtkProjects = AssetKind{"LDtk project", "levels", []string{ldtk.Ending}}
	Tilesets     = AssetKind{"tileset", "", []string{".tsx", ".tsj"}}
	Pictures     = AssetKind{"picture", "", []string{".png", ".gif", ".bmp", ".webp", ".jpg", ".jpeg"}}
	Sprites      = AssetKind{"sprite", "sprites", []string{".sprite.toml", ".aseprite", ".ase", ".json"}}
	Sounds       = AssetKind{"sound", "sounds", []string{".sound.toml", ".wav", ".ogg", ".mp3"}}
	Tunes        = AssetKind{"tune", "music", []string{".music.toml", ".ogg", ".mp3", ".wav"}}
	Replays      = AssetKind{"replay", "replays", []string{".replay"}}
	Projects     = AssetKind{"Tiled project", ".", []string{tiled.ProjectEnding}}
	Tables       = AssetKind{"table", ".", []string{".toml"}}
	Languages    = AssetKind{"language", "languages", []string{".toml"}}
)

// CommonAssetKinds lists the kinds that every game may have, those with the more telling endings first.
func CommonAssetKinds() []AssetKind {
	return []AssetKind{Maps, Worlds, LDtkProjects, Tilesets, Sprites, Sounds, Tunes, Replays, Projects, Tables, Languages}
}

// AssetKinds lists the common kinds, and then the genre's own.
func (g *Game) AssetKinds() []AssetKind { return slices.Concat(CommonAssetKinds(), g.ownKinds) }

// Cut returns a file's name without its ending, and reports whether that is one of the kind's, in any letter case.
func (k AssetKind) Cut(name string) (stem string, ok bool) {
	for _, ending := range k.Endings {
		if at := len(name) - len(ending); at >= 0 && strings.EqualFold(name[at:], ending) {
			return name[:at], true
		}
	}
	return name, false
}

// Matches reports whether a file's name has one of the kind's endings.
func (k AssetKind) Matches(name string) bool {
	_, ok := k.Cut(name)
	return ok
}
