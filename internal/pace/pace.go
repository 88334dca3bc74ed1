//go:build !js

// Package pace lets long work in the background share a browser's one thread with the page.
package pace

// Yield does nothing here, where goroutines have threads and are preempted.
func Yield() {}
