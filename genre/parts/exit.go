package parts

import (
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
		Size: fix.V(16, 32), Zone: true, Dressable: true, Powers: sim.Travels,
		Animations: []string{"opening", "door"}, Sounds: []string{"exit"}, Effects: []string{promptSprite},
	})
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
		drawPrompt(p, &e.Actor, e.use)
	}
}

const promptSprite = "prompt"

// drawPrompt shows that an actor answers to a button.
func drawPrompt(p gfx.Painter, a *sim.Actor, use sim.Buttons) {
	top, animation := a.Pos.Y, "use"
	if shown := p.World.Animation(a); shown != nil && !a.Hidden {
		top = p.World.Anchor(a).Y - fix.Int(shown.At(a.AnimationTicks()).Origin.Y)
	}
	if use == sim.Up {
		animation = "up"
	}
	p.Above(8).Sprite(promptSprite, animation, p.World.Tick(), fix.Vec{X: a.Centre().X, Y: top - 2*fix.One}, gfx.Style{})
}

// entrance is a named place to arrive at.
type entrance struct{ still }

func entranceKind() *sim.Kind {
	return sim.Define("entrance", entrance{}, sim.Traits{Size: fix.V(16, 16), Dressable: true, Powers: sim.Passive, Sprite: sim.NoSprite})
}
