package export

import (
	"bytes"
	"context"
	_ "embed" // the flags
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/tickcade/tickcade/internal/kit"
)

// System is what a player runs on, in Go's terms.
type System struct{ OS, Arch string }

var (
	// ThisSystem is the one that is running.
	ThisSystem = System{runtime.GOOS, runtime.GOARCH}
	web        = System{"js", "wasm"}
)

// String returns the name that the system's player has in a release.
func (s System) String() string { return s.OS + "-" + s.Arch }

// Players finds or makes the programs that play an exported game.
type Players struct {
	// Self is the path of the running program.
	Self string
	// Source is the kit's source, for a game of data. Its players may also be prebuilt, in a folder beside Self.
	Source fs.FS
	// Main is the import path of a game written in Go, whose module must be that of the working directory.
	Main string
	// Progress is told of a build, which can take a while.
	Progress io.Writer
}

// webFlags turns inlining off, which takes a tenth off the download, but for the packages that run a tick and a frame:
// without it their iterators would allocate. scripts/stage-release.sh reads the same file.
//
//go:embed web-flags.txt
var webFlags string

// WebPlayer is a player for browsers, with the script that its version of Go needs.
type WebPlayer struct{ Wasm, Script []byte }

const (
	prebuiltDir = "players"
	wasmName    = "player.wasm"
	scriptName  = "wasm_exec.js"
)

// Web returns the prebuilt web player, or else builds it.
func (p Players) Web(ctx context.Context) (player WebPlayer, err error) {
	if player.Wasm, err = p.prebuilt(wasmName); err == nil {
		player.Script, err = p.prebuilt(scriptName)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return player, err
	}
	if err := p.canBuild(ctx, "the web"); err != nil {
		return player, err
	}
	err = p.inModule("player", func(m module) error {
		// Which Go is used depends on the module, so ask there.
		root, err := m.run(ctx, ThisSystem, "env", "GOROOT")
		if err != nil {
			return err
		}
		if player.Script, err = os.ReadFile(filepath.Join(root, "lib", "wasm", scriptName)); err != nil {
			return fmt.Errorf("this installation of Go is not complete: %w", err)
		}
		flags := strings.Fields(webFlags)
		if p.Source != nil { // a game's own code may have templates that call methods
			overlay, err := m.withoutTemplateMethods(ctx, root)
			if err != nil {
				return err
			}
			flags = append(flags, overlay...)
		}
		player.Wasm, err = m.build(ctx, web, flags...)
		return err
	})
	return player, err
}

// Studio returns the prebuilt studio for browsers, or else builds it. Unlike a player, it can read fonts.
func (p Players) Studio(ctx context.Context) (wasm []byte, err error) {
	if wasm, err = p.prebuilt(studioName); !errors.Is(err, fs.ErrNotExist) {
		return wasm, err
	}
	if err := p.canBuild(ctx, "the studio"); err != nil {
		return nil, err
	}
	err = p.inModule("studio", func(m module) error {
		m.main = "./internal/webstudio"
		wasm, err = m.build(ctx, web, append(strings.Fields(webFlags), "-tags=")...)
		return err
	})
	return wasm, err
}

// withoutTemplateMethods returns the flags that build with a text/template that cannot call methods. Ebitengine makes its
// shaders from templates that call none, but the mere possibility makes the linker keep every exported method of every
// type, which is a ninth of the download. scripts/stage-release.sh does the same.
func (m module) withoutTemplateMethods(ctx context.Context, goRoot string) ([]string, error) {
	cache, err := m.run(ctx, ThisSystem, "env", "GOMODCACHE")
	if err != nil || strings.HasPrefix(goRoot, cache) { // Go allows no overlay on a toolchain that it has downloaded
		return nil, err
	}
	original := filepath.Join(goRoot, "src", "text", "template", "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return nil, fmt.Errorf("this installation of Go is not complete: %w", err)
	}
	changed, list := filepath.Join(m.scratch, "exec.go"), filepath.Join(m.scratch, "overlay.json")
	source = bytes.Replace(source, []byte("ptr.MethodByName(fieldName)"), []byte("(reflect.Value{})"), 1)
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {original: changed}})
	return []string{"-overlay", list}, errors.Join(err, os.WriteFile(changed, source, 0o666), os.WriteFile(list, overlay, 0o666))
}

// Desktop returns a system's prebuilt player, or else builds it. Failing both, the running program is the player for
// its own system: it works as well, but is larger.
func (p Players) Desktop(ctx context.Context, system System) (player []byte, err error) {
	if player, err = p.prebuilt(system.String()); !errors.Is(err, fs.ErrNotExist) {
		return player, err
	}
	if err := p.canBuild(ctx, system.String()); err != nil {
		if system == ThisSystem {
			return os.ReadFile(p.Self)
		}
		return nil, err
	}
	err = p.inModule("player", func(m module) error {
		player, err = m.build(ctx, system)
		return err
	})
	// A game's own code that does not compile is for its author to cure, but a designer need not have a Go that works.
	if err != nil && ctx.Err() == nil && system == ThisSystem && p.Source != nil {
		fmt.Fprintf(p.Progress, "warning: this program itself is the player, since %v\n", err)
		return os.ReadFile(p.Self)
	}
	return player, err
}

func (p Players) prebuilt(name string) ([]byte, error) {
	if p.Source == nil {
		return nil, fs.ErrNotExist // they lack this game's actors
	}
	return os.ReadFile(filepath.Join(filepath.Dir(p.Self), prebuiltDir, name))
}

// canBuild says what is lacking to build a player.
func (p Players) canBuild(ctx context.Context, target string) error {
	_, err := exec.LookPath("go")
	switch {
	case err != nil && p.Source != nil:
		version, _ := kit.GoVersion(p.Source) // only for the message
		return fmt.Errorf("there is no player for %s in %s, and no Go on the PATH to build one; keep the release archive's folder %q beside this program, or install Go %s or later",
			target, filepath.Join(filepath.Dir(p.Self), prebuiltDir), prebuiltDir, version)
	case err != nil:
		return fmt.Errorf("a game written in Go must be compiled for %s, and there is no Go on the PATH; install it", target)
	case p.Source != nil:
		return nil
	}
	if _, err := (module{}).run(ctx, ThisSystem, "list", "-find", p.Main); err != nil {
		return fmt.Errorf("a game written in Go must be compiled for %s, and its package %s is not here; run \"go run . export\" in its folder", target, p.Main)
	}
	return nil
}

// module is where a player is built.
type module struct {
	dir, main string
	env       []string
	scratch   string
}

func (p Players) inModule(what string, use func(module) error) error {
	fmt.Fprintf(p.Progress, "building the %s with Go, which takes a minute or two the first time\n", what)
	scratch, err := os.MkdirTemp("", "tickcade-export")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if p.Source == nil {
		return use(module{main: p.Main, scratch: scratch})
	}
	source, err := kit.Files(p.Source)
	if err != nil {
		return err
	}
	dir := filepath.Join(scratch, "kit")
	if err := kit.WriteNew(dir, source); err != nil {
		return err
	}
	// What the user has set for their own modules does not fit this one.
	return use(module{dir: dir, main: "./internal/player", env: []string{"GOWORK=off", "GOFLAGS=-mod=readonly"}, scratch: scratch})
}

// build leaves out the paths of the machine that it runs on, and its C library. A game may use the tag "export" to
// leave out the files that it embeds, since the bundle takes their place.
func (m module) build(ctx context.Context, system System, flags ...string) ([]byte, error) {
	out := filepath.Join(m.scratch, "player")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-tags=export", "-ldflags=-s -w", "-o", out}, flags...)
	if _, err := m.run(ctx, system, append(args, m.main)...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

func (m module) run(ctx context.Context, system System, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = m.dir, &complaints
	cmd.Env = append(append(cmd.Environ(), "CGO_ENABLED=0", "GOOS="+system.OS, "GOARCH="+system.Arch), m.env...)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("the player could not be built with Go (%w):\n%s", err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
