package shell

import (
	"image"
	"io"

	"golang.org/x/image/draw"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

// The launcher's frame is twice a game's, so that the chosen game's demo shows pixel for pixel.
var (
	launcherSize = image.Pt(768, 432)
	// cabinets are the screens of the game before the chosen one, of that, and of the one after.
	cabinets = [3]image.Rectangle{rect(8, 80, 80, 45), rect(96, 48, 192, 108), rect(296, 80, 80, 45)}
)

// Launcher is a menu of games, each playing its own demo. It is a device.App.
type Launcher struct {
	config  Config
	games   []cabinet
	chosen  int
	active  *Shell // the game that is being played, or nil
	mixer   *sound.Mixer
	ui      ui
	nav     navigation
	tagline string // of the chosen game

	age, fade        int
	starting         bool
	fullScreen, quit bool
}

type cabinet struct {
	shell *Shell
	demo  *demo
}

// NewLauncher returns a menu of one or more games. Call Close when the window has closed.
func NewLauncher(games []*sim.Game, config Config) (*Launcher, error) {
	l := &Launcher{config: config, mixer: sound.NewMixer(games[0].Game), fade: fadeTicks}
	for _, game := range games {
		s, err := newShell(game, config, l.mixer, false)
		if err != nil {
			return nil, err
		}
		s.leave = func() {
			l.active, l.fade, l.fullScreen, l.nav.using = nil, fadeTicks, s.fullScreen, s.nav.using
			l.followLanguage()
		}
		l.games = append(l.games, cabinet{s, s.newDemo()})
	}
	l.ui = newUI(gfx.NewCanvas(launcherSize), nil, nil)
	l.choose(0)
	return l, nil
}

// neighbour returns the game that is some places on from the chosen one, going round.
func (l *Launcher) neighbour(step int) int { return (l.chosen + step + len(l.games)) % len(l.games) }

func (l *Launcher) choose(step int) {
	l.chosen = l.neighbour(step)
	s := l.games[l.chosen].shell
	l.mixer.Reload(s.game.Game)
	s.applyOptions()
	l.followLanguage()
	s.music("title")
}

// followLanguage speaks as the chosen game does.
func (l *Launcher) followLanguage() {
	s := l.games[l.chosen].shell
	l.ui.language = &s.language
	l.tagline = l.ui.shortened(l.ui.say(s.game.Screens.Tagline), 360)
}

// Tick implements device.App.
func (l *Launcher) Tick(in *device.State) error {
	if l.active != nil {
		return l.active.Tick(in)
	}
	l.age++
	l.nav.read(in, &l.games[l.chosen].shell.controls, func(at image.Point) image.Point { return at.Div(l.ui.scale) })
	l.fullScreen = l.fullScreen != togglesFullScreen(in)
	l.quit = l.quit || in.CloseRequested || signalled(l.config.Stop)
	for _, game := range l.games {
		game.demo.tick()
	}
	if l.starting {
		if l.fade++; l.fade >= fadeTicks {
			l.start(in)
		}
		return nil
	}
	l.fade = max(l.fade-1, 0)
	nav := &l.nav
	step := max(min(nav.across+nav.down, 1), -1)
	if nav.clicked && nav.pointer.X < cabinets[1].Min.X {
		step = -1
	} else if nav.clicked && nav.pointer.X >= cabinets[1].Max.X {
		step = 1
	}
	switch {
	case in.Shortcut(device.KeyQ).Pressed() || nav.clicked && nav.pointer.In(rect(320, 196, 64, 20)):
		l.quit = true
	case step != 0:
		l.choose(step)
		l.mixer.Play("menu-move")
	case nav.onward():
		l.starting = true
		l.mixer.Play("menu-select")
	}
	return nil
}

func (l *Launcher) start(in *device.State) {
	s := l.games[l.chosen].shell
	l.active, l.starting, s.nav.using = s, false, l.nav.using
	s.fade, s.fullScreen, s.wasFullScreen = fadeTicks, l.fullScreen || s.store.Options.FullScreen, in.FullScreen
	l.mixer.Preload()
	s.open(s.showTitle)
}

// Frame implements device.App.
func (l *Launcher) Frame(refresh int) *image.RGBA {
	if l.active != nil {
		return l.active.Frame(refresh)
	}
	u, chosen := l.ui, l.games[l.chosen]
	drawNightSky(u, l.age)
	u.heading("TICKCADE", 12, 3)
	for place, box := range cabinets {
		if place == 1 || len(l.games) > 1 {
			u.panel(box.Inset(-3))
			u.fill(box, gfx.RGB(0))
		}
		if place != 1 && len(l.games) > 1 {
			u.caption(l.games[l.neighbour(place-1)].shell.gameTitle(), box.Min.X+box.Dx()/2, box.Max.Y+9, colourDim)
			u.caption([...]string{"◀", "", "▶"}[place], box.Min.X+box.Dx()/2+(place-1)*(l.age/20%2), box.Min.Y-15, colourGold)
		}
	}
	u.border(cabinets[1].Inset(-3), colourGold)
	u.heading(chosen.shell.gameTitle(), 166, 2)
	u.caption(l.tagline, u.size.X/2, 188, colourText)
	u.text(u.say(l.nav.label("Enter: play", "A: play", "Tap the game to play")), 8, 204, colourDim, gfx.Left)
	u.text(u.say(l.nav.label("Q: quit", "", "Quit")), u.size.X-8, 204, colourDim, gfx.Right)
	drawFade(u.canvas, l.fade)
	frame := u.canvas.Frame(gfx.Stereo{})
	for place, box := range cabinets {
		if game := l.games[l.neighbour(place-1)]; game.demo.scene != nil && (place == 1 || len(l.games) > 1) {
			canvas := game.demo.scene.renderer.Canvas
			game.shell.drawScene(game.demo.scene, game.demo.world)
			drawFade(canvas, l.fade)
			fit(frame, u.pixels(box), canvas.Frame(gfx.Stereo{}))
		}
	}
	return frame
}

// Beneath implements device.Layered.
func (l *Launcher) Beneath() (*image.RGBA, image.Rectangle) {
	if l.active != nil {
		return l.active.Beneath()
	}
	return nil, image.Rectangle{}
}

// fit copies a picture into the middle of a box, made smaller if it must be.
func fit(dst *image.RGBA, box image.Rectangle, src *image.RGBA) {
	whole := src.Rect.Size()
	size := image.Pt(min(whole.X, box.Dx(), box.Dy()*whole.X/whole.Y), min(whole.Y, box.Dy(), box.Dx()*whole.Y/whole.X))
	draw.ApproxBiLinear.Scale(dst, image.Rectangle{Max: size}.Add(box.Min).Add(box.Size().Sub(size).Div(2)), src, src.Rect, draw.Src, nil)
}

// Window implements device.App.
func (l *Launcher) Window() device.Window {
	if l.active != nil {
		return l.active.Window()
	}
	return device.Window{Title: "Tickcade", Size: l.ui.size, FullScreen: l.fullScreen, Quit: l.quit}
}

// Audio implements device.App.
func (l *Launcher) Audio() io.Reader { return l.mixer }

// Close keeps what the game that was being played has to keep.
func (l *Launcher) Close() error {
	if l.active == nil {
		return nil
	}
	return l.active.Close()
}
