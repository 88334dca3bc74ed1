package parts_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/simtest"
)

// needing is levels that cannot be won without the object whose character is o.
func needing(t *testing.T) map[string]level {
	gated := func(row string, o simtest.Object, more objects, f files) level {
		all := objects{'o': o, 'g': zone("gate", 1, 3, "open=open")}
		maps.Copy(all, more)
		return level{Text: "############\n.........g..\n............\n" + row + "\n############", Objects: all, Files: f}
	}
	wall := func(row string, o simtest.Object, height int, f files) level {
		text := "..........G.\n"
		for range height - 1 {
			text += ".........###\n"
		}
		return level{Text: "............\n............\n" + text + row + "\n############", Objects: objects{'o': o}, Files: f}
	}
	thing := func(verb string) files {
		return files{"things/own.toml": "sprite = 'item'\nstate.a.on = [{ when = 'used', go = 'b' }]\nstate.b.do = [" + verb + "]"}
	}
	renamed := func(l level, letter rune) level {
		l.Objects['o'], l.Text = l.Objects[letter], strings.ReplaceAll(l.Text, string(letter), "o")
		return l
	}
	talk := files{"talk/t.toml": `line = [{ text = "?", choices = [{ text = "A", go = "end" }, { text = "B", go = "end" }, { text = "C" }] }, { text = "!", sets = "open" }]`}
	return map[string]level{
		"key":     gated("o...P......G", object("key"), objects{'g': zone("door", 1, 3)}, nil),
		"item":    gated("o...P......G", object("item", "gives=open", "text=Open!"), nil, nil),
		"switch":  gated("o...P......G", object("switch", "variable=open"), nil, nil),
		"timed":   gated("o...P......G", object("switch", "variable=open", "ticks=80"), nil, nil),
		"trigger": gated("o...P......G", zone("trigger", 1, 1, "sets=open", "text=Hark"), nil, nil),
		"npc":     gated("o...P......G", object("npc", "text=Go on", "sets=open"), nil, nil),
		"choice":  gated("o...P......G", object("npc", "talk=t"), nil, talk),
		"plate":   gated("p...o.P....G", object("block"), objects{'p': object("plate", "variable=open", "heavy=true")}, nil),
		"block":   wall("P.o......###", object("block"), 6, nil),
		"spring":  wall("P......o.###", object("spring"), 8, nil),
		"launch":  wall("P.......o###", object("own"), 8, thing("{ verb = 'launch' }")),
		"go":      {Text: "o.P#aG\n######", Objects: objects{'o': object("own"), 'a': object("entrance", "name=a")}, Files: thing("{ verb = 'go', at = 'a' }")},
		"win":     {Text: "o..P#G\n######", Objects: objects{'o': object("own")}, Files: thing("{ verb = 'win' }")},
		"tile":    {Text: "P.o#.G\n######", Objects: objects{'o': object("own")}, Files: thing("{ verb = 'tile', role = '', from = [16, 0] }")},
		"shop":    renamed(shop(t, "10"), 'n'),
		"lever":   renamed(hoist(t), 's'),
		"race":    renamed(race(t), 's'),
		"boss":    renamed(bossDoor(t), 'w'),
	}
}

func TestTheProverWinsThroughEachThingAndNotWithoutIt(t *testing.T) {
	for name, l := range needing(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			won(t, l.Stage(t, genre), prove.Options{})
			l.Objects['o'] = object("entrance")
			if result := search(t, l.Stage(t, genre), prove.Options{Nodes: 15_000}); result.Verdict == prove.Beatable {
				t.Error("it is won without the thing")
			}
		})
	}
}
