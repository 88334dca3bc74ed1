package studio

func (s *Studio) CanUndo() bool { return s.workspace.Files.History.CanUndo() }
func (s *Studio) CanRedo() bool { return s.workspace.Files.History.CanRedo() }
func (s *Studio) Hint() string  { return s.ui.Hint }
