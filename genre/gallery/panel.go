package gallery

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// These differ in brightness, not only in hue, so that coloured glasses keep them apart.
var (
	ink   = gfx.RGB(0x120e20)
	slate = gfx.RGB(0x38335a)
	lilac = gfx.RGB(0xa9a0cf)
	bone  = gfx.RGB(0xfff6e0)
	gold  = gfx.RGB(0xf2cf6b)
	amber = gfx.RGB(0xb98a4e)
	rose  = gfx.RGB(0xe895ad)
	wine  = gfx.RGB(0x5e2450)
	dawn  = gfx.RGB(0xffbe82)
)

// The panel's layout, in units from the top left of its picture.
const (
	iconX, iconY     = 29, 16
	gunLeft, gunEnd  = 59, 148
	lifeLeft         = 157
	scoreEnd         = 314
	topRow, lowerRow = 6, 19
	blockPitch       = 5
	pipsWidth        = 45
)

const (
	lowLife    = 8  // blocks
	biteTicks  = 14 // that the edges of the field darken for
	recoil     = 5  // ticks
	endingFade = 60 // ticks
)

// DrawStatus draws the light over the field, the panel and the crosshair.
func (r *rules) DrawStatus(p gfx.Painter) {
	h := hunterOf(p.World)
	r.drawLight(p, h)
	p.Fill(fix.Box{Min: fix.Vec{X: p.Seen().Min.X, Y: r.field.Max.Y}, Max: p.Seen().Max}, ink)
	corner := fix.Vec{X: r.field.Centre().X - viewWidth/2*fix.One, Y: r.field.Max.Y}
	p.Sprite("panel", "", p.World.Tick(), corner, gfx.Style{})
	r.drawGun(p, h, corner)
	drawLife(p, h, corner.Add(fix.V(lifeLeft, topRow)))

	label, figure := gfx.TextStyle{Colour: lilac}, gfx.TextStyle{Colour: bone}
	end := p.Text(p.Translate("NIGHT"), corner.Add(fix.V(lifeLeft, lowerRow)), label)
	p.Number(r.night.number, 0, fix.Vec{X: end + 4*fix.One, Y: corner.Y + lowerRow*fix.One}, figure)
	label.Align, figure.Align = gfx.Right, gfx.Right
	p.Text(p.Translate("SCORE"), corner.Add(fix.V(scoreEnd-8*gfx.DigitWidth-3, lowerRow)), label)
	p.Number(p.World.Score(), 8, corner.Add(fix.V(scoreEnd+1, lowerRow)), figure)
	if p.World.Outcome() == sim.Playing {
		r.drawCrosshair(p.Shifted(h.Z), h)
	}
}

func (r *rules) drawLight(p gfx.Painter, h *hunter) {
	field := fix.Box{Min: p.Seen().Min, Max: fix.Vec{X: p.Seen().Max.X, Y: r.field.Max.Y}}
	if light := dawn; r.daylight(p.World) > 0 {
		light.A = uint8(r.daylight(p.World) / 8)
		p.Fill(field, light)
	}
	shade := wine
	if p.World.Outcome() == sim.Lost {
		shade.A = uint8(60 + min(h.ended, endingFade)*120/endingFade)
		p.Fill(field, shade)
	} else if left := biteTicks - (h.Age - h.bitten); h.bitten > 0 && left > 0 && !p.ReducedFlashing() {
		const rings = 6
		for ring := range int32(rings) {
			shade = rose
			shade.A = uint8(left * (rings - ring) * 150 / (biteTicks * rings))
			p.Outline(r.field.Grow(-fix.Int(int(ring))), shade)
		}
	}
}

func (r *rules) drawGun(p gfx.Painter, h *hunter, corner fix.Vec) {
	g, held := &r.guns[h.gun], h.ammo[h.gun]
	p.Sprite(g.sprite, "icon", int(h.Age), corner.Add(fix.V(iconX-h.kick()/2, iconY)), gfx.Style{})
	p.Clip(fix.BoxAt(corner, fix.V(gunEnd, panelHeight))).Text(p.Translate(g.label), corner.Add(fix.V(gunLeft, topRow)), gfx.TextStyle{Colour: gold})

	style := gfx.TextStyle{Colour: lilac, Align: gfx.Right}
	p.Number(int(held.reserve), 3, corner.Add(fix.V(gunEnd+1, lowerRow)), style)
	p.Text("/", corner.Add(fix.V(gunEnd-3*gfx.DigitWidth, lowerRow)), style)
	style.Colour = bone
	p.Number(int(held.loaded), 0, corner.Add(fix.V(gunEnd-4*gfx.DigitWidth, lowerRow)), style)

	at := corner.Add(fix.V(gunLeft, lowerRow))
	if held.loaded == 0 {
		warning := gfx.TextStyle{Colour: rose}
		if pulse(p) {
			warning.Colour = bone
		}
		p.Text(p.Translate("RELOAD"), at, warning)
		return
	}
	// A small clip is a row of rounds. A large one is packed into as many rows of dots as it needs.
	rows := (2*int(g.clip) + pipsWidth - 1) / pipsWidth
	across := (int(g.clip) + rows - 1) / rows
	pitch := fix.V(min(pipsWidth/across, 5), 8/rows)
	size := fix.Vec{X: max(pitch.X*2/3/fix.One, 1) * fix.One, Y: max(pitch.Y-fix.One, fix.One)}
	for i := range int(g.clip) {
		round := fix.BoxAt(at.Add(fix.Vec{X: pitch.X * fix.Num(i/rows), Y: pitch.Y * fix.Num(i%rows)}), size)
		if i >= int(held.loaded) {
			p.Fill(round, slate)
			continue
		}
		p.Fill(round, gold)
		round.Max.Y = round.Min.Y + size.Y/3
		p.Fill(round, bone)
	}
}

func drawLife(p gfx.Painter, h *hunter, at fix.Vec) {
	const height = 8
	bright, dark := gold, amber
	if h.blocks() <= lowLife && pulse(p) {
		bright, dark = bone, rose
	} else if h.blocks() <= lowLife {
		bright, dark = rose, rose
	}
	for i := range int32(lifeBlocks) {
		block := fix.BoxAt(at.Add(fix.V(int(i)*blockPitch-1, -1)), fix.V(blockPitch-1, height))
		p.Fill(block, slate)
		// The last block drains from the top.
		if parts := min(h.Lives-i*blockParts, blockParts); parts > 0 {
			block.Min.Y = block.Max.Y - fix.Int(int(parts*height+blockParts-1)/blockParts)
			p.Fill(block, dark)
			block.Max = block.Max.Sub(fix.V(1, 1))
			p.Fill(block, bright)
		}
	}
}

func (r *rules) drawCrosshair(p gfx.Painter, h *hunter) {
	if !p.World.View().Grow(panelHeight * fix.One).Contains(h.Pos) {
		return
	}
	var style gfx.Style
	empty := h.ammo[h.gun].loaded == 0
	if empty {
		style.Fade = 110
	} else if h.target(p.World) != nil {
		style.Tint = gold
		style.Tint.A = 110
	}
	p.Sprite(r.guns[h.gun].sprite, "crosshair", int(h.Age), h.Pos.Sub(fix.V(0, h.kick()/2)), style)
	if empty && r.field.Contains(h.Pos) {
		p.Text(p.Translate("RELOAD"), h.Pos.Add(fix.V(0, 13)), gfx.TextStyle{Colour: bone, Outline: ink, Align: gfx.Centre})
	}
}

// kick is from 0 to recoil: how lately the gun was fired.
func (h *hunter) kick() int {
	if h.fired == 0 {
		return 0
	}
	return int(max(recoil-(h.Age-h.fired), 0))
}

// pulse is the slow beat of a warning.
func pulse(p gfx.Painter) bool { return !p.ReducedFlashing() && p.World.Tick()/20%2 == 0 }
