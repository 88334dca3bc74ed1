package check

import (
	"bytes"
	"encoding/json"
	"path"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/ldtk"
	"github.com/tickcade/tickcade/sound"
)

// Kind is what a file holds, as words for a message.
type Kind string

// The kinds of file.
const (
	Settings  Kind = "a game's settings"
	Map       Kind = "a map"
	World     Kind = "a world of maps"
	LDtkLevel Kind = "one level of an LDtk project"
	Tileset   Kind = "a tileset"
	Sprite    Kind = "a sprite"
	Sound     Kind = "a sound"
	Tune      Kind = "a tune"
	Table     Kind = "a table"
	Replay    Kind = "a replay"
	Other     Kind = "not a kind of file that Tickcade knows"
)

var kindOfAsset = []struct {
	kind  Kind
	asset content.AssetKind
}{
	{Map, content.Maps}, {Map, content.LDtkProjects}, {World, content.Worlds}, {Tileset, content.Tilesets}, {Sprite, content.Sprites},
	{Sound, content.Sounds}, {Tune, content.Tunes}, {Table, content.Tables}, {Replay, content.Replays},
}

// KindOf tells what a file holds: from its name, or where that could be several things, from its start.
func KindOf(file *content.File) Kind {
	name := strings.ToLower(path.Base(file.Path))
	if name == "game.toml" {
		return Settings
	}
	switch path.Ext(name) {
	case ".json":
		return kindOfJSON(files.Text(file.Data))
	case ldtk.LevelEnding:
		return LDtkLevel
	case ".xml":
		if text := files.Text(file.Data); !bytes.Contains(text, []byte("<map")) && bytes.Contains(text, []byte("<tileset")) {
			return Tileset
		}
		return Map
	}
	for _, known := range kindOfAsset {
		if known.asset.Matches(name) {
			return known.kind
		}
	}
	if sound.Unplayable(name) != nil && name != "go.mod" {
		return Sound // so that it is refused by name
	}
	return Other
}

// kindOfJSON goes by the first top-level key that only one kind has, so it can tell even a file that is cut off.
func kindOfJSON(text []byte) Kind {
	decoder := json.NewDecoder(bytes.NewReader(text))
	_, err := decoder.Token() // the opening brace
	for err == nil {
		key, _ := decoder.Token()
		switch key {
		case "frames", "meta":
			return Sprite
		case "layers", "tilesets", "infinite", "compressionlevel":
			return Map
		case "tilecount", "columns", "tiles", "image":
			return Tileset
		}
		err = decoder.Decode(new(json.RawMessage))
	}
	return Map
}
