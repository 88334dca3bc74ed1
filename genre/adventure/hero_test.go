package adventure_test

import (
	"image"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

const field = `
	.........
	.........
	.........
	....P....
	.........
	.........
	.........`

func TestWalksEightWaysAndFacesFour(t *testing.T) {
	bothWays(t, level("", field), func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
		expect(t, "the size", hero.Size, fix.V(12, 12))
		expect(t, "a walk", moved(p, "right*16"), fix.V(20, 0))
		expect(t, "a diagonal walk", moved(p, "right+up*16").Len().Round(), 20)
		expect(t, "the way faced, having begun sideways", hero.Ahead(1), fix.Vec{X: p.Forward().Times(1)})
		expect(t, "a walk down", moved(p, "down*8"), fix.V(0, 10))
		p.Run("down+left*4")
		expect(t, "the way faced, having begun downward", hero.Ahead(1), fix.Vec{Y: 1})
		expect(t, "the drift at rest", moved(p, "wait*10"), fix.Vec{})
		for _, way := range []string{"left", "down", "right", "up"} {
			if p.Run(way + "*200"); hero.Box().Union(p.World.Room.Bounds) != p.World.Room.Bounds {
				t.Errorf("%s has left the map", way)
			}
		}
	})
}

func TestRoutes(t *testing.T) {
	for name, c := range map[string]struct{ variables, text, script string }{
		"slides along a wall":              {"", "#####\n#P.x#\n#...#", "right+up*90"},
		"slides up a slope":                {"", "#####\n#..x#\n#../#\n#P/##\n#####", "right*120"},
		"slides along a slope, going down": {"", "#####\n#P..#\n#...#\n#\\..#\n##\\x#\n#####", "down*120 right*9"},
		"is nudged into a way":             {"", "#####\n#P.##\n#..x#\n#..##\n#####", "down*6 right*60"},
		"is nudged from below too":         {"", "#####\n#..##\n#..x#\n#P.##\n#####", "up*8 right*60"},
		"is nudged upward into a way":      {"", "#####\n##x##\n#P..#\n#####", "right*7 up*40"},
		"is not nudged along a wall":       {"", "#####\n#Px##\n#...#\n#..##\n#####", "up*9 right*60"},
		"water is a wall":                  {"", "P.x~..", "right*90"},
		"water is swum":                    {"swim = 1", "P.~~x#", "right*120"},
		"a ledge is hopped":                {"", "P\n.\nv\nx\n#", "down*90"},
		"but not backward":                 {"", ".\nv\nx\nP", "up*90"},
		"nor from its end":                 {"", "Pxvv.", "right*90"},
		"a ledge points sideways":          {"", "P.>.x<.", "right*120"},
		"a hop ends clear of the ledge":    {"", "P>x.", "right*8 wait*40 left*60"},
		"or upward":                        {"", "x\nA\nA\n.\nP", "up*90"},
		"no hop into a wall":               {"", "Px>#.", "right*90"},
		"no hop into water":                {"", "Px>~.", "right*90"},
		"no hop off the map":               {"", "P\nx\nv", "down*90"},
		"a dash crosses a pit":             {"dash = 1", "P.OO.x#", "right*16 dash right*60"},
		"a sword breaks a tile":            {"sword = 1", "P.%x#", "right*30 attack wait*16 right*60"},
		"and one above":                    {"sword = 1", "x\n%\nP", "up*30 attack wait*16 up*60"},
		"a shot breaks one":                {"shoot = 1", "P\n.\n.\n%\nx", "down fire wait*30 down*90"},
		"bare hands do not":                {"", "Px%.#", "right*30 attack fire right*60"},
		"a key opens a door":               {"", "Pk.Dx#", "right*120"},
		"nothing else does":                {"", "P.xD.#", "right*120"},
	} {
		t.Run(name, func(t *testing.T) {
			bothWays(t, level(c.variables, c.text), func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
				p.Run(c.script).EndsOnMark()
				expect(t, "the hearts", hero.Lives, 3)
			})
		})
	}
}

func TestPitCostsAHeartAndPutsTheHeroBack(t *testing.T) {
	bothWays(t, level("", "P.xO."), func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
		for hearts := int32(2); hearts > 0; hearts-- {
			p.Until("right", func() bool { return p.World.State(&hero.Actor) == "fall" }).Run("wait*40").EndsOnMark()
			expect(t, "the hearts", hero.Lives, hearts)
		}
		expect(t, "the outcome", p.Run("right*120").World.Outcome(), sim.Lost)
	})
}

func TestIceSlides(t *testing.T) {
	bothWays(t, level("", "P.========"), func(t *testing.T, p *simtest.Play, _ *adventure.Hero) {
		if slide := moved(p.Run("right*40"), "wait*60").X; slide < fix.Int(16) || slide > fix.Int(32) {
			t.Errorf("it slid %v, want one or two tiles", slide)
		}
	})
}

func TestAHitKnocksTheHeroBack(t *testing.T) {
	for _, text := range []string{"..P.e", "..P.^"} {
		bothWays(t, level("", text), func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
			p.Until("right", func() bool { return hero.Lives < 3 })
			expect(t, "the knock", moved(p, "wait*20"), fix.V(-20, 0))
			p.Run("right*35")
			expect(t, "the hearts while safe", hero.Lives, 2)
		})
	}
}

func TestWeaponsStrikeFourWaysAndKnockBack(t *testing.T) {
	const ring = ".......\n.......\n...e...\n..ePe..\n...e...\n.......\n......."
	for _, weapon := range []string{"attack", "fire"} {
		for i, way := range []string{"up", "left", "right", "down"} {
			bothWays(t, level("sword = 1\nshoot = 1", ring), func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
				enemies := tables(p.Run("wait"))
				from := enemies[i].Pos
				p.Run(way + "+" + weapon + " wait*30")
				for j, e := range enemies {
					expect(t, "whether "+way+"+"+weapon+" took one life", e.Life == 2, i == j)
				}
				expect(t, "the knock", enemies[i].Pos.Sub(from), hero.Ahead(fix.Int(20)))
			})
		}
	}
}

func TestAnEarlyPressWaits(t *testing.T) {
	p := level("sword = 1", field).Start(t, adventure.Genre())
	expect(t, "the swings", p.Run("attack wait*12 attack wait*30").Heard("sword"), 2)
}

func TestActionsNeedTheirVariables(t *testing.T) {
	expect(t, "the actions of a bare hero", len(level("", field).Stage(t, adventure.Genre()).Actions), 1)
	l := level("", "P.i.", objects{'i': {Class: "item", Properties: props{"gives": "dash"}}})
	bothWays(t, l, func(t *testing.T, p *simtest.Play, _ *adventure.Hero) {
		expect(t, "the dashes without it", p.Run("dash wait*20").Heard("dash"), 0)
		expect(t, "the dash", moved(p.Run("right*60"), "left+dash wait*30").X <= fix.Int(-48), true)
	})
}

func TestPickupsAndCheckpoint(t *testing.T) {
	l := level("", "P*gC^.h.i.G", objects{'g': {Class: "gem"}, 'h': {Class: "heart"}, 'i': {Class: "item", Properties: props{"gives": "extra-hearts += 1"}}})
	bothWays(t, l, func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
		p.Until("right", p.World.JustSaved)
		again := p.World.Stage.NewWorld(1, p.World.Progress())
		expect(t, "the gems after a retry", adventure.HeroOf(again).Gems, 2)
		expect(t, "the score after a retry", again.Score(), 200)
		p.Until("right", func() bool { return p.Heard("heart") > 0 })
		expect(t, "the hearts, hurt once and healed", [2]int{p.Heard("hurt"), int(hero.Lives)}, [2]int{1, 3})
		expect(t, "the outcome", p.Run("right*90").World.Outcome(), sim.Won)
		expect(t, "the hearts, with an extra one", hero.Lives, 4)
	})
}

func TestViewFollowsOrMovesByScreens(t *testing.T) {
	for mode, want := range map[string][2]int{"follow": {28, 78}, "screens": {0, 96}} {
		l := level("", "P.................\n..................\n..................\n..................")
		l.Files["game.toml"] = "view = [96, 64]\ncamera.mode = \"" + mode + "\""
		p := l.Start(t, adventure.Genre())
		expect(t, mode+": the view at first", p.Run("right*64").World.View().Min.X.Floor(), want[0])
		expect(t, mode+": the view later", p.Run("right*40").World.View().Min.X.Floor(), want[1])
	}
}

func TestRoomsJoinOnEverySide(t *testing.T) {
	l := level("", "...\n.P.\n.v.")
	l.At, l.Rooms = &image.Point{}, map[string]simtest.Level{
		"south": {Text: "...\n...", At: &image.Point{Y: 3}}, "east": {Text: ".O\n.O", At: &image.Point{X: 3, Y: 3}},
	}
	bothWays(t, l, func(t *testing.T, p *simtest.Play, hero *adventure.Hero) {
		expect(t, "the room beyond the ledge", p.Run("down*40").World.Room.Name, "south")
		p.Until("right", func() bool { return hero.Lives < 3 })
		expect(t, "the room of the pit", p.World.Room.Name, "east")
	})
}
