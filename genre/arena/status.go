package arena

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

const (
	barHeight = 13
	barText   = 3 // the top of its words
	barMargin = 6
	lifeWidth = 11
	chainBar  = 40
)

// DrawStatus draws the marks where enemies are about to enter, and the status bar.
func (r *rules) DrawStatus(p gfx.Painter) {
	w := p.World
	if w.Outcome() == sim.Playing {
		r.drawWarnings(p.InWorld().Depth(0))
	}
	ship, width := shipOrWreck(w), w.Stage.Game.View.X
	bar := fix.Box{Max: fix.V(width, barHeight)}
	backing := gfx.RGBA(0x070714e0)
	if bar.Add(w.View().Min).Overlaps(ship.Box()) {
		backing.A = 0x40 // a map with no wall along its top lets the ship fly under the bar
	}
	p.Fill(bar, backing)
	for i := range int(ship.Lives) {
		p.Sprite("hud", "life", 0, fix.V(barMargin+4+i*lifeWidth, barHeight/2), gfx.Style{})
	}
	r.drawClock(p, width)
	p.Number(w.Score(), 7, fix.V(width-barMargin, barText), gfx.TextStyle{Align: gfx.Right})
	drawMultiplier(p, &ship, width*5/8)
}

func (r *rules) drawWarnings(p gfx.Painter) {
	for _, e := range r.coming(p.World) {
		left := e.at - p.World.Tick()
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

func (r *rules) drawClock(p gfx.Painter, width int) {
	left, colour := r.ticksLeft(p.World), gfx.RGB(0x6af0ff)
	if left <= 2*countdownTicks {
		colour = gfx.RGB(0xffc428)
	}
	p.Sprite("hud", "clock", 0, fix.V(width/2-12, barHeight/2), gfx.Style{})
	p.Number((left+sim.TicksPerSecond-1)/sim.TicksPerSecond, 2, fix.V(width/2-5, barText), gfx.TextStyle{Colour: colour})
	p.Fill(fix.BoxAt(fix.V(0, barHeight), fix.V(width, 1)), gfx.RGB(0x1c2244))
	p.Fill(fix.BoxAt(fix.V(0, barHeight), fix.Vec{X: fix.Int(width).Scale(fix.Num(left), fix.Num(r.limit)), Y: fix.One}), colour)
}

func drawMultiplier(p gfx.Painter, ship *Ship, x int) {
	style := gfx.TextStyle{Colour: gfx.RGB(0x5a6494)}
	if ship.multiplier > 1 {
		style.Colour = gfx.RGB(0x9dff6a)
	}
	end := p.Text("x", fix.V(x, barText), style)
	p.Number(int(ship.multiplier), 1, fix.Vec{X: end + fix.One, Y: fix.Int(barText)}, style)
	fuse := fix.BoxAt(fix.V(x+16, barText+2), fix.V(chainBar, 3))
	p.Fill(fuse, gfx.RGB(0x1c2244))
	fuse.Max.X = fuse.Min.X + fix.Int(chainBar*int(ship.chain))/chainTicks
	p.Fill(fuse, gfx.RGB(0x9dff6a))
}
