package mine

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// rules runs every level. It has no prove.Guide, so the prover steers by the actions and the grid.
type rules struct{ *parts.HUD }

func newRules(stage *sim.Stage, hud *parts.HUD) (sim.Rules, error) {
	first := stage.Rooms[0]
	placed := first.Placed()
	if len(placed) == 0 || placed[0].Kind.Phase != sim.PhasePlayer {
		return nil, first.Problem("", `the level has no start; add an object of class "miner"`)
	}
	player, placer := placed[0].Actor.Base(), physics.NewPlacer(first.Room)
	if !placer.Settle(player) {
		return nil, first.Problem(placed[0].Object.Place(), "the miner starts inside a wall; move it into the open")
	}
	return rules{hud.For(stage)}, parts.Prepare(stage, *player)
}

// Start implements sim.Rules.
func (r rules) Start(w *sim.World, _ sim.Carry) { r.Arrive(w, sim.Passage{}) }

// Arrive implements sim.Arriver.
func (rules) Arrive(w *sim.World, _ sim.Passage) {
	physics.FindPlatforms(w)
	parts.SnapView(w, viewCorner(w), w.Room.Bounds)
}

// Step implements sim.Rules.
func (rules) Step(w *sim.World) {
	w.Wake(w.View())
	physics.StepPlatforms(w) // doors, gates and all else that is solid
	w.Update(sim.PhasePlayer)
	w.Update(sim.PhaseCast)
	for a := range w.InPhase(sim.PhaseCast) {
		if a.Box().Overlaps(w.Player().Box()) {
			parts.Touch(w, a, w.Player())
		}
	}
	parts.PlaceView(w, viewCorner(w), w.Room.Bounds)
}

func viewCorner(w *sim.World) fix.Vec { return w.Player().Centre().Sub(w.View().Size().Half()) }

// Status implements sim.Rules.
func (rules) Status(w *sim.World) []sim.Figure {
	return []sim.Figure{sim.IntFigure("rocks", rocksLeft(w))}
}

// Carry implements sim.Rules. A miner takes nothing into the next level.
func (rules) Carry(*sim.World) sim.Carry { return nil }
