package arena

import (
	"cmp"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	shipName      = "ship"
	shipSide      = 4
	shipSpeed     = 2 * fix.One
	shipSlowSpeed = fix.One * 7 / 8
	shipLives     = 3
	safeTicks     = 120
	reloadTicks   = 7
	gunLength     = 8 * fix.One
	// wreckReach is how far around a lost life the bullets are swept away, so that there is room to recover.
	wreckReach = 56 * fix.One

	shoveSpeed = 4 * fix.One
	usualShove = 12 // ticks

	chainTicks     = 180 // a kill this soon after the last one raises the multiplier
	mostMultiplier = 9
)

// Ship is the player.
type Ship struct {
	sim.Actor
	parts.Health
	StartLives int32 `tiled:"lives,1,9"`

	course     fix.Angle // the way it last flew
	aim        fix.Angle
	wave       fix.Num // how far the floor has been cleared, after a win
	reload     int16   // ticks left, as is the next
	chain      int16
	multiplier int16
	shoved     int16 // ticks left
	shove      fix.Vec
}

func shipKind() *sim.Kind {
	initial := Ship{StartLives: shipLives, course: -90 * fix.Degree, aim: -90 * fix.Degree, multiplier: 1}
	return sim.Define(shipName, initial, sim.Traits{
		Help: "Where the player starts",
		Size: fix.V(shipSide, shipSide), Phase: sim.PhasePlayer, SafeHitboxes: true,
		Animations: []string{"turn"}, Sounds: []string{"shoot", "ship-lost"}, Effects: []string{"wreck", "muzzle", "exhaust"},
	})
}

// ShipOf returns the player's ship in a world of this genre.
func ShipOf(w *sim.World) *Ship { return sim.As[Ship](w, w.Player()) }

func shipOrWreck(w *sim.World) Ship {
	if ship := ShipOf(w); ship != nil {
		return *ship
	}
	return Ship{multiplier: 1}
}

// Update flies, aims and shoots.
func (s *Ship) Update(w *sim.World) {
	s.Recover()
	s.reload = max(s.reload-1, 0)
	if s.chain = max(s.chain-1, 0); s.chain == 0 {
		s.multiplier = 1
	}
	if s.Lives == 0 {
		return
	}
	s.fly(w)
	s.aim = s.aimOf(w)
	if w.Held(sim.Fire) && s.reload == 0 && w.Outcome() == sim.Playing {
		s.reload = reloadTicks
		s.shoot(w)
	}
}

// velocity returns how a ship flies while some buttons are down: as fast on a diagonal as straight.
func velocity(buttons sim.Buttons) fix.Vec {
	x, y, speed := buttons.Axis(sim.Left, sim.Right), buttons.Axis(sim.Up, sim.Down), shipSpeed
	if buttons&Slow != 0 {
		speed = shipSlowSpeed
	}
	if x != 0 && y != 0 {
		speed = speed.Mul((45 * fix.Degree).Cos())
	}
	return fix.Vec{X: x.Times(speed), Y: y.Times(speed)}
}

func (s *Ship) fly(w *sim.World) {
	vel := velocity(w.Input().Buttons)
	if s.shoved > 0 {
		vel, s.shoved = s.shove, s.shoved-1
	}
	if vel == (fix.Vec{}) {
		s.Vel = vel
		return
	}
	s.course = compass[vel.Y.Sign()+1][vel.X.Sign()+1] * fix.Degree
	before := s.Pos
	flyInField(w, &s.Actor, vel)
	if s.Vel = s.Pos.Sub(before); s.Age%3 == 0 {
		w.Effect("exhaust", s.Centre().Sub(s.course.Vec(gunLength)))
	}
}

var compass = [3][3]fix.Angle{{-135, -90, -45}, {180, 0, 0}, {135, 90, 45}}

// flyInField moves an actor along walls, and never out of sight.
func flyInField(w *sim.World, a *sim.Actor, by fix.Vec) {
	to := a.Pos.Add(by)
	if field := fieldOf(w.Room); len(w.Room.Neighbours) == 0 {
		last := field.Max.Sub(a.Size)
		to = fix.Vec{X: to.X.Clamp(field.Min.X, last.X), Y: to.Y.Clamp(field.Min.Y, last.Y)}
	}
	physics.Fly(w, a, to.Sub(a.Pos))
}

func (s *Ship) aimOf(w *sim.World) fix.Angle {
	input := w.Input()
	if input.Aiming {
		return input.Stick
	}
	if gap := w.View().Min.Add(input.Pointer).Sub(s.Centre()); input.Pointing && gap != (fix.Vec{}) {
		return gap.Angle()
	}
	return s.course
}

func (s *Ship) shoot(w *sim.World) {
	if a := w.Spawn(shotName, s.Feet()); a != nil {
		a.SetCentre(s.Centre())
		a.Vel = s.aim.Vec(shotSpeed)
		w.Sound("shoot")
		w.Effect("muzzle", s.Centre().Add(s.aim.Vec(gunLength+2*fix.One)))
	}
}

// Hurt costs the ship a life, unless it is safe or the level has ended.
func (s *Ship) Hurt(w *sim.World) {
	if !s.TakeHit(w, safeTicks) {
		return
	}
	s.chain, s.multiplier = 0, 1
	w.Sound("ship-lost")
	w.Effect("wreck", s.Centre())
	w.Shake(16)
	w.Emit(sim.Event{Kind: sim.EventFlash, Amount: 4})
	for a := range w.InPhase(sim.PhaseCast) {
		if sim.As[behaviour.Bullet](w, a) != nil && a.Centre().Sub(s.Centre()).Len() < wreckReach {
			w.Remove(a)
			w.Effect("spark", a.Centre())
		}
	}
	if !s.LoseLives(1) {
		s.Hidden, s.Vel = true, fix.Vec{}
		w.End(sim.Lost)
	}
}

// Lose costs the ship all its lives.
func (s *Ship) Lose(w *sim.World) {
	if w.Outcome() == sim.Playing {
		s.Lives = 1
		s.EndSafety()
		s.Hurt(w)
	}
}

// Heal gives back a life, up to the number that the ship starts with.
func (s *Ship) Heal(w *sim.World) {
	s.GainLives(1, s.StartLives)
	w.Sound("multiplier")
}

// Throw shoves the ship up the screen by a height, and sideways for as long.
func (s *Ship) Throw(_ *sim.World, height, sideways fix.Num) {
	s.shove, s.shoved = fix.Vec{X: sideways, Y: -height.Sign().Times(shoveSpeed)}, int16(cmp.Or(height/shoveSpeed, usualShove))
}

// reward scores a kill.
func (s *Ship) reward(w *sim.World, points int, at fix.Vec) {
	if points <= 0 || w.Outcome() != sim.Playing {
		return
	}
	if s.chain > 0 && s.multiplier < mostMultiplier {
		s.multiplier++
		w.Sound("multiplier")
	}
	s.chain = chainTicks
	w.Award(points*int(s.multiplier), at)
}

// touchTiles takes gems and is hurt by hazards, in the cell that holds the ship's middle.
func (s *Ship) touchTiles(w *sim.World) {
	col, row := content.CellOf(s.Centre().X), content.CellOf(s.Centre().Y)
	if w.Outcome() != sim.Playing {
		return
	}
	for tile := range w.TilesTouching(s.Box(), content.CellPassable) {
		switch {
		case tile.Col != col || tile.Row != row:
		case tile.Role == parts.Gem && w.RemoveTile(col, row, parts.Gem):
			w.Award(tile.Number*int(s.multiplier), s.Centre())
			w.Sound("multiplier")
		case tile.Role == parts.Spike:
			s.Hurt(w)
		case tile.Role == parts.Lava && s.Lives > 0:
			s.Lose(w)
		}
	}
}

// State returns "fly", "safe" or "lost".
func (s *Ship) State(*sim.World) string {
	switch {
	case s.Lives == 0:
		return "lost"
	case s.SafeTicks() > 0:
		return "safe"
	}
	return "fly"
}

// Draw draws the ship turned the way it aims, its shield while it is safe, and its hitbox while it flies slowly.
func (s *Ship) Draw(p gfx.Painter) {
	if sprite := p.World.Sprite(&s.Actor); sprite != nil {
		p.Step(behaviour.StepToward(sprite.Animation(content.KeyOf("turn")), s.aim), s.Centre(), gfx.Style{})
	}
	if s.SafeTicks() > 0 {
		// The shield shrinks, to show how long it has left.
		radius := 9*fix.One + fix.Int(s.SafeTicks())/20
		p.Disc(s.Centre(), radius, gfx.RGBA(0x6af0ff38))
		p.Circle(s.Centre(), radius, gfx.RGB(0xb8fbff))
	}
	if p.World.Held(Slow) {
		p.Fill(s.Box().Grow(fix.One), gfx.RGB(0x0a0a18))
		p.Fill(s.Box(), gfx.RGB(0xffffff))
	}
}
