package gallery

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// pickup drifts low across the foreground with the scenery, and gives rounds or life to whoever shoots it.
// Its speed is units across in a tick.
type pickup struct {
	Creature
	height fix.Num // about which its centre bobs
	gift   int8    // a gun, or giftOfLife
}

var pickupKind = sim.Define("pickup", pickup{}, sim.Traits{})

const (
	giftOfLife                  = -1
	pickupLowest, pickupHighest = 8 * fix.One, 20 * fix.One // from the panel to its feet
	pickupBob                   = 3 * fix.One
	pickupFade                  = 12 // units from each edge
)

func (p *pickup) Start(w *sim.World) {
	r, field := rulesOf(w), Field(w)
	p.Fly(w, field.Centre(), 0)
	p.height = field.Max.Y - p.Size.Y/2 - w.Between(pickupLowest, pickupHighest)
	// Its centre is always on the field, so a shot there is never a reload.
	edge := fix.Num(0)
	if r.night.heading < 0 {
		edge = field.Max.X - fix.One
	}
	p.SetCentre(fix.Vec{X: edge, Y: p.height})
	p.Vel = fix.Vec{X: r.night.heading.Times(p.Speed(w))}

	// Each gift in turn has one chance in the number seen so far, which makes them all equally likely.
	seen := min(int(p.table(w).heal), 1)
	p.gift = giftOfLife
	for i := range r.guns {
		if r.guns[i].pickup > 0 {
			if seen++; w.Random(seen) == 0 {
				p.gift = int8(i)
			}
		}
	}
}

func (p *pickup) Update(w *sim.World) {
	bob := (fix.Angle(p.Age%120*3) * fix.Degree).Sin().Mul(pickupBob)
	p.Vel.Y = p.height + bob - p.Centre().Y
	p.Pos = p.Pos.Add(p.Vel)
	if !Field(w).Contains(p.Centre()) {
		w.Remove(&p.Actor)
	}
}

func (p *pickup) take(w *sim.World) {
	if p.gift == giftOfLife {
		hunterOf(w).heal(p.table(w).heal)
		w.Sound("life")
	} else {
		hunterOf(w).arm(w, int(p.gift))
		w.Sound("ammo")
	}
}

// State names the gift: a gun, or "life".
func (p *pickup) State(w *sim.World) string {
	if p.gift == giftOfLife {
		return "life"
	}
	return rulesOf(w).guns[p.gift].name
}

func (p *pickup) Draw(painter gfx.Painter) {
	w, at := painter.World, p.Centre()
	style := p.style(painter)
	inside := min(at.X, Field(w).Max.X-at.X).Floor()
	style.Fade = uint8(max(pickupFade-inside, 0) * 192 / pickupFade)
	painter.Actor(&p.Actor, style)
	if p.gift == giftOfLife {
		painter.Sprite(w.Kind(&p.Actor).Sprite, "life", int(p.Age), at, style)
	} else {
		painter.Sprite(rulesOf(w).guns[p.gift].sprite, "pickup", int(p.Age), at, style)
	}
}
