package sim

import (
	"iter"
	"math/bits"

	"github.com/tickcade/tickcade/fix"
)

// resetSlot copies a placed actor's starting state into its slot.
func (w *World) resetSlot(slot int) *Actor {
	copy(w.slots[slot*w.stride:], w.Room.initial[slot*w.stride:][:w.stride])
	return w.actor(slot)
}

func (w *World) activate(a *Actor) {
	phase := w.kinds[a.kind].Phase
	w.live.set(int(a.ref.slot))
	w.head.top = max(w.head.top, int32(a.ref.slot>>5)+1)
	w.head.inPhase[phase]++
	if phase == PhasePlayer && w.Player() == nil {
		w.head.player = a.ref
	}
}

func (w *World) start(a *Actor) {
	if starter, ok := Is[Starter](w, a); ok {
		starter.Start(w)
	}
}

// Kind returns an actor's kind.
func (w *World) Kind(a *Actor) *Kind { return w.kinds[a.kind] }

// Behaviour returns the whole of an actor that is in this world.
func (w *World) Behaviour(a *Actor) Behaviour { return w.kinds[a.kind].access.behaviour(a) }

// As returns an actor as its own type, or as one that it embeds first, such as physics.Body.
// It returns nil if the actor is nil or is no T.
func As[T any](w *World, a *Actor) *T {
	if a != nil {
		for _, part := range w.kinds[a.kind].parts {
			if _, is := part.(*T); is {
				return beginningAt[T](a)
			}
		}
	}
	return nil
}

// Is returns an actor as the interface I, if it implements it. Use it in a tick in place of a type assertion, which
// now and then allocates to fill a cache.
func Is[I any](w *World, a *Actor) (I, bool) {
	whole, ok := any(w.Behaviour(a)).(I)
	return whole, ok
}

// Get returns the actor that a Ref refers to, or nil if it is gone or asleep.
func (w *World) Get(ref Ref) *Actor {
	if slot := int(ref.slot); slot < w.Room.capacity && w.live.has(slot) {
		if a := w.actor(slot); a.ref == ref {
			return a
		}
	}
	return nil
}

// Alive reports whether an actor is still in the world, and awake.
func (w *World) Alive(a *Actor) bool { return w.live.has(int(a.ref.slot)) }

// Player returns the actor that the player controls, or nil.
func (w *World) Player() *Actor { return w.Get(w.head.player) }

// Spawn adds an actor of a kind with its feet at a place; see SpawnKind.
// It returns nil if the game has no kind of that name.
func (w *World) Spawn(kind string, feet fix.Vec) *Actor {
	if known := w.Stage.Game.Kind(kind); known != nil {
		return w.SpawnKind(known, feet)
	}
	return nil
}

// SpawnKind adds an actor of one of the game's Kinds with its feet at a place. The actor starts at once and is first
// updated on the next tick. If the world is full, nothing is added and the result is nil.
func (w *World) SpawnKind(kind *Kind, feet fix.Vec) *Actor {
	slot := w.live.nextMissing(len(w.Room.placed))
	for slot < w.Room.capacity && w.vacated.has(slot) {
		slot = w.live.nextMissing(slot + 1)
	}
	if slot >= w.Room.capacity {
		return nil
	}
	a := kind.create(w.slots[slot*w.stride:], Ref{uint32(slot), w.head.nextID})
	w.head.nextID++
	a.SetFeet(feet)
	w.activate(a)
	w.start(a)
	return a
}

// Remove takes an actor out of the world, until its room is next entered. Its fields stay readable until the end of
// the tick. If its object has the property "sets", those changes are made and it is gone for good.
func (w *World) Remove(a *Actor) {
	if !w.Alive(a) {
		return
	}
	if placed := w.Room.Find(a.ref); placed != nil && placed.Sets != 0 {
		w.NeverAgain(a)
	}
	w.deactivate(a)
}

// RemoveForGood is Remove for what has been taken, opened or broken: it does not come back with its room.
func (w *World) RemoveForGood(a *Actor) {
	w.NeverAgain(a)
	w.Remove(a)
}

// NeverAgain is RemoveForGood, but leaves the actor in the world for now.
func (w *World) NeverAgain(a *Actor) {
	if placed := w.Room.Find(a.ref); placed != nil && w.Alive(a) && !w.Gone(a.ref) {
		w.markGone(a.ref)
		w.keep(a.ref, -1, 0)
		w.Apply(placed.Sets)
	}
}

func (w *World) deactivate(a *Actor) {
	w.withdraw(a)
	w.Release(a)
	w.live.clear(int(a.ref.slot))
	w.vacated.set(int(a.ref.slot))
	w.anyVacated = true
	w.head.inPhase[w.kinds[a.kind].Phase]--
	for w.head.top > 0 && w.live[w.head.top-1] == 0 {
		w.head.top--
	}
}

// Count returns how many actors of a phase are awake.
func (w *World) Count(phase Phase) int { return int(w.head.inPhase[phase]) }

// Update ages and updates the actors of one phase, in a fixed order. A genre's rules call it for each phase.
func (w *World) Update(phase Phase) {
	if w.head.inPhase[phase] == 0 {
		return
	}
	candidates := w.Room.inPhase[phase]
	for word := 0; word < int(w.head.top); word++ { //nolint:intrange // the body can move the top
		live := &w.live[word]
		for left := candidates[word] & *live; left != 0; left &= left - 1 {
			// The live set is read afresh for each actor, because one may remove another.
			if left&-left&*live == 0 {
				continue
			}
			a := w.actor(word<<5 + bits.TrailingZeros32(left))
			if kind := w.kinds[a.kind]; kind.Phase == phase && a.ref.id < w.firstNewID {
				a.Age++
				kind.access.update(a, w)
			}
		}
	}
}

// UpdateOne is Update for one actor.
func (w *World) UpdateOne(a *Actor) {
	if a.ref.id < w.firstNewID {
		a.Age++
		w.Behaviour(a).Update(w)
	}
}

// Actors returns the actors that are awake, in a fixed order. The loop's body may spawn and remove actors.
func (w *World) Actors() iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		for word := 0; word < int(w.head.top); word++ { //nolint:intrange // the body can move the top
			for left := w.live[word]; left != 0; left &= left - 1 {
				if left&-left&w.live[word] != 0 && !yield(w.actor(word<<5+bits.TrailingZeros32(left))) {
					return
				}
			}
		}
	}
}

// InPhase returns those of the Actors that are of one phase.
func (w *World) InPhase(phase Phase) iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		candidates := w.Room.inPhase[phase]
		for word := 0; word < int(w.head.top); word++ { //nolint:intrange // the body can move the top
			for left := candidates[word] & w.live[word]; left != 0; left &= left - 1 {
				a := w.actor(word<<5 + bits.TrailingZeros32(left))
				if left&-left&w.live[word] != 0 && w.kinds[a.kind].Phase == phase && !yield(a) {
					return
				}
			}
		}
	}
}

// Around returns those of InPhase that may overlap or strike an actor, or whose top is at or past some y. It may return
// others, and is only a quicker way through a crowd.
func (w *World) Around(phase Phase, centre *Actor, past fix.Num) iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		candidates := w.Room.inPhase[phase]
		for word := 0; word < int(w.head.top); word++ { //nolint:intrange // the body can move the top
			for left := w.fromFirstAround(word, candidates[word]&w.live[word], centre, past); left != 0; left &= left - 1 {
				a := w.actor(word<<5 + bits.TrailingZeros32(left))
				if left&-left&w.live[word] != 0 && w.kinds[a.kind].Phase == phase && !yield(a) {
					return
				}
			}
		}
	}
}

// fromFirstAround drops the first actors of one word of a set, for as long as Around need not return them.
func (w *World) fromFirstAround(word int, set uint32, centre *Actor, past fix.Num) uint32 {
	if set&w.Room.striking[word] != 0 {
		return set
	}
	left, right, stride := centre.Pos.X, centre.Pos.X+centre.Size.X, w.stride
	for slots := w.slots[word<<5*stride:]; set != 0; set &= set - 1 {
		if a := actorAt(&slots[bits.TrailingZeros32(set)*stride]); a.Pos.Y >= past || a.Pos.X < right && left < a.Pos.X+a.Size.X {
			break
		}
	}
	return set
}

// Dismiss takes one of the room's placed actors out of the world until it is admitted, with none of the results of
// Remove.
func (w *World) Dismiss(ref Ref) {
	switch slot := int(ref.slot); {
	case w.Room.Find(ref) == nil:
	case w.live.has(slot):
		w.deactivate(w.actor(slot))
	case w.sleeping.has(slot):
		w.sleeping.clear(slot)
		w.head.asleep--
	case len(w.withheld) > 0:
		w.withheld.clear(slot)
	}
}

// Admit brings in a placed actor that is not in the world, as the map has it, unless it is gone for good. It starts at
// once, or when its "if" comes to hold.
func (w *World) Admit(ref Ref) {
	if slot := int(ref.slot); w.Room.Find(ref) != nil && !w.live.has(slot) && !w.sleeping.has(slot) {
		if a := w.bringIn(slot); a != nil {
			w.start(a)
		}
	}
}
