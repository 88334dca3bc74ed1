package platformer_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func platformTable(rest string) string {
	return "sprite = 'lift'\nzone = true\nplatform = true\n" + rest
}

func hoistTable(rise int) string {
	return platformTable(fmt.Sprintf(`keep = true
		state.down = { do = [{ verb = "move", by = [0, 0] }], on = [{ if = "lever", go = "up" }] }
		state.up = { do = [{ verb = "move", by = [0, -%d] }], on = [{ if = "not lever", go = "down" }] }`, rise))
}

// shaft is a room whose hero stands on a thing 80 units below its top, under a hole in the floor of the room "top".
func shaft(thing simtest.Object, files map[string]string) level {
	return level{
		At: &image.Point{}, Text: "##..##\n#....#\n#....#\n#....#\n#.P..#\n#.o..#\n######", Objects: objects{'o': thing}, Files: files,
		Rooms: map[string]level{"top": {At: &image.Point{Y: -7}, Text: strings.Repeat("#....#\n", 6) + "##..##"}},
	}
}

// hatch is a room whose hero is over a hole, and a room "below" that has a thing in that.
func hatch(thing simtest.Object, files map[string]string) level {
	return level{
		At: &image.Point{}, Text: "#....#\n#.P..#\n#....#", Objects: objects{'o': thing}, Files: files,
		Rooms: map[string]level{"below": {At: &image.Point{Y: 3}, Text: "##o.##\n#....#\n#....#\n#....#\n######"}},
	}
}

// inWorld returns where the hero's feet are among all the rooms.
func inWorld(w *sim.World) fix.Vec {
	return w.Player().Feet().Add(content.CellBox(w.Room.Origin.X, w.Room.Origin.Y).Min)
}

// watchRooms lists the rooms that are entered from now on, and fails if the hero's middle is ever out of view.
func watchRooms(t *testing.T, p *play) *string {
	entered, last := new(string), p.World.Room
	p.EachTick = func() {
		if w := p.World; w.Room != last {
			*entered, last = strings.TrimSpace(*entered+" "+w.Room.Name), w.Room
		} else if !w.View().Contains(w.Player().Centre()) {
			t.Fatalf("the hero is out of view on tick %d", w.Tick())
		}
	}
	return entered
}

func TestALiftCarriesTheHeroOverTheTopOfItsRoomAndBack(t *testing.T) {
	for _, tiles := range []int{5, 6, 9} {
		for _, solid := range []string{"solid=false", "solid=true"} {
			l := shaft(rectangle("lift", 32, 8, fmt.Sprint("dy=", -tiles), "speed=1", solid), map[string]string{"game.toml": "view = [96, 96]"})
			l.BothWays(t, genre, func(t *testing.T, p *play) {
				entered, ride := watchRooms(t, p), fmt.Sprint("wait*", 16*tiles)
				equal(t, "the feet at the top", inWorld(p.Run(ride).World).Y, fix.Int(80-16*tiles))
				equal(t, "the whole hero being in view", p.World.View().Union(hero(p).Box()), p.World.View())
				equal(t, "the feet at the bottom", inWorld(p.Run(ride).World).Y, fix.Int(80))
				equal(t, "the rooms entered", *entered, "")
			})
		}
	}
}

func TestTheHeroEntersTheRoomAboveOnLeavingALift(t *testing.T) {
	lift := rectangle("lift", 32, 8, "dy=-7", "speed=0.25")
	shaft(lift, nil).BothWays(t, genre, func(t *testing.T, p *play) {
		entered := watchRooms(t, p)
		equal(t, "the feet", inWorld(p.Run("wait*400 left*60").World).Y, fix.Int(-16))
		equal(t, "the rooms entered", *entered, "top")
	})
	p := shaft(lift, nil).Start(t, genre)
	entered := watchRooms(t, p)
	p.Run("wait*320 jump*5").Until("wait", func() bool { return hero(p).Grounded })
	equal(t, "the rooms entered by a jump", *entered, "top level")
	equal(t, "having landed on the lift, which began afresh", physics.Bearer(p.World, p.World.Player()) != nil, true)
}

func TestALiftCarriesTheHeroOverTheSideOfItsRoom(t *testing.T) {
	level{
		At: &image.Point{}, Text: "....\n.P..\n.o..\n....", Objects: objects{'o': rectangle("lift", 32, 8, "dx=5", "speed=1")},
		Rooms: map[string]level{"bank": {At: &image.Point{X: 4}, Text: "........\n......x.\n....####\n....####"}},
	}.BothWays(t, genre, func(t *testing.T, p *play) {
		entered := watchRooms(t, p)
		p.Run("wait*50 right*60 wait*30")
		equal(t, "the rooms entered", *entered, "bank")
		equal(t, "the feet", p.World.Player().Feet().Y, fix.Int(32))
	})
}

func TestAHoistThatRestsAtTheTopOfItsRoomIsGroundInTheRoomAbove(t *testing.T) {
	for _, rise := range []int{76, 80, 96} {
		l := shaft(rectangle("hoist", 32, 8), map[string]string{"things/hoist.toml": hoistTable(rise)})
		l.BothWays(t, genre, func(t *testing.T, p *play) {
			w, entered := p.World, watchRooms(t, p)
			w.SetVariable("lever", 1)
			for _, script := range []string{"wait*200", "jump*20 wait*60"} {
				equal(t, "the feet after "+script, inWorld(p.Run(script).World).Y, fix.Int(80-rise))
			}
			equal(t, "the rooms entered", *entered, "top")
			raised := w.Save(nil)
			equal(t, "the feet after a drop through it", inWorld(p.Run("down+jump wait*90").World).Y, fix.Int(96))

			w.Restore(raised)
			entered = watchRooms(t, p)
			w.SetVariable("lever", 0)
			equal(t, "the feet on the way down", inWorld(p.Run("wait*40").World).Y, fix.Int(120-rise))
			equal(t, "the rooms entered on that", *entered, "level")
		})
	}
}

func TestAKeptHoistSweepsNobodyUpAsItsRoomIsEntered(t *testing.T) {
	p := shaft(rectangle("hoist", 32, 8), map[string]string{"things/hoist.toml": hoistTable(64)}).Start(t, genre)
	w := p.World
	w.SetVariable("lever", 1)
	p.Run("wait*100")
	w.Teleport(w.Stage.Room("top"), fix.V(24, 96))
	w.Teleport(w.Stage.Room("level"), fix.V(48, 60))
	equal(t, "the hoist's top", simtest.First[behaviour.Enemy](p).Pos.Y, fix.Int(16))
	equal(t, "the feet", p.Run("wait*60").World.Player().Feet().Y, fix.Int(96))
}

func TestWhatRestsAtTheTopOfTheRoomBelowIsStoodOnAsOnGround(t *testing.T) {
	files := map[string]string{"things/plank.toml": platformTable("[state.idle]")}
	for _, thing := range []simtest.Object{
		rectangle("door", 32, 16), rectangle("gate", 32, 16, "open=lever"), rectangle("lift", 32, 8), rectangle("plank", 32, 8),
		rectangle("solid", 32, 16, "if=not lever"), rectangle("one-way", 32, 16, "if=not lever"),
	} {
		t.Run(thing.Class, func(t *testing.T) {
			p := hatch(thing, files).Start(t, genre).Run("wait*20")
			p.EachTick = func() {
				if w := p.World; w.Room.Index != 0 || w.Player().Feet().Y != fix.Int(48) || w.State(w.Player()) == "fall" {
					t.Fatalf("the hero is not standing on tick %d", w.Tick())
				}
			}
			p.Run("wait*60 right*16 wait*60")
			equal(t, "the rattles", p.Heard("locked"), strings.Count(thing.Class, "door"))
		})
	}
}

func TestWhatIsAtTheTopOfTheRoomBelowStillWorks(t *testing.T) {
	files := map[string]string{"things/trap.toml": platformTable(`state.set.on = [{ when = "stood-on", go = "creaking" }]
		state.creaking.on = [{ when = "timer", ticks = 30, go = "sprung" }]
		state.sprung.platform = false`)}
	for variable, thing := range map[string]simtest.Object{
		"keys": rectangle("door", 32, 16), "lever": rectangle("gate", 32, 16, "open=lever"), "dusk": rectangle("solid", 32, 16, "if=not dusk"),
		"": rectangle("trap", 32, 8),
	} {
		t.Run(thing.Class, func(t *testing.T) {
			p := hatch(thing, files).Start(t, genre)
			entered := watchRooms(t, p)
			equal(t, "the feet at first", inWorld(p.Run("wait*30").World).Y, fix.Int(48))
			if variable != "" {
				p.World.SetVariable(variable, 1)
			}
			equal(t, "the feet", inWorld(p.Run("wait*90").World).Y, fix.Int(112))
			equal(t, "the rooms entered", *entered, "below")
		})
	}
	p := hatch(rectangle("lift", 32, 8, "dy=2"), nil).Start(t, genre)
	p.Until("wait", func() bool { return hero(p).Grounded })
	equal(t, "the feet on a lift that starts there", inWorld(p.Run("wait*39").World).Y, fix.Int(68))
}

func TestALiftTakesNobodyThroughALockedDoorOfTheRoomAbove(t *testing.T) {
	for _, row := range []int{4, 6} {
		l := shaft(rectangle("lift", 32, 8, "dy=-11", "speed=2"), nil)
		rows := strings.Fields(l.Rooms["top"].Text)
		rows[row] = "##D.##"
		l.Rooms["top"], l.Objects['D'] = level{At: l.Rooms["top"].At, Text: strings.Join(rows, "\n")}, rectangle("door", 32, 16)
		p := l.Start(t, genre)
		p.EachTick = func() {
			if head := inWorld(p.World).Y - hero(p).Size.Y; head < fix.Int(16*(row-6)-8) {
				t.Fatalf("the head is at %v", head)
			}
		}
		p.Run("wait*400")
	}
}

func TestPlatformsAtAnEdgeAreSavedRestoredAndDrawnWithoutAllocating(t *testing.T) {
	files := map[string]string{"things/hoist.toml": hoistTable(96), "game.toml": "variables.lever = true"}
	const text = "wait*150 jump*20 wait*60 down+jump wait*90"
	for _, l := range []level{shaft(rectangle("hoist", 32, 8), files), shaft(rectangle("lift", 32, 8, "dy=-6"), nil), hatch(rectangle("door", 32, 16), nil)} {
		stage := l.Stage(t, genre)
		simtest.Deterministic(t, stage, 1, text)
		renderer, err := gfx.NewRenderer(stage)
		if err != nil {
			t.Fatal(err)
		}
		script, _ := replay.ParseScript(text, stage.Game.Actions)
		w, inputs := stage.NewWorld(1, nil), slices.Collect(script.Inputs())
		start := w.Save(nil)
		equal(t, "allocating", alloctest.Allocates(func() {
			w.Restore(start)
			for _, input := range inputs {
				w.Step(input)
				renderer.Observe(w)
				renderer.Draw(w)
			}
		}), false)
	}
}

func TestABulletEndsAtAWallOverTheEdge(t *testing.T) {
	for ceiling, hurt := range map[string]bool{"###": false, "...": true} {
		p := level{
			At: &image.Point{}, Text: "m.P\n###", Objects: objects{'m': object("mortar")},
			Rooms: map[string]level{"loft": {At: &image.Point{Y: -4}, Text: "...\n...\n...\n" + ceiling}},
			Files: map[string]string{"enemies/mortar.toml": `sprite = "walker"
				state.idle.do = [{ verb = "aimed", toward = "right", angle = -78, speed = 3, gravity = 0.125 }]`},
		}.Start(t, genre)
		equal(t, "being hurt under "+ceiling, p.Run("wait*90").World.Harmed(), hurt)
	}
}

// quarters returns a random map of some tiles inside a wall, both whole and as four rooms.
func quarters(random *rand.Rand, tiles string) (whole, cut level) {
	const cols, rows = 14, 12
	var lines, parts = []string{}, [4][]string{}
	for row := range rows {
		line := []byte(strings.Repeat("#", cols))
		for col := 1; col < cols-1 && row > 0 && row < rows-1; col++ {
			if line[col] = '.'; random.IntN(4) == 0 && (row > 3 || col > 3) {
				line[col] = tiles[random.IntN(len(tiles))]
			}
		}
		if row == 3 {
			line[2] = 'P'
		}
		lines = append(lines, string(line))
		half := 2 * (row / (rows / 2))
		parts[half], parts[half+1] = append(parts[half], string(line[:cols/2])), append(parts[half+1], string(line[cols/2:]))
	}
	const square = " 0,0 16,0 16,16 0,16"
	whole = level{
		Text:   strings.Join(lines, "\n"),
		Shapes: map[rune]string{'w': "water" + square, 'i': "ice" + square, 'c': "conveyor" + square},
		Files:  map[string]string{"game.toml": "variables = { dash = 1, wall-jump = 1, double-jump = 1, dive = 1, extra-hearts = 17 }"},
	}
	cut = whole
	cut.At, cut.Text, cut.Rooms = &image.Point{}, strings.Join(parts[0], "\n"), map[string]level{}
	for i := 1; i < 4; i++ {
		cut.Rooms[fmt.Sprint("room", i)] = level{At: &image.Point{X: i % 2 * cols / 2, Y: i / 2 * rows / 2}, Text: strings.Join(parts[i], "\n")}
	}
	return whole, cut
}

func mash(random *rand.Rand) string {
	var script strings.Builder
	for range 60 {
		ways, buttons := []string{"left", "right", "right", "up", "down", "run"}, []string{"", "", "+jump", "+jump", "+run+jump", "+dash", "+up"}
		step := slices.Compact(slices.Sorted(strings.SplitSeq(ways[random.IntN(len(ways))]+buttons[random.IntN(len(buttons))], "+")))
		fmt.Fprintf(&script, "%s*%d ", strings.Join(step, "+"), 1+random.IntN(30))
	}
	return script.String()
}

func TestTilesPlayAlikeWhetherOrNotAMapIsCutIntoRooms(t *testing.T) {
	for seed := range *jumbles / 10 {
		random := rand.New(rand.NewPCG(seed, 0))
		whole, cut := quarters(random, `###--HHHwwwic^*/\12`)
		one, four := whole.Stage(t, genre).NewWorld(1, nil), cut.Stage(t, genre).NewWorld(1, nil)
		script, err := replay.ParseScript(mash(random), one.Stage.Game.Actions)
		if err != nil {
			t.Fatal(err)
		}
		for input := range script.Inputs() {
			one.Step(input)
			if four.Step(input); one.Outcome() == sim.Playing && (inWorld(one) != inWorld(four) || one.Hurts() != four.Hurts() || one.Score() != four.Score()) {
				t.Errorf("seed %d, tick %d: the hero is at %v (%s), and among rooms at %v (%s)\n%s", seed, one.Tick(),
					inWorld(one), one.State(one.Player()), inWorld(four), four.State(four.Player()), whole.Text)
				break
			}
		}
	}
}

func TestALadderHasATopAtAnEdgeOnlyIfItEndsThere(t *testing.T) {
	for above, feet := range map[string]int{"...": 0, ".H.": 48} {
		p := level{
			At: &image.Point{}, Text: ".H.\n...\n.P.\n###", Rooms: map[string]level{"top": {At: &image.Point{Y: -2}, Text: "...\n" + above}},
		}.Start(t, genre)
		p.World.Teleport(p.World.Stage.Room("top"), fix.V(24, 24))
		equal(t, "the feet under "+above, inWorld(p.Run("wait*60").World).Y, fix.Int(feet))
	}
}

func TestADoorOfTheRoomAboveStopsAHeroWhoWalksAlongALift(t *testing.T) {
	l := shaft(rectangle("lift", 32, 8, "dy=-6", "speed=0.125"), nil)
	l.Rooms["top"] = level{At: l.Rooms["top"].At, Text: strings.Repeat("#....#\n", 6) + "##.D##"}
	l.Objects['D'] = rectangle("door", 16, 16)
	l.BothWays(t, genre, func(t *testing.T, p *play) {
		entered := watchRooms(t, p)
		x := p.Run("wait*640").World.Player().Pos.X
		equal(t, "the way walked", p.Run("right*30").World.Player().Pos.X-x, p.Forward().Times(fix.Int(2)))
		equal(t, "the rooms entered", *entered, "")
	})
}

func TestBlocksAndEnemiesStandOnTheTopOfTheRoomBelow(t *testing.T) {
	level{
		At: &image.Point{}, Text: "..........\n.Pb..#..w.", Objects: objects{'b': object("block"), 'w': object("walker"), 'D': rectangle("door", 16, 16)},
		Rooms: map[string]level{"below": {At: &image.Point{Y: 2}, Text: "####D#####\n.........."}},
	}.BothWays(t, genre, func(t *testing.T, p *play) {
		from := simtest.First[behaviour.Enemy](p).Pos
		p.Run("right*200")
		equal(t, "the way that the block went", simtest.First[behaviour.Enemy](p).Pos.Sub(from), fix.Vec{X: p.Forward().Times(fix.Int(32))})
		equal(t, "the walker's feet", simtest.First[platformer.Walker](p).Feet().Y, fix.Int(32))
	})
}

func TestALiftThatRunsTheHeroIntoADoorOfTheRoomAboveStaysInPlay(t *testing.T) {
	l := hatch(rectangle("lift", 32, 8, "dx=1", "speed=1"), nil)
	l.Text, l.Objects['D'] = "#....#\n#.P..#\n#..D.#", rectangle("door", 16, 16)
	l.Rooms["below"] = level{At: &image.Point{Y: 3}, Text: "##o###\n#....#\n######"}
	p := l.Start(t, genre)
	entered := watchRooms(t, p)
	p.Run("wait*24")
	equal(t, "the rooms entered", *entered, "below")
}

func TestARoomsHashCountsThePlatformsThatItStandsOn(t *testing.T) {
	hashOver := func(thing simtest.Object) uint64 { return hatch(thing, nil).Stage(t, genre).RoomHashes()[0] }
	equal(t, "a narrower lift making no difference", hashOver(rectangle("lift", 32, 8)) == hashOver(rectangle("lift", 16, 8)), false)
	equal(t, "a narrower goal making no difference", hashOver(rectangle("goal", 32, 8)) == hashOver(rectangle("goal", 16, 8)), true)
}

func TestAHeroWhoRisesThroughAnExitGetsNoSecondJump(t *testing.T) {
	riseWith := func(script string) fix.Num {
		door, spot := rectangle("exit", 16, 16, "at=spot"), simtest.Object{Class: "entrance", Name: "spot"}
		p := level{Text: strings.Repeat("......\n", 10) + ".e....\n.P..n.\n######", Objects: objects{'e': door, 'n': spot}}.Start(t, genre)
		return riseOf(p, script)
	}
	equal(t, "the rise with a second press", riseWith("jump wait*3 jump*40") <= riseWith("jump*44"), true)
}
