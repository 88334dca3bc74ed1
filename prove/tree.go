package prove

import (
	"slices"

	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

const none = -1

// node is a state, known by the move that leads to it from its parent.
type node struct {
	priority    int64
	snapshot    uint64 // its place in the snapshotRing, once it has been expanded
	parent      int32
	left, right int32 // in its region's heap
	ticks       int32 // since the start
	cost        int32 // the same, with waits counted for little
	input       uint32
	length      uint16
}

const chunkShift = 12

// tree holds a round's nodes, in chunks so that growing never copies them.
type tree struct {
	chunks  []*[1 << chunkShift]node
	size    int
	inputs  []sim.Input
	inputAt map[sim.Input]uint32
}

// plainInputs is how many inputs are buttons alone. Each of those is its own number, so that it needs no lookup.
const plainInputs = 1 << 16

func (t *tree) reset() { t.size, t.inputs, t.inputAt = 0, t.inputs[:0], map[sim.Input]uint32{} }

func (t *tree) input(number uint32) sim.Input {
	if number < plainInputs {
		return sim.Input{Buttons: sim.Buttons(number)}
	}
	return t.inputs[number-plainInputs]
}

func (t *tree) node(at int32) *node { return &t.chunks[at>>chunkShift][at&(1<<chunkShift-1)] }

func (t *tree) add(n node) int32 {
	if t.size>>chunkShift == len(t.chunks) {
		t.chunks = append(t.chunks, new([1 << chunkShift]node))
	}
	at := int32(t.size)
	t.size++
	n.left, n.right = none, none
	*t.node(at) = n
	return at
}

func (t *tree) intern(input sim.Input) uint32 {
	if !input.Pointing && !input.Aiming {
		return uint32(input.Buttons)
	}
	at, known := t.inputAt[input]
	if !known {
		at = plainInputs + uint32(len(t.inputs))
		t.inputs, t.inputAt[input] = append(t.inputs, input), at
	}
	return at
}

// script returns the inputs that lead from the start to a node.
func (t *tree) script(at int32) (script replay.Script) {
	var path []*node
	for n := t.node(at); n.parent != none; n = t.node(n.parent) {
		path = append(path, n)
	}
	for _, n := range slices.Backward(path) {
		script = script.Append(t.input(n.input), int(n.length))
	}
	return script
}

// ringWords is the size of a snapshotRing: 16 MiB.
const ringWords = 4 << 20

// snapshotRing keeps the latest snapshots. Losing an old one costs time and changes no result.
type snapshotRing struct {
	words   []uint32
	written uint64
}

func (r *snapshotRing) reset() { r.words, r.written = r.words[:0], 0 }

// put returns one more than the place of the copy, or 0 if the snapshot is too big to keep.
func (r *snapshotRing) put(s sim.Snapshot) uint64 {
	need := len(s) + 1
	if need > ringWords/4 {
		return 0
	}
	at := int(r.written % ringWords)
	if at+need > ringWords {
		r.written += uint64(ringWords - at)
		at = 0
	}
	if end := at + need; end > cap(r.words) {
		r.words = append(make([]uint32, 0, min(4*end+1<<14, ringWords)), r.words...)
	}
	r.words = r.words[:max(at+need, len(r.words))]
	r.words[at] = uint32(len(s))
	copy(r.words[at+1:], s)
	r.written += uint64(need)
	return r.written - uint64(need) + 1
}

func (r *snapshotRing) get(place uint64) sim.Snapshot {
	if place == 0 || r.written-(place-1) > ringWords {
		return nil
	}
	at := (place - 1) % ringWords
	return r.words[at+1:][:r.words[at]]
}

// keyTable maps keys to numbers, by open addressing. A Go map is several times slower here.
type keyTable struct {
	entries []keyEntry
	used    int
}

type keyEntry struct {
	key   [2]uint32 // zero if the entry is free; two halves keep an entry to 12 bytes
	value int32
}

func (t *keyTable) reset() { *t = keyTable{entries: make([]keyEntry, 1<<7)} }

// find returns the value of a key, adding the key if it is new. The pointer is good until the next call.
func (t *keyTable) find(key uint64) (value *int32, known bool) {
	if 3*t.used > 2*len(t.entries) {
		old := t.entries
		t.entries = make([]keyEntry, 2*len(old))
		for _, entry := range old {
			if entry.key != [2]uint32{} {
				*t.slot(entry.key) = entry
			}
		}
	}
	halves := spread(key)
	entry := t.slot(halves)
	if known = entry.key == halves; !known {
		entry.key = halves
		t.used++
	}
	return &entry.value, known
}

func (t *keyTable) has(key uint64) bool { return t.slot(spread(key)).key != [2]uint32{} }

// spread returns a key as the table holds it: never zero, which marks an empty entry.
func spread(key uint64) [2]uint32 {
	key *= 0xd6e8feb86659fd93 // a guide's keys need not be well spread
	halves := [2]uint32{uint32(key>>32) ^ uint32(key)>>15, uint32(key)}
	if key == 0 {
		halves[1] = 1
	}
	return halves
}

func (t *keyTable) slot(key [2]uint32) *keyEntry {
	mask := uint32(len(t.entries) - 1)
	for at := key[0] & mask; ; at = (at + 1) & mask {
		if entry := &t.entries[at]; entry.key == key || entry.key == [2]uint32{} {
			return entry
		}
	}
}
