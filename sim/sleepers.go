package sim

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tickcade/tickcade/fix"
)

// Asleep reports whether a Ref refers to a placed actor that has yet to wake.
func (w *World) Asleep(ref Ref) bool {
	return w.Room.Find(ref) != nil && w.sleeping.has(int(ref.slot))
}

// Sleepers returns the actors that have yet to wake. They belong to the stage, and must not be changed.
func (w *World) Sleepers() iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		for slot := w.sleeping.next(0); slot >= 0; slot = w.sleeping.next(slot + 1) {
			if !yield(overlay[Actor](w.Room.initial[slot*w.stride:])) {
				return
			}
		}
	}
}

// Wake wakes every sleeping actor whose body overlaps a region.
func (w *World) Wake(region fix.Box) {
	if w.head.asleep == 0 {
		return
	}
	index := &w.Room.sleepers
	for _, s := range index.from(region) {
		if index.along(s.box.Min) >= index.along(region.Max) {
			return
		}
		if slot := int(s.slot); w.sleeping.has(slot) && s.box.Overlaps(region) {
			w.sleeping.clear(slot)
			w.head.asleep--
			a := w.resetSlot(slot)
			w.activate(a)
			w.start(a)
		}
	}
}

// sleeperIndex finds the sleeping actors in a region without a look at the rest.
type sleeperIndex struct {
	sorted []sleeper // along the room's longer side
	tall   bool      // that side is y
	reach  fix.Num   // the greatest length of a body along it
}

type sleeper struct {
	box  fix.Box
	slot int32
}

func indexSleepers(r *Room) sleeperIndex {
	size := r.Bounds.Size()
	index := sleeperIndex{tall: size.Y > size.X}
	for slot, placed := range r.placed {
		if !placed.awake {
			actor := placed.Actor.Base()
			index.sorted = append(index.sorted, sleeper{actor.Box(), int32(slot)})
			index.reach = max(index.reach, index.along(actor.Size))
		}
	}
	slices.SortStableFunc(index.sorted, func(a, b sleeper) int { return cmp.Compare(index.along(a.box.Min), index.along(b.box.Min)) })
	return index
}

func (x *sleeperIndex) along(v fix.Vec) fix.Num {
	if x.tall {
		return v.Y
	}
	return v.X
}

// from returns the sleepers from the first that could overlap a region.
func (x *sleeperIndex) from(region fix.Box) []sleeper {
	start := x.along(region.Min) - x.reach
	low, high := 0, len(x.sorted)
	for low < high {
		if middle := int(uint(low+high) / 2); x.along(x.sorted[middle].box.Min) < start {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return x.sorted[low:]
}
