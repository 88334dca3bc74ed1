package tiled

import (
	"bytes"
	"fmt"
	"image"
)

// blockSide is the side of the blocks of cells that Tiled measures infinite maps in.
const blockSide = 16

// pendingGrid is a tile layer that has been measured but not yet filled.
type pendingGrid struct {
	from   *element
	layer  *Layer
	format cellFormat
	pieces []piece
	sparse bool // its bounds follow from where its tiles are
	area   int  // of all its pieces
}

// piece is a chunk, or the whole of a layer's data.
type piece struct {
	from   *element
	bounds image.Rectangle
	cells  []GID
}

func (l *loader) measureGrid(e *element, layer *Layer, m *Map) {
	data := e.child("data")
	if data == nil {
		data = &element{}
	}
	grid := &pendingGrid{
		from: e, layer: layer,
		format: cellFormat{data.get("encoding"), data.get("compression")},
		sparse: m.Infinite || data.child("chunk") != nil,
	}
	for chunk := range data.each("chunk") {
		l.measurePiece(grid, chunk, l.readBounds(chunk, required, required))
	}
	switch empty := len(bytes.TrimSpace(data.text)) == 0; {
	case len(grid.pieces) > 0:
	case !empty:
		l.measurePiece(grid, data, l.readBounds(e, m.Width, m.Height))
	case !grid.sparse:
		layer.Bounds = l.readBounds(e, m.Width, m.Height)
	}
	l.grids = append(l.grids, grid)
}

func (l *loader) readBounds(e *element, width, height int) image.Rectangle {
	at := image.Pt(l.whole(e, "x", 0, -maxCoordinate, maxCoordinate), l.whole(e, "y", 0, -maxCoordinate, maxCoordinate))
	size := image.Pt(l.whole(e, "width", width, 0, maxSide), l.whole(e, "height", height, 0, maxSide))
	if !l.checkSize(e, size) {
		return image.Rectangle{}
	}
	return image.Rectangle{at, at.Add(size)}
}

func (l *loader) measurePiece(grid *pendingGrid, e *element, bounds image.Rectangle) {
	if !l.spend(e, area(bounds), cellCost) {
		return
	}
	if grid.area += area(bounds); grid.area > maxCells {
		l.fail(e, "its chunks hold more than the limit of %d cells a layer; make it smaller", maxCells)
	}
	grid.pieces = append(grid.pieces, piece{from: e, bounds: bounds})
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// decodeGrids fills every tile layer, and finds the bounds of an infinite map.
func (l *loader) decodeGrids(root *element, m *Map) {
	var decoder cellDecoder
	defer decoder.close()
	for _, grid := range l.grids {
		for i := range grid.pieces {
			l.decodePiece(&decoder, grid, &grid.pieces[i], m)
		}
		// The layer's cells take the place of its pieces.
		if !l.checkSize(grid.from, grid.layer.Bounds.Size()) || !l.spend(grid.from, area(grid.layer.Bounds)-grid.area, cellCost) {
			return
		}
		if m.Infinite {
			m.Bounds = m.Bounds.Union(grid.layer.Bounds)
		}
	}
	if l.checkSize(root, m.Bounds.Size()) {
		for _, grid := range l.grids {
			grid.assemble()
		}
	}
}

func (l *loader) decodePiece(decoder *cellDecoder, grid *pendingGrid, p *piece, m *Map) {
	if l.err != nil {
		return
	}
	var err error
	if p.cells, err = decoder.decode(p.from.text, grid.format, area(p.bounds)); err != nil {
		l.fail(p.from, "%v; save the map again from Tiled", err)
		return
	}
	var used image.Rectangle
	var known GID
	for y := p.bounds.Min.Y; y < p.bounds.Max.Y; y++ {
		row := p.row(y)
		first, last := -1, -1
		for i, gid := range row {
			if gid == 0 {
				continue
			}
			row[i] = gid.tidy()
			if gid = gid.Unflipped(); gid == 0 {
				continue
			}
			if last = i; first < 0 {
				first = i
			}
			if gid == known {
				continue
			}
			known = gid
			tile := m.Tile(gid)
			if tile == nil {
				l.fail(p.from, "cell %d,%d: %s", p.bounds.Min.X+i, y, unknownTile(m, gid))
				return
			}
			l.notePlaced(p.from, tile)
		}
		if first >= 0 {
			used = used.Union(image.Rect(first, y, last+1, y+1).Add(image.Pt(p.bounds.Min.X, 0)))
		}
	}
	if !grid.sparse {
		grid.layer.Bounds = p.bounds
	} else if !used.Empty() {
		const low = blockSide - 1
		blocks := image.Rect(used.Min.X&^low, used.Min.Y&^low, (used.Max.X+low)&^low, (used.Max.Y+low)&^low)
		grid.layer.Bounds = grid.layer.Bounds.Union(blocks)
	}
}

func (p *piece) row(y int) []GID {
	return p.cells[(y-p.bounds.Min.Y)*p.bounds.Dx():][:p.bounds.Dx()]
}

func (grid *pendingGrid) assemble() {
	whole := piece{bounds: grid.layer.Bounds}
	if len(grid.pieces) == 1 && grid.pieces[0].bounds == whole.bounds {
		grid.layer.Cells = grid.pieces[0].cells
		return
	}
	whole.cells = make([]GID, area(whole.bounds))
	for _, p := range grid.pieces {
		part := p.bounds.Intersect(whole.bounds)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			copy(whole.row(y)[part.Min.X-whole.bounds.Min.X:], p.row(y)[part.Min.X-p.bounds.Min.X:][:part.Dx()])
		}
	}
	grid.layer.Cells, grid.pieces = whole.cells, nil
}

// unknownTile explains why a map has no tile for gid.
func unknownTile(m *Map, gid GID) string {
	gid = gid.Unflipped()
	set := m.tilesetFor(gid)
	if set == nil {
		return fmt.Sprintf("tile id %d is in no tileset; add its tileset to the map, or erase the tile in Tiled", gid)
	}
	return fmt.Sprintf("tile id %d would be tile %d of tileset %.80q, which has no such tile; "+
		"erase it in Tiled, or check that the tileset's image has not shrunk", gid, gid-set.FirstGID, set.Name)
}

func (l *loader) notePlaced(e *element, tile *Tile) {
	if tile.Image == nil && !l.blankTiles[tile] {
		l.blankTiles[tile] = true
		l.warn(e, "tile %d of tileset %.80q has no picture; give it one, or erase it", tile.ID, tile.Tileset.Name)
	}
}
