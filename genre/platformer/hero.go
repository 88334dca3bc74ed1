package platformer

import (
	"sort"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Hero is the player's actor. Its Lives are its hearts. movement.go has its state machine.
type Hero struct {
	physics.Body
	parts.Health
	parts.Purse
	Big     bool // its body grows as soon as there is headroom
	Diamond bool

	// The fields are in an order that needs no padding, since every actor takes as much room as the largest.
	ledgeTicks  int16 // left in which to jump after leaving the ground
	bufferTicks int16 // left in which a press of jump still counts
	ladderTicks int16 // left before a ladder can be taken again

	state heroState
	jump  jumpKind // the one that it is in, or else plainJump
	spent ability  // until the next landing

	wall       fix.Sign // the side of the last one that it touched
	wallTicks  uint8    // left in which to kick off that
	kickTicks  uint8    // left before it can be steered again
	dashTicks  uint8    // left of the dash and the rest after it
	dashBuffer uint8    // left in which a press of dash still counts
	hopped     bool     // over a corner, in this dash

	arms         armState
	armTicks     uint8 // left of that
	attackBuffer uint8
	fireQueued   bool

	broken   uint8 // bricks: with sprouted, what changes where the hero can go
	sprouted uint8 // mushrooms knocked out of blocks

	// What this tick's move was like.
	descending, skidding bool
	dropping             bool    // through a ledge
	dropTo               fix.Num // the y of the feet at which that ends
	feetBefore           fix.Num

	entry   fix.Vec // where a plane drags its feet back to
	look    fix.Num // how far ahead the camera looks
	brought int32   // the score from earlier levels
}

const (
	bigHeroSprite = "hero-big"
	hurtTicks     = 20 // of the safety after a hit, how long the hero looks hurt
	deathHop      = -4 * fix.One
)

func heroKind() *sim.Kind {
	return sim.Define("hero", Hero{}, sim.Traits{
		Help: "Where the player starts",
		Size: fix.V(12, 14), Phase: sim.PhasePlayer, SafeHitboxes: true,
		Animations: []string{"idle", "walk", "run", "skid", "jump", "fall", "climb", "hurt", "grabbed", "cheer"},
		Sounds: []string{
			"jump", "land", "skid", "climb", "stomp", "hurt", "shrink", "grow", "gem", "heart", "bump", "break", "sprout", "die",
			"double-jump", "wall-slide", "wall-jump", "dash", "plunge", "swim", "bubble", "slip",
		},
		Effects: []string{
			"dust", "sparkle", "shards", "stars", "gem-pop", "splash", "poof",
			"air-ring", "grit", "streak", "spray", "ripple", "bubble", "frost",
		},
	})
}

// HeroOf returns a world's hero.
func HeroOf(w *sim.World) *Hero { return sim.As[Hero](w, w.Player()) }

func (h *Hero) prepare(_ *rules, room *sim.Room, _ *content.Object, _ *content.Problems) {
	h.entry = h.Feet()
	h.Face((room.Bounds.Centre().X - h.entry.X).Sign())
	h.Play("idle")
}

func (h *Hero) fitSize(w *sim.World, r *rules) {
	size := r.small
	if h.Big {
		size = r.big
	}
	if h.Size != size {
		h.Resize(w, size)
	}
}

func (h *Hero) pose(w *sim.World, r *rules) string {
	switch {
	case h.state == grabbed:
		return "grabbed"
	case h.arms.swings() && w.Outcome() == sim.Playing:
		return armPoses[h.arms]
	case w.Outcome() == sim.Lost || h.SafeTicks() > max(r.safeTicks+1-hurtTicks, 0):
		return "hurt"
	case h.arms == firing && h.state == free && h.Grounded && h.Vel.X == 0 && w.Outcome() == sim.Playing:
		return armPoses[firing]
	}
	return h.bodyPose(w, r)
}

func (h *Hero) bodyPose(w *sim.World, r *rules) string {
	switch {
	case h.state == climbing:
		return "climb"
	case h.state == swimming:
		return h.swimmingPose(w, r)
	case h.state == dashing:
		return "dash"
	case h.state == sliding:
		return "wall-slide"
	case !h.Grounded && h.Vel.Y < 0 && h.jump == airJump:
		return "double-jump"
	case !h.Grounded && h.Vel.Y < 0 && h.jump == wallKick:
		return "wall-jump"
	case !h.Grounded && h.Vel.Y < 0:
		return "jump"
	case !h.Grounded:
		return "fall"
	case h.skidding:
		return "skid"
	case h.Vel.X.Abs() > r.walkSpeed:
		return "run"
	case h.Vel.X != 0 || w.Axis(sim.Left, sim.Right) != 0:
		return "walk"
	}
	return "idle"
}

// State implements sim.Stater.
func (h *Hero) State(w *sim.World) string { return h.pose(w, rulesOf(w)) }

// inPlay reports whether anything can touch the hero.
func (h *Hero) inPlay(w *sim.World) bool { return h.state != grabbed && w.Outcome() == sim.Playing }

// Hurt shrinks a big hero and takes a heart from a small one, unless the hero is safe for now.
func (h *Hero) Hurt(w *sim.World) {
	r := rulesOf(w)
	if !h.inPlay(w) || !h.TakeHit(w, r.safeTicks) {
		return
	}
	w.Effect("stars", h.Centre())
	w.Shake(8)
	switch {
	case h.Big:
		h.Big = false
		h.fitSize(w, r)
		w.Sound("shrink")
	case h.LoseLives(1):
		w.Sound("hurt")
	default:
		h.Lose(w)
	}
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

// mostHearts returns how many hearts the hero has when unhurt.
func (s *settings) mostHearts(w *sim.World) int32 {
	return parts.MostHearts(w, s.hearts)
}

// Heal gives back a heart, up to the number that the hero has when unhurt.
func (h *Hero) Heal(w *sim.World) {
	h.GainLives(1, rulesOf(w).mostHearts(w))
	w.Sound("heart")
	w.Effect("sparkle", h.Centre())
}

// Grow makes the hero big.
func (h *Hero) Grow(w *sim.World) {
	h.Big = true
	h.fitSize(w, rulesOf(w))
	w.Sound("grow")
	w.Effect("sparkle", h.Centre())
}

// Launch throws the hero upward at a speed, with the gravity of a jump: holding jump goes higher. It gives back
// the dash and the double jump.
func (h *Hero) Launch(speed fix.Num) {
	h.leap(plainJump, speed)
	h.spent = 0
}

func (h *Hero) leap(kind jumpKind, speed fix.Num) {
	h.Vel.Y = -speed
	h.Grounded, h.jump, h.dropping, h.ledgeTicks, h.wallTicks = false, kind, false, 0, 0
	if h.state != grabbed {
		h.state = free
	}
}

// throwMargin takes a thrown hero's feet a little above the height that was asked for, to land on a ledge there.
const throwMargin = 3 * fix.One

// Throw sends the hero's feet up by a height and a small margin, whatever is held, and sideways at a speed. Either may
// be 0, to leave that speed as it is. It gives back the dash and the double jump.
func (h *Hero) Throw(w *sim.World, height, sideways fix.Num) {
	if !h.inPlay(w) {
		return
	}
	if height > 0 {
		h.leap(thrown, speedToRise(height+throwMargin, rulesOf(w).jumps[thrown].heldGravity))
	}
	if sideways != 0 {
		h.state, h.Vel.X = free, sideways
	}
	h.spent, h.ladderTicks = 0, ladderLetGoTicks
}

// speedToRise returns the least speed that rises by a height, when gravity is taken from it after each tick.
func speedToRise(height, gravity fix.Num) fix.Num {
	return fix.Num(sort.Search(int(fix.Int(256)), func(speed int) bool {
		return int64(speed)*(int64(speed)+int64(gravity)) >= 2*int64(gravity)*int64(height)
	}))
}

// Falling reports whether the hero came down through the air on this tick.
func (h *Hero) Falling() bool { return h.descending }

// tumble plays out a loss: the hero hops and falls off the screen.
func (h *Hero) tumble(w *sim.World, r *rules) {
	if !h.Ghost {
		h.Ghost, h.Grounded, h.Vel = true, false, fix.Vec{Y: deathHop}
		h.Play("hurt")
	}
	if h.Pos.Y < w.View().Max.Y+content.TileSide {
		h.Vel.Y = min(h.Vel.Y+physics.Gravity*3/4, r.maxFall)
		h.Pos.Y += h.Vel.Y
	}
}

func (h *Hero) cheer(w *sim.World, r *rules) {
	h.Vel.X = h.Vel.X.Toward(0, 4*r.slowing)
	h.EndSafety()
	if h.state != swimming && !physics.FellOut(w, &h.Actor) {
		h.Fall(w)
	}
	if h.Grounded || h.state == swimming {
		h.Play("cheer")
	}
}
