package platformer

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// Strikable is an actor that the hero's sword and shots can hit.
type Strikable = parts.Strikable

// armState is what the hero's arms are doing, whatever the rest is.
type armState uint8

const (
	armsFree armState = iota
	swingAhead
	swingUp
	swingDown
	firing
)

func (a armState) swings() bool { return a != armsFree && a != firing }

// armPoses is the hero's animation for each armState.
var armPoses = [...]string{swingAhead: "attack", swingUp: "attack-up", swingDown: "attack-down", firing: "shoot"}

const slashName = "hero-slash"

// useArms is the guards of the arms' states. It follows the move, so that a blow starts from where the hero now is.
func (h *Hero) useArms(w *sim.World, r *rules, has ability) {
	if h.armTicks, h.attackBuffer = countDown(h.armTicks), countDown(h.attackBuffer); w.Pressed(Attack) {
		h.attackBuffer = shortTicks(r.bufferTicks + 1)
	}
	if h.armTicks == 0 {
		h.arms = armsFree
	}
	switch {
	case h.attackBuffer > 0 && has&sword != 0 && !h.arms.swings():
		h.swing(w, r)
	case has&shoot == 0:
	case h.arms == armsFree && (w.Held(sim.Fire) || h.fireQueued):
		h.fire(w, r)
	case w.Pressed(sim.Fire) && int16(h.armTicks) <= r.bufferTicks:
		h.fireQueued = true
	}
}

func (h *Hero) swing(w *sim.World, r *rules) {
	h.arms, h.armTicks, h.attackBuffer, h.fireQueued = swingAhead, r.SwordTicks, 0, false
	if w.Held(sim.Up) {
		h.arms = swingUp
	} else if w.Held(sim.Down) && !h.Grounded {
		h.arms = swingDown
	}
	h.Restart(armPoses[h.arms])
	w.Sound("sword")
	if s := sim.As[slash](w, w.Spawn(slashName, h.Feet())); s != nil {
		s.aim = h.arms
		s.Update(w)
	}
}

func (h *Hero) fire(w *sim.World, r *rules) {
	h.arms, h.armTicks, h.fireQueued = firing, r.ShotTicks, false
	r.Fire(w, &h.Actor, h.muzzle().Sub(h.Ahead(h.Size.X/2)))
}

// muzzle returns where shots leave the hero: low enough, at any size, to hit what walks.
func (h *Hero) muzzle() fix.Vec {
	const highest = 13 * fix.One
	return h.Feet().Add(fix.Vec{X: h.Facing().Times(h.Size.X / 2), Y: -min(h.Size.Y/2, highest)})
}

// slash is one swing of the sword. Its body is the hero's.
type slash struct {
	sim.Actor
	aim     armState
	bounced bool
	parts.Swing
}

func slashKind() *sim.Kind {
	return sim.Define(slashName, slash{}, sim.Traits{
		SpawnOnly: true, Sprite: sim.NoSprite, Powers: sim.Passive,
		Sounds: []string{"sword", "strike", "smash"}, Effects: []string{slashSprite, "impact", "rubble", "leaves"},
	})
}

// Update implements sim.Behaviour.
func (s *slash) Update(w *sim.World) {
	hero, r := HeroOf(w), rulesOf(w)
	if hero == nil || hero.arms != s.aim || s.Age >= int32(r.SwordTicks) || !hero.inPlay(w) {
		w.Remove(&s.Actor)
		return
	}
	s.Pos, s.Size, s.FacingLeft = hero.Pos, hero.Size, hero.FacingLeft
	blade, hit := r.bladeOf(s), false
	if blade.animation == nil || int(s.Age) >= blade.animation.Ticks {
		return
	}
	for _, hitbox := range blade.animation.At(int(s.Age)).Hitboxes {
		hit = s.Cut(w, blade.place(&s.Actor, hitbox.Box), r.SwordDamage) || hit
	}
	if hit && s.aim == swingDown && !s.bounced {
		s.bounced = true
		hero.Launch(r.bounce)
	}
}

// State implements sim.Stater.
func (s *slash) State(*sim.World) string { return armPoses[s.aim] }

// Draw implements gfx.Drawer.
func (s *slash) Draw(p gfx.Painter) {
	blade, hero := rulesOf(p.World).bladeOf(s), HeroOf(p.World)
	if blade.animation == nil || int(s.Age) >= blade.animation.Ticks || hero == nil {
		return
	}
	step := blade.animation.At(int(s.Age))
	if !blade.inHeroSprite {
		p.Above(5).Step(step, blade.place(&hero.Actor, fix.Box{}).Min, gfx.Style{Mirror: s.FacingLeft})
	}
	for _, hitbox := range step.Hitboxes {
		p.Hitbox(blade.place(&hero.Actor, hitbox.Box))
	}
}
