package studio

import (
	"fmt"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/shell"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

// play plays the level of the room that the Level tab has, or else the first.
func (s *Studio) play() {
	if s.refresh(s.tabs[0]); s.tabs[0].fault == nil {
		s.level.PlayFromStart()
		return
	}
	game, err := s.workspace.Open(s.workspace.Files.Snapshot())
	var stage *sim.Stage
	if err == nil {
		stage, err = game.Stage(game.Levels()[0])
	}
	if err == nil {
		err = s.startTrial(stage)
	}
	s.ui.Complain("The game cannot be played", err)
}

// startTrial gives the window over to play.
func (s *Studio) startTrial(stage *sim.Stage) error {
	return s.handOver(stage, func(mixer *sound.Mixer) (*shell.Shell, error) {
		return shell.NewTrial(stage, mixer, shell.Config{Seed: &s.options.Seed})
	})
}

func (s *Studio) startReplay(stage *sim.Stage, r *replay.Replay, from int) error {
	return s.handOver(stage, func(mixer *sound.Mixer) (*shell.Shell, error) { return shell.NewTrialReplay(stage, mixer, r, from) })
}

func (s *Studio) handOver(stage *sim.Stage, start func(*sound.Mixer) (*shell.Shell, error)) (err error) {
	mixer := sound.NewMixer(stage.Game.Game)
	if s.trial, err = start(mixer); err == nil {
		_ = s.drafts.keep(s.workspace.Files) // no ticks of the studio's follow; it tries again, and reports, when they do
		s.shown.Hide()                       // the player needs the processor more
		s.speaker.play(mixer)
		s.trialName = stage.Name
	}
	return err
}

func (s *Studio) continueTrial(in *device.State) {
	var err error
	defer func() {
		if fault := recover(); fault != nil { // a game's own Go code must not take unsaved work with it
			err = fmt.Errorf("the game's code failed: %v", fault)
		}
		if s.ui.Complain("Play has stopped", err) || s.trial.Window().Quit {
			s.endTrial()
		}
	}()
	err = s.trial.Tick(in)
}

func (s *Studio) endTrial() {
	if s.trial != nil {
		s.ui.Report(s.trial.Close())
		s.speaker.play(nil)
		s.trial, s.active, s.shown.refreshed = nil, s.ui.Ticks, 0
	}
}
