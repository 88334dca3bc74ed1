package adventure_test

import (
	"go/build"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

var enemies = []string{"slime", "bat", "skeleton", "boar", "thistle", "wisp", "golem"}

func TestItImportsNothingInternal(t *testing.T) {
	own, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range own.Imports {
		if strings.Contains(path, "internal") || strings.Contains(path, "/genre/") && !strings.HasSuffix(path, "/parts") {
			t.Errorf("it imports %s", path)
		}
	}
}

func TestEveryEnemyHurtsAHeroWhoWaits(t *testing.T) {
	for _, name := range enemies {
		p := level("", ".......\n.P..e..\n.......", objects{'e': {Class: name}}).Start(t, adventure.Genre())
		p.Until("wait", p.World.Harmed)
	}
}

func TestTheGolemHasThreePhases(t *testing.T) {
	p := level("", "P#.........\n##.........\n......e....\n...........", objects{'e': {Class: "golem"}}).Start(t, adventure.Genre())
	golem := tables(p.Run("wait"))[0]
	for _, state := range []string{"slam", "charge", "storm"} {
		p.Until("wait", func() bool {
			if adventure.HeroOf(p.World).Heal(p.World); p.World.Tick()%50 == 0 {
				golem.Hurt(p.World, 1)
			}
			return golem.State(p.World) == state
		})
	}
}

func TestPlayIsDeterministicAndAllocatesNothing(t *testing.T) {
	cast := objects{'n': {Class: "npc", Properties: props{"text": "Hello"}}, 'j': {Class: "spring"}}
	for i, name := range enemies {
		cast['1'+rune(i)] = simtest.Object{Class: name}
	}
	stage := level("sword = 1\nshoot = 1\ndash = 1\nswim = 1\nextra-hearts = 17", `
		.n*k.b._....1
		.P.%.==~~.2..
		.vv.O^..3..7.
		.j..D|.4.5.6.`, cast).Stage(t, adventure.Genre())
	text := "use wait use " + strings.Repeat("right*30 attack right*40 fire down*25 dash left*70 down*20 up*45 ", 4)
	simtest.Deterministic(t, stage, 1, text)
	script, err := replay.ParseScript(text, stage.Game.Actions)
	if err != nil {
		t.Fatal(err)
	}
	renderer, err := gfx.NewRenderer(stage)
	if err != nil {
		t.Fatal(err)
	}
	w := stage.NewWorld(1, nil)
	start := w.Save(nil)
	play := func(input sim.Input) bool {
		w.Step(input)
		if renderer.Observe(w); w.Tick()%8 == 0 {
			renderer.Draw(w)
		}
		return true
	}
	inputs := script.Inputs()
	if alloctest.Allocates(func() { w.Restore(start); inputs(play) }) {
		t.Error("play allocates")
	}
}
