package sim

import "github.com/tickcade/tickcade/fix"

// Passage is how the player has come to a new place.
type Passage struct {
	// From is the room that they were in. It is the same room after an exit that leads within it.
	From *Room
	// Moved is what was added to their position.
	Moved fix.Vec
	// Edge is set if they crossed into a Neighbour, and not if they took an exit.
	Edge bool
}

// Go takes the player, at the end of this tick or of a hold, to where an actor's properties say. It reports whether
// that is anywhere.
func (w *World) Go(to RoomName, at ObjectName) bool {
	return w.GoTo(Destination{w.Text(Text(to)), w.Text(Text(at))})
}

// GoTo is Go for one of the Destinations of a kind.
func (w *World) GoTo(destination Destination) bool {
	arrival := w.Room.exits[destination]
	if arrival != nil && w.head.going == 0 {
		w.head.going = arrival.number + 1
	}
	return arrival != nil
}

// Leaving reports whether Go has been called, and the player has yet to be taken there.
func (w *World) Leaving() bool { return w.head.going != 0 }

// Teleport puts the player's feet at a place in a room, as an exit does. Tools may call it between ticks, but no replay
// repeats that.
func (w *World) Teleport(room *Room, feet fix.Vec) {
	w.teleport(room, feet)
	w.lookOverEdges()
}

func (w *World) teleport(room *Room, feet fix.Vec) {
	if player := w.Player(); player != nil {
		player.Grounded = false
		w.arrive(player, room, Passage{From: w.Room, Moved: feet.Sub(player.Feet())})
		w.greet()
	}
}

// Greeter is a Behaviour that has something to do when the player is put in its room: at the start of a try, or at the
// end of a Passage. It is called only if it is awake, and after its Start.
type Greeter interface {
	Greet(w *World, player *Actor)
}

func (w *World) greet() {
	for a := range w.Actors() {
		if greeter, ok := Is[Greeter](w, a); ok && w.Player() != nil {
			greeter.Greet(w, w.Player())
		}
	}
}

// travel ends a tick by taking the player through an exit, or into the Neighbour that their middle is in.
func (w *World) travel() {
	if w.head.going != 0 {
		arrival := w.Stage.arrivals[w.head.going-1]
		w.head.going = 0
		w.teleport(arrival.Room, arrival.Feet)
		return
	}
	stay := w.edgeRules != nil && len(w.Room.Neighbours) > 0 && w.edgeRules.ChooseRoom(w)
	if into := w.Overhung(); into != nil && w.head.outcome == Playing && w.Holding() == nil && !w.Leaving() {
		w.cross(w.Player(), *into, stay)
	}
}

// arrive moves the player, and starts a new room's actors. They have yet to greet the player.
func (w *World) arrive(player *Actor, room *Room, passage Passage) {
	player.Pos = player.Pos.Add(passage.Moved)
	oldCorner := w.View().Min.Add(passage.Moved)
	corner, event := player.Centre().Sub(w.View().Size().Half()), Event{Kind: EventExit, Amount: w.Room.Index}
	if passage.Edge {
		corner, event.Kind, event.At = oldCorner, EventEdge, oldCorner
	}
	afresh := room != w.Room || passage.Edge
	if afresh {
		w.leaveRoom(player)
		w.useRoom(room)
		w.populate()
	}
	w.MoveViewWithin(corner, room.Bounds)
	w.Emit(event)
	if arriver := w.arriver; arriver != nil {
		arriver.Arrive(w, passage)
	}
	if afresh {
		w.startPlaced(room.firstCastSlot())
	}
}

// leaveRoom empties the world of all but the player, who takes the first slot.
func (w *World) leaveRoom(player *Actor) {
	w.markVisited(w.Room)
	for a := range w.Actors() {
		if a != player {
			w.withdraw(a)
		}
	}
	copy(w.slots[:w.stride], w.slots[int(player.ref.slot)*w.stride:])
	clear(w.live[:w.head.top])
	w.head.top, w.head.asleep, w.head.inPhase, w.head.player, w.head.tune = 0, 0, [phaseCount]int32{}, Ref{}, 0
	player = w.actor(0)
	player.ref.slot = 0
	w.activate(player)
}

// useRoom points the world at a room's tiles and sets.
func (w *World) useRoom(room *Room) {
	w.Room, w.Grid, w.head.room = room, w.grids[room.Index], uint16(room.Index)
	words := (len(room.placed) + 31) / 32
	w.sleeping, w.withheld = w.sleeping[:words], w.withheld[:words*min(len(room.conditional), 1)]
}

// firstCastSlot returns the first slot that is not the player's.
func (r *Room) firstCastSlot() int {
	if r.player() != nil {
		return 1
	}
	return r.visitors
}

// populate brings in the room's actors but for the player, without starting them.
func (w *World) populate() {
	clear(w.sleeping)
	clear(w.withheld)
	for slot := w.Room.firstCastSlot(); slot < len(w.Room.placed); slot++ {
		w.bringIn(slot)
	}
}

// bringIn puts a placed actor in the world as the map has it, awake or asleep, unless it is gone or its "if" is false.
// It returns the actor if that is awake.
func (w *World) bringIn(slot int) *Actor {
	switch placed := &w.Room.placed[slot]; {
	case len(w.lasting) > 0 && w.Gone(w.Room.ref(slot)):
	case !w.Holds(placed.If):
		w.withheld.set(slot)
	case placed.awake:
		a := w.resetSlot(slot)
		w.activate(a)
		return a
	default:
		w.sleeping.set(slot)
		w.head.asleep++
	}
	return nil
}

func (w *World) startPlaced(from int) {
	for slot := from; slot < len(w.Room.placed); slot++ {
		if w.Room.placed[slot].awake && w.live.has(slot) {
			w.start(w.actor(slot))
		}
	}
}

// followConditions takes out the actors whose "if" has stopped holding, and brings back those whose "if" holds again.
// One that was killed is neither, and stays dead.
func (w *World) followConditions() {
	for _, slot := range w.Room.conditional {
		holds := w.Holds(w.Room.placed[slot].If)
		if holds && w.withheld.has(slot) {
			w.withheld.clear(slot)
			if a := w.bringIn(slot); a != nil {
				w.start(a)
			}
		} else if !holds && (w.live.has(slot) || w.sleeping.has(slot)) && w.Room.ref(slot) != w.head.hold.by {
			w.Dismiss(w.Room.ref(slot))
			w.withheld.set(slot)
		}
	}
}
