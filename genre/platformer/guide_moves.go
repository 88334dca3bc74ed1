package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// stepTicks returns how long a move is at a fineness.
func (g *guide) stepTicks(fineness int) int {
	if g.Human {
		return prove.HumanTicks
	}
	return [...]int{6, 4, 4, 3, 2, 3, 1, 2}[fineness%8]
}

// Moves implements prove.Guide.
func (g *guide) Moves(w *sim.World, fineness int, moves []prove.Move) []prove.Move {
	hero, step := HeroOf(w), g.stepTicks(fineness)
	add := func(buttons sim.Buttons, ticks int) {
		moves = append(moves, prove.Move{Input: sim.Input{Buttons: buttons}, Ticks: ticks, UntilLanding: !hero.Grounded && hero.state != climbing && hero.state != swimming})
	}
	if hero.state == grabbed {
		add(^w.Input().Buttons&(sim.Jump|Run|sim.Left), step)
		return moves
	}
	if g.Human {
		step += fineness % 3 // or every change would fall on one beat
	}
	holding, has := w.Held(sim.Jump), g.abilitiesIn(w)
	// The double jump is worth most from the top of the first, and a kick as soon as there is a wall.
	again := has&^hero.spent&doubleJump != 0 && (hero.Vel.Y > -fix.One || fineness > 0) || has&wallJump != 0 && hero.nearWall(w)
	jumps := !holding && (hero.canJump() || again) ||
		hero.Vel.Y < 0 && (holding || fineness > 1) || !hero.Grounded && g.nearActor(w, hero, false)
	for _, way := range [3]sim.Buttons{sim.Right | Run, sim.Left | Run, 0} {
		if holding && (hero.Grounded || hero.state == swimming || again) {
			add(way, 1) // just long enough for the next press to count
		} else {
			add(way, step)
		}
		if jumps {
			add(way|sim.Jump, step)
		}
	}
	if has != 0 || hero.state == swimming {
		g.abilityMoves(w, hero, has, fineness, step, add)
	}
	if fineness > 1 && hero.Grounded {
		add(sim.Right, step)
		add(sim.Left, step)
	}
	if g.nearLadder(w, hero) {
		add(sim.Up, step)
		add(sim.Down, step)
	}
	if hero.Grounded && !holding && physics.Clear(w, hero.Box().Add(fix.Vec{Y: 1})) {
		add(sim.Down|sim.Jump, step)
	}
	if len(g.customActors) > 0 && g.nearActor(w, hero, true) {
		for _, button := range g.extras {
			add(button, step) // a custom actor may answer to any of them
		}
	}
	if (hero.Grounded || hero.state == climbing || hero.state == swimming) && hero.Vel == (fix.Vec{}) {
		if ticks := g.patience(w, hero, fineness); ticks > 0 {
			moves = append(moves, prove.Move{Ticks: ticks, Waits: true})
		}
	}
	return moves
}

func (h *Hero) nearWall(w *sim.World) bool {
	return h.wallTicks > 0 || !physics.Clear(w, h.Box().Add(fix.Vec{X: 4 * h.Vel.X}))
}

// abilityMoves offers each ability only where it can do something, since every move multiplies the search.
func (g *guide) abilityMoves(w *sim.World, hero *Hero, has ability, fineness, step int, add func(sim.Buttons, int)) {
	ways, keep := [2]sim.Buttons{sim.Left, sim.Right}, w.Input().Buttons&sim.Jump|Run
	if hero.state == swimming {
		add(sim.Up, step)
		for _, way := range [3]sim.Buttons{sim.Right, sim.Left, 0} {
			if has&dive != 0 {
				add(way|sim.Down, step)
			}
		}
	} else if has&^hero.spent&dash != 0 && hero.dashTicks <= 1 && !w.Held(Dash) && (!hero.Grounded || fineness > 0 || hero.Vel.X.Abs() < g.fastJumpFrom) {
		add(sim.Right|Dash|Run, step)
		add(sim.Left|Dash|Run, step)
	}
	if has&weapons == 0 || hero.armTicks > 1 {
		return
	}
	const tile = content.TileSide
	body := hero.Box()
	toward := func(way fix.Vec) fix.Box { return body.Union(body.Add(way)) }
	cuts := has&sword != 0 && !w.Held(Attack)
	for i, side := range [2]fix.Sign{-1, 1} {
		if cuts && hasTarget(w, toward(fix.Vec{X: side.Times(2 * tile)})) {
			add(ways[i]|Attack|keep, step)
		} else if has&shoot != 0 && hasTarget(w, toward(fix.Vec{X: side.Times(w.View().Size().X / 2)})) {
			add(ways[i]|sim.Fire|keep, step)
		}
	}
	if cuts && hasTarget(w, toward(fix.Vec{Y: -2 * tile})) {
		add(sim.Up|Attack|keep, step)
	}
	if cuts && hasTarget(w, toward(fix.Vec{X: hero.Vel.X * 4, Y: 2 * tile})) {
		if hero.Grounded {
			step = 1 // a hop is enough to dig
		}
		for _, way := range [3]sim.Buttons{sim.Right, sim.Left, 0} {
			add(way|sim.Down|Attack|sim.Jump|Run, step)
		}
	}
}

// hasTarget reports whether a blow could hit anything in a box.
func hasTarget(w *sim.World, box fix.Box) bool {
	for a := range w.Actors() {
		if a.Box().Overlaps(box) && parts.MayBeStruck(w.Kind(a), w.Behaviour(a)) {
			return true
		}
	}
	return parts.AnyTile(w, box, parts.Breakable)
}

func (g *guide) nearLadder(w *sim.World, hero *Hero) bool {
	_, found := hero.ladderAt(w, hero.Pos.Y+min(hero.Vel.Y, 0)*4, hero.Feet().Y+1+max(hero.Vel.Y, 0)*4)
	return found || hero.state == climbing
}

// nearActor reports whether the hero is close to a custom actor, or else to anything that might throw them upward.
func (g *guide) nearActor(w *sim.World, hero *Hero, onlyCustom bool) bool {
	near := hero.Box().Grow(2 * content.TileSide)
	for a := range w.Actors() {
		if a.Box().Overlaps(near) {
			behaviour := w.Behaviour(a)
			if _, stompable := behaviour.(Stompable); isCustom(w.Kind(a), behaviour) || stompable && !onlyCustom {
				return true
			}
		}
	}
	return false
}

// customPatience is how long to wait for a platform whose timetable is unknown.
const customPatience = 15 * sim.TicksPerSecond

// riderLaps is how long to stay on a lift for another to come into step with it.
const riderLaps = 4

// patience returns how long it is worth standing still for, in the hope that something comes.
func (g *guide) patience(w *sim.World, hero *Hero, fineness int) (ticks int) {
	if fineness > 0 || g.itinerary.wantsMushroom {
		ticks = 5 * sim.TicksPerSecond
	}
	near, unknown := hero.Box().Grow(platformsMatter), false
	for a := range w.InPhase(sim.PhasePlatform) {
		switch platform := w.Behaviour(a).(type) {
		case *Lift:
			if platform.Speed > 0 && platform.sweep().Overlaps(near) {
				laps := int64(1 + (riderLaps-1)*oneIf(platform.Carries(&hero.Actor)))
				ticks = max(ticks, int(min(laps*2*int64(platform.length/platform.Speed)+1, 1<<16-1)))
			}
		case *Message:
		case *Pulley:
			ticks = max(ticks, sim.TicksPerSecond*oneIf(platform.Carries(&hero.Actor)))
		default:
			unknown = true
		}
	}
	if unknown && mayChangeUnaided(w) {
		return max(ticks, customPatience)
	}
	return ticks
}

// mayChangeUnaided reports whether a platform may move, come or go while the hero stands still. A shut door will not.
func mayChangeUnaided(w *sim.World) bool {
	for a := range w.Actors() {
		kind := w.Kind(a)
		if isCustom(kind, w.Behaviour(a)) && (kind.Phase == sim.PhasePlatform || kind.Powers.May(sim.SetsVariables|sim.ChangesTiles|sim.Spawns)) {
			if m, ok := sim.Is[sim.Mechanism](w, a); !ok || !m.Idle(w) {
				return true
			}
		}
	}
	return w.NextReset() > 0
}
