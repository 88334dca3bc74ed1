// Package check loads all of a game, or one of its files, and lists every problem.
package check
