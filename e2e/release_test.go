//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

var stageRelease = sync.OnceValues(func() ([]byte, error) {
	dir := filepath.Join(buildDir, "release")
	said, err := exec.Command("sh", "../scripts/stage-release.sh", dir, runtime.GOOS+"-"+runtime.GOARCH).CombinedOutput()
	if err == nil {
		err = os.Link(filepath.Join(buildDir, "tickcade"), filepath.Join(dir, "tickcade"))
	}
	return said, err
})

// release returns a folder with what the release archive holds, but for the players of other systems.
func release(t *testing.T) string {
	t.Helper()
	binary(t)
	if said, err := stageRelease(); err != nil {
		t.Fatalf("staging the release: %v\n%s", err, said)
	}
	return filepath.Join(buildDir, "release")
}

// terminal is a user's shell, in an empty folder outside the checkout.
type terminal struct {
	t   *testing.T
	dir string
	bin string // the folder that holds tickcade
	env []string
}

func withGo(t *testing.T, bin string) *terminal {
	return &terminal{t: t, dir: t.TempDir(), bin: bin, env: os.Environ()}
}

func withoutGo(t *testing.T, bin string) *terminal {
	return &terminal{t: t, dir: t.TempDir(), bin: bin, env: append(os.Environ(), "PATH="+bin)}
}

func (s *terminal) command(words ...string) *exec.Cmd {
	name := words[0]
	if name == "tickcade" {
		name = filepath.Join(s.bin, name)
	}
	cmd := exec.Command(name, words[1:]...)
	cmd.Dir, cmd.Env = s.dir, append(slices.Clone(s.env), "PWD="+s.dir)
	return cmd
}

func (s *terminal) run(words ...string) string {
	s.t.Helper()
	return output(s.t, s.command(words...))
}

// installFromGit commits the working tree to a new repository, and has "go install" fetch that by its URL. It returns
// the terminal that did so, whose folder holds the repository and the download.
func installFromGit(t *testing.T) *terminal {
	const module = "github.com/tickcade/tickcade"
	s := withGo(t, t.TempDir())
	checkout, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	downloads := filepath.Join(strings.TrimSpace(s.run("go", "env", "GOMODCACHE")), "cache", "download")
	proxies := "file://" + downloads + "," + strings.TrimSpace(s.run("go", "env", "GOPROXY"))
	s.env = append(s.env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url.file://"+filepath.Join(s.dir, "repo")+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module)
	s.run("git", "init", "--quiet", "repo")
	git := []string{"git", "--git-dir", "repo/.git", "--work-tree", checkout, "-c", "user.name=test", "-c", "user.email=test@example.com"}
	s.run(append(git, "add", "--all")...)
	s.run(append(git, "commit", "--quiet", "--message", "Test")...)

	s.env = append(s.env, "GOBIN="+s.bin, "GOPRIVATE="+module, "GONOPROXY="+module, "GOSUMDB=off", "GOPROXY="+proxies,
		"GOMODCACHE="+filepath.Join(s.dir, "modules"), "GOFLAGS=-modcacherw "+os.Getenv("GOFLAGS"), "GIT_ALLOW_PROTOCOL=file")
	s.run("go", "install", module+"/cmd/tickcade@HEAD")
	return s
}

var everyGenre = []string{"gallery", "arena", "adventure", "platformer"}

// publishEveryGenre makes a game of each genre, audits it and exports it. It returns the exports.
func publishEveryGenre(t *testing.T, s *terminal) (sites []string) {
	for _, genre := range everyGenre {
		s.run("tickcade", "new", genre, "--genre", genre)
		// The budget keeps this quick. Only the adventure's dungeon is too large for it, and may say so.
		said, _ := s.command("tickcade", "audit", genre, "--json", "--nodes", "150000").Output()
		for line := range strings.SplitSeq(strings.TrimSpace(string(said)), "\n") {
			spent := strings.Contains(line, "the budget of nodes was spent") && strings.Contains(line, `"traps":[]`)
			if !strings.Contains(line, `"verdict":"clear"`) && (genre != "adventure" || !spent) {
				t.Errorf("%s: audit says %q", genre, line)
			}
		}
		site := filepath.Join(s.dir, genre+"-site")
		s.run("tickcade", "export", "web", genre, "-o", site)
		for _, name := range []string{"index.html", "player.wasm", "game.zip"} {
			if info, err := os.Stat(filepath.Join(site, name)); err != nil || info.Size() == 0 {
				t.Errorf("%s: the export lacks %s", genre, name)
			}
		}
		sites = append(sites, site)
	}
	return sites
}

func playInABrowser(t *testing.T, site string) {
	t.Run(filepath.Base(site), func(t *testing.T) {
		b := openTab(t, host(t, site))
		b.play(b.key("Enter"))
	})
}

func TestTheReleaseNeedsNoGo(t *testing.T) {
	s := withoutGo(t, release(t))
	followTutorial(t, s)

	// A phrase from the kit's source, and one from a built-in game.
	for _, name := range []string{"tickcade", "players/player.wasm", "players/" + runtime.GOOS + "-" + runtime.GOARCH} {
		program, err := os.ReadFile(filepath.Join(s.bin, name))
		if err != nil {
			t.Fatal(err)
		}
		for _, phrase := range []string{"// Package tickcade is a kit", `title = "Gridlock"`} {
			if has := bytes.Contains(program, []byte(phrase)); has != (name == "tickcade") {
				t.Errorf("whether %s holds %q is %v", name, phrase, has)
			}
		}
	}
}

func TestTheReleasePublishesEveryGenre(t *testing.T) {
	for _, site := range publishEveryGenre(t, withoutGo(t, release(t))) {
		playInABrowser(t, site)
	}
}

func TestAnInstalledBinary(t *testing.T) {
	t.Parallel()
	installer := installFromGit(t)
	bin := installer.bin
	t.Run("makes Go games that require it", func(t *testing.T) {
		s := &terminal{t: t, bin: bin, env: installer.env}
		for _, genre := range everyGenre {
			s.dir = filepath.Join(t.TempDir(), "My Go Game")
			mustEdit(t, os.Mkdir(s.dir, 0o777))
			s.run("tickcade", "new", ".", "--go", "--genre", genre)
			if _, err := os.Stat(filepath.Join(s.dir, "kit")); err == nil {
				t.Errorf("%s: the kit was copied", genre)
			}
			testGoGame(t, s, genre)
		}
		exportGoGame(t, s)
	})

	mustEdit(t, os.RemoveAll(installer.dir)) // the binary needs neither the repository nor the download
	t.Run("publishes every genre", func(t *testing.T) { playInABrowser(t, publishEveryGenre(t, withGo(t, bin))[0]) })
	t.Run("follows the tutorial", func(t *testing.T) { followTutorial(t, withGo(t, bin)) })

	t.Run("without Go", func(t *testing.T) {
		s := withoutGo(t, bin)
		said, err := s.command("tickcade", "export", "web", "vesper", "-o", "web").CombinedOutput()
		if err == nil || !bytes.Contains(said, []byte("install Go 1.")) {
			t.Errorf("export web gave %v: %s", err, said)
		}
		s.run("tickcade", "export", "desktop", "vesper", "-o", "night")
		playExport(t, filepath.Join(s.dir, "night"), "Vesper")
	})

	t.Run("makes a Go game with a copy of the kit", func(t *testing.T) {
		s := withGo(t, bin)
		s.run("tickcade", "new", ".", "--go", "--copy-kit")
		testGoGame(t, s, "platformer")
	})
}

// testGoGame tries the module that "new --go" has made.
func testGoGame(t *testing.T, s *terminal, genre string) {
	s.run("go", "mod", "tidy", "-diff")
	if said := s.run("go", "test", "./..."); !strings.HasPrefix(said, "ok") {
		t.Errorf("%s: go test says %s", genre, said)
	}
	if said := s.run("go", "run", ".", "check"); said != "no problems\n" {
		t.Errorf("%s: check says %s", genre, said)
	}
}

// exportGoGame takes the platformer that "new --go" has made to the web.
func exportGoGame(t *testing.T, s *terminal) {
	project := filepath.Join(s.dir, "game", "my-go-game.tiled-project")
	classes := func() []string {
		text, err := os.ReadFile(project)
		if err != nil {
			t.Fatal(err)
		}
		return slices.Sorted(strings.Lines(strings.ReplaceAll(string(text), ",", "")))
	}
	described := classes()
	mustEdit(t, os.Remove(project)) // or its defaults would be kept as the user's
	if s.run("go", "run", ".", "export", "tiled"); !slices.Equal(described, classes()) {
		t.Error("the Tiled project does not describe the Go actor as it really is")
	}

	const secret = "the butler did it"
	writeFile(t, filepath.Join(s.dir, "game", "notes.txt"), secret)
	writeFile(t, filepath.Join(s.dir, "game", "game.toml"), `levels = ["springs"]`)
	s.run("go", "run", ".", "export", "web", "-o", "web")
	player, err := os.ReadFile(filepath.Join(s.dir, "web", "player.wasm"))
	if err != nil || bytes.Contains(player, []byte(secret)) || bytes.Contains(player, []byte(s.dir)) {
		t.Errorf("the player holds the author's notes or paths, or %v", err)
	}
	b := openTab(t, host(t, filepath.Join(s.dir, "web")))
	b.play(b.key("Enter"))
	if _, _, ok := b.scene().find("spring"); !ok {
		t.Error("the level has no spring")
	}
}

// playExport moves an exported executable away from everything else, and plays it into its first level.
func playExport(t *testing.T, path, title string) {
	t.Helper()
	moved := filepath.Join(t.TempDir(), "a game")
	if err := os.Rename(path, moved); err != nil {
		t.Fatal(err)
	}
	p := newDesktop(t).startBinary(moved)
	p.waitForTitle(title)
	p.press("Return")
	p.waitFor(fmt.Sprintf("%s to go on from its title", title), func() bool { return p.title() != title })
	p.stop(os.Interrupt)
	if said := output(t, exec.Command(moved, "run", "--ticks", "5")); !strings.Contains(said, "still playing") {
		t.Errorf("run says %q", said)
	}
}
