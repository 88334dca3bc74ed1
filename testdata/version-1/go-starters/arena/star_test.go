package main

import (
	"testing"

	"github.com/tickcade/tickcade/simtest"
)

// P is the ship, and s the star.
var room = simtest.Level{Objects: map[rune]simtest.Object{'s': {Class: "star"}}, Text: `
	#########
	#.......#
	#.P...s.#
	#.......#
	#########`}

func TestStarScoresUntilItFades(t *testing.T) {
	for script, want := range map[string]int{"right*60": 500, "wait*400 right*60": 0} {
		if got := room.Start(t, genre()).Run(script).World.Score(); got != want {
			t.Errorf("%s scores %d, want %d", script, got, want)
		}
	}
}
