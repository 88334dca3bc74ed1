package behaviour

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	flashTicks = 4
	earshot    = 32 * fix.One // beyond the view
	// strayLimit is how far outside the level an enemy may get before it is gone for good.
	strayLimit = 256 * fix.One
)

// Enemy is the part of an actor that runs a table. Verbs set its Vel, and it moves once they have all acted.
// Any actor written in Go can embed it first, and is then driven by the table that has its kind's name.
type Enemy struct {
	physics.Body
	Heading fix.Angle `tiled:"heading,-360,360"`
	Life    int32     `tiled:"life,1,1000000"`
	// Speed is how fast it flies along its Heading; see Fly.
	Speed fix.Num
	// Origin is where its centre was when it entered.
	Origin fix.Vec
	// Memory is for the words that Go programs add. It is zero when a state is entered.
	Memory [2]int32

	entered int32   // its Age on the state's first tick
	pull    fix.Num // this tick's gravity
	state   uint16
	luck    uint16 // drawn on entering a state, for its timers
	flash   uint8
	// What has happened since its last update.
	hit, stoppedX, stoppedY bool
}

func (e *Enemy) enemy() *Enemy { return e }

// enemyIn returns the Enemy that an actor embeds, or nil.
func enemyIn(actor sim.Behaviour) *Enemy {
	if whole, ok := actor.(interface{ enemy() *Enemy }); ok {
		return whole.enemy()
	}
	return nil
}

func (e *Enemy) table(w *sim.World) *table { return sim.DataOf[table](w, &e.Actor) }

func (e *Enemy) current(w *sim.World) *state { return &e.table(w).states[e.state] }

// Start puts the enemy in its first state.
func (e *Enemy) Start(w *sim.World) {
	t := e.table(w)
	e.Origin = e.Centre()
	if !t.setting.FromAbove {
		e.Face(e.Heading.Cos().Sign())
	}
	e.enter(w, t, t.start)
}

func (e *Enemy) enter(w *sim.World, t *table, index uint16) {
	s := &t.states[index]
	e.state, e.entered, e.Memory, e.Harmful = index, max(e.Age, 1), [2]int32{}, s.touch
	if s.random {
		e.luck = uint16(w.Random(1 << 16))
	}
	e.Restart(s.animation)
	if !s.moves && (t.gravity == 0 || e.Grounded) {
		e.Vel, e.Speed = fix.Vec{}, 0
	}
}

// Update takes the first transition whose condition holds, if any, applies the state's verbs, and moves.
func (e *Enemy) Update(w *sim.World) {
	t := e.table(w)
	for _, exit := range t.states[e.state].exits {
		if exit.test(w, e) {
			e.enter(w, t, exit.choose(w))
			break
		}
	}
	e.hit, e.pull, e.flash = false, t.gravity, max(e.flash, 1)-1
	s, ticks := &t.states[e.state], e.StateTicks()
	e.Harmful = s.touch
	for _, verb := range s.verbs {
		if verb.due(ticks) {
			if verb.act(w, e); !w.Alive(&e.Actor) {
				return
			}
		}
	}
	e.move(w, t)
}

func (e *Enemy) move(w *sim.World, t *table) {
	if e.pull > 0 {
		e.Vel.Y, e.Speed = min(e.Vel.Y+e.pull, physics.MaxFall), 0
	}
	bounds := w.Room.Bounds
	if t.setting.FromAbove {
		e.moveFromAbove(w, t.solid, bounds)
		return
	}
	e.Face(e.Vel.X.Sign())
	if t.solid {
		falling := e.Vel.Y > 0
		contacts := e.Move(w)
		e.stoppedX, e.stoppedY = contacts.Wall, contacts.Ceiling || falling && e.Grounded && e.pull == 0
		if contacts.Landed && e.pull > 0 {
			e.Vel.X = 0
		}
	} else {
		e.Pos = e.Pos.Add(e.Vel)
	}
	if e.Crushed {
		e.Die(w)
	} else if t.solid && physics.FellOut(w, &e.Actor) || !bounds.Grow(strayLimit).Overlaps(e.Box()) {
		w.Remove(&e.Actor)
	}
}

func (e *Enemy) moveFromAbove(w *sim.World, solid bool, bounds fix.Box) {
	if solid {
		e.stoppedX, e.stoppedY = physics.Fly(w, &e.Actor, e.Vel)
	} else {
		free, last := e.Pos.Add(e.Vel), bounds.Max.Sub(e.Size)
		e.Pos = fix.Vec{X: free.X.Clamp(bounds.Min.X, last.X), Y: free.Y.Clamp(bounds.Min.Y, last.Y)}
		e.stoppedX, e.stoppedY = e.Pos.X != free.X, e.Pos.Y != free.Y
	}
}

// Fly sets the enemy's Heading and Speed, and its Vel to match.
func (e *Enemy) Fly(heading fix.Angle, speed fix.Num) {
	e.Heading, e.Speed, e.Vel = heading.Wrap(), speed, heading.Vec(speed)
}

// ToPlayer returns the way from the enemy's centre to the player's. It is zero if there is no player.
func (e *Enemy) ToPlayer(w *sim.World) fix.Vec {
	if player := w.Player(); player != nil {
		return player.Centre().Sub(e.Centre())
	}
	return fix.Vec{}
}

// StateTicks returns how long the enemy has been in its state: 0 on the tick that it enters it.
func (e *Enemy) StateTicks() int { return int(max(e.Age-e.entered, 0)) }

// Stompable reports whether its table lets the enemy be jumped on in its present state.
func (e *Enemy) Stompable(w *sim.World) bool { return e.current(w).stomp }

// Hurt takes life from the enemy, unless its state is shielded. If none is left, it dies and is worth its score.
func (e *Enemy) Hurt(w *sim.World, damage int) (points int, died bool) {
	if !w.Alive(&e.Actor) {
		return 0, false
	}
	e.hit = true
	if e.current(w).shielded {
		return 0, false
	}
	e.Life, e.flash = e.Life-int32(min(damage, int(e.Life))), flashTicks
	if e.Life > 0 {
		return 0, false
	}
	return e.Die(w), true
}

// Die bursts the enemy, whatever its life, and applies its table's last verbs. It returns what the enemy was worth.
func (e *Enemy) Die(w *sim.World) (points int) {
	if !w.Alive(&e.Actor) {
		return 0
	}
	t := e.table(w)
	w.Remove(&e.Actor)
	e.sound(w, t.burstSound)
	if t.burst != "" {
		w.Effect(t.burst, e.Centre())
	}
	for _, verb := range t.death {
		verb.act(w, e)
	}
	return t.score
}

// State returns the name of the enemy's state. It may be asleep.
func (e *Enemy) State(w *sim.World) string { return e.current(w).name }

// Report adds the enemy's life and heading to traces.
func (e *Enemy) Report(*sim.World) []sim.Figure {
	return []sim.Figure{sim.IntFigure("life", e.Life), {Name: "heading", JSON: fix.Num(e.Heading).String()}}
}

// sound plays a sound, if there is one and the enemy is within earshot.
func (e *Enemy) sound(w *sim.World, name string) {
	if name != "" && w.View().Grow(earshot).Overlaps(e.Box()) {
		w.Sound(name)
	}
}
