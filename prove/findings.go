package prove

import (
	"time"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// The verdicts of an audit, besides Unbeatable and Unknown, which mean that it found no win at all.
const (
	// Clear means that exploring came to an end, and that there is a known way to win from every place that it found.
	Clear Verdict = "clear"
	// Trapped means that there is at least one softlock.
	Trapped Verdict = "trapped"
	// Incomplete means that the budget ended first, with a win and no softlock found.
	Incomplete Verdict = "incomplete"
)

// DefaultAuditTimeout is the budget of an audit that is given none.
const DefaultAuditTimeout = 60 * time.Second

// MostSlack is where slack stops, in ticks.
const MostSlack = 30

// AuditOptions says how to audit a level.
type AuditOptions struct {
	Seed uint64
	// Timeout and Nodes are the budget. With Nodes alone, the findings are the same on every machine.
	Timeout time.Duration
	Nodes   int
	// Memory, if set, keeps what was learnt of each room, so that an audit after an edit explores only what changed.
	Memory *Memory
	// Progress, if set, is called now and then with the nodes and the places so far, on the goroutine that called Audit.
	Progress func(nodes, places int)
}

// Findings is what an audit found.
type Findings struct {
	Verdict Verdict
	// Reason says why there is no win, or how far an audit got that did not come to an end.
	Reason string
	Traps  []Trap
	// Replay is a win by the easiest route. Route is the middle of the player on each of its ticks.
	Replay *replay.Replay
	Route  []Spot
	// Jumps is those of that route, in order, and Hardest is their least slack: MostSlack if there are none.
	Jumps   []Jump
	Hardest int
	// Optional lists the variables that items give, without which a win was found.
	Optional []string
	// Unreached lists rooms, items and exits. It is empty unless exploring came to an end.
	Unreached []Unreached
	// Ground is where the player has rested, about one for each cell. Falls is set if that takes a floor, as it does in a
	// game that is seen from the side; Ground is then the player's feet, and otherwise their middle.
	Ground []Spot
	Falls  bool

	// Places counts the resting states that were told apart, Nodes the states reached, and Simulated the ticks played.
	Places    int
	Nodes     int
	Simulated int64
	Elapsed   time.Duration
}

// Trap is a softlock: a state that the player can reach and stay alive in, but cannot win from.
type Trap struct {
	// Spot is the middle of the player at the end of the Replay, and Variables is those that are not 0 there.
	Spot
	Variables map[string]int
	// Certain is set if an argument like that for Unbeatable shows that there is no way out.
	Certain bool
	// Checkpoint is set if the Replay ends by touching one, and so spoils a save.
	Checkpoint bool
	// Cause names the last step that could not be undone, which was taken at CausedAt.
	Cause    string
	CausedAt Spot
	// Replay leads into it from the start. Route is the middle of the player on each of its ticks, and the step that
	// could not be undone begins at Route[From].
	Replay *replay.Replay
	Route  []Spot
	From   int
	// Ground is where the player can rest from there on.
	Ground []Spot
}

// Jump is one of a route.
type Jump struct {
	// Spot is the middle of the player as it begins.
	Spot
	// Slack is on how many ticks in a row it can be started, up to MostSlack.
	Slack int
	// From and To are its part of the Route.
	From, To int
}

// Unreached is something that the player never got to.
type Unreached struct {
	Kind string // "room", "item" or "exit"
	Room *sim.Room
	Box  fix.Box
}
