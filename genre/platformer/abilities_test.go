package platformer_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
)

var (
	terrain      = map[rune]string{'W': "water", 'I': "ice", 'C': "conveyor", 'K': "crumble", 'X': "breakable"}
	everyAbility = []string{"double-jump", "wall-jump", "dash", "dive", "sword", "shoot"}
)

// able returns a level, with the letters of terrain, whose hero starts with some abilities.
func able(text string, abilities ...string) level {
	settings := "[variables]\n"
	for _, name := range abilities {
		settings += name + " = true\n"
	}
	return level{Text: text, Shapes: terrain, Files: map[string]string{"game.toml": settings}}
}

func state(p *play) string { return hero(p).State(p.World) }

// ahead returns how far a script takes the hero in the direction that is written as right.
func ahead(p *play, script string) fix.Num {
	start := hero(p).Pos.X
	return p.Forward().Times(hero(p.Run(script)).Pos.X - start)
}

func wallOf(height int) string {
	return sky(4) + run(23, ".") + "G\n" + rows(height-1, run(16, ".")+run(8, "#")) + "P" + run(15, ".") + run(8, "#") + "\n" + run(24, "#")
}

func gapOf(width int) string {
	return sky(10) + "P" + run(12+width, ".") + "G\n" + run(10, "#") + run(width, ".") + "####"
}

// shaftOf is walled in, so that the map's sides are no help.
func shaftOf(width, height int) string {
	row := "#" + run(width, ".") + "#"
	return sky(3) + "G" + run(width, ".") + "G\n" + rows(height-1, row) + "#P" + row[2:] + "\n" + run(width+2, "#")
}

func TestNoAbilityWithoutItsVariable(t *testing.T) {
	const mash = "right+run+jump*20 dash+attack+fire jump*9 right+down+attack*30 jump dash*20"
	given := field
	given.Text = strings.Replace(field.Text, "P", "P"+run(40, ".")+"i", 1)
	given.Objects = objects{'i': object("item", "gives="+strings.Join(everyAbility, ", "))}
	a, b := field.Start(t, genre).Run(mash), given.Start(t, genre).Run(mash)
	equal(t, "the place, before the item", hero(b).Pos, hero(a).Pos)
	equal(t, "actions with no ability", len(a.World.Stage.Actions), 2)
	equal(t, "actions with them all", len(b.World.Stage.Actions), 5)
	equal(t, "blows", b.Heard("sword")+b.Heard("fire"), 0)
}

func TestAGameCanDoWithoutRunning(t *testing.T) {
	field := level{Text: plain(40, 3, "P"), Files: map[string]string{"game.toml": "[hero]\nrun = false"}}
	p := field.Start(t, genre)
	equal(t, "actions", len(p.World.Stage.Actions), 1)
	equal(t, "the way with run held", ahead(p, "right+run*90"), ahead(field.Start(t, genre), "right*90"))
}

func TestActionsShareNoKeyOrButton(t *testing.T) {
	taken := map[string]string{"key W": "up", "key A": "left", "key S": "down", "key D": "right", "key P": "pause", "key R": "restart"}
	for _, action := range genre.Actions {
		for device, names := range map[string][]string{"key ": action.Keys, "pad ": action.Pad} {
			for _, name := range names {
				equal(t, "the other use of "+device+name, taken[device+name], "")
				taken[device+name] = action.Name
			}
		}
	}
}

func TestDoubleJump(t *testing.T) {
	able(plain(80, 14, "..........P"), "double-jump").BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "the rise from a stand", riseOf(p, "jump*31 wait jump*30 wait jump*90 wait"), fix.Int(116)+fix.One*3/4)
		equal(t, "jumps in the air", p.Heard("double-jump"), 1)
		best := fix.Num(0)
		for late := range 40 {
			start := p.World.Save(nil)
			best = max(best, riseOf(p, fmt.Sprintf("right+run*45 run+jump*%d wait jump*70", 10+late)))
			p.World.Restore(start)
		}
		equal(t, "the best rise after a run-up, in tiles", best.Floor()/16, 8)
	})
	for height, want := range map[int]sim.Outcome{7: sim.Won, 10: sim.Playing} {
		able(wallOf(height), "double-jump").BothWays(t, genre, func(t *testing.T, p *play) {
			p.Run("right+run*80 right+run+jump*28 right right+jump*40 right*200")
			equal(t, fmt.Sprint("the outcome at a wall of ", height), p.World.Outcome(), want)
		})
	}
}

func TestDoubleJumpIsNotWasted(t *testing.T) {
	p := able("......\n"+sky(6)+".P\n###\n"+sky(4), "double-jump").Start(t, genre)
	start := p.World.Save(nil)
	p.Until("right", func() bool { return !hero(p).Grounded }).Run("right*3 jump*5")
	equal(t, "double jumps just off a ledge", p.Heard("double-jump"), 0)
	p.World.Restore(start)
	floor := hero(p).Feet().Y
	p.Run("jump*30").Until("wait", func() bool { return hero(p).Feet().Y > floor-6*fix.One }).Run("jump*5")
	equal(t, "double jumps just before a landing", p.Heard("double-jump"), 0)
	equal(t, "the state", state(p), "jump")
}

func TestWallJumpClimbsShafts(t *testing.T) {
	for width := 2; width <= 5; width++ {
		able(shaftOf(width, 40), "wall-jump").BothWays(t, genre, func(t *testing.T, p *play) {
			highest := hero(p).Feet().Y
			p.EachTick = func() { highest = min(highest, hero(p).Feet().Y) }
			p.Run("right+run*60 right+jump*30")
			for range 80 {
				// A player who is a few ticks late at each wall, and who never steers.
				for wait := 0; hero(p).Vel.X != 0 && wait < 60; wait++ {
					p.Run("wait")
				}
				p.Run("wait*4 jump")
			}
			equal(t, fmt.Sprint("climbing a shaft ", width, " wide"), highest <= fix.Int(4*16), width <= 4)
		})
	}
}

func TestWallSlide(t *testing.T) {
	able(shaftOf(9, 12), "wall-jump").BothWays(t, genre, func(t *testing.T, p *play) {
		p.Run("left*19 left+jump*45")
		equal(t, "the state", state(p), "wall-slide")
		y, sliding := hero(p).Pos.Y, p.World.Save(nil)
		equal(t, "the slide in 10 ticks", hero(p.Run("left*10")).Pos.Y-y, fix.Int(10))
		for late := 1; late <= 8; late++ {
			p.World.Restore(sliding)
			hero(p).Pos.X += p.Forward().Times(3 * fix.One)
			equal(t, fmt.Sprint("a kick ", late, " ticks late"), hero(p.Run(strings.Repeat("right ", late)+"jump")).Vel.Y < 0, late+1 <= 6)
		}
		p.World.Restore(sliding)
		p.Run("left left+run+jump*2").Until("left+run+jump", func() bool { return state(p) == "wall-slide" || hero(p).Grounded })
		equal(t, "gaining height on one wall", hero(p).Pos.Y < y, false)
	})
}

func TestDash(t *testing.T) {
	able(plain(80, 9, "..........P"), "dash").BothWays(t, genre, func(t *testing.T, p *play) {
		equal(t, "the way on the ground", ahead(p, "dash wait*40"), fix.Int(64))
		equal(t, "the way while it is held", ahead(p, "dash*90 wait"), fix.Int(64))
		y := hero(p.Run("jump*30")).Pos.Y
		p.EachTick = func() {
			equal(t, "the height", hero(p).Pos.Y, y)
			equal(t, "the state", state(p), "dash")
		}
		equal(t, "the way in the air", ahead(p, "left+dash wait*11"), fix.Int(-64))
		p.EachTick = nil
		p.Until("wait", func() bool { return hero(p).Pos.Y > y+fix.Int(40) }).Run("dash wait dash")
		equal(t, "dashes before landing", p.Heard("dash"), 3)
		equal(t, "dashes once a press has waited for the landing", p.Run("wait*6").Heard("dash"), 4)
	})
}

func TestDashIsGivenBack(t *testing.T) {
	p := able(plain(80, 20, "..........P"), "dash", "double-jump").Start(t, genre).Run("jump*30 wait jump*28 dash wait*23 dash wait jump wait*8")
	equal(t, "dashes", p.Heard("dash"), 1)
	hero(p).Throw(p.World, 0, fix.One)
	p.Run("jump*9 dash")
	equal(t, "dashes after a throw", p.Heard("dash"), 2)
	equal(t, "double jumps", p.Heard("double-jump"), 2)
}

func TestDashCrossesGaps(t *testing.T) {
	for width, want := range map[int]sim.Outcome{13: sim.Won, 15: sim.Lost} {
		able(gapOf(width), "dash").BothWays(t, genre, func(t *testing.T, p *play) {
			p.Until("right+run", func() bool { return !hero(p).Grounded }).Run("right+run+jump*36 right+run+dash right+run*200")
			equal(t, fmt.Sprint("the outcome at a gap of ", width), p.World.Outcome(), want)
		})
	}
}

func TestDashHopsOverACorner(t *testing.T) {
	for clip := 3; clip <= 5; clip++ {
		able("........\n.P\n...#####\n.\n.\n.", "dash").BothWays(t, genre, func(t *testing.T, p *play) {
			hero(p).Pos.Y += fix.Int(clip)
			equal(t, fmt.Sprint("getting past a clip of ", clip), ahead(p, "right+dash wait*11") == fix.Int(64), clip <= 4)
		})
	}
}

func TestThrow(t *testing.T) {
	for _, script := range []string{"wait*90", "jump*90", "down*90"} {
		p := able(plain(9, 14, "P"), "double-jump").Start(t, genre)
		hero(p).Throw(p.World, fix.Int(128), 0)
		equal(t, "the rise with "+script, riseOf(p, script).Round(), 131)
	}
}

func TestAbilitySettings(t *testing.T) {
	tuned := able(plain(80, 14, "..........P"), "dash", "double-jump")
	tuned.Files["game.toml"] += "[hero]\ndash-length = 100\ndash-ticks = 7\ndouble-jump-speed = 2\ndouble-jump-gravity = 0.25"
	p := tuned.Start(t, genre)
	equal(t, "the dash", ahead(p, "dash wait*30"), fix.Int(100))
	equal(t, "the rise", riseOf(p, "jump*31 wait jump*90"), fix.Int(66+9))
	tuned.Files["game.toml"] += "\nsword-ticks = 0"
	if _, err := tuned.Load(genre); err == nil || !strings.Contains(err.Error(), "sword-ticks") {
		t.Errorf("a swing of no length gave %v", err)
	}
}

func TestHeroStaysSmall(t *testing.T) {
	if size := reflect.TypeFor[platformer.Hero]().Size(); size > 128 {
		t.Errorf("the hero takes %d bytes, and so does every actor of every snapshot", size)
	}
}
