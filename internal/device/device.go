// Package device describes the player's devices as plain data, and what a program must offer to be shown in a window.
// It lets the shell and the editor be written and tested without one.
package device

import (
	"image"
	"io"
	"io/fs"
)

// App is a program that window.Run drives. Its methods are never called at the same time.
type App interface {
	// Tick is called 60 times a second. The state is valid only during the call. An error ends the program.
	Tick(in *State) error
	// Frame returns the picture to show, which is opaque and may change size from one call to the next. It is called
	// once for each refresh of the display, after at least one Tick; refresh counts those calls, so that an app can
	// alternate between two eyes.
	Frame(refresh int) *image.RGBA
	// Window says what the app wants of its window. It is read before the window opens and after each Tick.
	Window() Window
	// Audio is called once. It returns an endless stream of PCM in the format of the sound package, which is read from
	// another goroutine, or never if there is no sound device. It may return nil.
	Audio() io.Reader
}

// Window is what an App wants of its window.
type Window struct {
	Title string
	// Size is the frame size for which the window first opens, at the largest whole scale that suits the display.
	Size image.Point
	// Fill shows the frame from the window's top left corner, at Fill window pixels to each of its own: make the frame
	// State.WindowSize divided by Fill, rounded up. With 0 the frame is centred and scaled to fit.
	Fill int
	// Stretch scales the frame to the whole window whatever its shape, as a 3D television expects.
	Stretch bool
	// Interlace says that the frame is two eyes' pictures side by side, to be shown on alternate rows of the display.
	Interlace  bool
	FullScreen bool
	Cursor     Cursor
	// Bound marks the keys that the player has given an action. A browser keeps Tab, the function keys and chords for
	// itself, unless their key or modifier is marked.
	Bound [KeyCount]bool
	// Edits is set by an editor. It is given what the player pastes, and its frames are drawn only when they change.
	Edits bool
	// Caret is where text is being typed, in the pixels of the frame, or empty. An input method puts its window there.
	Caret image.Rectangle
	// Copied goes to the system's clipboard whenever Copies grows.
	Copied string
	Copies int
	// Quit closes the window and ends window.Run.
	Quit bool
}

// Cursor is the look of the mouse pointer.
type Cursor uint8

// The looks of the mouse pointer.
const (
	CursorArrow Cursor = iota
	CursorHidden
	CursorCrosshair
	CursorHand
	CursorText
	CursorMove
	CursorResizeEW
	CursorResizeNS
	CursorResizeNWSE
	CursorResizeNESW
)

// State is what the devices did during one tick.
type State struct {
	Keys [KeyCount]Button
	// Text is what was typed since the last tick, by the player's own keyboard layout.
	Text []rune
	// Composing is what an input method shows at the caret, and has not yet typed.
	Composing string
	// Pasted is the system's clipboard on the tick when the player pastes from it.
	Pasted string
	// Dropped is the files that were dropped on the window since the last tick, or nil.
	Dropped fs.FS
	// Layout is the character that each key stood for in that layout when it was last pressed, or 0 if that is not known.
	Layout  [KeyCount]rune
	Pad     Pad
	Mouse   Mouse
	Touches []Touch
	// TouchCancelled is set for one tick when the system has taken a touch for its own gesture. Its end is then no tap.
	TouchCancelled bool
	// Unfocused is set while another window has the keyboard.
	Unfocused bool
	// WindowSize is the size of the window's inside, in device-independent pixels.
	WindowSize image.Point
	// FullScreen says whether the window now fills the screen. The player can change that behind the app's back.
	// A request that is refused shows as a change and a change back.
	FullScreen bool
	// NoFullScreen is set where the window can never fill the screen, as on an iPhone.
	NoFullScreen bool
	// CloseRequested is set for one tick when the player asks to close the window, which stays open until the app
	// sets Window.Quit.
	CloseRequested bool
}

// Held reports whether the key is down.
func (s *State) Held(k Key) bool { return s.Keys[k].Held() }

// Pressed reports whether the key went down on this tick.
func (s *State) Pressed(k Key) bool { return s.Keys[k].Pressed() }

// Repeated reports whether the key went down on this tick, or repeats as it would in a text field.
func (s *State) Repeated(k Key) bool { return s.Keys[k].Repeated() }

// Shift reports whether a Shift key is down.
func (s *State) Shift() bool { return s.Held(KeyShift) }

// Alt reports whether an Alt key is down.
func (s *State) Alt() bool { return s.Held(KeyAlt) }

// Control reports whether a Control key, or a Mac's Command key, is down. Control with Alt does not count: that is how
// Windows reports AltGr, which types letters.
func (s *State) Control() bool { return s.Held(KeyControl) && !s.Alt() || s.Held(KeyMeta) }

// Advance moves on to a tick in which nothing new happens: what is down stays down. Tests call it between ticks, and
// then Press and Release.
func (s *State) Advance() {
	for _, buttons := range [...][]Button{s.Keys[:], s.Pad.Buttons[:], s.Mouse.Buttons[:]} {
		for i, b := range buttons {
			buttons[i].Set(b.Held())
		}
	}
	for i := range s.Touches {
		s.Touches[i].Began = false
	}
	s.Text, s.Pasted, s.Dropped = s.Text[:0], "", nil
	s.Mouse.WheelX, s.Mouse.WheelY, s.Mouse.Moved = 0, 0, false
	s.CloseRequested, s.TouchCancelled = false, false
}

// Button is the state of a key or button: the number of ticks for which it has been down, -1 on the tick it comes up,
// and otherwise 0. A press shorter than a tick is down for one tick.
type Button int32

const (
	repeatDelay = 20
	repeatEvery = 4
)

// Held reports whether the button is down.
func (b Button) Held() bool { return b > 0 }

// Pressed reports whether the button went down on this tick.
func (b Button) Pressed() bool { return b == 1 }

// Repeated reports whether the button went down on this tick, or has been held long enough to repeat on it.
func (b Button) Repeated() bool { return b == 1 || b >= repeatDelay && b%repeatEvery == 0 }

// Press puts the button down on this tick.
func (b *Button) Press() { *b = 1 }

// Release lets the button come up on this tick.
func (b *Button) Release() { *b = -1 }

// Set moves the button on by one tick, during which it is down or not.
func (b *Button) Set(down bool) {
	switch {
	case down:
		*b = max(*b, 0) + 1
	case b.Held():
		b.Release()
	default:
		*b = 0
	}
}

// MouseButton is a button of the mouse.
type MouseButton uint8

// The buttons of the mouse.
const (
	MouseLeft MouseButton = iota
	MouseRight
	MouseMiddle

	// MouseButtonCount is one more than the last button.
	MouseButtonCount
)

// Mouse is the state of the mouse.
type Mouse struct {
	// At is the pointer's place in the pixels of the last frame. It may lie off the frame.
	At image.Point
	// Moved is set when the mouse has moved since the last tick.
	Moved   bool
	Buttons [MouseButtonCount]Button
	// WheelX and WheelY are the notches turned since the last tick; WheelY is positive away from the player.
	WheelX, WheelY float64
}

// Touch is a finger on the screen.
type Touch struct {
	// ID stays the same until the finger lifts.
	ID int
	// At is in the pixels of the last frame. It may lie off the frame.
	At image.Point
	// Began is set on the touch's first tick.
	Began bool
}
