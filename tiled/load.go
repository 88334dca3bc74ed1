package tiled

import (
	"bytes"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"

	"github.com/tickcade/tickcade/internal/files"
)

// Load reads a map and all that it refers to. Any error is an [*Error].
//
// A file's contents, not its name, say whether it is XML or JSON. A path is
// relative to the file that holds it, and an absolute one starts at the root of
// fsys: for maps that reach outside their folder, give an fsys that is rooted
// high enough. In a browser, files must be in UTF-8 or marked as UTF-16.
//
// Load refuses a map past these limits: 4,096 tiles a side, 4,194,304 cells a
// layer, 256 layers, groups nested 32 deep, 65,536 objects, 1,048,576 elements
// other than cells, images of 8,192 pixels a side, files of 256 MiB, and 512 MiB
// decoded in all.
func Load(fsys fs.FS, name string) (*Map, error) { return NewCache(fsys).Load(name) }

// LoadTileset reads a tileset file and its images, by the rules of [Load].
func LoadTileset(fsys fs.FS, name string) (*Tileset, error) {
	l := newLoader(fsys)
	set := l.externalTileset(nil, path.Clean(name))
	l.decodeImages()
	if l.err != nil {
		return nil, l.err
	}
	return set, nil
}

// loader holds the state of one load. It keeps the first error, and its methods
// give harmless values after that, so that most callers need not check.
//
// Layer data and images are measured as they are met, and decoded only when
// all of them are known to be within the limits.
type loader struct {
	fsys     fs.FS
	err      *Error
	warnings []*Error
	files    []string
	seen     map[string]bool
	opened   []string // the chain of files that led to the one being read

	spent                                 int64
	layerCount, objectCount, elementCount int

	tilesets    map[string]*Tileset
	templates   map[string]*Object
	images      map[imageKey]*pendingImage
	imageQueue  []*pendingImage
	grids       []*pendingGrid
	tileObjects []*Object
	blankTiles  map[*Tile]bool // placed though they have no picture

	cache   *Cache
	toShare map[tilesetKey]*sharedTileset // once the map has loaded
	reading *sharedTileset                // the one being read, if any
}

func newLoader(fsys fs.FS) *loader {
	return &loader{
		fsys:       fsys,
		cache:      NewCache(fsys),
		toShare:    map[tilesetKey]*sharedTileset{},
		seen:       map[string]bool{},
		tilesets:   map[string]*Tileset{},
		templates:  map[string]*Object{},
		images:     map[imageKey]*pendingImage{},
		blankTiles: map[*Tile]bool{},
	}
}

func (e *element) errorf(format string, args ...any) *Error {
	return &Error{File: e.file, Line: e.line, Place: e.place(), Message: fmt.Sprintf(format, args...)}
}

func (l *loader) fail(e *element, format string, args ...any) {
	if l.err == nil {
		l.err = e.errorf(format, args...)
	}
}

func (l *loader) warn(e *element, format string, args ...any) {
	l.warnings = append(l.warnings, e.errorf(format, args...))
}

// read returns a file that the element from refers to, or the first file if from is nil.
func (l *loader) read(from *element, name, kind string) []byte {
	if l.err != nil {
		return nil
	}
	data, err := files.Read(l.fsys, name)
	switch {
	case err != nil && from == nil:
		l.err = &Error{File: name, Message: err.Error(), cause: err}
	case err != nil:
		l.fail(from, "%s %q: %v", kind, from.pathTo(name), err)
		l.err.cause = err
	default:
		l.noteFile(name)
	}
	return data
}

func (l *loader) noteFile(name string) {
	if l.reading != nil {
		l.reading.files = append(l.reading.files, name)
	}
	if !l.seen[name] {
		l.seen[name] = true
		l.files = append(l.files, name)
	}
}

// open parses a map, tileset or template file and, if that goes well, calls use.
func (l *loader) open(from *element, name, kind string, use func(root *element)) {
	if slices.Contains(l.opened, name) {
		l.fail(from, "%s %q refers to itself, directly or through other files; remove this reference", kind, from.pathTo(name))
	} else if len(l.opened) > maxNesting {
		l.fail(from, "files refer to one another past the limit of %d deep; remove this reference", maxNesting)
	}
	data := l.read(from, name, kind)
	if l.err != nil || from != nil && !l.spend(from, len(data), 1) {
		return
	}
	text, err := files.XMLText(data)
	root := &element{file: name}
	switch start := bytes.TrimLeft(text, " \t\r\n"); {
	case err != nil:
		l.fail(&element{file: name, line: 1}, "%v", err)
	case bytes.HasPrefix(start, []byte("<")):
		root = l.parseXML(name, text)
	case bytes.HasPrefix(start, []byte("{")):
		root = l.parseJSON(name, text, kind)
	case len(start) == 0:
		l.fail(root, "the file is empty; save the %s again from Tiled", kind)
	default:
		l.fail(root, "the file is neither XML nor JSON; save the %s from Tiled in one of those", kind)
	}
	if l.err != nil {
		return
	}
	if root.name != kind {
		l.fail(root, "the file holds a %.40q where a %s is needed; choose a %[2]s saved by Tiled", root.name, kind)
		return
	}
	l.opened = append(l.opened, name)
	use(root)
	l.opened = l.opened[:len(l.opened)-1]
}

func (l *loader) readMap(e *element) *Map {
	switch orientation := e.get("orientation"); orientation {
	case "orthogonal":
	case "":
		if e.get("jsonVersion") != "" {
			l.fail(e, "this is an LDtk project, not a Tiled map; give its name the ending .ldtk")
		}
		l.fail(e, "there is no orientation, so this is not a Tiled map; choose a map saved by Tiled")
	default:
		l.fail(e, "the orientation is %.40q, and only orthogonal maps can be read; change it in Map Properties", orientation)
	}
	m := &Map{
		Class:          e.get("class"),
		Infinite:       l.flag(e, "infinite", false),
		TileWidth:      l.whole(e, "tilewidth", required, 1, files.MaxImageSide),
		TileHeight:     l.whole(e, "tileheight", required, 1, files.MaxImageSide),
		RenderOrder:    RenderOrder(oneOf(e.get("renderorder"), "right-down", "right-up", "left-down", "left-up")),
		ParallaxOrigin: Point{l.number(e, "parallaxoriginx", 0), l.number(e, "parallaxoriginy", 0)},
		Properties:     l.readProperties(e),
	}
	m.Background, _ = parseColour(e.get("backgroundcolor"))
	if m.Infinite {
		m.Width, m.Height = l.whole(e, "width", 0, 0, maxNumber), l.whole(e, "height", 0, 0, maxNumber)
	} else {
		m.Width, m.Height = l.whole(e, "width", required, 0, maxSide), l.whole(e, "height", required, 0, maxSide)
		m.Bounds = image.Rect(0, 0, m.Width, m.Height)
		l.checkSize(e, m.Bounds.Size())
	}
	m.Tilesets = l.readTilesets(e)
	m.Layers = l.readLayers(e, m)
	l.decodeGrids(e, m)
	l.numberTileObjects(e, m)
	return m
}

// oneOf returns value if it is one of the choices, and otherwise the first of them.
func oneOf(value string, choices ...string) string {
	return choices[max(slices.Index(choices, value), 0)]
}
