package arena

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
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
	hud       *parts.HUD
	lives     int32        // at the start
	limit     int          // in ticks
	entrances [][]entrance // of each room, in order of time
}

// entrance is an actor that comes in after the level has begun.
type entrance struct {
	at  int
	ref sim.Ref
	box fix.Box
}

func newRules(stage *sim.Stage, hud *parts.HUD) (sim.Rules, error) {
	var problems content.Problems
	level := stage.Rooms[0]
	seconds, err := level.Number(timeLimitProperty, fix.Int(usualSeconds), fix.One/10, fix.Int(mostSeconds))
	problems.Add(err)
	r := &rules{stage: stage, hud: hud.For(stage), limit: int((int64(seconds)*sim.TicksPerSecond + int64(fix.Half)) >> fix.Shift)}
	stage.Base = r
	for _, room := range stage.Rooms {
		r.entrances = append(r.entrances, r.prepareRoom(room, &problems))
	}
	if placed := level.Placed(); len(placed) == 0 || placed[0].Kind.Phase != sim.PhasePlayer {
		problems.Add(level.NoStart("ship"))
	} else if ship := sim.PartOf[Ship](placed[0]); ship != nil {
		r.lives, ship.Lives = ship.StartLives, ship.StartLives
		problems.Add(parts.Prepare(stage, ship.Actor))
	} else {
		problems.Add(level.Problem(placed[0].Object.Place(), "the player of an arena must be an arena.Ship or embed one first; give this kind another phase"))
	}
	return r, problems
}

func (r *rules) prepareRoom(room *sim.Room, problems *content.Problems) (entrances []entrance) {
	placer, ships := physics.NewPlacer(room.Room), 0
	for _, placed := range room.Placed() {
		a, place := placed.Actor.Base(), placed.Object.Place()
		if !room.Bounds.Overlaps(a.Box()) {
			problems.Add(room.Problem(place, "it is outside the map; move it in"))
		}
		if placed.Kind.Phase == sim.PhasePlayer {
			if ships++; ships > 1 {
				problems.Add(room.Problem(place, "this is a second ship; remove one"))
			} else if room.Bounds.Overlaps(a.Box()) && !placer.Settle(a) {
				problems.Add(room.Problem(place, "the ship starts inside a wall; move it into the open"))
			}
			a.Grounded = false
			continue
		}
		property, _ := placed.Object.Properties.Get("at")
		if room.ExitsOf(placed) != nil {
			continue // its "at" is where it leads
		}
		if at, ok := property.Float(); ok && at >= float64(r.limit) {
			problems.Add(room.Warning(place, "it enters at tick %s, but the level ends at tick %d; lower \"at\", or raise the map's %q", property.Value, r.limit, timeLimitProperty))
			entrances = append(entrances, entrance{r.limit + warningTicks + 1, a.Ref(), a.Box()})
		} else if ok && at >= 1 {
			entrances = append(entrances, entrance{int(at), a.Ref(), a.Box()})
		}
	}
	slices.SortStableFunc(entrances, func(a, b entrance) int { return cmp.Compare(a.at, b.at) })
	return entrances
}

// fieldOf returns where the ship may fly. The view does not scroll for less than a tile, so that is left out.
func fieldOf(room *sim.Room) fix.Box {
	field, view := room.Bounds, fix.V(room.Stage.Game.View.X, room.Stage.Game.View.Y)
	spare := field.Size().Sub(view)
	if spare.X > 0 && spare.X < content.TileSide {
		field.Max.X -= spare.X
	}
	if spare.Y > 0 && spare.Y < content.TileSide {
		field.Max.Y -= spare.Y
	}
	return field
}

// Start implements sim.Rules.
func (r *rules) Start(w *sim.World, _ sim.Carry) {
	sim.Scratch[fight](w).prepare(w)
	r.Arrive(w, sim.Passage{})
}

// Arrive holds back the actors that enter later.
func (r *rules) Arrive(w *sim.World, _ sim.Passage) {
	for _, e := range r.entrances[w.Room.Index] {
		if e.at > w.Clock() && !w.Asleep(e.ref) {
			w.Dismiss(e.ref)
		}
	}
	physics.FindPlatforms(w)
	parts.SnapView(w, centred(w), fieldOf(w.Room))
}

// centred returns the corner of a view that has the ship in its middle.
func centred(w *sim.World) fix.Vec { return w.Player().Centre().Sub(w.View().Size().Half()) }

// Step runs one tick.
func (r *rules) Step(w *sim.World) {
	playing := w.Outcome() == sim.Playing
	if playing {
		r.admit(w)
	}
	w.Wake(w.View())
	physics.FindPlatforms(w) // they stop one another
	w.Update(sim.PhasePlatform)
	physics.FindPlatforms(w)
	w.Update(sim.PhasePlayer)
	w.Update(sim.PhaseCast)
	if ShipOf(w) == nil {
		w.End(sim.Lost) // a Go actor has removed it
		return
	}
	parts.PlaceView(w, centred(w), fieldOf(w.Room))
	w.Update(sim.PhaseView)
	sim.Scratch[fight](w).settle(w)
	switch left := r.limit - w.Clock(); {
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
	entrances := r.entrances[w.Room.Index]
	first := func(tick int) int {
		at, _ := slices.BinarySearchFunc(entrances, tick, func(e entrance, tick int) int { return cmp.Compare(e.at, tick) })
		return at
	}
	return entrances[first(w.Clock()):first(w.Clock()+warningTicks+1)]
}

func (r *rules) admit(w *sim.World) {
	for _, e := range r.coming(w) {
		switch w.Clock() {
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
		if a.Centre().Sub(ship.Centre()).Len() > ship.wave || lasts(w, a) {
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

func (r *rules) ticksLeft(w *sim.World) int { return max(r.limit-w.Clock(), 0) }

// Status returns the lives, the ticks left and the multiplier.
func (r *rules) Status(w *sim.World) []sim.Figure {
	ship := shipOrWreck(w)
	return []sim.Figure{
		sim.IntFigure("lives", ship.Lives), sim.IntFigure("ticks-left", r.ticksLeft(w)), sim.IntFigure("multiplier", ship.multiplier),
	}
}

// Carry is empty: each level is a contest of its own.
func (r *rules) Carry(*sim.World) sim.Carry { return nil }
