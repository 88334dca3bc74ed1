//go:build !headless && !js

package window

import (
	"image"
	"io"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/tickcade/tickcade/internal/device"
)

// host is the part of a window that differs between a desktop and a browser. This is the desktop's, where Ebitengine
// reports no touches.
type host struct{ typing typing }

// open starts the sound, which may be nil.
func (*host) open(audio io.Reader) {
	if audio != nil {
		go keepPlaying(audio)
	}
}

func (h *host) grant(want, had device.Window) {
	h.typing.grant(want, had)
	if want.FullScreen != had.FullScreen {
		ebiten.SetFullscreen(want.FullScreen)
	}
}

func (*host) mousePlace() (x, y float64) { return ebiten.CursorPositionF() }

func (*host) mouseHeld(button ebiten.MouseButton) bool { return ebiten.IsMouseButtonPressed(button) }

// read adds to a state that has this tick's keys and buttons.
func (h *host) read(s *device.State, p placement) {
	s.Unfocused, s.FullScreen = !ebiten.IsFocused(), ebiten.IsFullscreen()
	s.Mouse.WheelX, s.Mouse.WheelY = ebiten.Wheel()
	for key, button := range &s.Keys {
		// The layout can change at any time. A key that the keyboard lacks must not be asked for: that is a fatal error.
		if sources := keySources[key]; button.Pressed() && len(sources) == 1 {
			s.Layout[key] = 0
			if name := ebiten.KeyName(sources[0]); name != "" {
				s.Layout[key], _ = utf8.DecodeRuneInString(name)
			}
		}
	}
	h.typing.read(s, p)
}

// inWindow returns a size on Ebitengine's screen as it is. Only a layout for fingers needs the true one.
func (*host) inWindow(size image.Point) image.Point { return size }
