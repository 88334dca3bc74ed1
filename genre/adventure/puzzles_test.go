package adventure_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

var puzzles = flag.Int("puzzles", 6, "how many random block puzzles of each hardness to prove")

const (
	puzzleSide = 10 // of the floor; walls go round that
	puzzleRow  = puzzleSide + 2
)

// arrangement is the cells of four blocks, in order, and then the player's.
type arrangement [5]int

// hardnesses gives the share of the floor that is wall, and how many states of reverse play are looked through for the
// one that is furthest from the end.
var hardnesses = []struct {
	name          string
	walls, states int
}{{"open", 5, 2000}, {"walled", 20, 2000}, {"deep", 20, 200_000}, {"cramped", 33, 200_000}}

// randomPuzzle draws a room by playing backward from a solved one. A gate in its right wall leads to the goal.
func randomPuzzle(seed uint64, walls, states int) (text string, pushes int) {
	random := rand.New(rand.NewPCG(seed, uint64(walls+states)))
	for {
		cells := []byte(strings.Repeat("#", puzzleRow*puzzleRow))
		var floor []int
		for i := range puzzleSide * puzzleSide {
			if cell := (i/puzzleSide+1)*puzzleRow + i%puzzleSide + 1; random.IntN(100) >= walls {
				cells[cell], floor = '.', append(floor, cell)
			}
		}
		random.Shuffle(len(floor), func(a, b int) { floor[a], floor[b] = floor[b], floor[a] })
		door := (1+random.IntN(puzzleSide))*puzzleRow + puzzleSide
		if cells[door] == '#' || slices.Contains(floor[:4], door) {
			continue
		}
		start, pushes := pullApart(cells, arrangement{floor[0], floor[1], floor[2], floor[3], door}, states, random)
		if pushes < 12 || slices.ContainsFunc(start[:], func(cell int) bool { return slices.Contains(floor[:4], cell) }) {
			continue
		}
		for i := range 4 {
			cells[floor[i]], cells[start[i]] = '_', 'b'
		}
		cells[start[4]], cells[door+1] = 'P', '|'
		for row := range puzzleRow {
			end := "#"
			if row == door/puzzleRow {
				end = "G"
			}
			text += string(cells[row*puzzleRow:][:puzzleRow]) + end + "\n"
		}
		return text, pushes
	}
}

// pullApart goes breadth first, so that the last arrangement is the furthest. With few states, it keeps a random sample
// of each depth, and the pushes are then only a bound.
func pullApart(cells []byte, end arrangement, states int, random *rand.Rand) (last arrangement, pushes int) {
	const deepest = 60
	steps, seen := [...]int{-1, 1, -puzzleRow, puzzleRow}, map[arrangement]bool{}
	for layer := []arrangement{end}; len(layer) > 0 && pushes <= deepest; pushes++ {
		var next []arrangement
		random.Shuffle(len(layer), func(a, b int) { layer[a], layer[b] = layer[b], layer[a] })
		for _, a := range layer[:min(len(layer), states/deepest)] {
			var taken [puzzleRow * puzzleRow]bool
			for _, cell := range a {
				taken[cell] = true
			}
			region := []int{a[4]}
			for i := 0; i < len(region); i++ {
				for _, step := range steps {
					if cell := region[i] + step; cells[cell] != '#' && !taken[cell] {
						taken[cell], region = true, append(region, cell)
					}
				}
			}
			slices.Sort(a[:4])
			if a[4] = slices.Min(region); seen[a] {
				continue
			}
			seen[a], last = true, a
			for i := range 4 * len(steps) {
				if pulled, step := a, steps[i%4]; slices.Contains(region, a[i/4]+step) && slices.Contains(region, a[i/4]+2*step) {
					pulled[i/4], pulled[4] = a[i/4]+step, a[i/4]+2*step
					next = append(next, pulled)
				}
			}
		}
		layer = next
	}
	return last, pushes - 1
}

func fourPlates(text string) simtest.Level {
	return level("", text, objects{'|': {Class: "gate", Width: 16, Height: 16, Properties: props{"open": "plates >= 4"}}})
}

func proveIn(t testing.TB, stage *sim.Stage, options prove.Options) *prove.Result {
	t.Helper()
	result, err := prove.Level(t.Context(), stage, options)
	if err != nil {
		t.Fatal(err)
	}
	return &result
}

func TestRandomBlockPuzzlesAreProved(t *testing.T) {
	for _, h := range hardnesses {
		var nodes []int
		var times []time.Duration
		for seed := range uint64(*puzzles) {
			if h.states > 2000 && seed > 0 && *puzzles <= 6 {
				break // they are slow to make
			}
			text, _ := randomPuzzle(seed, h.walls, h.states)
			l := fourPlates(text)
			l.Mirrored = seed%2 == 1
			result := proveIn(t, l.Stage(t, adventure.Genre()), prove.Options{Seed: 1, Nodes: 20_000})
			if nodes, times = append(nodes, result.Nodes), append(times, result.Elapsed); result.Verdict != prove.Beatable {
				t.Errorf("%s %d is %s:\n%s", h.name, seed, result.Verdict, text)
			}
		}
		slices.Sort(nodes)
		slices.Sort(times)
		t.Logf("%s: median %d nodes and %v; most %d and %v", h.name, nodes[len(nodes)/2], times[len(times)/2], slices.Max(nodes), slices.Max(times))
	}
}
