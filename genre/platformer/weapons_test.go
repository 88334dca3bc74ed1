package platformer_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// unbroken returns the cells of the room's breakable tiles, as they are written.
func unbroken(p *play) string {
	var cells []string
	grid := &p.World.Grid
	for cell := range grid.Homes("breakable") {
		if p.Forward() < 0 {
			cell.X = grid.Cols - 1 - cell.X
		}
		cells = append(cells, cell.String())
	}
	slices.Sort(cells)
	return strings.Join(cells, "")
}

func TestSwordAims(t *testing.T) {
	for script, want := range map[string]string{
		"attack":                     "(0,2)(2,0)(2,3)",
		"left+attack":                "(2,0)(2,3)(4,2)",
		"up+attack":                  "(0,2)(2,3)(4,2)",
		"down+attack":                "(0,2)(2,0)(2,3)",
		"jump down+attack":           "(0,2)(2,0)(4,2)",
		"attack wait*12 left+attack": "(0,2)(2,0)(2,3)", // the second swing is early, and faces as the first
	} {
		able("..X...\n......\nX.P.X.\n##X###\n######", "sword").BothWays(t, genre, func(t *testing.T, p *play) {
			equal(t, "what is left after "+script, unbroken(p.Run(script+" wait*20")), want)
			equal(t, "swings", p.Heard("sword"), strings.Count(script, "attack"))
		})
	}
}

func TestBigHeroCutsAWayThrough(t *testing.T) {
	able("..X..\n..X..\n.PX..\nXXXXX", "sword").BothWays(t, genre, func(t *testing.T, p *play) {
		hero(p).Grow(p.World)
		equal(t, "getting through", ahead(p, "attack right*60") > fix.Int(32), true)
		equal(t, "the tiles left", strings.Count(unbroken(p), "("), 6)
	})
}

// gong counts the blows that it takes.
type gong struct {
	sim.Actor
	Blows int32
}

func (*gong) Update(*sim.World) {}

func (g *gong) Strike(_ *sim.World, damage int) bool {
	g.Blows += int32(damage)
	return true
}

func TestWeaponsStrike(t *testing.T) {
	withGong := genre.With(sim.Define("gong", gong{}, sim.Traits{Size: fix.V(12, 14), Sprite: sim.NoSprite}))
	for weapon, blow := range map[string]string{"sword": "attack wait*20", "shoot": "fire wait*20"} {
		start := func(class string, test func(*testing.T, *play)) {
			l := able("........\n........\n.P.e....\n########", weapon)
			l.Objects = objects{'e': object(class)}
			if class == "plane" {
				l.Objects['e'] = object(class, "direction=left")
			}
			l.Files["enemies/crab.toml"] = "sprite = 'walker'\nlife = 2\nscore = 700\n[state.sit]\n"
			l.BothWays(t, withGong, func(t *testing.T, p *play) {
				hero(p).Pos.X += p.Forward().Times(4 * fix.One)
				test(t, p)
			})
		}
		for _, class := range []string{"walker", "gorilla", "hydrant", "plane"} {
			start(class, func(t *testing.T, p *play) {
				equal(t, fmt.Sprint("the score for a ", class, " by ", weapon), p.Run(blow).World.Score(), 100)
				equal(t, "hearts", hero(p).Lives, 3)
			})
		}
		start("crab", func(t *testing.T, p *play) {
			equal(t, "the life after one blow", simtest.First[behaviour.Enemy](p.Run(blow)).Life, 1)
			equal(t, "the score after two", p.Run(blow).World.Score(), 700)
		})
		start("gong", func(t *testing.T, p *play) {
			equal(t, "blows", simtest.First[gong](p.Run(blow+" "+blow)).Blows, 2)
		})
	}
}

func TestDownwardHitBounces(t *testing.T) {
	l := able(sky(6)+".P.\n.\n.\n.e.\n###", "sword")
	l.Objects = objects{'e': object("hydrant", "sight=0")}
	p := l.Start(t, genre).Run("wait*6 down+attack")
	p.Until("wait", func() bool { return p.World.Score() > 0 })
	equal(t, "the bounce", riseOf(p, "jump*40"), fix.Int(66))
	p = able(sky(6)+".P.\n.\n.\n###", "sword").Start(t, genre)
	equal(t, "the bounce off plain ground", riseOf(p, "wait*6 down+attack wait*30"), 0)
}

func TestShots(t *testing.T) {
	able("............\n.P....XX#X..\n############", "shoot").BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "the tiles after one shot", unbroken(p.Run("fire wait*30")), "(7,1)(9,1)")
		equal(t, "the tiles after more", unbroken(p.Run("fire*56 wait*30")), "(9,1)")
		equal(t, "shots", p.Heard("fire"), 5)
		equal(t, "shots, with one pressed a little early", p.Run("fire wait*10 fire wait*9").Heard("fire"), 7)
	})
}

const square = "[palette]\nr = '#ff0000'\n[frames]\na = '''\nrrrr\nrrrr\n'''\n[animations.idle]\nframes = ['a']\n"

func TestAHerosOwnHitboxes(t *testing.T) {
	l := able("......\n......\n.PX.X.\n######", "sword")
	l.Files["sprites/hero.sprite.toml"] = square
	equal(t, "the tiles, with no hitboxes of its own", unbroken(l.Start(t, genre).Run("attack wait*20")), "(4,2)")
	l.Files["sprites/hero.sprite.toml"] += "[animations.attack]\nsteps = [{ frame = 'a', hitboxes = { spear = [44, -4, 4, 2] } }]"
	l.BothWays(t, genre, func(t *testing.T, p *play) {
		start := p.World.Save(nil)
		equal(t, "the tiles", unbroken(p.Run("attack wait*20")), "(2,2)")
		p.World.Restore(start)
		hero(p).Grow(p.World)
		equal(t, "the tiles, when stretched", unbroken(p.Run("attack wait*20")), "(2,2)")
	})
}

func TestSlashCountsOnlyWithASword(t *testing.T) {
	hash := func(slash string, abilities ...string) uint64 {
		l := able(plain(3, 2, "P.G"), abilities...)
		if slash != "" {
			l.Files["sprites/slash.sprite.toml"] = slash
		}
		return l.Stage(t, genre).ContentHash()
	}
	own := square + "[animations.ahead]\nsteps = [{ frame = 'a', hitboxes = { blade = [0, 0, 4, 2] } }]"
	equal(t, "the hash with no sword", hash(own, "dash"), hash("", "dash"))
	equal(t, "the hash being the same with one", hash(own, "sword") == hash("", "sword"), false)
}

func TestAdviceAsksOnlyForWhatALevelCanShow(t *testing.T) {
	advice := func(l level) string {
		l.Files["sprites/hero.sprite.toml"] = square
		return l.Stage(t, genre).Rules.(sim.Adviser).Advice().Error()
	}
	equal(t, "the advice with no ability", advice(able("P.G\n###")), "")
	if got := advice(able("P.G\n###", "dash")); strings.Count(got, "no animation") != 1 || !strings.Contains(got, `"dash", so "run" shows`) {
		t.Errorf("with a dash, the advice is %s", got)
	}
	if got := advice(able("P.G\n#W#")); strings.Count(got, "no animation") != 2 || !strings.Contains(got, `"swim"`) {
		t.Errorf("with water, the advice is %s", got)
	}
	all := able("P.G\n#W#", everyAbility...)
	equal(t, "the advice on the built-in art", len(all.Stage(t, genre).Rules.(sim.Adviser).Advice()), 0)
}

// A game that an earlier release started has a copy of the big hero with fewer pictures.
func TestAnOlderCopyIsNotAGamesOwnArt(t *testing.T) {
	text, err := fs.ReadFile(genre.Assets, "assets/sprites/hero-big.sprite.toml")
	if err != nil {
		t.Fatal(err)
	}
	older, _, _ := strings.Cut(string(text), "attack-1 = ")
	l := level{Text: "P\n#", Files: map[string]string{"sprites/hero-big.sprite.toml": older}}
	equal(t, "its being the game's own", l.Stage(t, genre).Game.HasOwnSprite("hero-big"), false)
}

func TestAbilitiesAllocateNothing(t *testing.T) {
	l := able(sky(3)+"#X.......X#\n#X.w.P..eX#\n#IIKKKCCWW#\n#WWWWWWWWW#\n#WWWWWWWWW#\n###########", everyAbility...)
	l.Objects = objects{'w': object("walker"), 'e': object("crab")}
	l.Files["enemies/crab.toml"] = "sprite = 'walker'\nlife = 9\n[state.sit]\n"
	l.Files["game.toml"] += "[hero]\nhearts = 12"
	stage := l.Stage(t, genre)
	renderer, err := gfx.NewRenderer(stage)
	if err != nil {
		t.Fatal(err)
	}
	w, script, seen := stage.NewWorld(1, nil), course.MashAll(1, 1500), map[string]bool{}
	start := w.Save(nil)
	for input := range script.Inputs() {
		w.Step(input)
		seen[platformer.HeroOf(w).State(w)] = true
	}
	for _, pose := range []string{"double-jump", "wall-jump", "dash", "swim", "attack", "attack-down"} {
		equal(t, "having shown "+pose, seen[pose], true)
	}
	equal(t, "allocating", alloctest.Allocates(func() {
		w.Restore(start)
		for cursor := script.Cursor(); !cursor.Done(); {
			w.Step(cursor.Next())
			renderer.Observe(w)
			renderer.Draw(w)
		}
	}), false)
}
