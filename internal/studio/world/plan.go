package world

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/sim"
)

// plan is a game's rooms, laid out in cells. Those of a world keep their places among each other.
type plan struct {
	game     *sim.Game
	rooms    []*room
	named    map[string]*room
	exits    []rooms.Exit
	edges    []edge
	unread   content.Problems // why some maps make no room
	bounds   image.Rectangle
	offsets  map[string]image.Point // how far each block is moved; they last from one plan to the next, so that rooms hold still
	selected string
}

// room is a map in the plan.
type room struct {
	*content.Room
	cells image.Rectangle
}

// edge is a stretch where two rooms are joined, and both are clear of walls. It has no width.
type edge struct {
	line  image.Rectangle
	rooms [2]*room
}

// gap is how many cells are left between rooms that do not touch.
const gap = 8

// blockOf names the rooms that move as one: those of a world, or a room that is in none.
func blockOf(r *content.Room) string {
	if r.World != "" {
		return "world " + r.World
	}
	return "room " + r.Name
}

// offset returns where the room's cell 0,0 is in the plan.
func (r *room) offset() image.Point { return r.cells.Min.Sub(image.Pt(r.Grid.Col, r.Grid.Row)) }

// cellOf returns the cell of the plan that holds the middle of one of the room's objects.
func (r *room) cellOf(object *content.Object) image.Point {
	at := object.Box.Centre()
	if object.Box.Size().Y == 0 { // a point marks feet
		at.Y -= content.TileSide / 2
	}
	return image.Pt(content.CellOf(at.X), content.CellOf(at.Y)).Add(r.offset())
}

func (p *plan) read(game *sim.Game) {
	all, unread := rooms.All(game)
	*p = plan{game: game, named: map[string]*room{}, exits: rooms.Exits(game, all...), unread: unread, offsets: p.offsets, selected: p.selected}
	blocks, leadsTo := map[string][]*room{}, map[string][]string{}
	for _, r := range all {
		p.named[r.Name] = &room{Room: r, cells: r.CellsInWorld()}
		blocks[blockOf(r)] = append(blocks[blockOf(r)], p.named[r.Name])
	}
	for _, exit := range p.exits {
		leadsTo[exit.From.Name] = append(leadsTo[exit.From.Name], exit.To)
	}
	// Blocks that have a place keep it, worlds first. The rest go beside the room that leads to them.
	for _, inWorld := range []bool{true, false} {
		for _, r := range all {
			if offset, known := p.offsets[blockOf(r)]; known && (r.World != "") == inWorld && p.clash(boundsOf(blocks[blockOf(r)]).Add(offset), 1) == nil {
				p.put(blocks, blockOf(r), offset)
			}
		}
	}
	visited := map[string]bool{}
	var visit func(name string, at image.Point)
	visit = func(name string, at image.Point) {
		r := p.named[name]
		if r == nil || visited[name] {
			return
		}
		visited[name] = true
		if block := blocks[blockOf(r.Room)]; block != nil {
			place := image.Rectangle{Max: boundsOf(block).Size()}.Add(at)
			for other := p.clash(place, gap); other != nil; other = p.clash(place, gap) {
				place = place.Add(image.Pt(0, other.cells.Max.Y+gap-place.Min.Y))
			}
			p.put(blocks, blockOf(r.Room), place.Min.Sub(boundsOf(block).Min))
		}
		for _, next := range slices.Concat(leadsTo[name], game.MapsOfWorld(r.World)) {
			visit(next, image.Pt(r.cells.Max.X+gap, r.cells.Min.Y))
		}
	}
	for _, name := range slices.Concat(game.Levels(), game.Maps()) {
		visit(name, p.bounds.Min)
	}
	p.findEdges()
	if p.named[p.selected] == nil && len(p.rooms) > 0 {
		p.selected = p.rooms[0].Name
	}
}

func boundsOf(block []*room) (bounds image.Rectangle) {
	for _, r := range block {
		bounds = bounds.Union(r.cells)
	}
	return bounds
}

// put moves a block from those that wait into the plan.
func (p *plan) put(waiting map[string][]*room, block string, offset image.Point) {
	for _, r := range waiting[block] {
		r.cells, p.offsets[block] = r.cells.Add(offset), offset
		p.rooms, p.bounds = append(p.rooms, r), p.bounds.Union(r.cells)
	}
	delete(waiting, block)
}

// clash returns a room that is nearer to some cells than a margin, or nil.
func (p *plan) clash(cells image.Rectangle, margin int) *room {
	if at := slices.IndexFunc(p.rooms, func(r *room) bool { return r.cells.Overlaps(cells.Inset(-margin)) }); at >= 0 {
		return p.rooms[at]
	}
	return nil
}

// bothLevels reports whether two rooms stay apart though they touch.
func (p *plan) bothLevels(a, b *room) bool {
	return slices.Contains(p.game.Listed, a.Name) && slices.Contains(p.game.Listed, b.Name)
}

func (p *plan) findEdges() {
	open := func(r *room, cell image.Point) bool {
		cell = cell.Sub(r.offset())
		return r.Grid.At(cell.X, cell.Y)&content.CellFull == 0
	}
	for _, a := range p.rooms {
		for _, b := range p.rooms {
			if a == b || !a.SharesEdge(b.Room) || p.bothLevels(a, b) {
				continue
			}
			for _, way := range [2]image.Point{{X: 1}, {Y: 1}} {
				along, strip := image.Pt(way.Y, way.X), a.cells.Add(way).Intersect(b.cells)
				for cell := strip.Min; cell.In(strip); cell = cell.Add(along) {
					if open(a, cell.Sub(way)) && open(b, cell) {
						p.edges = append(p.edges, edge{image.Rectangle{Min: cell, Max: cell.Add(along)}, [2]*room{a, b}})
					}
				}
			}
		}
	}
}

// at returns the room that has a cell, or nil.
func (p *plan) at(cell image.Point) *room {
	return p.clash(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}, 0)
}

// arrival returns the cell at which an exit comes out, and whether it leads to a room.
func (p *plan) arrival(exit rooms.Exit) (image.Point, bool) {
	to := p.named[exit.To]
	if to == nil {
		return image.Point{}, false
	}
	object, _ := to.ObjectNamed(exit.At)
	if at := slices.IndexFunc(to.Objects, func(o content.Object) bool { return content.SameName(o.Class, p.game.Book.Player) }); exit.At == "" && at >= 0 {
		object = &to.Objects[at]
	}
	if object == nil {
		return to.cells.Min.Add(to.cells.Size().Div(2)), true
	}
	return to.cellOf(object), true
}
