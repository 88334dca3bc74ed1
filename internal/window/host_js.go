//go:build !headless

package window

import (
	"image"
	"io"
	"math"
	"slices"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/tickcade/tickcade/internal/device"
)

var document = js.Global().Get("document")

// host is the part of a window that differs between a desktop and a browser. This is the browser's. Its listeners hear
// each event before Ebitengine's do.
type host struct {
	canvas     js.Value
	speaker    speaker
	fullScreen fullScreen
	fingers    fingers
	typing     *typing // nil unless the app edits
	edits      bool    // just now, and not while it plays a level
	bound      [device.KeyCount]bool

	mouseButtons   int     // as in MouseEvent.buttons
	mouseX, mouseY float64 // in the page
	wheelX, wheelY float64 // since the last tick
	wasHidden      bool    // since the last tick, for there are none while it is
}

func listen(heard func(event js.Value), kinds ...string) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		heard(args[0])
		return nil
	})
	for _, kind := range kinds {
		js.Global().Call("addEventListener", kind, listener, true)
	}
}

// open starts the sound, which may be nil, and takes the keyboard.
func (h *host) open(audio io.Reader) {
	// Ebitengine's canvas is the one that can have the focus. An author's page may hold others.
	h.canvas = document.Call("querySelector", "body > canvas[tabindex]")
	if audio != nil {
		h.speaker.open(audio)
	}
	listen(h.onKey, "keydown")
	listen(h.onKeyUp, "keyup")
	listen(h.onPointerDown, "pointerdown")
	listen(h.onMouse, "mousedown", "mouseup", "mousemove")
	listen(h.onWheel, "wheel")
	listen(h.onTouch, "touchstart", "touchmove", "touchend", "touchcancel")
	listen(h.onVisibility, "visibilitychange")
	// A phone takes the sound away for a call, and gives it back only during an event such as these.
	listen(func(js.Value) { h.speaker.setAudible(true) }, "keydown", "mousedown", "touchend")
	listen(func(js.Value) { h.takeKeyboard() }, "focus")
	h.takeKeyboard()
}

// takeKeyboard gives the focus to the canvas if nothing in the page has it. Ebitengine will not in a frame, for fear of
// scrolling the page around it.
func (h *host) takeKeyboard() {
	if document.Get("activeElement").Equal(document.Get("body")) {
		h.canvas.Call("focus", map[string]any{"preventScroll": true})
	}
}

// onKey keeps the browser's own keys from Ebitengine, which would swallow them, and passes on those that missed it.
func (h *host) onKey(event js.Value) {
	press := keyPress{
		code:    event.Get("code").String(),
		control: event.Get("ctrlKey").Truthy(), alt: event.Get("altKey").Truthy(), meta: event.Get("metaKey").Truthy(),
	}
	if press.isBrowsers(&h.bound, h.fullScreen.possible()) {
		event.Call("stopPropagation")
	} else if event.Get("target").Equal(document.Get("body")) { // as it may be after Tab
		h.takeKeyboard()
		event.Call("preventDefault")
		h.canvas.Call("dispatchEvent", js.Global().Get("KeyboardEvent").New("keydown", event))
	}
}

// onKeyUp has Ebitengine let go of every key when Command comes up, since a Mac tells of none that came up under it.
func (h *host) onKeyUp(event js.Value) {
	if event.Get("key").String() == "Meta" {
		h.canvas.Call("dispatchEvent", js.Global().Get("Event").New("blur"))
	}
}

// onPointerDown follows the mouse beyond the frame for as long as a button is down.
func (h *host) onPointerDown(event js.Value) {
	defer func() { _ = recover() }() // it throws for a pointer that has gone already
	if event.Get("target").Equal(h.canvas) {
		h.canvas.Call("setPointerCapture", event.Get("pointerId"))
	}
}

func (h *host) onMouse(event js.Value) {
	h.mouseButtons, h.mouseX, h.mouseY = event.Get("buttons").Int(), event.Get("clientX").Float(), event.Get("clientY").Float()
}

// mousePlace is fresher than Ebitengine's, which is that of the frame's start. An editor's slow tick lets the page's
// events in, and a click among them would land where the mouse was before.
func (h *host) mousePlace() (x, y float64) {
	if !h.edits {
		return ebiten.CursorPositionF()
	}
	return h.onScreen(h.mouseX, h.mouseY)
}

var mouseBits = [...]int{ebiten.MouseButtonLeft: 1, ebiten.MouseButtonRight: 2, ebiten.MouseButtonMiddle: 4}

// mouseHeld does not wait for a release that went elsewhere: every event of the mouse says what is down.
func (h *host) mouseHeld(button ebiten.MouseButton) bool {
	return ebiten.IsMouseButtonPressed(button) && h.mouseButtons&mouseBits[button] != 0
}

func (h *host) onWheel(event js.Value) {
	if event.Get("ctrlKey").Truthy() && !h.bound[device.KeyControl] { // the browser's zoom
		event.Call("stopPropagation")
		return
	}
	inPixels := event.Get("deltaMode").Int() == 0
	h.wheelX -= notches(event.Get("deltaX").Float(), inPixels)
	h.wheelY -= notches(event.Get("deltaY").Float(), inPixels)
}

// notches measures one event. A wheel sends one for each notch, of some lines or of 50 to 120 pixels. A trackpad sends
// many small ones.
func notches(delta float64, inPixels bool) float64 {
	if inPixels && math.Abs(delta) < 50 {
		return delta / 100
	}
	return max(min(delta, 1), -1)
}

func (h *host) onTouch(event js.Value) {
	var down []contact
	for list, i := event.Get("touches"), 0; i < list.Length(); i++ {
		if touch := list.Index(i); touch.Get("target").Equal(h.canvas) {
			down = append(down, contact{touch.Get("identifier").Int(), touch.Get("clientX").Float(), touch.Get("clientY").Float()})
		}
	}
	h.fingers.update(down, event.Get("type").String() == "touchcancel")
	h.fullScreen.setTouching(len(down) > 0)
}

func (h *host) onVisibility(js.Value) {
	hidden := document.Get("hidden").Bool()
	if h.speaker.setAudible(!hidden); hidden {
		h.wasHidden = true
		h.fingers.update(nil, true)
	}
}

func (h *host) grant(want, had device.Window) {
	h.edits = want.Edits
	if h.bound = want.Bound; want.FullScreen != had.FullScreen {
		h.fullScreen.ask(want.FullScreen)
	}
	if want.Edits && h.typing == nil && h.canvas.Truthy() {
		h.typing = &typing{}
		h.typing.open(h.canvas)
	}
	if h.typing != nil {
		h.typing.grant(want, had)
	}
}

// read adds to a state that has this tick's keys and buttons.
func (h *host) read(s *device.State, p placement) {
	s.Unfocused, h.wasHidden = !ebiten.IsFocused() || h.wasHidden, false
	s.FullScreen, s.NoFullScreen = h.fullScreen.read(), !h.fullScreen.possible()
	s.Mouse.WheelX, s.Mouse.WheelY, h.wheelX, h.wheelY = h.wheelX, h.wheelY, 0, 0
	if h.typing != nil {
		h.typing.read(s)
	}
	s.TouchCancelled, h.fingers.cancelled = h.fingers.cancelled, false
	s.Touches = h.fingers.appendTick(s.Touches[:0], func(x, y float64) image.Point { return p.pixel(h.onScreen(x, y)) })
	if slices.ContainsFunc(s.Pad.Buttons[:], device.Button.Pressed) { // a pad sends no events
		h.speaker.setAudible(true)
	}
}

// onScreen turns a place in the page into one on Ebitengine's screen, which is centred on the canvas and scaled to fit.
func (h *host) onScreen(x, y float64) (float64, float64) {
	width, height := ebiten.ScreenSize()
	across, down := h.canvas.Get("clientWidth").Float(), h.canvas.Get("clientHeight").Float()
	shrink := h.shrink()
	return (x-across/2)*shrink + float64(width)/2, (y-down/2)*shrink + float64(height)/2
}

// shrink is how many pixels of Ebitengine's screen there are to one of the page.
func (h *host) shrink() float64 {
	width, height := ebiten.ScreenSize()
	return max(float64(width)/max(h.canvas.Get("clientWidth").Float(), 1), float64(height)/max(h.canvas.Get("clientHeight").Float(), 1))
}

// inWindow turns a size on Ebitengine's screen into one in the page.
func (h *host) inWindow(size image.Point) image.Point {
	if !h.canvas.Truthy() {
		return size
	}
	shrink := h.shrink()
	return image.Pt(int(float64(size.X)/shrink), int(float64(size.Y)/shrink))
}
