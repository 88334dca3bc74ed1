package parts

import (
	"cmp"
	"image"
	"image/color"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

const (
	entryGap = 11 * fix.One
	iconGap  = 2 * fix.One
	labelGap = 3 * fix.One
	rowStep  = 16

	inkColour    = 0x1a1c2c
	barColour    = 0xe5394a
	troughColour = 0x565f80
)

var usualMargin = image.Pt(8, 7)

// DrawStatus implements gfx.StatusDrawer.
func (h *HUD) DrawStatus(p gfx.Painter) {
	for i := range h.rows {
		row := &h.rows[i]
		pen := hudPen{Painter: p, hud: h, top: fix.Int(row.at.Y)}
		if row.at.Y >= h.band {
			pen.text.Outline = gfx.RGB(inkColour)
		}
		pen.drawRow(row)
	}
}

// hudPen draws along one row. Each of its methods takes the x to start at, and returns the x for what follows.
type hudPen struct {
	gfx.Painter
	hud  *HUD
	top  fix.Num
	text gfx.TextStyle
}

func (p hudPen) at(x fix.Num) fix.Vec { return fix.Vec{X: x, Y: p.top} }

func (p hudPen) drawRow(row *hudRow) {
	x := fix.Int(row.at.X)
	if row.align == gfx.Centre {
		total := -entryGap
		for i := range row.entries {
			if width := p.widthOf(&row.entries[i]); width > 0 {
				total += width + entryGap
			}
		}
		x -= fix.Int(total.Floor() / 2)
	}
	for i := range row.entries {
		e := &row.entries[i]
		if row.align != gfx.Right {
			if next := p.entry(x, e); next > x {
				x = next + entryGap
			}
		} else if width := p.widthOf(e); width > 0 {
			p.entry(x-width, e)
			x -= width + entryGap
		}
	}
}

// widthOf measures an entry by drawing it where nothing shows.
func (p hudPen) widthOf(e *hudEntry) fix.Num {
	p.Painter = p.Clip(fix.Box{})
	return p.entry(0, e)
}

func (p hudPen) entry(x fix.Num, e *hudEntry) fix.Num {
	if e.Shown != nil && !e.Shown(p.World) {
		return x
	}
	if e.Colour != nil && e.As != AsBar {
		p.text.Colour = e.Colour(p.World)
	}
	end := x + fix.Int(e.Slot)
	switch {
	case e.Draw != nil:
		e.Draw(p.Painter, p.at(x))
	case e.AlignRight:
		p.text.Align = gfx.Right
		p.contents(end, e)
	case e.Slot > 0:
		p.contents(x, e)
	default:
		return p.contents(x, e)
	}
	return end
}

func (p hudPen) contents(x fix.Num, e *hudEntry) fix.Num {
	if e.As == asItems {
		return p.items(x, e.label)
	}
	icon := e.icon
	if e.keyIcon {
		icon = p.hud.keyIcon
	}
	if e.As != AsIcons {
		x = p.icon(x, icon, gfx.Style{})
	}
	if x = p.label(x, e.label); e.As == asLabel {
		return x
	}
	value, most := e.Value(p.World), 0
	if e.Max != nil {
		most = e.Max(p.World)
	}
	switch e.As {
	case AsFraction:
		return p.number(p.write(p.number(x, value, e.Digits), "/"), most, 1)
	case AsIcons:
		if e.Max == nil {
			most = value
		}
		return p.icons(x, value, most, icon, e.empty)
	case AsBar:
		return p.bar(x, value, most, e)
	case AsTime:
		return p.time(x, max(value, 0))
	case AsSeconds:
		value = int((int64(max(value, 0)) + sim.TicksPerSecond - 1) / sim.TicksPerSecond)
	}
	return p.number(x, value, e.Digits)
}

func (p hudPen) write(x fix.Num, text string) fix.Num { return p.Text(text, p.at(x), p.text) }

func (p hudPen) number(x fix.Num, n, digits int) fix.Num { return p.Number(n, digits, p.at(x), p.text) }

func (p hudPen) label(x fix.Num, label string) fix.Num {
	if label == "" {
		return x
	}
	return p.write(x, p.Translate(label)) + labelGap
}

func (p hudPen) time(x fix.Num, ticks int) fix.Num {
	seconds := ticks / sim.TicksPerSecond
	x = p.write(p.number(x, seconds/60, 1), ":")
	x = p.write(p.number(x, seconds%60, 2), ".")
	return p.number(x, ticks%sim.TicksPerSecond*10/sim.TicksPerSecond, 1)
}

func (p hudPen) icon(x fix.Num, icon hudIcon, style gfx.Style) fix.Num {
	at, ticks := p.at(x).Add(fix.V(icon.origin.X, icon.origin.Y)), p.World.Tick()
	if icon.still {
		ticks = 0
	}
	switch {
	case icon.animation != nil:
		p.Step(icon.animation.At(ticks), at, style)
	case icon.standard != "":
		p.Sprite("hud", icon.standard, ticks, at, style)
	default:
		return x
	}
	return x + fix.Int(icon.width) + iconGap
}

// icons draws a row of which the first are full. One that would be wider than the screen becomes a number.
func (p hudPen) icons(x fix.Num, filled, count int, full, empty hudIcon) fix.Num {
	if count > p.World.Stage.Game.View.X/(full.width+iconGap.Floor()) {
		return p.number(p.icon(x, full, gfx.Style{}), filled, 1)
	}
	for i := range count {
		switch {
		case i < filled:
			x = p.icon(x, full, gfx.Style{})
		case empty.width > 0:
			x = p.icon(x, empty, gfx.Style{})
		default:
			x = p.icon(x, full, gfx.Style{Tint: gfx.RGBA(troughColour<<8 | 0xe0), Fade: 48})
		}
	}
	return x
}

// bar looks empty or full only when it is.
func (p hudPen) bar(x fix.Num, value, most int, e *hudEntry) fix.Num {
	width, colour := e.barWidth, gfx.RGB(barColour)
	if e.Colour != nil {
		colour = cmp.Or(e.Colour(p.World), colour)
	}
	frame := fix.BoxAt(p.at(x), fix.V(width+2, gfx.CapHeight))
	inside := frame.Grow(-fix.One)
	p.Fill(frame, gfx.RGB(inkColour))
	p.Fill(inside, gfx.RGB(troughColour))
	if value <= 0 || most <= 0 {
		return frame.Max.X
	}
	if value < most {
		inside.Max.X = inside.Min.X + fix.Int(max(int(int64(width)*int64(value)/int64(most)), 1))
	}
	p.Fill(inside, colour)
	inside.Max.Y = inside.Min.Y + fix.One
	p.Fill(inside, color.NRGBA{R: 255, G: 255, B: 255, A: 96})
	return frame.Max.X
}
