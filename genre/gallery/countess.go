package gallery

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// countess zigzags in three dimensions, turning at the sides, the top, the bottom, the front and the back.
// Her speed is units across in a tick.
type countess struct {
	Creature
	across, down, away fix.Sign
}

var countessKind = sim.Define("countess", countess{}, sim.Traits{})

// Her other two speeds, as shares of the one across. They are unequal so that her path is slow to repeat.
const (
	countessClimb = fix.One * 5 / 8
	countessSwoop = fix.One * 5 / 4
)

func (c *countess) Start(w *sim.World) {
	c.Creature.Start(w)
	c.across, c.down, c.away = fix.Sign(w.Random(2)*2-1), fix.Sign(w.Random(2)*2-1), -1
}

func (c *countess) Update(w *sim.World) {
	speed := c.Speed(w)
	step := fix.Vec{X: c.across.Times(speed), Y: c.down.Times(speed.Mul(countessClimb))}
	c.Fly(w, c.Centre().Add(step), c.depth+c.away.Times(speed.Mul(countessSwoop)))
	room := Field(w).Max.Sub(c.Size)
	c.across = turned(c.across, c.Pos.X, room.X)
	c.down = turned(c.down, c.Pos.Y, room.Y)
	c.away = turned(c.away, c.depth, Distance)
}

// turned returns the direction to go on in from a place between 0 and limit.
func turned(direction fix.Sign, at, limit fix.Num) fix.Sign {
	switch {
	case at <= 0:
		return 1
	case at >= limit:
		return -1
	}
	return direction
}
