package sim

import (
	"slices"

	"github.com/tickcade/tickcade/fix"
)

// Pose is the state that the player takes from room to room. Unlike a Snapshot, it outlives edits to the maps.
type Pose struct {
	player []uint32
	held   Buttons
	view   fix.Vec
	timers []runningTimer
}

type runningTimer struct {
	variable string
	left     int
}

// Pose returns that of the world's player, who must exist. It allocates.
func (w *World) Pose() Pose {
	pose := Pose{player: slices.Clone(wordsOf(w.Player(), w.stride)), held: w.head.input.Buttons, view: w.View().Min}
	for _, name := range w.Stage.variables.names {
		if w.head.timerDue != 0 && w.TicksUntilReset(name) > 0 {
			pose.timers = append(pose.timers, runningTimer{name, w.TicksUntilReset(name)})
		}
	}
	return pose
}

// Enter puts the player in a room that is afresh, in a pose, with just the variables and the lasting changes of a
// Progress. It is for tools, between ticks: no replay repeats it.
func (w *World) Enter(room *Room, done *Progress, pose Pose) {
	w.leaveRoom(w.Player())
	w.restoreLasting(nil)
	w.head.lasting, w.head.lastingSum, w.head.timerDue, w.head.hold, w.head.going = 0, [2]uint32{}, 0, hold{}, 0
	w.resume(done)
	for _, timer := range pose.timers {
		w.ResetAfter(timer.variable, timer.left)
	}
	ref := w.head.player
	copy(w.slots, pose.player)
	w.actor(0).ref, w.head.input = ref, Input{Buttons: pose.held}
	w.useRoom(room)
	w.populate()
	if w.MoveView(pose.view); w.arriver != nil {
		w.arriver.Arrive(w, Passage{From: room, Edge: true})
	}
	w.startPlaced(room.firstCastSlot())
	w.followConditions()
	w.greet()
	w.lookOverEdges()
	w.events, w.variablesChanged = w.events[:0], false
}
