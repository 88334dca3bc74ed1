// Package alloctest lets a test hold a run to no allocations at all.
package alloctest

import (
	"runtime"
	"strings"
)

// Allocates runs a function once to warm it up, and reports whether it allocates when run again. testing.AllocsPerRun
// cannot hold one run to zero, since it also counts what the runtime's own goroutines allocate meanwhile.
func Allocates(run func()) bool {
	run()
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := watchedAllocations()
	watched(run)
	return watchedAllocations() != before
}

// watched marks the stacks that count.
func watched(run func()) { run() }

func watchedAllocations() (count int64) {
	runtime.GC() // which brings the profile up to date
	var records []runtime.MemProfileRecord
	n, whole := runtime.MemProfile(nil, true)
	for !whole {
		records = make([]runtime.MemProfileRecord, n+64)
		n, whole = runtime.MemProfile(records, true)
	}
	for _, record := range records[:n] {
		counts := len(record.Stack()) == len(record.Stack0) // it is too deep to show the mark
		for frames, more := runtime.CallersFrames(record.Stack()), true; more && !counts; {
			var frame runtime.Frame
			frame, more = frames.Next()
			if frame.Function == "runtime.buildTypeAssertCache" || frame.Function == "runtime.buildInterfaceSwitchCache" {
				break // the runtime fills these at random moments, once for each type
			}
			counts = strings.HasSuffix(frame.Function, "/alloctest.watched")
		}
		if counts {
			count += record.AllocObjects
		}
	}
	return count
}
