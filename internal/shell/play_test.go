package shell

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

func recordingTo(last **replay.Replay) Config {
	return Config{Record: func(r *replay.Replay) error { *last = r; return nil }}
}

func TestDevicesBecomeInput(t *testing.T) {
	key := func(keys ...device.Key) func(*player) {
		return func(p *player) {
			for _, k := range keys {
				p.in.Keys[k].Press()
			}
			p.wait(2)
		}
	}
	for _, c := range []struct {
		name, game string
		do         func(p *player)
		want       string
	}{
		{"keys", "skyline", key(device.KeyD, device.KeyK, device.KeyShift), "right+jump+run*2"},
		{"two presses in two ticks", "skyline", func(p *player) { p.hold(&p.in.Keys[device.KeyZ], 1); p.hold(&p.in.Keys[device.KeyZ], 1); p.wait(2) }, "jump wait jump wait"},
		{"a stick and a button", "skyline", func(p *player) { p.in.Pad.Left.X = -0.8; p.hold(&p.in.Pad.Buttons[device.PadA], 1) }, "left+jump"},
		{"a click off the frame", "vesper", func(p *player) { p.click(image.Pt(-9, 40)) }, "aim:-9,40+fire wait"},
		{"a cursor moved by keys", "vesper", key(device.KeyLeft, device.KeySpace, device.KeyX), "aim:157.5,96+fire+reload aim:155,96+fire+reload"},
		{"a tap", "vesper", func(p *player) { p.touch(image.Pt(30, 150), 1) }, "aim:30,150+fire"},
		{"keys alone do not aim", "gridlock", key(device.KeyUp, device.KeyZ, device.KeyX), "up+run+fire*2"},
		{"the stick takes over from the mouse", "gridlock", func(p *player) { p.click(image.Pt(5, 6)); p.in.Pad.Right.Y = 1; p.wait(1) }, "aim:5,6+fire wait aim:none+stick:90+fire"},
	} {
		var got *replay.Replay
		p := newPlayer(t)
		s := p.startAt(builtIn(c.game), "", recordingTo(&got))
		c.do(p)
		if err := s.Close(); err != nil || got.Script.String() != c.want {
			t.Errorf("%s: got %q (%v), want %q", c.name, got.Script, err, c.want)
		}
	}
}

func TestALossGoesBackToTheCheckpointWithItsClock(t *testing.T) {
	p := newPlayer(t)
	s := p.startAt(must(openFiles(smallFiles())), "b", Config{})
	first := s.current
	p.in.Keys[device.KeyRight].Press()
	for s.current == first {
		p.wait(1)
	}
	p.in = device.State{}
	lost := first.try.World()
	if lost.Tick() < lost.Clock()+outroTicks || s.World().Player().Feet().X != fix.Int(100) {
		t.Fatalf("lost at tick %d, played on to %d, and came back at %v", lost.Clock(), lost.Tick(), s.World().Player().Feet())
	}
	for s.World().Player().Pos.X < fix.Int(180) {
		p.hold(&p.in.Keys[device.KeyRight], 1)
	}
	for p.act("right+run+jump*30"); s.World().Outcome() == sim.Playing; {
		p.act("right+run")
	}
	second := s.World().Tick()
	p.reach("Level clear!")
	if got, want := p.saved("small").Levels["b"].Best.Measure, lost.Clock()+second; got != want {
		t.Errorf("the time is %d ticks, want %d", got, want)
	}
}

func TestTheGhostRunsTheBestRun(t *testing.T) {
	p, game := newPlayer(t), must(openFiles(smallFiles()))
	s := p.startAt(game, "a", Config{})
	p.act("right+run*100")
	was := s.World().Player().Pos
	p.act("right+run*200")
	best := p.saved("small").Levels["a"].Best
	s = p.startAt(game, "a", Config{})
	p.wait(100)
	if got := s.current.try.Ghost().Player().Pos; got != was {
		t.Errorf("the ghost is at %v, not %v", got, was)
	}
	with := string(s.Frame(0).Pix)
	if s.store.Options.Ghost = false; with == string(s.Frame(0).Pix) {
		t.Error("the ghost is not drawn, or cannot be turned off")
	}
	p.act("right*400")
	if p.reach("Level clear!"); p.saved("small").Levels["a"].Best != best {
		t.Error("a slower run replaced the best")
	}
}

func TestLosingTheFocusPauses(t *testing.T) {
	p := newPlayer(t)
	s := p.startAt(must(openFiles(smallFiles())), "a", Config{})
	for _, unfocused := range []bool{true, false, true} { // it has not had the focus at first
		p.in.Unfocused = unfocused
		p.wait(5)
	}
	if p.screen() != "Paused" || s.World().Tick() != 10 {
		t.Errorf("%q at tick %d", p.screen(), s.World().Tick())
	}
}

func TestARecordedWinOutlastsLaterTries(t *testing.T) {
	var got *replay.Replay
	p, game := newPlayer(t), must(openFiles(smallFiles()))
	s := p.startAt(game, "a", recordingTo(&got))
	p.act("right+run*300")
	p.press(device.KeyR)
	p.reach("A")
	p.act("right*10")
	if err := s.Close(); err != nil || must(got.Verify(must(game.Stage("a")))).Outcome() != sim.Won {
		t.Fatalf("recorded %v (%v)", got.Script, err)
	}

	s = p.startAt(game, "a", Config{Replay: got})
	if p.wait(got.Script.Ticks() + outroTicks); !s.Window().Quit {
		t.Error("the replay did not end")
	}
	got.Script.Steps[0].Input.Buttons = sim.Left
	s = p.startAt(game, "a", Config{Replay: got})
	if _, ok := errors.AsType[*replay.OutOfStep](s.Tick(&p.in)); !ok {
		t.Error("an edited replay stayed in step")
	}
}

func TestReloadKeepsThePlaceAndSurvivesABrokenFile(t *testing.T) {
	var got *replay.Replay
	p, files, changed := newPlayer(t), smallFiles(), make(chan struct{}, 1)
	config := recordingTo(&got)
	config.Watch = &Watch{Changed: changed, Open: func() (*sim.Game, error) { return openFiles(files) }}
	s := p.startAt(must(openFiles(files)), "a", config)
	p.act("right*60 wait*60")
	before, place := s.World(), s.World().Player().Pos
	save := func(data []byte) {
		files["levels/a.tmj"].Data = data
		changed <- struct{}{}
		p.wait(1)
	}
	save([]byte("{"))
	p.look("broken")
	if s.World() != before || !strings.Contains(s.tools.fault.text, "levels/a.tmj") {
		t.Fatalf("the error shown is %q", s.tools.fault.text)
	}
	save(corridor(pitFloor))
	if now := s.World(); now.Stage.ContentHash() == before.Stage.ContentHash() || now.Player().Pos != place || s.tools.fault.ticks != 0 {
		t.Errorf("the hero went from %v to %v", place, now.Player().Pos)
	}
	p.wait(50)
	if err := s.Close(); err != nil || got.Script.Ticks() != 121 {
		t.Errorf("recorded %v (%v)", got.Script, err)
	}
}

func TestReloadingAsAnotherGenreBindsItsActions(t *testing.T) {
	p, changed := newPlayer(t), make(chan struct{}, 1)
	s := p.start(must(openFiles(smallFiles())), Config{Watch: &Watch{Changed: changed, Open: func() (*sim.Game, error) { return builtIn("vesper"), nil }}})
	changed <- struct{}{}
	p.wait(1)
	if want := must(New(builtIn("vesper"), Config{})).controls.keys; !slices.EqualFunc(s.controls.keys[:], want[:], slices.Equal) {
		t.Errorf("the keys are %v, want %v", s.controls.keys, want)
	}
}

func TestATrialRewindsStepsAndEnds(t *testing.T) {
	p, game := newPlayer(t), must(openFiles(smallFiles()))
	s := must(NewTrial(must(game.Stage("b")), sound.NewMixer(game.Game), Config{}))
	p.app = s
	p.act("right*60")
	hash := s.World().Hash()
	p.act("right*140")
	if s.World().Outcome() != sim.Lost {
		t.Fatal("the hero missed the pit")
	}
	p.hold(&p.in.Keys[device.KeyBackspace], 140/rewindSpeed)
	if s.World().Hash() != hash || s.current.try.Result != nil {
		t.Errorf("rewound to tick %d", s.World().Tick())
	}
	p.press(device.KeyF2, device.KeyF3, device.KeyF3)
	plain := string(s.Frame(0).Pix)
	if p.press(device.KeyF1); s.World().Tick() != 62 || plain == string(s.Frame(0).Pix) {
		t.Errorf("stepped to tick %d, or shows no hitboxes", s.World().Tick())
	}
	if p.press(device.KeyEscape); !s.Window().Quit {
		t.Error("Escape did not end the trial")
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	for _, name := range []string{"skyline", "vesper", "gridlock", "undertow"} {
		p := newPlayer(t)
		s := p.startAt(builtIn(name), "", Config{})
		s.store.HighScore = 1 << 30 // writing a new one does allocate
		p.in.Keys[device.KeySpace].Press()
		p.touch(image.Pt(200, 100), 1)
		p.in.Touches = []device.Touch{{ID: 2, At: s.handheld.controls[0].centre}}
		allocates := alloctest.Allocates(func() {
			for range 60 {
				p.in.Mouse.At.X, p.in.Mouse.Moved = p.in.Mouse.At.X+1, true
				_ = s.Tick(&p.in)
				p.in.Advance()
				s.Frame(0)
				s.Window()
			}
		})
		if allocates || s.World().Tick() != 121 {
			t.Errorf("%s allocates: %t, by tick %d", name, allocates, s.World().Tick())
		}
	}
}

func TestClosingTheWindowKeepsTheRecordingOrSaysWhyNot(t *testing.T) {
	full := errors.New("the disk is full")
	for _, fault := range []error{nil, full} {
		ticks := 0
		p := newPlayer(t)
		s := p.startAt(must(openFiles(smallFiles())), "a", Config{Record: func(r *replay.Replay) error { ticks = r.Script.Ticks(); return fault }})
		p.act("right*25")
		p.in.CloseRequested = true
		p.wait(1)
		if err := s.Close(); !s.Window().Quit || ticks != 25 || !errors.Is(err, fault) {
			t.Errorf("recorded %d ticks, with %v for %v", ticks, err, fault)
		}
	}
}
