package check

import (
	"bytes"
	"encoding/json"
	"path"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/tiled"
)

// Kind is what a file holds, as words for a message.
type Kind string

// The kinds of file.
const (
	Settings Kind = "a game's settings"
	Map      Kind = "a map"
	World    Kind = "a world of maps"
	Tileset  Kind = "a tileset"
	Sprite   Kind = "a sprite"
	Sound    Kind = "a sound"
	Tune     Kind = "a tune"
	Table    Kind = "a table"
	Replay   Kind = "a replay"
	Other    Kind = "not a kind of file that Tickcade knows"
)

var kindByEnding = []struct {
	kind    Kind
	endings []string
}{
	{Settings, []string{"/game.toml"}},
	{Map, []string{".tmx", ".tmj"}},
	{World, []string{tiled.WorldEnding}},
	{Tileset, []string{".tsx", ".tsj"}},
	{Sprite, []string{".sprite.toml", ".aseprite", ".ase"}},
	{Sound, []string{".sound.toml", ".wav"}},
	{Tune, []string{".music.toml"}},
	{Table, []string{".toml"}},
	{Replay, []string{replay.Ending}},
}

// KindOf tells what a file holds: from its name, or where that could be several things, from its start.
func KindOf(file *content.File) Kind {
	name := "/" + strings.ToLower(path.Base(file.Path))
	for _, known := range kindByEnding {
		for _, ending := range known.endings {
			if strings.HasSuffix(name, ending) {
				return known.kind
			}
		}
	}
	switch text := files.Text(file.Data); path.Ext(name) {
	case ".json":
		return kindOfJSON(text)
	case ".xml":
		if !bytes.Contains(text, []byte("<map")) && bytes.Contains(text, []byte("<tileset")) {
			return Tileset
		}
		return Map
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
