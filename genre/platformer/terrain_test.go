package platformer_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

var pool = "..P.......\n" + sky(7) + rows(6, "#WWWWWW###") + "##########"

func TestFloating(t *testing.T) {
	const surface = 8 * 16 * fix.One
	able(pool).BothWays(t, genre, func(t *testing.T, p *play) {
		p.EachTick = func() { equal(t, "the head going under", hero(p).Pos.Y >= surface, false) }
		p.Run("down*200")
		equal(t, "the state", state(p), "float")
		equal(t, "the middle", hero(p).Centre().Y, surface)
		equal(t, "splashes", p.Heard("plunge"), 1)
		equal(t, "the stroke", p.Forward().Times(hero(p.Run("right+run*30")).Vel.X), fix.One*5/4)
		equal(t, "the state", state(p), "swim")
		p.Run("right*40 right+jump*20 right*60")
		equal(t, "standing on the bank", hero(p).Grounded && hero(p).Feet().Y == surface, true)
	})
}

func TestDiving(t *testing.T) {
	able(pool, "dive").BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "the feet", hero(p.Run("down*200")).Feet().Y, fix.Int(14*16))
		equal(t, "the state", state(p), "dive")
		equal(t, "jumps from the bottom", p.Run("jump*5").Heard("jump"), 0)
		equal(t, "the middle after letting go", hero(p.Run("wait*200")).Centre().Y, fix.Int(8*16))
	})
	p := able("P..\nH..\nWWW\nWWW\n###").Start(t, genre)
	equal(t, "the middle after climbing down without it", hero(p.Run("down*200")).Centre().Y, fix.Int(32))
}

func TestIce(t *testing.T) {
	slide := func(floor string) (way fix.Num) {
		able(sky(1)+"P\n"+run(60, floor)).BothWays(t, genre, func(t *testing.T, p *play) {
			equal(t, "the top speed", p.Forward().Times(hero(p.Run("right+run*100")).Vel.X), fix.One*5/2)
			way = ahead(p, "wait*300")
			equal(t, "the speed in the end", hero(p).Vel.X, 0)
		})
		return way
	}
	equal(t, "tiles to stop in on the ground", slide("#").Round()/16, 3)
	equal(t, "tiles to stop in on ice", slide("I").Round()/16, 15)
}

func TestConveyor(t *testing.T) {
	belt := able("...........\n.P.w......#\nCCCCCCCCCC#")
	belt.Objects = objects{'w': object("walker", "speed=0")}
	belt.BothWays(t, genre, func(t *testing.T, p *play) {
		walker := simtest.First[platformer.Walker](p.Run("wait"))
		x := walker.Pos.X
		equal(t, "the ride", ahead(p, "wait*20"), fix.Int(20))
		equal(t, "a walker's ride", p.Forward().Times(walker.Pos.X-x), fix.Int(20))
		equal(t, "the state", state(p), "idle")
		p.World.Remove(&walker.Actor)
		equal(t, "the ride to a wall", ahead(p, "wait*200"), fix.Int(160-30-21))
	})
}

func TestABlockOnAConveyorPushesAndCarries(t *testing.T) {
	for text, want := range map[string]int{"........\nb....P..\nCCCCC###": 14, "P.......\nb.......\nCCCCC###": 80} {
		belt := able(text)
		belt.Objects = objects{'b': object("block")}
		belt.BothWays(t, genre, func(t *testing.T, p *play) {
			equal(t, "the hero's move", ahead(p, "wait*120"), fix.Int(want))
			equal(t, "the outcome", p.World.Outcome(), sim.Playing)
		})
	}
}

func has(w *sim.World, room string, col, row int, role string) bool {
	grid := w.GridOf(w.Stage.Room(room))
	return grid.Stack(grid.At(col, row)).Has(role)
}

func TestCrumble(t *testing.T) {
	p := able("...\n.P.\n#K#\n...\n...\n###").Start(t, genre).Run("wait")
	there := func() bool { return has(p.World, "level", 1, 2, "crumble") }
	for _, step := range []struct {
		ticks int
		want  bool
	}{{29, true}, {1, false}, {179, false}, {1, true}} {
		p.Run(fmt.Sprint("wait*", step.ticks))
		equal(t, fmt.Sprint("the tile on tick ", p.World.Tick()), there(), step.want)
	}
	equal(t, "the feet", hero(p).Feet().Y, fix.Int(80))

	p = able("...\n.P.\n#K#\n###").Start(t, genre).Run("wait*400")
	equal(t, "the tile while the hero is in its place", there(), false)
	p.Run("jump*12")
	equal(t, "the tile once they have left", there(), true)
}

func TestCrumbleThatWasSet(t *testing.T) {
	p := able("...\n.P.\n###\n...\n...\n###").Start(t, genre)
	p.World.SetTile(1, 2, "crumble")
	equal(t, "the tile after a second", has(p.Run("wait*60").World, "level", 1, 2, "crumble"), false)
	equal(t, "the tile in a save", has(p.World.Stage.NewWorld(0, p.World.Progress()), "level", 1, 2, "crumble"), true)
	equal(t, "the tile after four", has(p.Run("wait*180").World, "level", 1, 2, "crumble"), true)
}

func TestCrumbleIsNeverLeftMissing(t *testing.T) {
	l := able("...\n.P.\n#K#")
	l.At, l.Objects = &image.Point{}, objects{'c': object("checkpoint")}
	l.Rooms = map[string]level{"cellar": {Text: "...\n...\n...\n.c.\n###", At: &image.Point{Y: 3}}}
	p := l.Start(t, genre)
	saves := 0
	p.EachTick = func() {
		equal(t, "the hero being clear", physics.Clear(p.World, hero(p).Box()), true)
		if p.World.JustSaved() {
			saves++
			equal(t, "the tile in a save", has(p.World.Stage.NewWorld(0, p.World.Progress()), "level", 1, 2, "crumble"), true)
		}
	}
	p.Run("wait*300")
	equal(t, "the room", p.World.Room.Name, "cellar")
	equal(t, "the tile", has(p.World, "level", 1, 2, "crumble"), true)
	equal(t, "saves", saves, 1)

	l = able("...\n.P.\n#K#\n...\n.e.\n###")
	l.Objects = objects{'e': rectangle("exit", 16, 16, "to=yard", "at=in"), 'n': {Class: "entrance", Name: "in"}}
	l.Rooms = map[string]level{"yard": {Text: "...\n.n.\n###"}}
	p = l.Start(t, genre)
	p.Until("wait", func() bool { return p.World.Room.Name == "yard" })
	equal(t, "the tile after an exit", has(p.World, "level", 1, 2, "crumble"), true)
}

func TestBreakableStaysBroken(t *testing.T) {
	for weapon, button := range map[string]string{"sword": "attack", "shoot": "fire"} {
		l := able(".....\n.P.X.\n#####", weapon)
		l.At, l.Rooms = &image.Point{}, map[string]level{"east": {Text: "#....\nX....\n#####", At: &image.Point{X: 5}}}
		p := l.Start(t, genre)
		p.Until("right*19 "+button, func() bool { return p.World.Room.Name == "east" })
		p.Until("left", func() bool { return p.World.Room.Name == "level" })
		for _, w := range []*sim.World{p.World, p.World.Stage.NewWorld(0, p.World.Progress())} {
			equal(t, "a tile after the "+weapon, has(w, "level", 3, 1, "breakable") || has(w, "east", 0, 1, "breakable"), false)
		}
	}
}

func TestCheckpointKeepsWhatWasBroken(t *testing.T) {
	l := able("........\n.PX.c.~.\n########", "sword")
	l.Objects = objects{'c': object("checkpoint")}
	p := l.Start(t, genre)
	var saved *sim.Progress
	p.EachTick = func() {
		if p.World.JustSaved() {
			saved = p.World.Progress()
		}
	}
	equal(t, "the outcome", p.Run("attack right*200").World.Outcome(), sim.Lost)
	p.World.Stage.Rules.(sim.Retrier).Retry(p.World, saved)
	equal(t, "the tile in the next try", has(p.World.Stage.NewWorld(0, saved), "level", 2, 1, "breakable"), false)
}
