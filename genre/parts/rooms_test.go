package parts_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// house is two rooms whose exits lead into each other.
func house(press string) level {
	return level{
		Text:  "..........\nP.*.k....e\n##########",
		Rooms: rooms{"cellar": {Text: "......w.\n.....###\n.r..*...\n########"}},
		Objects: objects{
			'e': zone("exit", 1, 1, "name=Cellar Door", "to=cellar", "at=stairs", "press="+press),
			'r': zone("exit", 1, 1, "name=stairs", "to=level.tmx", "at=cellar-door", "press="+press),
			'k': object("key"), 'w': object("walker", "careful=true"),
		},
	}
}

func TestAnExitPutsTheFeetAtItsObjectAndTheOneThereWaits(t *testing.T) {
	house("false").BothWays(t, genre, func(t *testing.T, p *play) {
		p.Until("right", in(p, "cellar"))
		equal(t, "the feet", p.World.Player().Feet(), p.World.Room.Placed()[1].Object.Box.Feet())
		p.World.Player().Vel.X = 0
		equal(t, "the room after standing in the exit", p.Run("wait*60").World.Room.Name, "cellar")
		equal(t, "the room after a press", p.Run("up").World.Room.Name, "level")
		p.Run("left*40").Until("right", in(p, "cellar"))
		equal(t, "the sounds of exits", p.Heard("exit"), 3)
	})
}

func TestAnExitWithPressNeedsAPressEachTime(t *testing.T) {
	p := house("true").Start(t, genre)
	equal(t, "the room after walking in", p.Run("right*200").World.Room.Name, "level")
	equal(t, "the room with up held", p.Run("up*60").World.Room.Name, "cellar")
	equal(t, "the room after another press", p.Run("wait up").World.Room.Name, "level")
}

func TestAnExitWithinARoomLeavesItsActorsAlone(t *testing.T) {
	p := level{
		Text:    "P.e#..x..#w.\n############",
		Objects: objects{'e': zone("exit", 1, 1, "at=spot"), 'x': object("", "name=spot"), 'w': object("walker")},
	}.Start(t, genre)
	p.Until("right", func() bool { return p.Heard("exit") == 1 })
	equal(t, "the feet", p.World.Player().Feet(), fix.V(104, 16))
	equal(t, "the walker's age", int(simtest.First[platformer.Walker](p).Age), p.World.Tick())
}

func TestARoomIsAfreshButForWhatWasTaken(t *testing.T) {
	p := house("false").Start(t, genre)
	p.Until("right", in(p, "cellar"))
	fresh := slices.Collect(p.World.Sleepers())[0].Pos
	p.Run("right*90")
	p.World.Remove(&simtest.First[platformer.Walker](p).Actor)
	p.Until("left", in(p, "level"))
	equal(t, "the keys in the room", count(p.World, "key"), 0)
	equal(t, "a gem in the room", p.World.Grid.Has(parts.Gem), false)
	p.Run("left*30").Until("right", in(p, "cellar"))
	equal(t, "the walker's place", slices.Collect(p.World.Sleepers())[0].Pos, fresh)
	equal(t, "the gems", platformer.HeroOf(p.World).Gems, 2)
	variables(t, p.World, map[string]int{"keys": 1})
}

// tower is four rooms in a world: a hall, a yard to its right with a pit, a cave below that, and a loft above the hall.
func tower() level {
	return level{
		At: &image.Point{},
		Text: `
			#H##......
			.H........
			.H.P......
			##########`,
		Rooms: rooms{
			"yard": {At: &image.Point{10, -1}, Text: "#########\n........#\n........#\n........#\n####..###"},
			"cave": {At: &image.Point{12, 4}, Text: "##..##\n#....#\n#....#\n#.x..#\n######"},
			"loft": {At: &image.Point{0, -3}, Text: "####\n.H.G\n#H##"},
			"far":  {At: &image.Point{40, 40}, Text: "#"},
		},
	}
}

func TestEdgesOfAWorldAreCrossedWithSpeedKept(t *testing.T) {
	tower().BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "the rooms", len(p.World.Stage.Rooms), 4)
		var last fix.Vec
		p.EachTick = func() {
			w := p.World
			at := w.Player().Pos.Add(content.CellBox(w.Room.Origin.X, w.Room.Origin.Y).Min)
			if w.Tick() > 1 && (at.X-last.X != w.Player().Vel.X && w.Player().Vel.X != 0 || (at.Y-last.Y).Abs() > 5*fix.One) {
				t.Errorf("on tick %d the hero went from %v to %v", w.Tick(), last, at)
			}
			last = at
		}
		p.Until("right", in(p, "yard"))
		equal(t, "the speed", p.World.Player().Vel.X, p.Forward().Times(fix.One*3/2))
		equal(t, "being on the ground", p.World.Player().Grounded, true)
		p.Until("right", in(p, "cave")).Run("wait*60")
		equal(t, "the outcome", p.World.Outcome(), sim.Playing)
		equal(t, "being on the cave's floor", p.World.Player().Feet().Y, fix.Int(64))
	})
}

func TestALadderGoesOnIntoTheRoomAbove(t *testing.T) {
	tower().BothWays(t, genre, func(t *testing.T, p *play) {
		p.Run("left*32 wait*20").Until("up", in(p, "loft")).Run("up*20")
		p.Until("down", in(p, "level")).Until("up", in(p, "loft")).Run("up*23 right*60")
		equal(t, "the outcome", p.World.Outcome(), sim.Won)
	})
}

func TestANeighboursWallsStopThePlayerAndItsEdgeStopsEnemies(t *testing.T) {
	level{
		At: &image.Point{}, Text: ".w..\n####\nP...\n####",
		Rooms:   rooms{"next": {At: &image.Point{4, 0}, Text: "....\n####\n#...\n####"}},
		Objects: objects{'w': object("walker", "direction=right", "speed=2")},
	}.BothWays(t, genre, func(t *testing.T, p *play) {
		p.EachTick = func() {
			for _, a := range p.World.Listed() {
				if bounds := p.World.Room.Bounds; bounds.Union(a.Box()) != bounds {
					t.Fatalf("the %s is at %v", p.World.Kind(a).Name, a.Pos)
				}
			}
		}
		equal(t, "the room", p.Run("right+run*200").World.Room.Name, "level")
	})
}

func TestRoomsAreSavedRestoredAndDrawnWithoutAllocating(t *testing.T) {
	for script, l := range map[string]level{"right*200 left*120 right*100": house("false"), "right*130 left*60 right*200": tower()} {
		stage := l.Stage(t, genre)
		simtest.Deterministic(t, stage, 1, script)
		renderer, err := gfx.NewRenderer(stage)
		inputs, _ := replay.ParseScript(script, stage.Game.Actions)
		if err != nil {
			t.Fatal(err)
		}
		w, visited := stage.NewWorld(1, nil), 0
		start := w.Save(nil)
		playThrough := func() {
			w.Restore(start)
			for input := range inputs.Inputs() {
				w.Step(input)
				renderer.Observe(w)
				renderer.Draw(w)
				visited |= 1 << w.Room.Index
			}
		}
		playThrough()
		equal(t, "allocating", alloctest.Allocates(playThrough), false)
		if visited <= 1 {
			t.Errorf("%s stays in one room", script)
		}
	}
}

func TestRewindingCrossesRooms(t *testing.T) {
	run := replay.NewRun(house("false").Stage(t, genre), 1, nil, false)
	rewinder, hashes := replay.NewRewinder(run), []uint64{run.World.Hash()}
	for range 200 {
		_ = rewinder.Step(sim.Input{Buttons: sim.Right})
		hashes = append(hashes, run.World.Hash())
	}
	equal(t, "the room", run.World.Room.Name, "cellar")
	for rewinder.Back(7) > 0 {
		equal(t, "the hash", run.World.Hash(), hashes[run.World.Tick()])
	}
	equal(t, "the gem being back", run.World.Grid.Has(parts.Gem), true)
}

func TestBrokenExitsSayWhatToDo(t *testing.T) {
	with := func(properties ...string) level {
		return level{
			Text: "P.e\n###", Rooms: rooms{"cellar": {Text: "n.t.t.###\n######w##\n#########"}},
			Objects: objects{
				'e': zone("exit", 1, 1, append(properties, "name=me")...), 'n': object("entrance", "name=stairs"),
				't': object("entrance", "name=twin"), 'w': zone("entrance", 1, 1, "name=nook"),
			},
		}
	}
	fails(t, with("to=celar", "at=stairs"), `levels/level.tmx: object 2 (exit): "to": there is no map "celar" in the folder "levels"; did you mean "cellar"?`)
	fails(t, with("to=cellar", "at=stars"), `levels/cellar.tmx has no object named "stars"; did you mean "stairs"?`)
	fails(t, with("to=cellar", "at=twin"), `has both object 2 (entrance) and object 3 (entrance) as "twin"; rename one`)
	fails(t, with("to=cellar"), `it has no "at", and levels/cellar.tmx has no start`)
	buried := with("to=cellar", "at=stairs")
	buried.Rooms["cellar"] = level{Text: "###\n###\n###\n###", Objects: objects{}}
	buried.Rooms["cellar"], buried.Objects['n'] = level{Text: "###\n###\n#n#\n###\n###"}, zone("entrance", 1, 2, "name=stairs")
	fails(t, buried, "where the player would be inside a wall")
	for want, l := range map[string]level{"it leads to itself, a loop": with("at=me"), "it leads nowhere": with()} {
		p := l.Start(t, genre).Run("right*90")
		if warnings := p.World.Stage.Warnings.Error(); !strings.Contains(warnings, want) || p.Heard("exit") > 0 {
			t.Errorf("got %q, want %s", warnings, want)
		}
	}
}

func TestTheLevelsAreTheMapsWithAStartThatNoEarlierLevelLeadsTo(t *testing.T) {
	l := house("false")
	l.Rooms["attic"] = level{Text: "..\n##"}
	l.Rooms["cellar"] = level{Text: "Pr.s\n####", Objects: objects{'s': zone("exit", 1, 1, "to=vault")}}
	l.Rooms["vault"], l.Rooms["wood"] = level{Text: "P\n#"}, level{Text: "P\n#"}
	folder, _ := l.FS(genre)
	for settings, want := range map[string]string{"": "cellar wood", `levels = ["wood", "level"]`: "wood level"} {
		folder.(fstest.MapFS)["game.toml"].Data = []byte(settings)
		game, err := sim.Open(content.Folder{FS: folder, Dir: "."}, content.MapFlags{}, genre)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "the levels", strings.Join(game.Levels(), " "), want)
		equal(t, "the attic's level", game.LevelOf("attic"), "")
	}
}

func TestWorldFilesAsTiledWritesThem(t *testing.T) {
	const room = "P...\n####"
	open := func(world string) (*sim.Stage, error) {
		return level{
			Text: room, Rooms: rooms{"r-0-1": {Text: room}, "r-1-0": {Text: room}, "r-2-0": {Text: room}},
			Files: files{"levels/all.world": world},
		}.Load(genre)
	}
	const first = `"maps": [{"fileName": "level.tmx", "x": 0, "y": 0, "width": 64, "height": 32}`
	stage, err := open("\ufeff{" + first + `], "patterns": [{"regexp": "r-(\\d)-(\\d)\\.tmx", "multiplierX": 64, "multiplierY": 32}]}`)
	if err != nil || len(stage.Rooms) != 4 || stage.Room("r-2-0").Origin != image.Pt(8, 0) {
		t.Errorf("a pattern gives %v, %v", stage, err)
	}
	stage, err = open("{" + first + `, {"fileName": "r-1-0.tmx", "x": 67, "y": 0}, {"fileName": "r-2-0.tmx", "x": -64, "y": 32}, {"fileName": "gone.tmx"}]}`)
	if err != nil || len(stage.Rooms) != 2 || !strings.Contains(stage.Warnings.Error(), "nearest whole tile") || !strings.Contains(stage.Game.Warnings.Error(), "levels/gone.tmx") {
		t.Errorf("a map off the grid, one at a corner and one that has gone give %v, %v", stage, err)
	}
	for world, want := range map[string]string{
		"{" + first: "levels/all.world:1: the world is damaged", `{"patterns": [{"regexp": "r-(\\d)"}]}`: "two groups",
		`{"maps": [{"fileName": "level.tmx", "x": 1e300}]}`: "past the limit",
	} {
		if _, err := open(world); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", world, err, want)
		}
	}
}

func TestACameraKeepsTheViewInsideItWhileThePlayerIsThere(t *testing.T) {
	row := strings.Repeat(".", 80)
	p := level{
		Text:    row[:30] + "c" + row[:49] + strings.Repeat("\n"+row, 12) + "\nP" + row[1:] + "\n" + strings.Repeat("#", 80),
		Objects: objects{'c': zone("camera", 26, 15)},
	}.Start(t, genre)
	camera, last := p.World.Room.Placed()[1].Object.Box, p.World.View().Min
	p.EachTick = func() {
		if moved := p.World.View().Min.Sub(last).Len(); moved > fix.Int(12) {
			t.Fatalf("the view jumped by %v", moved)
		}
		last = p.World.View().Min
	}
	p.Until("right", func() bool { return p.World.Player().Pos.X > camera.Min.X+fix.Int(60) })
	for p.World.Player().Centre().X < camera.Max.X-fix.Int(2) {
		equal(t, "the view with the camera", p.World.View().Union(camera), camera)
		p.Run("right")
	}
	if p.Run("right*60"); p.World.View().Max.X <= camera.Max.X {
		t.Error("the view stayed behind")
	}
}

func TestTheArenaHasRoomsAndItemsToo(t *testing.T) {
	p := level{
		At: &image.Point{}, Text: "######\n#P.k..\n######",
		Rooms: rooms{
			"east":  {At: &image.Point{6, 0}, Text: "####\n..e#\n####"},
			"vault": {Text: "#####\n#n.t#\n#####"},
		},
		Objects: objects{'k': object("key"), 'e': zone("exit", 1, 1, "to=vault", "at=n"), 'n': object("entrance", "name=n"), 't': object("turret", "at=400")},
	}.Start(t, arena.Genre())
	p.Run("up*3").Until("right", in(p, "east")).Until("right", in(p, "vault"))
	variables(t, p.World, map[string]int{"keys": 1})
	equal(t, "the turrets before their time", count(p.World, "turret"), 0)
	p.Until("wait", func() bool { return count(p.World, "turret") == 1 })
	equal(t, "the turret's tick", p.World.Tick(), 400)
}

func TestAPitOnASeamHasNoLedge(t *testing.T) {
	p := level{Text: "....\n...P\n....", At: &image.Point{}, Rooms: rooms{"east": {Text: "....\n....\n.###", At: &image.Point{X: 4}}}}.Start(t, genre)
	hero := p.World.Player()
	hero.Pos.X = p.World.Room.Bounds.Max.X - hero.Size.X*3/4
	equal(t, "the outcome", p.Run("wait*120").World.Outcome(), sim.Lost)
}
