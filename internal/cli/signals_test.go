//go:build unix

package cli

import (
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestAHangUpLeavesNoTemporaryFile(t *testing.T) {
	if signal.Ignored(syscall.SIGHUP) {
		t.Skip("under nohup there is no hang-up")
	}
	inSketch(t, nil)
	drafts := func() []string {
		found, _ := filepath.Glob(".*.tmp")
		return found
	}
	go func() {
		for len(drafts()) < 2 && t.Context().Err() == nil {
			time.Sleep(time.Millisecond)
		}
		_ = syscall.Kill(os.Getpid(), syscall.SIGHUP)
	}()
	invoke(t, "run game --ticks 99999999 --gif a.gif --trace a.jsonl").exits(exitNo, "interrupted")
	if pictureAt(t, "a.gif"); drafts() != nil {
		t.Errorf("%v are left", drafts())
	}
}
