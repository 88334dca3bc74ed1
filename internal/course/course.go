// Package course makes seeded platformer levels and inputs, for the kit's own tests and benchmarks.
package course

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/simtest"
)

// sheet is a level's text while it is being drawn.
type sheet [][]byte

func newSheet(cols, rows int) sheet {
	s := make(sheet, rows)
	for row := range s {
		s[row] = slices.Repeat([]byte{'.'}, cols)
	}
	return s
}

// fill draws a rectangle, as much of it as is on the sheet.
func (s sheet) fill(col, row, width, height int, letter byte) {
	for r := max(row, 0); r < min(row+height, len(s)); r++ {
		for c := max(col, 0); c < min(col+width, len(s[r])); c++ {
			s[r][c] = letter
		}
	}
}

func (s sheet) String() string {
	var text strings.Builder
	for _, row := range s {
		text.Write(row)
		text.WriteByte('\n')
	}
	return text.String()
}

// Rows is the height of a Course.
const Rows = 16

// builder lays a course from left to right.
type builder struct {
	sheet
	random *rand.Rand
	col    int
	ground int // the top row of the ground
}

// Course returns a level of gaps, pipes, stairs, overhangs, one-way hills and walkers, of the given length in tiles.
//
// It is beatable by construction: no step up is over 4 tiles, which a standing jump clears; no gap is over 7 tiles, and
// each has a run-up of 5 and a landing of 3 at most one tile higher; and a walker can be jumped or stomped.
func Course(seed uint64, cols int) simtest.Level {
	b := &builder{sheet: newSheet(cols, Rows), random: rand.New(rand.NewPCG(seed, 1)), ground: Rows - 3}
	b.flat(6)
	b.sheet[b.ground-1][2] = 'P'
	const longestPart = 24
	for b.col < cols-longestPart-4 {
		[]func(){b.gap, b.gap, b.pipe, b.stairs, b.overhang, b.hill, b.walkers, b.walkers}[b.random.IntN(8)]()
	}
	b.flat(cols - b.col)
	b.sheet[b.ground-1][cols-2] = 'G'
	return simtest.Level{Text: b.String(), Objects: map[rune]simtest.Object{'w': {Class: "walker"}}}
}

func (b *builder) between(low, high int) int { return low + b.random.IntN(high-low+1) }

func (b *builder) flat(length int) {
	b.fill(b.col, b.ground, length, Rows, '#')
	b.col += length
}

func (b *builder) gap() {
	b.flat(5)
	b.col += b.between(2, 7)
	b.ground = min(max(b.ground+b.between(-1, 2), Rows-6), Rows-1)
	b.flat(3)
}

func (b *builder) pipe() {
	b.flat(b.between(1, 3))
	height := b.between(2, 4)
	b.fill(b.col, b.ground-height, 2, height, '#')
	b.flat(b.between(4, 6))
}

// stairs goes up and down again, with a pit of up to 3 tiles between the two flights.
func (b *builder) stairs() {
	b.flat(2)
	steps := b.between(2, 4)
	for step := 1; step <= steps; step++ {
		b.fill(b.col, b.ground-step, 1, step, '#')
		b.flat(1)
	}
	b.col += b.between(0, 3)
	for step := steps; step >= 1; step-- {
		b.fill(b.col, b.ground-step, 1, step, '#')
		b.flat(1)
	}
	b.flat(2)
}

// overhang is a tunnel of one or two tiles under a wall that may reach the top of the level.
func (b *builder) overhang() {
	b.flat(2)
	length, headroom := b.between(3, 8), b.between(1, 2)
	thickness := []int{1, 2, Rows}[b.random.IntN(3)]
	b.fill(b.col, b.ground-headroom-thickness, length, thickness, '#')
	b.flat(length + 2)
}

// hill is two one-way ledges that lead over a wall too high to jump.
func (b *builder) hill() {
	b.flat(2)
	b.fill(b.col, b.ground-3, b.between(3, 5), 1, '-')
	b.fill(b.col+2, b.ground-6, 4, 1, '-')
	b.fill(b.col+6, b.ground-7, 1, 7, '#')
	b.flat(10)
}

func (b *builder) walkers() {
	length := b.between(6, 12)
	for range b.between(1, 3) {
		b.sheet[b.ground-1][b.col+b.between(3, length-1)] = 'w'
	}
	b.flat(length)
}
