package saves

import (
	"errors"
	"fmt"
)

// Fault is trouble with a save, which the game survives. Its Error has the file and the cause, for a log.
type Fault struct {
	// Plain tells a player what it means for them, in a line.
	Plain string
	cause error
}

func (f *Fault) Error() string { return f.cause.Error() }

func (f *Fault) Unwrap() error { return f.cause }

// What a backend's errors may be, besides those of package fs.
var (
	errFull    = errors.New("the storage is full")
	errBlocked = errors.New("the browser refuses")
)

func faultf(plain, format string, args ...any) error {
	return &Fault{Plain: plain, cause: fmt.Errorf(format, args...)}
}

// notKept says in plain words why progress is not being saved.
func notKept(cause error) string {
	switch {
	case errors.Is(cause, errFull):
		return "Progress is not being saved: storage is full."
	case errors.Is(cause, errBlocked):
		return "Progress is not being saved: this browser blocks it."
	}
	return "Progress is not being saved: the save cannot be reached."
}

// setAsideBecause says in plain words why the player has a new save.
func setAsideBecause(cause error) string {
	if errors.Is(cause, errNewer) {
		return "A newer version's save was set aside. This one is new."
	}
	return "A damaged save was set aside, and a new one started."
}
