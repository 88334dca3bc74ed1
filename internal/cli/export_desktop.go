package cli

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/export"
)

type exportDesktopCommand struct {
	gameFlags
	Out string `short:"o" required:"" placeholder:"OUT" help:"The executable to write."`
	For string `placeholder:"SYSTEM" help:"linux, windows, macos or macos-intel. Default: this computer, or windows if OUT ends in .exe."`
}

var systems = map[string]export.System{
	"linux":       {OS: "linux", Arch: "amd64"},
	"windows":     {OS: "windows", Arch: "amd64"},
	"macos":       {OS: "darwin", Arch: "arm64"},
	"macos-intel": {OS: "darwin", Arch: "amd64"},
}

// target returns the system to export for, and the file, which for Windows must end in .exe.
func (c *exportDesktopCommand) target() (export.System, string, error) {
	system, known := systems[content.Normal(c.For)]
	isExe := strings.EqualFold(filepath.Ext(c.Out), ".exe")
	switch {
	case known:
	case c.For != "":
		return system, "", fmt.Errorf("--for: unknown system %q; %s", c.For, content.Suggest(c.For, slices.Sorted(maps.Keys(systems))))
	case isExe && export.ThisSystem.OS != "windows":
		system = systems["windows"]
	default:
		system = export.ThisSystem
	}
	if _, name := filepath.Split(c.Out); name == "" {
		return system, "", fmt.Errorf("-o %q: a desktop export is one file; give its name", c.Out)
	}
	if system.OS == "windows" && !isExe {
		return system, c.Out + ".exe", nil
	}
	return system, c.Out, nil
}

func (c *exportDesktopCommand) Run(in *invocation) error {
	system, out, err := c.target()
	if err != nil {
		return err
	}
	if err := export.CheckDesktopTarget(out); err != nil {
		return err
	}
	game, err := in.collect(c.gameFlags)
	if err != nil {
		return err
	}
	players, err := in.players()
	if err != nil {
		return err
	}
	ctx, stop := in.interruptible()
	defer stop()
	player, err := players.Desktop(ctx, system)
	if err != nil {
		return stopped(ctx, err)
	}
	if err := export.WriteDesktop(out, game, player); err != nil {
		return err
	}
	fmt.Fprintf(in.stdout, "wrote %s: a program for %s with %s of the game, %s\n", out, system, count(game.Files, "file"), megabytes(len(player)+len(game.Bundle)))
	return nil
}
