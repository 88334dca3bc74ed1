package sim

import "slices"

// lasting is all that has changed for good since the level began, in every room: the variables, the rooms that have
// been visited, the actors that are gone or have kept a state, and the tiles. It is pairs of a key and a value, in order of key, with no
// pair for a value of 0. So it is flat, the same for the same state however that came about, and as small as what has
// been done, however large the level.
type lasting []uint32

// lastingKeys says where each sort of key begins. The variables come first, at 0.
type lastingKeys struct {
	flags  uint32 // 32 to a key: one for each room, then one for each placed actor
	kept   uint32 // one for each placed actor; see World.Keep
	timers uint32 // one for each variable: the clock at which it is reset
	tiles  uint32 // 32 to a key: one for each role that can be removed from a cell
	cells  uint32 // one more than the Cell that has been set there
}

// mostSetTiles is how many cells of a level can hold a tile that World.SetTile has put there.
const mostSetTiles = 4096

func layOutKeys(s *Stage) (keys lastingKeys) {
	words := func(flags int) uint32 { return uint32(flags+31) / 32 }
	keys.flags = uint32(len(s.variables.names))
	keys.kept = keys.flags + words(len(s.Rooms)+s.placed+1)
	keys.timers = keys.kept + uint32(s.placed+1)
	keys.tiles = keys.timers + keys.flags
	keys.cells = keys.tiles
	for _, room := range s.Rooms {
		room.firstTile, keys.cells = keys.cells, keys.cells+words(len(room.removable))
	}
	next := keys.cells
	for _, room := range s.Rooms {
		room.firstCell, next = next, next+uint32(len(room.Grid.Cells))
	}
	return keys
}

func (k lastingKeys) newLasting() lasting { return make(lasting, 0, 2*(k.cells+mostSetTiles)) }

// find returns where a key is, or would go.
func (l lasting) find(key uint32) (at int, found bool) {
	low, high := 0, len(l)/2
	for low < high {
		if middle := int(uint(low+high) / 2); l[2*middle] < key {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return 2 * low, 2*low < len(l) && l[2*low] == key
}

func (l lasting) get(key uint32) uint32 {
	if at, found := l.find(key); found {
		return l[at+1]
	}
	return 0
}

// from returns the pairs whose keys are at least key.
func (l lasting) from(key uint32) lasting {
	at, _ := l.find(key)
	return l[at:]
}

func (l lasting) flag(firstKey uint32, n int) bool {
	return l.get(firstKey+uint32(n/32))>>(n%32)&1 != 0
}

func (w *World) setFlag(firstKey uint32, n int, on bool) {
	key, bit := firstKey+uint32(n/32), uint32(1)<<(n%32)
	if flags := w.lasting.get(key); on {
		w.setLasting(key, flags|bit)
	} else {
		w.setLasting(key, flags&^bit)
	}
}

func (w *World) setLasting(key, value uint32) {
	at, found := w.lasting.find(key)
	sum := w.LastingHash()
	if found {
		sum -= mixEntry(key, w.lasting[at+1])
		w.lasting = slices.Delete(w.lasting, at, at+2)
	}
	if value != 0 {
		sum += mixEntry(key, value)
		w.lasting = slices.Insert(w.lasting, at, key, value)
	}
	w.head.lasting, w.head.lastingSum = int32(len(w.lasting)), [2]uint32{uint32(sum), uint32(sum >> 32)}
}

func mixEntry(key, value uint32) uint64 { return scramble(uint64(key)<<32 | uint64(value)) }

// LastingHash returns a hash of all that has changed for good: variables, rooms visited, actors gone and tiles.
func (w *World) LastingHash() uint64 {
	return uint64(w.head.lastingSum[1])<<32 | uint64(w.head.lastingSum[0])
}

// Visited reports whether the player has been in a room.
func (w *World) Visited(room *Room) bool {
	return room == w.Room || w.lasting.flag(w.Stage.keys.flags, room.Index)
}

func (w *World) markVisited(room *Room) { w.setFlag(w.Stage.keys.flags, room.Index, true) }

// Gone reports whether an actor that any of the level's maps places has been removed for good.
func (w *World) Gone(ref Ref) bool {
	return ref.ID() <= w.Stage.placed && w.lasting.flag(w.Stage.keys.flags, len(w.Stage.Rooms)+ref.ID())
}

func (w *World) markGone(ref Ref) { w.setFlag(w.Stage.keys.flags, len(w.Stage.Rooms)+ref.ID(), true) }
