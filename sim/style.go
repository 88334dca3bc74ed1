package sim

// Style tells the screens around a game how its genre is played. It has no effect on the simulation.
//
// The screens also read two properties of a level: "title", and "music", the name of its tune.
type Style struct {
	// Buttons is those that the genre uses.
	Buttons Buttons
	Aim     Aim
	Record  Record
}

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

// Record is what players of a genre try to beat.
type Record uint8

// The records.
const (
	// BestTime is kept for each level, with a ghost to race. After a loss the player tries again with Rules.Carry.
	BestTime Record = iota
	// BestScore is kept for each level, with that run's replay.
	BestScore
	// HighScore is kept for the whole game, whose levels are played as one campaign until a loss.
	HighScore
)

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
