package platformer

import (
	"math/bits"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Plane is a paper plane that glides level. Unless it is stomped, it grabs the hero and drags them back to the start.
type Plane struct {
	sim.Actor
	Speed     fix.Num   `tiled:"speed,0,16"`
	Direction Direction `tiled:"direction"`

	holding bool
	presses uint8 // since it took hold
}

const (
	planeDrag      = 2 * fix.One
	pressesToBreak = 8
)

func planeKind() *sim.Kind {
	return sim.Define("plane", Plane{Speed: fix.One * 3 / 2}, sim.Traits{
		Help: "Glides level, and drags the hero back to the start",
		Size: fix.V(16, 8), Sleeps: true, Mortal: true, Powers: sim.Supports | sim.MovesPlayer,
		Animations: []string{"fly", "carry"}, Sounds: []string{"grab", "struggle", "free"},
	})
}

func (p *Plane) prepare(*rules, *sim.Room, *content.Object, *content.Problems) {
	p.FacingLeft = p.Direction == Left
}

// Update implements sim.Behaviour.
func (p *Plane) Update(w *sim.World) {
	if hero := HeroOf(w); p.holding && hero != nil {
		p.drag(w, hero)
		return
	}
	p.Vel = fix.Vec{X: p.Facing().Times(p.Speed)}
	p.Pos = p.Pos.Add(p.Vel)
	// It is gone for good once it has passed the view and the side of the map, or the view by a whole screen.
	view := w.View()
	far := view.Grow(view.Size().X)
	near := view.Union(w.Room.Bounds)
	if p.FacingLeft && p.Box().Max.X < max(far.Min.X, near.Min.X) || !p.FacingLeft && p.Pos.X > min(far.Max.X, near.Max.X) {
		w.Remove(&p.Actor)
	}
}

func (p *Plane) drag(w *sim.World, hero *Hero) {
	if presses := bits.OnesCount16(uint16(w.Presses())); presses > 0 && p.presses < pressesToBreak {
		p.presses += uint8(presses)
		w.Sound("struggle")
	}
	way := hero.entry.Sub(hero.Feet())
	if p.presses >= pressesToBreak && physics.Clear(w, hero.Box()) {
		p.letGo(w, hero)
		return
	}
	arrived := way.Len() <= planeDrag
	if !arrived {
		way = way.WithLen(planeDrag)
	}
	hero.Pos, hero.Vel, p.Vel = hero.Pos.Add(way), way, way
	p.Face(way.X.Sign())
	p.SetFeet(fix.Vec{X: hero.Centre().X, Y: hero.Pos.Y})
	if !arrived {
		return
	}
	if !physics.Clear(w, hero.Box()) {
		// The start has room only for a small hero, who grows again when there is headroom.
		hero.Size = rulesOf(w).small
		hero.SetFeet(hero.entry)
	}
	if physics.Clear(w, hero.Box()) {
		p.letGo(w, hero)
	}
}

func (p *Plane) letGo(w *sim.World, hero *Hero) {
	hero.state, hero.Ghost, hero.Vel = free, false, fix.Vec{}
	w.Sound("free")
	Defeat(w, &p.Actor, 0)
}

// Stomp implements Stompable.
func (p *Plane) Stomp(w *sim.World) bool {
	Defeat(w, &p.Actor, stompPoints)
	return true
}

// Strike implements Strikable. Once it has the hero, only a struggle frees them.
func (p *Plane) Strike(w *sim.World, _ int) bool { return !p.holding && p.Stomp(w) }

// Touch implements Toucher.
func (p *Plane) Touch(w *sim.World, hero *Hero) {
	hero.Launch(0)
	hero.arms, hero.armTicks = armsFree, 0
	hero.state, hero.Ghost, hero.Vel, hero.bufferTicks, p.holding = grabbed, true, fix.Vec{}, 0, true
	hero.Play("grabbed")
	p.Play("carry")
	w.Sound("grab")
}

// Planes is a zone that launches planes at the hero while they are in it.
type Planes struct {
	sim.Actor
	Soonest int32 `tiled:"soonest,1,100000"` // ticks between launches
	Latest  int32 `tiled:"latest,1,100000"`

	wait int32
}

func planesKind() *sim.Kind {
	return sim.Define("planes", Planes{Soonest: 90, Latest: 240}, sim.Traits{
		Help: "A rectangle that launches planes at the hero while they are in it",
		Size: fix.V(384, 216), Zone: true, Sprite: sim.NoSprite, Sounds: []string{"plane"},
		Powers: sim.Spawns, Spawns: []string{"plane"},
	})
}

// Start implements sim.Starter.
func (z *Planes) Start(w *sim.World) { z.wait = z.Soonest + int32(w.Random(int(z.Latest-z.Soonest)+1)) }

// Update implements sim.Behaviour.
func (z *Planes) Update(w *sim.World) {
	hero := HeroOf(w)
	if hero == nil || !hero.inPlay(w) || !hero.Box().Overlaps(z.Box()) {
		return
	}
	if z.wait--; z.wait > 0 {
		return
	}
	z.Start(w)
	plane := w.Spawn("plane", fix.Vec{})
	if plane == nil {
		return
	}
	view := w.View()
	top, bottom := view.Min.Y+2*content.TileSide, view.Max.Y-content.TileSide
	top, bottom = z.Pos.Y.Clamp(top, bottom), z.Box().Max.Y.Clamp(top, bottom)
	x := view.Centre().X + hero.Facing().Times(view.Size().X+plane.Size.X)/2
	plane.SetFeet(fix.Vec{X: x, Y: fix.Int(w.Between(top, bottom).Floor())})
	plane.FacingLeft = !hero.FacingLeft
	w.Sound("plane")
}
