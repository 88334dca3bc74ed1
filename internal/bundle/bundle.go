// Package bundle is a game packed for players: a zip of its files, with a manifest that says how to open them.
// A web page fetches one, an app holds one, and an exported executable has one at its end.
package bundle

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

const (
	format       = 1
	manifestName = "tickcade.json"
	filesDir     = "files"
)

// ErrNone says that a file holds no bundle.
var ErrNone = errors.New("this is not an exported game, or only a part of one")

// Manifest says how to open a bundle's files.
type Manifest struct {
	Format int    `json:"format"`
	Dir    string `json:"dir"` // the game's folder among the files
	Genre  string `json:"genre"`
	// Map is the name, in Dir, of a map that is played on its own; "" for a game with a game.toml.
	Map string `json:"map,omitempty"`
	// The map flags, in their text forms.
	Layers  []string `json:"layers,omitempty"`
	Tiles   []string `json:"tiles,omitempty"`
	Classes []string `json:"classes,omitempty"`
	Start   string   `json:"start,omitempty"`
	Finish  string   `json:"finish,omitempty"`
}

// SetFlags records the flags that the game is to be opened with.
func (m *Manifest) SetFlags(flags content.MapFlags) {
	for _, layer := range flags.Layers {
		m.Layers = append(m.Layers, layer.String())
	}
	for _, tiles := range flags.Tiles {
		m.Tiles = append(m.Tiles, tiles.String())
	}
	for _, class := range flags.Classes {
		m.Classes = append(m.Classes, class.String())
	}
	if flags.Start != nil {
		m.Start = flags.Start.String()
	}
	if flags.Finish != nil {
		m.Finish = flags.Finish.String()
	}
}

func (m *Manifest) flags() (flags content.MapFlags, err error) {
	flags.Layers = make([]content.LayerRole, len(m.Layers))
	for i, layer := range m.Layers {
		err = errors.Join(err, flags.Layers[i].UnmarshalText([]byte(layer)))
	}
	for i, tiles := range m.Tiles {
		flags.Tiles = append(flags.Tiles, content.TileRole{})
		err = errors.Join(err, flags.Tiles[i].UnmarshalText([]byte(tiles)))
	}
	for i, class := range m.Classes {
		flags.Classes = append(flags.Classes, content.ClassAlias{})
		err = errors.Join(err, flags.Classes[i].UnmarshalText([]byte(class)))
	}
	cell := func(text string) (at *content.ColRow) {
		if text != "" {
			at = new(content.ColRow)
			err = errors.Join(err, at.UnmarshalText([]byte(text)))
		}
		return at
	}
	flags.Start, flags.Finish = cell(m.Start), cell(m.Finish)
	return flags, err
}

// Bundle is a bundle that has been read.
type Bundle struct {
	Manifest
	Folder content.Folder
	Flags  content.MapFlags
}

// Pack returns the bundle of some files, which are given by their paths.
func Pack(manifest Manifest, files map[string][]byte) ([]byte, error) {
	manifest.Format = format
	text, err := json.Marshal(manifest)
	if err != nil {
		return nil, err
	}
	entries := map[string][]byte{manifestName: text}
	for name, data := range files {
		entries[path.Join(filesDir, name)] = data
	}
	return Zip(entries, "")
}

// Zip returns an archive of files. The one named program, if any, can be run. The same files always give the same bytes.
func Zip(files map[string][]byte, program string) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		if ending := strings.ToLower(path.Ext(name)); ending == ".ogg" || ending == ".mp3" {
			header.Method = zip.Store // they shrink no further, and inflating minutes of music would hold up the game
		}
		if header.SetMode(0o644); name == program {
			header.SetMode(0o755)
		}
		file, err := w.CreateHeader(header)
		if err == nil {
			_, err = file.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}

// Read reads the bundle at the end of a file, which must stay open while the bundle is in use.
func Read(file io.ReaderAt, size int64) (*Bundle, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, ErrNone
	}
	text, err := fs.ReadFile(archive, manifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNone
	}
	b := new(Bundle)
	if err == nil {
		err = json.Unmarshal(text, &b.Manifest)
	}
	if err == nil {
		b.Flags, err = b.flags()
	}
	if err != nil {
		return nil, fmt.Errorf("the exported game is damaged (%w); export it again", err)
	}
	if b.Format != format {
		return nil, errors.New("the game and its player come from different versions of Tickcade; export it again")
	}
	files, err := fs.Sub(archive, filesDir)
	b.Folder = content.Folder{FS: files, Dir: b.Dir, Label: path.Base(b.Dir)}
	return b, err
}

// Open opens the game. Like sim.Open, it may return a game along with its faults.
func (b *Bundle) Open(genres []sim.Genre) (*sim.Game, error) {
	at := slices.IndexFunc(genres, func(genre sim.Genre) bool { return genre.Genre == b.Genre })
	switch {
	case at < 0:
		return nil, fmt.Errorf("this player lacks the genre %q; export the game again", b.Genre)
	case b.Map != "":
		return sim.OpenMap(b.Folder, b.Map, b.Flags, genres[at])
	}
	return sim.Open(b.Folder, b.Flags, genres[at])
}
