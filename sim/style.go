package sim

import (
	"fmt"
	"slices"
	"strconv"
)

// Style tells the screens around a game how its genre is played. It has no effect on the simulation.
type Style struct {
	Aim Aim
	// Record is what players try to beat. The default is the score.
	Record Record
	// Campaign makes the levels one run, from the first to a loss, with one record for the whole of it. Otherwise each
	// level starts afresh and has a record of its own. A campaign's record is kept as it rises, so the score stands in for
	// one that is Least.
	Campaign bool
	// Retries makes a loss lead straight to another try, from the last checkpoint.
	Retries bool
	// TopDown says that actors stand on a floor that is seen from above, so they are drawn in order of their feet.
	TopDown bool
	// LeftOut names what the screens do not show: "score", "marks", or the Name of the record. It is saved all the same.
	LeftOut []string
}

// Shows reports whether something is not among those LeftOut.
func (s Style) Shows(name string) bool { return !slices.Contains(s.LeftOut, name) }

// Aim is how a genre is aimed.
type Aim uint8

// The ways to aim.
const (
	// NoAim ignores the pointer and the aiming stick.
	NoAim Aim = iota
	// AimCursor takes the pointer alone: the direction keys and the pad move it.
	AimCursor
	// AimStick takes the pointer or the aiming stick, whichever was used last.
	AimStick
)

// Record is a measure of a run that players try to beat.
type Record struct {
	Name  string // of the same figure in the HUD, if there is one
	Label string
	// Of measures a world on the tick that it ends.
	Of func(w *World) int
	// Text writes a measure for the player.
	Text func(measure int) string
	// Least is set if a smaller measure is better.
	Least bool
	// Ghost lets the player race the best run.
	Ghost bool
}

// BestScore returns the record of the most points.
func BestScore() Record {
	return Record{Name: "score", Label: "Score", Of: (*World).Score, Text: strconv.Itoa}
}

// BestTime returns the record of the least time on the level's clock.
func BestTime() Record {
	text := func(ticks int) string {
		seconds := ticks / TicksPerSecond
		return fmt.Sprintf("%d:%02d.%02d", seconds/60, seconds%60, ticks%TicksPerSecond*100/TicksPerSecond)
	}
	return Record{Name: "clock", Label: "Time", Of: (*World).Clock, Text: text, Least: true, Ghost: true}
}

// Marker is Rules whose level has marks to earn.
type Marker interface {
	// Marks lists the level's marks, in the same order for every world, and says which the world has earned.
	Marks(w *World) []Mark
}

// Mark is something to earn in a level.
type Mark struct {
	Name   string // in saves, and its animation in the sprite "marks"
	Label  string // what it asks for, such as "Under 20 seconds"
	Earned bool
}
