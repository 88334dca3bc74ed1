package level

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/studio/roles"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/studio/viewport"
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
			colour := ui.Dim
			if role := art.room.game.Role(art.room.game.ClassOf(f.Object, leaf)); role != nil {
				colour = roles.Colour(role)
			} else if f.Name != "" && f.Points != nil {
				colour = pathColour
				art.pane.caption(f.Name, f.corners()[0])
			}
			drawOutline(pen, f, colour)
		}
	}
}

var pathColour = gfx.RGB(0xffffff)

// drawOutline draws a shape so that it shows on any ground.
func drawOutline(pen gfx.Pen, f figure, colour color.NRGBA) {
	corners, below := f.corners(), image.Pt(1, 1)
	if f.Shape != tiled.ShapePolyline {
		corners = append(corners, corners[0])
	}
	for i, to := range corners[1:] {
		pen.Line(corners[i].Add(below), to.Add(below), ui.Shade)
	}
	for i, to := range corners[1:] {
		pen.Line(corners[i], to, colour)
	}
}

func drawGrip(pen gfx.Pen, at image.Point) {
	pen.Disc(at, 3, ui.Well)
	pen.Disc(at, 2, ui.Ink)
}

// drawProp draws a tile object that is scenery. One that is stretched over many screens is prepared smaller and
// enlarged, or each step of the zoom would take seconds.
func (art *objectArt) drawProp(pen gfx.Pen, f figure) {
	const mostPixels = 1 << 20
	if !f.box.Inset(-4 * art.pane.camera.Zoom).Overlaps(art.pane.camera.View) {
		return
	}
	small, scale := *f.Object, 1+int(math.Sqrt(float64(f.box.Dx())*float64(f.box.Dy())/mostPixels))
	small.Width, small.Height = f.Width/float64(scale), f.Height/float64(scale)
	if art := art.pane.look.prop(art.room.doc.Map, f.leaf, &small); art != nil {
		pen.Picture(art.At(0), f.camera.Point(tiled.Point{X: f.X, Y: f.Y}).Add(art.Bounds.Min.Mul(scale)), gfx.Style{Scale: scale})
	}
}

// drawActor draws a kind's sprite where its actor will start. A zone also shows its extent.
func (art *objectArt) drawActor(pen gfx.Pen, f figure, style gfx.Style) {
	sprite := art.spriteOf(f)
	if f.kind.Zone || sprite == nil {
		pen.Fill(f.body, color.NRGBA{ui.Accent.R, ui.Accent.G, ui.Accent.B, 40})
		pen.Outline(f.body.Inset(-1), ui.Shade) // or it is lost against a sky
		pen.Outline(f.body, ui.Accent)
	}
	if sprite == nil {
		art.pane.caption(cmp.Or(destinationOf(f), f.kind.Name), viewport.Middle(f.body).Add(image.Pt(0, gfx.CapHeight)))
		return
	}
	step, anchor := art.pane.look.portrait(sprite), feetOf(f.body)
	if door := sprite.Find(content.KeyOf("door")); door != nil && isDoorway(f) {
		step = door.At(0)
	}
	picture := art.pane.look.sized(step.Picture, art.pane.camera.Units(step.Picture.Size()))
	// A platform, or a table's zone, is covered with its picture unless that was drawn to hold it whole.
	size, seen := picture.Size(), f.body.Intersect(art.pane.camera.View)
	holds := f.body.Dx() <= size.X && f.body.Dy() <= size.Y && max(size.X, size.Y) > art.pane.camera.Zoom
	if f.kind.Zone && (f.kind.Phase == sim.PhasePlatform || f.kind.Data != nil) && !holds {
		first := seen.Min.Sub(seen.Min.Sub(f.body.Min).Mod(image.Rectangle{Max: size}))
		for y := first.Y; y < seen.Max.Y && !seen.Empty(); y += size.Y {
			for x := first.X; x < seen.Max.X; x += size.X {
				pen.Clip(f.body).Picture(picture, image.Pt(x, y), style)
			}
		}
		pen.Outline(f.body, ui.Accent)
		return
	}
	if sprite.Centred {
		anchor = viewport.Middle(f.body)
	}
	origin := art.pane.camera.Units(step.Origin)
	if style.Mirror = facesLeft(f); style.Mirror {
		origin.X = picture.Size().X - origin.X
	}
	pen.Picture(picture, anchor.Sub(origin), style)
}

// spriteOf returns an object's own sprite, or else its kind's. It is nil if there is none to show.
func (art *objectArt) spriteOf(f figure) *content.Sprite {
	sprite := f.kind.Art()
	if own := content.Normal(content.Properties(f.Properties).Text("sprite", "")); own != "" && f.kind.Dressable {
		sprite, _ = art.room.game.Sprite(own) // the prover's report has the problems
	}
	if sprite == nil || art.pane.look.portrait(sprite).Picture.Blank() {
		return nil
	}
	return sprite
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

func isDoorway(f figure) bool {
	return f.kind.Name == rooms.ExitClass && content.Properties(f.Properties).Text(rooms.PressProperty, "") == "true"
}

func facesLeft(f figure) bool {
	return content.SameName(valueOf(f.Object, f.kind, func(p sim.Property) bool { return slices.Contains(p.Choices, "left") }), "left")
}

func meaning(m sim.Meaning) func(sim.Property) bool {
	return func(p sim.Property) bool { return p.Meaning == m }
}

// destinationOf says which room an exit leads to, or returns "".
func destinationOf(f figure) string {
	if to := valueOf(f.Object, f.kind, meaning(sim.NamesRoom)); to != "" {
		return "to " + to
	}
	return ""
}

// drawDestination writes that under an exit. One that has no sprite has it in that one's place.
func (art *objectArt) drawDestination(f figure) {
	if to := destinationOf(f); to != "" && art.pane.camera.Zoom >= 8 && art.spriteOf(f) != nil {
		art.pane.caption(to, feetOf(f.body).Add(image.Pt(0, gfx.LineHeight+4)))
	}
}

// drawPath shows where an actor that declares a path turns back.
func (art *objectArt) drawPath(pen gfx.Pen, f figure) {
	pixels := func(axis string) int {
		tiles, _ := tiled.Property{Value: valueOf(f.Object, f.kind, func(p sim.Property) bool { return p.Path == axis })}.Float()
		return int(min(max(tiles, -1e4), 1e4) * float64(art.pane.camera.Zoom))
	}
	if path := image.Pt(pixels("x"), pixels("y")); path != (image.Point{}) {
		pen.Outline(f.body.Add(path), ui.Accent)
		viewport.Arrow(pen, viewport.Middle(f.body), viewport.Middle(f.body).Add(path), ui.Accent)
	}
}
