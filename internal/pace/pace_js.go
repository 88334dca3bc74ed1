package pace

import (
	"syscall/js"
	"time"
)

// How long the background may keep the page waiting, while the user is at work and while they rest; and how long a tick
// may, before it counts as background.
const (
	busySlice = 4 * time.Millisecond
	idleSlice = 30 * time.Millisecond
	tick      = 100 * time.Millisecond
)

// There is one thread, so these need no lock.
var (
	deadline time.Time     // zero in a program that has no background
	resumed  chan struct{} // nil unless the page has its turn
	resume   js.Func
	inTick   bool
	slice    time.Duration
)

// Foreground runs a tick, during which Yield does not wait. The tick reports whether the user is at rest.
// Until this is first called, Yield does nothing.
func Foreground(run func() (idle bool)) {
	if deadline.IsZero() {
		resume = js.FuncOf(func(js.Value, []js.Value) any {
			close(resumed)
			resumed, deadline = nil, time.Now().Add(slice)
			return nil
		})
	}
	deadline, inTick, slice = time.Now().Add(tick), true, busySlice
	if run() {
		slice = idleSlice
	}
	deadline, inTick = time.Now(), false
}

// Yield gives the page a turn if the background has had its slice. All goroutines wait for the same timer of the page:
// with timers of Go's, two of them could keep the thread between them.
func Yield() {
	if deadline.IsZero() || (resumed == nil || inTick) && time.Until(deadline) > 0 {
		return
	}
	if resumed == nil {
		resumed = make(chan struct{})
		js.Global().Call("setTimeout", resume)
	}
	<-resumed
}
