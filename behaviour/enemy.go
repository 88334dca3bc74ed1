package behaviour

import (
	"github.com/tickcade/tickcade/content"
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

// Enemy is the part of an actor that runs a table, an enemy's or a thing's.
// Verbs set its Vel, and it moves once they have all acted.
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
	along   fix.Num // how far it has come on a path
	pause   pause
	state   uint16
	luck    uint16 // drawn on entering a state, for its timers
	flash   uint8
	// What has happened since its last update.
	hit, stoppedX, stoppedY bool
	wasTouched              bool
	retry                   bool // the verb that has just acted must be tried again
	started                 bool
}

func (e *Enemy) enemy() *Enemy { return e }

// EnemyIn returns the Enemy that an actor embeds, or nil.
func EnemyIn(actor sim.Behaviour) *Enemy {
	if whole, ok := actor.(interface{ enemy() *Enemy }); ok {
		return whole.enemy()
	}
	return nil
}

func (e *Enemy) table(w *sim.World) *table { return sim.DataOf[table](w, &e.Actor) }

func (e *Enemy) current(w *sim.World) *state { return &e.table(w).states[e.state] }

// Start puts the enemy in its first state, or in the one that it has kept.
func (e *Enemy) Start(w *sim.World) {
	t := e.table(w)
	if t.fillsCell {
		e.Pos = e.cell()
	}
	e.Origin, e.started = e.Centre(), true
	e.faceHeading(t.setting)
	kept, ticks := w.Kept(e.Ref())
	wasKept := kept >= 0
	if !wasKept {
		first, _ := firstThatHolds(t.start, w, e)
		kept = int(first)
	}
	e.begin(w, t, uint16(kept))
	e.entered -= int32(ticks)
	for i := range t.states[kept].verbs {
		if v := &t.states[kept].verbs[i]; wasKept && v.route != nil && v.due(ticks) && v.only.Holds(w) {
			v.route.finish(w, e)
		}
	}
	if e.Surface = t.states[kept].surface; e.Surface == content.BlocksAll && e.playerWithin(w, 0) {
		e.Surface = content.Passable
	} else if placed := w.Room.Find(e.Ref()); placed != nil && placed.If != 0 {
		e.takeSurface(w, &t.states[kept]) // a block or an enemy may have come to be in its place
	}
}

// faceHeading turns the enemy as near to its Heading as the setting's actors can face.
func (e *Enemy) faceHeading(setting *Setting) {
	if !setting.FromAbove {
		e.Face(e.Heading.Cos().Sign())
	} else if setting.Upright {
		e.Turn(e.Heading.Vec(fix.One))
	}
}

// cell returns the corner of the one just above its feet.
func (e *Enemy) cell() fix.Vec {
	return content.CellBox(content.CellOf(e.Feet().X), content.CellOf(e.Feet().Y-1)).Min
}

// enter leaves one state for another.
func (e *Enemy) enter(w *sim.World, t *table, index uint16) {
	if adds := t.states[e.state].adds; adds != "" {
		w.SetVariable(adds, w.Variable(adds)-1)
	}
	w.Release(&e.Actor)
	e.begin(w, t, index)
}

func (e *Enemy) begin(w *sim.World, t *table, index uint16) {
	s := &t.states[index]
	if !t.thing || index == e.state {
		e.Restart(s.animation)
	}
	e.Play(s.animation)
	e.state, e.entered, e.Memory, e.pause, e.Harmful = index, max(e.Age, 1), [2]int32{}, pause{}, s.touch
	if s.random {
		e.luck = uint16(w.Random(1 << 16))
	}
	if !s.moves && (t.gravity == 0 || e.Grounded) {
		e.Vel, e.Speed = fix.Vec{}, 0
	}
	if s.adds != "" {
		w.SetVariable(s.adds, w.Variable(s.adds)+1)
	}
	if s.gone {
		w.NeverAgain(&e.Actor)
	}
}

// Adds implements sim.Adder.
func (e *Enemy) Adds(w *sim.World) string {
	if !e.started {
		return ""
	}
	return e.current(w).adds
}

// Update takes the first transition whose condition holds, if any, applies the state's verbs, and moves.
func (e *Enemy) Update(w *sim.World) {
	t := e.table(w)
	if e.pause.verb != 0 {
		if e.entered++; w.Holding() == &e.Actor {
			e.pause.since++ // its look has aged it a second time, with the platforms
			return
		}
	} else if next, found := firstThatHolds(t.states[e.state].exits, w, e); found {
		e.enter(w, t, next)
	}
	e.hit, e.pull, e.flash, e.wasTouched = false, t.gravity, max(e.flash, 1)-1, t.feelsEntry && e.isTouched(w)
	e.Harmful = t.states[e.state].touch
	heading := e.Heading
	e.act(w, t, max(int(e.pause.verb)-1, 0))
	if t.setting.Upright && e.Heading != heading {
		e.Turn(e.Heading.Vec(fix.One))
	}
	if !w.Alive(&e.Actor) || t.isDying(e) {
		return
	}
	s := &t.states[e.state]
	if e.Surface != s.surface {
		e.takeSurface(w, s)
	}
	if e.move(w, t); w.Kind(&e.Actor).Phase == sim.PhasePlatform {
		physics.Moved(w, &e.Actor)
	}
	if s.gone && e.pause.verb == 0 && e.StateTicks() >= s.settled-1 && w.AnimationEnded(&e.Actor) {
		w.Remove(&e.Actor)
	}
}

// act applies the state's verbs that are due, from one of them on, until one waits or holds the world still.
func (e *Enemy) act(w *sim.World, t *table, from int) {
	index, ticks := e.state, e.StateTicks()
	s := &t.states[index]
	e.pause = pause{}
	for i := from; i < len(s.verbs); i++ {
		v := &s.verbs[i]
		if !v.due(ticks) || !v.only.Holds(w) {
			continue
		}
		if v.act(w, e); !w.Alive(&e.Actor) || e.state != index {
			return
		}
		if e.retry || v.hold != nil && w.Holding() == &e.Actor {
			e.pause.verb, e.retry = uint8(i+1), false
			return
		}
	}
	if t.keeps {
		e.keep(w, t, min(ticks+1, s.settled))
	}
}

func (e *Enemy) keep(w *sim.World, t *table, ticks int) {
	if first := t.start[0].targets; len(t.start) == 1 && first[0] == e.state && ticks == 0 {
		w.Keep(&e.Actor, -1, 0) // so that a thing which nobody has disturbed takes no room
	} else {
		w.Keep(&e.Actor, int(e.state), ticks)
	}
}

func (e *Enemy) move(w *sim.World, t *table) {
	if e.pull > 0 {
		e.Vel.Y, e.Speed = min(e.Vel.Y+e.pull, physics.MaxFall), 0
	}
	bounds := w.Room.Bounds
	if t.thing && !t.walled && e.Vel == (fix.Vec{}) {
		return // it may lie across the edge of its room
	}
	if t.setting.FromAbove {
		e.moveFromAbove(w, t, bounds)
		return
	}
	if !t.pushable {
		e.Face(e.Vel.X.Sign())
	}
	if t.walled {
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
	} else if t.walled && physics.FellOut(w, &e.Actor) || !bounds.Grow(strayLimit).Overlaps(e.Box()) {
		w.Remove(&e.Actor)
	}
}

func (e *Enemy) moveFromAbove(w *sim.World, t *table, bounds fix.Box) {
	switch {
	case t.walled && e.Vel == (fix.Vec{}):
		e.stoppedX, e.stoppedY = false, false
	case t.walled:
		e.stoppedX, e.stoppedY = physics.Walk(w, &e.Actor, e.Vel, t.barred)
	default:
		free, last := e.Pos.Add(e.Vel), bounds.Max.Sub(e.Size)
		e.Pos = fix.Vec{X: free.X.Clamp(bounds.Min.X, last.X), Y: free.Y.Clamp(bounds.Min.Y, last.Y)}
		e.stoppedX, e.stoppedY = e.Pos.X != free.X, e.Pos.Y != free.Y
	}
}

// Shove moves an enemy that is seen from above as far as it could go by itself. A boss, a thing and one that never
// moves stay where they are.
func (e *Enemy) Shove(w *sim.World, by fix.Vec) {
	if t := e.table(w); t.moves && !t.boss && !t.thing {
		vel, x, y := e.Vel, e.stoppedX, e.stoppedY
		e.Vel = by
		e.moveFromAbove(w, t, w.Room.Bounds)
		e.Vel, e.stoppedX, e.stoppedY = vel, x, y
	}
}

// Pushable reports whether a kind runs a table that has the verb "pushed".
func Pushable(kind *sim.Kind) bool {
	t, _ := kind.Data.(*table)
	return t != nil && t.pushable
}

// FillsCell reports whether a kind runs a table that puts it in the cell where its feet are.
func FillsCell(kind *sim.Kind) bool {
	t, _ := kind.Data.(*table)
	return t != nil && t.fillsCell
}

// Weighs returns the variable that a kind's table adds to while something is on it, as a plate's does, or "".
func Weighs(kind *sim.Kind) string {
	if t, _ := kind.Data.(*table); t != nil && t.feelsWeight {
		for _, s := range t.states {
			if s.adds != "" {
				return s.adds
			}
		}
	}
	return ""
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

func (e *Enemy) isAt(centre fix.Vec) bool { return centre.Sub(e.Centre()).Len() < fix.Half }

// State returns the name of the enemy's state. It may be asleep.
func (e *Enemy) State(w *sim.World) string { return e.current(w).name }

// Summary implements sim.Summarizer. An enemy's states come and go, so they are only its phases.
func (e *Enemy) Summary(w *sim.World) sim.Summary {
	t := e.table(w)
	s := sim.Summary{Life: int(e.Life), Phase: int(e.state), Ticks: e.StateTicks(), Loose: t.pushable}
	if t.thing {
		s.State = int(e.state)
	}
	return s
}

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
