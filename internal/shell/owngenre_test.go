package shell

import (
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/examples/genre/mine"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

func TestAGenreFromOutsideTheKitIsPlayedWithItsOwnAction(t *testing.T) {
	game := must(sim.Open(must(content.DiskFolder("../../examples/genre/game")), content.MapFlags{}, mine.Genre()))
	var try *replay.Replay
	p := newPlayer(t)
	s := p.startAt(game, "shaft", Config{Record: func(r *replay.Replay) error { try = r; return nil }})
	p.reach("The Shaft")
	p.hold(&p.in.Keys[device.KeyRight], 240)
	p.press(device.KeySpace)
	p.look("own-genre")
	p.hold(&p.in.Keys[device.KeyRight], 60)
	p.push(device.PadA)
	p.hold(&p.in.Keys[device.KeyRight], 120)
	if err := s.Close(); err != nil || try == nil {
		t.Fatalf("nothing was recorded: %v", err)
	}
	w, err := try.Verify(must(game.Stage("shaft")))
	if err != nil || w.Outcome() != sim.Won || w.Score() != 20 {
		t.Errorf("a key and a pad's button should dig one rock each, and win; %q gives %v, score %d, %v", try.Script, w.Outcome(), w.Score(), err)
	}
}
