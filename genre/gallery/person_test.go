package gallery

import (
	"math"
	"math/rand/v2"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// person is a model of someone with a mouse. docs/gallery.md gives its figures in words.
type person struct {
	skill
	random *rand.Rand

	at, error    point // the pointer, and how far off the next shot will be
	target       sim.Ref
	moving, busy int // ticks until the pointer is there, and until the next press
	held         sim.Buttons
}

type point struct{ x, y float64 }

type skill struct {
	reaction int     // ticks to notice something, or that a clip is empty
	click    int     // ticks between presses
	bit      float64 // ticks for each bit of a move's difficulty, by Fitts's law
	aimError float64 // the standard deviation of a shot on each axis, in units
}

var (
	novice  = skill{reaction: 24, click: 15, bit: 9, aimError: 7}
	typical = skill{reaction: 15, click: 12, bit: 6, aimError: 4}
	sharp   = skill{reaction: 12, click: 9, bit: 4.5, aimError: 2}
)

const trackLag = 4 // ticks by which the hand trails a moving target

func newPerson(seed uint64, s skill) *person {
	return &person{random: rand.New(rand.NewPCG(seed, 1)), skill: s, at: point{160, 80}}
}

func (p *person) input(w *sim.World) sim.Input {
	p.held = p.decide(w)
	return sim.Input{Buttons: p.held, Pointing: true, Pointer: fix.V(int(math.Round(p.at.x)), int(math.Round(p.at.y)))}
}

func (p *person) decide(w *sim.World) sim.Buttons {
	p.busy = max(p.busy-1, 0)
	h := hunterOf(w)
	held, gun := h.ammo[h.gun], rulesOf(w).guns[h.gun]
	target := w.Get(p.target)
	if target == nil && p.busy == 0 {
		target = p.choose(w)
	}
	if target != nil {
		p.follow(target)
	}
	switch {
	case p.held == sim.Fire && held.loaded == 0:
		p.busy = p.reaction
	case p.held == sim.Fire && gun.repeat > 0 && target != nil:
		if w.Tick()%p.click == 0 {
			p.waver()
		}
		return sim.Fire
	case p.busy > 0:
	case held.loaded == 0, target == nil && held.loaded < gun.clip && held.reserve > 0:
		p.busy = p.click
		return Reload
	case target != nil && p.moving == 0:
		p.busy = p.click
		p.waver()
		return sim.Fire
	}
	return 0
}

func (p *person) waver() {
	p.error = point{p.random.NormFloat64() * p.aimError, p.random.NormFloat64() * p.aimError}
}

// choose picks what looks nearest and is closest to hand, of the things that there has been time to notice.
func (p *person) choose(w *sim.World) (target *sim.Actor) {
	best, distance := math.Inf(1), 0.0
	for a := range w.InPhase(sim.PhaseCast) {
		away := math.Hypot(a.Centre().X.Float()-p.at.x, a.Centre().Y.Float()-p.at.y)
		cost := float64(a.Z) + away/2
		if w.Kind(a).Name == "spore" {
			cost += 64 // it only nibbles
		}
		if int(a.Age) > p.reaction && cost < best {
			target, best, distance = a, cost, away
		}
	}
	if target != nil {
		p.target, p.moving = target.Ref(), 1+int(p.bit*math.Log2(1+distance/min(target.Size.X, target.Size.Y).Float()))
		p.waver()
	}
	return target
}

func (p *person) follow(target *sim.Actor) {
	seen := target.Centre().Sub(target.Vel.Mul(trackLag * fix.One))
	goal := point{min(max(seen.X.Float()+p.error.x, 0), 319), max(seen.Y.Float()+p.error.y, 0)}
	share := 2 / float64(p.moving+1)
	if p.moving == 0 {
		share = 0.5
	}
	p.at = point{p.at.x + (goal.x-p.at.x)*share, p.at.y + (goal.y-p.at.y)*share}
	p.moving = max(p.moving-1, 0)
}
