package gfx

import (
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// mapLayer is a layer of a stage's scene, with what ties it to the world.
type mapLayer struct {
	*content.SceneLayer
	order int
	z     uint8
	shift image.Point                // from a tile's cell to the one where it acts
	roles map[tiled.GID]content.Role // of the tiles that can change or hop
}

func (r *Renderer) arrangeLayers() {
	level, base := r.stage.Level, orderBackLayers
	var start *tiled.Object
	if placed := r.stage.Placed(); len(placed) > 0 && placed[0].Kind.Phase == sim.PhasePlayer {
		start = placed[0].Object.Source
	}
	for i, leaf := range level.Map.Leaves() {
		layer := mapLayer{SceneLayer: r.scene.Layers[i], order: base + 2*i, shift: level.LayerShift(leaf), roles: map[tiled.GID]content.Role{}}
		// What scrolls with the map is at the screen, and what stands still is at the horizon.
		layer.z = uint8(portion(Horizon, fix.One-layer.Parallax.X.Clamp(0, fix.One)))
		layerRole := level.LayerRole(leaf)
		for gid := range layer.Tiles {
			if role := content.TileRole(level.Map.Tile(gid), layerRole); role&(content.Changing|content.Blocking) != 0 {
				layer.roles[gid] = role
			}
		}
		r.layers = append(r.layers, layer)
		if start != nil && slices.Contains(leaf.Objects, start) {
			base = orderForeground
		}
	}
}

func (r *Renderer) drawSky(c *Canvas) {
	c.Clear(RGB(0))
	pen, size := c.Pen(orderSky, Horizon), c.Size()
	switch {
	case r.scene == nil:
	case r.scene.Background.A == 255:
		c.Clear(r.scene.Background)
	case r.scene.Background.A > 0:
		pen.Fill(c.Bounds(), r.scene.Background)
	default:
		const bands, zenith, eachBand = 18, 0x4f8fdc, 0x070502
		for band := range bands {
			pen.Fill(image.Rect(0, size.Y*band/bands, size.X, size.Y*(band+1)/bands), RGB(zenith+eachBand*uint32(band)))
		}
	}
}

func (l *mapLayer) draw(p Painter, flat bool) {
	if flat && l.Image != nil && l.Parallax != fix.V(1, 1) {
		return
	}
	r, w := p.renderer, p.World
	v := layerView{pen: p.at(l.order, l.z).Pen, scene: r.scene, layer: l.SceneLayer, origin: l.Offset.Sub(p.camera), tick: w.Tick()}
	if !flat {
		// As in Tiled's manual, a layer is in its own place when the middle of the view is on the parallax origin.
		away := p.camera.Add(p.Pen.canvas.size.Div(2)).Sub(r.scene.ParallaxOrigin)
		v.origin = v.origin.Add(image.Pt(portion(away.X, fix.One-l.Parallax.X), portion(away.Y, fix.One-l.Parallax.Y))).Add(l.drifted(r, v.tick))
	}
	if l.order == orderBackLayers && r.scene.Background.A == 0 && l.Image != nil && l.Source.RepeatX && !l.Source.RepeatY {
		l.extendPanorama(v.pen, v.origin.Y)
	}
	if len(l.roles) == 0 {
		v.draw(nil)
		return
	}
	start := &r.stage.Level.Grid
	v.draw(func(cell image.Point, gid tiled.GID, art *content.Art, at image.Point) bool {
		cell = cell.Add(l.shift)
		now, hop := w.Grid.At(cell.X, cell.Y), r.effects.hop(cell)
		if now == start.At(cell.X, cell.Y) && hop == 0 {
			return false
		}
		role, style, changed := l.roles[gid], Style{}, v
		switch removed := role & content.Changing &^ w.Grid.Stack(now).Roles; {
		case removed == 0:
		case removed != content.Prize:
			return true
		case art.Spent != nil:
			art = art.Spent
		default:
			style.Tint, changed.tick = RGBA(0x20183090), 0
		}
		if role&content.Blocking != 0 {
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
