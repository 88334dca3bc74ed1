package ldtk

import (
	"bytes"
	"fmt"

	"github.com/tickcade/tickcade/internal/files"
)

const (
	maxLevels    = 4096
	maxLayers    = 64
	maxEntities  = 1 << 16 // in a layer
	maxValues    = 1024    // of an IntGrid
	maxSide      = 4096    // cells across a layer
	maxCells     = 1 << 22 // in a layer
	maxAllCells  = 1 << 25
	maxItems     = 1 << 22 // tiles, entities, fields and whatever else lists hold
	maxDrawn     = 1 << 30 // pixels of all a level's tiles
	maxDepth     = 64
	maxLevelSide = 1 << 20 // pixels; also how far anything may lie from its level's corner
)

// listLimit returns how many items the list under a key may have, and what they are called.
func listLimit(key []byte) (limit int, items string) {
	switch string(bytes.ToLower(key)) { // as encoding/json matches keys
	case "levels", "worlds", "tilesets":
		return maxLevels, string(key)
	case "layers", "layerinstances":
		return maxLayers, "layers"
	case "entityinstances":
		return maxEntities, "entities in a layer"
	case "intgridvalues", "intgridvaluesgroups":
		return maxValues, "values in an IntGrid"
	case "intgridcsv":
		return maxCells, "cells in a layer"
	}
	return maxItems, "items in a list"
}

// tally counts the items of lists, over all of a project's files.
type tally struct{ cells, items int }

// openList is a JSON array or object that has begun and not yet ended.
type openList struct {
	key   []byte
	items int
	sum   *int // what its items count towards; nil for an object, or a list that is not kept
}

// count applies the limits before JSON is decoded, which takes twenty times as
// long. It returns the fault, if any, and how far into the text that is.
func (t *tally) count(text []byte) (fault string, offset int) {
	var open []openList
	var key []byte
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			start := i + 1
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
			key = text[start:min(i, len(text))]
		case '{', '[':
			list := openList{key: key}
			if text[i] == '[' {
				list.sum = t.sumFor(key)
			}
			if open = append(open, list); len(open) > maxDepth {
				return fmt.Sprintf("the JSON is nested past the limit of %d deep; save the project again from LDtk", maxDepth), i
			}
		case '}', ']':
			if len(open) > 0 {
				if fault := t.check(open[len(open)-1]); fault != "" {
					return fault, i
				}
				open = open[:len(open)-1]
			}
		case ',':
			if len(open) == 0 {
				continue
			}
			list := &open[len(open)-1]
			if list.items++; list.items == maxItems && list.sum != nil { // it need not be read to its end
				return t.check(*list), i
			}
		}
	}
	return "", 0
}

func (t *tally) sumFor(key []byte) *int {
	switch string(key) {
	case "px", "src", "d", "pattern":
		return nil
	case "intGridCsv":
		return &t.cells
	}
	return &t.items
}

func (t *tally) check(list openList) (fault string) {
	if list.sum == nil {
		return ""
	}
	*list.sum += list.items + 1
	if list.items >= maxLayers { // the least of the limits
		if limit, items := listLimit(list.key); list.items >= limit {
			return fmt.Sprintf("there are more than the limit of %d %s; delete some, or split the project", limit, items)
		}
	}
	switch {
	case t.cells > maxAllCells:
		return fmt.Sprintf("the project has more than the limit of %d IntGrid cells; split it in two", maxAllCells)
	case t.items > maxItems:
		return fmt.Sprintf("the project has more than the limit of %d tiles, entities and other items; split it in two", maxItems)
	}
	return ""
}

// spend takes bytes from the limit on what is read and decoded, and reports whether loading may go on.
func (l *loader) spend(at place, size int) bool {
	if l.spent += int64(size); l.spent > files.MaxDecoded {
		l.fail(at, "the project's files and decoded images pass the limit of %d MiB; use fewer or smaller images", files.MaxDecoded>>20)
	}
	return l.err == nil
}
