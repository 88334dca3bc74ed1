package sim

import (
	"cmp"
	"image"
	"iter"
	"math/bits"
	"slices"
	"sort"

	"github.com/tickcade/tickcade/content"
)

// removableTile is a role that can be taken from a cell. Its place in its room's list is its lasting flag.
type removableTile struct {
	cell int
	role string
}

func findRemovable(grid *content.Grid) (all []removableTile) {
	for i, cell := range grid.Cells {
		if cell == 0 { // as most are
			continue
		}
		for role := range grid.Stack(cell).Removable() {
			all = append(all, removableTile{i, role})
		}
	}
	return all
}

// removableAt returns the flag of the first role that can be taken from a cell, and all those roles.
func (r *Room) removableAt(cell int) (first int, tiles []removableTile) {
	first, _ = slices.BinarySearchFunc(r.removable, cell, func(t removableTile, cell int) int { return cmp.Compare(t.cell, cell) })
	end := first
	for end < len(r.removable) && r.removable[end].cell == cell {
		end++
	}
	return first, r.removable[first:end]
}

// GridOf returns the tiles of any of the level's rooms as they stand now.
func (w *World) GridOf(room *Room) *content.Grid { return &w.grids[room.Index] }

// RemoveTile takes the tiles of a role that is Removable from a cell, and reports whether there were any. A tile that
// is larger than the grid goes from all its cells. The cell may be over the room's edge, in a Neighbour.
func (w *World) RemoveTile(col, row int, role string) bool {
	room, cell := w.Locate(col, row)
	return room != nil && w.RemoveTileIn(room, cell.X, cell.Y, role)
}

// RemoveTileIn is RemoveTile in any of the level's rooms.
func (w *World) RemoveTileIn(room *Room, col, row int, role string) bool {
	grid := w.GridOf(room)
	index := grid.Index(col, row)
	if index < 0 || grid.Without(grid.Cells[index], role) == grid.Cells[index] {
		return false
	}
	if key := room.firstCell + uint32(index); w.lasting.get(key) != 0 {
		value := uint32(grid.Without(grid.Cells[index], role)) + 1
		if room.returns(role) {
			value = w.lasting.get(key) | setAway
		}
		w.changeTile(room, role, func() { w.setLasting(key, value) })
		w.refreshCell(room, index)
	} else {
		w.flagTile(room, index, role, true)
	}
	return true
}

// RestoreTileIn puts back the tiles of a role that were taken from a cell, in any of the level's rooms.
func (w *World) RestoreTileIn(room *Room, col, row int, role string) {
	index := room.Grid.Index(col, row)
	if index < 0 {
		return
	}
	if key := room.firstCell + uint32(index); room.awayRole(w.lasting.get(key)) == role {
		w.changeTile(room, role, func() { w.setLasting(key, w.lasting.get(key)&^setAway) })
		w.refreshCell(room, index)
	}
	w.flagTile(room, index, role, false)
}

// setAway marks the lasting value of a cell that has been set to a role which Returns, and has then been removed.
const setAway = 1 << 31

func setCell(value uint32) content.Cell { return content.Cell(value&^setAway - 1) }

func (r *Room) awayRole(value uint32) string {
	if value&setAway == 0 {
		return ""
	}
	return r.Grid.Stack(setCell(value)).Tiles[0].Role
}

func (r *Room) returns(role string) bool { return r.Roles.Named(role).Returns }

// changeTile makes a change to a tile of a role. If that Returns, the change gives a checkpoint nothing new to keep.
func (w *World) changeTile(room *Room, role string, change func()) {
	before := w.LastingHash()
	if change(); room.returns(role) {
		saved := uint64(w.head.savedSum[1])<<32 + uint64(w.head.savedSum[0]) + w.LastingHash() - before
		w.head.savedSum = [2]uint32{uint32(saved), uint32(saved >> 32)}
	}
}

// TilesAway returns the cells of a room from which a role that Returns has been removed. The loop's body may restore them.
func (w *World) TilesAway(room *Room, role string) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for flag, tile := range room.removable {
			if tile.role == role && w.lasting.flag(room.firstTile, flag) && !yield(room.Grid.CellAt(tile.cell)) {
				return
			}
		}
		for cell := range w.SetTiles(room) {
			if room.awayRole(w.lasting.get(room.firstCell+uint32(room.Grid.Index(cell.X, cell.Y)))) == role && !yield(cell) {
				return
			}
		}
	}
}

// AnyTileSet reports whether SetTile has been used anywhere in the level.
func (w *World) AnyTileSet() bool {
	return len(w.lasting) > 0 && w.lasting[len(w.lasting)-2] >= w.Stage.keys.cells
}

func (w *World) flagTile(room *Room, index int, role string, removed bool) {
	cells := room.Grid.Span(index, role)
	if cells == nil {
		cells = []int{index}
	}
	for _, cell := range cells {
		first, tiles := room.removableAt(cell)
		if at := slices.Index(tiles, removableTile{cell, role}); at >= 0 {
			w.changeTile(room, role, func() { w.setFlag(room.firstTile, first+at, removed) })
			w.refreshCell(room, cell)
		}
	}
}

// SetTile makes a cell a whole square of a role, or empty if the role is "", whatever it held. It reports false if the
// cell is outside the room, the game has no such role, or 4,096 of the level's cells have been set already.
func (w *World) SetTile(col, row int, role string) bool { return w.setTile(w.Room, col, row, role) }

func (w *World) setTile(room *Room, col, row int, role string) bool {
	index := room.Grid.Index(col, row)
	cell, known := room.Grid.Square(role)
	if index < 0 || !known {
		return false
	}
	key := room.firstCell + uint32(index)
	if w.lasting.get(key) == 0 && len(w.lasting.from(w.Stage.keys.cells)) == 2*mostSetTiles {
		return false
	}
	w.setLasting(key, uint32(cell)+1)
	w.refreshCell(room, index)
	return true
}

// SetTiles returns the cells of a room in which SetTile has been used, each with the role that it has now,
// or that Returns to it.
func (w *World) SetTiles(room *Room) iter.Seq2[image.Point, string] {
	return func(yield func(image.Point, string) bool) {
		grid := &room.Grid
		for set := w.lasting.from(room.firstCell); len(set) > 0 && int(set[0]-room.firstCell) < len(grid.Cells); set = set[2:] {
			role := ""
			if tiles := grid.Stack(setCell(set[1])).Tiles; len(tiles) > 0 {
				role = tiles[0].Role
			}
			if !yield(grid.CellAt(int(set[0]-room.firstCell)), role) {
				return
			}
		}
	}
}

// TileWasSet reports whether SetTile has been used in a cell of a room.
func (w *World) TileWasSet(room *Room, col, row int) bool {
	index := room.Grid.Index(col, row)
	return index >= 0 && w.lasting.get(room.firstCell+uint32(index)) != 0
}

// refreshCell makes a cell of the grid agree with what has lastingly changed.
func (w *World) refreshCell(room *Room, index int) {
	cell := room.Grid.Cells[index]
	if set := w.lasting.get(room.firstCell + uint32(index)); set != 0 {
		cell = room.Grid.Without(setCell(set), room.awayRole(set))
	} else {
		first, tiles := room.removableAt(index)
		for i, tile := range tiles {
			if w.lasting.flag(room.firstTile, first+i) {
				cell = room.Grid.Without(cell, tile.role)
			}
		}
	}
	w.grids[room.Index].Cells[index] = cell
}

// restoreLasting takes what has lastingly changed from a snapshot, and mends only the cells that differ.
func (w *World) restoreLasting(saved lasting) {
	if slices.Equal(w.lasting, saved) {
		return
	}
	w.lasting, w.spareLasting = w.spareLasting, w.lasting
	w.lasting = append(w.lasting[:0], saved...)
	old, now := w.spareLasting.from(w.Stage.keys.tiles), w.lasting.from(w.Stage.keys.tiles)
	for len(old) > 0 || len(now) > 0 {
		switch {
		case len(now) == 0 || len(old) > 0 && old[0] < now[0]:
			w.refreshKey(old[0], old[1])
			old = old[2:]
		case len(old) == 0 || now[0] < old[0]:
			w.refreshKey(now[0], now[1])
			now = now[2:]
		default:
			w.refreshKey(old[0], old[1]^now[1])
			old, now = old[2:], now[2:]
		}
	}
}

// refreshKey mends the cells that depend on a lasting key, given the bits of its value that have changed.
func (w *World) refreshKey(key, changed uint32) {
	switch rooms := w.Stage.Rooms; {
	case changed == 0:
	case key >= w.Stage.keys.cells:
		room := rooms[sort.Search(len(rooms), func(i int) bool { return rooms[i].firstCell > key })-1]
		w.refreshCell(room, int(key-room.firstCell))
	default:
		room := rooms[sort.Search(len(rooms), func(i int) bool { return rooms[i].firstTile > key })-1]
		for ; changed != 0; changed &= changed - 1 {
			w.refreshCell(room, room.removable[int(key-room.firstTile)*32+bits.TrailingZeros32(changed)].cell)
		}
	}
}
