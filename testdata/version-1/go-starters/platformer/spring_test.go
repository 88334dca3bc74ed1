package main

import (
	"testing"

	"github.com/tickcade/tickcade/simtest"
)

// P is the start, s the spring, and x where the hero must end up. The cliff is too high for a jump.
var cliff = simtest.Level{Objects: map[rune]simtest.Object{'s': {Class: "spring"}}, Text: `
	......#.
	......#.
	.....x#G
	...#####
	...#####
	...#####
	P..#####
	##.#####
	##s#####
	########`}

func TestSpringThrowsTheHeroUpACliff(t *testing.T) {
	cliff.BothWays(t, genre(), func(t *testing.T, p *simtest.Play) {
		p.Run("right*180").EndsOnMark()
		if got := p.Heard("spring"); got != 1 {
			t.Errorf("the spring went off %d times, want 1", got)
		}
	})
}
