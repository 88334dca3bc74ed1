package shell

import (
	"image"
	"image/color"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/atlas"
	"github.com/tickcade/tickcade/sim"
)

const (
	mapMargin = 6
	// statusRoom is left above a map for the game's own status bar.
	statusRoom = 22
	// A map's scale is in quarters of a pixel to a cell. One that is too large for the least shows what is near the player.
	leastMapScale, mostMapScale = 1, 24
)

// roomMap is a map of the rooms that the player has visited, for a world that is standing still.
type roomMap struct {
	world   *sim.World
	atlas   *atlas.Atlas
	visited image.Rectangle // the cells around them all

	box, window image.Rectangle // the panel, and its part that holds the map
	title       string
	scale       int
	origin      image.Point // where the atlas's first cell lies on the screen
	picture     *content.Picture
}

func newRoomMap(w *sim.World) *roomMap {
	m := &roomMap{world: w, atlas: atlas.Of(w.Stage)}
	for _, room := range w.Stage.Rooms {
		if w.Visited(room) {
			m.visited = m.visited.Union(m.atlas.Rooms[room.Index])
		}
	}
	return m
}

// player returns the player's cell, kept within their room.
func (m *roomMap) player() image.Point {
	at, room := m.world.View().Centre(), m.atlas.Rooms[m.world.Room.Index]
	if player := m.world.Player(); player != nil {
		at = player.Centre()
	}
	cell := m.atlas.Cell(m.world.Room, at)
	return image.Pt(max(min(cell.X, room.Max.X-1), room.Min.X), max(min(cell.Y, room.Max.Y-1), room.Min.Y))
}

// corner returns where a cell begins on the screen.
func (m *roomMap) corner(cell image.Point) image.Point { return cell.Mul(m.scale).Div(4).Add(m.origin) }

func (m *roomMap) middle(cell image.Point) image.Point {
	return m.corner(cell).Add(image.Pt(m.scale/8, m.scale/8))
}

func (m *roomMap) area(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: m.corner(cells.Min), Max: m.corner(cells.Max)}
}

func (m *roomMap) layOut(u ui, box image.Rectangle) {
	room := m.world.Room
	m.box, m.title = box, u.shortened(u.language.Phrase(room.Title()), box.Dx()-12)
	m.window = image.Rect(box.Min.X+4, box.Min.Y+gfx.LineHeight+6, box.Max.X-4, box.Max.Y-4)
	inside := m.window.Inset(3)
	m.scale = max(min(4*inside.Dx()/m.visited.Dx(), 4*inside.Dy()/m.visited.Dy(), mostMapScale), leastMapScale)
	if m.scale > 4 {
		m.scale -= m.scale % 4 // so that all cells are alike
	}
	m.origin = image.Point{}
	all, player := m.area(m.visited), m.corner(m.player())
	m.origin = inside.Min.Sub(image.Pt(
		firstShown(all.Min.X, all.Max.X, player.X, inside.Dx()), firstShown(all.Min.Y, all.Max.Y, player.Y, inside.Dy())))
	m.paint()
}

// firstShown returns where a window of some length begins: around all of a span, or else within it and around a place.
func firstShown(from, to, place, length int) int {
	if to-from <= length {
		return (from + to - length) / 2
	}
	return max(min(place-length/2, to-length), from)
}

// paint draws the rooms once, since a frame would otherwise have a shape for every cell.
func (m *roomMap) paint() {
	w, picture := m.world, image.NewNRGBA(image.Rectangle{Max: m.window.Size()})
	fill := func(area image.Rectangle, colour color.NRGBA) {
		area = area.Sub(m.window.Min).Intersect(picture.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				picture.SetNRGBA(x, y, colour)
			}
		}
	}
	for _, room := range w.Stage.Rooms {
		whole := m.area(m.atlas.Rooms[room.Index])
		if !w.Visited(room) || !whole.Overlaps(m.window) {
			continue
		}
		air, ground := colourRow, colourEdge
		if room == w.Room {
			air, ground = colourBar, colourDim
		}
		fill(whole, colourBar) // an edge, which tells one room from the next
		fill(whole.Inset(1), air)
		grid, offset := w.GridOf(room), m.atlas.Offset(room)
		for i, cell := range grid.Cells {
			if cell&(content.CellFull|content.CellShaped|content.CellLedge) == 0 {
				continue
			}
			at := m.corner(grid.CellAt(i).Add(offset))
			width, height := max(m.scale/4, 1), max(m.scale/4, 1)
			if cell&(content.CellFull|content.CellShaped) == 0 {
				height = 1
			}
			fill(rect(at.X, at.Y, width, height).Intersect(whole), ground)
		}
	}
	m.picture = content.NewPicture(picture)
}

func (m *roomMap) draw(u ui, ticks int) {
	u.panel(m.box)
	u.text(m.title, m.box.Min.X+m.box.Dx()/2, m.box.Min.Y+6, colourGold, gfx.Centre)
	u.fill(m.window, colourWell)
	u.clip = m.window
	u.picture(m.picture, m.window.Min)
	dot := func(at image.Point, radius int, colour color.NRGBA) {
		u.fill(rect(at.X-radius, at.Y-radius, 2*radius+1, 2*radius+1), colour)
	}
	for _, link := range m.atlas.Links {
		if !m.world.Visited(link.From) {
			continue
		}
		from, to := m.middle(m.atlas.CellOf(link.From, link.Exit)), m.middle(m.atlas.CellOf(link.To, link.Arrival))
		if link.To != link.From && m.world.Visited(link.To) {
			u.pen().Line(u.pixel(from.X, from.Y), u.pixel(to.X, to.Y), colourRust)
		}
		dot(from, 1, colourAmber)
	}
	u = u.at(depthChosen)
	player := m.middle(m.player())
	dot(player, 3, colourInk)
	dot(player, 2, [...]color.NRGBA{colourGood, colourText}[ticks/20%2])
}
