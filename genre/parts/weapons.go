package parts

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Weapons is the numbers of a hero's sword and shots.
type Weapons struct {
	SwordTicks, ShotTicks   uint8 // from one to the next
	SwordDamage, ShotDamage int
	ShotSpeed               fix.Num
}

// ReadWeapons reads them from the table [hero] of game.toml.
func ReadWeapons(hero *content.Value) Weapons {
	return Weapons{
		SwordTicks:  uint8(hero.Get("sword-ticks").Int(16, 2, 120)),
		SwordDamage: hero.Get("sword-damage").Int(1, 1, 1_000_000),
		ShotTicks:   uint8(hero.Get("shot-ticks").Int(14, 2, 120)),
		ShotDamage:  hero.Get("shot-damage").Int(1, 1, 1_000_000),
		ShotSpeed:   hero.Get("shot-speed").Num(5*fix.One, fix.One/16, fix.Int(16)),
	}
}

// Swing is one swing of a sword, which hits each actor once. Embed it in the actor that stands for the blade.
type Swing struct {
	// struck is the IDs of the actors that it has hit and that live on. When it is full, the swing hits no more.
	struck [12]int32
}

// Cut strikes the actors and breaks the tiles in a box, and reports whether it hit anything.
func (s *Swing) Cut(w *sim.World, box fix.Box, damage int) (hit bool) {
	for a := range w.Actors() {
		id, vacant := int32(a.Ref().ID()), slices.Index(s.struck[:], 0)
		if a.Box().Overlaps(box) && vacant >= 0 && !slices.Contains(s.struck[:], id) && Strike(w, a, damage) {
			if hit = true; w.Alive(a) {
				s.struck[vacant] = id
			}
		}
	}
	return Break(w, box) || hit
}

// Shot is the hero's. It flies straight until it hits something or is out of view.
type Shot struct {
	sim.Actor
	damage int32
}

const shotName = "hero-shot"

// ShotKind returns the kind "hero-shot". It is drawn as the animation "fly" of the sprite "bolt", which the genre
// supplies along with any further effects.
func ShotKind(effects ...string) *sim.Kind {
	return sim.Define(shotName, Shot{}, sim.Traits{
		Size: fix.V(4, 4), SpawnOnly: true, Sprite: sim.NoSprite, Powers: sim.Passive,
		Sounds: []string{"fire", "strike", "smash"}, Effects: slices.Concat(effects, []string{"bolt", "fizzle", "impact", "rubble", "leaves"}),
	})
}

// Fire shoots from a place, the way that an actor faces. The place should be within the actor, so that the shot cannot
// start beyond a wall.
func (arms *Weapons) Fire(w *sim.World, by *sim.Actor, from fix.Vec) {
	w.Sound("fire")
	if s := sim.As[Shot](w, w.Spawn(shotName, from)); s != nil {
		s.SetCentre(from)
		s.FacingLeft, s.FacingY, s.Vel, s.damage = by.FacingLeft, by.FacingY, by.Ahead(arms.ShotSpeed), int32(arms.ShotDamage)
	}
}

// Update implements sim.Behaviour.
func (s *Shot) Update(w *sim.World) {
	before := s.Box()
	stoppedX, stoppedY := physics.Fly(w, &s.Actor, s.Vel)
	// It reaches just into what has stopped it.
	swept := before.Union(s.Box().Add(s.Ahead(1)))
	switch {
	case s.strike(w, swept) || Break(w, swept):
	case stoppedX || stoppedY:
		w.Effect("fizzle", s.Centre())
	case s.Box().Overlaps(w.View().Grow(content.TileSide)):
		return
	}
	w.Remove(&s.Actor)
}

func (s *Shot) strike(w *sim.World, box fix.Box) bool {
	for a := range w.Actors() {
		if a.Box().Overlaps(box) && Strike(w, a, int(s.damage)) {
			return true
		}
	}
	return false
}

// State implements sim.Stater.
func (*Shot) State(*sim.World) string { return "fly" }

// Draw implements gfx.Drawer.
func (s *Shot) Draw(p gfx.Painter) {
	if bolt := p.Find("bolt"); bolt != nil {
		p.Step(bolt.Facing(content.KeyOf("fly"), s.FacingY).At(int(s.Age)), s.Centre(), gfx.Style{Mirror: s.FacingLeft})
	}
}
