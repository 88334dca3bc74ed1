package world

import (
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/tiled"
)

var sky = gfx.RGB(0x39507a)

// pictures keeps a picture of each room's tiles at one zoom. Few are made on a tick, so that a large world opens at once.
type pictures struct {
	zoom   int
	made   map[string]*content.Picture
	spent  int  // pixels made on this tick
	behind bool // some are still wanted
}

const mostPixels = 1 << 20

func (ps *pictures) begin(zoom int) {
	if ps.spent, ps.behind = 0, false; zoom != ps.zoom {
		ps.zoom, ps.made = zoom, map[string]*content.Picture{}
	}
}

func (ps *pictures) draw(pen gfx.Pen, r *room, place image.Rectangle) {
	side, cells := ps.zoom, r.cells.Dx()*r.cells.Dy()
	for side > 1 && (cells*side*side > mostPixels || ps.zoom%side != 0) {
		side--
	}
	if pen.Fill(place, sky); ps.made[r.Name] == nil && cells > 0 {
		if ps.spent > mostPixels {
			ps.behind = true
			return
		}
		ps.made[r.Name], ps.spent = pictureOf(r, side), ps.spent+cells*side*side+mostPixels/8
	}
	if picture := ps.made[r.Name]; picture != nil {
		pen.Picture(picture, place.Min, gfx.Style{Scale: ps.zoom / side})
	}
}

// pictureOf draws the tile layers that move with the ground.
func pictureOf(r *room, side int) *content.Picture {
	canvas, plain := gfx.NewCanvas(r.cells.Size().Mul(side)), *r.Map
	canvas.Clear(sky)
	plain.Layers = nil
	for _, leaf := range r.Map.Leaves() {
		if leaf.Kind == tiled.TileLayer && leaf.Visible && leaf.Parallax == (tiled.Point{X: 1, Y: 1}) {
			layer := *leaf.Layer
			layer.Appearance = leaf.Appearance
			plain.Layers = append(plain.Layers, &layer)
		}
	}
	if scene, err := gfx.NewScene(&plain, gfx.SceneOptions{TileSize: image.Pt(side, side)}); err == nil { // the findings have the fault
		for _, layer := range scene.Layers {
			canvas.Pen(0, 0).Layer(scene, layer, image.Pt(-r.Grid.Col, -r.Grid.Row).Mul(side), 0)
		}
	}
	return content.AdoptPicture(canvas.Frame(gfx.Stereo{}))
}
