package shell

import (
	"errors"

	"github.com/tickcade/tickcade/replay"
)

// viewer shows a replay.
type viewer struct {
	shell    *Shell
	scene    *scene
	playback *replay.Playback
	then     func() // nil if the replay is all that the shell is for
	label    string
	paused   bool
	outro    int
	fault    error
}

func (s *Shell) watchBest(level string, then func()) {
	sc, err := s.loadScene(level)
	if err != nil {
		s.report(err)
	} else if best := s.session.BestReplay(sc.stage); best != nil {
		s.showReplay(sc, best, then)
	} else {
		s.report(errors.New("the level has changed since that run; win it again to keep a new one"))
	}
}

func (s *Shell) showReplay(sc *scene, r *replay.Replay, then func()) {
	v := &viewer{shell: s, playback: r.Play(sc.stage), then: then}
	v.turnTo(sc)
}

func (v *viewer) turnTo(sc *scene) {
	s := v.shell
	v.scene = sc
	s.use(sc.renderer.Canvas)
	s.preloadMusic(v.playback.World)
	s.music(v.playback.World.Tune())
	s.show(v, "Replay")
}

func (v *viewer) layOut() { v.label = "▶ " + v.shell.ui.say("Replay") }

func (v *viewer) goesBack() bool { return true }

func (v *viewer) tick() {
	s := v.shell
	if s.controls.askedInMenu(actionPause, s.in) {
		v.paused = !v.paused
		s.mixer.Pause(v.paused)
		return
	}
	var err error
	if !v.paused {
		err = v.step()
	}
	switch over := err != nil || v.outro >= outroTicks || s.nav.back; {
	case v.then == nil:
		v.fault, s.quit = err, over
	case over || s.nav.onward():
		s.report(err)
		s.fadeTo(v.then)
	}
}

func (v *viewer) step() error {
	s := v.shell
	if v.playback.Done() {
		v.outro++
	}
	if err := v.playback.Next(); err != nil {
		return err
	}
	w := v.playback.World
	if w.Stage != v.scene.stage { // a campaign has gone on to its next level
		sc, err := s.newScene(w.Stage)
		if err != nil {
			return err
		}
		v.turnTo(sc)
	}
	v.scene.renderer.Observe(w)
	s.mixer.Observe(w)
	s.changeTune(w.Tune())
	return nil
}

func (v *viewer) draw() {
	s := v.shell
	s.drawScene(v.scene, v.playback.World)
	label := v.label
	if v.paused {
		label = s.picture.say("Replay paused")
	}
	s.picture.caption(label, s.picture.size.X/2, 24, colourGold)
}
