package adventure

import (
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

const slashName = "hero-slash"

// slash is one swing of the sword. Its body is the hero's, and it cuts with the hitboxes of its sprite, or with those
// of the hero's if that has some.
type slash struct {
	sim.Actor
	parts.Swing
}

func slashKind() *sim.Kind {
	return sim.Define(slashName, slash{}, sim.Traits{
		SpawnOnly: true, Sprite: "slash", SafeHitboxes: true, Powers: sim.Passive, Size: fix.V(heroSide, heroSide),
		Animations: []string{"swing", "swing-up", "swing-down"},
		Sounds:     []string{"sword", "strike", "smash"}, Effects: []string{"impact", "rubble", "leaves"},
	})
}

func swing(w *sim.World, hero *Hero) {
	w.Sound("sword")
	if s := sim.As[slash](w, w.Spawn(slashName, hero.Feet())); s != nil {
		s.FacingLeft, s.FacingY = hero.FacingLeft, hero.FacingY
		s.Play("swing")
		own := w.Animation(&hero.Actor)
		s.Hidden = own != nil && slices.ContainsFunc(own.Steps, func(step content.Step) bool { return len(step.Hitboxes) > 0 })
	}
}

// Update implements sim.Behaviour.
func (s *slash) Update(w *sim.World) {
	hero := HeroOf(w)
	if hero == nil || hero.state != swinging || s.Age >= int32(hero.lasts) || w.Outcome() != sim.Playing {
		w.Remove(&s.Actor)
		return
	}
	blade := &s.Actor
	if s.Pos = hero.Pos; s.Hidden {
		blade = &hero.Actor
	}
	for _, hitbox := range w.Hitboxes(blade) {
		s.Cut(w, w.Place(blade, hitbox), rulesOf(w.Stage).SwordDamage)
	}
}

// Draw implements gfx.Drawer. A blade that points away is behind the hero.
func (s *slash) Draw(p gfx.Painter) {
	if s.FacingY < 0 {
		p.Above(-1).Actor(&s.Actor, gfx.Style{})
	} else {
		p.Above(1).Actor(&s.Actor, gfx.Style{})
	}
}

// enemy is a table's enemy in an adventure.
type enemy struct {
	behaviour.Enemy
	knock   fix.Vec // the whole of it
	life    int32   // on its last tick
	reeling uint8   // ticks left
}

func defineEnemy(name string, initial behaviour.Enemy, traits sim.Traits) *sim.Kind {
	traits.Sleeps = !traits.Dressable // a thing must work out of view
	return sim.Define(name, enemy{Enemy: initial}, traits)
}

// Update implements sim.Behaviour. An enemy that has lost life is knocked the way that the hero faces.
func (e *enemy) Update(w *sim.World) {
	if e.Life < e.life {
		e.knock, e.reeling = heroOrNobody(w).Ahead(rulesOf(w.Stage).knockback), knockTicks
	}
	e.life = e.Life
	if e.Enemy.Update(w); e.reeling > 0 && w.Alive(&e.Actor) {
		e.Shove(w, share(e.knock, knockTicks-e.reeling, knockTicks).Sub(e.Vel))
		e.reeling--
	}
}
