package gfx

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

const (
	mostParticles = 2048
	mostBumps     = 16
	pointsLife    = 45
	pointsRise    = fix.One / 2
	mostTremor    = 3 // units
)

// hopHeights is how far up a bumped tile is on each tick, in units.
var hopHeights = [...]int{2, 4, 5, 6, 6, 5, 4, 2, 1}

// effects is what events leave behind. None of it is state.
type effects struct {
	random       rand.PCG
	tick         int // the last one observed
	particles    []particle
	bumps        []bump
	shake, flash int // ticks left
	tremor       fix.Vec
	scroll       scroll
	passage      passage
}

// particle is a copy of a sprite, or else a floating number.
type particle struct {
	animation        *content.Animation
	pos, vel         fix.Vec
	gravity          fix.Num
	age, life, phase int
	points           int
	z                uint8
}

type bump struct {
	cell image.Point
	age  int
}

// Reset clears away all effects, as for a new try at the level.
func (r *Renderer) Reset() {
	r.effects = effects{
		random:    *rand.NewPCG(1, 1),
		particles: slices.Grow(r.effects.particles[:0], mostParticles),
		bumps:     slices.Grow(r.effects.bumps[:0], mostBumps),
	}
}

// Observe moves the effects on and takes in a world's events. Call it after each Step. A world that has gone back in
// time resets them.
func (r *Renderer) Observe(w *sim.World) {
	e := &r.effects
	if w.Tick() < e.tick {
		r.Reset()
	}
	e.tick = w.Tick()
	e.advance()
	r.followScroll(w)
	for _, event := range w.Events() {
		switch event.Kind {
		case sim.EventEffect:
			if sprite := r.sprites[event.Name]; sprite != nil {
				e.burst(sprite, event)
			}
		case sim.EventPoints:
			if w.Stage.Game.Book.Style.Shows("score") {
				e.add(particle{pos: event.At, vel: fix.Vec{Y: -pointsRise}, life: pointsLife, points: event.Amount, z: event.Z})
			}
		case sim.EventShake:
			e.shake = max(e.shake, event.Amount)
		case sim.EventFlash:
			e.flash = max(e.flash, event.Amount)
		case sim.EventExit:
			e.particles, e.bumps, e.passage = e.particles[:0], e.bumps[:0], passage{left: fadeTicks}
		case sim.EventEdge:
			e.particles, e.bumps, e.passage = e.particles[:0], e.bumps[:0], passage{slideTicks, r.rooms[event.Amount], event.At}
		case sim.EventBump:
			if len(e.bumps) < mostBumps {
				e.bumps = append(e.bumps, bump{cell: image.Pt(content.CellOf(event.At.X), content.CellOf(event.At.Y))})
			}
		}
	}
	e.tremor = fix.Vec{}
	if reach := min((e.shake+3)/4, mostTremor); reach > 0 {
		e.tremor = fix.V(reach*(e.tick%2*2-1), e.below(2*reach+1)-reach)
	}
}

func (e *effects) advance() {
	e.shake, e.flash, e.passage.left = max(e.shake-1, 0), max(e.flash-1, 0), max(e.passage.left-1, 0)
	for i := range e.particles {
		p := &e.particles[i]
		p.age++
		p.vel.Y += p.gravity
		p.pos = p.pos.Add(p.vel)
	}
	e.particles = slices.DeleteFunc(e.particles, func(p particle) bool { return p.age >= p.life })
	for i := range e.bumps {
		e.bumps[i].age++
	}
	e.bumps = slices.DeleteFunc(e.bumps, func(b bump) bool { return b.age >= len(hopHeights) })
}

func (e *effects) below(n int) int { return int(e.random.Uint64() % uint64(max(n, 1))) }

func (e *effects) add(p particle) {
	if len(e.particles) < mostParticles {
		e.particles = append(e.particles, p)
	}
}

func (e *effects) burst(sprite *content.Sprite, event sim.Event) {
	how := sprite.Particles
	p := particle{animation: sprite.Animations[0], pos: event.At, gravity: how.Gravity, life: how.Life, z: event.Z}
	if p.life == 0 {
		p.life = p.animation.Ticks
	}
	// Each copy has its own slice of the circle, so that a burst is never lopsided.
	count, turn := min(max(how.Count, 1), mostParticles), e.below(360)
	for i := range count {
		angle := fix.Angle(turn+(360*i+e.below(360))/count) * fix.Degree
		p.vel = angle.Vec(how.Speed - fix.Num(e.below(int(how.Speed/2))))
		p.vel.Y -= how.Rise
		if count > 1 && p.animation.Loop && how.Life > 0 {
			p.phase = e.below(p.animation.Ticks)
		}
		e.add(p)
	}
}

// hop returns how many units a cell's tile is off its place.
func (e *effects) hop(cell image.Point) int {
	for _, b := range e.bumps {
		if b.cell == cell {
			return hopHeights[b.age]
		}
	}
	return 0
}

func (e *effects) draw(painter Painter) {
	for i := range e.particles {
		p := &e.particles[i]
		if p.animation != nil {
			painter.Depth(p.z).Above(rankEffect).Step(p.animation.At(p.age+p.phase), p.pos, Style{})
			continue
		}
		painter.at(orderPoints, p.z).Number(p.points, 0, p.pos.Sub(fix.V(0, CapHeight)), TextStyle{Align: Centre, Outline: RGB(0x1a1c2c)})
	}
}
