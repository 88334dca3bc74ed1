package platformer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func TestWalkerTurnsAtWallsAndAtLedgesIfCareful(t *testing.T) {
	for careful, feet := range map[string]fix.Num{"false": fix.Int(48), "true": fix.Int(16)} {
		level{Text: "P#.w#\n##.##\n##.##\n#####", Objects: objects{'w': object("walker", "direction=right", "careful="+careful)}}.
			BothWays(t, genre, func(t *testing.T, p *play) {
				walker := simtest.First[platformer.Walker](p.Run("wait"))
				equal(t, "its speed", p.Forward().Times(walker.Vel.X), fix.Half)
				p.Run("wait*6")
				equal(t, "its speed after the wall", p.Forward().Times(walker.Vel.X), -fix.Half)
				p.Run("wait*300")
				equal(t, "its feet", walker.Feet().Y, feet)
			})
	}
}

func TestCarefulWalkerTakesSlopes(t *testing.T) {
	level{Text: "P#w.......\n###\\......\n####\\..\n#######...", Objects: objects{'w': object("walker", "direction=right", "careful=true")}}.
		BothWays(t, genre, func(t *testing.T, p *play) {
			walker := simtest.First[platformer.Walker](p.Run("wait"))
			p.EachTick = func() { equal(t, "grounded", walker.Grounded, true) }
			p.Until("wait", func() bool { return walker.Feet().Y == fix.Int(48) })
			p.Until("wait", func() bool { return walker.Feet().Y == fix.Int(16) })
		})
}

func TestEnemiesSleepUntilTheViewIsNear(t *testing.T) {
	level{Text: plain(60, 1, "P"+strings.Repeat(".", 40)+"w"), Objects: objects{'w': object("walker")}}.BothWays(t, genre, func(t *testing.T, p *play) {
		bed := p.World.Listed()[1].Box()
		for len(simtest.All[platformer.Walker](p)) == 0 {
			near := p.World.View().Grow(fix.Int(32) + 1).Overlaps(bed)
			equal(t, "where it sleeps", p.World.Listed()[1].Box(), bed)
			equal(t, "waking", len(simtest.All[platformer.Walker](p.Run("right"))) == 1, near)
		}
	})
}

func TestStomping(t *testing.T) {
	for class, stompable := range map[string]bool{"walker": true, "gorilla": true, "plane": true, "hydrant": false} {
		enemy := object(class)
		if stompable {
			enemy.Properties["speed"] = "0"
		}
		p := level{Text: strings.Repeat(".\n", 5) + "P\n.\n.\n.\n.\n.\n.\n.\ne\n#", Objects: objects{'e': enemy}}.Start(t, genre)
		p.Until("wait", func() bool { return hero(p).Vel.Y < 0 || hero(p).Lives < 3 })
		equal(t, class+" being gone", len(p.World.Listed()) == 1, stompable)
		if stompable {
			equal(t, "the bounce", hero(p).Vel.Y, -4*fix.One)
			equal(t, "the rise with jump held", riseOf(p, "jump*40"), fix.Int(66))
		}
	}
	p := level{Text: plain(6, 1, "P..w"), Objects: objects{'w': object("walker")}}.Start(t, genre).Run("right*40")
	equal(t, "hearts after walking into a walker", hero(p).Lives, 2)
}

func TestHydrantWaitsThenHopsAfterHero(t *testing.T) {
	level{Text: plain(20, 4, "P........h"), Objects: objects{'h': object("hydrant")}}.BothWays(t, genre, func(t *testing.T, p *play) {
		hydrant := simtest.First[platformer.Hydrant](p.Run("wait*100"))
		home := hydrant.Centre()
		for (home.X - hero(p).Centre().X).Abs() > fix.Int(64) {
			equal(t, "passing for scenery", p.World.State(&hydrant.Actor) == "idle" && !hydrant.Harmful && hydrant.Centre() == home, true)
			p.Run("right")
		}
		p.Until("wait", func() bool { return !hydrant.Grounded })
		equal(t, "hopping toward the hero", p.Forward().Times(hydrant.Vel.X) < 0 && hydrant.Harmful, true)
		p.Until("wait", func() bool { return hero(p).Lives < 3 })
	})
}

func TestLiftKeepsItsTimetable(t *testing.T) {
	level{Text: "L#....\n.#....\n.#....\n.#...P\n######", Objects: objects{'L': rectangle("lift", 16, 8, "dx=3", "dy=4", "speed=2")}}.
		BothWays(t, genre, func(t *testing.T, p *play) {
			lift := simtest.First[platformer.Lift](p)
			home := lift.Pos
			for _, c := range []struct{ ticks, x, y int }{{5, 6, 8}, {35, 48, 64}, {5, 42, 56}, {35, 0, 0}, {5, 6, 8}} {
				p.Run(fmt.Sprint("wait*", c.ticks))
				equal(t, fmt.Sprint("its way from home at tick ", p.World.Tick()), lift.Pos.Sub(home), fix.Vec{X: p.Forward().Times(fix.Int(c.x)), Y: fix.Int(c.y)})
			}
		})
}

func pulleys(gap int) level {
	sky := strings.Repeat(".\n", 6)
	return level{
		Text:    sky + ".P\nA..#" + strings.Repeat(".", gap) + "C..\n.\n###\n" + sky,
		Objects: objects{'A': rectangle("pulley", 32, 8, "rise=3"), 'C': rectangle("pulley", 32, 8, "partner=@A", "rise=1.5")},
	}
}

func TestPulley(t *testing.T) {
	for name, gap := range map[string]int{"with a block between": 1, "with an end off screen": 80} {
		t.Run(name, func(t *testing.T) {
			pulleys(gap).BothWays(t, genre, func(t *testing.T, p *play) {
				pair := simtest.All[platformer.Pulley](p)
				rope := pair[0].Pos.Y + pair[1].Pos.Y
				p.EachTick = func() { equal(t, "the rope", pair[0].Pos.Y+pair[1].Pos.Y, rope) }
				p.Run("wait*10")
				equal(t, "the speed after 10 ticks", pair[0].Vel.Y, 10*fix.One/32)
				equal(t, "riding", pair[0].Carries(&hero(p).Actor), true)
				p.Run("jump*5")
				equal(t, "the speed with nobody on", pair[1].Vel.Y, 0)
				p.Until("wait", func() bool { return p.World.Score() > 0 })
				equal(t, "where the other end snapped", pair[1].Pos.Y, fix.Int(7*16-24))
				p.EachTick = nil
				p.Run("wait*300")
				equal(t, "the score", p.World.Score(), 1000)
				equal(t, "both falling through the tiles", min(pair[0].Pos.Y, pair[1].Pos.Y) > p.World.Room.Bounds.Max.Y, true)
			})
		})
	}
}

func TestPulleyNeedsOnePartner(t *testing.T) {
	for cure, cast := range map[string]objects{
		"no partner":      {'a': object("pulley"), 'b': object("lift"), 'c': object("lift")},
		"another pulley":  {'a': object("pulley", "partner=@b"), 'b': object("lift"), 'c': object("lift")},
		"on another rope": {'a': object("pulley", "partner=@b"), 'b': object("pulley", "partner=@c"), 'c': object("pulley")},
	} {
		if _, err := (level{Text: "Pabc", Objects: cast}).Load(genre); err == nil || !strings.Contains(err.Error(), cure) {
			t.Errorf("got %v, want %q", err, cure)
		}
	}
}

// grabbed returns a hero whom a plane has caught on the far side of spikes, a walker and a thick wall.
func grabbed(t *testing.T, mirrored bool) *play {
	p := level{
		Text: "....######........\nP^w.######......p.\n##################", Mirrored: mirrored,
		Objects: objects{'p': object("plane", "direction=left"), 'w': object("walker", "speed=0")},
	}.Start(t, genre)
	hero(p).Pos.X += p.Forward().Times(fix.Int(170))
	return p.Until("wait", func() bool { return hero(p).State(p.World) == "grabbed" })
}

func TestPlaneDragsHeroToStartUnharmed(t *testing.T) {
	for _, mirrored := range []bool{false, true} {
		p := grabbed(t, mirrored)
		before := hero(p).Pos
		equal(t, "the drag", hero(p.Run("wait")).Pos.Sub(before), fix.Vec{X: p.Forward().Times(-2 * fix.One)})
		p.Until("wait", func() bool { return hero(p).State(p.World) != "grabbed" })
		equal(t, "where it lets go", hero(p).Pos, p.World.Stage.Rooms[0].Placed()[0].Actor.Base().Pos)
		equal(t, "hearts", hero(p).Lives, 3)
	}
}

func TestEightPressesBreakFreeOutsideWalls(t *testing.T) {
	p := grabbed(t, false).Run("jump wait left wait jump+run wait up wait down wait fire wait*70")
	equal(t, "the state after seven", hero(p).State(p.World), "grabbed")

	p = grabbed(t, false).Run("jump wait jump wait jump wait jump wait jump wait jump wait jump wait jump")
	equal(t, "being in the wall after eight", physics.Clear(p.World, hero(p).Box()), false)
	p.Until("wait", func() bool { return hero(p).State(p.World) != "grabbed" })
	equal(t, "being clear", physics.Clear(p.World, hero(p).Box()), true)
	equal(t, "being just past the wall", hero(p).Box().Max.X > fix.Int(62), true)
}

func TestPlanesZoneLaunchesAheadOfHero(t *testing.T) {
	level{Text: "Z\n" + plain(80, 30, strings.Repeat(".", 30)+"P"), Objects: objects{'Z': rectangle("planes", 1280, 16*32-1)}}.
		BothWays(t, genre, func(t *testing.T, p *play) {
			last, newest, heights := 0, 0, map[fix.Num]bool{}
			hero(p).Face(p.Forward())
			for p.World.Tick() < 3000 {
				for _, plane := range simtest.All[platformer.Plane](p.Run("wait")) {
					if plane.Ref().ID() <= newest {
						continue
					}
					view, gap := p.World.View(), p.World.Tick()-last
					equal(t, "the gap being from 90 to 240", gap >= 90 && gap <= 240, true)
					equal(t, "its way from the view's middle", p.Forward().Times(plane.Centre().X-view.Centre().X), fix.Int(200))
					equal(t, "its heading", plane.Facing(), -p.Forward())
					last, newest, heights[plane.Pos.Y] = p.World.Tick(), plane.Ref().ID(), true
					p.World.Remove(&plane.Actor)
				}
			}
			equal(t, "heights being random", len(heights) > 8, true)
		})
}

func TestTwentyGorillasOnGirdersOffScreen(t *testing.T) {
	far := strings.Repeat(".", 60)
	girders := level{
		Text: ".\nP" + far[1:] + "#.........b#\n#" + far[1:] + "#..efgh----#\n" + far + "#..........#\n" + far + "#..........#\n" +
			far + "#---ijkl...#\n" + far + "#..........#\n" + far + "#..........#\n" + far + "############",
		Objects: objects{'b': object("barrel", "every=45")},
		Shapes: map[rune]string{
			'e': shapes['e'], 'f': shapes['f'], 'g': shapes['g'], 'h': shapes['h'],
			'i': "one-way 0,0 16,4 16,16 0,16", 'j': "one-way 0,4 16,8 16,16 0,16", 'k': "one-way 0,8 16,12 16,16 0,16", 'l': "one-way 0,12 16,16 0,16",
		},
	}
	girders.Objects['b'].Properties["direction"] = "left"
	girders.BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "gorillas before the first is due", len(simtest.All[platformer.Gorilla](p.Run("wait*44"))), 0)
		first := simtest.First[platformer.Gorilla](p.Run("wait*2"))
		var landings []fix.Num
		for airborne := false; first.Feet().Y < fix.Int(128); p.Run("wait") {
			if first.Grounded && airborne {
				landings = append(landings, p.Forward().Times(first.Vel.X))
			}
			airborne = !first.Grounded
		}
		equal(t, "its speeds on landing before the floor", fmt.Sprint(landings), "[1]")
		equal(t, "its speed on the floor", p.Forward().Times(first.Vel.X), -fix.One)
		gorillas := simtest.All[platformer.Gorilla](p.Run("wait*3000"))
		equal(t, "gorillas", len(gorillas), 20)
		for _, gorilla := range gorillas {
			equal(t, "a gorilla's feet", gorilla.Feet().Y, fix.Int(128))
			equal(t, "its being in view", gorilla.Box().Overlaps(p.World.View()), false)
		}
		p.World.Remove(&first.Actor)
		equal(t, "gorillas once one is replaced", len(simtest.All[platformer.Gorilla](p.Run("wait*45"))), 20)
	})
}

func TestMessagePages(t *testing.T) {
	text := "Café crème\n" + strings.Repeat("W", 90) + " " + strings.Repeat("word ", 30)
	p := level{Text: ".m.\n...\n...\n.P.\n###", Objects: objects{'m': object("message", "text="+text)}}.Start(t, genre)
	closed, message := string(simtest.Frame(t, p.World).Pix), simtest.First[platformer.Message](p)
	page := func() sim.Figure { return message.Report(p.World)[0] }
	equal(t, "the rise under the block", riseOf(p, "jump*30 wait*20"), fix.Int(34))
	equal(t, "the page after a bump", page().JSON, "1")
	equal(t, "the page being drawn", string(simtest.Frame(t, p.World).Pix[384*4*30:384*4*60]) != closed[384*4*30:384*4*60], true)
	p.Run("jump*30 wait*20")
	equal(t, "the page after another", page().JSON, "2")
	p.Until("wait", func() bool { return page().JSON == "0" })
}

func TestBadStarts(t *testing.T) {
	for text, cure := range map[string]string{"..\n##": "has no start", "PP\n##": "has a start already"} {
		if _, err := (level{Text: text}).Load(genre); err == nil || !strings.Contains(err.Error(), cure) {
			t.Errorf("%q: got %v, want %q", text, err, cure)
		}
	}
}
