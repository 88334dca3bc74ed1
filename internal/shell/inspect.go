package shell

import "github.com/tickcade/tickcade/sim"

// World returns the world of the try that is under way, or nil. It is only to be looked at, between ticks.
func (s *Shell) World() *sim.World {
	if s.current == nil {
		return nil
	}
	return s.current.run.World
}
