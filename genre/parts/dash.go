package parts

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// Dash is the numbers of a hero's dash.
type Dash struct {
	Length      fix.Num
	Ticks, Rest uint8
}

// ReadDash reads them from the table [hero] of game.toml.
func ReadDash(hero *content.Value, usualLength fix.Num) Dash {
	return Dash{
		Length: hero.Get("dash-length").Num(usualLength, fix.One, fix.Int(256)),
		Ticks:  uint8(hero.Get("dash-ticks").Int(12, 4, 120)),
		Rest:   uint8(hero.Get("dash-rest-ticks").Int(10, 0, 120)),
	}
}

// Stride returns how far a dash goes on a tick, with so many left. The strides add up to exactly its Length.
func (d Dash) Stride(left uint8) fix.Num {
	return d.Length.Scale(fix.Num(left), fix.Num(d.Ticks)) - d.Length.Scale(fix.Num(left)-1, fix.Num(d.Ticks))
}

// DrawTrail leaves fading copies of a picture behind an actor that has dashed for some ticks.
func (d Dash) DrawTrail(p gfx.Painter, a *sim.Actor, ticks int, step *content.Step, at fix.Vec) {
	const copies, ticksApart, tint = 3, 2, 0x7af5d6ff
	for i := min(ticks/ticksApart, copies); i > 0; i-- {
		back := a.Ahead(d.Length.Scale(fix.Num(i*ticksApart), fix.Num(d.Ticks)))
		p.Above(-1).Step(step, at.Sub(back), gfx.Style{Mirror: a.FacingLeft, Fade: uint8(70 + 50*i), Tint: gfx.RGBA(tint)})
	}
}
