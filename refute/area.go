package refute

import (
	"fmt"
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Area is a room and all that are joined to it along edges, as one grid. Its cells are numbered as its first room's.
type Area struct {
	Rooms []sim.Neighbour
	// Cells is all that the player can be in. Around it are walls.
	Cells image.Rectangle
	// Opened is the cells that may be no wall although At says so: they have been broken, or seem empty from some room.
	// Unsure is those that may be a wall although it does not, and Set those in which a table has put a tile.
	Opened, Unsure, Set []image.Point

	pit   int
	owner []int16 // of each cell, if there are several rooms: one more than its room's number, or inPit, or 0
	// obstacle is why it cannot be laid out.
	obstacle string
}

const (
	inPit     = -1
	mostCells = 2 << 20
	// seamCells is how far outside the room in play a body can meet anything.
	seamCells = 2
)

// Alone returns the area of one room, with so many rows under it.
func Alone(room *sim.Room, pit int) *Area {
	a := &Area{Rooms: []sim.Neighbour{{Room: room}}, Cells: CellsOf(sim.Neighbour{Room: room}), pit: pit}
	a.Cells.Max.Y += pit
	return a
}

// CellsOf returns those of one of an area's Rooms.
func CellsOf(room sim.Neighbour) image.Rectangle {
	grid := &room.Grid
	return image.Rect(0, 0, grid.Cols, grid.Rows).Add(image.Pt(grid.Col, grid.Row)).Add(room.Offset)
}

func (a *Area) pitOf(room sim.Neighbour) image.Rectangle {
	cells := CellsOf(room)
	return image.Rect(cells.Min.X, cells.Max.Y, cells.Max.X, cells.Max.Y+a.pit)
}

// Index returns the number of a cell, counted along the rows of Cells, or -1 if it is outside them.
func (a *Area) Index(col, row int) int {
	if !image.Pt(col, row).In(a.Cells) {
		return -1
	}
	return (row-a.Cells.Min.Y)*a.Cells.Dx() + col - a.Cells.Min.X
}

// At returns what the maps have in a cell.
func (a *Area) At(col, row int) (content.Cell, *content.Stack) {
	room, cell := &a.Rooms[0], content.CellFull
	switch index := a.Index(col, row); {
	case index < 0:
	case a.owner == nil:
		cell = room.Grid.At(col, row)
	case a.owner[index] == inPit:
		cell = 0
	case a.owner[index] > 0:
		room = &a.Rooms[a.owner[index]-1]
		cell = room.Grid.At(col-room.Offset.X, row-room.Offset.Y)
	}
	return cell, room.Grid.Stack(cell)
}

func (a *Area) inRoom(at image.Point) bool {
	if a.owner == nil {
		return at.In(CellsOf(a.Rooms[0]))
	}
	return a.owner[a.Index(at.X, at.Y)] > 0
}

// Where names the cell that holds a place, as its own map numbers it.
func (a *Area) Where(at fix.Vec) string {
	cell, room := image.Pt(content.CellOf(at.X), content.CellOf(at.Y)), a.Rooms[0]
	for _, other := range a.Rooms {
		if cell.In(CellsOf(other).Union(a.pitOf(other))) && !cell.In(CellsOf(room)) {
			room = other
		}
	}
	return nameCell(room.Room, at.Sub(room.Shift()))
}

// nameCell names the cell of a room that holds a place: "9,4", or in a level of several rooms "9,4 in cellar".
func nameCell(room *sim.Room, at fix.Vec) string {
	cell := fmt.Sprintf("%d,%d", content.CellOf(at.X), content.CellOf(at.Y))
	if len(room.Stage.Rooms) > 1 {
		return cell + " in " + room.Name
	}
	return cell
}

func eachCell(cells image.Rectangle, visit func(at image.Point)) {
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		for col := cells.Min.X; col < cells.Max.X; col++ {
			visit(image.Pt(col, row))
		}
	}
}

// layOut works out the cells, once the player may be in them.
func (a *Area) layOut(w *sim.World) {
	for _, room := range a.Rooms {
		a.Cells = a.Cells.Union(CellsOf(room)).Union(a.pitOf(room))
	}
	if int64(a.Cells.Dx())*int64(a.Cells.Dy()) > mostCells || max(a.Cells.Dx(), a.Cells.Dy()) > mostSide {
		a.obstacle = a.Rooms[0].Name + " is too large to be ruled out"
		return
	}
	if len(a.Rooms) > 1 {
		a.joinRooms()
	}
	for _, room := range a.Rooms {
		for i, now := range w.GridOf(room.Room).Cells {
			if was := room.Grid.Cells[i]; now != was && was&content.CellFull != 0 && now&content.CellFull == 0 {
				a.Opened = append(a.Opened, room.Grid.CellAt(i).Add(room.Offset))
			}
		}
		for cell := range w.SetTiles(room.Room) {
			a.Set = append(a.Set, cell.Add(room.Offset))
		}
	}
}

// mostSide keeps every place in an area within a fix.Num.
const mostSide = 8192

func (a *Area) joinRooms() {
	a.owner = make([]int16, a.Cells.Dx()*a.Cells.Dy())
	for _, room := range a.Rooms {
		eachCell(a.pitOf(room), func(at image.Point) { a.owner[a.Index(at.X, at.Y)] = inPit })
	}
	for i, room := range a.Rooms {
		eachCell(CellsOf(room), func(at image.Point) {
			owner := &a.owner[a.Index(at.X, at.Y)]
			if *owner > 0 {
				a.obstacle = fmt.Sprintf("%s and %s overlap, and so are never ruled out", a.Rooms[*owner-1].Name, room.Name)
			}
			*owner = int16(i + 1)
		})
	}
	for _, room := range a.Rooms {
		a.lookOut(room)
	}
}

// lookOut notes the cells around a room that seem otherwise from within it: all but its neighbours is wall, or its pit.
func (a *Area) lookOut(room sim.Neighbour) {
	own, pit := CellsOf(room), a.pitOf(room)
	eachCell(own.Union(pit).Inset(-seamCells).Intersect(a.Cells), func(at image.Point) {
		if at.In(own) {
			return
		}
		for _, n := range room.Neighbours {
			if at.Sub(room.Offset).In(CellsOf(n)) {
				return
			}
		}
		if cell, _ := a.At(at.X, at.Y); at.In(pit) && cell != 0 {
			a.Opened = append(a.Opened, at)
		} else if !at.In(pit) && cell&content.CellFull == 0 {
			a.Unsure = append(a.Unsure, at)
		}
	})
}
