package gfx

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// mapLayer is a layer of a stage's scene, with what ties it to the world.
type mapLayer struct {
	*SceneLayer
	order int
	z     uint8
	shift image.Point                 // from a tile's cell to the one where it acts
	roles map[tiled.GID]*content.Role // of the tiles that have one
}

func (l *roomLook) arrangeLayers() {
	base := orderBackLayers
	var first *tiled.Object
	if placed := l.Placed(); len(placed) > 0 && (l.Index > 0 || placed[0].Kind.Phase == sim.PhasePlayer) {
		first = placed[0].Object.Source
	}
	for i, leaf := range l.Map.Leaves() {
		layer := mapLayer{SceneLayer: l.scene.Layers[i], order: base + 2*i, shift: l.LayerShift(leaf), roles: map[tiled.GID]*content.Role{}}
		// What scrolls with the map is at the screen, and what stands still is at the horizon.
		layer.z = uint8(portion(Horizon, fix.One-layer.parallax.X.Clamp(0, fix.One)))
		layerRole := l.LayerRole(leaf)
		for _, gid := range slices.Sorted(maps.Keys(layer.Tiles)) {
			if role := l.TileRole(l.Map.Tile(gid), layerRole); role != nil {
				layer.roles[gid], l.roleArt[role.Name] = role, cmp.Or(l.roleArt[role.Name], layer.Tiles[gid])
			}
		}
		l.layers = append(l.layers, layer)
		if first != nil && slices.Contains(leaf.Objects, first) {
			base = orderForeground
		}
	}
}

func (l *roomLook) clearColour() color.NRGBA {
	if l.scene != nil && l.scene.background.A == 255 {
		return l.scene.background
	}
	return RGB(0)
}

// drawSky covers a canvas that has been cleared to some colour.
func (l *roomLook) drawSky(pen Pen, cleared color.NRGBA) {
	switch c := pen.canvas; {
	case l.scene == nil || l.scene.background == cleared:
	case l.scene.background.A > 0:
		pen.Fill(c.Bounds(), l.scene.background)
	default:
		const bands, zenith, eachBand = 18, 0x4f8fdc, 0x070502
		for band := range bands {
			pen.Fill(image.Rect(0, c.size.Y*band/bands, c.size.X, c.size.Y*(band+1)/bands), RGB(zenith+eachBand*uint32(band)))
		}
	}
}

func (l *mapLayer) draw(p Painter, room *roomLook, raise int, flat bool) {
	if flat && l.Image != nil && l.parallax != fix.V(1, 1) {
		return
	}
	r, w := p.renderer, p.World
	v := layerView{pen: p.at(l.order+raise, l.z).Pen, scene: room.scene, layer: l.SceneLayer, origin: l.offset.Sub(p.camera), tick: w.Tick(), grid: w.GridOf(room.Room), world: w}
	if !flat {
		// As in Tiled's manual, a layer is in its own place when the middle of the view is on the parallax origin.
		away := p.camera.Add(p.Pen.canvas.size.Div(2)).Sub(room.scene.parallaxOrigin)
		v.origin = v.origin.Add(image.Pt(portion(away.X, fix.One-l.parallax.X), portion(away.Y, fix.One-l.parallax.Y))).Add(l.drifted(r, v.tick))
	}
	if l.order == orderBackLayers && room.scene.background.A == 0 && l.Image != nil && l.Source.RepeatX && !l.Source.RepeatY {
		l.extendPanorama(v.pen, v.origin.Y)
	}
	if len(l.roles) == 0 {
		v.draw(nil)
		return
	}
	grid := v.grid
	v.draw(func(cell image.Point, gid tiled.GID, art *Art, at image.Point) bool {
		cell = cell.Add(l.shift)
		now, hop := grid.At(cell.X, cell.Y), r.effects.hop(cell)
		if now == room.Grid.At(cell.X, cell.Y) && hop == 0 {
			return false
		}
		role, style, changed := l.roles[gid], Style{}, v
		switch {
		case role == nil:
			return false
		case w.TileWasSet(room.Room, cell.X, cell.Y):
			return true
		case grid.Stack(now).Has(role.Name):
		case role.Leaves == "":
			return true
		case art.Spent != nil:
			art = art.Spent
		default:
			style.Tint, changed.tick = RGBA(spentTint), 0
		}
		if role.Collision == content.BlocksAll {
			at = at.Sub(r.pixels(fix.V(0, hop)))
			changed.pen.order++ // over its neighbours
		}
		changed.art(art, at, style)
		return true
	})
}

// extendPanorama carries the backmost image's sky upward and its ground downward, where our own sky would not match.
func (l *mapLayer) extendPanorama(pen Pen, top int) {
	pixels, height := l.Image.Image(), l.Image.Size().Y
	above, below := pen.canvas.Bounds(), pen.canvas.Bounds()
	above.Max.Y, below.Min.Y = top, top+height
	if sky := pixels.RGBAAt(0, 0); sky.A == 255 && !above.Empty() {
		pen.Fill(above, color.NRGBA(sky))
	}
	if ground := pixels.RGBAAt(0, height-1); ground.A == 255 && !below.Empty() {
		pen.Fill(below, color.NRGBA(ground))
	}
}

// drifted returns how far the layer has drifted, less whole repeats of its image.
func (l *mapLayer) drifted(r *Renderer, tick int) image.Point {
	x, y := r.pixelsOf(int64(l.Drift.X)*int64(tick)), r.pixelsOf(int64(l.Drift.Y)*int64(tick))
	if l.Image != nil && l.Source.RepeatX {
		x %= int64(l.Image.Size().X)
	}
	if l.Image != nil && l.Source.RepeatY {
		y %= int64(l.Image.Size().Y)
	}
	const far = 1 << 27
	return image.Pt(int(min(max(x, -far), far)), int(min(max(y, -far), far)))
}
