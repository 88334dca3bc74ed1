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

// shapes is the tiles that these tests need besides simtest's own.
var shapes = map[rune]string{
	'a': "solid 0,16 16,12 16,16", 'b': "solid 0,16 0,12 16,8 16,16", 'c': "solid 0,16 0,8 16,4 16,16", 'd': "solid 0,16 0,4 16,0 16,16",
	'e': "one-way 0,16 16,12 16,16", 'f': "one-way 0,16 0,12 16,8 16,16", 'g': "one-way 0,16 0,8 16,4 16,16", 'h': "one-way 0,16 0,4 16,0 16,16",
	'_': "solid 0,14 16,14 16,16 0,16", '=': "solid 0,13 16,13 16,16 0,16",
	'n': "solid 0,2 2,0 14,0 16,2 16,16 0,16",
	's': "solid 8,16 16,0 16,16", 't': "solid 4,16 16,0 16,16",
	'7': "solid 0,0 16,0 16,16", '|': "solid 7,0 8,0 8,16 7,16",
}

func TestNoSpeedGoesThroughAWall(t *testing.T) {
	for _, wall := range []string{"#", "|"} {
		level{Text: plain(40, 1, "P..................."+wall), Shapes: shapes}.BothWays(t, genre, func(t *testing.T, p *play) {
			h := hero(p)
			h.Vel.X = p.Forward().Times(fix.Int(500))
			equal(t, "hitting the wall", h.Move(p.World).Wall, true)
			equal(t, "being clear", physics.Clear(p.World, h.Box()), true)
			equal(t, "being flush", physics.Clear(p.World, h.Box().Add(fix.Vec{X: p.Forward().Times(1)})), false)
			equal(t, "the distance", (h.Centre().X-fix.Int(320)).Abs() < fix.Int(8), true)
		})
	}
	p := level{Text: "P\n" + strings.Repeat(".\n", 20) + "-\n.\n#"}.Start(t, genre)
	hero(p).Vel.Y = fix.Int(900)
	hero(p).Move(p.World)
	equal(t, "the feet after a very fast fall", hero(p).Feet().Y, fix.Int(21*16))
}

func TestRestIsStill(t *testing.T) {
	for _, ground := range []string{"#", "-", "/", "1", "2", "b", "f", "n", "s"} {
		level{Text: "...\n.P.\n." + ground + ".\n###", Shapes: shapes}.BothWays(t, genre, func(t *testing.T, p *play) {
			rest := hero(p.Run("wait*30")).Pos
			p.EachTick = func() {
				if h := hero(p); h.Pos != rest || !h.Grounded || h.Vel != (fix.Vec{}) {
					t.Fatalf("on %s the hero stirred at tick %d", ground, p.World.Tick())
				}
			}
			p.Run("wait*30")
		})
	}
}

func TestRestsOnHighestGroundUnderFoot(t *testing.T) {
	level{Text: ".P.\n...\n./.\n###"}.BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "the feet on a slope", hero(p.Run("wait*30")).Feet().Y, fix.Int(48-14))
	})
	level{Text: ".P.\n#..\n###"}.BothWays(t, genre, func(t *testing.T, p *play) {
		hero(p).Pos.X -= p.Forward().Times(2*fix.One + 1)
		equal(t, "the feet with the least of a toe on a ledge", hero(p.Run("wait*30")).Feet().Y, fix.Int(16))
	})
}

func TestSharedEdgesDoNotCatch(t *testing.T) {
	exact := map[string]string{"game.toml": "[hero]\nsize = [16, 16]\ncorner-nudge = 0"}
	level{Text: "########\nP......x\n#B-##-B#", Files: exact}.BothWays(t, genre, func(t *testing.T, p *play) {
		p.Run("right*41")
		p.EachTick = func() { equal(t, "the speed between floor and ceiling", hero(p).Vel.X.Abs(), fix.One*3/2) }
		p.Run("right*50").EndsOnMark()
	})
	level{Text: strings.Repeat("#.#\n", 6) + "#P#\n###", Files: exact}.BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "the rise against a wall", riseOf(p, "right+jump*70"), fix.Int(66))
		equal(t, "landing again", hero(p).Feet().Y, fix.Int(7*16))
	})
}

func TestSlopesKeepSpeedAndGround(t *testing.T) {
	for name, text := range map[string]string{
		"45 degrees, with a peak and a valley": `
			.................................
			.........../\..../#\.............
			........../##\../###\............
			P......../####\/#####\...........
			#################################`,
		"1:2 and 1:4": `
			.................................
			...........abcd#34...............
			P........12#######34.............
			#################################`,
		"one-way girders": `
			.................................
			............efgh-----------------
			P.......efgh.....................
			#################################`,
		"planks and bevels": `
			.................................
			P........_.__..._................
			####################nnnnnnnnnnnnn`,
	} {
		for _, gait := range []string{"right", "right+run"} {
			t.Run(name+" "+gait, func(t *testing.T) {
				level{Text: text, Shapes: shapes}.BothWays(t, genre, func(t *testing.T, p *play) {
					for _, way := range []string{gait, strings.Replace(gait, "right", "left", 1)} {
						h := hero(p.Run(way + "*45"))
						last, speed := h.Pos.X, h.Vel.X
						for range fix.Int(400) / speed.Abs() {
							if p.Run(way); h.Pos.X-last != speed || !h.Grounded {
								t.Fatalf("going %s it moved %v, not %v; grounded: %v", way, h.Pos.X-last, speed, h.Grounded)
							}
							last = h.Pos.X
						}
						p.Run(way + "*60")
					}
				})
			})
		}
	}
}

func TestSteepFacesAreWalls(t *testing.T) {
	for _, face := range []string{"s", "t", "="} {
		level{Text: "......\n......\nP.." + face + "..\n######", Shapes: shapes}.BothWays(t, genre, func(t *testing.T, p *play) {
			equal(t, "the rise at "+face+" being at most a step", riseOf(p, "right*120") <= 2*fix.One, true)
			equal(t, "vx", hero(p).Vel.X, 0)
		})
	}
}

func TestCeilingSlopeDeflects(t *testing.T) {
	level{Text: "..7###\n...7##\n......\n......\n.P...x\n######", Shapes: shapes}.BothWays(t, genre, func(t *testing.T, p *play) {
		p.EachTick = func() { equal(t, "being clear", physics.Clear(p.World, hero(p).Box()), true) }
		p.Run("right*8 right+jump*40 right*60").EndsOnMark()
	})
}

func TestWallStopsBodyOnSlope(t *testing.T) {
	level{Text: "....#\n....#\n.../#\nP./##\n#####"}.BothWays(t, genre, func(t *testing.T, p *play) {
		h := hero(p.Run("right+run*90"))
		equal(t, "the way from the map's middle", p.Forward().Times(h.Centre().X-fix.Int(40)), fix.Int(18))
		equal(t, "the feet", h.Feet().Y, fix.Int(32))
		equal(t, "grounded", h.Grounded, true)
	})
}

func TestOneWayCatchesOnlyFromAbove(t *testing.T) {
	ledges := level{Text: "......\n......\n.----.\n......\n..P...\n######"}
	for hold := 1; hold < 30; hold++ {
		ledges.BothWays(t, genre, func(t *testing.T, p *play) {
			hero(p).Pos.X += p.Forward().Times(fix.Int(8)) // under a join
			cleared := riseOf(p, fmt.Sprintf("jump*%d wait*60", hold)) >= fix.Int(48)
			equal(t, fmt.Sprint("being caught after a hold of ", hold), hero(p).Feet().Y == fix.Int(32), cleared)
		})
	}
	level{Text: "P.--.x\n######"}.BothWays(t, genre, func(_ *testing.T, p *play) { p.Run("right*90").EndsOnMark() })
}

func liftRide(properties ...string) level {
	sky := strings.Repeat(strings.Repeat(".", 50)+"\n", 40)
	return level{
		Text:    sky + "......................P\n..................L\n" + sky,
		Objects: objects{'L': rectangle("lift", 144, 8, properties...)},
	}
}

func TestRiderStaysFlushWalksAndJumps(t *testing.T) {
	for _, way := range [][2]int{{6, 0}, {0, -6}, {0, 6}, {-5, -3}, {4, 7}} {
		for _, speed := range []string{"0.5", "3", "8"} {
			for _, solid := range []string{"false", "true"} {
				ride := liftRide(fmt.Sprint("dx=", way[0]), fmt.Sprint("dy=", way[1]), "speed="+speed, "solid="+solid)
				t.Run(fmt.Sprint(way, speed, solid), func(t *testing.T) {
					ride.BothWays(t, genre, func(t *testing.T, p *play) {
						lift, h := simtest.First[platformer.Lift](p), hero(p)
						along := h.Pos.X - lift.Pos.X
						p.EachTick = func() {
							if along += h.Vel.X; !lift.Carries(&h.Actor) || h.Pos.X-lift.Pos.X != along {
								t.Fatalf("tick %d: the rider is at %v and the lift at %v", p.World.Tick(), h.Pos, lift.Pos)
							}
						}
						equal(t, "the walking speed", hero(p.Run("wait*100 right*41")).Vel.X.Abs(), fix.One*3/2)
						p.EachTick = nil
						p.Run("jump*3")
						equal(t, "being in the air", !h.Grounded && h.Feet().Y < lift.Pos.Y, true)
					})
				})
			}
		}
	}
}

func TestBodyPlacedOnALiftRidesFromTheFirstTick(t *testing.T) {
	liftRide("dx=4", "dy=7", "speed=8").BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "being grounded at the start", hero(p).Grounded, true)
		equal(t, "being carried", simtest.First[platformer.Lift](p).Carries(&hero(p.Run("wait")).Actor), true)
	})
}

func TestRiderDropsThroughASinkingLift(t *testing.T) {
	liftRide("dy=30", "speed=3").BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "being below it", hero(p.Run("wait*5 down+jump wait*30")).Feet().Y > simtest.First[platformer.Lift](p).Pos.Y, true)
	})
}

func TestLiftLeavesRiderAtWallOrCeiling(t *testing.T) {
	level{Text: "P..#....\nL..#....\n..x#....\n########", Objects: objects{'L': rectangle("lift", 24, 8, "dx=6", "speed=2")}}.
		BothWays(t, genre, func(_ *testing.T, p *play) { p.Run("wait*45").EndsOnMark() })
	level{Text: "...\n###\n...\n.P.\nL..\n.x.\n###", Objects: objects{'L': rectangle("lift", 48, 8, "dy=-4")}}.
		BothWays(t, genre, func(t *testing.T, p *play) {
			p.Run("wait*110").EndsOnMark()
			equal(t, "the outcome", p.World.Outcome(), sim.Playing)
		})
}

func TestLiftCarriesOnlyWhatIsOnTop(t *testing.T) {
	level{Text: "......\nL..P..\n######", Objects: objects{'L': rectangle("lift", 16, 8, "dx=5", "speed=1")}}.BothWays(t, genre, func(t *testing.T, p *play) {
		start := hero(p).Pos
		equal(t, "the place", hero(p.Run("wait*200")).Pos, start)
	})
}

func TestCrushing(t *testing.T) {
	for name, c := range map[string]struct{ text, dx, dy string }{
		"against the floor":   {"L..\n...\n%c..\n###\n..%c\n###", "0", "3"},
		"against a wall":      {"....#\nL.%c.#\n#####\n....%c\n#####", "4", "0"},
		"against the ceiling": {"###\n...\n%c..\nL..\n###\n..%c\n###", "0", "-3"},
	} {
		cast := objects{'L': rectangle("lift", 16, 16, "dx="+c.dx, "dy="+c.dy, "speed=1", "solid=true"), 'w': object("walker", "speed=0")}
		t.Run(name, func(t *testing.T) {
			level{Text: fmt.Sprintf(c.text, 'P', '.'), Objects: cast}.BothWays(t, genre, func(t *testing.T, p *play) {
				placer := physics.NewPlacer(p.World.Room.Room)
				p.EachTick = func() { equal(t, "being clear of the ground", placer.Clear(hero(p).Box()), true) }
				equal(t, "the outcome", p.Run("wait*70").World.Outcome(), sim.Lost)
				equal(t, "crushed", hero(p).Crushed, true)
			})
			level{Text: fmt.Sprintf(c.text, 'w', 'P'), Objects: cast}.BothWays(t, genre, func(t *testing.T, p *play) {
				equal(t, "walkers at first", len(simtest.All[platformer.Walker](p.Run("wait"))), 1)
				equal(t, "walkers left", len(simtest.All[platformer.Walker](p.Run("wait*70"))), 0)
			})
		})
	}
}

func TestTilesActOffScreen(t *testing.T) {
	pen := `#./\.w#`
	level{Text: plain(200, 3, "P."+pen+strings.Repeat(".", 150)+pen), Objects: objects{'w': object("walker", "awake=true")}}.
		BothWays(t, genre, func(t *testing.T, p *play) {
			walkers := simtest.All[platformer.Walker](p)
			apart := walkers[1].Pos.Sub(walkers[0].Pos)
			p.EachTick = func() { equal(t, "the way between the two", walkers[1].Pos.Sub(walkers[0].Pos), apart) }
			p.Run("wait*600")
			equal(t, "the far one being in view", walkers[1].Box().Overlaps(p.World.View()), false)
		})
}
