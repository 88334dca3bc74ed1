package arena_test

import (
	"fmt"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

const cycle = 230 + 80

// spells plays some ticks, and returns how long each spell of a state and harmfulness lasted.
func spells(p *simtest.Play, kind string, ticks int) (list []string) {
	w, last, length := p.World, "", 0
	for range ticks + 1 {
		zapper := find(p.Run("wait").World, kind)
		now := w.State(zapper)
		if w.Harmful(zapper) {
			now = "harmful " + now
		}
		if now != last && last != "" {
			list, length = append(list, fmt.Sprint(last, " ", length)), 0
		}
		last = now
		length++
	}
	return list
}

func TestZappersKeepTheirTime(t *testing.T) {
	want := slices.Repeat([]string{"move 230", "fire 45", "harmful fire 15", "fire 20"}, 2)
	for c, kind := range map[byte]string{'X': "zapper-x", 'Y': "zapper-y"} {
		p := start(t, cells{{2, 2}: 'P', {20, 10}: c})
		if got := spells(p, kind, 2*cycle); !slices.Equal(got, want) {
			t.Errorf("%s: %v", kind, got)
		}
		if p.Heard("charge") != 2 || p.Heard("beam") != 2 || len(p.World.Animation(find(p.World, kind)).Steps) != 4 {
			t.Errorf("%s: it should charge and fire aloud, and move in four steps", kind)
		}
	}
}

func TestTheSpriteAloneTimesTheZapper(t *testing.T) {
	sprite, err := os.ReadFile("assets/sprites/zapper-x.sprite.toml")
	if err != nil {
		t.Fatal(err)
	}
	level := screen(cells{{2, 2}: 'P', {20, 10}: 'X'})
	longer := strings.NewReplacer("[58, 57,", "[58, 97,", `"flash", ticks = 15`, `"flash", ticks = 25`)
	level.Files["sprites/zapper-x.sprite.toml"] = longer.Replace(string(sprite))
	got := spells(level.Start(t, arena.Genre()), "zapper-x", cycle+50)
	if !slices.Equal(got, []string{"move 270", "fire 45", "harmful fire 25", "fire 20"}) {
		t.Error(got)
	}
}

func TestAZapperNeedsOnlyItsStates(t *testing.T) {
	level := screen(cells{{2, 2}: 'P', {20, 10}: 'X'})
	level.Files["enemies/zapper-x.toml"] = `
		sprite = "zapper-x"
		life = 12
		score = 500
		start = "move"

		[state.move]
		do = [{ verb = "home", turn = 2, ease = 16, slowest = 0.1, fastest = 1.5, range = 150 }]
		on = [{ when = "animation-ends", go = "fire" }]

		[state.fire]
		do = [{ verb = "brake", ease = 8 }]
		on = [{ when = "animation-ends", go = "move" }]`
	p := level.Start(t, arena.Genre())
	got := spells(p, "zapper-x", cycle)
	if !slices.Equal(got, []string{"move 230", "fire 45", "harmful fire 15", "fire 20"}) || p.Heard("charge") != 0 {
		t.Error(got)
	}
}

func TestZapperTurnsGraduallyAndIsFasterWhenFar(t *testing.T) {
	p := start(t, cells{{1, 6}: 'P', {16, 6}: 'X'}) // it starts with its back to the ship
	zapper := find(p.Run("wait*10").World, "zapper-x")
	for range 70 {
		before := zapper.Vel.Angle()
		p.Run("wait")
		if turned := fix.Num((zapper.Vel.Angle() - before).Wrap()).Abs(); turned.Round() != 2 {
			t.Fatalf("it turned %v degrees in a tick", turned)
		}
	}
	far := zapper.Vel.Len()
	p.Until("wait", func() bool { return zapper.Centre().Sub(p.World.Player().Centre()).Len() < fix.Int(20) })
	if near := zapper.Vel.Len(); far < fix.One*14/10 || far > fix.One*151/100 || near > fix.Half {
		t.Errorf("its speed is %v far off and %v near by", far, near)
	}
}

func TestZapperKeepsItsHeadingAndHaltsWhileFiring(t *testing.T) {
	p := start(t, cells{{1, 1}: 'P', {22, 12}: 'X'})
	zapper := find(p.Run("wait*230").World, "zapper-x")
	heading, speed := zapper.Vel.Angle(), zapper.Vel.Len()
	if speed < fix.One {
		t.Fatalf("it should still be at speed, not %v", speed)
	}
	p.EachTick = func() {
		now := zapper.Vel.Len()
		if now > speed || now > fix.One/10 && fix.Num((zapper.Vel.Angle()-heading).Wrap()).Abs() > fix.Half {
			t.Errorf("tick %d: its velocity is %v", p.World.Tick(), zapper.Vel)
		}
		speed = now
	}
	if p.Run("down*45"); speed != 0 {
		t.Errorf("it fires on the move, at %v", speed)
	}
}

// still makes the Zappers hold their places.
func still(level simtest.Level) simtest.Level {
	for _, name := range []string{"zapper-x", "zapper-y"} {
		level.Files["enemies/"+name+".toml"] = `
			state.move.on = [{ when = "animation-ends", go = "fire" }]
			state.fire.on = [{ when = "animation-ends", go = "move" }]`
	}
	return level
}

func TestOnlyTheRedStepKillsAndItKillsEverythingInItsPath(t *testing.T) {
	for name, layout := range map[string]cells{
		"zapper-x": {{0, 5}: 'X', {4, 5}: '#', {23, 5}: 'P', {9, 5}: 'm', {12, 7}: 'd'},
		"zapper-y": {{5, 0}: 'Y', {5, 3}: '#', {5, 12}: 'P', {5, 7}: 'm', {7, 9}: 'd'},
	} {
		p := still(screen(layout)).Start(t, arena.Genre())
		w := p.Run("wait*275").World
		if w.Harmed() || find(w, "mine") == nil {
			t.Errorf("%s: something was hurt before the flash", name)
		}
		if p.Run("wait"); !w.Harmed() || find(w, "mine") != nil || find(w, "dummy") == nil || find(w, name) == nil {
			t.Errorf("%s: the flash should take the ship and the mine, and no more", name)
		}
	}
}

func TestZappersInEachOthersBeamsBothGo(t *testing.T) {
	p := still(screen(cells{{2, 5}: 'X', {20, 5}: 'X', {5, 10}: 'P'})).Start(t, arena.Genre())
	if find(p.Run("wait*276").World, "zapper-x") != nil {
		t.Error("one is left")
	}
}

func TestTheBeamIsShownAcrossTheScreenBeforeItFires(t *testing.T) {
	p := still(screen(cells{{0, 5}: 'X', {5, 10}: 'P'})).Start(t, arena.Genre())
	edge := p.World.Anchor(find(p.World, "zapper-x")).Y.Round() - 6
	colourAfter := func(script string) color.RGBA { return simtest.Frame(t, p.Run(script).World).RGBAAt(380, edge) }
	amber, red := color.RGBA{0xff, 0xc4, 0x28, 0xff}, color.RGBA{0xff, 0x14, 0x30, 0xff}
	if before, warning, beam := colourAfter("wait*230"), colourAfter("wait"), colourAfter("wait*45"); before == amber || warning != amber || beam != red {
		t.Errorf("the lane's edge is %v, then %v, then %v", before, warning, beam)
	}
}

func TestAShipThatSitsStillIsHitWithinThreeCycles(t *testing.T) {
	for _, c := range []byte("XY") {
		for _, from := range [][2]int{{0, 0}, {23, 0}, {0, 12}, {23, 12}, {12, 6}} {
			stage := screen(cells{from: c, {5, 5}: 'P', {8, 4}: '#', {8, 5}: '#', {8, 6}: '#'}).Stage(t, arena.Genre())
			w := stage.NewWorld(1, nil)
			begin := w.Save(nil)
			for x := 0; x <= 380; x += 20 {
				for y := 0; y <= 212; y += 53 {
					w.Restore(begin)
					w.Player().Pos = fix.V(x, y)
					for !w.Harmed() && w.Tick() < 3*cycle {
						w.Step(sim.Input{})
					}
					if !w.Harmed() {
						t.Errorf("%c from cell %v never hit a ship at %d, %d", c, from, x, y)
					}
				}
			}
		}
	}
}
