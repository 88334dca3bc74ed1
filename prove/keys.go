package prove

import (
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

func (s *study) footing(w *sim.World) (resting bool, mode int) {
	if s.footed != nil {
		return s.footed.Footing(w)
	}
	return !s.falls || w.Player().Grounded, 0
}

// cellKey tells apart the cells that the player can be in, and the modes there.
func (s *study) cellKey(player *sim.Actor, mode int) uint64 {
	at := player.Centre()
	if s.falls {
		at.Y = player.Feet().Y - 1
	}
	if s.unguided {
		cells := content.CellsOf(player.Box())
		return Mix(Mix(Mix(Mix(Mix(0, cells.Min.X), cells.Max.X), cells.Min.Y), cells.Max.Y), mode)
	}
	return Mix(Mix(Mix(0, content.CellOf(at.X)), content.CellOf(at.Y)), mode)
}

// poseKey is the same for states of the player that are taken to be one place.
func (s *study) poseKey(w *sim.World) uint64 {
	resting, mode := s.footing(w)
	player := w.Player()
	key := s.cellKey(player, mode)
	if s.falls && (player.Grounded || !resting) {
		key = Mix(key, player.Vel.X.Sign().Times(player.Vel.X.Abs()/speedGrain+1))
	}
	if !resting {
		key = Mix(key, min(player.Vel.Y.Floor(), 0))
	}
	return key + s.rooms[w.Room.Index].openGatesBeside(w) + uint64(oneIf(resting && s.shutsAbove(w)))
}

// layer sums up where the room's blocks are, which of its bosses live, and the stages of its mechanisms. If visit is
// set, it is given each one's share.
func (r *roomStudy) layer(w *sim.World, visit func(share uint64)) (sum uint64) {
	for _, t := range r.layered {
		share, a := uint64(t.index), w.Get(t.ref)
		if a == nil && w.Asleep(t.ref) {
			a = t.Actor.Base()
		}
		if a != nil && t.staged {
			mechanism, _ := sim.Is[sim.Mechanism](w, a)
			share = Mix(share, mechanism.Stage(w))
		} else if a != nil {
			summary := sim.Summary{Life: 1}
			if whole, ok := sim.Is[sim.Summarizer](w, a); ok {
				summary = whole.Summary(w)
			}
			if share = Mix(share, oneIf(summary.Life > 0)); summary.Loose {
				share = Mix(Mix(share, content.CellOf(a.Centre().X)), content.CellOf(a.Centre().Y))
			}
		}
		if sum += share; visit != nil {
			visit(share)
		}
	}
	return sum
}

func (k *walker) placeKey() uint64 { return k.study.poseKey(k.world) + k.room.layer(k.world, nil) }

// entryKey is the same for effects that leave the player in one place.
func (k *walker) entryKey(e *effect) uint64 {
	switch {
	case e.won:
		return 0
	case k.world.Room != k.room.Room:
		return k.study.poseKey(k.world)
	}
	return k.placeKey()
}

// surroundings visits what may make it worth setting out again from a place: where the lifts and the gifts near it
// are, which walls are broken, and the states of things.
func (k *walker) surroundings(visit func(feature uint64)) {
	w, r := k.world, k.room
	player := w.Player()
	near, beside := player.Box().Grow(8*content.TileSide), player.Box().Grow(3*content.TileSide)
	where := func(a *sim.Actor, name uint64) uint64 {
		const shift = fix.Shift + 5
		return Mix(Mix(Mix(name, a.Pos.X>>shift), a.Pos.Y>>shift), int((a.Vel.X + a.Vel.Y).Sign()))
	}
	for a := range w.Actors() {
		if a == player || !a.Box().Overlaps(near) {
			continue
		}
		kind, placed := w.Kind(a), r.Find(a.Ref())
		if placed != nil && kind.Phase == sim.PhasePlatform && a.Vel != (fix.Vec{}) {
			visit(where(a, uint64(placed.Object.ID)))
		} else if placed == nil && isGift(kind) && !a.Harmful && !k.Human {
			visit(where(a, mixText(0, kind.Name)))
		}
	}
	for _, t := range r.shifting {
		if a := w.Get(t.ref); a != nil && (t.tracked || t.box.Overlaps(beside)) {
			visit(Mix(w.Fingerprint(a, true), t.index))
		} else if a == nil && t.box.Overlaps(beside) {
			visit(Mix(1, t.index))
		}
	}
	k.eachBrokenNear(func(cell image.Point) { visit(Mix(Mix(2, cell.X), cell.Y)) })
}

// eachBrokenNear visits the cells near the player that block differently from the map.
func (k *walker) eachBrokenNear(visit func(cell image.Point)) {
	w, r := k.world, k.room
	if !r.fragile {
		return
	}
	cells := content.CellsOf(w.Player().Box()).Inset(-2)
	cells.Min.Y -= 3 * oneIf(k.study.falls)
	for i := range cells.Dx() * cells.Dy() {
		cell := cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx()))
		if room, at := w.Locate(cell.X, cell.Y); room != nil && (w.GridOf(room).At(at.X, at.Y)^room.Grid.At(at.X, at.Y))&blocking != 0 {
			visit(cell)
		}
	}
}

// isBusy reports whether something that bears on the way through the room is about to act by itself.
func (k *walker) isBusy() bool {
	if k.study.shutsAbove(k.world) {
		return true
	}
	for _, t := range k.room.mechanisms {
		if a := k.world.Get(t.ref); a != nil {
			if mechanism, _ := sim.Is[sim.Mechanism](k.world, a); !mechanism.Idle(k.world) {
				return true
			}
		}
	}
	return false
}

func (k *walker) surroundingsKey() (key uint64) {
	k.surroundings(func(feature uint64) { key += feature })
	return key
}
