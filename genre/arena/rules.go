package arena

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	timeLimitProperty = "time-limit"
	usualSeconds      = 60
	mostSeconds       = 3600
	warningTicks      = 75 // how long a mark shows before an enemy enters
	countdownTicks    = 5 * sim.TicksPerSecond
)

// rules runs one level.
type rules struct {
	stage     *sim.Stage
	lives     int32      // at the start
	limit     int        // in ticks
	entrances []entrance // in order of time
}

// entrance is an actor that comes in after the level has begun.
type entrance struct {
	at  int
	ref sim.Ref
	box fix.Box
}

func newRules(stage *sim.Stage) (sim.Rules, error) {
	var problems content.Problems
	level := stage.Level
	seconds, err := level.Number(timeLimitProperty, fix.Int(usualSeconds), fix.One/10, fix.Int(mostSeconds))
	problems.Add(err)
	r := &rules{stage: stage, limit: int((int64(seconds)*sim.TicksPerSecond + int64(fix.Half)) >> fix.Shift)}
	survey, ships := physics.SurveyOf(level), 0
	for _, placed := range stage.Placed() {
		a, place := placed.Actor.Base(), placed.Object.Place()
		if !level.Bounds.Overlaps(a.Box()) {
			problems.Add(level.Problem(place, "it is outside the map; move it in"))
		}
		if placed.Kind.Phase == sim.PhasePlayer {
			if ships++; ships > 1 {
				problems.Add(level.Problem(place, "this is a second ship; remove one"))
			} else if level.Bounds.Overlaps(a.Box()) && !survey.Settle(a) {
				problems.Add(level.Problem(place, "the ship starts inside a wall; move it into the open"))
			}
			a.Grounded = false
			continue
		}
		property, _ := placed.Object.Properties.Get("at")
		if at, ok := property.Float(); ok && at >= float64(r.limit) {
			problems.Add(level.Warning(place, "it enters at tick %s, but the level ends at tick %d; lower \"at\", or raise the map's %q", property.Value, r.limit, timeLimitProperty))
			r.entrances = append(r.entrances, entrance{r.limit + warningTicks + 1, a.Ref(), a.Box()})
		} else if ok && at >= 1 {
			r.entrances = append(r.entrances, entrance{int(at), a.Ref(), a.Box()})
		}
	}
	if ships == 0 {
		problems.Add(level.Problem("", "the level has no start; add an object of class \"ship\", or pass --start COL,ROW"))
	} else if ship, ok := stage.Placed()[0].Actor.(*Ship); ok {
		r.lives = ship.Lives
	} else {
		problems.Add(level.Problem(stage.Placed()[0].Object.Place(), "the player of an arena must be an arena.Ship; give this kind another phase"))
	}
	slices.SortStableFunc(r.entrances, func(a, b entrance) int { return cmp.Compare(a.at, b.at) })
	return r, problems
}

// fieldOf returns where the ship may fly. The view does not scroll for less than a tile, so that is left out.
func fieldOf(stage *sim.Stage) fix.Box {
	field, view := stage.Level.Bounds, fix.V(stage.Game.View.X, stage.Game.View.Y)
	spare := field.Size().Sub(view)
	if spare.X > 0 && spare.X < content.TileSide {
		field.Max.X -= spare.X
	}
	if spare.Y > 0 && spare.Y < content.TileSide {
		field.Max.Y -= spare.Y
	}
	return field
}

// Start holds back the actors that enter later.
func (r *rules) Start(w *sim.World, _ sim.Carry) {
	sim.Scratch[fight](w).prepare(w)
	for _, e := range r.entrances {
		if a := w.Get(e.ref); a != nil {
			w.Remove(a)
		}
	}
	follow(w)
}

// follow centres a small level, and keeps the ship in view in a large one.
func follow(w *sim.World) {
	field, view, ship := fieldOf(w.Stage), w.View().Size(), w.Player().Centre()
	along := func(low, high, view, ship fix.Num) fix.Num {
		if high-low <= view {
			return low - (view-(high-low))/2
		}
		return (ship - view/2).Clamp(low, high-view)
	}
	w.MoveView(fix.Vec{X: along(field.Min.X, field.Max.X, view.X, ship.X), Y: along(field.Min.Y, field.Max.Y, view.Y, ship.Y)})
}

// Step runs one tick.
func (r *rules) Step(w *sim.World) {
	playing := w.Outcome() == sim.Playing
	if playing {
		r.admit(w)
	}
	w.Wake(w.View())
	w.Update(sim.PhasePlatform)
	w.Update(sim.PhasePlayer)
	w.Update(sim.PhaseCast)
	if ShipOf(w) == nil {
		w.End(sim.Lost) // a Go actor has removed it
		return
	}
	follow(w)
	w.Update(sim.PhaseView)
	sim.Scratch[fight](w).settle(w)
	switch left := r.limit - w.Tick(); {
	case w.Outcome() == sim.Won:
		sweep(w)
	case w.Outcome() == sim.Lost:
	case left <= 0:
		w.End(sim.Won)
		w.Sound("time-up")
	case left <= countdownTicks && left%sim.TicksPerSecond == 0:
		w.Sound("tick")
	}
}

// coming returns the entrances that are at most warningTicks away, this tick's included.
func (r *rules) coming(w *sim.World) []entrance {
	first := func(tick int) int {
		at, _ := slices.BinarySearchFunc(r.entrances, tick, func(e entrance, tick int) int { return cmp.Compare(e.at, tick) })
		return at
	}
	return r.entrances[first(w.Tick()):first(w.Tick()+warningTicks+1)]
}

func (r *rules) admit(w *sim.World) {
	for _, e := range r.coming(w) {
		switch w.Tick() {
		case e.at:
			w.Admit(e.ref)
			w.Sound("enter")
			w.Effect("arrival", e.box.Centre())
		case max(e.at-warningTicks, 1):
			w.Sound("warning")
		}
	}
}

// sweep clears the floor after a win, in a wave that spreads from the ship.
func sweep(w *sim.World) {
	ship := ShipOf(w)
	if ship.wave < fix.Max/2 {
		ship.wave += shotSpeed
	}
	for a := range w.InPhase(sim.PhaseCast) {
		if a.Centre().Sub(ship.Centre()).Len() > ship.wave {
			continue
		}
		w.Remove(a)
		if _, ok := sim.Is[Target](w, a); ok {
			w.Effect("explosion", a.Centre())
		} else {
			w.Effect("spark", a.Centre())
		}
	}
}

func (r *rules) ticksLeft(w *sim.World) int { return max(r.limit-w.Tick(), 0) }

// Status returns the lives, the ticks left and the multiplier.
func (r *rules) Status(w *sim.World) []sim.Figure {
	ship := shipOrWreck(w)
	return []sim.Figure{
		sim.IntFigure("lives", ship.Lives), sim.IntFigure("ticks-left", r.ticksLeft(w)), sim.IntFigure("multiplier", ship.multiplier),
	}
}

// Carry is empty: each level is a contest of its own.
func (r *rules) Carry(*sim.World) sim.Carry { return nil }
