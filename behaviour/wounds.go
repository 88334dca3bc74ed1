package behaviour

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Stompable reports whether its table lets the enemy be jumped on in its present state.
func (e *Enemy) Stompable(w *sim.World) bool { return e.current(w).stomp }

// Shielded reports whether blows take no life from the enemy in its present state.
func (e *Enemy) Shielded(w *sim.World) bool { return e.current(w).shielded }

// Mortal reports whether the enemy can be killed. A thing cannot, unless its table gives it a life.
func (e *Enemy) Mortal(w *sim.World) bool { return e.table(w).mortal && !e.table(w).isDying(e) }

// Strikable reports whether a sword or a shot hits the enemy, and does not pass through it.
func (e *Enemy) Strikable(w *sim.World) bool {
	t := e.table(w)
	return (t.mortal || t.feelsHits) && !t.isDying(e)
}

// TakesHits reports whether a kind runs a table whose actors are ever Strikable.
func TakesHits(kind *sim.Kind) bool {
	t, _ := kind.Data.(*table)
	return t != nil && (t.mortal || t.feelsHits)
}

// Hurt takes life from the enemy, unless its state is shielded. If none is left, it dies and is worth its score.
func (e *Enemy) Hurt(w *sim.World, damage int) (points int, died bool) {
	if !w.Alive(&e.Actor) {
		return 0, false
	}
	e.hit = true
	if e.current(w).shielded || !e.table(w).mortal {
		return 0, false
	}
	e.Life, e.flash = e.Life-int32(min(damage, int(e.Life))), flashTicks
	if e.Life > 0 {
		return 0, false
	}
	return e.Die(w), true
}

// Die bursts the enemy, whatever its life, and applies its table's last verbs. It returns what the enemy was worth.
// A thing that dies stays dead, unless it was crushed.
func (e *Enemy) Die(w *sim.World) (points int) {
	t := e.table(w)
	if !w.Alive(&e.Actor) || t.isDying(e) {
		return 0
	}
	if placed := w.Room.Find(e.Ref()); t.thing && !e.Crushed || placed != nil && placed.Sets != 0 {
		w.NeverAgain(&e.Actor)
	}
	if t.dying == 0 {
		w.Remove(&e.Actor)
	}
	e.sound(w, t.burstSound)
	if t.burst != "" {
		w.Effect(t.burst, e.Centre())
	}
	for i := range t.death {
		if t.death[i].only.Holds(w) {
			t.death[i].act(w, e)
		}
	}
	if t.dying != 0 {
		e.enter(w, t, t.dying)
		e.Hidden, e.Ghost, e.Surface, e.Vel = true, true, content.Passable, fix.Vec{}
		e.act(w, t, 0)
	}
	return t.score
}

func (t *table) isDying(e *Enemy) bool { return t.dying != 0 && e.state == t.dying }
