package alloctest

import (
	"runtime"
	"sync/atomic"
	"testing"
)

func TestAllocatesSeesOneByteAndNoOtherGoroutine(t *testing.T) {
	var kept atomic.Pointer[byte]
	var descend func(depth int)
	descend = func(depth int) {
		if depth == 0 {
			kept.Store(new(byte))
		} else {
			descend(depth - 1)
		}
	}
	for _, depth := range []int{0, 100} {
		if !Allocates(func() { descend(depth) }) {
			t.Errorf("it missed a byte %d calls down", depth)
		}
	}

	var asked, done atomic.Int32
	go func() {
		for ; done.Load() < 2; runtime.Gosched() {
			if asked.Load() > done.Load() {
				kept.Store(&make([]byte, 64)[0])
				done.Add(1)
			}
		}
	}()
	if Allocates(func() {
		for turn := asked.Add(1); done.Load() < turn; {
			runtime.Gosched()
		}
	}) {
		t.Error("it counted another goroutine's allocation")
	}
}
