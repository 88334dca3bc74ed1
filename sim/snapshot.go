package sim

import (
	"reflect"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// Snapshot is the whole state of a world at the end of a tick. Its size follows what is awake and what has been
// done, not the level's size.
// It means something only to worlds of the same Stage, in the same program; to keep a run, keep its inputs.
type Snapshot []uint32

// brief marks the first word, which is the tick, of a snapshot that has only the usual part of the header.
const brief = 1 << 31

// Save returns the world's state, written over reuse, which may be nil. It allocates only if reuse is too small.
func (w *World) Save(reuse Snapshot) Snapshot {
	s := slices.Grow(reuse[:0], headerWords)[:headerWords]
	*overlay[header](s) = w.head
	if w.head.occasional == (occasional{}) {
		s = s[:usualWords]
		s[0] |= brief
	}
	live := w.live[:w.head.top]
	s = append(append(append(append(s, live...), w.sleeping...), w.withheld...), w.lasting...)
	for from := live.next(0); from >= 0; {
		to := live.nextMissing(from)
		s = append(s, w.slots[from*w.stride:to*w.stride]...)
		from = live.next(to)
	}
	return s
}

// Restore puts the world back as it was when a snapshot was saved, with no events.
func (w *World) Restore(s Snapshot) {
	clear(w.live[:w.head.top])
	words := headerWords
	if s[0]&brief != 0 {
		words, w.head.occasional = usualWords, occasional{}
	}
	s = s[copy(w.head.words(), s[:words]):]
	w.head.tick &= brief - 1
	if int(w.head.room) != w.Room.Index {
		w.useRoom(w.Stage.Rooms[w.head.room])
	}
	live := w.live[:w.head.top]
	s = s[copy(live, s):]
	s = s[copy(w.sleeping, s):]
	s = s[copy(w.withheld, s):]
	w.restoreLasting(lasting(s[:w.head.lasting]))
	s = s[w.head.lasting:]
	for from := live.next(0); from >= 0; {
		to := live.nextMissing(from)
		s = s[copy(w.slots[from*w.stride:to*w.stride], s):]
		from = live.next(to)
	}
	w.events = w.events[:0]
}

var headerPadding = func() padding {
	mask := make(layout, headerWords)
	_ = mask.mark(reflect.TypeFor[header](), 0, "header") // it holds only what an actor may
	return mask.padding()
}()

// Hash returns a hash of the whole state, which is the same on every machine. It may differ between releases.
func (w *World) Hash() uint64 {
	if w.hashed == nil {
		w.hashed = make([]uint32, headerWords+2*len(w.live)+len(w.slots))
	}
	*overlay[header](w.hashed) = w.head
	headerPadding.clear(w.hashed)
	n := headerWords + copy(w.hashed[headerWords:], w.sleeping)
	n += copy(w.hashed[n:], w.withheld)
	for a := range w.Actors() {
		kind, words := w.kinds[a.kind], w.hashed[n:]
		n += copy(words, wordsOf(a, len(kind.layout)))
		kind.padding.clear(words)
	}
	return xxhash.Sum64(bytesOf(w.hashed[:n]))
}

// padding is the words of a layout that are not all state.
type padding []paddedWord

type paddedWord struct{ index, bits uint32 }

func (mask layout) padding() (p padding) {
	for i, bits := range mask {
		if bits != ^uint32(0) {
			p = append(p, paddedWord{uint32(i), bits})
		}
	}
	return p
}

// clear wipes it from a copy of some state, since assignment may have left rubbish there.
func (p padding) clear(words []uint32) {
	for _, word := range p {
		words[word.index] &= word.bits
	}
}
