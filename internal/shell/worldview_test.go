package shell

import (
	"slices"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
)

func TestAWorldViewHasThePlayersBindingsAndTouchControls(t *testing.T) {
	game, p := must(openFiles(smallFiles())), newPlayer(t)
	store := p.saved(game.Name)
	store.Options.Keys = map[string][]device.Key{"jump": {device.KeyQ}}
	if err := store.Commit(); err != nil {
		t.Fatal(err)
	}
	w := must(game.Stage("a")).NewWorld(1, nil)
	v := must(NewWorldView(w, p.config(Config{})))
	p.app, p.in = v, device.State{WindowSize: p.window}
	p.wait(5)
	if p.press(device.KeySpace); !w.Player().Grounded {
		t.Error("the default key jumped")
	}
	if p.press(device.KeyQ); w.Player().Grounded {
		t.Error("the player's key did not jump")
	}
	p.touch(middle(v.picture.canvas.Bounds()), 60)
	jump := slices.IndexFunc(v.handheld.controls, func(c control) bool { return c.label == "Jump" })
	if p.touch(v.handheld.controls[jump].centre, 3); w.Player().Grounded {
		t.Error("a finger did not jump")
	}
	p.look("world-view")
	if p.hold(&p.in.Keys[device.KeyP], 1); !v.WantsPause {
		t.Error("the pause key went unheard")
	}

	next, tick := must(game.Stage("b")).NewWorld(1, nil), w.Tick()
	err := v.Show(next)
	if p.wait(3); err != nil || next.Tick() != 3 || w.Tick() != tick {
		t.Errorf("the new world is at tick %d: %v", next.Tick(), err)
	}
	if v.Show(must(must(openFiles(smallFiles())).Stage("a")).NewWorld(1, nil)) == nil {
		t.Error("a world of another game was taken")
	}
}
