package world

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/studio/tab"
)

// snapped returns where a room that is held over some cells would lie: against, or level with, any within reach.
func (p *plan) snapped(held *room, cells image.Rectangle, reach int) image.Rectangle {
	pull := image.Pt(reach+1, reach+1)
	nearest := func(best int, offers ...int) int {
		return slices.MinFunc(append(offers, best), func(a, b int) int { return cmp.Compare(a*a, b*b) })
	}
	for _, r := range p.rooms {
		if o := r.cells; r != held && o.Overlaps(cells.Inset(-reach-1)) {
			pull.X = nearest(pull.X, o.Max.X-cells.Min.X, o.Min.X-cells.Max.X, o.Min.X-cells.Min.X, o.Max.X-cells.Max.X)
			pull.Y = nearest(pull.Y, o.Max.Y-cells.Min.Y, o.Min.Y-cells.Max.Y, o.Min.Y-cells.Min.Y, o.Max.Y-cells.Max.Y)
		}
	}
	return cells.Add(image.Pt(pull.X%(reach+1), pull.Y%(reach+1)))
}

// neighbours returns the rooms that one would touch if it lay on some cells, or why it cannot lie there.
func (p *plan) neighbours(held *room, cells image.Rectangle) (touched []*room, err error) {
	switch {
	case p.game.Bare:
		return nil, errors.New("this map is in no game, so it has no world")
	case held.LDtk != nil:
		return nil, mapedit.ErrLDtk
	}
	for _, r := range p.rooms {
		switch {
		case r == held || !r.cells.Overlaps(cells.Inset(-1)):
		case r.cells.Overlaps(cells):
			return nil, fmt.Errorf("it would lie over %s", r.Name)
		case r.LDtk != nil:
			return nil, fmt.Errorf("%s is of an LDtk project; join it by an exit", r.Name)
		case r.Map.TileWidth != held.Map.TileWidth || r.Map.TileHeight != held.Map.TileHeight:
			return nil, fmt.Errorf("the tiles of %s are another size; join it by an exit", r.Name)
		case r.World != "" && slices.ContainsFunc(touched, func(o *room) bool { return o.World != "" && o.World != r.World }):
			return nil, errors.New("it would touch two worlds, and can be in only one")
		default:
			touched = append(touched, r)
		}
	}
	return touched, nil
}

// move puts a room on some cells, in one world with the rooms that it then touches.
func (p *plan) move(w *tab.Workspace, held *room, cells image.Rectangle) error {
	touched, err := p.neighbours(held, cells)
	if err != nil {
		return err
	}
	// A room knows its world by the name that messages give it.
	known, fileOf := rooms.WorldFiles(w), map[string]string{}
	nameOf := func(file string) string { return w.Files.Name(w.Files.Path(file)) }
	for _, file := range known {
		fileOf[nameOf(file)] = file
	}
	file := cmp.Or(fileOf[held.World], append(known, path.Join(content.Worlds.Folder, "world"+content.Worlds.Endings[0]))[0])
	for _, r := range touched {
		file = cmp.Or(fileOf[r.World], file)
	}
	block := blockOf(&content.Room{World: nameOf(file)})
	offset := p.offsets[block]
	p.offsets[block] = offset
	place := func(world *mapedit.World, r *room, cells image.Rectangle) {
		its, _ := p.game.MapPath(r.Name) // it has been read
		corner, tile := cells.Min.Sub(offset).Sub(image.Pt(r.Grid.Col, r.Grid.Row)), image.Pt(r.Map.TileWidth, r.Map.TileHeight)
		world.Place(its, image.Rect(0, 0, cells.Dx()*tile.X, cells.Dy()*tile.Y).Add(image.Pt(corner.X*tile.X, corner.Y*tile.Y)))
	}
	return w.Files.History.Try(func() (err error) {
		if old := fileOf[held.World]; old != "" && old != file {
			its, _ := p.game.MapPath(held.Name)
			err = mapedit.EditWorld(w.Files.Project, old, func(world *mapedit.World) { world.Remove(its) })
		}
		return errors.Join(err, mapedit.EditWorld(w.Files.Project, file, func(world *mapedit.World) {
			for _, r := range touched {
				if r.World == "" {
					place(world, r, r.cells)
				}
			}
			place(world, held, cells)
		}))
	})
}
