package shell

import (
	"slices"
	"sync"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/device"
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
	s, err := newShell(stage.Game, config, mixer, true)
	if err != nil {
		return nil, err
	}
	sc, err := s.newScene(stage)
	if err != nil {
		return nil, err
	}
	s.startLevel(sc)
	s.notice.set("Esc: stop   "+toolsHelp, 3*sim.TicksPerSecond, colourText)
	return s, nil
}

// NewTrialReplay is NewTrial for watching a replay, from one of its ticks on.
func NewTrialReplay(stage *sim.Stage, mixer *sound.Mixer, r *replay.Replay, from int) (*Shell, error) {
	s, err := newShell(stage.Game, Config{}, mixer, true)
	if err != nil {
		return nil, err
	}
	sc, err := s.newScene(stage)
	v := &viewer{shell: s, playback: r.Play(stage)}
	for ; from > 0 && err == nil && !v.playback.Done(); from-- {
		err = v.playback.Next()
	}
	if err != nil {
		return nil, err
	}
	v.turnTo(sc)
	return s, nil
}

// useTools reports whether the designer's keys have taken this tick.
func (p *playScreen) useTools() bool {
	s := p.shell
	t, in := &s.tools, s.in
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
	still := t.rewinding || t.frozen || s.lostFocus
	s.mixer.Pause(still || p.try.Result != nil)
	return still && !s.pauseAsked() && !s.controls.asked(actionRestart, in)
}

func (p *playScreen) rewind(ticks int) {
	p.try.Rewind(ticks)
	p.scene.renderer.Reset()
	p.shell.changeTune(p.try.Tune())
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
	if s.session.StopRecording() {
		news = "Reloaded, which ends the recording"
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
	art, err := loadArt(game, s.config)
	if err != nil {
		return err
	}
	bindables, err := bindablesOf(game)
	if err != nil {
		return err
	}
	old, level := s.current, ""
	if old != nil && slices.Contains(slices.Concat(game.Levels(), game.Maps()), old.scene.name()) {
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
	s.game, s.session.Game, s.style, s.art, s.controls.bindables = game, game, game.Book.Style, art, bindables
	s.offered = sync.OnceValue(func() []sim.Action { return offeredActions(game) })
	s.mixer.Reload(game.Game)
	s.applyOptions()
	if old == nil {
		s.showTitle()
		return nil
	}
	s.showTry(sc, old.try.MoveTo(stage))
	return nil
}
