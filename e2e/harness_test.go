//go:build e2e

// Package e2e tests the real binary from outside: in a real window, with real key presses and mouse events.
package e2e

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience is how long a test waits for anything. It is only ever used up by a failure.
const patience = 2 * time.Minute

var buildDir string

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "tickcade-e2e"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-o", buildDir, "../cmd/tickcade").CombinedOutput()
})

// binary returns the path of tickcade, which is built once.
func binary(t *testing.T) string {
	t.Helper()
	if output, err := build(); err != nil {
		t.Fatalf("go build: %v\n%s", err, output)
	}
	return filepath.Join(buildDir, "tickcade")
}

// tickcade runs a command that needs no window and must succeed, and returns its standard output.
func tickcade(t *testing.T, args ...string) string {
	t.Helper()
	return output(t, exec.Command(binary(t), args...))
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return string(out)
}

// waitFor polls until done is true.
func waitFor(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// desktop is a display of a test's own, with a home folder of its own and no sound device.
type desktop struct {
	t      *testing.T
	env    []string
	dir    string // the working folder, or ""
	config string // the user's configuration folder
	screen string // a file that holds the display's pixels
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	home := t.TempDir()
	// Xvfb chooses a free display, and says which once it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset", "-fbdir", home)
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatalf("Xvfb: %v", err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb gave no display: %v", err)
	}
	d := &desktop{t: t, config: filepath.Join(home, "config"), screen: filepath.Join(home, "Xvfb_screen0")}
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "HOME="+home, "XDG_CONFIG_HOME="+d.config,
		"XDG_RUNTIME_DIR="+home, "ALSA_CONFIG_PATH="+os.DevNull, "PULSE_SERVER=unix:"+filepath.Join(home, "no-sound"))
	return d
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = d.env, d.dir
	return cmd
}

// xdotool sends real events to the display. Its arguments are printed as by fmt.Sprint.
func (d *desktop) xdotool(args ...any) string {
	d.t.Helper()
	var words []string
	for _, arg := range args {
		words = append(words, fmt.Sprint(arg))
	}
	return strings.TrimSpace(output(d.t, d.command("xdotool", words...)))
}

// program is a running binary with a window.
type program struct {
	*desktop
	cmd    *exec.Cmd
	window string
	log    string // the file that takes its standard error
	ended  chan struct{}
}

// start runs tickcade and waits for its window.
func (d *desktop) start(args ...string) *program {
	d.t.Helper()
	return d.startBinary(binary(d.t), args...)
}

func (d *desktop) startBinary(path string, args ...string) *program {
	t := d.t
	t.Helper()
	p := &program{desktop: d, cmd: d.command(path, args...), log: filepath.Join(t.TempDir(), "stderr"), ended: make(chan struct{})}
	log, err := os.Create(p.log)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	if p.cmd.Stderr = log; p.cmd.Start() != nil {
		t.Fatalf("cannot start %s", p.cmd)
	}
	go func() {
		_ = p.cmd.Wait()
		close(p.ended)
	}()
	t.Cleanup(func() {
		_ = p.cmd.Process.Kill()
		<-p.ended
	})
	p.waitFor("a window", func() bool {
		found, _ := d.command("xdotool", "search", "--onlyvisible", "--classname", "tickcade|ebitengine").Output()
		p.window = strings.TrimSpace(string(found))
		return p.window != ""
	})
	d.xdotool("windowfocus", "--sync", p.window) // there is no window manager to do it
	// A window is on show a little before it takes input.
	p.waitFor("a picture", func() bool {
		return slices.ContainsFunc(p.screenshot().Pix, func(level byte) bool { return level != 0 && level != 255 })
	})
	return p
}

// waitFor is like the function, but fails at once if the program ends.
func (p *program) waitFor(what string, done func() bool) {
	p.t.Helper()
	waitFor(p.t, what, func() bool {
		select {
		case <-p.ended:
			p.t.Fatalf("the program ended (%v) before %s\n%s", p.cmd.ProcessState, what, p.stderr())
		default:
		}
		return done()
	})
}

func (p *program) stderr() string {
	text, _ := os.ReadFile(p.log)
	return string(text)
}

func (p *program) title() string { return p.xdotool("getwindowname", p.window) }

// waitForTitle waits until the window's title, which names the screen that is showing, ends in a given way.
func (p *program) waitForTitle(ending string) {
	p.t.Helper()
	p.waitFor("the title "+ending, func() bool { return strings.HasSuffix(p.title(), ending) })
}

// press presses and releases a key, by its X name.
func (p *program) press(key string) {
	p.t.Helper()
	p.xdotool("key", key)
}

// pointAt moves the mouse to a pixel of the window.
func (p *program) pointAt(x, y int) {
	p.t.Helper()
	p.xdotool("mousemove", "--window", p.window, x, y)
}

// wait returns the program's exit code.
func (p *program) wait() int {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(patience):
		p.t.Fatalf("the program did not end\n%s", p.stderr())
	}
	return p.cmd.ProcessState.ExitCode()
}

// stop sends a signal, on which the program must end well.
func (p *program) stop(signal os.Signal) {
	p.t.Helper()
	if err := p.cmd.Process.Signal(signal); err != nil && !errors.Is(err, os.ErrProcessDone) {
		p.t.Fatal(err)
	}
	if code := p.wait(); code != 0 {
		p.t.Fatalf("exit code %d\n%s", code, p.stderr())
	}
}
