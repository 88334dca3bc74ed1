package adventure_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/simtest"
)

func TestWhatIsProved(t *testing.T) {
	more := objects{
		'g': {Class: "goal", Width: 16, Height: 16, Properties: props{"if": "plates >= 2"}},
		'K': {Class: "key", Properties: props{"if": "plates = 2"}},
		'1': {Class: "plate", Properties: props{"variable": "good"}}, '0': {Class: "plate", Properties: props{"variable": "bad"}},
		'!': {Class: "gate", Width: 16, Height: 16, Properties: props{"open": "good and not bad"}},
		's': {Class: "switch", Properties: props{"variable": "plates"}}, 'j': {Class: "spring"},
	}
	for name, c := range map[string]struct{ variables, text, goal string }{
		"a goal that plates bring":  {"", ".......\n.P.b._.\n.b...g.\n...._..", ""},
		"a key that plates bring":   {"", ".......##\n.P.b._.DG\n.b...K.##\n...._..##", ""},
		"a plate to keep clear":     {"", ".......##\n.Pb0...!G\n.......##\n.....1.##", ""},
		"blocks in the way":         {"", "..#...#..\nP.b...b..\n..#...#.G", ""},
		"a switch across a pit":     {"shoot = 1", "P.OOOs\n..####\n.|G###", ""},
		"a dash, a sword and a hop": {"dash = 1\nsword = 1", "P.OO..%.>.G", ""},
		"a spring, ice and water":   {"swim = 1", "P.jOO..===~~G", ""},
		"every gem":                 {"", "*#...\n.P.b.\n.#.#*\n.G.##", "gems"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, mirrored := range []bool{false, true} {
				l := level(c.variables, c.text, more)
				l.Mirrored = mirrored
				result := proveIn(t, l.Stage(t, adventure.Genre()), prove.Options{Seed: 1, Goal: c.goal, Nodes: 20_000})
				expect(t, "the verdict", result.Verdict, prove.Beatable)
			}
		})
	}
}

func TestEveryEnemyCanBeBeatenUnhurtWithTheSword(t *testing.T) {
	for _, name := range enemies {
		l := level("sword = 1", "..........##\n..........##\n.P.....e..|G\n..........##\n..........##\n..........##",
			objects{'e': {Class: name, Properties: props{"sets": "plates"}}})
		result := proveIn(t, l.Stage(t, adventure.Genre()), prove.Options{Seed: 1, Goal: prove.NoDamage, Nodes: 100_000})
		expect(t, "the verdict on "+name, result.Verdict, prove.Beatable)
	}
}

func TestABlockInACornerIsASoftlockOnlyIfLeavingDoesNotUndoIt(t *testing.T) {
	l := level("", "#######\n.P...##\n..b._|G\n.....##\n#######")
	for _, want := range []prove.Verdict{prove.Trapped, prove.Clear} {
		found, err := prove.Audit(t.Context(), l.Stage(t, adventure.Genre()), prove.AuditOptions{Seed: 1, Nodes: 200_000})
		if err != nil {
			t.Fatal(err)
		}
		expect(t, fmt.Sprint("the verdict, with ", len(l.Rooms), " more rooms"), found.Verdict, want)
		for _, trap := range found.Traps {
			expect(t, "the cause", trap.Cause, "the block at 2,2 is moved to where it cannot be brought back")
		}
		l.At, l.Rooms = &image.Point{}, map[string]simtest.Level{"west": {Text: "..\n..\n..\n..", At: &image.Point{X: -2}}}
	}
}
