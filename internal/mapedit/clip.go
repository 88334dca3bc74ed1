package mapedit

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/tiled"
)

// Clip is a part of a map that has been copied, and can be pasted into any map. Later edits do not change it.
type Clip struct {
	// Map holds it, with its top left at cell 0,0. Each layer has the name of the one that it came from.
	Map *tiled.Map
	// LeftOut counts the objects that only Tiled can copy: texts, and those with a class or a list for a property.
	LeftOut int

	from string // the map's file
}

// Copy copies an area of some tile layers, and some objects, which keep their places from its corner.
func (d *Document) Copy(area image.Rectangle, tileLayers []*tiled.Layer, objects []*tiled.Object) *Clip {
	m, chosen := d.Map, setOf(objects)
	clip := &Clip{from: d.name(), Map: &tiled.Map{
		Bounds: image.Rectangle{Max: area.Size()}, TileWidth: m.TileWidth, TileHeight: m.TileHeight, Tilesets: m.Tilesets,
	}}
	for _, leaf := range m.Leaves() {
		layer := newLayer(leaf.Kind)
		if layer.Name, layer.Class = leaf.Name, leaf.Class; slices.Contains(tileLayers, leaf.Layer) {
			layer.Bounds, layer.Cells = clip.Map.Bounds, gridOf(leaf.Layer).cut(area).cells
		}
		for _, object := range leaf.Objects {
			switch twin := *object; {
			case !chosen[object]:
			case object.Text != nil || slices.ContainsFunc(object.Properties, func(p tiled.Property) bool { return p.Type == tiled.TypeClass || p.Type == tiled.TypeList }):
				clip.LeftOut++
			default:
				twin.X, twin.Y = twin.X+leaf.Offset.X-float64(area.Min.X*m.TileWidth), twin.Y+leaf.Offset.Y-float64(area.Min.Y*m.TileHeight)
				layer.Objects = append(layer.Objects, &twin)
			}
		}
		if !gridOf(layer).empty() || layer.Objects != nil {
			clip.Map.Layers = append(clip.Map.Layers, layer)
		}
	}
	return clip
}

// Paste puts a clip's corner at a cell, and returns the new objects. It adds the layers and tilesets that the map
// lacks. Empty cells leave what is under them. If it fails, the map is as it was.
func (d *Document) Paste(clip *Clip, at image.Point) (pasted []*tiled.Object, err error) {
	err = d.Try(func() error {
		newID := map[string]string{}
		for _, from := range clip.Map.Layers {
			to, err := d.layerLike(from)
			if err == nil && from.Kind == tiled.TileLayer {
				err = d.pasteTiles(clip, from, to.Layer, at)
			}
			for i := 0; i < len(from.Objects) && err == nil; i++ {
				var twin *tiled.Object
				twin, err = d.pasteObject(clip, *from.Objects[i], to, at)
				pasted, newID[strconv.Itoa(from.Objects[i].ID)] = append(pasted, twin), strconv.Itoa(twin.ID)
			}
			if err != nil {
				return err
			}
		}
		for _, twin := range pasted {
			for _, p := range twin.Properties {
				if p.Type == tiled.TypeObject && newID[p.Value] == "" && clip.from != d.name() {
					newID[p.Value] = "0" // here, that number is some other object's
				}
			}
			d.relink(twin, newID)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return pasted, nil
}

func (d *Document) layerLike(other *tiled.Layer) (tiled.Leaf, error) {
	for _, leaf := range d.Map.Leaves() {
		if leaf.Kind == other.Kind && leaf.Name == other.Name {
			return leaf, nil
		}
	}
	layer, err := d.AddLayer(other.Kind, other.Name, nil)
	if err == nil {
		d.SetLayer(layer, other.Name, other.Class, true)
	}
	return tiled.Leaf{Layer: layer}, err
}

func (d *Document) pasteTiles(clip *Clip, from, to *tiled.Layer, at image.Point) error {
	here := map[tiled.GID]tiled.GID{0: 0}
	for _, gid := range from.Cells {
		if _, known := here[gid]; !known {
			var err error
			if here[gid], err = d.gidOf(clip.Map.Tile(gid), gid.Flips()); err != nil {
				return err
			}
		}
	}
	return d.Draw(to, autotile.Stroke{Area: from.Bounds.Add(at), Exact: true, Tile: func(cell image.Point) (tiled.GID, bool) {
		gid := here[from.At(cell.X-at.X, cell.Y-at.Y)]
		return gid, gid != 0
	}})
}

// pasteObject gives the copy as its own all that the original took from a template.
func (d *Document) pasteObject(clip *Clip, o tiled.Object, to tiled.Leaf, at image.Point) (twin *tiled.Object, err error) {
	width, height := float64(d.Map.TileWidth), float64(d.Map.TileHeight)
	scaled := func(x, y float64) (float64, float64) {
		return tidy(x * width / float64(clip.Map.TileWidth)), tidy(y * height / float64(clip.Map.TileHeight))
	}
	o.X, o.Y = scaled(o.X, o.Y)
	o.X, o.Y = tidy(o.X+float64(at.X)*width-to.Offset.X), tidy(o.Y+float64(at.Y)*height-to.Offset.Y)
	o.Width, o.Height = scaled(o.Width, o.Height)
	o.Template, o.Points = "", slices.Clone(o.Points)
	for i, p := range o.Points {
		o.Points[i].X, o.Points[i].Y = scaled(p.X, p.Y)
	}
	if o.Tile != nil {
		if o.GID, err = d.gidOf(o.Tile, o.GID.Flips()); err != nil {
			return &o, err
		}
		o.Tile = d.Map.Tile(o.GID)
	}
	return &o, d.add(to.Layer, &o)
}

// gidOf returns this map's number for another's tile, and adds its tileset if it must.
func (d *Document) gidOf(tile *tiled.Tile, flips tiled.GID) (tiled.GID, error) {
	theirs := tile.Tileset
	if set := d.TilesetLike(theirs); set != nil && set.Tile(tile.ID) != nil {
		return set.FirstGID + tiled.GID(tile.ID) | flips, nil
	}
	set, err := d.AddTileset(theirs.File)
	if err != nil || set.Tile(tile.ID) == nil {
		return 0, fmt.Errorf("tile %d of the tileset %q cannot be used here; if that is kept inside its map, export it in Tiled and copy again", tile.ID, theirs.Name)
	}
	return set.FirstGID + tiled.GID(tile.ID) | flips, nil
}

// TilesetLike returns the map's tileset that is the same as one of another map, or nil.
func (d *Document) TilesetLike(theirs *tiled.Tileset) *tiled.Tileset {
	for _, set := range d.Map.Tilesets {
		embedded := set.File == d.name()
		samePicture := set.Image != nil && theirs.Image != nil && set.Image.File == theirs.Image.File && set.Columns == theirs.Columns
		if !embedded && set.File == theirs.File || embedded && set.Name == theirs.Name && (set.File == theirs.File || samePicture) {
			return set
		}
	}
	return nil
}
