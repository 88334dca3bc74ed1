package parts_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// first returns the first actor of a kind in the room.
func first(t *testing.T, w *sim.World, kind string) *sim.Actor {
	t.Helper()
	for _, a := range w.Listed() {
		if w.Kind(a).Name == kind {
			return a
		}
	}
	t.Fatalf("there is no %s", kind)
	return nil
}

func state(t *testing.T, w *sim.World, kind string) string {
	t.Helper()
	return w.State(first(t, w, kind))
}

func TestADoorTakesAKeyAndStaysOpen(t *testing.T) {
	l := level{Text: `
		......D...
		..........
		k..P.....x
		##########`,
		Objects: objects{'D': zone("door", 1, 3), 'k': object("key")}}
	l.BothWays(t, genre, func(t *testing.T, p *play) {
		p.Run("right*90")
		equal(t, "the door", state(t, p.World, "door"), "locked")
		equal(t, "the rattles", p.Heard("locked"), 1)
		p.Run("left*150")
		variables(t, p.World, map[string]int{"keys": 1})
		p.Run("right*220").EndsOnMark()
		variables(t, p.World, map[string]int{})
		equal(t, "the doors", count(p.World, "door"), 0)
		equal(t, "the doors in a later try", count(p.World.Stage.NewWorld(0, p.World.Progress()), "door"), 0)
	})
}

func TestADoorThatKeepsItsKey(t *testing.T) {
	p := level{Text: `
		...D..D..
		Pk......x
		#########`,
		Objects: objects{'D': zone("door", 1, 2, "key=gold", "keep=true"), 'k': object("key", "gives=gold")}}.Start(t, genre)
	p.Run("right*200").EndsOnMark()
	variables(t, p.World, map[string]int{"gold": 1})
}

func TestADoorAtTheEdgeOfARoomHolds(t *testing.T) {
	for keys, want := range map[string]string{"0": "level", "1": "east"} {
		p := level{Text: `
			....
			P...
			####`, At: &image.Point{},
			Rooms:   rooms{"east": {Text: "D...\n....\n####", At: &image.Point{X: 4}}},
			Objects: objects{'D': zone("door", 1, 2)}, Files: files{"game.toml": "variables.keys = " + keys}}.Start(t, genre)
		furthest := fix.Num(0)
		p.EachTick = func() {
			if p.World.Room.Name == "east" {
				furthest = max(furthest, p.World.Player().Pos.X)
			}
		}
		p.Run("right+run*300 wait*30")
		equal(t, "the room", p.World.Room.Name, want)
		equal(t, "having got in", furthest > 0, keys == "1")
		equal(t, "the outcome", p.World.Outcome(), sim.Playing)
	}
}

// doorOverTheEdge has a walker, and a room beside it that begins with a thing of a class.
func doorOverTheEdge(class string) level {
	return level{Text: "w#....\n##P...\n######", At: &image.Point{},
		Rooms:   rooms{"east": {Text: "D...\n....\n####", At: &image.Point{X: 6}}},
		Objects: objects{'D': zone(class, 1, 2), 'w': object("walker")}}
}

func TestALockedDoorOverTheEdgeKeepsThePlayerInTheirRoom(t *testing.T) {
	doorOverTheEdge("door").BothWays(t, genre, func(t *testing.T, p *play) {
		w := p.World
		p.EachTick = func() {
			slid := slices.ContainsFunc(w.Events(), func(e sim.Event) bool { return e.Kind == sim.EventEdge })
			if w.Room.Index != 0 || slid || int(first(t, w, "walker").Age) != w.Tick() {
				t.Fatalf("the room was left on tick %d", w.Tick())
			}
		}
		p.Run("right*200")
		equal(t, "the door being heard", p.Heard("locked") > 0, true)
		equal(t, "its room being on the map", w.Visited(w.Stage.Rooms[1]), false)
		simtest.Deterministic(t, w.Stage, 1, "right*100 left*200")
	})
}

func TestAWallOverTheEdgeStillAnswersATouch(t *testing.T) {
	for verb, answered := range map[string]func(w *sim.World) bool{
		`"say", text = "No."`:     func(w *sim.World) bool { return w.Holding() != nil },
		`"set", change = "knock"`: func(w *sim.World) bool { return w.Variable("knock") == 1 },
		`"hurt"`:                  (*sim.World).Harmed,
		`"win"`:                   func(w *sim.World) bool { return w.Outcome() == sim.Won },
	} {
		l := doorOverTheEdge("wall")
		l.Files = files{"things/wall.toml": `sprite = "door"
			zone = true
			solid = true
			state.idle.on = [{ when = "touched", go = "answer" }]
			state.answer.do = [{ verb = ` + verb + ` }]`}
		equal(t, "the answer to "+verb, answered(l.Start(t, genre).Run("right*200").World), true)
	}
}

func TestThePlayerCanJumpOffALockedTrapdoorOverTheEdge(t *testing.T) {
	for wait := range 10 {
		p := level{Text: "......\n.P....\n#.####", At: &image.Point{},
			Rooms:   rooms{"below": {Text: "#D####\n......\n######", At: &image.Point{Y: 3}}},
			Objects: objects{'D': zone("door", 1, 1)}}.Start(t, genre)
		p.EachTick = func() { equal(t, "the room", p.World.Room.Name, "level") }
		p.Run(fmt.Sprintf("wait*%d right+jump*40 wait*30", 60+wait))
		equal(t, "the feet", p.World.Player().Feet().Y, fix.Int(32))
	}
}

func TestATrapdoorOverTheEdgePutsNobodyBackInsideSomethingSolid(t *testing.T) {
	for wait := range 12 {
		p := level{Text: "#PD#\n#..#", At: &image.Point{},
			Rooms:   rooms{"below": {Text: "#T.#\n####", At: &image.Point{Y: 2}}},
			Objects: objects{'D': zone("door", 1, 1), 'T': zone("door", 2, 1)}}.Start(t, genre)
		platformer.HeroOf(p.Run("wait*20").World).Grow(p.World)
		equal(t, "the outcome", p.Run(fmt.Sprintf("wait*%d right*90", 20+wait)).World.Outcome(), sim.Playing)
	}
}

func TestADoorThatAppearsOnABlockWaitsToBeSolid(t *testing.T) {
	p := level{Text: "Pb.D..\n######", Objects: objects{'b': object("block"), 'D': zone("door", 1, 1, "if=late")}}.Start(t, genre)
	p.Run("right*30").World.SetVariable("late", 1)
	equal(t, "the blocks", count(p.Run("wait*10").World, "block"), 1)
}

func TestAThinDoorAtTheEdgeOfARoomHoldsAtAnySpeed(t *testing.T) {
	door := object("door")
	door.Width, door.Height = 2, 32
	for wait := range 12 {
		p := level{Text: "..........\nP.........\n##########", At: &image.Point{},
			Rooms:   rooms{"east": {Text: "D.G.\n....\n####", At: &image.Point{X: 10}}},
			Objects: objects{'D': door}, Files: files{"game.toml": "variables.dash = true"}}.Start(t, genre)
		p.Run(fmt.Sprintf("right+run*%d ", 50+wait) + strings.Repeat("right+dash right+run*30 ", 4) + "wait*30")
		equal(t, "the room", p.World.Room.Name, "level")
	}
}

func TestAGateWaitsToCloseUntilNobodyIsInIt(t *testing.T) {
	p := level{Text: `
		...g.....
		Ps.......
		#########`,
		Objects: objects{'g': zone("gate", 3, 2, "open=lamp"), 's': object("switch", "variable=lamp", "ticks=90")}}.Start(t, genre)
	w := p.World
	equal(t, "the gate", state(t, w, "gate"), "shut")
	p.Until("right", func() bool { return w.Player().Pos.X > fix.Int(52) }).Run("wait*200")
	variables(t, w, map[string]int{})
	equal(t, "the gate", state(t, w, "gate"), "open")
	equal(t, "the switch", state(t, w, "switch"), "off")
	p.Run("right*90 left*120")
	equal(t, "the gate", state(t, w, "gate"), "shut")
	equal(t, "the hero's place", w.Player().Pos.X, fix.Int(96))
}

func TestASwitchTurnsOnAndOff(t *testing.T) {
	for once, want := range map[string]map[string]int{"false": {}, "true": {"red": 1}} {
		p := level{Text: "P.s...\n######", Objects: objects{'s': object("switch", "variable=red", "once="+once)}}.Start(t, genre)
		variables(t, p.Run("right*90").World, map[string]int{"red": 1})
		variables(t, p.Run("left*120").World, want)
	}
}

func TestASwitchsTimeRunsOutInAnotherRoom(t *testing.T) {
	p := level{Text: "Ps.e\n####", Rooms: rooms{"b": {Text: "a.c.\n####"}}, Objects: objects{
		's': object("switch", "variable=red", "ticks=200"), 'e': zone("exit", 1, 1, "to=b", "at=in"),
		'a': object("entrance", "name=in"), 'c': object("checkpoint"),
	}}.Start(t, genre)
	p.Until("right", func() bool { return p.World.Variable("red") == 1 })
	set := p.World.Tick()
	p.Until("right", p.World.JustSaved)
	equal(t, "what a checkpoint keeps of it", p.World.Progress().Variables["red"], 0)
	p.Until("wait", func() bool { return p.World.Variable("red") == 0 })
	equal(t, "how long it lasted", p.World.Tick()-set, 200)
}

func TestABlockIsPushedOntoAPlateAndStoodOn(t *testing.T) {
	l := level{Text: `
		.......#
		.......#
		.......#
		P.b...p#
		########`,
		Objects: objects{'b': object("block"), 'p': object("plate", "heavy=true")}}
	l.BothWays(t, genre, func(t *testing.T, p *play) {
		variables(t, p.Run("right*200").World, map[string]int{"plates": 1})
		p.Run("right+jump*20 right*30")
		equal(t, "the hero's feet", p.World.Player().Feet().Y, fix.Int(48))
		equal(t, "what a checkpoint keeps of it", len(p.World.Progress().Variables), 0)
	})
}

func TestAPlateLetsGoWhenItsRoomIsLeft(t *testing.T) {
	p := level{Text: "P.e.b\n#####", Rooms: rooms{"b": {Text: "a.\n##"}}, Objects: objects{
		'e': zone("exit", 1, 1, "to=b", "at=in"), 'a': object("entrance", "name=in"), 'b': object("weighted"),
	}, Files: files{"things/weighted.toml": "sprite = 'plate'\nstate.down.adds = 'plates'"}}.Start(t, genre)
	variables(t, p.World, map[string]int{"plates": 1})
	variables(t, p.Until("right", in(p, "b")).World, map[string]int{})
}

func TestAPlateFeelsThePlayerUnlessItIsHeavy(t *testing.T) {
	for heavy, want := range map[string]int{"false": 1, "true": 0} {
		p := level{Text: "P.p\n###", Objects: objects{'p': object("plate", "heavy="+heavy)}}.Start(t, genre)
		equal(t, "plates", p.Run("right*60").World.Variable("plates"), want)
		equal(t, "plates", p.Run("left*60").World.Variable("plates"), 0)
	}
}

func TestABlockFallsIntoAHoleThatItJustFits(t *testing.T) {
	l := level{Text: `
		P.b.....x
		#####.###
		#########`, Objects: objects{'b': object("block")}}
	l.BothWays(t, genre, func(t *testing.T, p *play) {
		p.Run("right*240").EndsOnMark()
		equal(t, "the block's top", first(t, p.World, "block").Pos.Y, fix.Int(16))
	})
}

func TestAStackOfBlocksRidesALift(t *testing.T) {
	p := level{Text: `
		.P......
		.b......
		.b......
		L.......
		........`, Objects: objects{'b': object("block"), 'L': {Class: "lift", Width: 48, Height: 8, Properties: map[string]string{"dx": "4", "dy": "-0.1"}}}}.Start(t, genre)
	p.Run("wait*10")
	lift := first(t, p.World, "lift")
	offset := p.World.Player().Pos.Sub(lift.Pos)
	p.Run("wait*200")
	equal(t, "the hero's place on the lift", p.World.Player().Pos.Sub(lift.Pos), offset)
	equal(t, "the blocks", count(p.World, "block"), 2)
}

func TestASpringThrowsToItsHeightWhateverIsHeld(t *testing.T) {
	for _, script := range []string{"right*20 wait*60", "right*20 jump*60"} {
		p := level{Text: "..\n..\n..\n..\n..\n..\n..\n..\nPs\n##", Objects: objects{'s': object("spring", "height=6")}}.Start(t, genre)
		top := fix.Max
		p.EachTick = func() { top = min(top, p.World.Player().Feet().Y) }
		if p.Run(script); top > fix.Int(3*16) || top < fix.Int(2*16+4) {
			t.Errorf("%s: the feet rose to %v; want just over 48", script, top)
		}
	}
}

func TestATriggerActsOnceOrEachTime(t *testing.T) {
	for once, want := range map[string]int{"true": 1, "false": 3} {
		p := level{Text: "P..t...\n#######", Objects: objects{'t': zone("trigger", 1, 1, "sets=laps += 1", "once="+once)}}.Start(t, genre)
		variables(t, p.Run("right*100 left*120 right*120").World, map[string]int{"laps": want})
	}
}

func TestAThingThatAppearsOnThePlayerDoesNotCrushThem(t *testing.T) {
	p := level{Text: "..D....\nP..t...\n#######", Objects: objects{
		't': zone("trigger", 1, 1, "sets=shut"), 'D': zone("door", 3, 2, "if=shut"),
	}}.Start(t, genre)
	p.Run("right*120 left*120")
	equal(t, "the outcome", p.World.Outcome(), sim.Playing)
	equal(t, "the hero's place", p.World.Player().Pos.X, fix.Int(80))
}

func TestAGamesOwnKindReplacesAReadyMadeThing(t *testing.T) {
	l := level{Text: "P.D..x\n######", Objects: objects{'D': object("door")}}
	type curtain struct{ idle }
	l.Start(t, genre.With(sim.Define("door", curtain{}, sim.Traits{Size: fix.V(16, 16)}))).Run("right*120").EndsOnMark()
	for _, folder := range []string{"enemies", "things"} {
		l.Files = files{folder + "/door.toml": "touch = false\nstomp = false\n[state.shut]"}
		l.Start(t, genre).Run("right*120").EndsOnMark()
	}
}

type idle struct{ sim.Actor }

func (*idle) Update(*sim.World) {}

func TestAThingKeepsItsStateWithoutActingAgain(t *testing.T) {
	l := level{Text: "Pc.be\n#####", Rooms: rooms{"b": {Text: "..r\n###"}}, Objects: objects{
		'e': zone("exit", 1, 1, "to=b", "at=back", "name=out", "press=true"), 'r': zone("exit", 1, 1, "to=level", "at=out", "name=back", "press=true"),
		'b': object("bell"), 'c': object("checkpoint"),
	}, Files: files{"things/bell.toml": `
		sprite = "item"
		keep = true
		state.still.on = [{ when = "touched", go = "rung" }]
		state.rung.do = [{ verb = "set", change = "rings += 1" }, { verb = "set", change = "echoes += 1", after = 90 }]`}}
	p := l.Start(t, genre).Run("right*80 up wait*200 up")
	equal(t, "the bell", state(t, p.World, "bell"), "rung")
	variables(t, p.World, map[string]int{"rings": 1})
	variables(t, p.Run("wait*200 up wait up wait*200").World, map[string]int{"rings": 1, "echoes": 1})

	run := replay.NewRun(p.World.Stage, 0, p.World.Progress(), false)
	step(t, run, "wait*200")
	equal(t, "the bell in a later try", state(t, run.World, "bell"), "rung")
	variables(t, run.World, map[string]int{"rings": 1, "echoes": 1})
}

func TestAPlatformFollowsAPathInTheMap(t *testing.T) {
	l := level{Text: `
		..........
		..........
		.......x..
		.P........
		.f........
		.t........`, Objects: objects{'f': object("ferry", "track=track"), 't': {Name: "track", Path: []image.Point{{X: 96}, {X: 96, Y: -32}}}},
		Files: files{"things/ferry.toml": `
			sprite = "block"
			platform = true
			properties.track = ""
			state.go = { do = [{ verb = "move", path = "$track", speed = 1.5 }], on = [{ when = "arrived", go = "there" }] }
			[state.there]`}}
	l.BothWays(t, genre, func(t *testing.T, p *play) {
		p.Run("wait*120").EndsOnMark()
		equal(t, "the ferry", state(t, p.World, "ferry"), "there")
	})
}

func TestAWallOfTilesWaitsForThePlayerToLeave(t *testing.T) {
	p := level{Text: "P..w....\n########", Objects: objects{'w': zone("seal", 2, 1)}, Files: files{"things/seal.toml": `
		sprite = ""
		zone = true
		state.open.on = [{ when = "touched", go = "shut" }]
		state.shut.do = [{ verb = "tile", role = "solid" }, { verb = "set", change = "sealed" }]`}}.Start(t, genre)
	p.Until("right", func() bool { return p.World.Player().Pos.X > fix.Int(38) })
	variables(t, p.World, map[string]int{})
	variables(t, p.Run("left*90 right*90").World, map[string]int{"sealed": 1})
	equal(t, "the hero's place", p.World.Player().Pos.X, fix.Int(36))
}

func TestThingsWorkFromAbove(t *testing.T) {
	p := level{Text: `
		##########
		#P.b.p#.s#
		#.....g..#
		##########`, Objects: objects{
		'b': object("block"), 'p': object("plate", "heavy=true"), 'g': zone("gate", 1, 1, "open=plates"), 's': object("switch", "variable=lamp"),
	}}.Start(t, arena.Genre())
	w := p.World
	p.Run("up*2 right*150")
	equal(t, "the block", first(t, w, "block").Pos, fix.V(80, 16))
	variables(t, w, map[string]int{"plates": 1})
	p.Run("down*20 right*20 up*7 stick:0+fire wait*20")
	variables(t, w, map[string]int{"plates": 1, "lamp": 1})
	equal(t, "the switches that are left", count(w, "switch"), 1)
	simtest.Deterministic(t, w.Stage, 1, "up*2 right*150 down*20 right*20")
}

func TestSlipsInThings(t *testing.T) {
	with := func(o simtest.Object, f files) level {
		return level{Text: "P.o\n###", Objects: objects{'o': o}, Files: f}
	}
	own := func(table string) level {
		return with(object("own"), files{"things/own.toml": "sprite = ''\n" + table})
	}
	for want, l := range map[string]level{
		`level.tmx: object 2 (gate): property "open" is "a +"; "+", at character 3`:                      with(object("gate", "open=a +"), nil),
		`object 2 (door): property "keep" is "maybe"; it must be true or false`:                          with(object("door", "keep=maybe"), nil),
		`object 2 (spring): property "height" is "900"; "height" is 900; it must be`:                     with(object("spring", "height=900"), nil),
		`object 2 (npc): property "talk" is "shp"; there is no conversation "shp"; did you mean "shop"?`: with(object("npc", "talk=shp"), files{"talk/shop.toml": "[[line]]\ntext = 'Hi'"}),
		`things/own.toml:2: "if" is "a &&"; "&&", at character 3, cannot stand there; write "and"`:       own(`state.a.on = [{ if = "a &&", go = "a" }]`),
		`things/own.toml:2: "move" needs either "by" or "path"`:                                          own(`state.a.do = [{ verb = "move" }]`),
		`object 2 (own): things/own.toml:2: levels/level.tmx has no object named "x"`:                    own(`state.a.do = [{ verb = "move", path = "x" }]`),
		`things/own.toml:2: there is no role "soild"; did you mean "solid"?`:                             own(`state.a.do = [{ verb = "tile", role = "soild" }]`),
		`object 2 (own): "to": there is no map "attic"`:                                                  own(`state.a.do = [{ verb = "go", to = "attic" }]`),
		`things/own.toml:2: there is no tune "x"`:                                                        own(`state.a.do = [{ verb = "music", name = "x" }]`),
		`things/own.toml:2: the property "a" is a list`:                                                  own("properties.a = [1]\n[state.a]"),
		`things/own.toml: enemies/own.toml has the same name`:                                            with(object("own"), files{"things/own.toml": "[state.a]", "enemies/own.toml": "[state.a]"}),
	} {
		fails(t, l, want)
	}
	warnings := with(object("gate"), nil).Stage(t, genre).Warnings
	equal(t, "the warning", warnings.Error(), `levels/level.tmx: object 2 (gate): it has nothing to do; set its property "open"`)
}

func TestATableThatSpawnsSolidThingsForEverStopsAtTheLimit(t *testing.T) {
	p := level{Text: "P....o\n######", Objects: objects{'o': object("own")}, Files: files{"things/own.toml": `
		sprite = ""
		platform = true
		state.a.do = [{ verb = "spawn", kind = "own", every = 1, count = 256, most = 256 }, { verb = "say", talk = "round", every = 1 }]`,
		"talk/round.toml": "[[line]]\nlabel = 'a'\nif = 'not never'\ngo = 'a'"}}.Start(t, genre)
	equal(t, "the things", count(p.Run("wait*3").World, "own"), 256)
}

func TestAnotherEnginesThingsAreSceneryInABareMap(t *testing.T) {
	for row, want := range map[string]string{
		"PzexditngG": "hero goal", "PzkdD....G": "hero key door goal", "PzIdb....G": "hero item door block goal", "P.d.e....G": "hero door exit goal",
	} {
		folder, err := level{Text: row + "\n##########", Objects: objects{
			'z': object("zombie"), 'e': object("exit"), 'x': object("exit", "map=next.json"), 'd': object("door"), 'D': object("door", "house=3"),
			'i': object("item"), 'I': object("item", "gives=keys"), 't': object("trigger", "script=a.lua"), 'n': object("npc"),
			'g': object("gate"), 'k': object("key"), 'b': object("block"),
		}}.FS(genre)
		if err != nil {
			t.Fatal(err)
		}
		game, err := sim.OpenMap(content.Folder{FS: folder, Dir: "levels"}, "level.tmx", content.MapFlags{}, genre)
		if err != nil {
			t.Fatal(err)
		}
		stage, err := game.Stage("")
		if err != nil {
			t.Fatal(err)
		}
		var kinds []string
		for _, placed := range stage.Rooms[0].Placed() {
			kinds = append(kinds, placed.Kind.Name)
		}
		equal(t, "the cast of "+row, strings.Join(kinds, " "), want)
	}
}

func TestSetsOnWhatNeverGoesIsWarnedOf(t *testing.T) {
	for class, want := range map[string]bool{"switch": true, "plate": true, "spring": true, "checkpoint": true, "door": false, "key": false, "walker": false} {
		warnings := level{Text: "P.o\n###", Objects: objects{'o': object(class, "sets=lamp")}}.Stage(t, genre).Warnings
		equal(t, "the warning for a "+class, strings.Contains(warnings.Error(), `"sets" acts when`), want)
	}
}

func TestATriggerSaysItsTextAndThenItsTalk(t *testing.T) {
	p := level{Text: "Pt.\n###", Objects: objects{'t': zone("trigger", 1, 1, "text=Hush.", "talk=owl")},
		Files: files{"talk/owl.toml": "[[line]]\ntext = 'Hoo.'\nsets = 'heard'"}}.Start(t, genre).Run("right*30")
	variables(t, p.World, nil)
	variables(t, p.Run("jump wait").World, map[string]int{"heard": 1})
	equal(t, "being held", p.Run("jump wait").World.Holding() != nil, false)
}

func TestASolidLiftOrAMessageThatAppearsOnThePlayerDoesNotCrushThem(t *testing.T) {
	for _, block := range []simtest.Object{zone("lift", 1, 1, "solid=true"), object("message", "text=Hi")} {
		p := level{Text: "....\nP...\n####", At: &image.Point{}, Objects: objects{'B': block},
			Rooms: rooms{"east": {Text: "....\nB..G\n####", At: &image.Point{X: 4}}}}.Start(t, genre).Run("right*200 wait*30")
		equal(t, "the outcome at a room's edge", p.World.Outcome(), sim.Playing)
		equal(t, "the room", p.World.Room.Name, "level")

		block.Properties["if"] = "shut"
		p = level{Text: "..t...\nP.B...\n######", Objects: objects{'t': zone("trigger", 1, 2, "sets=shut"), 'B': block}}.Start(t, genre)
		p.Run("right*120 left*120")
		equal(t, "the hero's place", p.World.Player().Pos.X, fix.Int(48))
	}
}

func TestATickAfterARestoreFindsTheSolidThingsAfresh(t *testing.T) {
	for name, table := range map[string]string{
		"a solid thing that moves": `solid = true
			walls = true
			state.go.do = [{ verb = "drift", speed = 2 }, { verb = "set", change = "lamp", after = 40 }]`,
		"a spawn at the end of a hold": `state.go.do = [
			{ verb = "set", change = "lamp" },
			{ verb = "say", text = "Look.", after = 10 },
			{ verb = "spawn", kind = "key", from = [32, 0], after = 10 }]`,
	} {
		p := level{
			Text: "P.t.g...", Objects: objects{'t': object("tester"), 'g': zone("gate", 1, 1, "open=lamp")},
			Files: files{"things/tester.toml": "sprite = ''\n" + table},
		}.Start(t, arena.Genre())
		w := p.World
		states, inputs, hashes := []sim.Snapshot{w.Save(nil)}, []sim.Input{}, []uint64{}
		p.EachTick = func() {
			states, inputs, hashes = append(states, w.Save(nil)), append(inputs, w.Input()), append(hashes, w.Hash())
		}
		p.Run("wait*20 fire wait*60")
		for tick, input := range inputs {
			for _, elsewhen := range []sim.Snapshot{states[0], states[len(inputs)]} {
				w.Restore(elsewhen)
				w.Step(sim.Input{})
				w.Restore(states[tick])
				if w.Step(input); w.Hash() != hashes[tick] {
					t.Fatalf("%s: tick %d depends on what was played before the restore", name, tick+1)
				}
			}
		}
	}
}

func TestAnEnemyThatEntersLateAddsOnlyWhileItIsThere(t *testing.T) {
	p := level{
		Text: "P....e", Objects: objects{'e': object("guard", "at=10")},
		Files: files{"enemies/guard.toml": "sprite = 'pulsar'\n[state.idle]\nadds = 'guards'"},
	}.Start(t, arena.Genre())
	variables(t, p.World, map[string]int{})
	variables(t, p.Run("wait*10").World, map[string]int{"guards": 1})
	variables(t, p.Run("stick:0+fire*60").World, map[string]int{})
}

func TestAThingThatStandsStillFacesAlongItsHeading(t *testing.T) {
	for _, c := range []struct {
		genre   sim.Genre
		heading []string
		want    fix.Vec
	}{
		{genre, nil, fix.V(1, 0)},
		{genre, []string{"heading=180"}, fix.V(-1, 0)},
		{adventure.Genre(), nil, fix.V(0, 1)},
		{adventure.Genre(), []string{"heading=0"}, fix.V(1, 0)},
		{adventure.Genre(), []string{"heading=180"}, fix.V(-1, 0)},
		{adventure.Genre(), []string{"heading=270"}, fix.V(0, -1)},
	} {
		w := level{Text: "P..n\n####", Objects: objects{'n': object("npc", append(c.heading, "text=Hello")...)}}.Start(t, c.genre).Run("wait*5").World
		equal(t, fmt.Sprint("the way that it faces with ", c.heading), first(t, w, "npc").Ahead(fix.One), c.want)
		for kind, want := range map[string]bool{"npc": true, "gate": false, "block": false} {
			offered := slices.ContainsFunc(w.Stage.Game.Kind(kind).Properties(), func(p sim.Property) bool { return p.Name == "heading" })
			equal(t, "a heading being offered to the "+kind, offered, want)
		}
	}
}
