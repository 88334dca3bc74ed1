package adventure_test

import (
	"image"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func tables(p *simtest.Play) []*behaviour.Enemy { return simtest.All[behaviour.Enemy](p) }

func TestABlockSlidesExactlyOneCell(t *testing.T) {
	for way, by := range map[string]fix.Vec{"right": fix.V(16, 0), "left": fix.V(-16, 0), "up": fix.V(0, -16), "down": fix.V(0, 16)} {
		bothWays(t, level("", ".....\n..b..\n.bPb.\n..b..\n....."), func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
			p.Until(way, func() bool { return p.World.State(&hero.Actor) == "push" })
			pushed := hero.Centre().Add(hero.Ahead(content.TileSide))
			for _, block := range tables(p) {
				if from := block.Pos; block.Box().Contains(pushed) {
					p.Run(way + "*5 wait*30")
					expect(t, "the move after a brief push", block.Pos, from)
					p.Run(way + "*9 wait*30")
					expect(t, "the move", block.Pos.Sub(from), fix.Vec{X: p.Forward().Times(by.X), Y: by.Y})
					return
				}
			}
			t.Error("no block is ahead")
		})
	}
}

func TestWhatStopsABlock(t *testing.T) {
	for _, text := range []string{"Pxb#", "Pxbb.", "Pxb", "Pxb~", "Pxb>.", "PxbD.", "Pxb%", "P.bx.#", "Pbx_#"} {
		bothWays(t, level("", text), func(_ *testing.T, p *simtest.Play, _ *adventure.Hero) { p.Run("right*200").EndsOnMark() })
	}
}

func TestABlockFallsIntoAPitAndCrushesAnEnemy(t *testing.T) {
	for text, left := range map[string]int{"Pb.O": 0, "Pb.e#": 1} {
		bothWays(t, level("", text), func(t *testing.T, p *simtest.Play, _ *adventure.Hero) {
			expect(t, "what is left", len(tables(p.Run("right*45 wait*30"))), left)
		})
	}
}

func TestBlocksAndPlatesSnapToTheCellAboveTheirPoint(t *testing.T) {
	l := level("", "P....\n.....\n.....")
	folder, err := l.FS(adventure.Genre())
	if err != nil {
		t.Fatal(err)
	}
	p := simtest.Start(t, withObjects(t, folder, `<object id="8" type="block" x="45" y="30"><point/></object>
		<object id="9" type="plate" x="33" y="32"><point/></object>`), 1)
	for _, thing := range tables(p) {
		expect(t, "its body", thing.Box(), content.CellBox(2, 1))
	}
	expect(t, "plates", p.Run("wait").World.Variable("plates"), 1)
}

func TestABlockHoldsAGateOpen(t *testing.T) {
	bothWays(t, level("", "Pb_#\n...#\n#|##\n#G##"), func(t *testing.T, p *simtest.Play, _ *adventure.Hero) {
		expect(t, "the outcome", p.Run("right*26 down*120").World.Outcome(), sim.Won)
	})
}

func TestBlocksAreAfreshWithTheirRoom(t *testing.T) {
	l := level("", "Pb.#")
	l.At, l.Rooms = &image.Point{}, map[string]simtest.Level{"west": {Text: "..", At: &image.Point{X: -2}}}
	bothWays(t, l, func(t *testing.T, p *simtest.Play, _ *adventure.Hero) {
		from := tables(p)[0].Pos
		p.Run("right*60 left*40").Until("right", func() bool { return p.World.Room.Index == 0 })
		expect(t, "the block's place", tables(p)[0].Pos, from)
	})
}

func TestUseTalksAndOpensExits(t *testing.T) {
	l := level("", "Pn.E#a", objects{
		'n': {Class: "npc", Properties: props{"text": "Hello", "sets": "met"}}, 'a': {Class: "entrance", Name: "a"},
		'E': {Class: "exit", Width: 16, Height: 16, Properties: props{"at": "a", "press": "true"}},
	})
	bothWays(t, l, func(t *testing.T, p *simtest.Play, _ *adventure.Hero) {
		expect(t, "whether up talks", p.Run("up wait*2").World.Holding() != nil, false)
		expect(t, "whether use talks", p.Run("use wait*2").World.Holding() != nil, true)
		expect(t, "the way that the speaker faces", tables(p)[0].Ahead(1).X, -p.Forward().Times(1))
		expect(t, "met", p.Run("use wait*2").World.Variable("met"), 1)
		p.Run("right*60")
		expect(t, "whether the exit is taken", moved(p, "use").X > fix.Int(24), true)
	})
}

func TestSpringsAndRaftsCrossPits(t *testing.T) {
	l := level("", "P.sOOx.#", objects{'s': {Class: "spring", Properties: props{"height": "8"}}})
	bothWays(t, l, func(_ *testing.T, p *simtest.Play, _ *adventure.Hero) { p.Run("right*24 wait*60").EndsOnMark() })

	l = level("", "P\nr\nO\n~\nO\nx", objects{'r': {Class: "raft", Width: 16, Height: 16}})
	l.Files["things/raft.toml"] = `sprite = "block"
		zone = true
		platform = true
		state.moored.on = [{ when = "stood-on", go = "sailing" }]
		state.sailing.do = [{ verb = "move", by = [0, 64] }]`
	bothWays(t, l, func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
		p.Run("down*10 wait*90").EndsOnMark()
		expect(t, "the hearts", hero.Lives, 3)
	})
}

func TestAFallNeverPutsTheHeroBackOnASpring(t *testing.T) {
	springs := objects{'s': {Class: "spring"}}
	overTheEdge := level("", "P.", springs)
	overTheEdge.At, overTheEdge.Rooms = &image.Point{}, map[string]simtest.Level{"east": {Text: "sOOOOO#", At: &image.Point{X: 2}}}
	for _, l := range []simtest.Level{level("", "P.sOOOOO#", springs), overTheEdge} {
		bothWays(t, l, func(t *testing.T, p *simtest.Play, _ *adventure.Hero) {
			expect(t, "the falls", p.Run("right*24 wait*300").Heard("fall"), 1)
		})
	}
}

func TestAFallNeverPutsTheHeroBackInAShutGate(t *testing.T) {
	l := level("", "P.s", objects{
		's': {Class: "switch", Properties: props{"ticks": "65"}},
		'g': {Class: "gate", Width: 16, Height: 16, Properties: props{"open": "switch"}},
	})
	l.At, l.Rooms = &image.Point{}, map[string]simtest.Level{"east": {Text: "gOOOO", At: &image.Point{X: 3}}}
	l.Files["game.toml"] = "variables.dash = true"
	bothWays(t, l, func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
		p.Until("right", func() bool { return p.World.Room.Name == "east" })
		p.EachTick = func() { expect(t, "whether the hero is clear", physics.Clear(p.World, hero.Box()), true) }
		p.Run("right*5 dash wait*90")
		expect(t, "the hearts", hero.Lives, 2)
	})
}

func TestAHeroInTheAirIsFeltOnlyByRectangles(t *testing.T) {
	l := level("", "P.s.kw_t..#", objects{
		's': {Class: "spring", Properties: props{"height": "14"}}, 'w': {Class: "switch"},
		't': {Class: "trigger", Width: 4, Height: 16, Properties: props{"sets": "seen"}},
	})
	bothWays(t, l, func(t *testing.T, p *simtest.Play, _ *adventure.Hero) {
		p.Run("right*20 wait*60")
		for variable, want := range map[string]int{"keys": 0, "switch": 0, "seen": 1} {
			expect(t, variable, p.World.Variable(variable), want)
		}
		expect(t, "the plate's clicks", p.Heard("plate"), 0)
	})
}

func TestASpringThrowsTheHeroAsTheyLandOnIt(t *testing.T) {
	bothWays(t, level("", "P.sOOsOOO.x#", objects{'s': {Class: "spring"}}), func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
		p.Run("right*120").EndsOnMark()
		expect(t, "the hearts", hero.Lives, 3)
		expect(t, "the twangs", p.Heard("spring"), 2)
	})
}

func TestARaftLeadsNeitherUpALedgeNorOverWater(t *testing.T) {
	const raft = "sprite = \"block\"\nzone = true\nplatform = true\n"
	rafts := objects{'r': {Class: "raft", Width: 16, Height: 16}}

	l := level("", "Pr<..", rafts)
	l.Files["things/raft.toml"] = raft + `state.moored.on = [{ when = "stood-on", go = "sailing" }]
		state.sailing.do = [{ verb = "move", by = [32, 0] }]`
	p := l.Start(t, adventure.Genre()).Run("right*120")
	expect(t, "the hero's right side", p.World.Player().Box().Max.X, fix.Int(32))

	l = level("dash = true", "Pr~~..", rafts)
	l.Files["things/raft.toml"] = raft + "state.moored = {}"
	bothWays(t, l, func(t *testing.T, p *simtest.Play, _ *adventure.Hero) {
		expect(t, "whether a dash crosses", moved(p, "right*13 dash wait*80").X > fix.Int(32), false)
	})
}

func TestSomethingSolidCrushesTheHeroAgainstALedge(t *testing.T) {
	l := level("", "..>.Pr", objects{'r': {Class: "ram", Width: 16, Height: 16}})
	l.Files["things/ram.toml"] = "sprite = \"block\"\nzone = true\nsolid = true\nstate.out.do = [{ verb = \"move\", by = [-64, 0] }]"
	p := l.Start(t, adventure.Genre())
	p.Until("wait", p.World.Harmed)
	expect(t, "the hero's left side", p.World.Player().Pos.X, fix.Int(48))
}

func TestAHeroLeftAtTheWatersEdgeCannotWalkUpALedge(t *testing.T) {
	bothWays(t, level("", ".....\nvvvvv\n..P~."), func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
		hero.Pos.X += p.Forward().Times(4 * fix.One) // as a spring may land them
		p.Run("up*60")
		expect(t, "the hero's top", hero.Pos.Y, fix.Int(32))
	})
}

func TestAShutGateAtTheBottomPutsAnArrivalOnTheMap(t *testing.T) {
	l := level("", "PE#x\n###g", objects{
		'E': {Class: "exit", Width: 16, Height: 16, Properties: props{"at": "way-in"}},
		'g': {Class: "gate", Name: "way-in", Width: 16, Height: 16, Properties: props{"open": "plates"}},
	})
	bothWays(t, l, func(_ *testing.T, p *simtest.Play, _ *adventure.Hero) { p.Run("right*4 wait*10").EndsOnMark() })
}

func TestWalkersKeepToTheFloorAndFaceTheirWay(t *testing.T) {
	l := level("", "P#O\n.#.\n.#w\n.#.\n.#~", objects{'w': {Class: "pacer", Properties: props{"heading": "90"}}})
	l.Files["enemies/pacer.toml"] = "sprite = \"hero\"\nsize = [12, 12]\nstate.walk.do = [{ verb = \"walk\", speed = 1 }]"
	p := l.Start(t, adventure.Genre())
	e, shown := tables(p.Run("wait"))[0], map[string]bool{}
	for range 200 {
		if p.Run("wait"); e.Pos.Y < fix.Int(16) || e.Feet().Y > fix.Int(64) {
			t.Fatalf("it is at %v", e.Pos)
		}
		shown[p.World.Animation(&e.Actor).Name] = true
	}
	expect(t, "whether it has shown its back and its front, and no side", shown["walk-up"] && shown["walk-down"] && len(shown) == 2, true)
}

func TestActorsAreDrawnInOrderOfTheirFeet(t *testing.T) {
	l := level("", ".P.\n.t.\n...", objects{'t': {Class: "tower"}})
	l.Files["things/tower.toml"] = "size = [4, 4]\nstate.idle = {}"
	l.Files["sprites/tower.sprite.toml"] = "scale = 16\npalette.r = \"#ff0000\"\nframes.a = \"\"\"\nrrr\nrrr\nrrr\n\"\"\""
	p := l.Start(t, adventure.Genre())
	hidden := func() bool {
		at := p.World.Player().Centre().Sub(p.World.View().Min)
		pixel := simtest.Frame(t, p.World).RGBAAt(at.X.Floor(), at.Y.Floor()-2)
		return pixel.R == 255 && pixel.G == 0
	}
	expect(t, "whether the hero is hidden behind it", hidden(), true)
	p.Run("down*14")
	expect(t, "whether the hero is hidden in front of it", hidden(), false)
}

func TestABreakableTileScattersItsBurstWhichChangesNoReplay(t *testing.T) {
	hashes := map[uint64]bool{}
	for role, want := range map[string]string{"breakable": "rubble", "breakable:burst=leaves": "leaves"} {
		w := simtest.Level{Text: "Pb.G", Shapes: map[rune]string{'b': role + " 0,0 16,0 16,16 0,16"}}.Start(t, adventure.Genre()).World
		hashes[w.Stage.ContentHash()] = true
		parts.Break(w, w.Room.Bounds)
		if !slices.ContainsFunc(w.Events(), func(e sim.Event) bool { return e.Kind == sim.EventEffect && e.Name == want }) {
			t.Errorf("%s gives %v, and no %s", role, w.Events(), want)
		}
	}
	if len(hashes) != 1 {
		t.Error("the burst is part of the content hash")
	}
}
