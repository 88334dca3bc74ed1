package mapedit

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/internal/undo"
	"github.com/tickcade/tickcade/tiled"
)

// AddLayer adds an empty layer of tiles or of objects just in front of another, or in front of all if that is nil.
func (d *Document) AddLayer(kind tiled.LayerKind, name string, behind *tiled.Layer) (*tiled.Layer, error) {
	if countLayers(d.Map.Layers) >= maxLayers {
		return nil, fmt.Errorf("a map can have at most %d layers; delete one first", maxLayers)
	}
	layer := newLayer(kind)
	layer.ID, layer.Name = d.nextLayerID, name
	if kind == tiled.TileLayer && !d.Map.Infinite {
		layer.Bounds, layer.Cells = d.Map.Bounds, grid{}.cut(d.Map.Bounds).cells
	}
	undo.Assign(d.History, &d.nextLayerID, layer.ID+1)
	siblings, at := findLayer(&d.Map.Layers, behind)
	if siblings == nil {
		siblings, at = &d.Map.Layers, len(d.Map.Layers)-1
	}
	undo.Assign(d.History, siblings, slices.Insert(slices.Clone(*siblings), at+1, layer))
	return layer, nil
}

// newLayer returns what a layer with no attributes loads as.
func newLayer(kind tiled.LayerKind) *tiled.Layer {
	layer := &tiled.Layer{Kind: kind, TopDown: kind == tiled.ObjectLayer}
	layer.Visible, layer.Opacity, layer.Parallax = true, 1, tiled.Point{X: 1, Y: 1}
	layer.Tint.R, layer.Tint.G, layer.Tint.B, layer.Tint.A = 255, 255, 255, 255
	return layer
}

// DeleteLayer removes a layer with all that it holds.
func (d *Document) DeleteLayer(layer *tiled.Layer) {
	d.Delete(layer.Objects...)
	if siblings, at := findLayer(&d.Map.Layers, layer); siblings != nil {
		undo.Assign(d.History, siblings, slices.Delete(slices.Clone(*siblings), at, at+1))
	}
}

// SetLayer sets a layer's name and class, and whether it is drawn.
func (d *Document) SetLayer(layer *tiled.Layer, name, class string, visible bool) {
	if name != layer.Name || class != layer.Class || visible != layer.Visible {
		undo.Assign(d.History, &layer.Name, name)
		undo.Assign(d.History, &layer.Class, class)
		undo.Assign(d.History, &layer.Visible, visible)
	}
}

// findLayer returns the list that holds a layer and its place there, or nil.
func findLayer(layers *[]*tiled.Layer, wanted *tiled.Layer) (siblings *[]*tiled.Layer, at int) {
	for i, layer := range *layers {
		if layer == wanted {
			return layers, i
		}
		if siblings, at = findLayer(&layer.Layers, wanted); siblings != nil {
			return siblings, at
		}
	}
	return nil, 0
}

func countLayers(layers []*tiled.Layer) int {
	count := len(layers)
	for _, layer := range layers {
		count += countLayers(layer.Layers)
	}
	return count
}

// AddTileset adds a tileset to the map. Its name is a path in the same file system as Map.Files.
func (d *Document) AddTileset(name string) (*tiled.Tileset, error) {
	m, err := d.loadFragment(`<tileset firstgid="1" source="%s"/>`, name)
	if err != nil {
		return nil, err
	}
	set := m.Tilesets[0]
	for _, earlier := range d.Map.Tilesets {
		set.FirstGID = earlier.FirstGID + 1
		if n := len(earlier.Tiles); n > 0 {
			set.FirstGID += tiled.GID(earlier.Tiles[n-1].ID)
		}
	}
	d.added[set] = true
	undo.Assign(d.History, &d.Map.Tilesets, append(slices.Clip(d.Map.Tilesets), set))
	return set, nil
}
