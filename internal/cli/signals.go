package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/tickcade/tickcade/internal/files"
)

// exitKilled is what a shell reports of a process that Ctrl-C has ended.
const exitKilled = 130

// interruptible returns a context that Ctrl-C, or the closing of the terminal, ends: for a command that has something
// to save. A second Ctrl-C ends the process at once. Neither leaves a temporary file behind, and nor does a closed
// pipe, which becomes an error in writing.
func (in *invocation) interruptible() (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(in.ctx)
	signals, done := make(chan os.Signal, 4), make(chan struct{})
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGPIPE)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for {
			select {
			case <-done:
				return
			case received := <-signals:
				switch {
				case received == syscall.SIGPIPE:
				case received == syscall.SIGHUP || ctx.Err() == nil: // a closing terminal may send several
					cancel()
				default:
					files.DiscardAndExit(exitKilled)
				}
			}
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(done)
		cancel()
	}
}
