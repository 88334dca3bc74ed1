package refute_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

type (
	level   = simtest.Level
	objects = map[rune]simtest.Object
	rooms   = map[string]level
	files   = map[string]string
)

// object makes one from its class and its properties, each written as name=value. "name" is its name.
func object(class string, properties ...string) simtest.Object {
	o := simtest.Object{Class: class, Properties: map[string]string{}}
	for _, property := range properties {
		name, value, _ := strings.Cut(property, "=")
		o.Properties[name] = value
	}
	o.Name = o.Properties["name"]
	delete(o.Properties, "name")
	return o
}

func tall(class string, rows int, properties ...string) simtest.Object {
	o := object(class, properties...)
	o.Width, o.Height = 16, 16*rows
	return o
}

func argue(w *sim.World, goal string) prove.Refutation {
	return w.Stage.Rules.(prove.Refuter).Refute(prove.Request{Goal: goal, Start: w})
}

func wall(height int, row string) string {
	return strings.Repeat(".\n", 12) + "...............G\n" + strings.Repeat("............####\n", height-1) + row + "####\n################"
}

func hall(top, bottom string) string {
	return top + "\n.\n" + bottom + "\n" + strings.Repeat("#", len(bottom))
}

func TestReasons(t *testing.T) {
	cast := objects{
		'D': tall("door", 3), 'E': tall("door", 3, "key=gold-key"), 'F': tall("door", 3, "keep=true"), 'g': tall("gate", 3, "open=open"),
		'k': object("key"), 'o': object("key", "gives=gold-key"), 'c': object("item", "gives=coins += 4"), 'n': object("npc", "talk=shop"),
		'j': object("item", "gives=double-jump"), 's': object("spring"), 'b': object("block"), 'f': object("frog"), 'v': object("bat"),
		'w': object("switch", "variable=open"), 'u': object("item", "gives=shoot"), 'd': object("diamond"), 'C': object("checkpoint"),
		'e': tall("exit", 1, "to=far"), 'W': object("walker", "sets=open"), 'm': object("mushroom"), 'p': object("plane"),
	}
	tables := files{
		"enemies/frog.toml": "sprite = 'walker'\nstate.a.do = [{ verb = 'hop', rise = 4, speed = 1, chase = true }]",
		"enemies/bat.toml":  "sprite = 'walker'\nstate.a.do = [{ verb = 'home' }]",
		"talk/shop.toml": `line = [{ text = "?", choices = [{ text = "A", if = "coins >= 8", go = "buy" }, { text = "B", go = "end" }] },
			{ label = "buy", sets = "coins -= 8, open" }]`,
	}
	pit := func(row string) string { return row + "\n####...\n" + strings.Repeat(".\n", 9) + ".....d.\n#######" }
	for _, c := range []struct {
		name, goal, want string // a want that begins with ? is the doubt
		level            level
	}{
		{want: "the goal is out of reach: the gap at 4,2 is about 8 tiles too wide", level: level{Text: ".\nP......................G\n####..................##"}},
		{want: "the goal is out of reach: the way up to 12,13 is about 4 tiles too high", level: level{Text: wall(9, "P...........")}},
		{want: "the goal is out of reach: the wall at 2,0 is in the way", level: level{Text: "P.#.G\n#####"}},
		{want: "the door at 3,2 needs gold-key, which is behind it", level: level{Text: hall("...E", "P....o.G")}},
		{want: "the door at 3,2 needs gold-key, which nothing gives", level: level{Text: hall("...E", "Pk.....G")}},
		{want: "the door at 3,2 needs gold-key, and the key at 0,2 is out of reach: the wall at 1,", level: level{Text: ".#.E\n.#\no#P....G\n########"}},
		{name: "a key for each door", level: level{Text: hall("...D...D", "Pk...k...G")}},
		{name: "a key that is kept", level: level{Text: hall("...F...D", "Pk.......G")}},
		{want: `too few of "keys", in whatever order they are spent: after 1, none is left for the door at 7,2`, level: level{Text: hall("...D...D", "Pk.......G")}},
		{want: "the gate at 5,2 needs open, which the npc at 2,2 never gives", level: level{Text: hall(".....g", "Pcn....G")}},
		{name: "coins enough", level: level{Text: hall(".....g", "Pcnc...G")}},
		{want: "the gate at 3,2 needs open, which is behind it", level: level{Text: hall("...g", "P.....wG")}},
		{name: "a switch to shoot", level: level{Text: hall("...g", "Pu....wG")}},
		{name: "an enemy that opens a gate", level: level{Text: hall("...g", "PW.....G")}},
		{want: "too high; it takes double-jump, and the item at 14,12 is out of reach", level: level{Text: strings.Replace(wall(7, "P..........."), ".G", "jG", 1)}},
		{name: "that ability at hand", level: level{Text: wall(7, "P.j.........")}},
		{name: "a spring", level: level{Text: wall(8, "P.........s.")}},
		{want: "too high", level: level{Text: wall(10, "P.........s.")}},
		{name: "a block", level: level{Text: wall(6, "P....b......")}},
		{want: "too high", level: level{Text: wall(8, "P....b......")}},
		{name: "a frog", level: level{Text: wall(6, "P....f......")}},
		{want: "too high", level: level{Text: wall(9, "P....f......")}},
		{want: "?the bat at 5,21 may give the hero a foothold anywhere", level: level{Text: wall(9, "P....v......")}},
		{want: "the wall at 2,0 is in the way", level: level{Text: "Pv#.G\n#####"}},
		{want: "the brick tile at 0,1 is in the way; there may be a way with a mushroom", level: level{Text: "G.m\nBBB\n...\nP..\n###"}},
		{want: "the wall at 4,0 is in the way", level: level{Text: "P..p#.G\n#######"}},
		{name: "a plane that drags the hero over a wall", level: level{Text: "P#G#.p\n.###..\n......\n######"}},
		{goal: "diamond", want: "there is no way back from the diamond: the way up to", level: level{Text: pit("P.G....")}},
		{goal: "diamond", name: "a checkpoint to come back to", level: level{Text: pit("PCG....")}},
		{want: "the door at 2,2 in far needs keys, which nothing gives", level: level{Text: "P.e\n###", Rooms: rooms{"far": {Text: hall("..D", "P...G")}}}},
		{want: "the wall at 1,0 in level is in the way", level: level{Text: "P#e\n###", Rooms: rooms{"far": {Text: "P.G\n###"}}}},
		{want: "in east is about", level: level{
			Text: "P.........\n##########", At: &image.Point{}, Rooms: rooms{"east": {Text: "...................G\n#.................##", At: &image.Point{X: 10}}},
		}},
	} {
		t.Run(c.name+c.want, func(t *testing.T) {
			t.Parallel()
			c.level.Objects, c.level.Files = cast, tables
			got := argue(c.level.Stage(t, platformer.Genre()).NewWorld(0, nil), c.goal)
			said, want := got.Reason, c.want
			if strings.HasPrefix(want, "?") {
				said, want = got.Doubt, want[1:]
			}
			if !strings.Contains(said, want) || want == "" && said != "" {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestArguingWithoutAVariableAndFromALaterState(t *testing.T) {
	stage := level{Text: wall(7, "P.j........."), Objects: objects{'j': object("item", "gives=double-jump")}}.Stage(t, platformer.Genre())
	if got := argue(stage.NewWorld(0, &sim.Progress{Without: []string{"double-jump"}}), ""); !strings.Contains(got.Reason, "it takes double-jump, which is kept at 0") {
		t.Errorf("without the ability: got %+v", got)
	}
	for way, trapped := range map[sim.Buttons]bool{sim.Left: true, sim.Right: false} {
		w := level{Text: hall("..D...D", "...kP.......G"), Objects: objects{'D': tall("door", 3), 'k': object("key")}}.Stage(t, platformer.Genre()).NewWorld(0, nil)
		for w.Variable("keys") == 0 {
			w.Step(sim.Input{Buttons: sim.Left})
		}
		for w.Variable("keys") == 1 {
			w.Step(sim.Input{Buttons: way})
		}
		if got := argue(w, ""); got.Reason != "" != trapped {
			t.Errorf("with the key spent to the side %v: got %+v", way, got)
		}
	}
}

// dungeon is rooms with keys, and passages between them, some of which have a door.
type dungeon struct {
	keys     []bool
	passages [][3]int // from, to, and 1 if it is locked
}

func randomDungeon(random *rand.Rand, count int) (d dungeon) {
	for room := range count {
		d.keys = append(d.keys, random.IntN(5) == 0 || room == 0)
		for extra := range 1 + random.IntN(8)/7 {
			if room > extra {
				d.passages = append(d.passages, [3]int{room - 1 - random.IntN(min(room, 4)), room, random.IntN(5) / 3})
			}
		}
	}
	return d
}

// winnable tries every order of opening doors.
func (d dungeon) winnable(open string, tried map[string]bool) bool {
	reached, keys := map[int]bool{0: true}, -strings.Count(open, "o")
	for range d.keys {
		for i, p := range d.passages {
			if (p[2] == 0 || open[i] == 'o') && (reached[p[0]] || reached[p[1]]) {
				reached[p[0]], reached[p[1]] = true, true
			}
		}
	}
	for room := range reached {
		if d.keys[room] {
			keys++
		}
	}
	for i, p := range d.passages {
		if next := open[:i] + "o" + open[i+1:]; keys > 0 && reached[p[0]] != reached[p[1]] && !tried[next] {
			if tried[next] = true; d.winnable(next, tried) {
				return true
			}
		}
	}
	return reached[len(d.keys)-1]
}

func (d dungeon) level() level {
	all, name := rooms{}, func(room int) string { return strings.Replace(fmt.Sprint("r", room), "r0", "level", 1) }
	for room, key := range d.keys {
		l := level{Text: map[bool]string{true: "k"}[key] + map[int]string{0: "P", len(d.keys) - 1: "G"}[room] + ".", Objects: objects{'k': object("key")}}
		for i, p := range d.passages {
			if p[0] == room || p[1] == room {
				l.Text += string('Ā' + rune(i))
				l.Objects['Ā'+rune(i)] = tall("exit", 1, fmt.Sprint("name=p", i), fmt.Sprint("to=p", i), "at="+name(room), "press=true")
			}
		}
		l.Text += "\n" + strings.Repeat("#", len([]rune(l.Text)))
		all[name(room)] = l
	}
	for i, p := range d.passages {
		end := func(room int) simtest.Object {
			return tall("exit", 1, "name="+name(room), "to="+name(room), fmt.Sprint("at=p", i), "press=true")
		}
		all[fmt.Sprint("p", i)] = level{Text: hall(".."+".D"[p[2]:][:1], "a...b"), Objects: objects{'a': end(p[0]), 'b': end(p[1]), 'D': tall("door", 3)}}
	}
	first := all["level"]
	delete(all, "level")
	first.Rooms = all
	return first
}

func TestDungeonsAreRefutedJustWhenTheyLackAKey(t *testing.T) {
	random, counted := rand.New(rand.NewPCG(1, 1)), 0
	for i := range 12 {
		d := randomDungeon(random, 16+4*i)
		got := argue(d.level().Stage(t, platformer.Genre()).NewWorld(0, nil), "")
		if winnable := d.winnable(strings.Repeat(".", len(d.passages)), map[string]bool{}); winnable != (got.Reason == "") {
			t.Errorf("dungeon %d: winnable is %v, and the argument says %+v", i, winnable, got)
		}
		if strings.Contains(got.Reason, "too few") {
			counted++
		}
	}
	if counted < 4 {
		t.Errorf("only %d were refuted by counting, so this test shows little", counted)
	}
}

func TestTheCorpus(t *testing.T) {
	corpus := os.Getenv("TICKCADE_CORPUS")
	if corpus == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	for game, refuted := range map[string]bool{
		"hard/mushroom-behind-bricks": true, "hard/sealed-with-plane": true, "hard/diamond-in-pit": true, "hard/boss": false,
		"worlds/unbeatable-6": true, "worlds/unbeatable-20": true, "worlds/clear-30": false, "worlds/trapped-30": false, "worlds/trapped-5": false,
	} {
		folder, err := content.DiskFolder(filepath.Join(corpus, game))
		if err != nil {
			t.Fatal(err)
		}
		opened, err := sim.Open(folder, content.MapFlags{}, platformer.Genre())
		if err != nil {
			t.Fatal(err)
		}
		stage, err := opened.Stage("")
		if err != nil {
			t.Fatal(err)
		}
		got := argue(stage.NewWorld(0, nil), "diamond")
		if t.Logf("%s: %+v", game, got); got.Reason != "" != refuted {
			t.Errorf("%s: that is wrong", game)
		}
	}
}

func TestAnAdventureIsRefutedByItsWallsAndDoors(t *testing.T) {
	for row, want := range map[string]string{
		"Pk.D.G": "", "P.Dk.G": "the door at 2,1 needs keys, which is behind it", "PkD.DG": "too few", "P.#..G": "the wall at 2,1 is in the way",
		"PsX..G": "", "P.Xs.G": "the breakable tile at 2,1 is in the way; it takes sword",
	} {
		l := level{
			Text: "######\n" + row + "\n######", Shapes: map[rune]string{'X': "breakable"},
			Objects: objects{'D': tall("door", 1), 'k': object("key"), 's': object("item", "gives=sword")},
		}
		if got := argue(l.Stage(t, adventure.Genre()).NewWorld(0, nil), ""); !strings.Contains(got.Reason, want) || want == "" && got.Reason != "" {
			t.Errorf("%s: got %+v", row, got)
		}
	}
}

func TestAConditionThatCannotHoldIsRefuted(t *testing.T) {
	stage := level{Text: "PGss#s\n######", Objects: objects{'s': object("item", "gives=shards += 1")}}.Stage(t, platformer.Genre())
	for goal, want := range map[string]string{"shards >= 2": "", "shards >= 3": "the goal's condition can never hold: shards is at most 2"} {
		result, err := prove.Level(t.Context(), stage, prove.Options{Goal: goal, Nodes: 2000})
		if err != nil || result.Verdict == prove.Unbeatable != (want != "") || !strings.HasPrefix(result.Reason, want) {
			t.Errorf("%s: %s: %s: %v", goal, result.Verdict, result.Reason, err)
		}
	}
}
