package studio

import (
	"fmt"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/shell"
	"github.com/tickcade/tickcade/sim"
)

// startTrial gives the window over to play.
func (s *Studio) startTrial(stage *sim.Stage) (err error) {
	s.mixer.Reload(stage.Game.Game)
	s.trial, err = shell.NewTrial(stage, s.mixer, shell.Config{Seed: &s.options.Seed})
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
		s.trial, s.active = nil, s.ui.Ticks
	}
}
