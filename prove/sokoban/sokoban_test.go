package sokoban

import (
	"slices"
	"strings"
	"testing"
)

// draw reads rows of: # wall, P player, b block, _ plate, | gate, G goal and > ledge.
func draw(text string) *Puzzle {
	rows := strings.Fields(text)
	p, plates := &Puzzle{Width: len(rows[0])}, []int(nil)
	for i, letter := range strings.Join(rows, "") {
		cell := Floor
		switch letter {
		case '#':
			cell = Wall
		case '>':
			cell = LedgeRight
		case 'P':
			p.Player = i
		case 'b':
			p.Blocks = append(p.Blocks, i)
		case '_':
			plates = append(plates, i)
		case '|':
			p.Gates = []Gate{{Cells: []int{i}}}
		case 'G':
			p.Reach = []int{i}
		}
		p.Cells = append(p.Cells, cell)
	}
	if plates != nil {
		p.Cover, p.Gates[0].Open = Covers{plates}, Covers{plates}
	}
	return p
}

func TestSolve(t *testing.T) {
	for text, want := range map[string]int{
		"####### #Pb._.# #.....# ###|### ###G### #######": 2,
		"####### #b.P_.# #.....# ###|### ###G### #######": -1, // in a corner
		"####### #P.b..# ####G## #######":                 2,
		"####### #P>.b.# ####G## #######":                 1,
		"####### #G>.P.# #######":                         -1,
	} {
		pushes, _, solved := draw(text).Solve(1 << 20)
		if solved != (want >= 0) || solved && len(pushes) != want {
			t.Errorf("%s: got %v, %v; want %d pushes", text, pushes, solved, want)
		}
	}
}

func TestABlunderLeavesNoSolutionAndNoWayOut(t *testing.T) {
	p := draw("####### #P....# #.b._.# #.....# ###|### ###G### #######")
	if pushes, found := p.Blunder([]int{p.Player, p.Player + 1}, 1<<20); found {
		t.Errorf("%v cannot block both ways out", pushes)
	}
	pushes, found := p.Blunder(nil, 1<<20)
	for _, push := range pushes {
		p.Blocks[slices.Index(p.Blocks, push.From)], p.Player = push.To, push.From
	}
	if _, _, solved := p.Solve(1 << 20); !found || solved {
		t.Errorf("after %v, found is %v and solved is %v", pushes, found, solved)
	}
}
