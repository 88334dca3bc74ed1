package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// A hero who stands on a platform at the top of a room has their middle in the room above, and only one room's actors
// are in the world. So the lower room is in play while that platform is at work. While it is at rest the upper one is,
// with a stand-in for it.

const (
	standInName  = "stand-in"
	mostStandIns = 128
)

// standIn is a platform of the room below, as it would be if that were entered now.
type standIn struct {
	physics.Platform
	original sim.Actor // among this room's cells
	room     uint16
	blocks   bool // it is to be Solid
	stoodOn  bool // on the last tick
}

func standInKind() *sim.Kind {
	return sim.Define(standInName, standIn{}, sim.Traits{Unlisted: true, Sprite: sim.NoSprite, Powers: sim.Passive})
}

// Update implements sim.Behaviour. As a gate does, it waits to be solid until nobody is in it.
func (s *standIn) Update(w *sim.World) {
	s.Solid = s.Solid || s.blocks && !physics.Occupied(w, s.Box(), &s.Actor)
	s.stoodOn = w.Player() != nil && s.Carries(w.Player())
}

// Draw implements gfx.Drawer.
func (s *standIn) Draw(p gfx.Painter) {
	if p.World.Kind(&s.original).Zone {
		p.Cover(&s.original, gfx.Style{})
	} else {
		p.Actor(&s.original, gfx.Style{})
	}
}

// underfoot returns where, among the cells of a Neighbour, a platform can be landed on from the room in play.
func (r *rules) underfoot(room *sim.Room, n sim.Neighbour) fix.Box {
	box := room.Bounds.Add(fix.Vec{}.Sub(n.Shift()))
	box.Max.Y += max(r.small.Y, r.big.Y)/2 + r.maxFall
	return box
}

func (r *rules) floorsOf(room *sim.Room) (floors []sim.Neighbour) {
	for _, n := range room.Neighbours {
		mayBear := func(p sim.Placed) bool { return p.Kind.Phase == sim.PhasePlatform && p.MayBeIn(r.underfoot(room, n)) }
		if n.Bounds.Add(n.Shift()).Min.Y == room.Bounds.Max.Y && slices.ContainsFunc(n.Placed(), mayBear) {
			floors = append(floors, n)
		}
	}
	return floors
}

// reserveStandIns makes the room that LookOverEdges works in, so that no tick allocates.
func (r *rules) reserveStandIns(w *sim.World) {
	if slices.ContainsFunc(r.floors, func(floors []sim.Neighbour) bool { return floors != nil }) {
		*sim.Scratch[[]standIn](w) = make([]standIn, 0, mostStandIns)
	}
}

// LookOverEdges implements sim.EdgeRules. It makes the stand-ins anew.
func (r *rules) LookOverEdges(w *sim.World) {
	floors := r.floors[w.Room.Index]
	if floors == nil {
		return
	}
	for a := range w.InPhase(sim.PhasePlatform) {
		if sim.As[standIn](w, a) != nil {
			w.Remove(a)
		}
	}
	found := sim.Scratch[[]standIn](w)
	*found = (*found)[:0]
	for _, n := range floors {
		zone := r.underfoot(w.Room, n)
		w.TryRoom(n, func() sim.Trial {
			for a := range w.InPhase(sim.PhasePlatform) {
				if surface := physics.SurfaceOf(w, a); surface != content.Passable && a.Box().Overlaps(zone) && len(*found) < cap(*found) {
					// One that reaches into this room has no sides here, where a touch of them would do nothing.
					s := standIn{original: *a, room: uint16(n.Index), blocks: surface == content.BlocksAll && a.Pos.Y >= n.Bounds.Min.Y}
					s.original.Pos = a.Pos.Add(n.Shift())
					*found = append(*found, s)
				}
			}
			return sim.Undone
		})
	}
	for i := range *found {
		like := &(*found)[i]
		if s := sim.As[standIn](w, w.Spawn(standInName, fix.Vec{})); s != nil {
			s.Pos, s.Size, s.Z, s.Hidden = like.original.Pos, like.original.Size, like.original.Z, like.original.Hidden
			s.original, s.room, s.blocks = like.original, like.room, like.blocks
			s.Update(w)
		}
	}
	physics.FindPlatforms(w)
}

// riding returns the room's own platform that has taken the hero's middle over its top or its side, or nil.
func (h *Hero) riding(w *sim.World) *sim.Actor {
	at, bounds := h.Centre(), w.Room.Bounds
	if bounds.Contains(at) || at.Y >= bounds.Max.Y {
		return nil
	}
	bearer := physics.Bearer(w, &h.Actor)
	if bearer == nil || sim.As[standIn](w, bearer) != nil || at.Y >= bounds.Min.Y && (at.X < bearer.Pos.X || at.X > bearer.Box().Max.X) {
		return nil
	}
	return bearer
}

// fallsBack reports whether the hero is dropping into the room from just over its top, as when a trapdoor has opened.
func (h *Hero) fallsBack(w *sim.World) bool {
	top, feet := w.Room.Bounds.Min.Y, h.Feet().Y
	return h.Centre().Y < top && feet >= max(h.feetBefore, top-content.TileSide) && !h.Grounded && h.state == free
}

// ChooseRoom implements sim.EdgeRules.
func (r *rules) ChooseRoom(w *sim.World) (stay bool) {
	hero := HeroOf(w)
	if ridden := hero.riding(w); ridden != nil {
		// Asking what a new visit would be like gives the same answer as from above, so the two rooms cannot take turns.
		return hero.Centre().Y >= w.Room.Bounds.Min.Y || !isAtRest(w, ridden) || !restsOnTrial(w, sim.Neighbour{Room: w.Room}, sim.Undone, sim.Undone)
	}
	floors := r.floors[w.Room.Index]
	if floors == nil || !w.Room.Bounds.Contains(hero.Centre()) {
		return hero.fallsBack(w)
	}
	s := sim.As[standIn](w, physics.Bearer(w, &hero.Actor))
	if s == nil {
		return false
	}
	atRest := sim.OnlyHeard
	if s.stoodOn {
		atRest = sim.Undone
	}
	below := floors[slices.IndexFunc(floors, func(n sim.Neighbour) bool { return n.Index == int(s.room) })]
	return !restsOnTrial(w, below, atRest, sim.Entered)
}

// restsOnTrial reports whether the hero, on entering a room, would be left standing on something at rest.
func restsOnTrial(w *sim.World, room sim.Neighbour, ifSo, ifNot sim.Trial) (rests bool) {
	end := w.TryRoom(room, func() sim.Trial {
		hero := HeroOf(w)
		feet := hero.Feet()
		physics.StepPlatformsWith(w, conveyBlocks)
		bearer := physics.Bearer(w, &hero.Actor)
		if rests = bearer != nil && hero.Feet() == feet && isAtRest(w, bearer) && !w.TrialMatters(); rests {
			return ifSo
		}
		return ifNot
	})
	if end != sim.Entered {
		physics.FindPlatforms(w)
	}
	return rests
}

// isAtRest reports whether a platform is mere ground for now. One that a game has written in Go never counts as that.
func isAtRest(w *sim.World, a *sim.Actor) bool {
	if e := sim.As[behaviour.Enemy](w, a); e != nil {
		return e.Inert(w)
	}
	if lift, ok := sim.Is[*Lift](w, a); ok {
		return lift.length == 0 || lift.Speed == 0
	}
	return w.Kind(a).Name == content.ConditionalClass
}
