package shell

import (
	"slices"
	"sync"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

const (
	rewindSpeed = 2
	toolsHelp   = "Backspace: rewind   F1: hitboxes   F2: freeze   F3: step"
)

// debugTools is the state of the designer's tools.
type debugTools struct {
	outlines, frozen, rewinding bool
	fault                       notice // of the files as they are now
}

func (s *Shell) designing() bool { return s.config.Watch != nil || s.trial }

// NewTrial returns a shell that plays one stage with the designer's keys, for another app to embed: pass on Tick and
// Frame until its Window says Quit, which Escape or a win brings about. The mixer is the other app's own, and is left
// silent by Close.
func NewTrial(stage *sim.Stage, mixer *sound.Mixer, config Config) (*Shell, error) {
	s, err := newShell(stage.Game, config, mixer)
	if err != nil {
		return nil, err
	}
	sc, err := s.newScene(stage)
	if err != nil {
		return nil, err
	}
	s.trial = true
	s.startLevel(sc, nil)
	s.notice.set("Esc: stop   "+toolsHelp, 3*sim.TicksPerSecond, colourText)
	return s, nil
}

// useTools reports whether the designer's keys have taken this tick.
func (p *play) useTools() bool {
	t, in := &p.tools, p.in
	t.outlines = t.outlines != in.Pressed(device.KeyF1)
	step := in.Repeated(device.KeyF3)
	t.frozen = t.frozen != in.Pressed(device.KeyF2) || step
	t.rewinding = in.Held(device.KeyBackspace)
	switch {
	case t.rewinding && !t.frozen:
		p.rewind(rewindSpeed)
	case t.rewinding && in.Repeated(device.KeyBackspace):
		p.rewind(1)
	case step:
		p.step()
	}
	// The world waits while the designer is in another window, but with no menu over it.
	still := t.rewinding || t.frozen || p.lostFocus
	p.mixer.Pause(still || p.end != nil)
	return still && !p.pauseAsked() && !p.controls.asked(actionRestart, in)
}

func (p *play) rewind(ticks int) {
	p.rewinder.Back(ticks)
	p.scene.renderer.Reset()
	p.ghost = ghost{}
	if p.run.World.Outcome() == sim.Playing {
		p.end = nil
	}
}

func (t *debugTools) draw(u ui) {
	switch {
	case t.rewinding:
		u.caption("◀◀ Rewinding", u.size.X/2, 24, colourGold)
	case t.frozen:
		u.caption("Frozen (F2: go on, F3: step)", u.size.X/2, 24, colourGold)
	}
}

func (s *Shell) reloadIfChanged() {
	if s.config.Watch == nil || s.coming != nil || !signalled(s.config.Watch.Changed) {
		return
	}
	if err := s.reload(); err != nil {
		var problems content.Problems
		problems.Add(err)
		problems = problems.Errors()
		s.log(problems.Error())
		s.tools.fault.set(problems.Error(), -1, colourAlarm)
		return
	}
	s.tools.fault = notice{}
	news := "Reloaded"
	if s.recorder.write != nil {
		s.recorder.write, news = nil, "Reloaded, which ends the recording"
	}
	s.log(news)
	s.notice.set(news, sim.TicksPerSecond, colourGood)
}

// reload changes nothing unless everything that is needed now loads.
func (s *Shell) reload() error {
	game, err := s.config.Watch.Open()
	if err != nil {
		return err
	}
	art, err := loadArt(game)
	if err != nil {
		return err
	}
	old, level := s.current, ""
	if old != nil && slices.Contains(game.Levels(), old.scene.name()) {
		level = old.scene.name()
	}
	stage, err := game.Stage(level)
	if err != nil {
		return err
	}
	sc, err := s.newScene(stage)
	if err != nil {
		return err
	}
	if err := sound.Check(game.Game).Err(); err != nil {
		return err
	}
	s.abandonRun()
	s.game, s.style, s.art = game, game.Book.Style, art
	s.offered = sync.OnceValue(func() []sim.Action { return offeredActions(game) })
	s.mixer.Reload(game.Game)
	s.applyOptions()
	if old == nil {
		s.showTitle()
		return nil
	}
	p := s.newPlay(sc, old.carry)
	if level != "" && old.end == nil {
		p.takePlace(old.run.World)
	}
	p.resume()
	return nil
}

// takePlace puts the player where they were in another world, or the least way above that is clear.
func (p *play) takePlace(old *sim.World) {
	w := p.run.World
	was, player := old.Player(), w.Player()
	if was == nil || player == nil {
		return
	}
	moved := *player
	moved.SetFeet(was.Feet())
	for w.Room.Map != nil && !physics.Clear(w, moved.Box()) {
		if moved.Pos.Y -= fix.One; moved.Pos.Y < w.Room.Bounds.Min.Y {
			return
		}
	}
	player.Pos, player.Vel, player.FacingLeft, player.Grounded = moved.Pos, was.Vel, was.FacingLeft, false
	w.MoveView(old.View().Min)
	p.rewinder = replay.NewRewinder(p.run)
}
