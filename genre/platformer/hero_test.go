package platformer_test

import (
	"fmt"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

var field = level{Text: plain(80, 9, "..........P")}

func TestSpeeds(t *testing.T) {
	for _, c := range []struct {
		name, script string
		speed        fix.Num
		state        string
	}{
		{"starts at rest", "wait", 0, "idle"},
		{"accelerates walking", "right*10", 10 * 152, "walk"},
		{"accelerates running", "right+run*10", 10 * 228, "walk"},
		{"accelerates in the air", "jump right+jump*10", 10 * 152, "jump"},
		{"walks at 1.5", "right*100", fix.One * 3 / 2, "walk"},
		{"is short of a run after 44 ticks", "right+run*44", 44 * 228, "run"},
		{"runs at 2.5 after 45", "right+run*45", fix.One * 5 / 2, "run"},
		{"slows on the ground", "right*100 wait*5", fix.One*3/2 - 5*208, "walk"},
		{"does not slow in the air", "right*100 right+jump jump*10", fix.One * 3 / 2, "jump"},
		{"slows from a run to a walk", "right+run*60 right*5", fix.One*5/2 - 5*208, "run"},
		{"keeps a run in the air", "right+run*60 right+jump+run right+jump*5", fix.One * 5 / 2, "jump"},
		{"reverses", "right*100 left*5", fix.One*3/2 - 5*416, "skid"},
		{"reverses in the air", "right*100 right+jump left+jump*5", fix.One*3/2 - 5*416, "jump"},
		{"pushes against the map's side", "left*200", 0, "walk"},
		{"ignores opposite directions", "left+right*9", 0, "idle"},
	} {
		t.Run(c.name, func(t *testing.T) {
			field.BothWays(t, genre, func(t *testing.T, p *play) {
				p.Run(c.script)
				equal(t, "vx", p.Forward().Times(hero(p).Vel.X), c.speed)
				equal(t, "the state", hero(p).State(p.World), c.state)
			})
		})
	}
}

func TestJumps(t *testing.T) {
	for _, c := range []struct {
		name, runUp, jump string
		rise              fix.Num
	}{
		{"held", "wait", "jump*70", fix.Int(66)},
		{"held at a run", "right+run*45", "right+run+jump*70", fix.Int(82) + fix.Half},
		{"just too slow for the faster one", "right+run*39", "right+run+jump*70", fix.Int(66)},
		{"just fast enough", "right+run*40", "right+run+jump*70", fix.Int(82) + fix.Half},
		{"tapped", "wait", "jump wait*40", 4*fix.One + 9*fix.One*31/8 - 36*fix.One*7/16},
	} {
		t.Run(c.name, func(t *testing.T) {
			field.BothWays(t, genre, func(t *testing.T, p *play) {
				equal(t, "the rise", riseOf(p.Run(c.runUp), c.jump), c.rise)
				equal(t, "grounded", hero(p).Grounded, true)
				equal(t, "jumps", p.Heard("jump"), 1)
			})
		})
	}
}

func TestFalling(t *testing.T) {
	for script, speed := range map[string]fix.Num{
		"jump*35":                        3 * fix.One * 7 / 16,
		"right+run*45 right+run+jump*35": 3 * fix.One * 9 / 16,
		"right+run*45 right+run+jump*45": fix.One * 9 / 2,
		"right+run*45 right+run+jump*90": 0,
	} {
		field.BothWays(t, genre, func(t *testing.T, p *play) { equal(t, "vy after "+script, hero(p.Run(script)).Vel.Y, speed) })
	}
}

func TestJumpAfterLeavingLedge(t *testing.T) {
	ledge := level{Text: "............\n.\n.P\n###\n.\n.\n.\n."}
	for late := 1; late <= 8; late++ {
		ledge.BothWays(t, genre, func(t *testing.T, p *play) {
			p.Until("right", func() bool { return !hero(p).Grounded })
			for range late - 1 {
				p.Run("right")
			}
			equal(t, fmt.Sprint("a jump ", late, " ticks late"), hero(p.Run("right+jump")).Vel.Y < 0, late <= 6)
		})
	}
}

func TestJumpBeforeLanding(t *testing.T) {
	drop := level{Text: ".\n.\n.P.\n.\n.\n.\n.\n###"}
	p := drop.Start(t, genre)
	landing := p.Until("wait", func() bool { return hero(p).Grounded }).World.Tick()
	for early := range 8 {
		p := drop.Start(t, genre).Run(fmt.Sprintf("wait*%d jump*%d", landing-early-1, early+2))
		equal(t, fmt.Sprint("a jump ", early, " ticks early"), hero(p).Vel.Y < 0, early <= 5)
	}
}

func TestCornerNudge(t *testing.T) {
	corner := level{Text: "....\n....\n....\n.#..\n....\n..P.\n####"}
	for clip := fix.Half; clip <= 5*fix.One; clip += fix.Half {
		corner.BothWays(t, genre, func(t *testing.T, p *play) {
			hero(p).Pos.X -= p.Forward().Times(2*fix.One + clip)
			equal(t, fmt.Sprint("getting past a clip of ", clip), riseOf(p, "jump*60") == fix.Int(66), clip <= 4*fix.One)
		})
	}
}

func TestRoutes(t *testing.T) {
	for _, c := range []struct{ name, script, text string }{
		{"climbs a slope without jumping", "right*90", `
			....x#
			P./###
			######`},
		{"jumps up through a one-way ledge", "jump*20 wait*40", `
			...
			...
			.x.
			.-.
			.P.
			###`},
		{"drops through one ledge only", "down+jump wait*40", `
			.P.
			.-.
			.x.
			.-.
			...
			###`},
		{"climbs a ladder and stands on it", "right*20 wait*20 up*90 wait*30", `
			..x.
			##H#
			..H.
			.PH.
			####`},
		{"climbs down from a ladder's top", "right*20 wait*20 down*70 right*22", `
			.P...
			##H##
			..H..
			..Hx.
			#####`},
		{"jumps off a ladder", "right*20 wait*20 up*40 right+jump*30 right*60", `
			......
			......
			.....x
			..H.##
			..H.##
			..H.##
			.PH.##
			######`},
		{"walks through a gap of one tile", "right*90", `
			.###.
			P...x
			#####`},
	} {
		t.Run(c.name, func(t *testing.T) {
			level{Text: c.text}.BothWays(t, genre, func(_ *testing.T, p *play) { p.Run(c.script).EndsOnMark() })
		})
	}
}

func TestMapEdges(t *testing.T) {
	level{Text: "...\n.P.\n##."}.BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "the rise under the map's top", riseOf(p, "jump*40"), fix.Int(18))
		equal(t, "the outcome of falling out", p.Run("right*90").World.Outcome(), sim.Lost)
	})
}

func TestHealth(t *testing.T) {
	p := level{Text: "...\nP^#\n###"}.Start(t, genre)
	p.Until("right", func() bool { return hero(p).Lives == 2 })
	equal(t, "the state", hero(p).State(p.World), "hurt")
	equal(t, "hearts after 90 ticks of safety", hero(p.Run("right*90")).Lives, 2)
	equal(t, "hearts a tick later", hero(p.Run("right")).Lives, 1)
	equal(t, "the outcome", p.Run("right*91").World.Outcome(), sim.Lost)
	equal(t, "the outcome in lava", level{Text: "P~\n##"}.Start(t, genre).Run("right*30").World.Outcome(), sim.Lost)
}

func TestGrowing(t *testing.T) {
	level{Text: "###.....\nP.m....^\n########", Objects: objects{'m': object("mushroom")}}.BothWays(t, genre, func(t *testing.T, p *play) {
		p.Until("wait", func() bool { return hero(p).Big })
		equal(t, "the size under a low roof", hero(p).Size, fix.V(12, 14))
		p.Until("right", func() bool { return hero(p).Size == fix.V(12, 28) })
		equal(t, "the feet", hero(p).Feet().Y, fix.Int(32))
		p.Until("right", func() bool { return !hero(p).Big })
		equal(t, "hearts after shrinking", hero(p).Lives, 3)
		equal(t, "the shrunken body", hero(p).Size, fix.V(12, 14))
		equal(t, "the shrunken feet", hero(p).Feet().Y, fix.Int(32))
	})
}

func TestSettings(t *testing.T) {
	tuned := field
	tuned.Files = map[string]string{"game.toml": "[hero]\nwalk-speed = 1\njump-speed = 2\njump-gravity = 0.25\nhearts = 5\nsize = [10, 20]"}
	p := tuned.Start(t, genre)
	equal(t, "the rise", riseOf(p, "jump*40"), fix.Int(9))
	equal(t, "the speed", hero(p.Run("right*99")).Vel.X, fix.One)
	equal(t, "hearts", hero(p).Lives, 5)
	equal(t, "the size", hero(p).Size, fix.V(10, 20))
}
