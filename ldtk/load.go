package ldtk

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/picture"
)

// Load reads a project and all that its levels refer to. Any error is an [*Error].
//
// Paths are relative to the project's file, and an absolute one starts at the
// root of fsys. An image may be a PNG, JPEG, GIF, BMP or WebP file, or an
// Aseprite file, which gives its first frame.
//
// Load refuses a project past these limits: 4,096 levels of 1,048,576 pixels a
// side, each with 64 layers and 2^30 pixels of tiles; in a layer, 4,096 cells
// a side, 4,194,304 cells, 1,024 values and 65,536 entities; in all, 33,554,432
// IntGrid cells and 4,194,304 tiles, entities and other items; images of 8,192
// pixels a side; files of 256 MiB; and 512 MiB of files and decoded images.
func Load(fsys fs.FS, name string) (*Project, error) {
	l := &loader{
		fsys: fsys, file: path.Clean(name), seen: map[string]bool{}, images: map[string]*image.NRGBA{},
		layerDefs: map[int32]*savedLayerDef{}, tilesets: map[int32]*Tileset{}, tried: map[*Tileset]bool{},
		levels: map[string]*Level{}, entities: map[string]*Entity{},
	}
	l.readProject()
	for _, finish := range l.later {
		if l.err == nil {
			finish()
		}
	}
	if l.err != nil {
		return nil, l.err
	}
	project := l.Project
	return &project, nil
}

// loader holds the state of one load. It keeps the first error, and its methods give harmless values after that.
type loader struct {
	Project
	tally
	fsys  fs.FS
	file  string
	err   *Error
	spent int64
	seen  map[string]bool
	// later is what waits until everything has been met and measured: references, and the decoding of images.
	later []func()

	images    map[string]*image.NRGBA
	layerDefs map[int32]*savedLayerDef
	tilesets  map[int32]*Tileset
	tried     map[*Tileset]bool // to read its image
	levels    map[string]*Level // by IID
	entities  map[string]*Entity
}

// place is where in the project something is.
type place struct{ file, name string }

func (p place) in(kind, name string) place {
	return place{p.file, strings.TrimPrefix(fmt.Sprintf("%s, %s %.80q", p.name, kind, name), ", ")}
}

func (p place) errorf(format string, args ...any) *Error {
	return &Error{File: p.file, Place: p.name, Message: fmt.Sprintf(format, args...)}
}

func (l *loader) fail(at place, format string, args ...any) {
	if l.err == nil {
		l.err = at.errorf(format, args...)
	}
}

func (l *loader) warn(at place, format string, args ...any) {
	l.Warnings = append(l.Warnings, at.errorf(format, args...))
}

// read returns a file. If it cannot, the message starts with label.
func (l *loader) read(at place, label, name string) []byte {
	if l.err != nil {
		return nil
	}
	data, err := files.Read(l.fsys, name)
	if err != nil {
		l.fail(at, "%s%v", label, err)
		l.err.cause = err
	} else if l.spend(at, len(data)) && !l.seen[name] {
		l.seen[name], l.Files = true, append(l.Files, name)
	}
	return data
}

// decode fills in what a file of JSON holds.
func decode[T savedProject | savedLevel](l *loader, file string, data []byte) (saved T) {
	if l.err != nil {
		return saved
	}
	text := files.Text(data)
	fault, offset := l.count(text)
	switch {
	case fault != "":
	case len(bytes.TrimSpace(text)) == 0:
		fault = "the file is empty; save the project again from LDtk"
	case !utf8.Valid(text):
		fault = "the text is not UTF-8; save the project again from LDtk"
	default:
		fault, offset = describe(json.Unmarshal(text, &saved), len(text))
	}
	if fault != "" {
		if l.fail(place{file: file}, "%s", fault); offset > 0 {
			l.err.Line = 1 + bytes.Count(text[:min(offset, len(text))-1], []byte("\n"))
		}
	}
	return saved
}

// describe words a fault in JSON of some length, and says how far into it that is.
func describe(err error, length int) (fault string, offset int) {
	const cure = "; save the project again from LDtk, or restore a backup"
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if int(syntax.Offset) >= length && !strings.HasSuffix(err.Error(), "top-level value") {
			return "the file is cut off" + cure, length
		}
		return "the JSON is damaged (" + err.Error() + ")" + cure, int(syntax.Offset)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("%s cannot be this %.40s%s", cmp.Or(mistyped.Field, "the file"), mistyped.Value, cure), int(mistyped.Offset)
	}
	return "", 0
}

func (l *loader) readProject() {
	at := place{file: l.file}
	saved := decode[savedProject](l, l.file, l.read(at, "", l.file))
	switch major, _, _ := strings.Cut(saved.JSONVersion, "."); major {
	case "1":
	case "":
		l.fail(at, "this is not an LDtk project; choose a file that ends in %s", Ending)
	case "0":
		l.fail(at, "it was saved by LDtk %.20s, from before 1.0; open it in a newer LDtk and save it again", saved.JSONVersion)
	default:
		l.fail(at, "it was saved by LDtk %.20s, and only version 1 can be read; save it from that", saved.JSONVersion)
	}
	l.GridSize = int(saved.DefaultGridSize)
	for i := range saved.Defs.Layers {
		l.readLayerDef(&saved.Defs.Layers[i])
	}
	for _, set := range saved.Defs.Tilesets {
		l.readTileset(set)
	}
	if len(saved.Levels) > 0 || len(saved.Worlds) == 0 {
		saved.Worlds = append(saved.Worlds, savedWorld{"World", saved.DummyWorldIID, saved.WorldLayout, saved.Levels})
	}
	count := 0
	for _, w := range saved.Worlds {
		world := &World{Name: w.Identifier, IID: w.IID, Layout: cmp.Or(w.WorldLayout, Free)}
		if count += len(w.Levels); count > maxLevels {
			l.fail(at, "there are more than the limit of %d levels; delete some, or split the project", maxLevels)
		}
		for _, level := range w.Levels {
			if l.err == nil {
				world.Levels = append(world.Levels, l.readLevel(level, world))
			}
		}
		l.Worlds = append(l.Worlds, world)
	}
}

func (l *loader) readLayerDef(def *savedLayerDef) {
	groups := map[int32]string{}
	for _, group := range def.IntGridValuesGroups {
		groups[group.UID] = group.Identifier
	}
	for _, v := range def.IntGridValues {
		def.values = append(def.values, Value{v.Value, v.Identifier, groups[v.GroupUID], parseColour(v.Color)})
	}
	l.layerDefs[def.UID] = def
}

func (l *loader) readTileset(saved savedTileset) {
	set := &Tileset{Name: saved.Identifier, TileSize: int(saved.TileGridSize), Tags: map[int][]string{}, Data: map[int]string{}}
	l.within(place{file: l.file}.in("tileset", set.Name), "tileGridSize", set.TileSize, 1, files.MaxImageSide)
	if saved.RelPath != "" {
		set.File = files.Resolve(l.file, saved.RelPath)
	}
	for _, tag := range saved.EnumTags {
		for _, id := range tag.TileIDs {
			set.Tags[int(id)] = append(set.Tags[int(id)], tag.EnumValueID)
		}
	}
	for _, custom := range saved.CustomData {
		set.Data[int(custom.TileID)] = custom.Data
	}
	l.Tilesets, l.tilesets[saved.UID] = append(l.Tilesets, set), set
}

// image returns an image whose pixels are filled in later, or nil after an error.
func (l *loader) image(at place, file string) *image.NRGBA {
	if known := l.images[file]; known != nil {
		return known
	}
	label := fmt.Sprintf("image %q: ", strings.TrimPrefix(file, path.Dir(l.file)+"/"))
	data := l.read(at, label, file)
	size, err := picture.Size(data)
	if err != nil {
		l.fail(at, "%s%v", label, err)
	}
	if !l.spend(at, 4*size.X*size.Y) {
		return nil
	}
	pixels := &image.NRGBA{Rect: image.Rectangle{Max: size}}
	l.images[file], l.later = pixels, append(l.later, func() {
		if decoded, err := picture.Decode(data); err != nil {
			l.fail(at, "%s%v", label, err)
		} else {
			*pixels = *decoded
		}
	})
	return pixels
}

// within fails unless a number is from low to high.
func (l *loader) within(at place, name string, n, low, high int) {
	if n < low || n > high {
		l.fail(at, "%s is %d; make it from %d to the limit of %d", name, n, low, high)
	}
}
