package shell

import (
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/play"
	"github.com/tickcade/tickcade/sim"
)

const (
	// outroTicks is how long a world goes on after a win or a loss.
	outroTicks = 100
	// mashTicks is how long a screen that interrupts play ignores the buttons of play.
	mashTicks = 40
)

// playScreen shows a try, and gives it the player's input. The world stands still while any other screen shows.
type playScreen struct {
	shell *Shell
	scene *scene
	try   *play.Try
	outro int      // ticks since the level ended
	help  []string // for a touch screen that has room for it
	due   []bool   // what the When of each of the game's own screens last said
}

func (s *Shell) startLevel(sc *scene) { s.showTry(sc, s.session.Start(sc.stage)) }

func (s *Shell) showTry(sc *scene, try *play.Try) {
	sc.renderer.Reset()
	s.preloadMusic(try.World())
	s.current = &playScreen{shell: s, scene: sc, try: try, due: make([]bool, len(s.config.Screens))}
	s.current.resume()
}

func (p *playScreen) resume() {
	s := p.shell
	s.use(p.scene.renderer.Canvas)
	s.controls.scheme = schemeOf(s.style.Aim, p.scene.stage.Actions)
	s.controls.resume()
	s.music(p.try.World().Tune())
	s.mixer.Pause(p.try.Result != nil)
	s.show(p, p.scene.title())
}

// abandonRun keeps what there is to keep of the try that is under way, if one is.
func (s *Shell) abandonRun() {
	s.current = nil
	s.session.Abandon()
}

// World returns the world of the try that is under way, or nil. It is only to be looked at, between ticks.
func (s *Shell) World() *sim.World {
	if s.current == nil {
		return nil
	}
	return s.current.try.World()
}

func (p *playScreen) layOut() {
	s := p.shell
	if p.help = nil; s.underPicture() {
		if help := s.hints(s.controls.scheme); s.ui.hintsHeight(help)+8 <= s.ui.size.Y {
			p.help = help
		}
	}
}

func (p *playScreen) tick() {
	s := p.shell
	if s.designing() && p.useTools() {
		return
	}
	restart := s.controls.asked(actionRestart, s.in)
	switch {
	case s.trial && s.pauseAsked():
		s.quit = true
	case s.pauseAsked() || s.lostFocus && !s.designing():
		p.pause(false)
	case restart && (s.style.Campaign || len(p.try.SavedGames()) > 0):
		p.pause(true) // a slip of the finger must not throw away a long game
	case restart:
		p.restart(p.resume)
	default:
		if p.step(); s.screen == p && s.coming == nil && !s.quit {
			p.openDue()
		}
	}
}

// restart begins the level or the campaign afresh. It asks first if that discards a saved game, and back is for a no.
func (p *playScreen) restart(back func()) {
	s, stage := p.shell, p.scene.stage
	start := func() { s.startLevel(p.scene) }
	wentStraightIn := s.trial || s.config.Stage != nil && s.config.Stage.Name == stage.Name
	if s.style.Campaign && !wentStraightIn && stage.Name != s.game.Levels()[0] {
		start = s.fading(func() { s.enterLevel("") })
	}
	if games := p.try.SavedGames(); len(games) > 0 {
		s.askToDiscard(games, p.drawWorld, start, back)
	} else {
		start()
	}
}

func (p *playScreen) retry() { p.shell.showTry(p.scene, p.try.Retry()) }

func (p *playScreen) step() {
	s, w, ended := p.shell, p.try.World(), p.try.Result != nil
	if err := p.try.Step(s.readInput(p.scene)); err != nil {
		p.showFault(err)
		return
	}
	p.scene.renderer.Observe(w)
	s.mixer.Observe(w)
	s.changeTune(p.try.World().Tune())
	if ended {
		if p.outro++; p.outro >= outroTicks || s.nav.enter {
			p.moveOn()
		}
	} else if p.outro = 0; p.try.Result != nil {
		s.mixer.Pause(true)
	}
}

// showFault stops at a mistake in the game's own rules, since what follows it cannot be trusted.
func (p *playScreen) showFault(fault error) {
	s := p.shell
	s.log(fault.Error())
	s.mixer.Pause(true)
	items := append([]item{{label: "Try again", choose: s.fading(p.retry)}}, s.waysOut(p.scene.name())...)
	if !s.config.Embedded {
		items = append(items, s.quitItem())
	}
	var d *dialogue
	d = s.newDialogue("The game has a fault", fault.Error(), p.drawWorld, func() { d.menu.chosen = len(items) - 1 }, items...)
	d.open()
}

// moveOn leaves a level whose end has played out.
func (p *playScreen) moveOn() {
	s := p.shell
	if s.trial && p.try.Result.Won {
		s.quit = true
		return
	}
	switch p.try.Sequel() {
	case play.Retry:
		s.fadeTo(p.retry)
	case play.Results:
		p.showResults()
	case play.GameOver:
		s.fadeTo(p.showGameOver)
	case play.Ending:
		s.fadeTo(func() { s.showEnding(p.try.Result) })
	case play.NextLevel:
		s.fadeTo(p.advance)
	}
}

func (p *playScreen) advance() {
	s := p.shell
	err := p.try.Advance()
	if err == nil {
		p.scene, err = s.newScene(p.try.World().Stage)
	}
	if s.report(err); err != nil {
		s.showTitle()
		return
	}
	s.showCard(p.scene, p.try.World(), false, p.resume)
}

func (p *playScreen) drawWorld() {
	s := p.shell
	s.drawScene(p.scene, p.try.World())
	if ghost := p.try.Ghost(); ghost != nil && s.store.Options.Ghost {
		p.scene.renderer.DrawGhost(ghost)
	}
}

func (p *playScreen) draw() {
	s := p.shell
	p.drawWorld()
	if s.overlay != nil {
		s.controls.touch.draw(s.whole(), &s.handheld)
	}
	for i, line := range p.help {
		s.ui.text(line, s.ui.size.X/2, 10+i*s.ui.lineHeight(p.help...), colourEdge, gfx.Centre)
	}
	s.tools.draw(s.picture)
}
