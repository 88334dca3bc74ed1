package tiled

import (
	"bytes"
	"image"

	"github.com/tickcade/tickcade/internal/files"
)

const (
	maxSide    = 4096    // cells across a map or a layer
	maxCells   = 1 << 22 // cells in a layer
	maxLayers  = 256
	maxNesting = 32 // groups within groups, and files that refer to files
	maxObjects = 1 << 16

	// These are far past anything that Tiled saves. They keep the arithmetic of
	// readers and of their callers from overflowing.
	maxCoordinate = 1 << 20 // cells from the origin
	maxNumber     = 1 << 30
	maxDepth      = 128 // elements within elements
	maxToken      = 16 << 20
	maxElements   = 1 << 20 // of any kind but cells, which keeps parsing quick
)

// What each thing takes from the limit on decoded bytes: its size on a 64-bit
// machine, roughly, but fixed so that a map loads everywhere or nowhere.
const (
	cellCost      = 4
	pixelCost     = 4
	pointCost     = 16
	attributeCost = 48
	propertyCost  = 96
	tileCost      = 160
	elementCost   = 256
)

// spend takes count things from the limit on decoded bytes, before they are
// allocated. It reports whether loading may go on.
func (l *loader) spend(e *element, count, cost int) bool {
	l.spent += int64(count) * int64(cost)
	if l.spent > files.MaxDecoded {
		l.fail(e, "the map and its files decode to more than the limit of %d MiB; use fewer or smaller layers, tiles and images",
			files.MaxDecoded>>20)
	}
	return l.err == nil
}

// checkSize reports whether a grid of cells is within the limits.
func (l *loader) checkSize(e *element, size image.Point) bool {
	switch {
	case size.X > maxSide || size.Y > maxSide:
		l.fail(e, "it spans %d by %d tiles, past the limit of %d a side; make it smaller", size.X, size.Y, maxSide)
	case size.X*size.Y > maxCells:
		l.fail(e, "it spans %d by %d tiles, past the limit of %d cells a layer; make it smaller", size.X, size.Y, maxCells)
	}
	return l.err == nil
}

// count applies the limits on structure while a file is parsed, so that a huge
// file is refused without reading the rest.
func (l *loader) count(e *element) {
	l.elementCount++
	switch {
	case !l.checkElements(e.file, 0):
	case e.depth > maxDepth:
		l.fail(e, "elements are nested past the limit of %d deep; use fewer groups or nested properties", maxDepth)
	case e.isLayer():
		if l.layerCount++; l.layerCount > maxLayers {
			l.fail(&element{file: e.file, line: e.line}, "the map has more than the limit of %d layers; merge or delete some", maxLayers)
		}
	case e.name == "object" && e.parent != nil && e.parent.isLayer():
		if l.objectCount++; l.objectCount > maxObjects {
			l.fail(&element{file: e.file, line: e.line}, "the map has more than the limit of %d objects; delete some or split the map", maxObjects)
		}
	}
	l.spend(e, 1, elementCost)
}

// checkElements reports whether there is room for more elements.
func (l *loader) checkElements(file string, more int) bool {
	if l.elementCount+more > maxElements {
		l.fail(&element{file: file}, "the map and its files hold more than the limit of %d objects, tiles, properties "+
			"and other elements in all; delete some or split the map", maxElements)
	}
	return l.err == nil
}

// checkTags refuses XML that is sure to pass a limit. Counting is a hundred times quicker than parsing.
func (l *loader) checkTags(file string, text []byte) bool {
	count := func(mark string) int { return bytes.Count(text, []byte(mark)) }
	cells := count("<tile") // and the tiles of tilesets, which are counted as they are parsed
	if int64(count(`="`)-cells)*attributeCost > files.MaxDecoded {
		return l.spend(&element{file: file}, 1, files.MaxDecoded+1)
	}
	return l.checkElements(file, count("<")-count("</")-cells)
}
