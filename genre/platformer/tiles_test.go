package platformer_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func under(block string) level {
	return level{Text: ".....\n.....\n.." + block + "..\n.....\n.....\n..P..\n#####"}
}

func rolesAt(p *play, col, row int) string {
	var roles []string
	for _, tile := range p.World.Grid.Stack(p.World.Grid.At(col, row)).Tiles {
		roles = append(roles, tile.Role)
	}
	return cmp.Or(strings.Join(roles, "+"), content.Scenery)
}

func rolesAbove(p *play) string { return rolesAt(p, 2, 2) }

func TestGemsAreTakenOnce(t *testing.T) {
	level{Text: "P*.*g.\n######", Objects: objects{'g': object("gem", "value=250")}}.BothWays(t, genre, func(t *testing.T, p *play) {
		p.Run("right*90 left*120")
		equal(t, "gems", hero(p).Gems, 3)
		equal(t, "the score", p.World.Score(), 450)
	})
}

func TestBrickBreaksOnlyForBigHero(t *testing.T) {
	p := under("B").Start(t, genre).Run("jump*30 wait*30")
	equal(t, "the brick after a small hero's bump", rolesAbove(p), parts.Brick)
	hero(p).Grow(p.World)
	equal(t, "the brick after a big hero's", rolesAbove(p.Run("jump*30 wait*30")), content.Scenery)
	equal(t, "the rise through the hole", riseOf(p, "jump*60"), fix.Int(66))
}

func TestPrizesGiveOnce(t *testing.T) {
	p := under("?").Start(t, genre).Run("jump*30 wait*30 jump*30 wait*30")
	equal(t, "gems", hero(p).Gems, 1)
	equal(t, "what is left", rolesAbove(p), parts.Solid)

	p = under("M").Start(t, genre).Run("jump*30 wait*20 jump*10")
	equal(t, "mushrooms", len(simtest.All[platformer.Mushroom](p)), 1)
	p.Until("wait", func() bool { return hero(p).Big })
}

func TestCoveredPrizeIsGivenAtOnce(t *testing.T) {
	p := level{Text: "#\nM\n.\n.\nP\n#"}.Start(t, genre).Run("jump*30")
	equal(t, "big", hero(p).Big, true)
}

func TestHeartBlockHasNoLimit(t *testing.T) {
	p := under("+").Start(t, genre)
	for range 5 {
		hero(p).Lives = 1
		equal(t, "hearts after a bump", hero(p.Run("jump*30 wait*30")).Lives, 2)
	}
	equal(t, "hearts at most", hero(p.Run("jump*30 wait*30 jump*30 wait*30")).Lives, 3)
}

func TestExtraHeartsAreFilledByHealingAndAtACheckpoint(t *testing.T) {
	p := level{Text: "..........\nP.ihhh.c..\n##########", Objects: objects{
		'i': object("item", "gives=extra-hearts += 2"), 'h': object("heart"), 'c': object("checkpoint"),
	}}.Start(t, genre)
	equal(t, "hearts at first", hero(p).Lives, 3)
	equal(t, "hearts after three more", hero(p.Run("right*150")).Lives, 5)
	saved := p.World.Progress()
	equal(t, "hearts on the next try", platformer.HeroOf(p.World.Stage.NewWorld(1, saved)).Lives, 5)
}

func TestCamera(t *testing.T) {
	level{Text: plain(100, 30, "P")}.BothWays(t, genre, func(t *testing.T, p *play) {
		bounds := p.World.Room.Bounds
		p.EachTick = func() {
			if view := p.World.View(); view.Union(bounds) != bounds || view.Union(hero(p).Box()) != view {
				t.Fatalf("tick %d: the view is %v", p.World.Tick(), view)
			}
		}
		p.Run("right+run*300")
		equal(t, "looking ahead", p.Forward().Times(p.World.View().Centre().X-hero(p).Centre().X), fix.Int(36))
		still := p.Run("wait*60").World.View()
		equal(t, "the view after a shuffle", p.Run("left*12 wait*20 jump*5 wait*30").World.View(), still)
		p.Run("right+run*500")
	})
	small := level{Text: "P.\n##"}.Start(t, genre).Run("right*20")
	equal(t, "the middle of the view of a small map", small.World.View().Centre(), fix.V(16, 16))
	equal(t, "its size", small.World.View().Size(), fix.V(384, 216))
}

func TestCheckpointAndMarks(t *testing.T) {
	stage := level{
		Text: "P*dc.*~G\n########", Objects: objects{'c': object("checkpoint"), 'd': object("diamond")},
		Properties: map[string]string{"gem-score": "1200", "time-limit": "1"},
	}.Stage(t, genre)
	first := replay.NewRun(stage, 1, nil, false)
	for range 200 {
		first.StepInLevel(sim.Input{Buttons: sim.Right})
	}
	equal(t, "the first try", first.World.Outcome(), sim.Lost)

	again := simtest.Start(t, stage, 1)
	again.World = stage.NewWorld(1, first.Retry())
	equal(t, "where the next starts", hero(again).Feet(), fix.V(56, 16))
	again.Run("left*60")
	equal(t, "its score", again.World.Score(), first.World.Score())
	equal(t, "its gems", hero(again).Gems, 2)
	hero(again).SetFeet(fix.V(120, 16))
	earned := map[string]bool{}
	for _, mark := range stage.Rules.(sim.Marker).Marks(again.Run("wait").World) {
		earned[mark.Name] = mark.Earned
	}
	equal(t, "the marks", [4]bool{earned["finished"], earned["gems"], earned["diamond"], earned["time"]}, [4]bool{true, true, true, false})
}

func TestWinCarriesHeartsSizeAndScore(t *testing.T) {
	p := level{Text: ".......\nP^*..mG\n#######", Objects: objects{'m': object("mushroom", "speed=0")}}.Start(t, genre).Run("right*200")
	next := p.World.Stage.NewWorld(1, &sim.Progress{Carry: p.World.Stage.Rules.Carry(p.World)})
	equal(t, "the outcome", p.World.Outcome(), sim.Won)
	equal(t, "hearts", platformer.HeroOf(next).Lives, 2)
	equal(t, "the size", platformer.HeroOf(next).Size, fix.V(12, 28))
	equal(t, "the score", next.Score(), 600)
}
