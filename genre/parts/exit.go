package parts

import (
	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// exit takes the player to another room, or to another place in this one.
type exit struct {
	still
	To    sim.RoomName   `tiled:"to"`
	At    sim.ObjectName `tiled:"at"`
	Press bool           `tiled:"press"`

	use     sim.Buttons
	waiting bool // the player arrived in it, and has not left it since
}

func exitKind(use sim.Buttons) *sim.Kind {
	return sim.Define("exit", exit{use: use}, sim.Traits{
		Help: "A rectangle that leads to another room, or another place in this one",
		Size: fix.V(16, 32), Zone: true, Dressable: true, IdleWithoutProperties: true, Permanent: true, Powers: sim.Travels,
		Animations: []string{"opening", "door"}, Sounds: []string{"exit"}, Effects: []string{behaviour.PromptSprite},
	})
}

// IsExit reports whether an actor is a ready-made exit, which stays where it is and acts only at a touch.
func IsExit(actor sim.Behaviour) bool {
	_, is := actor.(*exit)
	return is
}

// Start implements sim.Starter.
func (e *exit) Start(*sim.World) {
	if e.Play("opening"); e.Press {
		e.Play("door")
	}
}

// Greet implements sim.Greeter.
func (e *exit) Greet(_ *sim.World, player *sim.Actor) { e.waiting = e.Box().Overlaps(player.Box()) }

// Update implements sim.Behaviour.
func (e *exit) Update(w *sim.World) {
	if player := w.Player(); e.waiting && player != nil {
		e.waiting = e.Box().Overlaps(player.Box())
	}
}

// Touched implements Toucher.
func (e *exit) Touched(w *sim.World, player *sim.Actor) {
	if (e.Press || e.waiting) && !w.Pressed(e.use) || !w.Go(e.To, e.At) {
		return
	}
	if w.Sound("exit"); e.Press {
		player.Vel = fix.Vec{}
	}
}

// Draw implements gfx.Drawer.
func (e *exit) Draw(p gfx.Painter) {
	p.Above(-1).Actor(&e.Actor, gfx.Style{})
	if player := p.World.Player(); e.Press && player != nil && e.Box().Overlaps(player.Box()) {
		behaviour.DrawPrompt(p, &e.Actor, e.use)
	}
}

// entrance is a named place to arrive at.
type entrance struct{ still }

func entranceKind() *sim.Kind {
	return sim.Define("entrance", entrance{}, sim.Traits{
		Help: "A named place at which an exit arrives",
		Size: fix.V(16, 16), Dressable: true, Permanent: true, Powers: sim.Passive, Sprite: sim.NoSprite,
	})
}
