package arena

import (
	"image"
	"image/color"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

const (
	barHeight = 13
	barText   = 3 // the top of its words
	barMargin = 6
	fuseLeft  = 16 // from the multiplier
	fuseWidth = 40

	troughColour = 0x1c2244
	chainColour  = 0x9dff6a
)

func hudLayout(view image.Point) parts.HUDLayout {
	return parts.HUDLayout{Margin: image.Pt(barMargin, barText), Band: barHeight, Figures: []parts.HUDFigure{
		{Name: "lives", As: parts.AsIcons, Icon: "life", Value: func(w *sim.World) int { return int(shipOrWreck(w).Lives) }},
		{
			Name: "clock", At: parts.Top, As: parts.AsSeconds, Icon: "clock", Digits: 2, Slot: 32, Colour: clockColour,
			Value: func(w *sim.World) int { return rulesOf(w).ticksLeft(w) },
			Max:   func(w *sim.World) int { return rulesOf(w).limit },
		},
		{Name: "score", At: parts.TopRight, Digits: 7, Slot: 41, AlignRight: true, Value: (*sim.World).Score},
		{
			Name: "multiplier", Point: image.Pt(view.X*5/8, barText), Slot: fuseLeft + fuseWidth, Draw: drawMultiplier,
			Value: func(w *sim.World) int { return int(shipOrWreck(w).multiplier) },
		},
	}}
}

func rulesOf(w *sim.World) *rules { return w.Stage.Base.(*rules) }

// DrawStatus draws the marks where enemies are about to enter, and the HUD.
func (r *rules) DrawStatus(p gfx.Painter) {
	if p.World.Outcome() == sim.Playing {
		r.drawWarnings(p.InWorld().Depth(0))
	}
	if r.hud.UsesBand() {
		r.drawBar(p)
	}
	r.hud.DrawStatus(p)
}

// drawBar draws the backing of the HUD's first row, whose edge runs down with the clock.
func (r *rules) drawBar(p gfx.Painter) {
	w := p.World
	ship, width := shipOrWreck(w), w.Stage.Game.View.X
	bar := fix.Box{Max: fix.V(width, barHeight)}
	backing := gfx.RGBA(0x070714e0)
	if bar.Add(w.View().Min).Overlaps(ship.Box()) {
		backing.A = 0x40 // a map with no wall along its top lets the ship fly under the bar
	}
	p.Fill(bar, backing)
	edge := fix.BoxAt(fix.V(0, barHeight), fix.V(width, 1))
	if p.Fill(edge, gfx.RGB(troughColour)); r.hud.Shows("clock") {
		edge.Max.X = edge.Max.X.Scale(fix.Num(r.ticksLeft(w)), fix.Num(r.limit))
		p.Fill(edge, clockColour(w))
	}
}

func (r *rules) drawWarnings(p gfx.Painter) {
	for _, e := range r.coming(p.World) {
		left := e.at - p.World.Clock()
		if left == 0 {
			continue
		}
		size := e.box.Size()
		p.Circle(e.box.Centre(), max(size.X, size.Y)/2+4*fix.One+fix.Int(left)/6, gfx.RGBA(0xffc428b0))
		ticks := warningTicks - left
		if p.ReducedFlashing() {
			ticks = 0
		}
		p.Sprite("warning", "", ticks, e.box.Centre(), gfx.Style{})
	}
}

func clockColour(w *sim.World) color.NRGBA {
	if rulesOf(w).ticksLeft(w) <= 2*countdownTicks {
		return gfx.RGB(0xffc428)
	}
	return gfx.RGB(0x6af0ff)
}

func drawMultiplier(p gfx.Painter, at fix.Vec) {
	ship, style := shipOrWreck(p.World), gfx.TextStyle{Colour: gfx.RGB(0x5a6494)}
	if ship.multiplier > 1 {
		style.Colour = gfx.RGB(chainColour)
	}
	p.Number(int(ship.multiplier), 1, fix.Vec{X: p.Text("x", at, style) + fix.One, Y: at.Y}, style)
	fuse := fix.BoxAt(at.Add(fix.V(fuseLeft, 2)), fix.V(fuseWidth, 3))
	p.Fill(fuse, gfx.RGB(troughColour))
	fuse.Max.X = fuse.Min.X + fix.Int(fuseWidth*int(ship.chain))/chainTicks
	p.Fill(fuse, gfx.RGB(chainColour))
}
