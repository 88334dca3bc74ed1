package shell

import (
	"errors"

	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/sim"
)

const saveFaultTicks = 5 * sim.TicksPerSecond

func (s *Shell) commit() { s.session.Commit() }

// synced follows the store, into which another copy's options may have come.
func (s *Shell) synced(err error) {
	s.reportSaveFault(err)
	s.applyOptions()
}

// Hide saves what would be lost if there were never another tick, as when a page is hidden or closed. Play can go on.
func (s *Shell) Hide() { s.session.Flush() }

// followSave keeps a menu up to date with another copy, in a tab that was in front or a window alongside.
func (s *Shell) followSave(regainedFocus bool) {
	if s.showingPlay() {
		return
	}
	s.saveFault.tick()
	if (regainedFocus || s.age%(sim.TicksPerSecond/4) == 0) && s.session.Refresh() {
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
