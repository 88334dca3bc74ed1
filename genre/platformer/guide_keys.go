package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// How near the hero something must be to tell two states apart.
const (
	platformsMatter  = 12 * content.TileSide
	platformsInReach = 3 * content.TileSide
	enemiesMatter    = 4 * content.TileSide
)

// Key implements prove.Guide. Place and speed are rounded to about what one move changes them by.
func (g *guide) Key(w *sim.World, fineness int) uint64 {
	hero, step := HeroOf(w), fix.Num(g.stepTicks(fineness))
	if g.Human {
		step = fix.Num(max(prove.HumanTicks-2*fineness, 1))
	}
	grain, speedGrain := step*g.runSpeed/2, step*g.runAcceleration*7/8
	heightGrain := grain
	switch {
	case hero.state == climbing:
		heightGrain = step * g.climbSpeed
	case hero.state == swimming:
		grain, heightGrain = step*g.swimSpeed/2, step*g.swimSpeed/2
	case hero.state == sliding:
		heightGrain = step * g.slideSpeed
	case hero.onIce(w, g.rules):
		speedGrain = step * min(g.iceAcceleration, g.runAcceleration) * 7 / 8
	case !hero.Grounded:
		speedGrain *= 2
	}
	feet := hero.Feet().Sub(g.room.Bounds.Min)
	key := prove.Mix(g.progress(w, hero), feet.X/grain|feet.Y/heightGrain<<16)
	key = prove.Mix(key, (hero.Vel.X+fix.Int(64)+speedGrain/2)/speedGrain|(hero.Vel.Y+fix.Int(64))/(step*g.jumps[plainJump].heldGravity*3/2)<<16)
	flags := [...]bool{
		hero.Grounded, hero.state == climbing, hero.jump == fastJump, hero.dropping, hero.ledgeTicks > 1,
		w.Held(sim.Jump) && (hero.Vel.Y < 0 || hero.Grounded), hero.state == grabbed && w.Held(sim.Jump),
	}
	bits := int(hero.Lives)<<8 | (hero.SafeTicks()+29)/30<<16
	for i, flag := range flags {
		bits |= oneIf(flag) << i
	}
	if g.possible != 0 || g.hasTerrain(w) {
		key = g.mixAbilities(key, w, hero, int(step))
	}
	return g.mixActors(prove.Mix(prove.Mix(key, bits), hero.Gems*int32(oneIf(g.Goal == allGems))), w, hero, fineness)
}

// mixAbilities folds in what the hero has left to use, what they are in the middle of, and what that has done to the room.
func (g *guide) mixAbilities(key uint64, w *sim.World, hero *Hero, step int) uint64 {
	steps := func(ticks uint8) int { return (int(ticks) + step - 1) / step }
	key = prove.Mix(key, int(hero.state)|int(hero.spent)<<4|int(hero.arms)<<12|oneIf(hero.wallTicks > 0)<<15|oneIf(w.Held(sim.Jump))<<16)
	key = prove.Mix(key, steps(hero.dashTicks)|steps(hero.armTicks)<<8|steps(hero.kickTicks*uint8(oneIf(hero.state == kicking)))<<16)
	if !g.fragile && g.possible&shoot == 0 {
		return key
	}
	oldest := int32(0)
	for a := range w.InPhase(sim.PhaseCast) {
		if sim.As[parts.Shot](w, a) != nil {
			key = prove.Mix(key, a.Pos.X.Floor()/content.TileUnits)
		} else if sim.As[crumbling](w, a) != nil && a.Age < crumbleTicks && a.Box().Overlaps(sole(&hero.Actor)) {
			oldest = max(oldest, a.Age/int32(step)+1)
		}
	}
	return prove.Mix(prove.Mix(key, oldest), w.LastingHash()*uint64(oneIf(g.fragile)))
}

// mixActors folds in what moves near the hero: always what can help, and beyond the first round what can hurt.
func (g *guide) mixActors(key uint64, w *sim.World, hero *Hero, fineness int) uint64 {
	place := func(a *sim.Actor) fix.Num {
		return a.Pos.X>>(fix.Shift+4)&0xfff | a.Pos.Y>>(fix.Shift+4)&0xfff<<12 | fix.Num(a.Vel.X.Sign()+3*a.Vel.Y.Sign()+4)<<24
	}
	if w.Count(sim.PhasePlatform) > 0 {
		near := hero.Box().Grow(platformsMatter)
		for a := range w.InPhase(sim.PhasePlatform) {
			if a.Box().Overlaps(near) {
				key = prove.Mix(key, place(a))
			}
		}
	}
	if fineness == 0 && (hero.Big || !g.itinerary.wantsMushroom) && hero.state != grabbed {
		return key
	}
	near := hero.Box().Grow(enemiesMatter)
	for a := range w.Actors() {
		if a.Vel != (fix.Vec{}) && a != &hero.Actor && (a.Box().Overlaps(near) || w.Kind(a).Phase == sim.PhaseView) {
			key = prove.Mix(key, place(a))
			if plane := sim.As[Plane](w, a); plane != nil {
				key = prove.Mix(key, int(plane.presses))
			}
		}
	}
	if fineness%2 == 1 {
		for _, custom := range g.customActors {
			if a := w.Get(custom.Actor.Base().Ref()); a != nil {
				key = prove.Mix(key, w.Fingerprint(a, false))
			}
		}
	}
	return key
}

// progress sums up what has been done that may open new ways.
func (g *guide) progress(w *sim.World, hero *Hero) uint64 {
	key := prove.Mix(0, g.itinerary.next(w, hero)<<18|int(hero.broken)<<9|int(hero.sprouted)<<1|oneIf(hero.Big))
	for _, custom := range g.customActors {
		initial := custom.Actor.Base()
		if a := w.Get(initial.Ref()); a != nil {
			key += (w.Fingerprint(a, true) - w.Fingerprint(initial, true)) * uint64(2*initial.Ref().ID()+1)
		} else if !w.Asleep(initial.Ref()) {
			key += prove.Mix(1, initial.Ref().ID())
		}
	}
	return key
}

// Region implements prove.Guide: a square of two tiles, and the platform that the hero is waiting or jumping for.
func (g *guide) Region(w *sim.World) uint64 {
	const shift = fix.Shift + 5
	hero := HeroOf(w)
	feet := hero.Feet()
	key := prove.Mix(g.progress(w, hero), feet.X>>shift&0xffff|(feet.Y-1)>>shift<<16)
	within := platformsInReach
	if hero.Grounded {
		key, within = prove.Mix(key, 1+oneIf(hero.Vel.X == 0)+2*oneIf(hero.Ride.X+hero.Ride.Y > 0)), platformsMatter
	}
	if a := nearestPlatform(w, hero, within); a != nil {
		key = prove.Mix(key, a.Pos.X>>shift&0xfff|a.Pos.Y>>shift&0xfff<<12|fix.Num((a.Vel.X+a.Vel.Y).Sign())<<24)
	}
	return key
}

// nearestPlatform returns the nearest that is moving, other than one that carries the hero.
func nearestPlatform(w *sim.World, hero *Hero, within fix.Num) (nearest *sim.Actor) {
	least := within
	for a := range w.InPhase(sim.PhasePlatform) {
		way := a.Centre().Sub(hero.Feet())
		if distance := max(way.X.Abs()-a.Size.X/2, way.Y.Abs()); distance < least && a.Vel != (fix.Vec{}) && a.Vel != hero.Ride {
			nearest, least = a, distance
		}
	}
	return nearest
}
