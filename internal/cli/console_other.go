//go:build !windows

package cli

// Main runs the command on the process's command line, and exits.
func (p Program) Main() { p.runAndExit() }
