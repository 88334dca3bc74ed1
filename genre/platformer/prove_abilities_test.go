package platformer_test

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// quickly is a budget of nodes that takes a few hundredths of a second.
var quickly = prove.Options{Nodes: 30_000}

func TestProvingAbilities(t *testing.T) {
	tunnel := "...####...\n...####...\nP..####..G\n#WW####WW#\n#WW####WW#\n#WWWWWWWW#\n#WWWWWWWW#\n##########"
	barred := "......###....\n......###....\nP.....XXX...G\n#############"
	for _, c := range []struct {
		name, needs string
		without     prove.Verdict
		text        string
	}{
		{"a wall of 7", "double-jump", prove.Unbeatable, wallOf(7)},
		{"a wall of 8", "double-jump", prove.Unbeatable, wallOf(8)},
		{"a gap for two jumps", "double-jump", prove.Unbeatable, gapOf(14)},
		{"a narrow shaft", "wall-jump", prove.Unbeatable, shaftOf(2, 60)},
		{"a shaft of 3", "wall-jump", prove.Unbeatable, shaftOf(3, 20)},
		{"a wide shaft", "wall-jump", prove.Unbeatable, shaftOf(4, 60)},
		{"a chimney off the way", "wall-jump", prove.Unbeatable,
			sky(2) + "..G\n" + rows(16, run(20, "#")+"...#") + run(23, ".") + "#\nP" + run(22, ".") + "#\n" + run(24, "#")},
		{"a gap of 13", "dash", prove.Unbeatable, gapOf(13)},
		{"a gap under a low roof", "dash", prove.Unknown, run(14, "#") + "\nP............G\n######....####"},
		{"a gap for two abilities", "dash, double-jump", prove.Unbeatable, gapOf(18)},
		{"a flooded tunnel", "dive", prove.Unknown, tunnel},
		{"a wall to cut", "sword", prove.Unbeatable, barred},
		{"a wall to shoot", "shoot", prove.Unbeatable, barred},
		{"a floor to dig", "sword", prove.Unbeatable, sky(3) + "P......\n####X##\n####X##\nG......\n#######"},
		{"a roof to cut", "sword", prove.Unbeatable, sky(2) + "......G\n###X###\n.......\nP......\n#######"},
		{"a bounce on a hydrant", "sword", prove.Unbeatable,
			sky(8) + "P" + run(25, ".") + "G\n" + run(10, "#") + run(15, ".") + "##\n" + run(18, ".") + "u\n" + run(18, ".") + "~\n" + run(18, ".") + "#"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			verdict := func(l level, want prove.Verdict) {
				l.Objects = objects{'i': object("item", "gives="+c.needs), 'u': object("hydrant", "sight=0")}
				options := quickly
				if want == prove.Beatable && strings.Contains(c.text, "u") {
					options.Nodes *= 5 // exploring leaves enemies out until all else has failed
				}
				l.BothWays(t, genre, func(t *testing.T, p *play) {
					equal(t, "the verdict", verdictOf(t, p.World.Stage, options).Verdict, want)
				})
			}
			verdict(able(c.text, strings.Split(c.needs, ", ")...), prove.Beatable)
			verdict(able(strings.Replace(c.text, "P.", "Pi", 1)), prove.Beatable)
			verdict(able(c.text), c.without)
		})
	}
}

func TestProvingLimitsAndRoles(t *testing.T) {
	lake := func(fill string) string {
		return sky(8) + "P" + run(34, ".") + "G\n####" + run(30, fill) + "##"
	}
	for _, c := range []struct {
		name  string
		want  prove.Verdict
		level level
	}{
		{"a wall of 10", prove.Unbeatable, able(wallOf(10), "double-jump")},
		{"a gap of 15", prove.Unknown, able(gapOf(15), "dash")},
		{"a gap of 17", prove.Unbeatable, able(gapOf(17), "dash")},
		{"a shaft of 5", prove.Unknown, able(shaftOf(5, 14), "wall-jump")},
		{"a sealed goal", prove.Unbeatable, able("....###\nP...#G#\n#######", everyAbility...)},
		{"a lake", prove.Beatable, able(lake("W"))},
		{"a waterfall", prove.Beatable, able(sky(2) + "......G\n" + rows(14, "....W##") + "P...W##\n#######")},
		{"a bank that is too high", prove.Unbeatable, able(sky(2) + "......G\n" + rows(9, ".....##") + "P....##\n#WWWW##\n#######")},
		{"a bridge that crumbles", prove.Beatable, able(lake("K"))},
		{"a floor that crumbles", prove.Beatable, able(sky(3) + "P......\n####K##\n####K##\nG......\n#######")},
		{"steps that crumble", prove.Beatable, able(sky(2) + "G\n#\n.\n.\n...K\n.\n.\n.......K\n.\n.\n...K\n.\nP\n##")},
		{"stepping stones of ice", prove.Beatable, able(sky(8) + "P" + run(34, ".") + "G\n####" + run(5, ".....I") + "##")},
		{"a conveyor", prove.Beatable, able(lake("C"))},
		{"a conveyor the wrong way", prove.Beatable, able(strings.NewReplacer("P", "G", "G", "P").Replace(lake("C")))},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.level.BothWays(t, genre, func(t *testing.T, p *play) {
				equal(t, "the verdict", verdictOf(t, p.World.Stage, quickly).Verdict, c.want)
			})
		})
	}
}

// Random play seldom makes the best of a flight, so this tries the timings of one off a cliff in turn.
func TestTheBestFlightsAreNotOutOfReach(t *testing.T) {
	cliff := sky(12) + "P" + run(44, ".") + "\n" + run(8, "#") + "\n" + sky(12)
	for _, abilities := range [][]string{{"dash"}, {"double-jump"}, {"dash", "double-jump"}} {
		stage := able(cliff, abilities...).Stage(t, genre)
		w := stage.NewWorld(0, nil)
		for w.Player().Pos.X < fix.Int(7*16+10) {
			w.Step(sim.Input{Buttons: sim.Right | platformer.Run})
		}
		brink, furthest := w.Save(nil), map[int]fix.Vec{} // by height
		for timing := range 5 * 24 * 24 {
			jump, again, dash := 5+timing%5, 10+timing/5%24*4, timing/5/24*5
			w.Restore(brink)
			for tick := 0; w.Outcome() == sim.Playing && tick < 250; tick++ {
				buttons := sim.Right | platformer.Run
				if tick >= jump && tick != again {
					buttons |= sim.Jump
				}
				if tick == dash {
					buttons |= platformer.Dash
				}
				w.Step(sim.Input{Buttons: buttons})
				brow := w.Player().Pos.Add(fix.Vec{X: w.Player().Size.X - 1})
				if height := brow.Y.Floor() / 4; brow.X > furthest[height].X && w.Outcome() == sim.Playing {
					furthest[height] = brow
				}
			}
		}
		tight := 0
		for _, brow := range furthest {
			if refutes(t, stage, brow) {
				t.Errorf("with %v the hero touched %v, which is said to be out of reach", abilities, brow)
			}
			if refutes(t, stage, brow.Add(fix.V(6*16, 0))) {
				tight++
			}
		}
		if tight < len(furthest)/2 {
			t.Errorf("with %v, six tiles further was out of reach at only %d heights of %d", abilities, tight, len(furthest))
		}
	}
}

func TestProvingBlowsOnThings(t *testing.T) {
	cast := objects{
		's': object("switch", "once=true"), 'D': rectangle("gate", 16, 64, "open=switch"), 'i': object("item", "gives=sword"),
	}
	for _, c := range []struct {
		name  string
		want  prove.Verdict
		level level
	}{
		{"a switch to shoot over lava", prove.Beatable, able(run(22, "#")+"\n..D\n...\n.......##############\nG...P...............s\n#######~~~~~~~~~~~~~##", "shoot")},
		{"a switch to cut behind a wall", prove.Beatable, able("..D....#.\n.......#.\n.......#.\nG...P..#s\n#########", "sword")},
		{"an item that no blow bounces off", prove.Unbeatable, able(strings.Replace(wallOf(7), "P.", "Pi", 1))},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.level.Objects = cast
			c.level.BothWays(t, genre, func(t *testing.T, p *play) {
				equal(t, "the verdict", verdictOf(t, p.World.Stage, quickly).Verdict, c.want)
			})
		})
	}
}
