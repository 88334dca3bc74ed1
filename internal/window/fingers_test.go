package window

import (
	"fmt"
	"testing"
)

func TestFingers(t *testing.T) {
	var f fingers
	tick := func(what, want string) {
		t.Helper()
		if got := fmt.Sprint(f.appendTick(nil, placement{scaleX: 1, scaleY: 1}.pixel)); got != want {
			t.Errorf("%s: got %s, want %s", what, got, want)
		}
	}
	f.update([]contact{{0, 1, 2}}, false)
	f.update([]contact{{0, 9, 9}}, false)
	f.update(nil, false)
	f.update([]contact{{0, 3, 4}}, false)
	tick("a flick and a touch between two ticks", "[{1 (1,2) true} {2 (3,4) true}]")
	f.update([]contact{{0, 5, 6}, {1, 7, 8}}, false)
	tick("a drag, and a second finger", "[{2 (5,6) false} {3 (7,8) true}]")
	f.update([]contact{{1, 7, 8}}, true)
	tick("one is cancelled", "[{3 (7,8) false}]")
	f.update(nil, false)
	f.update([]contact{{0, 1, 2}}, false)
	f.update(nil, true)
	tick("one lifts, and one is cancelled before it is seen", "[]")
}
