package parts_test

import (
	"image"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// underLoft has a row of tiles over the hero's head, at the bottom of another room.
func underLoft(tiles string) level {
	return level{
		At: &image.Point{}, Text: ".....\n.....\n.P..G\n#####",
		Rooms: rooms{"loft": {At: &image.Point{-1, -3}, Text: "......\n......\n" + tiles}},
	}
}

func TestBlocksOverTheEdgeAreBumped(t *testing.T) {
	const jump = "jump*20 wait*40"
	has := func(p *play, role string) bool { return p.World.StackAt(1, -1).Has(role) }

	p := underLoft("##?###").Start(t, genre).Run(jump)
	equal(t, "the gems", platformer.HeroOf(p.World).Gems, 1)
	equal(t, "the prize being left", has(p, parts.Prize), false)

	// A mushroom could not live in the other room.
	p = underLoft("##M###").Start(t, genre).Run(jump)
	equal(t, "being big", platformer.HeroOf(p.World).Big, true)
	equal(t, "the mushrooms", count(p.World, "mushroom"), 0)

	p = underLoft("##B###").Start(t, genre).Run(jump)
	equal(t, "the brick over a small hero", has(p, parts.Brick), true)
	platformer.HeroOf(p.World).Grow(p.World)
	equal(t, "the bricks broken by a big one", p.Run("wait*60 "+jump).Heard("break"), 1)

	w := won(t, underLoft("##?###").Stage(t, genre), prove.Options{Goal: "gems"})
	equal(t, "the gems that the prover gets", platformer.HeroOf(w).Gems, 1)
}

func TestAPrizeUnderTheEdgeIsGivenAtOnce(t *testing.T) {
	l := underLoft("......")
	l.Text = ".M...\n.....\n.....\n.P..G\n#####"
	p := l.Start(t, genre).Run("jump*20 wait*10")
	equal(t, "being big", platformer.HeroOf(p.World).Big, true)
}

func TestTilesOverTheEdgeAreTouched(t *testing.T) {
	touches := 0
	jelly := content.Role{Name: "jelly", Collision: content.BlocksAll}
	level{
		At: &image.Point{}, Text: "...\n.P.", Shapes: map[rune]string{'j': "jelly 0,0 16,0 16,16 0,16"},
		Rooms: rooms{"cellar": {At: &image.Point{0, 2}, Text: "jjj"}},
	}.Start(t, genre.WithRole(jelly, func(*sim.World, sim.Contact) { touches++ })).Run("wait*5")
	equal(t, "a touch of the floor, whose role is the game's own", touches > 0, true)

	for tile, touched := range map[string]func(*sim.World) bool{
		"*": func(w *sim.World) bool { return platformer.HeroOf(w).Gems == 1 }, "^": (*sim.World).Harmed,
	} {
		p := level{
			At: &image.Point{}, Text: "...\n.P.\n###", Rooms: rooms{"yard": {At: &image.Point{3, 0}, Text: "..\n" + tile + ".\n##"}},
		}.Start(t, genre)
		p.Until("right", func() bool { return touched(p.World) })
		equal(t, "the room from which "+tile+" is touched", p.World.Room.Name, "level")
	}
}
