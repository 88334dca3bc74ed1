package pace

import (
	"syscall/js"
	"time"
)

// slice is how long the background may keep the page waiting.
const slice = 5 * time.Millisecond

// There is one thread, so these need no lock.
var (
	deadline time.Time
	resumed  chan struct{} // nil unless the page has its turn
	resume   = js.FuncOf(func(js.Value, []js.Value) any {
		close(resumed)
		resumed, deadline = nil, time.Now().Add(slice)
		return nil
	})
)

// Yield gives the page a turn if the background has had its slice. All goroutines wait for the same timer of the page:
// with timers of Go's, two of them could keep the thread between them.
func Yield() {
	if resumed == nil {
		if time.Now().Before(deadline) {
			return
		}
		resumed = make(chan struct{})
		js.Global().Call("setTimeout", resume)
	}
	<-resumed
}
