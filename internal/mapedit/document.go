// Package mapedit edits a Tiled map without loss, in the map's own format.
//
// Edits change a live [tiled.Map], which is quick to draw from and to undo. The file's text is touched only on saving:
// what differs from the map as it was opened is written into the text as it was opened, so all else stays as it is.
package mapedit

import (
	"errors"
	"io/fs"
	"slices"
	"testing/fstest"

	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/undo"
	"github.com/tickcade/tickcade/tiled"
)

// Document is a map that is being edited. It belongs to one goroutine.
type Document struct {
	// Map is the map as it stands. Change it only through the document, and give other goroutines a Snapshot.
	// A layer or an object keeps its address through edits, undo and redo.
	Map *tiled.Map
	// ViewOnly is set for a document that View returned.
	ViewOnly bool
	// ByHand turns autotiling off.
	ByHand bool

	project *project.Project
	path    string     // relative to the project's folder
	text    []byte     // the file as it was opened
	base    *tiled.Map // what text loads as
	// The part of base that each layer and object came from. A copy of an object shares its origin.
	layerOrigin  map[*tiled.Layer]*tiled.Layer
	objectOrigin map[*tiled.Object]*tiled.Object
	added        map[*tiled.Tileset]bool
	tiler        *autotile.Tiler
	templates    map[string]*tiled.Object
	frozen       map[*tiled.Layer]grid // the cells of the last Snapshot, for layers not painted since

	nextObjectID, nextLayerID   int
	firstObjectID, firstLayerID int // the same, as the map was opened

	*undo.History
}

// Open reads the map at a path relative to a project's folder. Its edits will go into history.
func Open(p *project.Project, mapPath string, history *undo.History) (*Document, error) {
	file, err := p.Read(mapPath)
	if err != nil {
		return nil, err
	}
	d := newDocument(p, mapPath, history)
	d.text = file.Data
	if d.base, err = d.load(d.text); err != nil {
		return nil, err
	}
	tree, err := d.parse()
	if err != nil {
		return nil, err
	}
	d.nextObjectID, d.nextLayerID = max(whole(tree.root(), "nextobjectid"), 1), max(whole(tree.root(), "nextlayerid"), 1)
	d.start(d.base)
	return d, nil
}

// ErrLDtk says why a document that View returns cannot be changed.
var ErrLDtk = errors.New("this is a level of an LDtk project, which is only shown here; change it in LDtk, and save")

// View returns a document of a map that was made from an LDtk project. It cannot be saved, and has its own history.
func View(p *project.Project, projectPath string, m *tiled.Map) *Document {
	d := newDocument(p, projectPath, undo.New())
	d.ViewOnly = true
	d.start(m)
	return d
}

func newDocument(p *project.Project, mapPath string, history *undo.History) *Document {
	return &Document{
		project: p, path: mapPath, History: history, nextObjectID: 1, nextLayerID: 1,
		layerOrigin: map[*tiled.Layer]*tiled.Layer{}, objectOrigin: map[*tiled.Object]*tiled.Object{},
		added: map[*tiled.Tileset]bool{}, templates: map[string]*tiled.Object{}, frozen: map[*tiled.Layer]grid{},
	}
}

// start makes the live map from the one that was read.
func (d *Document) start(base *tiled.Map) {
	d.base, d.Map = base, new(*base)
	d.Map.Layers = d.adopt(base.Layers)
	d.firstObjectID, d.firstLayerID = d.nextObjectID, d.nextLayerID
}

// adopt returns live copies of layers of the base map.
func (d *Document) adopt(layers []*tiled.Layer) (live []*tiled.Layer) {
	for _, origin := range layers {
		layer := copyLayer(origin)
		layer.Cells, layer.Layers = slices.Clone(origin.Cells), d.adopt(origin.Layers)
		d.layerOrigin[layer], d.frozen[layer] = origin, gridOf(origin)
		d.nextLayerID = max(d.nextLayerID, layer.ID+1)
		for i, object := range layer.Objects {
			d.objectOrigin[object] = origin.Objects[i]
			d.nextObjectID = max(d.nextObjectID, object.ID+1)
		}
		live = append(live, layer)
	}
	return live
}

// copyLayer copies a layer and its objects. It shares the cells and the layers inside.
func copyLayer(layer *tiled.Layer) *tiled.Layer {
	twin := *layer
	twin.Objects = slices.Clone(layer.Objects)
	for i, object := range twin.Objects {
		twin.Objects[i] = new(*object)
	}
	return &twin
}

// Snapshot returns the map as its file would load if it were saved now. Later edits do not change the result.
func (d *Document) Snapshot() *tiled.Map {
	m := *d.Map
	m.Layers = d.freeze(d.Map.Layers)
	m.Bounds = extent(&m)
	return &m
}

func (d *Document) freeze(layers []*tiled.Layer) (frozen []*tiled.Layer) {
	for _, live := range layers {
		cells, known := d.frozen[live]
		if !known && live.Kind == tiled.TileLayer {
			bounds := live.Bounds
			if d.Map.Infinite {
				bounds = blocksAround(gridOf(live).used())
			}
			cells = gridOf(live).cut(bounds)
			d.frozen[live] = cells
		}
		layer := copyLayer(live)
		layer.Bounds, layer.Cells, layer.Layers = cells.bounds, cells.cells, d.freeze(live.Layers)
		frozen = append(frozen, layer)
	}
	return frozen
}

// Path returns the path that the map was opened from.
func (d *Document) Path() string { return d.path }

// name returns the map's path in its project's store.
func (d *Document) name() string { return d.project.Path(d.path) }

// load reads text as if it were the map's file.
func (d *Document) load(text []byte) (*tiled.Map, error) {
	folder := d.project.Folder
	folder.FS = overlay{folder.FS, fstest.MapFS{d.name(): {Data: text}}}
	return folder.LoadMap(d.path)
}

// overlay is a file system in which some files are replaced.
type overlay struct {
	under fs.FS
	over  fstest.MapFS
}

// Open implements fs.FS.
func (o overlay) Open(name string) (fs.File, error) {
	if o.over[name] != nil {
		return o.over.Open(name)
	}
	return o.under.Open(name)
}
