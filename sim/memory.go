package sim

import (
	"unsafe"
)

// This file holds all of the kit's unsafe code. It is sound because Define admits only types that have no pointers
// and need no more than the 4-byte alignment of the words that they lie in.

// overlay returns the start of words as a T.
func overlay[T any](words []uint32) *T {
	var value T
	_ = words[(unsafe.Sizeof(value)-1)/4]
	return (*T)(unsafe.Pointer(&words[0]))
}

// actor returns the Actor that a slot begins with. Every slot is long enough for one.
func (w *World) actor(slot int) *Actor { return actorAt(&w.slots[slot*w.stride]) }

func actorAt(slot *uint32) *Actor { return (*Actor)(unsafe.Pointer(slot)) }

// beginningAt returns the T that begins with an Actor. The caller must know that there is one.
func beginningAt[T any](a *Actor) *T { return (*T)(unsafe.Pointer(a)) }

// bytesOf returns the memory of words.
func bytesOf(words []uint32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 4*len(words))
}

// wordsOf returns the memory of an actor whose state is the given number of words.
func wordsOf(a *Actor, length int) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(a)), length)
}

const actorWords = int(unsafe.Sizeof(Actor{})) / 4

const headerWords = int(unsafe.Sizeof(header{})+3) / 4

func (h *header) words() []uint32 { return (*[headerWords]uint32)(unsafe.Pointer(h))[:] }

// usualWords is those of the header that every snapshot has.
const usualWords = int(unsafe.Offsetof(header{}.occasional)) / 4

// access reaches a whole actor from the Actor that it begins with.
type access struct {
	behaviour func(*Actor) Behaviour
	update    func(*Actor, *World)
}

func accessTo[T any, P interface {
	*T
	Behaviour
}]() access {
	return access{
		behaviour: func(a *Actor) Behaviour { return P(unsafe.Pointer(a)) },
		update:    func(a *Actor, w *World) { P(unsafe.Pointer(a)).Update(w) },
	}
}
