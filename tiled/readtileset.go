package tiled

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/tickcade/tickcade/internal/files"
)

const maxGID = int(hexagonalTurn - 1)

var alignments = map[string]Point{
	"topleft": {0, 0}, "top": {0.5, 0}, "topright": {1, 0},
	"left": {0, 0.5}, "center": {0.5, 0.5}, "right": {1, 0.5},
	"bottomleft": {0, 1}, "bottom": {0.5, 1}, "bottomright": {1, 1},
}

// readTilesets reads the tilesets of a map, and gives each its FirstGID.
func (l *loader) readTilesets(parent *element) []*Tileset {
	var sets []*Tileset
	listed := map[*Tileset]bool{}
	for e := range parent.each("tileset") {
		var set *Tileset
		first := GID(l.whole(e, "firstgid", 1, 1, maxGID))
		if source := e.get("source"); source != "" {
			set = l.listedTileset(e, tilesetKey{files.Resolve(e.file, source), first})
		} else {
			set = l.readTileset(e)
		}
		if l.err != nil {
			return nil
		}
		if listed[set] { // the map lists one file twice
			again := *set
			set = &again
		}
		if listed[set] = true; set.FirstGID != first { // a shared one has it, and may be in use
			set.FirstGID = first
		}
		sets = append(sets, set)
	}
	slices.SortStableFunc(sets, func(a, b *Tileset) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	return sets
}

func (l *loader) externalTileset(from *element, name string) *Tileset {
	if l.tilesets[name] == nil {
		l.open(from, name, "tileset", func(root *element) { l.tilesets[name] = l.readTileset(root) })
	}
	return l.tilesets[name]
}

// readTileset reads a tileset or a reference to one. It may return nil after an error.
func (l *loader) readTileset(e *element) *Tileset {
	if source := e.get("source"); source != "" {
		return l.externalTileset(e, files.Resolve(e.file, source))
	}
	set := &Tileset{
		Name:             e.get("name"),
		Class:            e.get("class"),
		File:             e.file,
		TileWidth:        l.whole(e, "tilewidth", 0, 0, files.MaxImageSide),
		TileHeight:       l.whole(e, "tileheight", 0, 0, files.MaxImageSide),
		Margin:           l.whole(e, "margin", 0, 0, files.MaxImageSide),
		Spacing:          l.whole(e, "spacing", 0, 0, files.MaxImageSide),
		ObjectAlignment:  alignments["bottomleft"],
		RenderAtGridSize: e.get("tilerendersize") == "grid",
		PreserveAspect:   e.get("fillmode") == "preserve-aspect-fit",
		Properties:       l.readProperties(e),
	}
	if alignment, ok := alignments[e.get("objectalignment")]; ok {
		set.ObjectAlignment = alignment
	}
	if offset := e.child("tileoffset"); offset != nil {
		set.TileOffset.X = l.whole(offset, "x", 0, -maxCoordinate, maxCoordinate)
		set.TileOffset.Y = l.whole(offset, "y", 0, -maxCoordinate, maxCoordinate)
	}
	var size image.Point
	if set.Image, size = l.measureImage(e.child("image")); set.Image != nil {
		l.cutSheet(e, set, size)
	}
	l.readTiles(e, set)
	readTerrains(e, set)
	return set
}

// cutSheet makes a tile of each whole cell of the tileset's image.
func (l *loader) cutSheet(e *element, set *Tileset, size image.Point) {
	if set.TileWidth == 0 || set.TileHeight == 0 {
		l.fail(e, "its tiles have no width or no height; set their size in Tiled")
		return
	}
	stepX, stepY := set.TileWidth+set.Spacing, set.TileHeight+set.Spacing
	set.Columns = max(size.X-set.Margin+set.Spacing, 0) / stepX
	count := set.Columns * (max(size.Y-set.Margin+set.Spacing, 0) / stepY)
	if !l.spend(e, count, tileCost) {
		return
	}
	tiles := make([]Tile, count)
	set.Tiles = make([]*Tile, count)
	for id := range tiles {
		x, y := set.Margin+id%set.Columns*stepX, set.Margin+id/set.Columns*stepY
		tiles[id] = Tile{Tileset: set, ID: id, Image: set.Image, Rect: image.Rect(x, y, x+set.TileWidth, y+set.TileHeight), Probability: 1}
		set.Tiles[id] = &tiles[id]
	}
}

// readTiles reads what a tileset says about single tiles, adding those that its image does not hold.
func (l *loader) readTiles(parent *element, set *Tileset) {
	idOf := func(e *element) int { return l.whole(e, "id", required, 0, maxGID-1) }
	inSheet := len(set.Tiles)
	for e := range parent.each("tile") {
		if id := idOf(e); id >= inSheet {
			set.Tiles = append(set.Tiles, &Tile{Tileset: set, ID: id})
		}
	}
	slices.SortFunc(set.Tiles[inSheet:], func(a, b *Tile) int { return cmp.Compare(a.ID, b.ID) })
	set.Tiles = slices.CompactFunc(set.Tiles, func(a, b *Tile) bool { return a.ID == b.ID })

	for e := range parent.each("tile") {
		if l.err != nil {
			return
		}
		tile := set.Tile(idOf(e))
		tile.Class, tile.Probability = e.class(), probability(e)
		tile.Properties = l.readProperties(e)
		tile.Animation = l.readAnimation(e, set)
		if tile.ID >= inSheet {
			l.readTilePicture(e, tile)
		}
		if shapes := e.child("objectgroup"); shapes != nil {
			tile.Shapes = l.readObjects(shapes, nil)
		}
	}
}

func (l *loader) readTilePicture(e *element, tile *Tile) {
	var size image.Point
	if tile.Image, size = l.measureImage(e.child("image")); tile.Image == nil {
		return
	}
	read := func(name string) int { return l.whole(e, name, 0, -maxCoordinate, maxCoordinate) }
	at := image.Pt(read("x"), read("y"))
	part := image.Pt(cmp.Or(read("width"), size.X), cmp.Or(read("height"), size.Y))
	tile.Rect = image.Rectangle{at, at.Add(part)}.Intersect(image.Rectangle{Max: size})
	if tile.Rect.Empty() {
		tile.Image = nil
	}
}

func (l *loader) readAnimation(parent *element, set *Tileset) []Frame {
	var frames []Frame
	for e := range parent.each("frame") {
		id := l.whole(e, "tileid", 0, -maxNumber, maxNumber)
		length := time.Duration(l.whole(e, "duration", 0, 0, maxNumber)) * time.Millisecond
		if tile := set.Tile(id); tile != nil {
			frames = append(frames, Frame{tile, length})
		} else {
			l.warn(e, "its animation shows tile %d, which does not exist and is left out; remove that frame", id)
		}
	}
	return frames
}
