package device

// PadButton is a button of a gamepad, by its place on an Xbox pad: A is the lowest of the four on the right.
type PadButton uint8

// The buttons of a gamepad.
const (
	PadNone PadButton = iota
	PadA
	PadB
	PadX
	PadY
	PadLB
	PadRB
	PadLT
	PadRT
	PadBack
	PadStart
	PadLeft
	PadRight
	PadUp
	PadDown

	// PadButtonCount is one more than the last button.
	PadButtonCount
)

var padNames = [PadButtonCount]string{
	"", "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "Left", "Right", "Up", "Down",
}

// String returns the button's name, such as "A" or "Start".
func (b PadButton) String() string { return padNames[b] }

// MarshalText writes the button's name.
func (b PadButton) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a button's name, in any letter case.
func (b *PadButton) UnmarshalText(text []byte) error {
	return parseName(b, "pad button", padNames[:], string(text))
}

// Stick is the tilt of a stick, from -1 to 1 on each axis, with y pointing down and no dead zone taken off.
type Stick struct{ X, Y float64 }

// Pad is all the connected gamepads as one, so that the player may pick up any of them.
type Pad struct {
	Connected   bool
	Buttons     [PadButtonCount]Button
	Left, Right Stick
}
