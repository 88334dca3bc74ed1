//go:build e2e && wine

package e2e

import (
	"debug/pe"
	"flag"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var wineShots = flag.String("wine-shots", "", "a folder in which to keep screenshots of the Windows build")

// randomShim stands in for a library that Go needs and Wine 8 lacks.
const randomShim = `#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T n) { return SystemFunction036(to, n); }
`

// windows is a Wine installation of a test's own, with the Windows build in a folder of its drive C.
type windows struct {
	*desktop
	prefix, dir string
}

func newWindows(t *testing.T) *windows {
	w := &windows{desktop: newDesktop(t), prefix: t.TempDir()}
	w.dir = filepath.Join(w.prefix, "drive_c", "my games")
	w.env = append(w.env, "WINEPREFIX="+w.prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	t.Cleanup(w.shutDown)
	mustEdit(t, w.command("wine", "wineboot", "--init").Run())
	mustEdit(t, w.command("wineserver", "--wait").Run())
	mustEdit(t, os.Mkdir(w.dir, 0o777))
	library := filepath.Join(w.prefix, "drive_c", "windows", "system32", "bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		compile := exec.Command("x86_64-w64-mingw32-gcc", "-shared", "-o", library, "-x", "c", "-", "-ladvapi32")
		compile.Stdin = strings.NewReader(randomShim)
		output(t, compile)
	}
	w.build("build", "-o", filepath.Join(w.dir, "tickcade.exe"), "../cmd/tickcade")
	w.build("test", "-c", "-o", filepath.Join(w.dir, "files.exe"), "../internal/files")
	return w
}

func (w *windows) build(args ...string) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
	output(w.t, cmd)
}

// shutDown ends the programs of this installation, and no others.
func (w *windows) shutDown() {
	_ = w.command("wineserver", "--kill").Run()
	_ = w.command("wineserver", "--wait").Run()
}

// in starts the installation afresh for a subtest, whose working directory it sets.
func (w windows) in(t *testing.T) *windows {
	d := *w.desktop
	d.t, w.desktop = t, &d
	t.Chdir(w.dir)
	t.Cleanup(w.shutDown)
	// The services start now, or they would hold open the pipes of the first command.
	mustEdit(t, w.command("wineserver", "--persistent").Run())
	mustEdit(t, w.command("wine", "wineboot").Run())
	return &w
}

func (w *windows) run(args ...string) string {
	w.t.Helper()
	return output(w.t, w.command("wine", args...))
}

func (w *windows) keepShot(p *program, name string) {
	if *wineShots == "" {
		return
	}
	file, err := os.Create(filepath.Join(*wineShots, name+".png"))
	mustEdit(w.t, err)
	defer file.Close()
	mustEdit(w.t, png.Encode(file, p.screenshot()))
}

func TestTheWindowsBuildUnderWine(t *testing.T) {
	binary(t)
	installed := newWindows(t)
	read := func(t *testing.T, path string) string {
		data, err := os.ReadFile(path)
		mustEdit(t, err)
		return string(data)
	}
	const level = "hills/levels/meadow.tmx"
	const game = "tickcade-hills.exe" // the harness finds a window by this prefix

	t.Run("files", func(t *testing.T) {
		// Under Wine 8 every test fails to remove its temporary folder, so it is their own complaints that count.
		said, _ := installed.in(t).command("wine", "files.exe", "-test.v", "-test.run", "ThatIsHeld|ReadOnlyFile|DiskHolds").CombinedOutput()
		if text := string(said); strings.Count(text, "\n--- ") != 3 || strings.Contains(text, "_test.go:") {
			t.Error(text)
		}
	})

	t.Run("new and prove", func(t *testing.T) {
		w := installed.in(t)
		w.run("tickcade.exe", "new", "hills")
		if said := w.run("tickcade.exe", "prove", "hills", "--nodes", "200000", "--record", `hills\replays`); !strings.Contains(said, "2 beatable") {
			t.Errorf("prove says %s", said)
		}
		replay := []string{"run", "hills", "--json", "--replay", "hills/replays/meadow.replay"}
		if there, here := w.run(append([]string{"tickcade.exe"}, replay...)...), tickcade(t, replay...); there != here {
			t.Errorf("Windows gives\n%sand Linux\n%s", there, here)
		}
		said, _ := w.command("wine", "tickcade.exe", "run", "hills", "--ticks", "1", "--shot", `c:\MY GAMES\Hills\tiles\SKY.png`).CombinedOutput()
		if !strings.Contains(string(said), "reads this as its content") {
			t.Errorf("a shot onto the tiles gave %q", said)
		}
	})

	t.Run("tiles on another drive", func(t *testing.T) {
		w, drive := installed.in(t), t.TempDir()
		mustEdit(t, os.Symlink(drive, filepath.Join(w.prefix, "dosdevices", "t:")))
		mustEdit(t, os.CopyFS(filepath.Join(drive, "art"), os.DirFS("hills/tiles")))
		writeFile(t, "hills/levels/far.tmx", strings.ReplaceAll(read(t, level), "../tiles/", "T:/art/"))
		defer os.Remove("hills/levels/far.tmx")
		w.run("tickcade.exe", "prove", "hills", "--level", "far", "--nodes", "200000")
	})

	t.Run("the editor saves", func(t *testing.T) {
		w := installed.in(t)
		before := read(t, level)
		p := w.startBinary("wine", "tickcade.exe", "edit", "hills")
		p.waitFor("a verdict", func() bool { return strings.Contains(p.title(), "beatable") })
		opened, middle := p.title(), p.bounds().Size().Div(2)
		p.pointAt(middle.X, middle.Y)
		p.xdotool("mousedown", 1)
		p.waitFor("an edit", func() bool { return p.title() != opened })
		p.xdotool("mouseup", 1)
		p.waitFor("the file to change", func() bool {
			p.press("ctrl+s")
			return read(t, level) != before
		})
		w.keepShot(p, "editor")
		w.run("tickcade.exe", "check", level)
	})

	t.Run("an export", func(t *testing.T) {
		w := installed.in(t)
		w.run("tickcade.exe", "export", "desktop", "hills", "-o", game)
		file, err := pe.Open(game)
		mustEdit(t, err)
		defer file.Close()
		if file.OptionalHeader.(*pe.OptionalHeader64).Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
			t.Error("it is a console program")
		}
		if said := w.run(game, "run", "--ticks", "5"); !strings.Contains(said, "still playing") {
			t.Errorf("run says %q", said)
		}

		// "start" gives it neither a console nor streams, like a double click.
		p := w.startBinary("wine", "start", "/wait", game)
		p.waitForTitle("Hills")
		w.keepShot(p, "title")
		p.waitFor("the game to go on from its title", func() bool {
			p.press("Return")
			return p.title() != "Hills"
		})
		w.keepShot(p, "game")
	})

	t.Run("an export shows its error", func(t *testing.T) {
		w := installed.in(t)
		box := w.startBinary("wine", "start", "/wait", game, "--level", "nowhere")
		box.waitForTitle("The game has stopped")
		w.keepShot(box, "error")
		box.press("Return")
		box.wait()
	})
}
