package shell

import (
	"errors"

	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/sim"
)

const saveFaultTicks = 5 * sim.TicksPerSecond

func (s *Shell) commit() {
	s.reportSaveFault(s.store.Commit())
	s.applyOptions() // another copy's may have come in
}

// refresh takes in what other running copies have saved, and reports whether there may be news.
func (s *Shell) refresh() bool {
	changed := s.store.Refresh()
	if changed {
		s.applyOptions()
	}
	return changed
}

// followSave keeps a menu up to date with another copy, in a tab that was in front or a window alongside.
func (s *Shell) followSave(regainedFocus bool) {
	if s.showingPlay() {
		return
	}
	s.saveFault.tick()
	if (regainedFocus || s.age%(sim.TicksPerSecond/4) == 0) && s.refresh() {
		s.screen.layOut()
	}
}

// reportSaveFault logs the details, and has the next menu say in plain words what they mean. Trouble that lasts is told
// once. err may be nil.
func (s *Shell) reportSaveFault(err error) {
	fault, ok := errors.AsType[*saves.Fault](err)
	switch {
	case !ok:
		s.lastSaveFault = ""
		s.report(err)
	case fault.Plain != s.lastSaveFault:
		s.lastSaveFault = fault.Plain
		s.log(err.Error())
		s.saveFault.set(fault.Plain, saveFaultTicks, colourAlarm)
	}
}

// followScore keeps a high score as it is set, since a page or a window can go with no warning.
func (p *play) followScore() {
	score := p.run.World.Score()
	if !p.style.Campaign || score <= p.records.HighScore {
		return
	}
	if p.records != &p.store.Save {
		p.records.HighScore, p.ownHighScore = score, score
	} else if p.refresh(); score > p.store.HighScore {
		p.store.RaiseHighScore(score)
		p.ownHighScore = score
	}
}

// keepScore makes sure of a high score that this campaign has set.
func (p *play) keepScore() {
	if p.ownHighScore > 0 {
		p.commit()
	}
}

// beatHighScore reports whether the campaign that has just ended holds the high score.
func (s *Shell) beatHighScore(score int) bool {
	s.refresh()
	beat := score > 0 && score == s.ownHighScore && score == s.records.HighScore
	s.ownHighScore = 0
	return beat
}
