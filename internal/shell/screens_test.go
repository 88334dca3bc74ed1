package shell

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/play"
	"github.com/tickcade/tickcade/sim"
)

func TestCampaignFromReplaysSavesItsRecords(t *testing.T) {
	for _, name := range []string{"skyline", "gridlock"} {
		t.Run(name, func(t *testing.T) {
			p, game := newPlayer(t), builtIn(name)
			s := p.start(game, Config{})
			p.wait(200)
			p.look(name + "-title")
			p.choose("Play")
			p.reach("Choose a level")
			p.press(device.KeyEnter)
			for i, level := range game.Levels() {
				r := committedReplay(game, level)
				w, err := r.Verify(must(game.Stage(level)))
				if err != nil {
					t.Fatalf("%s: %v", level, err)
				}
				p.seed = r.Seed
				p.reach("Get ready")
				p.wait(fadeTicks)
				p.look(name + "-card")
				p.reach(s.screen.(*card).scene.title())
				p.perform(r.Script)
				p.reach("Level clear!")
				p.wait(150)
				p.look(name + "-results")
				got := p.saved(name).Levels[level]
				for _, m := range play.MarksOf(w) {
					if slices.Contains(got.Marks, m.Name) != m.Earned {
						t.Errorf("%s: the marks saved are %q, but %+v", level, got.Marks, m)
					}
				}
				if want := game.Book.Style.Record.Of(w); got.Best.Measure != want || got.Best.Replay == "" {
					t.Errorf("%s: saved a record of %d, not %d", level, got.Best.Measure, want)
				}
				if i == 2 {
					p.choose("Choose a level")
					p.reach("Choose a level")
					p.wait(20)
					p.look(name + "-levels")
					p.press(device.KeyRight)
				}
				p.press(device.KeyEnter)
			}
			p.reach("The End")
			p.wait(300)
			p.look(name + "-ending")
			p.press(device.KeyEnter)
			p.reach("")
		})
	}
}

func TestGalleryFromBriefingToHighScore(t *testing.T) {
	p, game := newPlayer(t), builtIn("vesper")
	s := p.start(game, Config{})
	p.wait(400)
	p.look("vesper-title")
	p.choose("Play")
	p.reach("Briefing")
	if s.mixer.Playing() != "briefing" {
		t.Errorf("the sound is %q", s.mixer.Playing())
	}
	p.wait(400)
	p.look("vesper-briefing")
	p.press(device.KeyEscape)
	p.reach("Get ready")
	p.wait(fadeTicks)
	p.look("vesper-card")
	p.reach(s.screen.(*card).scene.title())
	r := committedReplay(game, "1")
	p.perform(r.Script)
	score := s.World().Score()
	p.reach("Get ready")
	if next := s.screen.(*card); score == 0 || next.scene.name() != "2" || next.world.Score() != score {
		t.Fatalf("a score of %d led to night %s with %d", score, next.scene.name(), next.world.Score())
	}
	for ticks := 0; p.screen() != "Game over" && ticks < 50_000; ticks++ {
		p.wait(1)
	}
	p.wait(60)
	p.look("vesper-game-over")
	if over := s.screen.(*gameOver); !over.record || p.saved("vesper").HighScore < score {
		t.Errorf("a first score of %d: announced %v, saved %d", score, over.record, p.saved("vesper").HighScore)
	}

	s = p.start(game, Config{})
	if title := s.screen.(*titleScreen); title.highScore == "" {
		t.Error("the second start shows no high score")
	}
	p.choose("Play")
	p.reach("Get ready") // with no briefing
	for ticks := 0; p.screen() != "Game over" && ticks < 50_000; ticks++ {
		p.wait(1)
	}
	if s.screen.(*gameOver).record {
		t.Error("doing nothing was announced as a high score")
	}
}

func TestLevelsOpenInTurn(t *testing.T) {
	p := newPlayer(t)
	s := p.start(must(openFiles(smallFiles())), Config{})
	p.wait(fadeTicks)
	p.look("small-title")
	p.choose("Play")
	p.reach("Choose a level")
	p.press(device.KeyRight, device.KeyEnter)
	p.wait(3 * fadeTicks)
	if p.screen() != "Choose a level" {
		t.Fatal("a locked level opened")
	}
	p.press(device.KeyLeft, device.KeyEnter)
	p.reach("A")
	p.act("right*400")
	p.reach("Level clear!")
	p.choose("Choose a level")
	p.reach("Choose a level")
	p.press(device.KeyTab)
	p.reach("Replay")
	v := s.screen.(*viewer)
	if p.reach("Choose a level"); v.playback.World.Outcome() != sim.Won {
		t.Error("the best run did not win")
	}
	p.press(device.KeyRight, device.KeyEnter)
	p.reach("B")
}

// Each device must get from the title into play, pause, change an option and quit, with no help from another.
func TestEveryDeviceWorksTheMenus(t *testing.T) {
	type hand struct{ choose, pause func(string) }
	for name, grasp := range map[string]func(p *player) hand{
		"mouse": func(p *player) hand {
			return hand{func(label string) {
				s := p.app.(*Shell)
				if grid, ok := s.screen.(*levelSelect); ok {
					p.click(middle(grid.cell(0)))
					return
				}
				m := menuOf(s)
				p.click(middle(m.line(slices.IndexFunc(m.items, func(it item) bool { return it.label == label }))))
			}, func(string) { p.hold(&p.in.Mouse.Buttons[device.MouseMiddle], 1) }}
		},
		"pad": func(p *player) hand {
			return hand{func(label string) {
				for s := p.app.(*Shell); label != "" && menuOf(s).items[menuOf(s).chosen].label != label; {
					p.push(device.PadDown)
				}
				p.push(device.PadA)
			}, func(string) { p.push(device.PadStart) }}
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			s, h := p.start(must(openFiles(smallFiles())), Config{}), grasp(p)
			h.choose("Play")
			p.reach("Choose a level")
			h.choose("")
			p.reach("A")
			h.pause("")
			for _, label := range []string{"Options", "Reduced flashing", "Back", "Quit"} {
				h.choose(label)
			}
			if !s.Window().Quit || !p.saved("small").Options.ReducedFlashing {
				t.Errorf("on %q with %+v", p.screen(), p.saved("small").Options)
			}
		})
	}
}

func TestOptionsAreKept(t *testing.T) {
	p, game := newPlayer(t), builtIn("skyline")
	p.startAt(game, "", Config{})
	p.press(device.KeyF11, device.KeyP)
	p.look("pause")
	p.choose("Options")
	p.point("Music")
	p.press(device.KeyLeft, device.KeyLeft)
	p.choose("Ghost")
	p.look("options")
	p.choose("Keys…")
	p.choose("Jump")
	p.press(device.KeyP) // which leaves pause with the keys that jump had
	p.look("keys")
	p.press(device.KeyEscape)
	p.choose("Gamepad…")
	p.choose("Run")
	p.push(device.PadB)
	p.press(device.KeyEscape)
	p.choose("3D glasses…")
	p.look("stereo")
	p.press(device.KeyRight, device.KeyDown, device.KeyRight)
	p.choose("Calibrate…")
	p.choose("Swap eyes")
	p.look("calibration")

	s := p.startAt(game, "", Config{})
	if o := s.store.Options; o.Music != 50 || o.Ghost || !s.Window().FullScreen || s.stereo != (gfx.Stereo{Mode: gfx.RedCyan, Depth: 5, Swap: true}) {
		t.Errorf("got %+v", o)
	}
	c := &s.controls
	if got := []string{c.keys.describe(actionJump, s.language), c.keys.describe(actionPause, s.language), c.pad.describe(actionRun, gfx.Language{}), c.pad.describe(actionJump, gfx.Language{})}; !slices.Equal(got, []string{"P", "Space, Z, K", "B", "A"}) {
		t.Errorf("got %q", got)
	}
}

func TestAlternateComesOnlyAfterAWarning(t *testing.T) {
	p, game := newPlayer(t), builtIn("vesper")
	s := p.start(game, Config{Stereo: new(gfx.Alternate)})
	p.look("flicker")
	if p.screen() != "Flicker warning" || s.stereo.Mode != gfx.Off {
		t.Fatalf("%q in mode %v", p.screen(), s.stereo.Mode)
	}
	p.press(device.KeyEnter)
	p.choose("Options")
	p.choose("3D glasses…")
	p.press(device.KeyLeft)
	if p.screen() != "Flicker warning" || s.stereo.Mode != gfx.Off {
		t.Fatalf("%q in mode %v", p.screen(), s.stereo.Mode)
	}
	p.choose("Use it")
	p.choose("Calibrate…") // which is flat but for what the menus draw
	left := slices.Clone(s.Frame(0).Pix)
	if bytes.Equal(left, s.Frame(1).Pix) || !bytes.Equal(left, s.Frame(2).Pix) {
		t.Error("the frames do not alternate")
	}
}

func TestStereoFlagsAreNotSaved(t *testing.T) {
	p := newPlayer(t)
	s := p.start(builtIn("gridlock"), Config{Stereo: new(gfx.SideBySide), Depth: new(8)})
	p.click(middle(menuOf(s).line(1)).Add(image.Pt(s.game.View.X, 0))) // in the right eye's picture
	p.choose("Reduced flashing")
	if o := p.saved("gridlock").Options; !o.ReducedFlashing || o.Stereo != gfx.Off || o.Depth != gfx.DefaultDepth || s.Frame(0).Rect.Dx() != 2*s.game.View.X {
		t.Errorf("got %+v", o)
	}
}

func TestADamagedSaveIsAnnounced(t *testing.T) {
	p := newPlayer(t)
	if err := os.Mkdir(filepath.Join(p.home, "small"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(p.home, "small", "save.json"), []byte("{"), 0o644); err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	s := p.start(must(openFiles(smallFiles())), Config{Log: &log})
	p.wait(fadeTicks)
	if !strings.Contains(log.String(), "damaged") || !strings.Contains(log.String(), "set-aside") || s.saveFault.ticks <= 0 || !strings.Contains(s.saveFault.text, "set aside") {
		t.Errorf("logged %q and showed %q", &log, s.saveFault.text)
	}
}

func TestASmallViewIsEnlargedForItsMenus(t *testing.T) {
	files := smallFiles()
	files["game.toml"].Data = []byte("view = [160, 144]\n")
	p := newPlayer(t)
	s := p.start(must(openFiles(files)), Config{})
	p.choose("Options")
	p.choose("Keys…")
	if box := menuOf(s).box; !box.In(image.Rectangle{Max: s.ui.size}) || s.Frame(0).Rect.Dx() != 320 {
		t.Errorf("a menu at %v in a frame of %v", box, s.Frame(0).Rect)
	}
}

func TestLauncherStartsAGameAndTakesItBack(t *testing.T) {
	p := newPlayer(t)
	l := must(NewLauncher([]*sim.Game{builtIn("skyline"), builtIn("vesper"), builtIn("gridlock")}, p.config(Config{})))
	p.app = l
	p.wait(400)
	p.look("launcher")
	p.press(device.KeyLeft, device.KeyEnter)
	p.wait(2 * fadeTicks)
	if title := l.Window().Title; title != "Gridlock" {
		t.Fatalf("started %q", title)
	}
	p.press(device.KeyEscape)
	p.wait(2 * fadeTicks)
	if w := l.Window(); w.Title != "Tickcade" || w.Quit {
		t.Fatalf("got %+v", w)
	}
	p.in.CloseRequested = true
	if p.wait(1); !l.Window().Quit {
		t.Error("the window would not close")
	}
}

func TestALogoIsFoundAsOtherFilesAre(t *testing.T) {
	for _, path := range []string{"levels/t.png", `levels\t.png`, "/game/levels/t.png", "C:/game/levels/t.png"} {
		files := fstest.MapFS{}
		for name, file := range smallFiles() {
			files["game/"+name] = file
		}
		files["game/game.toml"].Data = []byte("screens.logo = '" + path + "'")
		game := must(sim.Open(content.Folder{FS: files, Dir: "game"}, content.MapFlags{}, games.Genres()...))
		if art, err := loadArt(game, Config{}); err != nil || art.logo == nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}
