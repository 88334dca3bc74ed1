package course

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// oddShapes are tiles that no level designer would thank anyone for.
var oddShapes = map[rune]string{
	'a': "solid 0,0 16,0 16,16",               // a ceiling that slopes down
	'b': "solid 0,0 16,0 0,16",                // and up
	'c': "solid 0,14 16,14 16,16 0,16",        // a plank
	'd': "solid 8,16 16,0 16,16",              // a face too steep to walk
	'e': "solid 0,16 8,5 16,16",               // a peak
	'f': "solid 6,0 10,0 10,16 6,16",          // a post
	'g': "solid 0,2 2,0 14,0 16,2 16,16 0,16", // bevelled
	'h': "one-way 0,16 16,12 16,16",           // a girder
	'i': "one-way 0,0 16,16 0,16",
}

// Jumble returns a small level with every kind of tile, and lifts, pulleys and enemies, strewn at random.
// It has a start and no goal. Only some have each ingredient, so that none is always hidden by another.
func Jumble(seed uint64) simtest.Level { return jumble(seed) }

// terrainShapes are the tiles of the roles that go with the abilities, whole and odd.
var terrainShapes = map[rune]string{
	'W': "water", 'V': "water 0,5 16,5 16,16 0,16", 'I': "ice", 'J': "ice 0,16 16,0 16,16", 'C': "conveyor",
	'D': "conveyor 0,16 16,8 16,16", 'K': "crumble", 'L': "crumble 0,0 16,0 16,6 0,6", 'X': "breakable", 'Y': "breakable 0,0 16,16 0,16",
}

// Playground is a Jumble that may also have water, ice, conveyors and tiles that crumble or break. An item just above
// the start gives some abilities.
func Playground(seed uint64) simtest.Level {
	level := jumble(seed, "WWWV", "IJ", "CCD", "KKL", "XXY")
	level.Shapes = maps.Clone(oddShapes)
	maps.Copy(level.Shapes, terrainShapes)
	random, gives := rand.New(rand.NewPCG(seed, 4)), []string{"taken"}
	for _, ability := range []string{"double-jump", "wall-jump", "dash", "dive", "sword", "shoot"} {
		if random.IntN(3) == 0 {
			gives = append(gives, ability)
		}
	}
	level.Objects['A'] = simtest.Object{Class: "item", Properties: map[string]string{"gives": strings.Join(gives, ", ")}}
	text, width := []byte(level.Text), strings.Index(level.Text, "\n")+1
	text[strings.Index(level.Text, "P")-width] = 'A'
	level.Text = string(text)
	return level
}

func jumble(seed uint64, more ...string) simtest.Level {
	random := rand.New(rand.NewPCG(seed, 2))
	cols, rows := 20+random.IntN(24), 12+random.IntN(14)
	s := newSheet(cols, rows)
	s.fill(0, rows-1, cols, 1, '#')
	palette := "####"
	for _, ingredient := range append([]string{"--", "HH", `/\1234`, "abcdefg", "hi", "BBM?", "^~", "*+", "...."}, more...) {
		if random.IntN(2) == 0 {
			palette += ingredient
		}
	}
	for range cols * rows / (8 + random.IntN(40)) {
		letter, col, row := palette[random.IntN(len(palette))], random.IntN(cols), random.IntN(rows)
		switch length := 1 + random.IntN(6); {
		case letter == 'H' || random.IntN(4) == 0:
			s.fill(col, row, 1, length, letter)
		case letter == 'W':
			s.fill(col, row, length, 1+random.IntN(4), letter)
		case letter == '/':
			for i := range length {
				s.fill(col+i, row-i, 1, 1, '/')
				s.fill(col+i, row-i+1, 1, 1, '#')
			}
		default:
			s.fill(col, row, length, 1, letter)
		}
	}
	level := simtest.Level{Objects: strewActors(random, s), Shapes: oddShapes, Seed: seed}
	col := 1 + random.IntN(cols-2)
	row := rows - 2 - random.IntN(2)*random.IntN(rows-4)
	s.fill(col, row-1, 1, 1, '.')
	s.fill(col, row, 1, 1, 'P')
	s.fill(col, row+1, 1, 1, '#')
	level.Text = s.String()
	return level
}

func strewActors(random *rand.Rand, s sheet) map[rune]simtest.Object {
	objects := map[rune]simtest.Object{}
	put := func(letter byte, object simtest.Object) {
		objects[rune(letter)] = object
		s.fill(random.IntN(len(s[0])), 1+random.IntN(len(s)-2), 1, 1, letter)
	}
	direction := func() string { return []string{"left", "right"}[random.IntN(2)] }
	for i := range byte(random.IntN(2) * random.IntN(4)) {
		put('l'+i, simtest.Object{Class: "lift", Width: 16 + 8*random.IntN(5), Height: 8, Properties: map[string]string{
			"dx": fmt.Sprint(random.IntN(2) * (random.IntN(17) - 8)), "dy": fmt.Sprint(random.IntN(2) * (random.IntN(13) - 6)),
			"speed": []string{"0.5", "1", "1.75", "8"}[random.IntN(4)], "solid": fmt.Sprint(random.IntN(3) == 0),
		}})
	}
	for i := range byte(random.IntN(2) * random.IntN(6)) {
		put('q'+i, simtest.Object{Class: "walker", Properties: map[string]string{
			"direction": direction(), "speed": []string{"0.5", "0.5", "2"}[random.IntN(3)], "careful": fmt.Sprint(random.IntN(2) == 0),
		}})
	}
	if random.IntN(6) == 0 {
		put('v', simtest.Object{Class: "barrel", Properties: map[string]string{"every": "40", "direction": direction()}})
	}
	if random.IntN(4) == 0 {
		put('y', simtest.Object{Class: "mushroom"})
	}
	if random.IntN(6) == 0 {
		put('z', simtest.Object{Class: "hydrant"})
	}
	return objects
}

var actions = sync.OnceValue(func() []sim.Action { return platformer.Genre().Actions })

// Mash returns random inputs that get about: each is held for a while, and jumps and runs are common.
func Mash(seed uint64, ticks int) replay.Script {
	script := replay.NewScript(actions())
	random := rand.New(rand.NewPCG(seed, 3))
	way := sim.Right
	for script.Ticks() < ticks {
		if random.IntN(4) == 0 {
			way = []sim.Buttons{sim.Left, sim.Right, sim.Left, sim.Right, 0}[random.IntN(5)]
		}
		buttons := way | []sim.Buttons{0, 0, 0, 0, 0, sim.Up, sim.Up, sim.Down}[random.IntN(8)]
		if random.IntN(5) > 0 {
			buttons |= platformer.Run
		}
		if random.IntN(2) == 0 {
			buttons |= sim.Jump
		}
		script = script.Append(sim.Input{Buttons: buttons}, 1+random.IntN(1+[]int{3, 12, 45}[random.IntN(3)]))
	}
	return script.Cut(ticks)
}

// MashAll is Mash with taps of the abilities' buttons too.
func MashAll(seed uint64, ticks int) replay.Script {
	script := replay.NewScript(actions())
	random := rand.New(rand.NewPCG(seed, 5))
	for input := range Mash(seed, ticks).Inputs() {
		switch random.IntN(120) {
		case 0, 1, 2:
			input.Buttons |= platformer.Dash
		case 3, 4, 5:
			input.Buttons |= platformer.Attack
		case 6, 7, 8, 9:
			input.Buttons = input.Buttons&^sim.Up | platformer.Attack | sim.Down
		case 10, 11:
			input.Buttons |= sim.Fire
		case 12:
			input.Buttons ^= sim.Jump
		}
		script = script.Append(input, 1)
	}
	return script
}
