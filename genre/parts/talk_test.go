package parts_test

import (
	"os"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// fromManual returns the first table that follows some words in the manual.
func fromManual(t testing.TB, words string) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/rules.md")
	_, rest, found := strings.Cut(strings.ReplaceAll(string(manual), "\r\n", "\n"), words)
	if err != nil || !found {
		t.Fatalf("the manual has no %q: %v", words, err)
	}
	return strings.Split(strings.SplitN(rest, "```toml\n", 2)[1], "```")[0]
}

func holding(p *play) func() bool { return func() bool { return p.World.Holding() != nil } }

func TestTheWorldStandsStillForEachLineHoweverLong(t *testing.T) {
	for _, text := range []string{"Hi.", strings.Repeat("Много слов. ", 200)} {
		p := level{Text: "Pn.......w\n##########", Objects: objects{'n': object("npc", "text="+text, "sets=met"), 'w': object("walker")}}.Start(t, genre)
		w := p.Run("up").World
		walker, clock := *first(t, w, "walker"), w.Clock()
		p.Run("right*300")
		equal(t, "the walker", *first(t, w, "walker"), walker)
		equal(t, "the clock", w.Clock(), clock)
		variables(t, w, map[string]int{})
		variables(t, p.Run("jump").World, map[string]int{"met": 1})
		equal(t, "the jumps", p.Run("jump*20").Heard("jump"), 0)
		equal(t, "the clock", w.Clock(), clock+20)
	}
}

func TestSpeakersTakeTurnsAndFinishBeforeTheyGo(t *testing.T) {
	p := level{Text: "Pt.\n###", Objects: objects{'P': object("hero"), 't': zone("two", 1, 1, "if=not met")}, Files: files{
		"things/two.toml": `
			sprite = ""
			state.a.do = [{ verb = "spawn", kind = "echo" }]
			state.a.on = [{ when = "touched", go = "b" }]
			state.b.do = [{ verb = "say", talk = "meet" }, { verb = "set", change = "parted" }]`,
		"things/echo.toml": `
			sprite = ""
			state.a.on = [{ if = "met", go = "b" }]
			state.b.do = [{ verb = "say", text = "Me too." }, { verb = "set", change = "echoed" }]`,
		"talk/meet.toml": "line = [{ text = 'One', sets = 'met' }, { text = 'Two' }]",
	}}.Start(t, genre)
	p.Until("right", holding(p)).Run("jump wait")
	equal(t, "the speakers", count(p.World, "two"), 1)
	variables(t, p.Run("jump wait*5").World, map[string]int{"met": 1, "parted": 1})
	equal(t, "the speakers", count(p.World, "two"), 0)
	variables(t, p.Run("jump").World, map[string]int{"met": 1, "parted": 1, "echoed": 1})
}

func TestAnItemsTextIsReadBeforeAnExitIsTaken(t *testing.T) {
	p := level{Text: "P.i\n###", Rooms: rooms{"b": {Text: "a\n#"}}, Objects: objects{'i': object("portal"), 'a': object("entrance", "name=in")},
		Files: files{"things/portal.toml": `
			sprite = "item"
			state.a.on = [{ when = "touched", go = "b" }]
			state.b.do = [{ verb = "go", to = "b", at = "in" }, { verb = "say", text = "Away!" }]`}}.Start(t, genre)
	equal(t, "the room", p.Until("right", holding(p)).Run("wait*9").World.Room.Name, "level")
	equal(t, "the room", p.Run("jump").World.Room.Name, "b")
}

func shop(t testing.TB, coins string) level {
	return level{Text: `
		..........G.
		........####
		........####
		........####
		........####
		........####
		........####
		nP......####
		############`, Objects: objects{'n': object("npc", "talk=shop")},
		Files: files{"talk/shop.toml": fromManual(t, "This is a shop"), "game.toml": "variables.coins = " + coins}}
}

func TestTheManualsShop(t *testing.T) {
	p := shop(t, "12").Start(t, genre).Run("up wait jump wait down wait jump wait")
	variables(t, p.World, map[string]int{"coins": 12, "met": 1})
	equal(t, "who is talking", p.World.Holding(), nil)
	p.Run("up wait jump wait jump wait jump")
	variables(t, p.World, map[string]int{"coins": 2, "met": 1, "double-jump": 1})
	equal(t, "who is talking", p.World.Holding(), nil)
	simtest.Deterministic(t, p.World.Stage, 1, "up wait jump wait jump wait jump wait jump right*30")
}

func TestTalkAllocatesNothing(t *testing.T) {
	stage := shop(t, "12").Stage(t, genre)
	w := stage.NewWorld(0, nil)
	start := w.Save(nil)
	renderer, err := gfx.NewRenderer(stage)
	if err != nil {
		t.Fatal(err)
	}
	play := func(buttons ...sim.Buttons) {
		w.Restore(start)
		for _, b := range buttons {
			w.Step(sim.Input{Buttons: b})
		}
	}
	equal(t, "a tick allocating", alloctest.Allocates(func() { play(sim.Up, sim.Jump, sim.Down, sim.Up, sim.Jump, 0, sim.Jump, 0, sim.Jump) }), false)
	play(sim.Up, sim.Jump, 0, 0)
	renderer.Draw(w)
	equal(t, "a frame allocating", alloctest.Allocates(func() { renderer.Draw(w) }), false)
}

func hoist(t testing.TB) level {
	return level{Text: `
		.........G
		.......###
		.......###
		.......###
		.......###
		.......###
		.......###
		P...s..###
		####h..###
		##########`, Objects: objects{'s': object("switch", "variable=lever"), 'h': {Class: "hoist", Width: 48, Height: 8}},
		Files: files{"things/hoist.toml": fromManual(t, "A lever that moves")}}
}

func TestTheManualsLeverMovesItsPlatform(t *testing.T) {
	p := hoist(t).Start(t, genre)
	p.Until("right", func() bool { return p.World.Variable("lever") == 1 }).Run("wait*120")
	equal(t, "the hero's feet", p.World.Player().Feet().Y, fix.Int(32))
	later := p.World.Stage.NewWorld(0, p.World.Progress())
	later.Step(sim.Input{})
	equal(t, "the hoist in a later try", first(t, later, "hoist").Pos.Y, fix.Int(32))
}

func race(t testing.TB) level {
	return level{Text: `
		########################
		......................g.
		P.s....................G
		########################`, Objects: objects{'s': object("starter"), 'g': zone("gate", 1, 2, "open=seconds > 0")},
		Files: files{"things/starter.toml": fromManual(t, "A timed race")}}
}

func TestTheManualsRaceIsWonOnlyByRunning(t *testing.T) {
	equal(t, "walking", race(t).Start(t, genre).Run("right*600").World.Outcome(), sim.Playing)
	equal(t, "running", race(t).Start(t, genre).Run("right+run*600").World.Outcome(), sim.Won)
}

func bossDoor(t testing.TB) level {
	return level{Text: `
		......................................g.
		........................................
		........................................
		........................................
		.P......................................
		##.w...#...............................G
		########################################`,
		Objects: objects{'w': object("warden", "sets=warden-dead"), 'g': zone("gate", 1, 6, "open=warden-dead", "name=way-out")},
		Files:   files{"enemies/warden.toml": fromManual(t, "A boss door")}}
}

func TestTheManualsBossShowsItsGateOpening(t *testing.T) {
	p := bossDoor(t).Start(t, genre)
	w := p.Run("wait*5").World
	home, hero := w.View(), *w.Player()
	sim.As[behaviour.Enemy](w, first(t, w, "warden")).Hurt(w, 3)
	p.Run("wait*30 jump").Until("right", func() bool { return state(t, w, "gate") == "open" })
	equal(t, "the gate being in view", w.View().Overlaps(first(t, w, "gate").Box()), true)
	p.Until("right", func() bool { return w.Holding() == nil })
	equal(t, "the view", w.View(), home)
	equal(t, "the hero", *w.Player(), hero)
	equal(t, "the wardens", count(w, "warden")+count(w.Stage.NewWorld(0, w.Progress()), "warden"), 0)
}

func TestTheManualsPropertiesSellAThing(t *testing.T) {
	manual, _ := os.ReadFile("../../docs/behaviour.md")
	_, rest, _ := strings.Cut(string(manual), "alone or within a text:")
	p := level{Text: "sPt\n###", Objects: objects{'s': object("stall", "gives=hat"), 't': object("stall", "gives=cane", "price=3")}, Files: files{
		"things/stall.toml": "sprite = 'npc'\n" + strings.TrimPrefix(strings.Split(rest, "```")[1], "toml"), "game.toml": "variables.coins = 5",
	}}.Start(t, genre)
	variables(t, p.Run("up wait").World, map[string]int{"coins": 2, "cane": 1})
}

func TestSlipsInTalk(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     `the conversation has 0 lines`,
		"[[line]]\ntext = 'a'\ngo = 'ned'":     `:3: it goes to "ned", which is no line's "label"; did you mean "end"?`,
		"[[line]]\nlabel = 'a'\ngo = 'a'":      `:1: from this line the conversation never ends`,
		"[[line]]\nspeaker = 'bob'":            `:2: there is no speaker "bob"`,
		"[[line]]\nsets = 'a ++'":              `:2: "sets" is "a ++"`,
		"[[line]]\ntxet = 'a'":                 `:2: unknown key "txet"; did you mean "text"?`,
		"[[line]]\nchoices = ['Yes']":          `:2: each choice must be in braces`,
		"[[line]]\nchoices = [{ go = 'end' }]": `:2: "text" is missing`,
		"speaker.a.portrait = 'x'\n[[line]]":   `:1: there is no sprite "x"`,
	} {
		fails(t, level{Text: "P\n#", Files: files{"talk/a.toml": text}}, want)
	}
}

func FuzzTalk(f *testing.F) {
	f.Add(fromManual(f, "This is a shop"))
	f.Fuzz(func(t *testing.T, text string) {
		l := shop(t, "12")
		l.Files["talk/shop.toml"] = text
		stage, err := l.Load(genre)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "talk/shop.toml") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		simtest.Frame(t, simtest.Start(t, stage, 0).Run("up down jump wait jump up up jump").World)
	})
}
