package behaviour

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

func conditions() []Word {
	return []Word{
		Condition("timer", timer).Does("The state has lasted so long", sim.Passive),
		Condition("animation-ends", animationEnds).Does("The animation has shown all its steps", sim.Passive),
		Condition("near", near).Does("The player is closer than this", sim.Passive),
		Condition("far", far).Does("The player is no closer than this", sim.Passive),
		Condition("lined-up", linedUp).Does("The player is in its row or column", sim.Passive),
		Condition("hit", wasHit).Does("It has just been struck", sim.Passive),
		Condition("life", lifeLeft).Does("It has this much life left, or less", sim.Passive),
		Condition("arrived", arrived).Does("It is at the end of its state's move, or else where it entered", sim.Passive),
		Condition("touched", touched).Does("The player is touching it", sim.Passive),
		Condition("entered", entered).Does("The player has just begun to touch it", sim.Passive),
		Condition("stood-on", stoodOn).Does("The player or a block is on it", sim.Passive),
		Condition("used", used).Does("The player is beside it, and presses the button to use it", sim.Passive),
		Condition("empty", empty).Does("Nobody is inside it", sim.Passive),
		contact("wall", func(_ *sim.World, e *Enemy) bool { return e.stoppedX || e.stoppedY }).Does("Its last move met a wall", sim.Passive),
		contact("ground", func(_ *sim.World, e *Enemy) bool { return e.Grounded }).Does("It is on the ground", sim.Passive),
		contact("air", func(_ *sim.World, e *Enemy) bool { return !e.Grounded }).Does("It is off the ground", sim.Passive),
		contact("ledge", func(w *sim.World, e *Enemy) bool { return e.AtLedge(w) }).Does("It is on the ground, facing a drop", sim.Passive),
	}
}

func contact(name string, test Test) Word {
	return Condition(name, func(a Args) Test {
		a.reader.meetsWalls = true
		// Until it has moved, an enemy does not know what it touches.
		return func(w *sim.World, e *Enemy) bool { return e.Age > 1 && test(w, e) }
	})
}

func timer(a Args) Test {
	ticks := a.Get("ticks").Required()
	if !ticks.IsList() {
		wait := ticks.Int(1, 1, mostTicks)
		return func(_ *sim.World, e *Enemy) bool { return e.StateTicks() >= wait }
	}
	span := ticks.Ints(2, 1, mostTicks)
	if span == nil {
		return nil
	}
	if span[0] > span[1] {
		ticks.Errorf("\"ticks\" runs from %d down to %d; put the shortest time first", span[0], span[1])
	}
	a.state.random = true
	return func(_ *sim.World, e *Enemy) bool {
		return e.StateTicks() >= span[0]+int(int64(span[1]-span[0]+1)*int64(e.luck)>>16)
	}
}

func animationEnds(a Args) Test {
	sprite, name := a.reader.sprite, a.state.animation
	switch {
	case a.reader.spriteFaulty || a.reader.builtIn:
	case sprite == nil:
		a.Warnf("with no sprite there is no animation, so state %q ends at once; use a timer", a.state.name)
	case len(sprite.Animations) > 1 && sprite.Find(content.KeyOf(name)) == nil:
		a.Errorf("state %q waits for its animation, but sprite %q has none called %q; set \"animation\" in the state: %s",
			a.state.name, sprite.Name, name, content.Suggest(name, sprite.AnimationNames()))
	}
	return func(w *sim.World, e *Enemy) bool { return w.AnimationEnded(&e.Actor) }
}

func near(a Args) Test {
	distance := a.distance("distance", 64)
	return func(w *sim.World, e *Enemy) bool { return w.Player() != nil && e.ToPlayer(w).Len() < distance }
}

func far(a Args) Test {
	isNear := near(a)
	return func(w *sim.World, e *Enemy) bool { return !isNear(w, e) }
}

func linedUp(a Args) Test {
	way, within := a.Get("way").Choice("any", "any", "row", "column", "below", "ahead"), a.distance("within", 12)
	return func(w *sim.World, e *Enemy) bool {
		gap := e.ToPlayer(w)
		row, column := gap.Y.Abs() < within, gap.X.Abs() < within
		switch way {
		case "row":
			return row
		case "column":
			return column
		case "below":
			return column && gap.Y > 0
		case "ahead":
			if e.FacingY != 0 {
				return column && gap.Y.Sign() == e.FacingY
			}
			return row && gap.X.Sign() == e.Facing()
		}
		return row || column
	}
}

func wasHit(a Args) Test {
	a.reader.table.feelsHits, a.verb.needs = true, Blow
	return func(_ *sim.World, e *Enemy) bool { return e.hit }
}

func lifeLeft(a Args) Test {
	most := int32(a.Get("at-most").Required().Int(1, 1, mostLife))
	return func(_ *sim.World, e *Enemy) bool { return e.Life <= most }
}

func arrived(a Args) Test {
	if a.state.arrived != nil {
		return a.state.arrived
	}
	return func(_ *sim.World, e *Enemy) bool { return e.isAt(e.Origin) }
}
