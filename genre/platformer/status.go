package platformer

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

const (
	statusMargin = 8  // from the sides of the screen
	statusTop    = 7  // of the text
	iconStep     = 11 // between icons

	inkColour   = 0x1a1c2c
	metColour   = 0xffd75e
	spentColour = 0xaab4c8
)

// DrawStatus implements gfx.StatusDrawer.
func (r *rules) DrawStatus(p gfx.Painter) {
	w := p.World
	hero := HeroOf(w)
	if hero == nil {
		return
	}
	x := fix.Int(statusMargin)
	for heart := range r.hearts {
		x = drawIcon(p, x, "heart", "heart-empty", heart < hero.Lives)
	}
	text := gfx.TextStyle{Outline: gfx.RGB(inkColour)}
	if r.gems > 0 {
		x = drawIcon(p, x+fix.Int(iconStep), "gem", "", true)
		x = p.Number(int(hero.Gems), 1, statusAt(x), text)
		x = p.Number(r.gems, 1, statusAt(p.Text("/", statusAt(x), text)), text)
	}
	if r.hasDiamond {
		drawIcon(p, x+fix.Int(iconStep), "diamond", "diamond-empty", hero.Diamond)
	}

	right := w.View().Size().X - fix.Int(statusMargin)
	score := text
	score.Align = gfx.Right
	if r.gemScoreMet(w, hero) {
		score.Colour = gfx.RGB(metColour)
	}
	p.Number(w.Score(), 6, statusAt(right), score)
	if r.timeLimit > 0 && w.Clock() > r.timeLimit {
		text.Colour = gfx.RGB(spentColour)
	}
	drawClock(p, right-fix.Int(96), w.Clock(), text)
	drawMessages(p)
}

func statusAt(x fix.Num) fix.Vec { return fix.Vec{X: x, Y: fix.Int(statusTop)} }

func drawIcon(p gfx.Painter, x fix.Num, full, empty string, isFull bool) (next fix.Num) {
	if !isFull {
		full = empty
	}
	p.Sprite("hud", full, p.World.Tick(), statusAt(x).Add(fix.V(4, 3)), gfx.Style{})
	return x + fix.Int(iconStep)
}

func drawClock(p gfx.Painter, x fix.Num, ticks int, text gfx.TextStyle) {
	seconds := ticks / sim.TicksPerSecond
	x = p.Number(seconds/60, 1, statusAt(drawIcon(p, x, "clock", "", true)), text)
	x = p.Number(seconds%60, 2, statusAt(p.Text(":", statusAt(x), text)), text)
	p.Number(ticks%sim.TicksPerSecond*10/sim.TicksPerSecond, 1, statusAt(p.Text(".", statusAt(x), text)), text)
}
