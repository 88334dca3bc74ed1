// Package atlas lays out the rooms of a level on one plane, for maps of the whole level.
package atlas

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Gap is the least number of cells between rooms that no world file joins.
const Gap = 3

// Atlas is where the rooms of a stage lie, in cells. No two overlap, and a stage always has the same atlas.
type Atlas struct {
	// Rooms is by sim.Room.Index.
	Rooms []image.Rectangle
	// Bounds is the box around them all. It begins at (0, 0).
	Bounds image.Rectangle
	Links  []Link
}

// Link is one way that an exit leads, which may be within its own room.
type Link struct {
	From, To      *sim.Room
	Exit, Arrival *content.Object
}

// Of lays out a stage. The rooms of a world file lie as it has them, and the rest near the exits that lead to them.
func Of(stage *sim.Stage) *Atlas {
	a := &Atlas{Rooms: make([]image.Rectangle, len(stage.Rooms))}
	entry := make([]*Link, len(stage.Rooms)) // the first link into each room
	for _, room := range stage.Rooms {
		for _, placed := range room.Placed() {
			for _, arrival := range room.ExitsOf(placed) {
				link := Link{room, arrival.Room, placed.Object, arrival.Object}
				if a.Links = append(a.Links, link); entry[link.To.Index] == nil {
					entry[link.To.Index] = &link
				}
			}
		}
	}
	var taken []image.Rectangle
	for _, block := range blocksOf(stage) {
		var bounds image.Rectangle
		for _, room := range block {
			bounds = bounds.Union(inBlock(room))
		}
		// A stage lists its rooms in the order in which they are led to, so an exit is laid out before its far end.
		wanted, first := bounds, block[0]
		if link := entry[first.Index]; link != nil && !a.Rooms[link.From.Index].Empty() {
			wanted = bounds.Add(a.CellOf(link.From, link.Exit).Sub(middleCell(link.Arrival).Add(first.Origin)))
		}
		place := nearestFree(wanted, taken)
		taken, a.Bounds = append(taken, place.Inset(-Gap)), a.Bounds.Union(place)
		for _, room := range block {
			a.Rooms[room.Index] = inBlock(room).Add(place.Min.Sub(bounds.Min))
		}
	}
	for i := range a.Rooms {
		a.Rooms[i] = a.Rooms[i].Sub(a.Bounds.Min)
	}
	a.Bounds = a.Bounds.Sub(a.Bounds.Min)
	return a
}

// Cell returns the cell of the atlas that holds a place in a room.
func (a *Atlas) Cell(room *sim.Room, at fix.Vec) image.Point { return cellOf(at).Add(a.Offset(room)) }

// CellOf returns the cell of the atlas in which one of a room's objects stands.
func (a *Atlas) CellOf(room *sim.Room, object *content.Object) image.Point {
	return middleCell(object).Add(a.Offset(room))
}

// middleCell puts a point that is on the line between two rows, as feet are, in the upper one.
func middleCell(object *content.Object) image.Point {
	return cellOf(object.Box.Centre().Sub(fix.Vec{Y: 1}))
}

// Offset returns the cell of the atlas that is a room's own cell (0, 0).
func (a *Atlas) Offset(room *sim.Room) image.Point {
	return a.Rooms[room.Index].Min.Sub(cellOf(room.Bounds.Min))
}

func cellOf(at fix.Vec) image.Point { return image.Pt(content.CellOf(at.X), content.CellOf(at.Y)) }

// inBlock returns the cells that a room covers among those of its block. A room without a map has no grid to ask.
func inBlock(room *sim.Room) image.Rectangle {
	last := cellOf(room.Bounds.Max.Sub(fix.Vec{X: 1, Y: 1}))
	return image.Rectangle{cellOf(room.Bounds.Min), last.Add(image.Pt(1, 1))}.Add(room.Origin)
}

// blocksOf groups the rooms that keep their places among each other: those of one world, but for any that it puts on
// top of another.
func blocksOf(stage *sim.Stage) (blocks [][]*sim.Room) {
	ofWorld := map[string]int{}
	for _, room := range stage.Rooms {
		at, begun := ofWorld[room.World]
		if begun && !slices.ContainsFunc(blocks[at], func(other *sim.Room) bool { return inBlock(room).Overlaps(inBlock(other)) }) {
			blocks[at] = append(blocks[at], room)
			continue
		}
		if !begun && room.World != "" {
			ofWorld[room.World] = len(blocks)
		}
		blocks = append(blocks, []*sim.Room{room})
	}
	return blocks
}

var ways = [...]image.Point{{1, 0}, {0, 1}, {0, -1}, {-1, 0}}

// nearestFree moves a box as little as it can to where it overlaps nothing: past one obstacle, and then on in any way.
func nearestFree(wanted image.Rectangle, taken []image.Rectangle) image.Rectangle {
	obstacle := slices.IndexFunc(taken, wanted.Overlaps)
	if obstacle < 0 {
		return wanted
	}
	best, least := wanted, -1
	for _, first := range ways {
		for _, then := range ways {
			box := past(wanted, taken[obstacle], first)
			for moved := true; moved; {
				moved = false
				for _, other := range taken {
					if box.Overlaps(other) {
						box, moved = past(box, other, then), true
					}
				}
			}
			if by := box.Min.Sub(wanted.Min); least < 0 || max(by.X, -by.X)+max(by.Y, -by.Y) < least {
				best, least = box, max(by.X, -by.X)+max(by.Y, -by.Y)
			}
		}
	}
	return best
}

// past moves a box one way until it has just cleared another.
func past(box, other image.Rectangle, way image.Point) image.Rectangle {
	by := other.Max.Sub(box.Min)
	if way.X+way.Y < 0 {
		by = box.Max.Sub(other.Min)
	}
	return box.Add(image.Pt(by.X*way.X, by.Y*way.Y))
}
