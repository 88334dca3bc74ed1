package shell

import (
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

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
