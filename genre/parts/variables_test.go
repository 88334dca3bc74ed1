package parts_test

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func TestItemsAndKeysChangeVariables(t *testing.T) {
	p := level{
		Text:    "P.k.k.g.h..\n###########",
		Objects: objects{'k': object("key"), 'g': object("key", "gives=Gold_Key"), 'h': object("item", "gives=coins -= 10, hat")},
		Files:   files{"game.toml": "[variables]\ncoins = 25\nlamp = true\nunlit = false"},
	}.Start(t, genre)
	variables(t, p.World, map[string]int{"coins": 25, "lamp": 1})
	p.Run("right*200")
	variables(t, p.World, map[string]int{"coins": 15, "lamp": 1, "keys": 2, "gold-key": 1, "hat": 1})
	equal(t, "the keys left", count(p.World, "key"), 0)
	want := `"room":"level",`
	if line := string(p.World.AppendTrace(nil)); !strings.Contains(line, want) || !strings.Contains(line, `"variables":{"coins":15,"gold-key":1,"hat":1,"keys":2,"lamp":1}`) {
		t.Errorf("the trace is %s", line)
	}
}

func TestAnObjectIsInTheWorldOnlyWhileItsConditionHolds(t *testing.T) {
	l := level{
		Text: `
			..........w...
			.........###..
			..............
			P.a.b.c.....L.
			##############`,
		Objects: objects{
			'a': object("item", "gives=on"), 'b': object("item", "gives=not on"), 'c': object("item", "gives=on"),
			'w': object("walker", "if=on", "careful=true"), 'L': zone("lift", 1, 1, "if=not on"),
		},
	}
	p := l.Start(t, genre)
	for _, on := range []int{0, 1, 0, 1} {
		p.Until("right", func() bool { return p.World.Variable("on") == on })
		equal(t, "the walkers", count(p.World, "walker"), on)
		equal(t, "the lifts", count(p.World, "lift"), 1-on)
	}
	simtest.Deterministic(t, l.Stage(t, genre), 1, "right*150")
}

func TestWhatWasKilledDoesNotComeBackWithItsCondition(t *testing.T) {
	p := level{
		Text:    "P.......\n........\nw.a.b...\n########",
		Objects: objects{'w': object("walker", "speed=0", "if=not off"), 'a': object("item", "gives=off"), 'b': object("item", "gives=not off")},
	}.Start(t, genre)
	p.Until("wait", func() bool { return count(p.World, "walker") == 0 }).Run("wait*60 right*120")
	equal(t, "the items left", count(p.World, "item"), 0)
	equal(t, "the walkers", count(p.World, "walker"), 0)
}

func TestAnEnemyWithSetsMakesThemAndStaysDead(t *testing.T) {
	for _, class := range []string{"walker", "imp"} {
		p := level{
			Text:  "P.......\n........\nb..w...e\n########",
			Rooms: rooms{"hall": {Text: "n..r\n####"}},
			Objects: objects{
				'b': object(class, "speed=0", "sets=boss-dead, kills += 1"), 'w': object("walker", "speed=0"),
				'e': zone("exit", 1, 1, "name=e", "to=hall", "at=n"), 'n': object("entrance", "name=n"), 'r': zone("exit", 1, 1, "to=level", "at=e"),
			},
			Files: files{"enemies/imp.toml": "sprite = \"walker\"\n[state.still]"},
		}.Start(t, genre)
		p.Until("wait", func() bool { return p.World.Variable("boss-dead") == 1 })
		for a := range p.World.InPhase(sim.PhaseCast) {
			if p.World.Kind(a).Name == "walker" {
				p.World.Remove(a)
			}
		}
		p.Until("right", in(p, "hall")).Until("right", in(p, "level"))
		variables(t, p.World, map[string]int{"boss-dead": 1, "kills": 1})
		equal(t, "the enemies after coming back", count(p.World, "walker")+count(p.World, "imp"), 1)
	}
}

func TestMistakesInConditionsAndChanges(t *testing.T) {
	with := func(o simtest.Object) level { return level{Text: "P.o\n###", Objects: objects{'o': o}} }
	fails(t, with(object("walker", "if=keys >")), `levels/level.tmx: object 2 (walker): property "if" is "keys >"; it ends too soon`)
	fails(t, with(object("item", "gives=keys + 1")), `object 2 (item): property "gives" is "keys + 1"; "+", at character 6`)
	fails(t, with(object("key", "sprite=kee")), `there is no sprite "kee"; did you mean "key"?`)
	fails(t, level{Text: "P\n#", Files: files{"game.toml": "[variables]\n\"2nd\" = 1"}}, `game.toml:2: "2nd" cannot name a variable`)
	fails(t, level{Text: "P\n#", Files: files{"game.toml": "[variables]\nlamp = \"yes\""}}, `game.toml:2: "lamp" is text in quotes`)
}

type lamplighter struct{ sim.Actor }

func (*lamplighter) Update(w *sim.World) { w.SetVariable("lamp", 1) }

func TestGoCodeSetsTheVariablesThatItDeclares(t *testing.T) {
	l := level{Text: "P.l.G\n#####", Objects: objects{'l': object("lamplighter")}}
	traits := sim.Traits{Size: fix.V(8, 8), Variables: sim.Sets("lamp")}
	variables(t, l.Start(t, genre.With(sim.Define("lamplighter", lamplighter{}, traits))).Run("wait").World, map[string]int{"lamp": 1})

	stage := l.Stage(t, genre.With(sim.Define("lamplighter", lamplighter{}, sim.Traits{})))
	if _, err := prove.Level(t.Context(), stage, prove.Options{}); err == nil || !strings.Contains(err.Error(), `add sim.Sets("lamp")`) {
		t.Errorf("setting an undeclared variable gives %v", err)
	}
}

func TestDrawnGroundComesAndGoesWithItsCondition(t *testing.T) {
	for _, role := range []string{"solid", "one-way"} {
		bridge := level{Text: "P.s.......G\n###b....###", Objects: objects{
			's': object("switch", "variable=lit"), 'b': zone(role, 5, 1, "if=lit"),
		}}
		equal(t, "the outcome with the bridge", bridge.Start(t, genre).Run("right*200").World.Outcome(), sim.Won)
		bridge.Objects['b'] = zone(role, 5, 1, "if=not lit")
		equal(t, "the outcome without it", bridge.Start(t, genre).Run("right*200").World.Outcome(), sim.Lost)
	}

	p := level{Text: "..w....\nP..t...\n#######", Objects: objects{
		't': zone("trigger", 1, 1, "sets=shut"), 'w': zone("solid", 3, 2, "if=shut"),
	}}.Start(t, genre).Run("right*120 left*120")
	equal(t, "the hero's place, outside a wall that appeared on them", p.World.Player().Pos.X, fix.Int(80))

	warnings := level{Text: "P.w\n###", Objects: objects{'w': zone("water", 1, 1, "if=rain")}}.Stage(t, genre).Warnings
	if want := "object 2 (water): this water is always there"; !strings.Contains(warnings.Error(), want) {
		t.Errorf("the warnings are %v, want %q", warnings, want)
	}
}

func TestSceneryComesAndGoesWithItsCondition(t *testing.T) {
	frame := func(objects, settings string) []byte {
		folder, err := level{Text: "P.....\n######", Files: files{"game.toml": settings}}.FS(genre)
		if err != nil {
			t.Fatal(err)
		}
		file := folder.(fstest.MapFS)["levels/level.tmx"]
		file.Data = bytes.Replace(file.Data, []byte("</objectgroup></map>"), []byte(objects+"</objectgroup></map>"), 1)
		game, err := sim.Open(content.Folder{FS: folder, Dir: "."}, content.MapFlags{}, genre)
		if err != nil {
			t.Fatal(err)
		}
		stage, err := game.Stage("")
		if err != nil {
			t.Fatal(err)
		}
		return simtest.Frame(t, simtest.Start(t, stage, 1).Run("wait*2").World).Pix
	}
	const sign = `<object id="99" type="scenery" gid="1" x="64" y="16" width="16" height="16"><properties><property name="if" value="lit"/></properties></object>`
	equal(t, "the sign's being hidden", bytes.Equal(frame(sign, ""), frame("", "")), true)
	equal(t, "the sign's being hidden when lit", bytes.Equal(frame(sign, "variables.lit = 1"), frame("", "")), false)
}
