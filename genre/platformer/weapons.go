package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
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

const (
	slashName = "hero-slash"
	shotName  = "hero-shot"
)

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
	h.arms, h.armTicks, h.attackBuffer, h.fireQueued = swingAhead, r.swordTicks, 0, false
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
	h.arms, h.armTicks, h.fireQueued = firing, r.shotTicks, false
	w.Sound("fire")
	if s := w.Spawn(shotName, h.Feet()); s != nil {
		// It starts within the hero, so that it cannot start beyond a wall.
		s.SetCentre(h.muzzle().Sub(fix.Vec{X: h.Facing().Times(h.Size.X / 2)}))
		s.FacingLeft, s.Vel.X = h.FacingLeft, h.Facing().Times(r.shotSpeed)
	}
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
	// struck is the IDs of the actors that it has hit and that live on. When it is full, the swing hits no more.
	struck [12]int32
}

func slashKind() *sim.Kind {
	return sim.Define(slashName, slash{}, sim.Traits{
		SpawnOnly: true, Sprite: sim.NoSprite, Powers: sim.Passive,
		Sounds: []string{"sword", "strike", "smash"}, Effects: []string{slashSprite, "impact", "rubble"},
	})
}

// Update implements sim.Behaviour.
func (s *slash) Update(w *sim.World) {
	hero, r := HeroOf(w), rulesOf(w)
	if hero == nil || hero.arms != s.aim || s.Age >= int32(r.swordTicks) || !hero.inPlay(w) {
		w.Remove(&s.Actor)
		return
	}
	s.Pos, s.Size, s.FacingLeft = hero.Pos, hero.Size, hero.FacingLeft
	blade, hit := r.bladeOf(s), false
	if blade.animation == nil || int(s.Age) >= blade.animation.Ticks {
		return
	}
	for _, hitbox := range blade.animation.At(int(s.Age)).Hitboxes {
		hit = s.cut(w, r, blade.place(&s.Actor, hitbox.Box)) || hit
	}
	if hit && s.aim == swingDown && !s.bounced {
		s.bounced = true
		hero.Launch(r.bounce)
	}
}

func (s *slash) cut(w *sim.World, r *rules, box fix.Box) (hit bool) {
	for a := range w.Actors() {
		id, vacant := int32(a.Ref().ID()), slices.Index(s.struck[:], 0)
		if a.Box().Overlaps(box) && vacant >= 0 && !slices.Contains(s.struck[:], id) && parts.Strike(w, a, r.swordDamage) {
			if hit = true; w.Alive(a) {
				s.struck[vacant] = id
			}
		}
	}
	return parts.Break(w, box) || hit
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
	if !blade.heros {
		p.Above(5).Step(step, blade.place(&hero.Actor, fix.Box{}).Min, gfx.Style{Mirror: s.FacingLeft})
	}
	for _, hitbox := range step.Hitboxes {
		p.Hitbox(blade.place(&hero.Actor, hitbox.Box))
	}
}

// shot flies level until it hits something or is out of view.
type shot struct{ sim.Actor }

func shotKind() *sim.Kind {
	return sim.Define(shotName, shot{}, sim.Traits{
		Size: fix.V(4, 4), SpawnOnly: true, Sprite: sim.NoSprite, Powers: sim.Passive,
		Sounds: []string{"fire", "strike", "smash"}, Effects: []string{"blaster", "bolt", "fizzle", "impact", "rubble"},
	})
}

// Update implements sim.Behaviour.
func (s *shot) Update(w *sim.World) {
	before := s.Box()
	stopped, _ := physics.Fly(w, &s.Actor, s.Vel)
	// It reaches just into what has stopped it.
	swept := before.Union(s.Box().Add(fix.Vec{X: s.Facing().Times(1)}))
	switch {
	case s.strike(w, swept) || parts.Break(w, swept):
	case stopped:
		w.Effect("fizzle", s.Centre())
	case s.Box().Overlaps(w.View().Grow(content.TileSide)):
		return
	}
	w.Remove(&s.Actor)
}

func (s *shot) strike(w *sim.World, box fix.Box) bool {
	for a := range w.Actors() {
		if a.Box().Overlaps(box) && parts.Strike(w, a, rulesOf(w).shotDamage) {
			return true
		}
	}
	return false
}

// State implements sim.Stater.
func (*shot) State(*sim.World) string { return "fly" }

// Draw implements gfx.Drawer.
func (s *shot) Draw(p gfx.Painter) {
	p.Sprite("bolt", "fly", int(s.Age), s.Centre(), gfx.Style{Mirror: s.FacingLeft})
}
