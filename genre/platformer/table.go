package platformer

import (
	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

const (
	// tableLimit is how many actors can be awake before tables stop shooting and spawning.
	tableLimit = 512
	// dazeTicks is how long an enemy that survives a stomp is harmless, so that the hero can bounce clear.
	dazeTicks = 12
)

func tableSetting() behaviour.Setting {
	return behaviour.Setting{Use: sim.Up, Advance: sim.Jump, Limit: tableLimit, Reserved: []string{"goal"}, Burst: "poof", Define: defineTableEnemy}
}

// tableEnemy is a table's enemy in a platformer.
type tableEnemy struct {
	behaviour.Enemy
	Direction Direction `tiled:"direction"`

	dazed uint8 // ticks left
}

func defineTableEnemy(name string, initial behaviour.Enemy, traits sim.Traits) *sim.Kind {
	enemy := tableEnemy{Enemy: initial}
	if !initial.FacingLeft {
		enemy.Direction = Right
	}
	traits.Sleeps = !traits.Dressable // a thing must work out of view
	return sim.Define(name, enemy, traits)
}

func (e *tableEnemy) prepare(_ *rules, _ *sim.Room, object *content.Object, _ *content.Problems) {
	if _, given := object.Properties.Get("direction"); given && (e.Direction == Left) != (e.Heading.Cos() < 0) {
		e.Heading = 180*fix.Degree - e.Heading
	}
	e.Face(e.Heading.Cos().Sign())
}

// Update implements sim.Behaviour.
func (e *tableEnemy) Update(w *sim.World) {
	e.Enemy.Update(w)
	if e.dazed > 0 {
		e.dazed, e.Harmful = e.dazed-1, false
	}
}

// Stomp implements Stompable. Each stomp costs the enemy one life.
func (e *tableEnemy) Stomp(w *sim.World) bool {
	if !e.Stompable(w) {
		return false
	}
	e.dazed, e.Harmful = dazeTicks, false
	if points, _ := e.Hurt(w, 1); points > 0 {
		w.Award(points, e.Centre())
	}
	return true
}
