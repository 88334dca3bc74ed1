package refute_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
)

// draw returns a level of 40 by 20 cells, whose floor is row 18, with the player at 2,17. Each stroke is a character,
// a cell and perhaps a size, as in "#25,9+15x9".
func draw(strokes string) string {
	rows := make([][]byte, 20)
	for row := range rows {
		rows[row] = []byte(strings.Repeat(".", 40))
	}
	for stroke := range strings.FieldsSeq("#0,18+40x2 P2,17 " + strokes) {
		col, row, cols, count := 0, 0, 1, 1
		_, _ = fmt.Sscanf(stroke[1:], "%d,%d+%dx%d", &col, &row, &cols, &count) // the size may be missing
		for _, cells := range rows[row : row+count] {
			copy(cells[col:], strings.Repeat(stroke[:1], cols))
		}
	}
	var text []byte
	for _, cells := range rows {
		text = append(append(text, cells...), '\n')
	}
	return string(text)
}

func mirrorCells(reason string) string {
	return regexp.MustCompile(`\d+,\d`).ReplaceAllStringFunc(reason, func(cell string) string {
		col, rest, _ := strings.Cut(cell, ",")
		number, _ := strconv.Atoi(col)
		return fmt.Sprint(39-number, ",", rest)
	})
}

type explained struct{ name, strokes, want string }

func checkReasons(t *testing.T, genre sim.Genre, cases []explained) {
	ferry := object("lift", "dx=6")
	ferry.Width, ferry.Height = 32, 8
	cast := objects{
		's': object("spring"), 'S': object("spring", "height=14"), 'F': ferry, 'm': object("mushroom", "speed=0"),
		'k': object("key"), 'D': tall("door", 18), 'c': object("item", "gives=coins += 1"), 'C': tall("gate", 18, "open=red and coins >= 3"),
		'r': object("switch", "variable=red"), 'R': tall("gate", 18, "open=red"), 'E': tall("gate", 18, "open=blue or red"),
		'N': tall("gate", 18, "open=not lit"), 'w': object("item", "gives=sword"),
		'T': object("trophy"), 'e': tall("exit", 1, "at=there"), 't': object("entrance", "name=there"),
	}
	tables := files{
		"game.toml":          "[variables]\nlit = 1\nblue = 0",
		"things/trophy.toml": "sprite = 'item'\nstate.a.on = [{ when = 'entered', go = 'b' }]\nstate.b.do = [{ verb = 'win', if = 'red' }]",
	}
	for _, c := range cases {
		for mirrored, want := range map[bool]string{false: c.want, true: mirrorCells(c.want)} {
			t.Run(fmt.Sprint(c.name, " mirrored=", mirrored), func(t *testing.T) {
				t.Parallel()
				l := level{
					Text: draw(c.strokes), Objects: cast, Shapes: map[rune]string{'X': "breakable"}, Mirrored: mirrored,
					Files: tables,
				}
				if got := argue(l.Stage(t, genre).NewWorld(0, nil), "").Reason; strings.TrimPrefix(got, "the goal is out of reach: ") != want {
					t.Errorf("got  %s\nwant %s", got, want)
				}
			})
		}
	}
}

func TestALeapIsMeasuredAndPlaced(t *testing.T) {
	checkReasons(t, platformer.Genre(), []explained{
		{"a spring before a wall", "s22,17 #25,9+15x9 G38,8", "the way up to 25,9 is about 1 tile too high"},
		{"a spring before a gap", "S8,17 .10,18+20x2 G38,17", "the gap at 10,18 is about 4 tiles too wide"},
		{"a spring far from its wall", "S6,17 #25,4+15x14 G38,3", "the jump from 6,17 to 25,4 is about 9 tiles too long"},
		{"a bounce on a blade", "w5,17 X22,13 #25,6+15x12 G38,5", "the way up to 25,6 is about 2 tiles too high"},
		{"a ferry that stops short", ".10,18+27x2 F10,18 G38,17", "the gap at 18,18 is about 9 tiles too wide"},
		{"a wall beyond a gap", ".10,18+15x2 #25,11+15x7 G38,10", "the way up to 25,11 is about 2 tiles too high, and 8 tiles too far from 9,17"},
		{"a wall before a gap", "#8,12+6x6 .14,18+22x2 G38,17", "the way up to 8,12 is about 1 tile too high"},
		{"a ledge that is little help", "#3,12+3x1 .10,18+20x2 G38,17", "the gap at 10,18 is about 10 tiles too wide"},
		{"a thin wall", "#20,9+1x9 G38,17", "the way up to 20,9 is about 4 tiles too high"},
		{"a hole in a roof", "#0,8+40x2 .30,8+2x2 G3,7", "the way up to 29,8 is about 5 tiles too high"},
		{"a start in the air of a pit", "#0,8+40x10 .14,8+3x10 P14,11 G38,7", "the way up to 17,8 is about 5 tiles too high"},
		{"a start over nothing", ".0,18+25x2 G38,17", "there is nothing to land on from 2,17"},
		{"no mushroom in the level", "G10,10", "the way up to 10,10 is about 1 tile too high"},
		{"a mushroom that would not do", "G10,8 #30,15+3x3 m31,16", "the way up to 10,8 is about 3 tiles too high"},
		{"a mushroom that would", "G10,10 #30,15+3x3 m31,16",
			"the way up to 10,10 is about 1 tile too high; there may be a way with a mushroom, but none can be reached"},
	})
}

func TestALockIsTracedToItsCause(t *testing.T) {
	const high = "at 10,4 is out of reach: the way up to 10,4 is about 7 tiles too high"
	checkReasons(t, platformer.Genre(), []explained{
		{"a switch to strike", "R20,0 r10,4 w5,17 G38,17",
			"the gate at 20,17 needs red, and the switch at 10,4 is out of reach: the way up to 10,4 is about 5 tiles too high"},
		{"either of two variables", "E20,0 r10,4 G38,17", "the gate at 20,17 needs red, and the switch " + high},
		{"both of two variables", "C20,0 r4,17 c5,17 c6,17 c10,4 G38,17", "the gate at 20,17 needs more coins than the 2 that can be had; the item " + high},
		{"a variable that must be off", "N20,0 G38,17", `the gate at 20,17 needs "not lit", which nothing gives`},
		{"a win with a condition", "T20,17 r10,4", "the trophy at 20,17 needs red, and the switch " + high},
		{"a second key", "D20,0 D30,0 k5,17 k10,4 G38,17",
			`there are too few of "keys", in whatever order they are spent: after 1, none is left for the door at 30,17; the key ` + high},
		{"each behind the other", "D10,0 r5,17 .2,17 P15,17 R20,0 k25,17 G38,17",
			"the door at 10,17 needs keys, and the key at 25,17 is out of reach: the gate at 20,17 needs red, and the switch at 5,17 is out of reach"},
		{"an exit past a wall", "#20,0+1x18 e10,4 t25,17 G38,17",
			"the wall at 20,17 is in the way; the exit at 10,4 may lead there, but is out of reach: the way up to 10,4 is about 7 tiles too high"},
	})
}

func TestAWallThatCanBeBrokenIsNamedBeforeAnother(t *testing.T) {
	checkReasons(t, adventure.Genre(), []explained{
		{"a prize block is not one", "#20,0+1x18 ?20,17 X20,3 G38,17", "the breakable tile at 20,3 is in the way"},
		{"a sword behind it", "#20,0+1x18 X20,3 w30,5 G38,17", "the breakable tile at 20,3 is in the way; it takes sword, and the item at 30,5 is out of reach"},
	})
}
