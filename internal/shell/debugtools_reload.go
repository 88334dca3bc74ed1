package shell

import (
	"slices"
	"sync"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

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
