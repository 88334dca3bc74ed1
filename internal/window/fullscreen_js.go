//go:build !headless

package window

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// answerTicks is how long a browser has to grant a request. Not every one says that it has refused.
const answerTicks = ticksPerSecond

// fullScreen asks a browser to fill the screen. Ebitengine's own call crashes where there is none.
type fullScreen struct {
	wanted   bool
	waiting  int // the ticks left for an answer
	unsent   bool
	touching bool
	refused  js.Func
}

// fullScreenMethod returns the name by which an object has a method, or "". Older iPads have only WebKit's.
func fullScreenMethod(object js.Value, names ...string) string {
	for _, name := range names {
		if object.Get(name).Truthy() {
			return name
		}
	}
	return ""
}

func enterMethod() (page js.Value, name string) {
	page = document.Get("documentElement")
	return page, fullScreenMethod(page, "requestFullscreen", "webkitRequestFullscreen")
}

// possible is false on an iPhone, and in a frame that does not allow it.
func (*fullScreen) possible() bool {
	_, name := enterMethod()
	return name != "" && (document.Get("fullscreenEnabled").Truthy() || document.Get("webkitFullscreenEnabled").Truthy())
}

func (f *fullScreen) ask(on bool) {
	f.wanted, f.waiting, f.unsent = on, answerTicks, true
	f.send()
}

// setTouching holds a request back until the finger that made it lifts, since only then does a browser allow it.
func (f *fullScreen) setTouching(touching bool) {
	f.touching = touching
	f.send()
}

func (f *fullScreen) send() {
	if !f.unsent || f.touching && f.wanted {
		return
	}
	f.unsent = false
	object, name := enterMethod()
	if !f.wanted {
		object, name = document, fullScreenMethod(document, "exitFullscreen", "webkitExitFullscreen")
	}
	if name == "" || !f.possible() || f.wanted == ebiten.IsFullscreen() {
		f.waiting = 1
		return
	}
	if f.refused.IsUndefined() {
		f.refused = js.FuncOf(func(js.Value, []js.Value) any {
			f.waiting = min(f.waiting, 1)
			return nil
		})
	}
	defer func() { _ = recover() }() // to throw is to refuse
	if promise := object.Call(name); promise.Truthy() {
		promise.Call("catch", f.refused)
	}
}

// read is called once a tick. It takes a request as granted until there is an answer, so that a refusal is a change.
func (f *fullScreen) read() bool {
	if actual := ebiten.IsFullscreen(); f.waiting == 0 || actual == f.wanted {
		f.waiting = 0
		return actual
	}
	if !f.unsent {
		f.waiting--
	}
	return f.wanted
}
