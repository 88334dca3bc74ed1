package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Pulley is one of two platforms on a rope. The one that the hero stands on sinks, and the other rises as much.
type Pulley struct {
	physics.Platform
	Partner sim.Ref `tiled:"partner"`
	Rise    fix.Num `tiled:"rise,0.25,4096"` // tiles up to its wheel

	wheel   fix.Num // the y at which the rope snaps
	speed   fix.Num // downward
	snapped bool
}

const (
	pulleyGain   = fix.One / 32
	pulleySpeed  = fix.One
	snapPoints   = 1000
	wheelRadius  = 7 * fix.One
	ropeLight    = 0xe8a85c
	ropeDark     = 0x6e3828
	pulleyGoneBy = 4 * content.TileSide // below the map, where a fallen platform stops
)

func pulleyKind() *sim.Kind {
	return sim.Define("pulley", Pulley{Rise: 4 * fix.One}, sim.Traits{
		Help: "One of two platforms on a rope; link it to its partner",
		Size: fix.V(48, 8), Zone: true, Powers: sim.Supports | sim.MovesPlayer, Animations: platformAnimations, Sounds: []string{"snap"},
	})
}

func (p *Pulley) prepare(_ *rules, room *sim.Room, object *content.Object, problems *content.Problems) {
	p.wheel = p.Pos.Y - p.Rise*content.TileUnits
	for other := range sim.PlacedAs[Pulley](room) {
		if p.Partner == (sim.Ref{}) && other.Partner == p.Ref() {
			p.Partner = other.Ref()
		}
	}
	placed := room.Find(p.Partner)
	if placed == nil {
		problems.Add(room.Problem(object.Place(), "no partner; set its \"partner\" property to the other platform"))
		return
	}
	partner := sim.PartOf[Pulley](*placed)
	switch {
	case partner == nil || partner == p:
		problems.Add(room.Problem(object.Place(), "its partner is %s; set its \"partner\" property to another pulley", placed.Object.Place()))
		return
	case partner.Partner == sim.Ref{}:
		partner.Partner = p.Ref()
	case partner.Partner != p.Ref():
		problems.Add(room.Problem(object.Place(), "its partner, %s, is on another rope; give each pulley one partner", placed.Object.Place()))
	}
}

// Update implements sim.Behaviour. The first of the pair moves both, so that the rope keeps its length.
func (p *Pulley) Update(w *sim.World) {
	partner, hero := sim.As[Pulley](w, w.Get(p.Partner)), w.Player()
	if partner == nil || hero == nil || p.Partner.ID() < p.Ref().ID() {
		return
	}
	switch here, there := p.Carries(hero), partner.Carries(hero); {
	case p.snapped:
		p.fall(w)
		partner.fall(w)
	case here && !there:
		p.sink(w, partner)
	case there && !here:
		partner.sink(w, p)
	default:
		p.speed, partner.speed = 0, 0
	}
}

func (p *Pulley) sink(w *sim.World, partner *Pulley) {
	p.speed, partner.speed = min(p.speed+pulleyGain, pulleySpeed), 0
	step := min(p.speed, partner.Pos.Y-partner.wheel)
	p.Pos.Y += step
	partner.Pos.Y -= step
	if partner.Pos.Y <= partner.wheel {
		p.snapped, partner.snapped = true, true
		w.Award(snapPoints, p.Centre())
		w.Sound("snap")
		w.Shake(6)
	}
}

func (p *Pulley) fall(w *sim.World) {
	if p.Pos.Y < w.Room.Bounds.Max.Y+pulleyGoneBy {
		p.speed = min(p.speed+physics.Gravity/2, physics.MaxFall)
		p.Pos.Y += p.speed
	}
}

// Idle implements sim.Mechanism.
func (p *Pulley) Idle(*sim.World) bool { return true }

// Stage implements sim.Mechanism.
func (p *Pulley) Stage(*sim.World) int { return oneIf(p.snapped) }

// HasStages implements sim.Mechanism. The first of the pair stands for both.
func (p *Pulley) HasStages(*sim.Kind) bool { return p.Partner.ID() > p.Ref().ID() }

// State implements sim.Stater.
func (p *Pulley) State(*sim.World) string {
	if p.snapped {
		return "snapped"
	}
	return "hanging"
}

// Draw implements gfx.Drawer.
func (p *Pulley) Draw(painter gfx.Painter) {
	painter.Pieces(&p.Actor, gfx.Style{})
	partner := sim.As[Pulley](painter.World, painter.World.Get(p.Partner))
	if partner == nil {
		return
	}
	behind := painter.Above(-1)
	axle, partnerAxle := p.axle(partner), partner.axle(p)
	end := p.Pos.Y
	if p.snapped {
		end = axle.Y + content.TileSide
	} else if p.Ref().ID() < p.Partner.ID() {
		drawRope(behind, axle.Sub(fix.Vec{Y: wheelRadius}), partnerAxle.Sub(fix.Vec{Y: wheelRadius}), fix.V(0, 1))
	}
	drawRope(behind, fix.Vec{X: p.Centre().X - fix.One, Y: axle.Y}, fix.Vec{X: p.Centre().X - fix.One, Y: end}, fix.V(1, 0))
	behind.Sprite("wheel", "turn", 2*(p.Pos.Y-p.wheel).Abs().Floor(), axle, gfx.Style{Mirror: axle.X < p.Centre().X})
}

// axle returns the middle of the wheel, which lies toward the partner so that the rope hangs from its rim.
func (p *Pulley) axle(partner *Pulley) fix.Vec {
	x := p.Centre().X
	return fix.Vec{X: x + (partner.Centre().X - x).Sign().Times(wheelRadius), Y: p.wheel - wheelRadius}
}

func drawRope(p gfx.Painter, from, to, shade fix.Vec) {
	p.Line(from.Add(shade), to.Add(shade), gfx.RGB(ropeDark))
	p.Line(from, to, gfx.RGB(ropeLight))
}
