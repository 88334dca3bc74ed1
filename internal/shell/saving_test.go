package shell

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

// twin returns a second player with the same saves, as in another tab.
func (p *player) twin() *player { return &player{t: p.t, home: p.home, seed: p.seed, window: p.window} }

func TestASecondCopyKeepsTheFirstOnesOptions(t *testing.T) {
	first, game := newPlayer(t), must(openFiles(smallFiles()))
	second := first.twin()
	first.start(game, Config{})
	s := second.start(game, Config{})
	second.choose("Options")
	first.choose("Options")
	first.press(device.KeyLeft)
	first.choose("Keys…")
	first.choose("Jump")
	first.press(device.KeyQ)
	second.choose("Ghost")
	if o := first.saved("small").Options; o.Effects != 70 || o.Ghost || s.controls.keys.describe(actionJump, s.language) != "Q" {
		t.Errorf("saved %+v, and the second copy jumps with %s", o, s.controls.keys.describe(actionJump, s.language))
	}
}

func TestASecondCopyOpensLevelsAndHailsNoFalseRecord(t *testing.T) {
	first, game := newPlayer(t), must(openFiles(smallFiles()))
	second, third := first.twin(), first.twin()
	win := func(p *player, script string) *results {
		p.act(script)
		p.reach("Level clear!")
		return p.app.(*Shell).screen.(*results)
	}
	s := second.start(game, Config{})
	second.choose("Play")
	second.reach("Choose a level")
	third.startAt(game, "a", Config{})
	win(third, "wait*200 right*400")
	if second.wait(sim.TicksPerSecond / 4); s.screen.(*levelSelect).slots[1].locked {
		t.Error("a level that another copy has opened is still locked")
	}
	second.press(device.KeyEnter)
	second.reach("A")
	first.startAt(game, "a", Config{})
	if !win(first, "right+run*300").record {
		t.Error("a true record was not hailed")
	}
	if win(second, "right*400").record {
		t.Error("a run slower than another copy's was hailed")
	}
}

func TestAHighScoreIsKeptAsItIsSet(t *testing.T) {
	first, game := newPlayer(t), builtIn("vesper")
	night := committedReplay(game, "1")
	first.seed = night.Seed
	second := first.twin()
	s, other := first.startAt(game, "1", Config{}), second.startAt(game, "1", Config{})
	first.perform(night.Script.Cut(night.Script.Ticks() / 2))
	score := s.World().Score()
	if score == 0 || s.World().Outcome() != sim.Playing {
		t.Fatalf("half a night scored %d", score)
	}
	// Nothing more is asked of the shell, as when its process is killed.
	for deadline := time.Now().Add(time.Minute); first.saved("vesper").HighScore != score; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("scored %d, but the save has %d", score, first.saved("vesper").HighScore)
		}
	}
	second.perform(night.Script.Cut(night.Script.Ticks() / 2))
	if other.session.HoldsHighScore() || !s.session.HoldsHighScore() {
		t.Error("the high score belongs to the copy that set it, and not to one that equalled it")
	}
}

func TestTroubleWithTheSaveWaitsForAMenuAndIsToldOnce(t *testing.T) {
	p, game := newPlayer(t), must(openFiles(smallFiles()))
	well := p.twin()
	p.home = filepath.Join(p.home, "file")
	if err := os.WriteFile(p.home, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	s, healthy := p.startAt(game, "a", Config{Log: &log}), well.startAt(game, "a", Config{})
	same := func(ticks int) bool {
		p.wait(ticks)
		well.wait(ticks)
		return bytes.Equal(s.Frame(0).Pix, healthy.Frame(0).Pix)
	}
	if !same(1) || !same(2*saveFaultTicks) {
		t.Error("a message covers the game")
	}
	p.press(device.KeyP)
	well.press(device.KeyP)
	if p.look("save-fault"); same(1) || strings.ContainsAny(s.saveFault.text, `/\(`) || !strings.Contains(log.String(), p.home) {
		t.Errorf("the menu says %q, and the log %q", s.saveFault.text, &log)
	}
	if !same(saveFaultTicks) {
		t.Error("the message stays")
	}
	p.choose("Options")
	if p.choose("Ghost"); s.saveFault.ticks > 0 {
		t.Error("the message comes back with every change")
	}
}

// The fixtures are what version 1 wrote as each game was played through.
func TestTheReleasesSavesOpenWhole(t *testing.T) {
	p := newPlayer(t)
	if err := os.CopyFS(p.home, os.DirFS("testdata/version-1")); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"skyline", "gridlock", "vesper"} {
		s := p.start(builtIn(name), Config{})
		s.commit()
		was := must(os.ReadFile(filepath.Join("testdata/version-1", name, "save.json")))
		want := strings.NewReplacer(`"version": 1`, `"version": 2`, `"score":`, `"measure":`).Replace(string(was))
		want = regexp.MustCompile(`( +)"ticks": (\d+),`).ReplaceAllString(want, "$1\"measure\": $2,\n$1\"least\": true,")
		if now := must(os.ReadFile(filepath.Join(p.home, name, "save.json"))); s.saveFault.text != "" || string(now) != want {
			t.Errorf("%s: more than its records' form changed in being written back (%s)", name, s.saveFault.text)
		}
		if name == "vesper" {
			if got := s.screen.(*titleScreen).highScore; got != "High score 00001500" {
				t.Errorf("the title says %q", got)
			}
			continue
		}
		s.showLevels("")
		if slices.ContainsFunc(s.screen.(*levelSelect).slots, func(sl slot) bool { return sl.locked || sl.best == "" }) {
			t.Errorf("%s has lost a win", name)
		}
		for _, level := range s.game.Levels() {
			sc := must(s.loadScene(level))
			if best := s.session.BestReplay(sc.stage); best == nil || must(best.Verify(sc.stage)).Outcome() != sim.Won {
				t.Errorf("%s: the best run of %s is lost", name, level)
			}
		}
		if got := s.controls.keys.describe(actionJump, s.language); name == "skyline" && got != "P" {
			t.Errorf("jump is bound to %q", got)
		}
	}
}
