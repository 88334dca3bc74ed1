package gfx

import (
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// spentTint darkens what is left of a tile whose role has been removed.
const spentTint = 0x20183090

// layerView is one layer of a scene, placed on a canvas.
type layerView struct {
	pen    Pen
	scene  *Scene
	layer  *SceneLayer
	origin image.Point // where the layer's (0, 0) falls
	tick   int
	grid   *content.Grid // as it stands now; nil for a map that is not in play
	world  *sim.World    // likewise
}

// Layer draws a layer of a scene as it is on a tick, with the map's (0, 0) at origin. The layer's offset is added;
// parallax and drift are left to the caller.
func (p Pen) Layer(scene *Scene, layer *SceneLayer, origin image.Point, tick int) {
	v := layerView{p, scene, layer, origin.Add(layer.offset), tick, nil, nil}
	v.draw(nil)
}

// draw offers each tile to special, if there is one, which reports whether it has dealt with it.
func (v *layerView) draw(special func(cell image.Point, gid tiled.GID, art *Art, at image.Point) bool) {
	v.image()
	for _, prop := range v.layer.Props {
		if v.world != nil && !v.world.Holds(prop.only) {
			continue
		}
		var style Style
		if prop.role != nil && v.grid != nil && !v.grid.Stack(v.grid.At(prop.home.X, prop.home.Y)).Has(prop.role.Name) {
			if style.Tint = RGBA(spentTint); prop.role.Leaves == "" {
				continue
			}
		}
		v.art(prop.Art, v.origin.Add(prop.at), style)
	}
	cells, size := v.visibleCells(), v.scene.TileSize
	order := v.scene.RenderOrder
	upward, leftward := order == tiled.RightUp || order == tiled.LeftUp, order == tiled.LeftDown || order == tiled.LeftUp
	var last tiled.GID
	var art *Art
	for y := range cells.Dy() {
		for x := range cells.Dx() {
			cell := cells.Min.Add(image.Pt(x, y))
			if leftward {
				cell.X = cells.Max.X - 1 - x
			}
			if upward {
				cell.Y = cells.Max.Y - 1 - y
			}
			gid := v.layer.Source.At(cell.X, cell.Y)
			if gid == 0 {
				continue
			}
			if gid != last {
				last, art = gid, v.layer.Tiles[gid]
			}
			at := v.origin.Add(image.Pt(cell.X*size.X, cell.Y*size.Y))
			if art != nil && (special == nil || !special(cell, gid, art, at)) {
				v.art(art, at, Style{})
			}
		}
	}
}

func (v *layerView) art(art *Art, at image.Point, style Style) {
	v.pen.Picture(art.At(v.tick), at.Add(art.Bounds.Min), style)
}

// visibleCells returns the cells whose tiles may reach the canvas.
func (v *layerView) visibleCells() image.Rectangle {
	reach, size := v.layer.Reach, v.scene.TileSize
	if reach.Empty() {
		return image.Rectangle{}
	}
	seen := v.pen.clip.shifted(0).Sub(v.origin)
	return image.Rectangle{
		Min: image.Pt(floorDiv(seen.Min.X-reach.Max.X, size.X)+1, floorDiv(seen.Min.Y-reach.Max.Y, size.Y)+1),
		Max: image.Pt(floorDiv(seen.Max.X-1-reach.Min.X, size.X)+1, floorDiv(seen.Max.Y-1-reach.Min.Y, size.Y)+1),
	}.Intersect(v.layer.Source.Bounds)
}

func (v *layerView) image() {
	picture := v.layer.Image
	if picture == nil {
		return
	}
	size, seen := picture.Size(), v.pen.clip.shifted(0)
	area := image.Rectangle{Min: v.origin, Max: v.origin.Add(size)}
	if v.layer.Source.RepeatX {
		area.Min.X, area.Max.X = v.origin.X+floorDiv(seen.Min.X-v.origin.X, size.X)*size.X, seen.Max.X
	}
	if v.layer.Source.RepeatY {
		area.Min.Y, area.Max.Y = v.origin.Y+floorDiv(seen.Min.Y-v.origin.Y, size.Y)*size.Y, seen.Max.Y
	}
	for y := area.Min.Y; y < area.Max.Y; y += size.Y {
		for x := area.Min.X; x < area.Max.X; x += size.X {
			v.pen.Picture(picture, image.Pt(x, y), Style{})
		}
	}
}
