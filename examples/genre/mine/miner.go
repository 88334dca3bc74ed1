package mine

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	walkSpeed  = 3 * fix.Half // units a tick
	reach      = 12 * fix.One // from the miner's middle
	swingTicks = 12
)

// miner is the player.
type miner struct {
	sim.Actor
	ahead fix.Vec // where the pick falls, from its middle
	swing int32   // the ticks until it can move again
}

func minerKind() *sim.Kind {
	return sim.Define("miner", miner{ahead: fix.Vec{X: reach}}, sim.Traits{
		Size: fix.V(10, 10), Phase: sim.PhasePlayer,
		Animations: []string{"idle", "walk", "dig"}, Sounds: []string{"dig"}, Effects: []string{"sparkle"},
	})
}

// Update implements sim.Behaviour.
func (m *miner) Update(w *sim.World) {
	m.Vel = fix.Vec{}
	x, y := w.Axis(sim.Left, sim.Right), w.Axis(sim.Up, sim.Down)
	switch {
	case m.swing > 0:
		m.swing--
	case w.Outcome() != sim.Playing:
		m.Play("idle")
	case w.Pressed(dig):
		m.strike(w)
	case x != 0:
		m.walk(w, x, 0)
	case y != 0:
		m.walk(w, 0, y)
	default:
		m.Play("idle")
	}
}

func (m *miner) walk(w *sim.World, x, y fix.Sign) {
	m.ahead, m.Vel = fix.Vec{X: x.Times(reach), Y: y.Times(reach)}, fix.Vec{X: x.Times(walkSpeed), Y: y.Times(walkSpeed)}
	m.Face(x)
	m.Play("walk")
	physics.Fly(w, &m.Actor, m.Vel)
}

func (m *miner) strike(w *sim.World) {
	m.swing = swingTicks
	m.Restart("dig")
	if at := m.Centre().Add(m.ahead); w.RemoveTile(content.CellOf(at.X), content.CellOf(at.Y), rock) {
		w.Sound("dig")
		w.Effect("sparkle", at)
		w.AddScore(10)
	}
}
