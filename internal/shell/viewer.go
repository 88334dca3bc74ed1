package shell

import (
	"errors"

	"github.com/tickcade/tickcade/replay"
)

// viewer shows a replay.
type viewer struct {
	*Shell
	scene    *scene
	playback *replay.Playback
	then     func() // nil if the replay is all that the shell is for
	paused   bool
	outro    int
	fault    error
}

func (s *Shell) watchBest(level string, then func()) {
	sc, err := s.loadScene(level)
	if err != nil {
		s.report(err)
	} else if best := s.bestReplay(sc); best != nil {
		s.showReplay(sc, best, then)
	} else {
		s.report(errors.New("the level has changed since that run; win it again to keep a new one"))
	}
}

func (s *Shell) showReplay(sc *scene, r *replay.Replay, then func()) {
	v := &viewer{Shell: s, playback: r.Play(sc.stage), then: then}
	v.turnTo(sc)
}

func (v *viewer) turnTo(sc *scene) {
	v.scene = sc
	v.use(sc.renderer.Canvas)
	v.music(sc.tune())
	v.show(v, "Replay")
}

func (v *viewer) layOut() {}

func (v *viewer) goesBack() bool { return true }

func (v *viewer) tick() {
	if v.controls.askedInMenu(actionPause, v.in) {
		v.paused = !v.paused
		v.mixer.Pause(v.paused)
		return
	}
	var err error
	if !v.paused {
		err = v.step()
	}
	switch over := err != nil || v.outro >= outroTicks || v.nav.back; {
	case v.then == nil:
		v.fault, v.quit = err, over
	case over || v.nav.onward():
		v.report(err)
		v.fadeTo(v.then)
	}
}

func (v *viewer) step() error {
	if v.playback.Done() {
		v.outro++
	}
	if err := v.playback.Next(); err != nil {
		return err
	}
	w := v.playback.World
	if w.Stage != v.scene.stage { // a campaign has gone on to its next level
		sc, err := v.newScene(w.Stage)
		if err != nil {
			return err
		}
		v.turnTo(sc)
	}
	v.scene.renderer.Observe(w)
	v.mixer.Observe(w)
	return nil
}

func (v *viewer) draw() {
	v.drawScene(v.scene, v.playback.World)
	label := "▶ Replay"
	if v.paused {
		label = "Replay paused"
	}
	v.picture.caption(label, v.picture.size.X/2, 24, colourGold)
}
