package platformer_test

import (
	"flag"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/refute"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

var worlds = flag.Uint64("worlds", 60, "how many random levels of several rooms the test of soundness tries")

// oddTables uses each word that can help the hero.
var oddTables = map[string]string{
	"enemies/frog.toml":   "sprite = 'walker'\ntouch = false\nlife = 99\nstate.a.do = [{ verb = 'hop', rise = 4, speed = 1, chase = true }]",
	"enemies/crab.toml":   "sprite = 'walker'\ntouch = false\nlife = 2\nsize = [24, 30]\nstate.a.do = [{ verb = 'walk', ledges = 'fall', speed = 1.5 }]",
	"enemies/moth.toml":   "sprite = 'walker'\ntouch = false\nlife = 99\nstate.a.do = [{ verb = 'orbit', radius = 24 }]",
	"enemies/bat.toml":    "sprite = 'walker'\ntouch = false\nlife = 99\nstate.a.do = [{ verb = 'home' }]",
	"things/raft.toml":    "sprite = 'lift'\nsize = [32, 8]\nplatform = true\nstate.a.do = [{ verb = 'move', by = [40, -70], repeat = true }]",
	"things/piston.toml":  "sprite = 'lift'\nsize = [16, 24]\nsolid = true\nstate.a.do = [{ verb = 'move', by = [-90, 0], speed = 3, repeat = true }]",
	"things/cannon.toml":  acting("touched", "{ verb = 'launch', height = 3, sideways = -6 }"),
	"things/gust.toml":    acting("touched", "{ verb = 'launch', height = 5, after = 20 }"),
	"things/drill.toml":   acting("touched", "{ verb = 'tile', role = '', from = [16, 16] }, { verb = 'tile', role = '', from = [0, 16] }"),
	"things/vine.toml":    acting("used", "{ verb = 'tile', role = 'ladder', from = [0, -48] }"),
	"things/warp.toml":    acting("hit", "{ verb = 'go', at = 'way-in' }"),
	"things/nest.toml":    acting("entered", "{ verb = 'spawn', kind = 'key' }"),
	"things/grower.toml":  acting("entered", "{ verb = 'spawn', kind = 'mushroom' }"),
	"things/trophy.toml":  acting("stood-on", "{ verb = 'win', if = 'red' }"),
	"things/counter.toml": acting("entered", "{ verb = 'set', change = 'coins += 1' }"),
	"talk/shop.toml": `line = [{ text = "?", choices = [{ text = "A", if = "coins >= 2", go = "buy" }, { text = "B", go = "end" }] },
		{ label = "buy", sets = "coins -= 2, double-jump, red" }]`,
}

func acting(when, verbs string) string {
	return fmt.Sprintf("sprite = 'item'\nsize = [16, 16]\nstate.a.on = [{ when = '%s', go = 'b' }]\nstate.b.do = [%s]\nstate.b.on = [{ when = 'timer', ticks = 30, go = 'a' }]", when, verbs)
}

// furnisher strews things over one room.
type furnisher struct {
	*rand.Rand
	rows [][]rune
	room *level
}

func (f *furnisher) pick(choices ...string) string { return choices[f.IntN(len(choices))] }

// put places an object in an empty cell, mostly on the ground, where the hero is most likely to meet it.
func (f *furnisher) put(o simtest.Object) {
	for {
		col, row := f.IntN(len(f.rows[0])), 1+f.IntN(len(f.rows)-2)
		for grounded := f.IntN(5) > 0; grounded && row < len(f.rows)-2 && f.rows[row+1][col] == '.'; {
			row++
		}
		if f.rows[row][col] == '.' {
			f.putAt(col, row, o)
			return
		}
	}
}

func (f *furnisher) putAt(col, row int, o simtest.Object) {
	letter := 'Ā' + rune(len(f.room.Objects))
	f.rows[row][col], f.room.Objects[letter] = letter, o
}

func (f *furnisher) anything(rooms []string) simtest.Object {
	variable := func() string { return f.pick("red", "blue") }
	things := []simtest.Object{
		object("key"), object("key"), object("spring", "height="+f.pick("3", "8", "12")), object("spring"), object("block"), object("block"),
		object("item", "gives="+f.pick("double-jump", "wall-jump", "dash", "dive", "sword", "shoot", "red", "coins += 2")),
		object("switch", "variable="+variable(), "ticks="+f.pick("0", "200")), object("plate", "variable="+variable(), "heavy="+f.pick("true", "false")),
		rectangle("trigger", 16, 32, "sets="+f.pick("blue", "keys += 1"), "once="+f.pick("true", "false")), object("npc", "talk=shop"),
		object("checkpoint"), object("diamond"), object("mushroom"), object("plane", "direction="+f.pick("left", "right")),
		object("walker", "sets="+variable()), object("crab", "sets=keys += 1"), object("frog"), object("moth"), object("hydrant"),
		rectangle("exit", 16, 32, "to="+f.pick(rooms...), "at=way-in"), rectangle("exit", 16, 16, "to="+f.pick(rooms...), "press=true"),
		object(f.pick("raft", "piston", "cannon")), object(f.pick("drill", "vine", "warp")), object(f.pick("nest", "grower", "trophy", "counter")),
		object(f.pick("bat", "gust", "sun", "planes", "counter", "cannon")), rectangle("goal", 16, 16),
	}
	thing := things[f.IntN(len(things))]
	if f.IntN(8) == 0 {
		thing.Properties["if"] = f.pick("red", "not blue", "keys = 0", "coins > 1")
	}
	return thing
}

// furnished returns a Playground with things in it, and perhaps barriers from its floor to its top.
func furnished(seed uint64, name string, rooms []string) level {
	room, bare := course.Playground(seed), seed/4%3 > 0
	if bare { // so that what one thing does for the hero is not hidden by all the rest
		room = level{Text: rows(14, run(12, ".")) + "......P.....\n" + run(12, "#"), Objects: objects{}}
	}
	f := &furnisher{Rand: rand.New(rand.NewPCG(seed, 6)), room: &room}
	for line := range strings.FieldsSeq(room.Text) {
		f.rows = append(f.rows, []rune(line))
	}
	for range f.IntN(2) * 12 { // a sky, where only what throws or lifts the hero leads
		f.rows = slices.Insert(f.rows, 0, []rune(run(len(f.rows[0]), ".")))
	}
	if f.IntN(3) > 0 && !bare { // then the abilities are all to be found
		room.Objects['A'] = object("entrance")
	}
	for range f.IntN(3) * f.IntN(2) {
		col, class := f.IntN(len(f.rows[0])), f.pick("door", "door", "gate")
		barrier := rectangle(class, 16-4*f.IntN(2), 16*(len(f.rows)-1), "key="+f.pick("keys", "keys", "red"))
		if class == "gate" {
			barrier.Properties = map[string]string{"open": f.pick("red", "blue", "not red", "red and blue", "coins >= 3")}
		}
		f.putAt(col, 0, barrier)
	}
	way := object("entrance")
	way.Name = "way-in"
	f.put(way)
	f.put(rectangle("exit", 16, 32, "to="+rooms[(slices.Index(rooms, name)+1)%len(rooms)], "at=way-in"))
	count := f.IntN(9)
	if bare {
		count = 2
	}
	for range count {
		f.put(f.anything(rooms))
	}
	for range f.IntN(3) { // holes in the floor
		if col := f.IntN(len(f.rows[0])); f.rows[len(f.rows)-2][col] == '.' {
			f.rows[len(f.rows)-1][col] = '.'
		}
	}
	room.Text = ""
	for _, row := range f.rows {
		room.Text += string(row) + "\n"
	}
	return room
}

// randomRooms returns from one to three, which exits join, and edges too in half the levels. Their names sort in order.
func randomRooms(seed uint64) map[string]level {
	random, all := rand.New(rand.NewPCG(seed, 7)), map[string]level{}
	var names []string
	for i := range 1 + random.IntN(3) {
		names = append(names, fmt.Sprintf("w%d-%d", seed, i))
	}
	at, joined := image.Pt(int(seed%worldsInAGame)*300, 0), len(names) > 1 && random.IntN(2) == 0
	for i, name := range names {
		room := furnished(seed*4+uint64(i), name, names)
		rows := strings.Fields(room.Text)
		if joined {
			room.At = new(at)
		}
		if all[name] = room; random.IntN(2) == 0 {
			at = at.Add(image.Pt(len([]rune(rows[0])), random.IntN(2)*random.IntN(6)))
		} else {
			at = at.Add(image.Pt(random.IntN(2)*random.IntN(12), len(rows)))
		}
	}
	return all
}

// worldsInAGame is how many levels share a game, since opening one takes longer than testing a level.
const worldsInAGame = 20

func gameOfWorlds(t *testing.T, first uint64) *sim.Game {
	all := level{Text: "P\n#", Rooms: map[string]level{}, Files: oddTables}
	levels := []string{}
	for seed := first; seed < first+worldsInAGame; seed++ {
		maps.Copy(all.Rooms, randomRooms(seed))
		levels = append(levels, fmt.Sprintf("'w%d-0'", seed))
	}
	folder, err := all.FS(genre)
	if err != nil {
		t.Fatal(err)
	}
	folder.(fstest.MapFS)["game.toml"].Data = []byte("levels = [" + strings.Join(levels, ", ") + "]")
	game, err := sim.Open(content.Folder{FS: folder, Dir: "."}, content.MapFlags{}, genre)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// outing is a state that play has come to, with what has been done from it and from those that it has led to.
type outing struct {
	parent  *outing
	state   sim.Snapshot
	touched map[roomCell]fix.Vec // the highest that the head has been in each
	won     []string             // the goals
}

type roomCell struct {
	room     *sim.Room
	col, row int
}

func (o *outing) touch(in roomCell, at fix.Vec) {
	if before, been := o.touched[in]; !been || at.Y < before.Y {
		o.touched[in] = at
	}
}

// explore plays random inputs, mostly from states that are new, and returns those states.
func explore(stage *sim.Stage, seed uint64) []*outing {
	w, random := stage.NewWorld(seed, nil), rand.New(rand.NewPCG(seed, 8))
	outings, seen := []*outing{{state: w.Save(nil), touched: map[roomCell]fix.Vec{}}}, map[[4]uint64]bool{}
	for try := range uint64(160) {
		from := outings[len(outings)-1-random.IntN(len(outings))/(1+random.IntN(6))]
		w.Restore(from.state)
		for input := range course.MashAll(seed<<10|try, 90).Inputs() {
			if w.Step(input); w.Outcome() != sim.Playing {
				break
			}
			box := w.Player().Box()
			if platformer.HeroOf(w).State(w) == "grabbed" {
				continue
			}
			for _, x := range [2]fix.Num{box.Min.X, box.Max.X - 1} {
				corner := fix.Vec{X: x, Y: box.Min.Y}
				from.touch(roomCell{w.Room, content.CellOf(x), content.CellOf(corner.Y)}, corner)
			}
			if key := [4]uint64{uint64(w.Room.Index), uint64(box.Min.X >> 17), uint64(box.Max.Y >> 17), w.VariableHash()}; !seen[key] {
				from = &outing{parent: from, state: w.Save(nil), touched: map[roomCell]fix.Vec{}}
				seen[key], outings = true, append(outings, from)
			}
		}
		if w.Outcome() == sim.Won {
			if from.won = []string{prove.Finish}; platformer.HeroOf(w).Diamond {
				from.won = append(from.won, "diamond")
			}
		}
	}
	return outings
}

// after returns all that was touched and won from an outing on.
func (o *outing) after(all []*outing) (places []refute.Place, won []string) {
	later, sum := map[*outing]bool{o: true}, outing{touched: map[roomCell]fix.Vec{}}
	for _, other := range all {
		if later[other] = later[other] || later[other.parent]; later[other] {
			for in, at := range other.touched {
				sum.touch(in, at)
			}
			won = append(won, other.won...)
		}
	}
	for in, at := range sum.touched {
		places = append(places, refute.Place{Room: in.room, Box: fix.BoxAt(at, fix.Vec{X: 1, Y: 1})})
	}
	slices.Sort(won)
	return places, slices.Compact(won)
}

// TestNothingOutOfReachIsEverTouched argues from a level's start, and from states that play has come to.
func TestNothingOutOfReachIsEverTouched(t *testing.T) {
	var game *sim.Game
	tight := 0
	for seed := range *worlds {
		if seed%worldsInAGame == 0 {
			game = gameOfWorlds(t, seed)
		}
		stage, err := game.Stage(fmt.Sprintf("w%d-0", seed))
		if err != nil {
			t.Fatalf("world %d: %v", seed, err)
		}
		w, outings := stage.NewWorld(seed, nil), explore(stage, seed)
		for i := range 3 {
			from := outings[i*len(outings)/3]
			w.Restore(from.state)
			if fault := unsound(w, from, outings); fault != "" {
				t.Fatalf("world %d, from tick %d in %s at %v: %s\n%v", seed, w.Tick(), w.Room.Name, w.Player().Feet(), fault, randomRooms(seed))
			}
		}
		w.Restore(outings[0].state)
		if slices.Contains(platformer.Touchable(w, emptyCells(stage)), false) {
			tight++
		}
	}
	if t.Log(tight, " levels had an empty cell that was out of reach"); tight < int(*worlds)/5 {
		t.Error("that is too few for this test to show much")
	}
}

func unsound(w *sim.World, from *outing, all []*outing) (fault string) {
	places, won := from.after(all)
	if at := slices.Index(platformer.Touchable(w, places), false); at >= 0 {
		return fmt.Sprintf("the hero touched %v in %s, which is said to be out of reach", places[at].Box.Min, places[at].Room.Name)
	}
	for _, goal := range won {
		if reason := w.Stage.Rules.(prove.Refuter).Refute(prove.Request{Goal: goal, Start: w}).Reason; reason != "" {
			return fmt.Sprintf("the goal %q was met, although %s", goal, reason)
		}
	}
	return ""
}

func emptyCells(stage *sim.Stage) (places []refute.Place) {
	for _, room := range stage.Rooms {
		for i, cell := range room.Grid.Cells {
			if at := room.Grid.CellAt(i); cell == 0 {
				places = append(places, refute.Place{Room: room, Box: content.CellBox(at.X, at.Y)})
			}
		}
	}
	return places
}
