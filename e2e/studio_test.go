//go:build e2e

package e2e

import (
	"bytes"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio"
)

// noGames is the library of a user who is new.
type noGames struct{ studio.Library }

func (noGames) Games() []string { return nil }

// startGame makes a game from a starter, on the studio's first screen.
func (p *program) startGame(genre, name string) {
	user := &designer{program: p}
	var err error
	user.twin, err = studio.New(studio.Options{Host: studio.Host{Library: noGames{}, Genres: games.Genres()}})
	mustEdit(p.t, err)
	user.in.WindowSize = user.bounds().Size()
	user.tickTwin()
	user.click("new " + genre)
	user.write(name)
	user.press("Return")
	user.waitFor("the game", func() bool { return user.title() != "Tickcade studio" })
}

func (p *program) write(text string) { p.xdotool("type", "--delay", 40, text) }

// keepPicture saves a screenshot in the folder that TICKCADE_SHOTS names, if it is set.
func (p *program) keepPicture(name string) {
	if dir := os.Getenv("TICKCADE_SHOTS"); dir != "" {
		file, err := os.Create(filepath.Join(dir, p.t.Name()+"-"+name+".png"))
		mustEdit(p.t, err)
		mustEdit(p.t, errors.Join(png.Encode(file, p.screenshot()), file.Close()))
	}
}

func TestAWindowThatWasCoveredIsDrawnAgain(t *testing.T) {
	d := newDesktop(t)
	p := d.start("edit")
	var before []byte
	p.waitFor("a picture that keeps still", func() bool {
		was := before
		before = p.screenshot().Pix
		return bytes.Equal(was, before) && slices.Contains(before, 0x50) // of the title's orange
	})
	cover := d.command(binary(t), "play", "vesper")
	mustEdit(t, cover.Start())
	t.Cleanup(func() { _ = errors.Join(cover.Process.Kill(), cover.Wait()) })
	p.waitFor("the other window", func() bool { return !bytes.Equal(before, p.screenshot().Pix) })
	d.xdotool("windowraise", p.window)
	p.waitFor("the same picture", func() bool { return bytes.Equal(before, p.screenshot().Pix) })
}

func TestTypedAndPastedTextSurvivesAKill(t *testing.T) {
	d := newDesktop(t)
	d.dir = t.TempDir()
	p := d.start("edit")
	p.startGame("gallery", "mine")
	p.waitForTitle("game.toml - no errors - Tickcade studio")
	p.write("# Typed, ")
	copier := d.command("xclip", "-selection", "clipboard") // it stays until the display closes
	copier.Stdin = strings.NewReader("вставлено 貼付\n")
	mustEdit(t, copier.Run())
	p.press("ctrl+v")
	p.waitForTitle("game.toml* - no errors - Tickcade studio")
	p.press("ctrl+a")
	p.press("ctrl+c")
	const want = "# Typed, вставлено 貼付\nversion"
	p.waitFor("the copy", func() bool {
		copied, _ := d.command("xclip", "-selection", "clipboard", "-out").Output()
		return strings.HasPrefix(string(copied), want)
	})
	p.waitFor("a draft", func() bool {
		names, _ := filepath.Glob(filepath.Join(d.config, "tickcade-studio", "unsaved", "*", "*.json"))
		for _, name := range names {
			data, _ := os.ReadFile(name)
			if draft, err := project.ReadDraft(data); err == nil && strings.HasPrefix(string(draft.Files[0].Data), want) {
				return true
			}
		}
		return false
	})
	p.keepPicture("typed")
	mustEdit(t, p.cmd.Process.Kill())
	p.wait()

	p = d.start("edit", "mine")
	p.keepPicture("recovery")
	p.press("Return")
	p.waitForTitle("game.toml* - no errors - Tickcade studio")
	p.press("ctrl+s")
	p.waitForTitle("game.toml - no errors - Tickcade studio")
	p.stop(os.Interrupt)
	if text, err := os.ReadFile(filepath.Join(d.dir, "mine", "game.toml")); !strings.HasPrefix(string(text), want) {
		t.Errorf("game.toml is %q, %v", text, err)
	}
}
