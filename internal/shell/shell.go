// Package shell is the screens around any game: its title, menus, options and results, and the one that shows a level.
// What they lead to and what is kept is up to package play.
// A Shell is a device.App, so it runs in a window or, fed made-up devices, in a test.
package shell

import (
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/play"
	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

const fadeTicks = 12

// Shell plays one game.
type Shell struct {
	config   Config
	game     *sim.Game
	style    sim.Style
	offered  func() []sim.Action
	art      art
	language gfx.Language
	store    *saves.Store
	session  *play.Session
	mixer    *sound.Mixer
	stereo   gfx.Stereo
	controls controls
	tools    debugTools
	current  *playScreen // the try that is under way, even behind a menu
	trial    bool

	in  *device.State // of the latest tick
	nav navigation
	display
	screen   screen
	title    string // of the window
	barTitle string // above the picture, on a touch screen
	age      int    // of the screen, in ticks
	fade     int    // from 0, clear, to fadeTicks, black
	coming   func() // what to do once the fade is black
	notice   notice
	// saveFault waits for a menu, and lastSaveFault is its text for as long as the trouble lasts.
	saveFault     notice
	lastSaveFault string

	fullScreen, wasFullScreen bool
	wasFocused, lostFocus     bool
	leave                     func() // replaces quitting, for a game that a launcher started
	quit                      bool
}

// screen is one thing that the shell shows.
type screen interface {
	// layOut is called when the screen is shown, and again if the window, the device in use or the save changes.
	layOut()
	tick()
	// draw must not change anything that tick reads: it may run any number of times between ticks.
	draw()
}

// New returns a shell for a game. Call Close when the window has closed.
func New(game *sim.Game, config Config) (*Shell, error) {
	s, err := newShell(game, config, sound.NewMixer(game.Game), false)
	if err != nil {
		return nil, err
	}
	s.mixer.Preload()
	start := s.showTitle
	if config.Stage != nil {
		sc, err := s.newScene(config.Stage)
		if err != nil {
			return nil, err
		}
		start = func() { s.startLevel(sc) }
		if config.Replay != nil {
			start = func() { s.showReplay(sc, config.Replay, nil) }
		}
	} else if _, err := s.loadScene(""); err != nil { // a game that cannot start is refused before a window opens
		return nil, err
	}
	if config.Watch != nil {
		s.notice.set(toolsHelp, 4*sim.TicksPerSecond, colourText)
	}
	s.open(start)
	return s, nil
}

// open shows the first screen, after a warning if the player has yet to have it.
func (s *Shell) open(first func()) {
	if s.stereo.Mode != gfx.Alternate || s.store.Options.Stereo == gfx.Alternate {
		first()
		return
	}
	s.stereo.Mode = gfx.Off
	s.warnOfFlicker(s.drawBackdrop, func() { s.stereo.Mode = gfx.Alternate; first() }, first)
}

func newShell(game *sim.Game, config Config, mixer *sound.Mixer, trial bool) (*Shell, error) {
	if err := checkScreens(config.Screens); err != nil {
		return nil, err
	}
	art, err := loadArt(game, config)
	if err != nil {
		return nil, err
	}
	s := &Shell{config: config, game: game, style: game.Book.Style, art: art, mixer: mixer, store: saves.Memory(), trial: trial}
	if s.controls.bindables, err = bindablesOf(game); err != nil {
		return nil, err
	}
	s.offered = sync.OnceValue(func() []sim.Action { return offeredActions(game) })
	s.canvases = canvases{}
	s.language = art.languages[0]
	if config.Touch {
		s.nav.using = usingTouch
	}
	s.use(s.canvases.of(game.View.Mul(zoomFor(game.View))))
	if config.Saves != nil {
		s.store, err = config.Saves(game.Name)
		s.reportSaveFault(err)
	}
	rules := play.Config{Seed: config.Seed, Designing: s.designing(), OneLevel: trial, Synced: s.synced, Report: s.report}
	if config.Stage != nil {
		rules.Record, rules.RecordLevel = config.Record, config.Stage.Name
	}
	s.session = play.NewSession(game, s.store, rules)
	o := s.store.Options
	// A page may not fill the screen until the player asks it to.
	s.fullScreen, s.stereo = o.FullScreen && !config.Embedded, gfx.Stereo{Mode: o.Stereo, Depth: o.Depth}
	if config.Stereo != nil {
		s.stereo.Mode = *config.Stereo
	}
	if config.Depth != nil {
		s.stereo.Depth = *config.Depth
	}
	s.applyOptions()
	return s, nil
}

// Tick implements device.App. Its only error is that Config.Replay could not be played through.
func (s *Shell) Tick(in *device.State) error {
	if s.quit = s.quit || in.CloseRequested || signalled(s.config.Stop); s.quit {
		return nil
	}
	s.in = in
	s.followSave(!in.Unfocused && !s.wasFocused)
	s.readWindow()
	s.nav.read(in, &s.controls, s.logical)
	if s.nav.clicked && s.hasBackButton() && s.nav.pointer.Add(s.ui.origin).In(s.handheld.back.Inset(-s.handheld.margin())) {
		s.nav.back, s.nav.clicked, s.nav.pointed = true, false, false
	}
	defer s.keepArranged() // afterwards, since what was touched was where the player saw it
	s.notice.tick()
	s.reloadIfChanged()
	if s.coming != nil {
		if s.fade++; s.fade >= fadeTicks {
			next := s.coming
			s.coming = nil
			next()
		}
		return nil
	}
	s.fade = max(s.fade-1, 0)
	s.age++
	s.screen.tick()
	if v, ok := s.screen.(*viewer); ok {
		return v.fault
	}
	return nil
}

func signalled(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

func (s *Shell) readWindow() {
	in := s.in
	if togglesFullScreen(in) {
		s.setFullScreen(!s.fullScreen)
	} else if in.FullScreen != s.wasFullScreen && in.FullScreen != s.fullScreen {
		s.setFullScreen(in.FullScreen)
	}
	// A window that has never had the focus has not lost it.
	s.lostFocus = in.Unfocused && (s.lostFocus || s.wasFocused)
	s.wasFullScreen, s.wasFocused = in.FullScreen, !in.Unfocused
}

func togglesFullScreen(in *device.State) bool {
	return in.Pressed(device.KeyF11) || in.Alt() && in.Pressed(device.KeyEnter)
}

func (s *Shell) setFullScreen(on bool) {
	s.fullScreen, s.store.Options.FullScreen = on, on
	s.commit()
}

// Window implements device.App.
func (s *Shell) Window() device.Window {
	w := device.Window{
		Title: s.title, Size: s.picture.canvas.Size(), FullScreen: s.fullScreen, Quit: s.quit,
		Interlace: s.stereoShown().Mode == gfx.Interlaced,
	}
	if s.stereoShown().Mode == gfx.SideBySide {
		w.Size.X, w.Stretch = 2*w.Size.X, s.fullScreen && s.overlay == nil
	}
	for _, keys := range &s.controls.keys {
		for _, key := range keys {
			w.Bound[key] = true
		}
	}
	if _, playing := s.screen.(*playScreen); playing {
		w.Cursor = s.controls.cursor
	}
	return w
}

// Audio implements device.App.
func (s *Shell) Audio() io.Reader { return s.mixer }

// Close keeps what a run that is under way has to keep. Its error is that a recording could not be written.
func (s *Shell) Close() error {
	if s.in != nil { // with no tick played, as when no window would open, an older recording is left alone
		s.abandonRun()
	}
	s.music("")
	for _, problem := range s.mixer.Problems() {
		s.log(problem.Error())
	}
	return s.session.RecordingFault()
}

// show changes screen at once. The window's title says which it is.
func (s *Shell) show(next screen, name string) {
	s.screen, s.age, s.title = next, 0, s.gameTitle()
	if name = s.language.Phrase(name); name != "" && name != s.title {
		s.title += " - " + name
	}
	s.nav.dropFinger()
	s.session.Refresh()
	s.arrange()
}

// fadeTo fades out, then calls next, which changes screen.
func (s *Shell) fadeTo(next func()) { s.coming = next }

// fading returns a menu's action that fades to next.
func (s *Shell) fading(next func()) func() { return func() { s.fadeTo(next) } }

func (s *Shell) exit() {
	if s.leave != nil {
		s.fadeTo(s.leave)
	} else {
		s.quit = true
	}
}

// report tells the player of a fault that the game survives. err may be nil.
func (s *Shell) report(err error) {
	if err == nil {
		return
	}
	if _, outOfStep := errors.AsType[*replay.OutOfStep](err); outOfStep {
		err = errors.New("this replay no longer plays as it did, because the game has changed")
	}
	if s.notice.text != err.Error() {
		s.log(err.Error())
	}
	s.notice.set(err.Error(), 10*sim.TicksPerSecond, colourAlarm)
}

func (s *Shell) log(message string) {
	if s.config.Log != nil {
		fmt.Fprintln(s.config.Log, message)
	}
}
