//go:build !js

// Package pace lets long work in the background share a browser's one thread with the page. It changes when that work
// is done, and never what it does.
package pace

// Yield does nothing here, where goroutines have threads and are preempted.
func Yield() {}
