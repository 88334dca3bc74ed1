package physics

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// Platform is an actor that bodies stand on. It ignores tiles. Its kind is of sim.PhasePlatform, and its Update
// moves it by changing Pos; its Vel is then set to match.
type Platform struct {
	sim.Actor
	// Solid makes it block from every side, and push. Otherwise it carries from above only.
	Solid bool
}

// UsualPhase makes sim.PhasePlatform the phase of every kind that embeds a Platform.
func (*Platform) UsualPhase() sim.Phase { return sim.PhasePlatform }

// Carries reports whether an actor is standing on the platform.
func (p *Platform) Carries(a *sim.Actor) bool { return StandsOn(a, &p.Actor) }

// StandsOn reports whether an actor is on the ground, with its feet on the top of another.
func StandsOn(a, under *sim.Actor) bool { return a.Grounded && standsOn(a.Box(), under.Box()) }

// Bearer returns the first actor that a body stands on, or nil. One that is still counts only if no tile holds the body too.
func Bearer(w *sim.World, b *sim.Actor) *sim.Actor {
	for a := range w.InPhase(sim.PhasePlatform) {
		if !StandsOn(b, a) || SurfaceOf(w, a) == content.Passable {
			continue
		}
		tiles, box := tilesOf(&w.Grid, w.Room.Room), b.Box()
		tiles.join(w, b)
		if _, held := tiles.floor(box.Min.X, box.Max.X, box.Max.Y, box.Max.Y); !held || a.Vel != (fix.Vec{}) {
			return a
		}
	}
	return nil
}

func standsOn(body, deck fix.Box) bool { return body.Max.Y == deck.Min.Y && sharesColumns(body, deck) }

func sharesColumns(a, b fix.Box) bool { return a.Min.X < b.Max.X && b.Min.X < a.Max.X }

// deck is a platform as it stands for the rest of a tick.
type deck struct {
	owner    *sim.Actor
	box, was fix.Box
	solid    bool
	absent   bool // it stops nothing for now
	loose    bool // its owner is a body, which other platforms move
}

func (d *deck) moved() fix.Vec { return d.box.Min.Sub(d.was.Min) }

// deckList is a world's decks on this tick.
type deckList struct {
	decks         []deck
	grid          boxGrid // in use when there are many
	found, others []*deck
	bodies        []*deck // those whose owners platforms move
}

const (
	fewDecks      = 12
	deckGridShift = 7 // cells of 128 units
)

// near returns the decks that touch a region, now or before they moved, but for an actor's own. The next call writes
// over the result.
func (l *deckList) near(region fix.Box, mover *sim.Actor) []*deck {
	l.found = l.found[:0]
	if len(l.decks) > fewDecks {
		for i := range l.grid.touching(region) {
			if d := &l.decks[i]; !d.absent && d.owner != mover {
				l.found = append(l.found, d)
			}
		}
		// The order must not depend on how the grid falls, or a mirrored level would play differently.
		slices.SortFunc(l.found, func(a, b *deck) int { return a.owner.Ref().ID() - b.owner.Ref().ID() })
		return l.found
	}
	for i := range l.decks {
		if d := &l.decks[i]; (d.box.Overlaps(region) || d.was.Overlaps(region)) && !d.absent && d.owner != mover {
			l.found = append(l.found, d)
		}
	}
	return l.found
}

func (l *deckList) gather(w *sim.World) {
	if l.decks = l.decks[:0]; w.Count(sim.PhasePlatform) == 0 {
		return
	}
	for a := range w.InPhase(sim.PhasePlatform) {
		l.decks = append(l.decks, deck{owner: a, was: a.Box()})
		l.decks[len(l.decks)-1].follow(w)
	}
}

// SurfaceOf returns how an actor stops bodies now.
func SurfaceOf(w *sim.World, a *sim.Actor) content.Collision {
	if p := sim.As[Platform](w, a); p != nil && p.Solid {
		return content.BlocksAll
	} else if p != nil {
		return content.BlocksAbove
	}
	if b := sim.As[Body](w, a); b != nil {
		return b.Surface
	}
	return content.Passable
}

// follow makes a deck agree with its owner.
func (d *deck) follow(w *sim.World) {
	surface := SurfaceOf(w, d.owner)
	d.box, d.solid, d.absent = d.owner.Box(), surface == content.BlocksAll, surface == content.Passable || !w.Alive(d.owner)
}

func (l *deckList) index() {
	if len(l.decks) > fewDecks {
		l.grid.reset(len(l.decks))
		for i := range l.decks {
			l.grid.add(l.decks[i].box.Union(l.decks[i].was))
		}
	}
}

// FindPlatforms makes the platforms stop bodies where they are now. A genre calls it from its rules' Start and Arrive,
// and on each tick if it does not call StepPlatforms. Only the first call for a world allocates.
func FindPlatforms(w *sim.World) {
	l := sim.Scratch[deckList](w)
	if most := w.Stage.Capacity(); cap(l.decks) < most {
		*l = deckList{decks: make([]deck, 0, most), grid: newBoxGrid(most, deckGridShift), found: make([]*deck, 0, most), others: make([]*deck, 0, most), bodies: make([]*deck, 0, most)}
	}
	l.gather(w)
	l.index()
}

// StepPlatforms updates the actors of sim.PhasePlatform, then carries, lifts, pushes and crushes the bodies that they
// touch. A genre calls it on every tick, before any body moves.
func StepPlatforms(w *sim.World) { StepPlatformsWith(w, nil) }

// StepPlatformsWith is StepPlatforms for a genre that moves some of them itself, as a conveyor does a block. It calls
// move, unless that is nil or there are no platforms, just after their updates.
func StepPlatformsWith(w *sim.World, move func(w *sim.World)) {
	l := sim.Scratch[deckList](w)
	if w.Count(sim.PhasePlatform) == 0 {
		l.decks = l.decks[:0]
		if b := sim.As[Body](w, w.Player()); b != nil {
			b.Ride = fix.Vec{} // they may have come from a room that has some
		}
		return
	}
	l.gather(w)
	l.index()
	if w.Update(sim.PhasePlatform); move != nil {
		move(w)
	}
	l.bodies = l.bodies[:0]
	for i := range l.decks {
		d := &l.decks[i]
		if d.follow(w); sim.As[Platform](w, d.owner) != nil {
			d.owner.Vel = d.moved()
		} else if b := sim.As[Body](w, d.owner); b != nil && !b.Ghost && w.Alive(d.owner) {
			l.bodies, d.loose = append(l.bodies, d), true
		}
	}
	if l.index(); len(l.bodies) > 0 {
		// The lowest goes first, so that a stack rides as one.
		slices.SortStableFunc(l.bodies, func(a, b *deck) int { return cmp.Compare(b.was.Max.Y, a.was.Max.Y) })
		for _, d := range l.bodies {
			l.affect(w, sim.As[Body](w, d.owner))
			d.follow(w)
		}
		l.index()
	}
	for a := range w.Actors() {
		if b := sim.As[Body](w, a); b != nil && w.Kind(a).Phase != sim.PhasePlatform {
			b.Ride = fix.Vec{}
			if !b.Ghost {
				l.affect(w, b)
			}
		}
	}
}

// Moved tells the bodies that move later in this tick that an actor of sim.PhasePlatform has moved or changed its surface.
func Moved(w *sim.World, a *sim.Actor) {
	if d := deckOf(w, a); d != nil {
		d.follow(w)
	}
}

// Replaced is Moved for one that has been put in another place, and so carries and pushes nobody on the way.
func Replaced(w *sim.World, a *sim.Actor) {
	if d := deckOf(w, a); d != nil {
		d.follow(w)
		d.was = d.box
	}
}

func deckOf(w *sim.World, a *sim.Actor) *deck {
	decks := sim.Scratch[deckList](w).decks
	if slot, found := slices.BinarySearchFunc(decks, a, func(d deck, a *sim.Actor) int { return d.owner.Ref().Compare(a.Ref()) }); found {
		return &decks[slot]
	}
	return nil
}

// maxShove is the furthest that platforms are expected to move one body in a tick.
const maxShove = 32 * fix.One

func (l *deckList) affect(w *sim.World, b *Body) {
	b.Ride = fix.Vec{}
	decks := l.near(b.Box().Grow(maxShove), &b.Actor)
	if b.Surface != content.Passable { // what is stacked on it is moved after it, and is not in its way
		decks = slices.DeleteFunc(decks, func(d *deck) bool { return d.loose && d.box.Max.Y <= b.Pos.Y })
	}
	if len(decks) == 0 {
		return
	}
	start := b.Pos
	if d := l.carrier(w, b, decks); d != nil {
		t := l.without(w, b, decks, d)
		t.carry(b, d.moved())
	}
	for _, d := range decks {
		box := b.Box()
		if d.box.Min.Y < box.Max.Y && start.Y+b.Size.Y <= d.was.Min.Y && sharesColumns(box, d.box) {
			// It has risen through the place where the feet were.
			if t := l.without(w, b, decks, d); t.rise(&b.Actor, box.Max.Y-d.box.Min.Y, 0) && b.Vel.Y >= 0 {
				b.Grounded, b.Vel.Y = true, 0
			}
		} else if d.solid && d.box.Overlaps(box) {
			t := l.without(w, b, decks, d)
			t.push(b, d, fix.BoxAt(start, b.Size))
		}
	}
	b.Ride = b.Pos.Sub(start)
	for _, d := range decks {
		b.Crushed = b.Crushed || d.solid && d.box.Overlaps(b.Box())
	}
}

// carrier returns the moving deck that a body was standing on, unless something still is holding it just as high.
func (l *deckList) carrier(w *sim.World, b *Body, decks []*deck) (carrier *deck) {
	if !b.Grounded {
		return nil
	}
	box := b.Box()
	for _, d := range decks {
		if standsOn(box, d.was) && (carrier == nil || d.box.Min.Y < carrier.box.Min.Y) {
			carrier = d
		}
	}
	if carrier != nil && carrier.moved().Y >= 0 {
		tiles := tilesOf(&w.Grid, w.Room.Room)
		tiles.join(w, &b.Actor)
		if _, held := tiles.floor(box.Min.X, box.Max.X, box.Max.Y, box.Max.Y); held {
			return nil
		}
	}
	return carrier
}

// without returns the terrain of some decks, less the one that is doing the moving.
func (l *deckList) without(w *sim.World, b *Body, decks []*deck, mover *deck) terrain {
	t := tilesOf(&w.Grid, w.Room.Room)
	t.join(w, &b.Actor)
	t.decks = slices.DeleteFunc(append(l.others[:0], decks...), func(d *deck) bool { return d == mover })
	return t
}

// carry moves a rider along with its platform, as far as walls, ceilings and the ground allow.
func (t *terrain) carry(b *Body, by fix.Vec) {
	whole := by.Y >= 0 || t.rise(&b.Actor, -by.Y, 0)
	b.Grounded = false // or it would be drawn down to the ground beside the platform
	if by.X != 0 {
		t.moveX(&b.Actor, by.X)
	}
	if by.Y > 0 {
		t.sink(&b.Actor, by.Y)
	}
	b.Grounded = whole
}

// push moves a body out of a solid deck, on the side that it was on.
func (t *terrain) push(b *Body, d *deck, was fix.Box) {
	box := b.Box()
	switch {
	case was.Max.Y <= d.was.Min.Y:
		t.rise(&b.Actor, box.Max.Y-d.box.Min.Y, 0)
	case was.Min.X >= d.was.Max.X:
		t.moveX(&b.Actor, d.box.Max.X-box.Min.X)
	case was.Max.X <= d.was.Min.X:
		t.moveX(&b.Actor, d.box.Min.X-box.Max.X)
	case was.Min.Y >= d.was.Max.Y:
		t.sink(&b.Actor, d.box.Max.Y-box.Min.Y)
		b.Vel.Y = max(b.Vel.Y, 0)
	}
}
