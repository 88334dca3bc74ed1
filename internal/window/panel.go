//go:build !headless

package window

import (
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/tickcade/tickcade/internal/device"
)

// Panel shows an App in a window that another ebiten.Game runs. It leaves the title, the cursor and full screen alone.
type Panel struct {
	window window
	audio  io.Reader
}

// NewPanel returns a panel that will play some audio, which may be nil.
func NewPanel(app device.App, audio io.Reader) *Panel {
	return &Panel{window: window{app: app, density: 1}, audio: audio}
}

// Update reads the devices and ticks the app.
func (p *Panel) Update() error {
	w := &p.window
	if !w.opened {
		w.opened = true
		w.input.host.open(p.audio)
	}
	w.input.host.grant(device.Window{Bound: w.app.Window().Bound}, device.Window{})
	return w.tick()
}

// Draw fits the app's frame to an image, which may be a part of the screen.
func (p *Panel) Draw(screen *ebiten.Image) {
	w := &p.window
	w.outside = w.input.host.inWindow(screen.Bounds().Size())
	w.draw(screen)
}
