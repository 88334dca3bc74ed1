package prove_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/simtest"
)

// quartered cuts a level into four rooms that meet at a cell. The player must be in the top left one.
func quartered(level simtest.Level, at image.Point) simtest.Level {
	var texts [4]string
	rows := strings.Fields(level.Text)
	for row, text := range rows {
		text += strings.Repeat(".", len(rows[len(rows)-1])-len(text))
		first := 0
		if row >= at.Y {
			first = 2
		}
		texts[first] += text[:at.X] + "\n"
		texts[first+1] += text[at.X:] + "\n"
	}
	level.Text, level.At, level.Rooms = texts[0], &image.Point{}, map[string]simtest.Level{
		"east": {Text: texts[1], At: &image.Point{X: at.X}}, "below": {Text: texts[2], At: &image.Point{Y: at.Y}}, "corner": {Text: texts[3], At: &at},
	}
	return level
}

func TestAPitInSeveralRoomsIsOneDrop(t *testing.T) {
	const basement = ".P................G. ####..########..####5 ....................7 ####################"
	for rows, at := range map[string]image.Point{basement: {10, 13}, abovePit + pit + "9 ######......######" + bedrock: {9, 10}} {
		level := furnished(rows)
		whole, cut := causes(audit(t, level)), causes(audit(t, quartered(level, at)))
		if len(whole) != 1 || len(cut) != 1 {
			t.Fatalf("in one room %q, and in four %q", whole, cut)
		}
		if _, depth, _ := strings.Cut(whole[0], " is "); !strings.HasPrefix(cut[0], "the drop at ") || !strings.HasSuffix(cut[0], " is "+depth) {
			t.Errorf("in one room %q, and in four %q", whole, cut)
		}
	}
}

func TestAJumpOverAnEdgeIsTimedToItsLanding(t *testing.T) {
	for name, c := range map[string]struct {
		gap, edge, slack int
	}{
		"in the gap":    {9, 23, 8},
		"in the run-up": {7, 19, 21},
	} {
		floor := strings.Repeat("#", 20) + strings.Repeat(".", c.gap) + strings.Repeat("#", 20-c.gap)
		f := audit(t, quartered(furnished(".P....................................G. "+floor+"5"), image.Pt(c.edge, 11)))
		if f.Verdict != prove.Clear || f.Hardest < c.slack-2 || f.Hardest > c.slack+2 {
			t.Errorf("with the edge %s it is %s, with %d ticks of slack, not %d", name, f.Verdict, f.Hardest, c.slack)
		}
	}
}

func TestAHardJumpThroughADoorwayIsFound(t *testing.T) {
	const wall = "..............##..............\n"
	level := simtest.Level{Text: strings.Repeat(wall, 5) + ".\n.\n.P..........................G.\n" + strings.Repeat("#############....#############\n", 3)}
	for _, level.Mirrored = range []bool{false, true} {
		if f := audit(t, quartered(level, image.Pt(15, 10))); f.Verdict != prove.Clear || !slices.Contains([]int{5, 6, 7, 8, 9}, f.Hardest) {
			t.Errorf("mirrored %t: %s, with %d ticks of slack, not 7: %s", level.Mirrored, f.Verdict, f.Hardest, f.Reason)
		}
	}
}

func TestAuditRidesAHoistThatRestsAtTheTopOfItsRoom(t *testing.T) {
	const air = "#..........#\n"
	level := simtest.Level{
		At: &image.Point{}, Text: "############\n#.d........#\n#..........#\n#G..P......#\n#####..#####",
		Rooms:   map[string]simtest.Level{"below": {At: &image.Point{Y: 5}, Text: "#####..#####\n" + strings.Repeat(air, 4) + "#.k..h.l...#\n############"}},
		Objects: objects{'k': {Class: "key"}, 'd': object("door", 1, 3), 'h': object("hoist", 2, 1), 'l': object("switch", 0, 0, "variable=lever")},
		Files: map[string]string{"things/hoist.toml": `sprite = "lift"
zone = true
platform = true
keep = true
state.down = { do = [{ verb = "move", by = [0, 0] }], on = [{ if = "lever", go = "up" }] }
state.up = { do = [{ verb = "move", by = [0, -80] }], on = [{ if = "not lever", go = "down" }] }`},
	}
	if f := audit(t, level); f.Verdict != prove.Clear {
		t.Errorf("%s: %s %q", f.Verdict, f.Reason, causes(f))
	}
}
