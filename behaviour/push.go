package behaviour

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// pushing is the verb "pushed".
type pushing struct {
	speed  fix.Num
	ticks  int32 // of pushing before it gives, from above
	sound  string
	barred func(*sim.World, fix.Box) bool
}

func pushed(a Args) Action {
	r := a.reader
	r.meetsWalls, r.walks, r.table.pushable = true, true, true
	p := pushing{a.speed("speed", fix.One), int32(a.Get("ticks").Int(8, 1, 600)), a.Sound("sound", ""), r.setting.Unpushable}
	if a.verb.does.motion.Speed = p.speed; r.setting.FromAbove {
		return p.byCells
	}
	return p.alongTheGround
}

func (p pushing) alongTheGround(w *sim.World, e *Enemy) {
	e.Vel.X = 0
	player, way := w.Player(), w.Axis(sim.Left, sim.Right)
	if way == 0 || !e.Grounded || !e.playerWithin(w, fix.One) || !player.Grounded || w.Holding() != nil ||
		player.Feet().Y <= e.Pos.Y+physics.StepHeight || player.Pos.Y >= e.Feet().Y || e.ToPlayer(w).X.Sign() != -way {
		return
	}
	// It stops at each line of the grid, or it would skip a hole that it just fits.
	offGrid := way.Times(-e.Pos.X) & (content.TileSide - 1)
	if e.Vel.X = way.Times(p.speed); offGrid != 0 {
		e.Vel.X = way.Times(min(p.speed, offGrid))
	}
	player.Vel.X = e.Vel.X
	if !e.stoppedX && (offGrid == 0 || e.Memory[0] != e.Age-1) {
		e.sound(w, p.sound)
	}
	e.Memory[0] = e.Age
}

// byCells counts the ticks of pushing in Memory[0], and keeps the way that is left to slide in Memory[1].
func (p pushing) byCells(w *sim.World, e *Enemy) {
	if e.Memory[1] == 0 {
		e.Vel = fix.Vec{}
		way := pushedWay(w, e)
		if e.Memory[0]++; way == (fix.Vec{}) {
			e.Memory[0] = 0
		}
		if e.Memory[0] < p.ticks {
			return
		}
		e.Memory[0] = 0
		if to := e.Box().Add(way); to.Union(w.Room.Bounds) != w.Room.Bounds || !physics.Clear(w, to) ||
			p.barred != nil && p.barred(w, to) {
			return
		}
		e.Memory[1], e.Vel = int32(content.TileSide), way
		e.sound(w, p.sound)
	} else if e.stoppedX || e.stoppedY { // something has closed in front of it, so it goes back
		e.Vel = fix.Vec{}.Sub(e.Vel)
		e.Memory[1] = int32((e.Vel.X.Sign().Times(-e.Pos.X) + e.Vel.Y.Sign().Times(-e.Pos.Y)) & (content.TileSide - 1))
	}
	step := min(p.speed, fix.Num(e.Memory[1]))
	e.Vel = fix.Vec{X: e.Vel.X.Sign().Times(step), Y: e.Vel.Y.Sign().Times(step)}
	e.Memory[1] -= int32(step)
}

// pushedWay returns a cell's length in the direction that the player is pushing the enemy, or zero.
func pushedWay(w *sim.World, e *Enemy) fix.Vec {
	if !e.playerWithin(w, fix.One) || w.Holding() != nil {
		return fix.Vec{}
	}
	gap, half := e.ToPlayer(w), e.Size.Half()
	switch x, y := w.Axis(sim.Left, sim.Right), w.Axis(sim.Up, sim.Down); {
	case x != 0 && gap.X.Sign() == -x && gap.Y.Abs() <= half.Y && gap.X.Abs() > half.X:
		return fix.Vec{X: x.Times(content.TileSide)}
	case y != 0 && gap.Y.Sign() == -y && gap.X.Abs() <= half.X && gap.Y.Abs() > half.Y:
		return fix.Vec{Y: y.Times(content.TileSide)}
	}
	return fix.Vec{}
}
