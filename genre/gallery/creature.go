package gallery

import (
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// Depths, from 0 at the screen to 255 at the horizon.
const (
	// Foreground is the depth from which a creature can bite.
	Foreground = 24 * fix.One
	// Distance is the farthest that a creature goes: just in front of the mountains.
	Distance = 232 * fix.One

	middleFrom, farFrom = 72 * fix.One, 152 * fix.One
)

const (
	aimSlack    = 2 * fix.One // how far outside a body the usual shot still hits
	flinchTicks = 6
	snapTicks   = 12 // that a bite shows for
	bossShake   = 24
	pointsLift  = 10 // units, to clear the crosshair
	hazeDepth   = 16 // in which it fades, short of the Distance
)

// sizeNames is the animations of a flyer, and the keys of its table's size.
var sizeNames = [...]string{"near", "middle", "far"}

// Creature is something to shoot. A struct that embeds it first, and has an Update that calls Fly, is a behaviour that
// creatures.toml can name. The genre sees to the rest: its arrivals, its wounds, its bites and its score.
//
// The struct may have a Start of its own, which picks a place with Fly. Start is called again while the place is
// taken. To leave the field, call World.Remove; the creature comes back after its delay.
type Creature struct {
	sim.Actor
	// Life is what shots have left of it.
	Life int32

	depth        fix.Num
	hunger       fix.Num // grows in the foreground until the next bite
	flinch, snap uint8   // ticks left to show a wound and a bite
}

// creature is any actor that embeds Creature.
type creature interface {
	sim.Starter
	asCreature() *Creature
}

func (c *Creature) asCreature() *Creature { return c }

func creatureOf(w *sim.World, a *sim.Actor) *Creature {
	if whole, ok := sim.Is[creature](w, a); ok {
		return whole.asCreature()
	}
	return nil
}

// breed returns the number of the creature's table. One that Go code spawns without a table borrows the first.
func (c *Creature) breed(w *sim.World) int {
	return max(slices.Index(rulesOf(w).kinds, w.Kind(&c.Actor)), 0)
}

func (c *Creature) table(w *sim.World) *breed { return &rulesOf(w).breeds[c.breed(w)] }

// Start puts the creature in the Distance, anywhere in the sky.
func (c *Creature) Start(w *sim.World) {
	field := Field(w)
	c.Fly(w, fix.Vec{X: w.Between(field.Max.X/8, field.Max.X*7/8), Y: w.Between(field.Max.Y/5, field.Max.Y*9/16)}, Distance)
}

// Speed returns the speed in the creature's table, times the night's.
func (c *Creature) Speed(w *sim.World) fix.Num { return c.table(w).speed.Mul(rulesOf(w).night.pace) }

// Depth returns the depth that Fly last set. Z is the same without its fraction.
func (c *Creature) Depth() fix.Num { return c.depth }

// Fly moves the creature's centre to a place, as far as its body stays on the Field, and to a depth from 0 to the
// Distance. The depth chooses its size and its animation: "far", "middle" or "near", or "bite" as it bites.
func (c *Creature) Fly(w *sim.World, centre fix.Vec, depth fix.Num) {
	before := c.Centre()
	c.depth = depth.Clamp(0, Distance)
	c.Z = uint8(c.depth.Floor())
	size := 0
	if c.depth >= farFrom {
		size = 2
	} else if c.depth >= middleFrom {
		size = 1
	}
	c.Size = c.table(w).sizes[size]
	if c.snap > 0 && size == 0 {
		c.Play("bite")
	} else {
		c.Play(sizeNames[size])
	}
	c.SetCentre(centre)
	room := Field(w).Max.Sub(c.Size)
	c.Pos = fix.Vec{X: c.Pos.X.Clamp(0, room.X), Y: c.Pos.Y.Clamp(0, room.Y)}
	if c.Age == 0 { // it is arriving
		c.Life = rulesOf(w).night.life[c.breed(w)]
	} else {
		c.Vel = c.Centre().Sub(before)
	}
}

// within reports whether a shot at a place hits, with a gun of the given reach.
func (c *Creature) within(reach fix.Num, shot fix.Vec) bool {
	centre := c.Centre()
	across, down := (c.Size.X/2 + aimSlack).Mul(reach), (c.Size.Y/2 + aimSlack).Mul(reach)
	return (shot.X-centre.X).Abs() <= across && (shot.Y-centre.Y).Abs() <= down
}

func (c *Creature) wound(w *sim.World, power int32) {
	b := c.table(w)
	if c.Life = max(c.Life-power, 0); c.Life > 0 {
		c.flinch = flinchTicks
		w.Sound("hit")
		effect(w, "spark", c.Centre(), c.Z)
		return
	}
	if p := sim.As[pickup](w, &c.Actor); p != nil {
		p.take(w)
	} else {
		w.Sound(b.killSound)
		effect(w, "puff", c.Centre(), c.Z)
	}
	effect(w, "spark", c.Centre(), c.Z)
	if b.boss {
		for corner := range 4 {
			effect(w, "puff", c.Pos.Add(fix.Vec{X: c.Size.X * fix.Num(corner%2), Y: c.Size.Y * fix.Num(corner/2)}), c.Z)
		}
		w.Shake(bossShake)
		w.Emit(sim.Event{Kind: sim.EventFlash, Amount: flinchTicks})
	}
	if b.score > 0 {
		w.AddScore(b.score)
		w.Emit(sim.Event{Kind: sim.EventPoints, At: c.Centre().Sub(fix.V(0, pointsLift)), Z: c.Z, Amount: b.score})
	}
	w.Remove(&c.Actor)
}

// prey runs after the creature has moved. One in the foreground bites when it is hungry enough.
func (c *Creature) prey(w *sim.World) {
	c.flinch, c.snap = max(c.flinch, 1)-1, max(c.snap, 1)-1
	b := c.table(w)
	if w.Outcome() == sim.Won && b.bite > 0 { // no vampire outlasts the dawn
		effect(w, "puff", c.Centre(), c.Z)
		w.Remove(&c.Actor)
		return
	}
	c.Harmful = b.bite > 0 && c.depth <= Foreground
	if !c.Harmful || w.Outcome() != sim.Playing {
		return
	}
	appetite := fix.Int(b.biteEvery)
	if c.hunger += rulesOf(w).night.hunger; c.hunger >= appetite {
		c.hunger %= appetite
		c.snap = snapTicks
		effect(w, "drops", c.Centre(), 0)
		hunterOf(w).hurt(w, b.bite)
	}
}

// Report adds the creature's life to traces.
func (c *Creature) Report(*sim.World) []sim.Figure {
	return []sim.Figure{sim.IntFigure("life", c.Life)}
}

// Draw draws the creature's sprite, pale just after a hit, and under it what is left of its life.
func (c *Creature) Draw(p gfx.Painter) {
	p.Actor(&c.Actor, c.style(p))
	if full := rulesOf(p.World).night.life[c.breed(p.World)]; c.Life < full || c.table(p.World).boss {
		width := (c.Size.X / 2).Floor() + 4
		corner := fix.V(c.Centre().X.Round()-width/2, min(c.Feet().Y, Field(p.World).Max.Y-6*fix.One).Round()+3)
		p.Fill(fix.BoxAt(corner, fix.V(width, 1)).Grow(fix.One), ink)
		p.Fill(fix.BoxAt(corner, fix.V(max(width*int(min(c.Life, full))/int(full), 1), 1)), gold)
	}
}

func (c *Creature) style(p gfx.Painter) (style gfx.Style) {
	if c.flinch > 0 && !p.ReducedFlashing() {
		style.Tint = bone
		style.Tint.A = c.flinch * (255 / flinchTicks)
	}
	// Things come out of the haze, and go back into it.
	if haze := (c.depth - Distance).Floor() + hazeDepth; haze > 0 {
		style.Fade = uint8(haze * 128 / hazeDepth)
	}
	return style
}
