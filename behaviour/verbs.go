package behaviour

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const mostOfAKind = 256

func otherVerbs() []Word {
	return []Word{
		Verb("spawn", spawn).Does("Adds actors", sim.Spawns),
		Verb("sound", makeSound).Does("Plays a sound", sim.Passive),
		Verb("effect", effect).Does("Bursts a sprite", sim.Passive),
		Verb("shake", shake).Does("Shakes the picture", sim.Passive),
		Verb("die", die).Does("Dies, for no points", sim.Passive),
	}
}

// required returns a name that a verb cannot do without.
func required(a Args, key string, read func(key, otherwise string) string) string {
	if v := a.Get(key).Required(); v.IsText() && content.Normal(v.Text("")) == "" {
		v.Errorf("%q is empty; give a name", key)
	}
	return read(key, "")
}

func spawn(a Args) Action {
	a.Every(Once)
	name, from, limit := required(a, "kind", a.Kind), readOffset(a), a.reader.setting.Limit
	count, most := a.Get("count").Int(1, 1, mostOfAKind), a.Get("most").Int(16, 1, mostOfAKind)
	radius := a.Get("radius").Num(0, 0, mostDistance)
	a.verb.does.Spawns = name
	return func(w *sim.World, e *Enemy) {
		kind := w.Stage.Game.Kind(name)
		room := min(count, limit-w.Count(sim.PhaseCast))
		if kind.Phase == sim.PhasePlatform {
			room = min(count, limit-w.Count(sim.PhaseCast)-w.Count(sim.PhasePlatform))
		}
		if room <= 0 {
			return
		}
		for i := range min(room, most-countUpTo(w, kind, most)) {
			heading := e.Heading + fullTurn*fix.Angle(i)/fix.Angle(count)
			spawnAt(w, kind, e, offset(e, from).Add(heading.Vec(radius)), heading)
		}
	}
}

func countUpTo(w *sim.World, kind *sim.Kind, most int) (count int) {
	for a := range w.InPhase(kind.Phase) {
		if w.Kind(a).Name == kind.Name {
			if count++; count == most {
				break
			}
		}
	}
	return count
}

func spawnAt(w *sim.World, kind *sim.Kind, parent *Enemy, centre fix.Vec, heading fix.Angle) {
	feet := centre.Add(fix.Vec{Y: kind.Size.Y / 2})
	if !physics.Clear(w, fix.BoxAt(centre.Sub(kind.Size.Half()), kind.Size)) {
		feet = parent.Feet() // where there is more likely to be room
	}
	child := w.SpawnKind(kind, feet)
	if child == nil {
		return
	}
	child.FacingLeft = parent.FacingLeft
	if e := sim.As[Enemy](w, child); e != nil {
		e.Heading = heading.Wrap()
		e.faceHeading(e.table(w).setting)
	}
}

func makeSound(a Args) Action {
	a.Every(Once)
	name := required(a, "name", a.Sound)
	return func(w *sim.World, e *Enemy) { e.sound(w, name) }
}

func effect(a Args) Action {
	a.Every(Once)
	name, from := required(a, "sprite", a.Sprite), readOffset(a)
	return func(w *sim.World, e *Enemy) { w.Effect(name, offset(e, from)) }
}

func shake(a Args) Action {
	a.Every(Once)
	ticks := a.Get("ticks").Int(12, 1, 600)
	return func(w *sim.World, _ *Enemy) { w.Shake(ticks) }
}

func die(a Args) Action {
	if a.verb.does.dies = true; a.Get("quietly").Bool(false) {
		return func(w *sim.World, e *Enemy) {
			if e.table(w).thing {
				w.NeverAgain(&e.Actor)
			}
			w.Remove(&e.Actor)
		}
	}
	return func(w *sim.World, e *Enemy) { e.Die(w) }
}
