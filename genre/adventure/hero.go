package adventure

import (
	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Hero is the player's actor. Its Lives are its hearts. movement.go has its state machine.
type Hero struct {
	physics.Body
	parts.Health
	parts.Purse

	most  int32   // hearts, on the last tick
	firm  fix.Vec // where it last stood well clear of danger, and is put back after a fall
	entry fix.Vec // where it came into the room
	leap  fix.Vec // the whole of a hop or a knock

	state        heroState
	ticks, lasts uint8 // of that so far, and in all
	leaning      uint8 // ticks of walking against a ledge
	pushing      bool
	swimming     bool

	dashRest, shotRest uint8 // ticks left
	// The ticks left in which a press still counts.
	attackBuffer, dashBuffer, fireBuffer uint8
}

const heroSide = 12

func heroKind() *sim.Kind {
	return sim.Define("hero", Hero{}, sim.Traits{
		Help: "Where the player starts",
		Size: fix.V(heroSide, heroSide), Phase: sim.PhasePlayer, SafeHitboxes: true,
		Animations: []string{"idle", "walk", "push", "attack", "shoot", "dash", "hop", "swim", "hurt", "fall", "faint", "cheer"},
		Sounds:     []string{"hurt", "die", "gem", "heart", "dash", "hop", "land", "fall", "splash"},
		Effects:    []string{"dust", "sparkle", "stars", "poof", "shadow", "wake"},
	})
}

// HeroOf returns a world's hero.
func HeroOf(w *sim.World) *Hero { return sim.As[Hero](w, w.Player()) }

// nobody stands in for a hero that a custom actor has removed. It is only ever read.
var nobody Hero

func heroOrNobody(w *sim.World) *Hero {
	if hero := HeroOf(w); hero != nil {
		return hero
	}
	return &nobody
}

func mostHearts(w *sim.World) int {
	return int(parts.MostHearts(w, int32(rulesOf(w.Stage).hearts)))
}

// onFloor reports whether anything can touch the hero.
func (h *Hero) onFloor(w *sim.World) bool {
	return !h.Ghost && w.Outcome() == sim.Playing
}

// Hurt takes a heart and knocks the hero backward, unless they are safe for now.
func (h *Hero) Hurt(w *sim.World) { h.hurtFrom(w, h.Centre()) }

// hurtFrom is Hurt, but knocks the hero away from a place.
func (h *Hero) hurtFrom(w *sim.World, from fix.Vec) {
	r := rulesOf(w.Stage)
	if !h.onFloor(w) || !h.TakeHit(w, r.safeTicks) {
		return
	}
	w.Effect("stars", h.Centre())
	w.Shake(8)
	if !h.LoseLives(1) {
		h.Lose(w)
		return
	}
	w.Sound("hurt")
	if h.leap = h.Centre().Sub(from).WithLen(r.knockback); from == h.Centre() {
		h.leap = h.Ahead(-r.knockback)
	}
	h.enter(reeling, knockTicks)
}

// Lose ends the level in defeat.
func (h *Hero) Lose(w *sim.World) {
	if w.Outcome() == sim.Playing {
		w.NoteHarm()
		w.End(sim.Lost)
		w.Sound("die")
		w.Shake(14)
	}
}

// Heal gives back a heart.
func (h *Hero) Heal(w *sim.World) {
	h.GainLives(1, int32(mostHearts(w)))
	w.Sound("heart")
	w.Effect("sparkle", h.Centre())
}

// Throw sends the hero through the air, over all but walls: ahead by half the height, and sideways at a speed.
func (h *Hero) Throw(w *sim.World, height, sideways fix.Num) {
	if h.onFloor(w) && (height > 0 || sideways != 0) {
		ticks := min(shortestHop+height.Floor()/8, 120)
		h.hop(w, h.Ahead(height/2).Add(fix.Vec{X: sideways * fix.Num(ticks)}), ticks)
	}
}

// meet settles the actors that the hero touches.
func (h *Hero) meet(w *sim.World) {
	for a := range w.Actors() {
		if a == &h.Actor || !h.onFloor(w) {
			continue
		}
		body := h.Box()
		if w.Kind(a).Phase == sim.PhasePlatform {
			body = body.Grow(1) // what is solid is never overlapped
		}
		touched := a.Box().Overlaps(body)
		if touched && a.Harmful || w.Strikes(a, h.Box()) {
			if h.hurtFrom(w, a.Centre()); sim.As[behaviour.Bullet](w, a) != nil {
				w.Remove(a)
			}
		}
		if touched {
			parts.Touch(w, a, &h.Actor)
		}
	}
}

// touchTiles settles the gems and the hazards under the hero.
func (h *Hero) touchTiles(w *sim.World) {
	if !h.onFloor(w) {
		return
	}
	const toes = 2 * fix.One // that can brush a hazard unharmed
	for tile := range w.TilesTouching(h.Box(), content.CellPassable) {
		if tile.Role == parts.Gem {
			h.TakeTile(w, tile)
		}
	}
	for tile := range w.TilesTouching(h.Box().Grow(-toes), content.CellPassable) {
		switch {
		case tile.Role != parts.Spike && tile.Role != parts.Lava || onPlatform(w, h.Box()):
		case tile.Role == parts.Lava:
			h.Lose(w)
		default:
			h.hurtFrom(w, h.Centre().Add(h.Vel))
		}
	}
}

// State implements sim.Stater.
func (h *Hero) State(w *sim.World) string {
	switch {
	case w.Outcome() == sim.Won:
		return "cheer"
	case w.Outcome() == sim.Lost && h.state != falling:
		return "faint"
	case h.state != walking:
		return statePoses[h.state]
	case h.swimming:
		return "swim"
	case h.pushing:
		return "push"
	case w.Axis(sim.Left, sim.Right) != 0 || w.Axis(sim.Up, sim.Down) != 0:
		return "walk"
	}
	return "idle"
}

// Report implements sim.Reporter.
func (h *Hero) Report(*sim.World) []sim.Figure {
	facing := `"right"`
	switch {
	case h.FacingY < 0:
		facing = `"up"`
	case h.FacingY > 0:
		facing = `"down"`
	case h.FacingLeft:
		facing = `"left"`
	}
	return []sim.Figure{{Name: "facing", JSON: facing}}
}

// Draw implements gfx.Drawer.
func (h *Hero) Draw(p gfx.Painter) {
	w := p.World
	animation := w.Animation(&h.Actor)
	if animation == nil || h.state == falling && w.Outcome() == sim.Lost {
		return
	}
	style := gfx.Style{Mirror: h.FacingLeft}
	if h.SafeTicks() > 0 && h.onFloor(w) && (p.ReducedFlashing() || h.SafeTicks()/4%2 == 0) {
		style.Fade = 150
	}
	step, at := animation.At(h.AnimationTicks()), w.Anchor(&h.Actor)
	switch {
	case h.swimming:
		p.Above(-1).Sprite("wake", "idle", int(h.Age), h.Feet(), gfx.Style{})
	case h.state != falling:
		p.Above(-1).Sprite("shadow", "idle", 0, h.Feet(), gfx.Style{})
	}
	switch h.state {
	case hopping:
		done, all := int(h.ticks), int(h.lasts)
		at.Y -= fix.Int(2 * done * (all - done) / all)
		p = p.Above(2)
	case dashing:
		rulesOf(w.Stage).dash.DrawTrail(p, &h.Actor, int(h.ticks), step, at)
	}
	p.Step(step, at, style)
}
