package platformer

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer/internal/route"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// guide steers a search through a level.
type guide struct {
	*rules
	prove.Brief
	from      fix.Vec // the hero's feet at the start
	standing  bool    // and whether they are on the ground
	mayGrow   bool
	itinerary *itinerary
	near      []route.Platform
	// strangers is the placed actors that the kit did not define and that are no enemies: a key, a door, a switch.
	strangers []sim.Placed
}

// Guide implements prove.Guided.
func (r *rules) Guide(brief prove.Brief) (prove.Guide, error) {
	hero, level := HeroOf(brief.Start), r.stage.Level
	g := &guide{rules: r, Brief: brief, from: hero.Feet(), standing: hero.Grounded, mayGrow: hero.Big || len(r.mushrooms()) > 0}
	for _, placed := range r.stage.Placed() {
		if _, stompable := placed.Actor.(Stompable); !builtIn(placed.Actor) && !stompable && !placed.Actor.Base().Harmful {
			g.strangers = append(g.strangers, placed)
		}
	}
	switch {
	case len(r.goals()) == 0:
		return nil, level.Problem("", "the level has no goal, so it cannot be won; add an object of class \"goal\", or pass --finish COL,ROW")
	case brief.Goal == prove.Gems && r.gems == 0:
		return nil, level.Problem("", "the level has no gems; add some, or choose another --goal")
	case brief.Goal == prove.Diamond && !r.hasDiamond:
		return nil, level.Problem("", "the level has no diamond; add an object of class \"diamond\", or choose another --goal")
	}
	g.itinerary = g.plan(brief.Start)
	return g, nil
}

// builtIn reports whether an actor is one whose effect on the hero the kit knows.
func builtIn(actor sim.Behaviour) bool {
	switch actor.(type) {
	case *Hero, *Goal, *Checkpoint, *Message, *Gem, *Heart, *Diamond, *Mushroom, *Lift, *Pulley,
		*Walker, *Hydrant, *Barrel, *Gorilla, *Plane, *Planes, *Sun:
		return true
	}
	return false
}

func (s *settings) abilities() route.Abilities {
	arc := func(j jumpArc) route.Arc {
		return route.Arc{Speed: j.speed, HeldGravity: j.heldGravity, Gravity: j.gravity}
	}
	bounce := arc(s.jump)
	bounce.Speed = s.bounce
	a := route.Abilities{
		Size:    fix.Vec{X: min(s.small.X, s.big.X), Y: min(s.small.Y, s.big.Y)},
		Largest: fix.Vec{X: max(s.small.X, s.big.X), Y: max(s.small.Y, s.big.Y)},
		Speed:   max(s.walkSpeed, s.runSpeed, s.climbSpeed), Acceleration: s.runAcceleration, Reversing: s.reversing,
		Jumps: []route.Arc{arc(s.jump)}, Bounce: bounce, MaxFall: s.maxFall, Climb: s.climbSpeed,
		LedgeTicks: int(s.ledgeTicks), Nudge: s.cornerNudge,
	}
	if a.Speed >= s.fastJumpFrom {
		a.Jumps = append(a.Jumps, arc(s.fastJump))
	}
	return a
}

// Met implements prove.Guide.
func (g *guide) Met(w *sim.World) bool {
	hero := heroOrNobody(w)
	return (g.Goal != prove.Gems || int(hero.Gems) >= g.gems) && (g.Goal != prove.Diamond || hero.Diamond)
}

// hurtTime is how many ticks it is worth to keep a heart.
const hurtTime = 90

// Estimate implements prove.Guide.
func (g *guide) Estimate(w *sim.World) int {
	hero := HeroOf(w)
	pose := route.Pose{Feet: hero.Feet(), Vel: hero.Vel, CanJump: hero.Grounded || hero.climbing || hero.ledgeTicks > 1}
	if speed := int64(-hero.Vel.Y); speed > 0 {
		arc := g.jump
		if hero.fast {
			arc = g.fastJump
		}
		gravity := int64(arc.gravity)
		if w.Held(sim.Jump) || w.Tick() == 0 {
			gravity = int64(arc.heldGravity)
		}
		pose.Rise = fix.Num(min(speed*(speed+gravity)/(2*gravity), int64(fix.Int(1024))))
	}
	if !pose.CanJump || hero.Ride != (fix.Vec{}) {
		pose.Platforms = g.landings(w, hero)
	}
	estimate := g.itinerary.ticks(w, hero, &pose) + int(g.hearts-hero.Hearts)*hurtTime
	if hero.grabbed {
		estimate += 2 * hurtTime
	}
	return estimate
}

// landings returns the platforms near the hero, and the enemies too if the route needs a bounce.
func (g *guide) landings(w *sim.World, hero *Hero) []route.Platform {
	g.near = g.near[:0]
	around := hero.Box().Grow(2 * platformsMatter)
	add := func(a *sim.Actor) {
		if a.Box().Overlaps(around) {
			g.near = append(g.near, footholdOf(w, a))
		}
	}
	if w.Count(sim.PhasePlatform) > 0 {
		for a := range w.InPhase(sim.PhasePlatform) {
			add(a)
		}
	}
	if g.itinerary.bouncing {
		for a := range w.InPhase(sim.PhaseCast) {
			if _, stompable := sim.Is[Stompable](w, a); stompable {
				add(a)
			}
		}
	}
	return g.near
}

func footholdOf(w *sim.World, a *sim.Actor) route.Platform {
	p := route.Platform{Left: a.Pos.X, Right: a.Box().Max.X, Top: a.Pos.Y, Vel: a.Vel}
	if lift := sim.As[Lift](w, a); lift != nil && lift.Speed > 0 {
		p.Home, p.Path = lift.home.Sub(a.Pos), lift.path()
	}
	return p
}
