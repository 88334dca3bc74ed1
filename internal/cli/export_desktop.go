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
	exportFlags
	Out string `short:"o" placeholder:"OUT" help:"The executable or the app to write, or a .zip of it."`
	For string `placeholder:"SYSTEM" help:"linux, windows, macos or macos-intel. Default: this computer, or what suits an OUT that ends in .exe or .app."`
}

var systems = map[string]export.System{
	"linux":       {OS: "linux", Arch: "amd64"},
	"windows":     {OS: "windows", Arch: "amd64"},
	"macos":       {OS: "darwin", Arch: "arm64"},
	"macos-intel": {OS: "darwin", Arch: "amd64"},
}

func (c *exportDesktopCommand) target() (export.Desktop, error) {
	out := c.Out
	if trimmed := strings.TrimRight(out, `/\`); strings.EqualFold(filepath.Ext(trimmed), ".app") {
		out = trimmed // a shell completes an app's name as a folder's
	}
	system, known := systems[content.Normal(c.For)]
	switch ending := strings.ToLower(filepath.Ext(out)); {
	case known:
	case c.For != "":
		return export.Desktop{}, fmt.Errorf("--for: unknown system %q; %s", c.For, content.Suggest(c.For, slices.Sorted(maps.Keys(systems))))
	case ending == ".exe" && export.ThisSystem.OS != "windows":
		system = systems["windows"]
	case ending == ".app" && export.ThisSystem.OS != "darwin":
		system = systems["macos"]
	default:
		system = export.ThisSystem
	}
	if _, name := filepath.Split(out); name == "" {
		return export.Desktop{}, fmt.Errorf("-o %q: a desktop export is one file; give its name", out)
	}
	target := export.NewDesktop(system, out)
	return target, target.Check()
}

func (c *exportDesktopCommand) Run(in *invocation) error {
	if c.Out == "" && c.List {
		_, err := in.collect(c.exportFlags, "")
		return err
	}
	target, err := c.target()
	if err != nil {
		return err
	}
	game, err := in.collect(c.exportFlags, target.Out)
	if err != nil {
		return err
	}
	ctx, stop := in.interruptible()
	defer stop()
	player, err := in.players().Desktop(ctx, target.System)
	if err != nil {
		return stopped(ctx, err)
	}
	if err := target.Write(game, player); err != nil {
		return err
	}
	fmt.Fprintf(in.stdout, "wrote %s: a program for %s with %s, %s\n", target.Out, target.System, contentsOf(game), megabytes(len(player)+len(game.Bundle)))
	return nil
}
