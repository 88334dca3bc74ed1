//go:build !headless && !js

package window

import (
	"image"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"github.com/tickcade/tickcade/internal/device"
)

// typing is the input method and the clipboard, for an app that edits.
type typing struct {
	want     device.Window
	composer textinput.Composer
}

func (t *typing) grant(want, had device.Window) {
	if t.want = want; want.Copies != had.Copies {
		_ = clipboard.WriteAll(want.Copied) // the app can still paste what it has copied itself
	}
	if want.Caret.Empty() && !had.Caret.Empty() {
		t.composer.Cancel()
	}
}

func (t *typing) read(s *device.State, p placement) {
	if s.Pasted = ""; t.want.Edits && s.Control() && s.Shortcut(device.KeyV).Pressed() {
		var err error
		if s.Pasted, err = clipboard.ReadAll(); err != nil {
			s.Pasted = t.want.Copied
		}
	}
	if t.want.Caret.Empty() {
		s.Composing = ""
		return
	}
	was, typed := s.Composing, []rune(nil)
	t.composer.OnNewSession = func() *textinput.SessionOptions {
		return &textinput.SessionOptions{CaretBounds: p.onScreen(t.want.Caret)}
	}
	t.composer.OnComposition = func(c *textinput.Composition) { s.Composing = c.Text() }
	t.composer.OnCommit = func(c *textinput.Commit) { typed = append(typed, []rune(c.Text())...) }
	if _, err := t.composer.Update(); err == nil {
		s.Text = typed
	}
	if was != "" || s.Composing != "" { // Enter and the arrows are the input method's
		s.Keys = [device.KeyCount]device.Button{}
	}
}

// onScreen is the opposite of pixel, for a rectangle.
func (p placement) onScreen(r image.Rectangle) image.Rectangle {
	at := func(pixel image.Point) image.Point {
		return image.Pt(int(p.left+float64(pixel.X)*p.scaleX), int(p.top+float64(pixel.Y)*p.scaleY))
	}
	return image.Rectangle{Min: at(r.Min), Max: at(r.Max)}
}
