package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Lift is a platform that travels DX and DY tiles from where it starts and comes back, for ever.
type Lift struct {
	physics.Platform
	DX      fix.Num `tiled:"dx,-4096,4096" path:"x"`
	DY      fix.Num `tiled:"dy,-4096,4096" path:"y"`
	Speed   fix.Num `tiled:"speed,0,16"` // along its path
	IsSolid bool    `tiled:"solid"`

	home      fix.Vec
	length    fix.Num // of the path, one way
	travelled fix.Num // since it last left home
}

var platformAnimations = []string{"left", "middle", "right"}

func liftKind() *sim.Kind {
	return sim.Define("lift", Lift{Speed: fix.Half}, sim.Traits{
		Help: "A platform that travels dx and dy tiles, and comes back",
		Size: fix.V(48, 8), Zone: true, Permanent: true, Powers: sim.Supports | sim.MovesPlayer, Animations: platformAnimations,
	})
}

func (l *Lift) prepare(*rules, *sim.Room, *content.Object, *content.Problems) {
	l.Start(nil)
}

// Start implements sim.Starter.
func (l *Lift) Start(w *sim.World) {
	l.home, l.length, l.Solid = l.Pos, l.path().Len(), l.IsSolid && (w == nil || !appearsOnSomeone(w, &l.Platform))
}

// Greet implements sim.Greeter.
func (l *Lift) Greet(w *sim.World, player *sim.Actor) {
	if l.IsSolid {
		putOut(w, &l.Platform, player)
	}
}

// appearsOnSomeone reports whether a platform has come with its "if" or its room to where somebody is. It then waits to
// be solid, as a gate does, and does not crush them.
func appearsOnSomeone(w *sim.World, p *physics.Platform) bool {
	placed := w.Room.Find(p.Ref())
	return placed != nil && (placed.If != 0 || len(w.Stage.Rooms) > 1) && physics.Occupied(w, p.Box(), &p.Actor)
}

// putOut makes such a platform solid at once, if it is the player who has arrived in it.
func putOut(w *sim.World, p *physics.Platform, player *sim.Actor) {
	if !p.Solid && p.Box().Overlaps(player.Box()) && physics.Eject(w, player, p.Box()) {
		p.Solid = true
		physics.Moved(w, &p.Actor)
	}
}

func (l *Lift) path() fix.Vec {
	return fix.Vec{X: l.DX * content.TileUnits, Y: l.DY * content.TileUnits}
}

// Update implements sim.Behaviour.
func (l *Lift) Update(w *sim.World) {
	l.Solid = l.Solid || l.IsSolid && !physics.Occupied(w, l.Box(), &l.Actor)
	if l.length > 0 {
		l.travelled = (l.travelled + l.Speed) % (2 * l.length)
		l.Pos = l.at(l.travelled)
	}
}

// at returns where the lift is when it has travelled a distance, out and back.
func (l *Lift) at(travelled fix.Num) fix.Vec {
	out, path := l.length-(l.length-travelled).Abs(), l.path()
	return l.home.Add(fix.Vec{X: path.X.Scale(out, l.length), Y: path.Y.Scale(out, l.length)})
}

// sweep returns the box that holds the lift wherever it is on its path.
func (l *Lift) sweep() fix.Box {
	home := fix.BoxAt(l.home, l.Size)
	return home.Union(home.Add(l.path()))
}

// State implements sim.Stater.
func (l *Lift) State(*sim.World) string {
	if l.travelled < l.length {
		return "out"
	}
	return "back"
}

// Draw implements gfx.Drawer.
func (l *Lift) Draw(p gfx.Painter) { p.Pieces(&l.Actor, gfx.Style{}) }
