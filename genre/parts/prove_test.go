package parts_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/prove"
)

// detour has its goal beside the start, but only for a player who has been to the far room and come back.
func detour() level {
	return level{
		Text: "..........\n..........\ng..P.*...e\n##########",
		Rooms: rooms{
			"hall":  {Text: "...........\n.....*.....\n...........\nh.........i\n####...####"},
			"vault": {Text: "......k.\n.....###\n........\nv..*....\n########"},
		},
		Objects: objects{
			'g': zone("goal", 1, 1, "if=keys"), 'k': object("key"),
			'e': zone("exit", 1, 1, "name=e", "to=hall", "at=h"), 'h': zone("exit", 1, 1, "name=h", "to=level", "at=e"),
			'i': zone("exit", 1, 1, "name=i", "to=vault", "at=v", "press=true"), 'v': zone("exit", 1, 1, "name=v", "to=hall", "at=i", "press=true"),
		},
	}
}

func TestProveGoesThroughRoomsAndComesBack(t *testing.T) {
	for _, mirrored := range []bool{false, true} {
		l := detour()
		l.Mirrored = mirrored
		stage := l.Stage(t, genre)
		for _, options := range []prove.Options{{}, {Human: true}, {Goal: prove.NoDamage}, {Fastest: true, Nodes: 20_000}} {
			variables(t, won(t, stage, options), map[string]int{"keys": 1})
		}
		equal(t, "the score with every gem", won(t, stage, prove.Options{Goal: "gems"}).Score(), 300)
	}
}

func TestProveCrossesEdges(t *testing.T) {
	l := tower()
	equal(t, "the last room", won(t, l.Stage(t, genre), prove.Options{}).Room.Name, "loft")
	l.Rooms["loft"], l.Rooms["cave"] = level{Text: "#"}, level{At: l.Rooms["cave"].At, Text: "##..##\n#....#\n#....#\n#G...#\n######"}
	equal(t, "the last room", won(t, l.Stage(t, genre), prove.Options{Human: true}).Room.Name, "cave")
}

func TestALevelWithoutItsKeyIsRefutedAndStillSurveyed(t *testing.T) {
	l := detour()
	l.Objects['k'] = object("key", "gives=wrong-key")
	result := search(t, l.Stage(t, genre), prove.Options{Nodes: 30_000, Survey: true})
	equal(t, "the verdict", result.Verdict, prove.Unbeatable)
	stood := map[string]bool{}
	for _, spot := range result.Ground {
		stood[spot.Room.Name] = true
	}
	equal(t, "the rooms that the survey stood in", len(stood), 3)
	for _, target := range result.Targets {
		if target.Name == "gem" && !target.Touched {
			t.Errorf("the survey missed the gem in %s", target.Room.Name)
		}
	}
}

func TestAnExitOrACheckpointThatLeadsOverAWallIsNotRuledOut(t *testing.T) {
	walled := func(o objects) level {
		return level{Text: "....#...\nP..e#n.G\n########", Objects: o}
	}
	nothing := object("entrance", "name=n")
	equal(t, "with no exit", search(t, walled(objects{'e': nothing, 'n': nothing}).Stage(t, genre), prove.Options{}).Verdict, prove.Unbeatable)
	won(t, walled(objects{'e': zone("exit", 1, 1, "at=n"), 'n': nothing}).Stage(t, genre), prove.Options{})
	back := walled(objects{'e': nothing, 'n': zone("exit", 1, 1, "at=n")})
	equal(t, "with an exit that leads the wrong way", search(t, back.Stage(t, genre), prove.Options{}).Verdict, prove.Unbeatable)

	// The flag stands on a shelf that is too high to land on, but its foot hangs low enough for a head to touch.
	shelf := level{Objects: objects{'C': object("checkpoint")}, Text: "..........\n..........\n.....C...G\n" + strings.Repeat("..........\n", 5) + "P.........\n#########."}
	shelf.Text = strings.Replace(shelf.Text, "C...G\n..........", "C...G\n----------", 1)
	shelf.Text = strings.Replace(shelf.Text, ".....C...G", ".....C....", 1)
	shelf.Text = "G.........\n" + shelf.Text
	for class, refuted := range map[string]bool{"checkpoint": false, "heart": true} {
		shelf.Objects['C'] = object(class)
		equal(t, "ruling out a shelf with a "+class, search(t, shelf.Stage(t, genre), prove.Options{Nodes: 2000}).Verdict == prove.Unbeatable, refuted)
	}
}

// chain returns rooms in a row, each with a key, whose last has a goal that needs them all.
func chain(length int) level {
	name := func(i int) string {
		if i == 0 {
			return "level"
		}
		return fmt.Sprint("room-", i)
	}
	all := rooms{}
	for i := range length {
		room := level{Text: "......k.....\n.....###....\n............\n.a........b.\n############", Objects: objects{
			'k': object("key"),
			'a': zone("exit", 1, 1, "name=a", "to="+name(max(i-1, 0)), "at=b", "press=true"),
			'b': zone("exit", 1, 1, "name=b", "to="+name(i+1), "at=a", "press=true"),
		}}
		if i == length-1 {
			room.Objects['b'] = zone("goal", 1, 1, fmt.Sprint("if=keys >= ", length))
		}
		all[name(i)] = room
	}
	first := all["level"]
	delete(all, "level")
	first.Text, first.Rooms = strings.Replace(first.Text, ".a.", ".P.", 1), all
	return first
}

func TestProveGathersAKeyInEachOfManyRooms(t *testing.T) {
	variables(t, won(t, chain(40).Stage(t, genre), prove.Options{Nodes: 40_000}), map[string]int{"keys": 40})
}

func TestProveWinsAnArenaThatHasAnExit(t *testing.T) {
	won(t, level{
		Text: "######\n#P..e#\n######", Rooms: rooms{"vault": {Text: "###\n#n#\n###"}}, Properties: map[string]string{"time-limit": "5"},
		Objects: objects{'e': zone("exit", 1, 1, "to=vault", "at=n"), 'n': object("entrance", "name=n")},
	}.Stage(t, arena.Genre()), prove.Options{})
}
