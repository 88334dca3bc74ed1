package adventure

import (
	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// movePlatforms updates blocks, doors and rafts, and moves whoever they carry or run into.
func (r *rules) movePlatforms(w *sim.World) {
	physics.FindPlatforms(w)
	for a := range w.InPhase(sim.PhasePlatform) {
		was := a.Box()
		if w.UpdateOne(a); a.Pos == was.Min || !w.Alive(a) {
			continue
		}
		physics.Moved(w, a)
		switch hero := HeroOf(w); physics.SurfaceOf(w, a) {
		case content.BlocksAll:
			pushAside(w, a, a.Pos.Sub(was.Min))
		case content.BlocksAbove:
			if hero != nil && hero.onFloor(w) && was.Contains(hero.Centre()) {
				physics.Walk(w, &hero.Actor, a.Pos.Sub(was.Min), barsAtLedges)
			}
		}
		if a.Vel != (fix.Vec{}) && (a.Pos.X|a.Pos.Y)%content.TileSide == 0 && behaviour.Pushable(w.Kind(a)) && floorUnder(w, a)&pit != 0 {
			w.Sound("fall")
			w.Effect("poof", a.Centre())
			w.Remove(a)
			physics.Moved(w, a)
		}
	}
}

// pushAside moves the bodies that something solid has run into. One with nowhere to go is crushed.
func pushAside(w *sim.World, solid *sim.Actor, by fix.Vec) {
	for a := range w.Actors() {
		if a == solid || !a.Box().Overlaps(solid.Box()) {
			continue
		}
		hero, e := sim.As[Hero](w, a), sim.As[enemy](w, a)
		if hero == nil && (e == nil || e.Ghost) {
			continue
		}
		switch physics.Walk(w, a, by, barsAtLedges); {
		case !a.Box().Overlaps(solid.Box()):
		case hero != nil:
			hero.fall(w)
		default:
			e.Die(w)
		}
	}
}
