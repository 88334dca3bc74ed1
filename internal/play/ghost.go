package play

import (
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// ghost is the best run, played beside this one by the same clock.
type ghost struct {
	world  *sim.World // nil if there is none
	inputs replay.Cursor
	wait   int // ticks until the clock at which its try began
}

func newGhost(stage *sim.Stage, best *replay.Replay, clock int) ghost {
	script, err := best.Script.For(stage.Game.Actions)
	if err != nil {
		return ghost{}
	}
	g := ghost{world: stage.NewWorld(best.Seed, best.From), inputs: script.Cursor()}
	g.wait = max(g.world.Clock()-clock, 0)
	for range min(clock-g.world.Clock(), script.Ticks()) {
		g.step()
	}
	return g
}

func (g *ghost) step() {
	switch {
	case g.wait > 0:
		g.wait--
	case g.world != nil && !g.inputs.Done():
		g.world.Step(g.inputs.Next())
	}
}

// Ghost returns the world of the best run at this try's clock, or nil.
func (t *Try) Ghost() *sim.World {
	if t.ghost.wait > 0 {
		return nil
	}
	return t.ghost.world
}
