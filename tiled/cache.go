package tiled

import (
	"io/fs"
	"maps"
	"path"
	"slices"
)

// Cache loads maps that share their tilesets and images, so that each is decoded and held once. Neither the files nor
// the maps may change while it is in use, and only one goroutine may use it at a time.
type Cache struct {
	fsys     fs.FS
	images   map[imageKey]*pendingImage
	tilesets map[tilesetKey]*sharedTileset
}

// tilesetKey has a GID because a Tileset holds its FirstGID. Maps that number one differently share only its images.
type tilesetKey struct {
	file  string
	first GID
}

// sharedTileset is a tileset with all that reading it does to a loader, so that a map has the same files, warnings and
// limits whether or not another came before it.
type sharedTileset struct {
	set      *Tileset
	files    []string
	images   []*pendingImage
	warnings []*Error
	spent    int64 // but for its images
	elements int
}

// NewCache returns an empty Cache for the files of fsys.
func NewCache(fsys fs.FS) *Cache {
	return &Cache{fsys, map[imageKey]*pendingImage{}, map[tilesetKey]*sharedTileset{}}
}

// Load reads a map by the rules of [Load].
func (c *Cache) Load(name string) (*Map, error) {
	l := newLoader(c.fsys)
	l.cache = c
	var m *Map
	l.open(nil, path.Clean(name), "map", func(root *element) { m = l.readMap(root) })
	l.decodeImages()
	if l.err != nil {
		return nil, l.err
	}
	maps.Copy(c.images, l.images)
	maps.Copy(c.tilesets, l.toShare)
	m.Warnings, m.Files = l.warnings, l.files
	return m, nil
}

// listedTileset is externalTileset for one that a map lists with a first GID.
func (l *loader) listedTileset(e *element, key tilesetKey) *Tileset {
	if l.tilesets[key.file] != nil {
		return l.tilesets[key.file]
	}
	if shared := l.cache.tilesets[key]; shared != nil {
		l.reuse(e, key.file, shared)
		return shared.set
	}
	shared := &sharedTileset{spent: -l.spent, elements: -l.elementCount}
	warnings := len(l.warnings)
	l.reading = shared
	shared.set = l.externalTileset(e, key.file)
	l.reading = nil
	shared.spent += l.spent
	shared.elements += l.elementCount
	shared.warnings = slices.Clone(l.warnings[warnings:])
	// One that leads to other tilesets, itself or by a template, depends on how this map numbers those.
	if shared.set != nil && shared.set.File == key.file && len(l.templates) == 0 && len(l.tileObjects) == 0 {
		l.toShare[key] = shared
	}
	return shared.set
}

func (l *loader) reuse(e *element, name string, shared *sharedTileset) {
	l.tilesets[name] = shared.set
	l.warnings = append(l.warnings, shared.warnings...)
	for _, file := range shared.files {
		l.noteFile(file)
	}
	for _, p := range shared.images {
		l.useImage(e, p)
	}
	l.elementCount += shared.elements
	l.checkElements(e.file, 0)
	l.spend(e, 1, int(shared.spent))
}
