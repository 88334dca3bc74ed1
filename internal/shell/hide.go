package shell

// Hide saves what would be lost if there were never another tick, as when a page is hidden or closed. Play can go on.
func (s *Shell) Hide() {
	if s.current != nil {
		s.current.keepScore()
	}
}
