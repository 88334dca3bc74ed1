package gallery

import (
	"image/color"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

const (
	// wrapMargin is how far past each side scenery goes before it wraps round. No piece should be over twice as wide.
	wrapMargin = 64
	// firstLight is how long before the end the dawn shows, so that it can be felt without a look at the moon.
	firstLight = 5 * sim.TicksPerSecond
	dawnBand   = 4 // units
)

// DrawBackdrop draws the sky, the mountains, and what drifts by in front of them.
func (r *rules) DrawBackdrop(p gfx.Painter) {
	tick, floor := p.World.Tick(), r.field.Max.Y
	sky := r.night.sky.At(tick)
	if above := p.Seen(); floor > fix.Int(sky.Origin.Y) { // a tall view is topped up with the sky's first colour
		above.Max.Y = floor - fix.Int(sky.Origin.Y)
		top := sky.Picture.Image().RGBAAt(0, 0)
		p.Fill(above, color.NRGBA{R: top.R, G: top.G, B: top.B, A: 255})
	}
	strip(p, sky, fix.Vec{X: r.field.Centre().X, Y: floor})
	r.drawDawn(p)
	for _, m := range r.scenery.mountains {
		p.Depth(m.z).Step(m.art.At(tick), fix.Vec{X: m.at.X, Y: floor - m.at.Y}, gfx.Style{})
	}
	span := r.field.Max.X.Floor() + 2*wrapMargin
	for i := range r.scenery.pieces {
		piece := &r.scenery.pieces[i]
		painter := p.Depth(landDepth).Shifted(piece.z)
		if piece.inSky {
			painter = p.Depth(piece.z)
		}
		moved := int64(r.night.heading.Times(piece.speed.Mul(r.night.pace))) * int64(tick) >> fix.Shift
		y := floor - piece.height
		if piece.count == 0 {
			step := &piece.art.Steps[0]
			strip(painter, step, fix.Vec{X: fix.Int(wrapped(moved+int64(i)*37, step.Picture.Size().X)), Y: y})
		}
		for n := range piece.count {
			// Each has its own share of the span, and a place, a shape and a side that seem to be chance.
			luck := scatter(r.night.number, i, n)
			share := span / piece.count
			x := wrapped(moved+int64(n*share+luck%share*3/4+i*97), span) - wrapMargin
			step := &piece.art.Steps[(luck>>10+n)%len(piece.art.Steps)]
			painter.Step(step, fix.Vec{X: fix.Int(x), Y: y}, gfx.Style{Mirror: luck>>20&1 == 1})
		}
	}
}

// daylight is 0 for most of the night, 128 as it is won, and 256 soon after.
func (r *rules) daylight(w *sim.World) int {
	ended := int(hunterOf(w).ended)
	light := max(w.Tick()-ended+firstLight-r.night.ticks, 0) * 128 / firstLight
	if w.Outcome() == sim.Won {
		light += min(ended, endingFade) * 128 / endingFade
	}
	return light
}

// drawDawn warms the sky, most of all low down.
func (r *rules) drawDawn(p gfx.Painter) {
	light, bands := r.daylight(p.World), r.field.Max.Y.Floor()/dawnBand
	for band := 0; light > 0 && band < bands; band++ {
		colour, box := dawn, p.Seen()
		colour.A = uint8(min(light*(band+bands/8)*3/(2*bands), 255))
		box.Min.Y, box.Max.Y = fix.Int(band*dawnBand), fix.Int((band+1)*dawnBand)
		p.Fill(box, colour)
	}
}

// strip repeats a picture across all that either eye can see, with one copy at a place.
func strip(p gfx.Painter, step *content.Step, at fix.Vec) {
	width, seen := fix.Int(step.Picture.Size().X), p.Seen()
	for at.X -= ((at.X-seen.Min.X)/width + 1) * width; at.X < seen.Max.X+width; at.X += width {
		p.Step(step, at, gfx.Style{})
	}
}

func wrapped(x int64, span int) int { return (int(x%int64(span)) + span) % span }

// scatter returns a number from 0 to 2³⁰ that has no visible pattern.
func scatter(night, piece, n int) int {
	h := (uint32(night)*7919 + uint32(piece)*131 + uint32(n)) * 0x9e3779b1
	h = (h ^ h>>15) * 0x85ebca6b
	return int((h ^ h>>13) >> 2)
}
