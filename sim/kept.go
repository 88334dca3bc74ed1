package sim

import "slices"

// KeptState is the state in which an actor was left, and how many ticks of it have been played.
type KeptState struct {
	Name  string `json:"name"`
	Ticks int    `json:"ticks,omitempty"`
}

const (
	keptStateBits = 12
	mostKeptTicks = 1<<(32-keptStateBits) - 1
)

// Keep notes, for later visits to its room, which of its kind's States a placed actor is in. A negative one forgets.
func (w *World) Keep(a *Actor, state, ticks int) {
	if w.Room.Find(a.ref) != nil && !w.Gone(a.ref) {
		w.keep(a.ref, state, ticks)
	}
}

func (w *World) keep(ref Ref, state, ticks int) {
	value := uint32(0)
	if state >= 0 {
		value = uint32(state+1) | uint32(min(max(ticks, 0), mostKeptTicks))<<keptStateBits
	}
	if key := w.Stage.keys.kept + ref.id; value != w.lasting.get(key) {
		w.setLasting(key, value)
	}
}

// Kept returns what Keep last noted of an actor that any of the level's maps places. The state is -1 if nothing was.
func (w *World) Kept(ref Ref) (state, ticks int) {
	if ref.ID() > w.Stage.placed {
		return -1, 0
	}
	value := w.lasting.get(w.Stage.keys.kept + ref.id)
	return int(value&(1<<keptStateBits-1)) - 1, int(value >> keptStateBits)
}

// keptStates returns those of a room by object ID, over those that a try began with for objects that have since gone.
func (w *World) keptStates(room *Room, earlier map[int]KeptState) map[int]KeptState {
	for _, placed := range room.Placed() {
		if placed.Kind.States == nil {
			continue
		}
		state, ticks := w.Kept(placed.Actor.Base().ref)
		if delete(earlier, placed.Object.ID); state < 0 {
			continue
		}
		if earlier == nil {
			earlier = map[int]KeptState{}
		}
		earlier[placed.Object.ID] = KeptState{placed.Kind.States[state], ticks}
	}
	return earlier
}

func (w *World) resumeStates(room *Room, states map[int]KeptState) {
	for _, placed := range room.Placed() {
		if kept, ok := states[placed.Object.ID]; ok {
			w.keep(placed.Actor.Base().ref, slices.Index(placed.Kind.States, kept.Name), kept.Ticks)
		}
	}
}
