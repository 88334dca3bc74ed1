package level

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// objectArt draws objects as the game will.
type objectArt struct {
	room *room
	pane *pane
}

func (art *objectArt) drawObjects(pen gfx.Pen, leaf tiled.Leaf) {
	for _, f := range art.pane.figuresIn(leaf) {
		switch {
		case f.kind != nil:
			art.drawActor(pen, f, gfx.Style{})
		case f.Tile != nil:
			art.drawProp(pen, f)
		case f.Shape == tiled.ShapePoint:
			pen.Disc(f.box.Min, 3, ui.Well)
			pen.Disc(f.box.Min, 2, ui.Dim)
		default:
			corners := f.corners()
			if f.Shape != tiled.ShapePolyline {
				corners = append(corners, corners[0])
			}
			for i, to := range corners[1:] {
				pen.Line(corners[i], to, ui.Dim)
			}
		}
	}
}

// drawProp draws a tile object that is scenery. One that is stretched over many screens is prepared smaller and
// enlarged, or each step of the zoom would take seconds.
func (art *objectArt) drawProp(pen gfx.Pen, f figure) {
	const mostPixels = 1 << 20
	if !f.box.Inset(-4 * art.pane.camera.zoom).Overlaps(art.pane.camera.view) {
		return
	}
	small, scale := *f.Object, 1+int(math.Sqrt(float64(f.box.Dx())*float64(f.box.Dy())/mostPixels))
	small.Width, small.Height = f.Width/float64(scale), f.Height/float64(scale)
	if art := art.pane.look.prop(art.room.doc.Map, f.leaf, &small); art != nil {
		pen.Picture(art.At(0), f.camera.point(tiled.Point{X: f.X, Y: f.Y}).Add(art.Bounds.Min.Mul(scale)), gfx.Style{Scale: scale})
	}
}

// drawActor draws a kind's sprite where its actor will start. A zone also shows its extent.
func (art *objectArt) drawActor(pen gfx.Pen, f figure, style gfx.Style) {
	sprite := art.spriteOf(f)
	if f.kind.Zone || sprite == nil {
		pen.Fill(f.body, color.NRGBA{ui.Accent.R, ui.Accent.G, ui.Accent.B, 40})
		pen.Outline(f.body, ui.Accent)
	}
	if sprite == nil {
		caption(pen, f.kind.Name, middle(f.body).Add(image.Pt(0, gfx.CapHeight)))
		return
	}
	step, anchor := art.pane.look.portrait(sprite), feetOf(f.body)
	picture := art.pane.look.sized(step.Picture, art.pane.camera.units(step.Picture.Size()))
	if f.kind.Zone && f.kind.Phase == sim.PhasePlatform {
		width := picture.Size().X
		for x := f.body.Min.X + max(art.pane.camera.view.Min.X-f.body.Min.X, 0)/width*width; x < min(f.body.Max.X, art.pane.camera.view.Max.X); x += width {
			pen.Clip(f.body).Picture(picture, image.Pt(x, f.body.Min.Y), style)
		}
		return
	}
	if sprite.Centred {
		anchor = middle(f.body)
	}
	origin := art.pane.camera.units(step.Origin)
	if style.Mirror = facesLeft(f); style.Mirror {
		origin.X = picture.Size().X - origin.X
	}
	pen.Picture(picture, anchor.Sub(origin), style)
}

// spriteOf returns an object's own sprite, or else its kind's. It is nil if there is none to show.
func (art *objectArt) spriteOf(f figure) *content.Sprite {
	if own := content.Normal(content.Properties(f.Properties).Text("sprite", "")); own != "" && f.kind.Dressable {
		sprite, _ := art.room.game.Sprite(own) // the prover's report has the problems
		return sprite
	}
	return f.kind.Art()
}

// valueOf returns an object's value for the first of its kind's properties that is wanted, or that one's default.
func valueOf(object *tiled.Object, kind *sim.Kind, wanted func(sim.Property) bool) string {
	for _, p := range kind.Properties() {
		if wanted(p) {
			return content.Properties(object.Properties).Text(p.Name, p.Default)
		}
	}
	return ""
}

func facesLeft(f figure) bool {
	return content.SameName(valueOf(f.Object, f.kind, func(p sim.Property) bool { return slices.Contains(p.Choices, "left") }), "left")
}

func meaning(m sim.Meaning) func(sim.Property) bool {
	return func(p sim.Property) bool { return p.Meaning == m }
}

// drawDestination writes under an exit the room that it leads to.
func (art *objectArt) drawDestination(pen gfx.Pen, f figure) {
	if to := valueOf(f.Object, f.kind, meaning(sim.NamesRoom)); to != "" && art.pane.camera.zoom >= 8 {
		caption(pen, "to "+to, feetOf(f.body).Add(image.Pt(0, gfx.LineHeight+4)))
	}
}

// drawPath shows where an actor that declares a path turns back.
func (art *objectArt) drawPath(pen gfx.Pen, f figure) {
	pixels := func(axis string) int {
		tiles, _ := tiled.Property{Value: valueOf(f.Object, f.kind, func(p sim.Property) bool { return p.Path == axis })}.Float()
		return int(min(max(tiles, -1e4), 1e4) * float64(art.pane.camera.zoom))
	}
	if path := image.Pt(pixels("x"), pixels("y")); path != (image.Point{}) {
		pen.Outline(f.body.Add(path), ui.Accent)
		arrow(pen, middle(f.body), middle(f.body).Add(path), ui.Accent)
	}
}

func arrow(pen gfx.Pen, from, to image.Point, colour color.NRGBA) {
	pen.Line(from, to, colour)
	pen.Disc(from, 1, colour)
	back := math.Atan2(float64(from.Y-to.Y), float64(from.X-to.X))
	for _, spread := range [2]float64{-0.5, 0.5} {
		sin, cos := math.Sincos(back + spread)
		pen.Line(to, to.Add(image.Pt(int(math.Round(6*cos)), int(math.Round(6*sin)))), colour)
	}
}
