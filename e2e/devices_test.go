//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/sound"
)

// The sound device is a pipe, which fails once nothing reads it.
func TestSoundWaitsQuietlyForItsDeviceAndComesBack(t *testing.T) {
	d, dir := newDesktop(t), t.TempDir()
	config, pipe := filepath.Join(dir, "alsa.conf"), filepath.Join(dir, "plugged", "speaker")
	mustEdit(t, os.WriteFile(config, nil, 0o666))
	d.env = append(d.env, "ALSA_CONFIG_PATH="+config)
	p := d.start("play", "skyline")
	time.Sleep(time.Second) // for the first try to fail

	for range 2 {
		mustEdit(t, os.Mkdir(filepath.Dir(pipe), 0o777))
		mustEdit(t, syscall.Mkfifo(pipe, 0o666))
		speaker, err := os.OpenFile(pipe, os.O_RDWR, 0) // which, unlike opening it to read, does not wait
		mustEdit(t, err)
		mustEdit(t, os.WriteFile(config+".new", fmt.Appendf(nil, "pcm.default { type file; file %q; slave.pcm { type null } }", pipe), 0o666))
		mustEdit(t, os.Rename(config+".new", config))
		mustEdit(t, speaker.SetReadDeadline(time.Now().Add(patience)))
		pcm := make([]byte, sound.TickBytes)
		p.waitFor("the title's music", func() bool {
			_, err := io.ReadFull(speaker, pcm)
			mustEdit(t, err)
			return slices.Max(pcm) > 0
		})
		mustEdit(t, os.RemoveAll(filepath.Dir(pipe)))
		speaker.Close()
	}
	if p.stop(os.Interrupt); p.stderr() != "" {
		t.Errorf("it printed:\n%s", p.stderr())
	}
}

func TestTheEditorsShortcutsGoByTheLayout(t *testing.T) {
	dir := t.TempDir()
	sketch.Game(sketch.Files{"levels/a.tmx": sketch.Map(corridor)}).Write(t, dir)
	d := newDesigner(t, dir)
	d.waitForVerdict("beatable")
	output(t, d.command("setxkbmap", "de"))
	modified := func(want bool) {
		t.Helper()
		d.waitFor(fmt.Sprint("the level's being modified to be ", want), func() bool { return strings.Contains(d.title(), "*") == want })
	}
	d.press("e")
	d.point(d.twin.FindCell(5, 2))
	d.xdotool("click", 1)
	modified(true)
	d.press("ctrl+z")
	modified(false)
	d.press("ctrl+y")
	modified(true)
}
