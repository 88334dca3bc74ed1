package platformer_test

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/prove"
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
				l.BothWays(t, genre, func(t *testing.T, p *play) {
					equal(t, "the verdict", verdictOf(t, p.World.Stage, quickly).Verdict, want)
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
