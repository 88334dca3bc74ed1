package gfx

import (
	"errors"
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// How long a change of room shows for.
const (
	slideTicks = 18
	fadeTicks  = 12
)

// roomLook is one room's map, ready to draw.
type roomLook struct {
	*sim.Room
	scene   *Scene // nil without a map
	layers  []mapLayer
	roleArt map[string]*Art // for the tiles that a world sets
}

// passage is what is left to show of the player's last change of place.
type passage struct {
	left int // ticks
	// After an edge: the room that was left, and where the view was in the new one.
	from   *roomLook
	corner fix.Vec
}

func (r *Renderer) prepareRoom(room *sim.Room, reserved int64, painted map[artRecipe]*content.Picture) (look *roomLook, err error) {
	look = &roomLook{Room: room, roleArt: map[string]*Art{}}
	if room.Map == nil {
		return look, nil
	}
	look.scene, err = NewScene(room.Map, SceneOptions{
		TileSize: image.Pt(r.tilePixels, r.tilePixels),
		Keep:     room.IsScenery,
		Room:     room.Room,
		Reserved: reserved,
		painted:  painted,
	})
	if problem, ok := errors.AsType[content.Problem](err); ok {
		problem.File = room.File
		err = problem
	}
	if err != nil {
		return nil, err
	}
	look.arrangeLayers()
	look.findConditions()
	return look, nil
}

// findConditions gives each prop the "if" of its object.
func (l *roomLook) findConditions() {
	conditions := map[*tiled.Object]sim.Condition{}
	for _, placed := range l.Placed() {
		conditions[placed.Object.Source] = placed.If
	}
	for _, layer := range l.scene.Layers {
		for i := range layer.Props {
			layer.Props[i].only = conditions[layer.Props[i].source]
		}
	}
}

// slid returns where the view is drawn from: on its way from the last room, for a moment after an edge.
func (p *passage) slid(corner fix.Vec) fix.Vec {
	if p.from == nil || p.left == 0 {
		return corner
	}
	way, part := p.corner.Sub(corner), fix.Num(p.left*p.left)
	return corner.Add(fix.Vec{X: way.X.Scale(part, slideTicks*slideTicks), Y: way.Y.Scale(part, slideTicks*slideTicks)})
}

// drawNeighbours draws, where they lie beside the map in play, the one that the view is sliding away from and the one
// that the player has been carried into.
func (p *passage) drawNeighbours(painter Painter) {
	overhung := painter.World.Overhung()
	for _, n := range painter.World.Room.Neighbours {
		look := painter.renderer.rooms[n.Index]
		if (p.left == 0 || look != p.from) && (overhung == nil || overhung.Room != n.Room) {
			continue
		}
		there := painter.Clip(n.Bounds.Add(n.Shift()))
		there.camera = there.camera.Sub(painter.renderer.pixels(n.Shift()))
		there.origin = there.camera
		look.drawSky(there.at(orderNeighbours, Horizon).Pen, painter.renderer.rooms[painter.World.Room.Index].clearColour())
		for i := range look.layers {
			look.layers[i].draw(there, look, orderNeighbours-orderBackLayers+1, false)
		}
		look.drawSetTiles(there.at(orderNeighbours+orderSetTiles-orderBackLayers, 0))
	}
}

func (p *passage) drawFade(c *Canvas) {
	if p.from == nil && p.left > 0 {
		c.Pen(orderPoints+1, 0).Ramp(Ramp{Fade: uint8(255 * p.left / fadeTicks), To: RGB(0)})
	}
}

// drawSetTiles draws what a world has put in cells, as some tile of the same role that the map has.
func (l *roomLook) drawSetTiles(p Painter) {
	for cell, role := range p.World.SetTiles(l.Room) {
		if p.World.GridOf(l.Room).At(cell.X, cell.Y) == 0 {
			continue // it is empty, or away for a while
		}
		box := content.CellBox(cell.X, cell.Y)
		if art := l.roleArt[role]; art != nil {
			p.Pen.Picture(art.At(p.World.Tick()), p.Point(box.Min).Add(art.Bounds.Min), Style{})
		} else {
			p.Fill(box.Grow(-fix.One), roleColour(l.Roles.Named(role)))
		}
	}
}
