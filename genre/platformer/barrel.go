package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Barrel sends out gorillas, while fewer than Most of its own are alive.
type Barrel struct {
	sim.Actor
	Every     int32     `tiled:"every,1,100000"` // ticks
	Most      int32     `tiled:"most,0,1000"`
	Direction Direction `tiled:"direction"`
}

func barrelKind() *sim.Kind {
	return sim.Define("barrel", Barrel{Every: 150, Most: 20}, sim.Traits{
		Help: "Sends out gorillas",
		Size: fix.V(16, 20), Animations: []string{"idle", "open"}, Sounds: []string{"barrel"},
		Powers: sim.Spawns, Spawns: []string{"gorilla"},
	})
}

func (b *Barrel) prepare(_ *rules, room *sim.Room, object *content.Object, problems *content.Problems) {
	room.Reserve(int(b.Most))
	if placer := physics.NewPlacer(room.Room); !placer.Settle(&b.Actor) {
		problems.Add(room.Warning(object.Place(), "it is inside a wall, so no gorilla can come out; move it to a clear place"))
	}
}

// Update implements sim.Behaviour.
func (b *Barrel) Update(w *sim.World) {
	if w.AnimationEnded(&b.Actor) {
		b.Play("idle")
	}
	if b.Age%b.Every != 0 || b.brood(w) >= b.Most || !physics.Clear(w, b.Box()) {
		return
	}
	spawned := w.Spawn("gorilla", b.Feet())
	if spawned == nil {
		return
	}
	spawned.FacingLeft = b.Direction == Left
	if gorilla := sim.As[Gorilla](w, spawned); gorilla != nil {
		gorilla.barrel = b.Ref()
	}
	b.Restart("open")
	if b.Box().Overlaps(w.View()) {
		w.Sound("barrel")
	}
}

func (b *Barrel) brood(w *sim.World) (alive int32) {
	for a := range w.InPhase(sim.PhaseCast) {
		if gorilla := sim.As[Gorilla](w, a); gorilla != nil && gorilla.barrel == b.Ref() {
			alive++
		}
	}
	return alive
}

// Gorilla walks down girders and falls off their ends. It turns at walls and on landing.
type Gorilla struct {
	physics.Body
	Speed     fix.Num   `tiled:"speed,0,16"`
	Direction Direction `tiled:"direction"`

	walked bool // so that dropping out of the barrel is not a landing to turn at
	barrel sim.Ref
}

func gorillaKind() *sim.Kind {
	gorilla := Gorilla{Speed: fix.One}
	gorilla.Harmful = true
	return sim.Define("gorilla", gorilla, sim.Traits{
		Help: "An enemy that turns at walls and on landing",
		Size: fix.V(14, 14), Sleeps: true, Mortal: true, Powers: sim.Supports, Animations: []string{"walk", "fall"},
	})
}

func (g *Gorilla) prepare(*rules, *sim.Room, *content.Object, *content.Problems) {
	g.FacingLeft = g.Direction == Left
}

// Update implements sim.Behaviour.
func (g *Gorilla) Update(w *sim.World) {
	if contacts := patrol(w, &g.Body, g.Speed); contacts.Landed && g.walked && !contacts.Wall {
		g.FacingLeft, g.Vel.X = !g.FacingLeft, -g.Vel.X
	}
	if g.walked = g.walked || g.Grounded; g.Grounded {
		g.Play("walk")
	} else {
		g.Play("fall")
	}
}

// Stomp implements Stompable.
func (g *Gorilla) Stomp(w *sim.World) bool {
	Defeat(w, &g.Actor, stompPoints)
	return true
}

// Strike implements Strikable.
func (g *Gorilla) Strike(w *sim.World, _ int) bool { return g.Stomp(w) }
