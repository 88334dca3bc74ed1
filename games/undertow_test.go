package games_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// undertowAt starts Undertow with the hero's feet at an object of a room.
func undertowAt(t *testing.T, room, class string) *simtest.Play {
	t.Helper()
	stage := openBuiltIn(t, "undertow").stage(t, "jetty")
	play := simtest.Start(t, stage, 1)
	there := stage.Rooms[slices.IndexFunc(stage.Rooms, func(r *sim.Room) bool { return r.Name == room })]
	for _, placed := range there.Placed() {
		if placed.Kind.Name == class {
			play.World.Teleport(there, placed.Actor.Base().Feet())
			return play.Run("wait*5")
		}
	}
	t.Fatalf("%s has no %s", room, class)
	return nil
}

func TestUndertowsReplayFindsEachAbilityInTurnAndWins(t *testing.T) {
	game := openBuiltIn(t, "undertow")
	stage, recorded := game.stage(t, "jetty"), game.replay(t, "jetty")
	game.win(t, stage, "jetty")

	story := strings.Fields("dash double-jump bell-won wall-jump dive sword angler-won flame")
	var found []string
	play := simtest.Start(t, stage, recorded.Seed)
	play.EachTick = func() {
		for _, name := range story {
			if play.World.Variable(name) != 0 && !slices.Contains(found, name) {
				found = append(found, name)
			}
		}
	}
	if play.Run(recorded.Script.String()); !slices.Equal(found, story) {
		t.Errorf("it finds %v, want %v", found, story)
	}
}

func TestUndertowsShopSellsAHeart(t *testing.T) {
	play := undertowAt(t, "shop", "npc")
	play.World.SetVariable("pearls", 4)
	// The greeting, the first choice, the reply, and then the last choice.
	play.Run("up wait jump wait jump wait jump wait up wait jump wait*5 left*60")
	if pearls, hearts := play.World.Variable("pearls"), platformer.HeroOf(play.World).Lives; pearls != 1 || hearts != 5 {
		t.Errorf("after the sale and a visit to the lantern there are %d pearls and %d hearts, want 1 and 5", pearls, hearts)
	}
}

func TestUndertowsHoistWorksOnceTheTopIsReached(t *testing.T) {
	play := undertowAt(t, "hall", "exit")
	for opened, want := range []string{"hall", "lantern"} {
		play.World.SetVariable("hoist", opened)
		if play.Run("wait*5 up wait*5"); play.World.Room.Name != want {
			t.Errorf("with hoist at %d, its door leads to %s, want %s", opened, play.World.Room.Name, want)
		}
	}
}
