package shell

import (
	"time"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

const (
	// outroTicks is how long a world goes on after a win or a loss.
	outroTicks = 100
	// mashTicks is how long a screen that interrupts play ignores the buttons of play.
	mashTicks = 40
)

// play is one try at a level.
type play struct {
	*Shell
	scene    *scene
	carry    *sim.Progress
	first    string
	run      *replay.Run
	rewinder *replay.Rewinder // only for a designer
	ghost    ghost
	touched  bool // the player has pressed something
	end      *finish
	help     []string // for a touch screen that has room for it
}

// finish is how a try ended. It is taken on the tick of the end, before the world plays on.
type finish struct {
	won   bool
	score int
	ticks int
	marks []mark
	best  saves.Best // as it was before
	beat  bool
	outro int // ticks since
}

func (s *Shell) startLevel(sc *scene, carry *sim.Progress) { s.newPlay(sc, carry).resume() }

func (s *Shell) newPlay(sc *scene, carry *sim.Progress) *play {
	s.abandonRun()
	s.refresh() // for the ghost
	if carry == nil {
		s.ownHighScore = 0
	}
	sc.renderer.Reset()
	p := &play{Shell: s, scene: sc, carry: carry, first: sc.name(), run: replay.NewRun(sc.stage, s.seed(), carry, s.style.Campaign && !s.trial)}
	if s.designing() {
		p.rewinder = replay.NewRewinder(p.run)
	}
	if best := s.bestReplay(sc); best != nil && s.style.Record.Ghost {
		p.ghost = newGhost(sc.stage, best, p.run.World.Clock())
	}
	s.current = p
	return p
}

func (p *play) resume() {
	p.use(p.scene.renderer.Canvas)
	p.controls.scheme = schemeOf(p.style.Aim, p.scene.stage.Actions)
	p.controls.resume()
	p.music(p.scene.tune())
	p.mixer.Pause(p.end != nil)
	p.show(p, p.scene.title())
}

// abandonRun keeps what there is to keep of the try that is under way, if one is.
func (s *Shell) abandonRun() {
	if p := s.current; p != nil {
		s.current = nil
		p.keepScore()
		s.report(s.recorder.offer(p))
	}
}

func (p *play) layOut() {
	if p.help = nil; p.underPicture() {
		if help := p.hints(p.controls.scheme); hintsHeight(help)+8 <= p.ui.size.Y {
			p.help = help
		}
	}
}

func (p *play) tick() {
	if p.designing() && p.useTools() {
		return
	}
	restart := p.controls.asked(actionRestart, p.in)
	switch {
	case p.trial && p.pauseAsked():
		p.quit = true
	case p.pauseAsked() || p.lostFocus && !p.designing():
		p.pause(false)
	case restart && p.style.Campaign:
		p.pause(true) // a slip of the finger must not throw away a whole campaign
	case restart:
		p.restart()
	default:
		p.step()
	}
}

func (p *play) restart() {
	if p.style.Campaign && p.scene.name() != p.first {
		p.fadeTo(func() { p.enterLevel("", nil) })
		return
	}
	p.startLevel(p.scene, nil)
}

func (p *play) step() {
	input, w := p.readInput(p.scene), p.run.World
	p.touched = p.touched || input.Buttons != 0
	if p.rewinder != nil && w.Outcome() != sim.Won {
		_ = p.rewinder.Step(input)
	} else {
		p.run.StepInLevel(input)
	}
	p.scene.renderer.Observe(w)
	p.mixer.Observe(w)
	p.ghost.step()
	if p.end == nil {
		p.followScore()
	}
	switch {
	case w.Outcome() == sim.Playing:
	case p.end == nil:
		p.conclude()
	default:
		if p.end.outro++; p.end.outro >= outroTicks || p.nav.enter {
			p.moveOn()
		}
	}
}

// conclude saves the result at once, so that quitting during the outro loses nothing.
func (p *play) conclude() {
	w := p.run.World
	p.end = &finish{won: w.Outcome() == sim.Won, score: w.Score(), ticks: w.Clock()}
	p.mixer.Pause(true)
	p.keepScore()
	p.report(p.recorder.offer(p))
	if p.end.won && !p.style.Campaign {
		p.keepWin()
	}
}

func (p *play) keepWin() {
	end, name := p.end, p.scene.name()
	won := saves.Level{Best: saves.Best{Content: p.scene.stage.ContentHash(), When: time.Now().Unix()}}
	if p.style.Record.Least {
		won.Best.Ticks = end.ticks
	} else {
		won.Best.Score = end.score
	}
	p.refresh()
	end.best = p.records.Levels[name].Best
	if end.beat = won.Best.Beats(end.best); end.beat {
		if r, err := p.run.Replay(); err == nil {
			won.Best.Replay = string(r.Bytes())
		}
	}
	earned := marksOf(p.run.World)
	end.marks = p.kept(name, earned)
	for i, m := range earned {
		if m.Earned {
			won.Marks = append(won.Marks, m.Name)
			end.marks[i].fresh, end.marks[i].Earned = !end.marks[i].Earned, true
		}
	}
	p.records.Win(name, won)
	p.commit()
}

// moveOn leaves a level whose end has played out.
func (p *play) moveOn() {
	end, next := p.end, p.levelAfter(p.scene.name())
	switch {
	case p.trial && end.won:
		p.quit = true
	case !end.won && (p.trial || p.style.Retries):
		p.fadeTo(func() { p.startLevel(p.scene, p.run.Retry()) })
	case !p.style.Campaign:
		p.showResults()
	case !end.won:
		p.fadeTo(p.showGameOver)
	case next == "":
		p.fadeTo(func() { p.showEnding(end.score) })
	default:
		p.fadeTo(p.advance)
	}
}

func (p *play) advance() {
	err := p.run.Advance()
	if err == nil {
		p.scene, err = p.newScene(p.run.World.Stage)
	}
	if p.report(err); err != nil {
		p.showTitle()
		return
	}
	if p.end = nil; p.rewinder != nil {
		p.rewinder = replay.NewRewinder(p.run)
	}
	p.showCard(p.scene, &sim.Progress{Carry: sim.Carry{"score": p.run.World.Score()}}, p.resume)
}

func (p *play) drawWorld() {
	p.drawScene(p.scene, p.run.World)
	if p.store.Options.Ghost && p.ghost.world != nil && p.ghost.wait == 0 {
		p.scene.renderer.DrawGhost(p.ghost.world)
	}
}

func (p *play) draw() {
	p.drawWorld()
	if p.overlay != nil {
		p.controls.touch.draw(p.whole(), &p.handheld)
	}
	for i, line := range p.help {
		p.ui.text(line, p.ui.size.X/2, 10+i*gfx.LineHeight, colourEdge, gfx.Centre)
	}
	p.tools.draw(p.picture)
}

// ghost is the best run, played beside this one by the same clock.
type ghost struct {
	world  *sim.World // nil if there is none
	inputs replay.Cursor
	wait   int // ticks until the clock at which its try began
}

func newGhost(stage *sim.Stage, best *replay.Replay, clock int) ghost {
	script, err := best.Script.For(stage.Game.Actions)
	if err != nil {
		return ghost{}
	}
	g := ghost{world: stage.NewWorld(best.Seed, best.From), inputs: script.Cursor()}
	g.wait = g.world.Clock()
	for range clock {
		g.step()
	}
	return g
}

func (g *ghost) step() {
	switch {
	case g.wait > 0:
		g.wait--
	case g.world != nil && !g.inputs.Done():
		g.world.Step(g.inputs.Next())
	}
}

// bestReplay returns the player's best run of a level, or nil if there is none of the level as it is now.
func (s *Shell) bestReplay(sc *scene) *replay.Replay {
	r, err := replay.Parse("", []byte(s.records.Levels[sc.name()].Best.Replay))
	if err != nil || r.Content != sc.stage.ContentHash() {
		return nil
	}
	return r
}
