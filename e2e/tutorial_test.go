//go:build e2e

package e2e

import (
	"bufio"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/sim"
)

// What the tutorial's words, as against its commands, tell the reader to make.
const (
	tutorialGame  = "hill-run"
	tutorialTitle = "Hill Run"
	tutorialEnemy = "snail"
)

var (
	// A block of TOML is a file, whose path is the last thing in backquotes before it.
	tutorialBlock = regexp.MustCompile("(?s)(?:`([^`\n]+)`[^`]*)?```(sh|toml)\n(.*?)```")
	tutorialImage = regexp.MustCompile(`!\[[^\]]+\]\(([^)]+)\)`)
)

// followTutorial runs each command of the tutorial, and saves each of its files.
func followTutorial(t *testing.T, s *terminal) {
	text, err := os.ReadFile("../docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, image := range tutorialImage.FindAllStringSubmatch(string(text), -1) {
		if _, err := os.Stat(filepath.Join("../docs", image[1])); err != nil {
			t.Error(err)
		}
	}
	var commands []string
	for _, block := range tutorialBlock.FindAllStringSubmatch(string(text), -1) {
		if block[2] == "toml" {
			file := filepath.Join(s.dir, tutorialGame, block[1])
			mustEdit(t, os.MkdirAll(filepath.Dir(file), 0o777))
			writeFile(t, file, block[3])
			if block[1] == "enemies/"+tutorialEnemy+".toml" {
				s.placeEnemy()
			}
			continue
		}
		for line := range strings.Lines(block[3]) {
			line, _, _ = strings.Cut(line, "#")
			words := strings.Fields(line)
			t.Log(words)
			s.follow(words)
			commands = append(commands, words[1])
		}
	}
	for _, command := range []string{"edit", "audit", "prove", "export"} {
		if !slices.Contains(commands, command) {
			t.Errorf("the tutorial has no %q", command)
		}
	}
}

func (s *terminal) follow(words []string) {
	t := s.t
	switch {
	case words[0] == "cd":
		s.dir = filepath.Join(s.dir, words[1])
	case words[1] == "edit":
		p := s.inWindow(words)
		p.startGame("platformer", tutorialGame)
		p.stop(os.Interrupt)
	case slices.Contains(words, "--serve"):
		s.preview(words)
	case slices.Contains(words, "desktop") && s.hasGo():
		t.Log("left out: it would compile the window's libraries a second time")
	case slices.Contains(words, "desktop"):
		s.run(words...)
		playExport(t, filepath.Join(s.dir, words[slices.Index(words, "-o")+1]), tutorialTitle)
	default:
		if said := s.run(words...); words[1] == "check" && said != "no problems\n" {
			t.Errorf("check says %s", said)
		}
	}
}

func (s *terminal) hasGo() bool { return !slices.Contains(s.env, "PATH="+s.bin) }

func (s *terminal) inWindow(words []string) *program {
	d := newDesktop(s.t)
	shell := `cd "$1" && PATH="$2" && shift 2 && exec "$@"`
	return d.startBinary("sh", slices.Concat([]string{"-c", shell, "sh", s.dir, s.bin}, words)...)
}

// placeEnemy puts the tutorial's enemy in the first level with the mouse, and saves.
func (s *terminal) placeEnemy() {
	t := s.t
	d := &designer{program: s.inWindow([]string{"tickcade", "edit", tutorialGame})}
	d.waitForVerdict("beatable")
	p, err := project.OnDisk(filepath.Join(s.dir, tutorialGame))
	mustEdit(t, err)
	d.twin, err = studio.New(studio.Options{Project: p, Open: func(folder content.Folder) (*sim.Game, error) {
		return sim.Open(folder, content.MapFlags{}, platformer.Genre())
	}})
	mustEdit(t, err)
	defer d.twin.Close()
	d.in.WindowSize = d.bounds().Size()
	d.tickTwin()
	d.waitFor("the first frame", func() bool { return d.screenshot().RGBAAt(0, 0) == d.twin.Frame(0).RGBAAt(0, 0) })
	d.click("Objects")
	d.click("class " + tutorialEnemy)
	d.point(d.twin.FindCell(9, 10))
	saved := d.title()
	d.xdotool("click", 1)
	d.waitFor("the map to change", func() bool { return d.title() != saved && strings.Contains(d.title(), "beatable") })
	d.press("ctrl+s")
	d.waitForTitle(saved)
	d.stop(os.Interrupt)
}

// preview plays what an export serves, in which the tutorial's enemy must be.
func (s *terminal) preview(words []string) {
	t := s.t
	var complaints strings.Builder
	server := s.command(words...)
	server.Stderr = &complaints
	out, err := server.StdoutPipe()
	if err != nil || server.Start() != nil {
		t.Fatalf("cannot start %s: %v", server, err)
	}
	defer func() {
		_ = server.Process.Signal(os.Interrupt) // it may have ended, which Wait reports
		if err := server.Wait(); err != nil {
			t.Errorf("%s: %v\n%s", server, err, &complaints)
		}
	}()
	address := ""
	for lines := bufio.NewScanner(out); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`http://\S+`).FindString(lines.Text())
	}
	t.Run("preview", func(t *testing.T) { // so that the browser closes before the next step
		b := openTab(t, address)
		b.waitForTitle(tutorialTitle)
		b.play(b.key("Enter"))
		if _, _, ok := b.scene().find(tutorialEnemy); !ok {
			t.Errorf("the level has no %s", tutorialEnemy)
		}
	})
}
